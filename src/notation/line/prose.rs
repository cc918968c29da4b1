//! Telling sentences from entries.
//!
//! A clause is prose if it has a verb or pronoun that the vocabulary knows. Failing that, it is
//! prose by its unknown words in small letters, since the words of a name have capitals.

use super::Reader;
use super::clause::{Clause, clauses, first_clause};
use super::digression::collapse_digressions;
use super::part::Part;
use super::parts::Parts;
use super::wording::Wording;
use crate::catalogue::Term;
use crate::lexer::Mark;
use crate::notation::facts::{Position, Value};
use crate::notation::habit::MOST_UNITS;

/// A shorter word in small letters may still belong to a name, as `von`, `del` and `du` do.
const SHORTEST_PROSE_WORD: usize = 4;
/// No unit's name is this many words long.
const MOST_WORDS: usize = 18;

impl Reader<'_> {
    /// Marks a line that is a sentence. In any other, each remark becomes one part.
    pub(super) fn set_prose_aside(&self, wording: &mut Wording) {
        let (prose, plain): (Vec<Clause>, Vec<Clause>) = clauses(&wording.parts)
            .into_iter()
            .partition(|clause| self.is_prose(clause, wording));
        wording.is_prose = is_commentary(wording)
            || is_sentence(wording, &prose, &plain)
            || self.is_paragraph(wording);
        if !wording.is_prose {
            collapse_digressions(&prose, &plain, wording);
        }
    }

    /// A word that no table knows, and that is not written as a name is.
    fn is_prose_word(&self, part: &Part) -> bool {
        part.is_name_word()
            && self.is_lowercase(part)
            && self.written(part).len() >= SHORTEST_PROSE_WORD
    }

    fn looks_like_verb(&self, part: &Part) -> bool {
        let word = self.written(part);
        self.is_prose_word(part)
            && word.len() > SHORTEST_PROSE_WORD
            && (word.ends_with("ed") || word.ends_with("ing"))
    }

    /// Whether the line holds several sentences.
    fn is_paragraph(&self, wording: &Wording) -> bool {
        wording.parts.how_many(|part| self.is_prose_word(part)) >= 2
            && wording.any(|part| self.ends_sentence(part, wording))
    }

    fn ends_sentence(&self, part: &Part, wording: &Wording) -> bool {
        let rest = &self.text[part.span.end..wording.span.end.max(part.span.end)];
        let next_sentence = rest.strip_prefix(". ").unwrap_or_default();
        (self.is_prose_word(part) || part.is(Mark::Close))
            && next_sentence.starts_with(char::is_uppercase)
    }

    fn is_prose(&self, clause: &Clause, wording: &Wording) -> bool {
        let parts = clause.of(&wording.parts);
        if is_before_colon(clause, wording) {
            return parts.len() > 1
                && parts.any(|part| part.has(Term::Sentence) && !part.has(Term::Possessive));
        }
        self.has_sentence_word(clause, parts)
            || parts.len() > MOST_WORDS && parts.any(Part::is_unknown)
            || self.is_about_something_else(clause, wording)
            || self.has_enough_prose_words(clause, wording)
    }

    /// Whether the clause has a verb or a pronoun that the vocabulary knows.
    fn has_sentence_word(&self, clause: &Clause, parts: &[Part]) -> bool {
        // `(treat as Cossacks)` and `(only 12 figures)` go on describing the unit before them.
        let goes_on = !clause.is_first && parts[0].has(Term::Filler);
        // `My Hussars` is a name, but `my hussars ran` is not.
        let is_name = parts[0].has(Term::Possessive)
            && !parts.any(|part| part.is_unknown() && self.is_lowercase(part));
        let words = if goes_on || is_name {
            &parts[1..]
        } else {
            parts
        };
        // `May CinC` and `General Will` are men.
        let is_only_a_general = parts.any(|part| part.is_role() || part.is_title())
            && parts.how_many(|part| part.has(Term::Sentence)) == 1
            && parts.all(|part| {
                part.is_of_commander() || part.word().is_some() && !self.is_lowercase(part)
            });
        words.has(Term::Sentence) && !is_only_a_general
    }

    /// After a whole unit, `behind the militia` and `elite companies detached` do not describe it.
    fn is_about_something_else(&self, clause: &Clause, wording: &Wording) -> bool {
        let start = clause.range.start;
        let unit = &wording.parts[start.saturating_sub(MOST_WORDS)..start];
        let parts = clause.of(&wording.parts);
        let is_whole =
            unit.any(Part::is_amount) && unit.any(Part::is_troop_word) || unit.any(Part::is_role);
        if !is_whole || parts.any(Part::is_amount) || !parts.any(Part::changes_a_unit) {
            return false;
        }
        let has_stray_word = parts.any(|part| self.is_prose_word(part))
            || parts.any(|part| part.has_any(&[Term::Absent, Term::Figures]))
            || parts.any(|part| part.has(Term::Particle) && !part.has(Term::Filler));
        let is_about_companies =
            parts.any(|part| part.is_plural_of(Term::Company) && !part.is_troop_word());
        // `3 x 24 line, 1st bn elite`.
        let is_about_one_of_them = unit.any(Part::is_count)
            && parts.any(Part::is_ordinal)
            && parts.closes_with(Part::is_class);
        has_stray_word
            || is_about_companies
            || is_about_one_of_them
            || parts.windows(3).any(points_to_other_troops)
    }

    /// Whether the clause is prose by its unknown words in small letters.
    fn has_enough_prose_words(&self, clause: &Clause, wording: &Wording) -> bool {
        let parts = clause.of(&wording.parts);
        let is_prose_word = |part: &Part| self.is_prose_word(part);
        let subject = parts.iter().position(is_subject);
        let after_subject = &parts[subject.map_or(0, |subject| subject + 1)..];
        let prose_words = after_subject.how_many(is_prose_word);
        let has_particle = parts.has(Term::Particle);
        let has_verb = after_subject.any(|part| self.looks_like_verb(part));
        if has_verb && (has_particle || prose_words >= 2) {
            return true;
        }
        let enough = if clause.is_first { 3 } else { 2 };
        if has_particle && prose_words >= enough {
            return true;
        }
        if !clause.is_first {
            return false;
        }
        // `Bob painted 24 hussars` and `Bob owns 3 guns`, but not `Red coats 24 line infantry`.
        let before_number = &parts[..parts.iter().position(opens_purchase).unwrap_or(0)];
        let may_be_name = !before_number
            .any(|part| self.looks_like_verb(part) || part.has(Term::Particle))
            && parts.any(|part| {
                part.possible_figures()
                    .is_some_and(|figures| figures > MOST_UNITS)
            });
        if before_number.any(is_prose_word) && !before_number.any(is_subject) && !may_be_name {
            return true;
        }
        if subject.is_none() || prose_words == 0 || wording.any(Part::is_amount_or_ordinal) {
            return false;
        }
        // `Cossacks lurk`: nothing but a troop word says that this is a unit.
        !wording.any(is_subject_other_than_troops) || has_particle && !parts.any(Part::is_formation)
    }
}

