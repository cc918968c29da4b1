//! Several purchases on one line: all are found, or the line is asked about.

use std::ops::Range;

use super::Reader;
use super::general::is_lone_brigadier;
use super::part::{Part, Parts};
use super::token::Mark;
use crate::base::diagnostic::Span;
use crate::catalogue::{Arm, Grade, Meaning, Term};
use crate::list::facts::{Fact, Position, Puzzle, Spread, Value};

/// The end of a long purchase says enough about it, and this keeps a long line quick.
const LOOK_BACK: usize = 40;
/// In parts: enough for a battery of forty different guns.
const LONGEST_PURCHASE: usize = 120;

pub struct Split {
    pub purchases: Vec<Range<usize>>,
    /// Words that may or may not be a purchase of their own.
    pub unclear: Option<Fact<Puzzle>>,
}

/// What stands on one side of a comma, `with`, `plus`, `and` or `;`.
#[derive(Clone, Copy)]
struct Flank {
    has_amount: bool,
    has_unit_word: bool,
    has_ordinal: bool,
    is_general: bool,
    /// Troops, and not words that may only describe the last purchase, such as `elite`.
    has_troops: bool,
    arm: Option<Arm>,
    /// A word for a whole battery, and not only for some guns.
    has_battery: bool,
    has_name: bool,
    is_subunit: bool,
    is_for_each: bool,
}

impl Flank {
    fn buys(self) -> bool {
        self.has_amount || self.has_unit_word || self.is_general
    }

    fn is_artillery(self) -> bool {
        self.arm == Some(Arm::Artillery)
    }
}

enum Join {
    Same,
    Another,
    Unclear,
}

impl Reader<'_> {
    /// "Landwehr" and "Guards" name troops, where "veteran" only describes them.
    pub fn is_noun(&self, part: &Part) -> bool {
        let classes = &self.catalogue.infantry.classes;
        part.is_troop_noun(|word: &Meaning| {
            word.class.is_some_and(|class| {
                matches!(classes[class].grade, Some(Grade::Guard | Grade::Militia))
            })
        })
    }

    fn flank(&self, parts: &[Part]) -> Flank {
        let facts = parts.word_facts();
        let is_counted = parts
            .any(|part| part.is_amount() && part.bare_position() != Some(Position::Last))
            || parts.any(Part::is_amount) && parts.any(|part| self.is_noun(part));
        // `2 light` names troops, but `24 veteran, light` goes on describing them.
        let is_troops = |part: &Part| {
            part.is_troop_noun(|_| false)
                || is_counted && (self.is_noun(part) || part.has(Term::Light))
        };
        Flank {
            has_amount: is_counted,
            has_unit_word: parts.any(Part::is_unit_word),
            has_ordinal: parts.any(Part::is_ordinal),
            is_general: parts.any(Part::is_role)
                || is_lone_brigadier(parts)
                || parts.any(Part::is_rating) && parts.any(Part::is_name) && !parts.any(is_troops),
            has_troops: parts.any(|part| {
                is_troops(part) && !part.is_guns() && (is_counted || !part.has(Term::Rifle))
            }),
            arm: facts
                .certain_arm()
                .or(facts.likely_arm())
                .or(facts.has(Value::Line).then_some(Arm::Infantry)),
            has_battery: parts.any(|part| {
                part.has_any(&[Term::Battery, Term::Troop, Term::Company, Term::Artillery])
            }),
            has_name: parts.any(|part| {
                part.is_name()
                    && !part.is_quoted()
                    && !part.span.text(self.text).starts_with(char::is_lowercase)
            }),
            is_subunit: parts.any(|part| {
                part.is_unit_word() && !part.has(Term::Regiment) || part.is_formation()
            }),
            is_for_each: parts.any(|part| part.has(Term::Each)),
        }
    }

    pub fn split(&self, parts: &[Part]) -> Split {
        let mut split = Split {
            purchases: Vec::new(),
            unclear: None,
        };
        let mut start = 0;
        let joints: Vec<usize> = (0..parts.len())
            .filter(|&at| parts[at].is_joiner() || parts[at].is(Mark::Comma))
            .collect();
        for (index, &at) in joints.iter().enumerate() {
            // In `Hussars [18 figures; elite]` a semicolon only parts details.
            let is_comma = parts[at].is(Mark::Comma)
                || parts[at].is(Mark::Semicolon) && is_in_brackets(&parts[..at]);
            // After `and`, a purchase runs on through its commas.
            let mut later = joints[index + 1..].iter().copied();
            let end = later
                .find(|&next| is_comma || !parts[next].is(Mark::Comma))
                .unwrap_or(parts.len());
            let next = &parts[at + 1..end.min(at + 1 + LOOK_BACK)];
            let next = before_closing_bracket(next);
            if is_comma
                && !next.any(|part| {
                    part.is_amount() || part.is_ordinal() || part.is_unit_word() || part.is_role()
                })
            {
                continue;
            }
            // A purchase that goes on for so long is no purchase, and looking further would be slow.
            if at - start > LONGEST_PURCHASE && !is_comma {
                let span = parts[at..].span();
                split.unclear.get_or_insert(Fact {
                    value: Puzzle::Unclear,
                    span,
                });
                break;
            }
            let last = self.flank(&parts[start.max(at.saturating_sub(LOOK_BACK))..at]);
            let join = if is_comma {
                by_comma(last, self.flank(next))
            } else {
                by_word(last, &parts[at], self.flank(next))
            };
            let mut doubt = |value: Puzzle| {
                let span = parts[at..=at + next.len()].span();
                split.unclear.get_or_insert(Fact { value, span });
            };
            match join {
                Join::Same => {}
                Join::Another if is_multiplied(&parts[start..at]) => doubt(Puzzle::Unclear),
                Join::Another => {
                    split.purchases.push(start..at);
                    start = at + 1;
                }
                Join::Unclear => doubt(Puzzle::AnotherPurchase),
            }
        }
        if let Some(span) = shared_detail(parts, &split.purchases, start) {
            let value = Puzzle::AnotherPurchase;
            split.unclear.get_or_insert(Fact { value, span });
        }
        split.purchases.push(start..parts.len());
        split
    }
}

