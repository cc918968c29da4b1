//! From the parts of one purchase to its facts. Fillers and marks give none.

use super::Reader;
use super::clause::{Clause, clauses};
use super::part::{Part, Role};
use super::parts::Parts;
use super::phrase::is_capitalised;
use crate::base::diagnostic::Span;
use crate::catalogue::{Calibre, Meaning, Term, Weight};
use crate::lexer::{Mark, ends_with_digit, starts_with_digit, unquoted};
use crate::notation::facts::{Fact, Guns, Piece, Purchase, Puzzle, UnitWord, Value};
use crate::notation::senses::{each_sense, gun_weight};
use crate::notation::slips::near_words;

/// Where in a line some parts stand, which decides what an unknown word or a number there is.
#[derive(Clone, Copy, PartialEq)]
pub enum Zone {
    Name,
    /// After the colon that ends a name.
    Description,
    /// Name and description together.
    Loose,
}

/// A walk through one purchase's parts.
struct Walk<'a> {
    reader: Reader<'a>,
    parts: &'a [Part],
    zone: Zone,
    first_amount: Option<usize>,
    facts: Vec<Fact>,
    nation: Option<String>,
    profile: Option<String>,
}

impl Reader<'_> {
    /// What the parts state, with any nation and profile. The rest of the purchase is left empty.
    pub(super) fn describe(&self, parts: &[Part], zone: Zone) -> Purchase {
        let mut walk = Walk {
            reader: *self,
            parts,
            zone,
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
        Purchase {
            stated: walk.facts.into_iter().collect(),
            nation: walk.nation,
            profile: walk.profile,
            ..Purchase::default()
        }
    }

    /// Whether it is an unknown word that is one slip from a known one.
    pub fn may_be_slip(&self, part: &Part) -> bool {
        part.is_unknown() && !near_words(self.written(part), &self.catalogue.vocabulary).is_empty()
    }
}

