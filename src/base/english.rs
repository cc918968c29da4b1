//! English for messages: quotations, plurals, lists and "did you mean".

use std::fmt::Display;

use super::text::fold;

/// A user's text in backticks, cut short if it would drown the message.
pub fn cite(text: &str) -> String {
    const MOST_CHARACTERS: usize = 48;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("`{}…`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// "1 battery", "2 batteries", "2 Generals of Division".
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    if count == 1 {
        return format!("1 {noun}");
    }
    let (head, tail) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    match head.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{count} {stem}ies{tail}"),
        _ => format!("{count} {head}s{tail}"),
    }
}

/// `congreve-rockets` is `congreve rocket`.
pub fn in_the_singular(phrase: &str) -> String {
    let words = phrase.split(['-', '_', ' ']).map(singular);
    Vec::from_iter(words).join(" ")
}

/// `levies` is `levy`, and `swiss` stays as it is.
fn singular(word: &str) -> String {
    let word = word.to_lowercase();
    let endings = [
        ("ies", "y"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("ss", "ss"),
        ("s", ""),
    ];
    for (plural, singular) in endings {
        if let Some(stem) = word.strip_suffix(plural).filter(|stem| stem.len() > 2) {
            return format!("{stem}{singular}");
        }
    }
    word
}

/// "line 7: ", or nothing.
pub fn on_line(line: Option<usize>) -> String {
    line.map(|line| format!("line {line}: "))
        .unwrap_or_default()
}

/// "a, b and c", with any last conjunction.
pub fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => String::new(),
    }
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = fold(word);
    let most_edits = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= most_edits)
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate)), candidate))
        .filter(|(distance, _)| *distance <= most_edits)
        .min()
        .map(|(_, candidate)| candidate)
}

/// A quick test that spares most comparisons: one edit leaves the start or the end of a word in
/// place, and all but two of its letters.
pub fn may_be_one_edit_apart(word: &[u8], known: &[u8]) -> bool {
    let keeps_an_end = match word.len() {
        ..5 => word.first() == known.first() || word.last() == known.last(),
        _ => {
            word.first_chunk::<2>() == known.first_chunk()
                || word.last_chunk::<2>() == known.last_chunk()
        }
    };
    if !keeps_an_end {
        return false;
    }
    let forwards = word.iter().zip(known);
    let backwards = word.iter().rev().zip(known.iter().rev());
    let same_start = forwards.take_while(|(a, b)| a == b).count();
    let same_end = backwards.take_while(|(a, b)| a == b).count();
    same_start + same_end + 2 >= word.len()
}

/// The help for a word that is none of `candidates`.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(word, candidates.clone()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use {}", series(candidates.into_iter().map(cite), "or")),
    }
}

/// A user's words in a series, or the first of them if there are too many to read.
pub fn some_of(words: &[&str]) -> String {
    const MOST: usize = 40;
    let named = words.iter().take(MOST).map(|word| cite(word));
    let more = (words.len() > MOST).then(|| format!("{} more", words.len() - MOST));
    series(named.chain(more), "and")
}

/// "row 3", or "rows 3, 5–9 and 12", cut short if it is long. The numbers must be in order.
pub fn ranges(noun: &str, numbers: impl Iterator<Item = usize>) -> String {
    const MOST: usize = 40;
    some_ranges(noun, &numbers.collect::<Vec<_>>(), MOST)
}

/// The same, cut short only after `most` runs of numbers.
pub fn some_ranges(noun: &str, numbers: &[usize], most: usize) -> String {
    let mut runs = numbers.chunk_by(|&one, &next| one + 1 == next);
    let mut named = Vec::new();
    for run in runs.by_ref().take(most) {
        match run {
            [first, _, .., last] => named.push(format!("{first}–{last}")),
            _ => named.extend(run.iter().map(usize::to_string)),
        }
    }
    let more: usize = runs.map(<[usize]>::len).sum();
    named.extend((more > 0).then(|| format!("{more} more")));
    let plural = if numbers.len() == 1 { "" } else { "s" };
    format!("{noun}{plural} {}", series(named, "and"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals() {
        assert_eq!(counted(1, "battery"), "1 battery");
        assert_eq!(counted(0, "battery"), "0 batteries");
        assert_eq!(counted(2, "General of Division"), "2 Generals of Division");
    }
}
