//! From the parts of one purchase to its draft. Every part is used or reported.

use super::Reader;
use super::part::{Part, Role, span_of};
use super::token::{Mark, unquoted};
use crate::catalogue::{Calibre, Meaning, Term, Terms, Weight};
use crate::diagnostic::{Code, Problem, Problems, Span};
use crate::list::draft::{Draft, Guns, Measure, Piece};
use crate::words::{cite, fold};

/// A line with more mistakes than this is not an entry at all, and more would not help.
const MOST_IN_A_LINE: usize = 8;

/// What becomes of a word that the vocabulary lacks.
#[derive(Clone, Copy, PartialEq)]
pub enum Unknown {
    IsMistake,
    IsName,
}

impl Reader<'_> {
    pub fn draft(&self, parts: &[Part], unknown: Unknown, problems: &Problems) -> Draft {
        let mut draft = Draft {
            span: span_of(parts),
            ..Draft::default()
        };
        let strict = unknown == Unknown::IsMistake;
        let mut at = 0;
        while let Some(part) = parts.get(at).filter(|_| problems.count() < MOST_IN_A_LINE) {
            let quoted = parts
                .get(at + 1)
                .filter(|next| matches!(next.role, Role::Quoted));
            at += 1;
            match &part.role {
                Role::Word(word)
                    if word.has(Term::Profile) || word.has(Term::Nation) && quoted.is_some() =>
                {
                    let slot = if word.has(Term::Profile) {
                        &mut draft.profile
                    } else {
                        &mut draft.nation
                    };
                    let unquoted_help = || {
                        Code::Missing
                            .at(part.span, "the profile's name is missing")
                            .help("write it in quotes: `profile \"Young Guard\"`")
                    };
                    *slot = problems.keep(
                        quoted
                            .map(|text| unquoted(text.span.text(self.text)))
                            .ok_or_else(unquoted_help),
                    );
                    at += usize::from(quoted.is_some());
                }
                Role::Word(word) if word.has(Term::Unclear) || word.has(Term::Including) => {
                    let message = format!(
                        "{} leaves it unclear what is bought",
                        cite(part.span.text(self.text))
                    );
                    problems.add(
                        Code::Ambiguous.at(part.span, message).help(
                            "write only what will be on the table; put a name before a colon",
                        ),
                    );
                }
                Role::Word(word) if strict && (word.has(Term::Name) || is_fragment(word)) => {
                    problems.add(self.unknown_word(part.span))
                }
                Role::Word(word) => draft.say(*word, part.span),
                Role::Unknown | Role::Surname | Role::Mark(Mark::Other) if strict => {
                    problems.add(self.unknown_word(part.span))
                }
                Role::Mark(Mark::Numeric) => problems.add(self.unknown_word(part.span)),
                // Once the size is given, "2nd" is more likely half of "2nd class" than a name.
                Role::Ordinal if strict && draft.has_size() => {
                    let message = format!(
                        "it is not clear what {} means here",
                        cite(part.span.text(self.text))
                    );
                    problems.add(Code::Ambiguous.at(part.span, message).help(
                        "write a class in full, as `2nd class`; put a name before the colon",
                    ));
                }
                Role::Aside
                    if strict
                        && part
                            .span
                            .text(self.text)
                            .starts_with(|c: char| c.is_ascii_digit())
                        && !draft.has_size() =>
                {
                    let message = format!(
                        "{} is too many figures for one unit",
                        part.span.text(self.text)
                    );
                    problems.add(
                        Code::OutOfRange
                            .at(part.span, message)
                            .help("if these are men, write `men` and set a `Scale:`"),
                    );
                }
                Role::Number(number) => draft.numbers.push(*number),
                Role::StaffFigures => draft.say(Meaning::of(Term::StaffFigures), part.span),
                &Role::Guns { piece, plural } => {
                    let guns = Guns {
                        piece,
                        plural,
                        count: None,
                        weight: None,
                        span: part.span,
                    };
                    at += add_guns(&mut draft, guns, &parts[..at - 1], &parts[at..]);
                }
                Role::Puzzle(problem) => problems.add((**problem).clone()),
                Role::Unknown
                | Role::Surname
                | Role::Quoted
                | Role::Ordinal
                | Role::Aside
                | Role::Mark(_) => {}
            }
        }
        draft
    }

    /// What a name says: its words and calibres, but never a number.
    pub fn name_draft(&self, parts: &[Part]) -> Draft {
        // Beside other troop words, a quotation is only a nickname.
        let is_nickname = parts.iter().any(Part::is_troop_word);
        let mut words = Vec::new();
        for part in parts {
            match part.role {
                Role::Quoted if !is_nickname => {
                    words.extend(self.parts(&self.phrases(self.inside(part.span)), false))
                }
                _ => words.push(part.clone()),
            }
        }
        words.retain(|part| matches!(part.role, Role::Word(_) | Role::Guns { .. } | Role::Mark(_)));
        let mut draft = self.draft(&words, Unknown::IsName, &Problems::default());
        let unclear = words.iter().find(|part| part.has(Term::Unclear));
        unclear
            .into_iter()
            .for_each(|part| draft.say(Meaning::of(Term::Unclear), part.span));
        Draft {
            span: span_of(parts),
            profile: None,
            nation: None,
            ..draft
        }
    }

    fn inside(&self, quotation: Span) -> Span {
        let mut chars = quotation.text(self.text).chars();
        chars.next();
        chars.next_back();
        Span::of(chars.as_str(), self.text)
    }

    fn unknown_word(&self, span: Span) -> Problem {
        let word = span.text(self.text);
        let folded = fold(word);
        let is_patient = self.patience.replace(self.patience.get().saturating_sub(1)) > 0;
        let near = is_patient
            .then(|| self.catalogue.vocabulary.suggestion(&folded))
            .flatten();
        let help = match near.filter(|near| *near != folded) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "a name goes before the colon, and a remark after ` # `".to_owned(),
        };
        Code::UnknownWord
            .at(span, format!("unknown word {}", cite(word)))
            .help(help)
    }
}

