//! The labels of each line: its own, and those of the headings above it.

use super::undress::Undressed;
use crate::base::diagnostic::Span;
use crate::roster::{Label, set_label};

pub struct Labels<'a> {
    undressed: &'a Undressed,
    /// What the title passes down, and then each open heading.
    by_depth: Vec<Vec<Label>>,
}

impl<'a> Labels<'a> {
    pub fn new(undressed: &'a Undressed) -> Labels<'a> {
        Labels {
            undressed,
            by_depth: vec![Vec::new()],
        }
    }

    /// Those of a line that has `depth` formations around it.
    pub fn on(&self, line: Span, depth: usize) -> Vec<Label> {
        let mut labels = self.by_depth.get(depth).cloned().unwrap_or_default();
        for label in self.undressed.labels_in(line) {
            set_label(&mut labels, label.clone());
        }
        labels
    }

    /// Gives a heading's labels to the lines under it, which are at `depth`.
    pub fn pass_down(&mut self, heading: Span, depth: usize) {
        let labels = self.on(heading, depth.saturating_sub(1));
        self.by_depth.truncate(depth);
        self.by_depth.push(labels);
    }
}
