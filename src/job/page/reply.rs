//! What the page is sent. It shows the words as they come, and reads no fact out of them.

use serde::Serialize;

use super::act::{Action, Done};
use super::acting::Offers;
use super::battle::{BattleView, KeptBattle, Panel};
use super::columns::ColumnValues;
use super::form::Form;
use super::game::{Arranged, GameView};
use super::live::Live;
use super::naming::Names;
use super::opening::Contents;
use super::outcome::Outcome;
use super::tables::Tables;
use crate::battle::Event;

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
    Game(Box<GameView>),
    Arrange(Box<Arranged>),
    Play(KeptBattle),
    Battle(BattleView),
    Panel(Panel),
    Roll(Event),
    Sheet(String),
}
