//! A battle: a list and its events. Strengths, tests and survivors are all worked out from those.

mod event;
mod generals;
mod losses;
mod morale;
mod piece;
mod reform;
mod survivors;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

pub use event::{Event, Roll};
pub use losses::Mark;
pub use morale::Test;
pub use piece::{Piece, State, Troops};
pub use survivors::Remnant;

use self::morale::Morale;
use self::piece::PARTS_OF_A_POINT;
use crate::base::diagnostic::{Code, Problem};
use crate::catalogue::{Catalogue, Points};
use crate::roster::{Entry, LinesOfCommand, Roster};

/// Far more than one table holds. A list of `1000 x` would be too slow to draw at each tap.
const MOST_PIECES: usize = 2000;

pub struct Battle {
    /// All of it, since a brigade's general may be another player's.
    pub side: Arc<Roster>,
    /// Whose command this is, unless it is the whole side.
    pub player: Option<String>,
    pub title: String,
    pub turn: u32,
    /// In the order of battle. Stored events know them by their places here, so those never change.
    pub pieces: Vec<Piece>,
    lines: LinesOfCommand,
    /// By formation. `None` is the army itself.
    morale: BTreeMap<Option<usize>, Morale>,
    /// The piece that the latest events took figures from, and what it had before them.
    last_hit: Option<(usize, u32)>,
    /// A sentence or two for each thing that has happened.
    pub log: Vec<String>,
}

impl Battle {
    /// At the start of the first turn.
    pub fn new(list: Roster) -> Result<Battle, Problem> {
        let title = list.short_title().to_owned();
        let (side, player) = match list.command {
            Some(command) => (command.side, Some(command.player)),
            None => (Arc::new(list), None),
        };
        let mut pieces = Vec::new();
        for (index, entry) in side.entries.iter().enumerate() {
            for number in 1..=entry.count {
                pieces.extend(piece::pieces(index, entry, number, &side.catalogue));
                if pieces.len() > MOST_PIECES {
                    let problem = Code::TooLarge.nowhere("it is past the limit of 2,000 rows");
                    return Err(problem.help("play one part of the army at a time"));
                }
            }
        }
        let mut battle = Battle {
            lines: LinesOfCommand::of(&side),
            side,
            player,
            title,
            turn: 1,
            pieces,
            morale: BTreeMap::new(),
            last_hit: None,
            log: Vec::new(),
        };
        battle.bring_on();
        Ok(battle)
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.side.catalogue
    }

    /// For a place that has come from outside, and may be no piece's.
    pub fn piece(&self, index: usize) -> Result<&Piece, Problem> {
        self.pieces
            .get(index)
            .ok_or_else(|| cannot("there is no such unit"))
    }

    pub fn entry(&self, piece: &Piece) -> &Entry {
        &self.side.entries[piece.entry]
    }

    pub fn is_own(&self, entry: &Entry) -> bool {
        self.player
            .as_ref()
            .is_none_or(|player| entry.is_for(player))
    }

    pub fn pieces_of(&self, entry: usize) -> Range<usize> {
        let before = |entry: usize| self.pieces.partition_point(|own| own.entry < entry);
        before(entry)..before(entry + 1)
    }

    /// A squadron's regiment, a gun's battery, or a general and his staff.
    pub fn unit_of(&self, index: usize) -> Range<usize> {
        let unit = |piece: &Piece| (piece.entry, piece.number);
        let wanted = unit(&self.pieces[index]);
        let start = self.pieces.partition_point(|own| unit(own) < wanted);
        start..self.pieces.partition_point(|own| unit(own) <= wanted)
    }

    /// An entry's units.
    pub fn units_of(&self, entry: usize) -> impl Iterator<Item = Range<usize>> {
        let pieces = self.pieces_of(entry);
        let units = pieces.map(|index| (index, self.unit_of(index)));
        units.filter_map(|(index, unit)| (unit.start == index).then_some(unit))
    }

    pub fn is_guess(&self, unit: Range<usize>) -> bool {
        self.pieces[unit].iter().any(|own| own.is_guess)
    }

    pub fn name_of(&self, formation: Option<usize>) -> &str {
        formation.map_or(&self.title, |index| &self.side.formations[index].name)
    }

    /// The player's points that are lost, and those that are left or yet to arrive.
    pub fn points(&self) -> (Points, Points) {
        let entries = self.side.entries.iter().filter(|own| self.is_own(own));
        let total: Points = entries.map(|own| own.points(self.catalogue())).sum();
        let own = self
            .pieces
            .iter()
            .filter(|own| self.is_own(self.entry(own)));
        let worth: i128 = own.map(Piece::worth).sum();
        let left = ((worth + PARTS_OF_A_POINT / 2) / PARTS_OF_A_POINT) as Points;
        (total - left, left)
    }

    /// Puts on the table whatever is due by this turn, and gives its entries.
    fn bring_on(&mut self) -> Vec<usize> {
        let mut arrived = Vec::new();
        for piece in &mut self.pieces {
            if piece.state == State::Expected
                && let Some(due) = self.side.entries[piece.entry].first_turn()
                && due <= self.turn
            {
                piece.state = State::Steady;
                arrived.push(piece.entry);
            }
        }
        arrived.dedup();
        arrived
    }
}

/// Why an event cannot happen.
fn cannot(why: impl Into<String>) -> Problem {
    Code::Conflict.nowhere(why)
}
