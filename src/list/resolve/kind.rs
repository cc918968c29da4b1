//! Which kind of unit a purchase is, and whether all its words belong to that kind.

use super::layers::Resolver;
use crate::catalogue::Term::{self, *};
use crate::catalogue::{Meaning, Terms};
use crate::diagnostic::{Code, Problem};
use crate::keyword::Keyword;
use crate::list::draft::{Draft, Measure};
use crate::roster::{Kind, Origin};

/// A cavalry type that no infantry has ever been called.
fn is_horsemen(word: &Meaning) -> bool {
    word.cavalry.is_some()
        && !word
            .terms
            .meets(Terms::of(&[FootOrHorse, UsuallyInfantry, UsuallyCavalry]))
}

fn says_artillery(draft: &Draft) -> bool {
    !draft.guns.is_empty() || draft.terms.meets(Terms::GUNNERY)
}

fn says_infantry(draft: &Draft) -> bool {
    draft.has_any(&[Infantry, Battalion, Squad]) || draft.has(Foot) && !says_artillery(draft)
}

fn says_mounted(draft: &Draft) -> bool {
    draft.has_any(&[Cavalry, Squadron])
        || draft.word(is_horsemen).is_some()
        || draft.has(Horse) && !says_artillery(draft)
}

/// Whether a heading says "cavalry", in any words, and not infantry as well.
pub fn says_cavalry(draft: &Draft) -> bool {
    says_mounted(draft) && !says_infantry(draft)
}

/// The kind that words settle beyond doubt. Two arms together are left for `check_words`.
fn certain(draft: &Draft) -> Option<Kind> {
    let is_staff = draft
        .word(|word| word.is_role() || word.rating.is_some())
        .is_some();
    let is_troops = draft.has_size() || draft.terms.meets(Terms::UNITS) || says_artillery(draft);
    draft.kind.or(match () {
        () if draft.has(Special) => Some(Kind::Special),
        () if is_staff && !is_troops => Some(Kind::General),
        () if says_artillery(draft) => Some(Kind::Artillery),
        () if says_infantry(draft) => Some(Kind::Battalion),
        () if says_mounted(draft) => Some(Kind::Cavalry),
        () => None,
    })
}

/// The kind that words suggest, if nothing nearer is certain.
fn likely(draft: &Draft) -> Option<Kind> {
    match () {
        () if draft.has_any(&[UsuallyInfantry, Rifle, Musket, Dispersed]) => Some(Kind::Battalion),
        () if draft.has_any(&[UsuallyCavalry, Heavy, Isolated]) => Some(Kind::Cavalry),
        () => None,
    }
}

pub fn of_default(draft: &Draft) -> Option<Kind> {
    let kind = match () {
        () if draft.has_any(&[Squad, Company]) && !says_artillery(draft) => Some(Kind::Squad),
        () if draft.has(Title) => Some(Kind::General),
        () => certain(draft)
            .or(likely(draft))
            .or(draft.has(Regiment).then_some(Kind::Cavalry)),
    };
    kind.or(draft.has_any(&[Line, Light]).then_some(Kind::Battalion))
}

