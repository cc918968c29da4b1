//! Walking the order of battle.

use super::{Formation, Member, Roster};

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

    /// The same, without the ends of formations.
    pub fn members(&self) -> impl Iterator<Item = (usize, Member)> {
        self.outline()
            .into_iter()
            .filter_map(|(depth, step)| match step {
                Step::Open(index) => Some((depth, Member::Formation(index))),
                Step::Entry(index) => Some((depth, Member::Entry(index))),
                Step::Close(_) => None,
            })
    }

    pub fn is_empty(&self, formation: usize) -> bool {
        let first = self.entries.get(self.formations[formation].start);
        first.is_none_or(|entry| !self.holds(Some(formation), entry))
    }
}
