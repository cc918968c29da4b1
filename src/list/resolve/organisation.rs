//! How cavalry's numbers make regiments and squadrons.

use super::amounts::{holds, restates};
use super::layers::Resolver;
use crate::catalogue::Term;
use crate::diagnostic::{Code, Problem};
use crate::list::draft::{Draft, Measure, Number, Spread, conflict};
use crate::roster::Origin;
use crate::words::counted;

/// How many units, and the figures and squadrons of each.
type Organisation = (u32, u32, u32);

fn counts_squadrons(count: &Number) -> bool {
    count.counts(Term::Squadron) || count.counts(Term::Troop)
}

impl Resolver<'_> {
    pub fn organisation(&mut self) -> Result<Organisation, Problem> {
        let (stated, table) = (self.stated, &self.catalogue.cavalry);
        let size = self.stated_size()?;
        if let Some(size) = size.filter(|_| stated.exact) {
            let count = stated
                .counts()
                .find(|count| count.times)
                .map_or(1, |count| count.value);
            let squadrons = stated.counts().find(|count| counts_squadrons(count));
            return match squadrons {
                Some(squadrons) => Ok((count, size.value, squadrons.value)),
                None => self.whole(count, size.value),
            };
        }
        let is_small =
            size.is_some_and(|size| !table.is_regiment(size.value) && size.spread != Spread::Total);
        let many_regiments = stated
            .word(|word| word.has(Term::Regiment) && word.has(Term::Plural))
            .is_some()
            && stated.kind.is_none();
        let (units, squadrons) = match stated.counts().collect::<Vec<_>>()[..] {
            [] => (None, None),
            [count] if counts_squadrons(count) => (None, Some(count)),
            [count]
                if is_small
                    && !many_regiments
                    && (count.times || !count.counts(Term::Regiment)) =>
            {
                (None, Some(count))
            }
            [count] => (Some(count), None),
            [units, squadrons] if holds(units, squadrons) => (Some(units), Some(squadrons)),
            [units, squadrons]
                if counts_squadrons(squadrons)
                    && !counts_squadrons(units)
                    && size.is_some()
                    && !is_small =>
            {
                (Some(units), Some(squadrons))
            }
            [squadrons, units]
                if units.counts(Term::Regiment)
                    && (is_small && squadrons.times
                        || counts_squadrons(squadrons) && units.value == 1) =>
            {
                (Some(units), Some(squadrons))
            }
            [squadrons, again] if restates(squadrons, again) && is_small => (None, Some(squadrons)),
            [units, again] if restates(units, again) && again.counts(Term::Regiment) => {
                (Some(units), None)
            }
            [first, second, ..] => return Err(conflict(self.text, first.span, second.span)),
        };
        let count = if squadrons.is_some() && units.is_none() && !many_regiments {
            1
        } else {
            self.count(units.as_slice())?
        };
        let as_regiment = stated.word(|word| word.has(Term::Regiment));
        if let Some((regiment, isolated)) =
            as_regiment.zip(stated.word(|word| word.has(Term::Isolated)))
        {
            return Err(conflict(self.text, regiment.span, isolated.span));
        }
        let as_regiment = as_regiment.is_some()
            || units.is_some_and(|units| {
                !stated.has(Term::Isolated) && squadrons.is_some_and(|_| units.value > 0)
            });

        match (squadrons, size) {
            (Some(squadrons), Some(size)) if is_small => {
                Ok(self.grouped(count, squadrons.value, size.value, as_regiment))
            }
            (Some(squadrons), Some(size)) => self.divided(count, squadrons, size, as_regiment),
            (Some(squadrons), None) => {
                let figures = self.default_squadron()?;
                Ok(self.grouped(count, squadrons.value, figures, as_regiment))
            }
            (None, Some(size)) => {
                let figures = self.size_of_each(size, count)?;
                self.whole(count, figures)
            }
            (None, None)
                if stated.has_any(&[Term::Squadron, Term::Troop, Term::Isolated])
                    || self.name.has(Term::Squadron) =>
            {
                Ok((count, self.default_squadron()?, 1))
            }
            (None, None) => self.default_regiment(count),
        }
    }

    /// So many squadrons of one size: a regiment, or isolated squadrons.
    fn grouped(
        &mut self,
        count: u32,
        squadrons: u32,
        each: u32,
        as_regiment: bool,
    ) -> Organisation {
        let table = &self.catalogue.cavalry;
        let is_usual = (table.fewest_squadrons..=table.most_squadrons).contains(&squadrons);
        let is_isolated = !as_regiment
            && (!is_usual
                || self.stated.has(Term::Isolated)
                || self.flag(Term::Isolated, "isolated"));
        let figures = squadrons.saturating_mul(each);
        if is_isolated || squadrons == 0 || each < table.smallest {
            if squadrons > 1 && !is_usual && !self.stated.has(Term::Isolated) {
                self.assume("isolated squadrons, not a regiment", Origin::Catalogue);
            }
            return (count.saturating_mul(squadrons), each, 1);
        }
        (
            count,
            figures,
            if table.is_regiment(figures) {
                squadrons
            } else {
                1
            },
        )
    }

    /// Squadrons, and the figures of them all.
    fn divided(
        &mut self,
        count: u32,
        squadrons: &Number,
        size: Number,
        as_regiment: bool,
    ) -> Result<Organisation, Problem> {
        let table = &self.catalogue.cavalry;
        let leads = squadrons.span < size.span
            && size.spread != Spread::Total
            && size.measure != Measure::Men;
        // Other games have squadrons of twelve, so "3 squadrons (12)" may not be three of four.
        if leads
            && squadrons.value > 1
            && (size.spread == Spread::Each && count == 1
                || size.value < 2 * table.largest_squadron - 4)
        {
            let message = format!(
                "a squadron has at most {} figures, not {}",
                table.largest_squadron, size.value
            );
            return Err(Code::OutOfRange.at(size.span, message).help(format!(
                "if that is all of them, write `{} figures in all`",
                size.value
            )));
        }
        let is_even = size.value.checked_rem(squadrons.value) == Some(0)
            && table.may_form(size.value, squadrons.value);
        if is_even
            && !as_regiment
            && (squadrons.span < size.span || self.stated.has(Term::Isolated))
        {
            return Ok(self.grouped(count, squadrons.value, size.value / squadrons.value, false));
        }
        self.check_not_isolated(size.value)?;
        Ok((count, size.value, squadrons.value))
    }

    /// A unit that gives only its figures.
    fn whole(&mut self, count: u32, figures: u32) -> Result<Organisation, Problem> {
        let table = &self.catalogue.cavalry;
        if !table.is_regiment(figures) {
            return Ok((count, figures, 1));
        }
        self.check_not_isolated(figures)?;
        let by_default = self.squadron_size().filter(|&(each, _)| {
            figures.is_multiple_of(each) && table.may_form(figures, figures / each)
        });
        let squadrons = by_default.map_or(
            (table.squadrons_of(figures), Origin::Catalogue),
            |(each, origin)| (figures / each, origin),
        );
        Ok((
            count,
            figures,
            self.take(squadrons, |&squadrons| counted(squadrons, "squadron")),
        ))
    }

    fn check_not_isolated(&self, figures: u32) -> Result<(), Problem> {
        match self
            .stated
            .word(|word| word.has(Term::Isolated))
            .filter(|_| self.catalogue.cavalry.is_regiment(figures))
        {
            Some(word) => Err(Code::Conflict
                .at(
                    word.span,
                    format!("{figures} figures are too many for one isolated squadron"),
                )
                .help("give the squadrons and their size, as `4 x 6, isolated`")),
            None => Ok(()),
        }
    }

    fn is_squadron_size(&self, draft: &Draft, figures: u32) -> bool {
        !self.catalogue.cavalry.is_regiment(figures)
            && (!draft.has(Term::Regiment) || draft.counts().next().is_some())
    }

    fn squadron_size(&self) -> Option<(u32, Origin)> {
        self.defaults.iter().find_map(|default| {
            let size = default
                .draft
                .numbers(Measure::Figures)
                .find(|size| self.is_squadron_size(&default.draft, size.value))?;
            Some((size.value, default.origin))
        })
    }

    fn default_squadron(&mut self) -> Result<u32, Problem> {
        let help = "give the figures in each, or add a line such as `Default: 6 figure squadrons`";
        let size = self
            .squadron_size()
            .ok_or_else(|| self.missing("these squadrons have no size", help))?;
        Ok(self.take(size, |figures| format!("{figures} figures a squadron")))
    }

    fn default_regiment(&mut self, count: u32) -> Result<Organisation, Problem> {
        let shape = self.defaults.iter().find_map(|default| {
            let figures = default
                .draft
                .numbers(Measure::Figures)
                .map(|size| size.value)
                .find(|&size| !self.is_squadron_size(&default.draft, size));
            let squadrons = default.draft.counts().next().map(|count| count.value);
            (figures.is_some() || squadrons.is_some()).then_some((
                figures,
                squadrons,
                default.origin,
            ))
        });
        match shape {
            Some((Some(figures), None, origin)) => {
                self.assume(format!("{figures} figures"), origin);
                self.whole(count, figures)
            }
            Some((figures, Some(squadrons), origin)) => {
                self.assume(counted(squadrons, "squadron"), origin);
                let Some(figures) = figures else {
                    let each = self.default_squadron()?;
                    return Ok(self.grouped(count, squadrons, each, true));
                };
                self.assume(format!("{figures} figures"), origin);
                Ok((count, figures, squadrons))
            }
            _ => Err(self.missing(
                "this cavalry has no size",
                "give its figures, or add a line such as `Default: 18 figure regiments`",
            )),
        }
    }
}