impl Resolver<'_> {
    pub fn kind(&mut self) -> Result<Kind, Problem> {
        let (stated, name) = (self.stated, self.name);
        if let Some(kind) = stated.kind {
            return Ok(kind);
        }
        let by_description =
            certain(stated).or(likely(stated).filter(|&kind| kind == Kind::Battalion));
        if by_description.is_none()
            && says_infantry(name)
            && says_mounted(name)
            && !says_artillery(name)
        {
            return Err(self.foot_or_horse(name.span));
        }
        let by_name =
            || certain(name).filter(|kind| !matches!(kind, Kind::General | Kind::Special));
        let kind = match by_description
            .or_else(by_name)
            .or(likely(stated))
            .or(likely(name))
        {
            Some(kind) => kind,
            None => self.unspoken()?,
        };
        let is_small =
            |number: &crate::list::draft::Number| number.value <= self.catalogue.squads.figures + 1;
        let named_squad = name.has_any(&[Squad, Company])
            && !stated.has(Battalion)
            && !name.has(Battalion)
            && stated.numbers(Measure::Figures).all(is_small);
        let is_squad = stated.has(Squad)
            || stated.has(Company) && !stated.has(Battalion)
            || named_squad && !stated.has(Line);
        let kind = if kind == Kind::Battalion && is_squad {
            Kind::Squad
        } else {
            kind
        };

        // "Rocket troop" has no price, but "Sapper battalion" and "Sappers: 12 elite" do.
        let described = by_description.is_some()
            || stated.word(|word| word.class.is_some()).is_some() && stated.has_size();
        let no_row = stated.word(|word| word.has(NoRow)).or(name
            .word(|word| word.has(NoRow))
            .filter(|_| !described || kind == Kind::Artillery && stated.guns.is_empty()));
        match no_row {
            Some(word)
                if kind != Kind::Special && kind != Kind::General && !stated.has(Battalion) =>
            {
                let message = format!("the tables have no price for {}", self.quote(word.span));
                Err(Code::NoPrice.at(word.span, message).help(
                    "agree one, and write `special, 15 pts`; or buy the nearest row, as `Rockets: 2 x light 6pdr`",
                ))
            }
            _ => Ok(kind),
        }
    }

    /// The kind when no word of the line points to an arm.
    fn unspoken(&mut self) -> Result<Kind, Problem> {
        let (stated, name) = (self.stated, self.name);
        let either = |is: &dyn Fn(&Meaning) -> bool| stated.word(is).or(name.word(is));
        let has_figures_word = stated
            .numbers(Measure::Figures)
            .any(|size| size.span.text(self.text).ends_with(char::is_alphabetic));
        if either(&|word| word.is_troop_word() || word.terms.meets(Terms::UNITS)).is_none()
            && !has_figures_word
        {
            return Err(self.not_an_entry());
        }
        let classes = &self.catalogue.infantry.classes;
        let is_infantry_class =
            |word: &Meaning| word.class.is_some_and(|id| classes[id].grade.is_none());
        if either(&|word| {
            word.has(Line) && word.cavalry.is_none() || word.has(Company) || is_infantry_class(word)
        })
        .is_some()
            && !stated.has(Pickets)
        {
            return Ok(Kind::Battalion);
        }
        let mut nearest = self
            .context
            .defaults
            .iter()
            .rev()
            .take_while(|default| default.draft.kind != Some(Kind::Battalion));
        let is_regiment = either(&|word| word.has(Regiment)).is_some();
        let heading = self
            .context
            .defaults
            .iter()
            .rev()
            .find(|default| default.origin == Origin::Heading && default.draft.has(Cavalry));
        let default = heading.or_else(|| {
            nearest.find(|default| is_regiment && default.draft.word(is_horsemen).is_some())
        });
        match (default, either(&|word| word.has(FootOrHorse))) {
            (Some(default), _) => {
                Ok(self.take((Kind::Cavalry, default.origin), |_| "cavalry".to_owned()))
            }
            _ if stated.has(Pickets) || stated.numbers(Measure::Pickets).next().is_some() => {
                Ok(Kind::Cavalry)
            }
            (None, Some(word)) => Err(self.foot_or_horse(word.span)),
            (None, None) if either(&|word| word.has(Light)).is_some() => Ok(Kind::Battalion),
            (None, None) => Ok(self.take((Kind::Battalion, Origin::Catalogue), |_| {
                "infantry".to_owned()
            })),
        }
    }

    fn foot_or_horse(&self, span: crate::diagnostic::Span) -> Problem {
        Code::Ambiguous
            .at(span, format!("{} could be foot or horse", self.quote(span)))
            .help("add `infantry` or `cavalry`")
    }

    fn not_an_entry(&self) -> Problem {
        let stated = self.stated;
        let span = if self.name.span.end > 0 {
            self.name.span.join(stated.span)
        } else {
            stated.span
        };
        let is_staff = stated.has_any(&[Adc, Bodyguard, SecondInCommand])
            || stated.numbers.iter().any(|number| {
                matches!(
                    number.measure,
                    Measure::Adcs | Measure::Bodyguards | Measure::Orders
                )
            });
        let (message, help) = match is_staff {
            true => (
                "these staff have no general",
                "put them on his line, with his role: `Lannes: CinC, 2 ADCs`",
            ),
            false => (
                "this is not a setting, a heading or an entry",
                "for troops, say what they are (`24 infantry`); for a heading, end with a colon; for a remark, start with `#`",
            ),
        };
        Code::Syntax.at(span, message).help(help)
    }

    /// Refuses any stated word or number that this kind of unit has no use for.
    pub fn check_words(&self, kind: Kind) -> Result<(), Problem> {
        let own = Terms::of(own_terms(kind));
        let weighty = Terms::TROOPS.union(Terms::UNITS).union(Terms::of(&[
            Dispersed,
            Cornet,
            Pickets,
            Isolated,
            SecondInCommand,
            Adc,
            Bodyguard,
            Orders,
            StaffFigures,
            Allied,
        ]));
        let classes = &self.catalogue.infantry.classes;
        let belongs = |word: &Meaning| {
            let is_staff = word.is_role() || word.rating.is_some();
            let fits_row = match kind {
                Kind::General => is_staff,
                Kind::Special => !is_staff,
                Kind::Battalion => {
                    word.class.is_some() && word.cavalry.is_none_or(|_| !is_horsemen(word))
                }
                _ => {
                    word.class.is_some_and(|id| classes[id].grade.is_some())
                        && (!is_horsemen(word) || word.has(Horse))
                        || kind == Kind::Cavalry && word.cavalry.is_some()
                        || kind == Kind::Artillery && word.draft.is_some()
                }
            };
            let is_neutral = !word.terms.meets(weighty)
                && !word.is_troop_word()
                && !is_staff
                && word.draft.is_none();
            fits_row || is_neutral || word.terms.meets(own)
        };
        let fits = |measure: Measure| match (measure, kind) {
            (Measure::Points, _) | (Measure::Count(_), _) => true,
            (Measure::Figures | Measure::Men | Measure::Bases, _) => kind != Kind::General,
            (Measure::Pickets, _) => kind == Kind::Cavalry,
            (Measure::Adcs | Measure::Bodyguards | Measure::Orders, _) => kind == Kind::General,
        };
        let word = self.stated.word(|word| !belongs(word));
        if let Some(word) = word.filter(|word| word.value.has(Allied)) {
            return Err(Code::Conflict
                .at(word.span, "only a formation can be allied")
                .help("put the troops under a heading such as `Portuguese Brigade: allied`"));
        }
        let span = word.map(|word| word.span).or(self
            .stated
            .numbers
            .iter()
            .find(|number| !fits(number.measure))
            .map(|number| number.span));
        let Some(span) = span else { return Ok(()) };
        let help = match kind {
            Kind::Battalion if word.is_some_and(|word| word.value.rating.is_some()) => {
                "a rating is for generals; troops have a class, such as `veteran` or `2nd class`"
            }
            Kind::Cavalry | Kind::Artillery
                if word.is_some_and(|word| word.value.class.is_some()) =>
            {
                "its grades are `militia`, `line`, `elite` and `guard`"
            }
            _ => {
                "take it out, give it a line of its own, or, if it is a name, put it before a colon"
            }
        };
        Err(Code::Conflict
            .at(
                span,
                format!("{} does not apply to {}", self.quote(span), kind.name()),
            )
            .help(help))
    }
}

