//! What a general adds, and what he risks.

use super::FACTORS;
use crate::aids::Aid;
use crate::aids::dice::{D6, Sum, Throw, Trial, in_dice, pips};
use crate::base::diagnostic::Problem;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, Rating};

pub fn officer_loss(throw: &Throw) -> Result<Aid, Problem> {
    let (mut aid, most) = (Aid::new("An officer is lost"), FACTORS.general_falls_up_to);
    aid.step(format!("Throw a d6. On a {most}, the lowest-ranking general of the brigade's chain of command who is within his radius dies instead."));
    aid.decide(
        &Sum {
            faces: &D6,
            dice: 1,
            score: pips,
        },
        throw,
        |&face| {
            if face <= most.into() {
                "general"
            } else {
                "officer"
            }
            .to_owned()
        },
    )?;
    aid.note("A Spare General may ride from the CinC to replace him.");
    Ok(aid)
}

#[derive(Clone, Copy)]
pub enum Shots {
    /// Hits that have been scored already.
    Hits(u32),
    /// Skirmish figures, and the lowest score on a d6 that hits.
    Skirmishers { figures: u32, to_hit: u32 },
}

#[derive(Clone, Copy)]
pub struct StaffGroup {
    pub bodyguards: u32,
    /// ADCs, Spare Generals and anyone else.
    pub others: u32,
}

/// The die that a shot is waiting for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Hitting,
    Counting,
    Falling,
}

struct Volley {
    shots: u32,
    to_hit: Option<u32>,
    /// One face for each of the group; the general is 1.
    group: Vec<u32>,
}

impl Volley {
    fn first_stage(&self) -> Stage {
        if self.to_hit.is_some() {
            Stage::Hitting
        } else {
            Stage::Counting
        }
    }
}

impl Trial for Volley {
    /// Whether the general is safe so far, the shots left, and the stage of the next.
    type State = (bool, u32, Stage);

    fn start(&self) -> Self::State {
        (true, self.shots, self.first_stage())
    }

    fn next_die(&self, &(_, left, stage): &Self::State, _: usize) -> Option<&[u32]> {
        (left > 0).then(|| {
            if stage == Stage::Falling {
                &self.group[..]
            } else {
                &D6
            }
        })
    }

    fn after(&self, &(is_safe, left, stage): &Self::State, _: usize, face: u32) -> Self::State {
        let done = |is_hit: bool| (is_safe && !is_hit, left - 1, self.first_stage());
        match stage {
            Stage::Hitting if Some(face) >= self.to_hit => (is_safe, left, Stage::Counting),
            Stage::Counting if face <= FACTORS.staff_hit_up_to && self.group.len() > 1 => {
                (is_safe, left, Stage::Falling)
            }
            Stage::Counting => done(face <= FACTORS.staff_hit_up_to),
            Stage::Hitting => done(false),
            Stage::Falling => done(face == 1),
        }
    }
}

pub fn staff_fire(shots: Shots, group: StaffGroup, throw: &Throw) -> Result<Aid, Problem> {
    let (mut aid, size) = (
        Aid::new("Fire at a staff group"),
        1 + group.bodyguards + group.others,
    );
    let (shots, to_hit) = match shots {
        Shots::Hits(hits) => {
            aid.step(format!(
                "{} scored, after each bodyguard has cancelled one pair.",
                counted(hits, "hit")
            ));
            (hits, None)
        }
        Shots::Skirmishers { figures, to_hit } => {
            let pairs = figures / FACTORS.figures_a_die;
            let shots = pairs.saturating_sub(group.bodyguards);
            aid.step(format!(
                "{}, less {}, throw {} and hit on {to_hit} or more.",
                counted(pairs, "pair"),
                counted(group.bodyguards, "bodyguard"),
                in_dice(shots as usize)
            ));
            aid.note(
                "The score to hit comes from In the Grand Manner, which muster does not have.",
            );
            (shots, Some(to_hit))
        }
    };
    aid.step(format!(
        "For each hit throw a d6: it counts on {} or less.",
        FACTORS.staff_hit_up_to
    ));
    if size > 1 {
        aid.step(format!(
            "For each that counts, throw 1 to {size} for who is hit: the general is 1."
        ));
        aid.note(
            "Ruling: the hits of one turn all fall on the whole group. With --dice, finish each shot before the next.",
        );
    }
    let volley = Volley {
        shots,
        to_hit,
        group: (1..=size).collect(),
    };
    aid.decide(&volley, throw, |&(is_safe, ..)| {
        if is_safe {
            "general safe"
        } else {
            "general hit"
        }
        .to_owned()
    })?;
    Ok(aid)
}

pub fn general(rank: Rank, rating: Rating, catalogue: &Catalogue) -> Result<Aid, Problem> {
    let unit = crate::roster::Unit::General(crate::roster::General::alone(rank, rating));
    unit.check(catalogue)
        .map_err(|fault| crate::aids::impossible(fault.message, fault.help))?;
    let (bonus, radius) = (
        catalogue.staff.bonus[&rating],
        catalogue.staff.ranks[&rank].radius,
    );
    let (rally, melee) = (
        bonus.min(FACTORS.most_to_rally),
        if rank == Rank::CavalryGeneral {
            bonus.max(0)
        } else {
            0
        },
    );
    let mut aid = Aid::new(&format!("{}, {}", rank.name(), rating.name()));
    aid.step(format!("Morale tests take his rating, {bonus:+}."));
    aid.step(format!(
        "A rally takes it too, but never more than {:+}.",
        FACTORS.most_to_rally
    ));
    let mut answer = format!(
        "Morale {bonus:+}, rally {rally:+}, {}",
        if radius == 0 {
            "in contact only".to_owned()
        } else {
            format!("radius {radius}\"")
        }
    );
    if rank == Rank::CavalryGeneral {
        aid.step("With a squadron or regiment, he adds a melee die for each point of his rating, and may be killed.");
        answer += &format!(", {} in melee", in_dice(melee as usize));
    }
    aid.answer = Some(answer + ".");
    aid.facts = vec![
        ("morale", bonus.into()),
        ("rally", rally.into()),
        ("melee_dice", melee.into()),
        ("radius", radius.into()),
    ];
    aid.note("A unit takes the most senior general in its line of command, unless another is in contact with it.");
    Ok(aid)
}
