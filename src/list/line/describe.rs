//! From the parts of one purchase to its facts. Every part gives one, or is a name or a filler.
//!
//! An unknown word is part of the name if it stands before the colon, before the size, or in a
//! clause that names troops. Any other is passed over with a note, or after a colon is asked about.

use super::Reader;
use super::clause::{Clause, clauses};
use super::part::{Part, Parts, Role};
use super::phrase::is_capitalised;
use super::token::{Mark, unquoted};
use crate::base::diagnostic::Span;
use crate::catalogue::{Calibre, Meaning, Term, Terms};
use crate::list::facts::{Fact, Facts, Guns, Piece, Puzzle, UnitWord, Value};
use crate::list::senses::gun_weight;
use crate::list::slips::near_words;

/// Where the parts stand, which says what an unknown word among them is.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Name,
    /// After a colon.
    Description,
    /// Name and description together.
    Loose,
}

#[derive(Default)]
pub struct Described {
    pub facts: Facts,
    pub nation: Option<String>,
    pub profile: Option<String>,
}

/// A walk through one purchase's parts.
struct Walk<'a> {
    reader: Reader<'a>,
    parts: &'a [Part],
    side: Side,
    first_amount: Option<usize>,
    facts: Vec<Fact>,
    nation: Option<String>,
    profile: Option<String>,
}

impl Reader<'_> {
    pub fn describe(&self, parts: &[Part], side: Side) -> Described {
        let mut walk = Walk {
            reader: *self,
            parts,
            side,
            first_amount: parts.iter().position(Part::is_amount),
            facts: Vec::with_capacity(2 * parts.len()),
            nation: None,
            profile: None,
        };
        let mut at = 0;
        for clause in clauses(parts) {
            at = at.max(clause.range.start);
            while at < clause.range.end {
                at += walk.read(at, &clause);
            }
        }
        Described {
            facts: walk.facts.into_iter().collect(),
            nation: walk.nation,
            profile: walk.profile,
        }
    }

    pub fn may_be_slip(&self, part: &Part) -> bool {
        part.is_unknown()
            && !near_words(part.span.text(self.text), &self.catalogue.vocabulary).is_empty()
    }
}

