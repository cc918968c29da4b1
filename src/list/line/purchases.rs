//! An entry's line: `Name: description`, or the two mixed together.

use super::Reader;
use super::clause::clauses;
use super::describe::Side;
use super::named_units::count_named_units;
use super::part::{Part, Parts};
use super::token::Mark;
use super::wording::Wording;
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, Terms};
use crate::list::facts::{Fact, Facts, Position, Purchase, Puzzle, UnitWord, Value};
use crate::list::habit::MOST_UNITS;

impl Reader<'_> {
    pub fn purchases(&self, wording: &Wording) -> Vec<Purchase> {
        let name = wording.name();
        let description = wording.description();
        let split = self.split(description);
        let is_several = split.purchases.len() > 1;
        let mut purchases = Vec::with_capacity(split.purchases.len());
        for range in split.purchases {
            let parts = &description[range.clone()];
            let is_first = purchases.is_empty();
            let purchase = if self.is_general(if is_first { name } else { &[] }, parts) {
                let with_name =
                    &wording.parts[..wording.parts.len() - description.len() + range.end];
                if is_first {
                    self.general(with_name, wording.divider)
                } else {
                    self.general(parts, None)
                }
            } else if wording.divider.is_some() {
                self.named(wording, parts, is_several)
            } else {
                self.loose(parts, name_outside_brackets(&description[..range.start]))
            };
            purchases.push(purchase);
        }
        if let Some(unclear) = split.unclear {
            purchases[0]
                .stated
                .push(Value::Puzzle(unclear.value), unclear.span);
        }
        purchases
    }

    /// The descriptions in a `Default:`.
    pub fn defaults(&self, span: Span) -> Vec<Purchase> {
        let parts = self.described_parts(span);
        let split = self.split(&parts);
        let default = |range| Purchase {
            span,
            ..self.purchase(&parts[range], Side::Description)
        };
        let mut defaults: Vec<Purchase> = split.purchases.into_iter().map(default).collect();
        if let Some(unclear) = split.unclear {
            defaults[0]
                .stated
                .push(Value::Puzzle(unclear.value), unclear.span);
        }
        defaults
    }

    fn purchase(&self, parts: &[Part], side: Side) -> Purchase {
        let described = self.describe(parts, side);
        Purchase {
            span: with_closed_brackets(parts),
            stated: described.facts,
            nation: described.nation,
            profile: described.profile,
            ..Purchase::default()
        }
    }

    /// A description, and the name before its colon.
    fn named(&self, wording: &Wording, description: &[Part], is_one_of_several: bool) -> Purchase {
        let name = wording.name();
        // `1st Brigade: 4 Line, 2 Light` is no stricter than those words would be on a line of their own.
        let is_strict = wording.has_colon() && !name.any(Part::is_formation);
        let mut purchase = self.purchase(
            description,
            if is_strict {
                Side::Description
            } else {
                Side::Loose
            },
        );
        // The numbers of `1st Ligne: 6 grenadiers, 24 fusiliers` may be the figures of one battalion.
        let is_one_unit = name.any(Part::is_ordinal)
            && name.any(Part::is_troop_word)
            && !name.any(Part::is_formation);
        if is_one_of_several && !is_one_unit || name.last().is_some_and(Part::is_formation) {
            let opening = description
                .first()
                .filter(|_| description.any(|part| self.is_noun(part) || part.has(Term::Light)));
            reposition(&mut purchase.stated, |fact| {
                let most = if is_one_of_several {
                    MOST_UNITS
                } else {
                    self.catalogue.infantry.smallest - 1
                };
                let is_count =
                    |number| number <= most && opening.is_some_and(|first| first.span == fact.span);
                matches!(fact.value, Value::Bare(bare) if bare.position == Position::Described && is_count(bare.number)).then_some(Position::Leading)
            });
        }
        purchase.name = self.name_facts(name);
        purchase.is_quoted = matches!(name, [only] if only.is_quoted());
        let name_span = Span {
            start: wording.span.start,
            end: wording.parts[name.len()].span.start,
        };
        purchase.label = Some(self.name_at(name_span)).filter(|label| !label.is_empty());
        if !purchase.is_quoted && promote(name, &mut purchase, is_one_of_several) {
            purchase.label = self.loose_label(name);
        }
        let names_several = name.any(|part| part.has(Term::Battalion) && part.has(Term::Plural));
        if names_several && purchase.stated.counts().next().is_none() {
            count_named_units(name, &mut purchase.stated);
        }
        purchase
    }

    /// Name and description together. `shared` is a name that holds for this purchase too.
    fn loose(&self, parts: &[Part], shared: &[Part]) -> Purchase {
        let mut purchase = self.purchase(parts, Side::Loose);
        // In `Fusiliers 36 veteran` and `Royals, 8 dragoons` the number leads a word, but not the unit.
        let is_troops = |part: &&Part| {
            self.is_noun(part) || part.is_unit_word() || part.is_ordinal() || part.may_be_size()
        };
        let troops = parts.iter().find(is_troops);
        let name = parts.iter().find(|part| part.is_name_word());
        reposition(&mut purchase.stated, |fact| match fact.value {
            Value::Bare(bare) if bare.position != Position::Leading => None,
            _ if troops.is_some_and(|troops| troops.span < fact.span) => Some(Position::AfterName),
            _ => name
                .filter(|name| name.span < fact.span)
                .map(|_| Position::Described),
        });
        count_named_units(parts, &mut purchase.stated);
        let is_argument =
            |at: usize| at > 0 && parts[at - 1].has_any(&[Term::Profile, Term::Nation]);
        let quoted = (0..parts.len()).filter(|&at| parts[at].is_quoted() && !is_argument(at));
        let mut name: Vec<Part> = shared.to_vec();
        // Beside other troop words, a quotation is only a nickname.
        if !parts.any(Part::is_troop_word) {
            name.extend(quoted.map(|at| parts[at]));
        }
        purchase.is_quoted = true;
        purchase.name = self.name_facts(&name);
        purchase.label = self.loose_label(parts);
        purchase
    }

    /// What a name says. In quotes it may say what the troops are, and nothing else.
    pub fn name_facts(&self, name: &[Part]) -> Facts {
        let mut facts = self.describe(name, Side::Name).facts;
        if name.any(Part::is_troop_word) {
            return facts;
        }
        for quoted in name.iter().filter(|part| part.is_quoted()) {
            let mut inside = quoted.span.text(self.text).chars();
            inside.next();
            inside.next_back();
            let mut words = self.loose_parts(Span::of(inside.as_str(), self.text));
            words.retain(|part| {
                part.is_mark()
                    || !part.has(Term::Denial) && part.word().is_some_and(says_what_troops_are)
                    || part.is_guns()
            });
            facts.append(self.describe(&words, Side::Name).facts);
        }
        facts
    }
}

