//! Builds a roster from headings, defaults and purchases, in the order of the file.

use std::sync::Arc;

use super::draft::{Draft, Heading, Level, Purchase};
use super::limits;
use super::resolve::{self, Context, InForce, Resolved};
use crate::catalogue::{Catalogue, NationId, Points, Rank, Term};
use crate::diagnostic::{Problem, Problems, Source, Span};
use crate::keyword::Keyword;
use crate::roster::{Entry, Formation, Header, Kind, Note, Origin, Roster, Unit};

/// A formation that is still open.
struct Scope {
    formation: usize,
    level: Option<Level>,
    nation: Option<NationId>,
    leads: Option<Rank>,
    /// How many defaults were in force outside it.
    outer_defaults: usize,
}

pub struct Builder<'a> {
    pub source: &'a Source,
    pub problems: &'a Problems,
    pub catalogue: &'a Catalogue,
    pub roster: Roster,
    pub scale: Option<u32>,
    nation: Option<NationId>,
    scopes: Vec<Scope>,
    defaults: Vec<InForce>,
    /// The entries of those who lead a corps, and are the CinC if it turns out to be the whole list.
    corps_commanders: Vec<usize>,
}

impl<'a> Builder<'a> {
    pub fn new(
        source: &'a Source,
        catalogue: &'a Arc<Catalogue>,
        header: Header,
        flags: Vec<Draft>,
        problems: &'a Problems,
    ) -> Self {
        let (formations, entries, notes, scopes, corps_commanders) = Default::default();
        let nation = header
            .nation
            .as_deref()
            .and_then(|nation| catalogue.vocabulary.meaning(nation)?.nation);
        let roster = Roster {
            catalogue: Arc::clone(catalogue),
            file: source.file.clone(),
            header,
            formations,
            entries,
            notes,
        };
        let defaults = flags
            .into_iter()
            .map(|draft| InForce {
                draft,
                origin: Origin::Flag,
            })
            .collect();
        Builder {
            source,
            problems,
            catalogue,
            roster,
            scale: None,
            nation,
            scopes,
            defaults,
            corps_commanders,
        }
    }

    pub fn depth(&self) -> usize {
        self.scopes.len()
    }

