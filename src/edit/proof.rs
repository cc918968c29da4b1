//! Writes changes into a list, and reads it again to see that it has become the changed roster.
//!
//! A line's reading can hang on its neighbours: `24` under `Hussars:` is another unit once it has
//! moved. So the first line that reads wrongly is spelled out, and the list is read once more.

use std::collections::BTreeSet;

use super::layout::{Plan, lay_out};
use super::lines;
use crate::base::diagnostic::{Code, Problem};
use crate::list::builder::Record;
use crate::list::{self, Options, Reading};
use crate::notation::doubt::Stuck;
use crate::roster::{Change, Changed, Entry, Header, Member, NewSetting, Roster};

/// How many lines may be read for one set of changes, and how many tries it gets anyway.
const BUDGET: usize = 60_000;
const FEWEST_TRIES: usize = 6;

pub struct Edited {
    pub text: String,
    /// The number of each old line that has changed, and the lines that it has become.
    pub lines: Vec<(usize, Vec<String>)>,
}

/// Why a text is not yet the changed list. Members are known by their places in its outline.
enum Fault {
    Misread(usize),
    /// It reads rightly, but is now asked about, like `1st Brigade (4 battalions)` over five.
    Asked(usize),
    /// This line would be spelled out, which accepts its guess. Only the player may do that.
    Guess(usize),
    Other,
}

struct Proof<'a> {
    changes: &'a [Change],
    old: &'a Reading,
    wanted: Changed,
}

/// The text of a list with the changes made, and no other.
pub fn apply(changes: &[Change], reading: &Reading) -> Result<Edited, Problem> {
    let proof = Proof {
        changes,
        old: reading,
        wanted: reading.roster.changed(changes),
    };
    let refusal = match proof
        .search(false)
        .or_else(|fault| proof.search(true).or(Err(fault)))
    {
        Ok(edited) => return Ok(edited),
        Err(Fault::Guess(line)) => Code::Unwritable
            .nowhere(format!(
                "that change would rewrite line {line}, which is a guess"
            ))
            .help("accept the guess, or say what the line is, and then try again"),
        Err(_) => Code::Unwritable
            .nowhere("that change cannot be written into this list")
            .help("answer any questions first, or make the change in its text"),
    };
    Err(refusal)
}

impl Proof<'_> {
    fn search(&self, indents_all: bool) -> Result<Edited, Fault> {
        let mut plan = Plan {
            afresh: BTreeSet::new(),
            indents_all,
        };
        for _ in 0..FEWEST_TRIES.max(BUDGET / self.old.source.line_count()) {
            let settings = self
                .settings()
                .flat_map(|new| lines::setting(new, self.old));
            let laid_out = lay_out(&self.wanted, settings.collect(), self.old, &mut plan);
            let is_spelled_out = |record: &&Record| plan.afresh.contains(&record.span);
            let mut spelled_out = self.old.records.iter().filter(is_spelled_out);
            if let Some(guess) = spelled_out.find(|record| self.must_stay(record)) {
                return Err(Fault::Guess(self.old.source.line(guess.span)));
            }
            let edited = Edited::new(laid_out, self.old);
            let line = match self.prove(&edited.text) {
                Ok(()) => return Ok(edited),
                Err(Fault::Misread(at)) => self.line_of(at),
                Err(Fault::Asked(at)) => match self.line_of(at) {
                    Some(line) if self.must_stay(line) => return Ok(edited),
                    line => line,
                },
                Err(fault) => return Err(fault),
            };
            if !line.is_some_and(|line| plan.afresh.insert(line.span)) {
                break;
            }
        }
        Err(Fault::Other)
    }

    fn settings(&self) -> impl Iterator<Item = &NewSetting> {
        self.changes.iter().filter_map(|change| match change {
            Change::Set(setting) => Some(setting),
            _ => None,
        })
    }

    fn line_of(&self, at: usize) -> Option<&Record> {
        let was = self.wanted.outline[at].was?;
        self.old
            .records
            .iter()
            .find(|record| record.members().contains(&was))
    }

    /// Whether a line is a guess, and the player has not said what it should buy instead.
    fn must_stay(&self, record: &Record) -> bool {
        let corrects_it = |change: &Change| match change {
            Change::Replace(index, _) | Change::Remove(Member::Entry(index)) => {
                record.entries.contains(index)
            }
            _ => false,
        };
        self.old.is_guess(record) && !self.changes.iter().any(corrects_it)
    }

    fn prove(&self, text: &str) -> Result<(), Fault> {
        let same_rules = |_: Option<&str>| Ok(self.old.roster.catalogue.clone());
        let again = list::read_text(text.to_owned(), Options::default(), &same_rules);
        let again = again.or(Err(Fault::Other))?;
        // A nation or a set of rules is meant to change what the other lines buy.
        let reprices = matches!(
            self.changes,
            [Change::Set(NewSetting::Nation(_) | NewSetting::Rules(_))]
        );
        if !reprices {
            same_members(&again.roster, &self.wanted)?;
            for stuck in &again.stuck {
                self.was_asked(stuck, &again)?;
            }
        }
        self.has_settings(&again.roster.header)
            .then_some(())
            .ok_or(Fault::Other)
    }

    fn has_settings(&self, header: &Header) -> bool {
        let wanted = &self.wanted.roster.header;
        // Whether a last total is the list's or a brigade's depends on the prices above it.
        let sets_total = self
            .settings()
            .any(|new| matches!(new, NewSetting::Total(Some(_))));
        header.name == wanted.name
            && header.nation == wanted.nation
            && header.rules == wanted.rules
            && header.limit == wanted.limit
            && (header.stated_total == wanted.stated_total || !sets_total)
    }

    /// A line may be asked about only if it was before, and is still in the same formation.
    fn was_asked(&self, stuck: &Stuck, again: &Reading) -> Result<(), Fault> {
        let words = || stuck.line.text(again.words()).split_whitespace();
        let heading =
            formation_over(stuck, again).map(|index| self.wanted.roster.formations[index].line);
        let is_it = |old: &Stuck| {
            let old_heading =
                formation_over(old, self.old).map(|index| self.old.roster.formations[index].line);
            old_heading == heading
                && old
                    .line
                    .text(self.old.words())
                    .split_whitespace()
                    .eq(words())
        };
        if self.old.stuck.iter().any(is_it) {
            return Ok(());
        }
        let record = again.records.iter().find(|own| own.span == stuck.line);
        let member = record.and_then(|own| own.members().first().copied());
        let at = self
            .wanted
            .outline
            .iter()
            .position(|own| Some(own.member) == member);
        Err(at.map_or(Fault::Other, Fault::Asked))
    }
}

