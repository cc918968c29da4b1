//! Giving every unit on the table a player, and saying what that took.

use super::split::{EVEN_WITHIN, Manner, Split, split};
use super::stock::{Place, Stock};
use crate::base::diagnostic::Code;
use crate::base::english::{counted, series};
use crate::base::text::is_among;
use crate::error::Error;
use crate::price::Priced;
use crate::roster::{Roster, Tag};

impl Stock {
    /// Its labels are honoured, unless that would leave one of the players with no troops.
    pub fn shared_among(&self, players: &[String]) -> Result<Stock, Error> {
        let side = Priced::new(self.force());
        let found = split(&side, players);
        let idle = found.idle(&side);
        let labelled = side.roster.players();
        if idle.is_empty() {
            let mut stock = self.shared(&found);
            let is_gone = |name: &&String| !is_among(name, players);
            let gone = series(labelled.iter().filter(is_gone), "and");
            if !gone.is_empty() {
                stock.roster.note(format!(
                    "the players no longer include {gone}, whose units are shared out"
                ));
            }
            for remark in remarks(&found) {
                stock.roster.note(remark);
            }
            return Ok(stock);
        }
        if labelled.is_empty() {
            return Err(too_many(players.len(), &side));
        }
        let mut stock = self.without_players().shared_among(players)?;
        let idle = series(idle, "and");
        stock.roster.note(format!(
            "the `Player` labels left no troops for {idle}, so the side is shared out afresh"
        ));
        Ok(stock)
    }

    /// Whatever has newly been fielded is given to one of the players. Nothing else changes hands.
    pub fn topped_up(&self, players: &[String]) -> Stock {
        let side = Priced::new(self.force());
        if players.is_empty() || side.roster.entries.is_empty() {
            return self.clone();
        }
        let found = split(&side, players);
        let mut stock = self.shared(&found);
        for player in found.idle(&side) {
            stock
                .roster
                .note(format!("{} has no troops left", Roster::whose(player)));
        }
        stock
    }

    pub fn without_players(&self) -> Stock {
        let mut stock = self.clone();
        for entry in &mut stock.roster.entries {
            entry.labels.retain(|label| !label.is(Tag::Player));
        }
        stock
    }

    fn shared(&self, split: &Split) -> Stock {
        let mut in_force = 0;
        self.recut(|_, entry, place| {
            if place != Place::Table {
                return vec![(entry.clone(), place)];
            }
            let mut parts = Vec::new();
            for (player, counts) in split.players.iter().zip(&split.counts) {
                if let Some(mut part) = entry.part(counts[in_force]) {
                    part.give_to(player);
                    parts.push((part, place));
                }
            }
            in_force += 1;
            parts
        })
    }
}

fn too_many(players: usize, side: &Priced) -> Error {
    let troops = side.roster.entries.iter().filter(|entry| entry.is_troops());
    let troops: i64 = troops.map(|entry| i64::from(entry.count)).sum();
    let players = counted(players as i64, "player");
    let message = format!(
        "{players} cannot share {} of troops",
        counted(troops, "unit")
    );
    let problem = Code::NoSolution.nowhere(message);
    let problem = problem.help("add some troops, or have fewer players");
    Error::in_file(problem, side.roster.file.as_deref())
}

/// What a player might not expect of a sharing.
fn remarks(split: &Split) -> Vec<String> {
    let players = split.players.len();
    let mut remarks = Vec::from_iter(match split.manner {
        Manner::AsLabelled | Manner::WholeFormations => None,
        Manner::DivisionsParted => Some(format!(
            "divisions are parted, since whole ones give no commands within {EVEN_WITHIN}% of each other"
        )),
        Manner::Units(_) if players == 1 => None,
        Manner::Units(brigades) => Some(format!(
            "there are fewer brigades than players ({brigades} for {players}), so units are shared out"
        )),
    });
    if !split.is_proved && !split.is_even {
        remarks
            .push("this is the most even sharing that was found; there may be a better".to_owned());
    }
    remarks
}
