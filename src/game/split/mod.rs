//! One side, shared among its players.

mod exact;
mod pieces;
mod sharing;
mod swaps;

use self::pieces::{Grain, Pieces};
use self::sharing::Sharing;
use crate::base::diagnostic::Code;
use crate::base::english::counted;
use crate::catalogue::Points;
use crate::error::Error;
use crate::price::Priced;
use crate::roster::Roster;

/// Commands count as even if the smallest is within this many per cent of the largest.
pub const EVEN_WITHIN: Points = 10;

pub struct Split {
    /// In the order of battle.
    pub commands: Vec<Roster>,
    pub manner: Manner,
    /// No sharing in this manner is more even. False only if the search ran out of work.
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    WholeDivisions,
    /// The side has divisions, but they would have made uneven commands.
    DivisionsParted,
    WholeBrigades,
    /// There are only this many brigades, which is fewer than the players.
    Units(usize),
}

pub fn split(side: &Priced, players: usize) -> Result<Split, Error> {
    let brigades = Pieces::new(side, Grain::Brigades);
    if brigades.formations < players {
        return by_units(side, players, brigades.formations);
    }
    let divisions = Pieces::new(side, Grain::Divisions);
    if divisions.all.len() == brigades.all.len()
        && divisions.followers.len() == brigades.followers.len()
    {
        return Ok(evenest(&brigades, players, None).into_split(side, Manner::WholeBrigades));
    }
    let together = evenest(&divisions, players, None);
    if together.is_even() {
        return Ok(together.into_split(side, Manner::WholeDivisions));
    }
    // Starting from whole divisions parts no more of them than it takes.
    let start = brigades.owners_as_in(&divisions, &together.owners);
    Ok(evenest(&brigades, players, Some(start)).into_split(side, Manner::DivisionsParted))
}

/// An entry of several units is parted only if the commands would otherwise be uneven.
fn by_units(side: &Priced, players: usize, brigades: usize) -> Result<Split, Error> {
    let entries = Pieces::new(side, Grain::Entries);
    let units = Pieces::new(side, Grain::Units { players });
    let troops = units.all.iter().filter(|piece| piece.has_troops).count();
    if troops < players {
        let troops = counted(troops as i64, "unit");
        let message = format!("{players} players cannot share {troops} of troops");
        let problem = Code::NoSolution.nowhere(message);
        let problem = problem.help("add some troops, or have fewer players");
        return Err(Error::in_file(problem, side.roster.file.as_deref()));
    }
    let mut best = evenest(&entries, players, None);
    if !best.is_even() {
        let finer = evenest(&units, players, None);
        if finer.score() < best.score() {
            best = finer;
        }
    }
    Ok(best.into_split(side, Manner::Units(brigades)))
}

fn evenest(pieces: &Pieces, players: usize, start: Option<Vec<usize>>) -> Sharing<'_> {
    let start = start.unwrap_or_else(|| swaps::dealt(pieces, players));
    let mut sharing = swaps::improved(Sharing::new(pieces, players, start));
    sharing.is_proved = exact::improve(&mut sharing);
    sharing
}

impl Sharing<'_> {
    fn into_split(self, side: &Priced, manner: Manner) -> Split {
        let mut counts = self.counts(side.roster.entries.len());
        counts.sort_by_cached_key(|counts| counts.iter().position(|&count| count > 0));
        let title = side.roster.short_title();
        let mut commands = Vec::new();
        for (number, counts) in (1..).zip(counts) {
            let mut command = side.roster.with_counts(|index| counts[index]);
            command.header.name = Some(format!("{title}, command {number}"));
            // These were for the whole side.
            command.header.limit = None;
            command.notes.clear();
            command.guesses.clear();
            commands.push(command);
        }
        Split {
            commands,
            manner,
            is_proved: self.is_proved,
        }
    }
}
