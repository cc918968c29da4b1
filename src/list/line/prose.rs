//! Telling sentences from entries, and setting a remark within an entry aside.
//!
//! A clause is prose if it has a verb or pronoun that the vocabulary knows. Failing that, it is
//! prose by its unknown words in small letters, since the words of a name have capitals.

use super::Reader;
use super::clause::{Clause, clauses};
use super::part::{Part, Parts, Role};
use super::token::Mark;
use super::wording::Wording;
use crate::catalogue::Term;
use crate::list::facts::{Position, Puzzle, Value};

/// `von`, `del` and `du` are in small letters in any name.
const SHORTEST: usize = 4;
/// No unit's name is this many words long.
const MOST_WORDS: usize = 18;

impl Reader<'_> {
    /// Marks a line that is a sentence. In any other, each remark becomes one part.
    pub fn set_prose_aside(&self, wording: &mut Wording) {
        let is_specific = wording.any(|part| part.is_amount() || part.is_ordinal());
        let clauses = clauses(&wording.parts);
        let (prose, plain): (Vec<Clause>, Vec<Clause>) = clauses
            .into_iter()
            .partition(|clause| self.is_prose(clause, wording, is_specific));
        wording.is_prose = is_sentence(wording, &prose, &plain) || self.is_paragraph(wording);
        if wording.is_prose {
            return;
        }
        let mut asides: Vec<_> = prose
            .iter()
            .map(|clause| (clause.range.clone(), remark(clause, wording)))
            .collect();
        asides.extend(
            plain
                .iter()
                .filter_map(|clause| inclusion(clause, &wording.parts)),
        );
        asides.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
        for (range, value) in asides {
            if let Some(divider) = wording
                .divider
                .as_mut()
                .filter(|divider| **divider >= range.end)
            {
                *divider -= range.len() - 1;
            }
            let span = wording.parts[range.clone()].span();
            wording.parts.splice(
                range,
                [Part {
                    role: Role::Fact(value),
                    span,
                }],
            );
        }
    }

    fn is_in_small_letters(&self, part: &Part) -> bool {
        let word = part.span.text(self.text);
        part.is_name_word() && word.len() >= SHORTEST && word.starts_with(char::is_lowercase)
    }

    /// Several sentences, or an aside that is wholly in brackets.
    fn is_paragraph(&self, wording: &Wording) -> bool {
        let parts = &wording.parts[..];
        let ends_sentence = |part: &Part| {
            let next =
                self.text[part.span.end..wording.span.end.max(part.span.end)].strip_prefix(". ");
            (self.is_in_small_letters(part) || part.is(Mark::Close))
                && next.is_some_and(|next| next.starts_with(char::is_uppercase))
        };
        let is_wordy = parts
            .iter()
            .filter(|part| self.is_in_small_letters(part))
            .count()
            >= 2;
        let is_bracketed = match parts {
            [open, inside @ .., close] => {
                open.is(Mark::Open)
                    && close.is(Mark::Close)
                    && !inside.any(|part| part.is(Mark::Close))
            }
            _ => false,
        };
        is_wordy && parts.any(ends_sentence)
            || is_bracketed && parts.iter().filter(|part| part.is_count()).count() > 1
    }

    fn is_prose(&self, clause: &Clause, wording: &Wording, is_specific: bool) -> bool {
        let parts = clause.of(&wording.parts);
        let is_name = wording.has_colon() && clause.range.end <= wording.name().len();
        if is_name {
            return parts.len() > 1
                && parts.any(|part| part.has(Term::Sentence) && !part.has(Term::Possessive));
        }
        // `(treat as Cossacks)` and `(only 12 figures)` go on describing the unit before them.
        let goes_on = !clause.is_first && parts[0].has(Term::Filler);
        // `My Hussars` is a name, but `my hussars ran` is not.
        let has_other_words = parts.any(|part| {
            part.is_unknown() && part.span.text(self.text).starts_with(char::is_lowercase)
        });
        let is_named = parts[0].has(Term::Possessive) && !has_other_words;
        if parts[usize::from(goes_on || is_named)..].any(|part| part.has(Term::Sentence))
            || parts.len() > MOST_WORDS && parts.any(Part::is_unknown)
        {
            return true;
        }
        let is_small = |part: &Part| self.is_in_small_letters(part);
        if !parts.any(is_small) {
            return false;
        }
        let subject = parts.iter().position(is_subject);
        let after_subject = &parts[subject.map_or(0, |subject| subject + 1)..];
        let small = after_subject.iter().filter(|part| is_small(part)).count();
        let has_particle = parts.any(|part| part.has(Term::Particle));
        let has_verb =
            after_subject.any(|part| is_small(part) && looks_like_verb(part.span.text(self.text)));
        if has_particle && (has_verb || small >= 3) || has_verb && small >= 2 {
            return true;
        }
        if !clause.is_first {
            return has_particle && small >= 2;
        }
        // `Bob fields 24 hussars`.
        let opens_purchase = |part: &Part| match part.value() {
            Some(Value::Count(count)) => !count.multiplies(),
            _ => part.bare_position() == Some(Position::Leading),
        };
        let before_number = &parts[..parts.iter().position(opens_purchase).unwrap_or(0)];
        if before_number.any(is_small) && !before_number.any(is_subject) {
            return true;
        }
        // `Cossacks lurk`: nothing but a troop word says that this is a unit.
        let is_only_troops = !wording.any(|part| is_subject(part) && !part.is_troop_word());
        subject.is_some()
            && small > 0
            && !is_specific
            && (is_only_troops || has_particle && !parts.any(Part::is_formation))
    }
}

