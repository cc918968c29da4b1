//! What a purchase or a heading says, before anything is assumed. Every format is read into these.

mod value;

pub use value::{
    Amount, Bare, Count, CountForm, Firmness, Guns, Lean, Piece, Position, Puzzle, Spread,
    StaffItem, UnitWord, Value,
};

use crate::base::diagnostic::Span;
use crate::catalogue::{Arm, Meaning};
use crate::roster::{Kind, Level};

/// The fields of `Value` that a pattern picks out: `pick!(Value::Class(class) => class)`.
macro_rules! pick {
    ($pattern:pat $(if $guard:expr)? => $picked:expr) => {
        |value: $crate::notation::facts::Value| match value {
            $pattern $(if $guard)? => Some($picked),
            _ => None,
        }
    };
}

pub(crate) use pick;

/// One word may give several facts, which then share its span: "Coldstream" is a class and an arm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact<T = Value> {
    pub value: T,
    pub span: Span,
}

impl<T> Fact<T> {
    pub fn new(value: T, span: Span) -> Fact<T> {
        Fact { value, span }
    }
}

/// The facts from one place: a description, a name, a heading or a default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(Vec<Fact>);

impl Facts {
    pub fn push(&mut self, value: Value, span: Span) {
        self.0.push(Fact { value, span });
    }

    /// Adds every fact that a word gives.
    pub fn say(&mut self, word: &Meaning, span: Span) {
        super::senses::each_sense(word, |value| self.push(value, span));
    }

    pub fn append(&mut self, mut other: Facts) {
        self.0.append(&mut other.0);
    }

