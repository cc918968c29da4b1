//! Which units of one list are which of another, whatever their order and wording.

use std::collections::{HashMap, VecDeque};

use crate::base::text::plain_words;
use crate::catalogue::{Catalogue, Meaning, TermSet};
use crate::price::Priced;
use crate::roster::{Kind, Tag};

/// Some units of an entry in the old list, and the entry that they are in in the new.
pub struct Pair {
    pub old: usize,
    pub new: usize,
    pub count: u32,
    pub is_changed: bool,
    pub is_moved: bool,
}

/// Whether two like units are the same, if they belong to different people.
#[derive(Clone, Copy, PartialEq)]
pub enum Owners {
    Ignored,
    MustMatch,
}

pub struct Pairing {
    pub pairs: Vec<Pair>,
    old: Vec<Known>,
    new: Vec<Known>,
}

/// What an entry's units are known by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    name: String,
    /// The words of its name that do not describe it: `34` for `34e Ligne`, and none for `Hussars`.
    mark: String,
    kind: Kind,
    /// With its price, since the two lists may be under different rules.
    unit: String,
    place: String,
    /// Empty unless owners matter.
    owner: String,
    /// How many of them have no partner yet.
    unpaired: u32,
    index: usize,
}

/// Something that two units must share.
#[derive(Clone, Copy)]
enum Same {
    Name,
    Mark,
    Kind,
    Unit,
    Place,
}

/// Which units a round is for.
#[derive(Clone, Copy)]
enum Among {
    All,
    Marked,
    /// Their marks are more than numbers. The 1st Hussars have not become the 1st Cuirassiers.
    Named,
    /// One of the two has no mark, and so may be any unit.
    OldUnmarked,
    NewUnmarked,
}

/// The surest come first. Each pairs units that those before it have left.
const ROUNDS: [(&[Same], Among); 12] = {
    use Same::{Kind, Mark, Name, Place, Unit};
    [
        (&[Name, Unit, Place], Among::All),
        (&[Mark, Unit, Place], Among::All),
        (&[Mark, Unit], Among::Marked),
        (&[Name, Kind, Place], Among::Marked),
        (&[Name, Kind], Among::Marked),
        (&[Mark, Kind], Among::Named),
        (&[Unit, Place], Among::OldUnmarked),
        (&[Unit, Place], Among::NewUnmarked),
        (&[Name, Kind, Place], Among::All),
        (&[Unit], Among::OldUnmarked),
        (&[Unit], Among::NewUnmarked),
        (&[Name, Kind], Among::All),
    ]
};

impl Pairing {
    pub fn of(old: &Priced, new: &Priced, owners: Owners) -> Pairing {
        let mut pairing = Pairing {
            pairs: Vec::new(),
            old: Known::all(old, owners),
            new: Known::all(new, owners),
        };
        for (same, among) in ROUNDS {
            pairing.round(same, among);
        }
        pairing
    }

    /// The old list's entries that have units left over, with how many.
    pub fn dropped(&self) -> Vec<(usize, u32)> {
        unpaired(&self.old)
    }

    pub fn added(&self) -> Vec<(usize, u32)> {
        unpaired(&self.new)
    }

    /// For an army and its collection. A unit that is fielded under another name is not spare.
    pub fn unfielded(mut self) -> Vec<(usize, u32)> {
        self.round(&[Same::Unit], Among::All);
        self.added()
    }

    /// The pairs, with those of units whose owner alone has changed.
    pub fn even_if_sold(mut self) -> Vec<Pair> {
        for known in self.old.iter_mut().chain(&mut self.new) {
            known.owner.clear();
        }
        self.round(&[Same::Name, Same::Unit, Same::Place], Among::All);
        self.pairs
    }

