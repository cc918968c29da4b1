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
    /// The same for programs.
    pub facts: Vec<(&'static str, Value)>,
    /// Only those that can happen.
    pub outcomes: Vec<(String, Chance)>,
    /// For a melee, the chance of each difference between the scores.
    pub margins: Vec<(i64, Chance)>,
    /// Dice that were thrown, and what came of them.
    pub thrown: Option<(Vec<u32>, String)>,
    /// Rulings, and what is left to the parent rulebook.
    pub notes: Vec<String>,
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

    /// Works out the chances, and resolves the throw if there is one. Gives the state it ended in.
    fn decide<T: Trial>(
        &mut self,
        trial: &T,
        throw: &Throw,
        outcome: impl Fn(&T::State) -> String,
    ) -> Result<Option<T::State>, Problem> {
        self.outcomes = dice::grouped(dice::chances(trial)?, &outcome)?;
        let Some((dice, state)) = dice::resolve(trial, throw)? else {
            return Ok(None);
        };
        self.thrown = Some((dice, outcome(&state)));
        Ok(Some(state))
    }
}

fn impossible(message: impl Into<String>, help: impl Into<String>) -> Problem {
    Code::OutOfRange.nowhere(message).help(help)
}

fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in tables are checked by the tests")
}
