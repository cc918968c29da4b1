//! An entry's line: `Name: description`, or the two mixed together.

use super::Reader;
use super::clause::first_clause;
use super::describe::Zone;
use super::named_units::{count_named_units, count_units_in_name};
use super::other_troops::part_of_unit;
use super::part::Part;
use super::parts::Parts;
use super::wording::Wording;
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, TermSet};
use crate::lexer::{Mark, inside_quotes};
use crate::notation::facts::{Fact, Facts, Position, Purchase, Puzzle, UnitWord, Value};
use crate::notation::habit::MOST_UNITS;

/// Whether a purchase has its line's name to itself.
#[derive(Clone, Copy, PartialEq)]
enum NameUse {
    Own,
    Shared,
}

impl Reader<'_> {
    pub fn purchases(&self, wording: &Wording) -> Vec<Purchase> {
        let description = wording.description();
        let description_start = wording.parts.len() - description.len();
        let split = self.split(description);
        let name_use = match split.purchases.len() {
            1 => NameUse::Own,
            _ => NameUse::Shared,
        };
        let mut purchases = Vec::with_capacity(split.purchases.len());
        for range in split.purchases {
            let parts = &description[range.clone()];
            let is_first = purchases.is_empty();
            let purchase = if is_first && self.is_general(wording.name(), parts) {
                let with_name = &wording.parts[..description_start + range.end];
                self.general(with_name, wording.divider)
            } else if !is_first && self.is_general(&[], parts) {
                self.general(parts, None)
            } else if wording.divider.is_some() {
                self.named(wording, parts, name_use)
            } else {
                self.loose(parts, name_outside_brackets(&description[..range.start]))
            };
            purchases.push(purchase);
        }
        if let [only] = &mut purchases[..] {
            only.part = part_of_unit(&wording.parts);
            only.other_subject = self.other_subject(wording);
        }
        with_puzzle(purchases, split.unclear)
    }

    /// The descriptions in a `Default:`.
    pub fn defaults(&self, span: Span) -> Vec<Purchase> {
        let parts = self.described_parts(span);
        let split = self.split(&parts);
        let mut defaults = Vec::new();
        for range in split.purchases {
            let purchase = self.purchase(&parts[range], Zone::Description);
            defaults.push(Purchase { span, ..purchase });
        }
        with_puzzle(defaults, split.unclear)
    }

    fn purchase(&self, parts: &[Part], zone: Zone) -> Purchase {
        Purchase {
            span: without_stray_bracket(parts).span(),
            ..self.describe(parts, zone)
        }
    }

    /// A description, and the name before its colon.
    fn named(&self, wording: &Wording, description: &[Part], name_use: NameUse) -> Purchase {
        let name = wording.name();
        // After `1st Brigade:` the units may have names of their own, as on a line by themselves.
        let zone = if wording.has_colon() && !name.any(Part::is_formation) {
            Zone::Description
        } else {
            Zone::Loose
        };
        let mut purchase = self.purchase(description, zone);
        if let Some(count) = self.possible_count(name, description, name_use) {
            reposition(&mut purchase.stated, count.span, Position::Leading);
        }
        purchase.name = self.name_facts(name);
        purchase.is_quoted = name.is_only(Part::is_quoted);
        let name_span = Span {
            start: wording.span.start,
            end: wording.parts[name.len()].span.start,
        };
        purchase.title = Some(self.name_at(name_span)).filter(|title| !title.is_empty());
        if !purchase.is_quoted {
            let details = take_details(name, &mut purchase, name_use);
            if details.any(Value::is_amount) {
                purchase.title = self.loose_title(name);
            }
            state_details(details, &mut purchase.stated, name_use);
        }
        count_units_in_name(name, description, &mut purchase);
        purchase
    }

    /// The 4 of `1st Brigade: 4 Line`, which may count units as it would at the start of a line.
    fn possible_count(
        &self,
        name: &[Part],
        description: &[Part],
        name_use: NameUse,
    ) -> Option<Part> {
        let first = *description.first()?;
        let number = first.possible_figures()?;
        let is_shared = name_use == NameUse::Shared;
        // The numbers of `1st Ligne: 6 grenadiers, 24 fusiliers` may be the figures of one battalion.
        let is_one_unit = name.any(Part::is_ordinal)
            && name.any(Part::is_troop_word)
            && !name.any(Part::is_formation);
        let holds_units = is_shared && !is_one_unit || name.closes_with(Part::is_formation);
        let names_troops = description.any(|part| self.is_noun(part) || part.has(Term::Light));
        let is_small = if is_shared {
            number <= MOST_UNITS
        } else {
            number < self.catalogue.infantry.smallest
        };
        let may_count = first.is_bare_at(Position::Described) && is_small;
        (may_count && holds_units && names_troops).then_some(first)
    }

    /// Name and description together. `shared` is a name that holds for this purchase too.
    fn loose(&self, parts: &[Part], shared: &[Part]) -> Purchase {
        let mut purchase = self.purchase(parts, Zone::Loose);
        self.reposition_late_numbers(parts, &mut purchase.stated);
        count_named_units(parts, &mut purchase.stated);
        let mut name = shared.to_vec();
        // Beside other troop words, a quotation is only a nickname.
        if !parts.any(Part::is_troop_word) {
            let quoted = (0..parts.len()).filter(|&at| is_quoted_name(parts, at));
            name.extend(quoted.map(|at| parts[at]));
        }
        purchase.is_quoted = true;
        purchase.name = self.name_facts(&name);
        purchase.title = self.loose_title(parts);
        purchase
    }

    /// In `Fusiliers 36 veteran` and `Royals, 8 dragoons` the number leads a word, but not the unit.
    fn reposition_late_numbers(&self, parts: &[Part], stated: &mut Facts) {
        let troops = parts.iter().find(|part| self.begins_unit(part));
        let name = parts.iter().find(|part| part.is_name_word());
        for fact in stated.iter_mut() {
            let Value::Bare(bare) = &mut fact.value else {
                continue;
            };
            if bare.position != Position::Leading {
                continue;
            }
            if troops.is_some_and(|troops| troops.span < fact.span) {
                bare.position = Position::AfterName;
            } else if name.is_some_and(|name| name.span < fact.span) {
                bare.position = Position::Described;
            }
        }
    }

    fn begins_unit(&self, part: &Part) -> bool {
        self.is_noun(part) || part.is_unit_word() || part.is_ordinal() || part.may_be_size()
    }

    /// What a name says. In quotes it may say what the troops are, and nothing else.
    pub(super) fn name_facts(&self, name: &[Part]) -> Facts {
        let mut facts = self.describe(name, Zone::Name).stated;
        if name.any(Part::is_troop_word) {
            return facts;
        }
        for quoted in name.iter().filter(|part| part.is_quoted()) {
            let inside = inside_quotes(self.written(quoted));
            let mut words = self.loose_parts(Span::of(inside, self.text));
            words.retain(|part| {
                part.is_mark() || part.is_guns() || part.means(says_what_troops_are)
            });
            facts.append(self.describe(&words, Zone::Name).stated);
        }
        facts
    }
}

