//! A fact that an entry did not state, with where it came from.

use crate::base::english::counted;
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::catalogue::{
    Arm, Catalogue, CavalryType, Class, Draft, Grade, Gun, Id, Quality, Rank, Rating, Weapon,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub fact: Assumed,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumed {
    Arm(Arm),
    Class(Id<Class>),
    Grade(Grade),
    Light,
    Weapon(Weapon),
    Dispersed,
    Cornet,
    /// A bare number counts units, as the list's other lines do.
    Units(u32),
    /// The cell for its quantity is empty.
    One,
    Figures(u32),
    /// A size is for each unit, and not for all of them.
    FiguresInEach(u32),
    FiguresToBase(u32),
    FiguresToCompany(u32),
    FiguresToSquadron(u32),
    FiguresForMen {
        figures: u32,
        men: u32,
        scale: u32,
    },
    CavalryType(Id<CavalryType>),
    Squadrons(u32),
    Isolated,
    NotARegiment,
    Pickets,
    Quality(Quality),
    HorseArtillery,
    FootArtillery,
    Draft(Draft),
    Gun {
        gun: Id<Gun>,
        count: Option<u32>,
    },
    GunCount(u32),
    /// A quantity counts the guns of one battery, and not batteries.
    OneBattery(u32),
    Rank(Rank),
    Rating(Rating),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Stated,
    Name,
    /// A `Default:` on this line.
    Default(usize),
    Flag,
    Heading,
    Nation,
    Scale,
    Habit,
    Catalogue,
}

impl Origin {
    pub fn is_ordinary(self) -> bool {
        use Origin::{Catalogue, Heading, Name, Nation, Stated};
        matches!(self, Stated | Name | Heading | Nation | Catalogue)
    }

    /// " (from the name)". The catalogue's own assumptions go without saying where they are from.
    pub fn suffix(self) -> String {
        let source = match self {
            Origin::Stated | Origin::Catalogue => return String::new(),
            Origin::Name => "the name",
            Origin::Default(line) => &format!("the default on line {line}"),
            Origin::Flag => &Hint::SourceOfDefaults.to_string(),
            Origin::Heading => "the heading",
            Origin::Nation => "the nation",
            Origin::Scale => "the scale",
            Origin::Habit => "the list's other lines",
        };
        format!(" (from {source})")
    }
}

impl Assumption {
    pub fn describe(&self, catalogue: &Catalogue) -> String {
        self.fact.describe(catalogue) + &self.origin.suffix()
    }
}

impl Assumed {
    pub fn describe(self, catalogue: &Catalogue) -> String {
        match self {
            Assumed::Arm(arm) => arm.id().to_owned(),
            Assumed::Class(class) => catalogue.infantry.classes[class].name.clone(),
            Assumed::Grade(grade) => grade.name().to_owned(),
            Assumed::Light => "light".to_owned(),
            Assumed::Weapon(weapon) => weapon.name().to_owned(),
            Assumed::Dispersed => "dispersed".to_owned(),
            Assumed::Cornet => "cornet".to_owned(),
            Assumed::Units(count) => format!("{count} units, not figures"),
            Assumed::One => "a quantity of 1".to_owned(),
            Assumed::Figures(figures) => format!("{figures} figures"),
            Assumed::FiguresInEach(figures) => format!("{figures} figures in each"),
            Assumed::FiguresToBase(figures) => format!("{} a base", counted(figures, "figure")),
            Assumed::FiguresToCompany(figures) => format!("{figures} figures a company"),
            Assumed::FiguresToSquadron(figures) => format!("{figures} figures a squadron"),
            Assumed::FiguresForMen {
                figures,
                men,
                scale,
            } => {
                format!("{figures} figures for {men} men at 1:{scale}")
            }
            Assumed::CavalryType(kind) => format!("{} cavalry", catalogue.cavalry.types[kind].name),
            Assumed::Squadrons(squadrons) => counted(squadrons, "squadron"),
            Assumed::Isolated => "isolated".to_owned(),
            Assumed::NotARegiment => "isolated squadrons, not a regiment".to_owned(),
            Assumed::Pickets => "pickets".to_owned(),
            Assumed::Quality(quality) => format!("{} quality", quality.name()),
            Assumed::HorseArtillery => "horse artillery".to_owned(),
            Assumed::FootArtillery => "foot artillery".to_owned(),
            Assumed::Draft(draft) => draft.name().to_owned(),
            Assumed::Gun { gun, count } => {
                let name = &catalogue.artillery.guns[gun].name;
                match count {
                    Some(count) => format!("{count} × {name}"),
                    None => name.clone(),
                }
            }
            Assumed::GunCount(guns) => counted(guns, "gun"),
            Assumed::OneBattery(guns) => format!("{}, in one battery", counted(guns, "gun")),
            Assumed::Rank(rank) => rank.name().to_owned(),
            Assumed::Rating(rating) => rating.name().to_owned(),
        }
    }
}
