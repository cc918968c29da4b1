//! The modifiers for fire, morale and pursuit, and a brigade's class.

use super::{Control, FACTORS, Profile, band};
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::catalogue::Arm;

pub const PARENT: &str =
    "The throw and its results are in General de Brigade, which muster does not have.";

/// Shows each term that is not 0, and gives their sum.
pub fn add_up(aid: &mut Aid, whose: &str, first: (&str, i32), others: &[(&str, i32)]) -> i32 {
    let terms: Vec<_> = [&first]
        .into_iter()
        .chain(others.iter().filter(|(_, value)| *value != 0))
        .collect();
    let total = terms.iter().map(|(_, value)| value).sum();
    aid.step(format!(
        "{whose}: {}; {total:+} in all.",
        terms
            .iter()
            .map(|(name, value)| format!("{name} {value:+}"))
            .collect::<Vec<_>>()
            .join(", ")
    ));
    total
}

fn modifier(title: &str, profile: &Profile, first: (&str, i32), others: &[(&str, i32)]) -> Aid {
    let mut aid = Aid::new(title);
    let total = add_up(&mut aid, &profile.name(), first, others);
    aid.answer = Some(format!("The modifier is {total:+}."));
    aid.facts = vec![
        ("profile", profile.name().into()),
        ("modifier", total.into()),
    ];
    aid.note(PARENT);
    aid
}

fn when(applies: bool, value: i32) -> i32 {
    if applies { value } else { 0 }
}

pub fn fire(profile: &Profile, fired: bool, unformed: bool, adjust: i32) -> Aid {
    // For guns, the factor replaces only their class: the game's own other modifiers stand.
    let (modifiers, is_musketry) = (&FACTORS.modifiers, profile.arm != Arm::Artillery);
    let others = [
        (
            "fired or fought last turn",
            when(fired && is_musketry, modifiers.fired),
        ),
        (
            "faltering or unformed",
            when(unformed && is_musketry, modifiers.firing_unformed),
        ),
        ("adjustment", adjust),
    ];
    let mut aid = modifier("Fire", profile, ("fire factor", profile.fire), &others);
    aid.note(match is_musketry {
        true => "The game's target modifiers still apply. Veterans may have --adjust 1, and conscripts -1.",
        false => "For guns this replaces only the game's two class modifiers. Its others apply, and --fired and --unformed do not.",
    });
    aid
}

pub fn morale(profile: &Profile, general: bool, adjust: i32) -> Aid {
    let mut aid = modifier(
        "Unit morale",
        profile,
        ("morale factor", profile.morale),
        &[
            (
                "general attached",
                when(general, FACTORS.modifiers.general_attached),
            ),
            ("adjustment", adjust),
        ],
    );
    aid.fact("class", band(profile.morale + adjust));
    aid.note("This replaces the game's modifiers for troop class. Its others still apply.");
    aid
}

pub fn brigade(profile: &Profile, adjust: i32) -> Aid {
    let mut aid = Aid::new("Brigade morale");
    let morale = add_up(
        &mut aid,
        &profile.name(),
        ("morale factor", profile.morale),
        &[("adjustment", adjust)],
    );
    aid.answer = Some(format!("The brigade tests as {}.", band(morale)));
    aid.facts = vec![
        ("profile", profile.name().into()),
        ("morale", morale.into()),
        ("class", band(morale).into()),
    ];
    aid.notes.extend((morale == 0).then(|| {
        format!(
            "Ruling: as printed, 0 falls in two classes. It is taken as {}.",
            band(0)
        )
    }));
    aid.note(PARENT);
    aid
}

/// `goes_up` is the player's choice, for a unit that has one.
pub fn pursuit(
    profile: &Profile,
    general: bool,
    goes_up: Option<bool>,
    adjust: i32,
) -> Result<Aid, Problem> {
    let others = [
        (
            "general attached",
            when(general, FACTORS.modifiers.general_attached),
        ),
        ("adjustment", adjust),
    ];
    let with = |control: i32| modifier("Pursuit", profile, ("control factor", control), &others);
    let choice = FACTORS.choice;
    match (profile.row.control, goes_up) {
        (Control::Factor(_), Some(_)) => Err(impossible(
            format!("{} has no choice of Control", profile.name()),
            "leave out --choice",
        )),
        (Control::Factor(control), None) => Ok(with(control)),
        (Control::Choice, Some(goes_up)) => Ok(with(if goes_up { choice } else { -choice })),
        (Control::Choice, None) => {
            let (mut aid, rest) = (
                with(choice),
                others.iter().map(|(_, value)| value).sum::<i32>(),
            );
            aid.working.extend(with(-choice).working);
            aid.answer = Some(format!(
                "The modifier is {:+} or {:+}, as the player likes.",
                rest + choice,
                rest - choice
            ));
            aid.facts = vec![
                ("profile", profile.name().into()),
                ("modifier", serde_json::Value::Null),
                ("choices", vec![rest + choice, rest - choice].into()),
            ];
            Ok(aid)
        }
    }
}
