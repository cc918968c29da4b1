//! Whether every word of a line is true of its entry, or is part of its name.

use std::ops::Range;

use super::items::{Counts, Item, Sort};
use super::{Line, Why};
use crate::base::diagnostic::Span;
use crate::catalogue::{
    Calibre, Catalogue, CavalryType, Grade, Gun, Id, Meaning, Quality, Rank, Term, TermSet, Weapon,
    Weight,
};
use crate::lexer::{Mark, inside_quotes};
use crate::roster::{Assumed, Entry, Origin, Unit};

/// What a word may mean besides, without bearing on a price.
pub const HARMLESS: TermSet = {
    use Term::*;
    let names = TermSet::of(&[Name, Event, Title, Month, Force, Allied, SuggestsBritain]);
    let small = TermSet::of(&[Of, Article, Filler, Particle, Ordinal, NumberSign, Inch]);
    let grammar = TermSet::of(&[Plural, Singular, Class, CalibreFollows, Label, Brigadier]);
    let other_games = TermSet::of(&[SpecialRule, Statistic, VagueRating, Better, Worse]);
    let all = names.union(small).union(grammar).union(other_games);
    all.union(TermSet::FORMATIONS)
};

pub fn check(line: Line, items: &[Item], name: Range<usize>, entry: &Entry) -> Result<(), Why> {
    let description = || items[..name.start].iter().chain(&items[name.end..]);
    let is_grade =
        |item: &Item| item.sort.meaning().class.is_some() || item.sort.has(Term::Regular);
    let own_name = entry.name.as_deref().unwrap_or_default();
    let is_kept = |item: &Item| {
        item.span
            .text(line.text)
            .split_whitespace()
            .all(|word| own_name.contains(word))
    };
    let truths = Truths::of(entry, items, line.catalogue);
    for (at, item) in items.iter().enumerate() {
        let is_in_name = name.contains(&at);
        let is_allowed = match item.sort {
            // Any name will do for what the tables lack.
            Sort::Word(_) if is_in_name && matches!(entry.unit, Unit::Special(_)) => true,
            Sort::Word(mut word) => {
                // `Reales Guardias: 32 veteran` leaves no doubt of its class.
                word.class
                    .take_if(|_| is_in_name && description().any(is_grade));
                truths.check(word, item.span)?;
                is_in_name && is_kept(item) || truths.describes(word)
            }
            Sort::Calibre(calibre) if !truths.has_gun(|gun| truths.is_of(calibre, gun)) => {
                return Err(Why::Disagrees(item.span));
            }
            Sort::Quoted => is_in_name || at > 0 && takes_quotation(items[at - 1].sort),
            Sort::Unknown | Sort::Ordinal => is_in_name && is_kept(item),
            Sort::Number(..) | Sort::Calibre(_) => true,
            Sort::Mark(mark) => is_allowed(mark, entry),
            Sort::Stray => false,
        };
        if !is_allowed {
            return Err(Why::NotUnderstood(item.span));
        }
    }
    check_labels(&truths)?;
    check_arm(line, items, entry)
}

/// A label changes no price, but `rifles` under Notes may have been meant to.
fn check_labels(truths: &Truths) -> Result<(), Why> {
    let Truths {
        entry, catalogue, ..
    } = truths;
    let labels = entry
        .labels
        .iter()
        .filter(|_| !entry.assumptions.is_empty());
    let pieces = labels.flat_map(|label| label.value.split([',', ';']));
    let words = pieces.filter_map(|piece| catalogue.vocabulary.meaning(piece));
    let mut of_troops = words.filter(Meaning::is_troop_word);
    of_troops.try_for_each(|word| truths.check(word, Span::default()).or(Err(Why::Label)))
}

fn takes_quotation(sort: Sort) -> bool {
    sort.has(Term::Nation) || sort.has(Term::Profile)
}

fn is_allowed(mark: Mark, entry: &Entry) -> bool {
    use Mark::{At, Close, Colon, Comma, Dash, Equals, Open, Plus, Semicolon};
    let adds = mark == Plus && (entry.unit.guns() > 1 || !entry.is_troops());
    adds || matches!(
        mark,
        Comma | Colon | Dash | Open | Close | Semicolon | At | Equals
    )
}

