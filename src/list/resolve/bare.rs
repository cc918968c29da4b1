//! What a number with no word beside it counts: by where it stands, its size and the list's habit.

use super::amounts::Numbers;
use super::resolver::Resolver;
use crate::catalogue::Grade;
use crate::list::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::list::facts::{Amount, Bare, Count, CountForm, Fact, Position, UnitWord, Value};
use crate::list::habit::{HIGHEST_REGIMENT, MOST_UNITS};
use crate::roster::{Assumed, Kind, Origin};

/// A unit of fewer figures than this is rare enough to ask about, in a list that counts units.
const SMALL_UNIT: u32 = 16;
/// In a list that gives men, a number above this may be men too.
const LARGE_UNIT: u32 = 40;

/// Nobody lists more regiments of one kind of cavalry on a line.
const MOST_REGIMENTS: u32 = 7;
/// No unit has a use for more, and the bound keeps a hostile line quick.
const MOST_BARE_NUMBERS: usize = 8;

enum Reading {
    Units,
    /// Units, though it could be figures if it stood alone.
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
        // What a number before or after the troops counts depends on whether they have a size.
        bare_numbers.sort_by_key(|bare| match bare.value.position {
            Position::AfterTimes => 1,
            Position::Leading if bare.value.number > MOST_UNITS && self.has_last_number() => 0,
            Position::Leading => 3,
            Position::Last => 2,
            _ => 0,
        });
        for bare in bare_numbers {
            let Bare {
                number,
                position,
                spread,
            } = bare.value;
            let amount = Fact {
                value: Amount { number, spread },
                span: bare.span,
            };
            let reading = self.reading(bare.value, numbers, kind);
            match reading {
                Reading::Units | Reading::UnitsByHabit => {
                    let form = if position == Position::AfterTimes {
                        CountForm::Field
                    } else {
                        CountForm::Plain
                    };
                    let count = Count {
                        form,
                        ..Count::plain(number, Some(UnitWord::Unit))
                    };
                    numbers.counts.insert(
                        0,
                        Fact {
                            value: count,
                            span: bare.span,
                        },
                    );
                }
                Reading::Figures => numbers.sizes.push(amount),
                Reading::Men => numbers.men.push(amount),
                Reading::Name => {}
                Reading::Spare => continue,
                Reading::Ask(dilemma) => return Err(self.ask_about(bare, dilemma, kind)),
            }
            if matches!(reading, Reading::UnitsByHabit) {
                self.assume(Assumed::Units(number), Origin::Habit);
            }
            self.ledger.take_at(bare.span);
        }
        if numbers.has_size() {
            Ok(())
        } else {
            self.check_no_hidden_size(kind)
        }
    }

    fn has_last_number(&self) -> bool {
        self.stated
            .bare_numbers()
            .any(|bare| bare.value.position == Position::Last)
    }

    pub fn ask_about(&self, bare: Fact<Bare>, dilemma: Dilemma, kind: Kind) -> Doubt {
        let rest = &self.context.text[bare.span.end..];
        let leads = matches!(bare.value.position, Position::Leading | Position::Described)
            && rest
                .trim_start_matches([' ', '\t', '\u{a0}'])
                .starts_with(char::is_alphabetic);
        let number = bare.value.number;
        Cause::Number(DoubtfulNumber {
            number,
            dilemma,
            kind,
            leads,
        })
        .at(bare.span)
    }

    fn reading(&self, bare: Bare, numbers: &Numbers, kind: Kind) -> Reading {
        let is_too_many = bare.number > self.catalogue.most_figures();
        match bare.position {
            Position::Leading => self.leading(bare.number, numbers, kind),
            Position::AfterTimes if bare.number <= MOST_UNITS => {
                self.after_times(bare.number, numbers, kind)
            }
            Position::Each if !numbers.sizes.is_empty() || !numbers.men.is_empty() => {
                Reading::Spare
            }
            Position::Last if numbers.has_size() => Reading::Spare,
            // Beside its figures, a larger number can only be the men that they stand for.
            Position::Bracketed | Position::AfterName
                if is_too_many && self.has_other_size(bare) =>
            {
                Reading::Men
            }
            _ if !numbers.sizes.is_empty() => Reading::Spare,
            Position::Stray if numbers.has_size() => Reading::Spare,
            Position::Stray
                if is_too_many
                    && self.context.scale.is_some()
                    && bare.number > HIGHEST_REGIMENT =>
            {
                Reading::Men
            }
            Position::Stray if self.has_other_size(bare) => Reading::Spare,
            Position::Stray => Reading::Ask(Dilemma::Stray),
            _ if is_too_many => Reading::Men,
            Position::Each => Reading::Figures,
            _ => self.after_troops(bare, numbers, kind),
        }
    }

    fn has_other_size(&self, bare: Bare) -> bool {
        let is_figures = |value: Value| {
            value
                .possible_figures()
                .is_some_and(|figures| figures <= self.catalogue.most_figures())
        };
        self.stated
            .any(|value| value != Value::Bare(bare) && is_figures(value))
    }

    fn fewest_figures(&self, kind: Kind) -> u32 {
        match kind {
            Kind::Cavalry => self.catalogue.cavalry.smallest,
            _ => self.catalogue.infantry.smallest,
        }
    }

    /// `9 Line Infantry`.
    fn leading(&self, number: u32, numbers: &Numbers, kind: Kind) -> Reading {
        let habit = self.context.habit;
        let has_default = self.has_default_size(kind);
        let may_be_squad = self.may_be_squad(number, kind);
        // `26 veteran Foot` cannot be the 26th.
        let is_odd =
            has_default && !self.catalogue.is_usual_size(number) && !self.leads_with_grade();
        let is_counted = numbers
            .counts
            .iter()
            .any(|count| !count.value.is_of(UnitWord::Base));
        // `5 KGL Line (24)` is as likely to be the 5th as five battalions.
        let may_be_own =
            number > 1 && self.stated.has(Value::NameWord) && !numbers.sizes.is_empty();
        if number < self.fewest_figures(kind) && may_be_own && !habit.leads_with_units {
            Reading::Ask(Dilemma::UnitsOrName)
        } else if number < self.fewest_figures(kind) && !may_be_squad {
            Reading::Units
        } else if number < MOST_UNITS && habit.only_counts() && !is_counted {
            Reading::UnitsByHabit
        } else if number > self.catalogue.most_figures() {
            match (numbers.has_size(), number > HIGHEST_REGIMENT) {
                (true, false) => Reading::Name,
                (false, false) => Reading::Ask(Dilemma::NameOrFigures),
                (_, true) => Reading::Men,
            }
        } else if numbers.has_size() && numbers.men.is_empty() {
            Reading::Ask(if number <= MOST_UNITS {
                Dilemma::UnitsOrFigures
            } else {
                Dilemma::NameOrFigures
            })
        } else if is_counted {
            Reading::Figures
        } else if number < SMALL_UNIT {
            let most = if kind == Kind::Cavalry {
                MOST_REGIMENTS
            } else {
                MOST_UNITS
            };
            let may_count =
                habit.leads_with_units || number <= most && (habit.counts_units || has_default);
            let is_odd = is_odd && number > self.catalogue.cavalry.largest_squadron;
            if may_be_squad {
                Reading::Ask(Dilemma::SquadOrUnits)
            } else if may_count || is_odd {
                Reading::Ask(Dilemma::UnitsOrFigures)
            } else {
                Reading::Figures
            }
        } else if habit.leads_with_names || is_odd {
            Reading::Ask(Dilemma::NameOrFigures)
        } else {
            Reading::Figures
        }
    }

    fn may_be_squad(&self, number: u32, kind: Kind) -> bool {
        let is_light = self
            .stated
            .light_word()
            .or(self.name.light_word())
            .is_some();
        number == self.catalogue.squads.figures && kind == Kind::Battalion && is_light
    }

    fn leads_with_grade(&self) -> bool {
        let first_word = self.stated.find(Value::is_troop_word);
        first_word.is_some_and(|word| {
            matches!(word.value, Value::Class(_))
                && !matches!(
                    self.grade_of(word.value),
                    Some(Grade::Guard | Grade::Militia)
                )
        })
    }

    /// `Ligne x4`.
    fn after_times(&self, number: u32, numbers: &Numbers, kind: Kind) -> Reading {
        let is_too_few = number < self.fewest_figures(kind);
        if !numbers.men.is_empty() && numbers.sizes.is_empty() && !is_too_few {
            // `(265 men) x10` gives the men, and then the figures for them.
            Reading::Figures
        } else if is_too_few || !numbers.sizes.is_empty() && numbers.counts.is_empty() {
            Reading::Units
        } else if self.context.habit.multiplies_units && number < MOST_UNITS {
            Reading::UnitsByHabit
        } else {
            Reading::Ask(Dilemma::UnitsOrFigures)
        }
    }

    /// `Hussars (24)`, `Hussars: 24`, `5th Hussars, 24`.
    fn after_troops(&self, bare: Bare, numbers: &Numbers, kind: Kind) -> Reading {
        let habit = self.context.habit;
        let is_described = bare.position == Position::Described;
        let has_parts = numbers
            .counts
            .iter()
            .any(|count| count.value.is_of(UnitWord::Base));
        if self.may_be_squad(bare.number, kind) && !has_parts {
            Reading::Ask(Dilemma::SquadOrUnits)
        } else if bare.number < self.fewest_figures(kind) {
            let leads = self.stated.any(Value::is_troop_word) && is_described;
            let is_count =
                leads && (bare.number < self.catalogue.cavalry.smallest || habit.leads_with_units);
            if is_count {
                Reading::Units
            } else {
                Reading::Ask(Dilemma::Small)
            }
        } else if is_described
            && bare.number < MOST_UNITS
            && habit.only_counts()
            && self.stated.any(Value::is_troop_noun)
        {
            Reading::Ask(Dilemma::UnitsOrFigures)
        } else if is_described {
            Reading::Figures
        } else if bare.number <= MOST_UNITS && (habit.has_small_brackets || has_parts) {
            Reading::Ask(Dilemma::Small)
        } else if bare.position == Position::Last && habit.ends_with_points {
            Reading::Ask(Dilemma::PointsOrFigures)
        } else if bare.number > LARGE_UNIT && habit.gives_men {
            Reading::Ask(Dilemma::MenOrFigures)
        } else {
            Reading::Figures
        }
    }

    /// Before a default gives the size, makes sure that no number of the name was meant to.
    fn check_no_hidden_size(&self, kind: Kind) -> Result<(), Doubt> {
        let is_size = |bare: &Fact<Bare>| {
            let number = bare.value.number;
            bare.value.position == Position::Leading
                && number > MOST_UNITS
                && self.catalogue.is_usual_size(number)
        };
        if let Some(bare) = self.name.bare_numbers().find(is_size) {
            return Err(self.ask_about(bare, Dilemma::NameOrFigures, kind));
        }
        for fact in self.stated.iter() {
            let Value::Year(number) = fact.value else {
                continue;
            };
            if self.context.scale.is_some() || !(1789..=1816).contains(&number) {
                let dilemma = Dilemma::MenOrFigures;
                return Err(Cause::Number(DoubtfulNumber {
                    number,
                    dilemma,
                    kind,
                    leads: false,
                })
                .at(fact.span));
            }
        }
        Ok(())
    }
}
