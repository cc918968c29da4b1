//! What a general adds, and what he risks.

use super::DATA;
use crate::aids::dice::{self, Chance, D6, Handful, Throw, Trial, in_dice};
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::base::english::counted;
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, Rating};
use crate::roster::{General, Unit};

/// Whether he dies in place of a battalion's officer, on this throw.
pub fn general_falls(face: i64) -> bool {
    face <= DATA.general_falls_up_to.into()
}

pub fn officer_loss(throw: &Throw) -> Result<Aid, Problem> {
    let most = DATA.general_falls_up_to;
    let mut aid = Aid::new("An officer is lost");
    aid.step(format!("Throw a d6. On a {most}, the lowest-ranking general of the brigade's chain of command who is within his radius dies instead."));
    let victim = |&face: &i64| match general_falls(face) {
        true => "general".to_owned(),
        false => "officer".to_owned(),
    };
    aid.decide(&Handful::plain(1, &D6), throw, victim)?;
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

impl StaffGroup {
    fn size(self) -> u32 {
        1 + self.bodyguards + self.others
    }
}

/// A shot takes up to three dice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ShotDie {
    ToHit,
    /// Whether the hit counts.
    ToCount,
    /// Which of the group is hit.
    ForVictim,
}

struct Volley {
    shots: u32,
    /// `None` if the shots have hit already.
    to_hit: Option<u32>,
    /// One face for each of the group; the general is 1.
    group: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct VolleyProgress {
    is_general_safe: bool,
    shots_left: u32,
    next: ShotDie,
}

impl Volley {
    fn new(shots: u32, to_hit: Option<u32>, group: StaffGroup) -> Volley {
        Volley {
            shots,
            to_hit,
            group: (1..=group.size()).collect(),
        }
    }

    /// Whom this die kills, if anyone. A general who is alone needs no die to pick him out.
    fn victim(&self, die: ShotDie, face: u32) -> Option<u32> {
        match die {
            ShotDie::ToCount if self.group.len() == 1 && face <= DATA.staff_hit_up_to => Some(1),
            ShotDie::ForVictim => Some(face),
            ShotDie::ToHit | ShotDie::ToCount => None,
        }
    }

    fn first_die(&self) -> ShotDie {
        match self.to_hit {
            Some(_) => ShotDie::ToHit,
            None => ShotDie::ToCount,
        }
    }
}

impl Trial for Volley {
    type Progress = VolleyProgress;

    fn start(&self) -> VolleyProgress {
        VolleyProgress {
            is_general_safe: true,
            shots_left: self.shots,
            next: self.first_die(),
        }
    }

    fn next_die(&self, progress: &VolleyProgress, _: usize) -> Option<&[u32]> {
        match progress.next {
            _ if progress.shots_left == 0 => None,
            ShotDie::ForVictim => Some(&self.group),
            ShotDie::ToHit | ShotDie::ToCount => Some(&D6),
        }
    }

    fn after(&self, &progress: &VolleyProgress, _: usize, face: u32) -> VolleyProgress {
        let then_throw = |next| VolleyProgress { next, ..progress };
        let victim = self.victim(progress.next, face);
        match progress.next {
            ShotDie::ToHit if Some(face) >= self.to_hit => then_throw(ShotDie::ToCount),
            ShotDie::ToCount if face <= DATA.staff_hit_up_to && victim.is_none() => {
                then_throw(ShotDie::ForVictim)
            }
            _ => VolleyProgress {
                is_general_safe: progress.is_general_safe && victim != Some(1),
                shots_left: progress.shots_left - 1,
                next: self.first_die(),
            },
        }
    }
}

pub fn chance_of_general_hit(hits: u32, group: StaffGroup) -> Result<Chance, Problem> {
    dice::chance_that(&Volley::new(hits, None, group), |end| !end.is_general_safe)
}

/// The places in the group of those whom these dice kill. The general's is 1.
pub fn staff_victims(hits: u32, group: StaffGroup, dice: &[u32]) -> Result<Vec<u32>, Problem> {
    let volley = Volley::new(hits, None, group);
    dice::replay(&volley, dice)?;
    let mut progress = volley.start();
    let mut victims = Vec::new();
    for (thrown, &face) in dice.iter().enumerate() {
        victims.extend(volley.victim(progress.next, face));
        progress = volley.after(&progress, thrown, face);
    }
    Ok(victims)
}

pub fn staff_fire(shots: Shots, group: StaffGroup, throw: &Throw) -> Result<Aid, Problem> {
    let size = group.size();
    let mut aid = Aid::new("Fire at a staff group");
    let (shots, to_hit) = match shots {
        Shots::Hits(hits) => {
            aid.step(format!(
                "{} scored, after each bodyguard has cancelled one pair.",
                counted(hits, "hit")
            ));
            (hits, None)
        }
        Shots::Skirmishers { figures, to_hit } => {
            let pairs = figures / DATA.figures_a_die;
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
        DATA.staff_hit_up_to
    ));
    if size > 1 {
        aid.step(format!(
            "For each that counts, throw 1 to {size} for who is hit: the general is 1."
        ));
        let ruling = "Ruling: the hits of one turn all fall on the whole group.";
        aid.note(format!("{ruling}{}", Hint::DiceInOrder));
    }
    let volley = Volley::new(shots, to_hit, group);
    let fate = |end: &VolleyProgress| if end.is_general_safe { "safe" } else { "hit" };
    aid.decide(&volley, throw, |end| format!("general {}", fate(end)))?;
    Ok(aid)
}

/// A command radius in words.
pub fn reach(inches: u32) -> String {
    match inches {
        0 => "in contact only".to_owned(),
        _ => format!("radius {inches}\""),
    }
}

pub fn general(rank: Rank, rating: Rating, catalogue: &Catalogue) -> Result<Aid, Problem> {
    Unit::General(General::alone(rank, rating))
        .check(catalogue)
        .map_err(|fault| impossible(fault.message, fault.help))?;
    let bonus = catalogue.staff.bonus[&rating];
    let radius = catalogue.staff.ranks[&rank].radius;
    let rally = bonus.min(DATA.most_to_rally);

    let mut aid = Aid::new(&format!("{}, {}", rank.name(), rating.name()));
    aid.step(format!("Morale tests take his rating, {bonus:+}."));
    aid.step(format!(
        "A rally takes it too, but never more than {:+}.",
        DATA.most_to_rally
    ));
    let mut answer = format!("Morale {bonus:+}, rally {rally:+}, {}", reach(radius));
    let mut melee_dice = 0;
    if rank == Rank::CavalryGeneral {
        melee_dice = bonus.max(0) as usize;
        aid.step("With a squadron or regiment, he adds a melee die for each point of his rating, and may be killed.");
        answer += &format!(", {} in melee", in_dice(melee_dice));
    }
    aid.answer = Some(answer + ".");
    aid.fact("morale", bonus);
    aid.fact("rally", rally);
    aid.fact("melee_dice", melee_dice);
    aid.fact("radius", radius);
    aid.note("A unit takes the most senior general in its line of command, unless another is in contact with it.");
    Ok(aid)
}
