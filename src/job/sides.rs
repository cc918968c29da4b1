//! The lists of a game's two sides, which may come from one file.

use std::collections::{BTreeSet, HashSet};
use std::path::{Component, Path};

use super::{Filter, ListFile, Look, Overrides, Style};
use crate::base::english::ranges;
use crate::error::Error;
use crate::roster::{Entry, Roster};

pub struct Sides {
    /// The attacker's, then the defender's.
    pub rosters: [Vec<Roster>; 2],
    /// That some rows stand on both sides.
    pub overlap: Option<String>,
}

impl Sides {
    pub fn open(
        lists: [&[impl ListFile]; 2],
        overrides: &Overrides,
        filters: &[Filter; 2],
        look: Look,
    ) -> Result<Sides, Error> {
        let mut sides = overrides.open_sides(lists, filters)?;
        for (rosters, filter) in sides.iter_mut().zip(filters) {
            rosters
                .iter_mut()
                .for_each(|roster| name_after(filter, roster));
        }
        let [attacking, mut defending] = sides;
        let is_filtered = !(overrides.filter.is_empty() && filters.iter().all(Filter::is_empty));
        let mut overlap = None;
        for defender in &mut defending {
            let Some(message) = shared_rows(&attacking, defender) else {
                continue;
            };
            // Where rows are chosen, JSON is promised with it among the defender's notes too.
            if is_filtered && look.style == Style::Json {
                defender.note(message.clone());
            }
            overlap = Some(message);
        }
        Ok(Sides {
            rosters: [attacking, defending],
            overlap,
        })
    }
}

/// Two forces from one file would otherwise have one name.
pub(super) fn name_after(filter: &Filter, roster: &mut Roster) {
    let Some(title) = filter.title(roster) else {
        return;
    };
    let name = &mut roster.header.name;
    *name = Some(match name.take() {
        Some(own) if own.contains(&title) => own,
        Some(own) => format!("{own}, {title}"),
        None => title,
    });
}

/// Says which of the defender's rows the attacker has too.
pub(super) fn shared_rows(attacking: &[Roster], defender: &Roster) -> Option<String> {
    let same_file = attacking.iter().filter(|own| path(own).eq(path(defender)));
    let rows: HashSet<_> = same_file.flat_map(|own| &own.entries).map(row).collect();
    let shared = defender
        .entries
        .iter()
        .filter(|own| rows.contains(&row(own)));
    let lines: BTreeSet<usize> = shared.filter_map(|entry| entry.line).collect();
    if lines.is_empty() {
        return None;
    }
    let lines = ranges("line", lines.into_iter());
    Some(format!("both sides have the same figures, from {lines}"))
}

/// The name is part of it, since two lists that are not files may be called the same.
fn row(entry: &Entry) -> (Option<&str>, Option<usize>, Option<&str>) {
    (entry.sheet.as_deref(), entry.line, entry.name.as_deref())
}

fn path(roster: &Roster) -> impl Iterator<Item = Component<'_>> {
    let file = Path::new(roster.file.as_deref().unwrap_or_default());
    file.components().filter(|part| *part != Component::CurDir)
}