/// Gives a puzzle about the whole line to its first purchase.
fn with_puzzle(mut purchases: Vec<Purchase>, puzzle: Option<Fact<Puzzle>>) -> Vec<Purchase> {
    if let Some(Fact { value, span }) = puzzle {
        purchases[0].stated.push(Value::Puzzle(value), span);
    }
    purchases
}

/// A quotation, other than that of `profile "Guard"` or `nation "Ruritania"`.
fn is_quoted_name(parts: &[Part], at: usize) -> bool {
    parts[at].is_quoted() && !parts[..at].closes_with(Part::takes_quotation)
}

fn says_what_troops_are(word: &Meaning) -> bool {
    let is_troops = word.is_troop_word() && word.rating.is_none();
    (is_troops || word.terms.meets(TermSet::UNITS) || word.nation.is_some())
        && !word.has(Term::Denial)
}

/// Drops a closing bracket that an earlier purchase opened.
fn without_stray_bracket(parts: &[Part]) -> &[Part] {
    let is_stray = parts.bracket_balance().is_lt();
    match parts {
        [inside @ .., last] if is_stray && last.is(Mark::Close) && !inside.is_empty() => inside,
        _ => parts,
    }
}

/// The `Guard` of `Guard (2 battalions, 1 battery)`, if `earlier` leaves its bracket open.
fn name_outside_brackets(earlier: &[Part]) -> &[Part] {
    let name = &earlier[..earlier.unclosed_bracket().unwrap_or(0)];
    if name.any(Part::is_amount) { &[] } else { name }
}