/// Troops with no word for what they are may be of either arm.
fn check_arm(line: Line, items: &[Item], entry: &Entry) -> Result<(), Why> {
    let says_arm = |item: &Item| {
        let has_parts = item.sort.meets(TermSet::UNITS) && !item.sort.has(Term::Regiment);
        item.sort.meaning().is_troop_word() || has_parts
    };
    let is_said_in_quotes = |item: &Item| {
        let inside = Span::of(inside_quotes(item.span.text(line.text)), line.text);
        item.sort == Sort::Quoted && line.items_in(inside).iter().any(says_arm)
    };
    let is_from_heading = entry.assumptions.iter().any(|assumed| {
        matches!(assumed.fact, Assumed::Arm(_)) && assumed.origin == Origin::Heading
    });
    let needs_word = matches!(entry.unit, Unit::Battalion(_) | Unit::Cavalry(_));
    let is_said = items.iter().any(says_arm) || items.iter().any(is_said_in_quotes);
    match needs_word && !is_said && !is_from_heading {
        true => Err(Why::NoArm),
        false => Ok(()),
    }
}

/// What may truly be said of an entry.
pub struct Truths<'a> {
    entry: &'a Entry,
    catalogue: &'a Catalogue,
    terms: TermSet,
    /// The line counts some parts of each unit, such as its squadrons.
    has_parts: bool,
}

