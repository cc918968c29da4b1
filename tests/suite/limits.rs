//! Input that is too big, too deep or mere noise is refused with a message.

use muster_roll::{Army, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Desk, bytes_of, error, items, project, read, rules, seeded, total};

/// One battalion under this many headings.
fn nested(depth: usize) -> String {
    let heading = |level| " ".repeat(level) + "Part:\n";
    let headings: String = (0..depth).map(heading).collect();
    headings + &" ".repeat(depth) + "Foot: 24"
}

#[test]
fn past_each_limit_is_a_refusal_that_names_it() {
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
        assert!(error(&list).to_string().contains(limit), "{limit}");
    }
    for file in ["far-corner.xlsx", "far-corner.ods"] {
        let refusal = error(bytes_of(&project("tests/files").join(file)));
        assert!(refusal.to_string().contains("past the limit"), "{file}");
    }
    let mistakes = "Foot: 24 vetran\n".repeat(130);
    let report = Desk::new().pipe("price - --format json", &mistakes).json();
    assert_eq!(items(&report["errors"]).len(), 100);
    assert_eq!(report["omitted"], 30);
}

/// Scraps of lists, to be put together at random.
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
    fn no_bytes_cause_a_panic(
        words in vec((select(WORDS), any::<bool>()), 0..24),
        noise in vec(any::<u8>(), 0..40),
    ) {
        let mut text = String::new();
        for (word, is_spaced) in words {
            text += word;
            text += if is_spaced { " " } else { "" };
        }
        let both = [text.as_bytes(), &noise].concat();
        for bytes in [text.as_bytes(), &noise, &both] {
            match read(bytes) {
                Ok(army) => prop_assert!(army.entries().count() > 0),
                Err(error) => prop_assert!(!error.diagnostics().is_empty()),
            }
            match Rules::with_house_rules(bytes) {
                Ok(rules) => prop_assert!(!rules.name().is_empty()),
                Err(error) => prop_assert!(!error.diagnostics().is_empty()),
            }
        }
    }
}

#[test]
fn long_headings_are_refused_only_where_every_row_would_repeat_them() {
    let heading = |level| format!("{}{}Column:\n", " ".repeat(level), "Long ".repeat(790));
    let headings: String = (0..31).map(heading).collect();
    let list = headings + &format!("{}Foot: 24 line\n", " ".repeat(31)).repeat(600);
    let desk = Desk::with("deep.txt", list);
    assert!(desk.run("price deep.txt").out.contains("14400 points"));
    for command in [
        "price deep.txt --format json",
        "price deep.txt --format csv",
        "fit deep.txt --points 100 --format json",
        "convert deep.txt --to csv",
    ] {
        let run = desk.run(command);
        assert!((run.out + &run.err).contains("64 MiB"), "{command}");
    }
}

#[test]
fn a_house_rules_name_cannot_fill_the_memory() {
    let name = "Long ".repeat(20_000);
    let long = rules(&format!("[infantry.class.veteran]\nname = '{name}'"));
    assert!(Army::read("Foot: 24 veteran", &long).is_ok());
    let refusal = Army::read("Foot: 24 veteran\n".repeat(200), &long).unwrap_err();
    assert!(refusal.to_string().contains("16 MiB"));
}

#[test]
fn blank_lines_and_inherited_labels_cannot_fill_the_memory() {
    let desk = Desk::with("blank.txt", format!("5th Foot: 24{}", "\n".repeat(600_000)));
    assert!(desk.run("answer blank.txt").err.contains("500,000 lines"));
    let labels: Vec<String> = (0..600)
        .map(|n| format!("{}{}=a", letter(n / 26), letter(n)))
        .collect();
    let list = format!(
        "Brigade: {{{}}}\n{}",
        labels.join(","),
        "  24 line\n".repeat(4000)
    );
    assert!(error(list).to_string().contains("2,000,000 labels"));
}

fn letter(number: u32) -> char {
    char::from_u32(u32::from('a') + number % 26).unwrap()
}

#[test]
fn a_big_file_is_told_what_it_is() {
    let ods = "PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet";
    let ods_with_pictures = format!("{ods}PK\x03\x04Pictures/1.jpg");
    let files: [(&[u8], &str); 8] = [
        (b"%PDF-1.7", "this is a PDF file"),
        (b"\xff\xd8\xff", "this is a picture"),
        (b"\0\0\0\x18ftypmp42", "this is a binary file"),
        (b"\xd0\xcf\x11\xe0", "Excel (.xls)"),
        (b"PK\x03\x04word/media/image1.jpeg", "a Word file"),
        (b"PK\x03\x04xl/media/image1.jpeg", "has pictures"),
        (ods_with_pictures.as_bytes(), "has pictures"),
        (ods.as_bytes(), "the workbook is larger than the limit"),
    ];
    for (start, cause) in files {
        let mut bytes = start.to_vec();
        bytes.resize(9 << 20, b'x');
        let said = Desk::with("big", bytes).run("price big").err;
        assert!(said.contains(cause) && !said.contains("split"), "{said}");
    }
}
