//! Exact chances. An aid says once how its dice are thrown, and that serves for the odds, for a
//! throw made at the table and for one made here.

use std::collections::BTreeMap;
use std::fmt;

use super::impossible;
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};

pub const D6: [u32; 6] = [1, 2, 3, 4, 5, 6];

/// Dice thrown one after another, each moving a state along.
pub trait Trial {
    type State: Ord + Clone;

    fn start(&self) -> Self::State;

    /// The faces of the next die, or `None` when all are thrown. `thrown` is how many have been.
    fn next_die(&self, state: &Self::State, thrown: usize) -> Option<&[u32]>;

    fn after(&self, state: &Self::State, thrown: usize, face: u32) -> Self::State;
}

/// Dice of one kind, each adding `score(its place, its face)` to a total.
pub struct Sum<'a, F> {
    pub faces: &'a [u32],
    pub dice: usize,
    pub score: F,
}

/// A score that is just the face.
pub fn pips(_: usize, face: u32) -> i64 {
    face.into()
}

impl<F: Fn(usize, u32) -> i64> Trial for Sum<'_, F> {
    type State = i64;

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

    /// Room is left above the largest denominator for working out a percentage.
    fn new(ways: Option<u128>, of: Option<u128>) -> Result<Chance, Problem> {
        let too_many = || {
            impossible(
                "these are more dice than can be counted exactly",
                "split the throw: about 45 dice can be counted at once",
            )
        };
        let (ways, of) = ways
            .zip(of.filter(|&of| of < u128::MAX >> 11))
            .ok_or_else(too_many)?;
        let divisor = common_divisor(ways, of);
        Ok(Chance {
            ways: ways / divisor,
            of: of / divisor,
        })
    }

    fn plus(self, other: Chance) -> Result<Chance, Problem> {
        let divisor = common_divisor(self.of, other.of);
        let scaled = |own: Chance, other: Chance| own.ways.checked_mul(other.of / divisor);
        Chance::new(
            scaled(self, other)
                .zip(scaled(other, self))
                .and_then(|(a, b)| a.checked_add(b)),
            self.of.checked_mul(other.of / divisor),
        )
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

/// The chance of each state that a trial can end in.
pub fn chances<T: Trial>(trial: &T) -> Result<BTreeMap<T::State, Chance>, Problem> {
    let add = |states: &mut BTreeMap<T::State, Chance>, state, chance: Chance| {
        let sum = states.entry(state).or_insert(Chance::NEVER);
        sum.plus(chance).map(|more| *sum = more)
    };
    let (mut ended, mut open) = (
        BTreeMap::new(),
        BTreeMap::from([(trial.start(), Chance { ways: 1, of: 1 })]),
    );
    for thrown in 0.. {
        if open.is_empty() {
            break;
        }
        for (state, chance) in std::mem::take(&mut open) {
            match trial.next_die(&state, thrown) {
                None => add(&mut ended, state, chance)?,
                Some(faces) => {
                    let each = Chance::new(
                        Some(chance.ways),
                        chance.of.checked_mul(faces.len() as u128),
                    )?;
                    faces.iter().try_for_each(|&face| {
                        add(&mut open, trial.after(&state, thrown, face), each)
                    })?;
                }
            }
        }
    }
    Ok(ended)
}

/// Adds up the states that come to the same outcome, in the order that they first do.
pub fn grouped<S, O: PartialEq>(
    states: BTreeMap<S, Chance>,
    outcome: impl Fn(&S) -> O,
) -> Result<Vec<(O, Chance)>, Problem> {
    let mut outcomes: Vec<(O, Chance)> = Vec::new();
    for (state, chance) in states {
        let outcome = outcome(&state);
        match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, sum)) => *sum = sum.plus(chance)?,
            None => outcomes.push((outcome, chance)),
        }
    }
    Ok(outcomes)
}

pub enum Throw {
    /// Only the chances are wanted.
    None,
    Made(Vec<u32>),
    /// Thrown here, from this seed.
    Rolled(u64),
}

type Thrown<S> = (Vec<u32>, S);

pub fn resolve<T: Trial>(trial: &T, throw: &Throw) -> Result<Option<Thrown<T::State>>, Problem> {
    let (made, mut random) = match throw {
        Throw::None => return Ok(None),
        Throw::Made(dice) => (&dice[..], None),
        Throw::Rolled(seed) => (&[][..], Some(fastrand::Rng::with_seed(*seed))),
    };
    let (mut dice, mut state) = (Vec::new(), trial.start());
    while let Some(faces) = trial.next_die(&state, dice.len()) {
        let rolled = random
            .as_mut()
            .map(|random| faces[random.u32(..faces.len() as u32) as usize]);
        let too_few = || {
            impossible(
                format!("this needs more than the {} given", in_dice(made.len())),
                "give every die, with commas between: --dice 3,4",
            )
        };
        let face = rolled
            .or(made.get(dice.len()).copied())
            .ok_or_else(too_few)?;
        if !faces.contains(&face) {
            let shown = if faces.len() > 6 {
                format!("1 to {}", faces.len())
            } else {
                series(faces, "and")
            };
            return Err(impossible(
                format!("die {} cannot show {face}", dice.len() + 1),
                format!("its faces are {shown}"),
            ));
        }
        state = trial.after(&state, dice.len(), face);
        dice.push(face);
    }
    if made.len() > dice.len() {
        return Err(impossible(
            format!("this takes {}, not {}", in_dice(dice.len()), made.len()),
            "leave out the rest",
        ));
    }
    Ok(Some((dice, state)))
}

pub fn in_dice(count: usize) -> String {
    if count == 1 {
        counted(1, "die")
    } else {
        format!("{count} dice")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_equal_plain_enumeration_and_sum_to_one() {
        let scores: [fn(usize, u32) -> i64; 3] = [
            pips,
            |_, face| (face <= 3).into(),
            |at, face| {
                if at % 2 == 0 {
                    face.into()
                } else {
                    -i64::from(face)
                }
            },
        ];
        for (faces, score) in [&D6[..], &[2, 3, 3, 4, 4, 5], &[1, 2, 3]]
            .into_iter()
            .flat_map(|faces| scores.map(|score| (faces, score)))
        {
            for dice in 0..=5 {
                let throws = faces.len().pow(dice as u32);
                let mut ways = BTreeMap::<i64, u128>::new();
                for throw in 0..throws {
                    *ways
                        .entry(
                            (0..dice)
                                .map(|at| {
                                    score(
                                        at,
                                        faces[throw / faces.len().pow(at as u32) % faces.len()],
                                    )
                                })
                                .sum(),
                        )
                        .or_default() += 1;
                }
                let expected = ways.into_iter().map(|(total, ways)| {
                    (
                        total,
                        Chance::new(Some(ways), Some(throws as u128)).unwrap(),
                    )
                });
                assert_eq!(
                    chances(&Sum { faces, dice, score }).unwrap(),
                    expected.collect()
                );
            }
            let all = grouped(
                chances(&Sum {
                    faces,
                    dice: 45,
                    score,
                })
                .unwrap(),
                |_| (),
            )
            .unwrap();
            assert_eq!(all, [((), Chance { ways: 1, of: 1 })]);
        }
    }
}
