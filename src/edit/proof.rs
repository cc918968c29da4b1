//! Writes changes into a list, and reads it again to see that it has become the changed roster.
//!
//! A line's reading can hang on its neighbours: `24` under `Hussars:` is another unit once it has
//! moved. So the first line that reads wrongly is spelled out, and the list is read once more.

use std::collections::BTreeSet;

use super::layout::{Plan, lay_out};
use super::lines;
use crate::base::diagnostic::{Code, Problem};
use crate::list::Reading;
use crate::list::builder::Record;
use crate::notation::doubt::Stuck;
use crate::roster::{Change, Changed, Label, Member, NewSetting, Placed, Roster};

/// How many lines one search may read, and how many tries it gets anyway.
const BUDGET: usize = 60_000;
const FEWEST_TRIES: usize = 6;

pub struct Edited {
    pub text: String,
    /// The number of each old line that has changed, and the lines that it has become.
    pub lines: Vec<(usize, Vec<String>)>,
    /// Of the new text.
    pub reading: Reading,
    /// Its members, each with what it was.
    pub outline: Vec<Placed>,
}

/// Why a text is not yet the changed list.
enum Fault {
    /// The member at this place in its outline.
    Misread(usize),
    /// This line would be spelled out, which would accept its guess unasked.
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
    let edited = proof
        .search(false)
        .or_else(|fault| proof.search(true).or(Err(fault)));
    edited.map_err(Fault::refusal)
}

impl Fault {
    fn refusal(self) -> Problem {
        let help = match self {
            Fault::Guess(line) => format!("first accept the guess on line {line}, or correct it"),
            _ => "answer any questions first, or make the change in its text".to_owned(),
        };
        let problem = Code::Unwritable.nowhere("that change cannot be written into this list");
        problem.help(help)
    }
}

impl Proof<'_> {
    fn search(&self, indents_all: bool) -> Result<Edited, Fault> {
        let afresh = BTreeSet::new();
        let mut plan = Plan {
            afresh,
            indents_all,
        };
        let settings = self.changes.iter().flat_map(|change| match change {
            Change::Set(new) => lines::setting(new, self.old),
            _ => Vec::new(),
        });
        for _ in 0..FEWEST_TRIES.max(BUDGET / self.old.source.line_count()) {
            let laid_out = lay_out(&self.wanted, settings.clone().collect(), self.old, &plan);
            let mut spelled_out = laid_out.spelled_out.into_iter();
            if let Some(guess) = spelled_out.find(|record| self.must_stay(record)) {
                return Err(Fault::Guess(self.old.source.line(guess.span)));
            }
            let text = laid_out.lines.concat().join("\n");
            let line = match self.prove(&text) {
                Ok(reading) => {
                    return Ok(Edited {
                        text,
                        lines: changed_lines(laid_out.lines, self.old),
                        reading,
                        outline: self.wanted.outline.clone(),
                    });
                }
                Err(Fault::Misread(at)) => self.line_of(at),
                Err(fault) => return Err(fault),
            };
            if !line.is_some_and(|line| plan.afresh.insert(line.span)) {
                break;
            }
        }
        Err(Fault::Other)
    }

    fn line_of(&self, at: usize) -> Option<&Record> {
        let was = self.wanted.outline[at].was?;
        let mut records = self.old.records.iter();
        records.find(|record| record.members().contains(&was))
    }

    /// Whether a line is a guess, and no change replaces or removes one of its own entries.
    fn must_stay(&self, record: &Record) -> bool {
        let corrects_it = |change: &Change| match change {
            Change::Replace(index, _) | Change::Remove(Member::Entry(index)) => {
                record.entries.contains(index)
            }
            _ => false,
        };
        self.old.is_guess(record) && !self.changes.iter().any(corrects_it)
    }

    fn prove(&self, text: &str) -> Result<Reading, Fault> {
        let again = self.old.again(text.to_owned()).or(Err(Fault::Other))?;
        // A nation is meant to change what the other lines buy, and new rules are not at hand.
        if !matches!(
            self.changes,
            [Change::Set(NewSetting::Nation(_) | NewSetting::Rules(_))]
        ) {
            same_members(&again.roster, &self.wanted)?;
            for stuck in &again.stuck {
                self.may_be_asked(stuck, &again)?;
            }
        }
        let mut header = again.roster.header.clone();
        let mut wanted = self.wanted.roster.header.clone();
        for own in [&mut header, &mut wanted] {
            own.waivers.sort_by_cached_key(|waiver| waiver.rule);
        }
        // Whether a last total is the list's or a brigade's depends on the prices above it.
        if wanted.stated_total == self.old.roster.header.stated_total {
            header.stated_total = wanted.stated_total;
        }
        (header == wanted).then_some(again).ok_or(Fault::Other)
    }

    /// A line may be asked about if it was before, and is still in the same formation. So may a
    /// guess that reads as it did, such as `1st Brigade (4 battalions)` when it gains a fifth.
    fn may_be_asked(&self, stuck: &Stuck, again: &Reading) -> Result<(), Fault> {
        let asked = Asked::of(stuck, again, &self.wanted.roster);
        let is_it = |old: &Stuck| Asked::of(old, self.old, &self.old.roster) == asked;
        if self.old.stuck.iter().any(is_it) {
            return Ok(());
        }
        let record = again.records.iter().find(|own| own.span == stuck.line);
        let member = record.and_then(|own| own.members().first().copied());
        let mut outline = self.wanted.outline.iter();
        let at = outline
            .position(|own| Some(own.member) == member)
            .ok_or(Fault::Other)?;
        match self.line_of(at) {
            Some(line) if self.must_stay(line) => Ok(()),
            _ => Err(Fault::Misread(at)),
        }
    }
}

