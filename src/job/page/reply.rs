//! What the page is sent. It shows the words as they come, and reads no fact out of them.

use serde::Serialize;
use serde_json::value::RawValue;

use super::act::{Action, Done};
use super::acting::Offers;
use super::columns::ColumnValues;
use super::form::Form;
use super::live::Live;
use super::naming::Names;
use super::opening::Contents;
use super::tables::Tables;
use crate::catalogue::Points;
use crate::error::Error;
use crate::job::Report;
use crate::job::convert::{Produced, Unsaved};
use crate::list::Format;
use crate::price::Priced;
use crate::report::verdict::Verdict;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Reply {
    Answered(Answer),
    Refused { refusal: Live },
}

/// Each is named as the request that it answers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "job", content = "answer", rename_all = "lowercase")]
pub enum Answer {
    Open(Contents),
    Rules(String),
    Total(Option<Live>),
    Live(Live),
    Readings(Vec<(usize, Vec<Action>)>),
    Act(Done),
    Form(Form),
    Spend(Offers),
    Diff(Outcome),
    Columns(Vec<ColumnValues>),
    Save(String),
    Copy(String),
    Convert(String),
    Names(Names),
    Under(String),
    Title(Option<String>),
    Tables(Tables),
    Amend(String),
    Zip(Vec<u8>),
    Unzip(Vec<(String, String)>),
    Compare(Outcome),
    Fit(Outcome),
    Balance(Outcome),
    Split(Outcome),
    Sheet(String),
}

/// A report, and the lists that the job has made.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::report::Block>"))]
    blocks: Box<RawValue>,
    /// Of those lists. A job that makes none has none.
    verdict: Option<Verdict>,
    lists: Vec<Made>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Made {
    name: String,
    points: Points,
    text: String,
}

impl Outcome {
    pub fn of_report(report: Report) -> Outcome {
        Outcome {
            blocks: RawValue::from_string(report.text).expect("the page's reports are JSON"),
            verdict: None,
            lists: Vec::new(),
        }
    }

    pub fn of(produced: Produced<impl IntoIterator<Item = Unsaved>>) -> Result<Outcome, Error> {
        let mut outcome = Outcome::of_report(produced.report);
        outcome.verdict = Some(produced.verdict);
        for list in produced.lists {
            let rules = list.0.header.rules.clone();
            outcome.lists.push(Made {
                name: list.0.title().to_owned(),
                points: Priced::new(list.0.clone()).total,
                text: list.write(Format::Text, rules)?,
            });
        }
        Ok(outcome)
    }
}
