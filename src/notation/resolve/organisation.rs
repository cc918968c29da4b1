//! How cavalry's numbers make regiments and squadrons.

use super::amounts::{Amounts, Size, holds, restates};
use super::ledger::{Found, Tier};
use super::resolver::Resolver;
use crate::base::diagnostic::{Code, Span};
use crate::notation::doubt::{Cause, Doubt, Unsized};
use crate::notation::facts::{Count, Fact, Spread, UnitWord, Value, pick};
use crate::roster::{Assumed, Kind, Origin};

pub struct Organisation {
    pub count: u32,
    /// In each unit, as are the squadrons.
    pub figures: u32,
    pub squadrons: u32,
}

impl Organisation {
    /// So many units of one squadron each.
    fn of_squadrons(count: u32, figures: u32) -> Organisation {
        Organisation {
            count,
            figures,
            squadrons: 1,
        }
    }
}

/// A description's count of units, and then its count of squadrons.
type Counts = (Option<Fact<Count>>, Option<Fact<Count>>);

/// So many units of so many squadrons each.
#[derive(Clone, Copy)]
struct Grouping {
    count: u32,
    squadrons: u32,
    /// The line says that they form regiments.
    is_regiment: bool,
}

impl Grouping {
    /// With this many figures in each unit.
    fn with_figures(self, figures: u32) -> Organisation {
        Organisation {
            count: self.count,
            figures,
            squadrons: self.squadrons,
        }
    }
}

fn is_of_squadrons(count: Count) -> bool {
    count.is_of(UnitWord::Squadron) || count.is_of(UnitWord::Troop)
}

