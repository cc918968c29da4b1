//! What one word or number of a list can say.

use super::Fact;
use crate::catalogue::{
    Arm, Calibre, CavalryType, Class, Draft, Grade, Gun, Id, NationId, Points, Rank, Rating,
    Weapon, Weight,
};
use crate::roster::{Kind, Level};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    // What it is.
    Kind(Kind),
    Arm(Arm),
    /// The arm of grenadiers or life guards, unless another word says otherwise.
    UsualArm(Arm),
    FootOrHorse,
    Foot,
    Horse,
    Unit {
        word: UnitWord,
        is_plural: bool,
    },
    /// Rockets, sappers and whatever else the tables lack.
    NoRow,
    Nation(NationId),

    // How good.
    Class(Id<Class>),
    Grade(Grade),
    /// Another game's grade, such as "raw".
    VagueGrade(Lean),

    // Infantry.
    Line,
    Light,
    /// Light troops who come in squads.
    Skirmishers,
    /// "Skirmish" among a unit's special rules, which may or may not make it light.
    MaybeLight,
    Weapon(Weapon),
    Dispersed,
    Cornet,
    StaffFigures,

    // Cavalry.
    Type(Id<CavalryType>, Firmness),
    Weight(Weight),
    HeavyIfMounted,
    /// The squadrons in each unit, from a `squadrons` key or column.
    Squadrons(u32),
    /// With no number, the whole unit.
    Pickets(Option<u32>),
    Isolated,

    // Artillery.
    Guns(Guns),
    Draft(Draft),

    // Staff.
    Rank(Rank),
    Rating(Rating),
    /// Another game's rating, such as "cautious".
    VagueRating(Lean),
    /// `+2`: a general's rating, or another game's modifier.
    Signed(i64),
    /// A military rank, such as "Colonel".
    Title,
    /// "Brigadier", the only military rank that also says what he commands.
    Brigadier,
    Formation(Level),
    Allied,
    SecondInCommand,
    /// `2 ADCs`. "ADC" alone is one, and "ADCs" alone has no number.
    Staff(StaffItem, Option<u32>),

    // How many.
    Count(Count),
    Figures(Amount),
    /// "Models", which are guns if the unit is artillery, and figures otherwise.
    Models(Amount),
    Men(Amount),
    /// A number with no word to say what it counts.
    Bare(Bare),
    /// "Each", which says that there are several.
    Each,
    /// "Large" or "weak".
    VagueSize,
    /// Another game's strength, such as "9 hits".
    Measure,
    /// Something that brackets say is included, and that would not change one unit's price.
    Included {
        has_troops: bool,
    },

    // The player's own.
    Points {
        points: Points,
        is_each: bool,
    },
    Keep,

    // Signs that words are a name.
    NameWord,
    Ordinal,
    /// `2/48th`: a battalion's number, then its regiment's.
    BattalionNumber,
    Year(u32),
    /// An unknown word that is one slip from a known one.
    Slip,

    // Nothing takes these.
    /// Not understood, with nothing to suggest that it bears on the price.
    Harmless,
    Puzzle(Puzzle),
}

/// Words that cannot be priced, but may change the price, and so are always asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Puzzle {
    Denial,
    /// "Or", "half", or a remark that speaks of troops.
    Unclear,
    UnknownWord,
    /// "Not used" or "option", which may mean that the troops are not bought.
    Absent,
    /// A range, a fraction or a choice of calibres.
    NotWhole,
    /// "1st and 2nd Foot", which names this many units and counts none.
    SeveralUnits(u32),
    /// "2 bns each", after so many units are named.
    CountOfEach {
        named: u32,
        count: u32,
    },
    /// "24 hussars and lancers".
    AnotherPurchase,
    /// `profile` with no name after it.
    NoProfile,
}

/// How another game's grade or rating compares with the ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    Worse,
    Middling,
    Better,
}

/// How surely a word is a type of cavalry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Firmness {
    /// Hussars are never anything else.
    Always,
    /// Chasseurs may be on foot.
    IfMounted,
    /// Life guards are heavy cavalry, unless another word gives a type: Life Guard Hussars.
    Usually,
}

/// What may be bought with a general.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StaffItem {
    Adc,
    Bodyguard,
    Order,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitWord {
    Squad,
    Battalion,
    Squadron,
    Battery,
    Regiment,
    Company,
    Troop,
    Gun,
    Base,
    /// The word "unit" itself, or a `count` key.
    Unit,
}

/// Whether a number is for each unit or for all of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Unsaid,
    Each,
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    pub number: u32,
    pub spread: Spread,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub number: u32,
    pub of: Option<UnitWord>,
    pub form: CountForm,
    pub spread: Spread,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CountForm {
    /// `3 battalions`.
    Plain,
    /// `3 x`, which multiplies what follows.
    Times,
    /// A quantity in a cell or a key. It multiplies too, and is never figures.
    Field,
}

impl Count {
    pub fn plain(number: u32, of: Option<UnitWord>) -> Count {
        Count {
            number,
            of,
            form: CountForm::Plain,
            spread: Spread::Unsaid,
        }
    }

