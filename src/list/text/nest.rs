//! Which formation each line belongs to: by indentation, or else by the order of formation words.

use crate::roster::Level;

/// The least indentation that is surely meant. One space may be a slip.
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
    /// It says that it has nothing in it, so only its indentation puts it, or anything else, inside
    /// another.
    Empty,
}

/// A heading that may still take more lines.
struct OpenHeading {
    indent: usize,
    breadth: Breadth,
    /// The level of the first formation inside a heading that has none of its own.
    holds: Option<Level>,
    has_troops: bool,
    /// Its troops include a line such as `1st Battalion`.
    has_subunits: bool,
    /// It has troops or another heading under it.
    has_content: bool,
    /// Something under it is indented.
    has_indented: bool,
}

/// Each method places one line, and gives how many formations stay open around it.
pub struct Nesting {
    open: Vec<OpenHeading>,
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
        let is_bare = |top: &OpenHeading| !top.has_content && !top.has_indented;
        let last = self.open.last();
        last.is_some_and(|top| is_bare(top) && top.breadth != Breadth::Empty)
    }

    /// A commander or a setting, which may stand level with the heading that it follows.
    pub fn aside(&mut self, indent: usize) -> usize {
        if self.is_fresh() && self.open.last().is_some_and(|top| top.indent == indent) {
            return self.open.len();
        }
        self.place(indent)
    }

    /// A table belongs to the heading that it follows, even if it is not indented.
    pub fn table(&mut self, indent: usize) -> usize {
        let depth = self.aside(indent);
        self.add_troops();
        depth
    }

    pub fn troops(&mut self, indent: usize, is_subunit: bool) -> usize {
        // A regiment's battalions end where the next regiment begins.
        if !is_subunit {
            self.open
                .pop_if(|top| top.is_regiment_of_subunits() && top.indent >= indent);
        }
        let depth = self.place(indent);
        if let Some(top) = self.open.last_mut() {
            top.has_subunits |= is_subunit;
        }
        self.add_troops();
        depth
    }

    fn add_troops(&mut self) {
        if let Some(top) = self.open.last_mut() {
            top.has_troops = true;
            top.has_content = true;
        }
    }

    /// Closes the headings that a line at this indentation is outside.
    fn place(&mut self, indent: usize) -> usize {
        self.close_while(|top| top.breadth == Breadth::Empty && top.indent >= indent);
        if self.is_indented {
            self.close_while(|top| top.indent >= indent);
        } else {
            self.close_while(|top| top.has_content && top.indent >= indent + STEP);
        }
        if let Some(top) = self.open.last_mut() {
            top.has_indented |= self.is_indented;
        }
        self.open.len()
    }

    fn close_while(&mut self, ends: impl Fn(&OpenHeading) -> bool) {
        while self.open.pop_if(|top| ends(top)).is_some() {}
    }

    pub fn heading(&mut self, indent: usize, breadth: Breadth) -> usize {
        let step = if self.is_indented { 1 } else { STEP };
        let is_level_with = |open: &OpenHeading| open.indent.abs_diff(indent) < step;
        // Two like headings with no formation word, at one indentation, are always side by side.
        let is_peer = |open: &OpenHeading| is_level_with(open) && open.breadth == breadth;
        if !matches!(breadth, Breadth::Formation(_))
            && let Some(peer) = self.open.iter().position(is_peer)
        {
            self.open.truncate(peer);
        }
        self.close_while(|top| {
            if is_level_with(top) {
                top.has_indented || !top.takes(breadth)
            } else {
                top.indent > indent
            }
        });
        if let Some(top) = self.open.last_mut() {
            top.has_content = true;
            top.has_indented |= !is_level_with(top);
            if let Breadth::Formation(level) = breadth {
                top.holds.get_or_insert(level);
            }
        }
        self.open.push(OpenHeading {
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

impl OpenHeading {
    fn is_regiment_of_subunits(&self) -> bool {
        self.breadth == Breadth::Regiment && self.has_subunits
    }

    /// Whether a heading at the same indentation is part of this one.
    fn takes(&self, other: Breadth) -> bool {
        match (self.breadth, other) {
            (Breadth::Empty, _) | (_, Breadth::Empty) => false,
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
