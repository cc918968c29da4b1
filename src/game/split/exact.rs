//! Branch and bound: every sharing that could beat a known one, as far as the work allows.

use super::EVEN_WITHIN;
use super::pieces::Pieces;
use super::sharing::{Blemishes, Score, Sharing};
use crate::catalogue::Points;

/// With more pieces and followers than this, the search would never get far from where it starts.
const MOST_PIECES: usize = 60;
/// In commands looked at.
const MOST_WORK: usize = 2_000_000;

struct Search<'s, 'a> {
    best: &'s mut Sharing<'a>,
    pieces: &'a Pieces,
    /// The pieces in the order that they are placed.
    order: Vec<usize>,
    current: Sharing<'a>,
    /// How many pieces each player has so far.
    held: Vec<usize>,
    is_placed: Vec<bool>,
    /// That of the best so far.
    to_beat: Score,
    /// No command can be the largest with less than this.
    even_share: Points,
    work: usize,
}

/// Whether what it leaves is proved the best.
pub fn improve(best: &mut Sharing) -> bool {
    let pieces = best.pieces;
    if best.is_perfect() || pieces.all.len() + pieces.followers.len() > MOST_PIECES {
        return best.is_perfect();
    }
    let players = best.totals.len();
    // Brigades come first, so that a battery is known for a stray as soon as it is placed.
    let mut order = pieces.by_points();
    order.sort_by_cached_key(|&piece| {
        (
            !pieces.ties[piece].is_formation,
            pieces.ties[piece].player.is_none(),
        )
    });
    let mut search = Search {
        pieces,
        order,
        current: Sharing {
            totals: vec![0; players],
            ..best.clone()
        },
        held: vec![0; players],
        is_placed: vec![false; pieces.all.len()],
        to_beat: best.score(),
        even_share: (pieces.total() + players as Points - 1) / players as Points,
        work: 0,
        best,
    };
    search.place_piece(0, Blemishes::default(), pieces.total());
    search.work <= MOST_WORK
}

impl Search<'_, '_> {
    /// Whether the points that are `left` could make it better than the best, with these blemishes.
    fn has_hope(&mut self, blemishes: Blemishes, left: Points) -> bool {
        let totals = &self.current.totals;
        self.work += totals.len();
        let largest = totals.iter().copied().fold(self.even_share, Points::max);
        let may_come_within = |spread: Points| {
            let wanted = totals.iter().map(|total| (largest - spread - total).max(0));
            spread >= 0 && wanted.sum::<Points>() <= left
        };
        let best = self.to_beat;
        let may_be_even = || may_come_within(largest * EVEN_WITHIN / 100);
        let is_cleaner = blemishes < best.blemishes;
        let has_hope = if best.idle > 0 {
            true
        } else if best.excess > 0 {
            may_be_even() || may_come_within(best.spread - Points::from(!is_cleaner))
        } else if is_cleaner {
            may_be_even()
        } else {
            blemishes == best.blemishes && may_come_within(best.spread - 1)
        };
        has_hope && self.work <= MOST_WORK
    }

    fn place_piece(&mut self, place: usize, blemishes: Blemishes, left: Points) {
        if !self.has_hope(blemishes, left) {
            return;
        }
        let Some(&piece) = self.order.get(place) else {
            return self.place_follower(0, blemishes, left);
        };
        let points = self.pieces.all[piece].points;
        let mut has_tried_anyone = false;
        for player in self.players_for(place) {
            // Players who have nothing yet, and whom nothing tells apart, need be tried only once.
            let is_anyone = self.pieces.is_anyone[player] && self.held[player] == 0;
            if is_anyone && std::mem::replace(&mut has_tried_anyone, true) {
                continue;
            }
            self.current.owners[piece] = player;
            let blemishes = self.with_those_of(piece, blemishes);
            self.is_placed[piece] = true;
            self.held[player] += 1;
            self.current.totals[player] += points;
            self.place_piece(place + 1, blemishes, left - points);
            self.current.totals[player] -= points;
            self.held[player] -= 1;
            self.is_placed[piece] = false;
        }
    }

    /// Two like parts of one entry need be tried in one order only.
    fn players_for(&self, place: usize) -> std::ops::Range<usize> {
        if let Some(player) = self.pieces.ties[self.order[place]].player {
            return player..player + 1;
        }
        let piece = |place: usize| &self.pieces.all[self.order[place]];
        match place > 0 && piece(place).units == piece(place - 1).units {
            true => self.current.owners[self.order[place - 1]]..self.held.len(),
            false => 0..self.held.len(),
        }
    }

    /// The blemishes so far, and those of a piece that has just been given to a player.
    fn with_those_of(&self, piece: usize, so_far: Blemishes) -> Blemishes {
        let owners = &self.current.owners;
        let ties = &self.pieces.ties[piece];
        let division = ties
            .division
            .iter()
            .flat_map(|&own| &self.pieces.divisions[own]);
        let mut holders = division
            .filter(|&&own| self.is_placed[own])
            .map(|&own| owners[own]);
        let other_holder = holders.next().filter(|&first| first != owners[piece]);
        let parts_it = other_holder.is_some_and(|first| holders.all(|own| own == first));
        Blemishes {
            strays: so_far.strays + usize::from(self.pieces.is_stray(piece, owners)),
            parted: so_far.parted + usize::from(parts_it),
            borrowed: so_far.borrowed + ties.borrowed_by(owners[piece]),
        }
    }

    fn place_follower(&mut self, index: usize, blemishes: Blemishes, left: Points) {
        if !self.has_hope(blemishes, left) {
            return;
        }
        let Some(follower) = self.pieces.followers.get(index) else {
            self.work += self.order.len();
            if self.current.score() < self.to_beat {
                self.to_beat = self.current.score();
                self.best.clone_from(&self.current);
            }
            return;
        };
        self.work += 10 + follower.pieces.len();
        for player in follower.may_go_to(self.pieces, &self.current.owners) {
            self.current.followed[index] = player;
            self.current.totals[player] += follower.points;
            let borrowed = blemishes.borrowed + follower.ties.borrowed_by(player);
            self.place_follower(
                index + 1,
                Blemishes {
                    borrowed,
                    ..blemishes
                },
                left - follower.points,
            );
            self.current.totals[player] -= follower.points;
        }
    }
}
