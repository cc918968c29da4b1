//! What the table aids add to a sheet: each brigade's odds, and another game's notes on each unit.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::SheetOptions;
use crate::aids::manx::Brigade;
use crate::aids::{aon, quarrie};
use crate::base::diagnostic::Problem;
use crate::base::keyword::keywords;
use crate::report::aids::profile_line;
use crate::roster::{Commander, Entry, Roster, Unit};

keywords! {
    /// A game whose profiles the sheet can print beside each unit.
    pub enum OtherGame {
        Quarrie = "quarrie",
        Aon = "aon",
    }
}

/// The odds stop at this many battalions lost. More columns would not fit a phone.
const MOST_LOST: u32 = 8;

pub fn remarks(
    entry: &Entry,
    roster: &Roster,
    game: Option<OtherGame>,
) -> Result<Vec<String>, Problem> {
    Ok(match game {
        Some(OtherGame::Quarrie) if entry.unit.arm().is_fighting() => {
            vec![quarrie_remark(entry, roster)?]
        }
        Some(OtherGame::Aon) => aon::notes(entry, roster),
        _ => Vec::new(),
    })
}

fn quarrie_remark(entry: &Entry, roster: &Roster) -> Result<String, Problem> {
    let Some(profile) = quarrie::profile_of(entry, roster)? else {
        let advice = match roster.known_nation_of(entry) {
            None => "give its nation, or add",
            Some(_) => "choose one with",
        };
        return Ok(format!("No clear profile: {advice} `profile \"...\"`"));
    };
    let mut name = profile.name();
    if entry.profile.is_none() {
        name += " (assumed)";
    }
    Ok(format!("{name}: {}", profile_line(&profile)))
}

/// A brigade is whatever holds battalions directly. A formation of `None` is the army itself.
pub struct Brigades<'a> {
    /// The whole side, since a brigade's general may be another player's.
    roster: &'a Roster,
    /// For each formation that is printed, its index in the side.
    in_side: Vec<usize>,
    battalions: BTreeMap<Option<usize>, u32>,
    /// In each formation, the most senior general who may lead infantry.
    leaders: BTreeMap<Option<usize>, Commander<'a>>,
}

impl<'a> Brigades<'a> {
    pub fn of(mut roster: &'a Roster) -> Brigades<'a> {
        let mut in_side = Vec::from_iter(0..roster.formations.len());
        while let Some(command) = &roster.command {
            let formations = command.formations();
            in_side = in_side.into_iter().map(|own| formations[own]).collect();
            roster = &command.side;
        }
        let mut battalions = BTreeMap::new();
        let mut leaders: BTreeMap<Option<usize>, Commander> = BTreeMap::new();
        for entry in &roster.entries {
            match entry.unit {
                Unit::Battalion(_) => {
                    *battalions.entry(entry.formation).or_default() += entry.count
                }
                Unit::General(general) if general.rank.may_lead_infantry() => {
                    let own = Commander { entry, general };
                    let leader = leaders.entry(entry.formation).or_insert(own);
                    if general.rank < leader.general.rank {
                        *leader = own;
                    }
                }
                _ => {}
            }
        }
        Brigades {
            roster,
            in_side,
            battalions,
            leaders,
        }
    }

    /// Its own leader, or else the next above it. Allies use only their own line of command.
    fn nearest_leader(&self, formation: Option<usize>) -> Option<&Commander<'a>> {
        let contingent = self.roster.contingent(formation);
        for above in self.roster.chain(formation) {
            let leader = self.leaders.get(&Some(above));
            if leader.is_some() || Some(above) == contingent {
                return leader;
            }
        }
        self.leaders.get(&None)
    }

    /// Its chances of passing morale as it loses battalions, if it is a brigade.
    pub fn morale_grid(&self, formation: Option<usize>, options: SheetOptions) -> Option<Markup> {
        let formation = formation.map(|index| self.in_side[index]);
        let battalions = *self.battalions.get(&formation)?;
        let catalogue = &self.roster.catalogue;
        let mut bonus = 0;
        let mut under = "with no general (+0)".to_owned();
        if let Some(commander) = self.nearest_leader(formation) {
            let name = commander.entry.called(catalogue);
            bonus = catalogue.staff.bonus[&commander.general.rating];
            under = format!("under {} ({bonus:+})", options.text(&name));
            if !self.leaders.contains_key(&formation) {
                under += ", the nearest general";
            }
        }
        let mut chances = Vec::new();
        for lost in 1..=battalions.min(MOST_LOST) {
            let fresh = battalions - lost;
            let brigade = Brigade { lost, fresh, bonus };
            if let Ok(chance) = brigade.chance_to_pass() {
                chances.push((lost, chance));
            }
        }
        Some(html! {
            table.odds {
                tr {
                    th scope="row" { "Battalions lost, the rest fresh" }
                    @for (lost, _) in &chances { th scope="col" { (lost) } }
                }
                tr {
                    th scope="row" { "Brigade passes morale, " (under) }
                    @for (_, chance) in &chances { td title=(chance) { (chance.percent()) } }
                }
            }
        })
    }
}
