//! A roster as a spreadsheet. A name that could be taken for a formula is in quotes, as in text.

use std::collections::HashMap;

use super::description::{details, entry_name, figures, heading, value};
use crate::list::spreadsheet::{NO_FORMATION, PATH_SEPARATOR};
use crate::roster::Roster;

pub fn csv(roster: &Roster) -> String {
    let catalogue = &roster.catalogue;
    let mut rows: Vec<Vec<String>> = super::text::settings(roster)
        .into_iter()
        .map(|setting| vec![setting])
        .collect();
    rows.push(
        [
            "Formation",
            "Name",
            "Qty",
            "Figures",
            "Description",
            "Nation",
            "Points",
        ]
        .map(str::to_owned)
        .into(),
    );

    // Rows with the same formation cell are one formation, so a comment tells namesakes apart.
    let (mut paths, mut seen) = (Vec::<String>::new(), HashMap::new());
    for formation in &roster.formations {
        let above = formation
            .parent
            .map(|parent| format!("{}{PATH_SEPARATOR}", paths[parent]))
            .unwrap_or_default();
        let path = above + &heading(formation, catalogue);
        let times = seen
            .entry(path.clone())
            .and_modify(|times| *times += 1)
            .or_insert(1);
        paths.push(if *times > 1 {
            format!("{path} // {times}")
        } else {
            path
        });
    }
    let mut above = None;
    for entry in &roster.entries {
        let has_left = std::mem::replace(&mut above, entry.formation).is_some();
        let text =
            |number: Option<i64>| number.map(|number| number.to_string()).unwrap_or_default();
        rows.push(vec![
            entry
                .formation
                .map_or(if has_left { NO_FORMATION } else { "" }, |formation| {
                    &paths[formation]
                })
                .to_owned(),
            entry_name(entry, catalogue),
            entry.count.to_string(),
            text(figures(&entry.unit).map(i64::from)),
            details(entry, catalogue),
            entry.nation.as_deref().map(value).unwrap_or_default(),
            text(entry.stated_points),
        ]);
    }
    crate::list::to_csv(rows)
}
