//! What a number with no word beside it counts: by where it stands, its size and the list's habit.

use std::ops::RangeInclusive;

use super::amounts::Numbers;
use super::resolver::Resolver;
use crate::catalogue::Grade;
use crate::notation::doubt::{Dilemma, Doubt, DoubtfulNumber};
use crate::notation::facts::{
    Amount, Bare, Count, CountForm, Fact, Position, UnitWord, Value, pick,
};
use crate::notation::habit::{HIGHEST_REGIMENT, MOST_UNITS};
use crate::roster::{Assumed, Kind, Origin};

/// A unit of fewer figures than this is rare enough to ask about, in a list that counts units.
const SMALL_UNIT: u32 = 16;
/// In a list that gives men, a number above this may be men too.
const LARGE_UNIT: u32 = 40;
/// A number such as 1809 is surely a year only within these.
const WAR_YEARS: RangeInclusive<u32> = 1789..=1816;

/// A larger number before cavalry is taken for figures, and not regiments.
const MOST_REGIMENTS: u32 = 7;
/// No unit has a use for more, and the bound keeps a hostile line quick.
const MOST_BARE_NUMBERS: usize = 8;

/// What a bare number is taken for.
enum NumberRole {
    Units,
    /// It could be figures, but the list's other lines count units in this way.
    UnitsByHabit,
    Figures,
    Men,
    Name,
    /// The unit's size and count do not need it. It may yet be the player's points.
    Spare,
    Ask(Dilemma),
}

