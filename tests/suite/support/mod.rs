//! What the tests share: ways to read a list and to run the program, and lists to try.

#[path = "../../bench/collections.rs"]
pub mod collections;
mod desk;
pub mod engine;
pub mod fight;
pub mod rosters;
mod samples;
pub mod sheets;
pub mod workbooks;

pub use desk::Desk;
pub use samples::*;

use muster_roll::{Arm, Army, Error, Format, Rules, Severity};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Every arm but `Special`.
pub const ARMS: [Arm; 4] = [Arm::Staff, Arm::Infantry, Arm::Cavalry, Arm::Artillery];

pub fn rules(toml: &str) -> Rules {
    Rules::with_house_rules(toml).unwrap_or_else(|error| panic!("{error}\nin:\n{toml}"))
}

pub fn read(list: impl AsRef<[u8]>) -> Result<Army, Error> {
    Army::read(list, &Rules::manx())
}

pub fn read_csv(sheet: &str) -> Result<Army, Error> {
    Army::read_as(sheet, Format::Csv, &Rules::manx())
}

#[track_caller]
pub fn army_under(list: &str, rules: &Rules) -> Army {
    Army::read(list, rules).unwrap_or_else(|error| panic!("{error}\nin:\n{list}"))
}

#[track_caller]
pub fn army(list: &str) -> Army {
    army_under(list, &Rules::manx())
}

#[track_caller]
pub fn error(list: impl AsRef<[u8]>) -> Error {
    match read(&list) {
        Ok(army) => {
            let list = String::from_utf8_lossy(list.as_ref());
            panic!("{} points, and no error, for:\n{list}", army.total())
        }
        Err(error) => error,
    }
}

#[track_caller]
pub fn total(list: &str) -> i64 {
    army(list).total()
}

pub fn report(army: &Army) -> Value {
    serde_json::from_str(&army.report_json()).unwrap()
}

/// The ids of the rules that have a finding.
pub fn broken(army: &Army) -> Vec<&str> {
    army.findings().map(|finding| finding.rule()).collect()
}

pub fn severities(army: &Army) -> Vec<Severity> {
    army.findings().map(|finding| finding.severity()).collect()
}

/// The items of what must be a JSON array.
#[track_caller]
pub fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

/// The items of a JSON array that may be left out.
pub fn items_if_any(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// The `entries` of a JSON report, or those read so far if it has questions.
pub fn entries_read(report: &Value) -> &Value {
    &report.get("partial").unwrap_or(report)["entries"]
}

/// Every row, the headings included.
pub fn csv_rows(text: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(Result::unwrap).collect()
}

pub fn fits_80_columns(text: &str) -> bool {
    text.lines().all(|line| line.chars().count() <= 80)
}

/// Property tests are seeded, so a failure repeats and needs no file to remember it. A newcomer's
/// `cargo test` tries only the first quarter of the cases.
pub fn seeded(cases: u32) -> Config {
    let is_thorough = std::env::var_os("MUSTER_THOROUGH").is_some();
    Config {
        cases: if is_thorough { cases } else { cases / 4 },
        rng_seed: RngSeed::Fixed(1815),
        failure_persistence: None,
        ..Config::default()
    }
}

/// What is bought, whatever it is called.
pub fn bought(army: &Army) -> Vec<(Value, Value)> {
    let entries = report(army)["entries"].clone();
    let purchase = |entry: &Value| (entry["count"].clone(), entry["unit"].clone());
    items(&entries).iter().map(purchase).collect()
}
