//! Lists as players keep them: assumptions, nesting, spreadsheets, encodings and limits.

use muster_roll::{Army, Format, Rules};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Desk, army, report, root, seeded, total};

fn refusal(list: impl AsRef<[u8]>) -> String {
    Army::read(list, &Rules::manx())
        .map(|army| army.total())
        .unwrap_err()
        .to_string()
}

fn assumptions(list: &str) -> Vec<String> {
    army(list).entries().last().unwrap().assumptions().collect()
}

fn paths(list: &str) -> Vec<String> {
    army(list)
        .entries()
        .map(|entry| entry.formation().join("/"))
        .collect()
}

#[test]
fn each_assumption_says_where_it_came_from() {
    assert_eq!(
        assumptions("95th Rifles: 24"),
        ["1st Class", "rifles (from the name)"]
    );
    assert_eq!(
        assumptions("Nation: Britain\nScale: 1:20\n9th Foot (650 men)"),
        [
            "British 1st Class (from the nation)",
            "33 figures for 650 men at 1:20 (from the scale)"
        ]
    );
    assert_eq!(
        assumptions("Default: 24 figure battalions\nGuard Brigade\n  1st Grenadiers"),
        [
            "Guard (from the heading)",
            "24 figures (from the default on line 1)"
        ]
    );
}

#[test]
fn the_nearest_default_wins_and_ends_with_its_formation() {
    let list = "Default: 24 figure battalions, veteran\n1st Brigade\n  Default: 36 figure battalions\n  1st Foot\n2nd Brigade\n  2nd Foot";
    assert_eq!(
        army(list)
            .entries()
            .map(|entry| entry.points())
            .collect::<Vec<_>>(),
        [42, 28]
    );
    let flagged = Desk::new()
        .pipe(
            "price - --default \"12 figure battalions\" --format json",
            list,
        )
        .json();
    assert_eq!(flagged["total"], 42 + 14);
    let both =
        "Default: 36 figure battalions\nDefault: 24 figure light battalions\n1st Foot\n2nd Léger";
    assert_eq!(total(both), 36 + 28);
}

#[test]
fn headings_nest_by_indentation_or_by_their_words() {
    assert_eq!(
        paths("1st Division\n  1st Brigade\n    A: 24 line\n  B: 24 line\nC: 24 line"),
        ["1st Division/1st Brigade", "1st Division", ""]
    );
    assert_eq!(
        paths(
            "1st Division\n1st Brigade\nA: 24 line\n2nd Brigade\nB: 24 line\n2nd Division\nC: 24 line"
        ),
        [
            "1st Division/1st Brigade",
            "1st Division/2nd Brigade",
            "2nd Division"
        ]
    );
    assert_eq!(
        paths("Imperial Guard:\nA: 24 line\n1st Brigade\nB: 24 line"),
        ["Imperial Guard", "1st Brigade"]
    );
    assert_eq!(
        paths("Imperial Guard:\n1st Brigade\nA: 24 line\nAllies:\n2nd Brigade\nB: 24 line"),
        ["Imperial Guard/1st Brigade", "Allies/2nd Brigade"]
    );
}

#[test]
fn a_battle_and_its_year_are_no_commander() {
    let list = "IV Corps, Wagram 1809\n  Foot: 24";
    assert_eq!(
        (paths(list), army(list).notes().count()),
        (vec!["IV Corps (Wagram 1809)".to_owned()], 0)
    );
    assert!(
        Desk::new()
            .pipe("check -", list)
            .out
            .starts_with("IV Corps (Wagram 1809)\n")
    );
}

#[test]
fn what_is_not_applied_gets_a_note() {
    let lists = [
        ("Redoubt battery: 3 x 8pdr", "not applied"),
        ("1st Brigade: Ashby\n  Foot: 24", "Ashby was not bought"),
        ("Foot: 24\n3rd Brigade", "nothing under it"),
        ("Nation: Britain\nFoot: 36 1st class", "it would cost 39"),
        ("Horse: 24 veteran hussars", "costs nothing"),
        ("Army: British reserve\nFoot: 24", "Nation: Britain"),
        ("Redoubt Brigade\n  Guns: 3 x 8pdr", "not applied"),
        ("Jeune Garde: 24 elite", "overrules `Jeune Garde`"),
        (
            "5th Foot (24) - stubborn",
            "no part of the price: `stubborn`",
        ),
        ("5th Foot: 24\n~~9th Foot: 24~~", "struck out"),
        (
            "1st Division: Picton, good\n  Picton: general of division",
            "bought twice",
        ),
        ("CinC,Wellington\nUnit,Figures\n1st Foot,24", "passed over"),
        ("Guns: 3 x 6pdr, 12 figures", "crew"),
        (
            "1st Brigade\nA: 24 line\nTotal: 24\n2nd Brigade\nB: 30 line\nTotal: 30",
            "its formation's",
        ),
        ("Jäger Brigade\n  5th Foot: 24", "not applied"),
        ("Name,Figures,Painter\nFoot,24,Me", "`Painter`"),
    ];
    for (list, note) in lists {
        assert!(
            army(list).notes().any(|message| message.contains(note)),
            "{list}"
        );
    }
}

