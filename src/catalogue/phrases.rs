//! The table of phrases. It is built at every start, so it is packed to touch little memory.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::Meaning;

#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    start: u32,
    length: u8,
    /// A longer phrase begins with this one.
    pub continues: bool,
    pub from_house: bool,
    /// One more than its index in `meanings`; 0 if it only begins other phrases.
    meaning: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Phrases {
    table: HashTable<Spelling>,
    /// Every phrase's text, run together.
    text: String,
    /// Phrases that are taught one after another mostly share theirs.
    meanings: Vec<Meaning>,
    /// The last word of every phrase, run together by length, to search for slips.
    words: Vec<String>,
}

fn hash(key: &[u8]) -> u64 {
    FixedState::default().hash_one(key)
}

impl Spelling {
    /// Lower for a phrase that was taught earlier.
    pub fn order(&self) -> u32 {
        self.start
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
        Some(self.meanings[phrase.meaning.checked_sub(1)? as usize])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Spelling> {
        self.table.iter()
    }

    /// Adds to what `key` means. A club's first word on it wipes out what was built in.
    pub fn teach(&mut self, key: &str, from_house: bool, mean: impl FnOnce(&mut Meaning)) {
        let Phrases {
            table,
            text,
            meanings,
            words,
        } = self;
        let ends = (0..key.len())
            .filter(|&at| key.as_bytes()[at] == b' ')
            .chain([key.len()]);
        let (mut word_start, mut mean) = (0, Some(mean));
        for end in ends {
            let (part, word) = (&key.as_bytes()[..end], &key[word_start..end]);
            word_start = end + 1;
            let entry = table.entry(
                hash(part),
                |phrase| phrase.within(text) == part,
                |phrase| hash(phrase.within(text)),
            );
            let phrase = entry.or_insert_with(|| {
                words.resize(words.len().max(word.len() + 1), String::new());
                words[word.len()].push_str(word);
                let start = text.len() as u32;
                text.push_str(&key[..end]);
                Spelling {
                    start,
                    length: end as u8,
                    continues: false,
                    from_house: false,
                    meaning: 0,
                }
            });
            let phrase = phrase.into_mut();
            let Some(mean) = mean.take_if(|_| end == key.len()) else {
                phrase.continues = true;
                continue;
            };
            let earlier = phrase
                .meaning
                .checked_sub(1)
                .filter(|_| phrase.from_house || !from_house);
            let mut meaning =
                earlier.map_or_else(Meaning::default, |index| meanings[index as usize]);
            mean(&mut meaning);
            if meanings.last() != Some(&meaning) {
                meanings.push(meaning);
            }
            (phrase.meaning, phrase.from_house) =
                (meanings.len() as u32, phrase.from_house || from_house);
        }
    }

    /// The words of one length, run together.
    pub fn words(&self, length: usize) -> &str {
        self.words
            .get(length)
            .filter(|_| length > 2)
            .map_or("", String::as_str)
    }
}