impl<'a> Truths<'a> {
    pub fn of(entry: &'a Entry, items: &[Item], catalogue: &'a Catalogue) -> Truths<'a> {
        use Term::{Bases, Company, Each, Keep, Nation, Of, Profile, SpecialRule, Statistic};
        let any = |is: &dyn Fn(Sort) -> bool| items.iter().any(|item| is(item.sort));
        let counts =
            |term| any(&|sort| matches!(sort, Sort::Number(2.., Counts::Of(own)) if own == term));
        let has_parts = counts(Term::Squadron) || counts(Company) || counts(Bases);
        let is_graded =
            any(&|sort| sort.meaning().class.is_some() || sort.meaning().rating.is_some());
        let has_times = any(&|sort| {
            matches!(
                sort,
                Sort::Number(_, Counts::Times | Counts::Of(Term::Troop))
            )
        });
        let speaks_of_squadrons = match entry.unit {
            Unit::Cavalry(own) => own.squadrons == 1 || has_parts || has_times,
            _ => false,
        };
        let mut terms = unit_terms(&entry.unit, catalogue);
        let conditional = [
            (Keep, entry.keep),
            (Nation, entry.nation.is_some()),
            (Profile, entry.profile.is_some()),
            (Company, counts(Company)),
            (Term::Squadron, speaks_of_squadrons),
            (Term::Troop, speaks_of_squadrons),
            (Of, any(&Sort::is_amount)),
            (Each, entry.count > 1 || has_parts),
            // Another game's words are harmless once the Manx ones have been said.
            (Term::VagueGrade, is_graded),
            (Term::VagueSize, any(&Sort::is_amount)),
            (SpecialRule, true),
            (Statistic, true),
        ];
        terms = terms.union(those_that_hold(&conditional));
        Truths {
            entry,
            catalogue,
            terms,
            has_parts,
        }
    }

    /// Whether all that a word says is true, or harmless.
    pub fn check(&self, word: Meaning, span: Span) -> Result<(), Why> {
        let untrue = word.terms.without(self.terms).without(HARMLESS);
        // `Lt` and `General` are a commander's title, whatever else they are.
        let is_title = word.has(Term::Title) && self.terms.has(Term::Title);
        if untrue.meets(TermSet::TROOPS) && !is_title || !self.has_rows_of(word) {
            Err(Why::Disagrees(span))
        } else if !untrue.is_empty() && !is_title {
            Err(Why::NotUnderstood(span))
        } else if word.has(Term::Plural) && !self.has_several(word) {
            Err(Why::Plural(span))
        } else {
            Ok(())
        }
    }

    fn describes(&self, word: Meaning) -> bool {
        let without_terms = Meaning {
            terms: TermSet::default(),
            ..word
        };
        word.terms.meets(self.terms) || without_terms != Meaning::default()
    }

    fn has_several(&self, word: Meaning) -> bool {
        use Term::{Battalion, Battery, Company, Gun, Howitzer, Regiment, Squad, Squadron, Troop};
        let whole_units = TermSet::of(&[Battalion, Regiment, Squad, Battery, Term::Unit]);
        let is_guns = word.gun.is_some() || word.has(Gun) || word.has(Howitzer);
        let is_parts = word.terms.meets(TermSet::of(&[Squadron, Troop, Company]));
        // The `horses` of a battery may only draw it.
        let is_draught = word.has(Term::Horse) && self.entry.unit.guns() > 0;
        self.entry.count > 1
            || !is_draught
                && !word.terms.meets(whole_units)
                && word.rank.is_none()
                && (!is_guns || self.entry.unit.guns() > 1)
                && (!is_parts || self.has_parts || word.has(Term::Light))
    }

    /// Whether the entry has each class, type, gun, draft, rank and rating that the word names.
    fn has_rows_of(&self, word: Meaning) -> bool {
        let unit = &self.entry.unit;
        let general = match unit {
            Unit::General(general) => Some(general),
            _ => None,
        };
        let has_draft = |draft| matches!(unit, Unit::Artillery(own) if own.draft == draft);
        word.class.is_none_or(|class| match unit {
            Unit::Battalion(own) => own.class == class,
            _ => self.has_grade(self.catalogue.infantry.classes[class].grade),
        }) && word.cavalry.is_none_or(|kind| self.has_type(kind, word))
            && word.gun.is_none_or(|gun| self.has_gun(|own| own == gun))
            && word.draft.is_none_or(has_draft)
            && word
                .rank
                .is_none_or(|rank| general.is_some_and(|own| own.rank == rank))
            && word
                .rating
                .is_none_or(|rating| general.is_some_and(|own| own.rating == rating))
            && self.has_nation(word)
    }

    fn has_grade(&self, grade: Option<Grade>) -> bool {
        let Some(grade) = grade else { return false };
        let mut types = self.catalogue.cavalry.types.iter();
        match (&self.entry.unit, grade) {
            (Unit::Squad(own), _) => own.elite && grade == Grade::Elite,
            // The tables have no price for the word, so it is true of any.
            (Unit::Cavalry(_) | Unit::Artillery(_), Grade::Veteran) => true,
            (Unit::Cavalry(own), _) => {
                types.any(|(_, row)| row.graded.get(&grade) == Some(&own.kind))
            }
            (Unit::Artillery(own), Grade::Militia) => own.quality == Quality::Militia,
            (Unit::Artillery(own), Grade::Elite) => own.quality == Quality::Elite,
            (Unit::Artillery(own), Grade::Guard) => own.quality == Quality::Guard,
            _ => false,
        }
    }

    /// Hussars are still hussars when a grade has made them Elite Light. Chasseurs may be on foot.
    fn has_type(&self, kind: Id<CavalryType>, word: Meaning) -> bool {
        let mut graded = self.catalogue.cavalry.types[kind].graded.values();
        match &self.entry.unit {
            Unit::Cavalry(own) => own.kind == kind || graded.any(|&graded| graded == own.kind),
            _ => word.has(Term::FootOrHorse) || word.has(Term::UsuallyInfantry),
        }
    }

    pub fn has_gun(&self, is: impl Fn(Id<Gun>) -> bool) -> bool {
        matches!(&self.entry.unit, Unit::Artillery(own) if own.guns.iter().any(|&(gun, _)| is(gun)))
    }

    fn is_of(&self, said: Calibre, gun: Id<Gun>) -> bool {
        let assume = &self.catalogue.assume;
        match (said, self.catalogue.artillery.guns[gun].calibre) {
            (
                Calibre::Pounds(said, _),
                Some(Calibre::Pounds(own, _) | Calibre::HowitzerPounds(own)),
            ) => said == own,
            (Calibre::Inches(tenths), _) if gun == assume.howitzer && tenths % 10 == 0 => {
                assume.howitzer_inches.contains(&(tenths / 10))
            }
            (_, own) => Some(said) == own,
        }
    }

    /// A nation gives its class to a battalion that has no other.
    fn has_nation(&self, word: Meaning) -> bool {
        let is_other_class = |class| class != self.catalogue.usual_class(word.nation);
        let mut assumptions = self.entry.assumptions.iter();
        word.nation.is_none()
            || !assumptions.any(|assumed| match (assumed.fact, assumed.origin) {
                (Assumed::Class(class), Origin::Catalogue | Origin::Nation) => {
                    is_other_class(class)
                }
                _ => false,
            })
    }
}

