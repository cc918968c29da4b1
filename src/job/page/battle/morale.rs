//! A brigade's test, as it stands among the rows.

use super::panel::{Does, Panel, Section, Tap};
use crate::aids::manx::{self, Brigade};
use crate::battle::{Battle, Event, Roll};
use crate::report::verdict::tone;

/// "under Roche (+1)".
pub fn under(battle: &Battle, brigade: Option<usize>) -> String {
    let Some(&leader) = battle.line_of_command(brigade).first() else {
        return "with no general (+0)".to_owned();
    };
    format!(
        "under {} ({:+})",
        battle.pieces[leader].name,
        battle.bonus_of(leader)
    )
}

pub fn test(battle: &Battle, brigade: Option<usize>) -> Option<Panel> {
    let test = battle.due(brigade).ok()?;
    let mut throw = Section::headed(test.what_to_throw());
    let chance = test.chance_to_pass().map(|chance| chance.percent());
    let chance = match test.certain_result() {
        Some(true) => " It cannot fail.".to_owned(),
        Some(false) => " It cannot pass.".to_owned(),
        None => chance.map_or(String::new(), |chance| format!(" The chance is {chance}.")),
    };
    throw.say(format!(
        "It tests {}: {}.{chance}",
        under(battle, brigade),
        test.sum()
    ));
    offer_throws(&mut throw, test, brigade);

    let mut fresh = Section::headed(format!("Not {} fresh?", test.fresh));
    fresh.is_folded = true;
    fresh.say(manx::fresh_ruling());
    for count in 0..=battle.standing(brigade) {
        let mut tap = Tap::record(count, Event::Fresh { brigade, count });
        tap.is_chosen = Some(count == test.fresh);
        fresh.numbers.push(tap);
    }
    let mut sections = vec![throw];
    sections.extend((battle.standing(brigade) > 0).then_some(fresh));
    let title = format!(
        "{} has lost {}, and tests morale",
        battle.name_of(brigade),
        test.lost
    );
    Some(Panel { title, sections })
}

/// A throw takes one tap, on its total.
fn offer_throws(section: &mut Section, test: Brigade, brigade: Option<usize>) {
    let thrown = |total: Option<i64>| Event::Morale {
        brigade,
        total,
        dice: Vec::new(),
    };
    if let Some(passes) = test.certain_result() {
        let label = if passes { "It passes" } else { "It fails" };
        section.taps.push(Tap::record(label, thrown(None)));
        return;
    }
    for total in test.totals() {
        let mut tap = Tap::record(total, thrown(Some(total)));
        tap.tone = tone(test.passes(total));
        section.numbers.push(tap);
    }
    section.taps.push(Tap::new(
        "Roll for me",
        Does::Roll(Roll::Morale { brigade }),
    ));
}