/// A word that means something only beside a number, and here has none.
fn is_fragment(word: &Meaning) -> bool {
    word.terms
        .meets(Terms::of(&[Term::Pounder, Term::Points, Term::Men]))
        || word.has(Term::Ordinal) && !word.has(Term::Filler) && !word.has(Term::Of)
}

fn weight(part: &Part) -> Option<Weight> {
    part.word().and_then(crate::list::resolve::gun_weight)
}

/// Adds guns with the count and weight that stand beside them. Gives how many later parts it took.
fn add_guns(draft: &mut Draft, mut guns: Guns, before: &[Part], after: &[Part]) -> usize {
    // `7pdr howitzer`, `howitzer (5.5")` and `3pdr battalion gun` are one piece, in two phrases.
    let bracket = usize::from(after.first().is_some_and(|next| next.is(Mark::Open)));
    let mut taken = 0;
    if let Some(Part {
        role: Role::Guns { piece, plural },
        span,
    }) = after.get(bracket)
        && let Some(piece) = one_piece(guns.piece, *piece).or(one_piece(*piece, guns.piece))
    {
        guns = Guns {
            piece,
            plural: guns.plural || *plural,
            span: guns.span.join(*span),
            ..guns
        };
        taken = bracket + 1;
    }
    let is_adjective = |part: &&Part| {
        part.word().is_some_and(|word| {
            !word
                .terms
                .without(Terms::of(&[Term::Gun]))
                .meets(Terms::UNITS)
        }) && !part.is_joiner()
            || matches!(part.role, Role::Unknown)
    };
    let adjectives = before.iter().rev().take_while(is_adjective).count();
    let counted = before.iter().rev().nth(adjectives).and_then(Part::number);
    if counted.is_some_and(|count| matches!(count.measure, Measure::Count(None | Some(Term::Gun))))
    {
        guns.count = draft.numbers.pop();
    }
    if let Some(own) = before
        .last()
        .filter(|part| {
            draft
                .words
                .last()
                .is_some_and(|word| word.span == part.span)
        })
        .and_then(weight)
    {
        guns.weight = Some(own);
        draft.words.pop();
    } else if let Some(own) = after
        .get(taken)
        .filter(|_| !after.get(taken + 1).is_some_and(Part::is_guns))
        .and_then(weight)
    {
        guns.weight = Some(own);
        taken += 1;
    }
    draft.guns.push(guns);
    taken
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
