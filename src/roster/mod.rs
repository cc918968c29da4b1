//! The typed force: formations and entries, valid by construction.

mod assumption;
mod change;
mod check;
mod command;
mod describe;
mod formation;
mod guess;
mod join;
mod label;
mod line_of_command;
mod outline;
mod ratio;
mod rejoin;
mod unit;

use std::sync::Arc;

pub use assumption::{Assumed, Assumption, Origin};
pub use change::{Change, Changed, Member, NewSetting, Placed, Spot};
pub use command::Command;
pub use formation::{Formation, FormationCell, Level, Makeup};
pub use guess::Guess;
pub use label::{Aspect, Label, Tag, Traits, put_label, set_label};
pub use line_of_command::LinesOfCommand;
pub use outline::Step;
pub use ratio::{Agreement, Ratio, Side};
pub use unit::{Artillery, Battalion, Cavalry, General, Kind, Squad, Unit};

use crate::base::diagnostic::{Code, Problem};
use crate::base::english::on_line;
use crate::base::hint::Hint;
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
    /// In the order of their lines. A force that is chosen from a list keeps all the list's.
    pub guesses: Vec<Guess>,
    /// The side that it is part of. A force that is chosen from it, or changed, is part of none.
    pub command: Option<Command>,
}

/// What a list says about itself as a whole.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub name: Option<String>,
    pub nation: Option<String>,
    pub limit: Option<Points>,
    /// The house-rules file, as the list names it.
    pub rules: Option<String>,
    pub stated_total: Option<Points>,
    pub waivers: Vec<Waiver>,
    /// The game that it is one side of.
    pub agreement: Option<Agreement>,
    /// Only this player's command counts towards its total.
    pub player: Option<String>,
    /// Those on a text list's title, which its entries take.
    pub labels: Vec<Label>,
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
    /// The sheet that its line is a row of, in a workbook.
    pub sheet: Option<Arc<str>>,
    pub count: u32,
    pub unit: Unit,
    pub keep: bool,
    /// Only where it is not the nation of its formation.
    pub nation: Option<String>,
    pub profile: Option<String>,
    /// The player's own figure for the whole entry.
    pub stated_points: Option<Points>,
    pub assumptions: Vec<Assumption>,
    pub labels: Vec<Label>,
    /// Its line is among the roster's guesses.
    pub is_guess: bool,
    /// It buys nothing, and only keeps a row's place while a table is made into a text list.
    pub unread: Option<Box<UnreadRow>>,
}

/// A row of a table that is asked about.
#[derive(Clone, Debug)]
pub struct UnreadRow {
    /// As a line of text.
    pub words: String,
    /// One of those words is from its Nation cell.
    pub has_nation: bool,
    pub why: String,
    /// The doubt may be one that its words do not show, as when it is struck out.
    pub is_mistake: bool,
}

/// A remark on the reading, never on legality. Its fields are promised keys of the JSON output.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Note {
    pub line: Option<usize>,
    pub message: String,
    /// The setting that its message says to add.
    #[serde(skip)]
    pub advice: Option<NewSetting>,
}

impl Note {
    pub fn new(line: Option<usize>, message: impl Into<String>) -> Note {
        Note {
            line,
            message: message.into(),
            advice: None,
        }
    }

    pub fn advising(self, setting: NewSetting) -> Note {
        let advice = Some(setting);
        Note { advice, ..self }
    }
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
            sheet: None,
            count,
            unit,
            keep: false,
            nation: None,
            profile: None,
            stated_points: None,
            assumptions: Vec::new(),
            labels: Vec::new(),
            is_guess: false,
            unread: None,
        }
    }

    /// Whether the two differ only in their count, name, nation, labels and place.
    pub fn is_like(&self, other: &Entry) -> bool {
        self.unit == other.unit
            && self.keep == other.keep
            && self.profile == other.profile
            && self.stated_points == other.stated_points
    }

    /// Some of this entry's units, or nothing for none.
    pub fn part(&self, count: u32) -> Option<Entry> {
        let stated_points = self.stated_points.filter(|_| count == self.count);
        (count > 0).then(|| Entry {
            count,
            stated_points,
            ..self.clone()
        })
    }

    /// Anything but generals.
    pub fn is_troops(&self) -> bool {
        self.unit.kind() != Kind::General
    }

    /// What to call it in a message.
    pub fn called(&self, catalogue: &Catalogue) -> String {
        self.name
            .clone()
            .unwrap_or_else(|| self.unit.describe(catalogue))
    }
}