/// What tells one line that is asked about from another, in the old text and the new.
#[derive(PartialEq)]
struct Asked<'a> {
    words: Vec<&'a str>,
    /// The old line of the heading over it.
    heading: Option<usize>,
}

impl<'a> Asked<'a> {
    /// `old_lines` has the reading's formations, with the lines that they had in the old text.
    fn of(stuck: &Stuck, reading: &'a Reading, old_lines: &Roster) -> Asked<'a> {
        let mut headings = reading.roster.formations.iter().map(|own| own.line);
        let over = headings.rposition(|line| line.is_some_and(|line| stuck.under.contains(&line)));
        Asked {
            words: stuck
                .line
                .text(reading.words())
                .split_whitespace()
                .collect(),
            heading: over.and_then(|index| old_lines.formations[index].line),
        }
    }
}

fn changed_lines(all: Vec<Vec<String>>, old: &Reading) -> Vec<(usize, Vec<String>)> {
    let pairs = all.into_iter().zip(old.source.text.split('\n'));
    let changed = (1..).zip(pairs).filter(|(_, (new, old))| *new != [*old]);
    changed.map(|(line, (new, _))| (line, new)).collect()
}

fn same_members(roster: &Roster, wanted: &Changed) -> Result<(), Fault> {
    let mut members = roster.members();
    for (at, placed) in wanted.outline.iter().enumerate() {
        let is_in_place = members.next() == Some((placed.depth, placed.member));
        if !is_in_place || !is_same(placed.member, roster, &wanted.roster) {
            return Err(Fault::Misread(at));
        }
    }
    members.next().map_or(Ok(()), |_| Err(Fault::Other))
}

/// A name may give a nation to a member that had none of its own, as `1st Bavarians` does.
fn is_same(member: Member, roster: &Roster, wanted: &Roster) -> bool {
    match member {
        Member::Entry(index) => {
            let (is, should_be) = (&roster.entries[index], &wanted.entries[index]);
            let nation = roster.traits(is).spelled_nation();
            let has_nation = should_be.nation.is_none() || nation == should_be.nation.as_deref();
            // An entry that has no name is read as named by its own words.
            let has_name = should_be.name.is_none() || is.name == should_be.name;
            let is_wanted = |label: &Label| should_be.labels.contains(label);
            let has_labels =
                is.labels.len() == should_be.labels.len() && is.labels.iter().all(is_wanted);
            has_nation
                && has_name
                && has_labels
                && is.count == should_be.count
                && is.is_like(should_be)
        }
        Member::Formation(index) => {
            let (is, should_be) = (&roster.formations[index], &wanted.formations[index]);
            let has_nation = should_be.nation.is_none() || is.nation == should_be.nation;
            has_nation && is.name == should_be.name && is.allied == should_be.allied
        }
    }
}
