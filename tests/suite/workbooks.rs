//! XLSX and ODS as clubs keep them: merged cells, hidden rows, formulas and other sheets.

use serde_json::json;

use crate::support::sheets::{
    assert_asked, assert_noted, assert_quiet, messages, priced, priced_with,
};
use crate::support::workbooks::{ods_of_xml, zipped};
use crate::support::{bytes_of, error, json_of, project, read, report};

#[test]
fn the_sample_workbooks_are_right() {
    let folder = project("tests/cases/workbooks");
    let expected = json_of(&folder.join("expected.json"));
    for (file, case) in expected.as_object().unwrap() {
        let Ok(army) = read(bytes_of(&folder.join(file))) else {
            assert!(case["refused"] == true || case["or_ask"] == true, "{file}");
            continue;
        };
        let report = report(&army);
        assert_eq!(report["total"], case["points"], "{file}");
        let first = &report["entries"][0];
        for (key, found) in [
            ("name", &first["name"]),
            ("formation", &first["formation"][0]),
        ] {
            assert!(case[key].is_null() || case[key] == *found, "{file}");
        }
        let note = case["note"].as_str().unwrap_or_default();
        assert!(report["notes"].to_string().contains(note), "{file}");
    }
}

#[test]
fn a_cell_merged_down_holds_for_each_row() {
    assert_quiet(&[
        (
            "Unit|Figures|Class\n34e|36|veteran^3,1\n40e|36\n64e|24\n88e|24",
            42 + 42 + 28 + 24,
        ),
        ("Unit|Figures|Type\n5e|24|dragoons^2,1\n9e|24", 88),
        ("Unit|Figures\n5th Dragoons^2,1|24\n|24", 88),
        (
            "Nation|Unit|Figures\nBritain^2,1|28th Foot|36\n|31st Foot|36\n|34e Ligne|36",
            39 + 39 + 36,
        ),
        ("Unit|Figures\n5th Foot|24^2,1\n6th Foot", 48),
        // What the merge covers is not seen, so it is not read.
        ("Unit|Figures|Class\n34e|36|veteran^2,1\n40e|36|militia", 84),
        // A blank row, a heading and a total inside the range buy nothing.
        (
            "Unit|Figures|Class\n34e|36|veteran^5,1\n\n2nd Brigade\n40e|36",
            84,
        ),
        // A unit may be two rows tall.
        ("Unit|Figures\n5th Foot^2,1|24^2,1\n\n6th Foot|24", 48),
        // Points merged down are those of several rows.
        ("Unit|Figures|Points\n5th Foot|24|48^2,1\n6th Foot|24", 48),
    ]);
    assert_noted(
        "Unit|Qty|Figures\n5th Foot|2^2,1|24\n6th Foot||24",
        96,
        "cell B2 is merged down",
    );
    assert_noted(
        "Unit|Figures|Notes\n5th Foot^2,1|24^2,1|new\n||flags",
        24,
        "row 3 is taken for part",
    );
}

#[test]
fn a_cell_merged_across_is_read_once() {
    assert_quiet(&[
        (
            "Unit|Figures|Type|Class\n5th Foot|24|veteran infantry^1,2",
            28,
        ),
        (
            "My army^1,3\nUnit^2,1|Strength^1,2\n|Qty|Figures\n5th Foot|2|24",
            48,
        ),
        ("Unit|Figures\n2 x 24 veteran^1,2", 56),
    ]);
}

#[test]
fn a_row_merged_across_is_a_heading() {
    let cases = [
        (
            "Unit|Figures\n5th Hussars^1,2\n1st|24",
            json!(["5th Hussars"]),
        ),
        (
            "Box|Unit|Figures\n1st Brigade^1,3\n7|5th Foot|24",
            json!(["1st Brigade"]),
        ),
        (
            "Brigade|Unit|Figures\n1st Division^1,3\nPack|5th Foot|24",
            json!(["1st Division", "Pack"]),
        ),
    ];
    for (sheet, formation) in cases {
        assert_eq!(
            priced(sheet)["entries"][0]["formation"],
            formation,
            "{sheet}"
        );
    }
    assert_quiet(&[(
        "Brigade|Unit|Figures\nBritish^1,3\nA|5th Foot|36\nFrench^1,3\nA|34e Ligne|36",
        39 + 36,
    )]);
}

