//! From tokens to the vocabulary's phrases. The longest wins, across brackets too.

use super::Reader;
use super::token::{Figure, Mark, Shape, Token, tokens};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, Terms};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Known(Meaning),
    Unknown,
    /// Part of somebody's name, whatever else it might mean.
    Surname,
    Number(Figure),
    Quoted,
    Mark(Mark),
}

#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    pub sense: Sense,
    pub span: Span,
}

impl Phrase {
    pub fn meaning(&self) -> Option<&Meaning> {
        match &self.sense {
            Sense::Known(meaning) => Some(meaning),
            _ => None,
        }
    }

    pub fn has(&self, term: Term) -> bool {
        self.meaning().is_some_and(|meaning| meaning.has(term))
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        self.meaning()
            .is_some_and(|meaning| meaning.terms.meets(Terms::of(terms)))
    }

    pub fn is(&self, mark: Mark) -> bool {
        self.sense == Sense::Mark(mark)
    }

    pub fn figure(&self) -> Option<Figure> {
        match self.sense {
            Sense::Number(figure) => Some(figure),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        self.figure().is_some()
    }

    pub fn is_word(&self) -> bool {
        matches!(
            self.sense,
            Sense::Known(_) | Sense::Unknown | Sense::Surname | Sense::Quoted
        )
    }
}

fn is_wordlike(token: &Token) -> bool {
    matches!(
        token.shape,
        Shape::Word | Shape::Possessive | Shape::Number(_)
    )
}

fn is_bracket(token: &Token) -> bool {
    matches!(token.shape, Shape::Mark(Mark::Open | Mark::Close))
}

impl Reader<'_> {
    pub fn phrases(&self, span: Span) -> Vec<Phrase> {
        let mut tokens = tokens(span, self.text);
        let mut phrases = Vec::with_capacity(tokens.len());
        let mut at = 0;
        while at < tokens.len() {
            self.close_gap(&mut tokens[at..]);
            let (sense, length) = self.first_phrase(&tokens[at..]);
            let taken = &tokens[at..at + length];
            let span = taken
                .iter()
                .map(|token| token.span)
                .fold(taken[0].span, Span::join);
            phrases.push(Phrase { sense, span });
            // Brackets inside a phrase still have to pair up with those outside it.
            for token in &taken[1..] {
                if let Shape::Mark(mark) = token.shape {
                    phrases.push(Phrase {
                        sense: Sense::Mark(mark),
                        span: token.span,
                    });
                }
            }
            at += length;
        }
        mark_surnames(&mut phrases);
        self.mark_proper_names(&mut phrases, span);
        mark_namesakes(&mut phrases, self.text);
        mark_zeros(&mut phrases);
        mark_uncounted_troops(&mut phrases);
        phrases
    }

    /// What `tokens` begin with, and how many of them it takes.
    fn first_phrase(&self, tokens: &[Token]) -> (Sense, usize) {
        if let Some((length, meaning)) = self.longest(tokens) {
            let sense = match meaning.number {
                _ if tokens[length - 1].shape == Shape::Possessive
                    && !meaning.has(Term::Sentence) =>
                {
                    Sense::Surname
                }
                Some(value) => Sense::Number(Figure {
                    value: value.into(),
                    ..Figure::default()
                }),
                None => Sense::Known(meaning),
            };
            return (sense, length);
        }
        let sense = match tokens[0].shape {
            Shape::Word => self
                .catalogue
                .vocabulary
                .compound(&tokens[0].text)
                .map_or(Sense::Unknown, Sense::Known),
            Shape::Possessive => Sense::Surname,
            Shape::Number(figure) => Sense::Number(figure),
            Shape::Quoted => Sense::Quoted,
            Shape::Mark(mark) => Sense::Mark(mark),
        };
        (sense, 1)
    }

    /// The longest phrase at the start of `tokens`, and how many of them it takes.
    fn longest(&self, tokens: &[Token]) -> Option<(usize, Meaning)> {
        tokens.first().filter(|token| is_wordlike(token))?;
        let words = || {
            let unbracketed = (1..).zip(tokens).filter(|(_, token)| !is_bracket(token));
            unbracketed.take_while(|(_, token)| is_wordlike(token))
        };
        let (length, meaning) = self
            .catalogue
            .vocabulary
            .longest(words().map(|(_, token)| &*token.text))?;
        words().nth(length - 1).map(|(taken, _)| (taken, meaning))
    }

    /// Brings "Dragoon (King's) Guards" together, by moving the brackets behind the phrase.
    fn close_gap(&self, tokens: &mut [Token]) {
        let [first, open, rest @ ..] = &*tokens else {
            return;
        };
        if first.shape != Shape::Word || open.shape != Shape::Mark(Mark::Open) {
            return;
        }
        let is_word = |token: &&Token| matches!(token.shape, Shape::Word | Shape::Possessive);
        let inside = rest.iter().take_while(is_word).count();
        if let [close, next, ..] = &rest[inside..]
            && close.shape == Shape::Mark(Mark::Close)
            && next.shape == Shape::Word
            && let Some((2, _)) = self
                .catalogue
                .vocabulary
                .longest([&*first.text, &*next.text].into_iter())
        {
            tokens[1..inside + 4].rotate_right(1);
        }
    }

