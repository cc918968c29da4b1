//! The ways to change one unit, with the same figures on the table or nearly so.

use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, Rating, RuleId};
use crate::roster::{Artillery, Battalion, Cavalry, General, Unit};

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

impl Altered {
    fn new(unit: Unit, verb: &'static str, ending: impl Into<String>) -> Altered {
        Altered {
            unit,
            pieces: 1,
            verb,
            ending: ending.into(),
        }
    }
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
        match unit {
            Unit::General(general) => self.for_general(*general),
            Unit::Battalion(battalion) => self.for_battalion(*battalion),
            Unit::Cavalry(cavalry) => self.for_cavalry(*cavalry, excess, catalogue),
            Unit::Artillery(battery) => self.for_battery(battery, excess, catalogue),
            Unit::Squad(_) | Unit::Special(_) => None,
        }
    }

    fn for_general(self, mut general: General) -> Option<Altered> {
        match self {
            Way::AsRank(rank) => Some(as_rank(general, rank)),
            Way::OnlyGood => {
                general.rating = Rating::Good;
                Some(Altered::new(Unit::General(general), "rate", " as Good"))
            }
            Way::NotDeputy => {
                general.second_in_command = false;
                Some(Altered::new(Unit::General(general), "take `2ic` from", ""))
            }
            _ => None,
        }
    }

    fn for_battalion(self, mut battalion: Battalion) -> Option<Altered> {
        battalion.dispersed = false;
        let ending = match self {
            Way::Formed => " formed, not dispersed",
            Way::AsLine => {
                battalion.light = None;
                " as line infantry"
            }
            _ => return None,
        };
        Some(Altered::new(Unit::Battalion(battalion), "field", ending))
    }

    fn for_cavalry(self, cavalry: Cavalry, excess: u32, catalogue: &Catalogue) -> Option<Altered> {
        let table = &catalogue.cavalry;
        match self {
            Way::FewerSquadrons => {
                let fewest = cavalry.figures.div_ceil(table.largest_squadron);
                let wanted = cavalry.squadrons.saturating_sub(excess);
                Some(in_squadrons(cavalry, wanted.max(fewest)))
            }
            Way::MoreSquadrons => {
                let most = table.most_squadrons.min(cavalry.figures / table.smallest);
                let wanted = cavalry.squadrons.saturating_add(excess);
                Some(in_squadrons(cavalry, wanted.min(most).max(1)))
            }
            Way::Isolated => isolated(cavalry),
            _ => None,
        }
    }

    fn for_battery(
        self,
        battery: &Artillery,
        excess: u32,
        catalogue: &Catalogue,
    ) -> Option<Altered> {
        match self {
            Way::FewerGuns => fewer_guns(battery.clone(), excess, catalogue),
            Way::AsFoot => {
                let mut foot = battery.clone();
                foot.horse = false;
                let verb = "field the same guns of";
                Some(Altered::new(
                    Unit::Artillery(foot),
                    verb,
                    " as foot artillery",
                ))
            }
            _ => None,
        }
    }
}

/// Only a chief may have bodyguards, and no chief may be second in command.
fn as_rank(mut general: General, rank: Rank) -> Altered {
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
    Altered::new(Unit::General(general), "buy", ending)
}

fn in_squadrons(mut cavalry: Cavalry, squadrons: u32) -> Altered {
    let ending = match cavalry.figures % squadrons {
        0 => format!(" as {squadrons} x {}", cavalry.figures / squadrons),
        _ => format!(" as {}", counted(squadrons, "squadron")),
    };
    cavalry.squadrons = squadrons;
    Altered::new(Unit::Cavalry(cavalry), "declare", ending)
}

/// A regiment can be split only if its squadrons are all alike.
fn isolated(regiment: Cavalry) -> Option<Altered> {
    let pieces = regiment.squadrons;
    if !regiment.figures.is_multiple_of(pieces) || !regiment.pickets.is_multiple_of(pieces) {
        return None;
    }
    let squadron = Unit::Cavalry(Cavalry {
        figures: regiment.figures / pieces,
        squadrons: 1,
        pickets: regiment.pickets / pieces,
        kind: regiment.kind,
    });
    let changed = Altered::new(squadron, "buy", " as isolated squadrons");
    Some(Altered { pieces, ..changed })
}

/// The cheapest guns go, and one always stays.
fn fewer_guns(mut battery: Artillery, excess: u32, catalogue: &Catalogue) -> Option<Altered> {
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
    let ending = format!(" to {}", left.join(" + "));
    Some(Altered::new(Unit::Artillery(battery), "cut", ending))
}
