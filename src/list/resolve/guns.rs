//! How many batteries a purchase is, and how many guns of each type one of them has.

use super::ledger::{Found, only};
use super::resolver::Resolver;
use crate::base::diagnostic::{Code, Span};
use crate::catalogue::{Arm, Calibre};
use crate::list::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::list::facts::{Bare, Count, Fact, Guns, Piece, Position, Spread, UnitWord, Value, pick};
use crate::roster::{Assumed, Kind, Origin};

/// No table has a battery of more models than this, so a larger figure must be its crew.
const MOST_MODELS: u32 = 8;
/// Below this, a bare number before artillery counts batteries and not guns.
const FEW_BATTERIES: u32 = 4;

pub struct Battery {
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

fn guns(value: Value) -> Option<Guns> {
    pick!(Value::Guns(guns) => guns)(value)
}

impl Resolver<'_> {
    pub fn battery(&mut self) -> Result<Battery, Doubt> {
        let mut layers = self.ledger.layers().iter().copied();
        let layer = layers.find(|layer| layer.facts.first(guns).is_some());
        let is_counted = self
            .stated
            .counts()
            .any(|count| count.value.is_of(UnitWord::Gun));
        let lack = if is_counted {
            Cause::NoCalibre
        } else {
            Cause::NoGuns
        };
        let layer = layer.ok_or_else(|| self.doubt(lack))?;
        let mut groups: Vec<Fact<Guns>> = layer.facts.all(guns).collect();
        let is_used = |own: Guns| groups.iter().any(|group| group.value.piece == own.piece);
        self.ledger.accept(|value| guns(value).is_some_and(is_used));

        let mut loose = self.loose_counts()?;
        if layer.origin == Origin::Stated {
            self.find_count_of_batteries(&mut groups, &mut loose);
            self.find_count_of_guns(&groups, &mut loose)?;
        } else if !layer.is_own() && loose.models.is_some() {
            // `4 guns` takes only its calibre from a default.
            groups.truncate(1);
            groups[0].value.count = None;
        }
        if loose.models.is_some()
            || self
                .stated
                .all(guns)
                .any(|group| group.value.count.is_some())
        {
            self.size_is_given();
        }
        let counts = self.count_each_group(&groups, loose.models)?;
        Ok(Battery {
            batteries: loose.batteries,
            groups: groups.into_iter().zip(counts).collect(),
            origin: layer.origin,
        })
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
        // In `8 guns, 4 models` the guns are the real battery's.
        if let Some(own) = self
            .stated
            .first(pick!(Value::Models(own) if own.spread != Spread::Each => ()))
            && models.len() == 2
            && self.quote(own.span).contains(char::is_alphabetic)
        {
            models.retain(|models| models.span == own.span);
        }
        let is_counted = !models.is_empty()
            || self
                .stated
                .all(guns)
                .any(|group| group.value.count.is_some());
        for bare in self.stated.bare_numbers() {
            match self.counted_by(bare, is_counted)? {
                Some(UnitWord::Gun) => models.push(Fact {
                    value: bare.value.number,
                    span: bare.span,
                }),
                Some(word) => batteries.push(Fact {
                    value: Count::plain(bare.value.number, Some(word)),
                    span: bare.span,
                }),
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
        let Bare {
            number, position, ..
        } = bare.value;
        let habit = self.context.habit;
        let says_battery = self.purchase.has_unit(UnitWord::Battery);
        let says_guns = self.stated.has_unit(UnitWord::Gun) && !says_battery;
        let has_calibre = self.stated.first(guns).is_some();
        let word = match position {
            _ if number > MOST_MODELS => return Ok(None),
            Position::Stray => return Ok(None),
            Position::Leading if number < FEW_BATTERIES || habit.leads_with_units => {
                UnitWord::Battery
            }
            Position::Described
                if number < FEW_BATTERIES && self.stated.any(Value::is_troop_word) =>
            {
                UnitWord::Battery
            }
            Position::AfterTimes if says_battery && (is_counted || !has_calibre || number <= 2) => {
                UnitWord::Battery
            }
            Position::AfterTimes if !says_battery && !is_counted && (says_guns || has_calibre) => {
                UnitWord::Gun
            }
            Position::AfterTimes
                if !is_counted && habit.multiplies_units && number < FEW_BATTERIES =>
            {
                UnitWord::Battery
            }
            Position::Bracketed if !habit.has_small_brackets || says_guns => UnitWord::Gun,
            Position::Each | Position::Last if is_counted => return Ok(None),
            _ => return Err(self.ask_about(bare, Dilemma::BatteriesOrGuns, Kind::Artillery)),
        };
        Ok(Some(word))
    }

    /// Crew are free. But where no guns are counted, figures or bases may stand for them.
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
            let bases = self
                .stated
                .unit(UnitWord::Base)
                .filter(|word| word.span > crew.span);
            let span = bases.map_or(crew.span, |word| crew.span.join(word.span));
            if !is_counted {
                return Err(batteries_or_guns(crew.value, span, false));
            }
            self.note(format!(
                "{} is taken for the crew, who are free",
                self.quote(span)
            ));
        }
        self.accept_unit_words(&[UnitWord::Base]);
        Ok(())
    }

