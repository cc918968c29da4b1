//! How many units a purchase is, and how many figures each has.

use super::layers::Resolver;
use crate::catalogue::{Meaning, Term, Terms};
use crate::diagnostic::{Code, Problem};
use crate::list::draft::{Measure, Number, Spread, conflict};
use crate::price::rounded;
use crate::roster::Origin;

impl Resolver<'_> {
    /// The stated figures, or men by the scale. A second size may only be a sum of the first.
    pub fn stated_size(&mut self) -> Result<Option<Number>, Problem> {
        let mut sizes: Vec<Number> = self.stated.numbers(Measure::Figures).copied().collect();
        if let Some(bases) = self.stated.number(self.text, Measure::Bases)? {
            // "6 bases of 4 figures" is 24, and so is "24 figures on 6 bases".
            match sizes
                .iter()
                .position(|size| size.span > bases.span && size.spread == Spread::Each)
            {
                Some(at) => {
                    let all = Number {
                        value: sizes[at].value.saturating_mul(bases.value),
                        spread: Spread::Unsaid,
                        ..sizes[at]
                    };
                    sizes[at] = all;
                    sizes.dedup_by_key(|size| size.value);
                }
                None if sizes.iter().any(|size| {
                    size.span < bases.span || size.value > self.catalogue.cavalry.largest_squadron
                }) => {}
                None => {
                    return Err(Code::Ambiguous
                        .at(
                            bases.span,
                            "it is not clear how many figures these bases hold",
                        )
                        .help("write `6 bases of 4 figures`, or just `24 figures`"));
                }
            }
        }
        sizes.sort_by_key(|size| size.value);
        let is_sum = |part: &Number, sum: &Number| {
            self.stated.counts().any(|count| {
                count.value > 1 && count.value.checked_mul(part.value) == Some(sum.value)
            })
        };
        match sizes[..] {
            [] => {}
            [size] => return Ok(Some(size)),
            [part, sum] if is_sum(&part, &sum) => {
                return Ok(Some(Number {
                    spread: Spread::Each,
                    ..part
                }));
            }
            [first, second, ..] => {
                return Err(conflict(
                    self.text,
                    first.span.min(second.span),
                    first.span.max(second.span),
                ));
            }
        }
        let Some(&men) = self.stated.number(self.text, Measure::Men)? else {
            return Ok(None);
        };
        let Some(scale) = self.context.scale else {
            let problem = Code::Missing.at(
                men.span,
                "these are men, and the list has no scale to turn them into figures",
            );
            return Err(problem.help("add a line such as `Scale: 1:20`, or give the figures"));
        };
        let figures = u32::try_from(rounded(men.value.into(), scale.into())).unwrap_or(u32::MAX);
        self.assume(
            format!("{figures} figures for {} men at 1:{scale}", men.value),
            Origin::Scale,
        );
        Ok(Some(Number {
            value: figures,
            ..men
        }))
    }

    /// The figures in each of `count` units, from a size that may be for one or for all.
    pub fn size_of_each(&mut self, size: Number, count: u32) -> Result<u32, Problem> {
        let ask = |message: &str| {
            Code::Ambiguous
                .at(size.span, message)
                .help("give the size of one unit, and add `each`")
        };
        match size.spread {
            _ if count <= 1 => Ok(size.value),
            Spread::Each => Ok(size.value),
            Spread::Total if size.value.is_multiple_of(count) => Ok(size.value / count),
            Spread::Total => Err(ask(&format!(
                "{} figures do not divide evenly among {count} units",
                size.value
            ))),
            Spread::Unsaid if size.measure == Measure::Men => Err(ask(
                "these could be the men of each unit, or of all of them",
            )),
            Spread::Unsaid => {
                if !self.stated.counts().any(|count| count.times) {
                    self.assume(format!("{} figures in each", size.value), Origin::Catalogue);
                }
                Ok(size.value)
            }
        }
    }

    /// How many units: one count, or a count of regiments times what each holds.
    pub fn count(&self, counts: &[&Number]) -> Result<u32, Problem> {
        match counts {
            [] => self.only_one().map(|()| 1),
            // "24 x Hussars" is how many players write 24 figures.
            [count]
                if count.value >= 8
                    && count.measure == Measure::Count(None)
                    && !self.stated.has_size()
                    && self.stated.guns.is_empty()
                    && !self.stated.terms.meets(Terms::UNITS)
                    && count.spread != Spread::Total =>
            {
                let help = format!(
                    "write `{0} figures`, or add the unit word, as `{0} battalions`",
                    count.value
                );
                Err(Code::Ambiguous
                    .at(
                        count.span,
                        format!("{} could be units or figures", count.value),
                    )
                    .help(help))
            }
            [count] => Ok(count.value),
            [count, again] if restates(count, again) => Ok(count.value),
            [outer, inner] if holds(outer, inner) => Ok(outer.value.saturating_mul(inner.value)),
            [first, second, ..] => Err(conflict(self.text, first.span, second.span)),
        }
    }

    /// With no count there is one unit, unless the words say that there are more.
    fn only_one(&self) -> Result<(), Problem> {
        let units = [
            Term::Battalion,
            Term::Regiment,
            Term::Squadron,
            Term::Squad,
            Term::Battery,
        ];
        let has_bases = self.stated.numbers(Measure::Bases).next().is_some();
        let is_plural = |word: &Meaning| {
            word.has(Term::Each) && !has_bases
                || word.has(Term::Plural) && units.iter().any(|&unit| word.has(unit))
        };
        match self
            .stated
            .word(is_plural)
            .filter(|_| self.stated.kind.is_none())
        {
            Some(word) => {
                let message = format!(
                    "{} says that there are several, but not how many",
                    self.quote(word.span)
                );
                Err(Code::Ambiguous
                    .at(word.span, message)
                    .help("put the count first, as `2 x`"))
            }
            None => Ok(()),
        }
    }
}

/// Whether `inner` counts the parts of each of the `outer` units: "2 regiments of 3 battalions".
pub fn holds(outer: &Number, inner: &Number) -> bool {
    let is_larger = (outer.counts(Term::Regiment) || outer.times) && !inner.counts(Term::Regiment);
    is_larger && (outer.value == 1 || inner.times || inner.spread == Spread::Each)
}

/// Whether `second` only says `first` again: "3 x 24 line (3 battalions)".
pub fn restates(first: &Number, second: &Number) -> bool {
    first.times && first.value == second.value && !holds(first, second)
}