fn those_that_hold(terms: &[(Term, bool)]) -> TermSet {
    let mut set = TermSet::default();
    for &(term, _) in terms.iter().filter(|(_, holds)| *holds) {
        set.add(term);
    }
    set
}

/// The terms that are true of a unit.
fn unit_terms(unit: &Unit, catalogue: &Catalogue) -> TermSet {
    use Term::*;
    const ON_FOOT: TermSet =
        TermSet::of(&[Infantry, Foot, UsuallyInfantry, HeavyIfMounted, Regiment]);
    match unit {
        crate::roster::Unit::Battalion(own) => {
            let is_light = own.light.is_some();
            let has_rifles = own.light == Some(Weapon::Rifle);
            ON_FOOT
                .union(TermSet::of(&[Battalion, Unit, Regular]))
                .union(those_that_hold(&[
                    (Line, !is_light),
                    (Light, is_light),
                    (FootOrHorse, is_light),
                    (Rifle, has_rifles),
                    (Musket, !has_rifles),
                    (Dispersed, own.dispersed),
                ]))
        }
        crate::roster::Unit::Squad(own) => ON_FOOT
            .union(TermSet::of(&[Squad, Company, Light, FootOrHorse]))
            .union(those_that_hold(&[
                (Regular, !own.elite),
                (Rifle, own.weapon == Weapon::Rifle),
                (Musket, own.weapon == Weapon::Musket),
                (Cornet, own.cornet),
            ])),
        crate::roster::Unit::Cavalry(own) => {
            let weight = catalogue.cavalry.types[own.kind].weight;
            let arm = TermSet::of(&[Cavalry, Horse, UsuallyCavalry, UsuallyInfantry, FootOrHorse]);
            let units = TermSet::of(&[Regiment, Unit, Line, Regular]);
            arm.union(units).union(those_that_hold(&[
                (Light, weight != Some(Weight::Heavy)),
                (Heavy, weight != Some(Weight::Light)),
                (HeavyIfMounted, weight != Some(Weight::Light)),
                (Pickets, own.pickets > 0),
                (Isolated, own.squadrons == 1),
            ]))
        }
        crate::roster::Unit::Artillery(own) => {
            let calibres = || {
                own.guns
                    .iter()
                    .filter_map(|&(gun, _)| catalogue.artillery.guns[gun].calibre)
            };
            let weighs = |weight| {
                calibres().any(|own| matches!(own, Calibre::Pounds(_, Some(own)) if own == weight))
            };
            TermSet::of(&[Artillery, Battery, Gun, Troop, Company, Regiment]).union(
                those_that_hold(&[
                    (Foot, !own.horse),
                    (Horse, own.horse),
                    (Line, own.quality == Quality::Line),
                    (Regular, own.quality == Quality::Line),
                    (Light, weighs(Weight::Light) || !weighs(Weight::Heavy)),
                    (Heavy, weighs(Weight::Heavy) || !weighs(Weight::Light)),
                    (Howitzer, calibres().any(Calibre::is_howitzer)),
                    (And, own.guns.len() > 1),
                    (With, own.guns.len() > 1),
                ]),
            )
        }
        crate::roster::Unit::General(own) => those_that_hold(&[
            (Title, true),
            (StaffFigures, true),
            (CorpsCommander, own.rank == Rank::Cinc),
            (SecondInCommand, own.second_in_command),
            (Adc, own.adcs == 1),
            (Bodyguard, own.bodyguards == 1),
            (With, own.adcs + own.bodyguards > 0),
            (And, own.adcs > 0 && own.bodyguards > 0),
        ]),
        crate::roster::Unit::Special(_) => TermSet::of(&[Special]),
    }
}
