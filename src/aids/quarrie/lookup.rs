//! Finding a nation's table, or a profile, by the name that a player types.

use super::{DATA, Profile};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, series, suggest};
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::Catalogue;

/// A name that is more edits than this from every profile's gets no suggestion.
const MOST_EDITS: usize = 3;
/// An ambiguous name is answered with at most this many that it could be.
const MOST_SUGGESTED: usize = 4;

/// The words of a text, folded and in the singular.
pub fn stems(text: &str) -> Vec<String> {
    fold(text)
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(|word| singular(word).to_owned())
        .collect()
}

fn singular(word: &str) -> &str {
    match word.strip_suffix('s') {
        Some(stem) if !stem.ends_with('s') => stem,
        _ => word,
    }
}

/// The nation with a table that a word names. "french", "france" and "confed" each name one.
fn nation_named(word: &str, catalogue: &Catalogue) -> Option<&'static str> {
    let vocabulary = &catalogue.vocabulary;
    let meant = vocabulary
        .meaning(word)
        .and_then(|meaning| meaning.nation)
        .map(|nation| vocabulary.nation_name(nation));
    let is_short_for = |nation: &str| word.len() > 4 && fold(nation).starts_with(word);
    DATA.tables
        .iter()
        .flat_map(|table| &table.serves)
        .map(String::as_str)
        .find(|&nation| meant == Some(nation) || is_short_for(nation))
}

/// The profiles of one nation, or of all.
pub fn of_nation(name: Option<&str>, catalogue: &Catalogue) -> Result<Vec<Profile>, Problem> {
    let Some(name) = name else {
        return Ok(Profile::all().collect());
    };
    let words = stems(name);
    let Some(nation) = words.iter().find_map(|word| nation_named(word, catalogue)) else {
        let message = format!("there is no table for {}", cite(name));
        let nations = DATA.tables.iter().map(|table| table.serves[0].as_str());
        return Err(Code::Usage.nowhere(message).help(suggest(name, nations)));
    };
    Ok(Profile::serving(nation).collect())
}

/// The profile with a name such as "French Old Guard" or "Prussia Jager cavalry".
pub fn find(name: &str, catalogue: &Catalogue) -> Result<Profile, Problem> {
    find_among(name, None, catalogue, |_| true)
}

/// `usual_nation` stands in when the name has none.
pub fn find_among(
    name: &str,
    usual_nation: Option<&str>,
    catalogue: &Catalogue,
    is_possible: impl Fn(&Profile) -> bool,
) -> Result<Profile, Problem> {
    let mut words = stems(name);
    let named_nation = words.iter().find_map(|word| nation_named(word, catalogue));
    words.retain(|word| nation_named(word, catalogue).is_none());
    let candidates: Vec<Profile> = match named_nation.or(usual_nation) {
        Some(nation) => Profile::serving(nation).filter(&is_possible).collect(),
        None => Profile::all().filter(&is_possible).collect(),
    };
    let mut matches = candidates.clone();
    matches.retain(|profile| is_called(profile, &words));
    match matches[..] {
        [only] => Ok(only),
        [] if candidates.is_empty() => {
            let of_any_nation: Vec<Profile> = Profile::all().filter(is_possible).collect();
            Err(unknown(name, &words, &of_any_nation))
        }
        [] => Err(unknown(name, &words, &candidates)),
        _ => Err(ambiguous(name, &matches)),
    }
}

/// The words may add the profile's arm. The row "Fusilier / Light" answers to either half.
fn is_called(profile: &Profile, words: &[String]) -> bool {
    let mut words = words.to_vec();
    words.retain(|word| word != profile.arm.id());
    let kind = &profile.row.kind;
    spells(&words, kind) || kind.split('/').any(|half| spells(&words, half))
}

/// A printed name of several words may be abbreviated: "Guard Grenadiers" spells "Guard Gren".
fn spells(words: &[String], printed: &str) -> bool {
    let printed = stems(printed);
    let may_be_short = |own: &str| printed.len() > 1 && own.len() > 2;
    let agrees = |own: &str, word: &str| own == word || may_be_short(own) && word.starts_with(own);
    let mut pairs = printed.iter().zip(words);
    printed.len() == words.len() && pairs.all(|(own, word)| agrees(own, word))
}

fn unknown(name: &str, words: &[String], candidates: &[Profile]) -> Problem {
    let asked = words.join(" ");
    let edits = |near: &Profile| strsim::osa_distance(&asked, &stems(&near.row.kind).join(" "));
    let help = match candidates.iter().copied().min_by_key(edits) {
        Some(near) if edits(&near) <= MOST_EDITS => format!("did you mean `{}`?", near.name()),
        _ => Hint::Profiles.to_string(),
    };
    let message = format!("there is no profile {}", cite(name));
    Code::UnknownWord.nowhere(message).help(help)
}

fn ambiguous(name: &str, matches: &[Profile]) -> Problem {
    let suggested = matches.iter().take(MOST_SUGGESTED);
    let names = suggested.map(|profile| cite(&profile.name()));
    Code::Ambiguous
        .nowhere(format!("{} could be more than one profile", cite(name)))
        .help(format!("write {}", series(names, "or")))
}
