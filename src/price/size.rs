//! Prices for sizes that have no column.

use super::rounded;
use crate::catalogue::{Cells, OddSizes, Points};

/// The price of `figures` and how it was found. Its columns are the sizes that every row prints.
pub fn derive(
    figures: u32,
    first: &Cells,
    second: Option<&Cells>,
    ruling: OddSizes,
) -> (Points, String) {
    let whole = |(&size, &cell): (&u32, &Points)| {
        let extra = second.map_or(Some(&0), |row| row.get(&size))?;
        Some((Points::from(size), cell + extra))
    };
    let below = first.range(..figures).rev().find_map(whole);
    let above = first.range(figures..).find_map(whole);
    let figures = Points::from(figures);
    match (below, above) {
        (_, Some((size, price))) if ruling == OddSizes::NextSize => {
            (price, format!("as the next size, {size}"))
        }
        (Some((low, cheap)), Some((high, dear))) => {
            let price = rounded(
                cheap * (high - figures) + dear * (figures - low),
                high - low,
            );
            (
                price,
                format!("between {cheap} for {low} and {dear} for {high}"),
            )
        }
        (Some((size, price)), None) | (None, Some((size, price))) => (
            rounded(price * figures, size),
            format!("pro rata from {price} for {size}"),
        ),
        (None, None) => unreachable!("`Unit::check` refuses a unit with no column"),
    }
}
