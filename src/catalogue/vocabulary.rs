//! Phrases and what they mean, blind to case, accents, hyphens and a plural `s`.

use std::borrow::Cow;

use super::phrases::Phrases;
use super::{CavalryType, Class, Draft, Gun, Id, Rank, Rating, Term, Terms};
use crate::base::english::nearest;
use crate::base::text::fold;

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
        Meaning {
            terms: Terms::of(&[term]),
            ..Meaning::default()
        }
    }

    pub fn has(&self, term: Term) -> bool {
        self.terms.has(term)
    }

    /// Whether it says what troops are, or how good.
    pub fn is_troop_word(&self) -> bool {
        self.terms.meets(Terms::TROOPS)
            || self.class.is_some()
            || self.cavalry.is_some()
            || self.gun.is_some()
    }

    pub fn is_role(&self) -> bool {
        self.rank.is_some() || self.has(Term::CorpsCommander)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    phrases: Phrases,
    nations: Vec<String>,
}

/// Whether `c` belongs in a word. Accents that are saved apart from their letters do.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '\u{300}'..='\u{36f}')
}

/// A spelling as a list's tokens would give it: runs of letters or digits, with single spaces.
fn key_of(spelling: &str) -> Cow<'_, str> {
    // Nearly every built-in spelling is plain words, and they are all read at every start.
    let spelling = spelling.trim_ascii();

    let mut before = b' ';
    if spelling.bytes().all(|byte| {
        (std::mem::replace(&mut before, byte) != b' ' && byte == b' ') || byte.is_ascii_lowercase()
    }) {
        return Cow::Borrowed(spelling);
    }
    let mut key = String::with_capacity(spelling.len() + 2);
    let mut last = ' ';
    for c in fold(spelling).chars() {
        if c.is_ascii_alphanumeric() {
            if !key.is_empty()
                && (!last.is_ascii_alphanumeric() || last.is_ascii_digit() != c.is_ascii_digit())
            {
                key.push(' ');
            }
            key.push(c);
        }
        last = c;
    }
    Cow::Owned(key)
}

fn singular(word: &str) -> Option<&str> {
    word.strip_suffix('s')
        .filter(|stem| stem.len() > 1 && !stem.ends_with('s'))
}

impl Vocabulary {
    /// German runs words together: `Gardejäger` is two words, and `Leibhusaren` ends in a type.
    pub fn compound(&self, word: &str) -> Option<Meaning> {
        const SHORTEST_HEAD: usize = 4;
        const SHORTEST_TAIL: usize = 5;
        const LONGEST: usize = 30;
        let whole = |word: &str| Some(self.longest([word].into_iter())?.1);
        if word.len() > LONGEST {
            return None;
        }
        (SHORTEST_HEAD..=word.len().saturating_sub(SHORTEST_TAIL)).find_map(|cut| {
            let (head, tail) = word.split_at_checked(cut)?;
            let tail = whole(tail).filter(Meaning::is_troop_word)?;
            match whole(head).filter(|head| head.class.is_some() && tail.class.is_none()) {
                Some(head) => Some(Meaning {
                    class: head.class,
                    ..tail
                }),
                None => tail.cavalry.map(|_| tail),
            }
        })
    }

    /// The longest phrase that `words` begin with, and how many words it takes.
    pub fn longest<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<(usize, Meaning)> {
        let (mut key, mut best, mut plural) = (String::new(), None, false);
        for (index, word) in words.enumerate() {
            let mut lookup = |word: &str| {
                if index == 0 {
                    return self.phrases.get(word);
                }
                let stem = key.len();
                key.extend([" ", word]);
                let found = self.phrases.get(key.as_str());
                key.truncate(stem);
                found
            };
            let exact = lookup(word);
            let Some(phrase) = exact.or_else(|| singular(word).and_then(lookup)) else {
                break;
            };
            let meaning = self.phrases.meaning(phrase);
            // "Dragoon Guards" is a phrase, but "dragoons guard" is a type and then its grade.
            if index == 1
                && plural
                && exact.is_some()
                && meaning.is_some_and(|meaning| meaning.cavalry.is_some())
            {
                break;
            }
            plural |= exact.is_none();
            if let Some(mut meaning) = meaning {
                if plural {
                    meaning.terms.add(Term::Plural);
                }
                best = Some((index + 1, meaning));
            }
            if !phrase.continues {
                break;
            }
            key.replace_range(.., self.phrases.key(phrase));
        }
        best
    }