    /// The verbs of "Cape May Militia" and "Will Erskine" have capitals, and make no sentence.
    fn mark_proper_names(&self, phrases: &mut [Phrase], line: Span) {
        for at in 0..phrases.len() {
            let Some(&meaning) = phrases[at]
                .meaning()
                .filter(|meaning| meaning.has(Term::Sentence))
            else {
                continue;
            };
            let written = phrases[at].span.text(self.text);
            let before = self.text[line.start..phrases[at].span.start].trim_end();
            let opens_sentence = !before.ends_with(|c: char| c.is_alphanumeric());
            let next = phrases.get(at + 1);
            let leads_name = next.is_none_or(|next| {
                let is_name = matches!(next.sense, Sense::Unknown | Sense::Surname)
                    && is_capitalised(next.span.text(self.text));
                is_name
                    || matches!(
                        next.sense,
                        Sense::Mark(Mark::Colon | Mark::Comma | Mark::Dash | Mark::Open)
                    )
            });
            if is_capitalised(written) && !written.contains(' ') && (!opens_sentence || leads_name)
            {
                let terms = meaning.terms.without(Terms::of(&[Term::Sentence]));
                phrases[at].sense = Sense::Known(Meaning {
                    terms: terms.union(Terms::of(&[Term::Name])),
                    ..meaning
                });
            }
        }
    }
}

/// `Ashby`, but neither `ashby` nor `AP`.
pub fn is_capitalised(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase)
}

/// The words after a military rank are a name: General French commands no Frenchmen.
fn mark_surnames(phrases: &mut [Phrase]) {
    use Term::*;
    const NEVER_SURNAMES: Terms = Terms::of(&[
        Title,
        Adc,
        Bodyguard,
        SecondInCommand,
        Keep,
        And,
        With,
        Of,
        Filler,
    ])
    .union(Terms::of(&[Allied, Sentence, Denial, Statistic]))
    .union(Terms::UNITS)
    .union(Terms::FORMATIONS);
    for at in 1..phrases.len() {
        let Some(&title) = phrases[at - 1]
            .meaning()
            .filter(|meaning| meaning.has(Title))
        else {
            continue;
        };
        // "Lt" is a lieutenant before a name, and otherwise light.
        let is_only_title = !title.is_troop_word();
        let is_surname = match phrases[at].sense {
            Sense::Unknown | Sense::Surname => true,
            Sense::Known(next) => {
                is_only_title
                    && !next.terms.meets(NEVER_SURNAMES)
                    && !next.is_role()
                    && next.rating.is_none()
            }
            _ => false,
        };
        if is_surname {
            if !is_only_title {
                phrases[at - 1].sense = Sense::Known(Meaning::of(Title));
            }
            phrases[at].sense = Sense::Surname;
        }
    }
    for phrase in phrases {
        if let Sense::Known(meaning) = &mut phrase.sense
            && meaning.is_troop_word()
        {
            meaning.terms = meaning.terms.without(Terms::of(&[Title]));
        }
    }
}

/// `3 troops` are units, but `French troops` and `Corps troops` are only soldiers.
fn mark_uncounted_troops(phrases: &mut [Phrase]) {
    for at in 0..phrases.len() {
        let is_troops = phrases[at].has(Term::Troop) && phrases[at].has(Term::Plural);
        if is_troops
            && !phrases[at.saturating_sub(3)..at]
                .iter()
                .any(Phrase::is_number)
        {
            phrases[at].sense = Sense::Known(Meaning::of(Term::Force));
        }
    }
}

/// `Bon` is a rating in `Thiry (bon)`, and anywhere else a general of that name.
fn mark_namesakes(phrases: &mut [Phrase], text: &str) {
    let mut follows_name = false;
    for at in 0..phrases.len() {
        let is_either = phrases[at]
            .meaning()
            .is_some_and(|word| word.rating.is_some() && word.has(Term::Name));
        let is_after_role = at > 0
            && phrases[at].span.text(text).starts_with(char::is_lowercase)
            && phrases[..at]
                .iter()
                .take(8)
                .any(|phrase| phrase.meaning().is_some_and(Meaning::is_role))
            && !phrases[at - 1].is_word();
        if is_either && !is_after_role && (!follows_name || phrases[at - 1].is_word()) {
            phrases[at].sense = Sense::Surname;
        }
        follows_name |= matches!(
            phrases[at].sense,
            Sense::Unknown | Sense::Surname | Sense::Quoted
        );
    }
}

/// "No pickets", "without ADCs" and "pickets: none" are 0 of them.
fn mark_zeros(phrases: &mut [Phrase]) {
    let is_counted = |phrase: &Phrase| phrase.has_any(&[Term::Pickets, Term::Adc, Term::Bodyguard]);
    for at in 0..phrases.len() {
        if !phrases[at].has_any(&[Term::Denial, Term::Placeholder]) {
            continue;
        }
        let next = phrases.get(at + 1);
        if next.is_some_and(is_counted) {
            phrases[at].sense = Sense::Number(Figure::default());
            continue;
        }
        let is_last = next.is_none_or(|next| !next.is_word() && !next.is_number());
        match &mut phrases[..=at] {
            [.., label, link, zero]
                if is_last
                    && is_counted(label)
                    && (link.is(Mark::Colon) || link.is(Mark::Dash)) =>
            {
                link.sense = Sense::Mark(Mark::Colon);
                zero.sense = Sense::Number(Figure::default());
            }
            [.., label, denial] if is_last && is_counted(label) => {
                denial.sense = Sense::Known(Meaning::of(Term::Denial));
            }
            _ => {}
        }
    }
}