fn says_what_troops_are(word: &Meaning) -> bool {
    word.is_troop_word() && word.rating.is_none()
        || word.terms.meets(Terms::UNITS)
        || word.nation.is_some()
}

/// The span of `parts`, short of any bracket that belongs to another purchase.
fn with_closed_brackets(parts: &[Part]) -> Span {
    let count = |mark| parts.iter().filter(|part| part.is(mark)).count();
    match parts {
        [inside @ .., last]
            if last.is(Mark::Close)
                && count(Mark::Close) > count(Mark::Open)
                && !inside.is_empty() =>
        {
            inside.span()
        }
        _ => parts.span(),
    }
}

/// The `Guard` of `Guard (2 battalions, 1 battery)`, if `earlier` leaves its bracket open.
fn name_outside_brackets(earlier: &[Part]) -> &[Part] {
    let bracket = earlier
        .iter()
        .rposition(|part| part.is(Mark::Open) || part.is(Mark::Close));
    let name = bracket
        .filter(|&at| earlier[at].is(Mark::Open))
        .map_or(&[][..], |at| &earlier[..at]);
    if name.any(Part::is_amount) { &[] } else { name }
}

fn reposition(facts: &mut Facts, position: impl Fn(&Fact) -> Option<Position>) {
    for fact in facts.iter_mut() {
        if let (Some(position), Value::Bare(bare)) = (position(fact), &mut fact.value) {
            bare.position = position;
        }
    }
}

