//! Generals, and specials.

use super::Context;
use super::ledger::Found;
use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::catalogue::{Arm, Rank, Rating};
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Position, Post, Purchase, Puzzle, UnitWord, Value, pick};
use crate::list::slips::near_words;
use crate::roster::{Assumed, General, Kind, Level, MOST_COUNT, Origin, Unit};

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

/// The note for a commander who has neither a rating nor a role, unless something may be one.
pub fn unbought(commander: &Purchase, context: Context) -> Result<Option<String>, Vec<Doubt>> {
    let mut doubts = Vec::new();
    for fact in commander.stated.iter() {
        let cause = match fact.value {
            Value::Slip => {
                let near = near_words(fact.span.text(context.text), &context.catalogue.vocabulary);
                let rating = near.into_iter().find(|near| near.meaning.rating.is_some());
                let Some(rating) = rating else { continue };
                Cause::Slip {
                    meant: rating.spelling,
                }
            }
            Value::Bare(_) | Value::Puzzle(Puzzle::NotWhole) => Cause::HeadingNumber {
                commander: Some(commander.span),
            },
            _ => continue,
        };
        doubts.push(cause.at(fact.span));
    }
    if !doubts.is_empty() {
        return Err(doubts);
    }
    let advice = "to buy him, give him a role, or a rating such as `average`";
    Ok(commander
        .label
        .as_ref()
        .map(|name| format!("{name} was not bought; {advice}")))
}

impl Resolver<'_> {
    pub fn general(&mut self) -> Result<Units, Doubt> {
        let rating = self.rating()?;
        let rank = self.rank()?;
        // A default rating is for the ranks that can have it.
        let is_possible = self.catalogue.staff.ranks[&rank]
            .costs
            .contains_key(&rating.value);
        let rating = if is_possible || rating.origin == Origin::Stated {
            rating
        } else {
            Found::usual(Rating::Average)
        };
        let general = General {
            adcs: self.staff(Post::Adc)?.unwrap_or(0),
            bodyguards: self.staff(Post::Bodyguard)?.unwrap_or(0),
            orders: self.staff(Post::Order)?.filter(|&orders| orders > 0),
            second_in_command: !self
                .ledger
                .take_all(pick!(Value::SecondInCommand => ()))
                .is_empty(),
            ..General::alone(rank, self.use_fact(rating, Assumed::Rating))
        };
        self.size_is_given();
        // He is a figure or a few on a base, whatever his price.
        self.ledger
            .take_all(pick!(Value::Figures(few) | Value::Models(few) if few.number < 4 => ()));
        let count = self.ledger.take_only(|value| match value {
            Value::Count(count) if count.of.is_none_or(|word| word == UnitWord::Unit) => {
                Some(count.number)
            }
            Value::Bare(bare)
                if matches!(bare.position, Position::AfterTimes | Position::Leading) =>
            {
                Some(bare.number)
            }
            _ => None,
        })?;
        Ok(Units {
            count: count.map_or(1, |count| count.value),
            unit: Unit::General(general),
        })
    }

    fn rating(&mut self) -> Result<Found<Rating>, Doubt> {
        let staff = &self.catalogue.staff;
        if let Some(bonus) = self
            .stated
            .first(pick!(Value::Signed(bonus) if staff.rating_of(bonus).is_none() => bonus))
        {
            let problem =
                Code::Ambiguous.at(bonus.span, format!("no general is rated {:+}", bonus.value));
            return Err(problem
                .help("ratings run from -1 (dreadful) to +3 (brilliant)")
                .into());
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
        if let Some(rank) = self.ledger.take(pick!(Value::Rank(rank) => rank))? {
            return Ok(self.use_fact(rank, Assumed::Rank));
        }
        // `1st Brigade: Ney, good, with 3 battalions` names its formation itself.
        let is_cavalry = self.name.has(Value::Arm(Arm::Cavalry));
        let named = self
            .name
            .first(pick!(Value::Formation(level) => level.rank(is_cavalry)));
        let by_name = named.map(|rank| (rank.value, Origin::Name));
        let by_heading = self.context.leads.map(|rank| (rank, Origin::Heading));
        let by_title = self
            .name
            .has(Value::Brigadier)
            .then_some((Rank::BrigadeGeneral, Origin::Name));
        let found = by_name.or(by_heading).or(by_title);
        let (rank, origin) = found.ok_or_else(|| {
            self.doubt(Cause::NoRank {
                is_first: self.context.is_first,
            })
        })?;
        self.assume(Assumed::Rank(rank), origin);
        Ok(rank)
    }

    /// `2 ADCs`, or `ADC` for one.
    fn staff(&mut self, post: Post) -> Result<Option<u32>, Doubt> {
        let Some(staff) = self
            .ledger
            .take_only(pick!(Value::Staff(own, number) if own == post => number))?
        else {
            return Ok(None);
        };
        let problem = match staff.value {
            Some(number) if number <= MOST_COUNT => return Ok(Some(number)),
            Some(number) => Code::OutOfRange
                .at(
                    staff.span,
                    format!("staff run from 0 to 1,000, not {number}"),
                )
                .help("check the number"),
            None => Code::Missing
                .at(
                    staff.span,
                    format!("{} does not say how many", self.quote(staff.span)),
                )
                .help("put the number first, as `2 ADCs`"),
        };
        Err(problem.into())
    }

    /// Its first points are its price. Any words for troops only say what it stands for.
    pub fn special(&mut self) -> Result<Units, Doubt> {
        let Some(price) = self
            .stated
            .first(pick!(Value::Points { points, is_each } => (points, is_each)))
        else {
            let problem = Code::Missing.at(self.purchase.span, "a special needs its agreed price");
            return Err(problem.help("write it as `special, 15 pts`").into());
        };
        self.ledger.take_at(price.span);
        let (points, is_each) = price.value;
        let describes = |value: Value| value != Value::Kind(Kind::Special) && value.is_troop_word();
        let count = self.ledger.take_only(pick!(Value::Count(count) => count))?;
        if let Some(count) = count
            .filter(|count| !count.value.multiplies() || self.stated.any(describes) && !is_each)
        {
            let help =
                "put the details in the name, and write `2 x special, 15 pts` for two at 15 each";
            let problem = Code::Ambiguous.at(
                count.span,
                "the price could be for each of these, or for all of them",
            );
            return Err(problem.help(help).into());
        }
        self.ledger.accept(|value| {
            let is_detail = matches!(
                value,
                Value::Unit { .. } | Value::Draft(_) | Value::Each | Value::StaffFigures
            );
            is_detail
                || value.is_troop_word()
                || value.is_size()
                || value.possible_figures().is_some()
        });
        self.size_is_given();
        Ok(Units {
            count: count.map_or(1, |count| count.value.number),
            unit: Unit::Special(points),
        })
    }
}