    fn round(&mut self, same: &[Same], among: Among) {
        let (takes_old, takes_new) = among.takes();
        let mut waiting: HashMap<Vec<String>, VecDeque<&mut Known>> = HashMap::new();
        for new in &mut self.new {
            if new.unpaired > 0 && takes_new(new) {
                waiting.entry(new.key(same)).or_default().push_back(new);
            }
        }
        for old in self.old.iter_mut().filter(|old| takes_old(old)) {
            while old.unpaired > 0
                && let Some(partners) = waiting.get_mut(&old.key(same))
                && let Some(new) = partners.pop_front()
            {
                let count = old.unpaired.min(new.unpaired);
                old.unpaired -= count;
                new.unpaired -= count;
                self.pairs.push(Pair {
                    old: old.index,
                    new: new.index,
                    count,
                    is_changed: old.unit != new.unit,
                    is_moved: old.place != new.place,
                });
                if new.unpaired > 0 {
                    partners.push_front(new);
                }
            }
        }
    }
}

fn unpaired(all: &[Known]) -> Vec<(usize, u32)> {
    let left = all.iter().filter(|known| known.unpaired > 0);
    let mut left: Vec<_> = left.map(|known| (known.index, known.unpaired)).collect();
    left.sort_by_cached_key(|&(index, _)| index);
    left
}

type Test = fn(&Known) -> bool;

impl Among {
    /// The test for the old list's units, and that for the new's.
    fn takes(self) -> (Test, Test) {
        let any: Test = |_| true;
        let is_marked: Test = |known| !known.mark.is_empty();
        let is_named: Test = |known| known.mark.contains(char::is_alphabetic);
        let is_unmarked: Test = |known| known.mark.is_empty();
        match self {
            Among::All => (any, any),
            Among::Marked => (is_marked, is_marked),
            Among::Named => (is_named, is_named),
            Among::OldUnmarked => (is_unmarked, any),
            Among::NewUnmarked => (any, is_unmarked),
        }
    }
}

impl Known {
    /// They are sorted, so that the order of a list's lines decides nothing.
    fn all(priced: &Priced, owners: Owners) -> Vec<Known> {
        let roster = &priced.roster;
        let mut all = Vec::new();
        for (index, entry) in roster.entries.iter().enumerate() {
            let name = plain_words(entry.name.as_deref().unwrap_or_default());
            let description = entry.unit.in_order().describe(&roster.catalogue);
            let owner = entry
                .tag(Tag::Owner)
                .filter(|_| owners == Owners::MustMatch);
            all.push(Known {
                mark: mark(&name, &roster.catalogue),
                name,
                kind: entry.unit.kind(),
                unit: format!("{description}: {}", priced.prices[index].each),
                place: plain_words(&roster.path(entry.formation).join(" > ")),
                owner: plain_words(owner.unwrap_or_default()),
                unpaired: entry.count,
                index,
            });
        }
        all.sort_unstable();
        all
    }

    fn key(&self, same: &[Same]) -> Vec<String> {
        let part = |same: &Same| match same {
            Same::Name => self.name.clone(),
            Same::Mark => self.mark.clone(),
            Same::Kind => self.kind.to_string(),
            Same::Unit => self.unit.clone(),
            Same::Place => self.place.clone(),
        };
        same.iter().map(part).chain([self.owner.clone()]).collect()
    }
}

fn mark(name: &str, catalogue: &Catalogue) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut own = Vec::new();
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        let phrase = catalogue.vocabulary.longest(rest.iter().copied());
        let described = phrase.filter(|(_, meaning)| describes(meaning));
        if described.is_none() {
            own.push(without_ordinal_ending(word));
        }
        rest = &rest[described.map_or(1, |(length, _)| length)..];
    }
    own.join(" ")
}

fn describes(word: &Meaning) -> bool {
    word.is_troop_word() || word.is_role() || word.terms.meets(TermSet::UNITS)
}

/// `34e` and `34th` are one regiment.
fn without_ordinal_ending(word: &str) -> &str {
    match word.starts_with(|c: char| c.is_ascii_digit()) {
        true => word.trim_end_matches(char::is_alphabetic),
        false => word,
    }
}
