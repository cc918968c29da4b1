//! Branch and bound: every sharing that could beat a known one, as far as the work allows.

use super::pieces::Pieces;
use super::sharing::{Sharing, spread};
use crate::catalogue::Points;

/// With more pieces and followers than this, the search would never get far from where it starts.
const MOST_PIECES: usize = 60;
/// In commands looked at.
const MOST_WORK: usize = 4_000_000;

struct Search<'s, 'a> {
    best: &'s mut Sharing<'a>,
    pieces: &'a Pieces,
    /// The pieces in the order that they are placed.
    order: Vec<usize>,
    current: Sharing<'a>,
    /// The spread of the best so far.
    to_beat: Points,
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
    let score = best.score();
    let mut search = Search {
        pieces,
        order: pieces.by_points(),
        current: Sharing {
            totals: vec![0; players],
            ..best.clone()
        },
        to_beat: if score.idle == 0 {
            score.spread
        } else {
            pieces.total() + 1
        },
        even_share: (pieces.total() + players as Points - 1) / players as Points,
        work: 0,
        best,
    };
    search.place_piece(0, 0, pieces.total());
    search.work <= MOST_WORK
}

impl Search<'_, '_> {
    /// Whether the points that are `left` could bring every command near enough to the largest.
    fn has_hope(&mut self, left: Points) -> bool {
        let totals = &self.current.totals;
        self.work += totals.len();
        let largest = totals.iter().copied().fold(self.even_share, Points::max);
        let least = largest - self.to_beat + 1;
        let wanted: Points = totals.iter().map(|total| (least - total).max(0)).sum();
        wanted <= left && self.to_beat > 1 && self.work <= MOST_WORK
    }

    /// `begun` players have a piece already. The others are alike, so only the first is tried.
    fn place_piece(&mut self, place: usize, begun: usize, left: Points) {
        if !self.has_hope(left) {
            return;
        }
        let Some(&piece) = self.order.get(place) else {
            return self.place_follower(0, left);
        };
        let points = self.pieces.all[piece].points;
        for player in self.first_player(place)..self.current.totals.len().min(begun + 1) {
            self.current.owners[piece] = player;
            self.current.totals[player] += points;
            self.place_piece(place + 1, begun.max(player + 1), left - points);
            self.current.totals[player] -= points;
        }
    }

    /// Two like parts of one entry need be tried in one order only.
    fn first_player(&self, place: usize) -> usize {
        let piece = |place: usize| &self.pieces.all[self.order[place]];
        match place > 0 && piece(place).units == piece(place - 1).units {
            true => self.current.owners[self.order[place - 1]],
            false => 0,
        }
    }

    fn place_follower(&mut self, index: usize, left: Points) {
        if !self.has_hope(left) {
            return;
        }
        let Some(follower) = self.pieces.followers.get(index) else {
            if self.current.score().idle == 0 {
                self.to_beat = spread(&self.current.totals);
                self.best.clone_from(&self.current);
            }
            return;
        };
        self.work += 10 + follower.pieces.len();
        let players = self.current.totals.len();
        for player in follower.may_go_to(self.pieces, &self.current.owners, players) {
            self.current.followed[index] = player;
            self.current.totals[player] += follower.points;
            self.place_follower(index + 1, left - follower.points);
            self.current.totals[player] -= follower.points;
        }
    }
}