#[test]
fn hidden_rows_are_priced_with_a_note_unless_they_are_left_out() {
    let sheet = "Unit|Figures|Points\n5th Foot|24|24\n~6th Foot|24|24\n~7th Foot|24|24\n~8th Foot|24|24\n\
                 9th Foot|36|36\n~10th Foot|24|24\n~\nTotal||156";
    assert_noted(sheet, 156, "4 hidden rows are priced: rows 3–5 and 7");
    let visible = priced_with("--visible", &[sheet]);
    assert_eq!(visible["total"], 60);
    assert_eq!(visible["findings"], json!([]));
    assert_eq!(
        messages(&visible["notes"]),
        ["4 hidden rows are left out: rows 3–5 and 7"]
    );
}

#[test]
fn a_hidden_row_still_says_what_the_rows_below_it_are() {
    let cases = [
        ("Unit|Figures|Class\n~34e|36|veteran^2,1\n40e|36", 42),
        ("Unit|Figures\n~British Brigade^1,2\n5th Foot|36", 39),
        (
            "Brigade|Unit|Figures\n~British|5th Foot|24\n|6th Foot|36",
            39,
        ),
        (
            "Unit|Figures\nHussars\n~7th|24\n1st Brigade\n5th Foot|24",
            24,
        ),
        ("Unit|Figures\n~=NA()>#N/A|24\n5th Foot|24", 24),
    ];
    for (sheet, total) in cases {
        let report = priced_with("--visible", &[sheet]);
        assert_eq!(report["total"], total, "{sheet}");
        let notes = messages(&report["notes"]);
        assert!(
            notes.iter().all(|note| note.contains("left out")),
            "{notes:?}"
        );
    }
}

#[test]
fn a_formula_without_a_value_is_an_error_that_names_its_cell() {
    let good = [
        "1st Brigade",
        "5th Foot",
        "1",
        "24",
        "infantry",
        "veteran",
        "France",
    ];
    for (column, letter) in ('A'..='G').enumerate() {
        for bad in ["=NA()>#N/A", "=X>#REF!", "=X>#BEZUG!", "=1+2"] {
            let mut cells = good;
            cells[column] = bad;
            let sheet = format!(
                "Brigade|Unit|Qty|Figures|Type|Class|Nation\n{}",
                cells.join("|")
            );
            assert_asked(&sheet, &format!("cell {letter}2: "));
        }
    }
    assert_asked("Unit|Figures\n5th Foot|24\n=X>#REF!", "cell A3: `#REF!`");
    assert_asked("Unit|Figures\n5th Foot|24\n|=X>#REF!", "cell B3: `#REF!`");
    assert_noted(
        "Unit|Figures|Points\n5th Foot|24|=1/0>#DIV/0!",
        24,
        "row 2 is left unchecked, having a formula's error under Points",
    );
    assert_asked("Nation|=NA()>#N/A\nUnit|Figures\n5th Foot|24", "cell B1: ");
    assert_noted(
        "Unit|Figures|Points\n5th Foot|24|=B2",
        24,
        "cell C2 has a formula with no saved value",
    );
    assert_quiet(&[("Unit|Figures|Notes\n5th Foot|24|=NA()>#N/A", 24)]);
}

#[test]
fn formulas_filled_down_past_the_list_buy_nothing() {
    assert_quiet(&[
        (
            "Unit|Qty|Figures|Points\n5th Foot|1|24|=B2*C2>24\n|||=B3*C3>0\n|=X>0|=X>0|=X>0",
            24,
        ),
        (
            "Unit|Figures|Points\n=X>5th Foot|=X>24|=X>24\n=X>0|=X>0|=X>0",
            24,
        ),
        (
            "Unit|Figures|Points\n5th Foot|24|=X>24\n6th Foot|36|=X>36\n||=C3>36",
            60,
        ),
        (
            "Unit|Qty|Figures|Points\n1st Brigade|||=X>0\nInfantry|||=X>0\n5th Foot|1|24|=X>24",
            24,
        ),
        (
            "Unit|Figures\n5th Foot|35.999999999999\n6th Foot|24.0000000001",
            60,
        ),
        (
            "Unit|Figures\n1st Brigade|=SUM(B3:B4)>48\n5th Foot|24\n6th Foot|24",
            48,
        ),
    ]);
    assert_noted(
        "Unit|Figures|Class\n5th Foot|24\n|=X>#N/A|=X>#N/A",
        24,
        "row 3 is passed over",
    );
}