fn own_terms(kind: Kind) -> &'static [Term] {
    match kind {
        Kind::Battalion => &[
            Infantry,
            Foot,
            UsuallyInfantry,
            FootOrHorse,
            Regular,
            Light,
            Heavy,
            Rifle,
            Musket,
            NoRow,
            VagueGrade,
            Battalion,
            Regiment,
            Company,
            Troop,
            Dispersed,
            StaffFigures,
        ],
        Kind::Squad => &[
            Infantry,
            Foot,
            UsuallyInfantry,
            FootOrHorse,
            Regular,
            Light,
            Rifle,
            Musket,
            VagueGrade,
            Squad,
            Company,
            Regiment,
            Cornet,
        ],
        Kind::Cavalry => &[
            Cavalry,
            Horse,
            HeavyIfMounted,
            UsuallyInfantry,
            Regular,
            Light,
            Heavy,
            VagueGrade,
            Regiment,
            Squadron,
            Troop,
            Pickets,
            Isolated,
        ],
        Kind::Artillery => &[
            Artillery,
            Foot,
            Horse,
            HeavyIfMounted,
            Regular,
            Light,
            Heavy,
            VagueGrade,
            Howitzer,
            Battery,
            Company,
            Troop,
            Gun,
            StaffFigures,
        ],
        Kind::General => &[SecondInCommand, Adc, Bodyguard, VagueGrade],
        Kind::Special => &[],
    }
}
