//! Lists in CSV, TSV, XLSX and ODS.

use muster_roll::Question;
use serde_json::json;

use crate::support::{Desk, csv_rows, project, read_csv, report, total};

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
            "Unit,Size\nBritish Brigade\nInfantry\n5th,36\nLine\n6th,36\n2nd Brigade\n7th,36",
            39 + 39 + 36,
        ),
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
        ("Name,Figures\n5th Foot,24\nGesamt,24", 24),
        ("Name,Figures\n5th Foot,24\n1st Brigade sum,24", 24),
        ("Name,Points\n5th Foot (24),24\n\"Razem, CinC\",50", 24 + 50),
        ("Name,Points\n\"3 Bataillone, 72 Figuren gesamt\",72", 72),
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
        "Name,Qty,Figures\n5th Foot,1,36\n6th Foot,1,36\n,2,36",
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

#[test]
fn a_ditto_means_as_above() {
    let sheets = [
        (
            "Unit,Figures,Class,Notes\n34e,36,veteran,new\n40e,36,veteran,\"\n64e,36,veteran,\"",
            126,
        ),
        (
            "Unit,Figures,Class\n34e,36,veteran\n40e,\",\"\n64e,24,\"\n",
            42 + 42 + 28,
        ),
        (
            "Unit,Figures,Class\n5th Dragoons,24,line\n\",24,\"\n\"7th Foot, 1st Bn\",24,",
            44 + 44 + 24,
        ),
        (
            "Unit;Figures;Class\n34e;36;veteran\n40e;36;\"\"\"\"\n64e;36;ditto\n88e;36;〃",
            168,
        ),
        (
            "Unit,Class,Guns\nA,elite,1 x 12pdr\nB,\",\"\nC,line,1 x 5.5\" howitzer",
            2 * (18 + 2 + 4) + (12 + 4),
        ),
        // A cell may begin with a line break.
        (
            "Unit,Figures,Notes\n5th Foot,24,\"\nred, with blue\"\n6th Foot,24,",
            48,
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
        "Unit,Figures,Class\n34e,36,\"\n40e,36,\"",
        "Unit,Figures,Class\n34e,36,veteran\n40e,36,\n64e,36,\"",
        "Unit,Figures\n1st Brigade\n\",24",
        "Unit,Figures\n1st Dragoons,24\n2nd \",24",
        "Unit,Figures\n1st Dragoons,24\n2nd do.,24",
    ] {
        let error = read_csv(sheet).unwrap_err().to_string();
        assert!(error.contains("ditto"), "{sheet}\n{error}");
    }
}

#[test]
fn a_stray_quote_never_swallows_rows() {
    for sheet in [
        "Unit,Figures,Notes\n5th Foot,24,\"new\n6th Foot,24,\n7th Foot,24,",
        "Unit,Figures,Notes\n5th Foot,24,\"new\n6th Foot,24,bases 2\"\n7th Foot,24,",
        "Unit,Figures\n\"Buffs,24\n6th Foot,24\n\"Diehards,24",
    ] {
        let error = read_csv(sheet).unwrap_err().to_string();
        assert!(error.contains("quote on line 2"), "{sheet}\n{error}");
    }
}

#[test]
fn a_quantity_may_be_none_unknown_or_unsaid() {
    let with = |quantity: &str| {
        read_csv(&format!(
            "Unit,Qty,Figures\n5th Foot,1,36\nHussars\n7th,{quantity},24"
        ))
    };
    for none in ["-", "0", "–", "none"] {
        let report = report(&with(none).unwrap());
        let note = format!("7th is left out, since its quantity is `{none}`");
        assert_eq!(report["total"], 36);
        assert_eq!(report["notes"], json!([{ "line": 4, "message": note }]));
    }
    for unknown in ["n/a", "?", "N/A"] {
        let error = with(unknown).unwrap_err();
        assert!(
            error.questions()[0].message().starts_with("cell B4: "),
            "{unknown}"
        );
    }
    let unsaid = report(&with("").unwrap());
    let assumes_one = |index: usize| {
        unsaid["entries"][index]
            .to_string()
            .contains("a quantity of 1")
    };
    assert_eq!([assumes_one(0), assumes_one(1)], [false, true]);
}

#[test]
fn a_sheet_saved_as_csv_keeps_its_sums_and_errors_apart_from_its_units() {
    let sheets = [
        ("Name,Qty,Figures\n5th Foot,1,36\n6th Foot,1,36\n,2,72", 72),
        ("Name,Qty,Figures\n5th Foot,2,36\n6th Foot,1,24\n,3,96", 96),
        ("Name,Figures,Points\n5th Foot,36,36\n,,0\n,0,0\n,,#N/A", 36),
        ("Name,Figures\n5th Foot,35.999999999999", 36),
        ("Name,Figures\n# my best\n#1 Foot,36", 36),
    ];
    for (sheet, points) in sheets {
        assert_eq!(
            read_csv(sheet).map(|army| army.total()),
            Ok(points),
            "{sheet}"
        );
    }
    for bad in ["#REF!", "#N/A", "#NAME?", "#¡VALOR!", "Err:502", "=B7"] {
        for row in [bad.to_owned(), format!("{bad},36")] {
            let error = read_csv(&format!("Name,Figures\n5th Foot,36\n{row}")).unwrap_err();
            assert!(
                error.questions()[0].message().starts_with("cell A3: "),
                "{row}"
            );
        }
    }
}

#[test]
fn sep_may_name_any_separator() {
    for separator in ["|", ":", "\t", "~", "¦", ";"] {
        let sheet = "sep=|\nUnit|Figures|Class\n34e, Ligne|36|veteran".replace('|', separator);
        assert_eq!(total(&sheet), 42, "{separator}");
    }
}

#[test]
fn a_class_that_csv_may_have_lost_gets_a_note() {
    let notes = |sheet: &str| report(&read_csv(sheet).unwrap())["notes"].to_string();
    let merged = "Name,Figures,Type,Class\nA,36,infantry,veteran\nB,36,infantry,\nC,36,infantry,";
    assert!(notes(merged).contains("rows 3 and 4 have an empty Class"));
    let british = "Name,Figures,Type,Nation\nA,36,infantry,Britain\nB,36,infantry,";
    assert!(notes(british).contains("row 3 has an empty Class or Nation"));
    // Merged or not, these rows would cost the same.
    assert_eq!(notes(&merged.replace("veteran", "1st class")), "[]");
}

#[test]
fn a_crew_is_never_offered_as_the_guns() {
    let sheet = "Unit,Type,Qty,Figs\nFoot battery,8pdr,3,12";
    let army = read_csv(sheet).unwrap();
    // The 3 is taken for guns, though it could count batteries.
    assert_eq!((army.total(), army.guesses().len()), (42, 1));
    let said = read_csv(&sheet.replace(",3,", ",,")).unwrap_err();
    assert!(said.to_string().contains("how many guns"), "{said}");
}

#[test]
fn a_sheet_that_may_not_mean_what_it_says_gets_a_note() {
    for (sheet, note) in [
        (
            "Name,Figs,Experience\n5th Foot,24,Veteran",
            "`Experience` seems to hold classes",
        ),
        (
            "Name,Figs,How many\n5th Foot,24,3",
            "`How many` seems to hold quantities",
        ),
        (
            "Name,Type,Notes\nNey,CinC good,2 ADCs\nFoot,24,red\nGuns,3 x 8pdr,in redoubt",
            "what `Notes` says in rows 2 and 4, such as `2 ADCs`, changes no price",
        ),
        (
            "Nation,Brigade,Name,Figs\nFrance,Guard Brigade,Grenadiers,24\nAustria,,4th Foot,48",
            "the nation changes at row 3",
        ),
    ] {
        let army = read_csv(sheet).unwrap();
        assert!(army.notes().any(|own| own.contains(note)), "{note}");
    }
    let plain = "Nation,Brigade,Name,Figs,Box\nFrance,Guard Brigade,Grenadiers,24,3\nAustria,-,4th Foot,48,2";
    assert_eq!(read_csv(plain).unwrap().notes().count(), 1);
}

#[test]
fn a_brigadier_needs_no_rating_and_an_n_is_no() {
    let sheet = "Name,Type,Figs,Elite,Qty\nNey,Brigadier,,,1\n5th Foot,line,24,N,1";
    assert_eq!(read_csv(sheet).unwrap().total(), 5 + 24);
}

#[test]
fn a_row_with_only_a_nation_is_asked_about_at_its_cell() {
    let asked = read_csv("Name,Nation,Figs\n5th Foot,France,24\n,Britain,\n6th Foot,,24");
    let message = asked.unwrap_err().to_string();
    assert!(message.contains("cell B3"), "{message}");
    assert!(message.contains("a nation, but no troops"), "{message}");
}