    /// The meaning of `text`, if the whole of it is one phrase.
    pub fn meaning(&self, text: &str) -> Option<Meaning> {
        let key = key_of(text);
        self.longest(key.split(' '))
            .filter(|(taken, _)| *taken == key.split(' ').count())
            .map(|(_, meaning)| meaning)
    }

    /// Lets `mean` add to what a spelling means. False if it cannot be a word.
    pub(super) fn teach(
        &mut self,
        spelling: &str,
        from_house: bool,
        mean: impl FnOnce(&mut Meaning),
    ) -> bool {
        let key = key_of(spelling);
        let is_word =
            key.len() <= Phrases::LONGEST && key.bytes().any(|byte| byte.is_ascii_alphabetic());
        if is_word {
            self.phrases.teach(&key, from_house, mean);
        }
        is_word
    }

    pub(super) fn reserve(&mut self, phrases: usize) {
        self.phrases.reserve(phrases);
    }

    /// The phrases that house rules gave a meaning.
    pub(super) fn house_phrases(&self) -> impl Iterator<Item = (&str, Meaning)> {
        let from_house = self.phrases.iter().filter(|phrase| phrase.from_house);
        from_house
            .filter_map(|phrase| Some((self.phrases.key(phrase), self.phrases.meaning(phrase)?)))
    }

    pub(super) fn add_nation(&mut self, name: &str) -> NationId {
        let known = self
            .nations
            .iter()
            .position(|nation| nation.eq_ignore_ascii_case(name));
        let index = known.unwrap_or_else(|| {
            self.nations.push(name.to_owned());
            self.nations.len() - 1
        });
        NationId(index as u32)
    }

    pub fn nation_name(&self, nation: NationId) -> &str {
        &self.nations[nation.0 as usize]
    }

    /// The known words within `reach` letters of this one's length that `is_likely` lets through.
    fn words_like(
        &self,
        word: &str,
        reach: usize,
        is_likely: impl Fn(&[u8]) -> bool + Copy,
    ) -> impl Iterator<Item = &str> {
        (word.len().saturating_sub(reach).max(1)..=word.len() + reach).flat_map(move |length| {
            let words = self.phrases.words(length).as_bytes().chunks_exact(length);
            words
                .filter(move |known| is_likely(known))
                .filter_map(|known| std::str::from_utf8(known).ok())
        })
    }

    /// Lower for a word that comes earlier in the data, where the commonest spelling comes first.
    pub fn order(&self, word: &str) -> u32 {
        self.phrases
            .get(word)
            .map_or(u32::MAX, |phrase| phrase.order())
    }

    /// The known words one edit away from the folded `word`.
    pub fn one_edit_from<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        [singular(word), Some(word)]
            .into_iter()
            .flatten()
            .flat_map(move |word| {
                let own = word.as_bytes();
                // One edit leaves an end, and all but two letters, in place. That spares most comparisons.
                let mostly_shared = move |known: &[u8]| {
                    let start = || own.iter().zip(known).take_while(|(a, b)| a == b).count();
                    let end = || {
                        own.iter()
                            .rev()
                            .zip(known.iter().rev())
                            .take_while(|(a, b)| a == b)
                            .count()
                    };
                    (own.first() == known.first() || own.last() == known.last())
                        && start() + end() + 2 >= own.len()
                };
                self.words_like(word, 1, mostly_shared)
                    .filter(move |known| strsim::osa_distance(word, known) == 1)
            })
    }

    /// The known word that an unknown one is most likely a slip for.
    pub fn suggestion<'a>(&'a self, word: &'a str) -> Option<&'a str> {
        let useful = |known: &&str| {
            self.meaning(known)
                .is_some_and(|meaning| !meaning.terms.has(Term::Name))
        };
        self.one_edit_from(word).find(useful).or_else(|| {
            nearest(
                word,
                self.words_like(word, 2, |known| known.first() == word.as_bytes().first()),
            )
            .filter(useful)
        })
    }
}
