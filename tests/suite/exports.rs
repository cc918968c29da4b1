//! The table of prices as CSV and as Markdown.

use proptest::prelude::*;

use crate::support::rosters::roster;
use crate::support::{Desk, army, csv_rows, items, seeded};

// The columns of the CSV.
const NAME: usize = 1;
const COUNT: usize = 3;
const POINTS: usize = 5;
const SUBTOTAL: usize = 6;

/// The name and points in each row of a Markdown table that is no heading or subtotal.
fn markdown_prices(markdown: &str) -> Vec<[String; 2]> {
    let mut rows = Vec::new();
    for line in markdown.replace("**", "").lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        if let [_, name, description, _, _, points, _] = cells[..]
            && !description.ends_with("subtotal")
        {
            rows.push([name.to_owned(), points.to_owned()]);
        }
    }
    // The first two are the headings and the rule under them.
    rows.split_off(2)
}

#[test]
fn exports_have_the_same_entries_and_totals() {
    let desk = Desk::new();
    let price = |format| desk.run(&format!("price examples/large-corps.txt --format {format}"));
    let report = price("json").json();
    let mut expected = Vec::new();
    for entry in items(&report["entries"]) {
        let name = entry["name"].as_str().unwrap();
        expected.push([name.to_owned(), entry["points"].to_string()]);
    }
    expected.push(["Total".to_owned(), report["total"].to_string()]);

    let csv_prices: Vec<_> = csv_rows(&price("csv").out)[1..]
        .iter()
        .filter(|row| !row[POINTS].is_empty())
        .map(|row| [row[NAME].to_owned(), row[POINTS].to_owned()])
        .collect();
    assert_eq!(csv_prices, expected);
    assert_eq!(markdown_prices(&price("markdown").out), expected);
}

/// An entry or a subtotal that no later subtotal has taken in.
struct Pending {
    /// How many formations it is inside.
    depth: usize,
    points: i64,
}

fn sum(rows: &[Pending]) -> i64 {
    rows.iter().map(|row| row.points).sum()
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn subtotals_add_up_to_the_total(list in roster(3, 4)) {
        let run = Desk::new().pipe("price - --format csv", &list);
        let army = army(&list);
        let mut entries = army.entries();
        let mut pending: Vec<Pending> = Vec::new();
        for row in &csv_rows(&run.out)[1..] {
            let number = |column: usize| row[column].parse::<i64>().ok();
            if let Some(subtotal) = number(SUBTOTAL) {
                // A subtotal follows the rows of its formation.
                let depth = pending.last().unwrap().depth;
                let inside = pending.iter().rev().take_while(|row| row.depth >= depth).count();
                let inside = pending.split_off(pending.len() - inside);
                prop_assert_eq!(sum(&inside), subtotal);
                pending.push(Pending { depth: depth - 1, points: subtotal });
            } else if number(COUNT).is_some() {
                let depth = entries.next().unwrap().formation().len();
                pending.push(Pending { depth, points: number(POINTS).unwrap() });
            } else {
                break;
            }
        }
        prop_assert_eq!(sum(&pending), army.total());
    }
}
