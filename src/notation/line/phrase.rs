//! From tokens to the vocabulary's phrases. The longest match wins, even if brackets interrupt it.

use super::Reader;
use super::part::{Part, Role};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, TermSet};
use crate::lexer::{Figure, Lexeme, Mark, Token, tokens};

impl Part {
    pub(super) fn figure(&self) -> Option<Figure> {
        match self.role {
            Role::Number(figure) => Some(figure),
            _ => None,
        }
    }

    pub(super) fn is_number(&self) -> bool {
        self.figure().is_some()
    }

    /// The 48 of `2/48th`.
    pub(super) fn follows_slash(&self) -> bool {
        self.figure().is_some_and(|figure| figure.follows_slash)
    }

    fn is_unknown_or_surname(&self) -> bool {
        matches!(self.role, Role::Unknown | Role::Surname)
    }

    /// A word, known or not, or a quotation.
    pub(super) fn is_word(&self) -> bool {
        self.word().is_some() || self.is_unknown_or_surname() || self.is_quoted()
    }
}

fn is_wordlike(token: &Token) -> bool {
    matches!(
        token.lexeme,
        Lexeme::Word | Lexeme::Possessive | Lexeme::Number(_)
    )
}

fn is_bracket(token: &Token) -> bool {
    matches!(token.lexeme, Lexeme::Mark(Mark::Open | Mark::Close))
}