/// What an entry or a heading could be about.
fn is_subject(part: &Part) -> bool {
    part.is_troop_word()
        || part.is_unit_word()
        || part.is_formation()
        || part.is_role()
        || part.is_title()
}

fn looks_like_verb(word: &str) -> bool {
    word.len() > SHORTEST && (word.ends_with("ed") || word.ends_with("ing"))
}

/// Whether the line as a whole is a sentence, and not an entry or heading with a remark in it.
fn is_sentence(wording: &Wording, prose: &[Clause], plain: &[Clause]) -> bool {
    let parts = &wording.parts[..];
    let opening = parts.iter().find(|part| !part.is_mark());
    let is_modifier = opening.is_some_and(|part| matches!(part.role, Role::Fact(Value::Signed(_))));
    let is_labelled = opening.is_some_and(|part| part.has(Term::Remark) && !part.has(Term::Label))
        && wording.name().len() <= 2
        && wording.divider.is_some();
    // `General de Brigade scenario` and `Cavalry rules` are about a game.
    let is_about_game = clauses(parts)
        .first()
        .is_some_and(|first| first.of(parts)[1..].any(|part| part.has(Term::Remark)))
        && !parts.any(|part| {
            part.is_worded_amount() || part.is_formation() || part.is_bare() && wording.has_colon()
        });
    let is_unknown = |part: &&Part| part.is_unknown();
    let is_gossip = wording.has_colon()
        && !parts.any(|part| {
            part.is_amount() || part.is_role() || part.is_title() || part.is_formation()
        })
        && wording.description().iter().filter(is_unknown).count() >= 3;
    if is_modifier && !parts.any(Part::is_role) || is_labelled || is_about_game || is_gossip {
        return true;
    }
    let is_name = |clause: &Clause| wording.has_colon() && clause.range.end <= wording.name().len();
    let first_prose = prose
        .iter()
        .find(|clause| !clause.is_bracketed && !is_name(clause));
    let Some(subject) = plain.iter().find(|clause| {
        clause
            .of(parts)
            .any(|part| is_subject(part) || part.is_amount())
    }) else {
        return !prose.is_empty();
    };
    // `Cavalry: may not charge` is a rule, where `5th Foot - arrives late` is a unit.
    let is_particular = |part: &Part| {
        part.is_amount() || part.is_ordinal() || is_subject(part) && !part.is_troop_word()
    };
    let is_particular = plain
        .iter()
        .any(|clause| clause.of(parts).any(is_particular));
    first_prose.is_some_and(|prose| prose.range.start < subject.range.start || !is_particular)
}

fn bears_on_price(part: &Part) -> bool {
    use Term::{Denial, Pickets, Rifle, VagueGrade};
    let names_a_row = part
        .word()
        .is_some_and(|word| word.cavalry.is_some() || word.draft.is_some());
    part.is_amount()
        || part.is_class()
        || part.is_role()
        || names_a_row
        || part.has_any(&[Denial, Pickets, Rifle, VagueGrade])
        || part.word().is_some_and(|word| word.rating.is_some())
}

/// A remark in a line's name, as in `Still to paint: 24 hussars`, may mean that it is not bought.
fn remark(clause: &Clause, wording: &Wording) -> Value {
    let is_the_name = clause.is_first && wording.has_colon() && !wording.ends_with_colon;
    if is_the_name || clause.of(&wording.parts).any(bears_on_price) {
        Value::Puzzle(Puzzle::Unclear)
    } else {
        Value::Harmless
    }
}

/// The parts from `including` to the end of its clause, and what they come to.
fn inclusion(clause: &Clause, line: &[Part]) -> Option<(std::ops::Range<usize>, Value)> {
    let start = clause.range.start
        + clause
            .of(line)
            .iter()
            .position(|part| part.has(Term::Including))?;
    let included = &line[start + 1..clause.range.end];
    let is_staff = |part: &Part| {
        part.value() == Some(Value::StaffFigures)
            || part.has(Term::StaffFigures)
            || part.is_joiner()
    };
    // Pickets, ADCs and bodyguards are bought the same way, whatever word brings them in.
    let is_bought = |part: &Part| {
        matches!(part.role, Role::Fact(Value::Pickets(_) | Value::Staff(..)))
            || part.has(Term::Pickets)
    };
    let is_other_unit = |part: &Part| {
        let is_count = part.is_unit_word() && !part.has(Term::Company);
        is_count
            || part.is_guns()
            || part.is_class()
            || part.has(Term::Rifle)
            || part
                .word()
                .is_some_and(|word| word.cavalry.is_some() && !word.has(Term::FootOrHorse))
    };
    if included.any(is_bought)
        && included
            .iter()
            .all(|part| is_bought(part) || is_staff(part))
    {
        return None;
    }
    let value = if included.iter().all(is_staff) {
        Value::StaffFigures
    } else if included.any(|part| is_other_unit(part) || is_bought(part)) {
        Value::Puzzle(Puzzle::Unclear)
    } else {
        Value::Included
    };
    Some((start..clause.range.end, value))
}
