//! A club's workbook: tabs, broken formulas, empty brigades, stacked tables and rows of ADCs.

use serde_json::{Value, json};

use crate::support::engine::{answer, reply, typed};
use crate::support::sheets::{
    assert_asked, assert_noted, assert_quiet, messages, priced, priced_with,
};
use crate::support::workbooks::xlsx;
use crate::support::{Desk, error, items, read_csv};

const TABS: [&str; 2] = [
    "Brigade|Name|Figures\n1st Brigade: Ney, good|34e Ligne|36",
    "Nation: Britain\nBrigade|Name|Figures\n1st Brigade|5th Foot|24",
];

/// The text that the page makes of both tabs of a workbook.
fn opened(tabs: &[&str]) -> String {
    let list = json!({ "name": "club.xlsx", "rows": [["Sheet", "Tab 1"], ["Sheet", "Tab 2"]] });
    let converted = reply(json!({ "job": "convert", "list": list }), &xlsx(tabs));
    converted["answer"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_totals(cases: &[(&str, i64)]) {
    for (sheet, total) in cases {
        let report = priced(sheet);
        assert_eq!(report["total"], *total, "{sheet}\n{report}");
        assert_eq!(report["guesses"], json!([]), "{sheet}");
    }
}

/// Those of its last entry.
fn formations(sheet: &str) -> Value {
    items(&priced(sheet)["entries"]).last().unwrap()["formation"].clone()
}

#[test]
fn a_copy_of_a_workbook_is_chosen_from_by_its_tabs() {
    let desk = Desk::with("club.xlsx", xlsx(&TABS));
    desk.put("opened.txt", opened(&TABS));
    for copy in ["a.txt", "a.csv", "a.toml", "a.json"] {
        desk.run(&format!("convert club.xlsx --where Sheet!= -o {copy}"));
    }
    for copy in ["opened.txt", "a.txt", "a.csv", "a.toml", "a.json"] {
        for (tab, total) in [("Tab 1", 9 + 36), ("Tab 2", 26)] {
            let report = desk.json(&format!("price {copy} --where \"Sheet={tab}\""));
            assert_eq!(report["total"], total, "{copy}, {tab}");
        }
        let grouped = desk.run(&format!("price {copy} --by Sheet"));
        assert!(grouped.out.contains("Tab 2"), "{}", grouped.err);
    }
}

#[test]
fn the_page_offers_an_opened_workbooks_tabs_once() {
    let columns = answer(json!({ "job": "columns", "list": typed(&opened(&TABS)) }));
    let of_tabs = items(&columns)
        .iter()
        .filter(|own| own["heading"] == "Sheet");
    assert_eq!(
        Vec::from_iter(of_tabs),
        [&json!({ "heading": "Sheet", "values": ["Tab 1", "Tab 2"], "is_sheet": false })]
    );
}

#[test]
fn a_row_that_is_asked_about_keeps_its_tab_and_its_tabs_nation() {
    let text = opened(&[TABS[0], "Nation: Britain\nName|Figures\n5th Foot|2.4"]);
    let mended = text.replace("2.4", "24").replace(", unsettled", "");
    let report = Desk::with("a.txt", mended).json("price a.txt --where \"Sheet=Tab 2\"");
    assert_eq!(report["total"], 26, "{text}");
}

#[test]
fn only_a_workbook_of_several_tabs_is_labelled_with_them() {
    let converted = |tabs: &[&str]| {
        Desk::with("a.xlsx", xlsx(tabs))
            .run("convert a.xlsx --to text")
            .out
    };
    assert!(converted(&TABS).contains("{Sheet=Tab 1}"));
    assert!(!converted(&TABS[..1]).contains("Sheet"));
    let own = converted(&["Name|Figures|Sheet\n5th Foot|24|blue", TABS[1]]);
    assert!(own.contains("{Sheet=blue}"), "{own}");
}

#[test]
fn a_shared_question_names_its_cause_and_its_tab() {
    assert_asked(
        "Name|Figures\n5th Foot|=X>#REF!\n6th Foot|=X>#REF!",
        "sheet Tab 1, cells B2 and B3: 2 rows have the same fault: `#REF!` is a formula's error",
    );
    assert_asked(
        "Name|Figures\n5th Foot|=X>#REF!\n6th Foot|=X>#N/A",
        "in the first, `#REF!`",
    );
    let text = error("Ney: CinC, 1001 ADCs\nFoy: CinC, 1001 ADCs");
    assert!(text.questions()[0].message().contains("not 1001"));
}

#[test]
fn an_error_in_a_header_is_asked_about() {
    for (sheet, cell) in [
        ("Name|=X>#REF!|Figures\n5th Foot|6|36", "B1"),
        ("Name|=1+2|Figures\n5th Foot|6|36", "B1"),
        ("=X>#REF!|Qty|Figures\n5th Foot|6|36", "A1"),
        ("Name|=X>#DIV/0!\n5th Foot|36", "B1"),
        (
            "Name|Figures\n5th Foot|36\nName|=X>#REF!|Size\n6th Foot|6|36",
            "B3",
        ),
    ] {
        assert_asked(sheet, &format!("cell {cell}: "));
    }
    assert_quiet(&[("Name|Figures|=X>#REF!\n5th Foot|36", 36)]);
}

#[test]
fn an_error_in_a_column_that_chooses_rows_is_asked_about() {
    for (column, wanted) in [("Owner", "Alan"), ("Nation", "France"), ("Brigade", "Pack")] {
        let sheet = format!(
            "{column}|Name|Qty|Figures|Period\n{wanted}|5th Foot|1|36|new\n=X>#REF!|6th Foot|6|36|old"
        );
        let report = priced_with(&format!("--where {column}={wanted}"), &[&sheet]);
        assert!(report["total"].is_null(), "{column}");
        assert!(messages(&report["questions"])[0].contains("cell A3: `#REF!`"));
        // Whatever the cell should hold, its row is not wanted.
        let flags = format!("--where {column}={wanted} --where Period=new");
        assert_eq!(priced_with(&flags, &[&sheet])["total"], 36, "{column}");
    }
    let copy = "5th Foot: 36 {Owner=Alan}\n6th Foot: 6 x 36 {Owner=\"#REF!\"}";
    let run = Desk::with("a.txt", copy).run("price a.txt --where Owner=Alan");
    assert!(
        run.code == 2 && run.err.contains("formula's error"),
        "{}",
        run.err
    );
}

#[test]
fn an_empty_formation_is_none_where_the_other_rows_repeat_theirs() {
    for level in ["Brigade", "Division", "Corps", "Formation"] {
        for above in [
            "Left|A|24 line\nLeft|B|24 line",
            "Left^2,1|A|24 line\n|B|24 line",
            "Left|A|24 line\nLeft|B|24 line\nRight|C|24 line",
        ] {
            let sheet = format!("{level}|Name|Type\n{above}\n|Wellesley|CinC");
            assert_eq!(formations(&sheet), json!([]), "{sheet}");
        }
    }
    assert_noted(
        "Brigade|Name|Type\nLeft|D|24 foot\nLeft|E|24 foot\n\
         Guard Brigade|A|24 foot\nGuard Brigade|B|24 foot\n|C|24 foot",
        24 + 24 + 36 + 36 + 24,
        "row 6 is outside the formation above",
    );
}

#[test]
fn an_empty_formation_is_otherwise_as_above() {
    for (sheet, last) in [
        ("Brigade|Name\nLeft|24 line\n|24 line", json!(["Left"])),
        // One repeat is no habit.
        (
            "Brigade|Name\nA|24 line\nA|24 line\nB|24 line\n|24 line\nC|24 line\n|24 line",
            json!(["C"]),
        ),
        // Each column has its own habit.
        (
            "Division|Brigade|Name\nLeft|A|24 line\nLeft||24 line",
            json!(["Left", "A"]),
        ),
        (
            "Division|Brigade|Name\nLeft|A|24 line\nLeft|A|24 line\n|A|24 line",
            json!(["Left", "A"]),
        ),
        (
            "Brigade|Name|Figures\nA|5th Foot|24\nA|6th Foot|24\n|Hussars\nA|7th|24",
            json!(["A", "Hussars"]),
        ),
    ] {
        assert_eq!(formations(sheet), last, "{sheet}");
    }
}

#[test]
fn a_sheet_with_both_habits_is_asked_about_where_a_price_hangs_on_it() {
    for above in ["A|5th|24 foot\nA|6th|24 foot", "Guard Brigade|6th|24 foot"] {
        assert_asked(
            &format!("Brigade|Name|Type\n{above}\nGuard Brigade|7th|24 foot\n|8th|24 foot"),
            "could be in `Guard Brigade`, or in no formation",
        );
    }
}

#[test]
fn each_stacked_table_is_read_by_its_own_header() {
    assert_totals(&[
        (
            "Infantry\nUnit|Qty|Figures|Class\n5th Foot|2|24|veteran\n\n\
             Cavalry\nUnit|Sqns|Figures|Type\n7th|4|6|hussars\n\n\
             Artillery\nBattery|Guns|Calibre\nFoy|3|8",
            56 + 36 + 42,
        ),
        (
            "Name|Role\nSoult|CinC\nUnit|Qty|Figures\n5th Foot|2|24",
            50 + 48,
        ),
        // The arm is all that says what these are.
        (
            "Infantry|Qty|Figures\nBuffs|2|24\nCavalry|Figures\n5th Chasseurs|24",
            48 + 36,
        ),
        (
            "Cavalry\nUnit|Figures|Type\n7th|24|light\nInfantry\nUnit|Type|Figures\n1st Brigade\n5th|light|24",
            36 + 28,
        ),
        // A grade ends with its table.
        (
            "Guard Cavalry\nUnit|Type|Figures\nPolish|lancers|24\nBattery|Guns\nFoy|3 x 8pdr",
            56 + 42,
        ),
        (
            "Unit|Figures\nFoot Guards\n1st|24\nUnit|Type|Figures\nPolish|lancers|24",
            36 + 44,
        ),
        // Ney is bought once.
        (
            "Infantry\nBrigade|Unit|Figures\n1st Brigade: Ney, good|Buffs|24\n\
             Artillery\nBrigade|Battery|Guns\n1st Brigade: Ney, good|Foy|3 x 8pdr",
            9 + 24 + 42,
        ),
        // These have only the words of headings.
        (
            "Default: batteries of 3 x 8pdr\nName|Type\nFoot Battery|Guns\nFoot Troop|Artillery",
            42 + 42,
        ),
    ]);
    assert_asked(
        "Unit|Figures\n5th Foot|24\nUnit|Type|Figures\n6th Foot|infantry",
        "cell C4: this battalion has no size",
    );
}

#[test]
fn a_stack_that_may_be_misread_is_asked_about() {
    for (sheet, question) in [
        (
            "Unit|Figures\n5th Foot|24\nArm|Figures\nInfantry|24",
            "or sums of those above",
        ),
        (
            "Unit|Qty|Figures\n5th Foot|2|24\nHussars|1|24\nUnit|Figures\n5th foot|48\nHussars|24",
            "or sums of those above",
        ),
        (
            "Unit|Qty|Figures\n5th Foot|2|24\nSummary\nUnit|Figures\nInfantry|48",
            "or sums of those above",
        ),
        (
            "Unit|Figures|Class\n5th Foot|24\nRegiment|Size\n7th Hussars|24|elite",
            "cell C4: this column has a heading in the table above",
        ),
        (
            "Fantassins|Figures|Class\n5th Foot|24|elite\nUnit|Guns\nFoy|3 x 8pdr",
            "no column names its units",
        ),
    ] {
        assert_asked(sheet, question);
    }
    // Namesakes that say more than numbers are more troops.
    assert_totals(&[(
        "Unit|Figures\nLine|24\nUnit|Figures|Class\nLine|36|veteran",
        24 + 42,
    )]);
    let far = priced("Unit|Figures\nVeterans\n5th Foot|24\nUnit|Qty|Figures\n6th Foot|1|24");
    assert_eq!(far["guesses"][0]["line"], 5);
}

#[test]
fn a_tab_of_prices_by_arm_is_not_taken_for_the_list() {
    let prices = "Infantry|Figures|Points\nLine|12|12";
    assert_eq!(
        priced_with("", &[prices, "Unit|Figures\n5th Foot|24"])["total"],
        24
    );
}

#[test]
fn a_header_may_have_two_rows() {
    for sheet in [
        "Unit|Strength^1,2\n|Bns|Figures",
        "Unit|Make-up^1,2\n|Bns|Figures",
        "|Strength^1,2\nUnit|Bns|Figures",
        "Unit|Strength^1,2\nName|Bns|Figures",
        "Unit|No. of|Figures\n|Bns|per bn",
        "Unit^2,1|Qty^2,1|Figures^1,2\n||Each|Total",
        "Unit|Strength^1,2||Points^1,2\n|Bns|Figures|Figures|Guns",
    ] {
        let sheet = format!("{sheet}\n5th Foot|2|24");
        let report = priced(&sheet);
        assert_eq!(report["total"], 48, "{sheet}\n{report}");
        assert_ne!(report["name"], "Strength");
    }
    let saved_as_csv = read_csv("Unit,Strength,,Class\n,Bns,Figures,\n5th Foot,2,24,veteran");
    assert_eq!(saved_as_csv.unwrap().total(), 56);
}

#[test]
fn a_row_of_staff_goes_to_the_general_above_it() {
    for (rows, staff) in [
        ("ADCs|2", 2),
        ("ADCs||2", 2),
        ("2 ADCs", 2),
        ("Soult's ADCs|2", 2),
        ("ADCs|2\nBodyguard|1", 3),
        ("Fraser|1|ADC\nGordon|1|ADC", 2),
        ("ADCs|0", 0),
    ] {
        let sheet = format!("Name|Qty|Type\nSoult|1|CinC\n{rows}");
        assert_totals(&[(&sheet, 50 + 2 * staff)]);
    }
    assert_noted(
        "Brigade|Name|Figures\n1st Brigade: Ney, good|5th Foot|24\n|ADCs|2",
        9 + 24 + 4,
        "gives 2 ADCs to Ney",
    );
    let checked = priced("Name|Qty|Type|Points\nSoult|1|CinC|50\nADCs|2||4");
    assert!(!checked["findings"].to_string().contains("stated-points"));
    for (rows, question) in [
        ("ADCs|2\nSoult|1|CinC", "whose staff"),
        ("Spares|2|spare generals\nADCs|2", "whose staff"),
        ("Soult|1|CinC, 2 ADCs\nADCs|2", "could repeat the ADCs"),
        ("Soult|1|CinC\nADCs|1001", "0 to 1,000"),
    ] {
        assert_asked(&format!("Name|Qty|Type\n{rows}"), question);
    }
}

#[test]
fn staff_are_left_out_with_their_general() {
    for sheet in [
        "Name|Type|Owner\nSoult|CinC|Alan\nWellesley|CinC|Bea\nADCs|2",
        "Name|Type|Owner\nSoult|CinC|Alan\nADCs|2|Bea",
        "Brigade|Name|Type|Owner\n-|Soult|CinC|Alan\n1st Brigade: Foy, good|A|24 line|Bea\n|ADCs|2",
    ] {
        assert_eq!(
            priced_with("--where Owner=Alan", &[sheet])["total"],
            50,
            "{sheet}"
        );
    }
    let unlabelled = "Name|Type|Owner\nSoult|CinC|Alan\nADCs|2";
    assert_eq!(
        priced_with("--where Owner=Alan", &[unlabelled])["total"],
        54
    );
}
