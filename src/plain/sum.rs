//! Whether an entry only sums up those beside it.

use super::Why;
use crate::base::text::plain_words;
use crate::catalogue::{Catalogue, Meaning, TermSet};
use crate::roster::Entry;

/// No sum is looked for over more entries than this, which keeps a long list quick.
const FURTHEST: usize = 24;

/// An entry that leaves nothing to assume was written out as a unit, and is no sum.
pub fn sum(entries: &[Entry], index: usize, catalogue: &Catalogue) -> Result<(), Why> {
    let entry = &entries[index];
    if entry.assumptions.is_empty() || figures(entry, catalogue) == 0 {
        return Ok(());
    }
    let below = addends(entry, entries[index + 1..].iter(), catalogue);
    let above = addends(entry, entries[..index].iter().rev(), catalogue);
    for parts in [below, above].into_iter().flatten() {
        let name = words_of(entry);
        let repeats_name = |part: &&Entry| {
            let own = words_of(part);
            own.len() > name.len() && name.iter().all(|word| own.contains(word))
        };
        let is_own_name = name.iter().any(|word| !is_generic(word, catalogue));
        if !is_own_name || parts.iter().all(repeats_name) {
            let is_repeated = is_own_name;
            return Err(Why::Sum { is_repeated });
        }
    }
    Ok(())
}

fn figures(entry: &Entry, catalogue: &Catalogue) -> u32 {
    entry.count * entry.unit.figures(catalogue)
}

/// The nearest entries, if two units or more among them have just the figures of one of `whole`.
/// If it has a count, that must be theirs, since a row of sums adds up its quantities too.
fn addends<'a>(
    whole: &Entry,
    beside: impl Iterator<Item = &'a Entry>,
    catalogue: &Catalogue,
) -> Option<Vec<&'a Entry>> {
    let mut left = whole.unit.figures(catalogue);
    let mut parts: Vec<&Entry> = Vec::new();
    for part in beside
        .take(FURTHEST)
        .filter(|part| figures(part, catalogue) > 0)
    {
        left = left.checked_sub(figures(part, catalogue))?;
        parts.push(part);
        if left == 0 {
            let units: u32 = parts.iter().map(|own| own.count).sum();
            return (units > 1 && [1, units].contains(&whole.count)).then_some(parts);
        }
    }
    None
}

fn words_of(entry: &Entry) -> Vec<String> {
    let name = plain_words(entry.name.as_deref().unwrap_or_default());
    let words = name.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// A word such as `infantry` or `regiment`, which could be said of many units.
fn is_generic(word: &str, catalogue: &Catalogue) -> bool {
    let terms = TermSet::UNITS.union(TermSet::FORMATIONS);
    let is_generic =
        |word: Meaning| word.is_troop_word() || word.terms.meets(terms) || word.nation.is_some();
    catalogue.vocabulary.meaning(word).is_some_and(is_generic)
}
