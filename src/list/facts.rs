//! Where every format meets: what a purchase or a heading says, before anything is assumed.

use crate::base::diagnostic::Span;
use crate::catalogue::{
    Arm, Calibre, CavalryType, Class, Draft, Grade, Gun, Id, Meaning, NationId, Points, Rank,
    Rating, Weapon, Weight,
};
use crate::roster::{Kind, Level};

/// One word may give several facts, which then share its span: "Coldstream" is a class and an arm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact<T = Value> {
    pub value: T,
    pub span: Span,
}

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
    /// Exactly so many in each unit, as a key gives them.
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
    /// The one such rank that is also a role.
    Brigadier,
    Formation(Level),
    Allied,
    SecondInCommand,
    /// With no number, the word was a bare plural.
    Staff(Post, Option<u32>),

    // How many.
    Count(Count),
    Figures(Amount),
    /// Figures, or beside artillery its guns.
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
    /// What brackets say is included, where it would not change one unit's price.
    Included,

    // The player's own.
    Points {
        points: Points,
        is_each: bool,
    },
    Keep,

    // Signs in a name.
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

/// What no resolver can use, and may yet bear on the price.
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
    /// "24 hussars and lancers".
    AnotherPurchase,
    /// `profile` with no name after it.
    NoProfile,
}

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
    /// Life Guard Hussars are hussars.
    Usually,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Post {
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

/// The fields of `Value` that a pattern picks out: `pick!(Value::Class(class) => class)`.
macro_rules! pick {
    ($pattern:pat $(if $guard:expr)? => $picked:expr) => {
        |value: $crate::list::facts::Value| match value {
            $pattern $(if $guard)? => Some($picked),
            _ => None,
        }
    };
}
pub(crate) use pick;

impl Value {
    /// Whether it says what troops are, or how good.
    pub fn is_troop_word(self) -> bool {
        use Value::*;
        self.is_troop_noun()
            || matches!(
                self,
                Class(_) | Grade(_) | VagueGrade(_) | Weight(_) | Weapon(_) | Foot | Horse
            )
    }

    /// Whether it names troops, and does more than describe them.
    pub fn is_troop_noun(self) -> bool {
        use Value::*;
        matches!(
            self,
            Arm(_) | UsualArm(_) | FootOrHorse | Line | Light | Type(..) | Guns(_) | NoRow
        ) || self == Kind(crate::roster::Kind::Special)
    }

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

    pub fn is_gunnery(self) -> bool {
        match self {
            Value::Unit { word, .. } => matches!(word, UnitWord::Battery | UnitWord::Gun),
            _ => matches!(self, Value::Arm(Arm::Artillery) | Value::Guns(_)),
        }
    }
}

/// The facts from one place: a description, a name, a heading or a default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(Vec<Fact>);

impl Facts {
    pub fn push(&mut self, value: Value, span: Span) {
        self.0.push(Fact { value, span });
    }

    /// Adds every fact that a word gives.
    pub fn say(&mut self, word: &Meaning, span: Span) {
        super::senses::each_sense(word, |value| self.push(value, span));
    }

    pub fn append(&mut self, mut other: Facts) {
        self.0.append(&mut other.0);
    }

    pub fn retain(&mut self, keeps: impl FnMut(&Fact) -> bool) {
        self.0.retain(keeps);
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Fact> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Fact> {
        self.0.iter_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all<T>(&self, pick: impl Fn(Value) -> Option<T>) -> impl Iterator<Item = Fact<T>> {
        self.iter().filter_map(move |fact| {
            let value = pick(fact.value)?;
            Some(Fact {
                value,
                span: fact.span,
            })
        })
    }

    pub fn first<T>(&self, pick: impl Fn(Value) -> Option<T>) -> Option<Fact<T>> {
        self.all(pick).next()
    }

    pub fn find(&self, is: impl Fn(Value) -> bool) -> Option<Fact> {
        self.iter().copied().find(|fact| is(fact.value))
    }

    pub fn any(&self, is: impl Fn(Value) -> bool) -> bool {
        self.find(is).is_some()
    }

    pub fn has(&self, wanted: Value) -> bool {
        self.any(|value| value == wanted)
    }

    /// The unit word, and whether it is a plural.
    pub fn unit(&self, wanted: UnitWord) -> Option<Fact<bool>> {
        self.first(pick!(Value::Unit { word, is_plural } if word == wanted => is_plural))
    }

    pub fn has_unit(&self, word: UnitWord) -> bool {
        self.unit(word).is_some()
    }

    pub fn counts(&self) -> impl Iterator<Item = Fact<Count>> {
        self.all(pick!(Value::Count(count) => count))
    }

    pub fn bare_numbers(&self) -> impl Iterator<Item = Fact<Bare>> {
        self.all(pick!(Value::Bare(bare) => bare))
    }

    /// The arm that the words put beyond doubt. Of two, guns come first and then infantry.
    pub fn certain_arm(&self) -> Option<Arm> {
        if self.any(Value::is_gunnery) {
            Some(Arm::Artillery)
        } else if self.says_on_foot() {
            Some(Arm::Infantry)
        } else {
            self.says_mounted().then_some(Arm::Cavalry)
        }
    }

    /// The arm that the words suggest, if nothing is certain.
    pub fn likely_arm(&self) -> Option<Arm> {
        use Value::{Dispersed, Isolated, UsualArm};
        if self.any(|value| {
            matches!(
                value,
                UsualArm(Arm::Infantry) | Value::Weapon(_) | Dispersed
            )
        }) {
            return Some(Arm::Infantry);
        }
        let is_mounted = self.any(|value| {
            matches!(
                value,
                UsualArm(Arm::Cavalry) | Value::Weight(Weight::Heavy) | Isolated
            )
        });
        is_mounted.then_some(Arm::Cavalry)
    }

    pub fn says_on_foot(&self) -> bool {
        self.has(Value::Arm(Arm::Infantry))
            || self.has(Value::Foot)
            || self.has_unit(UnitWord::Battalion)
            || self.has_unit(UnitWord::Squad)
    }

    pub fn says_mounted(&self) -> bool {
        self.has(Value::Arm(Arm::Cavalry))
            || self.has(Value::Horse)
            || self.has_unit(UnitWord::Squadron)
            || self.any(|value| matches!(value, Value::Type(_, Firmness::Always)))
    }

    /// Whether any word makes infantry light.
    pub fn light_word(&self) -> Option<Fact> {
        self.find(|value| {
            matches!(
                value,
                Value::Light | Value::Weapon(Weapon::Rifle) | Value::FootOrHorse
            )
        })
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Facts {
        Facts(facts.into_iter().collect())
    }
}

/// One thing bought.
#[derive(Clone, Debug, Default)]
pub struct Purchase {
    /// Its description, or all of it where name and description are mixed.
    pub span: Span,
    pub label: Option<String>,
    pub stated: Facts,
    /// What its name adds, where the description is silent.
    pub name: Facts,
    /// A name in quotes is meant as a name, so it needs no note when it is overruled.
    pub is_quoted: bool,
    /// A nation as the list spells it, which the vocabulary may not know.
    pub nation: Option<String>,
    pub profile: Option<String>,
}

impl Purchase {
    pub fn is_general(&self) -> bool {
        self.stated.has(Value::Kind(Kind::General))
    }

    /// Whether the description or the name has such a fact.
    pub fn any(&self, is: impl Fn(Value) -> bool + Copy) -> bool {
        self.stated.any(is) || self.name.any(is)
    }

    pub fn has_unit(&self, word: UnitWord) -> bool {
        self.stated.has_unit(word) || self.name.has_unit(word)
    }
}

/// What a heading says of its formation.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub span: Span,
    pub name: String,
    pub level: Option<Level>,
    pub is_allied: bool,
    /// A nation that stands by itself, as the list spells it.
    pub nation: Option<String>,
    /// The words that describe the formation.
    pub facts: Facts,
    /// Its counts and sizes, which should sum up the entries under it.
    pub summary: Facts,
    /// Nothing in its layout shows that it is a heading, and not a unit with that size.
    pub may_be_unit: bool,
    pub commander: Option<Commander>,
}

#[derive(Clone, Debug)]
pub enum Commander {
    Bought(Purchase),
    /// He has neither a rating nor a role, so he is only a name.
    Named(Purchase),
}
