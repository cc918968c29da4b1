//! A roster as a spreadsheet. A name that could be taken for a formula is in quotes, as in text.

use std::collections::HashMap;

use crate::file::MOST_COLUMNS;
use crate::lexer::unquoted;
use crate::list::keys::is_ditto;
use crate::list::spell::{details, entry_name, heading, quoted, settings, value};
use crate::list::spreadsheet::{NO_FORMATION, PATH_SEPARATOR, counts_troops};
use crate::notation::line::Reader;
use crate::roster::Roster;

const HEADINGS: [&str; 7] = [
    "Formation",
    "Name",
    "Qty",
    "Figures",
    "Description",
    "Nation",
    "Points",
];

pub fn csv(roster: &Roster) -> String {
    let catalogue = &roster.catalogue;
    let settings = settings(roster).into_iter();
    let mut rows: Vec<Vec<String>> = settings.map(|setting| vec![setting]).collect();
    let labels = label_headings(roster);
    let headings = HEADINGS.map(str::to_owned).into_iter();
    rows.push(
        headings
            .chain(labels.iter().map(|heading| label_heading(heading, roster)))
            .collect(),
    );
    let paths = paths(roster);
    let mut above = None;
    for entry in &roster.entries {
        // An empty cell would mean the formation above.
        let formation = match entry.formation {
            Some(formation) => &paths[formation],
            None if above.is_some() => NO_FORMATION,
            None => "",
        };
        above = entry.formation;
        let mut row = vec![
            formation.to_owned(),
            entry_name(entry, catalogue),
            entry.count.to_string(),
            number(entry.unit.size()),
            details(entry, catalogue),
            entry.nation.as_deref().map(value).unwrap_or_default(),
            number(entry.stated_points),
        ];
        for heading in &labels {
            let own = entry.labels.iter().find(|own| &*own.heading == *heading);
            row.push(own.map_or(String::new(), |own| label_cell(&own.value)));
        }
        rows.push(row);
    }
    crate::file::to_csv(rows)
}

/// In the order that they first appear. One more than a sheet can hold is enough to be refused.
fn label_headings(roster: &Roster) -> Vec<&str> {
    let mut headings: Vec<&str> = Vec::new();
    for label in roster.entries.iter().flat_map(|entry| &entry.labels) {
        if headings.len() <= MOST_COLUMNS && !headings.contains(&&*label.heading) {
            headings.push(&label.heading);
        }
    }
    headings
}

/// A column of `Howitzers` would be taken for guns that were forgotten.
fn label_heading(text: &str, roster: &Roster) -> String {
    let catalogue = &roster.catalogue;
    match counts_troops(Reader { text, catalogue }, (0..text.len()).into()) {
        true => quoted(text),
        false => label_cell(text),
    }
}

/// In quotes only if it would otherwise be taken for a formula or a ditto, or lose its own.
/// Quoting also takes out any codes that a terminal would obey.
fn label_cell(text: &str) -> String {
    let is_formula = text.len() > 1 && text.starts_with(['=', '+', '-', '@']);
    let has_codes = text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t'));
    match is_formula || has_codes || is_ditto(text) || unquoted(text) != text {
        true => quoted(text),
        false => text.to_owned(),
    }
}

fn number(number: Option<impl ToString>) -> String {
    number.map_or(String::new(), |number| number.to_string())
}

/// Each formation's cell. Rows with the same cell are one formation, so namesakes get a comment.
fn paths(roster: &Roster) -> Vec<String> {
    let mut paths: Vec<String> = Vec::new();
    let mut times_seen: HashMap<String, usize> = HashMap::new();
    for (index, formation) in roster.formations.iter().enumerate() {
        let own = heading(index, roster);
        let mut path = match formation.parent {
            Some(parent) => format!("{}{PATH_SEPARATOR}{own}", paths[parent]),
            None => own,
        };
        let times = times_seen.entry(path.clone()).or_default();
        *times += 1;
        if *times > 1 {
            path += &format!(" // {times}");
        }
        paths.push(path);
    }
    paths
}
