//! Where every format meets: what one purchase says, before anything is assumed.

use crate::catalogue::{Calibre, Gun, Id, Meaning, Term, Terms, Weight};
use crate::diagnostic::{Code, Problem, Span};
use crate::roster::Kind;
use crate::words::cite;

#[derive(Clone, Copy, Debug)]
pub struct Fact<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// `3 x`, `3 battalions`: with the unit word, if it has one.
    Count(Option<Term>),
    Figures,
    Men,
    /// The bases that the figures stand on.
    Bases,
    Pickets,
    Adcs,
    Bodyguards,
    Orders,
    Points,
}

/// Whether a number is for each unit or for all of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Unsaid,
    Each,
    Total,
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: u32,
    pub measure: Measure,
    pub spread: Spread,
    /// A count written as `3 x`, which multiplies what follows.
    pub times: bool,
    /// A size written as `3 models` or `(3)`, which may be of guns.
    pub models: bool,
    pub span: Span,
}

impl Number {
    pub fn new(value: u32, measure: Measure, span: Span) -> Number {
        Number {
            value,
            measure,
            spread: Spread::Unsaid,
            times: false,
            models: false,
            span,
        }
    }

    pub fn counts(&self, unit: Term) -> bool {
        self.measure == Measure::Count(Some(unit))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Row(Id<Gun>),
    Calibre(Calibre),
    AnyHowitzer,
}

/// Some guns of one type.
#[derive(Clone, Copy, Debug)]
pub struct Guns {
    pub piece: Piece,
    pub count: Option<Number>,
    pub weight: Option<Weight>,
    pub plural: bool,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub span: Span,
    /// Only TOML, JSON and defaults come with their kind settled.
    pub kind: Option<Kind>,
    /// From TOML or JSON, where each number is exactly what its key says.
    pub exact: bool,
    pub words: Vec<Fact<Meaning>>,
    /// Those of all the words together.
    pub terms: Terms,
    pub numbers: Vec<Number>,
    pub guns: Vec<Guns>,
    /// A nation as the list spells it, which the vocabulary may not know.
    pub nation: Option<String>,
    pub profile: Option<String>,
}

impl Draft {
    pub fn say(&mut self, meaning: Meaning, span: Span) {
        self.terms = self.terms.union(meaning.terms);
        self.words.push(Fact {
            value: meaning,
            span,
        });
    }

    pub fn has(&self, term: Term) -> bool {
        self.terms.has(term)
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        self.terms.meets(Terms::of(terms))
    }

    pub fn word(&self, is: impl Fn(&Meaning) -> bool) -> Option<&Fact<Meaning>> {
        self.words.iter().find(|word| is(&word.value))
    }

    pub fn numbers(&self, measure: Measure) -> impl Iterator<Item = &Number> {
        self.numbers
            .iter()
            .filter(move |number| number.measure == measure)
    }

    pub fn counts(&self) -> impl Iterator<Item = &Number> {
        self.numbers
            .iter()
            .filter(|number| matches!(number.measure, Measure::Count(_)))
    }

    pub fn has_size(&self) -> bool {
        self.numbers
            .iter()
            .any(|number| matches!(number.measure, Measure::Figures | Measure::Men))
    }

    /// The one value that the words give for a fact. Two different ones are a mistake.
    pub fn one<T: PartialEq>(
        &self,
        text: &str,
        pick: impl Fn(&Meaning) -> Option<T>,
    ) -> Result<Option<Fact<T>>, Problem> {
        let mut facts = self.words.iter().filter_map(|word| {
            Some(Fact {
                value: pick(&word.value)?,
                span: word.span,
            })
        });
        let Some(first) = facts.next() else {
            return Ok(None);
        };
        match facts.find(|other| other.value != first.value) {
            Some(other) => Err(conflict(text, first.span, other.span)),
            None => Ok(Some(first)),
        }
    }

    /// The one number with this measure. Even an equal second one may be another purchase.
    pub fn number(&self, text: &str, measure: Measure) -> Result<Option<&Number>, Problem> {
        let mut numbers = self.numbers(measure);
        match (numbers.next(), numbers.next()) {
            (Some(first), Some(second)) => Err(conflict(text, first.span, second.span)),
            (first, _) => Ok(first),
        }
    }
}

pub fn conflict(text: &str, first: Span, second: Span) -> Problem {
    Code::Conflict
        .at(
            second,
            format!(
                "{} conflicts with {}",
                cite(second.text(text)),
                cite(first.text(text))
            ),
        )
        .help("keep one of them; put a name before a colon, and each purchase on a line of its own")
}

/// One thing bought: what its description says, and what its name might add.
#[derive(Clone, Debug, Default)]
pub struct Purchase {
    pub label: Option<String>,
    pub stated: Draft,
    pub name: Draft,
}

/// What a heading says of its formation.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub span: Span,
    pub name: String,
    pub level: Option<Level>,
    pub allied: bool,
    pub nation: Option<String>,
    /// Guard or Militia grade, and "cavalry": all that a heading passes to its entries.
    pub default: Draft,
    pub commander: Option<Purchase>,
    /// The parts that are not the commander's name.
    pub described: Vec<Span>,
    pub notes: Vec<String>,
}

/// From the largest formation to the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Army,
    Corps,
    Wing,
    Division,
    Brigade,
}
