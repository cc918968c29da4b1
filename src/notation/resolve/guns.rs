//! How many batteries a purchase is, and how many guns of each type one of them has.

use super::ledger::{Found, is_own, only};
use super::resolver::Resolver;
use crate::base::diagnostic::Code;
use crate::catalogue::{Arm, Calibre};
use crate::notation::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::notation::facts::{
    Bare, Count, Fact, Facts, Guns, Piece, Position, Spread, UnitWord, Value, pick,
};
use crate::roster::{Assumed, Kind, Origin};

/// More models than this are taken for the crew, and not the guns.
const MOST_MODELS: u32 = 8;
/// Below this, a bare number before artillery counts batteries and not guns.
const FEW_BATTERIES: u32 = 4;

/// An artillery purchase's numbers.
pub struct Battery {
    /// How many such batteries there are.
    pub batteries: Option<Fact<Count>>,
    /// Each type of gun, and how many.
    pub groups: Vec<(Fact<Guns>, u32)>,
    /// Where the types were named.
    pub origin: Origin,
}

/// The counts that do not stand beside a calibre.
struct Loose {
    batteries: Option<Fact<Count>>,
    models: Option<Fact<u32>>,
}

impl Resolver<'_> {
    pub fn battery(&mut self) -> Result<Battery, Doubt> {
        let mut tiers = self.ledger.tiers().iter().copied();
        let Some(tier) = tiers.find(|tier| tier.facts.has_guns()) else {
            return Err(match self.stated.count_of(UnitWord::Gun) {
                Some(_) => self.doubt(Cause::NoCalibre),
                None => self.doubt(Cause::NoGuns),
            });
        };
        let mut groups: Vec<Fact<Guns>> = tier.facts.guns().collect();
        let is_used = |own: Guns| groups.iter().any(|group| group.value.piece == own.piece);
        self.ledger
            .accept(|value| matches!(value, Value::Guns(own) if is_used(own)));

        let mut loose = self.loose_counts()?;
        if tier.origin == Origin::Stated {
            self.find_count_of_batteries(&mut groups, &mut loose);
            self.find_count_of_guns(&groups, &mut loose)?;
        } else if !is_own(tier.origin) && loose.models.is_some() {
            // `4 guns` takes only its calibre from a default.
            groups.truncate(1);
            groups[0].value.count = None;
        }
        if loose.models.is_some() || self.has_counted_calibre() {
            self.size_is_given();
        }
        let counts = self.count_each_group(&groups, loose.models)?;
        Ok(Battery {
            batteries: loose.batteries,
            groups: groups.into_iter().zip(counts).collect(),
            origin: tier.origin,
        })
    }

    /// Whether the description has something like `3 x 6pdr`.
    fn has_counted_calibre(&self) -> bool {
        self.stated.guns().any(|group| group.value.count.is_some())
    }

    fn loose_counts(&mut self) -> Result<Loose, Doubt> {
        let is_of_batteries =
            |count: Count| !count.is_of(UnitWord::Gun) && !count.is_of(UnitWord::Base);
        let mut batteries = self
            .ledger
            .take_all(pick!(Value::Count(count) if is_of_batteries(count) => count));
        let mut models = self.ledger.take_all(|value| match value {
            Value::Count(count) if count.is_of(UnitWord::Gun) => Some(count.number),
            Value::Models(models) if models.number <= MOST_MODELS => Some(models.number),
            _ => None,
        });
        // In `8 guns, 4 models` the 8 is the historical battery's, and only the 4 is bought.
        let in_all = pick!(Value::Models(models) if models.spread != Spread::Each => ());
        if let Some(bought) = self.stated.first(in_all)
            && models.len() == 2
            && self.quote(bought.span).contains(char::is_alphabetic)
        {
            models.retain(|models| models.span == bought.span);
        }
        let is_counted = !models.is_empty() || self.has_counted_calibre();
        for bare in self.stated.bare_numbers() {
            let number = bare.value.number;
            match self.counted_by(bare, is_counted)? {
                Some(UnitWord::Gun) => models.push(Fact::new(number, bare.span)),
                Some(_) => batteries.push(count_of_batteries(Fact::new(number, bare.span))),
                None => continue,
            }
            self.ledger.take_at(bare.span);
        }
        self.take_crew(is_counted)?;
        Ok(Loose {
            batteries: only(batteries)?,
            models: only(models)?,
        })
    }

    /// Whether a bare number counts guns or batteries. `is_counted` if the guns have their count.
    fn counted_by(&self, bare: Fact<Bare>, is_counted: bool) -> Result<Option<UnitWord>, Doubt> {
        use UnitWord::{Battery, Gun};
        let number = bare.value.number;
        if number > MOST_MODELS {
            return Ok(None);
        }
        let habit = self.context.habit;
        let is_few = number < FEW_BATTERIES;
        let says_battery = self.purchase.has_unit(Battery);
        let says_guns = self.stated.has_unit(Gun) && !says_battery;
        let has_calibre = self.stated.has_guns();
        let word = match bare.value.position {
            Position::Stray => return Ok(None),
            Position::Each | Position::Last if is_counted => return Ok(None),
            // `2 Foot Artillery`.
            Position::Leading if is_few || habit.leads_with_units => Battery,
            // `Reserve: 2 horse artillery`.
            Position::Described if is_few && self.stated.any(Value::is_troop_word) => Battery,
            // `Foot battery x2`.
            Position::AfterTimes if says_battery && (is_counted || !has_calibre || number <= 2) => {
                Battery
            }
            // `6pdr x3`.
            Position::AfterTimes if !says_battery && !is_counted && (says_guns || has_calibre) => {
                Gun
            }
            // `Foot artillery x2`, in a list that also has `Line x3`.
            Position::AfterTimes if !is_counted && habit.multiplies_units && is_few => Battery,
            // `Foot battery (3)`.
            Position::Bracketed if !habit.has_small_brackets || says_guns => Gun,
            _ => return Err(self.ask_about(bare, Dilemma::BatteriesOrGuns, Kind::Artillery)),
        };
        Ok(Some(word))
    }

    /// Figures and bases are the crew, who are free. If no guns are counted, a few may mean the
    /// guns.
    fn take_crew(&mut self, is_counted: bool) -> Result<(), Doubt> {
        self.ledger.take_all(pick!(Value::Men(_) => ()));
        let crew = self.ledger.take_all(|value| match value {
            Value::Figures(crew) | Value::Models(crew) => Some(crew.number),
            Value::Count(bases) => Some(bases.number),
            Value::Bare(bare) if bare.position == Position::Bracketed && is_counted => {
                Some(bare.number)
            }
            _ => None,
        });
        for crew in crew {
            let span = match self.stated.unit_span(UnitWord::Base) {
                Some(word) if word > crew.span => crew.span.join(word),
                _ => crew.span,
            };
            if !is_counted && crew.value <= MOST_MODELS {
                return Err(batteries_or_guns(crew.value).at(span));
            }
            let words = self.quote(span);
            self.note(format!("{words} is taken for the crew, who are free"));
        }
        self.accept_unit_words(&[UnitWord::Base]);
        Ok(())
    }

    /// Moves the 2 of `2 x 6pdr batteries` from the guns to the batteries.
    ///
    /// The 1 of `1 x 6pdr battery` moves too, if something else says how many guns there are.
    fn find_count_of_batteries(&self, groups: &mut [Fact<Guns>], loose: &mut Loose) {
        let [group] = groups else { return };
        let Some(count) = group.value.count else {
            return;
        };
        let battery = self.stated.unit_span(UnitWord::Battery);
        let word = battery.or(self.stated.span_of(Value::Arm(Arm::Artillery)));
        let precedes_word = word.is_some_and(|word| count.span < word);
        if loose.batteries.is_some() || !precedes_word {
            return;
        }
        let is_one = count.value == 1;
        let has_own_guns = loose
            .models
            .is_some_and(|models| is_one || models.value != count.value);
        let has_default_guns = is_one && battery.is_some() && self.default_models().is_some();
        if self.stated.has_plural(UnitWord::Battery) || has_own_guns || has_default_guns {
            group.value.count = None;
            loose.batteries = Some(count_of_batteries(count));
        }
    }

    /// Moves a quantity from the batteries to the guns: in a spreadsheet, 3 beside `12pdr` is guns.
    fn find_count_of_guns(
        &mut self,
        groups: &[Fact<Guns>],
        loose: &mut Loose,
    ) -> Result<(), Doubt> {
        let says_batteries =
            self.name.has_plural(UnitWord::Battery) || self.stated.has_unit(UnitWord::Battery);
        let is_counted =
            loose.models.is_some() || groups.iter().any(|group| group.value.count.is_some());
        if says_batteries || is_counted {
            return Ok(());
        }
        let Some(quantity) = loose.batteries.filter(|count| count.value.of.is_none()) else {
            return Ok(());
        };
        let number = quantity.value.number;
        if self.default_models().is_none() {
            self.assume(Assumed::OneBattery(number), Origin::Catalogue);
            loose.batteries = None;
            loose.models = Some(Fact::new(number, quantity.span));
        } else if number > 1 {
            let doubtful = DoubtfulNumber {
                precedes_troops: true,
                ..batteries_or_guns(number)
            };
            return Err(doubtful.at(quantity.span));
        }
        Ok(())
    }

    /// The guns in a battery, by the nearest default that counts any.
    fn default_models(&self) -> Option<Found<u32>> {
        let mut defaults = self.ledger.defaults().iter();
        defaults.find_map(|default| Some(Found::new(models_in(default.facts)?, default.origin)))
    }

    /// The guns in each group. At most one group may lack a count, and it gets `models`.
    fn count_each_group(
        &mut self,
        groups: &[Fact<Guns>],
        models: Option<Fact<u32>>,
    ) -> Result<Vec<u32>, Doubt> {
        let is_mixed = groups.len() > 1;
        let count_of = |group: &Fact<Guns>| match group.value.count {
            Some(count) => Some(count.value),
            None => (is_mixed && is_single_piece(group.value)).then_some(1),
        };
        let counts: Vec<Option<u32>> = groups.iter().map(count_of).collect();
        let known = counts.iter().flatten().copied();
        let sum = known.fold(0, u32::saturating_add);
        let uncounted = counts.iter().filter(|count| count.is_none()).count();
        let missing = match (uncounted, models) {
            (0, Some(models)) if models.value != sum => {
                let message = format!("this has {} guns, but {sum} with a calibre", models.value);
                let help = "give each type with its number, as `3 x 6pdr + 1 x howitzer`";
                return Err(Code::Conflict.at(models.span, message).help(help).into());
            }
            (0, _) => 0,
            (1, Some(models)) => models.value,
            (1, None) if !is_mixed => self.unstated_models(groups[0].value)?,
            _ => return Err(self.doubt(Cause::NoGunCount)),
        };
        Ok(counts
            .into_iter()
            .map(|count| count.unwrap_or(missing))
            .collect())
    }

    /// `6pdr gun` and `battalion gun`, in the singular, are one. Anything else needs a default.
    fn unstated_models(&mut self, guns: Guns) -> Result<u32, Doubt> {
        let stated = self.stated;
        let says_one_gun = stated.has_unit(UnitWord::Gun) && !stated.has_plural(UnitWord::Gun);
        let is_battalion_gun =
            matches!(guns.piece, Piece::Row(gun) if self.catalogue.artillery.guns[gun].battalion);
        let says_more = guns.is_plural
            || stated.has_unit(UnitWord::Battery)
            || stated.has(Value::Arm(Arm::Artillery));
        let models = if (says_one_gun || is_battalion_gun) && !says_more {
            Found::usual(1)
        } else {
            self.default_models()
                .ok_or_else(|| self.doubt(Cause::NoGunCount))?
        };
        Ok(self.use_fact(models, Assumed::GunCount))
    }
}

/// In `3 x 6pdr and howitzer` the howitzer is one. A calibre in pounds always needs its count.
fn is_single_piece(guns: Guns) -> bool {
    let is_cannon = matches!(guns.piece, Piece::Calibre(Calibre::Pounds(..)));
    !guns.is_plural && !is_cannon
}

fn models_in(default: &Facts) -> Option<u32> {
    let counts = default.iter().filter_map(|fact| match fact.value {
        Value::Guns(guns) => guns.count.map(|count| count.value),
        Value::Count(count) => Some(count.number),
        _ => None,
    });
    counts.reduce(u32::saturating_add)
}

fn count_of_batteries(number: Fact<u32>) -> Fact<Count> {
    let count = Count::plain(number.value, Some(UnitWord::Battery));
    Fact::new(count, number.span)
}

fn batteries_or_guns(number: u32) -> DoubtfulNumber {
    DoubtfulNumber {
        number,
        dilemma: Dilemma::BatteriesOrGuns,
        kind: Kind::Artillery,
        precedes_troops: false,
    }
}
