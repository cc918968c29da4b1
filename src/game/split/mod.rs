//! One side, shared among its players.

mod exact;
mod pieces;
mod players;
mod sharing;
mod swaps;

pub use players::Players;

use self::pieces::{Grain, Pieces};
use self::sharing::Sharing;
use crate::catalogue::Points;
use crate::price::Priced;

/// Commands count as even if the smallest is within this many per cent of the largest.
pub const EVEN_WITHIN: Points = 20;

pub struct Split {
    pub players: Vec<String>,
    /// For each player, how many units he has of each entry.
    pub counts: Vec<Vec<u32>>,
    pub manner: Manner,
    pub is_even: bool,
    /// No sharing in this manner is better. False only if the search ran out of work.
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// Every unit had a player already.
    AsLabelled,
    WholeFormations,
    /// Whole divisions would have made uneven commands.
    DivisionsParted,
    /// There are only this many brigades, which is fewer than the players.
    Units(usize),
}

/// A unit whose label names one of the players stays with him. That may leave another with nothing.
pub fn split(side: &Priced, players: &[String]) -> Split {
    let pieces = |grain: Grain| Pieces::new(side, players, grain);
    let brigades = pieces(Grain::Brigades);
    let mut split = if brigades.formations < players.len() {
        let [entries, units] = [Grain::Entries, Grain::Units].map(pieces);
        by_units(&entries, &units).into_split(side, players, Manner::Units(brigades.formations))
    } else {
        by_formations(side, players, &pieces(Grain::Divisions), &brigades)
    };
    let mut entries = side.roster.entries.iter();
    if entries.all(|entry| players.iter().any(|player| entry.is_for(player))) {
        split.manner = Manner::AsLabelled;
    }
    split
}

fn by_formations(
    side: &Priced,
    players: &[String],
    divisions: &Pieces,
    brigades: &Pieces,
) -> Split {
    let together = best(divisions, None);
    let is_same = divisions.all.len() == brigades.all.len()
        && divisions.followers.len() == brigades.followers.len();
    if together.is_even() && together.score().blemishes.parted == 0 || is_same {
        return together.into_split(side, players, Manner::WholeFormations);
    }
    // Starting from whole divisions parts no more of them than it takes.
    let finer = best(
        brigades,
        Some(brigades.owners_as_in(divisions, &together.owners)),
    );
    let manner = match finer.score().blemishes.parted > together.score().blemishes.parted {
        true => Manner::DivisionsParted,
        false => Manner::WholeFormations,
    };
    finer.into_split(side, players, manner)
}

/// An entry of several units is parted only if the commands would otherwise be uneven.
fn by_units<'a>(entries: &'a Pieces, units: &'a Pieces) -> Sharing<'a> {
    let whole = best(entries, None);
    if whole.is_even() {
        return whole;
    }
    std::cmp::min_by_key(whole, best(units, None), Sharing::score)
}

fn best(pieces: &Pieces, start: Option<Vec<usize>>) -> Sharing<'_> {
    let start = start.unwrap_or_else(|| swaps::dealt(pieces));
    let mut sharing = swaps::improved(Sharing::new(pieces, start));
    sharing.is_proved = exact::improve(&mut sharing);
    sharing
}

impl Sharing<'_> {
    fn into_split(self, side: &Priced, players: &[String], manner: Manner) -> Split {
        let mut counts = self.counts(side.roster.entries.len());
        // Players whom nothing tells apart take their commands in the order of battle.
        let alike = Vec::from_iter((0..players.len()).filter(|&own| self.pieces.is_anyone[own]));
        let mut theirs = Vec::from_iter(alike.iter().map(|&own| std::mem::take(&mut counts[own])));
        theirs.sort_by_cached_key(|own| own.iter().take_while(|&&count| count == 0).count());
        for (player, own) in alike.into_iter().zip(theirs) {
            counts[player] = own;
        }
        Split {
            players: players.to_vec(),
            counts,
            manner,
            is_even: self.is_even(),
            is_proved: self.is_proved,
        }
    }
}

impl Split {
    /// The players who have no troops.
    pub fn idle(&self, side: &Priced) -> Vec<&str> {
        let has_troops = |counts: &[u32]| {
            let mut entries = side.roster.entries.iter().zip(counts);
            entries.any(|(entry, &count)| count > 0 && entry.is_troops())
        };
        let players = self.players.iter().zip(&self.counts);
        let idle = players.filter(|(_, counts)| !has_troops(counts));
        idle.map(|(player, _)| player.as_str()).collect()
    }
}
