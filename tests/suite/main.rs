//! The tests, as one program so that they link once.

mod aids;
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
mod printing;
mod properties;
mod reading;
mod rosters;
mod support;
mod tables;
mod wrong;
