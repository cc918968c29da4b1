//! A side, cut into the pieces that are shared out.

use std::collections::HashMap;

use crate::catalogue::Points;
use crate::price::{Piece, Priced};
use crate::roster::{Entry, Level, Makeup, Roster};

/// Entries are cut into about this many pieces in all, where they are cut at all.
const MOST_UNITS: usize = 500;

/// The largest things that stay whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Divisions,
    Brigades,
    Entries,
    Units,
}

/// The commander of a formation that is cut up. He goes with most of its troops.
pub struct Follower {
    pub entry: usize,
    pub count: u32,
    pub points: Points,
    pub ties: Ties,
    /// The pieces that have his troops.
    pub pieces: Vec<usize>,
}

/// What draws a piece to one player rather than another.
#[derive(Default)]
pub struct Ties {
    /// The player that its labels name.
    pub player: Option<usize>,
    pub division: Option<usize>,
    /// It is a formation, and not a battery or the like.
    pub is_formation: bool,
    /// The players who own any of it, each with some of its points.
    owned: Vec<(usize, Points)>,
}

impl Ties {
    /// Its points that belong to the side's other players.
    pub fn borrowed_by(&self, player: usize) -> Points {
        let others = self.owned.iter().filter(|(owner, _)| *owner != player);
        others.map(|(_, points)| points).sum()
    }
}

#[derive(Default)]
pub struct Pieces {
    pub all: Vec<Piece>,
    /// For each piece.
    pub ties: Vec<Ties>,
    /// The pieces of each division that has several.
    pub divisions: Vec<Vec<usize>>,
    pub followers: Vec<Follower>,
    /// How many of the pieces are formations.
    pub formations: usize,
    /// For each player, whether no label names him, so that he could be any other.
    pub is_anyone: Vec<bool>,
}

impl Pieces {
    pub fn new(side: &Priced, players: &[String], grain: Grain) -> Pieces {
        let roster = &side.roster;
        let stays_whole = whole_formations(roster, grain);
        let labelled = labelled_players(roster, players, grain);
        let makeups = roster.makeups();
        let mut pieces = Pieces {
            is_anyone: vec![true; players.len()],
            ..Pieces::default()
        };
        // Labels may part a formation that would otherwise stay whole.
        let mut piece_of: HashMap<(usize, Option<usize>), usize> = HashMap::new();
        let mut follower_of: Vec<Option<usize>> = vec![None; stays_whole.len()];
        for (index, entry) in roster.entries.iter().enumerate() {
            let leads = |&own: &usize| {
                roster.formations[own].commander == Some(index) && makeups[own].has_troops()
            };
            if let Some(formation) = outermost(roster, entry, &stays_whole) {
                let key = (formation, labelled[index]);
                let piece = *piece_of.entry(key).or_insert_with(|| pieces.add_piece());
                pieces.all[piece].add(side, index, entry.count);
                pieces.ties[piece].is_formation = true;
            } else if let Some(formation) = entry.formation.filter(leads) {
                follower_of[formation] = Some(pieces.followers.len());
                pieces.followers.push(Follower {
                    entry: index,
                    count: entry.count,
                    points: side.points(index),
                    ties: Ties::default(),
                    pieces: Vec::new(),
                });
            } else {
                pieces.add_loose(side, index, grain);
            }
        }
        pieces.formations = piece_of.len();
        let all = pieces.all.iter().enumerate();
        for (index, piece) in all.filter(|(_, own)| own.has_troops) {
            let above = roster.chain(roster.entries[piece.units[0].0].formation);
            for follower in above.filter_map(|formation| follower_of[formation]) {
                pieces.followers[follower].pieces.push(index);
            }
        }
        pieces.tie_to_players(side, players, &labelled);
        if grain.keeps_formations() {
            pieces.tie_to_divisions(roster);
        }
        pieces
    }

    pub fn players(&self) -> usize {
        self.is_anyone.len()
    }

    fn tie_to_players(&mut self, side: &Priced, players: &[String], labelled: &[Option<usize>]) {
        let mut tie = |ties: &mut Ties, units: &[(usize, u32)]| {
            ties.player = labelled[units[0].0];
            for &(index, count) in units {
                let entry = &side.roster.entries[index];
                if let Some(owner) = players.iter().position(|own| entry.is_owned_by(own)) {
                    let points = side.prices[index].each * Points::from(count);
                    ties.owned.push((owner, points));
                    self.is_anyone[owner] = false;
                }
            }
        };
        for (piece, ties) in self.all.iter().zip(&mut self.ties) {
            tie(ties, &piece.units);
        }
        for follower in &mut self.followers {
            tie(&mut follower.ties, &[(follower.entry, follower.count)]);
        }
        for &player in labelled.iter().flatten() {
            self.is_anyone[player] = false;
        }
    }

    fn tie_to_divisions(&mut self, roster: &Roster) {
        let is_division = whole_formations(roster, Grain::Divisions);
        let mut by_formation = vec![Vec::new(); is_division.len()];
        for (index, piece) in self.all.iter().enumerate() {
            let first = &roster.entries[piece.units[0].0];
            if let Some(division) = outermost(roster, first, &is_division) {
                by_formation[division].push(index);
            }
        }
        for pieces in by_formation.into_iter().filter(|own| own.len() > 1) {
            for &piece in &pieces {
                self.ties[piece].division = Some(self.divisions.len());
            }
            self.divisions.push(pieces);
        }
    }

    fn add_piece(&mut self) -> usize {
        self.all.push(Piece::default());
        self.ties.push(Ties::default());
        self.all.len() - 1
    }

    fn add_loose(&mut self, side: &Priced, index: usize, grain: Grain) {
        let entries = &side.roster.entries;
        let count = entries[index].count;
        let most_parts = match grain {
            Grain::Units => self.players().max(MOST_UNITS / entries.len()),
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
        let owner = |(piece, ties): (&Piece, &Ties)| {
            let as_before = by_entry.get(&piece.units[0].0).copied();
            ties.player.or(as_before).unwrap_or(0)
        };
        self.all.iter().zip(&self.ties).map(owner).collect()
    }
}

impl Grain {
    fn keeps_formations(self) -> bool {
        matches!(self, Grain::Divisions | Grain::Brigades)
    }
}

fn outermost(roster: &Roster, entry: &Entry, counts: &[bool]) -> Option<usize> {
    let above = roster.chain(entry.formation);
    above.filter(|&formation| counts[formation]).last()
}

/// For each entry, the player that its label names. With none, it goes with the rest of its brigade.
fn labelled_players(roster: &Roster, players: &[String], grain: Grain) -> Vec<Option<usize>> {
    let own = |entry: &Entry| players.iter().position(|player| entry.is_for(player));
    let is_brigade = whole_formations(roster, Grain::Brigades);
    let of_brigade = |index: usize| {
        let is_bound = is_brigade[index] && grain.keeps_formations();
        is_bound.then(|| roster.contents(index).iter().find_map(own))?
    };
    let of_brigades = Vec::from_iter((0..is_brigade.len()).map(of_brigade));
    let player = |entry: &Entry| {
        own(entry).or(outermost(roster, entry, &is_brigade).and_then(|index| of_brigades[index]))
    };
    roster.entries.iter().map(player).collect()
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
        Grain::Entries | Grain::Units => false,
    };
    (0..makeups.len()).map(stays_whole).collect()
}
