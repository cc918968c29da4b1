//! Generals: their rating, rank and staff.

use super::Context;
use super::ledger::Found;
use super::resolver::{Resolver, Units};
use super::second_readings::slips_that_matter;
use crate::base::diagnostic::Code;
use crate::catalogue::{Arm, Meaning, Rank, Rating};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Position, Purchase, Puzzle, StaffItem, UnitWord, Value, pick};
use crate::roster::{Assumed, General, Level, MOST_COUNT, Origin, Unit};

impl Level {
    /// The rank of the general who leads such a formation.
    pub fn rank(self, is_cavalry: bool) -> Rank {
        match self {
            Level::Army => Rank::Cinc,
            Level::Brigade => Rank::BrigadeGeneral,
            _ if is_cavalry => Rank::CavalryGeneral,
            _ => Rank::DivisionGeneral,
        }
    }
}

/// The note for a commander who is not bought, since he has neither a rating nor a role.
///
/// A number or a misspelt word that may be his rating is a doubt instead.
pub fn unbought(commander: &Purchase, context: Context) -> Result<Option<String>, Vec<Doubt>> {
    let is_rating = |_, meant: &Meaning| meant.rating.is_some();
    let mut doubts = slips_that_matter(commander.stated.iter(), context, is_rating);
    let is_number = pick!(Value::Bare(_) | Value::Puzzle(Puzzle::NotWhole) => ());
    for number in commander.stated.all(is_number) {
        let has_commander = true;
        doubts.push(Cause::HeadingNumber { has_commander }.at(number.span));
    }
    doubts.sort_by_cached_key(|doubt| doubt.span);
    if !doubts.is_empty() {
        return Err(doubts);
    }
    let advice = "to buy him, give him a role, or a rating such as `average`";
    let name = commander.title.as_ref();
    Ok(name.map(|name| format!("{name} was not bought; {advice}")))
}

impl Resolver<'_> {
    pub fn general(&mut self) -> Result<Units, Doubt> {
        let rating = self.rating()?;
        let rank = self.rank()?;
        // A default's rating is only for the ranks that can have it.
        let costs = &self.catalogue.staff.ranks[&rank].costs;
        let is_possible = costs.contains_key(&rating.value);
        let rating = if is_possible || rating.origin == Origin::Stated {
            rating
        } else {
            Found::usual(Rating::Average)
        };
        let general = General {
            adcs: self.staff(StaffItem::Adc)?.unwrap_or(0),
            bodyguards: self.staff(StaffItem::Bodyguard)?.unwrap_or(0),
            orders: self.staff(StaffItem::Order)?.filter(|&orders| orders > 0),
            second_in_command: self.ledger.take_word(Value::SecondInCommand),
            ..General::alone(rank, self.use_fact(rating, Assumed::Rating))
        };
        self.size_is_given();
        // Up to three figures are only his command stand, and do not change his price.
        self.ledger
            .take_all(pick!(Value::Figures(few) | Value::Models(few) if few.number < 4 => ()));
        let count = self.ledger.take_only(count_of_generals)?;
        Ok(Units {
            count: count.map_or(1, |count| count.value),
            unit: Unit::General(general),
        })
    }

    fn rating(&mut self) -> Result<Found<Rating>, Doubt> {
        let staff = &self.catalogue.staff;
        let unknown = pick!(Value::Signed(bonus) if staff.rating_of(bonus).is_none() => bonus);
        if let Some(bonus) = self.stated.first(unknown) {
            let message = format!("no general is rated {:+}", bonus.value);
            let help = "ratings run from -1 (dreadful) to +3 (brilliant)";
            return Err(Code::Ambiguous.at(bonus.span, message).help(help).into());
        }
        let rating = self.ledger.take_option(|value| match value {
            Value::Rating(rating) => Some(rating),
            Value::Signed(bonus) => staff.rating_of(bonus),
            _ => None,
        })?;
        let rating = rating.unwrap_or(Found::usual(Rating::Average));
        let is_vague = |value| matches!(value, Value::VagueGrade(_) | Value::VagueRating(_));
        if rating.origin == Origin::Stated {
            self.pass_over(is_vague);
        }
        Ok(rating)
    }

    fn rank(&mut self) -> Result<Rank, Doubt> {
        let said = self.ledger.take(pick!(Value::Rank(rank) => rank))?;
        let Some(rank) = said.or_else(|| self.implied_rank()) else {
            let is_first = self.context.is_first;
            return Err(self.doubt(Cause::NoRank { is_first }));
        };
        Ok(self.use_fact(rank, Assumed::Rank))
    }

    fn implied_rank(&self) -> Option<Found<Rank>> {
        // `1st Brigade: Ney, good, with 3 battalions` names its formation itself.
        if let Some(level) = self.name.first(pick!(Value::Formation(level) => level)) {
            let is_cavalry = self.name.has(Value::Arm(Arm::Cavalry));
            return Some(Found::new(level.value.rank(is_cavalry), Origin::Name));
        }
        if let Some(rank) = self.context.leads {
            return Some(Found::new(rank, Origin::Heading));
        }
        let is_brigadier = self.name.has(Value::Brigadier);
        is_brigadier.then(|| Found::new(Rank::BrigadeGeneral, Origin::Name))
    }

    /// `2 ADCs`, or `ADC` for one.
    fn staff(&mut self, item: StaffItem) -> Result<Option<u32>, Doubt> {
        let number = pick!(Value::Staff(own, number) if own == item => number);
        let Some(staff) = self.ledger.take_only(number)? else {
            return Ok(None);
        };
        let Some(number) = staff.value else {
            let message = format!("{} does not say how many", self.quote(staff.span));
            let help = "put the number first, as `2 ADCs`";
            return Err(Code::Missing.at(staff.span, message).help(help).into());
        };
        if number > MOST_COUNT {
            let message = format!("staff run from 0 to 1,000, not {number}");
            let help = "check the number";
            return Err(Code::OutOfRange.at(staff.span, message).help(help).into());
        }
        Ok(Some(number))
    }
}

/// The 2 of `2 generals of brigade`, or of `General of brigade x2`.
fn count_of_generals(value: Value) -> Option<u32> {
    match value {
        Value::Count(count) if matches!(count.of, None | Some(UnitWord::Unit)) => {
            Some(count.number)
        }
        Value::Bare(bare) if matches!(bare.position, Position::AfterTimes | Position::Leading) => {
            Some(bare.number)
        }
        _ => None,
    }
}
