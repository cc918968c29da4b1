//! How many units a purchase of infantry or cavalry is, and how many figures each has.

use super::defaults::LARGEST_PART;
use super::ledger::only;
use super::resolver::Resolver;
use crate::base::diagnostic::{Code, Span};
use crate::catalogue::Arm;
use crate::list::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber, Part};
use crate::list::facts::{Amount, Count, CountForm, Fact, Spread, UnitWord, Value, pick};
use crate::list::habit::MOST_UNITS;
use crate::price::rounded;
use crate::roster::{Assumed, Kind, Origin};

/// Few players field larger battalions, so beside a count a larger number may be the sum.
const LARGEST_USUAL: u32 = 42;

/// A description's numbers, by what they count.
pub struct Numbers {
    pub counts: Vec<Fact<Count>>,
    pub sizes: Vec<Fact<Amount>>,
    pub men: Vec<Fact<Amount>>,
}

impl Numbers {
    pub fn has_size(&self) -> bool {
        let has_bases = self
            .counts
            .iter()
            .any(|count| count.value.is_of(UnitWord::Base));
        !self.sizes.is_empty() || !self.men.is_empty() || has_bases
    }
}

/// The figures that a description comes to, in one way or another.
#[derive(Clone, Copy)]
pub struct Size {
    pub figures: u32,
    pub spread: Spread,
    pub is_from_men: bool,
    pub span: Span,
}

impl Size {
    fn of(amount: Fact<Amount>) -> Size {
        Size {
            figures: amount.value.number,
            spread: amount.value.spread,
            is_from_men: false,
            span: amount.span,
        }
    }
}

pub struct Amounts {
    /// Of units or of squadrons.
    pub counts: Vec<Fact<Count>>,
    pub size: Option<Size>,
}

