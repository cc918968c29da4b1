//! The sheet, the exports, `--watch` and the help.

use std::io::{BufRead, BufReader};
use std::process::Command;

use serde_json::{Value, json};

use crate::support::Desk;

const LIST: &str = "Army: Test Brigade
Limit: 432
Waive: foot-guns, a siege train
Waive: pickets
Lannes: CinC, good, 2 ADCs
1st Brigade: Roche, average
  Line: 2 x 36 veteran
  Light: 20 light
  Marksmen: elite rifle squad, cornet
Horse: 22 dragoons
Guns: 3 x light 6pdr + 1 x 24pdr, elite";

const HOSTILE: [&str; 5] = [
    "<script>alert(1)</script>",
    "=1+1",
    "a|b *c* [d](e)",
    "\u{1b}[31mred\u{9b}2J\u{1b}]0;title\u{7}",
    "@SUM(A1)",
];

fn hostile_list() -> String {
    let formation = |name| json!({ "name": name, "allied": true, "unit": [{ "name": name, "kind": "cavalry", "type": "lancer", "figures": 8, "pickets": 2 }] });
    json!({ "name": HOSTILE.concat(), "waive": [{ "rule": "ally-general", "reason": HOSTILE.concat() }], "formation": HOSTILE.map(formation) }).to_string()
}

#[test]
fn a_users_text_stays_text() {
    let desk = Desk::new();
    desk.put("list.json", hostile_list())
        .put("bad.txt", format!("{}: 24 vetran", HOSTILE[3]));
    let output = |command: &str| {
        let run = desk.run(command);
        let text = run.out + &run.err;
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n'),
            "{command}"
        );
        text
    };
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
        let rows = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes())
            .into_records();
        assert!(
            text.contains("=1+1")
                && rows.flatten().all(|row| row
                    .iter()
                    .all(|cell| !cell.starts_with(['=', '@', '+', '-']))),
            "{text}"
        );
    }
}

#[test]
fn exports_have_the_same_entries_and_totals() {
    let desk = Desk::new();
    let price =
        |format: &str| desk.run(&format!("price examples/large-corps.txt --format {format}"));
    let report = price("json").json();
    let entries = report["entries"].as_array().unwrap().iter().map(|entry| {
        [
            entry["name"].as_str().unwrap().to_owned(),
            entry["points"].to_string(),
        ]
    });
    let expected: Vec<_> = entries
        .chain([["Total".to_owned(), report["total"].to_string()]])
        .collect();

    let rows: Vec<_> = csv::Reader::from_reader(price("csv").out.as_bytes())
        .into_records()
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        rows.iter()
            .filter(|row| !row[5].is_empty())
            .map(|row| [row[1].to_owned(), row[5].to_owned()])
            .collect::<Vec<_>>(),
        expected
    );

    let markdown = price("markdown").out.replace("**", "");
    let cells = markdown
        .lines()
        .map(|line| line.split('|').map(str::trim).collect::<Vec<_>>())
        .filter(|cells| cells.len() == 7 && !cells[2].ends_with("subtotal"));
    assert_eq!(
        cells
            .skip(2)
            .map(|cells| [cells[1].to_owned(), cells[5].to_owned()])
            .collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn the_sheet_gives_what_the_rules_give() {
    let sheet = Desk::new().pipe("sheet -", LIST).out;
    let expected = [
        "315 of 432 points",
        "4 foot guns, but only 3 battalions (guideline 8); waived: a siege train",
        "pickets, though it is not broken",
        "Rating +2, radius 18&quot;, 3 orders a turn",
        "May send out 2 squads of 6",
        "Elite: takes 1 off its morale throw",
        "Morale +5, to hit +1, fires twice a turn",
        "Morale +5, to hit +1, fires every other turn",
    ];
    for text in expected {
        assert!(sheet.contains(text), "{text} in {sheet}");
    }
    assert!(
        ["<script", "src=", "href=", "url(", "@import"]
            .iter()
            .all(|loader| !sheet.contains(loader))
    );
}

#[test]
fn the_opponents_copy_has_no_points() {
    let list = "Army: Guard, 777 pts\nNation: Britain\nLimit: 555\nTotal: 666\n1st Brigade (444 points)\n  Sappers: special, 917 pts\n  Foot (333 pts): 54 1st class, 888 pts";
    let sheet = Desk::new().pipe("sheet - --hide-points", list).out;
    let body = sheet.split_once("</style>").unwrap().1;
    // 971 is the total, 416 the excess, and 59 the British price that a note would give.
    for secret in [
        "777", "555", "666", "444", "917", "333", "888", "971", "416", "59",
    ] {
        assert!(!body.contains(secret), "{secret} in {body}");
    }
    assert!(!sheet.to_lowercase().contains("point") && body.contains("over the agreed limit"));
}

#[test]
fn watching_survives_mistakes_and_renames() {
    let desk = Desk::new();
    let mut child = desk
        .put("army.txt", "Foot: 36 veteran")
        .command("price army.txt --watch --format json")
        .spawn()
        .unwrap();
    let (send, reports) = std::sync::mpsc::channel();
    let out = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || {
        out.lines()
            .map_while(Result::ok)
            .try_for_each(|line| send.send(serde_json::from_str::<Value>(&line).unwrap()))
    });
    // The wait only ends a test that would otherwise hang.
    let next = || {
        reports
            .recv_timeout(std::time::Duration::from_secs(60))
            .unwrap_or_default()
    };
    let mut seen = vec![next()["total"].clone()];
    desk.put("army.txt", "Foot: 36 vetr");
    seen.push(next()["errors"][0]["code"].clone());
    desk.put("army.txt~", "Foot: 2 x 36 veteran");
    std::fs::rename(desk.path("army.txt~"), desk.path("army.txt")).unwrap();
    seen.push(next()["total"].clone());
    desk.put(
        "house-rules.toml",
        "infantry.class.veteran.costs = { 36 = 50 }",
    );
    seen.push(next()["total"].clone());
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        seen,
        [json!(42), json!("unknown-word"), json!(84), json!(100)]
    );
}