impl Walk<'_> {
    fn push(&mut self, value: Value, span: Span) {
        self.facts.push(Fact { value, span });
    }

    fn written(&self, at: usize) -> &str {
        self.reader.written(&self.parts[at])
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
            Role::Surname if self.is_code(at) && !self.is_in_name(at, clause) => {
                self.push(Value::Harmless, part.span);
            }
            Role::Surname | Role::Quoted => self.push(Value::NameWord, part.span),
            Role::Ordinal if self.may_be_cut_short(at, clause) => {
                self.push(Value::Puzzle(Puzzle::Unclear), part.span);
            }
            Role::Ordinal if starts_with_digit(self.written(at)) => {
                self.push(Value::Ordinal, part.span);
            }
            Role::Number(_) | Role::Ordinal | Role::Aside | Role::Mark(_) => {}
        }
        1
    }

    /// `M4`, `C3`.
    fn is_code(&self, at: usize) -> bool {
        ends_with_digit(self.written(at))
    }

    /// The ordinal of `Ligne: 24 2nd` is more likely half of `2nd class` than a name.
    fn may_be_cut_short(&self, at: usize, clause: &Clause) -> bool {
        self.zone == Zone::Description
            && at + 1 == clause.range.end
            && self.parts[clause.range.start..at].any(Part::may_be_size)
    }

    /// Reads a known word, and gives how many parts that took.
    fn word(&mut self, word: &Meaning, at: usize, clause: &Clause) -> usize {
        let span = self.parts[at].span;
        let quoted = self.parts.get(at + 1).filter(|next| next.is_quoted());
        let quoted = quoted.map(|next| unquoted(self.reader.written(next)));
        if self.zone != Zone::Name && word.has(Term::Profile) {
            if quoted.is_none() {
                self.push(Value::Puzzle(Puzzle::NoProfile), span);
            }
            self.profile = quoted;
            return 1 + usize::from(self.profile.is_some());
        }
        if self.zone != Zone::Name && word.has(Term::Nation) && quoted.is_some() {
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
        } else if word.has(Term::Allied) && self.zone == Zone::Loose {
            self.push(Value::Harmless, span);
        } else {
            let before = self.facts.len();
            each_sense(word, |value| self.push(value, span));
            if self.facts.len() == before {
                self.factless(at, clause);
            }
        }
        1
    }

    /// Whether the clause follows the troops and has no number, as a special rule does.
    fn is_among_rules(&self, clause: &Clause) -> bool {
        let earlier = &self.parts[..clause.range.start];
        self.zone == Zone::Loose
            && earlier.any(Part::is_troop_noun)
            && !clause.of(self.parts).any(Part::is_amount)
    }

    /// A known word that gives no fact where it stands.
    fn factless(&mut self, at: usize, clause: &Clause) {
        use Term::*;
        const FILLERS: &[Term] = &[
            Filler, Of, And, With, Including, Total, All, Figures, Models, Class, Reserve,
        ];
        /// Words of a name, and words such as `pts` that mean nothing without their number.
        const AS_IF_UNKNOWN: &[Term] = &[Name, Event, Pounder, Points, Men];
        const HARMLESS: &[Term] = &[
            SpecialRule,
            Statistic,
            Measure,
            Sentence,
            Remark,
            Placeholder,
        ];
        let part = self.parts[at];
        if part.has_any(FILLERS) {
            return;
        }
        if part.has_any(AS_IF_UNKNOWN) {
            self.unknown(at, clause);
        } else if part.has_any(HARMLESS) {
            let value = if self.is_in_name(at, clause) {
                Value::NameWord
            } else {
                Value::Harmless
            };
            self.push(value, part.span);
        }
    }

    fn unknown(&mut self, at: usize, clause: &Clause) {
        let value = if self.is_in_name(at, clause) {
            Value::NameWord
        } else if self.zone == Zone::Description && !clause.is_bracketed {
            Value::Puzzle(Puzzle::UnknownWord)
        } else {
            Value::Harmless
        };
        self.push(value, self.parts[at].span);
    }

    fn is_in_name(&self, at: usize, clause: &Clause) -> bool {
        let earlier = &self.parts[clause.range.start..at];
        let later = &self.parts[at..clause.range.end];
        let has_ended = ends_with_size(earlier);
        let is_beside_head_word =
            later.any(is_head_word) || earlier.any(is_head_word) && !has_ended;
        match self.zone {
            Zone::Name => true,
            Zone::Description => is_beside_head_word && !self.reader.is_lowercase(&self.parts[at]),
            Zone::Loose => {
                let is_before_amount = self.first_amount.is_some_and(|amount| at < amount);
                let is_placed_as_name = is_beside_head_word || clause.is_first && !has_ended;
                is_before_amount || is_placed_as_name && !self.is_code(at)
            }
        }
    }

    /// A denial takes what it denies with it: the next part, and then its clause up to any amount.
    fn denial(&mut self, at: usize, clause: &Clause) -> usize {
        let rest = &self.parts[at + 1..clause.range.end];
        // `Sans Souci`, `No Surrender`.
        let opens_name = clause.is_first
            && rest.opens_with(Part::is_name_word)
            && is_capitalised(self.written(at + 1));
        if opens_name {
            self.push(Value::Harmless, self.parts[at].span);
            return 1;
        }
        let amount = (1..rest.len()).find(|&next| rest[next].is_amount());
        let length = 1 + amount.unwrap_or(rest.len());
        let span = self.parts[at..at + length].span();
        self.push(Value::Puzzle(Puzzle::Denial), span);
        length
    }

    /// A word such as `or` or `half`.
    fn unclear(&mut self, at: usize, clause: &Clause) {
        let span = self.parts[at].span;
        let own = clause.of(self.parts);
        let is_only_names = own.any(Part::is_name) && !own.any(Part::is_troops_or_amount);
        if clause.is_bracketed && is_only_names {
            // `(or King's Own)`.
            self.push(Value::NameWord, span);
        } else if self.zone == Zone::Name {
            // `Half battery: 2 x 6pdr` is clear enough, but a default must not size it.
            self.push(Value::VagueSize, span);
            self.push(Value::Harmless, span);
        } else {
            self.push(Value::Puzzle(Puzzle::Unclear), span);
        }
    }

    /// Adds guns with the count and the weight that stand beside them. Gives how many parts it took.
    fn guns(&mut self, piece: Piece, is_plural: bool, at: usize) -> usize {
        let mut guns = Guns::uncounted(piece, is_plural);
        let mut span = self.parts[at].span;
        let mut end = at + 1;
        // `7pdr howitzer`, `howitzer (5.5")` and `3pdr battalion gun` are one piece in two phrases.
        let is_bracketed = self.parts[end..].opens_with(|next| next.is(Mark::Open));
        let second_at = end + usize::from(is_bracketed);
        if let Some(second) = self.parts.get(second_at)
            && let Role::Guns {
                piece: other,
                is_plural,
            } = second.role
            && let Some(both) = one_piece(piece, other).or(one_piece(other, piece))
        {
            guns.piece = both;
            guns.is_plural |= is_plural;
            span = span.join(second.span);
            end = second_at + 1;
        }
        guns.count = self.take_count_before(at);
        if guns.count.is_none() && !guns.is_plural {
            guns.count = self.article_before(at);
        }
        if let Some(weight) = self.take_weight_before(at) {
            guns.weight = Some(weight);
        } else if let Some(weight) = trailing_weight(&self.parts[end..]) {
            guns.weight = Some(weight);
            end += 1;
        }
        self.push(Value::Guns(guns), span);
        end - at
    }

    /// `A naval 24pdr` is one gun, where `a 12pdr battery` has the usual number.
    fn article_before(&self, at: usize) -> Option<Fact<u32>> {
        let before = &self.parts[..at];
        let article = before.first().filter(|first| first.has(Term::Article))?;
        let may_be_several = self
            .parts
            .any(|part| part.is_unit_word() && !part.has(Term::Gun))
            || self.parts.has(Term::Artillery)
            || self.parts.any(Part::is_count);
        let guns = self.parts[at].span;
        let is_apart = self.parts.any(|part| part.is_break() && part.span < guns);
        let is_one = self.zone != Zone::Name && !may_be_several && !is_apart;
        is_one.then_some(Fact {
            value: 1,
            span: article.span,
        })
    }

    /// Takes back the 3 of `3 x heavy French 6pdr`, which counts these guns.
    fn take_count_before(&mut self, at: usize) -> Option<Fact<u32>> {
        let number = self.parts[..at]
            .iter()
            .rfind(|part| !may_describe_guns(part))?;
        let count = number.count()?;
        if count.of.is_some_and(|word| word != UnitWord::Gun) {
            return None;
        }
        let index = self
            .facts
            .iter()
            .rposition(|fact| fact.span == number.span)?;
        self.facts.remove(index);
        Some(Fact {
            value: count.number,
            span: number.span,
        })
    }

    /// Takes back the `light` of `light 6pdr`, which describes these guns and no troops.
    fn take_weight_before(&mut self, at: usize) -> Option<Weight> {
        let word = self.parts[..at].last()?;
        let weight = gun_weight(word.word()?)?;
        while self.facts.pop_if(|fact| fact.span == word.span).is_some() {}
        Some(weight)
    }
}

