//! The Manx procedures.

mod generals;
mod reform;

use std::sync::LazyLock;

use serde::Deserialize;

pub use generals::{Shots, StaffGroup, general, officer_loss, staff_fire};
pub use reform::{merge_squadrons, reform_cavalry, reform_infantry};

use super::dice::{self, Chance, Sum, Throw, in_dice, pips};
use super::{Aid, built_in, impossible};
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};
use crate::catalogue::Catalogue;

#[derive(Deserialize)]
struct Factors {
    averaging_die: Vec<u32>,
    rating_factor: i64,
    skirmish_share: [u32; 2],
    figures_a_die: u32,
    most_reformed: u32,
    ladder: Vec<Vec<String>>,
    general_falls_up_to: u32,
    staff_hit_up_to: u32,
    most_to_rally: i32,
}

static FACTORS: LazyLock<Factors> =
    LazyLock::new(|| built_in(include_str!("../../../data/aids/manx.toml")));

#[derive(Clone, Copy)]
pub struct Brigade {
    pub lost: u32,
    pub fresh: u32,
    /// The commander's rating, as a number.
    pub bonus: i32,
}

impl Brigade {
    fn dice(self) -> Sum<'static, fn(usize, u32) -> i64> {
        Sum {
            faces: &FACTORS.averaging_die,
            dice: self.lost as usize,
            score: pips,
        }
    }

    /// The highest total of the dice that passes.
    fn most(self) -> i64 {
        i64::from(self.lost) + FACTORS.rating_factor * i64::from(self.bonus) + i64::from(self.fresh)
    }

    pub fn chance_to_pass(self) -> Result<Chance, Problem> {
        let outcomes = dice::grouped(dice::chances(&self.dice())?, |&total| total <= self.most())?;
        Ok(outcomes
            .into_iter()
            .find(|(passes, _)| *passes)
            .map_or(Chance::NEVER, |(_, chance)| chance))
    }
}

pub fn brigade_morale(brigade: Brigade, throw: &Throw) -> Result<Aid, Problem> {
    let (Brigade { lost, fresh, bonus }, mut aid) = (brigade, Aid::new("Brigade morale"));
    if lost == 0 {
        aid.answer = Some("No battalion is lost, so there is no test.".to_owned());
    } else {
        aid.step(format!(
            "Throw {}, averaging ({}): one for each battalion lost.",
            in_dice(lost as usize),
            series(&FACTORS.averaging_die, "and")
        ));
        let by_rating = FACTORS.rating_factor * i64::from(bonus);
        aid.step(format!(
            "{} {} for a rating of {bonus:+}, and take off {} for fresh battalions.",
            if bonus < 0 { "Add" } else { "Take off" },
            by_rating.abs(),
            fresh
        ));
        aid.step(format!(
            "The score must be {lost} or less, so the dice must total {} or less.",
            brigade.most()
        ));
        aid.note("A brigade that fails may not advance, but still defends and countercharges.");
    }
    aid.fact("highest_passing_total", (lost > 0).then(|| brigade.most()));
    let total = aid.decide(&brigade.dice(), throw, |&total| {
        if lost == 0 || total <= brigade.most() {
            "pass"
        } else {
            "fail"
        }
        .to_owned()
    })?;
    aid.working.extend(
        total
            .filter(|_| lost > 0)
            .map(|total| format!("The dice total {total}.")),
    );
    aid.note("Ruling: the test is taken whenever a battalion is lost. Those in rout or retirement count as lost.");
    Ok(aid)
}

/// How a light battalion deploys.
pub struct Skirmish {
    pub squads: u32,
    squad_figures: u32,
    /// Figures that make no whole squad, in a battalion that is wholly dispersed.
    odd: u32,
}

impl Skirmish {
    pub fn of(figures: u32, dispersed: bool, catalogue: &Catalogue) -> Skirmish {
        let (squad_figures, [part, whole]) = (catalogue.squads.figures, FACTORS.skirmish_share);
        let out = if dispersed {
            figures
        } else {
            figures * part / whole
        };
        Skirmish {
            squads: out / squad_figures,
            squad_figures,
            odd: if dispersed { out % squad_figures } else { 0 },
        }
    }

    pub fn squads_in_words(&self) -> String {
        let odd = if self.odd > 0 {
            format!(" and {} over", counted(self.odd, "figure"))
        } else {
            String::new()
        };
        format!(
            "{} of {}{odd}",
            counted(self.squads, "squad"),
            self.squad_figures
        )
    }
}

pub fn skirmish(figures: u32, dispersed: bool, catalogue: &Catalogue) -> Result<Aid, Problem> {
    let largest = catalogue.infantry.largest;
    if !(1..=largest).contains(&figures) {
        return Err(impossible(
            format!("a battalion cannot have {figures} figures"),
            format!("give from 1 to {largest}"),
        ));
    }
    let (plan, mut aid) = (
        Skirmish::of(figures, dispersed, catalogue),
        Aid::new("Skirmishers"),
    );
    let ([part, whole], out) = (
        FACTORS.skirmish_share,
        plan.squads * plan.squad_figures + plan.odd,
    );
    let dice = out / FACTORS.figures_a_die;
    if dispersed {
        aid.step(format!("All {figures} figures skirmish."));
        let support = counted(
            catalogue.guidelines[crate::catalogue::Threshold::DispersedSupport],
            "line battalion",
        );
        aid.note(format!("It needs {support} in support, and never re-forms. A squad that fails morale is removed."));
    } else {
        aid.step(format!(
            "At most {part}/{whole} of {figures} figures may go, which is {}, in whole squads.",
            figures * part / whole
        ));
        aid.note("Sending squads out takes half a move. One that fails morale rejoins for good, and its losses are the battalion's.");
    }
    aid.step(format!(
        "{out} skirmishers fire one die for every {}.",
        FACTORS.figures_a_die
    ));
    aid.answer = Some(format!(
        "{}, firing {}; {} stay formed.",
        plan.squads_in_words(),
        in_dice(dice as usize),
        figures - out
    ));
    aid.facts = vec![
        ("squads", plan.squads.into()),
        ("skirmishing", out.into()),
        ("formed", (figures - out).into()),
        ("fire_dice", dice.into()),
    ];
    Ok(aid)
}
