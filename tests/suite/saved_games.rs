//! A saved game's lists, once people have edited them by hand.

use crate::support::Desk;

const CLUB: &str = "Ney: CinC {Side=A}
Soult: CinC {Side=A}
1st Brigade: {Side=A}
  Ligne: 2 x 24
2nd Brigade: {Side=A}
  Léger: 2 x 24 line
3rd Brigade: {Side=D}
  Foot: 4 x 24
";
const BALANCE: &str = "balance club.txt --attacker-where Side=A --defender-where Side=D";

/// Alan and Bea have a brigade each, of 48 points.
fn game() -> Desk {
    let desk = Desk::with("club.txt", CLUB);
    desk.run(&format!("{BALANCE} --whole -o game"));
    desk.run("split game/attacker.txt --players Alan,Bea -o .");
    desk
}

fn edit(desk: &Desk, file: &str, old: &str, new: &str) {
    let text = desk.get(file);
    assert!(text.contains(old), "{text}");
    desk.put(file, text.replace(old, new));
}

#[track_caller]
fn assert_refused(desk: &Desk, command: &str, words: &str) {
    let refused = desk.json(command)["errors"].to_string();
    assert!(refused.contains(words), "{refused}");
}

#[test]
fn sides_that_disagree_on_their_terms_or_rules_are_refused() {
    let desk = game();
    let both = "game/attacker.txt game/defender.txt";
    edit(&desk, "game/attacker.txt", "1:1", "3:2");
    assert_refused(
        &desk,
        &format!("compare {both}"),
        "one list says `attacker, 3:2",
    );
    assert_refused(&desk, &format!("{BALANCE} --like game"), "one list says");
    assert_eq!(desk.run(&format!("compare {both} --ratio 1:1")).code, 0);
    edit(&desk, "game/defender.txt", "1:1", "3:2");
    assert_refused(
        &desk,
        "compare game/defender.txt game/attacker.txt",
        "put the attacker first",
    );

    desk.put("game/ours.toml", "artillery.gun.12pdr.cost = 20");
    edit(
        &desk,
        "game/attacker.txt",
        "Side and",
        "Rules: ours.toml\nSide and",
    );
    assert_refused(&desk, &format!("{BALANCE} --like game"), "different rules");
    assert!(
        desk.run(&format!("sheet {both}"))
            .err
            .contains("different rules")
    );
}

#[test]
fn an_amendment_keeps_the_sides_own_settings_and_shows_its_guesses() {
    let desk = game();
    let settings = "Waive: one-cinc\nLimit: 200\nNey: CinC\nSoult: CinC\n1st Brigade: keep {Player=Al} {Arrives=3}";
    edit(&desk, "game/attacker.txt", "1st Brigade:", settings);
    let amended = desk.json(&format!("{BALANCE} --like game --ratio 2:1"));
    let attacker = &amended["attacker"];
    assert_eq!([&attacker["total"], &attacker["limit"]], [196, 200]);
    assert!(attacker["guesses"].to_string().contains("keep"));
    let labels = &attacker["entries"][2]["labels"];
    assert_eq!([&labels["Player"], &labels["Arrives"]], ["Al", "3"]);
}

#[test]
fn players_lists_that_differ_are_never_joined_in_silence() {
    let together = "check --together attacker-1.txt attacker-2.txt";
    let desk = game();
    assert_refused(
        &desk,
        "check --together game/attacker.txt attacker-2.txt",
        "already",
    );
    edit(&desk, "attacker-1.txt", "Player=Bea", "Player=Alan");
    assert_refused(&desk, together, "differ about who has Léger");

    let desk = game();
    edit(
        &desk,
        "attacker-2.txt",
        "For player",
        "Limit: 50\nFor player",
    );
    assert_refused(&desk, together, "differ about the side's limit");

    let desk = game();
    edit(
        &desk,
        "attacker-2.txt",
        "2nd Brigade:",
        "2nd Brigade (allied):",
    );
    let joined = desk.json(together);
    assert_eq!(joined["findings"][0]["rule"], "ally-general");
    assert!(
        joined["notes"]
            .to_string()
            .contains("differ about Bea's command")
    );

    desk.run("split game/attacker.txt --players Alan,Bea,Cy -o . --force");
    assert!(
        desk.json(together)["notes"]
            .to_string()
            .contains("Cy's command is not among the lists")
    );
}