impl Walk<'_> {
    fn push(&mut self, value: Value, span: Span) {
        self.facts.push(Fact { value, span });
    }

    fn written(&self, at: usize) -> &str {
        self.parts[at].span.text(self.reader.text)
    }

    /// Reads the part at `at`, and gives how many parts that took.
    fn read(&mut self, at: usize, clause: &Clause) -> usize {
        let part = self.parts[at];
        match part.role {
            Role::Word(word) => return self.word(&word, at, clause),
            Role::Guns { piece, is_plural } => return self.guns(piece, is_plural, at),
            Role::Fact(value) => self.push(value, part.span),
            Role::Unknown => {
                if self.reader.may_be_slip(&part) {
                    self.push(Value::Slip, part.span);
                }
                self.unknown(at, clause);
            }
            Role::Surname
                if self.side != Side::Name && self.is_code(at) && !self.is_in_name(at, clause) =>
            {
                self.push(Value::Harmless, part.span);
            }
            Role::Surname | Role::Quoted => self.push(Value::NameWord, part.span),
            // Once the size is given, `2nd` is more likely half of `2nd class` than a name.
            Role::Ordinal
                if self.side == Side::Description
                    && at + 1 == clause.range.end
                    && self.parts[clause.range.start..at].any(Part::may_be_size) =>
            {
                self.push(Value::Puzzle(Puzzle::Unclear), part.span);
            }
            Role::Ordinal if self.written(at).starts_with(|c: char| c.is_ascii_digit()) => {
                self.push(Value::Ordinal, part.span)
            }
            Role::Ordinal | Role::Aside | Role::Mark(_) => {}
        }
        1
    }

    /// `M4`, `C3`.
    fn is_code(&self, at: usize) -> bool {
        self.written(at).ends_with(|c: char| c.is_ascii_digit())
    }

    fn word(&mut self, word: &Meaning, at: usize, clause: &Clause) -> usize {
        let span = self.parts[at].span;
        let quoted = self.parts.get(at + 1).filter(|next| next.is_quoted());
        let quoted = quoted.map(|next| unquoted(next.span.text(self.reader.text)));
        if self.side != Side::Name && word.has(Term::Profile) {
            if quoted.is_none() {
                self.push(Value::Puzzle(Puzzle::NoProfile), span);
            }
            self.profile = quoted;
            return 1 + usize::from(self.profile.is_some());
        }
        if self.side != Side::Name && word.has(Term::Nation) && quoted.is_some() {
            self.nation = quoted;
            return 2;
        }
        if word.has(Term::Absent) {
            self.push(Value::Puzzle(Puzzle::Absent), span);
            return 1;
        }
        if word.has(Term::Denial) {
            return self.denial(at, clause);
        }
        if word.has(Term::Unclear) {
            self.unclear(at, clause);
            return 1;
        }
        if word.has(Term::SpecialRule) && word.has(Term::Light) && self.is_among_rules(clause) {
            self.push(Value::MaybeLight, span);
        } else if word.has(Term::Allied) && self.side == Side::Loose {
            self.push(Value::Harmless, span);
        } else {
            let before = self.facts.len();
            crate::list::senses::each_sense(word, |value| self.facts.push(Fact { value, span }));
            if self.facts.len() == before {
                self.senseless(word, at, clause);
            }
        }
        1
    }

    /// Whether the clause follows the troops and has no number, as a special rule does.
    fn is_among_rules(&self, clause: &Clause) -> bool {
        let earlier = &self.parts[..clause.range.start];
        self.side == Side::Loose
            && earlier.any(|part| part.is_troop_noun(|_| false))
            && !clause.of(self.parts).any(Part::is_amount)
    }

    /// A known word that gives no fact where it stands.
    fn senseless(&mut self, word: &Meaning, at: usize, clause: &Clause) {
        use Term::*;
        if word.terms.meets(Terms::of(&[
            Filler, Of, And, With, Including, Total, All, Figures, Models, Class, Reserve,
        ])) {
            return;
        }
        // These mean something only beside a number, and here have none.
        if word
            .terms
            .meets(Terms::of(&[Name, Event, Pounder, Points, Men]))
        {
            self.unknown(at, clause);
        } else if word.terms.meets(Terms::of(&[
            SpecialRule,
            Statistic,
            Measure,
            Sentence,
            Remark,
            Placeholder,
        ])) {
            let value = if self.is_in_name(at, clause) {
                Value::NameWord
            } else {
                Value::Harmless
            };
            self.push(value, self.parts[at].span);
        }
    }

    fn unknown(&mut self, at: usize, clause: &Clause) {
        let value = if self.is_in_name(at, clause) {
            Value::NameWord
        } else if self.side == Side::Description && !clause.is_bracketed {
            Value::Puzzle(Puzzle::UnknownWord)
        } else {
            Value::Harmless
        };
        self.push(value, self.parts[at].span);
    }

    fn is_in_name(&self, at: usize, clause: &Clause) -> bool {
        let is_troops = |part: &Part| {
            part.is_troop_word() && !part.is_class()
                || part.is_unit_word()
                || part.is_ordinal()
                || part.is_title()
        };
        let earlier = &self.parts[clause.range.start..at];
        let later = &self.parts[at..clause.range.end];
        // In `Fusiliers 36 figures Wobbly` the name has ended.
        let last_size = earlier.iter().rposition(Part::may_be_size);
        let is_after_size = last_size
            .is_some_and(|size| earlier[..size].any(is_troops) && !earlier[size..].any(is_troops));
        let names_troops = later.any(is_troops) || earlier.any(is_troops) && !is_after_size;
        match self.side {
            Side::Name => true,
            Side::Description => names_troops && !self.written(at).starts_with(char::is_lowercase),
            Side::Loose => {
                let is_before_amount = self.first_amount.is_some_and(|amount| at < amount);
                names_troops && !self.is_code(at)
                    || is_before_amount
                    || clause.is_first && !is_after_size && !self.is_code(at)
            }
        }
    }

    /// A denial takes what it denies with it: the rest of its clause, as far as the next amount.
    fn denial(&mut self, at: usize, clause: &Clause) -> usize {
        let rest = &self.parts[at + 1..clause.range.end];
        let span = self.parts[at].span;
        // `Sans Souci`, `No Surrender`.
        if clause.is_first
            && rest
                .first()
                .is_some_and(|next| next.is_name_word() && is_capitalised(self.written(at + 1)))
        {
            self.push(Value::Harmless, span);
            return 1;
        }
        let length = 1
            + rest
                .iter()
                .skip(1)
                .take_while(|part| !part.is_amount())
                .count()
            + usize::from(!rest.is_empty());
        self.push(
            Value::Puzzle(Puzzle::Denial),
            self.parts[at..at + length].span(),
        );
        length
    }

    fn unclear(&mut self, at: usize, clause: &Clause) {
        let span = self.parts[at].span;
        let is_only_names = !clause
            .of(self.parts)
            .any(|part| part.is_troop_word() || part.is_amount() || part.is_unit_word());
        if clause.is_bracketed && is_only_names && clause.of(self.parts).any(Part::is_name) {
            // `(or King's Own)`.
            self.push(Value::NameWord, span);
        } else if self.side == Side::Name {
            // `Half battery: 2 x 6pdr` is clear enough, but a default must not size it.
            self.push(Value::VagueSize, span);
            self.push(Value::Harmless, span);
        } else {
            self.push(Value::Puzzle(Puzzle::Unclear), span);
        }
    }

    /// Adds guns with the count and the weight that stand beside them.
    fn guns(&mut self, piece: Piece, is_plural: bool, at: usize) -> usize {
        let mut guns = Guns {
            piece,
            is_plural,
            count: None,
            weight: None,
        };
        let mut span = self.parts[at].span;
        let mut end = at + 1;
        // `7pdr howitzer`, `howitzer (5.5")` and `3pdr battalion gun` are one piece in two phrases.
        let second = end + usize::from(self.parts.get(end).is_some_and(|next| next.is(Mark::Open)));
        if let Some(&Part {
            role:
                Role::Guns {
                    piece: other,
                    is_plural,
                },
            span: other_span,
        }) = self.parts.get(second)
            && let Some(piece) = one_piece(piece, other).or(one_piece(other, piece))
        {
            guns = Guns {
                piece,
                is_plural: guns.is_plural || is_plural,
                ..guns
            };
            span = span.join(other_span);
            end = second + 1;
        }
        guns.count = self.take_count_before(at);
        if guns.count.is_none() && !guns.is_plural {
            guns.count = self.article_before(at);
        }
        let weight_at = |at: usize| self.parts.get(at).and_then(Part::word).and_then(gun_weight);
        if let Some(weight) = at.checked_sub(1).and_then(weight_at) {
            guns.weight = Some(weight);
            let word = self.parts[at - 1].span;
            while self.facts.pop_if(|fact| fact.span == word).is_some() {}
        } else if let Some(weight) =
            weight_at(end).filter(|_| !self.parts.get(end + 1).is_some_and(Part::is_guns))
        {
            guns.weight = Some(weight);
            end += 1;
        }
        self.push(Value::Guns(guns), span);
        end - at
    }

    /// `A naval 24pdr` is one gun, where `a 12pdr battery` has the usual number.
    fn article_before(&self, at: usize) -> Option<Fact<u32>> {
        let article = self.parts[..at]
            .first()
            .filter(|first| first.has(Term::Article))?;
        let is_more = |part: &Part| {
            part.is_unit_word() && !part.has(Term::Gun)
                || part.has(Term::Artillery)
                || part.is_count()
                || part.is_break() && part.span < self.parts[at].span
        };
        let is_one = self.side != Side::Name && !self.parts.any(is_more);
        is_one.then_some(Fact {
            value: 1,
            span: article.span,
        })
    }

    /// Takes back the 3 of `3 x heavy French 6pdr`, which counts these guns.
    fn take_count_before(&mut self, at: usize) -> Option<Fact<u32>> {
        // `a pair of 12pdrs`, `3 x heavy French 6pdr`.
        let is_adjective = |part: &&Part| {
            let is_other_unit = part.unit_word().is_some_and(|word| word != UnitWord::Gun);
            part.word().is_some() && !is_other_unit && !part.is_joiner() || part.is_unknown()
        };
        let counted = self.parts[..at]
            .iter()
            .rev()
            .find(|part| !is_adjective(part))?;
        let Some(Value::Count(count)) = counted.value() else {
            return None;
        };
        count
            .of
            .is_none_or(|word| word == UnitWord::Gun)
            .then_some(())?;
        self.facts.remove(
            self.facts
                .iter()
                .rposition(|fact| fact.span == counted.span)?,
        );
        Some(Fact {
            value: count.number,
            span: counted.span,
        })
    }
}

fn one_piece(calibre: Piece, noun: Piece) -> Option<Piece> {
    match (calibre, noun) {
        (Piece::Calibre(Calibre::Pounds(pounds, _)), Piece::AnyHowitzer) => {
            Some(Piece::Calibre(Calibre::HowitzerPounds(pounds)))
        }
        (Piece::Calibre(_), Piece::AnyHowitzer) => Some(calibre),
        (Piece::Calibre(_), Piece::Row(_)) => Some(noun),
        _ => None,
    }
}