#[test]
fn a_sheet_reads_the_same_in_every_format() {
    // The player's own points, in the sheet, add up to 590.
    let desk = Desk::new();
    let csv = desk.get("examples/russian-division.csv");
    let rows = || {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(csv.as_bytes())
            .into_records()
            .map(Result::unwrap)
    };
    for (file, separator) in [
        ("semicolons.csv", ";"),
        ("tabs.tsv", "\t"),
        ("unicode.txt", "\t"),
    ] {
        desk.put(
            file,
            rows()
                .map(|row| {
                    row.iter()
                        .collect::<Vec<_>>()
                        .join(separator)
                        .replace("32", "32,0")
                        + "\r\n"
                })
                .collect::<String>(),
        );
    }
    for file in ["division.xlsx", "division.ods"] {
        desk.put(
            file,
            std::fs::read(root().join("tests/files").join(file)).unwrap(),
        );
    }
    for file in [
        "examples/russian-division.csv",
        "semicolons.csv",
        "tabs.tsv",
        "unicode.txt",
        "division.xlsx",
        "division.ods",
    ] {
        let report = desk.run(&format!("price {file} --format json")).json();
        assert_eq!(
            (&report["total"], &report["limit"], &report["findings"]),
            (&590.into(), &650.into(), &Value::Array(Vec::new())),
            "{file}"
        );
    }
    for file in ["division.xlsx", "division.ods"] {
        let run = desk.run(&format!("price {file} --sheet wrong"));
        assert!(
            run.err.contains("sheet Wrong, cell C4") && run.err.matches("Question").count() == 1,
            "{}",
            run.err
        );
        assert!(
            desk.run(&format!("price {file} --sheet Rusians"))
                .err
                .contains("did you mean `Russians`?")
        );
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
            Army::read_as(sheet, Format::Csv, &Rules::manx()).map(|army| army.total()),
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
        assert!(
            Army::read_as(sheet, Format::Csv, &Rules::manx()).is_err(),
            "{sheet}"
        );
    }
}

#[test]
fn any_encoding_or_line_end_gives_the_same_report() {
    let list = "Limit: 1,000\n1st Brigade – Claparède (good)\n\t17e Léger:\u{a0}36 veteran\n\tGuns: 1 x 5.5” howitzer\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{list}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<_>>()
    };
    let saved = [
        format!("\u{feff}{list}").into_bytes(),
        list.replace('\n', "\r\n").into_bytes(),
        list.replace('\n', "\r").into_bytes(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
        encoding_rs::WINDOWS_1252.encode(list).0.into_owned(),
    ];
    assert_eq!((total(list), army(list).limit()), (9 + 48 + 16, Some(1000)));
    for bytes in saved {
        assert_eq!(
            report(&Army::read(bytes, &Rules::manx()).unwrap()),
            report(&army(list))
        );
    }
    assert!(refusal(b"%PDF-1.7").contains("PDF"));
}