#[test]
fn every_help_ends_with_an_example() {
    let desk = Desk::new();
    let (manual, mut pending) = (desk.run("man").out, vec![String::new()]);
    while let Some(command) = pending.pop() {
        let help = desk.run(&format!("{command} --help")).out;
        assert!(
            help.trim_end()
                .lines()
                .last()
                .unwrap()
                .starts_with(&format!("  muster{command} ")),
            "{help}"
        );
        let listed = help
            .split_once("Commands:\n")
            .map_or("", |(_, rest)| rest.split("\n\n").next().unwrap());
        for line in listed
            .lines()
            .filter(|line| !line.starts_with("   ") && !line.starts_with("  help"))
        {
            let (name, summary) = line.trim().split_once(' ').unwrap();
            assert!(
                desk.run(&format!("{command} {name} --help"))
                    .out
                    .starts_with(summary.trim()),
                "{name}"
            );
        }
        let names = listed
            .lines()
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next());
        pending.extend(
            names
                .filter(|&name| name != "help")
                .map(|name| format!("{command} {name}")),
        );
        assert!(
            manual
                .replace('\\', "")
                .contains(&format!("muster{command}")),
            "{command}"
        );
    }
    let alone = desk.run("");
    assert!(alone.code == 0 && alone.out.contains("muster new army.txt"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            desk.run(&format!("completions {shell}"))
                .out
                .contains("hide-points")
        );
    }
}

/// Lays the sheet out in a frame as wide as a small phone, and reports on it.
const PROBE: &str = r#"<iframe style="width:320px;height:640px;border:0" onload="
    const page = this.contentDocument, all = query => [...page.querySelectorAll(query)];
    document.body.textContent = 'REPORT' + JSON.stringify({
        width: page.documentElement.scrollWidth - page.documentElement.clientWidth,
        overflowing: all('body *').filter(e => e.getBoundingClientRect().right > 320.5 || e.clientWidth && e.scrollWidth > e.clientWidth + 1).length,
        titles: all('h1').map(e => e.innerText.length > 40 ? 'long' : e.innerText),
        scripts: all('script').length,
        rows: all('article:first-child .units tr').map(row => [row.cells[0].firstChild.textContent.trim(), row.querySelectorAll('i').length]),
    }) + 'REPORT'" srcdoc="SHEET"></iframe>"#;

#[test]
#[ignore = "needs Chromium: on PATH, or named by CHROMIUM"]
fn in_a_browser_at_phone_width() {
    let desk = Desk::new();
    desk.put("list.txt", LIST)
        .put("hostile.json", hostile_list())
        .put(
            "long.txt",
            format!("{0}:\n  {0}: 72 guard rifles", "W".repeat(200)),
        );
    let sheet = desk
        .run("sheet list.txt examples/large-corps.txt hostile.json long.txt --profiles aon")
        .out;
    desk.put(
        "probe.html",
        format!(
            "<meta charset=utf-8>{}",
            PROBE.replace("SHEET", &sheet.replace('&', "&amp;").replace('"', "&quot;"))
        ),
    );

    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.args("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom".split(' '));
    // Chromium will not start as root with its sandbox on.
    if Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|id| id.stdout.trim_ascii() == b"0")
    {
        browser.arg("--no-sandbox");
    }
    let output = browser
        .arg(format!(
            "--user-data-dir={}",
            desk.path("profile").display()
        ))
        .arg(desk.path("probe.html"))
        .output()
        .unwrap();
    let page = String::from_utf8(output.stdout).unwrap();
    let report: Value = serde_json::from_str(page.split("REPORT").nth(1).unwrap()).unwrap();
    let rows = json!([
        ["Lannes", 3],
        ["Roche", 1],
        ["Line (1)", 36],
        ["Line (2)", 36],
        ["Light", 20],
        ["Marksmen", 7],
        ["Horse", 0],
        ["Squadron 1", 8],
        ["Squadron 2", 7],
        ["Squadron 3", 7],
        ["Guns", 0],
        ["light 6 pdr", 4],
        ["light 6 pdr", 4],
        ["light 6 pdr", 4],
        ["24 pdr", 4],
    ]);
    let titles = ["Test Brigade", "Davout's Corps", "long", "long"];
    assert_eq!(
        report,
        json!({ "width": 0, "overflowing": 0, "titles": titles, "scripts": 0, "rows": rows })
    );
}
