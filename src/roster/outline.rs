//! Walking the order of battle, and taking part of it.

use super::{Entry, Formation, Header, Roster};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Open(usize),
    Entry(usize),
    Close(usize),
}

impl Roster {
    /// Every formation and entry in order, with how many formations are around it.
    pub fn outline(&self) -> Vec<(usize, Step)> {
        let mut steps = Vec::new();
        let mut open = Vec::new();
        let close_to = |parent: Option<usize>, open: &mut Vec<usize>, steps: &mut Vec<_>| {
            while let Some(closed) = open.pop_if(|top| Some(*top) != parent) {
                steps.push((open.len(), Step::Close(closed)));
            }
        };
        let mut formations = self.formations.iter().enumerate().peekable();
        for position in 0..=self.entries.len() {
            while let Some((index, formation)) =
                formations.next_if(|(_, formation)| formation.start <= position)
            {
                close_to(formation.parent, &mut open, &mut steps);
                steps.push((open.len(), Step::Open(index)));
                open.push(index);
            }
            let entry = self.entries.get(position);
            close_to(
                entry.and_then(|entry| entry.formation),
                &mut open,
                &mut steps,
            );
            steps.extend(entry.map(|_| (open.len(), Step::Entry(position))));
        }
        steps
    }

    /// The roster with so many units of each entry. Entries and formations left empty go.
    pub fn with_counts(&self, count_of: impl Fn(usize) -> u32) -> Roster {
        self.rebuilt(|index, entry| Vec::from_iter(entry.part(count_of(index))))
    }

    /// The roster with each entry replaced by what `replace` gives for it. Formations left empty go.
    pub fn rebuilt(&self, mut replace: impl FnMut(usize, &Entry) -> Vec<Entry>) -> Roster {
        let mut formations: Vec<Formation> = Vec::new();
        let mut entries = Vec::new();
        let mut current = None;
        for (_, step) in self.outline() {
            match step {
                Step::Open(index) => {
                    formations.push(Formation {
                        parent: current,
                        start: entries.len(),
                        ..self.formations[index].clone()
                    });
                    current = Some(formations.len() - 1);
                }
                Step::Entry(index) => {
                    let replacements = replace(index, &self.entries[index]).into_iter();
                    entries.extend(replacements.map(|entry| Entry {
                        formation: current,
                        ..entry
                    }));
                }
                Step::Close(_) => {
                    let Some(closed) = current else { continue };
                    current = formations[closed].parent;
                    if formations[closed].start == entries.len() {
                        formations.truncate(closed);
                    }
                }
            }
        }
        // The player's own total was for the list as it stood.
        let header = Header {
            stated_total: None,
            ..self.header.clone()
        };
        Roster {
            catalogue: self.catalogue.clone(),
            file: self.file.clone(),
            header,
            formations,
            entries,
            notes: self.notes.clone(),
        }
    }
}

impl Entry {
    /// Some of this entry's units, or nothing for none.
    pub fn part(&self, count: u32) -> Option<Entry> {
        let stated_points = self.stated_points.filter(|_| count == self.count);
        (count > 0).then(|| Entry {
            count,
            stated_points,
            ..self.clone()
        })
    }
}
