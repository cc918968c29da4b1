//! A brigade's morale test.

use std::ops::RangeInclusive;

use super::DATA;
use crate::aids::Aid;
use crate::aids::dice::{self, Chance, Handful, Throw, in_dice};
use crate::base::diagnostic::Problem;
use crate::base::english::series;

#[derive(Clone, Copy)]
pub struct Brigade {
    /// Battalions destroyed, routing or retiring.
    pub lost: u32,
    pub fresh: u32,
    /// The commander's rating, as a number.
    pub bonus: i32,
}

impl Brigade {
    fn dice(self) -> Handful<'static> {
        Handful::plain(self.lost as usize, &DATA.averaging_die)
    }

    /// What the commander takes off the throw.
    fn rating_modifier(self) -> i64 {
        DATA.rating_factor * i64::from(self.bonus)
    }

    pub fn highest_passing_total(self) -> i64 {
        i64::from(self.lost) + self.rating_modifier() + i64::from(self.fresh)
    }

    pub fn passes(self, total: i64) -> bool {
        self.lost == 0 || total <= self.highest_passing_total()
    }

    /// All that the dice can come to.
    pub fn totals(self) -> RangeInclusive<i64> {
        let faces = || DATA.averaging_die.iter().copied();
        let on_all = |face: Option<u32>| i64::from(self.lost) * i64::from(face.unwrap_or(0));
        on_all(faces().min())..=on_all(faces().max())
    }

    /// Whether it passes, if no throw can make any difference.
    pub fn certain_result(self) -> Option<bool> {
        let (best, worst) = self.totals().into_inner();
        (self.passes(best) == self.passes(worst)).then(|| self.passes(best))
    }

    /// "Throw 2 averaging dice: 7 or less".
    pub fn what_to_throw(self) -> String {
        let dice = in_dice(self.lost as usize).replace(' ', " averaging ");
        format!("Throw {dice}: {} or less", self.highest_passing_total())
    }

    /// "2 lost + 2 fresh + 3 for a rating of +1 = 7".
    pub fn sum(self) -> String {
        let Brigade { lost, fresh, bonus } = self;
        let sign = if bonus < 0 { '−' } else { '+' };
        format!(
            "{lost} lost + {fresh} fresh {sign} {} for a rating of {bonus:+} = {}",
            self.rating_modifier().abs(),
            self.highest_passing_total()
        )
    }

    pub fn chance_to_pass(self) -> Result<Chance, Problem> {
        dice::chance_that(&self.dice(), |&total| self.passes(total))
    }
}

/// Whether a battalion that started with `first` figures still has enough of them.
pub fn has_figures_to_be_fresh(figures: u32, first: u32) -> bool {
    let [part, whole] = DATA.fresh_share;
    figures * whole >= first * part
}

/// The most that the dice may total, in words.
pub fn score_to_pass() -> String {
    format!("lost + fresh + {} × rating", DATA.rating_factor)
}

pub fn fresh_ruling() -> String {
    let [part, whole] = DATA.fresh_share;
    format!(
        "Fresh, by our ruling, is on the table with at least {part}/{whole} of its figures, and never routed, retired or reformed."
    )
}

pub fn brigade_morale(brigade: Brigade, throw: &Throw) -> Result<Aid, Problem> {
    let is_tested = brigade.lost > 0;
    let mut aid = Aid::new("Brigade morale");
    if is_tested {
        explain_test(&mut aid, brigade);
    } else {
        aid.answer = Some("No battalion is lost, so there is no test.".to_owned());
    }
    let highest = is_tested.then(|| brigade.highest_passing_total());
    aid.fact("highest_passing_total", highest);
    let result = |total| {
        if brigade.passes(total) {
            "pass"
        } else {
            "fail"
        }
    };
    let total = aid.decide(&brigade.dice(), throw, |&total| result(total).to_owned())?;
    if is_tested && let Some(total) = total {
        aid.step(format!("The dice total {total}."));
    }
    aid.note("Ruling: the test is taken whenever a battalion is lost. Those in rout or retirement count as lost.");
    Ok(aid)
}

fn explain_test(aid: &mut Aid, brigade: Brigade) {
    let Brigade { lost, fresh, bonus } = brigade;
    aid.step(format!(
        "Throw {}, averaging ({}): one for each battalion lost.",
        in_dice(lost as usize),
        series(&DATA.averaging_die, "and")
    ));
    let verb = if bonus < 0 { "Add" } else { "Take off" };
    aid.step(format!(
        "{verb} {} for a rating of {bonus:+}, and take off {fresh} for fresh battalions.",
        brigade.rating_modifier().abs()
    ));
    aid.step(format!(
        "The score must be {lost} or less, so the dice must total {} or less.",
        brigade.highest_passing_total()
    ));
    aid.note("A brigade that fails may not advance, but still defends and countercharges.");
}