    pub fn retain(&mut self, keeps: impl FnMut(&Fact) -> bool) {
        self.0.retain(keeps);
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Fact> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Fact> {
        self.0.iter_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all<T>(&self, pick: impl Fn(Value) -> Option<T>) -> impl Iterator<Item = Fact<T>> {
        self.iter()
            .filter_map(move |fact| Some(Fact::new(pick(fact.value)?, fact.span)))
    }

    pub fn first<T>(&self, pick: impl Fn(Value) -> Option<T>) -> Option<Fact<T>> {
        self.all(pick).next()
    }

    pub fn find(&self, is: impl Fn(Value) -> bool) -> Option<Fact> {
        self.iter().copied().find(|fact| is(fact.value))
    }

    pub fn any(&self, is: impl Fn(Value) -> bool) -> bool {
        self.find(is).is_some()
    }

    pub fn has(&self, wanted: Value) -> bool {
        self.any(|value| value == wanted)
    }

    pub fn span_of(&self, wanted: Value) -> Option<Span> {
        self.find(|value| value == wanted).map(|fact| fact.span)
    }

    pub fn unit_span(&self, wanted: UnitWord) -> Option<Span> {
        let word = self.first(pick!(Value::Unit { word, .. } if word == wanted => ()));
        word.map(|word| word.span)
    }

    pub fn has_unit(&self, word: UnitWord) -> bool {
        self.unit_span(word).is_some()
    }

    /// Whether the unit word is a plural where it first stands.
    pub fn has_plural(&self, wanted: UnitWord) -> bool {
        let is_plural = pick!(Value::Unit { word, is_plural } if word == wanted => is_plural);
        self.first(is_plural).is_some_and(|fact| fact.value)
    }

    pub fn counts(&self) -> impl Iterator<Item = Fact<Count>> {
        self.all(pick!(Value::Count(count) => count))
    }

    pub fn count_of(&self, word: UnitWord) -> Option<Fact<Count>> {
        self.counts().find(|count| count.value.is_of(word))
    }

    pub fn guns(&self) -> impl Iterator<Item = Fact<Guns>> {
        self.all(pick!(Value::Guns(guns) => guns))
    }

    pub fn has_guns(&self) -> bool {
        self.guns().next().is_some()
    }

    pub fn bare_numbers(&self) -> impl Iterator<Item = Fact<Bare>> {
        self.all(pick!(Value::Bare(bare) => bare))
    }

    /// The 36 of `Hussars - 36`, where players also put their own points.
    pub fn last_number(&self) -> Option<Fact<u32>> {
        self.first(pick!(Value::Bare(bare) if bare.position == Position::Last => bare.number))
    }

    /// Its amount, if it has just one.
    pub fn sole_amount(&self) -> Option<Fact> {
        let mut amounts = self.iter().filter(|fact| fact.value.is_amount());
        amounts.next().copied().filter(|_| amounts.next().is_none())
    }

    /// The arm that the words put beyond doubt. If they name two, artillery wins, and then
    /// infantry.
    pub fn certain_arm(&self) -> Option<Arm> {
        if self.any(Value::is_gunnery) {
            Some(Arm::Artillery)
        } else if self.says_on_foot() {
            Some(Arm::Infantry)
        } else {
            self.says_mounted().then_some(Arm::Cavalry)
        }
    }

    /// The arm that the words suggest, if nothing is certain.
    pub fn likely_arm(&self) -> Option<Arm> {
        if self.any(Value::suggests_infantry) {
            Some(Arm::Infantry)
        } else {
            self.any(Value::suggests_cavalry).then_some(Arm::Cavalry)
        }
    }

    pub fn says_on_foot(&self) -> bool {
        self.has(Value::Arm(Arm::Infantry))
            || self.has(Value::Foot)
            || self.has_unit(UnitWord::Battalion)
            || self.has_unit(UnitWord::Squad)
    }

    pub fn says_mounted(&self) -> bool {
        self.has(Value::Arm(Arm::Cavalry))
            || self.has(Value::Horse)
            || self.has_unit(UnitWord::Squadron)
            || self.any(Value::is_always_cavalry)
    }

    /// The first word that would make infantry light.
    pub fn light_word(&self) -> Option<Fact> {
        self.find(Value::makes_infantry_light)
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Facts {
        Facts(facts.into_iter().collect())
    }
}

/// One thing bought.
#[derive(Clone, Debug, Default)]
pub struct Purchase {
    /// Its description, or all of it where name and description are mixed.
    pub span: Span,
    pub title: Option<String>,
    pub stated: Facts,
    /// What its name adds, where the description is silent.
    pub name: Facts,
    /// A name in quotes is meant as a name, so it needs no note when it is overruled.
    pub is_quoted: bool,
    /// Its name is that of several units, such as `5th and 42nd`, though it gives no count.
    pub names_several: bool,
    /// A clause that may be about only one of its companies or squadrons.
    pub part: Option<Span>,
    /// Words that it may be about, instead of troops.
    pub other_subject: Option<Span>,
    /// A nation as the list spells it, which the vocabulary may not know.
    pub nation: Option<String>,
    pub profile: Option<String>,
}

impl Purchase {
    pub fn is_general(&self) -> bool {
        self.stated.has(Value::Kind(Kind::General))
    }

    /// Whether the description or the name has such a fact.
    pub fn any(&self, is: impl Fn(Value) -> bool + Copy) -> bool {
        self.stated.any(is) || self.name.any(is)
    }

    pub fn has(&self, wanted: Value) -> bool {
        self.any(|value| value == wanted)
    }

    pub fn has_unit(&self, word: UnitWord) -> bool {
        self.stated.has_unit(word) || self.name.has_unit(word)
    }

    /// Whether any word would make infantry light.
    pub fn is_light(&self) -> bool {
        self.any(Value::makes_infantry_light)
    }
}

/// What a heading says of its formation.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub span: Span,
    pub name: String,
    pub level: Option<Level>,
    pub is_allied: bool,
    /// It may name several kinds of troops, as `Line and Landwehr` does.
    pub is_mixed: bool,
    /// A nation that stands by itself, as the list spells it.
    pub nation: Option<String>,
    /// The words that describe the formation.
    pub facts: Facts,
    /// Its counts and sizes, which should sum up the entries under it.
    pub summary: Facts,
    /// Its layout does not prove it a heading, so it may be a unit and `summary` its size.
    pub may_be_unit: bool,
    pub commander: Option<HeadingCommander>,
}

/// The general whom a heading names.
#[derive(Clone, Debug)]
pub enum HeadingCommander {
    Bought(Purchase),
    /// He has neither a rating nor a role, so he is only a name.
    Named(Purchase),
}