impl Resolver<'_> {
    /// Adds each bare number that has only one reading to `numbers`.
    pub fn read_bare_numbers(&mut self, numbers: &mut Numbers, kind: Kind) -> Result<(), Doubt> {
        let mut bare_numbers: Vec<Fact<Bare>> = self.stated.bare_numbers().collect();
        if let Some(&spare) = bare_numbers.get(MOST_BARE_NUMBERS) {
            return Err(self.ask_about(spare, Dilemma::Stray, kind));
        }
        bare_numbers.sort_by_cached_key(|bare| self.turn_to_be_read(bare.value));
        for bare in bare_numbers {
            let Bare { number, spread, .. } = bare.value;
            let amount = Fact::new(Amount { number, spread }, bare.span);
            match self.role(bare.value, numbers, kind) {
                NumberRole::Units => numbers.counts.insert(0, as_count(bare)),
                NumberRole::UnitsByHabit => {
                    numbers.counts.insert(0, as_count(bare));
                    self.assume(Assumed::Units(number), Origin::Habit);
                }
                NumberRole::Figures => numbers.sizes.push(amount),
                NumberRole::Men => numbers.men.push(amount),
                NumberRole::Name => {}
                NumberRole::Spare => continue,
                NumberRole::Ask(dilemma) => return Err(self.ask_about(bare, dilemma, kind)),
            }
            self.ledger.take_at(bare.span);
        }
        if !numbers.has_size() {
            self.check_no_hidden_size(kind)?;
        }
        Ok(())
    }

    /// The likeliest sizes are read first, since what the others count depends on whether there is
    /// one.
    fn turn_to_be_read(&self, bare: Bare) -> u8 {
        let has_last_number = self.stated.last_number().is_some();
        match bare.position {
            // In `24 Hussars - 36` the first number is the size, and the last may be points.
            Position::Leading if bare.number > MOST_UNITS && has_last_number => 0,
            Position::AfterTimes => 1,
            Position::Last => 2,
            Position::Leading => 3,
            _ => 0,
        }
    }

    pub fn ask_about(&self, bare: Fact<Bare>, dilemma: Dilemma, kind: Kind) -> Doubt {
        let rest = self.context.text[bare.span.end..].trim_start_matches([' ', '\t', '\u{a0}']);
        let may_precede = matches!(bare.value.position, Position::Leading | Position::Described);
        let doubtful = DoubtfulNumber {
            number: bare.value.number,
            dilemma,
            kind,
            precedes_troops: may_precede && rest.starts_with(char::is_alphabetic),
        };
        doubtful.at(bare.span)
    }

    fn role(&self, bare: Bare, numbers: &Numbers, kind: Kind) -> NumberRole {
        let is_too_many = bare.number > self.catalogue.most_figures();
        let may_be_men = self.context.scale.is_some() && bare.number > HIGHEST_REGIMENT;
        match bare.position {
            Position::Leading => self.leading(bare.number, numbers, kind),
            Position::AfterTimes if bare.number <= MOST_UNITS => {
                self.after_times(bare.number, numbers, kind)
            }
            Position::Each if numbers.has_figures() || numbers.has_men() => NumberRole::Spare,
            Position::Last if numbers.has_size() => NumberRole::Spare,
            // In `Line (600), 24 figures` the 600 can only be the men that the figures stand for.
            Position::Bracketed | Position::AfterName
                if is_too_many && self.has_other_size(bare) =>
            {
                NumberRole::Men
            }
            _ if numbers.has_figures() => NumberRole::Spare,
            Position::Stray if numbers.has_size() => NumberRole::Spare,
            Position::Stray if is_too_many && may_be_men => NumberRole::Men,
            Position::Stray if self.has_other_size(bare) => NumberRole::Spare,
            Position::Stray => NumberRole::Ask(Dilemma::Stray),
            _ if is_too_many => NumberRole::Men,
            Position::Each => NumberRole::Figures,
            _ => self.after_troops(bare, numbers, kind),
        }
    }

    fn has_other_size(&self, bare: Bare) -> bool {
        let others = self
            .stated
            .iter()
            .filter(|fact| fact.value != Value::Bare(bare));
        let mut sizes = others.filter_map(|fact| fact.value.possible_figures());
        sizes.any(|figures| figures <= self.catalogue.most_figures())
    }

    fn fewest_figures(&self, kind: Kind) -> u32 {
        match kind {
            Kind::Cavalry => self.catalogue.cavalry.smallest,
            _ => self.catalogue.infantry.smallest,
        }
    }

    /// `9 Line Infantry`.
    fn leading(&self, number: u32, numbers: &Numbers, kind: Kind) -> NumberRole {
        let habit = self.context.habit;
        let is_counted = numbers
            .counts
            .iter()
            .any(|count| !count.value.is_of(UnitWord::Base));
        if number < self.fewest_figures(kind) {
            // `5 KGL Line (24)` is as likely to be the 5th as five battalions.
            let may_be_name =
                number > 1 && self.stated.has(Value::NameWord) && numbers.has_figures();
            if may_be_name && !habit.leads_with_units {
                return NumberRole::Ask(Dilemma::UnitsOrName);
            }
            if !self.may_be_squad(number, kind) {
                return NumberRole::Units;
            }
        }
        if number < MOST_UNITS && habit.only_counts() && !is_counted {
            return NumberRole::UnitsByHabit;
        }
        if number > self.catalogue.most_figures() {
            return if number > HIGHEST_REGIMENT {
                NumberRole::Men
            } else if numbers.has_size() {
                NumberRole::Name
            } else {
                NumberRole::Ask(Dilemma::NameOrFigures)
            };
        }
        if numbers.has_size() && !numbers.has_men() {
            return if number <= MOST_UNITS {
                NumberRole::Ask(Dilemma::UnitsOrFigures)
            } else {
                NumberRole::Ask(Dilemma::NameOrFigures)
            };
        }
        if is_counted {
            NumberRole::Figures
        } else if number < SMALL_UNIT {
            self.small_leading(number, kind)
        } else if habit.leads_with_names || self.is_unlikely_size(number, kind) {
            NumberRole::Ask(Dilemma::NameOrFigures)
        } else {
            NumberRole::Figures
        }
    }

    /// `8 Hussars`, which could be a small unit or a large count.
    fn small_leading(&self, number: u32, kind: Kind) -> NumberRole {
        if self.may_be_squad(number, kind) {
            return NumberRole::Ask(Dilemma::SquadOrUnits);
        }
        let habit = self.context.habit;
        let most = if kind == Kind::Cavalry {
            MOST_REGIMENTS
        } else {
            MOST_UNITS
        };
        let needs_no_size = habit.counts_units || self.has_default_size(kind);
        let may_count = habit.leads_with_units || number <= most && needs_no_size;
        let is_unlikely_size =
            self.is_unlikely_size(number, kind) && number > self.catalogue.cavalry.largest_squadron;
        if may_count || is_unlikely_size {
            NumberRole::Ask(Dilemma::UnitsOrFigures)
        } else {
            NumberRole::Figures
        }
    }

    /// Where a default would give the size, `26 Foot` may well be the 26th. `26 veteran Foot` is
    /// not.
    fn is_unlikely_size(&self, number: u32, kind: Kind) -> bool {
        self.has_default_size(kind)
            && !self.catalogue.is_usual_size(number)
            && !self.leads_with_class()
    }

    fn may_be_squad(&self, number: u32, kind: Kind) -> bool {
        number == self.catalogue.squads.figures
            && kind == Kind::Battalion
            && self.purchase.is_light()
    }

    /// Guard and Militia do not count, since regiments are named so: `26 Militia` may be the 26th.
    fn leads_with_class(&self) -> bool {
        let Some(first) = self.stated.find(Value::is_troop_word) else {
            return false;
        };
        let may_be_name = matches!(
            self.grade_of(first.value),
            Some(Grade::Guard | Grade::Militia)
        );
        matches!(first.value, Value::Class(_)) && !may_be_name
    }

    /// `Ligne x4`.
    fn after_times(&self, number: u32, numbers: &Numbers, kind: Kind) -> NumberRole {
        let is_too_few = number < self.fewest_figures(kind);
        if numbers.has_men() && !numbers.has_figures() && !is_too_few {
            // `(265 men) x10` gives the men, and then the figures for them.
            NumberRole::Figures
        } else if is_too_few || numbers.has_figures() && numbers.counts.is_empty() {
            NumberRole::Units
        } else if self.context.habit.multiplies_units && number < MOST_UNITS {
            NumberRole::UnitsByHabit
        } else {
            NumberRole::Ask(Dilemma::UnitsOrFigures)
        }
    }

    /// `Hussars (24)`, `Hussars: 24`, `5th Hussars, 24`.
    fn after_troops(&self, bare: Bare, numbers: &Numbers, kind: Kind) -> NumberRole {
        let habit = self.context.habit;
        let is_described = bare.position == Position::Described;
        let has_bases = numbers.has_bases();
        // `8 rifles` and `8 foot` are what a return calls so many men.
        let names_men = |value: Value| matches!(value, Value::Foot | Value::Weapon(_));
        let may_be_units = |value: Value| value.may_be_troop_noun() && !names_men(value);
        let may_count =
            bare.number < MOST_UNITS && habit.only_counts() && self.stated.any(may_be_units);
        if self.may_be_squad(bare.number, kind) && !has_bases {
            NumberRole::Ask(Dilemma::SquadOrUnits)
        } else if bare.number < self.fewest_figures(kind) {
            // `1st Brigade: 3 line`.
            let precedes_troops = is_described && self.stated.any(Value::is_troop_word);
            let is_too_few_for_any_arm = bare.number < self.catalogue.cavalry.smallest;
            if precedes_troops && (is_too_few_for_any_arm || habit.leads_with_units) {
                NumberRole::Units
            } else {
                NumberRole::Ask(Dilemma::Small)
            }
        } else if let Some(dilemma) = self.may_count_its_name(bare) {
            NumberRole::Ask(dilemma)
        } else if is_described && may_count {
            NumberRole::Ask(Dilemma::UnitsOrFigures)
        } else if is_described {
            NumberRole::Figures
        } else if bare.number <= MOST_UNITS && (habit.has_small_brackets || has_bases) {
            NumberRole::Ask(Dilemma::Small)
        } else if bare.position == Position::Last && habit.ends_with_points {
            NumberRole::Ask(Dilemma::PointsOrFigures)
        } else if bare.number > LARGE_UNIT && habit.gives_men {
            NumberRole::Ask(Dilemma::MenOrFigures)
        } else {
            NumberRole::Figures
        }
    }

    /// The number of `Line battalions: 12` or `Dragoon squadrons: 4` may be how many there are.
    pub fn may_count_its_name(&self, bare: Bare) -> Option<Dilemma> {
        use UnitWord::{Battalion, Regiment, Squad, Squadron, Unit};
        let is_only_amount = self.stated.sole_amount().is_some();
        if bare.position != Position::Described || bare.number >= SMALL_UNIT || !is_only_amount {
            return None;
        }
        let mut words = [Squadron, Battalion, Regiment, Squad, Unit].into_iter();
        match words.find(|&word| self.name.has_plural(word))? {
            Squadron => Some(Dilemma::Small),
            _ => Some(Dilemma::UnitsOrFigures),
        }
    }

    /// Before a default gives the size, asks about any number in the name or year that may be it.
    fn check_no_hidden_size(&self, kind: Kind) -> Result<(), Doubt> {
        for bare in self.name.bare_numbers() {
            let number = bare.value.number;
            let is_likely_size = number > MOST_UNITS && self.catalogue.is_usual_size(number);
            if is_likely_size && bare.value.position == Position::Leading {
                return Err(self.ask_about(bare, Dilemma::NameOrFigures, kind));
            }
        }
        for year in self.stated.all(pick!(Value::Year(year) => year)) {
            if self.context.scale.is_some() || !WAR_YEARS.contains(&year.value) {
                let doubtful = DoubtfulNumber {
                    number: year.value,
                    dilemma: Dilemma::MenOrFigures,
                    kind,
                    precedes_troops: false,
                };
                return Err(doubtful.at(year.span));
            }
        }
        Ok(())
    }
}

fn as_count(bare: Fact<Bare>) -> Fact<Count> {
    let mut count = Count::plain(bare.value.number, Some(UnitWord::Unit));
    // `Ligne x4` is as plainly a quantity as a cell's is.
    if bare.value.position == Position::AfterTimes {
        count.form = CountForm::Field;
    }
    Fact::new(count, bare.span)
}