impl Resolver<'_> {
    pub fn amounts(&mut self, kind: Kind) -> Result<Amounts, Doubt> {
        let is_own = move |count: Count| kind == Kind::Battalion || !count.is_of(UnitWord::Company);
        let mut numbers = Numbers {
            counts: self
                .ledger
                .take_all(pick!(Value::Count(count) if is_own(count) => count)),
            sizes: self
                .ledger
                .take_all(pick!(Value::Figures(size) | Value::Models(size) => size)),
            men: self.ledger.take_all(pick!(Value::Men(men) => men)),
        };
        self.read_bare_numbers(&mut numbers, kind)?;
        let arm = if kind == Kind::Cavalry {
            Arm::Cavalry
        } else {
            Arm::Infantry
        };
        self.multiply_parts(&mut numbers, UnitWord::Base, Part::Base(arm))?;
        self.multiply_parts(&mut numbers, UnitWord::Company, Part::Company)?;
        numbers.men.dedup_by_key(|men| men.value.number);
        let size = match one_size(numbers.sizes, &numbers.counts)? {
            Some(size) => Some(size),
            None => only(numbers.men)?
                .map(|men| self.figures_for(men))
                .transpose()?,
        };
        if let Some(size) = size {
            self.size_span = Some(size.span);
            self.size_is_given();
        }
        self.ledger.accept(|value| value == Value::Each);
        Ok(Amounts {
            counts: numbers.counts,
            size,
        })
    }

    /// With its size given, nothing else that a line says of its strength matters.
    pub fn size_is_given(&mut self) {
        self.ledger.accept(|value| value == Value::VagueSize);
        self.pass_over(|value| value == Value::Measure);
    }

    /// Turns a count of bases or companies into figures, unless the line gives them all anyway.
    fn multiply_parts(
        &mut self,
        numbers: &mut Numbers,
        word: UnitWord,
        part: Part,
    ) -> Result<(), Doubt> {
        let Some(parts) = self.take_parts(numbers, word)? else {
            return Ok(());
        };
        let whole = |each: u32, span: Span| {
            let number = each.saturating_mul(parts.value.number);
            let spread = if parts.value.multiplies() {
                Spread::Unsaid
            } else {
                parts.value.spread
            };
            Fact {
                value: Amount { number, spread },
                span,
            }
        };
        // `6 bases of 4 figures` is 24, and so is `24 figures on 6 bases`.
        let is_of_one = |size: &&mut Fact<Amount>| {
            size.value.spread == Spread::Each
                && size.span > parts.span
                && size.value.number <= LARGEST_PART
        };
        if let Some(size) = numbers.sizes.iter_mut().find(is_of_one) {
            *size = whole(size.value.number, size.span);
            numbers.sizes.dedup_by_key(|size| size.value.number);
            return Ok(());
        }
        if let Some(size) = numbers.sizes.first() {
            let is_whole = size.span < parts.span
                || size.value.number > self.catalogue.cavalry.largest_squadron;
            return if is_whole {
                Ok(())
            } else {
                Err(Cause::EachOrAll.at(size.span))
            };
        }
        match self.part_size(part) {
            Some(each) => {
                let assumed = if part == Part::Company {
                    Assumed::FiguresToCompany
                } else {
                    Assumed::FiguresToBase
                };
                let each = self.use_fact(each, assumed);
                numbers.sizes.push(whole(each, parts.span));
                Ok(())
            }
            None if !numbers.men.is_empty()
                && (self.context.scale.is_some() || part == Part::Company) =>
            {
                Ok(())
            }
            None => {
                let word = self.stated.iter().find(|fact| {
                    fact.span > parts.span && matches!(fact.value, Value::Unit { .. })
                });
                Err(Cause::NoPartSize(part)
                    .at(word.map_or(parts.span, |word| parts.span.join(word.span))))
            }
        }
    }

    /// Moves the count of these parts out of `numbers`.
    fn take_parts(
        &mut self,
        numbers: &mut Numbers,
        word: UnitWord,
    ) -> Result<Option<Fact<Count>>, Doubt> {
        let Some(unit_word) = self.stated.unit(word) else {
            return Ok(None);
        };
        self.ledger.take_at(unit_word.span);
        let mut parts: Vec<_> = numbers
            .counts
            .extract_if(.., |count| count.value.is_of(word))
            .collect();
        // In `6 x 4 figure bases` the size stands between the count and its word.
        let is_of_part = |size: &Fact<Amount>| {
            size.span < unit_word.span && size.value.number < self.catalogue.infantry.smallest
        };
        if parts.is_empty() && numbers.sizes.iter().any(is_of_part) {
            parts.extend(
                numbers
                    .counts
                    .pop_if(|count| count.value.form == CountForm::Times),
            );
        }
        only(parts)
    }

    fn figures_for(&mut self, men: Fact<Amount>) -> Result<Size, Doubt> {
        let number = men.value.number;
        let Some(scale) = self.context.scale else {
            let is_bare = self.stated.bare_numbers().any(|bare| bare.span == men.span);
            return Err(Cause::NoScale {
                men: number,
                is_bare,
            }
            .at(men.span));
        };
        let figures = u32::try_from(rounded(number.into(), scale.into())).unwrap_or(u32::MAX);
        self.assume(
            Assumed::FiguresForMen {
                figures,
                men: number,
                scale,
            },
            Origin::Scale,
        );
        Ok(Size {
            figures,
            is_from_men: true,
            ..Size::of(men)
        })
    }

    /// The figures in each of `count` units, from a size that may be for one or for all.
    pub fn size_of_each(&mut self, size: Size, count: u32) -> Result<u32, Doubt> {
        let is_multiplied = self.stated.counts().any(|count| count.value.multiplies());
        let divides = size.figures.is_multiple_of(count);
        let may_be_sum =
            divides && size.figures > LARGEST_USUAL && size.figures / count >= MOST_UNITS;
        match size.spread {
            _ if count <= 1 => Ok(size.figures),
            Spread::Each => Ok(size.figures),
            Spread::Total if divides => Ok(size.figures / count),
            // Men are rounded to figures anyway, so they need not divide evenly.
            Spread::Total if size.is_from_men => {
                let each = rounded(size.figures.into(), count.into());
                let each = u32::try_from(each).unwrap_or(u32::MAX);
                self.assume(Assumed::FiguresInEach(each), Origin::Scale);
                Ok(each)
            }
            Spread::Total => {
                let message = format!(
                    "{} figures do not divide evenly among {count} units",
                    size.figures
                );
                let help = "give the size of one unit, and add `each`";
                Err(Code::Ambiguous.at(size.span, message).help(help).into())
            }
            Spread::Unsaid if size.is_from_men || may_be_sum && !is_multiplied => {
                Err(Cause::EachOrAll.at(size.span))
            }
            Spread::Unsaid => {
                if !is_multiplied {
                    self.assume(Assumed::FiguresInEach(size.figures), Origin::Catalogue);
                }
                Ok(size.figures)
            }
        }
    }

    /// How many units: one count, or a count of regiments times what each holds.
    pub fn count(&self, counts: &[Fact<Count>], kind: Kind) -> Result<u32, Doubt> {
        match *counts {
            [] => self.check_is_one().map(|()| 1),
            [count] if self.may_be_figures(count.value) => {
                let number = count.value.number;
                let dilemma = Dilemma::UnitsOrFigures;
                Err(Cause::Number(DoubtfulNumber {
                    number,
                    dilemma,
                    kind,
                    leads: true,
                })
                .at(count.span))
            }
            [count] => Ok(count.value.number),
            [count, again] if restates(count.value, again.value) => Ok(count.value.number),
            [outer, inner] if holds(outer.value, inner.value) => {
                Ok(outer.value.number.saturating_mul(inner.value.number))
            }
            [first, second, ..] => Err(Doubt::conflict(first.span, second.span)),
        }
    }

    /// `24 x Hussars` is how many players write 24 figures.
    fn may_be_figures(&self, count: Count) -> bool {
        let is_habit = self.context.habit.multiplies_units && count.number < MOST_UNITS;
        count.number >= self.catalogue.infantry.smallest
            && count.of.is_none()
            && count.form != CountForm::Field
            && self.size_span.is_none()
            && !self
                .stated
                .any(|value| value.is_unit_word() || matches!(value, Value::Guns(_)))
            && !is_habit
    }

    /// With no count there is one unit, unless the words say that there are more.
    fn check_is_one(&self) -> Result<(), Doubt> {
        use UnitWord::{Base, Battalion, Battery, Company, Regiment, Squad, Squadron};
        let has_parts = self.stated.has_unit(Base) || self.stated.has_unit(Company);
        let says_several = |value| match value {
            Value::Each => !has_parts,
            Value::Unit { word, is_plural } => {
                is_plural && matches!(word, Battalion | Regiment | Squadron | Squad | Battery)
            }
            _ => false,
        };
        // The regiments of `Light companies of the 29th and 45th Regiments` only lend their men.
        let is_converged = self.stated.has_unit(Company) && !self.stated.has(Value::Each);
        match self.stated.find(says_several) {
            Some(word) if !is_converged => Err(Cause::NoCount.at(word.span)),
            _ => Ok(()),
        }
    }

    /// Takes the unit words that this kind of unit may be called by.
    pub fn accept_unit_words(&mut self, words: &[UnitWord]) {
        let is_own = |word| word == UnitWord::Unit || words.contains(&word);
        self.ledger
            .accept(|value| matches!(value, Value::Unit { word, .. } if is_own(word)));
    }
}

