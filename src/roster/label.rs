//! What a list says of an entry that is no fact of the unit, and the columns that entries are
//! chosen and grouped by.

use std::sync::Arc;

use super::{Entry, Formation, Level, Roster};
use crate::base::keyword::{Keyword, keywords};
use crate::base::text::{are_same_words, is_among, is_dash, plain_words};

/// Such as its owner or its box. It never changes a price.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub heading: Arc<str>,
    pub value: Arc<str>,
    /// It is under Notes or the like, and is printed on the sheet.
    pub is_note: bool,
}

keywords! {
    /// The labels that mean something in a game.
    pub enum Tag {
        Player = "Player",
        Owner = "Owner",
        Box = "Box",
        Arrives = "Arrives",
    }
}

impl Label {
    pub fn of(tag: Tag, value: &str) -> Label {
        Label {
            heading: tag.name().into(),
            value: value.trim().into(),
            is_note: false,
        }
    }

    fn names_sheet(&self) -> bool {
        are_same_words(&self.heading, Aspect::Sheet.heading())
    }

    pub fn is(&self, tag: Tag) -> bool {
        are_same_heading(&self.heading, tag.name())
    }
}

impl Entry {
    /// A dash in a spreadsheet's cell is no value.
    pub fn tag(&self, tag: Tag) -> Option<&str> {
        let label = self.labels.iter().find(|label| label.is(tag))?;
        Some(&*label.value).filter(|value| !is_dash(value))
    }

    /// When it comes on to the table, unless it is there from the start: "turn 3".
    pub fn arrival(&self) -> Option<String> {
        let when = self.tag(Tag::Arrives)?;
        let at_start = ["0", "turn 0", "start", "at start", "at the start"];
        if is_among(when, at_start) {
            return None;
        }
        Some(match when.parse::<u32>() {
            Ok(turn) => format!("turn {turn}"),
            Err(_) => when.to_owned(),
        })
    }

    /// The turn that it is first on the table. Only the players can tell that from other words than
    /// "3", "T3" or "turn 3, by the road".
    pub fn first_turn(&self) -> Option<u32> {
        let Some(when) = self.arrival() else {
            return Some(1);
        };
        let when = plain_words(&when);
        let (when, how) = when.split_once([',', '(']).unwrap_or((&when, ""));
        // "Turn 3, on a 4 or more" is not sure to be turn 3.
        if how.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let starts = ["on turn", "turn", "t"];
        let number = starts.iter().find_map(|start| when.strip_prefix(start))?;
        number.trim().parse().ok()
    }
}

impl Tag {
    pub fn aspect(self) -> Aspect {
        Aspect::Label(self.name().to_owned())
    }
}

/// Adds a label. One with the same heading gives way to it.
pub fn set_label(labels: &mut Vec<Label>, label: Label) {
    let is_same = |own: &&mut Label| are_same_words(&own.heading, &label.heading);
    match labels.iter_mut().find(is_same) {
        Some(own) => *own = label,
        None => labels.push(label),
    }
}

/// The same, but a label with no value takes the old one off.
pub fn put_label(labels: &mut Vec<Label>, label: Label) {
    set_label(labels, label);
    labels.retain(|own| !own.value.is_empty());
}

/// `Painted` names the column `Painted?`, whose mark a shell would take for a wildcard.
fn are_same_heading(one: &str, other: &str) -> bool {
    are_same_words(one.trim_end_matches('?'), other.trim_end_matches('?'))
}

/// Something that entries have a value for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// Its heading, as the player wrote it.
    Label(String),
    Nation,
    /// `None` is a formation of any level.
    Formation(Option<Level>),
    Sheet,
}

impl Aspect {
    pub fn heading(&self) -> &str {
        match self {
            Aspect::Label(heading) => heading,
            Aspect::Nation => "Nation",
            Aspect::Formation(Some(Level::Corps)) => "Corps",
            Aspect::Formation(Some(Level::Division)) => "Division",
            Aspect::Formation(Some(Level::Brigade)) => "Brigade",
            Aspect::Formation(_) => "Formation",
            Aspect::Sheet => "Sheet",
        }
    }

    pub fn is(&self, other: &Aspect) -> bool {
        match (self, other) {
            (Aspect::Label(own), Aspect::Label(other)) => are_same_heading(own, other),
            _ => self == other,
        }
    }
}

/// An entry's values, or those of a line that has not been read yet.
#[derive(Clone, Copy)]
pub struct Traits<'a> {
    pub roster: &'a Roster,
    pub formation: Option<usize>,
    pub labels: &'a [Label],
    /// Only where it is not the nation of its formation.
    pub nation: Option<&'a str>,
    pub sheet: Option<&'a str>,
}