fn formation_over(stuck: &Stuck, reading: &Reading) -> Option<usize> {
    let mut headings = reading.roster.formations.iter().map(|own| own.line);
    headings.rposition(|line| line.is_some_and(|line| stuck.under.contains(&line)))
}

impl Edited {
    fn new(all: Vec<Vec<String>>, reading: &Reading) -> Edited {
        let text = all.concat().join("\n");
        let pairs = all.into_iter().zip(reading.source.text.split('\n'));
        let changed = (1..).zip(pairs).filter(|(_, (new, old))| *new != [*old]);
        let lines = changed.map(|(line, (new, _))| (line, new)).collect();
        Edited { text, lines }
    }
}

fn same_members(roster: &Roster, wanted: &Changed) -> Result<(), Fault> {
    let steps = roster.outline().into_iter();
    let mut members = steps.filter_map(|(depth, step)| Some((depth, step.member()?)));
    for (at, placed) in wanted.outline.iter().enumerate() {
        if members.next() != Some((placed.depth, placed.member))
            || !is_same(placed.member, roster, &wanted.roster)
        {
            return Err(Fault::Misread(at));
        }
    }
    members.next().map_or(Ok(()), |_| Err(Fault::Other))
}

/// A name may give a nation to a member that had none, as `1st Bavarians` does.
fn is_same(member: Member, roster: &Roster, wanted: &Roster) -> bool {
    match member {
        Member::Entry(index) => {
            let (is, should_be) = (&roster.entries[index], &wanted.entries[index]);
            let nation = roster.traits(is).spelled_nation();
            is_same_entry(is, should_be)
                && should_be
                    .nation
                    .as_deref()
                    .is_none_or(|own| Some(own) == nation)
        }
        Member::Formation(index) => {
            let (is, should_be) = (&roster.formations[index], &wanted.formations[index]);
            let has_nation = should_be.nation.is_none() || is.nation == should_be.nation;
            has_nation && is.name == should_be.name && is.allied == should_be.allied
        }
    }
}

fn is_same_entry(is: &Entry, should_be: &Entry) -> bool {
    // An entry that has no name is read as named by its own words.
    let has_name = should_be.name.is_none() || is.name == should_be.name;
    let has_labels = is.labels.len() == should_be.labels.len()
        && is
            .labels
            .iter()
            .all(|label| should_be.labels.contains(label));
    has_name
        && has_labels
        && is.count == should_be.count
        && is.unit == should_be.unit
        && is.keep == should_be.keep
        && is.profile == should_be.profile
        && is.stated_points == should_be.stated_points
}
