//! One purchase on its way to an entry, with the record of what was assumed.

use super::ledger::{Found, Ledger};
use super::leftovers::{self, Fate, NoteKind};
use super::{Context, Resolved};
use crate::base::diagnostic::{Code, Span};
use crate::base::english::cite;
use crate::catalogue::{Catalogue, MOST_POINTS, NationId, Points};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Facts, Purchase, Value, pick};
use crate::price::price;
use crate::roster::{Assumed, Assumption, Entry, Kind, MOST_COUNT, Origin, Unit};

pub struct Resolver<'a> {
    pub context: Context<'a>,
    pub catalogue: &'a Catalogue,
    pub purchase: &'a Purchase,
    /// The facts of the purchase's description.
    pub stated: &'a Facts,
    /// The facts of the purchase's name.
    pub name: &'a Facts,
    pub ledger: Ledger<'a>,
    /// Where the size was given, for a message about it.
    pub size_span: Option<Span>,
    assumptions: Vec<Assumption>,
    notes: Vec<String>,
}

/// So many units, all alike.
pub struct Units {
    pub count: u32,
    pub unit: Unit,
}

impl<'a> Resolver<'a> {
    pub fn run(purchase: &'a Purchase, context: Context<'a>) -> Result<Resolved, Vec<Doubt>> {
        let puzzles = purchase.stated.all(pick!(Value::Puzzle(puzzle) => puzzle));
        let doubts: Vec<Doubt> = puzzles
            .map(|fact| Cause::Puzzle(fact.value).at(fact.span))
            .collect();
        // Until the puzzles are answered, any other doubt may be a false alarm.
        if !doubts.is_empty() {
            return Err(doubts);
        }
        let mut resolver = Resolver {
            context,
            catalogue: context.catalogue,
            purchase,
            stated: &purchase.stated,
            name: &purchase.name,
            ledger: Ledger::new(&purchase.stated, &purchase.name),
            size_span: None,
            assumptions: Vec::new(),
            notes: Vec::new(),
        };
        match resolver.entry() {
            Ok((entry, points)) => resolver.finish(entry, points),
            Err(doubt) => Err(vec![doubt]),
        }
    }

    fn entry(&mut self) -> Result<(Entry, Points), Doubt> {
        let kind = self.kind()?;
        self.use_defaults(kind);
        let nation = self.nation();
        let Units { count, unit } = match kind {
            Kind::Battalion => self.battalion(nation.or(self.context.nation))?,
            Kind::Squad => self.squad()?,
            Kind::Cavalry => self.cavalry()?,
            Kind::Artillery => self.artillery()?,
            Kind::General => self.general()?,
            Kind::Special => self.special()?,
        };
        let each = self.checked_price(count, &unit)?;
        let entry = Entry {
            name: self.purchase.title.clone(),
            keep: self.ledger.take_word(Value::Keep),
            nation: self.nation_to_record(nation),
            profile: self.purchase.profile.clone(),
            stated_points: self.own_points(kind, count, each)?,
            ..Entry::new(count, unit)
        };
        // What one unit includes is in its price. Among several, it may mean that some differ.
        let is_in_price = |has_troops: bool| count == 1 || !has_troops;
        self.pass_over(
            |value| matches!(value, Value::Included { has_troops } if is_in_price(has_troops)),
        );
        Ok((entry, each * Points::from(count)))
    }

    /// Gives the entry only if every fact left over is a name or can be a note.
    fn finish(mut self, entry: Entry, points: Points) -> Result<Resolved, Vec<Doubt>> {
        let kind = entry.unit.kind();
        let is_quoted = self.purchase.is_quoted;
        let fate = |fact: Found<Value>| match leftovers::of_unit(fact, kind) {
            Fate::Note(_) if is_quoted && fact.origin == Origin::Name => Fate::Name,
            fate => fate,
        };
        let notes = leftovers::settle(&self.ledger.close(), self.context.text, fate)?;
        self.notes.extend(notes);
        Ok(Resolved {
            entry: Entry {
                assumptions: self.assumptions,
                ..entry
            },
            points,
            notes: self.notes,
        })
    }

