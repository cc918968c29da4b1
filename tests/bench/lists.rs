//! The lists that the benchmark times.

use std::path::{Path, PathBuf};

use muster_roll::{Army, Format, Rules};

use crate::collections::{Mix, collection};
use crate::workbooks;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn army(text: &str) -> Army {
    Army::read(text, &Rules::manx()).unwrap()
}

/// How many lines are answered one by one.
pub const ANSWERS: usize = 1_000;

/// A file whose name starts with `past-` is past a limit, one with `asked-` has questions, and one
/// with `guessed-` has guesses.
pub fn write_lists(folder: &Path) {
    let put = |name: &str, text: &str| std::fs::write(folder.join(name), text).unwrap();
    for entries in [2_000, 4_000, 20_000, 40_000] {
        write_in_every_format(folder, entries);
    }
    for entries in [4_000, 40_000] {
        write_guesses(folder, entries);
    }
    put("40.txt", &collection(40, Mix::Organised, 1));
    put("raiders.txt", &raiders(4));
    put("many-raiders.txt", &raiders(3_636));
    put("jumbled.txt", &collection(40_000, Mix::Jumbled, 1));
    put("sized.txt", &"5th Foot, 24 figures\n".repeat(ANSWERS));
    put(
        "unsized.txt",
        &format!("Army: Unsized\n{}", "5th Foot\n".repeat(ANSWERS)),
    );
    // The sixth choice is to go through the lines one by one.
    put("answers.txt", &format!("6\n{}", "1\n".repeat(ANSWERS)));
    put("club.csv", &club_sheet());
    put("past-headings.txt", &deep_headings());
    put("past-entries.txt", &"5th Foot: 24 veteran\n".repeat(50_001));
    put(
        "past-entries.csv",
        &format!("Name,Figures\n{}", "5th Foot,24\n".repeat(140_000)),
    );
    put(
        "past-entries.toml",
        &"[[unit]]\nkind = 'squad'\n".repeat(300_000),
    );
    put("past-size.txt", &"5th Foot: 24 veteran\n".repeat(500_000));
    put(
        "past-errors.txt",
        &format!("Foot: {}\n", "vetran husars ".repeat(10)).repeat(49_000),
    );
    put("past-depth.json", &"{\"formation\":[".repeat(300_000));
    for file in ["far-corner.xlsx", "far-corner.ods"] {
        let workbook = project("tests/files").join(file);
        std::fs::copy(workbook, folder.join(format!("past-{file}"))).unwrap();
    }
    // Each of 250 columns is merged down to the foot of the sheet.
    let cells = ["24^1048575,1"; 250].join("|");
    let rows = "5th Foot\n".repeat(9_000);
    let merged = [&*format!("Name|Figures\n5th Foot|{cells}\n{rows}")];
    std::fs::write(folder.join("past-merges.xlsx"), workbooks::xlsx(&merged)).unwrap();
    std::fs::write(folder.join("past-merges.ods"), workbooks::ods(&merged)).unwrap();
}

/// 300 rows, of which half are on each side.
fn club_sheet() -> String {
    let mut list = String::new();
    for (seed, side) in [(1, "French"), (2, "Allied")] {
        for (index, line) in collection(150, Mix::Organised, seed).lines().enumerate() {
            let line = line.replace("No. ", &format!("No. {seed}"));
            list += &format!("{line} {{Side={side}, Owner=Member{}}}\n", index % 7);
        }
    }
    army(&list).write(Format::Csv).unwrap()
}

fn write_in_every_format(folder: &Path, entries: usize) {
    let clean = army(&collection(entries, Mix::Organised, 1));
    let put = |name: String, bytes: &[u8]| std::fs::write(folder.join(name), bytes).unwrap();
    let toml = clean.write(Format::Toml).unwrap();
    // JSON as muster writes it is indented, and would pass the limit on a file's size.
    let json: serde_json::Value = toml::from_str(&toml).unwrap();
    for (ending, text) in [
        ("txt", clean.write(Format::Text).unwrap()),
        ("csv", clean.write(Format::Csv).unwrap()),
        ("toml", toml),
        ("json", json.to_string()),
    ] {
        let misspelt = text.replace("eteran", "etran");
        for (start, text) in [("", text), ("asked-", misspelt)] {
            put(format!("{start}{entries}.{ending}"), text.as_bytes());
            if ending == "csv" {
                let rows = [&*as_rows(&text)];
                put(format!("{start}{entries}.xlsx"), &workbooks::xlsx(&rows));
                put(format!("{start}{entries}.ods"), &workbooks::ods(&rows));
            }
        }
    }
}

/// Every line is a guess: it has no word for its arm, the mark of one, or the sum of those beside it.
fn write_guesses(folder: &Path, entries: usize) {
    let rows = "4th Dgns,24 figs\n5th Foot,36 figs (?)\nInfantry,60 figs\n9th Hsrs,18 figs\n";
    let rows = rows.repeat(entries / 4);
    for (ending, list) in [
        ("txt", format!("Army: Guesses\n{}", rows.replace(',', ": "))),
        ("csv", format!("Name,Description\n{rows}")),
    ] {
        assert_eq!(army(&list).guesses().len(), entries);
        std::fs::write(folder.join(format!("guessed-{entries}.{ending}")), list).unwrap();
    }
}

/// A CSV file as `workbooks` takes a sheet.
fn as_rows(text: &str) -> String {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).from_reader(text.as_bytes());
    let rows = reader.into_records().map(Result::unwrap);
    let lines: Vec<String> = rows.map(|row| Vec::from_iter(&row).join("|")).collect();
    lines.join("\n")
}

/// A list that breaks many guidelines and its limit, with its 11 entries so many times over.
fn raiders(times: usize) -> String {
    let list = std::fs::read_to_string(project("tests/cases/armies/raiders.txt")).unwrap();
    let (settings, entries) = list.split_once("\n\n").unwrap();
    format!("{settings}\n{}", entries.repeat(times))
}

/// 31 nested headings of 3,000 characters, over 20,000 entries.
fn deep_headings() -> String {
    let mut list = String::new();
    for depth in 0..31 {
        let name = "Long ".repeat(598);
        list += &format!("{}{name}Column {depth}:\n", " ".repeat(depth));
    }
    list + &format!("{}Foot: 24 veteran\n", " ".repeat(31)).repeat(20_000)
}
