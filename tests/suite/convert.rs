//! `muster convert`: a list that is written in another format reads back as the same list.

use muster_roll::{Army, Format};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::rosters::roster;
use crate::support::{army, items, report, seeded};

/// The report, with only what every format must keep, and its entries sorted.
fn essence(army: &Army) -> Value {
    let mut report = report(army);
    let keys = ["name", "formation", "count", "unit", "points"];
    let mut entries: Vec<_> = items(&report["entries"])
        .iter()
        .map(|entry| keys.map(|key| entry[key].to_string()))
        .collect();
    entries.sort();
    report["entries"] = json!(entries);
    report["findings"] = army
        .findings()
        .map(|finding| format!("{} {:?}", finding.rule(), finding.severity()))
        .collect();
    report["notes"] = Value::Null;
    report
}

#[track_caller]
fn written(army: &Army, format: Format) -> String {
    army.write(format)
        .unwrap_or_else(|error| panic!("{format:?}: {error}"))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_roster_survives_every_format(list in roster(3, 4)) {
        let original = army(&list);
        for format in [Format::Text, Format::Toml, Format::Json, Format::Csv] {
            let text = written(&original, format);
            let again = army(&text);
            let is_same = essence(&again) == essence(&original);
            prop_assert!(is_same, "{}\nbecame\n{}", text, written(&again, format));
            let assumes_nothing = again.entries().all(|entry| entry.assumptions().count() == 0);
            prop_assert!(assumes_nothing, "{}", text);
        }
    }
}
