//! The modifiers for fire, morale and pursuit, and a brigade's class.

use serde_json::Value;

use super::{Control, DATA, Profile, morale_class};
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::base::hint::Hint;
use crate::catalogue::Arm;

pub const RULEBOOK_NOTE: &str =
    "The throw and its results are in General de Brigade, which muster does not have.";

/// One of a profile's factors, and what is added to it.
pub struct Modifier {
    total: i32,
    /// Such as "fire factor +1".
    terms: Vec<String>,
}

impl Modifier {
    pub fn new(factor: &str, value: i32) -> Modifier {
        Modifier {
            total: value,
            terms: vec![format!("{factor} {value:+}")],
        }
    }

    pub fn add(&mut self, reason: &str, value: i32) {
        if value != 0 {
            self.total += value;
            self.terms.push(format!("{reason} {value:+}"));
        }
    }

    /// Adds the sum to the aid's working, and gives its total.
    pub fn show(&self, aid: &mut Aid, profile: &Profile) -> i32 {
        let terms = self.terms.join(", ");
        let total = self.total;
        aid.step(format!("{}: {terms}; {total:+} in all.", profile.name()));
        total
    }

    /// An aid whose answer is just this modifier.
    fn as_aid(&self, title: &str, profile: &Profile) -> Aid {
        let mut aid = Aid::new(title);
        let total = self.show(&mut aid, profile);
        aid.answer = Some(format!("The modifier is {total:+}."));
        aid.fact("profile", profile.name());
        aid.fact("modifier", total);
        aid.note(RULEBOOK_NOTE);
        aid
    }
}

/// The state of a unit that fires.
#[derive(Clone, Copy)]
pub struct Firer {
    /// It fired or fought last turn.
    pub has_fired: bool,
    pub is_unformed: bool,
}

pub fn fire(profile: &Profile, firer: Firer, adjust: i32) -> Aid {
    let is_musketry = profile.arm != Arm::Artillery;
    let mut modifier = Modifier::new("fire factor", profile.row.factors.fire);
    if is_musketry && firer.has_fired {
        modifier.add("fired or fought last turn", DATA.modifiers.fired);
    }
    if is_musketry && firer.is_unformed {
        modifier.add("faltering or unformed", DATA.modifiers.firing_unformed);
    }
    modifier.add("adjustment", adjust);
    let mut aid = modifier.as_aid("Fire", profile);
    if is_musketry {
        let hint = Hint::AdjustMusketry;
        aid.note(format!("The game's target modifiers still apply.{hint}"));
    } else {
        let hint = Hint::NotForGuns;
        aid.note(format!(
            "For guns this replaces only the game's two class modifiers. Its others apply{hint}."
        ));
    }
    aid
}

/// The modifier for a test of morale or of pursuit.
fn for_test(factor: &str, value: i32, has_general: bool, adjust: i32) -> Modifier {
    let mut modifier = Modifier::new(factor, value);
    if has_general {
        modifier.add("general attached", DATA.modifiers.general_attached);
    }
    modifier.add("adjustment", adjust);
    modifier
}

pub fn morale(profile: &Profile, has_general: bool, adjust: i32) -> Aid {
    let factor = profile.row.factors.morale;
    let modifier = for_test("morale factor", factor, has_general, adjust);
    let mut aid = modifier.as_aid("Unit morale", profile);
    aid.fact("class", morale_class(factor + adjust));
    aid.note("This replaces the game's modifiers for troop class. Its others still apply.");
    aid
}

pub fn brigade(profile: &Profile, adjust: i32) -> Aid {
    let mut modifier = Modifier::new("morale factor", profile.row.factors.morale);
    modifier.add("adjustment", adjust);
    let mut aid = Aid::new("Brigade morale");
    let morale = modifier.show(&mut aid, profile);
    let class = morale_class(morale);
    aid.answer = Some(format!("The brigade tests as {class}."));
    aid.fact("profile", profile.name());
    aid.fact("morale", morale);
    aid.fact("class", class);
    if morale == 0 {
        aid.note(format!(
            "Ruling: as printed, 0 falls in two classes. It is taken as {class}."
        ));
    }
    aid.note(RULEBOOK_NOTE);
    aid
}

/// Which way the player takes a Control of Choice.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
}

pub fn pursuit(
    profile: &Profile,
    has_general: bool,
    chosen: Option<Direction>,
    adjust: i32,
) -> Result<Aid, Problem> {
    let with = |control: i32| for_test("control factor", control, has_general, adjust);
    let modifier = match (profile.row.control, chosen) {
        (Control::Factor(control), None) => with(control),
        (Control::Factor(_), Some(_)) => {
            let message = format!("{} has no choice of Control", profile.name());
            return Err(impossible(message, Hint::NoChoice.to_string()));
        }
        (Control::Choice, Some(Direction::Up)) => with(DATA.choice),
        (Control::Choice, Some(Direction::Down)) => with(-DATA.choice),
        (Control::Choice, None) => return Ok(pursuit_either_way(profile, with)),
    };
    Ok(modifier.as_aid("Pursuit", profile))
}

fn pursuit_either_way(profile: &Profile, with: impl Fn(i32) -> Modifier) -> Aid {
    let mut aid = Aid::new("Pursuit");
    let up = with(DATA.choice).show(&mut aid, profile);
    let down = with(-DATA.choice).show(&mut aid, profile);
    aid.answer = Some(format!(
        "The modifier is {up:+} or {down:+}, as the player likes."
    ));
    aid.fact("profile", profile.name());
    aid.fact("modifier", Value::Null);
    aid.fact("choices", vec![up, down]);
    aid.note(RULEBOOK_NOTE);
    aid
}
