//! Where a line divides into purchases. Words that may or may not be another are asked about.

use std::ops::Range;

use super::Reader;
use super::general::is_lone_brigadier;
use super::part::Part;
use super::parts::Parts;
use crate::base::diagnostic::Span;
use crate::catalogue::{Arm, Grade, Term};
use crate::lexer::Mark;
use crate::notation::facts::{Fact, Position, Puzzle, Spread, Value};

/// How many parts on either side of a joint are looked at. The limit keeps a long line quick.
const WIDEST_FLANK: usize = 40;
/// In parts: enough for a battery of forty different guns.
const LONGEST_PURCHASE: usize = 120;

/// A description, cut into its purchases.
#[derive(Default)]
pub struct Split {
    /// There is always at least one.
    pub purchases: Vec<Range<usize>>,
    /// The first words that may or may not be a purchase of their own.
    pub unclear: Option<Fact<Puzzle>>,
}

impl Split {
    fn doubt(&mut self, value: Puzzle, span: Span) {
        self.unclear.get_or_insert(Fact { value, span });
    }
}

/// What stands on one side of a joint: a comma, `with`, `plus`, `and` or `;`.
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

/// Whether the words after a joint belong to the purchase before it.
enum Join {
    Same,
    Another,
    Unclear,
}

impl Reader<'_> {
    /// A troop noun, or a class that names troops as well as grading them: `Landwehr`, `Guards`.
    pub(super) fn is_noun(&self, part: &Part) -> bool {
        part.is_troop_noun() || matches!(self.grade(part), Some(Grade::Guard | Grade::Militia))
    }

    /// The grade of the class that a word names.
    pub fn grade(&self, part: &Part) -> Option<Grade> {
        let class = part.word()?.class?;
        self.catalogue.infantry.classes[class].grade
    }

    fn flank(&self, parts: &[Part]) -> Flank {
        let has_noun = parts.any(|part| self.is_noun(part));
        // A number at the very end may be points, unless there are troops for it to count.
        let has_amount =
            parts.any(|part| part.is_amount() && (has_noun || !part.is_bare_at(Position::Last)));
        // `2 light` names troops, but `24 veteran, light` goes on describing them.
        let is_counted = |part: &Part| has_amount && (self.is_noun(part) || part.has(Term::Light));
        let is_troops = |part: &Part| part.is_troop_noun() || is_counted(part);
        let is_only_weapon = |part: &Part| part.is_guns() || part.has(Term::Rifle) && !has_amount;
        let is_rated_name =
            parts.any(Part::is_rating) && parts.any(Part::is_name) && !parts.any(is_troops);
        let batteries = [Term::Battery, Term::Troop, Term::Company, Term::Artillery];
        Flank {
            has_amount,
            has_unit_word: parts.any(Part::is_unit_word),
            has_ordinal: parts.any(Part::is_ordinal),
            is_general: parts.any(Part::is_role) || is_lone_brigadier(parts) || is_rated_name,
            has_troops: parts.any(|part| is_troops(part) && !is_only_weapon(part)),
            arm: parts.arm(),
            has_battery: parts.any(|part| part.has_any(&batteries)),
            has_name: parts
                .any(|part| part.is_name() && !part.is_quoted() && !self.is_lowercase(part)),
            is_subunit: parts.any(|part| part.is_subunit_word() || part.is_formation()),
            is_for_each: parts.has(Term::Each),
        }
    }

    pub(super) fn split(&self, parts: &[Part]) -> Split {
        let mut split = Split::default();
        let mut start = 0;
        for (at, joint) in parts.iter().enumerate() {
            if !is_joint(joint) {
                continue;
            }
            // In `Hussars [18 figures; elite]` a semicolon only separates details.
            let is_comma = joint.is(Mark::Comma)
                || joint.is(Mark::Semicolon) && nearest(&parts[..at]).unclosed_bracket().is_some();
            // After `and`, a purchase runs on through its commas.
            let ends_next = if is_comma { is_joint } else { Part::is_joiner };
            let next = flank_after(&parts[at + 1..], ends_next);
            if is_comma && !next.any(may_open_purchase) {
                continue;
            }
            let purchase = &parts[start..at];
            if purchase.len() > LONGEST_PURCHASE && !is_comma {
                // No real purchase is so long, and looking further would be slow.
                split.doubt(Puzzle::Unclear, parts[at..].span());
                break;
            }
            let last = self.flank(nearest(purchase));
            let join = if is_comma {
                by_comma(last, self.flank(next))
            } else {
                by_word(last, joint, self.flank(next))
            };
            let span = parts[at..=at + next.len()].span();
            match join {
                Join::Same => {}
                Join::Another if is_multiplied(purchase) => split.doubt(Puzzle::Unclear, span),
                Join::Another => {
                    split.purchases.push(start..at);
                    start = at + 1;
                }
                Join::Unclear => split.doubt(Puzzle::AnotherPurchase, span),
            }
        }
        if let Some(span) = shared_detail(parts, &split.purchases, &parts[start..]) {
            split.doubt(Puzzle::AnotherPurchase, span);
        }
        split.purchases.push(start..parts.len());
        split
    }
}

fn is_joint(part: &Part) -> bool {
    part.is_joiner() || part.is(Mark::Comma)
}

fn may_open_purchase(part: &Part) -> bool {
    part.is_amount_or_ordinal() || part.is_unit_word() || part.is_role()
}

