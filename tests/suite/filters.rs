//! Choosing rows with `--where`.

use proptest::prelude::*;
use serde_json::Value;

use crate::support::workbooks::{ods, xlsx};
use crate::support::{Desk, items, items_if_any, seeded};

const CLUB: &str = "Nation,Brigade,Name,Figures,Type,Owner,Period
France,\"1st Brigade: Ney, good\",Ligne,36,infantry,Zoë,1809
France,,Léger,24,light infantry,Alan,1809
Rome,Legio X (raw),Hastati,many,#REF!,Alan,Ancients
,,Praetorian Guard,,,Alan,Ancients
Britain,Reserve,5th Foot,24,infantry,Bea,1809
Britain,,Hussars,24,hussars,,1809
,,Total,,,,";

fn notes(report: &Value) -> String {
    report["notes"].to_string()
}

#[test]
fn rows_that_are_left_out_are_not_read() {
    let desk = Desk::with("club.csv", CLUB);
    assert_eq!(desk.run("price club.csv").code, 2);
    // Ney costs 9, and goes with any row of his brigade.
    for (criteria, total) in [
        ("Period=1809", 9 + 36 + 28 + 26 + 36),
        ("period!=ancients", 9 + 36 + 28 + 26 + 36),
        ("owner=ZOE", 9 + 36),
        ("Owner=Zoë --where Owner=Bea", 9 + 36 + 26),
        ("Owner=Alan --where Period=1809", 9 + 28),
        ("Owner!=Alan --where Owner!=Bea", 9 + 36 + 36),
        ("Owner=", 36),
        ("Nation=french", 9 + 36 + 28),
        ("Brigade=Reserve", 26 + 36),
        ("\"Formation=1st Brigade\"", 9 + 36 + 28),
    ] {
        let report = desk.json(&format!("price club.csv --where {criteria}"));
        assert_eq!(report["total"], total, "{criteria}: {report}");
    }
    let report = desk.json("price club.csv --where Nation=Britain");
    assert!(
        notes(&report).contains("3 rows are left out by Nation=Britain"),
        "{report}"
    );
}

#[test]
fn a_slip_in_a_filter_lists_what_there_is() {
    let desk = Desk::with("club.csv", CLUB);
    for (criteria, said) in [
        (
            "Ownr=Alan",
            "it has `Owner`, `Period`, `Nation`, `Formation` and `Brigade`",
        ),
        (
            "Owner=Allan",
            "it has `Alan`, `Bea` and `Zoë`; did you mean `Alan`?",
        ),
        ("Owner!=Allan", "no row has `Allan` under Owner"),
        ("Type=hussars", "is a fact of the unit"),
        ("Owner=Bea --where Nation=France", "no entry is left"),
        ("Owner", "expected COLUMN=VALUE"),
    ] {
        let run = desk.run(&format!("price club.csv --where {criteria}"));
        assert_eq!(run.code, 2, "{criteria}");
        assert!(run.err.contains(said), "{criteria}: {}", run.err);
    }
    assert!(
        desk.run("price nowhere.csv --where Owner=Alan")
            .err
            .contains("no such file")
    );
}

#[test]
fn a_line_that_may_be_wanted_is_asked_about() {
    let list = "Ligne: 24, French\nFrench Husars: 24 vetran\n5th Foot: 24 vetran, British";
    let asked = Desk::with("a.txt", list).json("price a.txt --where Nation=France");
    assert!(
        items(&asked["errors"])
            .iter()
            .all(|error| error["line"] == 2),
        "{asked}"
    );
    assert!(!items(&asked["errors"]).is_empty());
}

#[test]
fn a_formation_stands_where_its_own_side_has_it() {
    let sheet =
        "Nation,Brigade,Name,Type\nFrance,1st,A,24 line\nBritain,-,B,CinC\nBritain,1st,C,24 line";
    let report = Desk::with("a.csv", sheet).json("price a.csv --where Nation=Britain");
    assert_eq!(report["entries"][0]["name"], "B");
}

