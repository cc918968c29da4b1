//! What a word can mean, apart from naming a row. `data/words.toml` spells each one.

use crate::base::keyword::keywords;

keywords! {
    pub enum Term {
        // Troops.
        Infantry = "infantry",
        Cavalry = "cavalry",
        Artillery = "artillery",
        Foot = "foot",
        Horse = "horse",
        UsuallyInfantry = "usually-infantry",
        UsuallyCavalry = "usually-cavalry",
        FootOrHorse = "foot-or-horse",
        Line = "line",
        Regular = "regular",
        Light = "light",
        Heavy = "heavy",
        HeavyIfMounted = "heavy-if-mounted",
        Rifle = "rifle",
        Musket = "musket",
        Special = "special",
        NoRow = "no-row",
        VagueGrade = "vague-grade",
        VagueRating = "vague-rating",
        Better = "better",
        Worse = "worse",
        VagueSize = "vague-size",
        Class = "class",
        // Units.
        Battalion = "battalion",
        Regiment = "regiment",
        Squadron = "squadron",
        Squad = "squad",
        Company = "company",
        Battery = "battery",
        Troop = "troop",
        Gun = "gun",
        Unit = "unit",
        Plural = "plural",
        Singular = "singular",
        // Calibres.
        Pounder = "pounder",
        Inch = "inch",
        Howitzer = "howitzer",
        CalibreFollows = "calibre-follows",
        // Options.
        Dispersed = "dispersed",
        Cornet = "cornet",
        Pickets = "pickets",
        Isolated = "isolated",
        Keep = "keep",
        Profile = "profile",
        Nation = "nation",
        // Staff.
        Title = "title",
        Brigadier = "brigadier",
        SecondInCommand = "second-in-command",
        Adc = "adc",
        Bodyguard = "bodyguard",
        Orders = "orders",
        CorpsCommander = "corps-commander",
        // Formations.
        Army = "army",
        Corps = "corps",
        Wing = "wing",
        Reserve = "reserve",
        Division = "division",
        Brigade = "brigade",
        Allied = "allied",
        Force = "force",
        // Around numbers.
        Figures = "figures",
        Models = "models",
        Bases = "bases",
        Millimetres = "millimetres",
        Men = "men",
        StaffFigures = "staff-figures",
        Points = "points",
        Ordinal = "ordinal",
        Numeral = "numeral",
        NumberSign = "number-sign",
        Including = "including",
        Of = "of",
        Article = "article",
        Each = "each",
        All = "all",
        Total = "total",
        And = "and",
        With = "with",
        Unclear = "unclear",
        Denial = "denial",
        Filler = "filler",
        // Prose.
        Particle = "particle",
        Sentence = "sentence",
        Possessive = "possessive",
        Remark = "remark",
        Event = "event",
        Absent = "absent",
        Placeholder = "placeholder",
        Label = "label",
        Month = "month",
        Name = "name",
        SuggestsBritain = "suggests-britain",
        // Other games.
        Statistic = "statistic",
        Measure = "measure",
        SpecialRule = "special-rule",
    }
}

/// A set of terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TermSet(u128);

impl TermSet {
    pub const TROOPS: TermSet = {
        use Term::*;
        let arms = TermSet::of(&[
            Infantry,
            Cavalry,
            Artillery,
            Foot,
            Horse,
            UsuallyInfantry,
            UsuallyCavalry,
            FootOrHorse,
        ]);
        arms.union(TermSet::of(&[
            Line, Regular, Light, Heavy, Rifle, Musket, Howitzer, Special, NoRow, VagueGrade,
        ]))
    };
    pub const UNITS: TermSet = {
        use Term::*;
        TermSet::of(&[
            Battalion, Regiment, Squadron, Squad, Company, Battery, Troop, Gun,
        ])
    };
    pub const FORMATIONS: TermSet = {
        use Term::*;
        TermSet::of(&[Army, Corps, Wing, Reserve, Division, Brigade])
    };
    pub const GUNNERY: TermSet =
        TermSet::of(&[Term::Artillery, Term::Battery, Term::Gun, Term::Howitzer]);

    pub const fn of(terms: &[Term]) -> TermSet {
        let mut bits = 0;
        let mut index = 0;
        while index < terms.len() {
            bits |= 1 << terms[index] as u32;
            index += 1;
        }
        TermSet(bits)
    }

    pub const fn union(self, other: TermSet) -> TermSet {
        TermSet(self.0 | other.0)
    }

    pub fn without(self, other: TermSet) -> TermSet {
        TermSet(self.0 & !other.0)
    }

    pub fn add(&mut self, term: Term) {
        self.0 |= 1 << term as u32;
    }

    pub fn has(self, term: Term) -> bool {
        self.0 & (1 << term as u32) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a term.
    pub fn meets(self, other: TermSet) -> bool {
        self.0 & other.0 != 0
    }
}
