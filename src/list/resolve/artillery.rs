//! Batteries: their quality and draft, and the row of each gun.

use super::guns::Battery;
use super::ledger::Found;
use super::resolver::{Resolver, Units};
use crate::base::diagnostic::{Code, Span};
use crate::base::keyword::Keyword;
use crate::catalogue::{Calibre, Draft, Grade, Gun, Id, Quality, Weapon, Weight};
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Fact, Guns, Piece, UnitWord, Value, pick};
use crate::roster::{Artillery, Assumed, Kind, Origin, Unit};

impl Resolver<'_> {
    pub fn artillery(&mut self) -> Result<Units, Doubt> {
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
                let problem =
                    Code::OutOfRange.at(group.span, "a count of guns runs from 1 to 1,000, not 0");
                return Err(problem.help("leave these guns out").into());
            }
            guns.push((self.gun(group, origin, horse)?, count));
        }
        use UnitWord::{Battery as Batteries, Company, Gun, Regiment, Troop};
        self.accept_unit_words(&[Batteries, Company, Gun, Regiment, Troop]);
        // "Heavy battery" and "light guns" only describe a calibre that has no weights.
        self.ledger.accept(|value| {
            matches!(
                value,
                Value::Weight(_)
                    | Value::Weapon(Weapon::Musket)
                    | Value::StaffFigures
                    | Value::Each
            )
        });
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
        if self.stated.any(|value| matches!(value, Value::Guns(_))) {
            self.settle_vague_by_description();
        }
        let quality = match grade.value {
            Grade::Militia => Quality::Militia,
            Grade::Line | Grade::Veteran => Quality::Line,
            Grade::Elite => Quality::Elite,
            Grade::Guard => Quality::Guard,
        };
        self.accept_free_veterans("guns");
        Ok(self.use_fact(
            Found {
                origin: grade.origin,
                ..Found::usual(quality)
            },
            Assumed::Quality,
        ))
    }

    fn is_horse_artillery(&mut self) -> Result<bool, Doubt> {
        let horse = self
            .ledger
            .take(pick!(word @ (Value::Horse | Value::Foot) => word == Value::Horse))?;
        let assumed = |horse| {
            if horse {
                Assumed::HorseArtillery
            } else {
                Assumed::FootArtillery
            }
        };
        Ok(self.use_fact(horse.unwrap_or(Found::usual(false)), assumed))
    }

    /// The row for a group of guns that was named in `origin`.
    fn gun(&mut self, group: Fact<Guns>, origin: Origin, horse: bool) -> Result<Id<Gun>, Doubt> {
        let assume = &self.catalogue.assume;
        let is_own = matches!(origin, Origin::Stated | Origin::Name);
        let span = if is_own {
            group.span
        } else {
            self.purchase.span
        };
        let as_written = |gun| Found {
            origin,
            ..Found::usual(gun)
        };
        let found = match group.value.piece {
            Piece::Row(gun) => Some(as_written(gun)),
            Piece::AnyHowitzer => Some(Found::usual(assume.howitzer)),
            Piece::Calibre(Calibre::Pounds(pounds, _)) => {
                self.cannon(pounds, group.value.weight, origin, horse)?
            }
            Piece::Calibre(calibre) => {
                let is_usual = assume
                    .howitzer_inches
                    .iter()
                    .any(|inches| Calibre::Inches(inches * 10) == calibre);
                self.row(calibre)
                    .map(as_written)
                    .or(is_usual.then(|| Found::usual(assume.howitzer)))
            }
        };
        let found = found.ok_or_else(|| self.no_such_gun(group.value.piece, span))?;
        if origin == Origin::Stated {
            return Ok(self.use_fact(found, |gun| Assumed::Gun { gun, count: None }));
        }
        let count = group.value.count.map(|count| count.value);
        self.assume(
            Assumed::Gun {
                gun: found.value,
                count,
            },
            origin,
        );
        Ok(found.value)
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
        own: Option<Weight>,
        origin: Origin,
        horse: bool,
    ) -> Result<Option<Found<Id<Gun>>>, Doubt> {
        let plain = self.row(Calibre::Pounds(pounds, None)).map(|gun| Found {
            origin,
            ..Found::usual(gun)
        });
        let has_weights = Weight::ALL
            .iter()
            .any(|&weight| self.row(Calibre::Pounds(pounds, Some(weight))).is_some());
        if !has_weights {
            return Ok(plain);
        }
        let own = own.map(|weight| Found {
            origin,
            ..Found::usual(weight)
        });
        // The unit's own words overrule the weight that a default's guns come with.
        let is_nearer = |from: Origin| {
            own.is_none() || from != origin && matches!(from, Origin::Stated | Origin::Name)
        };
        let said = match own {
            Some(_) if origin == Origin::Stated => None,
            _ => self
                .ledger
                .take_nearest(is_nearer, pick!(Value::Weight(weight) => weight))?,
        };
        let usual = Found::usual(if horse { Weight::Light } else { Weight::Heavy });
        let weight = said.or(own).unwrap_or(usual);
        let row = self.row(Calibre::Pounds(pounds, Some(weight.value)));
        let weighted = row.map(|gun| Found {
            origin: weight.origin,
            ..Found::usual(gun)
        });
        Ok(if weight.origin == Origin::Catalogue {
            plain.or(weighted)
        } else {
            weighted.or(plain)
        })
    }

    fn no_such_gun(&self, piece: Piece, span: Span) -> Doubt {
        let Piece::Calibre(calibre) = piece else {
            return self.doubt(Cause::NoGuns);
        };
        // One rough scale for shot and bore: a 7 pdr howitzer is about 5.5".
        let size = |calibre: Calibre| match calibre {
            Calibre::Pounds(pounds, _) => u64::from(pounds) * 10,
            Calibre::HowitzerPounds(pounds) => u64::from(pounds) * 8,
            Calibre::Inches(tenths) => tenths.into(),
        };
        let rows = self
            .catalogue
            .artillery
            .guns
            .iter()
            .filter_map(|(_, gun)| gun.calibre);
        let mut rows: Vec<Calibre> = rows
            .filter(|row| row.is_howitzer() == calibre.is_howitzer())
            .collect();
        rows.sort_by_key(|&row| size(row).abs_diff(size(calibre)));
        let nearest = rows.iter().take(2).map(ToString::to_string).collect();
        Cause::NoSuchGun {
            calibre: calibre.to_string(),
            nearest,
        }
        .at(span)
    }
}
