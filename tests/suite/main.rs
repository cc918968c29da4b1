//! The tests, as one program so that they link once.

mod aids;
mod answering;
mod cases;
mod choosing;
mod commands;
mod docs;
mod frozen;
mod guidelines;
mod house_rules;
mod layers;
#[path = "../bench/lists.rs"]
mod lists;
mod pasted;
mod printing;
mod properties;
mod questions;
mod reading;
mod rosters;
mod support;
mod tables;
mod wrong;
