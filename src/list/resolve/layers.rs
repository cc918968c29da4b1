//! The places a fact can come from, nearest first, and the record of what was assumed.

use super::{Context, InForce};
use crate::catalogue::{Catalogue, Grade, Meaning, Term};
use crate::diagnostic::{Code, Problem, Span};
use crate::list::draft::{Draft, Fact, Purchase, conflict};
use crate::roster::{Assumption, Kind, Origin};
use crate::words::cite;

pub struct Resolver<'a> {
    pub context: Context<'a>,
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    pub stated: &'a Draft,
    pub name: &'a Draft,
    /// The defaults for this kind of unit, nearest first.
    pub defaults: Vec<&'a InForce>,
    pub assumptions: Vec<Assumption>,
    pub notes: Vec<String>,
    pub by_formation: bool,
}

impl<'a> Resolver<'a> {
    pub fn new(purchase: &'a Purchase, context: Context<'a>) -> Self {
        let (defaults, assumptions, notes) = Default::default();
        let Context {
            text, catalogue, ..
        } = context;
        Resolver {
            context,
            text,
            catalogue,
            stated: &purchase.stated,
            name: &purchase.name,
            defaults,
            assumptions,
            notes,
            by_formation: false,
        }
    }

    /// Picks the defaults that apply.
    ///
    /// Beside a plain default, one for "light battalions" or "horse batteries" is for those alone.
    pub fn use_defaults(&mut self, kind: Kind) {
        let marks: &[Term] = match kind {
            Kind::Battalion => &[Term::Light, Term::Rifle],
            Kind::Artillery => &[Term::Horse],
            _ => &[],
        };
        let for_kind = |default: &&InForce| default.draft.kind.is_none_or(|own| own == kind);
        self.defaults = self
            .context
            .defaults
            .iter()
            .rev()
            .filter(for_kind)
            .collect();
        let is_sized =
            |default: &InForce| default.draft.has_size() || !default.draft.guns.is_empty();
        let is_marked = |default: &InForce| is_sized(default) && default.draft.has_any(marks);
        if self.stated.has_any(marks) || self.name.has_any(marks) {
            let has_own = self.defaults.iter().any(|default| is_marked(default));
            self.defaults
                .sort_by_key(|default| has_own && is_sized(default) && !is_marked(default));
        } else if self
            .defaults
            .iter()
            .any(|default| is_sized(default) && !is_marked(default))
        {
            self.defaults.retain(|default| !is_marked(default));
        }
    }

    pub fn layers(&self) -> impl Iterator<Item = (&'a Draft, Origin)> + use<'a, '_> {
        let defaults = self
            .defaults
            .iter()
            .map(|default| (&default.draft, default.origin));
        [(self.stated, Origin::Stated), (self.name, Origin::Name)]
            .into_iter()
            .chain(defaults)
    }

    /// The layers that may give an option. A name may not: Redoubt Battery may be in the open.
    pub fn options(&self) -> impl Iterator<Item = (&'a Draft, Origin)> + use<'a, '_> {
        self.layers().filter(|(_, origin)| *origin != Origin::Name)
    }

    /// The first of `layers` whose words give this fact.
    pub fn first<T: PartialEq>(
        &self,
        layers: impl Iterator<Item = (&'a Draft, Origin)>,
        pick: impl Fn(&Meaning) -> Option<T>,
    ) -> Result<Option<(T, Origin)>, Problem> {
        for (draft, origin) in layers {
            if let Some(fact) = draft.one(self.text, &pick)? {
                return Ok(Some((fact.value, origin)));
            }
        }
        Ok(None)
    }

    /// Records that a fact was not stated, and gives it back.
    pub fn take<T>(
        &mut self,
        (value, origin): (T, Origin),
        describe: impl FnOnce(&T) -> String,
    ) -> T {
        if origin != Origin::Stated {
            self.assume(describe(&value), origin);
        }
        value
    }

    pub fn assume(&mut self, fact: impl Into<String>, origin: Origin) {
        let origin = if origin == Origin::Stated {
            Origin::Catalogue
        } else {
            origin
        };
        self.assumptions.push(Assumption {
            fact: fact.into(),
            origin,
        });
    }

    pub fn flag(&mut self, term: Term, fact: &str) -> bool {
        let origin = self
            .options()
            .find(|(draft, _)| draft.has(term))
            .map(|(_, origin)| origin);
        origin.is_some_and(|origin| self.take((true, origin), |_| fact.to_owned()))
    }

    pub fn missing(&self, message: &str, help: impl Into<String>) -> Problem {
        Code::Missing.at(self.stated.span, message).help(help)
    }

    pub fn quote(&self, span: Span) -> String {
        cite(span.text(self.text))
    }

    /// A layer's grades as cavalry, guns and squads have them. Line gives way to any other.
    pub fn grades(&self, draft: &Draft) -> Vec<Fact<Grade>> {
        let grade = |word: &Fact<Meaning>| {
            Some(Fact {
                value: self.catalogue.infantry.classes[word.value.class?].grade?,
                span: word.span,
            })
        };
        let mut grades: Vec<_> = draft
            .words
            .iter()
            .filter_map(grade)
            .filter(|grade| grade.value != Grade::Veteran)
            .collect();
        if grades.is_empty() {
            grades.extend(draft.word(|word| word.has(Term::Regular)).map(|word| Fact {
                value: Grade::Line,
                span: word.span,
            }));
        }
        grades.dedup_by_key(|grade| grade.value);
        grades
    }

    /// The one grade of the nearest layer that has any.
    pub fn grade(&self) -> Result<Option<(Grade, Origin)>, Problem> {
        for (draft, origin) in self.layers() {
            match self.grades(draft)[..] {
                [] => {}
                [grade] => return Ok(Some((grade.value, origin))),
                [first, second, ..] => return Err(conflict(self.text, first.span, second.span)),
            }
        }
        Ok(None)
    }

    pub fn note_free_veterans(&mut self, what: &str) {
        let classes = &self.catalogue.infantry.classes;
        if self
            .stated
            .word(|word| {
                word.class
                    .is_some_and(|id| classes[id].grade == Some(Grade::Veteran))
            })
            .is_some()
        {
            self.notes.push(format!(
                "the tables have no veteran {what}, so the word costs nothing"
            ));
        }
    }

    /// Refuses a word such as "conscripts", unless the same or a nearer layer has settled the grade.
    pub fn check_vague(&self, settled: Origin, choices: &str) -> Result<(), Problem> {
        let layers = self
            .layers()
            .take(2)
            .take_while(|(_, origin)| *origin != settled);
        match layers
            .filter_map(|(draft, _)| draft.word(|word| word.has(Term::VagueGrade)))
            .next()
        {
            Some(word) => {
                let message = format!(
                    "{} could be more than one Manx grade",
                    self.quote(word.span)
                );
                Err(Code::Ambiguous
                    .at(word.span, message)
                    .help(format!("add {choices}")))
            }
            None => Ok(()),
        }
    }
}
