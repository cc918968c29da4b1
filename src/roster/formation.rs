//! Formations, and who commands each.

use super::{Entry, General, Label, Member, Roster, Unit};
use crate::base::diagnostic::{Code, Problem};

/// From the largest formation to the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Army,
    Corps,
    Wing,
    Division,
    Brigade,
}

#[derive(Clone, Debug, Default)]
pub struct Formation {
    pub name: String,
    /// `None` if neither its name nor its column says what it is.
    pub level: Option<Level>,
    /// The entry of the most senior general who stands directly in it.
    pub commander: Option<usize>,
    pub parent: Option<usize>,
    pub allied: bool,
    pub nation: Option<String>,
    /// Those on its heading in a text list, which its entries take.
    pub labels: Vec<Label>,
    pub line: Option<usize>,
    pub cell: Option<FormationCell>,
    /// It stands for a whole list, in a side that has several.
    pub is_list: bool,
    /// Some of its lines are asked about, so it holds more than its entries.
    pub has_unread: bool,
    /// How many entries come before it.
    pub start: usize,
}

/// The cell of a spreadsheet that names a formation.
#[derive(Clone, Debug)]
pub struct FormationCell {
    /// What its column's heading says. A `Reserve` may stand in the column of brigades.
    pub level: Option<Level>,
    pub text: String,
}

/// What a formation holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Makeup {
    /// Troops, and no formation.
    Single,
    /// Troops, and some formations.
    InParts,
    /// Only generals, or nothing.
    NoTroops,
}

impl Makeup {
    pub fn has_troops(self) -> bool {
        self != Makeup::NoTroops
    }
}

#[derive(Clone, Copy)]
pub struct Commander<'a> {
    pub entry: &'a Entry,
    pub general: General,
}

impl Roster {
    /// Adds an entry at the end. A general takes command of his formation if he is its senior.
    pub fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
        self.offer_command(self.entries.len() - 1);
    }

    /// Makes this entry the commander of its formation, if it outranks whoever commands it.
    pub fn offer_command(&mut self, index: usize) {
        let entry = &self.entries[index];
        let Unit::General(general) = entry.unit else {
            return;
        };
        // Ranks are ordered from the most senior.
        let holder = self.commander_of(entry.formation);
        let is_senior = holder.is_none_or(|holder| general.rank < holder.general.rank);
        if !is_senior || general.rank.is_staff_post() {
            return;
        }
        match entry.formation {
            Some(formation) => self.formations[formation].commander = Some(index),
            None => self.commander = Some(index),
        }
    }

    /// A formation's own commander. A formation of `None` is the army itself.
    pub fn commander_of(&self, formation: Option<usize>) -> Option<Commander<'_>> {
        let index = match formation {
            Some(formation) => self.formations[formation].commander?,
            None => self.commander?,
        };
        let entry = &self.entries[index];
        match entry.unit {
            Unit::General(general) => Some(Commander { entry, general }),
            _ => None,
        }
    }

    /// Whether an entry is in this formation, or in any of its parts. The army holds them all.
    pub fn holds(&self, formation: Option<usize>, entry: &Entry) -> bool {
        formation.is_none_or(|wanted| self.chain(entry.formation).any(|own| own == wanted))
    }

    /// The entries of a formation and its parts.
    pub fn contents(&self, formation: usize) -> &[Entry] {
        let from_first = &self.entries[self.formations[formation].start..];
        &from_first[..from_first.partition_point(|entry| self.holds(Some(formation), entry))]
    }

    /// What an entry says, or all of a formation's, if they all say the same.
    pub fn shared_by<'a, T: PartialEq>(
        &'a self,
        member: Member,
        value: impl Fn(&'a Entry) -> Option<T>,
    ) -> Option<T> {
        let entries = match member {
            Member::Entry(index) => &self.entries[index..=index],
            Member::Formation(index) => self.contents(index),
        };
        let mut values = entries.iter().map(value);
        let first = values.next()??;
        values
            .all(|own| own.as_ref() == Some(&first))
            .then_some(first)
    }

    /// The same, unless the formation around it says so too. It need be shown only once.
    pub fn first_said_by<'a, T: PartialEq>(
        &'a self,
        member: Member,
        value: impl Fn(&'a Entry) -> Option<T>,
    ) -> Option<T> {
        let own = self.shared_by(member, &value)?;
        let around = self.parent(member).map(Member::Formation);
        let is_said = around.is_some_and(|around| self.shared_by(around, &value).is_some());
        (!is_said).then_some(own)
    }

    /// A formation's entries stand together, so it is enough to look at the first and the last.
    pub fn holds_everything(&self, formation: Option<usize>) -> bool {
        let mut ends = self.entries.first().into_iter().chain(self.entries.last());
        ends.all(|entry| self.holds(formation, entry))
    }

    /// For each formation, whether there are troops in it or in any of its parts, among the entries
    /// that `counts` lets through.
    pub fn which_have_troops(&self, counts: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut has_troops = vec![false; self.formations.len()];
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.unit.arm().is_fighting() && counts(index) {
                for formation in self.chain(entry.formation) {
                    has_troops[formation] = true;
                }
            }
        }
        has_troops
    }

    /// For each formation.
    pub fn makeups(&self) -> Vec<Makeup> {
        let mut makeups = vec![Makeup::NoTroops; self.formations.len()];
        let mut has_parts = vec![false; makeups.len()];
        for entry in &self.entries {
            for (height, formation) in self.chain(entry.formation).enumerate() {
                has_parts[formation] |= height > 0;
                if entry.is_troops() {
                    makeups[formation] = Makeup::Single;
                }
            }
        }
        for (makeup, has_parts) in makeups.iter_mut().zip(has_parts) {
            if has_parts && makeup.has_troops() {
                *makeup = Makeup::InParts;
            }
        }
        makeups
    }

    /// A formation and those above it, nearest first.
    pub fn chain(&self, formation: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(formation, |&index| self.formations[index].parent)
    }

    /// The names of a formation and those above it, outermost first.
    pub fn path(&self, formation: Option<usize>) -> Vec<&str> {
        let name = |index: usize| self.formations[index].name.as_str();
        let mut path: Vec<&str> = self.chain(formation).map(name).collect();
        path.reverse();
        path
    }

    /// JSON and CSV give each row its whole path, so a small list could fill the memory.
    pub fn check_paths_can_be_repeated(&self) -> Result<(), Problem> {
        const MOST_BYTES: usize = 64 << 20;
        let of_entries = self.entries.iter().map(|entry| entry.formation);
        let rows = of_entries.chain((0..self.formations.len()).map(Some));
        let above = rows.flat_map(|formation| self.chain(formation));
        let bytes: usize = above.map(|index| self.formations[index].name.len()).sum();
        if bytes <= MOST_BYTES {
            return Ok(());
        }
        let message = "the headings of all the rows come to more than the limit of 64 MiB";
        let problem = Code::TooLarge.nowhere(message);
        Err(problem.help("shorten them, or choose a format other than JSON and CSV"))
    }

    /// The outermost allied formation at or above this one.
    pub fn contingent(&self, formation: Option<usize>) -> Option<usize> {
        self.chain(formation)
            .filter(|&index| self.formations[index].allied)
            .last()
    }
}