    /// `2 x 6pdr batteries` counts batteries. So does `1 x 6pdr battery`, if its guns are known.
    fn find_count_of_batteries(&self, groups: &mut [Fact<Guns>], loose: &mut Loose) {
        let ([group], None) = (groups, loose.batteries) else {
            return;
        };
        let battery = self.stated.unit(UnitWord::Battery);
        let artillery = self
            .stated
            .find(|value| value == Value::Arm(Arm::Artillery));
        let Some(word) = battery
            .map(|word| word.span)
            .or(artillery.map(|word| word.span))
        else {
            return;
        };
        let is_plural = battery.is_some_and(|is_plural| is_plural.value);
        let has_default = battery.is_some() && self.default_models().is_some();
        let counts_batteries = |count: &mut Fact<u32>| {
            let has_own_guns = loose
                .models
                .is_some_and(|models| count.value == 1 || models.value != count.value);
            count.span < word && (is_plural || has_own_guns || count.value == 1 && has_default)
        };
        loose.batteries = group
            .value
            .count
            .take_if(counts_batteries)
            .map(|count| Fact {
                value: Count::plain(count.value, Some(UnitWord::Battery)),
                span: count.span,
            });
    }

    /// In a spreadsheet, a quantity of 3 beside `12pdr` is guns.
    fn find_count_of_guns(
        &mut self,
        groups: &[Fact<Guns>],
        loose: &mut Loose,
    ) -> Result<(), Doubt> {
        let names_batteries = self
            .name
            .unit(UnitWord::Battery)
            .is_some_and(|is_plural| is_plural.value);
        let has_no_count =
            loose.models.is_none() && groups.iter().all(|group| group.value.count.is_none());
        if !has_no_count || names_batteries || self.stated.has_unit(UnitWord::Battery) {
            return Ok(());
        }
        let has_default = self.default_models().is_some();
        let may_be_guns = |count: &mut Fact<Count>| {
            count.value.of.is_none() && (count.value.number > 1 || !has_default)
        };
        let Some(count) = loose.batteries.take_if(may_be_guns) else {
            return Ok(());
        };
        let number = count.value.number;
        if has_default {
            return Err(batteries_or_guns(number, count.span, true));
        }
        self.assume(Assumed::OneBattery(number), Origin::Catalogue);
        loose.models = Some(Fact {
            value: number,
            span: count.span,
        });
        Ok(())
    }

    fn default_models(&self) -> Option<Found<u32>> {
        self.ledger.defaults().iter().find_map(|default| {
            let counts = default.facts.all(|value| match value {
                Value::Guns(guns) => guns.count.map(|count| count.value),
                Value::Count(count) => Some(count.number),
                _ => None,
            });
            let models = counts
                .map(|count| count.value)
                .reduce(u32::saturating_add)?;
            Some(Found {
                origin: default.origin,
                ..Found::usual(models)
            })
        })
    }

    /// One group may lack its count. Beside others, "a howitzer" is one.
    fn count_each_group(
        &mut self,
        groups: &[Fact<Guns>],
        models: Option<Fact<u32>>,
    ) -> Result<Vec<u32>, Doubt> {
        let is_mixed = groups.len() > 1;
        let count_of = |group: &Fact<Guns>| {
            let is_cannon = matches!(group.value.piece, Piece::Calibre(Calibre::Pounds(..)));
            let is_one = is_mixed && !group.value.is_plural && !is_cannon;
            group
                .value
                .count
                .map(|count| count.value)
                .or(is_one.then_some(1))
        };
        let counts: Vec<Option<u32>> = groups.iter().map(count_of).collect();
        let sum = counts
            .iter()
            .flatten()
            .copied()
            .fold(0, u32::saturating_add);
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

    /// "A 6pdr gun" is one. Anything else has as many as the default.
    fn unstated_models(&mut self, guns: Guns) -> Result<u32, Doubt> {
        let stated = self.stated;
        let says_one_gun = stated
            .unit(UnitWord::Gun)
            .is_some_and(|is_plural| !is_plural.value);
        let is_battalion_gun =
            matches!(guns.piece, Piece::Row(gun) if self.catalogue.artillery.guns[gun].battalion);
        let says_more = guns.is_plural
            || stated.has_unit(UnitWord::Battery)
            || stated.has(Value::Arm(Arm::Artillery));
        let one = ((says_one_gun || is_battalion_gun) && !says_more).then(|| Found::usual(1));
        let models = one
            .or(self.default_models())
            .ok_or_else(|| self.doubt(Cause::NoGunCount))?;
        Ok(self.use_fact(models, Assumed::GunCount))
    }
}

fn batteries_or_guns(number: u32, span: Span, leads: bool) -> Doubt {
    let dilemma = Dilemma::BatteriesOrGuns;
    Cause::Number(DoubtfulNumber {
        number,
        dilemma,
        kind: Kind::Artillery,
        leads,
    })
    .at(span)
}
