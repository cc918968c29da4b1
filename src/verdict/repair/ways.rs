//! The ways to change one unit, with the same figures on the table or nearly so.

use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, Rating, RuleId};
use crate::roster::{Artillery, Cavalry, General, Unit};

#[derive(Clone, Copy)]
pub enum Way {
    AsRank(Rank),
    OnlyGood,
    NotDeputy,
    FewerSquadrons,
    MoreSquadrons,
    Isolated,
    FewerGuns,
    AsFoot,
    Formed,
    AsLine,
}

/// One unit, changed.
pub struct Altered {
    pub unit: Unit,
    /// How many units it becomes.
    pub pieces: u32,
    /// The words before its name, and those after: "rate", " as Good".
    pub verb: &'static str,
    pub ending: String,
}

impl Way {
    /// The ways that could mend a breach of this rule.
    pub fn to_mend(rule: RuleId) -> &'static [Way] {
        use Way::*;
        match rule {
            RuleId::Cinc | RuleId::SpareGeneral => &[AsRank(Rank::Cinc)],
            RuleId::AllyGeneral => &[AsRank(Rank::AllyGeneral)],
            RuleId::DivisionGeneral | RuleId::OneCinc => &[AsRank(Rank::DivisionGeneral)],
            RuleId::CavalryGeneral => &[FewerSquadrons, AsRank(Rank::CavalryGeneral)],
            RuleId::BrilliantGenerals => &[OnlyGood],
            RuleId::SecondInCommand => &[NotDeputy],
            RuleId::CavalryRegiments => &[Isolated],
            RuleId::FootGuns => &[FewerGuns],
            RuleId::HorseGuns => &[MoreSquadrons, AsFoot, FewerGuns],
            RuleId::DispersedLights => &[Formed],
            RuleId::SkirmishSquads => &[AsLine],
            _ => &[],
        }
    }

    /// The unit changed in this way, if it can be. The force is `excess` past the guideline's limit.
    pub fn apply(self, unit: &Unit, excess: u32, catalogue: &Catalogue) -> Option<Altered> {
        let table = &catalogue.cavalry;
        let mut unit = unit.clone();
        let mut pieces = 1;
        let (verb, ending) = match (self, &mut unit) {
            (Way::AsRank(rank), Unit::General(general)) => ("buy", as_rank(general, rank)),
            (Way::OnlyGood, Unit::General(general)) => {
                general.rating = Rating::Good;
                ("rate", " as Good".to_owned())
            }
            (Way::NotDeputy, Unit::General(general)) => {
                general.second_in_command = false;
                ("take `2ic` from", String::new())
            }
            (Way::Formed, Unit::Battalion(battalion)) => {
                battalion.dispersed = false;
                ("field", " formed, not dispersed".to_owned())
            }
            (Way::AsLine, Unit::Battalion(battalion)) => {
                battalion.dispersed = false;
                battalion.light = None;
                ("field", " as line infantry".to_owned())
            }
            (Way::FewerSquadrons, Unit::Cavalry(cavalry)) => {
                let fewest = cavalry.figures.div_ceil(table.largest_squadron);
                let wanted = cavalry.squadrons.saturating_sub(excess);
                ("declare", in_squadrons(cavalry, wanted.max(fewest)))
            }
            (Way::MoreSquadrons, Unit::Cavalry(cavalry)) => {
                let most = table.most_squadrons.min(cavalry.figures / table.smallest);
                let wanted = cavalry.squadrons.saturating_add(excess);
                ("declare", in_squadrons(cavalry, wanted.min(most).max(1)))
            }
            (Way::Isolated, Unit::Cavalry(cavalry)) => {
                pieces = cavalry.squadrons;
                *cavalry = one_squadron_of(*cavalry)?;
                ("buy", " as isolated squadrons".to_owned())
            }
            (Way::FewerGuns, Unit::Artillery(battery)) => {
                ("cut", fewer_guns(battery, excess, catalogue)?)
            }
            (Way::AsFoot, Unit::Artillery(battery)) => {
                battery.horse = false;
                ("field the same guns of", " as foot artillery".to_owned())
            }
            _ => return None,
        };
        Some(Altered {
            unit,
            pieces,
            verb,
            ending,
        })
    }
}

/// Only a chief may have bodyguards, and no chief may be second in command. This, `in_squadrons`
/// and `fewer_guns` each give the `ending` for their change.
fn as_rank(general: &mut General, rank: Rank) -> String {
    let is_chief = matches!(rank, Rank::Cinc | Rank::AllyGeneral);
    let mut ending = format!(" as {}", rank.name());
    general.rank = rank;
    if !is_chief && general.bodyguards > 0 {
        general.bodyguards = 0;
        ending += ", with no bodyguards";
    }
    if is_chief && general.second_in_command {
        general.second_in_command = false;
        ending += ", and not 2ic";
    }
    ending
}

fn in_squadrons(cavalry: &mut Cavalry, squadrons: u32) -> String {
    cavalry.squadrons = squadrons;
    match cavalry.figures % squadrons {
        0 => format!(" as {squadrons} x {}", cavalry.figures / squadrons),
        _ => format!(" as {}", counted(squadrons, "squadron")),
    }
}

/// A regiment can be split only if its squadrons are all alike.
fn one_squadron_of(regiment: Cavalry) -> Option<Cavalry> {
    let pieces = regiment.squadrons;
    if !regiment.figures.is_multiple_of(pieces) || !regiment.pickets.is_multiple_of(pieces) {
        return None;
    }
    Some(Cavalry {
        figures: regiment.figures / pieces,
        squadrons: 1,
        pickets: regiment.pickets / pieces,
        kind: regiment.kind,
    })
}

/// The cheapest guns go, and one always stays.
fn fewer_guns(battery: &mut Artillery, excess: u32, catalogue: &Catalogue) -> Option<String> {
    let table = &catalogue.artillery.guns;
    for _ in 0..excess.min(battery.models() - 1) {
        let left = battery.guns.iter_mut().filter(|(_, count)| *count > 0);
        let (_, cheapest) = left.min_by_key(|(gun, _)| table[*gun].cost)?;
        *cheapest -= 1;
    }
    battery.guns.retain(|(_, count)| *count > 0);
    let mut left = Vec::new();
    for &(gun, count) in &battery.guns {
        left.push(format!("{count} x {}", table[gun].name));
    }
    Some(format!(" to {}", left.join(" + ")))
}
