//! A game that is saved, shared among named players, printed and amended.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::{Desk, fits_80_columns, items};

/// Foy's two brigades have no brigadiers. It costs 50 + 18 + 96 + 108, which is 272.
const SIDE: &str = "Army: Left
Limit: 273
Ney: CinC, average
1st Division: Foy, brilliant
  1st Brigade:
    Ligne: 4 x 24 {Owner=Alan, Box=2}
  2nd Brigade:
    Veteran Fusiliers: 3 x 36 1st class {Owner=Bea, Notes=flag is loose}
";

const CLUB: &str = "Nation,Brigade,Name,Qty,Figures,Owner
France,1st Brigade,1er Ligne,2,24,Alan
France,2nd Brigade,2e Ligne,2,24,Bea
France,3rd Brigade,3e Ligne,2,24,Colin
France,4th Brigade,4e Ligne,2,24,Dot
Prussia,5th Brigade,1st Musketeers,3,24,Alan
Prussia,6th Brigade,2nd Musketeers,1,24,Bea
";
const BALANCE: &str =
    "balance club.csv --attacker-where Nation=France --defender-where Nation=Prussia --whole";

fn values<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    items(list).iter().map(|own| &own[key]).collect()
}

/// Each printed page's words.
fn pages(html: &str) -> Vec<String> {
    let words = |page: &str| {
        let texts = page
            .split('<')
            .filter_map(|own| Some(own.split_once('>')?.1));
        Vec::from_iter(texts.flat_map(str::split_whitespace)).join(" ")
    };
    html.split("<article").skip(1).map(words).collect()
}

/// The general that each brigade tests under, in order of their names.
fn generals(html: &str) -> Vec<&str> {
    let grids = html.split("Brigade morale, ").skip(1);
    let mut generals = Vec::from_iter(grids.map(|own| own.split('<').next().unwrap()));
    generals.sort_unstable();
    generals
}

#[test]
fn players_have_names_and_their_own_figures() {
    let desk = Desk::with("side.txt", SIDE);
    let split = desk.json("split side.txt --players Bea,Alan");
    assert_eq!(values(&split["commands"], "player"), ["Bea", "Alan"]);
    // Foy goes with most of his troops, and Ney evens the points.
    assert_eq!(values(&split["commands"], "total"), [108 + 18, 96 + 50]);
    for players in ["Bea,bea", "2.5", ",", "Bea,-"] {
        assert_eq!(
            desk.run(&format!("split side.txt --players {players}"))
                .code,
            2
        );
    }
    assert!(desk.run("split side.txt").err.contains("--players"));
}

#[test]
fn labels_are_honoured_and_saved_on_headings() {
    let desk = Desk::with(
        "side.txt",
        SIDE.replace("1st Brigade:", "1st Brigade: {Player=Bea}"),
    );
    desk.run("split side.txt --players Alan,Bea --together -o side.txt --force");
    let saved = desk.get("side.txt");
    assert!(saved.contains("1st Brigade: {Player=Bea}") && saved.contains("Limit: 273"));
    assert!(saved.contains("2nd Brigade: {Player=Alan}"));
    assert_eq!(
        values(&desk.json("split side.txt")["commands"], "total"),
        [96 + 50, 108 + 18]
    );

    let renamed = desk.run("split side.txt --players Alan,Cy").out;
    assert!(renamed.contains("no longer include Bea"));
    let joined = desk.json("split side.txt --players Alan,Bea,Cy");
    assert!(joined["notes"].to_string().contains("no troops for Cy"));
    assert!(!values(&joined["commands"], "total").contains(&&json!(0)));
}

#[test]
fn a_command_has_its_sides_limit_verdict_and_generals() {
    let desk = Desk::with("side.txt", SIDE);
    desk.run("split side.txt --players 2 -o game");
    let both = "game/side-1.txt game/side-2.txt";
    let sheet = desk.run(&format!("sheet --together {both}")).out;
    assert_eq!(generals(&sheet), ["under Foy (+3), the nearest general"; 2]);
    let second = desk.run("check game/side-2.txt").out;
    assert!(second.contains("126 points, in a side of 272 of 273 points, 1 left. Legal."));

    // What a player adds to his own list is his, and counts against the side's limit.
    desk.put(
        "game/side-2.txt",
        desk.get("game/side-2.txt") + "3rd Brigade:\n  Garde: 12 1st class\n",
    );
    assert_eq!(desk.json("price game/side-2.txt")["total"], 126 + 12);
    for lists in [both, "game/side-2.txt"] {
        let checked = desk.json(&format!("check --together {lists}"));
        assert_eq!(values(&checked["findings"], "rule"), ["points-limit"]);
    }
    assert_eq!(
        desk.json(&format!("check --together {both}"))["total"],
        272 + 12
    );
    assert_eq!(
        desk.run("check game/side-2.txt --waive points-limit").code,
        0
    );
}