/// A word that a name is built around, such as `Foot`, `Battalion`, `5th` or `Colonel`.
fn is_head_word(part: &Part) -> bool {
    part.is_troop_word() && !part.is_class()
        || part.is_unit_word()
        || part.is_ordinal()
        || part.is_title()
}

/// Whether a size has ended the name, as it has before the last word of `Fusiliers 36 figures Wobbly`.
fn ends_with_size(parts: &[Part]) -> bool {
    let Some(size) = parts.iter().rposition(Part::may_be_size) else {
        return false;
    };
    parts[..size].any(is_head_word) && !parts[size..].any(is_head_word)
}

/// A word that may stand between guns and their count.
fn may_describe_guns(part: &Part) -> bool {
    let is_other_unit = part.unit_word().is_some_and(|word| word != UnitWord::Gun);
    part.word().is_some() && !is_other_unit && !part.is_joiner() || part.is_unknown()
}

/// The `heavy` of `6pdr heavy`, unless it leads other guns.
fn trailing_weight(after: &[Part]) -> Option<Weight> {
    let (word, rest) = after.split_first()?;
    let weight = gun_weight(word.word()?)?;
    (!rest.opens_with(Part::is_guns)).then_some(weight)
}

/// The piece that a calibre and a noun name together, if they can.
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
