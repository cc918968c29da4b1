//! Phrases and what they mean, blind to case, accents, hyphens and a plural `s`.

use std::borrow::Cow;

use super::phrases::{Phrases, Spelling};
use super::{CavalryType, Class, Draft, Gun, Id, Layer, Rank, Rating, Term, TermSet};
use crate::base::english::{may_be_one_edit_apart, nearest};
use crate::base::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NationId(u32);

/// Everything that one phrase says. "Coldstream" is a class and an arm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meaning {
    pub terms: TermSet,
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
            terms: TermSet::of(&[term]),
            ..Meaning::default()
        }
    }

    pub fn has(&self, term: Term) -> bool {
        self.terms.has(term)
    }

    /// Whether it says what troops are, or how good.
    pub fn is_troop_word(&self) -> bool {
        self.terms.meets(TermSet::TROOPS)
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

/// Whether `c` belongs in a word. A combining accent does.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '\u{300}'..='\u{36f}')
}

/// A spelling as a list's tokens would give it: runs of letters or digits, with single spaces.
fn key_of(spelling: &str) -> Cow<'_, str> {
    let spelling = spelling.trim_ascii();
    // Nearly every built-in spelling is a key already, and they are all read at every start.
    if is_plain_words(spelling) {
        return Cow::Borrowed(spelling);
    }
    let mut key = String::with_capacity(spelling.len() + 2);
    let mut last = ' ';
    for c in fold(spelling).chars() {
        if c.is_ascii_alphanumeric() {
            let continues_run =
                last.is_ascii_alphanumeric() && last.is_ascii_digit() == c.is_ascii_digit();
            if !continues_run && !key.is_empty() {
                key.push(' ');
            }
            key.push(c);
        }
        last = c;
    }
    Cow::Owned(key)
}

