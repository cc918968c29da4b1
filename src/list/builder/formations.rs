//! Opening a formation at its heading, and checking what it holds when it closes.

use super::staff::LastGeneral;
use super::{Builder, Record, TakenFor, summary};
use crate::base::diagnostic::{Problem, Span};
use crate::base::english::cite;
use crate::catalogue::{NationId, Points, Rank};
use crate::limits;
use crate::notation::doubt::{Cause, Doubt, Stuck};
use crate::notation::facts::{Fact, Facts, Heading, HeadingCommander, Value, pick};
use crate::notation::resolve;
use crate::plain::{EMPTY, Place};
use crate::roster::{
    Assumed, Assumption, Entry, Formation, FormationCell, Label, Level, NewSetting, Note, Origin,
};

/// A formation that is still open.
pub struct Scope {
    pub formation: usize,
    pub nation: Option<NationId>,
    /// Its heading's labels, with those from above.
    pub labels: Vec<Label>,
    /// The rank of its commander, until it has one.
    pub leads: Option<Rank>,
    pub last_general: Option<LastGeneral>,
    /// How many defaults were in force outside it.
    pub outer_defaults: usize,
    /// It passes a type or a grade to what is under it.
    pub gives_facts: bool,
    /// Where its heading stands. A formation's own cell is in each of its rows, and has no place.
    pub place: Option<Place>,
    /// The index of its heading's record.
    record: usize,
    pub line: Span,
    summary: Facts,
    may_be_unit: bool,
    /// It has a word for troops, or one such as `as above` that stands for some.
    names_troops: bool,
    is_cavalry: bool,
    /// Vague or misspelt words, which are asked about only if some entry has no grade of its own.
    grade_doubts: Vec<Doubt>,
    options: Vec<Fact>,
    /// How many lines were stuck before its entries began.
    stuck_before: usize,
    /// A row of it has a quantity of none.
    has_gap: bool,
    /// The entry of a commander from a column, until he has the labels of his first row.
    pub unlabelled: Option<usize>,
    /// A filter has kept some of its lines, or left some out.
    pub has_kept: bool,
    pub has_sifted_out: bool,
    /// How many lines were stuck, and how many notes there were, before its heading.
    stuck_outside: usize,
    notes_outside: usize,
}

fn is_about_grade(doubt: &Doubt) -> bool {
    matches!(doubt.cause, Cause::VagueGrade { .. } | Cause::Slip { .. })
}

fn is_assumed_grade(assumed: &Assumption) -> bool {
    matches!(assumed.fact, Assumed::Class(_) | Assumed::Quality(_))
        && assumed.origin != Origin::Name
}

