//! Battalions and skirmish squads.

use super::layers::Resolver;
use crate::catalogue::{Grade, Meaning, NationId, Term, Weapon};
use crate::diagnostic::{Code, Problem};
use crate::keyword::Keyword;
use crate::list::draft::{Draft, Measure, Number, Spread, conflict};
use crate::price::price;
use crate::roster::{Battalion, Origin, Squad, Unit};

fn light_word(word: &Meaning) -> bool {
    word.has(Term::Light) || word.has(Term::Rifle) || word.has(Term::FootOrHorse)
}

impl Resolver<'_> {
    pub fn battalion(&mut self, nation: Option<NationId>) -> Result<(u32, Unit), Problem> {
        let (classes, usual) = (
            &self.catalogue.infantry.classes,
            self.catalogue.usual_class(nation),
        );
        let by_nation = if usual == self.catalogue.assume.class {
            Origin::Catalogue
        } else {
            Origin::Nation
        };
        let (class, origin) = self
            .first(self.layers(), |word| word.class)?
            .unwrap_or((usual, by_nation));
        self.check_vague(
            origin,
            "its class, such as `veteran`, `2nd class` or `militia`",
        )?;
        let class = self.take((class, origin), |&class| classes[class].name.clone());
        let light = if self.is_light()? {
            Some(self.weapon()?)
        } else {
            None
        };
        let dispersed = light.is_some() && self.flag(Term::Dispersed, "dispersed")
            || self.stated.has(Term::Dispersed);

        let size = self.stated_size()?;
        // A battalion's companies are not units, and their size is not its own.
        let (companies, counts): (Vec<&Number>, Vec<_>) = self
            .stated
            .counts()
            .partition(|count| count.counts(Term::Company));
        if let Some(company) = companies
            .first()
            .filter(|_| size.is_none_or(|size| size.value < 12 || size.spread == Spread::Each))
        {
            return Err(Code::Ambiguous
                .at(
                    company.span,
                    "a battalion is bought whole, not by companies",
                )
                .help("give all its figures, as `24 figures`"));
        }
        let count = self.count(&counts)?;
        let figures = match size {
            Some(size) => self.size_of_each(size, count)?,
            None => self.default_size().ok_or_else(|| {
                self.missing(
                    "this battalion has no size",
                    "give its figures, or add a line such as `Default: 24 figure battalions`",
                )
            })?,
        };
        let battalion = Battalion {
            figures,
            class,
            light,
            dispersed,
        };
        let national = Unit::Battalion(Battalion {
            class: usual,
            ..battalion
        });
        if class == self.catalogue.assume.class
            && class != usual
            && national.check(self.catalogue).is_ok()
        {
            let (name, points) = (&classes[class].name, price(&national, self.catalogue).each);
            self.notes.push(format!(
                "{name} is priced as written; as {} it would cost {points}",
                classes[usual].name
            ));
        }
        Ok((count, Unit::Battalion(battalion)))
    }

    fn default_size(&mut self) -> Option<u32> {
        let size = self.options().find_map(|(draft, origin)| {
            Some((draft.numbers(Measure::Figures).next()?.value, origin))
        })?;
        Some(self.take(size, |figures| format!("{figures} figures")))
    }

    fn is_light(&mut self) -> Result<bool, Problem> {
        let line = |draft: &Draft| {
            draft
                .word(|word| word.has(Term::Line))
                .map(|word| word.span)
        };
        if let Some((line, light)) = line(self.stated).zip(self.stated.word(light_word)) {
            return Err(conflict(
                self.text,
                line.min(light.span),
                line.max(light.span),
            ));
        }
        let found = self
            .layers()
            .find(|(draft, _)| draft.word(light_word).is_some() || draft.has(Term::Line));
        let light = found.filter(|(draft, _)| draft.word(light_word).is_some());
        // Rifles are light as a matter of course, and are shown as the weapon.
        Ok(light.is_some_and(|(draft, origin)| {
            draft.has(Term::Rifle) || self.take((true, origin), |_| "light".to_owned())
        }))
    }

    fn weapon(&mut self) -> Result<Weapon, Problem> {
        let weapon = |word: &Meaning| {
            word.has(Term::Rifle)
                .then_some(Weapon::Rifle)
                .or(word.has(Term::Musket).then_some(Weapon::Musket))
        };
        let weapon = self
            .first(self.layers(), weapon)?
            .unwrap_or((Weapon::Musket, Origin::Catalogue));
        Ok(self.take(weapon, |weapon| weapon.name().to_owned()))
    }

    pub fn squad(&mut self) -> Result<(u32, Unit), Problem> {
        let (stated, six) = (self.stated, self.catalogue.squads.figures);
        let weapon = self.weapon()?;
        let cornet = self.flag(Term::Cornet, "cornet");
        let is_skirmish = self
            .layers()
            .take(2)
            .any(|(draft, _)| draft.word(light_word).is_some() || draft.has(Term::Musket));
        let is_company =
            stated.kind.is_none() && !stated.has(Term::Squad) && !self.name.has(Term::Squad);
        let sizes = stated.numbers.iter().filter(|number| {
            matches!(
                number.measure,
                Measure::Figures | Measure::Men | Measure::Bases
            )
        });
        if let Some(size) = sizes
            .clone()
            .find(|size| size.value != six && !(cornet && size.value == six + 1))
        {
            let help = format!(
                "write how many squads, as `2 musket squads`; or buy a battalion, as `{} light infantry`",
                size.value
            );
            return Err(Code::OutOfRange
                .at(
                    size.span,
                    format!("a squad or company has {six} figures, not {}", size.value),
                )
                .help(help));
        }
        if is_company && !(is_skirmish && (sizes.count() > 0 || self.default_size().is_some())) {
            let problem = Code::Ambiguous.at(
                stated.span,
                format!("only a light or rifle company of {six} figures can be bought alone"),
            );
            return Err(
                problem.help("write it as `rifle squad` or `musket squad`, or count its figures in its battalion")
            );
        }
        let unpriced = stated.word(|word| {
            word.class
                .is_some_and(|id| self.catalogue.infantry.classes[id].grade != Some(Grade::Elite))
        });
        if let Some(word) = unpriced {
            let message = format!("a squad is Normal or Elite, not {}", self.quote(word.span));
            return Err(Code::NoPrice
                .at(word.span, message)
                .help("write `elite` or `normal`, and put its name before a colon"));
        }
        let (grade, origin) = self.grade()?.unwrap_or((Grade::Line, Origin::Stated));
        if matches!(grade, Grade::Guard | Grade::Militia) {
            self.notes.push(format!(
                "the tables have no {} squads, so this is priced as Normal; write `elite` for Elite",
                grade.name()
            ));
        }
        let elite = grade == Grade::Elite && self.take((true, origin), |_| "Elite".to_owned());
        let counts: Vec<_> = stated.counts().collect();
        Ok((
            self.count(&counts)?,
            Unit::Squad(Squad {
                weapon,
                elite,
                cornet,
            }),
        ))
    }
}
