//! The procedures played at the table. They change no price and no verdict.

pub mod aon;
pub mod dice;
pub mod manx;
pub mod quarrie;

use serde::de::DeserializeOwned;
use serde_json::Value;

use self::dice::{Chance, Throw, Trial};
use crate::base::diagnostic::{Code, Problem};

/// What an aid has to say.
#[derive(Default)]
pub struct Aid {
    pub title: String,
    pub working: Vec<String>,
    /// The answer in a sentence, where dice do not decide it.
    pub answer: Option<String>,
    /// The answer for programs, as keys of the JSON output.
    pub facts: Vec<(&'static str, Value)>,
    /// Each outcome that can happen, with its chance.
    pub outcomes: Vec<(String, Chance)>,
    /// For a melee, the chance of each difference between the scores.
    pub margins: Vec<(i64, Chance)>,
    pub thrown: Option<Thrown>,
    /// Rulings, and what is left to the parent rulebook.
    pub notes: Vec<String>,
}

/// Dice that were thrown, and what came of them.
pub struct Thrown {
    pub dice: Vec<u32>,
    pub outcome: String,
}

impl Aid {
    fn new(title: &str) -> Aid {
        Aid {
            title: title.to_owned(),
            ..Aid::default()
        }
    }

    fn step(&mut self, step: impl Into<String>) {
        self.working.push(step.into());
    }

    fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    fn fact(&mut self, key: &'static str, value: impl Into<Value>) {
        self.facts.push((key, value.into()));
    }

    /// Works out the chances. If there is a throw, resolves it and gives how the trial ended.
    fn decide<T: Trial>(
        &mut self,
        trial: &T,
        throw: &Throw,
        outcome_of: impl Fn(&T::Progress) -> String,
    ) -> Result<Option<T::Progress>, Problem> {
        self.outcomes = dice::grouped(dice::chances(trial)?, &outcome_of)?;
        let (dice, end) = match throw {
            Throw::None => return Ok(None),
            Throw::Made(dice) => (dice.clone(), dice::replay(trial, dice)?),
            Throw::Rolled(seed) => dice::roll(trial, *seed),
        };
        let outcome = outcome_of(&end);
        self.thrown = Some(Thrown { dice, outcome });
        Ok(Some(end))
    }
}

fn impossible(message: impl Into<String>, help: impl Into<String>) -> Problem {
    Code::OutOfRange.nowhere(message).help(help)
}

fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in tables are checked by the tests")
}