#[test]
fn a_command_is_the_same_in_every_format() {
    let desk = Desk::with(
        "side.txt",
        format!("Side and ratio: attacker, 3:1 or more, within 7%\n{SIDE}"),
    );
    desk.run("split side.txt --players Alan,Bea -o .");
    for ending in ["txt", "csv", "toml", "json"] {
        desk.run(&format!("convert side-2.txt -o copy.{ending}"));
        let copy = desk.json(&format!("price copy.{ending}"));
        assert_eq!(
            [&copy["player"], &copy["total"], &copy["side"]["total"]],
            [&json!("Bea"), &json!(126), &json!(272)]
        );
        assert!(
            desk.get(&format!("copy.{ending}"))
                .contains("attacker, 3:1 or more, within 7%")
        );
    }
    desk.put(
        "slip.txt",
        desk.get("side-2.txt").replace("player: Bea", "player: Bee"),
    );
    assert!(desk.run("price slip.txt").err.contains("`Alan` and `Bea`"));
    assert!(
        desk.pipe("price -", "Side and ratio: 3:2\nLigne: 24")
            .err
            .contains("within 5%")
    );
}

fn random_side(random: &mut Rng) -> String {
    let mut lines = vec![format!("Army: Left\nLimit: {}", random.u32(200..900))];
    lines.extend(random.bool().then(|| "Chief: CinC, good".to_owned()));
    let mut general = |rank: &str, indent: &str, random: &mut Rng| {
        let rating = ["poor", "average", "good"][random.usize(..3)];
        lines.push(format!("{indent}{rank}:"));
        let name = ["Foy", "Ney", "Soult", "Merle", "Reille", "Maucune"][lines.len() % 6];
        lines.extend(
            random
                .bool()
                .then(|| format!("{indent}  {name}: general of {rank}, {rating}")),
        );
        let unit = match indent.is_empty() {
            true => "Guns: 3 x 8pdr".to_owned(),
            false => format!("Ligne: {} x 24", random.u32(1..5)),
        };
        lines.push(format!("{indent}  {unit}"));
    };
    for _ in 0..random.u32(1..4) {
        general("Division", "", random);
        for _ in 0..random.u32(1..4) {
            general("Brigade", "  ", random);
        }
    }
    lines.join("\n")
}

