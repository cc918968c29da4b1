//! One way to share the pieces out.

use super::EVEN_WITHIN;
use super::pieces::{Follower, Pieces};
use crate::catalogue::Points;

#[derive(Clone)]
pub struct Sharing<'a> {
    pub pieces: &'a Pieces,
    /// Who has each piece, and each follower.
    pub owners: Vec<usize>,
    pub followed: Vec<usize>,
    /// Each player's points.
    pub totals: Vec<Points>,
    /// A search has shown that no sharing is better.
    pub is_proved: bool,
}

/// Lower is better, and the first field that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// How many players have no troops.
    pub idle: usize,
    /// The spread, unless the commands are even.
    pub excess: Points,
    pub blemishes: Blemishes,
    /// From the smallest command to the largest.
    pub spread: Points,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blemishes {
    /// Batteries and the like whose player has none of their division's brigades.
    pub strays: usize,
    /// Divisions that have several players.
    pub parted: usize,
    /// The points that players have of each other's figures.
    pub borrowed: Points,
}

impl Follower {
    /// The players who have most of his troops: one, unless there is a tie.
    pub fn may_go_to(&self, pieces: &Pieces, owners: &[usize]) -> Vec<usize> {
        if let Some(player) = self.ties.player {
            return vec![player];
        }
        let players = pieces.players();
        let mut troops: Vec<Option<Points>> = vec![None; players];
        for &piece in &self.pieces {
            *troops[owners[piece]].get_or_insert(0) += pieces.all[piece].troops;
        }
        let most = troops.iter().copied().max().flatten();
        (0..players)
            .filter(|&player| troops[player] == most)
            .collect()
    }
}

fn spread(totals: &[Points]) -> Points {
    let most = totals.iter().max().unwrap_or(&0);
    most - totals.iter().min().unwrap_or(&0)
}

impl Pieces {
    /// Whether a piece is a stray. Its division's brigades must have their `owners`.
    pub fn is_stray(&self, piece: usize, owners: &[usize]) -> bool {
        let ties = &self.ties[piece];
        let Some(division) = ties.division.filter(|_| !ties.is_formation) else {
            return false;
        };
        let mut brigades = self.divisions[division]
            .iter()
            .filter(|&&own| self.ties[own].is_formation)
            .peekable();
        brigades.peek().is_some() && brigades.all(|&own| owners[own] != owners[piece])
    }
}

impl<'a> Sharing<'a> {
    /// A follower with a choice goes to the smaller command.
    pub fn new(pieces: &'a Pieces, owners: Vec<usize>) -> Sharing<'a> {
        let mut totals = vec![0; pieces.players()];
        for (piece, &owner) in pieces.all.iter().zip(&owners) {
            totals[owner] += piece.points;
        }
        let mut followed = Vec::with_capacity(pieces.followers.len());
        for follower in &pieces.followers {
            let choice = follower.may_go_to(pieces, &owners).into_iter();
            let player = choice.min_by_key(|&player| totals[player]).unwrap_or(0);
            totals[player] += follower.points;
            followed.push(player);
        }
        Sharing {
            pieces,
            owners,
            followed,
            totals,
            is_proved: false,
        }
    }

    pub fn score(&self) -> Score {
        Score {
            idle: self.idle(),
            excess: self.excess(),
            blemishes: self.blemishes(),
            spread: spread(&self.totals),
        }
    }

    pub fn idle(&self) -> usize {
        let mut is_idle = vec![true; self.totals.len()];
        for (piece, &owner) in self.pieces.all.iter().zip(&self.owners) {
            is_idle[owner] &= !piece.has_troops;
        }
        is_idle.into_iter().filter(|&is_idle| is_idle).count()
    }

    pub fn excess(&self) -> Points {
        let spread = spread(&self.totals);
        let largest = self.totals.iter().max().unwrap_or(&0);
        let is_even = spread * 100 <= largest * EVEN_WITHIN;
        if is_even { 0 } else { spread }
    }

    pub fn blemishes(&self) -> Blemishes {
        let Sharing { pieces, owners, .. } = self;
        let is_parted =
            |own: &&Vec<usize>| own.iter().any(|&piece| owners[piece] != owners[own[0]]);
        let followers = pieces.followers.iter().map(|own| &own.ties);
        let held = pieces
            .ties
            .iter()
            .zip(owners)
            .chain(followers.zip(&self.followed));
        Blemishes {
            strays: (0..owners.len())
                .filter(|&piece| pieces.is_stray(piece, owners))
                .count(),
            parted: pieces.divisions.iter().filter(is_parted).count(),
            borrowed: held.map(|(ties, &player)| ties.borrowed_by(player)).sum(),
        }
    }

    /// Whether it could be no better, even if the points came singly.
    pub fn is_perfect(&self) -> bool {
        let score = self.score();
        score.idle == 0 && score.spread <= 1 && score.blemishes == Blemishes::default()
    }

    pub fn is_even(&self) -> bool {
        self.idle() == 0 && self.excess() == 0
    }

    /// For each player, how many units he has of each of so many entries.
    pub fn counts(&self, entries: usize) -> Vec<Vec<u32>> {
        let mut counts = vec![vec![0; entries]; self.totals.len()];
        for (piece, &owner) in self.pieces.all.iter().zip(&self.owners) {
            for &(entry, count) in &piece.units {
                counts[owner][entry] += count;
            }
        }
        for (follower, &player) in self.pieces.followers.iter().zip(&self.followed) {
            counts[player][follower.entry] = follower.count;
        }
        counts
    }
}
