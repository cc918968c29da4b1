//! Skirmish squads, and the light companies that are bought as squads.

use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Grade};
use crate::notation::doubt::{Cause, Doubt, Subunit};
use crate::notation::facts::{Count, Fact, Position, UnitWord, Value};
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
        if stated.has(Value::Skirmishers) || self.is_six_light_figures() {
            return true;
        }
        let name = self.name;
        let is_named = name.has_unit(UnitWord::Squad)
            || name.has_unit(UnitWord::Company)
            || name.has(Value::Skirmishers);
        let is_companies =
            stated.has_unit(UnitWord::Company) || is_named && !stated.has(Value::Line);
        is_companies && self.are_companies_squads()
    }

    /// `2 x 6 Jägers`: no battalion is so small.
    fn is_six_light_figures(&self) -> bool {
        let six = self.catalogue.squads.figures;
        let is_six = |value| match value {
            Value::Bare(bare) => bare.position == Position::Each && bare.number == six,
            _ => value.possible_figures() == Some(six),
        };
        let has_subunits =
            self.stated.has_unit(UnitWord::Base) || self.stated.has_unit(UnitWord::Company);
        self.stated.any(is_six) && self.purchase.is_light() && !has_subunits
    }

    /// Whether a line's companies are squads, and not the parts of a battalion.
    fn are_companies_squads(&self) -> bool {
        let six = self.catalogue.squads.figures;
        let sizes = self.stated.all(Value::possible_figures);
        let figures = sizes.map(|size| size.value).max();
        let has_size = self.stated.any(Value::is_size);
        let Some(companies) = self.stated.count_of(UnitWord::Company) else {
            // A seventh figure may be the cornet.
            return figures.map_or(!has_size, |figures| figures <= six + 1);
        };
        if !self.skirmishes() {
            return false;
        }
        let is_few = companies.value.number <= MOST_COMPANIES;
        match figures {
            Some(figures) => figures == six && (is_few || !self.is_whole_regiment()),
            None => {
                let by_default = self.subunit_size(Subunit::Company);
                is_few && !has_size && by_default.is_none_or(|size| size.value == six)
            }
        }
    }

    fn is_whole_regiment(&self) -> bool {
        self.purchase.has(Value::Arm(Arm::Infantry)) || self.purchase.has_unit(UnitWord::Regiment)
    }

    fn skirmishes(&self) -> bool {
        self.purchase.is_light() || self.purchase.any(|value| matches!(value, Value::Weapon(_)))
    }

    pub fn squad(&mut self) -> Result<Units, Doubt> {
        let weapon = self.weapon()?;
        let cornet = self.take_flag(Value::Cornet, Assumed::Cornet)?;
        let counts = self.squad_counts();
        if let Some(bare) = self
            .stated
            .bare_numbers()
            .next()
            .filter(|_| counts.is_empty())
            && let Some(dilemma) = self.may_count_its_name(bare.value)
        {
            return Err(self.ask_about(bare, dilemma, Kind::Squad));
        }
        self.check_is_six(cornet)?;
        let elite = self.is_elite()?;
        self.size_is_given();
        self.accept_unit_words(&[UnitWord::Squad, UnitWord::Company, UnitWord::Regiment]);
        self.ledger.accept_words(&[
            Value::Skirmishers,
            Value::Foot,
            Value::Light,
            Value::MaybeLight,
            Value::Each,
        ]);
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

    /// Any size on the line must be six. Troops that are not called a squad must also be light,
    /// and have that size from the line or from a default.
    fn check_is_six(&mut self, has_cornet: bool) -> Result<(), Doubt> {
        let six = self.catalogue.squads.figures;
        let sizes = self.ledger.take_all(|value| match value {
            Value::Men(men) => Some(men.number),
            // Any other number at the end of the line may be the player's points.
            Value::Bare(bare) if bare.position == Position::Last && bare.number != six => None,
            _ => value.possible_figures(),
        });
        let is_right = |figures: u32| figures == six || has_cornet && figures == six + 1;
        if let Some(&size) = sizes.iter().find(|size| !is_right(size.value)) {
            let figures = Some(size);
            return Err(Cause::LoneCompany { figures }.at(size.span));
        }
        let is_called_squad =
            self.purchase.has_unit(UnitWord::Squad) || self.stated.has(Value::Kind(Kind::Squad));
        if is_called_squad {
            return Ok(());
        }
        if self.skirmishes() && (!sizes.is_empty() || self.default_figures() == Some(six)) {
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
            self.settle_vague_name();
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
