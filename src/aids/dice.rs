//! Exact chances. An aid describes its dice once, as a [`Trial`], which serves to work out the odds,
//! to resolve dice thrown at the table, and to roll them here.

use std::collections::BTreeMap;
use std::fmt;

use super::impossible;
use crate::base::diagnostic::Problem;
use crate::base::english::series;
use crate::base::hint::Hint;

pub const D6: [u32; 6] = [1, 2, 3, 4, 5, 6];

/// Dice thrown one after another. Which die comes next may depend on those before it.
pub trait Trial {
    /// All that matters about the dice so far, such as their total.
    type Progress: Ord;

    fn start(&self) -> Self::Progress;

    /// The faces of the next die, or `None` when all are thrown. `thrown` is how many have been.
    fn next_die(&self, progress: &Self::Progress, thrown: usize) -> Option<&[u32]>;

    fn after(&self, progress: &Self::Progress, thrown: usize, face: u32) -> Self::Progress;
}

/// Dice of one kind, each adding `score(its index, its face)` to a total.
pub struct Handful<'a, Score = fn(usize, u32) -> i64> {
    pub faces: &'a [u32],
    pub dice: usize,
    pub score: Score,
}

impl<'a> Handful<'a> {
    /// Each die scores its face.
    pub fn plain(dice: usize, faces: &'a [u32]) -> Handful<'a> {
        Handful {
            faces,
            dice,
            score: |_, face| face.into(),
        }
    }
}

impl<Score: Fn(usize, u32) -> i64> Trial for Handful<'_, Score> {
    type Progress = i64;

    fn start(&self) -> i64 {
        0
    }

    fn next_die(&self, _: &i64, thrown: usize) -> Option<&[u32]> {
        (thrown < self.dice).then_some(self.faces)
    }

    fn after(&self, total: &i64, thrown: usize, face: u32) -> i64 {
        total + (self.score)(thrown, face)
    }
}

/// A fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    ways: u128,
    of: u128,
}

fn common_divisor(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Chance {
    pub const NEVER: Chance = Chance { ways: 0, of: 1 };
    const CERTAIN: Chance = Chance { ways: 1, of: 1 };
    /// Denominators stay below this, so that `percent` can multiply by 2,000.
    const LIMIT: u128 = u128::MAX >> 11;

    /// This, `plus` and `divided_by` give `None` when the numbers grow too large.
    fn new(ways: u128, of: u128) -> Option<Chance> {
        let divisor = common_divisor(ways, of);
        (of < Chance::LIMIT).then(|| Chance {
            ways: ways / divisor,
            of: of / divisor,
        })
    }

    fn plus(self, other: Chance) -> Option<Chance> {
        let divisor = common_divisor(self.of, other.of);
        let own_ways = self.ways.checked_mul(other.of / divisor)?;
        let other_ways = other.ways.checked_mul(self.of / divisor)?;
        let of = self.of.checked_mul(other.of / divisor)?;
        Chance::new(own_ways.checked_add(other_ways)?, of)
    }

    fn add(&mut self, other: Chance) -> Result<(), Problem> {
        *self = self.plus(other).ok_or_else(too_many_dice)?;
        Ok(())
    }

    fn divided_by(self, parts: usize) -> Option<Chance> {
        Chance::new(self.ways, self.of.checked_mul(parts as u128)?)
    }

    /// To the nearest tenth. What is not certain is never shown as 0% or 100%.
    pub fn percent(self) -> String {
        match (self.ways * 2000 + self.of) / (2 * self.of) {
            0 if self.ways > 0 => "<0.1%".to_owned(),
            1000 if self.ways < self.of => ">99.9%".to_owned(),
            tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
            tenths => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.ways, self.of)
    }
}

fn too_many_dice() -> Problem {
    impossible(
        "these are more dice than can be counted exactly",
        "split the throw: about 45 dice can be counted at once",
    )
}

/// The chance of each way that a trial can end.
pub fn chances<T: Trial>(trial: &T) -> Result<BTreeMap<T::Progress, Chance>, Problem> {
    let mut ended = BTreeMap::new();
    let mut unfinished = BTreeMap::from([(trial.start(), Chance::CERTAIN)]);
    let mut thrown = 0;
    while !unfinished.is_empty() {
        for (progress, chance) in std::mem::take(&mut unfinished) {
            let Some(faces) = trial.next_die(&progress, thrown) else {
                ended.entry(progress).or_insert(Chance::NEVER).add(chance)?;
                continue;
            };
            let each = chance.divided_by(faces.len()).ok_or_else(too_many_dice)?;
            for &face in faces {
                let after = trial.after(&progress, thrown, face);
                unfinished.entry(after).or_insert(Chance::NEVER).add(each)?;
            }
        }
        thrown += 1;
    }
    Ok(ended)
}

/// Adds up the endings that have the same outcome. Outcomes come in the order they are first met.
pub fn grouped<End, Outcome: PartialEq>(
    endings: BTreeMap<End, Chance>,
    outcome_of: impl Fn(&End) -> Outcome,
) -> Result<Vec<(Outcome, Chance)>, Problem> {
    let mut outcomes: Vec<(Outcome, Chance)> = Vec::new();
    for (end, chance) in endings {
        let outcome = outcome_of(&end);
        match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, sum)) => sum.add(chance)?,
            None => outcomes.push((outcome, chance)),
        }
    }
    Ok(outcomes)
}

