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
    /// A search has shown that no sharing is more even.
    pub is_proved: bool,
}

/// Lower is better, and the first field that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// How many players have no troops.
    pub idle: usize,
    /// From the smallest command to the largest.
    pub spread: Points,
}

impl Follower {
    /// The players who have most of his troops: one, unless there is a tie.
    pub fn may_go_to(&self, pieces: &Pieces, owners: &[usize], players: usize) -> Vec<usize> {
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

pub fn spread(totals: &[Points]) -> Points {
    let most = totals.iter().max().unwrap_or(&0);
    most - totals.iter().min().unwrap_or(&0)
}

impl<'a> Sharing<'a> {
    /// A follower with a choice goes to the smaller command.
    pub fn new(pieces: &'a Pieces, players: usize, owners: Vec<usize>) -> Sharing<'a> {
        let mut totals = vec![0; players];
        for (piece, &owner) in pieces.all.iter().zip(&owners) {
            totals[owner] += piece.points;
        }
        let mut followed = Vec::with_capacity(pieces.followers.len());
        for follower in &pieces.followers {
            let choice = follower.may_go_to(pieces, &owners, players).into_iter();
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
        let mut is_idle = vec![true; self.totals.len()];
        for (piece, &owner) in self.pieces.all.iter().zip(&self.owners) {
            is_idle[owner] &= !piece.has_troops;
        }
        Score {
            idle: is_idle.into_iter().filter(|&is_idle| is_idle).count(),
            spread: spread(&self.totals),
        }
    }

    /// Whether the points could be shared no more evenly, even if they came singly.
    pub fn is_perfect(&self) -> bool {
        let score = self.score();
        score.idle == 0 && score.spread <= 1
    }

    pub fn is_even(&self) -> bool {
        let score = self.score();
        let largest = self.totals.iter().max().unwrap_or(&0);
        score.idle == 0 && score.spread * 100 <= largest * EVEN_WITHIN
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