    pub fn context(&self) -> Context<'_> {
        let scope = self.scopes.last();
        let nation = scope.map_or(self.nation, |scope| scope.nation);
        Context {
            text: &self.source.text,
            catalogue: self.catalogue,
            defaults: &self.defaults,
            nation,
            scale: self.scale,
            leads: scope.and_then(|scope| scope.leads),
        }
    }

    pub fn note(&mut self, span: Span, message: impl Into<String>) {
        self.roster.notes.push(Note {
            line: Some(self.source.line(span)),
            message: message.into(),
        });
    }

    /// Opens a formation inside the current one.
    pub fn open(&mut self, heading: Heading) -> Result<(), Problem> {
        if self.depth() >= limits::DEPTH {
            return Err(limits::too_deep(heading.span));
        }
        if self.roster.formations.len() >= limits::LINES {
            return Err(limits::too_many_entries());
        }
        let of_cavalry = if heading.default.has(Term::Cavalry) {
            Rank::CavalryGeneral
        } else {
            Rank::DivisionGeneral
        };
        let leads = heading
            .allied
            .then_some(Rank::AllyGeneral)
            .or(heading.level.map(|level| match level {
                Level::Army => Rank::Cinc,
                Level::Corps | Level::Wing | Level::Division => of_cavalry,
                Level::Brigade => Rank::BrigadeGeneral,
            }));
        let (parent, line) = (
            self.scopes.last().map(|scope| scope.formation),
            Some(self.source.line(heading.span)),
        );
        let scope = Scope {
            formation: self.roster.formations.len(),
            level: heading.level,
            nation: self.context().nation,
            leads,
            outer_defaults: self.defaults.len(),
        };
        self.scopes.push(scope);
        self.roster.formations.push(Formation {
            name: heading.name,
            parent,
            allied: heading.allied,
            nation: None,
            line,
            is_list: false,
            start: self.roster.entries.len(),
        });
        if let Some(nation) = heading.nation {
            self.set_nation(nation);
        }
        if !heading.default.words.is_empty() {
            self.defaults.push(InForce {
                draft: heading.default,
                origin: Origin::Heading,
            });
        }
        for note in heading.notes {
            self.note(heading.span, note);
        }
        if let Some(commander) = heading.commander {
            let resolved = self.problems.keep(self.resolve(&[commander]));
            self.add(heading.span, resolved.unwrap_or_default())?;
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

    pub fn close(&mut self) {
        let Some(scope) = self.scopes.pop() else {
            return;
        };
        self.defaults.truncate(scope.outer_defaults);
        let formation = &self.roster.formations[scope.formation];
        if formation.start == self.roster.entries.len() {
            let message = format!(
                "{} has nothing under it; if it is a unit, give its size",
                formation.name
            );
            self.roster.notes.push(Note {
                line: formation.line,
                message,
            });
        }
    }

    pub fn default(&mut self, draft: Draft) {
        let origin = Origin::Default(self.source.line(draft.span));
        let Some(draft) = self.problems.keep(resolve::default(draft, self.context())) else {
            return;
        };
        // One that says the same kinds of thing hides the last, so the search for a fact stays short.
        let shape = |draft: &Draft| {
            (
                draft.kind,
                draft.terms,
                draft.words.len(),
                draft.numbers.len(),
                draft.guns.len(),
                draft.word(|word| word.class.is_some()).is_some(),
            )
        };
        let is_hidden = |old: &InForce| {
            matches!(old.origin, Origin::Default(_))
                && shape(&old.draft) == shape(&draft)
                && old
                    .draft
                    .numbers
                    .iter()
                    .zip(&draft.numbers)
                    .all(|(a, b)| (a.value > 10) == (b.value > 10))
        };
        let own = self.scopes.last().map_or(0, |scope| scope.outer_defaults);
        if let Some(hidden) = self.defaults[own..].iter().position(is_hidden) {
            self.defaults.remove(own + hidden);
        }
        // Flags overrule the list's own defaults, though not those of its formations.
        let flags = self.defaults[own..]
            .iter()
            .filter(|default| default.origin == Origin::Flag)
            .count();
        self.defaults
            .insert(self.defaults.len() - flags, InForce { draft, origin });
    }

    /// What the purchases of one line would be, here.
    pub fn resolve(&self, purchases: &[Purchase]) -> Result<Vec<Resolved>, Problem> {
        let mut resolved = purchases
            .iter()
            .map(|purchase| resolve::resolve(purchase, self.context()))
            .collect::<Result<Vec<_>, _>>()?;
        // The player's figure at the end of a line is usually for all of it.
        let total: Points = resolved.iter().map(|resolved| resolved.points).sum();
        if let [_, .., last] = &mut resolved[..]
            && last.entry.stated_points == Some(total)
        {
            last.entry.stated_points = None;
        }
        Ok(resolved)
    }

    pub fn add(&mut self, span: Span, line: Vec<Resolved>) -> Result<(), Problem> {
        for Resolved {
            mut entry,
            notes,
            by_formation,
            ..
        } in line
        {
            if self.roster.entries.len() >= limits::ENTRIES {
                return Err(limits::too_many_entries());
            }
            if let Some(scope) = self.scopes.last_mut() {
                entry.formation = Some(scope.formation);
                if by_formation
                    && scope.level == Some(Level::Corps)
                    && scope.leads != Some(Rank::AllyGeneral)
                {
                    self.corps_commanders.push(self.roster.entries.len());
                }
                // A formation has one commander. A second must say what he is.
                if matches!(entry.unit, Unit::General(general) if Some(general.rank) == scope.leads)
                {
                    scope.leads = None;
                }
            }
            let is_general =
                |entry: &Entry| entry.name.is_some() && entry.unit.kind() == Kind::General;
            if is_general(&entry)
                && self
                    .roster
                    .entries
                    .last()
                    .is_some_and(|last| is_general(last) && last.name == entry.name)
            {
                self.note(
                    span,
                    format!(
                        "{} is bought twice, here and just above",
                        entry.label(self.catalogue)
                    ),
                );
            }
            entry.line = Some(self.source.line(span));
            self.roster.entries.push(entry);
            notes.into_iter().for_each(|note| self.note(span, note));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Roster {
        while self.depth() > 0 {
            self.close();
        }
        let mut roster = self.roster;
        let holds = |corps: Option<usize>, index: usize| {
            roster
                .chain(roster.entries[index].formation)
                .any(|formation| Some(formation) == corps)
        };
        let leads_all = |&index: &usize| {
            [0, roster.entries.len() - 1]
                .into_iter()
                .all(|end| holds(roster.entries[index].formation, end))
        };
        if let Some(index) = self.corps_commanders.into_iter().find(leads_all)
            && let Entry {
                unit: Unit::General(general),
                assumptions,
                ..
            } = &mut roster.entries[index]
        {
            assumptions
                .iter_mut()
                .filter(|assumed| assumed.fact == general.rank.name())
                .for_each(|assumed| assumed.fact = Rank::Cinc.name().to_owned());
            general.rank = Rank::Cinc;
        }
        roster.notes.sort_by_key(|note| note.line);
        roster.notes.dedup();
        roster
    }
}
