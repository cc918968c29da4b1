//! Two profiles in melee: 2d6 and a modifier on each side.

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::modifiers::{Modifier, RULEBOOK_NOTE};
use super::{DATA, Profile};
use crate::aids::dice::{self, D6, Handful, Throw};
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::base::keyword::{Keyword, keywords};
use crate::catalogue::Arm;

keywords! {
    pub enum Circumstance {
        Charging = "charging",
        OpenOrder = "open-order" as "in open order",
        General = "general" as "general leading",
        Volley = "volley" as "in line after a volley",
        Unformed = "unformed" as "unformed or faltering",
        Flanked = "flanked" as "attacked in flank or rear",
        Column = "column" as "charging in column",
        Square = "square" as "square against cavalry",
        Cover = "cover" as "in cover",
        Buildings = "buildings" as "in buildings",
        Fortified = "fortified" as "in fortifications",
    }
}

pub struct Fighter<'a> {
    pub profile: Profile,
    pub circumstances: &'a [Circumstance],
    pub figures: Option<u32>,
    pub adjust: i32,
}

impl Fighter<'_> {
    fn is(&self, circumstance: Circumstance) -> bool {
        self.circumstances.contains(&circumstance)
    }

    fn is_cavalry(&self) -> bool {
        self.profile.arm == Arm::Cavalry
    }

    fn check(&self) -> Result<(), Problem> {
        use Circumstance::*;
        let name = self.profile.name();
        for formation in [Volley, Column, Square] {
            if self.is(formation) && self.profile.arm != Arm::Infantry {
                let message = format!("`{formation}` is only for infantry, not {name}");
                return Err(impossible(message, "leave it out"));
            }
        }
        let formations = [Volley, Column, Square, OpenOrder].into_iter();
        if formations.filter(|&formation| self.is(formation)).count() > 1 {
            return Err(impossible(
                format!("{name} cannot be in two formations at once"),
                "keep one of volley, column, square and open-order",
            ));
        }
        Ok(())
    }

    /// The figures that count, in halves: against cavalry, foot count half.
    fn half_figures(&self, enemy: &Fighter) -> Option<u64> {
        let is_halved = !self.is_cavalry() && enemy.is_cavalry();
        let halves_each = if is_halved { 1 } else { 2 };
        Some(u64::from(self.figures?) * halves_each)
    }

    fn outnumbering_bonus(&self, enemy: &Fighter) -> Option<i32> {
        let own = self.half_figures(enemy)?;
        let theirs = enemy.half_figures(self)?;
        let steps = DATA.melee.outnumbering.iter();
        steps
            .filter(|(percent, _)| own * 100 >= theirs * (100 + percent))
            .map(|&(_, bonus)| bonus)
            .max()
    }

    /// Why a circumstance that the player gave does not count, if it does not.
    fn reason_to_ignore(
        &self,
        circumstance: Circumstance,
        enemy: &Fighter,
        round: u32,
    ) -> Option<&'static str> {
        use Circumstance::*;
        let is_british = self.profile.table.nation == DATA.melee.volley_nation;
        match circumstance {
            Charging | Column if round > 1 => Some("it is for the first round only"),
            Column if !self.is(Charging) => Some("the unit is not `charging`"),
            Square if !enemy.is_cavalry() => Some("the enemy is not cavalry"),
            Volley if !is_british => Some("it is for British infantry only"),
            Cover | Buildings if self.is(Fortified) => Some("only the best cover does"),
            Cover if self.is(Buildings) => Some("only the best cover does"),
            _ => None,
        }
    }

    /// Works out its modifier, and shows the working in the aid.
    fn modifier(&self, enemy: &Fighter, round: u32, aid: &mut Aid) -> i32 {
        let mut modifier = if self.is(Circumstance::Charging) && round == 1 {
            Modifier::new("Charging", self.profile.row.factors.charging)
        } else {
            Modifier::new("Confused", self.profile.row.factors.confused)
        };
        for &circumstance in Circumstance::ALL.iter().filter(|&&own| self.is(own)) {
            if let Some(reason) = self.reason_to_ignore(circumstance, enemy, round) {
                let name = self.profile.name();
                aid.note(format!(
                    "`{circumstance}` does not count for {name}: {reason}."
                ));
            } else if let Some(&value) = DATA.melee.modifiers.get(circumstance.id()) {
                modifier.add(circumstance.name(), value);
            }
        }
        if let Some(bonus) = self.outnumbering_bonus(enemy) {
            modifier.add("outnumbering", bonus);
        }
        modifier.add("adjustment", self.adjust);
        modifier.show(aid, &self.profile)
    }

    fn as_json(&self, modifier: i32) -> Value {
        json!({ "profile": self.profile.name(), "modifier": modifier })
    }
}

/// The first two dice are the attacker's, and the other two count against him.
fn attackers_score(index: usize, face: u32) -> i64 {
    let sign = if index < 2 { 1 } else { -1 };
    sign * i64::from(face)
}

fn outcome_of(margin: i64) -> String {
    let outcome = match margin.cmp(&0) {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    };
    outcome.to_owned()
}

/// The first round is 1.
pub fn melee(
    attacker: &Fighter,
    defender: &Fighter,
    round: u32,
    throw: &Throw,
) -> Result<Aid, Problem> {
    attacker.check()?;
    defender.check()?;
    let mut aid = Aid::new("Melee");
    let attack = attacker.modifier(defender, round, &mut aid);
    let defence = defender.modifier(attacker, round, &mut aid);
    aid.fact("attacker", attacker.as_json(attack));
    aid.fact("defender", defender.as_json(defence));
    if attacker.figures.is_some() && attacker.is_cavalry() != defender.is_cavalry() {
        aid.step("Foot count half their figures against cavalry.");
    }
    aid.step("Each adds 2d6, the attacker's first. Outcomes and margins are the attacker's.");

    let dice = Handful {
        faces: &D6,
        dice: 4,
        score: attackers_score,
    };
    let margin_of = |score: i64| score + i64::from(attack - defence);
    let thrown = aid.decide(&dice, throw, |&score| outcome_of(margin_of(score)))?;
    // The attacker's best results come first.
    aid.outcomes.reverse();
    for (score, chance) in dice::chances(&dice)?.into_iter().rev() {
        aid.margins.push((margin_of(score), chance));
    }
    if let Some(margin) = thrown.map(margin_of) {
        aid.step(format!("The dice give a margin of {margin:+}."));
        aid.fact("margin", margin);
    }

    let is_charging_cavalry = |side: &Fighter| side.is_cavalry() && side.is(Circumstance::Charging);
    if is_charging_cavalry(attacker) || is_charging_cavalry(defender) {
        aid.note(
            "Where the game would dock lancers, leave out `charging`, so that they use Confused.",
        );
    }
    aid.note(RULEBOOK_NOTE);
    Ok(aid)
}
