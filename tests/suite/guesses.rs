//! Lines that are priced but not plain: that they are marked and shown, and how they are accepted.

use std::path::Path;

use muster_roll::Army;
use serde_json::json;

use crate::support::workbooks::ods_of_xml;
use crate::support::{
    BRITISH, Desk, FRENCH, army, bought, cases, files_in, fits_80_columns, items, json_of, name_of,
    project, read,
};

const LIST: &str = "\
Army: Test
CinC: Ney, average
1st Brigade: Col Smith {Owner=Bea}
  - 4th Dgns 24 figs {Box=7} # repainted
  - Ligne: 3 x 36 line
  - 24 hussars and 3 x 6pdr horse battery
";

fn guessed_lines(army: &Army) -> Vec<usize> {
    army.guesses().iter().map(|guess| guess.line()).collect()
}

#[test]
fn no_known_misreading_is_silent() {
    let folder = project("tests/cases/silent");
    for case in items(&json_of(&folder.join("cases.json"))) {
        let desk = Desk::new();
        let name = case["file"].as_str().unwrap_or("list.txt");
        match case["lines"].as_str() {
            Some(lines) => drop(desk.put(name, format!("Army: Test\n{lines}"))),
            None => desk.copy(&folder.join(name)),
        }
        let report = desk.json(&format!("price {name}"));
        let holds = match report.get("total") {
            None => case["refused"] == true || case["or_ask"] == true,
            Some(total) if *total == case["points"] => true,
            Some(_) => case["or_guess"] == true && !items(&report["guesses"]).is_empty(),
        };
        assert!(holds, "{case}\n{report}");
    }
}

#[test]
fn a_guess_is_marked_explained_and_counted() {
    let desk = Desk::with("a.txt", LIST);
    let run = desk.run("price a.txt");
    // 50 + 24 + 108 + 36 + 42.
    assert!(run.out.contains("\n260 points."), "{}", run.out);
    assert!(run.out.ends_with("3 lines are guesses.\n"), "{}", run.out);
    assert!(
        run.out
            .contains("line 4: - 4th Dgns 24 figs {Box=7} # repainted")
    );
    assert!(run.out.contains("muster answer --strict a.txt"));
    assert_eq!(run.out.matches("[guess]").count(), 3);
    assert!(fits_80_columns(&run.out));
    assert_eq!(
        desk.json("price a.txt")["guesses"][1],
        json!({
            "line": 4,
            "text": "- 4th Dgns 24 figs {Box=7} # repainted",
            "message": "no word says whether it is foot or horse",
        })
    );
    assert_eq!(guessed_lines(&army(LIST)), [3, 4, 6]);
    let asked = read(format!("{LIST}5th Foot")).unwrap_err();
    assert_eq!(asked.partial().unwrap().guesses().len(), 3);
}

#[test]
fn every_command_that_reads_a_list_shows_its_guesses() {
    let desk = Desk::with(
        "a.txt",
        "Army: A\nCinC\n4th Dgns 24 figs\nLigne: 4 x 24 line",
    );
    for command in [
        "price a.txt",
        "check a.txt",
        "check a.txt --summary",
        "compare a.txt a.txt",
        "convert a.txt -o b.csv",
        "fit a.txt --points 150 -o c.txt",
        "balance a.txt a.txt -o game",
        "split a.txt --players 1 -o players",
        "sheet a.txt -o a.html",
        "answer a.txt",
    ] {
        let run = desk.run(command);
        let said = run.out + &run.err;
        assert!(said.contains("4th Dgns 24 figs"), "{command}\n{said}");
    }
}

#[test]
fn strict_asks_and_an_accepted_line_is_written_plainly() {
    let desk = Desk::with("a.txt", LIST);
    let strict = desk.json("price a.txt --strict");
    assert_eq!(strict["questions"][0]["lines"], json!([3, 4, 6]));
    // Without the flag, piped answers meet no prompt.
    assert_eq!(desk.pipe("answer a.txt -o -", "").out, LIST);
    let accepted = "\
Army: Test
CinC: Ney, average
1st Brigade: {Owner=Bea} # 1st Brigade: Col Smith
  - 4th Dgns: 24 1st Class line infantry {Box=7} # repainted # 4th Dgns 24 figs
  - Ligne: 3 x 36 line
  - hussars: 24 line light cavalry, 4 squadrons # 24 hussars and 3 x 6pdr horse battery
  - horse battery: 3 x light 6 pdr, line, horse, horse-drawn
";
    for answers in ["1\n", "3\n1\n1\n1\n"] {
        assert_eq!(
            desk.pipe("answer a.txt --strict -o -", answers).out,
            accepted
        );
    }
    assert_eq!(army(accepted).total(), 260);
    assert_eq!(guessed_lines(&army(accepted)), [0; 0]);
}

