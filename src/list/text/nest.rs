//! Which formation each line belongs to: by indentation, or else by the order of formation words.

use crate::roster::Level;

/// One space more or less is a slip of the thumb, unless the whole list is indented so.
pub const STEP: usize = 2;

/// What a heading says of how much it holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Formation(Level),
    /// Only a name: `Imperial Guard:`.
    Named,
    /// One regiment, above its battalions: `57e Ligne:`.
    Regiment,
    /// Only an arm: `Artillery:`.
    Arm,
}

/// A heading that may still take more lines.
struct Open {
    indent: usize,
    breadth: Breadth,
    /// The level of the first formation inside a heading that has none of its own.
    holds: Option<Level>,
    has_troops: bool,
    has_subunits: bool,
    has_content: bool,
    has_indented: bool,
}

/// Each method places one line, and gives how many formations stay open around it.
pub struct Nesting {
    open: Vec<Open>,
    /// Whether this list indents its entries under their headings.
    is_indented: bool,
}

impl Nesting {
    pub fn new(is_indented: bool) -> Nesting {
        Nesting {
            open: Vec::new(),
            is_indented,
        }
    }

    /// Whether the last heading has nothing under it yet.
    pub fn is_fresh(&self) -> bool {
        self.open
            .last()
            .is_some_and(|top| !top.has_content && !top.has_indented)
    }

    /// A commander or a setting, which may stand level with the heading that it follows.
    pub fn aside(&mut self, indent: usize) -> usize {
        if self.is_fresh() && self.open.last().is_some_and(|top| top.indent == indent) {
            return self.open.len();
        }
        self.place(indent)
    }

    /// A table is never indented, and belongs to the heading that it follows.
    pub fn table(&mut self, indent: usize) -> usize {
        let depth = self.aside(indent);
        self.fill(false);
        depth
    }

    pub fn troops(&mut self, indent: usize, is_subunit: bool) -> usize {
        // A regiment's battalions end where the next regiment begins.
        self.open.pop_if(|top| {
            top.breadth == Breadth::Regiment
                && top.has_subunits
                && !is_subunit
                && top.indent >= indent
        });
        let depth = self.place(indent);
        self.fill(is_subunit);
        depth
    }

    fn fill(&mut self, is_subunit: bool) {
        if let Some(top) = self.open.last_mut() {
            top.has_troops = true;
            top.has_content = true;
            top.has_subunits |= is_subunit;
        }
    }

    fn place(&mut self, indent: usize) -> usize {
        let is_indented = self.is_indented;
        let ends = |top: &mut Open| {
            if is_indented {
                top.indent >= indent
            } else {
                top.has_content && top.indent >= indent + STEP
            }
        };
        while self.open.pop_if(ends).is_some() {}
        if let Some(top) = self.open.last_mut() {
            top.has_indented |= is_indented;
        }
        self.open.len()
    }

    pub fn heading(&mut self, indent: usize, breadth: Breadth) -> usize {
        let step = if self.is_indented { 1 } else { STEP };
        let is_level_with = |open: &Open| open.indent.abs_diff(indent) < step;
        // Two headings with only names, at one indentation, are always side by side.
        let is_peer = |open: &Open| {
            is_level_with(open)
                && open.breadth == breadth
                && !matches!(breadth, Breadth::Formation(_))
        };
        self.open.truncate(
            self.open
                .iter()
                .position(is_peer)
                .unwrap_or(self.open.len()),
        );
        let ends = |top: &mut Open| {
            if is_level_with(top) {
                top.has_indented || !top.takes(breadth)
            } else {
                top.indent > indent
            }
        };
        while self.open.pop_if(ends).is_some() {}
        if let Some(top) = self.open.last_mut() {
            top.has_content = true;
            top.has_indented |= !is_level_with(top);
            if let Breadth::Formation(level) = breadth {
                top.holds.get_or_insert(level);
            }
        }
        self.open.push(Open {
            indent,
            breadth,
            holds: None,
            has_troops: false,
            has_subunits: false,
            has_content: false,
            has_indented: false,
        });
        self.open.len() - 1
    }
}

impl Open {
    /// Whether a heading at the same indentation is part of this one.
    fn takes(&self, other: Breadth) -> bool {
        match (self.breadth, other) {
            (Breadth::Formation(own), Breadth::Formation(level)) => level > own,
            (Breadth::Formation(_), Breadth::Regiment) => true,
            (Breadth::Formation(own), _) => own < Level::Brigade || !self.has_troops,
            (_, Breadth::Formation(level)) => {
                !self.has_troops && self.holds.is_none_or(|held| level >= held)
            }
            _ => !self.has_troops,
        }
    }
}
