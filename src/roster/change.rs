//! The ways in which a list can be changed, and what each does to its roster.
//!
//! `edit` writes the same changes into a list's text, and checks the result against this.

use std::collections::{HashMap, HashSet};

use super::{Entry, Formation, Label, Roster, Waiver, put_label};
use crate::catalogue::{Points, RuleId};

/// Entries and formations are known by their indices before any change is made.
#[derive(Clone, Debug)]
pub enum Change {
    /// Puts some entries in place of one.
    Replace(usize, Vec<Entry>),
    Add(Box<Entry>, Spot),
    AddFormation(String, Spot),
    /// A formation goes with all that it holds. One that is left empty goes too.
    Remove(Member),
    /// It keeps its units, labels and nation, even those that it took from its old headings.
    Move(Member, Spot),
    Rename(Member, String),
    /// Whose troops a formation's are. What they buy stays the same.
    Allegiance {
        formation: usize,
        is_allied: bool,
        nation: Option<String>,
    },
    Set(NewSetting),
    /// A formation's label is for all that it holds. One with no value takes the label off.
    Label(Member, Label),
}

/// What a formation, or the army, is made up of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    Entry(usize),
    Formation(usize),
}

/// The usual order of a formation's members.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Standing {
    General,
    Troops,
    Formation,
}

#[derive(Clone, Copy, Debug)]
pub enum Spot {
    /// In a formation, or in the army itself, after the last member of no later `Standing`.
    In(Option<usize>),
    Before(Member),
    After(Member),
}

/// `None` takes the setting out.
#[derive(Clone, Debug, PartialEq)]
pub enum NewSetting {
    Name(Option<String>),
    Nation(Option<String>),
    Rules(Option<String>),
    Limit(Option<Points>),
    Total(Option<Points>),
    /// Whether a rule is set aside.
    Waived(RuleId, bool),
}

pub struct Changed {
    pub roster: Roster,
    /// Its members, in the order of battle.
    pub outline: Vec<Placed>,
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub member: Member,
    pub depth: usize,
    /// What it was in the old roster, unless it is new.
    pub was: Option<Member>,
    pub is_moved: bool,
}

/// A roster in which new members go at the end, so that no index changes.
struct Changing<'a> {
    old: &'a Roster,
    new: Roster,
    /// The order of each formation's members.
    members: HashMap<Option<usize>, Vec<Member>>,
    removed: HashSet<Member>,
    moved: HashSet<Member>,
}

impl Roster {
    pub fn changed(&self, changes: &[Change]) -> Changed {
        let mut changing = Changing {
            old: self,
            new: self.clone(),
            members: HashMap::new(),
            removed: HashSet::new(),
            moved: HashSet::new(),
        };
        for (_, member) in self.members() {
            let siblings = changing.members.entry(self.parent(member));
            siblings.or_default().push(member);
        }
        for change in changes {
            changing.make(change.clone());
        }
        let header = changing.new.header.clone();
        let mut roster = Roster::empty(&self.catalogue, self.file.clone(), header);
        roster.notes = self.notes.clone();
        roster.guesses = self.guesses.clone();
        let outline = Vec::new();
        let mut changed = Changed { roster, outline };
        changing.copy_members(None, None, &mut changed);
        changed
    }

    /// The force that changes leave. The player's own total was for the list as it stood.
    pub fn after(&self, changes: &[Change]) -> Roster {
        let mut roster = self.changed(changes).roster;
        roster.header.stated_total = None;
        roster
    }

    /// The force with so many units of each entry, and no empty formation.
    pub fn with_counts(&self, count_of: impl Fn(usize) -> u32) -> Roster {
        self.after(&self.counting(count_of))
    }

    /// Some of its entries, and what each of their members is here, in the order of battle.
    pub fn only(&self, holds: impl Fn(usize) -> bool) -> (Roster, Vec<Member>) {
        let count_of = |index: usize| self.entries[index].count * u32::from(holds(index));
        let Changed {
            mut roster,
            outline,
        } = self.changed(&self.counting(count_of));
        roster.header.stated_total = None;
        (
            roster,
            outline.iter().filter_map(|placed| placed.was).collect(),
        )
    }