/// Whether the text is only `a` to `z`, with single spaces after words.
fn is_plain_words(text: &str) -> bool {
    let mut last = b' ';
    for byte in text.bytes() {
        let is_single_space = byte == b' ' && last != b' ';
        if !byte.is_ascii_lowercase() && !is_single_space {
            return false;
        }
        last = byte;
    }
    true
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
        if word.len() > LONGEST {
            return None;
        }
        (SHORTEST_HEAD..=word.len().saturating_sub(SHORTEST_TAIL))
            .filter_map(|cut| word.split_at_checked(cut))
            .find_map(|(head, tail)| self.joined(head, tail))
    }

    /// A class and then a troop word mean both. Any other head is passed over, but only before a
    /// cavalry type.
    fn joined(&self, head: &str, tail: &str) -> Option<Meaning> {
        let tail = self.word(tail).filter(Meaning::is_troop_word)?;
        let class = self.word(head).and_then(|head| head.class);
        if class.is_some() && tail.class.is_none() {
            return Some(Meaning { class, ..tail });
        }
        tail.cavalry.is_some().then_some(tail)
    }

    fn word(&self, word: &str) -> Option<Meaning> {
        let (_, meaning) = self.longest([word].into_iter())?;
        Some(meaning)
    }

    /// The phrase that is `so_far` and then `word`. The two are put together in `scratch`.
    fn extended(&self, so_far: &str, word: &str, scratch: &mut String) -> Option<&Spelling> {
        if so_far.is_empty() {
            return self.phrases.get(word);
        }
        scratch.clear();
        scratch.extend([so_far, " ", word]);
        self.phrases.get(scratch)
    }

    /// The longest phrase that `words` begin with, and how many words it takes.
    pub fn longest<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<(usize, Meaning)> {
        let mut scratch = String::new();
        let mut so_far = "";
        let mut best = None;
        let mut is_plural = false;
        for (index, word) in words.enumerate() {
            let exact = self.extended(so_far, word, &mut scratch);
            let as_singular = || self.extended(so_far, singular(word)?, &mut scratch);
            let Some(phrase) = exact.or_else(as_singular) else {
                break;
            };
            let meaning = self.phrases.meaning(phrase);
            // "Dragoon Guards" is a phrase, but "dragoons guard" is a type and then its grade.
            let is_cavalry = meaning.is_some_and(|meaning| meaning.cavalry.is_some());
            if index == 1 && is_plural && exact.is_some() && is_cavalry {
                break;
            }
            is_plural |= exact.is_none();
            if let Some(mut meaning) = meaning {
                if is_plural {
                    meaning.terms.add(Term::Plural);
                }
                best = Some((index + 1, meaning));
            }
            if !phrase.continues {
                break;
            }
            so_far = self.phrases.key(phrase);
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

    /// What each known word of a text means by itself.
    pub fn word_by_word(&self, text: &str) -> impl Iterator<Item = Meaning> {
        let words = text.split(|c: char| !c.is_alphabetic());
        words.filter_map(|word| self.meaning(word))
    }

    /// Lets `mean` add to what a spelling means. False if it cannot be a word.
    pub(super) fn teach(
        &mut self,
        spelling: &str,
        layer: Layer,
        mean: impl FnOnce(&mut Meaning),
    ) -> bool {
        let key = key_of(spelling);
        let is_word =
            key.len() <= Phrases::LONGEST && key.bytes().any(|byte| byte.is_ascii_alphabetic());
        if is_word {
            self.phrases.teach(&key, layer, mean);
        }
        is_word
    }

    pub(super) fn reserve(&mut self, phrases: usize) {
        self.phrases.reserve(phrases);
    }

    /// The meaning that house rules gave to this very spelling.
    pub(super) fn house_meaning(&self, spelling: &str) -> Option<Meaning> {
        let phrase = self.phrases.get(&key_of(spelling));
        let from_house = phrase.filter(|phrase| phrase.layer == Layer::House)?;
        self.phrases.meaning(from_house)
    }

    /// The phrases that house rules gave a meaning.
    pub(super) fn house_phrases(&self) -> impl Iterator<Item = (&str, Meaning)> {
        let from_house = self
            .phrases
            .iter()
            .filter(|phrase| phrase.layer == Layer::House);
        from_house
            .filter_map(|phrase| Some((self.phrases.key(phrase), self.phrases.meaning(phrase)?)))
    }

    pub(super) fn add_nation(&mut self, name: &str) -> NationId {
        let mut names = self.nations.iter();
        if let Some(index) = names.position(|known| known.eq_ignore_ascii_case(name)) {
            return NationId(index as u32);
        }
        self.nations.push(name.to_owned());
        NationId(self.nations.len() as u32 - 1)
    }

    /// The nation that the whole of `spelled` names, as `French` does.
    pub fn nation_of(&self, spelled: &str) -> Option<NationId> {
        self.meaning(spelled)?.nation
    }

    /// In the order of the data, where the commonest come first.
    pub fn nations(&self) -> &[String] {
        &self.nations
    }

    pub fn nation_name(&self, nation: NationId) -> &str {
        &self.nations[nation.0 as usize]
    }

    /// The known words within `reach` letters of this one's length that `is_likely` lets through.
    fn words_like(
        &self,
        word: &str,
        reach: usize,
        is_likely: impl Fn(&[u8]) -> bool,
    ) -> impl Iterator<Item = &str> {
        let lengths = word.len().saturating_sub(reach).max(1)..=word.len() + reach;
        lengths
            .flat_map(|length| self.phrases.words(length).as_bytes().chunks_exact(length))
            .filter(move |known| is_likely(known))
            .filter_map(|known| std::str::from_utf8(known).ok())
    }

    /// Lower for a word that comes earlier in the data, where the commonest spelling comes first.
    pub fn order(&self, word: &str) -> u32 {
        self.phrases
            .get(word)
            .map_or(u32::MAX, |phrase| phrase.order())
    }

    /// The known words one edit away from the folded `word`, or from its singular.
    pub fn one_edit_from<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let forms = singular(word).into_iter().chain([word]);
        forms.flat_map(|form| self.neighbours(form))
    }

    fn neighbours<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let is_likely = |known: &[u8]| may_be_one_edit_apart(word.as_bytes(), known);
        self.words_like(word, 1, is_likely)
            .filter(|known| strsim::osa_distance(word, known) == 1)
    }

    /// The known word that an unknown one is most likely a slip for.
    pub fn suggestion<'a>(&'a self, word: &'a str) -> Option<&'a str> {
        let is_useful = |known: &&str| self.meaning(known).is_some_and(|own| !own.has(Term::Name));
        if let Some(known) = self.one_edit_from(word).find(is_useful) {
            return Some(known);
        }
        let starts_alike = |known: &[u8]| known.first() == word.as_bytes().first();
        nearest(word, self.words_like(word, 2, starts_alike)).filter(is_useful)
    }
}
