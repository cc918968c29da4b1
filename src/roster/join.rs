//! Several rosters as one.

use super::{Formation, Header, Note, Roster};

impl Roster {
    /// Several lists as one force, each as a formation of its own.
    pub fn joined(first: &Roster, others: &[Roster]) -> Roster {
        let lists = || std::iter::once(first).chain(others);
        let name = lists().map(Roster::title).collect::<Vec<_>>().join(" + ");
        let waivers = lists()
            .flat_map(|list| list.header.waivers.clone())
            .collect();
        let header = Header {
            name: Some(name),
            waivers,
            ..Header::default()
        };
        let mut side = Roster::empty(&first.catalogue, None, header);
        for list in lists() {
            let top = side.formations.len();
            side.formations.push(Formation {
                name: list.title().to_owned(),
                nation: list.header.nation.clone(),
                start: side.entries.len(),
                is_list: true,
                ..Formation::default()
            });
            side.append(list, Some(top), list.title());
        }
        side
    }

    /// Several sheets of one workbook as one list. What each says of itself alone is left behind.
    pub fn of_sheets(sheets: Vec<Roster>) -> Option<Roster> {
        let first = sheets.first()?;
        let header = Header {
            rules: first.header.rules.clone(),
            ..Header::default()
        };
        let mut list = Roster::empty(&first.catalogue, first.file.clone(), header);
        for mut sheet in sheets {
            let name = sheet.entries.first()?.sheet.clone().unwrap_or_default();
            sheet.hand_down_nation();
            list.header.waivers.append(&mut sheet.header.waivers);
            list.append(&sheet, None, &format!("sheet {name}"));
        }
        Some(list)
    }

    /// Gives the list's nation to whatever stands directly in it.
    fn hand_down_nation(&mut self) {
        let Some(nation) = self.header.nation.take() else {
            return;
        };
        for formation in &mut self.formations {
            if formation.parent.is_none() {
                formation.nation.get_or_insert_with(|| nation.clone());
            }
        }
        for entry in &mut self.entries {
            if entry.formation.is_none() {
                entry.nation.get_or_insert_with(|| nation.clone());
            }
        }
    }

    /// Puts all of `list` at the end, inside `parent`. Its notes and guesses say that they are from `source`.
    fn append(&mut self, list: &Roster, parent: Option<usize>, source: &str) {
        let formations_before = self.formations.len();
        let entries_before = self.entries.len();
        let moved = |index: Option<usize>| index.map(|index| formations_before + index).or(parent);
        for mut formation in list.formations.iter().cloned() {
            formation.parent = moved(formation.parent);
            formation.start += entries_before;
            formation.commander = None;
            self.formations.push(formation);
        }
        for mut entry in list.entries.iter().cloned() {
            entry.formation = moved(entry.formation);
            self.add(entry);
        }
        for note in &list.notes {
            let message = format!("{source}: {}", note.message);
            self.notes.push(Note::new(note.line, message));
        }
        self.guesses.extend(list.guesses_in(source));
    }
}
