//! Phrases and what they mean, blind to case, accents, hyphens and a plural `s`.

use std::borrow::Cow;

use foldhash::HashMap;

use super::{CavalryType, Class, Draft, Gun, Id, Rank, Rating, Term, Terms};
use crate::words::{fold, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NationId(u32);

/// Everything that one phrase says. "Coldstream" is a class and an arm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meaning {
    pub terms: Terms,
    pub class: Option<Id<Class>>,
    pub cavalry: Option<Id<CavalryType>>,
    pub gun: Option<Id<Gun>>,
    pub rank: Option<Rank>,
    pub rating: Option<Rating>,
    pub draft: Option<Draft>,
    pub nation: Option<NationId>,
    pub number: Option<u16>,
}

impl Meaning {
    pub fn of(term: Term) -> Meaning {
        Meaning { terms: Terms::of(&[term]), ..Meaning::default() }
    }

    pub fn has(&self, term: Term) -> bool {
        self.terms.has(term)
    }

    /// Whether it says what troops are, or how good.
    pub fn is_troop_word(&self) -> bool {
        self.terms.meets(Terms::TROOPS) || self.class.is_some() || self.cavalry.is_some() || self.gun.is_some()
    }

    pub fn is_role(&self) -> bool {
        self.rank.is_some() || self.has(Term::CorpsCommander)
    }
}

#[derive(Clone, Debug, Default)]
struct Phrase {
    meaning: Option<Meaning>,
    /// A longer phrase begins with this one.
    continues: bool,
    from_house: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    phrases: HashMap<Box<str>, Phrase>,
    nations: Vec<String>,
    /// The last word of every phrase, run together by length, to search for slips.
    words: Vec<String>,
}

/// Whether `c` belongs in a word. Accents that are saved apart from their letters do.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '\u{300}'..='\u{36f}')
}

/// A spelling as a list's tokens would give it: runs of letters or digits, with single spaces.
fn key_of(spelling: &str) -> Cow<'_, str> {
    // Nearly every built-in spelling is one plain word, and they are all read at every start.
    let spelling = spelling.trim_ascii();
    if spelling.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(spelling);
    }
    let mut key = String::with_capacity(spelling.len() + 2);
    let mut last = ' ';
    for c in fold(spelling).chars() {
        if c.is_ascii_alphanumeric() {
            if !key.is_empty() && (!last.is_ascii_alphanumeric() || last.is_ascii_digit() != c.is_ascii_digit()) {
                key.push(' ');
            }
            key.push(c);
        }
        last = c;
    }
    Cow::Owned(key)
}

fn singular(word: &str) -> Option<&str> {
    word.strip_suffix('s').filter(|stem| stem.len() > 1 && !stem.ends_with('s'))
}

impl Vocabulary {
    /// The longest phrase that `words` begin with, and how many words it takes.
    pub fn longest<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<(usize, Meaning)> {
        let (mut key, mut best, mut plural) = (String::new(), None, false);
        for (index, word) in words.enumerate() {
            let mut lookup = |word: &str| {
                if index == 0 {
                    return self.phrases.get_key_value(word);
                }
                let stem = key.len();
                key.extend([" ", word]);
                let found = self.phrases.get_key_value(key.as_str());
                key.truncate(stem);
                found
            };
            let exact = lookup(word);
            let Some((found, phrase)) = exact.or_else(|| singular(word).and_then(lookup)) else { break };
            // "Dragoon Guards" is a phrase, but "dragoons guard" is a type and then its grade.
            if index == 1
                && plural
                && exact.is_some()
                && phrase.meaning.is_some_and(|meaning| meaning.cavalry.is_some())
            {
                break;
            }
            plural |= exact.is_none();
            if let Some(mut meaning) = phrase.meaning {
                if plural {
                    meaning.terms.add(Term::Plural);
                }
                best = Some((index + 1, meaning));
            }
            if !phrase.continues {
                break;
            }
            key.replace_range(.., found);
        }
        best
    }

