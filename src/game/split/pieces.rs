//! A side, cut into the pieces that are shared out.

use std::collections::HashMap;

use crate::catalogue::Points;
use crate::price::{Piece, Priced};
use crate::roster::{Level, Makeup, Roster};

/// Entries are cut into about this many pieces in all, where they are cut at all.
const MOST_UNITS: usize = 500;

/// The largest things that stay whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Divisions,
    Brigades,
    Entries,
    Units { players: usize },
}

/// The commander of a formation that is cut up. He goes with most of its troops.
pub struct Follower {
    pub entry: usize,
    pub count: u32,
    pub points: Points,
    /// The pieces that have his troops.
    pub pieces: Vec<usize>,
}

#[derive(Default)]
pub struct Pieces {
    pub all: Vec<Piece>,
    pub followers: Vec<Follower>,
    /// How many of the pieces are formations.
    pub formations: usize,
}

impl Pieces {
    pub fn new(side: &Priced, grain: Grain) -> Pieces {
        let roster = &side.roster;
        let stays_whole = whole_formations(roster, grain);
        let makeups = roster.makeups();
        let mut pieces = Pieces::default();
        let mut piece_of: Vec<Option<usize>> = vec![None; stays_whole.len()];
        let mut follower_of: Vec<Option<usize>> = vec![None; stays_whole.len()];
        for (index, entry) in roster.entries.iter().enumerate() {
            let outermost = roster
                .chain(entry.formation)
                .filter(|&own| stays_whole[own])
                .last();
            let leads = |&own: &usize| {
                roster.formations[own].commander == Some(index) && makeups[own].has_troops()
            };
            if let Some(formation) = outermost {
                let piece = *piece_of[formation].get_or_insert_with(|| pieces.add_piece());
                pieces.all[piece].add(side, index, entry.count);
            } else if let Some(formation) = entry.formation.filter(leads) {
                follower_of[formation] = Some(pieces.followers.len());
                pieces.followers.push(Follower {
                    entry: index,
                    count: entry.count,
                    points: side.points(index),
                    pieces: Vec::new(),
                });
            } else {
                pieces.add_loose(side, index, grain);
            }
        }
        pieces.formations = piece_of.iter().flatten().count();
        let all = pieces.all.iter().enumerate();
        for (index, piece) in all.filter(|(_, own)| own.has_troops) {
            let above = roster.chain(roster.entries[piece.units[0].0].formation);
            for follower in above.filter_map(|formation| follower_of[formation]) {
                pieces.followers[follower].pieces.push(index);
            }
        }
        pieces
    }

    fn add_piece(&mut self) -> usize {
        self.all.push(Piece::default());
        self.all.len() - 1
    }

    fn add_loose(&mut self, side: &Priced, index: usize, grain: Grain) {
        let entries = &side.roster.entries;
        let count = entries[index].count;
        let most_parts = match grain {
            Grain::Units { players } => players.max(MOST_UNITS / entries.len()),
            _ => 1,
        };
        let parts = count.min(most_parts as u32);
        for part in 0..parts {
            let piece = self.add_piece();
            let has_odd_one = part < count % parts;
            self.all[piece].add(side, index, count / parts + u32::from(has_odd_one));
        }
    }

    pub fn total(&self) -> Points {
        let followers = self.followers.iter().map(|follower| follower.points);
        let pieces = self.all.iter().map(|piece| piece.points);
        pieces.chain(followers).sum()
    }

    /// The dearest first.
    pub fn by_points(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.all.len()).collect();
        order.sort_by_cached_key(|&piece| -self.all[piece].points);
        order
    }

    /// Who has each of these pieces, given who has each of some larger ones.
    pub fn owners_as_in(&self, larger: &Pieces, owners: &[usize]) -> Vec<usize> {
        let mut by_entry = HashMap::new();
        for (piece, &owner) in larger.all.iter().zip(owners) {
            by_entry.extend(piece.units.iter().map(|&(entry, _)| (entry, owner)));
        }
        let owner = |piece: &Piece| by_entry.get(&piece.units[0].0).copied().unwrap_or(0);
        self.all.iter().map(owner).collect()
    }
}

/// For each formation, whether it is one that stays whole. A formation whose name does not say what
/// it is counts as a brigade if it has no parts, and as a division if its parts have none.
fn whole_formations(roster: &Roster, grain: Grain) -> Vec<bool> {
    let makeups = roster.makeups();
    let is_brigade = |index: usize| {
        makeups[index] == Makeup::Single || roster.formations[index].level == Some(Level::Brigade)
    };
    let mut has_only_brigades = vec![true; makeups.len()];
    for (index, formation) in roster.formations.iter().enumerate() {
        if let Some(parent) = formation.parent.filter(|_| makeups[index].has_troops()) {
            has_only_brigades[parent] &= is_brigade(index);
        }
    }
    let is_division = |index: usize| match roster.formations[index].level {
        Some(Level::Division) => true,
        Some(Level::Army | Level::Corps) => false,
        _ => has_only_brigades[index],
    };
    let stays_whole = |index: usize| match grain {
        _ if !makeups[index].has_troops() => false,
        Grain::Divisions => is_brigade(index) || is_division(index),
        Grain::Brigades => is_brigade(index),
        Grain::Entries | Grain::Units { .. } => false,
    };
    (0..makeups.len()).map(stays_whole).collect()
}
