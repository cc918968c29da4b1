//! A good sharing, found quickly. The pieces are dealt greedily, the largest first, and then moved
//! or swapped by iterated local search.

use super::pieces::Pieces;
use super::sharing::{Blemishes, Sharing};
use crate::catalogue::Points;

/// In pieces and pairs of pieces looked at.
const MOST_WORK: usize = 4_000_000;
/// How many times it starts again, from its best with a few pieces moved at random.
const MOST_RESTARTS: usize = 200;

/// Each piece that has no player goes to the smallest command: troops first, and the dearest first.
pub fn dealt(pieces: &Pieces) -> Vec<usize> {
    let players = pieces.players();
    let mut order = pieces.by_points();
    order.sort_by_cached_key(|&piece| {
        (
            pieces.ties[piece].player.is_none(),
            !pieces.all[piece].has_troops,
        )
    });
    let mut owners = vec![0; pieces.all.len()];
    let mut hands: Vec<(Points, usize)> = vec![(0, 0); players];
    for piece in order {
        let smallest = (0..players).min_by_key(|&player| hands[player]);
        let player = pieces.ties[piece].player.or(smallest).unwrap_or(0);
        let (points, held) = &mut hands[player];
        *points += pieces.all[piece].points;
        *held += 1;
        owners[piece] = player;
    }
    owners
}

pub fn improved(start: Sharing) -> Sharing {
    let ties = &start.pieces.ties;
    let free = Vec::from_iter((0..ties.len()).filter(|&piece| ties[piece].player.is_none()));
    if free.is_empty() {
        return start;
    }
    let mut random = fastrand::Rng::with_seed(0);
    let mut work = 0;
    let mut best = start.clone();
    let mut current = start;
    for _ in 0..MOST_RESTARTS {
        loop {
            if current.score() < best.score() {
                best = current.clone();
            }
            if best.is_perfect() || work > MOST_WORK {
                return best;
            }
            match better(&current, &free, &mut work) {
                Some(better) => current = better,
                None => break,
            }
        }
        let mut owners = best.owners.clone();
        for _ in 0..3 {
            let piece = free[random.usize(..free.len())];
            owners[piece] = random.usize(..best.totals.len());
        }
        current = Sharing::new(best.pieces, owners);
    }
    best
}

/// Falls with every step towards even, which the spread alone does not. Once there, blemishes count.
fn badness(sharing: &Sharing) -> (usize, bool, Blemishes, i128) {
    let is_uneven = sharing.excess() > 0;
    let blemishes = match is_uneven {
        true => Blemishes::default(),
        false => sharing.blemishes(),
    };
    let squares = sharing.totals.iter().map(|&total| i128::from(total).pow(2));
    (sharing.idle(), is_uneven, blemishes, squares.sum())
}

/// Whether a player owns more of a piece than the one who has it, or has more of its division.
fn is_drawn(piece: usize, to: usize, sharing: &Sharing) -> bool {
    let ties = &sharing.pieces.ties[piece];
    let from = sharing.owners[piece];
    let mut division = ties
        .division
        .iter()
        .flat_map(|&own| &sharing.pieces.divisions[own]);
    ties.borrowed_by(to) < ties.borrowed_by(from)
        || to != from && division.any(|&other| sharing.owners[other] == to)
}

/// The first move of one `free` piece that makes the sharing better, or else the first swap of two.
fn better<'a>(sharing: &Sharing<'a>, free: &[usize], work: &mut usize) -> Option<Sharing<'a>> {
    let pieces = &sharing.pieces.all;
    let players = sharing.totals.len();
    let now = badness(sharing);
    let is_even = sharing.is_even();
    let moves = free
        .iter()
        .flat_map(|&piece| (0..players).map(move |to| (piece, to, None)));
    let pairs = free
        .iter()
        .flat_map(|&piece| free.iter().map(move |&other| (piece, other)));
    let swaps = pairs.map(|(piece, other)| (piece, sharing.owners[other], Some(other)));
    for (piece, to, in_return) in moves.chain(swaps) {
        *work += 1 + usize::from(is_even);
        if *work > MOST_WORK {
            return None;
        }
        let from = sharing.owners[piece];
        let passed = pieces[piece].points - in_return.map_or(0, |other| pieces[other].points);
        // Only these are worth working out in full, with the commanders who follow.
        let narrows_gap = 0 < passed && passed < sharing.totals[from] - sharing.totals[to];
        if !(narrows_gap || is_even && is_drawn(piece, to, sharing)) {
            continue;
        }
        let mut owners = sharing.owners.clone();
        owners[piece] = to;
        if let Some(other) = in_return {
            owners[other] = from;
        }
        let passes = if is_even { 6 } else { 2 };
        *work += passes * pieces.len() + 4 * players * sharing.followed.len();
        let after = Sharing::new(sharing.pieces, owners);
        if badness(&after) < now {
            return Some(after);
        }
    }
    None
}
