//! What must hold for every roster.

use muster_roll::{Arm, Army, Format};
use proptest::prelude::*;
use serde_json::Value;

use crate::rosters::{CAVALRY, CLASSES, GUNS, roster, unit};
use crate::support::{Desk, army, army_under, broken, report, rules, seeded};

/// All that a list must keep, in an order that no format can change.
fn essence(army: &Army) -> Value {
    let mut report = report(army);
    let mut entries: Vec<_> = report["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| {
            ["name", "formation", "count", "unit", "points"].map(|key| entry[key].to_string())
        })
        .collect();
    entries.sort();
    let findings: Vec<_> = army
        .findings()
        .map(|finding| format!("{} {:?}", finding.rule(), finding.severity()))
        .collect();
    (report["entries"], report["findings"], report["notes"]) =
        (serde_json::json!(entries), findings.into(), Value::Null);
    report
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn working_and_arms_add_up(list in roster(4, 4)) {
        let army = army(&list.to_string());
        for entry in army.entries() {
            prop_assert_eq!(entry.working().map(|(_, points)| points).sum::<i64>() * i64::from(entry.count()), entry.points());
        }
        let arms = [Arm::Staff, Arm::Infantry, Arm::Cavalry, Arm::Artillery, Arm::Special];
        prop_assert_eq!(arms.map(|arm| army.points(arm)).iter().sum::<i64>(), army.total());
    }

    #[test]
    fn order_does_not_matter((units, shuffled) in prop::collection::vec(unit(4), 1..10).prop_flat_map(|units| (Just(units.clone()), Just(units).prop_shuffle()))) {
        let [first, second] = [units, shuffled].map(|units| army(&serde_json::json!({ "unit": units }).to_string()));
        prop_assert_eq!((first.total(), broken(&first)), (second.total(), broken(&second)));
    }

    #[test]
    fn a_roster_survives_every_format(list in roster(3, 4)) {
        let original = army(&list.to_string());
        for format in [Format::Text, Format::Toml, Format::Json, Format::Csv] {
            let written = original.write(format).unwrap_or_else(|error| panic!("{format:?}: {error}"));
            let again = army(&written);
            prop_assert!(essence(&again) == essence(&original), "{}\nbecame\n{}", written, again.write(format).unwrap());
            prop_assert!(again.entries().all(|entry| entry.assumptions().count() == 0), "{}", written);
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn subtotals_add_up_to_the_total(list in roster(3, 4)) {
        let run = Desk::new().pipe("price - --format csv", &list.to_string());
        let mut rows = csv::Reader::from_reader(run.out.as_bytes()).into_records().map(Result::unwrap);
        let army = army(&list.to_string());
        // Rows come in order, so a subtotal is the sum of the last entries whose path it begins.
        let mut entries = army.entries();
        let mut open: Vec<(usize, i64)> = Vec::new();
        let number = |row: &csv::StringRecord, column: usize| row[column].parse::<i64>().ok();
        for row in rows.by_ref().take_while(|row| number(row, 3).is_some() || number(row, 6).is_some()) {
            if let Some(subtotal) = number(&row, 6) {
                let (depth, _) = *open.last().unwrap();
                let inside = open.iter().rev().take_while(|(own, _)| *own >= depth).count();
                prop_assert_eq!(open.drain(open.len() - inside..).map(|(_, points)| points).sum::<i64>(), subtotal);
                open.push((depth - 1, subtotal));
            } else {
                open.push((entries.next().unwrap().formation().len(), number(&row, 5).unwrap()));
            }
        }
        prop_assert_eq!(open.iter().map(|(_, points)| points).sum::<i64>(), army.total());
    }
}

#[test]
fn a_bigger_unit_is_never_cheaper() {
    let battalions = CLASSES.iter().flat_map(|class| {
        ["infantry", "light", "rifles"].map(|kind| (8..=72, format!("{class} {kind}")))
    });
    let cavalry = CAVALRY
        .iter()
        .map(|kind| (4..=80, format!("{kind} cavalry")));
    let guns = GUNS
        .iter()
        .map(|gun| (1..=8, format!("x {gun}, militia, static")));
    for (sizes, unit) in battalions.chain(cavalry).chain(guns) {
        let list: String = sizes.map(|size| format!("X: {size} {unit}\n")).collect();
        for ruling in ["interpolate", "next-size"] {
            let army = army_under(&list, &rules(&format!("rulings.odd_sizes = '{ruling}'")));
            assert!(
                army.entries().map(|entry| entry.points()).is_sorted(),
                "{unit} under {ruling}"
            );
        }
    }
}
