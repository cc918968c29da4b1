//! The order of battle as rows, with each question and guess in its place among them.

use serde::Serialize;

use crate::base::keyword::Keyword;
use crate::catalogue::Points;
use crate::error::SoFar;
use crate::job::page::act::Subject;
use crate::price::Priced;
use crate::report::breakdown::{arms_shown, share};
use crate::roster::{Entry, Member, Tag, Unit};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Army {
    name: Option<String>,
    /// By its usual name.
    nation: Option<String>,
    /// For a command, its side's.
    limit: Option<Points>,
    rules: String,
    rows: Vec<Row>,
    /// Each with its points, and its share per cent. There are none while there are questions.
    arms: Vec<(&'static str, Points, Points)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    subject: Subject,
    /// How many formations are around it.
    depth: usize,
    line: usize,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "shows", rename_all = "lowercase")]
enum Content {
    Member {
        name: String,
        about: String,
        /// A formation has none.
        symbol: Option<Symbol>,
        nation: Option<String>,
        /// There are none while they hang on an answer.
        points: Option<Points>,
    },
    Doubt {
        /// The player's own line: what is before the words at fault, those, and what is after.
        quote: [String; 3],
        /// The place of its question or guess among the remarks, unless there are too many to ask.
        remark: Option<usize>,
    },
}

/// What a map would show for a unit.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename = "MapSymbol", rename_all = "kebab-case")]
pub enum Symbol {
    Infantry,
    LightInfantry,
    Cavalry,
    Artillery,
    HorseArtillery,
    General,
    Special,
}

pub struct Rows<'a> {
    pub priced: &'a Priced,
    /// If it is part of a list, what each of its members is there.
    pub origins: Option<&'a [Member]>,
    /// He is told who owns each unit, and knows its nation.
    pub is_for_umpire: bool,
    pub so_far: Option<&'a SoFar>,
    /// The place of the first guess among the remarks. Questions are at their own places.
    pub first_guess: usize,
}

impl Army {
    pub fn of(rows: Rows) -> Army {
        let priced = rows.priced;
        let roster = &priced.roster;
        let mut arms = Vec::new();
        if rows.so_far.is_none() && priced.total > 0 {
            for arm in arms_shown(&[priced]) {
                let points = priced.arm(arm);
                arms.push((arm.name(), points, share(points, priced.total)));
            }
        }
        let whole = roster.command.as_ref().map_or(roster, |own| &own.side);
        Army {
            name: roster.header.name.clone(),
            nation: rows.nation(roster.header.nation.as_deref()),
            limit: whole.header.limit,
            rules: roster.catalogue.name.clone(),
            rows: rows.all(),
            arms,
        }
    }
}

