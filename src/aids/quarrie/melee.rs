//! Two profiles in melee: 2d6 and a modifier on each side.

use serde_json::json;

use super::modifiers::{PARENT, add_up};
use super::{FACTORS, Profile};
use crate::aids::dice::{self, D6, Sum, Throw};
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

    /// Twice the figures that count, so that halving needs no fractions.
    fn strength(&self, enemy: &Fighter) -> Option<u64> {
        let is_halved = self.profile.arm != Arm::Cavalry && enemy.profile.arm == Arm::Cavalry;
        self.figures
            .map(|figures| u64::from(figures) * if is_halved { 1 } else { 2 })
    }

    fn check(&self) -> Result<(), Problem> {
        use Circumstance::*;
        let name = self.profile.name();
        if let Some(formation) = [Volley, Column, Square]
            .into_iter()
            .find(|&formation| self.is(formation) && self.profile.arm != Arm::Infantry)
        {
            return Err(impossible(
                format!("`{}` is only for infantry, not {name}", formation.id()),
                "leave it out",
            ));
        }
        if [Volley, Column, Square, OpenOrder]
            .into_iter()
            .filter(|&formation| self.is(formation))
            .count()
            > 1
        {
            return Err(impossible(
                format!("{name} cannot be in two formations at once"),
                "keep one of volley, column, square and open-order",
            ));
        }
        Ok(())
    }

    fn modifier(&self, enemy: &Fighter, is_first_round: bool, aid: &mut Aid) -> i32 {
        use Circumstance::*;
        let (table, profile) = (&FACTORS.melee, &self.profile);
        let charges = self.is(Charging) && is_first_round;
        let mut terms = Vec::new();
        for &circumstance in Circumstance::ALL.iter().filter(|&&own| self.is(own)) {
            let bar = match circumstance {
                Charging | Column if !is_first_round => Some("it is for the first round only"),
                Column if !charges => Some("the unit is not `charging`"),
                Square if enemy.profile.arm != Arm::Cavalry => Some("the enemy is not cavalry"),
                Volley if profile.table.nation != table.volley_nation => {
                    Some("it is for British infantry only")
                }
                Cover | Buildings
                    if self.is(Fortified) || circumstance == Cover && self.is(Buildings) =>
                {
                    Some("only the best cover does")
                }
                _ => None,
            };
            match bar {
                Some(reason) => aid.note(format!(
                    "`{}` does not count for {}: {reason}.",
                    circumstance.id(),
                    profile.name()
                )),
                None => terms.extend(
                    table
                        .modifiers
                        .get(circumstance.id())
                        .map(|&value| (circumstance.name(), value)),
                ),
            }
        }
        if let Some((own, theirs)) = self.strength(enemy).zip(enemy.strength(self)) {
            let bonus = table
                .outnumbering
                .iter()
                .filter(|(percent, _)| own * 100 >= theirs * (100 + percent))
                .map(|(_, bonus)| *bonus)
                .max();
            terms.extend(bonus.map(|bonus| ("outnumbering", bonus)));
        }
        terms.push(("adjustment", self.adjust));
        add_up(
            aid,
            &profile.name(),
            if charges {
                ("Charging", profile.charging)
            } else {
                ("Confused", profile.confused)
            },
            &terms,
        )
    }
}

pub fn melee(
    attacker: &Fighter,
    defender: &Fighter,
    is_first_round: bool,
    throw: &Throw,
) -> Result<Aid, Problem> {
    attacker.check().and(defender.check())?;
    let mut aid = Aid::new("Melee");
    let modifiers = [
        attacker.modifier(defender, is_first_round, &mut aid),
        defender.modifier(attacker, is_first_round, &mut aid),
    ];
    for (key, (fighter, modifier)) in ["attacker", "defender"]
        .into_iter()
        .zip([attacker, defender].into_iter().zip(modifiers))
    {
        aid.fact(
            key,
            json!({ "profile": fighter.profile.name(), "modifier": modifier }),
        );
    }
    if attacker.figures.is_some()
        && (attacker.profile.arm == Arm::Cavalry) != (defender.profile.arm == Arm::Cavalry)
    {
        aid.step("Foot count half their figures against cavalry.");
    }
    aid.step("Each adds 2d6, the attacker's first. Outcomes and margins are the attacker's.");
    let (edge, dice) = (
        i64::from(modifiers[0] - modifiers[1]),
        Sum {
            faces: &D6,
            dice: 4,
            score: |at, face: u32| {
                if at < 2 {
                    i64::from(face)
                } else {
                    -i64::from(face)
                }
            },
        },
    );
    let lead = aid.decide(&dice, throw, |lead| {
        ["loss", "draw", "win"][((lead + edge).signum() + 1) as usize].to_owned()
    })?;
    aid.outcomes.reverse();
    aid.margins = dice::chances(&dice)?
        .into_iter()
        .rev()
        .map(|(lead, chance)| (lead + edge, chance))
        .collect();
    if let Some(lead) = lead {
        aid.step(format!("The dice give a margin of {:+}.", lead + edge));
        aid.fact("margin", lead + edge);
    }
    if [attacker, defender]
        .iter()
        .any(|fighter| fighter.is(Circumstance::Charging) && fighter.profile.arm == Arm::Cavalry)
    {
        aid.note(
            "Where the game would dock lancers, leave out `charging`, so that they use Confused.",
        );
    }
    aid.note(PARENT);
    Ok(aid)
}