/// Whether they are the same units, in the same numbers and order, whatever they are called.
pub fn buy_the_same<'a>(
    some: impl IntoIterator<Item = &'a Entry>,
    others: impl IntoIterator<Item = &'a Entry>,
) -> bool {
    let purchase = |entry: &'a Entry| (entry.count, &entry.unit);
    let others = others.into_iter().map(purchase);
    some.into_iter().map(purchase).eq(others)
}

impl Roster {
    /// Adds a remark on the list as a whole.
    pub fn note(&mut self, message: impl Into<String>) {
        self.notes.push(Note::new(None, message));
    }

    /// Sets a rule aside, for the whole side.
    pub fn waive(&mut self, rule: RuleId) {
        self.header.waivers.push(Waiver { rule, reason: None });
        if let Some(command) = &mut self.command {
            Arc::make_mut(&mut command.side).waive(rule);
        }
    }

    pub fn add_waivers_of(&mut self, other: &Roster) {
        for waiver in &other.header.waivers {
            if !self.header.waivers.contains(waiver) {
                self.header.waivers.push(waiver.clone());
            }
        }
    }

    pub fn empty(catalogue: &Arc<Catalogue>, file: Option<String>, header: Header) -> Roster {
        Roster {
            catalogue: Arc::clone(catalogue),
            file,
            header,
            commander: None,
            formations: Vec::new(),
            entries: Vec::new(),
            notes: Vec::new(),
            guesses: Vec::new(),
            command: None,
        }
    }

    /// What to call it in a report.
    pub fn title(&self) -> &str {
        let file = self.file.as_deref().filter(|&file| file != "-");
        self.own_title().or(file).unwrap_or("Army list")
    }

    fn own_title(&self) -> Option<&str> {
        self.header.name.as_deref().or(self.only_formation())
    }

    /// Whether its title is only its file's name.
    pub fn goes_by_file(&self) -> bool {
        self.own_title().is_none() && Some(self.title()) == self.file.as_deref()
    }

    /// Its title, without the folders of a file's name.
    pub fn short_title(&self) -> &str {
        let title = self.title();
        match self.goes_by_file() {
            true => title.rsplit(['/', '\\']).next().unwrap_or(title),
            false => title,
        }
    }

    /// The name of the first formation, if it holds the whole list.
    fn only_formation(&self) -> Option<&str> {
        let first = self.formations.first()?;
        self.holds_everything(Some(0)).then_some(&first.name)
    }

    /// An entry's nation, as the vocabulary names it: its own, or its formation's, or the list's.
    pub fn known_nation_of(&self, entry: &Entry) -> Option<&str> {
        self.known_nation(self.traits(entry).spelled_nation()?)
    }

    fn known_nation(&self, spelled: &str) -> Option<&str> {
        let vocabulary = &self.catalogue.vocabulary;
        Some(vocabulary.nation_name(vocabulary.nation_of(spelled)?))
    }

    /// "France" for "French". A nation that the vocabulary lacks keeps its spelling.
    pub fn usual_name_of<'a>(&'a self, nation: &'a str) -> &'a str {
        self.known_nation(nation).unwrap_or(nation)
    }

    /// Points under different rules cannot be compared.
    pub fn check_same_rules(&self, other: &Roster) -> Result<(), Problem> {
        if self.catalogue.plays_as(&other.catalogue) {
            return Ok(());
        }
        let ours = self.under_its_rules();
        let theirs = other.under_its_rules();
        let other_edition = match self.catalogue.name == other.catalogue.name {
            true => ", which has the same name but not the same contents",
            false => "",
        };
        let message =
            format!("the lists are under different rules: {ours}, but {theirs}{other_edition}");
        let help = format!("price both under the same house rules{}", Hint::SameRules);
        Err(Code::Conflict.nowhere(message).help(help))
    }

    fn under_its_rules(&self) -> String {
        let name = self.file.as_deref().unwrap_or(self.title());
        format!("{name} is under {}", self.catalogue.name)
    }
}