impl Rows<'_> {
    /// A question takes the place of whatever its line was taken for, and a guess follows it.
    fn all(&self) -> Vec<Row> {
        let unread = self.so_far.map_or(&[][..], |so_far| &so_far.unread);
        let is_read = |row: &Row| (unread.binary_search_by_key(&row.line, |own| own.line)).is_err();
        let mut doubts = self.doubts().into_iter().peekable();
        let mut rows: Vec<Row> = Vec::new();
        for member in self.members().filter(is_read) {
            rows.extend(std::iter::from_fn(|| {
                doubts.next_if(|doubt| doubt.line < member.line)
            }));
            rows.push(member);
        }
        rows.extend(doubts);
        rows
    }

    pub fn members(&self) -> impl Iterator<Item = Row> {
        let subtotals = self.priced.subtotals();
        let members = self.priced.roster.members().enumerate();
        members.map(move |(place, (depth, member))| {
            let roster = &self.priced.roster;
            let (line, content) = match member {
                Member::Entry(index) => (roster.entries[index].line, self.unit(index)),
                Member::Formation(index) => (
                    roster.formations[index].line,
                    self.formation(index, subtotals[index]),
                ),
            };
            let subject = match self.origins.map_or(member, |origins| origins[place]) {
                Member::Entry(index) => Subject::Unit(index),
                Member::Formation(index) => Subject::Formation(index),
            };
            Row {
                subject,
                depth,
                line: line.unwrap_or(1),
                content,
            }
        })
    }

    /// In the order of their lines.
    fn doubts(&self) -> Vec<Row> {
        let doubt = |line: usize, quote: [String; 3], remark: Option<usize>| Row {
            subject: Subject::Line(line),
            depth: 0,
            line,
            content: Content::Doubt { quote, remark },
        };
        let mut rows = Vec::new();
        for unread in self.so_far.iter().flat_map(|so_far| &so_far.unread) {
            rows.push(doubt(unread.line, unread.quote.clone(), unread.question));
        }
        for (guess, remark) in self.priced.roster.guesses.iter().zip(self.first_guess..) {
            let quote = [guess.text.clone(), String::new(), String::new()];
            rows.push(doubt(guess.line, quote, Some(remark)));
        }
        rows.sort_by_cached_key(|row| row.line);
        rows
    }

    /// What a game says of a member: "Alan's figures", "played by Red", "arrives turn 3".
    fn in_game(&self, member: Member) -> impl Iterator<Item = String> {
        let roster = &self.priced.roster;
        let tag = |tag: Tag| roster.first_said_by(member, |entry| entry.tag(tag));
        let owner = tag(Tag::Owner).filter(|_| self.is_for_umpire);
        let player = tag(Tag::Player).filter(|_| roster.command.is_none());
        let arrival = roster.first_said_by(member, Entry::arrival);
        let words = [
            player.map(|player| format!("played by {player}")),
            owner.map(|owner| format!("{owner}'s figures")),
            arrival.map(|when| format!("arrives {when}")),
        ];
        words.into_iter().flatten()
    }

    fn unit(&self, index: usize) -> Content {
        let roster = &self.priced.roster;
        let entry = &roster.entries[index];
        let mut about = vec![entry.so_many(&roster.catalogue)];
        about.extend(self.nation(entry.nation.as_deref().filter(|_| !self.is_for_umpire)));
        let kept = if self.is_for_umpire { "pinned" } else { "keep" };
        about.extend(entry.keep.then(|| kept.to_owned()));
        about.extend(self.in_game(Member::Entry(index)));
        let name = entry.name.clone().unwrap_or_else(|| about.remove(0));
        let is_counted = self.so_far.is_none_or(|so_far| so_far.is_counted(index));
        Content::Member {
            name,
            about: about.join(", "),
            symbol: Some(Symbol::of(&entry.unit)),
            nation: self.nation(roster.traits(entry).spelled_nation()),
            points: is_counted.then(|| self.priced.points(index)),
        }
    }

    fn formation(&self, index: usize, subtotal: Points) -> Content {
        let formation = &self.priced.roster.formations[index];
        let nation = self.nation(formation.nation.as_deref());
        let allied = formation.allied.then(|| "allied".to_owned());
        let mut about = Vec::from_iter(nation.clone().into_iter().chain(allied));
        about.extend(self.in_game(Member::Formation(index)));
        Content::Member {
            name: formation.name.clone(),
            about: about.join(", "),
            symbol: None,
            nation,
            points: self.so_far.is_none().then_some(subtotal),
        }
    }

    fn nation(&self, spelled: Option<&str>) -> Option<String> {
        Some(self.priced.roster.usual_name_of(spelled?).to_owned())
    }
}

impl Symbol {
    pub fn of(unit: &Unit) -> Symbol {
        match unit {
            Unit::Battalion(unit) if unit.light.is_none() => Symbol::Infantry,
            Unit::Battalion(_) | Unit::Squad(_) => Symbol::LightInfantry,
            Unit::Cavalry(_) => Symbol::Cavalry,
            Unit::Artillery(unit) if unit.horse => Symbol::HorseArtillery,
            Unit::Artillery(_) => Symbol::Artillery,
            Unit::General(_) => Symbol::General,
            Unit::Special(_) => Symbol::Special,
        }
    }
}