impl Builder<'_> {
    /// Opens a formation inside the current one.
    pub fn open(&mut self, line: Span, heading: Heading) -> Result<(), Problem> {
        if self.depth() >= limits::DEPTH {
            return Err(limits::too_deep(heading.span));
        }
        if self.roster.formations.len() >= limits::LINES || self.stuck.len() > limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        let stuck_outside = self.stuck.len();
        let notes_outside = self.roster.notes.len();
        let passed = resolve::heading(&heading, self.context());
        let (grade_doubts, doubts) = passed.doubts.into_iter().partition(is_about_grade);
        self.doubt(line, doubts);
        // Under a `Default:`, a bare name could have been meant as a unit.
        let has_default = self
            .defaults
            .iter()
            .any(|own| own.origin != Origin::Heading);
        if heading.may_be_unit && heading.summary.is_empty() && has_default {
            self.note(
                line,
                "this is read as a heading; if it is a unit, give its count or size",
            );
        }
        let leads = match heading.is_allied {
            true => Some(Rank::AllyGeneral),
            false => heading.level.map(|level| level.rank(passed.is_cavalry)),
        };
        let first = self.roster.entries.len();
        let heading_of = TakenFor::Heading {
            formation: self.roster.formations.len(),
            contents: None,
        };
        let record = self.records.len();
        self.record(line, heading_of, first);
        let scope = Scope {
            gives_facts: !passed.defaults.is_empty(),
            place: Some(self.place),
            record,
            formation: self.roster.formations.len(),
            nation: self.context().nation,
            labels: self.labels.clone(),
            leads,
            last_general: None,
            outer_defaults: self.defaults.len(),
            line,
            summary: heading.summary,
            may_be_unit: heading.may_be_unit,
            names_troops: heading.facts.any(Value::is_troop_word)
                || heading.facts.has(Value::VagueSize),
            is_cavalry: passed.is_cavalry,
            grade_doubts,
            options: passed.options,
            stuck_before: self.stuck.len(),
            has_gap: false,
            unlabelled: None,
            has_kept: false,
            has_sifted_out: false,
            stuck_outside,
            notes_outside,
        };
        self.roster.formations.push(Formation {
            name: heading.name,
            level: heading.level,
            parent: self.scopes.last().map(|parent| parent.formation),
            allied: heading.is_allied,
            line: Some(self.source.line(line)),
            start: self.roster.entries.len(),
            ..Formation::default()
        });
        self.scopes.push(scope);
        let vocabulary = &self.catalogue.vocabulary;
        let in_name = passed.nation.map(|nation| vocabulary.nation_name(nation));
        if let Some(nation) = heading.nation.or(in_name.map(str::to_owned)) {
            self.set_nation(nation);
        }
        self.defaults.extend(passed.defaults);
        for note in passed.notes {
            self.note(line, note);
        }
        match heading.commander {
            Some(HeadingCommander::Bought(general)) => drop(self.add_all(line, &[general])?),
            Some(HeadingCommander::Named(commander)) => {
                self.records[record].unbought = self.note_unbought(line, &commander);
            }
            None => {}
        }
        self.records[record].entries.end = self.roster.entries.len();
        Ok(())
    }

    /// Opens a formation that a column names. Its commander is in the cell of every one of its
    /// rows, so he goes with any of them.
    pub fn open_column(
        &mut self,
        line: Span,
        heading: Heading,
        cell: FormationCell,
    ) -> Result<(), Problem> {
        let index = self.roster.formations.len();
        let sieve = self.sieve.take();
        self.labels.clear();
        // Outer commanders take the labels of the next entry. That must be a row, and not this
        // formation's commander, so they are set aside while he is added.
        let outer: Vec<Option<usize>> = self
            .scopes
            .iter_mut()
            .map(|scope| scope.unlabelled.take())
            .collect();
        self.open(line, heading)?;
        self.sieve = sieve;
        let commanders = outer
            .into_iter()
            .chain([self.roster.formations[index].commander]);
        for (scope, commander) in self.scopes.iter_mut().zip(commanders) {
            scope.unlabelled = commander;
        }
        self.roster.formations[index].cell = Some(cell);
        if let Some(own) = self.scopes.last_mut() {
            own.place = None;
        }
        Ok(())
    }

    /// Gives the open formation its nation.
    pub fn set_nation(&mut self, nation: String) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.nation = self.catalogue.vocabulary.nation_of(&nation);
            self.roster.formations[scope.formation].nation = Some(nation);
        }
    }

    /// Says that a row here buys nothing, which may well leave its formations empty.
    pub fn leave_gap(&mut self) {
        for scope in &mut self.scopes {
            scope.has_gap = true;
        }
    }

    /// Closes formations until `depth` are left open.
    pub fn close_to(&mut self, depth: usize) {
        while self.depth() > depth
            && let Some(scope) = self.scopes.pop()
        {
            self.defaults.truncate(scope.outer_defaults);
            if scope.has_sifted_out && !scope.has_kept {
                self.forget(&scope);
                continue;
            }
            self.roster.formations[scope.formation].has_unread =
                self.stuck.len() > scope.stuck_before;
            // What a formation holds is not known while any line of it is stuck.
            let is_known = self.stuck[scope.stuck_before..]
                .iter()
                .all(Stuck::is_remark);
            if self.is_partial || scope.has_gap || scope.has_sifted_out {
                if is_known && self.contents(&scope).is_empty() {
                    self.roster.formations.truncate(scope.formation);
                    self.records.truncate(scope.record);
                    continue;
                }
            } else if is_known {
                let Record {
                    taken_for, entries, ..
                } = &mut self.records[scope.record];
                if let TakenFor::Heading { contents, .. } = taken_for {
                    *contents = Some(entries.start..self.roster.entries.len());
                }
                self.check_summary(&scope);
                self.check_is_not_empty(&scope);
            }
            self.check_options(&scope);
            if !scope.grade_doubts.is_empty() && (!is_known || self.lacks_grades(&scope)) {
                self.doubt(scope.line, scope.grade_doubts);
            }
        }
    }

    /// Undoes all that was read from a formation's heading on, since none of its lines is wanted.
    fn forget(&mut self, scope: &Scope) {
        let start = self.roster.formations[scope.formation].start;
        self.roster.entries.truncate(start);
        self.records.truncate(scope.record);
        self.roster.formations.truncate(scope.formation);
        self.roster.notes.truncate(scope.notes_outside);
        self.stuck.truncate(scope.stuck_outside);
        self.corps_commanders.retain(|&(entry, _)| entry < start);
    }

    /// The entries of a formation that has just been closed.
    fn contents(&self, scope: &Scope) -> &[Entry] {
        &self.roster.entries[self.roster.formations[scope.formation].start..]
    }

    /// `In the redoubt:` may be meant for the guns under it, or be only their heading's name.
    fn check_options(&mut self, scope: &Scope) {
        for option in &scope.options {
            let would_change = |entry| resolve::would_change(option.value, entry, self.catalogue);
            if let Some(kind) = self.contents(scope).iter().find_map(would_change) {
                self.doubt(scope.line, vec![Cause::HeadingOption(kind).at(option.span)]);
            }
        }
    }

    fn lacks_grades(&self, scope: &Scope) -> bool {
        let mut assumptions = self
            .contents(scope)
            .iter()
            .flat_map(|entry| &entry.assumptions);
        assumptions.any(|assumed| {
            is_assumed_grade(assumed) || scope.is_cavalry && assumed.fact != Assumed::One
        })
    }

    /// A heading such as `1st Brigade (4 battalions)` must agree with what is under it.
    fn check_summary(&mut self, scope: &Scope) {
        if scope.summary.is_empty() {
            return;
        }
        let entries = self.contents(scope);
        let doubts = summary::check(&scope.summary, scope.may_be_unit, entries, self.catalogue);
        self.doubt(scope.line, doubts);
        let Some(stated) = scope
            .summary
            .first(pick!(Value::Points { points, .. } => points))
        else {
            return;
        };
        let heads_the_list = scope.formation == 0 && self.roster.formations[0].start == 0;
        let is_whole_army = heads_the_list && self.roster.formations[0].level <= Some(Level::Corps);
        if is_whole_army && self.roster.header.limit.is_none() {
            return self.suggest_limit(scope.line, stated.value);
        }
        let points = cite(stated.span.text(self.text));
        self.note(scope.line, format!("{points} on a heading is not checked"));
    }

    /// For points in a title, which a player may think that the list is held to.
    pub fn suggest_limit(&mut self, line: Span, points: Points) {
        if self.roster.header.limit.is_none() {
            let advice = format!("to make them the limit, add `Limit: {points}`");
            let message = format!("the {points} points here are not checked; {advice}");
            let note = Note::new(Some(self.source.line(line)), message);
            let limit = NewSetting::Limit(Some(points));
            self.roster.notes.push(note.advising(limit));
        }
    }

    fn check_is_not_empty(&mut self, scope: &Scope) {
        let is_meant = scope.line.text(self.text).ends_with(EMPTY);
        if is_meant || !self.contents(scope).is_empty() {
            return;
        }
        let is_innermost = scope.formation + 1 == self.roster.formations.len();
        if is_innermost && scope.names_troops {
            self.doubt(scope.line, vec![Cause::EmptyHeading.at(scope.line)]);
            return;
        }
        let name = &self.roster.formations[scope.formation].name;
        let note = format!("{name} has nothing under it; if it is a unit, give its size");
        self.note(scope.line, note);
    }
}