#[test]
fn sheets_are_chosen_like_any_column() {
    let tabs = [
        "Name|Paid\nAlan|yes",
        "Nation: Britain\nName|Figures|Type\n5th|24|infantry",
        "Name|Figures|Type\nLigne|36|infantry",
        "Name|Figures|Type\nLigne|12|infantry",
    ];
    let desk = Desk::with("club.xlsx", xlsx(&tabs));
    desk.put("club.ods", ods(&tabs));
    for file in ["club.xlsx", "club.ods"] {
        let total = |flags: &str| desk.json(&format!("price {file} {flags}"))["total"].clone();
        assert_eq!(total(r#"--where "Sheet=tab 3""#), 36);
        assert_eq!(
            total(r#"--where "Sheet=Tab 2" --where "Sheet=Tab 3""#),
            26 + 36
        );
        assert_eq!(total(r#"--where "Sheet!=Tab 3""#), 26 + 12);
        let unknown = desk.run(&format!("price {file} --where Sheet=French"));
        assert!(
            unknown
                .err
                .contains("`Tab 1`, `Tab 2`, `Tab 3` and `Tab 4`"),
            "{}",
            unknown.err
        );
        let sides = r#"--attacker-where "Sheet=Tab 3" --defender-where "Sheet=Tab 4" --ratio 3:1"#;
        let game = desk.run(&format!("compare {file} {sides}"));
        assert_eq!(game.code, 0, "{}", game.err);
        assert!(!game.out.contains("both sides"));
    }
}

#[test]
fn both_sides_can_come_from_one_file() {
    let desk = Desk::with("club.csv", CLUB);
    let sides = "--where Period=1809 --attacker-where Nation=France --defender-where";
    for files in ["club.csv", "club.csv ./club.csv"] {
        let apart = desk.json(&format!("compare {files} {sides} Nation=Britain"));
        assert_eq!(apart["attacker"]["total"], 73);
        assert_eq!(apart["defender"]["total"], 62);
        assert_eq!(apart["defender"]["name"], "Britain");
        assert!(!apart.to_string().contains("both sides"));
        let overlapping = desk.json(&format!("balance {files} {sides} Owner!=Bea"));
        assert!(
            notes(&overlapping["defender"])
                .contains("both sides have the same figures, from lines 2 and 3")
        );
    }
    let piped = desk.pipe(
        &format!("compare - {sides} Nation=Britain --tolerance 20"),
        CLUB,
    );
    assert_eq!(piped.code, 0, "{}", piped.err);
}

#[test]
fn a_value_need_be_in_only_one_of_two_files() {
    let desk = Desk::with("a.txt", "A: 24 line {Owner=Alan}\nB: 12 line {Owner=Colin}");
    desk.put("d.txt", "C: 24 line {Owner=Bea}");
    assert_eq!(
        desk.run("compare a.txt d.txt --where Owner=Alan --where Owner=Bea")
            .code,
        0
    );
}

#[test]
fn choosing_rows_never_changes_a_price() {
    let sheet = "Name,Figures,Type,Owner
Guard Brigade,,,Alan
Old Guard,36,infantry,Alan
Veterans,,,Bea
2nd Regiment,36,infantry,Alan";
    let report = Desk::with("a.csv", sheet).json("price a.csv --where Owner=Alan");
    assert_eq!(report["total"], 54 + 42);
    assert!(notes(&report).contains("read as a heading"));
}

#[test]
fn a_row_that_is_lost_for_an_empty_cell_is_counted_apart() {
    let sheet = "Nation,Name,Type\nBritain,A,24 line\n,B,24 line\nFrance,C,24 line";
    let report = Desk::with("a.csv", sheet).json("price a.csv --where Nation=Britain");
    assert!(
        notes(&report)
            .contains("2 rows are left out by Nation=Britain, 1 only for having no value")
    );
}

#[test]
fn a_copy_is_chosen_from_as_its_sheet_is() {
    let sheet = "Nation,Division,Brigade,Name,Type,Owner
France,\"1st Division: Merle, average\",\"1st Brigade: Ney, good\",A,24 line,Alan
France,,-,B,3 x 8pdr,Bea
Britain,2nd Division,2nd Brigade,C,24 line,Bea";
    let desk = Desk::with("a.csv", sheet);
    for copy in ["a.csv", "b.txt", "b.toml", "b.json", "b.csv"] {
        desk.run(&format!("convert a.csv -o {copy}"));
        for (criterion, total) in [
            ("Owner=Alan", 9 + 9 + 24),
            ("Nation=France", 9 + 9 + 24 + 42),
            ("Brigade=", 9 + 42),
        ] {
            assert_eq!(
                desk.json(&format!("price {copy} --where {criterion}"))["total"],
                total,
                "{copy} {criterion}"
            );
        }
    }
}

#[test]
fn some_rows_are_never_saved_over_them_all() {
    let desk = Desk::with("club.csv", CLUB);
    for command in ["convert", "fit --points 100"] {
        let run = desk.run(&format!(
            "{command} club.csv --where Nation=France -o club.csv --force"
        ));
        assert!(
            run.code == 2 && run.err.contains("would be lost"),
            "{}",
            run.err
        );
    }
    assert_eq!(desk.get("club.csv"), CLUB);
}

#[test]
fn every_spelling_of_yes_or_no_is_one_value() {
    let sheet =
        "Name,Figures,Painted?\n1st Foot,12,Y\n2nd Foot,24,Yes\n3rd Foot,36,N\n4th Foot,48,no";
    let desk = Desk::with("club.csv", sheet);
    for criterion in ["Painted=yes", "Painted?=y", "Painted!=no"] {
        let report = desk.json(&format!("price club.csv --where {criterion}"));
        assert_eq!(report["total"], 12 + 24, "{criterion}");
    }
}

/// A corps commander, and a second corps or none, as owners have them.
const CORPS: &[&str] = &[
    "I Corps: Ney, good {Owner=A}\n  Ligne: 24",
    "II Corps: Foy, poor {Owner=B}\n  Hussars: 24",
    "Reserve Brigade: Roche, good {Owner=A}\n  Old Guard: 36",
    "Landwehr: 32 {Owner=B}",
];

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_filter_changes_no_price(parts in proptest::sample::subsequence(CORPS, 2..=4).prop_shuffle()) {
        let desk = Desk::with("a.txt", format!("Army: Test\n{}", parts.join("\n")));
        let whole = desk.json("price a.txt");
        for owner in ["A", "B"] {
            let own = desk.json(&format!("price a.txt --where Owner={owner}"));
            for entry in items_if_any(&own["entries"]) {
                let is_same = |other: &Value| other["line"] == entry["line"] && other["points"] == entry["points"];
                prop_assert!(items(&whole["entries"]).iter().any(is_same), "{}", entry);
            }
        }
    }
}
