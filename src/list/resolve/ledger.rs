//! The account of a purchase's facts. Resolvers take what they use, and the rest is left over.

use crate::base::diagnostic::Span;
use crate::list::doubt::Doubt;
use crate::list::facts::{Fact, Facts, Value};
use crate::roster::Origin;

/// One place that facts can come from.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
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
    /// What the catalogue gives where nothing else does.
    pub fn usual(value: T) -> Found<T> {
        Found {
            value,
            span: Span::default(),
            origin: Origin::Catalogue,
        }
    }
}

impl Layer<'_> {
    pub fn found<T>(&self, fact: Fact<T>) -> Found<T> {
        Found {
            value: fact.value,
            span: fact.span,
            origin: self.origin,
        }
    }

    /// Whether it is the purchase's description or name, and not a default.
    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Stated | Origin::Name)
    }
}

pub struct Ledger<'a> {
    /// The description, the name, and then the defaults from the nearest.
    layers: Vec<Layer<'a>>,
    /// The purchase's own facts, each with whether it has been taken.
    own: Vec<(Found<Value>, bool)>,
}

impl<'a> Ledger<'a> {
    pub fn new(stated: &'a Facts, name: &'a Facts) -> Ledger<'a> {
        let layers = vec![
            Layer {
                facts: stated,
                origin: Origin::Stated,
            },
            Layer {
                facts: name,
                origin: Origin::Name,
            },
        ];
        let mut own = Vec::new();
        for layer in &layers {
            own.extend(layer.facts.iter().map(|fact| (layer.found(*fact), false)));
        }
        Ledger { layers, own }
    }

    pub fn add_defaults(&mut self, defaults: impl Iterator<Item = Layer<'a>>) {
        self.layers.extend(defaults);
    }

    pub fn layers(&self) -> &[Layer<'a>] {
        &self.layers
    }

    pub fn defaults(&self) -> &[Layer<'a>] {
        &self.layers[2..]
    }

    /// Takes the fact from the nearest layer that has it.
    pub fn take<T: PartialEq>(
        &mut self,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        self.take_nearest(|_| true, pick)
    }

    /// The same for an option, which a name may not give: Redoubt Battery may be in the open.
    pub fn take_option<T: PartialEq>(
        &mut self,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        self.take_nearest(|origin| origin != Origin::Name, pick)
    }

    pub fn take_nearest<T: PartialEq>(
        &mut self,
        may_give: impl Fn(Origin) -> bool,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        for index in 0..self.layers.len() {
            let layer = self.layers[index];
            if may_give(layer.origin)
                && let Some(found) = self.take_from(layer, &pick)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Takes the one value that a layer gives for a fact. Two different ones are a conflict.
    pub fn take_from<T: PartialEq>(
        &mut self,
        layer: Layer,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Found<T>>, Doubt> {
        let mut facts = layer.facts.all(&pick);
        let Some(first) = facts.next() else {
            return Ok(None);
        };
        if let Some(other) = facts.find(|other| other.value != first.value) {
            return Err(Doubt::conflict(first.span, other.span));
        }
        // A name that only says the same again is accounted for too.
        self.accept(|value| pick(value).is_some_and(|same| same == first.value));
        Ok(Some(layer.found(first)))
    }

    /// Takes every such fact that the description states.
    pub fn take_all<T>(&mut self, pick: impl Fn(Value) -> Option<T>) -> Vec<Fact<T>> {
        let mut facts = Vec::new();
        for (fact, is_taken) in &mut self.own {
            if fact.origin == Origin::Stated
                && !*is_taken
                && let Some(value) = pick(fact.value)
            {
                *is_taken = true;
                facts.push(Fact {
                    value,
                    span: fact.span,
                });
            }
        }
        facts
    }

    /// Takes the one such fact. Even an equal second one may be another purchase.
    pub fn take_only<T>(
        &mut self,
        pick: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<Fact<T>>, Doubt> {
        only(self.take_all(pick))
    }

    /// Takes the number or word at this very span.
    pub fn take_at(&mut self, span: Span) {
        for (fact, is_taken) in &mut self.own {
            *is_taken |= fact.span == span;
        }
    }

    /// Takes words that are true of the unit, and add nothing to what is known of it.
    pub fn accept(&mut self, is_true: impl Fn(Value) -> bool) {
        for (fact, is_taken) in &mut self.own {
            *is_taken |= is_true(fact.value);
        }
    }

    /// The own facts that have not been taken yet.
    pub fn untaken(&self) -> impl Iterator<Item = Found<Value>> {
        let untaken = self.own.iter().filter(|(_, is_taken)| !is_taken);
        untaken.map(|(fact, _)| *fact)
    }

    /// What is left over. A word is used if one of its senses is, but never its grade.
    pub fn close(self) -> Vec<Found<Value>> {
        let taken = self.own.iter().filter(|(_, is_taken)| *is_taken);
        let mut used: Vec<Span> = taken.map(|(fact, _)| fact.span).collect();
        used.sort_unstable();
        let is_left = |fact: &Found<Value>| {
            let stands_alone = matches!(
                fact.value,
                Value::Class(_)
                    | Value::VagueGrade(_)
                    | Value::Rating(_)
                    | Value::Puzzle(_)
                    | Value::Harmless
            );
            stands_alone || used.binary_search(&fact.span).is_err()
        };
        self.untaken().filter(is_left).collect()
    }
}

/// The only one of `facts`, if there is any. Two are a conflict.
pub fn only<T>(facts: Vec<Fact<T>>) -> Result<Option<Fact<T>>, Doubt> {
    let mut facts = facts.into_iter();
    match (facts.next(), facts.next()) {
        (Some(first), Some(second)) => Err(Doubt::conflict(first.span, second.span)),
        (first, _) => Ok(first),
    }
}