impl Reader<'_> {
    pub fn phrases(&self, span: Span) -> Vec<Part> {
        let mut tokens = tokens(span, self.text);
        let mut phrases = Vec::with_capacity(tokens.len());
        let mut at = 0;
        while at < tokens.len() {
            self.close_gap(&mut tokens[at..]);
            let (role, length) = self.first_phrase(&tokens[at..]);
            let taken = &tokens[at..at + length];
            let span = taken
                .iter()
                .map(|token| token.span)
                .fold(taken[0].span, Span::join);
            phrases.push(Part { role, span });
            // Brackets inside a phrase still have to pair up with those outside it.
            for token in &taken[1..] {
                if let Lexeme::Mark(mark) = token.lexeme {
                    phrases.push(Part {
                        role: Role::Mark(mark),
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
    fn first_phrase(&self, tokens: &[Token]) -> (Role, usize) {
        if let Some((length, meaning)) = self.longest(tokens) {
            let is_possessive = tokens[length - 1].lexeme == Lexeme::Possessive;
            // `King's` is a name, but `it's` is not.
            let role = if is_possessive && !meaning.has(Term::Sentence) {
                Role::Surname
            } else if let Some(value) = meaning.number {
                Role::Number(Figure {
                    value: value.into(),
                    ..Figure::default()
                })
            } else {
                Role::Word(meaning)
            };
            return (role, length);
        }
        let vocabulary = &self.catalogue.vocabulary;
        let role = match tokens[0].lexeme {
            Lexeme::Word => vocabulary
                .compound(&tokens[0].text)
                .map_or(Role::Unknown, Role::Word),
            Lexeme::Possessive => Role::Surname,
            Lexeme::Number(figure) => Role::Number(figure),
            Lexeme::Quoted => Role::Quoted,
            Lexeme::Mark(mark) => Role::Mark(mark),
        };
        (role, 1)
    }

    /// The longest phrase at the start of `tokens`, and how many of them it takes.
    fn longest(&self, tokens: &[Token]) -> Option<(usize, Meaning)> {
        if !is_wordlike(&tokens[0]) {
            return None;
        }
        let mut words = tokens
            .iter()
            .enumerate()
            .filter(|(_, token)| !is_bracket(token))
            .take_while(|(_, token)| is_wordlike(token));
        let texts = words.clone().map(|(_, token)| &*token.text);
        let (length, meaning) = self.catalogue.vocabulary.longest(texts)?;
        let (last, _) = words.nth(length - 1)?;
        Some((last + 1, meaning))
    }

    /// Reorders `Dragoon (King's) Guards` as `Dragoon Guards (King's)`, so that the phrase is found.
    fn close_gap(&self, tokens: &mut [Token]) {
        let [first, open, rest @ ..] = &*tokens else {
            return;
        };
        if first.lexeme != Lexeme::Word || open.lexeme != Lexeme::Mark(Mark::Open) {
            return;
        }
        let is_word = |token: &&Token| matches!(token.lexeme, Lexeme::Word | Lexeme::Possessive);
        let inside = rest.iter().take_while(is_word).count();
        if let [close, next, ..] = &rest[inside..]
            && close.lexeme == Lexeme::Mark(Mark::Close)
            && next.lexeme == Lexeme::Word
            && let Some((2, _)) = self
                .catalogue
                .vocabulary
                .longest([&*first.text, &*next.text].into_iter())
        {
            tokens[1..inside + 4].rotate_right(1);
        }
    }

    /// `May` and `Will` are names in `Cape May Militia` and `Will Erskine`, and not verbs.
    fn mark_proper_names(&self, phrases: &mut [Part], line: Span) {
        for at in 0..phrases.len() {
            if phrases[at].has(Term::Sentence)
                && self.is_proper_name(&phrases[at], phrases.get(at + 1), line)
                && let Role::Word(meaning) = &mut phrases[at].role
            {
                meaning.terms = meaning
                    .terms
                    .without(TermSet::of(&[Term::Sentence]))
                    .union(TermSet::of(&[Term::Name]));
            }
        }
    }

    /// A capital shows a name, except at the start of a sentence, where what follows must show it.
    fn is_proper_name(&self, word: &Part, next: Option<&Part>, line: Span) -> bool {
        let written = word.span.text(self.text);
        if !is_capitalised(written) || written.contains(' ') {
            return false;
        }
        let Some(next) = next else {
            return true;
        };
        let before = self.text[line.start..word.span.start].trim_end();
        let is_mid_sentence = before.ends_with(char::is_alphanumeric);
        let leads_name = next.is_unknown_or_surname() && is_capitalised(next.span.text(self.text));
        let ends_name = next.is_any(&[Mark::Colon, Mark::Comma, Mark::Dash, Mark::Open]);
        is_mid_sentence || leads_name || ends_name
    }
}

/// `Ashby`, but neither `ashby` nor `AP`.
pub fn is_capitalised(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase)
}

/// The word after a military rank is a name: the `French` of `General French` is no nation.
///
/// `Lt` is a lieutenant before a name, and anywhere else means "light".
fn mark_surnames(phrases: &mut [Part]) {
    for at in 1..phrases.len() {
        if !phrases[at - 1].has(Term::Title) {
            continue;
        }
        let may_be_troops = phrases[at - 1].means(Meaning::is_troop_word);
        let is_surname = phrases[at].is_unknown_or_surname()
            || !may_be_troops && phrases[at].means(may_be_surname);
        if !is_surname {
            continue;
        }
        phrases[at].role = Role::Surname;
        if may_be_troops {
            phrases[at - 1].role = Role::Word(Meaning::of(Term::Title));
        }
    }
    for phrase in phrases {
        if let Role::Word(meaning) = &mut phrase.role
            && meaning.is_troop_word()
        {
            meaning.terms = meaning.terms.without(TermSet::of(&[Term::Title]));
        }
    }
}

fn may_be_surname(word: &Meaning) -> bool {
    use Term::*;
    const NEVER_SURNAMES: TermSet = TermSet::of(&[Title, Adc, Bodyguard, SecondInCommand, Keep])
        .union(TermSet::of(&[And, With, Of, Filler]))
        .union(TermSet::of(&[Allied, Sentence, Denial, Statistic]))
        .union(TermSet::UNITS)
        .union(TermSet::FORMATIONS);
    !word.terms.meets(NEVER_SURNAMES) && !word.is_role() && word.rating.is_none()
}

/// `3 troops` are units, but `French troops` and `Corps troops` are only soldiers.
fn mark_uncounted_troops(phrases: &mut [Part]) {
    for at in 0..phrases.len() {
        let is_troops = phrases[at].has(Term::Troop) && phrases[at].has(Term::Plural);
        let just_before = &phrases[at.saturating_sub(3)..at];
        if is_troops && !just_before.iter().any(Part::is_number) {
            phrases[at].role = Role::Word(Meaning::of(Term::Force));
        }
    }
}

/// `Bon` is a rating in `Thiry (bon)` and `CinC, bon`, and anywhere else a general of that name.
fn mark_namesakes(phrases: &mut [Part], text: &str) {
    let mut follows_name = false;
    for at in 0..phrases.len() {
        let phrase = phrases[at];
        if phrase.means(|word| word.rating.is_some() && word.has(Term::Name)) {
            let before = &phrases[..at];
            let is_set_off = before.last().is_some_and(|previous| !previous.is_word());
            let follows_role = before
                .iter()
                .take(8)
                .any(|earlier| earlier.means(Meaning::is_role));
            let is_lowercase = phrase.span.text(text).starts_with(char::is_lowercase);
            let is_rating = is_set_off && (follows_name || follows_role && is_lowercase);
            if !is_rating {
                phrases[at].role = Role::Surname;
            }
        }
        follows_name |= phrases[at].is_unknown_or_surname() || phrases[at].is_quoted();
    }
}

/// `No pickets`, `without ADCs` and `pickets: none` all count 0 of them.
fn mark_zeros(phrases: &mut [Part]) {
    let is_counted = |phrase: &Part| phrase.has_any(&[Term::Pickets, Term::Adc, Term::Bodyguard]);
    let zero = Role::Number(Figure::default());
    for at in 0..phrases.len() {
        if !phrases[at].has_any(&[Term::Denial, Term::Placeholder]) {
            continue;
        }
        let next = phrases.get(at + 1);
        if next.is_some_and(is_counted) {
            phrases[at].role = zero;
            continue;
        }
        let ends_clause = next.is_none_or(Part::is_mark);
        if !ends_clause {
            continue;
        }
        match &mut phrases[..=at] {
            [.., label, link, none]
                if is_counted(label) && link.is_any(&[Mark::Colon, Mark::Dash]) =>
            {
                link.role = Role::Mark(Mark::Colon);
                none.role = zero;
            }
            [.., label, none] if is_counted(label) => {
                none.role = Role::Word(Meaning::of(Term::Denial));
            }
            _ => {}
        }
    }
}