    /// The meaning of `text`, if the whole of it is one phrase.
    pub fn meaning(&self, text: &str) -> Option<Meaning> {
        let key = key_of(text);
        self.longest(key.split(' ')).filter(|(taken, _)| *taken == key.split(' ').count()).map(|(_, meaning)| meaning)
    }

    /// The meaning of a spelling, to be filled in. A club's word replaces a built-in one.
    pub(super) fn teach(&mut self, spelling: &str, from_house: bool) -> Option<&mut Meaning> {
        let key = key_of(spelling);
        if !key.bytes().any(|byte| byte.is_ascii_alphabetic()) || key.len() > 80 {
            return None;
        }
        let mut start = 0;
        for end in key.bytes().enumerate().filter(|(_, byte)| *byte == b' ').map(|(at, _)| at) {
            self.phrase(&key[..end], end - start).continues = true;
            start = end + 1;
        }
        let phrase = self.phrase(&key, key.len() - start);
        if from_house && !phrase.from_house {
            *phrase = Phrase { meaning: None, from_house, ..*phrase };
        }
        Some(phrase.meaning.get_or_insert_default())
    }

    /// The phrase with this key, whose last word is `length` long.
    fn phrase(&mut self, key: &str, length: usize) -> &mut Phrase {
        self.phrases.entry(key.into()).or_insert_with(|| {
            self.words.resize(self.words.len().max(length + 1), String::new());
            self.words[length].push_str(&key[key.len() - length..]);
            Phrase::default()
        })
    }

    pub(super) fn reserve(&mut self, phrases: usize) {
        self.phrases.reserve(phrases);
    }

    /// The phrases that house rules gave a meaning.
    pub(super) fn house_phrases(&self) -> impl Iterator<Item = (&str, Meaning)> {
        let from_house = self.phrases.iter().filter(|(_, phrase)| phrase.from_house);
        from_house.filter_map(|(key, phrase)| Some((&**key, phrase.meaning?)))
    }

    pub(super) fn add_nation(&mut self, name: &str) -> NationId {
        let known = self.nations.iter().position(|nation| nation.eq_ignore_ascii_case(name));
        let index = known.unwrap_or_else(|| {
            self.nations.push(name.to_owned());
            self.nations.len() - 1
        });
        NationId(index as u32)
    }

    pub fn nation_name(&self, nation: NationId) -> &str {
        &self.nations[nation.0 as usize]
    }

    fn words_sized(&self, shortest: usize, longest: usize) -> impl Iterator<Item = &str> {
        let lengths = self.words.iter().enumerate().take(longest + 1).skip(shortest.max(3));
        lengths
            .flat_map(|(length, words)| (0..words.len() / length).map(move |index| &words[index * length..][..length]))
    }

    /// The known words one edit away from the folded `word`.
    pub fn one_edit_from<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        [singular(word), Some(word)].into_iter().flatten().flat_map(move |word| {
            // One edit leaves all but two letters in place, which spares most of the comparisons.
            let mostly_shared = move |known: &&str| {
                let start = word.bytes().zip(known.bytes()).take_while(|(a, b)| a == b).count();
                let end = word.bytes().rev().zip(known.bytes().rev()).take_while(|(a, b)| a == b).count();
                start + end + 2 >= word.len()
            };
            let near = self.words_sized(word.len().saturating_sub(1), word.len() + 1).filter(mostly_shared);
            near.filter(move |known| strsim::osa_distance(word, known) == 1)
        })
    }

    /// The known word that an unknown one is most likely a slip for.
    pub fn suggestion<'a>(&'a self, word: &'a str) -> Option<&'a str> {
        let useful = |known: &&str| self.meaning(known).is_some_and(|meaning| !meaning.terms.has(Term::Name));
        self.one_edit_from(word).find(useful).or_else(|| {
            let same_start = |known: &&str| known.as_bytes().first() == word.as_bytes().first();
            nearest(word, self.words_sized(word.len().saturating_sub(2), word.len() + 2).filter(same_start))
                .filter(useful)
        })
    }
}
