//! Marks and words that mean "as above".

use crate::catalogue::Marker;
use crate::lexer::is_quote;

/// Whether all of `text` is a ditto. `""` is not one, since it is an empty name.
pub fn is_ditto(text: &str) -> bool {
    Marker::DittoWord.is(text) || Marker::DittoMark.is(text)
}

/// A ditto, or some words with one: `2nd "` repeats only part of the cell above.
pub fn has_ditto(text: &str) -> bool {
    let spellings = Marker::DittoAmongWords.spellings();
    let is_ditto_word = |word: &str| spellings.iter().any(|own| own == word);
    if is_ditto(text) {
        return true;
    }
    if text.matches(is_quote).count() == 1 {
        let is_lone_quote = |word: &str| word.parse().is_ok_and(is_quote);
        return text
            .split([' ', ','])
            .any(|word| is_lone_quote(word) || is_ditto_word(word));
    }
    // Words in quotes are only a name.
    let unquoted = text.split('"').step_by(2);
    unquoted
        .flat_map(|words| words.split([' ', ',']))
        .any(is_ditto_word)
}