#[test]
fn past_each_limit_is_a_refusal_that_names_it() {
    let nested = |depth: usize| {
        (0..depth)
            .map(|level| " ".repeat(level) + "Part:\n")
            .collect::<String>()
            + &" ".repeat(depth)
            + "Foot: 24"
    };
    assert_eq!(total(&nested(32)), 24);
    assert_eq!(total(&format!("{}: 24 line", "x".repeat(3991))), 24);
    assert_eq!(total("X: 1000 x special, 1,000,000 pts"), 1_000_000_000);
    let lists = [
        (nested(33), "32 deep"),
        (
            format!("{}{}", "{\"formation\":[".repeat(5000), "]}".repeat(5000)),
            "32 deep",
        ),
        (format!("{}: 24 line", "x".repeat(3992)), "4,000 characters"),
        ("#\n".repeat((4 << 20) + 1), "8 MiB"),
        ("24 line\n".repeat(50_001), "50,000 entries"),
        ("X: 1001 x 24 line".to_owned(), "1,000"),
        ("X: 1001 x 8pdr".to_owned(), "1,000"),
        ("X: CinC, 1001 ADCs".to_owned(), "1,000"),
        ("X: special, 1,000,001 pts".to_owned(), "1,000,000"),
        (
            "X: 99999999999999999999 x 99999999999 x 99999999999 hussars".to_owned(),
            "",
        ),
    ];
    for (list, limit) in lists {
        assert!(refusal(&list).contains(limit), "{limit}");
    }
    for file in ["far-corner.xlsx", "far-corner.ods"] {
        assert!(
            refusal(std::fs::read(root().join("tests/files").join(file)).unwrap())
                .contains("past the limit"),
            "{file}"
        );
    }
    let run = Desk::new()
        .pipe("price - --format json", &"Foot: 24 vetran\n".repeat(130))
        .json();
    assert_eq!(
        (run["errors"].as_array().unwrap().len(), &run["omitted"]),
        (100, &30.into())
    );
}

/// Every published line that has a price.
fn priced_lines() -> Vec<(String, i64)> {
    let groups: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("../cases/lines.json")).unwrap();
    let cases = groups.values().flat_map(|cases| cases.as_array().unwrap());
    cases
        .filter_map(|case| Some((case["lines"].as_str()?.to_owned(), case["points"].as_i64()?)))
        .collect()
}

const WORDS: &[&str] = &[
    "24",
    "3",
    "x",
    "0",
    "4294967296",
    "(",
    ")",
    ":",
    "-",
    "+",
    "\"",
    "\n",
    "\n  ",
    ",",
    ";",
    "#",
    "/",
    "th",
    "½",
    "é",
    "5.5",
    "pdr",
    "men",
    "of",
    "with",
    "Default:",
    "Scale: 1:20",
    "Total",
    "Waive:",
    "brigade",
    "corps",
    "allied",
    "good",
    "CinC",
    "ADCs",
    "guard",
    "light",
    "hussars",
    "squadrons",
    "regiments",
    "battery",
    "howitzer",
    "squad",
    "company",
    "special",
    "pts",
    "pickets",
    "each",
    "including",
    "Name,Qty,Figures,Type\n",
    "[[unit]]",
    "{",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn case_spacing_and_accents_change_no_price((line, points) in prop::sample::select(priced_lines()), flips: u64, gap in prop::sample::select(&[" ", "  ", "\u{a0}", "\t"][..]), plain: bool) {
        let line = if plain { deunicode::deunicode(&line) } else { line.replace("ne", "né") };
        let flip = |(at, c): (usize, char)| if flips >> (at % 64) & 1 == 1 { c.to_uppercase().to_string() } else { c.to_lowercase().to_string() };
        let changed: String = line.char_indices().map(flip).collect();
        prop_assert_eq!(total(&format!("Army: Test\n{}", changed.replace(' ', gap))), points);
    }

    #[test]
    fn a_regiments_ordinal_changes_no_price(number in 1..130, ending in prop::sample::select(&["th", "st", "nd", "e", "ème", "er", ".", "/48th", "º"][..]), shape in 0..5_usize) {
        let (unit, points) = [("Foot (36)", 36), ("Léger: 24 veteran", 32), ("Hussars, 4 x 6", 36), ("Line - 2 battalions of 30", 60), ("Horse Battery (3 x 6pdr)", 42)][shape];
        prop_assert_eq!(total(&format!("{number}{ending} {unit}")), points);
    }

    #[test]
    fn no_bytes_cause_a_panic(words in prop::collection::vec((prop::sample::select(WORDS), any::<bool>()), 0..24), noise in prop::collection::vec(any::<u8>(), 0..40)) {
        let text: String = words.iter().flat_map(|&(word, spaced)| [word, if spaced { " " } else { "" }]).collect();
        for bytes in [text.as_bytes(), &noise, &[text.as_bytes(), &noise].concat()] {
            match Army::read(bytes, &Rules::manx()) {
                Ok(army) => prop_assert!(army.entries().count() > 0),
                Err(error) => prop_assert!(!error.diagnostics().is_empty()),
            }
            prop_assert!(Rules::with_house_rules(bytes).map_or_else(|error| !error.diagnostics().is_empty(), |rules| !rules.name().is_empty()));
        }
    }
}
