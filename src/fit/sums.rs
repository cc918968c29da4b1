//! The highest total that any units add up to, legal or not.
//!
//! A solver can spend long on proving that an odd budget cannot be spent on even prices.

use std::collections::BTreeMap;

use super::model::Model;
use crate::catalogue::Points;

/// Past this many bits of work the budget itself is bound enough.
const MOST_WORK: i64 = 1 << 32;

fn common_divisor(a: Points, b: Points) -> Points {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// `None` if what must be taken is already too much.
pub fn ceiling(model: &Model, budget: Points) -> Option<Points> {
    let (least, most) = model.span();
    if budget >= most || budget < least {
        return (budget >= least).then_some(most);
    }
    let mut prices: BTreeMap<Points, i64> = BTreeMap::new();
    for item in model
        .items
        .iter()
        .filter(|item| item.price > 0 && item.most > item.least)
    {
        *prices.entry(item.price).or_default() += i64::from(item.most - item.least);
    }
    let step = prices
        .keys()
        .fold(0, |step, &price| common_divisor(price, step));
    let room = (budget - least) / step;
    if room.saturating_mul(prices.len() as i64 * 8) > MOST_WORK || room > 1 << 27 {
        return Some(least + room * step);
    }
    let mut reachable = vec![0_u64; room as usize / 64 + 1];
    reachable[0] = 1;
    let has = |reachable: &[u64], sum: i64| reachable[sum as usize / 64] >> (sum % 64) & 1 == 1;
    for (price, mut count) in prices {
        // Lots of 1, 2, 4 and so on can make up any count.
        let mut lot = 1;
        while count > 0 && !has(&reachable, room) {
            let size = lot.min(count);
            shift_in(&mut reachable, (price / step * size) as usize);
            (count, lot) = (count - size, lot * 2);
        }
    }
    (0..=room)
        .rev()
        .find(|&sum| has(&reachable, sum))
        .map(|sum| least + sum * step)
}

fn shift_in(bits: &mut [u64], by: usize) {
    let (words, offset) = (by / 64, by % 64);
    for index in (words..bits.len()).rev() {
        let carried = if offset > 0 && index > words {
            bits[index - words - 1] >> (64 - offset)
        } else {
            0
        };
        bits[index] |= bits[index - words] << offset | carried;
    }
}
