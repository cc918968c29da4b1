//! The highest total that any units add up to, legal or not: subset sum, on a set of bits.
//!
//! A solver can spend long on proving that an odd budget cannot be spent on even prices.

use std::collections::BTreeMap;

use super::model::Model;
use crate::catalogue::Points;

/// Past this much work or memory, the budget itself serves as the ceiling.
const MOST_WORK: i64 = 1 << 32;
const MOST_BITS: i64 = 1 << 27;

fn common_divisor(a: Points, b: Points) -> Points {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// `None` if what must be taken is already too much.
pub fn ceiling(model: &Model, budget: Points) -> Option<Points> {
    let (least, most) = model.span();
    if budget < least {
        return None;
    }
    if budget >= most {
        return Some(most);
    }
    let mut counts_by_price: BTreeMap<Points, i64> = BTreeMap::new();
    for item in &model.items {
        if item.price > 0 && item.optional() > 0 {
            *counts_by_price.entry(item.price).or_default() += item.optional();
        }
    }
    // Counting in steps of the prices' common divisor makes the table of sums smaller.
    let step = counts_by_price.keys().copied().fold(0, common_divisor);
    let room = (budget - least) / step;
    let work = room.saturating_mul(counts_by_price.len() as i64 * 8);
    if work > MOST_WORK || room > MOST_BITS {
        return Some(least + room * step);
    }
    // One bit for each sum from 0 to `room`.
    let mut reachable = vec![0_u64; room as usize / 64 + 1];
    reachable[0] = 1;
    for (price, mut count) in counts_by_price {
        // Batches of 1, 2, 4 and so on can make up any count.
        let mut batch = 1;
        while count > 0 && !has(&reachable, room) {
            let size = batch.min(count);
            shift_in(&mut reachable, (price / step * size) as usize);
            count -= size;
            batch *= 2;
        }
    }
    let highest = (0..=room).rev().find(|&sum| has(&reachable, sum))?;
    Some(least + highest * step)
}

fn has(bits: &[u64], sum: i64) -> bool {
    bits[sum as usize / 64] >> (sum % 64) & 1 == 1
}

/// Marks every sum that is `by` more than one already marked.
fn shift_in(bits: &mut [u64], by: usize) {
    let words = by / 64;
    let offset = by % 64;
    for index in (words..bits.len()).rev() {
        let carried = if offset > 0 && index > words {
            bits[index - words - 1] >> (64 - offset)
        } else {
            0
        };
        bits[index] |= bits[index - words] << offset | carried;
    }
}
