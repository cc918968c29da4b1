//! What the table aids add to a sheet: each brigade's odds, and another game's notes on each unit.

use maud::{Markup, html};

use super::Options;
use crate::aids::manx::Brigade;
use crate::aids::{aon, quarrie};
use crate::base::diagnostic::Problem;
use crate::base::keyword::keywords;
use crate::report::aids::profile_line;
use crate::roster::{Entry, General, Roster, Unit};

keywords! {
    pub enum Profiles {
        Quarrie = "quarrie",
        Aon = "aon",
    }
}

/// More columns would not fit a phone, and the chance is long gone by then.
const MOST_LOST: u32 = 8;

pub fn remarks(
    entry: &Entry,
    roster: &Roster,
    profiles: Option<Profiles>,
) -> Result<Vec<String>, Problem> {
    Ok(match profiles {
        Some(Profiles::Quarrie) if entry.unit.arm().is_fighting() => {
            vec![match quarrie::profile_of(entry, roster)? {
                Some(profile) => format!(
                    "{}{}: {}",
                    profile.name(),
                    if entry.profile.is_some() {
                        ""
                    } else {
                        " (assumed)"
                    },
                    profile_line(&profile)
                ),
                None if roster.known_nation_of(entry).is_none() => {
                    "No clear profile: give its nation, or add `profile \"...\"`".to_owned()
                }
                None => "No clear profile: choose one with `profile \"...\"`".to_owned(),
            }]
        }
        Some(Profiles::Aon) => aon::notes(entry, roster)
            .into_iter()
            .map(str::to_owned)
            .collect(),
        _ => Vec::new(),
    })
}

/// The battalions and the commander that each formation has directly under it. The army's are last.
pub struct Commands<'a>(Vec<(u32, Option<(&'a Entry, General)>)>);

impl<'a> Commands<'a> {
    pub fn of(roster: &'a Roster) -> Commands<'a> {
        let mut commands: Vec<(u32, Option<(&Entry, General)>)> =
            vec![(0, None); roster.formations.len() + 1];
        for entry in &roster.entries {
            let (battalions, commander) =
                &mut commands[entry.formation.unwrap_or(roster.formations.len())];
            match entry.unit {
                Unit::Battalion(_) => *battalions += entry.count,
                Unit::General(general)
                    if !general.rank.is_staff_post()
                        && commander.is_none_or(|(_, senior)| general.rank < senior.rank) =>
                {
                    *commander = Some((entry, general))
                }
                _ => {}
            }
        }
        Commands(commands)
    }

    /// A brigade is whatever holds battalions directly. With no commander, it looks to the next above.
    pub fn morale_grid(
        &self,
        formation: Option<usize>,
        roster: &Roster,
        options: Options,
    ) -> Option<Markup> {
        let army = roster.formations.len();
        let (battalions, own) =
            Some(self.0[formation.unwrap_or(army)]).filter(|(battalions, _)| *battalions > 0)?;
        // Allies use only their own line of command.
        let contingent = roster.contingent(formation);
        let above = roster
            .chain(formation)
            .filter(|&index| contingent.is_none_or(|top| index >= top))
            .chain(contingent.is_none().then_some(army));
        let commander = above.filter_map(|index| self.0[index].1).next();
        let bonus = commander.map_or(0, |(_, general)| {
            roster.catalogue.staff.bonus[&general.rating]
        });
        let under = match commander {
            Some((entry, _)) => format!(
                "under {} ({bonus:+}){}",
                options.text(&entry.label(&roster.catalogue)),
                if own.is_none() {
                    ", the nearest general"
                } else {
                    ""
                }
            ),
            None => "with no general (+0)".to_owned(),
        };
        let chances: Vec<_> = (1..=battalions.min(MOST_LOST))
            .filter_map(|lost| {
                Some((
                    lost,
                    Brigade {
                        lost,
                        fresh: battalions - lost,
                        bonus,
                    }
                    .chance_to_pass()
                    .ok()?,
                ))
            })
            .collect();
        Some(html! {
            table.odds {
                tr { th scope="row" { "Battalions lost, the rest fresh" } @for (lost, _) in &chances { th scope="col" { (lost) } } }
                tr { th scope="row" { "Brigade passes morale, " (under) } @for (_, chance) in &chances { td title=(chance) { (chance.percent()) } } }
            }
        })
    }
}
