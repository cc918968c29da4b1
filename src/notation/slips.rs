//! The known words that an unknown one may be a slip for. A slip is one wrong, missing, extra or
//! swapped letter.

use crate::base::text::fold;
use crate::catalogue::{Meaning, Term, TermSet, Vocabulary};

/// Shorter words are one slip from too many others.
pub const SHORTEST: usize = 5;
/// Enough for any real word, and it bounds the work on a hostile one.
const MOST_NEAR: usize = 6;

/// A word one slip away, spelled as the player would write it.
pub struct Near {
    pub spelling: String,
    pub meaning: Meaning,
}

/// The words one slip from `word` that could bear on a price.
pub fn near_words(word: &str, vocabulary: &Vocabulary) -> Vec<Near> {
    let mut found: Vec<Near> = Vec::new();
    if word.len() < SHORTEST {
        return found;
    }
    let word = fold(word);
    let mut known: Vec<&str> = vocabulary.one_edit_from(&word).collect();
    known.sort_by_cached_key(|known| vocabulary.order(known));
    for known in known {
        let spelling = with_plural_of(&word, known);
        let meaning = vocabulary.meaning(&spelling).unwrap_or_default();
        let is_new = found.iter().all(|near| near.spelling != spelling);
        if is_new && may_bear_on_price(&meaning) && found.len() < MOST_NEAR {
            found.push(Near { spelling, meaning });
        }
    }
    found
}

/// The word that was most likely meant, even if it is more than one slip away.
pub fn suggestion(word: &str, vocabulary: &Vocabulary) -> Option<String> {
    if let Some(near) = near_words(word, vocabulary).into_iter().next() {
        return Some(near.spelling);
    }
    let word = fold(word);
    let known = vocabulary
        .suggestion(&word)
        .filter(|known| *known != word)?;
    let meaning = vocabulary.meaning(known)?;
    let measures = TermSet::of(&[Term::Pounder, Term::Figures, Term::Points, Term::Men]);
    let is_useful = may_bear_on_price(&meaning) || meaning.terms.meets(measures);
    is_useful.then(|| with_plural_of(&word, known))
}

/// The vocabulary is in the singular, but `husars` is a slip for `hussars`.
fn with_plural_of(word: &str, known: &str) -> String {
    let lost_plural = word.ends_with('s') && !known.ends_with('s');
    if lost_plural && strsim::osa_distance(word, known) > 1 {
        format!("{known}s")
    } else {
        known.to_owned()
    }
}

fn may_bear_on_price(word: &Meaning) -> bool {
    use Term::{Adc, Allied, Bodyguard, Cornet, Dispersed, Isolated, Pickets};
    let options = TermSet::of(&[Adc, Allied, Bodyguard, Cornet, Dispersed, Isolated, Pickets]);
    word.is_troop_word()
        || word.is_role()
        || word.rating.is_some()
        || word.draft.is_some()
        || word.nation.is_some()
        || word.terms.meets(options)
        || word.terms.meets(TermSet::UNITS)
        || word.terms.meets(TermSet::FORMATIONS)
}
