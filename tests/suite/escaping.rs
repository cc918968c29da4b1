//! What a player writes never becomes markup, a formula or a terminal's control code.

use crate::support::{Desk, HOSTILE, hostile_list};

/// All that the command prints, which must have no control characters.
fn clean_output(desk: &Desk, command: &str) -> String {
    let run = desk.run(command);
    let text = run.out + &run.err;
    let is_control = |c: char| c.is_control() && c != '\n';
    assert!(!text.contains(is_control), "{command}");
    text
}

fn has_formula(csv: &str) -> bool {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true);
    let mut rows = reader.from_reader(csv.as_bytes()).into_records().flatten();
    let is_formula = |cell: &str| cell.starts_with(['=', '@', '+', '-']);
    rows.any(|row| row.iter().any(is_formula))
}

#[test]
fn a_users_text_stays_text() {
    let desk = Desk::new();
    desk.put("list.json", hostile_list())
        .put("bad.txt", format!("{}: 24 vetran", HOSTILE[3]));
    let output = |command| clean_output(&desk, command);
    for command in [
        "price list.json",
        "price list.json --format json",
        "compare list.json list.json",
        "fit list.json --points 9",
        "price bad.txt",
        "convert list.json",
    ] {
        assert!(!output(command).is_empty());
    }
    let sheet = output("sheet list.json");
    assert!(!sheet.contains("<script") && sheet.contains("&lt;script&gt;alert(1)"));
    let markdown = output("price list.json --format markdown");
    assert!(!markdown.contains("<script") && markdown.contains(r"a\|b \*c\* \[d\](e)"));
    for command in [
        "price list.json --format csv",
        "check list.json --format csv",
        "convert list.json --to csv",
    ] {
        let text = output(command);
        assert!(text.contains("=1+1") && !has_formula(&text), "{text}");
    }
}

#[test]
fn a_labels_escape_codes_never_reach_the_terminal() {
    let desk = Desk::with(
        "a.csv",
        "Name,Figures,Own\u{1b}[2Jer\n5th Foot,24,\u{1b}[31mBea\u{9b}0m\u{7}",
    );
    for format in ["text", "csv", "toml", "json"] {
        let out = desk.run(&format!("convert a.csv --to {format}")).out;
        assert!(
            out.contains("Bea") && !out.contains(['\u{1b}', '\u{9b}', '\u{7}']),
            "{out:?}"
        );
    }
}
