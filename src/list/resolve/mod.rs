//! The one resolver. Each fact is what was stated, or else what the name says, or else the nearest
//! default, or else the catalogue's. Whatever was not stated becomes an assumption.

mod amounts;
mod artillery;
mod cavalry;
mod general;
mod infantry;
mod kind;
mod layers;
mod organisation;

pub use artillery::gun_weight;
pub use kind::says_cavalry;

use self::layers::Resolver;
use super::draft::{Draft, Measure, Purchase, Spread};
use crate::catalogue::{Catalogue, MOST_POINTS, NationId, Points, Rank, Term};
use crate::diagnostic::{Code, Problem};
use crate::price::price;
use crate::roster::{Entry, Kind, MOST_COUNT, Origin, Unit};
use crate::words::cite;

/// A default or a heading, while it holds.
#[derive(Clone, Debug)]
pub struct InForce {
    pub draft: Draft,
    pub origin: Origin,
}

/// Where in a list a purchase stands.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    /// The nearest comes last.
    pub defaults: &'a [InForce],
    pub nation: Option<NationId>,
    /// Men to a figure.
    pub scale: Option<u32>,
    /// What a commander with no role would be here.
    pub leads: Option<Rank>,
}

pub struct Resolved {
    pub entry: Entry,
    pub points: Points,
    pub notes: Vec<String>,
    /// A general whose rank came from the formation that he leads.
    pub by_formation: bool,
}

pub fn resolve(purchase: &Purchase, context: Context) -> Result<Resolved, Problem> {
    let stated = &purchase.stated;
    let mut resolver = Resolver::new(purchase, context);
    let kind = resolver.kind()?;
    resolver.check_words(kind)?;
    resolver.use_defaults(kind);
    let nation = resolver.nation()?;
    let (count, unit) = match kind {
        Kind::Battalion => resolver.battalion(nation.or(context.nation))?,
        Kind::Squad => resolver.squad()?,
        Kind::Cavalry => resolver.cavalry()?,
        Kind::Artillery => resolver.artillery()?,
        Kind::General => resolver.general()?,
        Kind::Special => resolver.special()?,
    };
    if !(1..=MOST_COUNT).contains(&count) {
        let span = stated
            .counts()
            .next()
            .map_or(stated.span, |count| count.span);
        return Err(Code::OutOfRange
            .at(span, format!("a count runs from 1 to 1,000, not {count}"))
            .help("to leave a unit out, put `#` before its line"));
    }
    unit.check(context.catalogue).map_err(|fault| {
        let size = stated.numbers.iter().find(|number| {
            fault.of_size && matches!(number.measure, Measure::Figures | Measure::Men)
        });
        let code = if fault.of_size {
            Code::OutOfRange
        } else {
            Code::Conflict
        };
        code.at(size.map_or(stated.span, |size| size.span), fault.message)
            .help(fault.help)
    })?;
    let each = price(&unit, context.catalogue).each;
    let own = stated.numbers(Measure::Points).collect::<Vec<_>>();
    if each > MOST_POINTS || own.iter().any(|own| own.value == u32::MAX) {
        return Err(Code::OutOfRange
            .at(
                stated.span,
                "this is past the limit of 1,000,000 points for any one price",
            )
            .help("check the numbers"));
    }
    let stated_points = match own[usize::from(kind == Kind::Special)..] {
        [] => None,
        [own] => Some(
            Points::from(own.value)
                * if own.spread == Spread::Each {
                    count.into()
                } else {
                    1
                },
        ),
        [first, second, ..] => {
            return Err(super::draft::conflict(
                context.text,
                first.span,
                second.span,
            ));
        }
    };
    resolver.note_unapplied(&unit);
    let known_nation = nation
        .filter(|_| nation != context.nation)
        .map(|nation| context.catalogue.vocabulary.nation_name(nation).to_owned());
    let entry = Entry {
        name: purchase.label.clone(),
        keep: stated.has(Term::Keep),
        nation: stated.nation.clone().or(known_nation),
        profile: stated.profile.clone(),
        stated_points,
        assumptions: resolver.assumptions,
        ..Entry::new(count, unit)
    };
    Ok(Resolved {
        entry,
        points: each * Points::from(count),
        notes: resolver.notes,
        by_formation: resolver.by_formation,
    })
}

/// Settles which kind of unit a default is for, and refuses one that no unit could use.
pub fn default(draft: Draft, context: Context) -> Result<Draft, Problem> {
    let no_kind = || {
        Code::Missing
            .at(draft.span, "a default must say what kind of unit it is for")
            .help("write, for example, `24 figure battalions`, `18 figure regiments` or `batteries of 3 x 9pdr`")
    };
    let kind = kind::of_default(&draft).ok_or_else(no_kind)?;
    let is_shape = |number: &&super::draft::Number| match number.measure {
        Measure::Count(unit) => {
            kind == Kind::Cavalry && (unit == Some(Term::Squadron) || draft.has_size())
                || unit == Some(Term::Gun)
        }
        measure => measure == Measure::Figures,
    };
    let stray = draft
        .numbers
        .iter()
        .find(|number| !is_shape(number))
        .map(|number| number.span);
    if let Some(span) = stray.or(draft
        .word(|word| word.has(Term::Keep) || word.has(Term::Profile) || word.is_role())
        .map(|word| word.span))
    {
        let message = format!("{} cannot be a default", cite(span.text(context.text)));
        return Err(Code::Conflict
            .at(span, message)
            .help("write it on each entry; a size is written as `24 figure battalions`"));
    }
    let purchase = Purchase {
        stated: Draft {
            kind: Some(kind),
            ..draft
        },
        ..Purchase::default()
    };
    match resolve(
        &purchase,
        Context {
            defaults: &[],
            ..context
        },
    ) {
        Err(problem) if problem.code != Code::Missing => Err(problem),
        _ => Ok(purchase.stated),
    }
}

impl Resolver<'_> {
    fn nation(&self) -> Result<Option<NationId>, Problem> {
        if let Some(spelled) = &self.stated.nation {
            return Ok(self
                .catalogue
                .vocabulary
                .meaning(spelled)
                .and_then(|meaning| meaning.nation));
        }
        // "Polish Lancers of the French Guard" has two, and so says nothing.
        let one = |draft: &Draft| draft.one(self.text, |word| word.nation).ok().flatten();
        Ok(self
            .layers()
            .find_map(|(draft, _)| one(draft))
            .map(|nation| nation.value))
    }

    /// Options are too dear to take from a name, but a player may expect it.
    fn note_unapplied(&mut self, unit: &Unit) {
        let is_unapplied = |word: &crate::catalogue::Meaning| match unit {
            Unit::Artillery(unit) => word.draft.is_some_and(|draft| draft != unit.draft),
            Unit::Cavalry(unit) => word.has(Term::Pickets) && unit.pickets == 0,
            _ => false,
        };
        if let Some(word) = self.name.word(is_unapplied) {
            self.notes.push(format!(
                "{} in a name is not applied; to buy it, write it after the colon",
                cite(word.span.text(self.text))
            ));
        }
    }
}