pub fn chance_that<T: Trial>(
    trial: &T,
    is_so: impl Fn(&T::Progress) -> bool,
) -> Result<Chance, Problem> {
    let outcomes = grouped(chances(trial)?, is_so)?;
    let wanted = outcomes.into_iter().find(|&(is_so, _)| is_so);
    Ok(wanted.map_or(Chance::NEVER, |(_, chance)| chance))
}

pub enum Throw {
    /// Only the chances are wanted.
    None,
    /// Thrown at the table.
    Made(Vec<u32>),
    /// Thrown here, from this seed.
    Rolled(u64),
}

/// Gives the dice that were rolled, and how the trial ended.
pub fn roll<T: Trial>(trial: &T, seed: u64) -> (Vec<u32>, T::Progress) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut dice = Vec::new();
    let mut progress = trial.start();
    while let Some(faces) = trial.next_die(&progress, dice.len()) {
        let face = faces[random.u32(..faces.len() as u32) as usize];
        progress = trial.after(&progress, dice.len(), face);
        dice.push(face);
    }
    (dice, progress)
}

/// How the trial ends with these dice, which must be just the ones that it needs.
pub fn replay<T: Trial>(trial: &T, dice: &[u32]) -> Result<T::Progress, Problem> {
    let mut progress = trial.start();
    let mut thrown = 0;
    while let Some(faces) = trial.next_die(&progress, thrown) {
        let Some(&face) = dice.get(thrown) else {
            return Err(impossible(
                format!("this needs more than the {} given", in_dice(dice.len())),
                format!("give every die{}", Hint::EveryDie),
            ));
        };
        if !faces.contains(&face) {
            return Err(impossible(
                format!("die {} cannot show {face}", thrown + 1),
                format!("its faces are {}", faces_in_words(faces)),
            ));
        }
        progress = trial.after(&progress, thrown, face);
        thrown += 1;
    }
    if dice.len() > thrown {
        return Err(impossible(
            format!("this takes {}, not {}", in_dice(thrown), dice.len()),
            "leave out the rest",
        ));
    }
    Ok(progress)
}

fn faces_in_words(faces: &[u32]) -> String {
    if faces.len() > D6.len() {
        format!("1 to {}", faces.len())
    } else {
        series(faces, "and")
    }
}

/// "1 die", "2 dice".
pub fn in_dice(count: usize) -> String {
    match count {
        1 => "1 die".to_owned(),
        _ => format!("{count} dice"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chance of each total, found by listing every throw.
    fn enumerated(handful: &Handful) -> BTreeMap<i64, Chance> {
        let sides = handful.faces.len();
        let throws = sides.pow(handful.dice as u32);
        let mut ways = BTreeMap::<i64, u128>::new();
        for throw in 0..throws {
            // Each die is one digit of `throw`, written in base `sides`.
            let face = |index: usize| handful.faces[throw / sides.pow(index as u32) % sides];
            let scores = (0..handful.dice).map(|index| (handful.score)(index, face(index)));
            *ways.entry(scores.sum()).or_default() += 1;
        }
        ways.into_iter()
            .map(|(total, ways)| (total, Chance::new(ways, throws as u128).unwrap()))
            .collect()
    }

    #[test]
    fn chances_equal_plain_enumeration_and_sum_to_one() {
        let scores: [fn(usize, u32) -> i64; 3] = [
            |_, face| face.into(),
            |_, face| (face <= 3).into(),
            |index, face| i64::from(face) * [1, -1][index % 2],
        ];
        for faces in [&D6[..], &[2, 3, 3, 4, 4, 5], &[1, 2, 3]] {
            for score in scores {
                let handful = |dice| Handful { faces, dice, score };
                for few in (0..=5).map(handful) {
                    assert_eq!(chances(&few).unwrap(), enumerated(&few));
                }
                let many = chances(&handful(45)).unwrap();
                assert_eq!(grouped(many, |_| ()).unwrap(), [((), Chance::CERTAIN)]);
            }
        }
    }
}
