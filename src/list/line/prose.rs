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

    /// After a whole unit, `behind the militia` and `elite companies detached` do not describe it.
    fn is_about_something_else(&self, clause: &Clause, wording: &Wording) -> bool {
        let unit =
            &wording.parts[clause.range.start.saturating_sub(MOST_WORDS)..clause.range.start];
        let parts = clause.of(&wording.parts);
        let is_whole =
            unit.any(Part::is_amount) && unit.any(Part::is_troop_word) || unit.any(Part::is_role);
        if !is_whole || parts.any(Part::is_amount) || !parts.any(changes_a_unit) {
            return false;
        }
        let is_foreign = |part: &Part| {
            self.is_in_small_letters(part)
                || part.has_any(&[Term::Absent, Term::Figures])
                || part.has(Term::Particle) && !part.has(Term::Filler)
        };
        let is_a_part = parts
            .any(|part| part.has(Term::Company) && part.has(Term::Plural) && !part.is_troop_word());
        // `supporting the Guards`, but not `of the Guard`.
        let names_others = parts.windows(3).any(|three| {
            !three[0].has(Term::Of)
                && three[0].has(Term::Filler)
                && three[1].has(Term::Particle)
                && three[2].is_class()
                && three[2].has(Term::Plural)
        });
        // `3 x 24 line, 1st bn elite`.
        let is_one_of_them = unit.any(Part::is_count)
            && parts.any(Part::is_ordinal)
            && parts.last().is_some_and(Part::is_class);
        parts.any(is_foreign) || is_a_part || names_others || is_one_of_them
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
        if self.is_about_something_else(clause, wording) {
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

/// A title, a sum or an aside that has troop words, and no verb to give it away.
fn is_commentary(wording: &Wording) -> bool {
    let parts = &wording.parts[..];
    let [first, second, ..] = parts else {
        return false;
    };
    let is_sized = parts.any(Part::is_amount);
    // `Charge of the Scots Greys`, `Posted by Hussar42`.
    let is_title = first.has_any(&[Term::Event, Term::Remark])
        && second.has_any(&[Term::Of, Term::Particle])
        && !parts.any(|part| part.is_worded_amount() || part.is_formation());
    // `Artillery: none`.
    let is_vacant = parts.any(|part| part.has(Term::Placeholder))
        && parts
            .iter()
            .all(|part| !part.is_amount() && !part.is_name() && !part.is_formation());
    // `All veteran` and `(Royal Highlanders)` speak of the units above them.
    let opening = if first.is(Mark::Open) { second } else { first };
    let is_about_others =
        opening.has(Term::All) && parts.any(Part::is_class) && !parts.any(Part::is_name)
            || first.is(Mark::Open)
                && clauses(parts).iter().all(|clause| clause.is_bracketed)
                && parts.any(Part::is_name)
                && parts.any(Part::is_troop_word);
    first.has(Term::Total) && is_sized
        || is_title
        || is_vacant
        || is_about_others && !is_sized
        || is_sum(parts)
}

/// `48 infantry in all`.
fn is_sum(parts: &[Part]) -> bool {
    let is_plain = |part: &Part| {
        part.is_mark()
            || part.is_amount() && !part.is_guns()
            || part.is_unit_word()
            || part.has_any(&[Term::Total, Term::Infantry, Term::Cavalry]) && !part.is_class()
    };
    let amounts = parts.iter().filter(|part| part.is_amount()).count();
    amounts == 1
        && parts.any(|part| part.has(Term::Total))
        && parts.iter().all(is_plain)
        && parts.any(|part| part.is_troop_word() || part.is_unit_word())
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
    if is_modifier && !parts.any(Part::is_role)
        || is_labelled
        || is_about_game
        || is_gossip
        || is_commentary(wording)
    {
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

/// A grade, a rating, a type or an option.
fn changes_a_unit(part: &Part) -> bool {
    use Term::{Horse, Light, Pickets, Rifle};
    let names_a_row = part.word().is_some_and(|word| {
        word.cavalry.is_some() || word.draft.is_some() || word.rating.is_some()
    });
    names_a_row
        || part.is_class()
        || part.has_any(&[Horse, Light, Pickets, Rifle]) && !part.has(Term::SpecialRule)
}

fn bears_on_price(part: &Part) -> bool {
    part.is_amount()
        || part.is_role()
        || changes_a_unit(part)
        || part.has_any(&[Term::Absent, Term::Denial, Term::VagueGrade])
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