/// Gives another position to the bare number at `span`.
fn reposition(facts: &mut Facts, span: Span, position: Position) {
    for fact in facts.iter_mut().filter(|fact| fact.span == span) {
        if let Value::Bare(bare) = &mut fact.value {
            bare.position = position;
        }
    }
}

/// Takes out of a name's facts those that describe the unit, such as the 24 of `Hussars (24): elite`.
fn take_details(name: &[Part], purchase: &mut Purchase, name_use: NameUse) -> Facts {
    let stated = &purchase.stated;
    let has_points = stated.any(|value| matches!(value, Value::Points { .. }));
    let line = NamedLine {
        name_use,
        set_off_from: if name.opens_with(|first| first.is(Mark::Open)) {
            0
        } else {
            first_clause(name).span().end
        },
        name_has_count: name.any(Part::is_count),
        name_has_plural_unit: name.any(is_plural_unit),
        has_size: stated.any(|value| value.is_size() || value.possible_figures().is_some()),
        has_guns: stated.any(|value| matches!(value, Value::Guns(_))),
        has_points,
        has_only_points: has_points && stated.iter().count() == 1,
    };
    let details = purchase
        .name
        .iter()
        .copied()
        .filter(|fact| line.is_detail(fact))
        .collect();
    purchase.name.retain(|fact| !line.is_detail(fact));
    details
}

/// What a `Name: description` has on each side of its colon.
struct NamedLine {
    name_use: NameUse,
    /// The offset from which the name is in brackets or after a comma.
    set_off_from: usize,
    name_has_count: bool,
    name_has_plural_unit: bool,
    // What the description has.
    has_size: bool,
    has_guns: bool,
    has_points: bool,
    has_only_points: bool,
}

impl NamedLine {
    /// Whether a fact in the name describes the unit.
    ///
    /// Worded counts and sizes do. So does most of what is set off, but for words that name troops.
    fn is_detail(&self, fact: &Fact) -> bool {
        let is_set_off = fact.span.start >= self.set_off_from;
        let lacks_size = !self.has_size && !self.has_guns;
        match fact.value {
            Value::Puzzle(Puzzle::NotWhole) => is_set_off && !self.has_size,
            Value::Puzzle(_) | Value::Figures(_) | Value::Models(_) => true,
            // `2 Bn 5th Foot` has the battalion's own number.
            Value::Count(count) => count.multiplies() || is_set_off || self.name_has_plural_unit,
            Value::Points { .. } => !self.has_points && self.name_use == NameUse::Own,
            Value::Men(_) => is_set_off || lacks_size,
            Value::Guns(guns) => guns.count.is_some() && !self.has_guns,
            Value::Bare(bare) => match bare.position {
                Position::Bracketed | Position::Last => lacks_size || bare.number <= MOST_UNITS / 2,
                Position::Each | Position::AfterTimes => true,
                // `24 Hussars: 48 pts`.
                Position::Leading => self.has_only_points && bare.number > MOST_UNITS,
                _ => false,
            },
            Value::Unit {
                word: UnitWord::Base | UnitWord::Company | UnitWord::Gun,
                ..
            } => self.name_has_count,
            Value::Draft(_)
            | Value::Pickets(_)
            | Value::Staff(..)
            | Value::Cornet
            | Value::Dispersed
            | Value::Isolated
            | Value::Keep
            | Value::Rating(_)
            | Value::Signed(_)
            | Value::Measure
            | Value::Included { .. } => is_set_off,
            _ => false,
        }
    }
}

fn is_plural_unit(part: &Part) -> bool {
    part.unit_word().is_some() && part.has(Term::Plural)
}

/// Puts the details from a name before what its description states.
fn state_details(mut details: Facts, stated: &mut Facts, name_use: NameUse) {
    // A number in a name that several purchases share may be for any of them, or for all.
    if name_use == NameUse::Shared
        && let Some(number) = details.find(Value::is_amount)
    {
        details = Facts::default();
        details.push(Value::Puzzle(Puzzle::Unclear), number.span);
    }
    // `Ligne (24): 3 x 24` says its size twice, and that is no second size.
    if let Some(size) = stated.first(Value::possible_figures) {
        details.retain(|fact| fact.value.possible_figures() != Some(size.value));
    }
    details.append(std::mem::take(stated));
    *stated = details;
}
