//! Walking the order of battle, and taking part of it.

use super::{Entry, Formation, Header, Roster};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Open(usize),
    Entry(usize),
    Close(usize),
}

#[derive(Default)]
struct Outliner {
    steps: Vec<(usize, Step)>,
    /// The formations around the next step, outermost first.
    open: Vec<usize>,
}

impl Outliner {
    fn take(&mut self, step: Step) {
        self.steps.push((self.open.len(), step));
    }

    /// Closes every formation inside `parent`.
    fn close_to(&mut self, parent: Option<usize>) {
        while let Some(closed) = self.open.pop_if(|top| Some(*top) != parent) {
            self.take(Step::Close(closed));
        }
    }
}

impl Roster {
    /// Every formation and entry in order, with how many formations are around it.
    pub fn outline(&self) -> Vec<(usize, Step)> {
        let mut outliner = Outliner::default();
        let mut formations = self.formations.iter().enumerate().peekable();
        // The last round opens the empty formations that follow the last entry.
        for position in 0..=self.entries.len() {
            let has_begun = |(_, formation): &(usize, &Formation)| formation.start <= position;
            while let Some((index, formation)) = formations.next_if(has_begun) {
                outliner.close_to(formation.parent);
                outliner.take(Step::Open(index));
                outliner.open.push(index);
            }
            if let Some(entry) = self.entries.get(position) {
                outliner.close_to(entry.formation);
                outliner.take(Step::Entry(position));
            }
        }
        outliner.close_to(None);
        outliner.steps
    }

    /// The roster with so many units of each entry. Entries and formations left empty go.
    pub fn with_counts(&self, count_of: impl Fn(usize) -> u32) -> Roster {
        self.rebuilt(|index, entry| Vec::from_iter(entry.part(count_of(index))))
    }

    /// The roster with each entry replaced by what `replace` gives for it. Formations left empty go.
    pub fn rebuilt(&self, mut replace: impl FnMut(usize, &Entry) -> Vec<Entry>) -> Roster {
        // The player's own total was for the list as it stood.
        let header = Header {
            stated_total: None,
            ..self.header.clone()
        };
        let mut rebuilt = Roster::empty(&self.catalogue, self.file.clone(), header);
        rebuilt.notes = self.notes.clone();
        rebuilt.guesses = self.guesses.clone();
        let mut current = None;
        for (_, step) in self.outline() {
            match step {
                Step::Open(index) => {
                    rebuilt.formations.push(Formation {
                        parent: current,
                        commander: None,
                        start: rebuilt.entries.len(),
                        ..self.formations[index].clone()
                    });
                    current = Some(rebuilt.formations.len() - 1);
                }
                Step::Entry(index) => {
                    for mut entry in replace(index, &self.entries[index]) {
                        entry.formation = current;
                        rebuilt.add(entry);
                    }
                }
                Step::Close(_) => {
                    let Some(closed) = current else { continue };
                    current = rebuilt.formations[closed].parent;
                    if rebuilt.formations[closed].start == rebuilt.entries.len() {
                        rebuilt.formations.truncate(closed);
                    }
                }
            }
        }
        rebuilt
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
