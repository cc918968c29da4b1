//! How many units a purchase of infantry or cavalry is, and how many figures each has.

use super::defaults::LARGEST_SUBUNIT;
use super::ledger::only;
use super::resolver::Resolver;
use crate::base::diagnostic::{Code, Span};
use crate::catalogue::Arm;
use crate::notation::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber, Subunit};
use crate::notation::facts::{Amount, Count, CountForm, Fact, Spread, UnitWord, Value, pick};
use crate::notation::habit::MOST_UNITS;
use crate::price::rounded;
use crate::roster::{Assumed, Kind, Origin};

/// Few battalions are larger, so in `3 battalions, 72 figures` the 72 may be for all three.
const LARGEST_USUAL: u32 = 42;

/// A description's numbers, by what they count.
pub struct Numbers {
    pub counts: Vec<Fact<Count>>,
    pub sizes: Vec<Fact<Amount>>,
    pub men: Vec<Fact<Amount>>,
}

impl Numbers {
    pub fn has_bases(&self) -> bool {
        self.counts
            .iter()
            .any(|count| count.value.is_of(UnitWord::Base))
    }

    pub fn has_figures(&self) -> bool {
        !self.sizes.is_empty()
    }

    pub fn has_men(&self) -> bool {
        !self.men.is_empty()
    }

    pub fn has_size(&self) -> bool {
        self.has_figures() || self.has_men() || self.has_bases()
    }
}

