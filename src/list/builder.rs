//! Builds a roster from headings, defaults and purchases, in the order of the file.

use std::sync::Arc;

use super::doubt::{Cause, Doubt, Stuck};
use super::facts::{Facts, Heading, HeadingCommander, Purchase, Puzzle, Value};
use super::habit::Habit;
use super::resolve::{self, Context, InForce, Resolved};
use super::{limits, summary};
use crate::base::diagnostic::{Problem, Source, Span};
use crate::base::english::cite;
use crate::catalogue::{Catalogue, NationId, Points, Rank};
use crate::roster::{
    Assumed, Assumption, Entry, Formation, Header, Kind, Level, Note, Origin, Roster, Unit,
};

/// A formation that is still open.
struct Scope {
    formation: usize,
    line: Span,
    nation: Option<NationId>,
    /// The rank of its commander, until it has one.
    leads: Option<Rank>,
    summary: Facts,
    may_be_unit: bool,
    names_troops: bool,
    is_cavalry: bool,
    /// Vague or misspelt words, which are asked about only if some entry gives no grade of its own.
    grade_doubts: Vec<Doubt>,
    /// How many defaults were in force outside it.
    outer_defaults: usize,
    /// How many lines were stuck before its entries began.
    stuck_before: usize,
}

pub struct Builder<'a> {
    pub source: &'a Source,
    /// The source's text, without its markup.
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    pub roster: Roster,
    pub scale: Option<u32>,
    pub habit: Habit,
    /// The first line after the title and the settings, where a new setting would go.
    pub top: Option<Span>,
    pub stuck: Vec<Stuck>,
    nation: Option<NationId>,
    scopes: Vec<Scope>,
    defaults: Vec<InForce>,
    /// The entries of those who lead a corps, and are the CinC if it turns out to be the whole list.
    corps_commanders: Vec<usize>,
}

impl<'a> Builder<'a> {
    /// `flags` are the defaults that were given outside the list.
    pub fn new(
        source: &'a Source,
        text: &'a str,
        catalogue: &'a Arc<Catalogue>,
        header: Header,
        flags: Vec<InForce>,
    ) -> Self {
        Builder {
            source,
            text,
            catalogue,
            nation: header
                .nation
                .as_deref()
                .and_then(|nation| catalogue.vocabulary.meaning(nation)?.nation),
            roster: Roster::empty(catalogue, source.file.clone(), header),
            scale: None,
            habit: Habit::default(),
            top: None,
            stuck: Vec::new(),
            scopes: Vec::new(),
            defaults: flags,
            corps_commanders: Vec::new(),
        }
    }

    pub fn depth(&self) -> usize {
        self.scopes.len()
    }

