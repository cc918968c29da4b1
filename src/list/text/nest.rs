//! Which formation each line belongs to: by indentation, or else by the order of formation words.

use crate::list::draft::Level;

/// What a heading says of its size.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Formation(Level),
    /// Only a name: "Imperial Guard:".
    Named,
    /// Only an arm: "Artillery:".
    Arm,
}

struct Open {
    indent: usize,
    standing: Standing,
    /// The level of the first formation inside a heading that has none of its own.
    holds: Option<Level>,
    has_troops: bool,
    has_content: bool,
    has_indented: bool,
}

pub struct Nesting {
    open: Vec<Open>,
    /// Whether this list indents its entries under their headings.
    is_indented: bool,
}

/// One space more or less is a slip of the thumb, unless the whole list is indented so.
pub const STEP: usize = 2;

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

    /// Places a commander or a setting, which may stand level with the heading that it follows.
    /// Gives how many formations stay open.
    pub fn aside(&mut self, indent: usize) -> usize {
        if self.is_fresh() && self.open.last().is_some_and(|top| top.indent == indent) {
            return self.open.len();
        }
        self.place(indent)
    }

    /// Places troops. Gives how many formations stay open.
    pub fn troops(&mut self, indent: usize) -> usize {
        let depth = self.place(indent);
        if let Some(top) = self.open.last_mut() {
            (top.has_troops, top.has_content) = (true, true);
        }
        depth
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

    /// Places a heading. Gives how many formations stay open around it.
    pub fn heading(&mut self, indent: usize, standing: Standing) -> usize {
        let step = if self.is_indented { 1 } else { STEP };
        let is_level_with = |open: &Open| open.indent.abs_diff(indent) < step;
        // Two headings with only names, at one indentation, are always side by side.
        let peer = self.open.iter().position(|open| {
            is_level_with(open)
                && open.standing == standing
                && !matches!(standing, Standing::Formation(_))
        });
        self.open.truncate(peer.unwrap_or(self.open.len()));
        let ends = |top: &mut Open| {
            if is_level_with(top) {
                top.has_indented || !top.takes(standing)
            } else {
                top.indent > indent
            }
        };
        while self.open.pop_if(ends).is_some() {}
        if let Some(top) = self.open.last_mut() {
            top.has_content = true;
            top.has_indented |= !is_level_with(top);
            if let Standing::Formation(level) = standing {
                top.holds.get_or_insert(level);
            }
        }
        self.open.push(Open {
            indent,
            standing,
            holds: None,
            has_troops: false,
            has_content: false,
            has_indented: false,
        });
        self.open.len() - 1
    }
}

impl Open {
    /// Whether a heading at the same indentation is part of this one.
    fn takes(&self, other: Standing) -> bool {
        match (self.standing, other) {
            (Standing::Formation(own), Standing::Formation(level)) => level > own,
            (Standing::Formation(own), _) => own < Level::Brigade || !self.has_troops,
            (_, Standing::Formation(level)) => {
                !self.has_troops && self.holds.is_none_or(|held| level >= held)
            }
            _ => !self.has_troops,
        }
    }
}