/// In `4 x 24 line, each with a gun` and `2 x (24 line + 1 squad)` the count reaches past the join.
fn is_multiplied(before: &[Part]) -> bool {
    match before {
        [.., comma, each] if comma.is(Mark::Comma) && each.has(Term::Each) => true,
        [count, open, rest @ ..] => {
            let multiplies =
                matches!(count.value(), Some(Value::Count(count)) if count.multiplies());
            multiplies && open.is(Mark::Open) && !rest.any(|part| part.is(Mark::Close))
        }
        _ => false,
    }
}

fn is_in_brackets(before: &[Part]) -> bool {
    let mut recent = before.iter().rev().take(LOOK_BACK);
    let bracket = recent.find(|part| part.is(Mark::Open) || part.is(Mark::Close));
    bracket.is_some_and(|bracket| bracket.is(Mark::Open))
}

/// The parts as far as the end of any brackets that they start in.
fn before_closing_bracket(parts: &[Part]) -> &[Part] {
    match parts
        .iter()
        .position(|part| part.is(Mark::Open) || part.is(Mark::Close))
    {
        Some(end) if parts[end].is(Mark::Close) => &parts[..end],
        _ => parts,
    }
}

/// A comma mostly parts one unit's details, so both sides must plainly be whole purchases.
fn by_comma(last: Flank, next: Flank) -> Join {
    let are_both_named = last.has_troops && next.has_troops;
    let arms_differ = last
        .arm
        .zip(next.arm)
        .is_some_and(|(one, other)| one != other);
    let is_another = if last.is_general || next.is_general {
        // `Ney, CinC` is one general, and `CinC, 3 battalions` two purchases.
        let troops = if last.is_general { next } else { last };
        !troops.is_general
            && troops.has_amount
            && (troops.has_troops || troops.has_unit_word || troops.is_artillery())
    } else if last.is_artillery() && !next.has_amount && !next.is_artillery() {
        // `3 x 6pdr, horse troop`.
        false
    } else if next.is_for_each && !arms_differ {
        false
    } else if last.is_artillery() && next.is_artillery() {
        last.has_amount
            && last.has_battery
            && next.has_battery
            && (next.has_amount || next.has_troops)
    } else if last.has_ordinal && next.has_ordinal {
        are_both_named
            && (last.has_amount == next.has_amount)
            && (last.is_subunit == next.is_subunit)
    } else {
        last.has_amount && (arms_differ && next.buys() || are_both_named && next.has_amount)
    };
    if is_another {
        Join::Another
    } else {
        Join::Same
    }
}

fn by_word(last: Flank, joiner: &Part, next: Flank) -> Join {
    let is_and = joiner.has(Term::And) || joiner.is(Mark::Plus);
    let is_semicolon = joiner.is(Mark::Semicolon);
    let is_only_sizes = !(next.has_troops
        || next.is_general
        || next.is_artillery()
        || is_and && next.has_unit_word);
    let is_unsized = !last.has_amount && !last.is_general;
    if !last.buys() && !last.has_troops {
        // `Argyll and Sutherland Highlanders`.
        Join::Same
    } else if last.is_artillery() && next.is_artillery() && !next.has_battery && !is_semicolon {
        // `3 x 8pdr + 1 howitzer`.
        Join::Same
    } else if next.buys() && is_unsized && is_only_sizes && !(is_semicolon && next.has_name) {
        // `Hussars with 4 squadrons of 6`.
        Join::Same
    } else if next.buys()
        && is_unsized
        && is_and
        && last.has_ordinal
        && next.has_ordinal
        && !(last.has_troops && next.has_troops)
    {
        // `Light companies of the 29th and 45th`, `1st Bn and 2nd Bn`: `purchases` counts the names.
        Join::Same
    } else if next.buys() && is_unsized && is_and && !last.has_unit_word {
        // `Hussars and Lancers (24)`.
        Join::Unclear
    } else if next.buys() || next.has_troops && is_semicolon {
        Join::Another
    } else if next.has_troops || next.has_name && !last.is_general && (last.has_amount || !is_and) {
        Join::Unclear
    } else {
        // `CinC with 2 ADCs`.
        Join::Same
    }
}

/// An `each` or `all` in the last purchase, which may be meant for those before it too.
fn shared_detail(parts: &[Part], earlier: &[Range<usize>], last: usize) -> Option<Span> {
    let is_for_each = |part: &Part| match part.value() {
        Some(Value::Figures(size) | Value::Models(size) | Value::Men(size)) => {
            size.spread == Spread::Each
        }
        Some(Value::Bare(bare)) => bare.spread == Spread::Each,
        _ => false,
    };
    let is_unsized = |range: &Range<usize>| {
        let is_sized = |part: &Part| {
            part.is_guns()
                || part.is_role()
                || part
                    .value()
                    .and_then(Value::possible_figures)
                    .is_some_and(|figures| figures > 3)
        };
        !parts[range.clone()].any(is_sized)
    };
    let last = &parts[last..];
    let shares_size = last.any(is_for_each) && earlier.iter().any(is_unsized);
    let word = last.iter().find(|part| {
        part.has(Term::All) && !earlier.is_empty() || part.has(Term::Each) && shares_size
    })?;
    Some(word.span)
}