    pub fn context(&self) -> Context<'_> {
        let scope = self.scopes.last();
        Context {
            text: self.text,
            catalogue: self.catalogue,
            defaults: &self.defaults,
            nation: scope.map_or(self.nation, |scope| scope.nation),
            scale: self.scale,
            habit: self.habit,
            leads: scope.and_then(|scope| scope.leads),
            is_first: self.roster.entries.is_empty()
                && self.stuck.iter().take(20).all(Stuck::is_remark),
        }
    }

    pub fn note(&mut self, span: Span, message: impl Into<String>) {
        self.roster.notes.push(Note {
            line: Some(self.source.line(span)),
            message: message.into(),
        });
    }

    /// Records that `line` cannot be priced as it stands.
    pub fn doubt(&mut self, line: Span, doubts: Vec<Doubt>) {
        if !doubts.is_empty() {
            self.stuck.push(Stuck {
                line,
                doubts,
                depth: self.depth(),
                is_setting: false,
            });
        }
    }

    /// The same for a setting, on which the prices below it may hang.
    pub fn doubt_setting(&mut self, line: Span, doubts: Vec<Doubt>) {
        self.stuck.push(Stuck {
            line,
            doubts,
            depth: self.depth(),
            is_setting: true,
        });
    }

    /// Opens a formation inside the current one.
    pub fn open(&mut self, line: Span, heading: Heading) -> Result<(), Problem> {
        if self.depth() >= limits::DEPTH {
            return Err(limits::too_deep(heading.span));
        }
        if self.roster.formations.len() >= limits::LINES || self.stuck.len() > limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        let passed = resolve::heading(&heading, self.context());
        let (grade_doubts, doubts) = passed.doubts.into_iter().partition(|doubt| {
            matches!(doubt.cause, Cause::VagueGrade { .. } | Cause::Slip { .. })
        });
        self.doubt(line, doubts);
        if heading.may_be_unit
            && heading.summary.is_empty()
            && self
                .defaults
                .iter()
                .any(|default| default.origin != Origin::Heading)
        {
            self.note(
                line,
                "this is read as a heading; if it is a unit, give its count or size",
            );
        }
        let by_level = heading.level.map(|level| level.rank(passed.is_cavalry));
        let scope = Scope {
            formation: self.roster.formations.len(),
            line,

            nation: self.context().nation,
            leads: if heading.is_allied {
                Some(Rank::AllyGeneral)
            } else {
                by_level
            },
            names_troops: heading.facts.any(Value::is_troop_word),
            is_cavalry: passed.is_cavalry,
            grade_doubts,
            summary: heading.summary,
            may_be_unit: heading.may_be_unit,
            outer_defaults: self.defaults.len(),
            stuck_before: self.stuck.len(),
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
        let named_nation = passed
            .nation
            .map(|nation| self.catalogue.vocabulary.nation_name(nation).to_owned());
        if let Some(nation) = heading.nation.or(named_nation) {
            self.set_nation(nation);
        }
        self.defaults.extend(passed.defaults);
        passed
            .notes
            .into_iter()
            .for_each(|note| self.note(line, note));
        match heading.commander {
            Some(HeadingCommander::Bought(general)) => self.buy(line, &[general])?,
            Some(HeadingCommander::Named(commander)) => self.name_commander(line, &commander),
            None => {}
        }
        Ok(())
    }

    /// Gives the open formation its nation.
    pub fn set_nation(&mut self, nation: String) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.nation = self
                .catalogue
                .vocabulary
                .meaning(&nation)
                .and_then(|meaning| meaning.nation);
            self.roster.formations[scope.formation].nation = Some(nation);
        }
    }

    /// Closes formations until `depth` are left open.
    pub fn close_to(&mut self, depth: usize) {
        while self.depth() > depth
            && let Some(scope) = self.scopes.pop()
        {
            self.defaults.truncate(scope.outer_defaults);
            // What a formation holds is not known while any line of it is stuck.
            let is_known = self.stuck[scope.stuck_before..]
                .iter()
                .all(Stuck::is_remark);
            if is_known {
                self.check_contents(&scope);
            }
            if !scope.grade_doubts.is_empty() && (!is_known || self.lacks_grades(&scope)) {
                self.doubt(scope.line, scope.grade_doubts);
            }
        }
    }

    fn lacks_grades(&self, scope: &Scope) -> bool {
        let is_grade = |assumed: &Assumption| {
            matches!(assumed.fact, Assumed::Class(_) | Assumed::Quality(_))
                && assumed.origin != Origin::Name
        };
        let lacks_grade = |entry: &Entry| {
            entry.assumptions.iter().any(is_grade)
                || scope.is_cavalry && !entry.assumptions.is_empty()
        };
        self.roster.entries[self.roster.formations[scope.formation].start..]
            .iter()
            .any(lacks_grade)
    }

    fn check_contents(&mut self, scope: &Scope) {
        let formation = &self.roster.formations[scope.formation];
        let entries = &self.roster.entries[formation.start..];
        let is_innermost = scope.formation + 1 == self.roster.formations.len();
        let is_empty = entries.is_empty();
        let name = formation.name.clone();
        if !scope.summary.is_empty() {
            let doubts = summary::check(&scope.summary, scope.may_be_unit, entries, self.catalogue);
            self.doubt(scope.line, doubts);
        }
        if let Some(points) = scope
            .summary
            .find(|value| matches!(value, Value::Points { .. }))
        {
            self.note(
                scope.line,
                format!(
                    "{} on a heading is not checked",
                    cite(points.span.text(self.text))
                ),
            );
        }
        if is_empty && is_innermost && scope.names_troops {
            self.doubt(scope.line, vec![Cause::EmptyHeading.at(scope.line)]);
        } else if is_empty {
            self.note(
                scope.line,
                format!("{name} has nothing under it; if it is a unit, give its size"),
            );
        }
    }

    /// Puts the descriptions of one `Default:` in force.
    pub fn default(&mut self, line: Span, descriptions: Vec<Purchase>) {
        let origin = Origin::Default(self.source.line(line));
        for description in descriptions {
            match resolve::default(description, origin, self.context()) {
                Ok(default) => self.put_in_force(default),
                Err(doubts) => self.doubt_setting(line, doubts),
            }
        }
    }

    fn put_in_force(&mut self, default: InForce) {
        let own = self.scopes.last().map_or(0, |scope| scope.outer_defaults);
        // Dropping a default that can no longer be reached keeps the search for a fact short.
        if let Some(hidden) = self.defaults[own..]
            .iter()
            .position(|older| default.hides(older))
        {
            self.defaults.remove(own + hidden);
        }
        // Flags overrule the list's own defaults, though not those of its formations.
        let flags = self.defaults[own..]
            .iter()
            .filter(|default| default.origin == Origin::Flag)
            .count();
        self.defaults.insert(self.defaults.len() - flags, default);
    }

    /// What the purchases of one line would be, here.
    pub fn resolve(&self, purchases: &[Purchase]) -> Result<Vec<Resolved>, Vec<Doubt>> {
        let mut line = Vec::with_capacity(purchases.len());
        let mut doubts = Vec::new();
        for purchase in purchases {
            match resolve::resolve(purchase, self.context()) {
                Ok(resolved) => line.push(resolved),
                Err(own) => doubts.extend(own),
            }
        }
        // One unread piece does not make a remark of a line that buys other things.
        for doubt in doubts
            .iter_mut()
            .filter(|doubt| purchases.len() > 1 && doubt.cause == Cause::OnlyAName)
        {
            doubt.cause = Cause::Puzzle(Puzzle::Unclear);
        }
        // The player's figure at the end of a line is usually for all of it.
        let total: Points = line.iter().map(|resolved| resolved.points).sum();
        if let [_, .., last] = &mut line[..] {
            last.entry.stated_points.take_if(|stated| *stated == total);
        }
        if doubts.is_empty() {
            Ok(line)
        } else {
            Err(doubts)
        }
    }

    /// Buys all the purchases of one line, or none of them.
    pub fn buy(&mut self, line: Span, purchases: &[Purchase]) -> Result<(), Problem> {
        match self.resolve(purchases) {
            Ok(resolved) => resolved
                .into_iter()
                .try_for_each(|resolved| self.add(line, resolved)),
            Err(doubts) => {
                self.doubt(line, doubts);
                Ok(())
            }
        }
    }

    pub fn name_commander(&mut self, line: Span, commander: &Purchase) {
        match resolve::unbought(commander, self.context()) {
            Ok(note) => note.into_iter().for_each(|note| self.note(line, note)),
            Err(doubts) => self.doubt(line, doubts),
        }
    }

    fn add(&mut self, line: Span, resolved: Resolved) -> Result<(), Problem> {
        let Resolved {
            mut entry, notes, ..
        } = resolved;
        if self.roster.entries.len() >= limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        entry.line = Some(self.source.line(line));
        if let Some(scope) = self.scopes.last_mut() {
            entry.formation = Some(scope.formation);
            // A formation has one commander, who may be the CinC. A second must say what he is.
            let is_commander = |rank| Some(rank) == scope.leads || rank == Rank::Cinc;
            if matches!(entry.unit, Unit::General(general) if is_commander(general.rank)) {
                let is_by_heading = entry.assumptions.iter().any(|assumed| {
                    matches!(assumed.fact, Assumed::Rank(_)) && assumed.origin == Origin::Heading
                });
                if is_by_heading
                    && self.roster.formations[scope.formation].level == Some(Level::Corps)
                    && scope.leads != Some(Rank::AllyGeneral)
                {
                    self.corps_commanders.push(self.roster.entries.len());
                }
                scope.leads = None;
            }
        }
        let is_named_general =
            |entry: &Entry| entry.name.is_some() && entry.unit.kind() == Kind::General;
        if is_named_general(&entry)
            && self
                .roster
                .entries
                .last()
                .is_some_and(|last| is_named_general(last) && last.name == entry.name)
        {
            self.note(
                line,
                format!(
                    "{} is bought twice, here and just above",
                    entry.label(self.catalogue)
                ),
            );
        }
        self.roster.add(entry);
        notes.into_iter().for_each(|note| self.note(line, note));
        Ok(())
    }

    /// Closes what is still open, and puts the notes in order.
    pub fn finish(&mut self) {
        self.close_to(0);
        self.promote_corps_commander();
        self.roster.notes.sort_by_key(|note| note.line);
        self.roster.notes.dedup();
    }

    /// The commander of a corps that holds the whole list is its CinC.
    fn promote_corps_commander(&mut self) {
        let roster = &self.roster;
        let holds = |corps: Option<usize>, entry: &Entry| {
            roster
                .chain(entry.formation)
                .any(|formation| Some(formation) == corps)
        };
        let ends = [roster.entries.first(), roster.entries.last()];
        let leads_all = |index: &usize| {
            ends.iter()
                .flatten()
                .all(|end| holds(roster.entries[*index].formation, end))
        };
        let Some(index) = self.corps_commanders.iter().copied().find(leads_all) else {
            return;
        };
        let entry = &mut self.roster.entries[index];
        if let Unit::General(general) = &mut entry.unit {
            general.rank = Rank::Cinc;
        }
        for assumed in &mut entry.assumptions {
            if let Assumed::Rank(rank) = &mut assumed.fact {
                *rank = Rank::Cinc;
            }
        }
        self.roster.offer_command(index);
    }
}
