//! The places a fact can come from, nearest first, and the record of what was assumed.

use super::{Context, InForce};
use crate::catalogue::{Catalogue, Grade, Meaning, Term, Terms};
use crate::diagnostic::{Code, Problem, Span};
use crate::list::draft::{Draft, Fact, Measure, Number, Purchase, Spread, conflict};
use crate::price::rounded;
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
        let Context { text, catalogue, .. } = context;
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
        self.defaults = self.context.defaults.iter().rev().filter(for_kind).collect();
        let is_sized = |default: &InForce| default.draft.has_size() || !default.draft.guns.is_empty();
        let is_marked = |default: &InForce| is_sized(default) && default.draft.has_any(marks);
        if self.stated.has_any(marks) || self.name.has_any(marks) {
            let has_own = self.defaults.iter().any(|default| is_marked(default));
            self.defaults.sort_by_key(|default| has_own && is_sized(default) && !is_marked(default));
        } else if self.defaults.iter().any(|default| is_sized(default) && !is_marked(default)) {
            self.defaults.retain(|default| !is_marked(default));
        }
    }

    pub fn layers(&self) -> impl Iterator<Item = (&'a Draft, Origin)> + use<'a, '_> {
        let defaults = self.defaults.iter().map(|default| (&default.draft, default.origin));
        [(self.stated, Origin::Stated), (self.name, Origin::Name)].into_iter().chain(defaults)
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
    pub fn take<T>(&mut self, (value, origin): (T, Origin), describe: impl FnOnce(&T) -> String) -> T {
        if origin != Origin::Stated {
            self.assume(describe(&value), origin);
        }
        value
    }

    pub fn assume(&mut self, fact: impl Into<String>, origin: Origin) {
        let origin = if origin == Origin::Stated { Origin::Catalogue } else { origin };
        self.assumptions.push(Assumption { fact: fact.into(), origin });
    }

    pub fn flag(&mut self, term: Term, fact: &str) -> bool {
        let origin = self.options().find(|(draft, _)| draft.has(term)).map(|(_, origin)| origin);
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
            Some(Fact { value: self.catalogue.infantry.classes[word.value.class?].grade?, span: word.span })
        };
        let mut grades: Vec<_> =
            draft.words.iter().filter_map(grade).filter(|grade| grade.value != Grade::Veteran).collect();
        if grades.is_empty() {
            grades.extend(
                draft.word(|word| word.has(Term::Regular)).map(|word| Fact { value: Grade::Line, span: word.span }),
            );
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
        if self.stated.word(|word| word.class.is_some_and(|id| classes[id].grade == Some(Grade::Veteran))).is_some() {
            self.notes.push(format!("the tables have no veteran {what}, so the word costs nothing"));
        }
    }

    /// Refuses a word such as "conscripts", unless the same or a nearer layer has settled the grade.
    pub fn check_vague(&self, settled: Origin, choices: &str) -> Result<(), Problem> {
        let layers = self.layers().take(2).take_while(|(_, origin)| *origin != settled);
        match layers.filter_map(|(draft, _)| draft.word(|word| word.has(Term::VagueGrade))).next() {
            Some(word) => {
                let message = format!("{} could be more than one Manx grade", self.quote(word.span));
                Err(Code::Ambiguous.at(word.span, message).help(format!("add {choices}")))
            }
            None => Ok(()),
        }
    }

    /// The stated figures, or men by the scale. A second size may only be a sum of the first.
    pub fn stated_size(&mut self) -> Result<Option<Number>, Problem> {
        let mut sizes: Vec<Number> = self.stated.numbers(Measure::Figures).copied().collect();
        if let Some(bases) = self.stated.number(self.text, Measure::Bases)? {
            // "6 bases of 4 figures" is 24, and so is "24 figures on 6 bases".
            match sizes.iter().position(|size| size.span > bases.span && size.spread == Spread::Each) {
                Some(at) => {
                    let all = Number {
                        value: sizes[at].value.saturating_mul(bases.value),
                        spread: Spread::Unsaid,
                        ..sizes[at]
                    };
                    sizes[at] = all;
                    sizes.dedup_by_key(|size| size.value);
                }
                None if sizes
                    .iter()
                    .any(|size| size.span < bases.span || size.value > self.catalogue.cavalry.largest_squadron) => {}
                None => {
                    return Err(Code::Ambiguous
                        .at(bases.span, "it is not clear how many figures these bases hold")
                        .help("write `6 bases of 4 figures`, or just `24 figures`"));
                }
            }
        }
        sizes.sort_by_key(|size| size.value);
        let is_sum = |part: &Number, sum: &Number| {
            self.stated.counts().any(|count| count.value > 1 && count.value.checked_mul(part.value) == Some(sum.value))
        };
        match sizes[..] {
            [] => {}
            [size] => return Ok(Some(size)),
            [part, sum] if is_sum(&part, &sum) => return Ok(Some(Number { spread: Spread::Each, ..part })),
            [first, second, ..] => {
                return Err(conflict(self.text, first.span.min(second.span), first.span.max(second.span)));
            }
        }
        let Some(&men) = self.stated.number(self.text, Measure::Men)? else { return Ok(None) };
        let Some(scale) = self.context.scale else {
            let problem =
                Code::Missing.at(men.span, "these are men, and the list has no scale to turn them into figures");
            return Err(problem.help("add a line such as `Scale: 1:20`, or give the figures"));
        };
        let figures = u32::try_from(rounded(men.value.into(), scale.into())).unwrap_or(u32::MAX);
        self.assume(format!("{figures} figures for {} men at 1:{scale}", men.value), Origin::Scale);
        Ok(Some(Number { value: figures, ..men }))
    }

    /// The figures in each of `count` units, from a size that may be for one or for all.
    pub fn size_of_each(&mut self, size: Number, count: u32) -> Result<u32, Problem> {
        let ask =
            |message: &str| Code::Ambiguous.at(size.span, message).help("give the size of one unit, and add `each`");
        match size.spread {
            _ if count <= 1 => Ok(size.value),
            Spread::Each => Ok(size.value),
            Spread::Total if size.value.is_multiple_of(count) => Ok(size.value / count),
            Spread::Total => Err(ask(&format!("{} figures do not divide evenly among {count} units", size.value))),
            Spread::Unsaid if size.measure == Measure::Men => {
                Err(ask("these could be the men of each unit, or of all of them"))
            }
            Spread::Unsaid => {
                if !self.stated.counts().any(|count| count.times) {
                    self.assume(format!("{} figures in each", size.value), Origin::Catalogue);
                }
                Ok(size.value)
            }
        }
    }

    /// How many units: one count, or a count of regiments times what each holds.
    pub fn count(&self, counts: &[&Number]) -> Result<u32, Problem> {
        match counts {
            [] => self.only_one().map(|()| 1),
            // "24 x Hussars" is how many players write 24 figures.
            [count]
                if count.value >= 8
                    && count.measure == Measure::Count(None)
                    && !self.stated.has_size()
                    && self.stated.guns.is_empty()
                    && !self.stated.terms.meets(Terms::UNITS)
                    && count.spread != Spread::Total =>
            {
                let help = format!("write `{0} figures`, or add the unit word, as `{0} battalions`", count.value);
                Err(Code::Ambiguous.at(count.span, format!("{} could be units or figures", count.value)).help(help))
            }
            [count] => Ok(count.value),
            [outer, inner] if holds(outer, inner) => Ok(outer.value.saturating_mul(inner.value)),
            [first, second, ..] => Err(conflict(self.text, first.span, second.span)),
        }
    }

    /// With no count there is one unit, unless the words say that there are more.
    fn only_one(&self) -> Result<(), Problem> {
        let units = [Term::Battalion, Term::Regiment, Term::Squadron, Term::Squad, Term::Battery];
        let has_bases = self.stated.numbers(Measure::Bases).next().is_some();
        let is_plural = |word: &Meaning| {
            word.has(Term::Each) && !has_bases || word.has(Term::Plural) && units.iter().any(|&unit| word.has(unit))
        };
        match self.stated.word(is_plural).filter(|_| self.stated.kind.is_none()) {
            Some(word) => {
                let message = format!("{} says that there are several, but not how many", self.quote(word.span));
                Err(Code::Ambiguous.at(word.span, message).help("put the count first, as `2 x`"))
            }
            None => Ok(()),
        }
    }
}

/// Whether `inner` counts the parts of each of the `outer` units: "2 regiments of 3 battalions".
pub fn holds(outer: &Number, inner: &Number) -> bool {
    let is_larger = outer.counts(Term::Regiment) && !inner.counts(Term::Regiment)
        || outer.times
        || outer.measure == Measure::Count(None) && inner.counts(Term::Squadron);
    is_larger
        && (outer.value == 1
            || outer.times
            || inner.times
            || inner.spread == Spread::Each
            || outer.measure == Measure::Count(None))
}
