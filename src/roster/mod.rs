//! The typed force: formations and entries, valid by construction.

mod assumption;
mod check;
mod describe;
mod formation;
mod outline;
mod unit;

use std::sync::Arc;

pub use assumption::{Assumed, Assumption, Origin};
pub use formation::{Formation, Level};
pub use outline::Step;
pub use unit::{Artillery, Battalion, Cavalry, General, Kind, Squad, Unit};

use crate::base::diagnostic::{Code, Problem};
use crate::base::english::on_line;
use crate::catalogue::{Catalogue, Points, RuleId};

/// The most units, guns or staff in one entry.
pub const MOST_COUNT: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Roster {
    pub catalogue: Arc<Catalogue>,
    pub file: Option<String>,
    pub header: Header,
    /// The entry of the most senior general who is in no formation.
    pub commander: Option<usize>,
    /// In the order of battle; each comes after its parent.
    pub formations: Vec<Formation>,
    /// In the order of battle; those of one formation and its parts stand together.
    /// They are put in by [`Roster::add`], which appoints commanders.
    pub entries: Vec<Entry>,
    pub notes: Vec<Note>,
}

/// What a list says about itself as a whole.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub name: Option<String>,
    pub nation: Option<String>,
    pub limit: Option<Points>,
    /// The house-rules file, as the list names it.
    pub rules: Option<String>,
    pub stated_total: Option<Points>,
    pub waivers: Vec<Waiver>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Waiver {
    pub rule: RuleId,
    pub reason: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Option<String>,
    pub formation: Option<usize>,
    pub line: Option<usize>,
    pub count: u32,
    pub unit: Unit,
    pub keep: bool,
    /// Only where it is not the nation of its formation.
    pub nation: Option<String>,
    pub profile: Option<String>,
    /// The player's own figure for the whole entry.
    pub stated_points: Option<Points>,
    pub assumptions: Vec<Assumption>,
}

/// A remark on the reading, never on legality.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub line: Option<usize>,
    pub message: String,
}

impl std::fmt::Display for Note {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}{}", on_line(self.line), self.message)
    }
}

impl Entry {
    pub fn new(count: u32, unit: Unit) -> Entry {
        Entry {
            name: None,
            formation: None,
            line: None,
            count,
            unit,
            keep: false,
            nation: None,
            profile: None,
            stated_points: None,
            assumptions: Vec::new(),
        }
    }

    /// What to call it in a message.
    pub fn label(&self, catalogue: &Catalogue) -> String {
        self.name
            .clone()
            .unwrap_or_else(|| self.unit.describe(catalogue))
    }
}

impl Roster {
    pub fn empty(catalogue: &Arc<Catalogue>, file: Option<String>, header: Header) -> Roster {
        Roster {
            catalogue: Arc::clone(catalogue),
            file,
            header,
            commander: None,
            formations: Vec::new(),
            entries: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// What to call it in a report.
    pub fn title(&self) -> &str {
        let file = self.file.as_deref().filter(|&file| file != "-");
        let name = self.header.name.as_deref();
        name.or(self.only_formation())
            .or(file)
            .unwrap_or("Army list")
    }

    /// The name of the first formation, if it holds the whole list.
    fn only_formation(&self) -> Option<&str> {
        let first = self.formations.first()?;
        self.holds_everything(Some(0)).then_some(&first.name)
    }

    /// An entry's nation, as the vocabulary names it: its own, or its formation's, or the list's.
    pub fn known_nation_of(&self, entry: &Entry) -> Option<&str> {
        let inherited = || {
            self.chain(entry.formation)
                .find_map(|index| self.formations[index].nation.as_ref())
        };
        let own = entry.nation.as_ref().or_else(inherited);
        let spelled = own.or(self.header.nation.as_ref())?;
        let vocabulary = &self.catalogue.vocabulary;
        Some(vocabulary.nation_name(vocabulary.meaning(spelled)?.nation?))
    }

    /// Points under different rules cannot be compared.
    pub fn check_same_rules(&self, other: &Roster) -> Result<(), Problem> {
        if self.catalogue.plays_as(&other.catalogue) {
            return Ok(());
        }
        let ours = self.under_its_rules();
        let theirs = other.under_its_rules();
        let message = format!("the lists are under different rules: {ours}, but {theirs}");
        Err(Code::Conflict
            .nowhere(message)
            .help("price both under one file, with --rules"))
    }

    fn under_its_rules(&self) -> String {
        let name = self.file.as_deref().unwrap_or(self.title());
        format!("{name} is under {}", self.catalogue.name)
    }

    /// Several lists as one force, each as a formation of its own.
    pub fn joined(first: &Roster, others: &[&Roster]) -> Roster {
        let lists = || std::iter::once(first).chain(others.iter().copied());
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
            side.append_as_formation(list);
        }
        side
    }

    fn append_as_formation(&mut self, list: &Roster) {
        let top = self.formations.len();
        let start = self.entries.len();
        let moved = |index: Option<usize>| Some(index.map_or(top, |index| top + 1 + index));
        self.formations.push(Formation {
            name: list.title().to_owned(),
            nation: list.header.nation.clone(),
            start,
            is_list: true,
            ..Formation::default()
        });
        for mut formation in list.formations.iter().cloned() {
            formation.parent = moved(formation.parent);
            formation.start += start;
            formation.commander = None;
            self.formations.push(formation);
        }
        for mut entry in list.entries.iter().cloned() {
            entry.formation = moved(entry.formation);
            self.add(entry);
        }
        for note in &list.notes {
            let message = format!("{}: {}", list.title(), note.message);
            self.notes.push(Note { message, ..*note });
        }
    }
}