fn is_before_colon(clause: &Clause, wording: &Wording) -> bool {
    wording.has_colon() && clause.range.end <= wording.name().len()
}

/// `supporting the Guards`, but not `of the Guard`.
fn points_to_other_troops(three: &[Part]) -> bool {
    three[0].has(Term::Filler)
        && !three[0].has(Term::Of)
        && three[1].has(Term::Particle)
        && three[2].is_class()
        && three[2].has(Term::Plural)
}

fn opens_purchase(part: &Part) -> bool {
    part.is_plain_count() || part.is_bare_at(Position::Leading)
}

/// What an entry or a heading could be about.
fn is_subject(part: &Part) -> bool {
    part.is_troop_or_unit_word() || part.is_formation() || part.is_role() || part.is_title()
}

fn is_subject_other_than_troops(part: &Part) -> bool {
    is_subject(part) && !part.is_troop_word()
}

/// Whether the line has a form that no entry or heading has, even if it has no verb.
fn is_commentary(wording: &Wording) -> bool {
    let parts = &wording.parts[..];
    is_modifier(parts)
        || is_labelled_remark(wording)
        || is_about_game(wording)
        || is_chat(wording)
        || is_headline(parts)
        || is_vacancy(parts)
        || is_about_units_above(parts)
        || may_be_total(parts)
        || is_bracketed_summary(parts)
}

fn first_word(parts: &[Part]) -> Option<&Part> {
    parts.iter().find(|part| !part.is_mark())
}

/// `+1 to morale`.
fn is_modifier(parts: &[Part]) -> bool {
    let first = first_word(parts).and_then(Part::value);
    matches!(first, Some(Value::Signed(_))) && !parts.any(Part::is_role)
}

/// `Note: the hussars are unpainted`.
fn is_labelled_remark(wording: &Wording) -> bool {
    let is_remark = |word: &Part| word.has(Term::Remark) && !word.has(Term::Label);
    wording.divider.is_some()
        && wording.name().len() <= 2
        && first_word(&wording.parts).is_some_and(is_remark)
}