#[test]
fn accepting_any_case_changes_nothing_that_it_buys() {
    let desk = Desk::new();
    let all = [
        cases("lines.json"),
        cases("readings.json"),
        cases("styles.json"),
    ]
    .concat();
    let lists = all
        .iter()
        .map(|case| format!("Army: Test\n{}", case["lines"].as_str().unwrap()));
    let guessed = lists.filter(|list| read(list).is_ok_and(|army| !army.guesses().is_empty()));
    let mut failures = Vec::new();
    for list in guessed {
        let run = desk
            .put("a.txt", &list)
            .pipe("answer a.txt --strict -o -", "1\n");
        let is_same =
            |after: Army| after.guesses().is_empty() && bought(&after) == bought(&army(&list));
        if !read(&run.out).is_ok_and(is_same) {
            failures.push(format!("{list}\n--\n{}", run.out));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n==\n"));
}

#[test]
fn a_named_commander_can_be_bought() {
    let desk = Desk::with("a.txt", "Army: A\nGeneral Hill commanding\nLigne: 24");
    assert_eq!(desk.json("price a.txt")["total"], 24);
    let answered = desk.pipe("answer a.txt --strict -o -", "3\n1\n").out;
    // A General of Division, Average.
    assert_eq!(army(&answered).total(), 24 + 9, "{answered}");
}

#[test]
fn lines_with_a_second_reading_keep_their_price_as_guesses() {
    for (line, points) in [
        ("6 x 24 man (including 2 x Swiss) line battalions", 144),
        ("Red coats 24 line infantry", 24),
        ("May CinC", 50),
        ("Battery: 3 x 6pdr, horses", 42),
        ("5th Foot: 24, 24", 24),
        ("General Will, good, general of brigade", 9),
        ("17e LÃ©ger: 24 infantry", 24),
    ] {
        let army = army(&format!("Army: Test\n{line}"));
        assert_eq!(
            (army.total(), guessed_lines(&army)),
            (points, vec![2]),
            "{line}"
        );
    }
}

#[test]
fn a_spreadsheets_guess_names_its_cell_and_what_to_type() {
    let desk = Desk::with("a.csv", "Name,Figures\n5th Foot,24\n4th Dgns,24");
    let message = &desk.json("price a.csv")["guesses"][0]["message"];
    let message = message.as_str().unwrap();
    assert!(
        message.contains("cell A3") && message.contains("type `4th Dgns infantry`"),
        "{message}"
    );
    desk.put("a.csv", "Name,Figures\n5th Foot,24\n4th Dgns infantry,24");
    assert_eq!(desk.json("price a.csv --strict")["total"], 48);
}

#[test]
fn a_rows_own_points_may_equal_its_figures() {
    let army = army("Name,Qty,Figures,Class,Points\n5th Foot,1,24,1st class,24");
    assert_eq!((army.total(), army.guesses().len()), (24, 0));
}

#[test]
fn a_row_that_is_struck_out_in_libreoffice_is_asked_about() {
    let style = r#"<style:style style:name="gone" style:family="table-cell"><style:text-properties style:text-line-through-style="solid"/></style:style>"#;
    let row = |cells: [&str; 2], style: &str| {
        let cell = |text| {
            format!(
                r#"<table:table-cell {style} office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
            )
        };
        format!(
            "<table:table-row>{}</table:table-row>",
            cells.map(cell).concat()
        )
    };
    let sheet = |struck: &str| {
        let rows = row(["Name", "Figures"], "")
            + &row(["Ligne", "36"], "")
            + &row(["Hussars", "24"], struck);
        ods_of_xml(
            &format!(r#"{style}<table:table table:name="A">{rows}</table:table>"#),
            "<manifest:manifest/>",
        )
    };
    assert_eq!(read(sheet("")).unwrap().total(), 72);
    let asked = read(sheet(r#"table:style-name="gone""#)).unwrap_err();
    assert_eq!(asked.questions()[0].lines(), [3]);
}

fn has_no_guesses(desk: &Desk, file: &str) -> bool {
    items(&desk.json(&format!("price {file}"))["guesses"]).is_empty()
}

#[test]
fn the_examples_and_what_is_made_from_them_are_plain() {
    let desk = Desk::new();
    let is_list =
        |file: &&Path| !name_of(file).contains("rules") && !name_of(file).ends_with(".rs");
    for file in files_in("examples")
        .iter()
        .map(|file| &**file)
        .filter(is_list)
    {
        let name = name_of(file);
        assert!(
            name.contains("pasted") || has_no_guesses(&desk, &format!("examples/{name}")),
            "{name}"
        );
    }
    desk.run(&format!("fit {FRENCH} --points 700 -o fit.txt"));
    desk.run(&format!("balance {FRENCH} {BRITISH} -o game"));
    desk.run("split game/attacker.txt --players 2 -o game");
    for file in [
        "fit.txt",
        "game/attacker.txt",
        "game/defender.txt",
        "game/attacker-1.txt",
        "game/attacker-2.txt",
    ] {
        assert!(has_no_guesses(&desk, file), "{file}");
    }
}