/// The figures that a description gives, directly or as bases, companies or men.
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
        // Only battalions have companies. Any other count of them is left over, and asked about.
        let is_usable = |count: Count| kind == Kind::Battalion || !count.is_of(UnitWord::Company);
        let ledger = &mut self.ledger;
        let mut numbers = Numbers {
            counts: ledger.take_all(pick!(Value::Count(count) if is_usable(count) => count)),
            sizes: ledger.take_all(pick!(Value::Figures(size) | Value::Models(size) => size)),
            men: ledger.take_all(pick!(Value::Men(men) => men)),
        };
        self.read_bare_numbers(&mut numbers, kind)?;
        let arm = if kind == Kind::Cavalry {
            Arm::Cavalry
        } else {
            Arm::Infantry
        };
        self.multiply_subunits(&mut numbers, Subunit::Base(arm))?;
        self.multiply_subunits(&mut numbers, Subunit::Company)?;
        numbers.men.dedup_by_key(|men| men.value.number);
        let mut size = one_size(numbers.sizes, &numbers.counts)?;
        if size.is_none()
            && let Some(men) = only(numbers.men)?
        {
            size = Some(self.figures_for(men)?);
        }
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

    /// Once a line gives its size, words such as "large" and "9 hits" no longer matter.
    pub fn size_is_given(&mut self) {
        self.ledger.accept(|value| value == Value::VagueSize);
        self.pass_over(|value| value == Value::Measure);
    }

    /// Turns a count of bases or companies into figures, unless the line also gives their total.
    fn multiply_subunits(&mut self, numbers: &mut Numbers, subunit: Subunit) -> Result<(), Doubt> {
        let Some(subunits) = self.take_subunits(numbers, subunit.word())? else {
            return Ok(());
        };
        // `6 bases of 4 figures`.
        if let Some(size) = numbers
            .sizes
            .iter_mut()
            .find(|size| is_size_of_one(size, subunits))
        {
            size.value = figures_in_all(subunits.value, size.value.number);
            numbers.sizes.dedup_by_key(|size| size.value.number);
            return Ok(());
        }
        // `24 figures on 6 bases` gives the total, but `3 bases, 6 figures` may not.
        if let Some(size) = numbers.sizes.first() {
            let is_large = size.value.number > self.catalogue.cavalry.largest_squadron;
            if size.span < subunits.span || is_large {
                return Ok(());
            }
            return Err(Cause::EachOrAll.at(size.span));
        }
        if let Some(each) = self.subunit_size(subunit) {
            let assumed = match subunit {
                Subunit::Base(_) => Assumed::FiguresToBase,
                Subunit::Company => Assumed::FiguresToCompany,
            };
            let each = self.use_fact(each, assumed);
            let size = figures_in_all(subunits.value, each);
            numbers.sizes.push(Fact::new(size, subunits.span));
            return Ok(());
        }
        let is_sized_by_men =
            numbers.has_men() && (self.context.scale.is_some() || subunit == Subunit::Company);
        if is_sized_by_men {
            return Ok(());
        }
        Err(Cause::NoSubunitSize(subunit).at(self.with_unit_word(subunits.span)))
    }

    /// The span of a count, with the unit word after it: all of `6 bases`.
    fn with_unit_word(&self, count: Span) -> Span {
        let mut words = self.stated.all(pick!(Value::Unit { .. } => ()));
        let word = words.find(|word| word.span > count);
        word.map_or(count, |word| count.join(word.span))
    }

    /// Moves the count of these subunits out of `numbers`.
    fn take_subunits(
        &mut self,
        numbers: &mut Numbers,
        word: UnitWord,
    ) -> Result<Option<Fact<Count>>, Doubt> {
        let Some(unit_word) = self.stated.unit_span(word) else {
            return Ok(None);
        };
        self.ledger.take_at(unit_word);
        let mut subunits: Vec<_> = numbers
            .counts
            .extract_if(.., |count| count.value.is_of(word))
            .collect();
        // In `6 x 4 figure bases` the size stands between the count and its word.
        let smallest = self.catalogue.infantry.smallest;
        let is_of_subunit =
            |size: &Fact<Amount>| size.span < unit_word && size.value.number < smallest;
        if subunits.is_empty() && numbers.sizes.iter().any(is_of_subunit) {
            let is_times = |count: &mut Fact<Count>| count.value.form == CountForm::Times;
            subunits.extend(numbers.counts.pop_if(is_times));
        }
        only(subunits)
    }

    fn figures_for(&mut self, amount: Fact<Amount>) -> Result<Size, Doubt> {
        let men = amount.value.number;
        let span = amount.span;
        let Some(scale) = self.context.scale else {
            let is_bare = self.stated.bare_numbers().any(|bare| bare.span == span);
            return Err(Cause::NoScale { men, is_bare }.at(span));
        };
        let figures = divide_rounding(men, scale);
        let assumed = Assumed::FiguresForMen {
            figures,
            men,
            scale,
        };
        self.assume(assumed, Origin::Scale);
        Ok(Size {
            figures,
            is_from_men: true,
            ..Size::of(amount)
        })
    }

    /// The figures in each of `count` units, from a size that may be for one or for all.
    pub fn size_of_each(&mut self, size: Size, count: u32) -> Result<u32, Doubt> {
        if count <= 1 {
            return Ok(size.figures);
        }
        let is_multiplied = self.stated.counts().any(|count| count.value.multiplies());
        let divides = size.figures.is_multiple_of(count);
        let may_be_sum =
            divides && size.figures > LARGEST_USUAL && size.figures / count >= MOST_UNITS;
        match size.spread {
            Spread::Each => Ok(size.figures),
            Spread::Total if divides => Ok(size.figures / count),
            // Men are rounded to figures anyway, so they need not divide evenly.
            Spread::Total if size.is_from_men => {
                let each = divide_rounding(size.figures, count);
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
                let doubtful = DoubtfulNumber {
                    number: count.value.number,
                    dilemma: Dilemma::UnitsOrFigures,
                    kind,
                    precedes_troops: true,
                };
                Err(doubtful.at(count.span))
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
        let is_enough = count.number >= self.catalogue.infantry.smallest;
        let says_what = count.of.is_some()
            || count.form == CountForm::Field
            || self.stated.any(Value::is_unit_word)
            || self.stated.has_guns();
        let has_size = self.size_span.is_some();
        let counts_by_habit = self.context.habit.multiplies_units && count.number < MOST_UNITS;
        is_enough && !says_what && !has_size && !counts_by_habit
    }

    /// With no count there is one unit, unless the words say that there are more.
    fn check_is_one(&self) -> Result<(), Doubt> {
        use UnitWord::{Base, Battalion, Battery, Company, Regiment, Squad, Squadron};
        let has_subunits = self.stated.has_unit(Base) || self.stated.has_unit(Company);
        let says_several = |value| match value {
            Value::Each => !has_subunits,
            Value::Unit { word, is_plural } => {
                is_plural && matches!(word, Battalion | Regiment | Squadron | Squad | Battery)
            }
            _ => false,
        };
        // `Light companies of the 29th and 45th Regiments` is one unit, in spite of the plural.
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

/// Whether `size` is the 4 of `6 bases of 4 figures`, where `subunits` is the 6.
fn is_size_of_one(size: &Fact<Amount>, subunits: Fact<Count>) -> bool {
    size.value.spread == Spread::Each
        && size.span > subunits.span
        && size.value.number <= LARGEST_SUBUNIT
}

/// The figures in so many bases or companies of `each` figures.
fn figures_in_all(subunits: Count, each: u32) -> Amount {
    let spread = if subunits.multiplies() {
        Spread::Unsaid
    } else {
        subunits.spread
    };
    Amount {
        number: each.saturating_mul(subunits.number),
        spread,
    }
}

fn divide_rounding(number: u32, by: u32) -> u32 {
    u32::try_from(rounded(number.into(), by.into())).unwrap_or(u32::MAX)
}

/// The line's size. It may give two only if one is the sum for all the units:
/// `3 x 24 (72 figures)`.
fn one_size(mut sizes: Vec<Fact<Amount>>, counts: &[Fact<Count>]) -> Result<Option<Size>, Doubt> {
    sizes.sort_by_cached_key(|size| size.value.number);
    if let [each, sum] = sizes[..] {
        let makes_sum = |count: u32| count.checked_mul(each.value.number) == Some(sum.value.number);
        let mut counts = counts.iter().map(|count| count.value.number);
        if counts.any(|count| count > 1 && makes_sum(count)) {
            return Ok(Some(Size {
                spread: Spread::Each,
                ..Size::of(each)
            }));
        }
    }
    Ok(only(sizes)?.map(Size::of))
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