#[test]
fn a_row_of_sums_is_a_total() {
    assert_noted(
        "Unit|Qty|Figures\n5th Foot|1|36\n|=SUM(B2:B2)>1|=SUM(C2:C2)>36",
        36,
        "row 3 is taken for a total",
    );
    let wrong = priced("Unit|Figures|Points\n5th Foot|24|24\n6th Foot|24|20\n||=SUM(C2:C3)>44");
    assert!(
        wrong["findings"]
            .to_string()
            .contains("says 44 in total, but the tables give 48")
    );
    assert_asked(
        "Unit|Figures\n5th Dragoons|32\n|=B2>32",
        "does not say what troops",
    );
}

#[test]
fn a_date_is_named_as_one() {
    assert_noted(
        "Unit|Figures|Class\n@2026-05-01|24|veteran",
        28,
        "cell A2 has been turned into a date",
    );
    assert_asked(
        "Unit|Figures\n5th Foot|@2026-03-24",
        "cell B2: the spreadsheet has turned this into a date",
    );
}

#[test]
fn the_list_is_found_among_other_sheets() {
    let list = "Unit|Figures\n5th Foot|24";
    let wide = "1|".repeat(400);
    let mut sheets = vec!["Subs|12"; 40];
    sheets.extend([&wide, "Name|Amount\nTreasurer|12", list, &wide]);
    let report = priced_with("", &sheets);
    assert_eq!(report["total"], 24);
    assert_eq!(
        messages(&report["notes"]),
        ["this is sheet `Tab 43`; `Tab 42` or `Tab 44` must be asked for (--sheet)"]
    );
    assert_eq!(
        priced_with("--sheet 2", &[list, "Unit|Figures\n6th Foot|36"])["total"],
        36
    );
}

#[test]
fn a_workbook_that_cannot_be_read_is_refused_for_the_true_cause() {
    let encrypted = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    let files = [
        (
            zipped(&[("[Content_Types].xml", ""), ("xl/workbook.bin", "")]),
            ".xlsb",
        ),
        (ods_of_xml("", encrypted), "password"),
        (bytes_of(&project("tests/files/password.xlsx")), "password"),
        (b"\xd0\xcf\x11\xe0 and so on".to_vec(), ".xls"),
    ];
    for (bytes, cause) in files {
        let message = error(bytes).to_string();
        assert!(
            message.contains(cause) && !message.contains("damaged"),
            "{message}"
        );
    }
}

#[test]
fn a_merge_or_a_repeat_is_no_way_round_the_limits() {
    assert_quiet(&[(
        "Unit|Figures\n5th Foot|24\n1st Brigade^1,2\n6th Foot|24|^1048572,16382",
        48,
    )]);
    assert_eq!(
        priced("Unit|Figures\n5th Foot|24\n36 veteran^1048574,16384")["total"],
        24 + 42
    );
    let long = format!(
        "Unit|Figures\n{}^2000,1|24\n{}",
        "x ".repeat(1500),
        "|24\n".repeat(1999)
    );
    assert!(priced(&long)["errors"].to_string().contains("limit"));
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let repeated = format!(
        r#"<table:table table:name="A"><table:table-row>{}</table:table-row>
           <table:table-row table:number-rows-repeated="99999999999">{}</table:table-row></table:table>"#,
        cell("Unit"),
        cell("24 line"),
    );
    assert!(
        error(ods_of_xml(&repeated, ""))
            .to_string()
            .contains("past the limit")
    );
}
