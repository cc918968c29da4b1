//! How cavalry's numbers make regiments and squadrons.

use super::amounts::{Amounts, Size, holds, restates};
use super::ledger::{Found, Layer};
use super::resolver::Resolver;
use crate::base::diagnostic::Code;
use crate::list::doubt::{Cause, Doubt, Unsized};
use crate::list::facts::{Count, Fact, Spread, UnitWord, Value, pick};
use crate::roster::{Assumed, Kind, Origin};

pub struct Organisation {
    pub count: u32,
    /// In each unit, as are the squadrons.
    pub figures: u32,
    pub squadrons: u32,
}

/// A description's counts, told apart.
#[derive(Default)]
struct Counts {
    units: Option<Fact<Count>>,
    squadrons: Option<Fact<Count>>,
}

/// So many units of so many squadrons each.
#[derive(Clone, Copy)]
struct Grouping {
    count: u32,
    squadrons: u32,
    /// The line says that they form regiments.
    is_regiment: bool,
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
        let Counts { units, squadrons } = self.tell_counts_apart(&amounts)?;
        let is_one = squadrons.is_some() && units.is_none() && !self.says_regiments();
        let count = if is_one {
            1
        } else {
            self.count(units.as_slice(), Kind::Cavalry)?
        };
        let regiment = self.stated.unit(UnitWord::Regiment);
        let isolated = self.stated.find(|value| value == Value::Isolated);
        if let Some((regiment, isolated)) = regiment.zip(isolated) {
            return Err(Doubt::conflict(regiment.span, isolated.span));
        }
        let grouping = |squadrons: Fact<Count>| Grouping {
            count,
            squadrons: squadrons.value.number,
            is_regiment: regiment.is_some() || units.is_some() && isolated.is_none(),
        };
        let organisation = match (squadrons, amounts.size) {
            (Some(squadrons), Some(size)) if self.is_squadron_size(size) => {
                self.grouped(grouping(squadrons), size.figures)?
            }
            // However many squadrons the men were, so few figures are one.
            (Some(_), Some(size))
                if size.is_from_men && !self.catalogue.cavalry.is_regiment(size.figures) =>
            {
                self.whole(count, size.figures)?
            }
            (Some(squadrons), Some(size)) => {
                self.divided(grouping(squadrons), squadrons.span < size.span, size)?
            }
            (Some(squadrons), None) => {
                let each = self.default_squadron()?;
                self.grouped(grouping(squadrons), each)?
            }
            (None, Some(size)) => {
                let figures = self.size_of_each(size, count)?;
                match exact {
                    Some(squadrons) => Organisation {
                        count,
                        figures,
                        squadrons: squadrons.value,
                    },
                    None => self.whole(count, figures)?,
                }
            }
            (None, None) => self.by_default(count)?,
        };
        self.ledger.take_all(pick!(Value::Isolated => ()));
        Ok(organisation)
    }

    fn says_regiments(&self) -> bool {
        self.stated
            .unit(UnitWord::Regiment)
            .is_some_and(|is_plural| is_plural.value)
    }

    fn is_squadron_size(&self, size: Size) -> bool {
        // A return gives the men of a whole regiment, however few they are.
        let is_whole =
            size.spread == Spread::Total || size.is_from_men && size.spread != Spread::Each;
        !self.catalogue.cavalry.is_regiment(size.figures) && !is_whole
    }

    fn tell_counts_apart(&self, amounts: &Amounts) -> Result<Counts, Doubt> {
        let is_small = amounts.size.is_some_and(|size| self.is_squadron_size(size));
        let of_units = |units| Counts {
            units: Some(units),
            squadrons: None,
        };
        let of_squadrons = |squadrons| Counts {
            units: None,
            squadrons: Some(squadrons),
        };
        let of_both = |units, squadrons| Counts {
            units: Some(units),
            squadrons: Some(squadrons),
        };
        let (first, second) = match amounts.counts[..] {
            [] => return Ok(Counts::default()),
            [count] => {
                // `4 x 6` is four squadrons, but `2 regiments of 8` and `2 units of 8` are not.
                let names_units = count.value.is_of(UnitWord::Unit)
                    || self.says_regiments()
                    || count.value.is_of(UnitWord::Regiment) && !count.value.multiplies();
                let is_squadrons = is_of_squadrons(count.value) || is_small && !names_units;
                return Ok(if is_squadrons {
                    of_squadrons(count)
                } else {
                    of_units(count)
                });
            }
            [first, second] => (first, second),
            [first, second, ..] => return Err(Doubt::conflict(first.span, second.span)),
        };
        let is_large = amounts.size.is_some() && !is_small;
        let is_restated = restates(first.value, second.value);
        let ends_with_regiments = second.value.is_of(UnitWord::Regiment);
        if holds(first.value, second.value)
            || is_large && is_of_squadrons(second.value) && !is_of_squadrons(first.value)
        {
            // `2 regiments of 3 x 8`, `2 x 24, 4 squadrons`.
            Ok(of_both(first, second))
        } else if ends_with_regiments
            && (is_small && first.value.multiplies()
                || is_of_squadrons(first.value) && second.value.number == 1)
        {
            // `3 x 8, 2 regiments`.
            Ok(of_both(second, first))
        } else if is_restated && is_small {
            Ok(of_squadrons(first))
        } else if is_restated && ends_with_regiments {
            Ok(of_units(first))
        } else {
            Err(Doubt::conflict(first.span, second.span))
        }
    }

    /// Squadrons of `each` figures: a regiment, or isolated squadrons.
    fn grouped(&mut self, grouping: Grouping, each: u32) -> Result<Organisation, Doubt> {
        let Grouping {
            count,
            squadrons,
            is_regiment,
        } = grouping;
        let table = &self.catalogue.cavalry;
        let is_usual = (table.fewest_squadrons..=table.most_squadrons).contains(&squadrons);
        let is_isolated =
            !is_regiment && (!is_usual || self.take_flag(Value::Isolated, Assumed::Isolated)?);
        if is_isolated || squadrons == 0 || each < table.smallest {
            if squadrons > 1 && !is_usual && !self.stated.has(Value::Isolated) {
                self.assume(Assumed::NotARegiment, Origin::Catalogue);
            }
            return Ok(Organisation {
                count: count.saturating_mul(squadrons),
                figures: each,
                squadrons: 1,
            });
        }
        let figures = squadrons.saturating_mul(each);
        let squadrons = if table.is_regiment(figures) {
            squadrons
        } else {
            1
        };
        Ok(Organisation {
            count,
            figures,
            squadrons,
        })
    }

    /// Squadrons, and the figures of them all. `squadrons_lead` if they are written first.
    fn divided(
        &mut self,
        grouping: Grouping,
        squadrons_lead: bool,
        size: Size,
    ) -> Result<Organisation, Doubt> {
        let Grouping {
            count,
            squadrons,
            is_regiment,
        } = grouping;
        let table = &self.catalogue.cavalry;
        // Other games have squadrons of twelve, so `3 squadrons (12)` may not be three of four.
        let is_doubtful = size.spread == Spread::Each && count == 1
            || size.figures < 2 * table.largest_squadron - 4;
        if squadrons_lead
            && squadrons > 1
            && is_doubtful
            && size.spread != Spread::Total
            && !size.is_from_men
        {
            if size.spread == Spread::Unsaid {
                return Err(Cause::EachOrAll.at(size.span));
            }
            let message = format!(
                "a squadron has at most {} figures, not {}",
                table.largest_squadron, size.figures
            );
            let help = format!(
                "if that is all of them, write `{} figures in all`",
                size.figures
            );
            return Err(Code::OutOfRange.at(size.span, message).help(help).into());
        }
        let is_even = size.figures.checked_rem(squadrons) == Some(0)
            && table.may_form(size.figures, squadrons);
        if is_even && !is_regiment && (squadrons_lead || self.stated.has(Value::Isolated)) {
            return self.grouped(grouping, size.figures / squadrons);
        }
        self.check_not_isolated(size.figures)?;
        Ok(Organisation {
            count,
            figures: size.figures,
            squadrons,
        })
    }

    /// A unit that gives only its figures.
    fn whole(&mut self, count: u32, figures: u32) -> Result<Organisation, Doubt> {
        let table = &self.catalogue.cavalry;
        if !table.is_regiment(figures) {
            return Ok(Organisation {
                count,
                figures,
                squadrons: 1,
            });
        }
        self.check_not_isolated(figures)?;
        let divides = |each: &Found<u32>| {
            figures.is_multiple_of(each.value) && table.may_form(figures, figures / each.value)
        };
        let squadrons = match self.squadron_size().filter(divides) {
            Some(each) => Found {
                value: figures / each.value,
                ..each
            },
            None => Found::usual(table.squadrons_of(figures)),
        };
        Ok(Organisation {
            count,
            figures,
            squadrons: self.use_fact(squadrons, Assumed::Squadrons),
        })
    }

    fn check_not_isolated(&self, figures: u32) -> Result<(), Doubt> {
        match self.stated.find(|value| value == Value::Isolated) {
            Some(word) if self.catalogue.cavalry.is_regiment(figures) => {
                let message = format!("{figures} figures are too many for one isolated squadron");
                let help = "give the squadrons and their size, as `4 x 6, isolated`";
                Err(Code::Conflict.at(word.span, message).help(help).into())
            }
            _ => Ok(()),
        }
    }

    /// A default's figures, and whether they are a squadron's and not a regiment's.
    fn size_in(&self, default: &Layer) -> Option<(Found<u32>, bool)> {
        let size = default.facts.first(Value::possible_figures)?;
        let is_whole =
            default.facts.has_unit(UnitWord::Regiment) && default.facts.counts().next().is_none();
        Some((
            default.found(size),
            !self.catalogue.cavalry.is_regiment(size.value) && !is_whole,
        ))
    }

    fn squadron_size(&self) -> Option<Found<u32>> {
        let mut sizes = self
            .ledger
            .defaults()
            .iter()
            .filter_map(|default| self.size_in(default));
        sizes
            .find(|(_, is_squadron)| *is_squadron)
            .map(|(size, _)| size)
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
            return Ok(Organisation {
                count,
                figures: self.default_squadron()?,
                squadrons: 1,
            });
        }
        for default in self.ledger.defaults().to_vec() {
            let figures = self
                .size_in(&default)
                .filter(|(_, is_squadron)| !is_squadron)
                .map(|(size, _)| size);
            let Some(squadrons) = default
                .facts
                .counts()
                .next()
                .map(|count| count.value.number)
            else {
                let Some(figures) = figures else { continue };
                let figures = self.use_fact(figures, Assumed::Figures);
                return self.whole(count, figures);
            };
            self.assume(Assumed::Squadrons(squadrons), default.origin);
            let Some(figures) = figures else {
                let each = self.default_squadron()?;
                return self.grouped(
                    Grouping {
                        count,
                        squadrons,
                        is_regiment: true,
                    },
                    each,
                );
            };
            return Ok(Organisation {
                count,
                figures: self.use_fact(figures, Assumed::Figures),
                squadrons,
            });
        }
        Err(self.doubt(Cause::NoSize(Unsized::Regiment)))
    }
}
