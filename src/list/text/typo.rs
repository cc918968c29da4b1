//! A slip in a word that would have changed the price.
//!
//! In a name or a loose line an unknown word is normally harmless. To tell, the line is read
//! again with each near word in its place.

use super::Reader;
use super::phrase::Sense;
use crate::catalogue::{Term, is_letter};
use crate::diagnostic::{Code, Problem, Span};
use crate::words::{cite, fold};

/// Shorter words are one edit from too many others.
const SHORTEST: usize = 5;
/// Enough for any real line, and it bounds the work on a hostile one.
const MOST_WORDS: usize = 24;
const MOST_TRIALS: usize = 8;

impl<'a> Reader<'a> {
    /// The first slip in `spans` whose mending changes `outcome`, which is `None` for a refusal.
    pub fn slip<T: PartialEq>(
        &self,
        spans: &[Span],
        actual: &Option<T>,
        outcome: impl Fn(&Reader) -> Option<T>,
    ) -> Option<Problem> {
        let vocabulary = &self.catalogue.vocabulary;
        // Slips are rare, and a glance at the words is far cheaper than a second reading.
        let is_suspect =
            |word: &str| !vocabulary.knows(word) && vocabulary.one_edit_from(word).next().is_some();
        let words = spans
            .iter()
            .flat_map(|span| span.text(self.text).split(|c| !is_letter(c)));
        words
            .filter(|word| word.len() >= SHORTEST)
            .take(8 * MOST_WORDS)
            .find(|word| is_suspect(&fold(word)))?;
        let phrases = spans.iter().flat_map(|&span| self.phrases(span));
        let unknown = phrases.filter(|phrase| {
            phrase.sense == Sense::Unknown && phrase.span.end - phrase.span.start >= SHORTEST
        });
        let mut trials = 0..MOST_TRIALS;
        for phrase in unknown.take(MOST_WORDS) {
            let word = fold(phrase.span.text(self.text));
            let mut tried = Vec::new();
            for near in vocabulary
                .one_edit_from(&word)
                .filter(|_| word.len() >= SHORTEST)
            {
                if tried.contains(&near) {
                    continue;
                }
                tried.push(near);
                let meaning = vocabulary.meaning(near).unwrap_or_default();
                if meaning.has(Term::Name)
                    || meaning.rating.is_some()
                    || meaning.number.is_some()
                    || meaning.has(Term::Title)
                {
                    continue;
                }
                trials.next()?;
                let mended = outcome(&Reader {
                    correction: Some((phrase.span, near)),
                    ..*self
                });
                let is_weighty = meaning.class.is_some()
                    || meaning.cavalry.is_some()
                    || meaning.has(Term::NoRow) && near.len() > SHORTEST;
                if mended != *actual && (mended.is_some() || is_weighty) {
                    let plural = if word.ends_with('s')
                        && !near.ends_with('s')
                        && strsim::osa_distance(&word, near) > 1
                    {
                        "s"
                    } else {
                        ""
                    };
                    let problem = Code::UnknownWord.at(
                        phrase.span,
                        format!("unknown word {}", cite(phrase.span.text(self.text))),
                    );
                    return Some(problem.help(format!(
                        "did you mean `{near}{plural}`? If it is a name, put it in double quotes"
                    )));
                }
            }
        }
        None
    }
}