    fn counting(&self, count_of: impl Fn(usize) -> u32) -> Vec<Change> {
        let mut changes = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let part = entry.part(count_of(index));
            changes.push(Change::Replace(index, Vec::from_iter(part)));
        }
        let empty = (0..self.formations.len()).filter(|&index| self.is_empty(index));
        changes.extend(empty.map(Member::Formation).map(Change::Remove));
        changes
    }

    pub fn parent(&self, member: Member) -> Option<usize> {
        match member {
            Member::Entry(index) => self.entries[index].formation,
            Member::Formation(index) => self.formations[index].parent,
        }
    }

    pub fn formation_at(&self, spot: Spot) -> Option<usize> {
        match spot {
            Spot::In(formation) => formation,
            Spot::Before(other) | Spot::After(other) => self.parent(other),
        }
    }

    pub fn standing(&self, member: Member) -> Standing {
        match member {
            Member::Entry(index) if self.entries[index].is_troops() => Standing::Troops,
            Member::Entry(_) => Standing::General,
            Member::Formation(_) => Standing::Formation,
        }
    }
}

impl Changing<'_> {
    fn make(&mut self, change: Change) {
        match change {
            Change::Replace(index, entries) => self.replace(index, entries),
            Change::Add(entry, spot) => self.add(*entry, spot),
            Change::AddFormation(name, spot) => {
                self.new.formations.push(Formation {
                    name,
                    ..Formation::default()
                });
                self.place(Member::Formation(self.new.formations.len() - 1), spot);
            }
            Change::Remove(member) => drop(self.removed.insert(member)),
            Change::Move(member, spot) => self.relocate(member, spot),
            Change::Rename(Member::Entry(index), name) => self.new.entries[index].name = Some(name),
            Change::Rename(Member::Formation(index), name) => {
                self.new.formations[index].name = name
            }
            Change::Allegiance {
                formation,
                is_allied,
                nation,
            } => {
                self.new.formations[formation].allied = is_allied;
                self.new.formations[formation].nation = nation;
            }
            Change::Set(setting) => self.set(setting),
            Change::Label(member, label) => {
                for within in self.within(member) {
                    put_label(self.labels(within), label.clone());
                }
            }
        }
    }

    fn replace(&mut self, index: usize, entries: Vec<Entry>) {
        let member = Member::Entry(index);
        let mut entries = entries.into_iter();
        let Some(first) = entries.next() else {
            self.removed.insert(member);
            return;
        };
        let formation = self.new.parent(member);
        self.new.entries[index] = Entry { formation, ..first };
        if self.new.entries[index].labels != self.old.entries[index].labels {
            self.inherit_labels(member);
        }
        for other in entries.rev() {
            self.add(other, Spot::After(member));
        }
    }

    fn add(&mut self, entry: Entry, spot: Spot) {
        self.new.entries.push(entry);
        self.place(Member::Entry(self.new.entries.len() - 1), spot);
    }

    fn set(&mut self, setting: NewSetting) {
        let header = &mut self.new.header;
        match setting {
            NewSetting::Name(name) => header.name = name,
            NewSetting::Nation(nation) => header.nation = nation,
            NewSetting::Rules(rules) => header.rules = rules,
            NewSetting::Limit(limit) => header.limit = limit,
            NewSetting::Total(total) => header.stated_total = total,
            NewSetting::Waived(rule, true) => header.waivers.push(Waiver { rule, reason: None }),
            NewSetting::Waived(rule, false) => header.waivers.retain(|own| own.rule != rule),
        }
    }

    /// A member cannot go beside or inside itself, and then stays where it is.
    fn relocate(&mut self, member: Member, spot: Spot) {
        let anchor = match spot {
            Spot::In(formation) => formation.map(Member::Formation),
            Spot::Before(other) | Spot::After(other) => Some(other),
        };
        if anchor.is_some_and(|anchor| self.within(member).contains(&anchor)) {
            return;
        }
        self.inherit_labels(member);
        let siblings = self.members.entry(self.new.parent(member)).or_default();
        siblings.retain(|&own| own != member);
        self.moved.insert(member);
        let [old, new] = [self.new.parent(member), self.new.formation_at(spot)]
            .map(|formation| self.new.nation_in(formation));
        let left_behind = old.filter(|_| old != new).map(str::to_owned);
        let nation = match member {
            Member::Entry(index) => &mut self.new.entries[index].nation,
            Member::Formation(index) => &mut self.new.formations[index].nation,
        };
        *nation = nation.take().or(left_behind);
        self.place(member, spot);
    }

    fn place(&mut self, member: Member, spot: Spot) {
        let parent = self.new.formation_at(spot);
        let siblings = self.members.entry(parent).or_default();
        let found = siblings.iter().rposition(|&own| match spot {
            Spot::In(_) => self.new.standing(own) <= self.new.standing(member),
            Spot::Before(other) | Spot::After(other) => own == other,
        });
        let is_after = !matches!(spot, Spot::Before(_));
        siblings.insert(found.map_or(0, |at| at + usize::from(is_after)), member);
        match member {
            Member::Entry(index) => self.new.entries[index].formation = parent,
            Member::Formation(index) => self.new.formations[index].parent = parent,
        }
        for within in self.within(member) {
            self.inherit_labels(within);
        }
    }

    /// A member, and all that it holds.
    fn within(&self, member: Member) -> Vec<Member> {
        let mut all = vec![member];
        for &part in self.parts(member).into_iter().flatten() {
            all.extend(self.within(part));
        }
        all
    }

    /// `None` if it has never had any.
    fn parts(&self, member: Member) -> Option<&Vec<Member>> {
        match member {
            Member::Entry(_) => None,
            Member::Formation(index) => self.members.get(&Some(index)),
        }
    }

    fn labels(&mut self, member: Member) -> &mut Vec<Label> {
        match member {
            Member::Entry(index) => &mut self.new.entries[index].labels,
            Member::Formation(index) => &mut self.new.formations[index].labels,
        }
    }

    fn inherit_labels(&mut self, member: Member) {
        let mut labels = self.new.labels_under(self.new.parent(member));
        for own in self.labels(member).drain(..) {
            put_label(&mut labels, own);
        }
        *self.labels(member) = labels;
    }

    /// Copies what a formation holds into the changed roster, where its index is `to`.
    fn copy_members(&self, from: Option<usize>, to: Option<usize>, changed: &mut Changed) {
        let members = self.members.get(&from).into_iter().flatten();
        for &member in members.filter(|&&member| !self.is_gone(member)) {
            let roster = &mut changed.roster;
            let start = roster.entries.len();
            let (copy, is_old) = match member {
                Member::Entry(index) => {
                    let mut entry = self.new.entries[index].clone();
                    entry.formation = to;
                    roster.add(entry);
                    (Member::Entry(start), index < self.old.entries.len())
                }
                Member::Formation(index) => {
                    let copy = Member::Formation(roster.formations.len());
                    roster.formations.push(Formation {
                        parent: to,
                        commander: None,
                        start,
                        ..self.new.formations[index].clone()
                    });
                    (copy, index < self.old.formations.len())
                }
            };
            changed.outline.push(Placed {
                member: copy,
                depth: roster.chain(to).count(),
                was: is_old.then_some(member),
                is_moved: self.moved.contains(&member),
            });
            if let (Member::Formation(from), Member::Formation(to)) = (member, copy) {
                self.copy_members(Some(from), Some(to), changed);
            }
        }
    }

    fn is_gone(&self, member: Member) -> bool {
        let has_unread =
            matches!(member, Member::Formation(index) if self.new.formations[index].has_unread);
        let parts = self.parts(member).filter(|_| !has_unread);
        let is_emptied = parts.is_some_and(|parts| parts.iter().all(|&part| self.is_gone(part)));
        is_emptied || self.removed.contains(&member)
    }
}
