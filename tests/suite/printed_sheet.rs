//! `muster sheet`: the page that a player prints and takes to the table.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Desk, hostile_list};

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
    for loader in ["<script", "src=", "href=", "url(", "@import"] {
        assert!(!sheet.contains(loader), "{loader}");
    }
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
fn points_in_names_are_hidden_and_other_numbers_are_not() {
    for (name, shown) in [
        ("Guard 500p", "Guard"),
        ("Guard (points 120)", "Guard"),
        ("Guard [42]", "Guard"),
        ("Guard, 1 500 pts", "Guard"),
        ("Guard pts: 42 left", "Guard left"),
        ("Guard of 1805 (24)", "Guard of 1805 (24)"),
        ("12pdr escort at Point 203", "12pdr escort at Point 203"),
    ] {
        let sheet = Desk::new().pipe(
            "sheet - --hide-points",
            &format!("\"{name}\": 24 line infantry"),
        );
        assert!(sheet.out.contains(&format!(">{shown} <small>")), "{name}");
    }
}

#[test]
fn a_files_name_is_hidden_unless_it_is_the_armys_too() {
    let heading = |list: &str| {
        let desk = Desk::with("Guard", list);
        let sheet = desk.run("sheet Guard --hide-points").out;
        let after = sheet.split_once("<h1>").unwrap().1;
        after.split_once("</h1>").unwrap().0.to_owned()
    };
    assert_eq!(heading("Ligne: 24"), "Order of battle");
    assert_eq!(heading("Army: Guard\nLigne: 24"), "Guard");
}

#[test]
fn infantry_is_never_under_a_cavalry_general() {
    let sheet = |list| Desk::new().pipe("sheet -", list).out;
    let alone = sheet("Murat: cavalry general, good\nLigne: 2 x 24");
    assert!(alone.contains("with no general (+0)"));
    let beside = sheet("Murat: cavalry general, good\nRoche: general of brigade\nLigne: 2 x 24");
    assert!(beside.contains("under Roche (+1)"));
}

#[test]
fn each_brigade_has_its_dice_and_scores_by_battalions_lost_and_fresh() {
    let list = "Lannes: CinC, brilliant\n1st Brigade: Roche, average\n  Foot: 4 x 24";
    let sheet = Desk::new().pipe("sheet -", list).out;
    let (caption, grid) = sheet
        .split_once("Brigade morale, ")
        .unwrap()
        .1
        .split_once("<table>")
        .unwrap();
    assert!(caption.starts_with("under Roche (+1)"));
    let cells = |row: &str| {
        let texts = row
            .split('<')
            .filter_map(|own| Some(own.split_once('>')?.1));
        Vec::from_iter(texts.filter(|own| !own.is_empty())).join(", ")
    };
    let rows = grid.split_once("</tr></table>").unwrap().0.split("</tr>");
    // The score is lost + fresh + 3, and each die shows from 2 to 5.
    let expected = [
        "Lost, Throw, 0 fresh, 1 fresh, 2 fresh, 3 fresh",
        "1, 1 die, 4, pass, pass, pass",
        "2, 2 dice, 5, 6, 7",
        "3, 3 dice, 6, 7",
        "4, 4 dice, fail",
    ];
    assert_eq!(Vec::from_iter(rows.map(cells)), expected);
}

#[test]
fn a_players_pages_have_no_notes_or_chart_and_can_end_with_the_procedures() {
    let list =
        "Hussars: 24 {Player=Alan}\nLigne: 24 {Player=Bea}\nCuirassiers: 24 veteran {Player=Bea}";
    let desk = Desk::with("side.txt", list);
    let marks = ["class=\"chart\"", "Assumed, where", "Note: "];
    let whole = desk.run("sheet side.txt").out;
    assert!(marks.iter().all(|mark| whole.contains(mark)), "{whole}");
    assert!(!whole.contains("The Manx procedures"));
    let shared = desk.run("sheet side.txt --by Player --reference").out;
    assert!(!marks.iter().any(|mark| shared.contains(mark)), "{shared}");
    assert_eq!(shared.matches("The Manx procedures").count(), 2);
}

#[test]
fn the_sheet_matches_profiles_or_says_that_it_cannot() {
    let cases = [
        (
            "quarrie",
            "Nation: France\n34e Ligne: 36",
            "France Fusilier (assumed): fire 0, charging +3",
        ),
        (
            "quarrie",
            "Nation: France\nYoung Guard Brigade\n  Tirailleurs: 24",
            "France Young Guard (assumed)",
        ),
        (
            "quarrie",
            "Nation: France\nGuard: 24 guard",
            "No clear profile",
        ),
        (
            "quarrie",
            "Guard: 24 guard, profile \"Middle Guard\"",
            "France Middle Guard: fire +2",
        ),
        (
            "quarrie",
            "Nation: Britain\n1st Hussars KGL: 18",
            "Britain KGL Hussar (assumed)",
        ),
        (
            "quarrie",
            "Nation: Britain\n3rd Dragoon Guards: 18",
            "Britain Dragoon Guard (assumed)",
        ),
        (
            "quarrie",
            "Nation: Britain\nPortuguese Brigade\n  Caçadores: 24",
            "Portugal Cacadore (assumed)",
        ),
        (
            "quarrie",
            "Nation: Russia\nGuns: 3 x 12pdr",
            "Russia Position artillery (assumed)",
        ),
        ("quarrie", "Foot: 24", "No clear profile: give its nation"),
        ("aon", "Nation: Austria\nJägers: 24", "stays all game"),
        ("aon", "Guard Cossacks: 18", "Guard Cossacks: Morale 4"),
        ("aon", "Uhlans: 18", "Lances: +1"),
        ("aon", "Guns: 2 x 8pdr + 1 howitzer", "Howitzers: -1"),
    ];
    let desk = Desk::new();
    let sheet = |game, list| desk.pipe(&format!("sheet - --profiles {game}"), list);
    for (game, list, note) in cases {
        assert!(sheet(game, list).out.contains(note), "{list}");
    }
    let plain = sheet(
        "aon",
        "Nation: Spain\nLight: 24\nDragoons: 18\nGuns: 2 x 8pdr",
    );
    assert!(!plain.out.contains("aside other"));
    let unknown = sheet(
        "quarrie",
        "Nation: France\nX: 24 guard, profile \"Yung Guard\"",
    );
    assert_eq!(unknown.code, 2);
    assert!(unknown.err.contains("line 2") && unknown.err.contains("France Young Guard"));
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

const BROWSER_FLAGS: &[&str] = &[
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--dump-dom",
];

fn is_root() -> bool {
    let id = Command::new("id").arg("-u").output();
    id.is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// What `PROBE` reports on the sheet in Chromium.
fn probe(desk: &Desk, sheet: &str) -> Value {
    let escaped = sheet.replace('&', "&amp;").replace('"', "&quot;");
    let frame = PROBE.replace("SHEET", &escaped);
    desk.put("probe.html", format!("<meta charset=utf-8>{frame}"));

    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(BROWSER_FLAGS);
    // Chromium will not start as root with its sandbox on.
    if is_root() {
        browser.arg("--no-sandbox");
    }
    let profile = desk.path("profile");
    browser.arg(format!("--user-data-dir={}", profile.display()));
    browser.arg(desk.path("probe.html"));
    let page = String::from_utf8(browser.output().unwrap().stdout).unwrap();
    serde_json::from_str(page.split("REPORT").nth(1).unwrap()).unwrap()
}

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
    let report = probe(&desk, &sheet);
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