    fn checked_price(&self, count: u32, unit: &Unit) -> Result<Points, Doubt> {
        let whole = self.purchase.span;
        if !(1..=MOST_COUNT).contains(&count) {
            let first_count = self.stated.counts().next();
            let span = first_count.map_or(whole, |count| count.span);
            let message = format!("a count runs from 1 to 1,000, not {count}");
            let help = "to leave a unit out, put `#` before its line";
            return Err(Code::OutOfRange.at(span, message).help(help).into());
        }
        if let Err(fault) = unit.check(self.catalogue) {
            let problem = if fault.of_size {
                Code::OutOfRange.at(self.size_span.unwrap_or(whole), fault.message)
            } else {
                Code::Conflict.at(whole, fault.message)
            };
            return Err(problem.help(fault.help).into());
        }
        let each = price(unit, self.catalogue).each;
        if each > MOST_POINTS {
            return Err(self.too_dear());
        }
        Ok(each)
    }

    pub fn too_dear(&self) -> Doubt {
        let message = "this is past the limit of 1,000,000 points for any one price";
        Code::OutOfRange
            .at(self.purchase.span, message)
            .help("check the numbers")
            .into()
    }

    fn nation(&self) -> Option<NationId> {
        if let Some(spelled) = &self.purchase.nation {
            return self.catalogue.vocabulary.meaning(spelled)?.nation;
        }
        self.ledger
            .tiers()
            .iter()
            .find_map(|tier| sole_nation(tier.facts))
    }

    /// The nation as the list spells it, or else one that differs from the formation's.
    fn nation_to_record(&self, nation: Option<NationId>) -> Option<String> {
        if let Some(spelled) = &self.purchase.nation {
            return Some(spelled.clone());
        }
        let own = nation.filter(|_| nation != self.context.nation)?;
        Some(self.catalogue.vocabulary.nation_name(own).to_owned())
    }

    /// Takes such facts from the description and the name, with a note that they cost nothing.
    pub fn pass_over(&mut self, is: impl Fn(Value) -> bool) {
        // In `Recruits: 24 militia` the word is the whole name, which needs no note.
        let mut spans = self.name.iter().map(|fact| fact.span);
        let first_span = spans.next();
        let is_one_word = spans.all(|span| Some(span) == first_span);
        let is_plain_name = self.purchase.is_quoted || is_one_word;
        for fact in self.ledger.untaken().filter(|fact| is(fact.value)) {
            if fact.origin == Origin::Stated || !is_plain_name {
                let words = self.quote(fact.span);
                self.notes.push(NoteKind::PassedOver.about(&words));
            }
        }
        self.ledger.accept(is);
    }

    /// Gives a fact's value, and records it as assumed unless the description stated it.
    pub fn use_fact<T: Copy>(&mut self, found: Found<T>, assumed: impl FnOnce(T) -> Assumed) -> T {
        if found.origin != Origin::Stated {
            self.assume(assumed(found.value), found.origin);
        }
        found.value
    }

    pub fn assume(&mut self, fact: Assumed, origin: Origin) {
        self.assumptions.push(Assumption { fact, origin });
    }

    /// Whether the description or a default has this option.
    pub fn take_flag(&mut self, flag: Value, assumed: Assumed) -> Result<bool, Doubt> {
        let found = self
            .ledger
            .take_option(|value| (value == flag).then_some(true))?;
        Ok(found.is_some_and(|found| self.use_fact(found, |_| assumed)))
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// A doubt about the purchase as a whole.
    pub fn doubt(&self, cause: Cause) -> Doubt {
        cause.at(self.purchase.span)
    }

    pub fn quote(&self, span: Span) -> String {
        cite(span.text(self.context.text))
    }
}

/// The nation, if there is only one. "Polish Lancers of the French Guard" has two, so it has none.
pub fn sole_nation(facts: &Facts) -> Option<NationId> {
    let mut nations = facts.all(pick!(Value::Nation(nation) => nation));
    let first = nations.next()?.value;
    nations.all(|other| other.value == first).then_some(first)
}
