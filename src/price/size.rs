//! Prices for sizes that have no column.

use super::rounded;
use crate::catalogue::{Cells, OddSizes, Points};

/// A size that the table prints, and its whole price.
struct Printed {
    size: i64,
    price: Points,
}

/// The price of `figures`, and how it was found.
///
/// If the price is in two rows, only the sizes that both print are used.
pub fn derive(
    figures: u32,
    base: &Cells,
    extra: Option<&Cells>,
    ruling: OddSizes,
) -> (Points, String) {
    let printed = |(&size, &cell): (&u32, &Points)| with_extra(size, cell, extra);
    let below = base.range(..figures).rev().find_map(printed);
    let above = base.range(figures..).find_map(printed);
    let figures = i64::from(figures);
    match (below, above) {
        (_, Some(Printed { size, price })) if ruling == OddSizes::NextSize => {
            (price, format!("as the next size, {size}"))
        }
        (Some(low), Some(high)) => {
            let weighted = low.price * (high.size - figures) + high.price * (figures - low.size);
            let how = format!(
                "between {} for {} and {} for {}",
                low.price, low.size, high.price, high.size
            );
            (rounded(weighted, high.size - low.size), how)
        }
        (Some(Printed { size, price }), None) | (None, Some(Printed { size, price })) => {
            let how = format!("pro rata from {price} for {size}");
            (rounded(price * figures, size), how)
        }
        (None, None) => unreachable!("`Unit::check` refuses a unit with no column"),
    }
}

fn with_extra(size: u32, mut price: Points, extra: Option<&Cells>) -> Option<Printed> {
    if let Some(extra) = extra {
        price += extra.get(&size)?;
    }
    Some(Printed {
        size: size.into(),
        price,
    })
}