#[test]
fn a_side_is_the_same_whole_or_shared() {
    let mut random = Rng::with_seed(1812);
    let mut verdicts = Vec::new();
    for _ in 0..25 {
        let text = random_side(&mut random);
        let desk = Desk::with("side.txt", &text);
        let players = random.usize(1..4);
        let split = desk.json(&format!("split side.txt --players {players} -o ."));
        if split["errors"].is_array() {
            continue;
        }
        desk.run(&format!(
            "split side.txt --players {players} --together -o shared.txt"
        ));
        let files = Vec::from_iter((1..=players).map(|own| format!("side-{own}.txt")));
        let whole = desk.json("check side.txt");
        let rules = |report: &Value| json!(values(&report["findings"], "rule"));
        let mut sum = 0;
        for file in &files {
            let command = desk.json(&format!("check {file}"));
            assert_eq!(rules(&command), rules(&whole), "{text}");
            sum += command["total"].as_i64().unwrap();
        }
        assert_eq!(sum, whole["total"], "{text}");
        let files = files.join(" ");
        let together = desk.json(&format!("check --together {files}"));
        assert_eq!(rules(&together), rules(&whole), "{text}");
        assert_eq!(together["total"], whole["total"], "{text}");

        let [alone, by_label, by_file] = [
            "side.txt",
            "shared.txt --by Player",
            &format!("--together {files}"),
        ]
        .map(|lists| desk.run(&format!("sheet {lists}")).out);
        assert_eq!(by_label, by_file, "{text}");
        // A brigade that players share has its odds on each one's page.
        let is_by_units = split["notes"].to_string().contains("fewer brigades");
        let [mut alone, mut shared] = [generals(&alone), generals(&by_label)];
        if is_by_units {
            alone.dedup();
            shared.dedup();
        }
        assert_eq!(alone, shared, "{text}");
        verdicts.push(whole["legal"].as_bool().unwrap());
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn the_print_starts_with_the_umpires_page() {
    let desk = Desk::with(
        "a.txt",
        SIDE.replace("2nd Brigade:", "2nd Brigade: {Arrives=3}"),
    );
    desk.put(
        "d.txt",
        "Army: Right\nFoot: 3 x 36 {Owner=alan, Box=10}\nHorse: 2 x 24 hussars {Owner=Alan, Box=9}",
    );
    desk.run("split a.txt --players Alan,Bea --together -o a.txt --force");
    desk.put(
        "d.txt",
        desk.get("d.txt")
            .replace("48 hussars, 8 sqns", "2 x 24 hussars"),
    );
    let printed = pages(
        &desk
            .run("sheet a.txt d.txt --by Player --scenario open")
            .out,
    );
    let [umpire, alan, bea, right] = &printed[..] else {
        panic!("{printed:?}");
    };
    for words in [
        "Fair: 3.02:2 against the agreed 3:2.",
        "Alan Attacker Ney; 1st Brigade of 1st Division 146",
        "Alan 252 Box 2 96 Ligne 24 1st Class Alan (attacker) 4 96 Box 9 48 Horse",
        "Box 10 108 Foot",
    ] {
        assert!(umpire.contains(words), "{words}: {umpire}");
    }
    assert!(alan.contains("Left, Alan's command") && alan.contains("Attacker."));
    assert!(bea.contains("2nd Brigade (arrives turn 3) 108"));
    assert!(bea.contains("at the start: 18 points. Arrives turn 3: 108 points."));
    assert!(right.contains("Defender.") && !right.contains("Ligne"));
    assert_eq!(
        pages(&desk.run("sheet a.txt d.txt --by Player --hide-points").out).len(),
        3
    );
}

#[test]
fn the_opponent_sees_only_what_is_on_the_table() {
    let later = "3rd Brigade: {Arrives=4}\n  Hussards: 24\nReserve: {Arrives=start}\n  Old Guard Grenadiers: 32, 48 pts\n  Guns: 3 x 8pdr, elite\n";
    let desk = Desk::with("side.txt", format!("{SIDE}{later}"));
    let expected = "Left Left As it is seen on the table Ney 1 CinC 1st Division Foy 1 General of Division \
        1st Brigade Ligne 4 battalions of 24 figures 2nd Brigade Fusiliers 3 battalions of 36 figures \
        Reserve Grenadiers 1 battalion of 32 figures Guns 1 battery of 3 guns";
    assert_eq!(pages(&desk.run("sheet side.txt --as-seen").out), [expected]);
}

#[test]
fn a_game_is_amended_with_its_terms_and_players() {
    let desk = Desk::with("club.csv", CLUB);
    let first = desk.json(&format!(
        "{BALANCE} --where Owner!=Dot --scenario open -o game"
    ));
    assert_eq!(
        [&first["attacker"]["total"], &first["defender"]["total"]],
        [144, 96]
    );
    desk.run("split game/attacker.txt --players Alan,Bea,Cy -o game");
    assert_eq!(
        desk.run("compare game/attacker.txt game/defender.txt").code,
        0
    );
    assert_eq!(
        desk.json(&format!("{BALANCE} --like game"))["changes"],
        json!([])
    );

    // Dot's brigade takes the place of Colin's, under the same player.
    let amend = format!("{BALANCE} --where Owner!=Colin --like game");
    let changes = json!([
        { "owner": "Colin", "side": "attacker", "name": "3e Ligne", "count": -2, "points": -48 },
        { "owner": "Dot", "side": "attacker", "name": "4e Ligne", "count": 2, "points": 48 },
    ]);
    assert_eq!(desk.json(&amend)["changes"], changes);
    assert_eq!(desk.run(&format!("{amend} -o game")).code, 2);
    let amended = desk.run(&format!("{amend} -o game --force"));
    assert!(fits_80_columns(&amended.out) && amended.err.contains("attacker-1.txt and the like"));
    let saved = desk.get("game/attacker.txt");
    for heading in [
        "1st Brigade: {Player=Alan}",
        "2nd Brigade: {Player=Bea}",
        "4th Brigade: {Player=Cy}",
    ] {
        assert!(saved.contains(heading), "{saved}");
    }
    assert_eq!(
        desk.json(&format!("{BALANCE} --like game --ratio 2:1"))["ratio"],
        json!([2, 1])
    );
    assert!(
        desk.run(&format!("{BALANCE} --like nowhere"))
            .err
            .contains("attacker.txt")
    );
}

#[test]
fn a_better_cinc_comes_when_the_points_allow() {
    let troops = "1st Brigade:\n  Ligne: 12 x 48\n  Hussars: 24\n  Guns: 3 x 8pdr\nWaive: division-general\n";
    let desk = Desk::with(
        "a.txt",
        format!("Mack: CinC, poor\nCharles: CinC, average\nNey: CinC, brilliant\n{troops}"),
    );
    desk.put("d.txt", format!("Blake: CinC, poor\n{troops}"));
    let cinc = |tolerance: u32| {
        desk.json(&format!(
            "balance a.txt d.txt --whole --tolerance {tolerance}"
        ))["attacker"]["entries"][0]["name"]
            .clone()
    };
    assert_eq!([0, 5, 20].map(cinc), ["Mack", "Charles", "Ney"]);
}

#[test]
fn collections_that_are_fair_already_are_fielded_whole() {
    let desk = Desk::with("a.txt", "Ligne: 4 x 24\nVoltigeurs: 1 musket squad");
    desk.put("d.txt", "Foot: 4 x 24");
    for flag in ["", "--whole"] {
        let game = desk.json(&format!("balance a.txt d.txt --tolerance 10 {flag}"));
        assert_eq!(game["attacker"]["total"], 96 + 7);
        assert!(
            game["notes"]
                .to_string()
                .contains("legal and fair as they stand")
        );
    }
}

#[test]
fn the_same_figures_on_both_sides_are_warned_of_first() {
    let desk = Desk::with("club.csv", CLUB);
    for command in ["compare", "balance"] {
        let line = format!("{command} club.csv club.csv");
        assert!(
            desk.run(&line)
                .out
                .starts_with("warning  both sides have the same figures")
        );
        assert!(
            desk.json(&line)["notes"]
                .to_string()
                .contains("the same figures")
        );
    }
}