impl Roster {
    /// The nation of a formation, or else of the nearest above it, or else of the list.
    pub fn nation_in(&self, formation: Option<usize>) -> Option<&str> {
        let own = |index: usize| self.formations[index].nation.as_deref();
        self.chain(formation)
            .find_map(own)
            .or(self.header.nation.as_deref())
    }

    /// The labels that a line takes from the title and headings above it, if it is in this formation.
    pub fn labels_under(&self, formation: Option<usize>) -> Vec<Label> {
        let Some(formation) = formation.map(|index| &self.formations[index]) else {
            return self.header.labels.clone();
        };
        let mut labels = self.labels_under(formation.parent);
        for own in &formation.labels {
            set_label(&mut labels, own.clone());
        }
        labels
    }

    /// Gives each entry its sheet's name as a label, which a list keeps in any format. A player's
    /// own column of that name is not written over.
    pub fn label_with_sheets(&mut self) {
        // Every line repeats it. Excel allows 31 characters, but an ODS file any number.
        const LONGEST_NAME: usize = 100;
        let heading: Arc<str> = Aspect::Sheet.heading().into();
        for entry in &mut self.entries {
            let name = entry.sheet.as_deref().unwrap_or_default();
            let name: String = name.chars().take(LONGEST_NAME).collect();
            if !name.trim().is_empty() && !entry.labels.iter().any(Label::names_sheet) {
                entry.labels.push(Label {
                    heading: Arc::clone(&heading),
                    value: name.trim().into(),
                    is_note: false,
                });
            }
        }
    }

    pub fn traits<'a>(&'a self, entry: &'a Entry) -> Traits<'a> {
        Traits {
            roster: self,
            formation: entry.formation,
            labels: &entry.labels,
            nation: entry.nation.as_deref(),
            sheet: entry.sheet.as_deref(),
        }
    }
}

impl<'a> Traits<'a> {
    /// Its own nation, or its formation's, or the list's, as it is spelled there.
    pub fn spelled_nation(self) -> Option<&'a str> {
        self.nation
            .or_else(|| self.roster.nation_in(self.formation))
    }

    /// It may be in several formations, and the nearest comes first.
    pub fn values(self, aspect: &Aspect) -> Vec<&'a str> {
        match aspect {
            Aspect::Label(heading) => Vec::from_iter(self.label(heading)),
            Aspect::Nation => {
                let nation = self.spelled_nation();
                Vec::from_iter(nation.map(|nation| self.roster.usual_name_of(nation)))
            }
            Aspect::Formation(level) => {
                let mut formations: Vec<&Formation> = self.formations().collect();
                formations.retain(|formation| formation.may_be(*level));
                // One that is known to be of this level is a better answer than one that may be.
                formations
                    .sort_by_cached_key(|formation| level.is_some() && formation.level.is_none());
                formations.into_iter().flat_map(Formation::names).collect()
            }
            // A list that was made from a workbook has its sheets as labels.
            Aspect::Sheet => Vec::from_iter(self.sheet.or_else(|| self.label(aspect.heading()))),
        }
    }

    /// Those that it has a value for.
    pub fn aspects(self) -> Vec<Aspect> {
        let levels = [Level::Corps, Level::Division, Level::Brigade];
        let mut built_in = vec![Aspect::Nation];
        built_in.extend(levels.map(|level| Aspect::Formation(Some(level))));
        built_in.extend([Aspect::Formation(None), Aspect::Sheet]);
        built_in.retain(|aspect| !self.values(aspect).is_empty());
        let labels = self.labels.iter().filter(|label| !label.names_sheet());
        let own = labels.map(|label| Aspect::Label(label.heading.to_string()));
        own.chain(built_in).collect()
    }

    fn label(self, heading: &str) -> Option<&'a str> {
        let is_it = |label: &&Label| are_same_heading(&label.heading, heading);
        Some(&self.labels.iter().find(is_it)?.value)
    }

    fn formations(self) -> impl Iterator<Item = &'a Formation> {
        let chain = self.roster.chain(self.formation);
        chain.map(move |index| &self.roster.formations[index])
    }
}

impl Formation {
    fn may_be(&self, level: Option<Level>) -> bool {
        let is_in_its_column = self.cell.as_ref().is_some_and(|cell| cell.level == level);
        level.is_none() || self.level.is_none() || self.level == level || is_in_its_column
    }

    /// Its name, and the whole of its cell if that says more.
    fn names(&self) -> impl Iterator<Item = &str> {
        let cell = self.cell.as_ref().map(|cell| cell.text.as_str());
        std::iter::once(self.name.as_str()).chain(cell)
    }
}
