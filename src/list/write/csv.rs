//! A roster as a spreadsheet. A name that could be taken for a formula is in quotes, as in text.

use std::collections::HashMap;

use super::description::{details, entry_name, figures, heading, value};
use crate::list::spreadsheet::{NO_FORMATION, PATH_SEPARATOR};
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
    let settings = super::text::settings(roster).into_iter();
    let mut rows: Vec<Vec<String>> = settings.map(|setting| vec![setting]).collect();
    rows.push(HEADINGS.map(str::to_owned).into());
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
        rows.push(vec![
            formation.to_owned(),
            entry_name(entry, catalogue),
            entry.count.to_string(),
            number(figures(&entry.unit)),
            details(entry, catalogue),
            entry.nation.as_deref().map(value).unwrap_or_default(),
            number(entry.stated_points),
        ]);
    }
    crate::list::to_csv(rows)
}

fn number(number: Option<impl ToString>) -> String {
    number.map_or(String::new(), |number| number.to_string())
}

/// Each formation's cell. Rows with the same cell are one formation, so namesakes get a comment.
fn paths(roster: &Roster) -> Vec<String> {
    let mut paths: Vec<String> = Vec::new();
    let mut times_seen: HashMap<String, usize> = HashMap::new();
    for formation in &roster.formations {
        let own = heading(formation, &roster.catalogue);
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
