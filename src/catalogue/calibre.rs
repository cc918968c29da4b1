//! A gun's calibre, taken from its key so that a club's `3pdr` answers to every spelling of it.

use std::fmt;

use super::Weight;
use crate::base::keyword::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calibre {
    Pounds(u32, Option<Weight>),
    /// A howitzer, by its bore in tenths of an inch.
    Inches(u32),
    /// A howitzer, by the weight of its shot.
    HowitzerPounds(u32),
}

impl Calibre {
    /// Reads `12pdr`, `light-6pdr`, `5.5in-howitzer` or `7pdr-howitzer`.
    pub(super) fn of_key(key: &str) -> Option<Calibre> {
        if let Some(bore) = key.strip_suffix("in-howitzer") {
            let (inches, tenths) = bore.split_once('.').unwrap_or((bore, "0"));
            let inches: u16 = inches.parse().ok()?;
            let tenths: u32 = tenths.parse().ok().filter(|&tenths| tenths < 10)?;
            return Some(Calibre::Inches(u32::from(inches) * 10 + tenths));
        }
        if let Some(pounds) = key.strip_suffix("pdr-howitzer") {
            return pounds.parse().ok().map(Calibre::HowitzerPounds);
        }
        let key = key.strip_suffix("pdr")?;
        let Some((weight, pounds)) = key.split_once('-') else {
            return Some(Calibre::Pounds(key.parse().ok()?, None));
        };
        let weight = Weight::from_id(weight).ok()?;
        Some(Calibre::Pounds(pounds.parse().ok()?, Some(weight)))
    }

    /// The key for words that give a calibre, such as `3-pounder` or `7-inch-howitzer`.
    pub(super) fn key_of_words(words: &str) -> Option<String> {
        let mut key = words.trim_end_matches('s').to_owned();
        for (spelling, unit) in [("pounder", "pdr"), ("lb", "pdr"), ("inch", "in")] {
            key = key.replace(spelling, unit);
        }
        let key = key.replace("-pdr", "pdr").replace("-in-", "in-");
        Calibre::of_key(&key).map(|_| key)
    }

    pub fn is_howitzer(self) -> bool {
        !matches!(self, Calibre::Pounds(..))
    }
}

impl fmt::Display for Calibre {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Calibre::Pounds(pounds, Some(weight)) => write!(out, "{} {pounds} pdr", weight.id()),
            Calibre::Pounds(pounds, None) => write!(out, "{pounds} pdr"),
            Calibre::Inches(tenths) if tenths % 10 == 0 => {
                write!(out, "{}\" howitzer", tenths / 10)
            }
            Calibre::Inches(tenths) => write!(out, "{}.{}\" howitzer", tenths / 10, tenths % 10),
            Calibre::HowitzerPounds(pounds) => write!(out, "{pounds} pdr howitzer"),
        }
    }
}
