//! Batteries: their quality and draft, and the row of each gun.

use super::guns::Battery;
use super::ledger::{Found, is_own};
use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::base::keyword::Keyword;
use crate::catalogue::{Calibre, Draft, Grade, Gun, Id, Quality, Weapon, Weight};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Fact, Guns, Piece, UnitWord, Value, pick};
use crate::roster::{Artillery, Assumed, Kind, Origin, Unit};

impl Resolver<'_> {
    pub fn artillery(&mut self) -> Result<Units, Doubt> {
        self.check_is_only_guns()?;
        let quality = self.quality()?;
        let horse = self.is_horse_artillery()?;
        let draft = self
            .ledger
            .take_option(pick!(Value::Draft(draft) => draft))?;
        let draft = self.use_fact(draft.unwrap_or(Found::usual(Draft::Horses)), Assumed::Draft);

        let Battery {
            batteries,
            groups,
            origin,
        } = self.battery()?;
        let mut guns = Vec::new();
        for (group, count) in groups {
            if count == 0 {
                let message = "a count of guns runs from 1 to 1,000, not 0";
                let problem = Code::OutOfRange.at(group.span, message);
                return Err(problem.help("leave these guns out").into());
            }
            guns.push((self.gun(group, origin, horse)?, count));
        }
        self.accept_unit_words(&[
            UnitWord::Battery,
            UnitWord::Company,
            UnitWord::Gun,
            UnitWord::Regiment,
            UnitWord::Troop,
        ]);
        // Any weight that is left, as in `heavy battery of 12pdrs`, only describes the guns.
        self.ledger
            .accept(|value| matches!(value, Value::Weight(_)));
        self.ledger.accept_words(&[
            Value::Weapon(Weapon::Musket),
            Value::StaffFigures,
            Value::Each,
        ]);
        Ok(Units {
            count: self.count(batteries.as_slice(), Kind::Artillery)?,
            unit: Unit::Artillery(Artillery {
                guns,
                quality,
                horse,
                draft,
            }),
        })
    }

    fn quality(&mut self) -> Result<Quality, Doubt> {
        let grade = self.nearest_grade()?.unwrap_or(Found::usual(Grade::Line));
        self.accept_grade(grade.value);
        self.settle_vague_grades(grade.origin);
        if self.stated.has_guns() {
            self.settle_vague_name();
        }
        let quality = grade.value.quality();
        self.accept_free_veterans("guns");
        Ok(self.use_fact(Found::new(quality, grade.origin), Assumed::Quality))
    }

    fn is_horse_artillery(&mut self) -> Result<bool, Doubt> {
        let word = self
            .ledger
            .take(pick!(word @ (Value::Horse | Value::Foot) => word))?;
        let word = word.unwrap_or(Found::usual(Value::Foot));
        let is_horse = word.value == Value::Horse;
        let assumed = if is_horse {
            Assumed::HorseArtillery
        } else {
            Assumed::FootArtillery
        };
        self.use_fact(word, |_| assumed);
        Ok(is_horse)
    }

    /// The row for a group of guns that was named in `origin`.
    fn gun(&mut self, group: Fact<Guns>, origin: Origin, horse: bool) -> Result<Id<Gun>, Doubt> {
        let found = match group.value.piece {
            Piece::Row(gun) => Found::new(gun, origin),
            Piece::AnyHowitzer => Found::usual(self.catalogue.assume.howitzer),
            Piece::Calibre(calibre) => {
                let found = match calibre {
                    Calibre::Pounds(pounds, _) => {
                        self.cannon(pounds, group.value.weight, origin, horse)?
                    }
                    _ => self.howitzer(calibre, origin),
                };
                let span = if is_own(origin) {
                    group.span
                } else {
                    self.purchase.span
                };
                found.ok_or_else(|| self.no_such_gun(calibre).at(span))?
            }
        };
        if origin == Origin::Stated {
            return Ok(self.use_fact(found, |gun| Assumed::Gun { gun, count: None }));
        }
        let gun = found.value;
        let count = group.value.count.map(|count| count.value);
        self.assume(Assumed::Gun { gun, count }, origin);
        Ok(gun)
    }

    /// A common bore that has no row of its own is priced as the usual howitzer.
    fn howitzer(&self, calibre: Calibre, origin: Origin) -> Option<Found<Id<Gun>>> {
        if let Some(gun) = self.row(calibre) {
            return Some(Found::new(gun, origin));
        }
        let assume = &self.catalogue.assume;
        let mut common_bores = assume.howitzer_inches.iter();
        let is_common = common_bores.any(|inches| Calibre::Inches(inches * 10) == calibre);
        is_common.then(|| Found::usual(assume.howitzer))
    }

    fn row(&self, calibre: Calibre) -> Option<Id<Gun>> {
        let mut rows = self.catalogue.artillery.guns.iter();
        rows.find(|(_, gun)| gun.calibre == Some(calibre))
            .map(|(id, _)| id)
    }

    /// Some calibres come light and heavy. Unless a word says, horse guns are the light ones.
    fn cannon(
        &mut self,
        pounds: u32,
        written: Option<Weight>,
        origin: Origin,
        horse: bool,
    ) -> Result<Option<Found<Id<Gun>>>, Doubt> {
        let plain = self.row(Calibre::Pounds(pounds, None));
        let plain = plain.map(|gun| Found::new(gun, origin));
        let has_row = |&weight: &Weight| self.row(Calibre::Pounds(pounds, Some(weight))).is_some();
        if !Weight::ALL.iter().any(has_row) {
            return Ok(plain);
        }
        let usual = if horse { Weight::Light } else { Weight::Heavy };
        let weight = self
            .gun_weight(written, origin)?
            .unwrap_or(Found::usual(usual));
        let weighted = self.row(Calibre::Pounds(pounds, Some(weight.value)));
        let weighted = weighted.map(|gun| Found::new(gun, weight.origin));
        if weight.origin == Origin::Catalogue {
            Ok(plain.or(weighted))
        } else {
            Ok(weighted.or(plain))
        }
    }

    /// The weight of guns that were named in `origin`. `written` is the one beside their calibre.
    fn gun_weight(
        &mut self,
        written: Option<Weight>,
        origin: Origin,
    ) -> Result<Option<Found<Weight>>, Doubt> {
        let weight = pick!(Value::Weight(weight) => weight);
        let Some(written) = written else {
            return self.ledger.take(weight);
        };
        let written = Found::new(written, origin);
        if origin == Origin::Stated {
            return Ok(Some(written));
        }
        // `Heavy battery` overrules `Default: batteries of 3 x light 6pdr`.
        let may_overrule = |from: Origin| from != origin && is_own(from);
        let overruling = self.ledger.take_nearest(may_overrule, weight)?;
        Ok(overruling.or(Some(written)))
    }

    fn no_such_gun(&self, calibre: Calibre) -> Cause {
        let guns = self.catalogue.artillery.guns.iter();
        let mut rows: Vec<Calibre> = guns
            .filter_map(|(_, gun)| gun.calibre)
            .filter(|row| row.is_howitzer() == calibre.is_howitzer())
            .collect();
        rows.sort_by_cached_key(|&row| rough_size(row).abs_diff(rough_size(calibre)));
        Cause::NoSuchGun {
            calibre: calibre.to_string(),
            nearest: rows.iter().take(2).map(ToString::to_string).collect(),
        }
    }
}

/// Puts weights of shot and bores on one scale: a 7 pdr howitzer is about 5.5".
fn rough_size(calibre: Calibre) -> u64 {
    match calibre {
        Calibre::Pounds(pounds, _) => u64::from(pounds) * 10,
        Calibre::HowitzerPounds(pounds) => u64::from(pounds) * 8,
        Calibre::Inches(tenths) => tenths.into(),
    }
}
