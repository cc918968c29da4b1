//! The account of a purchase's facts. Resolvers take what they use, and the rest is left over.

use crate::base::diagnostic::Span;
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Fact, Facts, Value};
use crate::roster::Origin;

/// The facts from one place: the description, the name, a heading or a default.
#[derive(Clone, Copy)]
pub struct Tier<'a> {
    pub facts: &'a Facts,
    pub origin: Origin,
}

/// A fact, and where it came from.
#[derive(Clone, Copy, Debug)]
pub struct Found<T> {
    pub value: T,
    pub span: Span,
    pub origin: Origin,
}

impl<T> Found<T> {
    /// A value that was worked out, and so has no words of its own to point at.
    pub fn new(value: T, origin: Origin) -> Found<T> {
        Found {
            value,
            span: Span::default(),
            origin,
        }
    }

    /// What the catalogue gives where nothing else does.
    pub fn usual(value: T) -> Found<T> {
        Found::new(value, Origin::Catalogue)
    }
}

/// Whether it is the purchase's description or name, and not a default.
pub fn is_own(origin: Origin) -> bool {
    matches!(origin, Origin::Stated | Origin::Name)
}

impl Tier<'_> {
    /// The size that it gives, if it is a default.
    pub fn figures(&self) -> Option<Found<u32>> {
        let size = self.facts.first(Value::possible_figures)?;
        Some(self.found(size))
    }

    pub fn found<T>(&self, fact: Fact<T>) -> Found<T> {
        Found {
            value: fact.value,
            span: fact.span,
            origin: self.origin,
        }
    }
}

pub struct Ledger<'a> {
    /// The description, the name, and then the defaults from the nearest.
    tiers: Vec<Tier<'a>>,
    own: Vec<OwnFact>,
}

/// A fact of the description or the name. Unlike a default's, it must be accounted for.
struct OwnFact {
    fact: Found<Value>,
    is_taken: bool,
}

impl<'a> Ledger<'a> {
    pub fn new(stated: &'a Facts, name: &'a Facts) -> Ledger<'a> {
        let tiers = vec![
            Tier {
                facts: stated,
                origin: Origin::Stated,
            },
            Tier {
                facts: name,
                origin: Origin::Name,
            },
        ];
        let mut own = Vec::new();
        for tier in &tiers {
            for &fact in tier.facts.iter() {
                own.push(OwnFact {
                    fact: tier.found(fact),
                    is_taken: false,
                });
            }
        }
        Ledger { tiers, own }
    }

    pub fn add_defaults(&mut self, defaults: impl Iterator<Item = Tier<'a>>) {
        self.tiers.extend(defaults);
    }

    pub fn tiers(&self) -> &[Tier<'a>] {
        &self.tiers
    }

    pub fn defaults(&self) -> &[Tier<'a>] {
        &self.tiers[2..]
    }

    /// Takes the fact from the nearest tier that has it.
    pub fn take<T: PartialEq>(
        &mut self,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        self.take_nearest(|_| true, pick)
    }

    /// As `take`, but never from the name, which buys no options: "Redoubt Battery" may be in the
    /// open.
    pub fn take_option<T: PartialEq>(
        &mut self,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        self.take_nearest(|origin| origin != Origin::Name, pick)
    }

    /// As `take`, but only from the tiers whose origin `may_give` the fact.
    pub fn take_nearest<T: PartialEq>(
        &mut self,
        may_give: impl Fn(Origin) -> bool,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        for index in 0..self.tiers.len() {
            let tier = self.tiers[index];
            if may_give(tier.origin)
                && let Some(found) = self.take_from(tier, &pick)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Takes the one value that a tier gives for a fact. Two different ones are a conflict.
    pub fn take_from<T: PartialEq>(
        &mut self,
        tier: Tier,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        let mut facts = tier.facts.all(&pick);
        let Some(first) = facts.next() else {
            return Ok(None);
        };
        if let Some(other) = facts.find(|other| other.value != first.value) {
            return Err(Doubt::conflict(first.span, other.span));
        }
        // This also takes the same fact from the name, as in `7th Hussars: 24 hussars`.
        self.accept(|value| pick(value).is_some_and(|same| same == first.value));
        Ok(Some(tier.found(first)))
    }

    /// Takes every such fact that the description states.
    pub fn take_all<T>(&mut self, pick: impl Fn(Value) -> Option<T>) -> Vec<Fact<T>> {
        let mut facts = Vec::new();
        for OwnFact { fact, is_taken } in &mut self.own {
            if fact.origin == Origin::Stated
                && !*is_taken
                && let Some(value) = pick(fact.value)
            {
                *is_taken = true;
                facts.push(Fact::new(value, fact.span));
            }
        }
        facts
    }

    /// Takes a word such as `keep` from the description, and says whether it was there.
    pub fn take_word(&mut self, word: Value) -> bool {
        let taken = self.take_all(|value| (value == word).then_some(()));
        !taken.is_empty()
    }

    /// Takes the description's one such fact. Even an equal second one is a conflict, since it may
    /// belong to another purchase.
    pub fn take_only<T>(
        &mut self,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Fact<T>>, Doubt> {
        only(self.take_all(pick))
    }

    /// Takes the number or word at this very span.
    pub fn take_at(&mut self, span: Span) {
        for OwnFact { fact, is_taken } in &mut self.own {
            *is_taken |= fact.span == span;
        }
    }

    /// Takes words that are true of the unit, and add nothing to what is known of it.
    pub fn accept(&mut self, is_true: impl Fn(Value) -> bool) {
        for OwnFact { fact, is_taken } in &mut self.own {
            *is_taken |= is_true(fact.value);
        }
    }

    /// As `accept`, for these very words.
    pub fn accept_words(&mut self, words: &[Value]) {
        self.accept(|value| words.contains(&value));
    }

    /// The facts of the description and the name that have not been taken yet.
    pub fn untaken(&self) -> impl Iterator<Item = Found<Value>> {
        let untaken = self.own.iter().filter(|own| !own.is_taken);
        untaken.map(|own| own.fact)
    }

    /// The facts that are left over.
    ///
    /// One word may give several facts, and taking one of them usually accounts for the rest.
    pub fn close(self) -> Vec<Found<Value>> {
        let taken = self.own.iter().filter(|own| own.is_taken);
        let mut used_words: Vec<Span> = taken.map(|own| own.fact.span).collect();
        used_words.sort_unstable();
        let is_used = |span: Span| used_words.binary_search(&span).is_ok();
        self.untaken()
            .filter(|fact| must_be_taken_itself(fact.value) || !is_used(fact.span))
            .collect()
    }
}

/// "Coldstream" is an arm and a class. Using its arm must not hide that its class was not priced.
fn must_be_taken_itself(value: Value) -> bool {
    matches!(
        value,
        Value::Class(_)
            | Value::VagueGrade(_)
            | Value::Rating(_)
            | Value::Puzzle(_)
            | Value::Harmless
    )
}

/// The only one of `facts`, if there is any. Two are a conflict.
pub fn only<T>(mut facts: Vec<Fact<T>>) -> Result<Option<Fact<T>>, Doubt> {
    match &facts[..] {
        [first, second, ..] => Err(Doubt::conflict(first.span, second.span)),
        _ => Ok(facts.pop()),
    }
}
