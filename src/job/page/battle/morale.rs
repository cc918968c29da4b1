//! A brigade's test, as it stands among the rows.

use serde::Serialize;

use super::panel::{Does, Panel, Section, Tap};
use crate::aids::manx::{self, Brigade};
use crate::battle::{Battle, Event, Roll, Test};
use crate::report::verdict::tone;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TestCard {
    /// The place of the row that it follows.
    after: usize,
    /// It waits for a tap, as one that cannot fail does not.
    is_owed: bool,
    #[serde(flatten)]
    panel: Panel,
}

/// "under Roche (+1)".
fn under(battle: &Battle, test: Test) -> String {
    match test.leader {
        Some(leader) => format!(
            "under {} ({:+})",
            battle.pieces[leader].name, test.numbers.bonus
        ),
        None => "with no general (+0)".to_owned(),
    }
}

/// "1 lost, 2 fresh, under Roche (+1)".
pub fn standing(battle: &Battle, brigade: Option<usize>) -> String {
    let now = battle.as_it_stands(brigade);
    let Brigade { lost, fresh, .. } = now.numbers;
    format!("{lost} lost, {fresh} fresh, {}", under(battle, now))
}

pub fn test_card(battle: &Battle, brigade: Option<usize>, after: usize) -> Option<TestCard> {
    let test = battle.due(brigade).ok()?;
    let numbers = test.numbers;
    let mut throw = Section::headed(numbers.what_to_throw());
    throw.say(format!(
        "It tests {}: {}.",
        under(battle, test),
        numbers.sum()
    ));
    match numbers.certain_result() {
        Some(true) => throw.say("It cannot fail, so there is no need to throw."),
        Some(false) => {
            throw.say("It cannot pass.");
            let event = Event::of_test(brigade, numbers, None, Vec::new());
            throw.taps.push(Tap::record("It fails", event));
        }
        None => offer_throws(&mut throw, numbers, brigade),
    }
    let is_owed = !throw.taps.is_empty();
    let mut sections = vec![throw];
    sections.extend((test.standing > 0).then(|| correction(test, brigade)));
    let title = format!(
        "{} has lost {}, and tests morale",
        battle.name_of(brigade),
        numbers.lost
    );
    let panel = Panel { title, sections };
    Some(TestCard {
        after,
        is_owed,
        panel,
    })
}

/// A throw takes one tap, on its total.
fn offer_throws(section: &mut Section, test: Brigade, brigade: Option<usize>) {
    if let Ok(chance) = test.chance_to_pass() {
        section.say(format!("The chance is {}.", chance.percent()));
    }
    for total in test.totals() {
        let mut tap = Tap::record(
            total,
            Event::of_test(brigade, test, Some(total), Vec::new()),
        );
        tap.tone = tone(test.passes(total));
        section.numbers.push(tap);
    }
    let roll = Does::Roll(Roll::Morale { brigade });
    section.taps.push(Tap::new("Roll for me", roll));
}

fn correction(test: Test, brigade: Option<usize>) -> Section {
    let mut section = Section::headed(format!("Not {} fresh?", test.numbers.fresh));
    section.is_folded = true;
    section.say(manx::fresh_ruling());
    for count in 0..=test.standing {
        let mut tap = Tap::record(count, Event::Fresh { brigade, count });
        tap.is_chosen = Some(count == test.numbers.fresh);
        section.numbers.push(tap);
    }
    section
}
