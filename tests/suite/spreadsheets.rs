//! Lists in CSV, TSV, XLSX and ODS.

use muster_roll::Question;
use serde_json::json;

use crate::support::{Desk, csv_rows, project, read_csv};

/// The CSV as a continental spreadsheet saves it: another separator, and a decimal comma.
fn saved_with(separator: &str, csv: &str) -> String {
    let mut text = String::new();
    for row in csv_rows(csv) {
        let cells: Vec<&str> = row.iter().collect();
        text += &cells.join(separator).replace("32", "32,0");
        text += "\r\n";
    }
    text
}

#[test]
fn a_sheet_reads_the_same_in_every_format() {
    // The player's own points, in the sheet, add up to 590.
    let desk = Desk::new();
    let csv = desk.get("examples/russian-division.csv");
    desk.put("semicolons.csv", saved_with(";", &csv));
    desk.put("tabs.tsv", saved_with("\t", &csv));
    desk.put("unicode.txt", saved_with("\t", &csv));
    desk.copy(&project("tests/files/division.xlsx"));
    desk.copy(&project("tests/files/division.ods"));
    for file in [
        "examples/russian-division.csv",
        "semicolons.csv",
        "tabs.tsv",
        "unicode.txt",
        "division.xlsx",
        "division.ods",
    ] {
        let report = desk.json(&format!("price {file}"));
        assert_eq!(report["total"], 590, "{file}");
        assert_eq!(report["limit"], 650, "{file}");
        assert_eq!(report["findings"], json!([]), "{file}");
    }
    for file in ["division.xlsx", "division.ods"] {
        let asked = desk.run(&format!("price {file} --sheet wrong")).err;
        assert!(asked.contains("sheet Wrong, cell C4"), "{asked}");
        assert_eq!(asked.matches("Question").count(), 1, "{asked}");
        let misspelt = desk.run(&format!("price {file} --sheet Rusians"));
        assert!(misspelt.err.contains("did you mean `Russians`?"));
    }
}

#[test]
fn rows_as_players_fill_them() {
    let sheets = [
        (
            "Unit,Size\n1st Brigade,\n5th Foot,24\n7th Hussars,18",
            24 + 27,
        ),
        ("Unit,Size\nGuard Cavalry,\nLancers,24", 56),
        (
            "Name,Type,Rating\nLannes,CinC,2\nRoche,general of brigade,-1",
            75 + 2,
        ),
        ("Name,Qty,Type\nBattery,3,12pdr", 60),
        ("Name,Qty,Guns,Type\nBattery,2,3,8pdr", 84),
        (
            "Name,Figures,Class\n95th Rifles,24,Line\n5th Foot,24,2nd",
            32 + 20,
        ),
        (
            "Name,Squadrons,Figures\n7th Hussars,4,6\n8th Hussars,3,24",
            72,
        ),
        (
            "Name,Battalions,Figures,Light\n5th Foot,2,24,yes\n6th Foot,3,24,no",
            56 + 72,
        ),
        (
            "No.,Name,Figures\n1,5th Foot,24\n2,6th Foot,24\n3,7th Foot,24",
            72,
        ),
        ("Name,Figures\n5th Foot,3.60E+01", 36),
        ("Name,Qty,Type\nScreen,12,musket squad", 84),
        ("Default: 24 figure battalions\nName,Qty\nLine,12", 288),
        (
            "Peninsular army,Nation: Britain\nUnit,Figures\n1st Foot,24",
            26,
        ),
        (
            "Name,Class,Figures,Type\n5th Foot,2,24,\nLannes,2,1,CinC",
            20 + 75,
        ),
        ("Name,Figures,Elite\n5th Foot,24,yes", 32),
        ("Unit,Qty,Guns,Calibre\nBattery,2,3,12", 120),
        ("Name,Qty,Total figures\n5th Foot,3,72", 72),
        (
            "Brigade,Name,Figures\n\"A: Roche, poor\",5th Foot,24\nB,6th Foot,24\n\"A: Roche, poor\",7th Foot,24",
            75,
        ),
    ];
    for (sheet, points) in sheets {
        assert_eq!(
            read_csv(sheet).map(|army| army.total()),
            Ok(points),
            "{sheet}"
        );
    }
    for sheet in [
        "No.,Name,Figures\n3,5th Foot,24\n2,6th Foot,24",
        "Name,Qty,Figures\n5th Foot,=B1,24",
        "Name,Figures\n5th Dragoons,32\n,32",
        "Name,Figures,Type\n5e,24,dragoons\n9e,24,",
        "Name,Qty,Figures\n5th Foot,1,36\n6th Foot,1,36\n,2,72",
        "Name,Qty,Type\nA,3,3 x 24 veteran",
        "Name,Qty,Count,Figures,Type\nA,2,3,24,veteran",
        "Unit,Type,Qty\nFoot batteries,9pdr,2",
        "Name,Number,Figures\n5th Foot,3,24",
        "Name,Figures\n5th Foot,\n6th Foot,24",
        "Name,Qty,Figures\n5th Foot,2.5,24",
    ] {
        assert!(read_csv(sheet).is_err(), "{sheet}");
    }
}

#[test]
fn a_spreadsheets_question_names_the_cell_and_what_to_type() {
    let sheet = "Name,Figures,Class\n5th Foot,30,vetran\n9th Foot,,elite\n7th Foot,36,";
    let error = read_csv(sheet).unwrap_err();
    let messages: Vec<&str> = error.questions().iter().map(Question::message).collect();
    assert_eq!(
        messages,
        [
            "cell C2: unknown word `vetran`; type `veteran` there",
            "cell B3: this battalion has no size; type the figures, such as `36`, there"
        ]
    );
    assert_eq!(error.partial().unwrap().points(), 36);
}

#[test]
fn a_spreadsheet_is_never_rewritten() {
    let sheet = "Name,Figures,Class\n5th Foot,30,vetran\n";
    let desk = Desk::with("army.csv", sheet);
    let run = desk.pipe("answer army.csv", "1\nyes\n");
    assert_eq!(run.code, 2);
    assert_eq!(desk.get("army.csv"), sheet);
    assert!(run.err.contains("cell C2"));
}