/// The size. A second may only be the sum of the first: `3 x 24 (72 figures)`.
fn one_size(mut sizes: Vec<Fact<Amount>>, counts: &[Fact<Count>]) -> Result<Option<Size>, Doubt> {
    sizes.sort_by_key(|size| size.value.number);
    let is_sum = |part: Amount, sum: Amount| {
        let mut several = counts
            .iter()
            .map(|count| count.value.number)
            .filter(|&count| count > 1);
        several.any(|count| count.checked_mul(part.number) == Some(sum.number))
    };
    match sizes[..] {
        [part, sum] if is_sum(part.value, sum.value) => Ok(Some(Size {
            spread: Spread::Each,
            ..Size::of(part)
        })),
        _ => Ok(only(sizes)?.map(Size::of)),
    }
}

/// Whether `inner` counts the parts of each of the `outer` units: `2 regiments of 3 battalions`.
pub fn holds(outer: Count, inner: Count) -> bool {
    let may_hold =
        outer.is_of(UnitWord::Regiment) || outer.is_of(UnitWord::Unit) || outer.multiplies();
    let is_in_each = outer.number == 1 || inner.multiplies() || inner.spread == Spread::Each;
    may_hold && !inner.is_of(UnitWord::Regiment) && is_in_each
}

/// Whether `second` only says `first` again: `3 x 24 line (3 battalions)`.
pub fn restates(first: Count, second: Count) -> bool {
    first.multiplies() && first.number == second.number && !holds(first, second)
}