/// `General de Brigade scenario`, `Cavalry rules`.
fn is_about_game(wording: &Wording) -> bool {
    let after_first = first_clause(&wording.parts).get(1..).unwrap_or_default();
    let may_be_entry = wording.any(|part| part.is_worded_amount() || part.is_formation())
        || wording.has_colon() && wording.any(Part::is_bare);
    after_first.has(Term::Remark) && !may_be_entry
}

/// A colon and then several unknown words, with nothing that is bought: `Bob: lovely paint job`.
fn is_chat(wording: &Wording) -> bool {
    let may_be_entry = wording.any(|part| part.is_amount() || part.is_formation())
        || wording.any(|part| part.is_role() || part.is_title());
    wording.has_colon() && !may_be_entry && wording.description().how_many(Part::is_unknown) >= 3
}

/// `Charge of the Scots Greys`, `Posted by Hussar42`.
fn is_headline(parts: &[Part]) -> bool {
    let [first, second, ..] = parts else {
        return false;
    };
    first.has_any(&[Term::Event, Term::Remark])
        && second.has_any(&[Term::Of, Term::Particle])
        && !parts.any(|part| part.is_worded_amount() || part.is_formation())
}

/// `Artillery: none`.
fn is_vacancy(parts: &[Part]) -> bool {
    parts.len() > 1
        && parts.has(Term::Placeholder)
        && !parts.any(|part| part.is_amount() || part.is_name() || part.is_formation())
}

/// `All veteran`, `(Royal Highlanders)`.
fn is_about_units_above(parts: &[Part]) -> bool {
    let [first, second, ..] = parts else {
        return false;
    };
    let opens_bracket = first.is(Mark::Open);
    let opening = if opens_bracket { second } else { first };
    let grades_all =
        opening.has(Term::All) && parts.any(Part::is_class) && !parts.any(Part::is_name);
    let is_second_name = opens_bracket
        && clauses(parts).iter().all(|clause| clause.is_bracketed)
        && parts.any(Part::is_name)
        && parts.any(Part::is_troop_word);
    (grades_all || is_second_name) && !parts.any(Part::is_amount)
}

/// `Overall 12 battalions`, `48 infantry in all`. A sure total is a setting, and does not come here.
fn may_be_total(parts: &[Part]) -> bool {
    if parts.opens_with(|first| first.has(Term::Total)) {
        return parts.any(Part::is_amount);
    }
    parts.has(Term::Total)
        && parts.how_many(Part::is_amount) == 1
        && parts.any(Part::is_troop_or_unit_word)
        && parts.all(may_be_in_sum)
}

fn may_be_in_sum(part: &Part) -> bool {
    part.is_mark()
        || part.is_amount() && !part.is_guns()
        || part.is_unit_word()
        || part.has_any(&[Term::Total, Term::Infantry, Term::Cavalry]) && !part.is_class()
}

/// `(4 battalions, 2 squadrons)`.
fn is_bracketed_summary(parts: &[Part]) -> bool {
    let [open, inside @ .., close] = parts else {
        return false;
    };
    open.is(Mark::Open)
        && close.is(Mark::Close)
        && !inside.any(|part| part.is(Mark::Close))
        && inside.how_many(Part::is_count) > 1
}

/// Whether its prose clauses make the line a sentence, and not an entry or heading with a remark.
fn is_sentence(wording: &Wording, prose: &[Clause], plain: &[Clause]) -> bool {
    let has = |clause: &Clause, is: fn(&Part) -> bool| clause.of(&wording.parts).any(is);
    let names_something =
        |clause: &&Clause| has(clause, is_subject) || has(clause, Part::is_amount);
    let Some(subject) = plain.iter().find(names_something) else {
        return !prose.is_empty();
    };
    let is_main = |clause: &&Clause| !clause.is_bracketed && !is_before_colon(clause, wording);
    let Some(first_prose) = prose.iter().find(is_main) else {
        return false;
    };
    // `Cavalry: may not charge` is a rule, where `5th Foot - arrives late` is a unit.
    let is_one_unit = plain.iter().any(|clause| has(clause, is_particular));
    first_prose.range.start < subject.range.start || !is_one_unit
}

/// Whether it picks out some unit or officer, and not just a kind of troops.
fn is_particular(part: &Part) -> bool {
    part.is_amount_or_ordinal() || is_subject_other_than_troops(part)
}
