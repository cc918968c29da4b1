//! Rows of prices by size: a whole row under `sizes`, or single cells such as `{ 28 = 30 }`.

use std::collections::BTreeSet;

use super::small;
use crate::base::diagnostic::{Code, Problem, Problems, Span};
use crate::base::english::{cite, counted, series};
use crate::base::tree::{Fields, Key, Node, NodeValue};
use crate::catalogue::{Cells, Points};

pub fn sizes(node: &Node) -> Result<Vec<u32>, Problem> {
    let mut sizes = Vec::new();
    for item in node.list()? {
        let size = small(item)?;
        if sizes.contains(&size) {
            return Err(Code::Conflict
                .at(item.span, format!("size {size} is given twice"))
                .help("keep one of them"));
        }
        sizes.push(size);
    }
    Ok(sizes)
}

/// The `28` of `{ 28 = 30 }`.
fn size_in(key: &Key) -> Result<u32, Problem> {
    if let Ok(size @ 1..=1000) = key.text.parse() {
        return Ok(size);
    }
    let message = format!("{} is not a number of figures", cite(&key.text));
    let help = "write each cell as size = price, such as `{ 28 = 30 }`";
    Err(Code::UnknownKey.at(key.span, message).help(help))
}

/// The columns that this file's rows are written under.
pub struct Sizes {
    sizes: Vec<u32>,
    span: Span,
}

impl Sizes {
    /// The table's own `sizes`, or else the `usual` ones.
    pub fn read(table: &mut Fields, usual: &[u32]) -> Sizes {
        let given = table.get("sizes", |node| Ok((sizes(node)?, node.span)));
        let (sizes, span) = given.unwrap_or_else(|| (usual.to_vec(), table.span));
        Sizes { sizes, span }
    }

    /// Lays a row from the file, if there is one, over `cells`. `value` reads each price.
    pub fn fill(
        &self,
        cells: &mut Cells,
        node: Option<&Node>,
        value: fn(&Node) -> Result<Points, Problem>,
        problems: &Problems,
    ) {
        let Some(node) = node else { return };
        if let NodeValue::Table(pairs) = &node.value {
            for (key, item) in pairs {
                let size = problems.keep(size_in(key));
                let price = problems.keep(value(item));
                cells.extend(size.zip(price));
            }
            return;
        }
        let Some(items) = problems.keep(node.list()) else {
            return;
        };
        if items.len() != self.sizes.len() {
            let message = format!(
                "this row has {}, but there are {} sizes",
                counted(items.len() as i64, "price"),
                self.sizes.len()
            );
            let help = format!(
                "give one for each of {}; or give single cells, such as `{{ 24 = 30 }}`",
                series(&self.sizes, "and")
            );
            problems.add(Code::Conflict.at(node.span, message).help(help));
        }
        for (&size, item) in self.sizes.iter().zip(items) {
            cells.extend(problems.keep(value(item)).map(|price| (size, price)));
        }
    }

    /// Adds to `all` the sizes that this file brought in. Each must have a price in some row.
    pub fn settle<'a>(
        &self,
        all: &mut Vec<u32>,
        rows: impl Iterator<Item = &'a Cells>,
        problems: &Problems,
    ) {
        let priced: BTreeSet<u32> = rows.flat_map(Cells::keys).copied().collect();
        let unpriced = self.sizes.iter().find(|size| !priced.contains(size));
        // After another mistake, the price may only be missing because its row was refused.
        if let Some(size) = unpriced
            && problems.count() == 0
        {
            let problem =
                Code::Missing.at(self.span, format!("no row has a price for size {size}"));
            problems.add(problem.help("give the rows that have this size as well"));
        }
        for &size in self.sizes.iter().chain(&priced) {
            if !all.contains(&size) {
                all.push(size);
            }
        }
    }
}