/// The last of the parts before a joint.
fn nearest(before: &[Part]) -> &[Part] {
    &before[before.len().saturating_sub(WIDEST_FLANK)..]
}

/// The parts after a joint, as far as one that `ends` them, or the end of the brackets they are in.
fn flank_after(after: &[Part], ends: fn(&Part) -> bool) -> &[Part] {
    let ahead = after.iter().take(WIDEST_FLANK);
    let flank = &after[..ahead.take_while(|part| !ends(part)).count()];
    match flank.iter().position(Part::is_bracket) {
        Some(end) if flank[end].is(Mark::Close) => &flank[..end],
        _ => flank,
    }
}

/// In `4 x 24 line, each with a gun` and `2 x (24 line + 1 squad)` the count reaches past the join.
fn is_multiplied(before: &[Part]) -> bool {
    match before {
        [.., comma, each] if comma.is(Mark::Comma) && each.has(Term::Each) => true,
        [count, open, rest @ ..] => {
            let multiplies = count.count().is_some_and(|count| count.multiplies());
            multiplies && open.is(Mark::Open) && !rest.any(|part| part.is(Mark::Close))
        }
        _ => false,
    }
}

/// A comma mostly separates one unit's details, so both sides must plainly be whole purchases.
fn by_comma(last: Flank, next: Flank) -> Join {
    if are_two_purchases(last, next) {
        Join::Another
    } else {
        Join::Same
    }
}

fn are_two_purchases(last: Flank, next: Flank) -> bool {
    // `Ney, CinC` is one general, and `CinC, 3 battalions` two purchases.
    if last.is_general || next.is_general {
        let other = if last.is_general { next } else { last };
        let is_troops = other.has_troops || other.has_unit_word || other.is_artillery();
        return !other.is_general && other.has_amount && is_troops;
    }
    // `3 x 6pdr, horse troop`.
    if last.is_artillery() && !next.has_amount && !next.is_artillery() {
        return false;
    }
    let arms_differ = last.arm.is_some() && next.arm.is_some() && last.arm != next.arm;
    // `3 battalions, 24 figures each`.
    if next.is_for_each && !arms_differ {
        return false;
    }
    if last.is_artillery() && next.is_artillery() {
        let are_batteries = last.has_battery && next.has_battery;
        return are_batteries && last.has_amount && (next.has_amount || next.has_troops);
    }
    let are_both_troops = last.has_troops && next.has_troops;
    // `1st Foot (24), 2nd Foot (24)`, but not `2nd Battalion, 62nd Foot`.
    if last.has_ordinal && next.has_ordinal {
        let are_alike = last.has_amount == next.has_amount && last.is_subunit == next.is_subunit;
        return are_both_troops && are_alike;
    }
    last.has_amount && (arms_differ && next.buys() || are_both_troops && next.has_amount)
}

fn by_word(last: Flank, joiner: &Part, next: Flank) -> Join {
    let is_and = joiner.has(Term::And) || joiner.is(Mark::Plus);
    let is_semicolon = joiner.is(Mark::Semicolon);
    // `Argyll and Sutherland Highlanders`.
    if !last.buys() && !last.has_troops {
        return Join::Same;
    }
    // `3 x 8pdr + 1 howitzer`.
    if last.is_artillery() && next.is_artillery() && !next.has_battery && !is_semicolon {
        return Join::Same;
    }
    if !next.buys() {
        let may_be_named_unit = next.has_name && !last.is_general && (last.has_amount || !is_and);
        return if next.has_troops && is_semicolon {
            Join::Another
        } else if next.has_troops || may_be_named_unit {
            Join::Unclear
        } else {
            // `CinC with 2 ADCs`.
            Join::Same
        };
    }
    if last.has_amount || last.is_general {
        return Join::Another;
    }
    // What is left is troops with no size, and then something that may be their size.
    let has_own_subject = next.has_troops
        || next.is_general
        || next.is_artillery()
        || is_and && next.has_unit_word
        || is_semicolon && next.has_name;
    let are_numbered_together =
        is_and && last.has_ordinal && next.has_ordinal && !(last.has_troops && next.has_troops);
    if !has_own_subject {
        // `Hussars with 4 squadrons of 6`.
        Join::Same
    } else if are_numbered_together {
        // `1st Bn and 2nd Bn`, which `count_named_units` goes on to count.
        Join::Same
    } else if is_and && !last.has_unit_word {
        // `Hussars and Lancers (24)`.
        Join::Unclear
    } else {
        Join::Another
    }
}

/// An `each` or `all` in the last purchase, which may be meant for those before it too.
fn shared_detail(parts: &[Part], earlier: &[Range<usize>], last: &[Part]) -> Option<Span> {
    if earlier.is_empty() {
        return None;
    }
    let is_unsized = |range: &Range<usize>| !parts[range.clone()].any(needs_no_other_size);
    let shares_size = last.any(is_size_of_each) && earlier.iter().any(is_unsized);
    let is_shared = |part: &&Part| part.has(Term::All) || part.has(Term::Each) && shares_size;
    Some(last.iter().find(is_shared)?.span)
}

fn is_size_of_each(part: &Part) -> bool {
    match part.value() {
        Some(Value::Figures(size) | Value::Models(size) | Value::Men(size)) => {
            size.spread == Spread::Each
        }
        Some(Value::Bare(bare)) => bare.spread == Spread::Each,
        _ => false,
    }
}

fn needs_no_other_size(part: &Part) -> bool {
    part.is_guns() || part.is_role() || part.possible_figures().is_some_and(|figures| figures > 3)
}
