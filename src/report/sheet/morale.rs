//! What each brigade must throw to pass morale.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::SheetOptions;
use crate::aids::dice::in_dice;
use crate::aids::manx::{self, Brigade};
use crate::roster::{Kind, LinesOfCommand, Roster};

/// A grid stops at these, since more would not fit a phone. Its caption has the sum.
const MOST_LOST: u32 = 8;
const MOST_FRESH: u32 = 8;
/// Of print, for a grid's caption and headings.
const HEADING_LINES: usize = 2;

/// A brigade is whatever holds battalions directly. A formation of `None` is the army itself.
pub struct Brigades<'a> {
    /// The whole side, since a brigade's general may be another player's.
    roster: &'a Roster,
    /// For each formation that is printed, its index in the side.
    in_side: Vec<usize>,
    battalions: BTreeMap<Option<usize>, u32>,
    lines: LinesOfCommand,
}

pub struct Grid {
    pub markup: Markup,
    /// About how many lines of print it takes.
    pub lines: usize,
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
        for entry in &roster.entries {
            if entry.unit.kind() == Kind::Battalion {
                *battalions.entry(entry.formation).or_default() += entry.count;
            }
        }
        Brigades {
            roster,
            in_side,
            battalions,
            lines: LinesOfCommand::of(roster),
        }
    }

    /// The rating that it tests with, and whose that is.
    fn leader(&self, formation: Option<usize>, options: SheetOptions) -> (i32, String) {
        let catalogue = &self.roster.catalogue;
        let mut line = self.lines.above(formation, self.roster);
        let Some((index, general)) = line.find(|(_, own)| own.rank.may_lead_infantry()) else {
            return (0, "with no general (+0)".to_owned());
        };
        let entry = &self.roster.entries[index];
        let bonus = catalogue.staff.bonus[&general.rating];
        let name = entry.called(catalogue);
        let mut under = format!("under {} ({bonus:+})", options.text(&name));
        if entry.formation != formation {
            under += ", the nearest general";
        }
        (bonus, under)
    }

    /// For a formation that has battalions: a row for each number lost, and a column for each fresh.
    pub fn grid(&self, formation: Option<usize>, options: SheetOptions) -> Grid {
        let formation = formation.map(|index| self.in_side[index]);
        let battalions = self.battalions[&formation];
        let (bonus, under) = self.leader(formation, options);
        let most_lost = battalions.min(MOST_LOST);
        let fresh_after = |lost: u32| 0..=(battalions - lost).min(MOST_FRESH);
        let markup = html! {
            div.morale {
                p { "Brigade morale, " (under) span { ". Averaging dice, to total at most " (manx::score_to_pass()) ":" } }
                table {
                    tr {
                        th scope="col" { "Lost" }
                        th scope="col" { "Throw" }
                        @for fresh in fresh_after(1) { th scope="col" { (fresh) " fresh" } }
                    }
                    @for lost in 1..=most_lost {
                        tr {
                            th scope="row" { (lost) }
                            th { (in_dice(lost as usize)) }
                            @for fresh in fresh_after(lost) {
                                td { (score(Brigade { lost, fresh, bonus })) }
                            }
                        }
                    }
                }
            }
        };
        let lines = HEADING_LINES + most_lost as usize;
        Grid { markup, lines }
    }
}

/// The most that the averaging dice may total.
fn score(brigade: Brigade) -> String {
    match brigade.certain_result() {
        Some(true) => "pass".to_owned(),
        Some(false) => "fail".to_owned(),
        None => brigade.highest_passing_total().to_string(),
    }
}
