//! Batteries: how many, and the guns of each.

use super::layers::Resolver;
use crate::catalogue::{Calibre, Draft as Team, Grade, Gun, Id, Meaning, Quality, Term, Weight};
use crate::diagnostic::{Code, Problem, Span};
use crate::keyword::Keyword;
use crate::list::draft::{Guns, Measure, Number, Piece, conflict};
use crate::roster::{Artillery, Origin, Unit};
use crate::words::{cite, counted, series};

/// "Light" and "heavy" as words for guns. A Jäger battery's guns are not light for that.
pub fn gun_weight(word: &Meaning) -> Option<Weight> {
    let is_light = word.has(Term::Light) && !word.has(Term::UsuallyInfantry);
    word.has(Term::Heavy)
        .then_some(Weight::Heavy)
        .or(is_light.then_some(Weight::Light))
}

/// No table has a battery of more models than this, so a larger figure must be its crew.
const MOST_MODELS: u32 = 8;

struct Batteries {
    count: Option<Number>,
    /// Each type of gun in one of them, and how many.
    guns: Vec<(Guns, u32)>,
    /// Where the types were named.
    origin: Origin,
}

impl Resolver<'_> {
    pub fn artillery(&mut self) -> Result<(u32, Unit), Problem> {
        let (grade, origin) = self.grade()?.unwrap_or((Grade::Line, Origin::Catalogue));
        if self.stated.has(Term::VagueGrade) {
            self.check_vague(origin, "`militia`, `line`, `elite` or `guard`")?;
        }
        let quality = match grade {
            Grade::Militia => Quality::Militia,
            Grade::Line | Grade::Veteran => Quality::Line,
            Grade::Elite => Quality::Elite,
            Grade::Guard => Quality::Guard,
        };
        let quality = self.take((quality, origin), |quality| {
            format!("{} quality", quality.name())
        });
        self.note_free_veterans("guns");
        let is_horse = |word: &Meaning| {
            word.has(Term::Horse)
                .then_some(true)
                .or(word.has(Term::Foot).then_some(false))
        };
        let horse = self
            .first(self.layers(), is_horse)?
            .unwrap_or((false, Origin::Catalogue));
        let horse = self.take(horse, |&horse| {
            if horse {
                "horse artillery"
            } else {
                "foot artillery"
            }
            .to_owned()
        });
        let draft = self
            .first(self.options(), |word| word.draft)?
            .unwrap_or((Team::Horses, Origin::Catalogue));
        let draft = self.take(draft, |draft| draft.name().to_owned());

        let Batteries {
            count: batteries,
            guns: groups,
            origin,
        } = self.batteries()?;
        let mut guns = Vec::new();
        for (group, count) in groups {
            if count == 0 {
                return Err(Code::OutOfRange
                    .at(group.span, "a count of guns runs from 1 to 1,000, not 0")
                    .help("leave these guns out"));
            }
            guns.push((self.gun(&group, origin, horse)?, count));
        }
        Ok((
            self.count(batteries.as_slice().iter().collect::<Vec<_>>().as_slice())?,
            Unit::Artillery(Artillery {
                guns,
                quality,
                horse,
                draft,
            }),
        ))
    }

    fn batteries(&mut self) -> Result<Batteries, Problem> {
        let stated = self.stated;
        let (mut groups, origin) = self
            .layers()
            .find(|(draft, _)| !draft.guns.is_empty())
            .map(|(draft, origin)| (draft.guns.clone(), origin))
            .ok_or_else(|| {
                self.missing(
                    "this artillery has no calibre",
                    "give its guns, as `3 x 8pdr`, or add a line such as `Default: batteries of 3 x 9pdr`",
                )
            })?;
        let (mut batteries, mut models) = self.battery_and_gun_counts()?;
        if let Some(crew) = stated
            .numbers(Measure::Figures)
            .find(|size| models.is_none_or(|models| models.span != size.span))
        {
            self.notes.push(format!(
                "{} is taken for the crew, who are free",
                self.quote(crew.span)
            ));
        }
        let battery_word = stated.word(|word| word.has(Term::Battery));
        let default_models = self.defaults.iter().find_map(|default| {
            let counts = default
                .draft
                .guns
                .iter()
                .filter_map(|guns| guns.count)
                .chain(default.draft.counts().copied());
            counts
                .map(|count| count.value)
                .reduce(u32::saturating_add)
                .map(|models| (models, default.origin))
        });
        if let [only] = &mut groups[..]
            && origin == Origin::Stated
        {
            // "2 x 6pdr batteries" counts batteries. So does "1 x 6pdr battery".
            let counts_batteries = |count: &mut Number| {
                battery_word.is_some_and(|word| {
                    count.span < word.span
                        && (word.value.has(Term::Plural)
                            || count.value == 1 && (models.is_some() || default_models.is_some()))
                })
            };
            batteries = batteries.or_else(|| only.count.take_if(counts_batteries));
        }
        // In a spreadsheet, a quantity of 3 beside "12pdr" is guns.
        let names_batteries = self
            .name
            .word(|word| word.has(Term::Battery) && word.has(Term::Plural))
            .is_some();
        if origin == Origin::Stated
            && battery_word.is_none()
            && !names_batteries
            && models.is_none()
            && groups.iter().all(|guns| guns.count.is_none())
        {
            models = batteries.take_if(|count| {
                count.measure == Measure::Count(None)
                    && (count.value > 1 || default_models.is_none())
            });
            if let Some(count) = models.filter(|_| default_models.is_some()) {
                return Err(Code::Ambiguous
                    .at(count.span, "this could count batteries or guns")
                    .help("write `batteries` or `guns` beside it"));
            }
            if let Some(count) = models {
                self.assume(
                    format!("{}, in one battery", counted(count.value, "gun")),
                    Origin::Catalogue,
                );
            }
        }
        if let Some(half) = self
            .name
            .word(|word| word.has(Term::Unclear))
            .filter(|_| models.is_none() && stated.guns.iter().all(|guns| guns.count.is_none()))
        {
            return Err(Code::Ambiguous
                .at(
                    half.span,
                    format!(
                        "{} leaves it unclear how many guns there are",
                        self.quote(half.span)
                    ),
                )
                .help("give them, as `2 x 6pdr`"));
        }
        if !matches!(origin, Origin::Stated | Origin::Name) && models.is_some() {
            groups.truncate(1);
            groups[0].count = None;
        }

        // One group may lack its count. Beside others, "a howitzer" is one.
        let is_mixed = groups.len() > 1;
        let is_one = |guns: &Guns| {
            !guns.plural && !matches!(guns.piece, Piece::Calibre(Calibre::Pounds(..)))
        };
        let mut counts: Vec<Option<u32>> = groups
            .iter()
            .map(|guns| {
                guns.count
                    .map(|count| count.value)
                    .or((is_mixed && is_one(guns)).then_some(1))
            })
            .collect();
        let counted_sum = counts
            .iter()
            .flatten()
            .fold(0_u32, |sum, &count| sum.saturating_add(count));
        match (
            counts.iter().filter(|count| count.is_none()).count(),
            models,
        ) {
            (0, Some(models)) if models.value != counted_sum => {
                return Err(conflict(
                    self.text,
                    models.span.min(groups[0].span),
                    models.span.max(groups[0].span),
                ));
            }
            (0, _) => {}
            (1, Some(models)) => counts
                .iter_mut()
                .for_each(|count| *count = count.or(Some(models.value))),
            (1, None) if !is_mixed => {
                let single_gun = stated
                    .word(|word| word.has(Term::Gun) && !word.has(Term::Plural))
                    .is_some()
                    || matches!(groups[0].piece, Piece::Row(id) if self.catalogue.artillery.guns[id].battalion);
                let is_single = single_gun
                    && !groups[0].plural
                    && battery_word.is_none()
                    && !stated.has(Term::Artillery);
                let found = is_single
                    .then_some((1, Origin::Catalogue))
                    .or(default_models)
                    .ok_or_else(|| self.no_count())?;
                counts[0] = Some(self.take(found, |&models| counted(models, "gun")));
            }
            _ => return Err(self.no_count()),
        }
        Ok(Batteries {
            count: batteries,
            guns: groups
                .into_iter()
                .zip(counts.into_iter().flatten())
                .collect(),
            origin,
        })
    }

    fn no_count(&self) -> Problem {
        self.missing(
            "this does not say how many guns there are",
            "count the models, as `3 x 8pdr`, or add a line such as `Default: batteries of 3 x 9pdr`",
        )
    }

    /// The counts that do not stand beside a calibre.
    fn battery_and_gun_counts(&self) -> Result<(Option<Number>, Option<Number>), Problem> {
        let stated = self.stated;
        let is_models = |number: &Number| {
            number.counts(Term::Gun)
                || number.measure == Measure::Figures
                    && number.models
                    && number.value <= MOST_MODELS
        };
        let only = |numbers: Vec<&Number>| match numbers[..] {
            [first, second, ..] => Err(conflict(self.text, first.span, second.span)),
            _ => Ok(numbers.first().map(|&&number| number)),
        };
        let is_counted = stated.guns.iter().any(|guns| guns.count.is_some())
            || stated.counts().any(|count| count.counts(Term::Gun));
        // Crew are free. But figures with no word for them, or with no guns counted, may be anything.
        let is_crew = |number: &Number| {
            is_counted
                && (number.span.text(self.text).ends_with(char::is_alphabetic) || number.models)
        };
        let mut sizes = stated
            .numbers(Measure::Figures)
            .chain(stated.numbers(Measure::Bases));
        if let Some(size) = sizes.find(|size| !is_models(size) && !is_crew(size)) {
            return Err(Code::Ambiguous
                .at(
                    size.span,
                    "artillery is bought by the gun, not by the figure",
                )
                .help("count the gun models, as `3 x 8pdr`"));
        }
        Ok((
            only(stated.counts().filter(|count| !is_models(count)).collect())?,
            only(
                stated
                    .numbers
                    .iter()
                    .filter(|number| is_models(number))
                    .collect(),
            )?,
        ))
    }

    fn gun(&mut self, group: &Guns, origin: Origin, horse: bool) -> Result<Id<Gun>, Problem> {
        let (table, assume) = (&self.catalogue.artillery.guns, &self.catalogue.assume);
        let row = |calibre: Calibre| {
            table
                .iter()
                .find(|(_, gun)| gun.calibre == Some(calibre))
                .map(|(id, _)| id)
        };
        let span = if matches!(origin, Origin::Stated | Origin::Name) {
            group.span
        } else {
            self.stated.span
        };
        let (id, guessed) = match group.piece {
            Piece::Row(id) => (id, None),
            Piece::AnyHowitzer => (assume.howitzer, Some(Origin::Catalogue)),
            Piece::Calibre(calibre @ Calibre::Pounds(pounds, _)) => {
                let own = group.weight.map(|weight| (weight, origin));
                let usual = (
                    if horse { Weight::Light } else { Weight::Heavy },
                    Origin::Catalogue,
                );
                let has_weights = Weight::ALL
                    .iter()
                    .any(|&weight| row(Calibre::Pounds(pounds, Some(weight))).is_some());
                let is_settled = !has_weights || own.is_some() && origin == Origin::Stated;
                let said = if is_settled {
                    None
                } else {
                    self.first(
                        self.layers()
                            .filter(|&(_, from)| own.is_none() || from != origin),
                        gun_weight,
                    )?
                };
                let (weight, from) = said.or(own).unwrap_or(usual);
                let weighted = row(Calibre::Pounds(pounds, Some(weight)))
                    .map(|id| (id, Some(from).filter(|&from| from != Origin::Stated)));
                let plain = row(calibre).map(|id| (id, None));
                let found = if from == Origin::Catalogue {
                    plain.or(weighted)
                } else {
                    weighted.or(plain)
                };
                found.ok_or_else(|| self.no_row(calibre, span))?
            }
            Piece::Calibre(calibre) => match (row(calibre), calibre) {
                (Some(id), _) => (id, None),
                (None, Calibre::Inches(tenths))
                    if assume
                        .howitzer_inches
                        .iter()
                        .any(|inches| inches * 10 == tenths) =>
                {
                    (assume.howitzer, Some(Origin::Catalogue))
                }
                _ => return Err(self.no_row(calibre, span)),
            },
        };
        let count = group
            .count
            .filter(|_| origin != Origin::Stated)
            .map(|count| format!("{} × ", count.value))
            .unwrap_or_default();
        if let Some(origin) = Some(origin)
            .filter(|&origin| origin != Origin::Stated)
            .or(guessed)
        {
            self.assume(format!("{count}{}", table[id].name), origin);
        }
        Ok(id)
    }

    fn no_row(&self, calibre: Calibre, span: Span) -> Problem {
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
            .filter_map(|(_, gun)| Some((gun.calibre?, &gun.name)));
        let mut rows: Vec<_> = rows
            .filter(|(other, _)| other.is_howitzer() == calibre.is_howitzer())
            .collect();
        rows.sort_by_key(|&(other, _)| size(other).abs_diff(size(calibre)));
        let nearest = series(rows.iter().take(2).map(|(_, name)| cite(name)), "or");
        let help =
            format!("use the nearest, {nearest}; or agree a price, and write `special, 15 pts`");
        Code::NoPrice
            .at(span, format!("the tables have no {calibre}"))
            .help(help)
    }
}
