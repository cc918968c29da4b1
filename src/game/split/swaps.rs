//! A good sharing, found quickly. The pieces are dealt greedily, the largest first, and then moved
//! or swapped by iterated local search.

use super::pieces::Pieces;
use super::sharing::Sharing;
use crate::catalogue::Points;

/// In pieces and pairs of pieces looked at.
const MOST_WORK: usize = 4_000_000;
/// How many times it starts again, from its best with a few pieces moved at random.
const MOST_RESTARTS: usize = 200;

/// Each piece goes to the smallest command: troops first, and the dearest first.
pub fn dealt(pieces: &Pieces, players: usize) -> Vec<usize> {
    let mut order = pieces.by_points();
    order.sort_by_cached_key(|&piece| !pieces.all[piece].has_troops);
    let mut owners = vec![0; pieces.all.len()];
    let mut hands: Vec<(Points, usize)> = vec![(0, 0); players];
    for piece in order {
        let smallest = (0..players)
            .min_by_key(|&player| hands[player])
            .unwrap_or(0);
        let (points, held) = &mut hands[smallest];
        *points += pieces.all[piece].points;
        *held += 1;
        owners[piece] = smallest;
    }
    owners
}

pub fn improved(start: Sharing) -> Sharing {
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
            match better(&current, &mut work) {
                Some(better) => current = better,
                None => break,
            }
        }
        let mut owners = best.owners.clone();
        for _ in 0..3 {
            let piece = random.usize(..owners.len());
            owners[piece] = random.usize(..best.totals.len());
        }
        current = Sharing::new(best.pieces, best.totals.len(), owners);
    }
    best
}

/// Falls with every step towards even, which the spread alone does not.
fn unevenness(sharing: &Sharing) -> (usize, i128) {
    let squares = sharing.totals.iter().map(|&total| i128::from(total).pow(2));
    (sharing.score().idle, squares.sum())
}

/// The first move of one piece that makes the commands more even, or else the first swap of two.
fn better<'a>(sharing: &Sharing<'a>, work: &mut usize) -> Option<Sharing<'a>> {
    let pieces = &sharing.pieces.all;
    let players = sharing.totals.len();
    let now = unevenness(sharing);
    let moves = (0..pieces.len()).flat_map(|piece| (0..players).map(move |to| (piece, to, None)));
    let pairs =
        (0..pieces.len()).flat_map(|piece| (0..pieces.len()).map(move |other| (piece, other)));
    let swaps = pairs.map(|(piece, other)| (piece, sharing.owners[other], Some(other)));
    for (piece, to, in_return) in moves.chain(swaps) {
        *work += 1;
        if *work > MOST_WORK {
            return None;
        }
        let from = sharing.owners[piece];
        let passed = pieces[piece].points - in_return.map_or(0, |other| pieces[other].points);
        // Only this is worth working out in full, with the commanders who follow.
        let narrows_gap = 0 < passed && passed < sharing.totals[from] - sharing.totals[to];
        if !narrows_gap {
            continue;
        }
        let mut owners = sharing.owners.clone();
        owners[piece] = to;
        if let Some(other) = in_return {
            owners[other] = from;
        }
        *work += 2 * pieces.len() + 4 * players * sharing.followed.len();
        let after = Sharing::new(sharing.pieces, players, owners);
        if unevenness(&after) < now {
            return Some(after);
        }
    }
    None
}