impl Resolver<'_> {
    pub fn organisation(&mut self) -> Result<Organisation, Doubt> {
        let amounts = self.amounts(Kind::Cavalry)?;
        let exact = self
            .ledger
            .take_only(pick!(Value::Squadrons(squadrons) => squadrons))?;
        let (units, squadrons) = self.tell_counts_apart(&amounts)?;
        let is_one =
            squadrons.is_some() && units.is_none() && !self.stated.has_plural(UnitWord::Regiment);
        let count = if is_one {
            1
        } else {
            self.count(units.as_slice(), Kind::Cavalry)?
        };
        let regiment = self.stated.unit_span(UnitWord::Regiment);
        let isolated = self.stated.span_of(Value::Isolated);
        if let Some((regiment, isolated)) = regiment.zip(isolated) {
            return Err(Doubt::conflict(regiment, isolated));
        }
        let organisation = if let Some(squadrons) = squadrons {
            let grouping = Grouping {
                count,
                squadrons: squadrons.value.number,
                is_regiment: regiment.is_some() || units.is_some() && isolated.is_none(),
            };
            self.in_squadrons(grouping, squadrons.span, amounts.size)?
        } else if let Some(size) = amounts.size {
            let figures = self.size_of_each(size, count)?;
            match exact {
                Some(squadrons) => Organisation {
                    count,
                    figures,
                    squadrons: squadrons.value,
                },
                None => self.whole(count, figures)?,
            }
        } else {
            self.by_default(count)?
        };
        self.ledger.take_word(Value::Isolated);
        Ok(organisation)
    }

    /// A line that counts its squadrons, at the span `counted_at`.
    fn in_squadrons(
        &mut self,
        grouping: Grouping,
        counted_at: Span,
        size: Option<Size>,
    ) -> Result<Organisation, Doubt> {
        let Some(size) = size else {
            let each = self.default_squadron()?;
            return self.grouped(grouping, each);
        };
        if self.is_squadron_size(size) {
            self.grouped(grouping, size.figures)
        } else if size.is_from_men && !self.catalogue.cavalry.is_regiment(size.figures) {
            // At 1:20, `3 squadrons, 160 men` is 8 figures, which make only one squadron.
            Ok(Organisation::of_squadrons(grouping.count, size.figures))
        } else {
            self.divided(grouping, counted_at, size)
        }
    }

    fn is_squadron_size(&self, size: Size) -> bool {
        // A number of men is for the whole regiment, however small, unless the line says "each".
        let is_whole =
            size.spread == Spread::Total || size.is_from_men && size.spread != Spread::Each;
        !self.catalogue.cavalry.is_regiment(size.figures) && !is_whole
    }

    fn tell_counts_apart(&self, amounts: &Amounts) -> Result<Counts, Doubt> {
        let is_small = amounts.size.is_some_and(|size| self.is_squadron_size(size));
        let (first, second) = match amounts.counts[..] {
            [] => return Ok((None, None)),
            [count] => {
                // `4 x 6` is four squadrons, but `2 regiments of 8` and `2 units of 8` are not.
                let names_units = count.value.is_of(UnitWord::Unit)
                    || self.stated.has_plural(UnitWord::Regiment)
                    || count.value.is_of(UnitWord::Regiment) && !count.value.multiplies();
                let is_squadrons = is_of_squadrons(count.value) || is_small && !names_units;
                return Ok(if is_squadrons {
                    (None, Some(count))
                } else {
                    (Some(count), None)
                });
            }
            [first, second] => (first, second),
            [first, second, ..] => return Err(Doubt::conflict(first.span, second.span)),
        };
        let is_large = amounts.size.is_some() && !is_small;
        let is_restated = restates(first.value, second.value);
        let ends_with_regiments = second.value.is_of(UnitWord::Regiment);
        // `2 x 24, 4 squadrons`.
        let ends_with_squadrons =
            is_large && is_of_squadrons(second.value) && !is_of_squadrons(first.value);
        // `3 x 8, 2 regiments`, or `4 squadrons, 1 regiment`.
        let starts_with_squadrons = is_small && first.value.multiplies()
            || is_of_squadrons(first.value) && second.value.number == 1;
        if holds(first.value, second.value) || ends_with_squadrons {
            Ok((Some(first), Some(second)))
        } else if starts_with_squadrons && ends_with_regiments {
            Ok((Some(second), Some(first)))
        } else if is_restated && is_small {
            Ok((None, Some(first)))
        } else if is_restated && ends_with_regiments {
            Ok((Some(first), None))
        } else {
            Err(Doubt::conflict(first.span, second.span))
        }
    }

    /// Squadrons of `each` figures: a regiment, or isolated squadrons.
    fn grouped(&mut self, grouping: Grouping, each: u32) -> Result<Organisation, Doubt> {
        let Grouping {
            count, squadrons, ..
        } = grouping;
        let table = &self.catalogue.cavalry;
        let is_usual = (table.fewest_squadrons..=table.most_squadrons).contains(&squadrons);
        let is_isolated = !grouping.is_regiment
            && (!is_usual || self.take_flag(Value::Isolated, Assumed::Isolated)?);
        if is_isolated || squadrons == 0 || each < table.smallest {
            if squadrons > 1 && !is_usual && !self.stated.has(Value::Isolated) {
                self.assume(Assumed::NotARegiment, Origin::Catalogue);
            }
            let all_squadrons = count.saturating_mul(squadrons);
            return Ok(Organisation::of_squadrons(all_squadrons, each));
        }
        let figures = squadrons.saturating_mul(each);
        if table.is_regiment(figures) {
            Ok(grouping.with_figures(figures))
        } else {
            Ok(Organisation::of_squadrons(count, figures))
        }
    }

    /// Squadrons that share `size` between them: `4 squadrons, 24 figures`.
    fn divided(
        &mut self,
        grouping: Grouping,
        counted_at: Span,
        size: Size,
    ) -> Result<Organisation, Doubt> {
        let squadrons = grouping.squadrons;
        let squadrons_come_first = counted_at < size.span;
        if squadrons_come_first && squadrons > 1 && !size.is_from_men {
            self.check_is_for_all(size, grouping.count)?;
        }
        let is_even = size.figures.checked_rem(squadrons) == Some(0)
            && self.catalogue.cavalry.may_form(size.figures, squadrons);
        let may_be_isolated =
            !grouping.is_regiment && (squadrons_come_first || self.stated.has(Value::Isolated));
        if is_even && may_be_isolated {
            return self.grouped(grouping, size.figures / squadrons);
        }
        self.check_not_isolated(size.figures)?;
        Ok(grouping.with_figures(size.figures))
    }

    /// Other games have squadrons of twelve, so `3 squadrons (12)` may not be three of four.
    fn check_is_for_all(&self, size: Size, units: u32) -> Result<(), Doubt> {
        let largest = self.catalogue.cavalry.largest_squadron;
        let figures = size.figures;
        let may_be_one_squadron = figures < 2 * largest - 4;
        match size.spread {
            Spread::Unsaid if may_be_one_squadron => Err(Cause::EachOrAll.at(size.span)),
            Spread::Each if may_be_one_squadron || units == 1 => {
                let message = format!("a squadron has at most {largest} figures, not {figures}");
                let help = format!("if that is all of them, write `{figures} figures in all`");
                Err(Code::OutOfRange.at(size.span, message).help(help).into())
            }
            _ => Ok(()),
        }
    }

    /// A unit that gives only its figures.
    fn whole(&mut self, count: u32, figures: u32) -> Result<Organisation, Doubt> {
        let table = &self.catalogue.cavalry;
        if !table.is_regiment(figures) {
            return Ok(Organisation::of_squadrons(count, figures));
        }
        self.check_not_isolated(figures)?;
        let divides_into =
            |each: u32| figures.is_multiple_of(each) && table.may_form(figures, figures / each);
        let squadrons = match self.squadron_size() {
            Some(each) if divides_into(each.value) => Found::new(figures / each.value, each.origin),
            _ => Found::usual(table.squadrons_of(figures)),
        };
        Ok(Organisation {
            count,
            figures,
            squadrons: self.use_fact(squadrons, Assumed::Squadrons),
        })
    }

    fn check_not_isolated(&self, figures: u32) -> Result<(), Doubt> {
        match self.stated.span_of(Value::Isolated) {
            Some(word) if self.catalogue.cavalry.is_regiment(figures) => {
                let message = format!("{figures} figures are too many for one isolated squadron");
                let help = "give the squadrons and their size, as `4 x 6, isolated`";
                Err(Code::Conflict.at(word, message).help(help).into())
            }
            _ => Ok(()),
        }
    }

    /// Whether a default's `figures` are a squadron's. Those of `8 figure regiments` are not.
    fn sizes_squadrons(&self, default: &Tier, figures: u32) -> bool {
        let is_whole =
            default.facts.has_unit(UnitWord::Regiment) && default.facts.counts().next().is_none();
        !self.catalogue.cavalry.is_regiment(figures) && !is_whole
    }

    fn squadron_size(&self) -> Option<Found<u32>> {
        let mut defaults = self.ledger.defaults().iter();
        defaults.find_map(|default| {
            default
                .figures()
                .filter(|size| self.sizes_squadrons(default, size.value))
        })
    }

    fn default_squadron(&mut self) -> Result<u32, Doubt> {
        let size = self
            .squadron_size()
            .ok_or_else(|| self.doubt(Cause::NoSize(Unsized::Squadron)))?;
        Ok(self.use_fact(size, Assumed::FiguresToSquadron))
    }

    /// A unit that gives neither figures nor squadrons.
    fn by_default(&mut self, count: u32) -> Result<Organisation, Doubt> {
        let is_squadron = self.purchase.has_unit(UnitWord::Squadron)
            || self.stated.has_unit(UnitWord::Troop)
            || self.stated.has(Value::Isolated);
        if is_squadron {
            let figures = self.default_squadron()?;
            return Ok(Organisation::of_squadrons(count, figures));
        }
        for default in self.ledger.defaults().to_vec() {
            let size = default
                .figures()
                .filter(|size| !self.sizes_squadrons(&default, size.value));
            if let Some(squadrons) = default.facts.counts().next() {
                let squadrons = squadrons.value.number;
                self.assume(Assumed::Squadrons(squadrons), default.origin);
                let grouping = Grouping {
                    count,
                    squadrons,
                    is_regiment: true,
                };
                let Some(size) = size else {
                    let each = self.default_squadron()?;
                    return self.grouped(grouping, each);
                };
                return Ok(grouping.with_figures(self.use_fact(size, Assumed::Figures)));
            }
            if let Some(size) = size {
                let figures = self.use_fact(size, Assumed::Figures);
                return self.whole(count, figures);
            }
        }
        Err(self.doubt(Cause::NoSize(Unsized::Regiment)))
    }
}
