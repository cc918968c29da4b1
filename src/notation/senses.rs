//! From what the vocabulary says of a word to the facts that it gives.

use super::facts::{Firmness, Lean, Piece, StaffItem, UnitWord, Value};
use crate::catalogue::{Arm, Grade, Meaning, Term, Weapon, Weight};
use crate::roster::{Kind, Level};

/// The terms that always give the same fact.
const PLAIN: [(Term, Value); 30] = [
    (Term::Infantry, Value::Arm(Arm::Infantry)),
    (Term::Cavalry, Value::Arm(Arm::Cavalry)),
    (Term::Artillery, Value::Arm(Arm::Artillery)),
    (Term::Foot, Value::Foot),
    (Term::Horse, Value::Horse),
    (Term::UsuallyInfantry, Value::UsualArm(Arm::Infantry)),
    (Term::UsuallyCavalry, Value::UsualArm(Arm::Cavalry)),
    (Term::FootOrHorse, Value::FootOrHorse),
    (Term::Line, Value::Line),
    (Term::Regular, Value::Grade(Grade::Line)),
    (Term::Light, Value::Light),
    (Term::Heavy, Value::Weight(Weight::Heavy)),
    (Term::HeavyIfMounted, Value::HeavyIfMounted),
    (Term::Rifle, Value::Weapon(Weapon::Rifle)),
    (Term::Musket, Value::Weapon(Weapon::Musket)),
    (Term::Special, Value::Kind(Kind::Special)),
    (Term::NoRow, Value::NoRow),
    (Term::VagueSize, Value::VagueSize),
    (Term::Dispersed, Value::Dispersed),
    (Term::Cornet, Value::Cornet),
    (Term::Pickets, Value::Pickets(None)),
    (Term::Isolated, Value::Isolated),
    (Term::Keep, Value::Keep),
    (Term::Title, Value::Title),
    (Term::Brigadier, Value::Brigadier),
    (Term::SecondInCommand, Value::SecondInCommand),
    (Term::CorpsCommander, Value::Kind(Kind::General)),
    (Term::Allied, Value::Allied),
    (Term::StaffFigures, Value::StaffFigures),
    (Term::Each, Value::Each),
];

const UNIT_WORDS: [(Term, UnitWord); 10] = [
    (Term::Squad, UnitWord::Squad),
    (Term::Battalion, UnitWord::Battalion),
    (Term::Squadron, UnitWord::Squadron),
    (Term::Battery, UnitWord::Battery),
    (Term::Regiment, UnitWord::Regiment),
    (Term::Company, UnitWord::Company),
    (Term::Troop, UnitWord::Troop),
    (Term::Gun, UnitWord::Gun),
    (Term::Bases, UnitWord::Base),
    (Term::Unit, UnitWord::Unit),
];

/// Smallest first, since a word that has two levels gets the first.
const LEVELS: [(Term, Level); 5] = [
    (Term::Brigade, Level::Brigade),
    (Term::Division, Level::Division),
    (Term::Wing, Level::Wing),
    (Term::Corps, Level::Corps),
    (Term::Army, Level::Army),
];

pub const STAFF_ITEMS: [(Term, StaffItem); 3] = [
    (Term::Adc, StaffItem::Adc),
    (Term::Bodyguard, StaffItem::Bodyguard),
    (Term::Orders, StaffItem::Order),
];

/// The value of the first term in `table` that the word has.
pub fn look_up<T: Copy>(table: &[(Term, T)], word: &Meaning) -> Option<T> {
    let found = table.iter().find(|(term, _)| word.has(*term));
    found.map(|(_, value)| *value)
}

/// "Skirmishers" means a light company, but is no unit word: `6 skirmishers` is six figures.
fn is_skirmisher(word: &Meaning) -> bool {
    word.has(Term::Light) && word.has(Term::Company)
}

pub fn unit_word(word: &Meaning) -> Option<UnitWord> {
    look_up(&UNIT_WORDS, word).filter(|_| !is_skirmisher(word))
}

pub fn level(word: &Meaning) -> Option<Level> {
    look_up(&LEVELS, word)
}

/// The type of gun that a word names by itself, without a calibre.
pub fn piece(word: &Meaning) -> Option<Piece> {
    let howitzer = word.has(Term::Howitzer).then_some(Piece::AnyHowitzer);
    word.gun.map(Piece::Row).or(howitzer)
}

/// The weight that a word gives to guns. "Jäger" makes infantry light, but not a battery's guns.
pub fn gun_weight(word: &Meaning) -> Option<Weight> {
    if word.has(Term::Heavy) {
        return Some(Weight::Heavy);
    }
    let is_light = word.has(Term::Light) && !word.has(Term::UsuallyInfantry);
    is_light.then_some(Weight::Light)
}

fn lean(word: &Meaning) -> Lean {
    let leans = [(Term::Better, Lean::Better), (Term::Worse, Lean::Worse)];
    look_up(&leans, word).unwrap_or(Lean::Middling)
}

fn firmness(word: &Meaning) -> Firmness {
    if word.has(Term::UsuallyCavalry) {
        Firmness::Usually
    } else if word.has(Term::FootOrHorse) || word.has(Term::UsuallyInfantry) {
        Firmness::IfMounted
    } else {
        Firmness::Always
    }
}

/// Calls `give` with each fact of the word, except for guns, whose fact also needs their count.
pub fn each_sense(word: &Meaning, mut give: impl FnMut(Value)) {
    for &(term, value) in &PLAIN {
        if word.has(term) {
            give(value);
        }
    }
    let is_plural = word.has(Term::Plural);
    let is_light_weight = gun_weight(word) == Some(Weight::Light);
    let mut offer = |sense: Option<Value>| sense.into_iter().for_each(&mut give);
    offer(word.class.map(Value::Class));
    offer(word.cavalry.map(|kind| Value::Type(kind, firmness(word))));
    offer(word.rank.map(Value::Rank));
    offer(word.rating.map(Value::Rating));
    offer(word.draft.map(Value::Draft));
    offer(word.nation.map(Value::Nation));
    offer(level(word).map(Value::Formation));
    offer(unit_word(word).map(|word| Value::Unit { word, is_plural }));
    offer(look_up(&STAFF_ITEMS, word).map(|item| Value::Staff(item, (!is_plural).then_some(1))));
    offer(is_skirmisher(word).then_some(Value::Skirmishers));
    offer(is_light_weight.then_some(Value::Weight(Weight::Light)));
    if word.has(Term::VagueGrade) {
        give(Value::VagueGrade(lean(word)));
    }
    if word.has(Term::VagueRating) {
        give(Value::VagueRating(lean(word)));
    }
}
