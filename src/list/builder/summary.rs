//! Whether the numbers on a heading sum up the entries under it.

use crate::base::diagnostic::Span;
use crate::catalogue::{Calibre, Catalogue, Points};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Bare, Count, Facts, Piece, Position, Spread, UnitWord, Value};
use crate::roster::{Entry, Unit};

/// What a formation's troops add up to.
#[derive(Default)]
struct Sums {
    units: i64,
    battalions: i64,
    squadrons: i64,
    batteries: i64,
    figures: i64,
    points: Points,
    /// The figures in one unit, for each entry that has any.
    sizes: Vec<u32>,
    calibres: Vec<Calibre>,
}

impl Sums {
    fn of(entries: &[Entry], catalogue: &Catalogue) -> Sums {
        let mut sums = Sums::default();
        for entry in entries {
            let count = i64::from(entry.count);
            sums.points += entry.points(catalogue);
            if let Some(figures) = entry.unit.size() {
                sums.figures += count * i64::from(figures);
                sums.sizes.push(figures);
            }
            match &entry.unit {
                Unit::General(_) => continue,
                Unit::Battalion(_) => sums.battalions += count,
                Unit::Cavalry(unit) => sums.squadrons += count * i64::from(unit.squadrons),
                Unit::Artillery(unit) => {
                    sums.batteries += count;
                    let rows = unit
                        .guns
                        .iter()
                        .map(|&(gun, _)| &catalogue.artillery.guns[gun]);
                    sums.calibres.extend(rows.filter_map(|row| row.calibre));
                }
                Unit::Squad(_) | Unit::Special(_) => {}
            }
            sums.units += count;
        }
        sums
    }

    /// Whether `value`, one of the facts of `summary`, is true of the troops.
    fn agree_with(&self, value: Value, summary: &Facts) -> bool {
        match value {
            Value::Count(count) => self.agree_with_count(count, summary),
            Value::Guns(guns) => self.have_guns(guns.piece),
            Value::Unit { word, .. } => self.have_any(word),
            Value::Figures(size) | Value::Models(size) => self.have_size(size.number, size.spread),
            Value::Bare(bare) => self.agree_with_bare(bare),
            Value::Puzzle(_) => false,
            _ => true,
        }
    }

    fn agree_with_count(&self, count: Count, summary: &Facts) -> bool {
        // `2 line battalions and 1 light battalion` says three.
        let alike = summary.counts().filter(|other| other.value.of == count.of);
        let said: i64 = alike.map(|count| i64::from(count.value.number)).sum();
        match count.of {
            Some(UnitWord::Battalion) => said == self.battalions,
            Some(UnitWord::Squadron) => said == self.squadrons,
            Some(UnitWord::Battery) => said == self.batteries,
            // A heading counts the historical guns, and not the models.
            Some(UnitWord::Gun) => self.batteries > 0,
            // A regiment may be any number of battalions, but it is at least one.
            Some(UnitWord::Regiment | UnitWord::Unit) | None => said <= self.units,
            Some(_) => true,
        }
    }

    fn have_guns(&self, piece: Piece) -> bool {
        let is_same = |own: &Calibre| match (piece, *own) {
            (Piece::Calibre(Calibre::Pounds(said, _)), Calibre::Pounds(own, _)) => said == own,
            (Piece::Calibre(Calibre::Pounds(..)), _) => false,
            _ => true,
        };
        self.calibres.iter().any(is_same) || self.calibres.is_empty() && self.batteries > 0
    }

    fn have_any(&self, word: UnitWord) -> bool {
        match word {
            UnitWord::Battalion => self.battalions > 0,
            UnitWord::Squadron => self.squadrons > 0,
            UnitWord::Battery | UnitWord::Gun => self.batteries > 0,
            _ => true,
        }
    }

    fn agree_with_bare(&self, bare: Bare) -> bool {
        let number = i64::from(bare.number);
        match bare.position {
            Position::AfterTimes => false,
            Position::Leading | Position::Described => {
                number <= self.units || self.have_size(bare.number, Spread::Each)
            }
            _ => number == self.points || self.have_size(bare.number, bare.spread),
        }
    }

    fn have_size(&self, figures: u32, spread: Spread) -> bool {
        i64::from(figures) == self.figures
            || spread == Spread::Each && self.sizes.contains(&figures)
    }
}

/// The doubts about a heading's numbers that do not sum up its `entries`.
///
/// A heading that `may_be_unit` must sum up several units, since one could match it by chance.
pub fn check(
    summary: &Facts,
    may_be_unit: bool,
    entries: &[Entry],
    catalogue: &Catalogue,
) -> Vec<Doubt> {
    let sums = Sums::of(entries, catalogue);
    let fewest_units = if may_be_unit { 2 } else { 1 };
    let is_right = |value| sums.units >= fewest_units && sums.agree_with(value, summary);
    let mut wrong = summary
        .iter()
        .filter(|fact| is_checked(fact.value) && !is_right(fact.value));
    if !summary.any(describes_troops) {
        let cause = Cause::HeadingNumber {
            has_commander: false,
        };
        return wrong.map(|fact| cause.clone().at(fact.span)).collect();
    }
    // `3 battalions, 72 figures` is asked about as a whole.
    let Some(first_wrong) = wrong.next() else {
        return Vec::new();
    };
    let spans = summary.iter().map(|fact| fact.span);
    let whole = spans.fold(first_wrong.span, Span::join);
    vec![Cause::WrongSummary.at(whole)]
}

fn is_checked(value: Value) -> bool {
    value.is_amount() || value.is_unit_word() || matches!(value, Value::Bare(_) | Value::Puzzle(_))
}

fn describes_troops(value: Value) -> bool {
    value.is_troop_word()
        || value.is_unit_word()
        || value.is_amount() && !matches!(value, Value::Bare(_))
}