    pub fn is_of(&self, word: UnitWord) -> bool {
        self.of == Some(word)
    }

    pub fn multiplies(&self) -> bool {
        self.form != CountForm::Plain
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bare {
    pub number: u32,
    pub position: Position,
    pub spread: Spread,
}

/// Where a bare number stands, which is all there is to tell what it counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    /// `24 Hussars`, `3 Ligne`.
    Leading,
    /// `Hussars: 24`, `Guard: 24 lancers`.
    Described,
    /// `3 x 24`, `battalions of 24`, `@ 24`.
    Each,
    /// `Hussars (24)`.
    Bracketed,
    /// `Hussars x24`.
    AfterTimes,
    /// `Hussars - 24`, `Hussars [24]`, `Hussars = 24`: where players also put their own points.
    Last,
    /// `5th Hussars, 24`.
    AfterName,
    /// Anywhere else.
    Stray,
}

/// A type of gun, as the list names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Row(Id<Gun>),
    Calibre(Calibre),
    AnyHowitzer,
}

/// Some guns of one type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guns {
    pub piece: Piece,
    pub count: Option<Fact<u32>>,
    pub weight: Option<Weight>,
    pub is_plural: bool,
}

impl Guns {
    pub fn uncounted(piece: Piece, is_plural: bool) -> Guns {
        Guns {
            piece,
            count: None,
            weight: None,
            is_plural,
        }
    }
}

impl Value {
    /// Whether it says what troops are, or how good.
    pub fn is_troop_word(self) -> bool {
        use Value::*;
        self.may_be_troop_noun()
            || matches!(
                self,
                Class(_) | Grade(_) | VagueGrade(_) | Weight(_) | Weapon(_) | Horse
            )
    }

    /// Whether it names troops, as `Hussars` does, where `veteran` only describes them.
    pub fn is_troop_noun(self) -> bool {
        use Value::{Foot, FootOrHorse, Line, NoRow, Type};
        matches!(
            self,
            Value::Arm(_)
                | Value::Guns(_)
                | Foot
                | FootOrHorse
                | Line
                | NoRow
                | Type(..)
                | Value::UsualArm(Arm::Infantry)
                | Value::Weapon(Weapon::Rifle)
                | Value::Kind(Kind::Special)
        )
    }

    /// A troop noun, or a word that may serve as one after a number: `8 light`, `8 guides`.
    pub fn may_be_troop_noun(self) -> bool {
        self.is_troop_noun() || matches!(self, Value::Light | Value::UsualArm(_))
    }

    /// Whether it shows that its line is about troops.
    pub fn is_evidence_of_troops(self) -> bool {
        use Value::{BattalionNumber, Figures, Models};
        self.is_troop_word()
            || self.is_unit_word()
            || matches!(self, Figures(_) | Models(_) | BattalionNumber)
    }

    /// Whether it is a type such as "hussars", which is never on foot.
    pub fn is_always_cavalry(self) -> bool {
        matches!(self, Value::Type(_, Firmness::Always))
    }

    /// Whether it is a word such as "battalion". "Base" and "unit" say too little to count.
    pub fn is_unit_word(self) -> bool {
        matches!(self, Value::Unit { word, .. } if !matches!(word, UnitWord::Base | UnitWord::Unit))
    }

    pub fn is_size(self) -> bool {
        match self {
            Value::Figures(_) | Value::Models(_) | Value::Men(_) => true,
            Value::Count(count) => count.is_of(UnitWord::Base),
            _ => false,
        }
    }

    /// A size, or a bare number that may be one.
    pub fn may_be_size(self) -> bool {
        self.is_size() || self.possible_figures().is_some()
    }

    /// A size, a count, a calibre, or a bare number that may be one of them.
    pub fn is_amount(self) -> bool {
        match self {
            Value::Bare(bare) => bare.position != Position::Stray,
            Value::Count(_) | Value::Guns(_) => true,
            _ => self.is_size(),
        }
    }

    /// The figures that it gives, or may give.
    pub fn possible_figures(self) -> Option<u32> {
        match self {
            Value::Figures(amount) | Value::Models(amount) => Some(amount.number),
            Value::Bare(bare) if bare.position != Position::Stray => Some(bare.number),
            _ => None,
        }
    }

    pub(super) fn suggests_infantry(self) -> bool {
        matches!(
            self,
            Value::UsualArm(Arm::Infantry) | Value::Weapon(_) | Value::Dispersed
        )
    }

    pub(super) fn suggests_cavalry(self) -> bool {
        matches!(
            self,
            Value::UsualArm(Arm::Cavalry) | Value::Weight(Weight::Heavy) | Value::Isolated
        )
    }

    pub(super) fn makes_infantry_light(self) -> bool {
        matches!(
            self,
            Value::Light | Value::Weapon(Weapon::Rifle) | Value::FootOrHorse
        )
    }

    pub fn is_gunnery(self) -> bool {
        match self {
            Value::Unit { word, .. } => matches!(word, UnitWord::Battery | UnitWord::Gun),
            _ => matches!(self, Value::Arm(Arm::Artillery) | Value::Guns(_)),
        }
    }
}
