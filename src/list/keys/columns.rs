//! What each column of a sheet holds, by the words of its heading.

use crate::base::diagnostic::Span;
use crate::base::text::fold;
use crate::catalogue::{Marker, Term};
use crate::notation::facts::{Spread, StaffItem, UnitWord};
use crate::roster::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Name,
    /// "Unit": the name, unless another column is.
    Unit,
    Description,
    Class,
    Nation,
    /// A bare number here has this measure. Anything else is a description.
    Number(Measure, Spread),
    /// "Yes" here says the word in its heading, which has this span.
    Flag(Span),
    Calibre,
    Formation(Option<Level>),
    /// "No.": a quantity, a row's number or a regiment's.
    Doubtful,
    Notes,
}

impl Column {
    pub fn measure(self) -> Option<Measure> {
        match self {
            Column::Number(measure, _) => Some(measure),
            _ => None,
        }
    }

    /// Whether it names or describes what a row buys.
    pub fn says_what(self) -> bool {
        matches!(self, Column::Name | Column::Unit | Column::Description)
    }

    /// A table of members or of accounts would have no such column.
    pub fn is_only_for_troops(self) -> bool {
        match self {
            Column::Number(measure, _) => !matches!(measure, Measure::Quantity | Measure::Points),
            Column::Unit | Column::Class | Column::Calibre | Column::Formation(_) => true,
            _ => false,
        }
    }
}

/// What a column's numbers count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Quantity,
    /// The battalions, squadrons, guns or bases of each unit.
    Parts(UnitWord),
    Figures,
    Men,
    Pickets,
    Staff(StaffItem),
    Points,
}

impl Measure {
    /// The word that a line of text would have beside such a number.
    pub fn term(self) -> Term {
        match self {
            Measure::Quantity => Term::Unit,
            Measure::Parts(UnitWord::Battalion) => Term::Battalion,
            Measure::Parts(UnitWord::Squadron) => Term::Squadron,
            Measure::Parts(UnitWord::Company) => Term::Company,
            Measure::Parts(UnitWord::Base) => Term::Bases,
            Measure::Parts(_) => Term::Gun,
            Measure::Figures => Term::Models,
            Measure::Men => Term::Men,
            Measure::Pickets => Term::Pickets,
            Measure::Staff(StaffItem::Adc) => Term::Adc,
            Measure::Staff(StaffItem::Bodyguard) => Term::Bodyguard,
            Measure::Staff(StaffItem::Order) => Term::Orders,
            Measure::Points => Term::Points,
        }
    }
}

const fn number(measure: Measure) -> Column {
    Column::Number(measure, Spread::Unsaid)
}

const fn count(unit: UnitWord) -> Column {
    number(Measure::Parts(unit))
}

const fn staff(item: StaffItem) -> Column {
    number(Measure::Staff(item))
}

/// The first that has one of a heading's words decides, so "Unit size" is a size.
const COLUMNS: &[(Marker, Column)] = &[
    (Marker::Notes, Column::Notes),
    (Marker::Points, number(Measure::Points)),
    (Marker::Figures, number(Measure::Figures)),
    (Marker::Men, number(Measure::Men)),
    (Marker::Description, Column::Description),
    (Marker::Class, Column::Class),
    (Marker::Guns, count(UnitWord::Gun)),
    (Marker::Bases, count(UnitWord::Base)),
    (Marker::Companies, count(UnitWord::Company)),
    (Marker::Squadrons, count(UnitWord::Squadron)),
    (Marker::Battalions, count(UnitWord::Battalion)),
    (Marker::Quantity, number(Measure::Quantity)),
    (Marker::Adcs, staff(StaffItem::Adc)),
    (Marker::Bodyguards, staff(StaffItem::Bodyguard)),
    (Marker::Orders, staff(StaffItem::Order)),
    (Marker::Pickets, number(Measure::Pickets)),
    (Marker::Flag, Column::Flag(Span { start: 0, end: 0 })),
    (Marker::Calibre, Column::Calibre),
    (Marker::Nation, Column::Nation),
    (Marker::Corps, Column::Formation(Some(Level::Corps))),
    (Marker::Division, Column::Formation(Some(Level::Division))),
    (Marker::Brigade, Column::Formation(Some(Level::Brigade))),
    (Marker::Formation, Column::Formation(None)),
    (Marker::Name, Column::Name),
    (Marker::Unit, Column::Unit),
    (Marker::Number, Column::Doubtful),
];

/// These may stand beside those above without changing what the column is.
const QUALIFIERS: [Marker; 3] = [Marker::ForEach, Marker::ForAll, Marker::Filler];

fn is_known(word: &str) -> bool {
    let markers = COLUMNS.iter().map(|&(marker, _)| marker);
    markers.chain(QUALIFIERS).any(|marker| marker.is(word))
}

/// `Total` or `Per bn`, which only say more of the heading above them.
pub fn is_qualifier(heading: &str) -> bool {
    let mut words = heading.split_whitespace();
    let says_how = |word: &str| Marker::ForEach.is(word) || Marker::ForAll.is(word);
    let may_follow = |word: &str| Marker::Filler.is(word) || Marker::PointsForEach.is(word);
    words.next().is_some_and(says_how) && words.all(may_follow)
}

/// What a column with this heading holds.
pub fn column(heading: &str) -> Option<Column> {
    if heading.len() >= 60 || heading.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let folded = fold(heading);
    let words = folded.split(|c: char| !c.is_ascii_alphabetic());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // "Figures painted" is no size, and "Brigade commander" no brigade.
    if !words.iter().copied().all(is_known) {
        return None;
    }
    if matches!(words[..], [only] if Marker::ForAll.is(only)) {
        return Some(Column::Number(Measure::Points, Spread::Total));
    }
    let has = |marker: Marker| words.iter().any(|word| marker.is(word));
    let &(_, column) = COLUMNS.iter().find(|&&(marker, _)| has(marker))?;
    let Column::Number(measure, _) = column else {
        return Some(column);
    };
    let spread = if has(Marker::ForAll) {
        Spread::Total
    } else if has(Marker::ForEach) || measure == Measure::Points && has(Marker::PointsForEach) {
        Spread::Each
    } else {
        Spread::Unsaid
    };
    Some(Column::Number(measure, spread))
}
