//! Labels in every format, and `--by`.

use muster_roll::{Army, Format, Rules};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Desk, army, error, items, read_csv, report, seeded, total};

const SHEET: &str = "Name,Qty,Figures,Type,Owner,Box 1,Notes
Ligne,2,36,infantry,Zoë,3,\"elite, or so he says\"
Hussars,1,24,hussars,Alan,,
Guns,2,,3 x 8pdr,ZOE,4,
Voltigeurs,2,,musket squads,,,";

fn labels(report: &Value) -> Vec<&Value> {
    items(&report["entries"])
        .iter()
        .map(|entry| &entry["labels"])
        .collect()
}

#[test]
fn a_column_that_is_no_fact_stays_with_its_entry() {
    let report = report(&read_csv(SHEET).unwrap());
    assert_eq!(report["total"], 72 + 36 + 84 + 14);
    let expected = [
        json!({ "Owner": "Zoë", "Box 1": "3", "Notes": "elite, or so he says" }),
        json!({ "Owner": "Alan" }),
        json!({ "Owner": "ZOE", "Box 1": "4" }),
        json!({}),
    ];
    assert_eq!(labels(&report), Vec::from_iter(&expected));
}

#[test]
fn a_heading_passes_its_labels_down() {
    let list = "Reserve {Era=1809}
1st Brigade: Ney, good {Owner=Alan}
  Ligne: 24 {Notes=guard, some day; Box=2} # rebased
  Léger: 24 light {owner=Bea}
Guns: 3 x 8pdr";
    let report = report(&army(&list.replacen("Reserve", "Our boxes", 1)));
    assert_eq!(report["total"], 9 + 24 + 28 + 42);
    let expected = [
        json!({ "Era": "1809", "Owner": "Alan" }),
        json!({ "Era": "1809", "Owner": "Alan", "Notes": "guard, some day", "Box": "2" }),
        json!({ "Era": "1809", "owner": "Bea" }),
        json!({ "Era": "1809" }),
    ];
    assert_eq!(labels(&report), Vec::from_iter(&expected));
}

#[test]
fn a_fact_is_never_taken_for_a_label() {
    assert_eq!(total("Ligne: 36 {veteran}"), 42);
    for line in [
        "Ligne: 36 {class=veteran}",
        "Ligne: 36 {Owner=Alan, class=veteran}",
    ] {
        let read = Army::read(line, &Rules::manx());
        assert!(read.map_or(true, |army| army.total() == 42), "{line}");
    }
    let toml = "[[unit]]\nkind = 'squad'\nlabels = { Class = 'elite' }";
    assert!(
        error(toml)
            .to_string()
            .contains("`Class` cannot be the heading of a label")
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn labels_survive_every_format(
        heading in "(Owner|Box 2|No\\.|Notes|#|a=b|\"q\"|=x|Größe \\{cm\\})",
        value in "([ -~é“]|guard|24|//| # |ditto|\\[b\\]|Total: 3){1,6}",
    ) {
        prop_assume!(!value.trim().is_empty());
        let own = json!({ heading: value.trim() });
        let unit = json!({ "name": "Ligne", "kind": "battalion", "figures": 24, "labels": own });
        let list = army(&json!({ "unit": [unit, { "kind": "squad" }] }).to_string());
        for format in [Format::Text, Format::Csv, Format::Toml, Format::Json] {
            let written = list.write(format).unwrap();
            let again = report(&Army::read_as(&written, format, &Rules::manx()).unwrap());
            prop_assert_eq!(labels(&again), [&own, &json!({})], "{}", written);
        }
    }
}

#[test]
fn by_says_who_brings_what() {
    let desk = Desk::with("club.csv", SHEET);
    let expected = json!([
        { "value": "Zoë", "points": 72 + 84, "figures": 72, "guns": 6 },
        { "value": "Alan", "points": 36, "figures": 24, "guns": 0 },
        { "value": null, "points": 14, "figures": 12, "guns": 0 },
    ]);
    assert_eq!(desk.json("price club.csv --by owner")["groups"], expected);
    let unknown = desk.run("price club.csv --by Ower");
    assert_eq!(unknown.code, 2);
    assert!(
        unknown.err.contains("it has `Box 1`, `Notes` and `Owner`"),
        "{}",
        unknown.err
    );
}

#[test]
fn a_chosen_force_keeps_its_labels() {
    let desk = Desk::with("club.csv", SHEET);
    let fitted = desk.json("fit club.csv --points 36 --by Owner -o force.txt");
    assert_eq!(fitted["groups"][0]["points"], 36);
    assert_eq!(labels(&desk.json("price force.txt")), labels(&fitted));
    assert!(
        desk.run("sheet club.csv")
            .out
            .contains("elite, or so he says")
    );
}
