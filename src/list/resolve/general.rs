//! Generals, and specials.

use super::layers::Resolver;
use crate::catalogue::{Meaning, Rating, Term};
use crate::diagnostic::{Code, Problem};
use crate::keyword::Keyword;
use crate::list::draft::{Measure, conflict};
use crate::roster::{General, MOST_COUNT, Origin, Unit};

impl Resolver<'_> {
    pub fn general(&mut self) -> Result<(u32, Unit), Problem> {
        let rating = self
            .first(self.options(), |word| word.rating)?
            .unwrap_or((Rating::Average, Origin::Catalogue));
        if self.stated.has(Term::VagueGrade) {
            self.check_vague(
                rating.1,
                "`dreadful`, `poor`, `average`, `good` or `brilliant`",
            )?;
        }
        let rank = match self.first(self.layers(), |word| word.rank)? {
            Some(rank) => rank,
            None => {
                self.by_formation = true;
                let help = "add `CinC`, `general of division`, `cavalry general`, `general of brigade` or `ally-general`";
                (
                    self.context.leads.ok_or_else(|| {
                        self.missing("it is not clear what this general commands", help)
                    })?,
                    Origin::Heading,
                )
            }
        };
        let rank = self.take(rank, |rank| rank.name().to_owned());
        // A default rating is for the ranks that can have it.
        let is_possible = rating.1 == Origin::Stated
            || self.catalogue.staff.ranks[&rank]
                .costs
                .contains_key(&rating.0);
        let rating = self.take(
            if is_possible {
                rating
            } else {
                (Rating::Average, Origin::Catalogue)
            },
            |rating| rating.name().to_owned(),
        );
        let general = General {
            adcs: self.staff(Measure::Adcs, Term::Adc)?.unwrap_or(0),
            bodyguards: self
                .staff(Measure::Bodyguards, Term::Bodyguard)?
                .unwrap_or(0),
            orders: self
                .staff(Measure::Orders, Term::Orders)?
                .filter(|&orders| orders > 0),
            second_in_command: self.stated.has(Term::SecondInCommand),
            ..General::alone(rank, rating)
        };
        let counts: Vec<_> = self.stated.counts().collect();
        let count = match counts[..] {
            [count] => count.value,
            _ => self.count(&counts)?,
        };
        Ok((count, Unit::General(general)))
    }

    /// "2 ADCs", or "ADC" for one.
    fn staff(&self, measure: Measure, term: Term) -> Result<Option<u32>, Problem> {
        let mut words = self.stated.words.iter().filter(|word| word.value.has(term));
        match (
            self.stated.number(self.text, measure)?,
            words.next(),
            words.next(),
        ) {
            (Some(number), None, _) if number.value > MOST_COUNT => Err(Code::OutOfRange
                .at(
                    number.span,
                    format!("staff run from 0 to 1,000, not {}", number.value),
                )
                .help("check the number")),
            (Some(number), Some(word), _) => Err(conflict(self.text, number.span, word.span)),
            (None, Some(word), second) if second.is_some() || word.value.has(Term::Plural) => {
                Err(Code::Missing
                    .at(
                        word.span,
                        format!("{} does not say how many", self.quote(word.span)),
                    )
                    .help("put the number first, as `2 ADCs`"))
            }
            (number, word, _) => Ok(number.map(|number| number.value).or(word.map(|_| 1))),
        }
    }

    pub fn special(&mut self) -> Result<(u32, Unit), Problem> {
        let stated = self.stated;
        let points = stated.numbers(Measure::Points).next().ok_or_else(|| {
            self.missing(
                "a special needs its agreed price",
                "write it as `special, 15 pts`",
            )
        })?;
        let is_plain = |word: &Meaning| !word.is_troop_word() || word.has(Term::Special);
        let count = match stated.counts().collect::<Vec<_>>()[..] {
            [] => 1,
            [count]
                if count.times
                    && (stated.words.iter().all(|word| is_plain(&word.value))
                        || points.spread == crate::list::draft::Spread::Each) =>
            {
                count.value
            }
            [count, ..] => {
                let problem = Code::Ambiguous.at(
                    count.span,
                    "the price could be for each of these, or for all of them",
                );
                return Err(
                    problem.help("put the details in the name, and write `2 x special, 15 pts` for two at 15 each")
                );
            }
        };
        Ok((count, Unit::Special(points.value.into())))
    }
}