/// Moves into the description the facts of a name that cannot be the name's own.
///
/// Those are worded counts and sizes, and anything in brackets or after a comma that is more than
/// a word for troops. Gives whether any number moved.
fn promote(name: &[Part], purchase: &mut Purchase, is_one_of_several: bool) -> bool {
    let first_clause = clauses(name)
        .first()
        .map(|clause| clause.of(name).span())
        .unwrap_or_default();
    let has_size = purchase
        .stated
        .any(|value| value.is_size() || value.possible_figures().is_some());
    let has_guns = purchase.stated.any(|value| matches!(value, Value::Guns(_)));
    let has_points = purchase
        .stated
        .any(|value| matches!(value, Value::Points { .. }));
    let has_only_points = has_points && purchase.stated.iter().count() == 1;
    let counts_plural = name.any(|part| part.unit_word().is_some() && part.has(Term::Plural));
    let is_stated = |fact: &Fact| {
        let is_set_off = fact.span.start >= first_clause.end
            || name.first().is_some_and(|first| first.is(Mark::Open));
        match fact.value {
            Value::Puzzle(Puzzle::NotWhole) => is_set_off && !has_size,
            Value::Puzzle(_) | Value::Harmless => fact.value != Value::Harmless,
            // `2 Bn 5th Foot` has the battalion's own number.
            Value::Count(count) => count.multiplies() || counts_plural || is_set_off,
            Value::Figures(_) | Value::Models(_) => true,
            Value::Points { .. } => !has_points && !is_one_of_several,
            Value::Men(_) | Value::Pickets(Some(_)) | Value::Staff(..) if is_set_off => true,
            Value::Men(_) => !has_size && !has_guns,
            Value::Guns(guns) => guns.count.is_some() && !has_guns,
            Value::Bare(bare) => match bare.position {
                Position::Bracketed | Position::Last => {
                    !(has_size || has_guns) || bare.number <= MOST_UNITS / 2
                }
                Position::Each | Position::AfterTimes => true,
                Position::Leading => has_only_points && bare.number > MOST_UNITS,
                _ => false,
            },
            Value::Unit {
                word: UnitWord::Base | UnitWord::Company | UnitWord::Gun,
                ..
            } => name.any(Part::is_count),
            Value::Draft(_)
            | Value::Pickets(_)
            | Value::Cornet
            | Value::Dispersed
            | Value::Isolated
            | Value::Keep => is_set_off,
            Value::Rating(_) | Value::Signed(_) | Value::Measure | Value::Included => is_set_off,
            _ => false,
        }
    };
    let mut promoted: Facts = purchase.name.iter().copied().filter(is_stated).collect();
    purchase.name.retain(|fact| !is_stated(fact));
    let number = promoted.find(Value::is_amount);
    if let Some(number) = number.filter(|_| is_one_of_several) {
        promoted = Facts::default();
        promoted.push(Value::Puzzle(Puzzle::Unclear), number.span);
    }
    // `Ligne (24): 3 x 24` says its size twice, and that is no second size.
    let figures = |facts: &Facts| facts.first(Value::possible_figures).map(|size| size.value);
    let stated_figures = figures(&purchase.stated);
    promoted.retain(|fact| {
        fact.value.possible_figures().is_none() || fact.value.possible_figures() != stated_figures
    });
    promoted.append(std::mem::take(&mut purchase.stated));
    purchase.stated = promoted;
    number.is_some()
}
