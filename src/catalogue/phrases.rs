//! The table of phrases. It is built at every start, so it is packed to touch little memory.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::hash_table::{Entry, HashTable};

use super::{Layer, Meaning};

#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    /// Where its text starts in [`Phrases::text`].
    start: u32,
    length: u8,
    /// A longer phrase begins with this one.
    pub continues: bool,
    pub layer: Layer,
    /// One more than its index in `meanings`; 0 if it only begins other phrases.
    meaning: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Phrases {
    table: HashTable<Spelling>,
    /// Every phrase's text, run together.
    text: String,
    /// Spellings of one meaning are taught one after another, and share an item here.
    meanings: Vec<Meaning>,
    /// The last word of every phrase, run together by length, to search for slips.
    words: Vec<String>,
}

fn add_last_word(words: &mut Vec<String>, key: &str) {
    let space = key.bytes().rposition(|byte| byte == b' ');
    let word = &key[space.map_or(0, |at| at + 1)..];
    if words.len() <= word.len() {
        words.resize(word.len() + 1, String::new());
    }
    words[word.len()].push_str(word);
}

fn hash(key: &[u8]) -> u64 {
    FixedState::default().hash_one(key)
}

impl Spelling {
    /// Lower for a phrase that was taught earlier.
    pub fn order(&self) -> u32 {
        self.start
    }

    fn meaning_in(&self, meanings: &[Meaning]) -> Option<Meaning> {
        let index = self.meaning.checked_sub(1)?;
        Some(meanings[index as usize])
    }

    fn within<'a>(&self, text: &'a str) -> &'a [u8] {
        &text.as_bytes()[self.start as usize..][..self.length.into()]
    }
}

impl Phrases {
    pub const LONGEST: usize = 80;

    pub fn reserve(&mut self, phrases: usize) {
        self.table
            .reserve(phrases, |phrase| hash(phrase.within(&self.text)));
        self.text.reserve(10 * phrases);
    }

    pub fn get(&self, key: &str) -> Option<&Spelling> {
        self.table.find(hash(key.as_bytes()), |phrase| {
            phrase.within(&self.text) == key.as_bytes()
        })
    }

    pub fn key(&self, phrase: &Spelling) -> &str {
        &self.text[phrase.start as usize..][..phrase.length.into()]
    }

    pub fn meaning(&self, phrase: &Spelling) -> Option<Meaning> {
        phrase.meaning_in(&self.meanings)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Spelling> {
        self.table.iter()
    }

    /// Adds to what `key` means. If a club teaches a built-in phrase, its old meaning is dropped.
    pub fn teach(&mut self, key: &str, layer: Layer, mean: impl FnOnce(&mut Meaning)) {
        // For "guard heavy cavalry", a search must get past "guard" and "guard heavy".
        for (end, _) in key.bytes().enumerate().filter(|&(_, byte)| byte == b' ') {
            self.find_or_add(&key[..end]).0.continues = true;
        }
        let (phrase, meanings) = self.find_or_add(key);
        let is_overruled = phrase.layer == Layer::BuiltIn && layer == Layer::House;
        let mut meaning = match phrase.meaning_in(meanings) {
            Some(earlier) if !is_overruled => earlier,
            _ => Meaning::default(),
        };
        mean(&mut meaning);
        if meanings.last() != Some(&meaning) {
            meanings.push(meaning);
        }
        phrase.meaning = meanings.len() as u32;
        if is_overruled {
            phrase.layer = Layer::House;
        }
    }

    /// The phrase, and with it the meanings, so that both can be changed at once.
    fn find_or_add(&mut self, key: &str) -> (&mut Spelling, &mut Vec<Meaning>) {
        let entry = self.table.entry(
            hash(key.as_bytes()),
            |phrase| phrase.within(&self.text) == key.as_bytes(),
            |phrase| hash(phrase.within(&self.text)),
        );
        let phrase = match entry {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => {
                add_last_word(&mut self.words, key);
                let start = self.text.len() as u32;
                self.text.push_str(key);
                entry.insert(Spelling {
                    start,
                    length: key.len() as u8,
                    continues: false,
                    layer: Layer::BuiltIn,
                    meaning: 0,
                })
            }
        };
        (phrase.into_mut(), &mut self.meanings)
    }

    /// The words of one length, run together. Words of one or two letters are never suggested.
    pub fn words(&self, length: usize) -> &str {
        self.words
            .get(length)
            .filter(|_| length > 2)
            .map_or("", String::as_str)
    }
}
