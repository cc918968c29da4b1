//! Rows of prices by size: a whole row under `sizes`, or single cells such as `{ 28 = 30 }`.

use super::small;
use crate::base::diagnostic::{Code, Problem, Problems, Span};
use crate::base::english::{cite, counted, series};
use crate::base::tree::{Fields, Node, Value};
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

/// The columns that this file's rows are written under.
pub struct Columns {
    sizes: Vec<u32>,
    span: Span,
}

impl Columns {
    pub fn read(table: &mut Fields, usual: &[u32]) -> Columns {
        let given = table.get("sizes", |node| {
            Ok(Columns {
                sizes: sizes(node)?,
                span: node.span,
            })
        });
        given.unwrap_or_else(|| Columns {
            sizes: usual.to_vec(),
            span: table.span,
        })
    }

    pub fn fill(
        &self,
        cells: &mut Cells,
        node: Option<&Node>,
        value: fn(&Node) -> Result<Points, Problem>,
        problems: &Problems,
    ) {
        let Some(node) = node else { return };
        if let Value::Table(pairs) = &node.value {
            for (key, item) in pairs {
                let size = key
                    .text
                    .parse()
                    .ok()
                    .filter(|size| (1..=1000).contains(size))
                    .ok_or_else(|| {
                        let message = format!("{} is not a number of figures", cite(&key.text));
                        Code::UnknownKey
                            .at(key.span, message)
                            .help("write each cell as size = price, such as `{ 28 = 30 }`")
                    });
                cells.extend(problems.keep(size).zip(problems.keep(value(item))));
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

    /// The table's columns, once every row is in: those it had, then any that a row added.
    pub fn settle<'a>(
        &self,
        all: &mut Vec<u32>,
        rows: impl Iterator<Item = &'a Cells>,
        problems: &Problems,
    ) {
        let priced: std::collections::BTreeSet<u32> =
            rows.flat_map(|cells| cells.keys().copied()).collect();
        if let Some(size) = self
            .sizes
            .iter()
            .find(|size| !priced.contains(size))
            .filter(|_| problems.count() == 0)
        {
            let message = format!("no row has a price for size {size}");
            problems.add(
                Code::Missing
                    .at(self.span, message)
                    .help("give the rows that have this size as well"),
            );
        }
        for &size in self.sizes.iter().chain(&priced) {
            if !all.contains(&size) {
                all.push(size);
            }
        }
    }
}
