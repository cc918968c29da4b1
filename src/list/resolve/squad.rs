//! Skirmish squads, and the light companies that are bought as squads.

use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Grade};
use crate::list::doubt::{Cause, Doubt, Figures, Part};
use crate::list::facts::{Count, Fact, Position, UnitWord, Value, pick};
use crate::roster::{Assumed, Kind, Origin, Squad, Unit};

/// More light companies than this are a battalion.
const MOST_COMPANIES: u32 = 5;

impl Resolver<'_> {
    /// Whether infantry are bought by the squad, and not as a battalion.
    pub fn is_squad(&self) -> bool {
        let stated = self.stated;
        if stated.has_unit(UnitWord::Squad) {
            return true;
        }
        if self.purchase.has_unit(UnitWord::Battalion) {
            return false;
        }
        // `2 x 6 Jägers`: no battalion is so small.
        let is_six = |value| match value {
            Value::Bare(bare) => {
                bare.position == Position::Each && bare.number == self.catalogue.squads.figures
            }
            _ => value.possible_figures() == Some(self.catalogue.squads.figures),
        };
        let has_parts = stated.has_unit(UnitWord::Base) || stated.has_unit(UnitWord::Company);
        let is_light = stated.light_word().or(self.name.light_word()).is_some();
        if stated.has(Value::Skirmishers) || stated.any(is_six) && is_light && !has_parts {
            return true;
        }
        let name = self.name;
        let is_named = name.has_unit(UnitWord::Squad)
            || name.has_unit(UnitWord::Company)
            || name.has(Value::Skirmishers);
        if !(stated.has_unit(UnitWord::Company) || is_named && !stated.has(Value::Line)) {
            return false;
        }
        let figures = stated
            .all(Value::possible_figures)
            .map(|size| size.value)
            .max();
        let companies = stated
            .counts()
            .find(|count| count.value.is_of(UnitWord::Company));
        let is_few = companies.is_none_or(|count| count.value.number <= MOST_COMPANIES);
        let six = self.catalogue.squads.figures;
        match (figures, companies) {
            (Some(figures), None) => figures <= six + 1,
            (Some(figures), Some(_)) => {
                figures == six && self.skirmishes() && (is_few || !self.is_whole_regiment())
            }
            (None, None) => !stated.any(Value::is_size),
            (None, Some(_)) => {
                let is_of_six = self
                    .part_size(Part::Company)
                    .is_none_or(|size| size.value == six);
                self.skirmishes() && is_few && is_of_six && !stated.any(Value::is_size)
            }
        }
    }

    fn is_whole_regiment(&self) -> bool {
        self.purchase
            .any(|value| value == Value::Arm(Arm::Infantry))
            || self.purchase.has_unit(UnitWord::Regiment)
    }

    fn skirmishes(&self) -> bool {
        self.stated
            .light_word()
            .or(self.name.light_word())
            .is_some()
            || self.purchase.any(|value| matches!(value, Value::Weapon(_)))
    }

    pub fn squad(&mut self) -> Result<Units, Doubt> {
        let weapon = self.weapon()?;
        let cornet = self.take_flag(Value::Cornet, Assumed::Cornet)?;
        let counts = self.squad_counts();
        self.check_is_six(cornet)?;
        let elite = self.is_elite()?;
        self.size_is_given();
        self.accept_unit_words(&[UnitWord::Squad, UnitWord::Company, UnitWord::Regiment]);
        self.ledger.accept(|value| value == Value::Skirmishers);
        self.ledger.accept(|value| {
            matches!(
                value,
                Value::Foot | Value::Light | Value::MaybeLight | Value::Each
            )
        });
        Ok(Units {
            count: self.count(&counts, Kind::Squad)?,
            unit: Unit::Squad(Squad {
                weapon,
                elite,
                cornet,
            }),
        })
    }

    /// A bare number before the troops counts squads if it is too small to be their figures.
    fn squad_counts(&mut self) -> Vec<Fact<Count>> {
        let six = self.catalogue.squads.figures;
        self.ledger.take_all(|value| match value {
            Value::Count(count) if !count.is_of(UnitWord::Base) => Some(count),
            Value::Bare(bare) if bare.number < six => {
                let is_count = matches!(
                    bare.position,
                    Position::Leading | Position::Described | Position::AfterTimes
                );
                is_count.then_some(Count::plain(bare.number, Some(UnitWord::Squad)))
            }
            _ => None,
        })
    }

    /// Only six light troops are a squad without being called one.
    fn check_is_six(&mut self, has_cornet: bool) -> Result<(), Doubt> {
        let six = self.catalogue.squads.figures;
        let is_size = pick!(Value::Men(men) => men.number);
        let is_points = |value| matches!(value, Value::Bare(bare) if bare.position == Position::Last && bare.number != six);
        let sizes = self.ledger.take_all(|value| {
            value
                .possible_figures()
                .filter(|_| !is_points(value))
                .or(is_size(value))
        });
        let is_wrong =
            |size: &&Fact<u32>| size.value != six && !(has_cornet && size.value == six + 1);
        let is_called_one =
            self.purchase.has_unit(UnitWord::Squad) || self.stated.has(Value::Kind(Kind::Squad));
        if let Some(size) = sizes.iter().find(is_wrong) {
            let figures = Some(Figures {
                number: size.value,
                span: size.span,
            });
            return Err(Cause::LoneCompany { figures }.at(size.span));
        }
        if is_called_one
            || self.skirmishes() && (!sizes.is_empty() || self.default_figures() == Some(six))
        {
            return Ok(());
        }
        Err(self.doubt(Cause::LoneCompany { figures: None }))
    }

    fn is_elite(&mut self) -> Result<bool, Doubt> {
        let unpriced =
            |value| matches!(value, Value::Class(_)) && self.grade_of(value) != Some(Grade::Elite);
        if let Some(word) = self.stated.find(unpriced) {
            let message = format!("a squad is Normal or Elite, not {}", self.quote(word.span));
            let help = "write `elite` or `normal`, and put its name before a colon";
            return Err(Code::NoPrice.at(word.span, message).help(help).into());
        }
        let Some(grade) = self.nearest_grade()? else {
            self.settle_vague_by_description();
            return Ok(false);
        };
        if matches!(grade.value, Grade::Guard | Grade::Militia) {
            let name = grade.value.name();
            self.note(format!("the tables have no {name} squads, so this is priced as Normal; write `elite` for Elite"));
        }
        self.accept_grade(grade.value);
        self.settle_vague_grades(grade.origin);
        if grade.value == Grade::Elite && grade.origin != Origin::Stated {
            self.assume(Assumed::Grade(Grade::Elite), grade.origin);
        }
        Ok(grade.value == Grade::Elite)
    }
}
