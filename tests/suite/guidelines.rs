//! Each rule on its boundary, and one past it.

use muster_roll::Severity;

use crate::support::{army, army_under, broken, rules};

/// Makes a force all arms without straining any count.
const HORSE_AND_GUN: &str = "Scouts: 6 hussars\nGun: 1 x 6pdr, horse\n";

#[track_caller]
fn boundary(rule: &str, severity: Severity, on: &str, past: &str) {
    assert!(
        !broken(&army(on)).contains(&rule),
        "{rule} should hold for:\n{on}"
    );
    let past = army(past);
    let finding = past
        .findings()
        .find(|finding| finding.rule() == rule)
        .unwrap_or_else(|| panic!("{rule} should be broken"));
    assert_eq!(finding.severity(), severity);
}

#[track_caller]
fn error(rule: &str, list: &str, on: &str, past: &str) {
    boundary(
        rule,
        Severity::Error,
        &list.replace("{}", on),
        &list.replace("{}", past),
    );
}

#[test]
fn cinc() {
    error(
        "cinc",
        &format!("{HORSE_AND_GUN}{{}}"),
        "Sappers: special, 5 pts",
        "Screen: musket squad",
    );
    error(
        "cinc",
        &format!("{HORSE_AND_GUN}Foot: 24\nX: {{}}"),
        "CinC",
        "ally-general",
    );
    let allied =
        "Allies: allied, Silveira, poor\n  Foot: 24\n  Scouts: 6 hussars\n  Gun: 1 x 6pdr\n{}";
    error(
        "cinc",
        allied,
        "Aide: cavalry staff officer",
        "Own troops: 24 line",
    );
}

#[test]
fn any_two_arms_may_be_all_arms() {
    let two = rules("rulings.arms_needed = 2");
    assert_eq!(
        broken(&army_under("Foot: 24\nScouts: 6 hussars", &two)),
        ["cinc"]
    );
    assert!(broken(&army_under("Foot: 24", &two)).is_empty());
}

#[test]
fn brilliant_generals() {
    boundary(
        "brilliant-generals",
        Severity::Warning,
        "A: CinC, +3\nB: cavalry general, +2",
        "A: CinC, +3\nB: cavalry general, +3",
    );
}

#[test]
fn ally_general() {
    let list = "Portuguese Division: allied\n  Foot: 24\n{}X: ally-general";
    boundary(
        "ally-general",
        Severity::Warning,
        &list.replace("{}", "  "),
        &list.replace("{}", ""),
    );
}

#[test]
fn cavalry_general() {
    error(
        "cavalry-general",
        "A: 2 x 24 hussars\nB: {} x 6 dragoons, isolated",
        "4",
        "5",
    );
    error(
        "cavalry-general",
        "A: 13 x 6 hussars\nB: {}",
        "cavalry general",
        "CinC",
    );
}

#[test]
fn division_general() {
    error(
        "division-general",
        "A: 8 x 24 line\nB: {} x 24 light\nC: 4 musket squads",
        "1",
        "2",
    );
    error(
        "division-general",
        "A: {} batteries of 1 x 8pdr\nB: 3 x battalion gun",
        "2",
        "3",
    );
    error(
        "division-general",
        "A: 10 x 24 line\nB: {}",
        "CinC",
        "cavalry general",
    );
    error(
        "division-general",
        "A: 10 x 24 line\nB: {}",
        "general of division",
        "general of brigade",
    );
}

#[test]
fn cavalry_regiments() {
    error(
        "cavalry-regiments",
        &format!("{HORSE_AND_GUN}A: 2 x 24 light\nB: {{}} x 18 dragoons"),
        "2",
        "3",
    );
    error(
        "cavalry-regiments",
        "A: 24 line\nB: 3 x 18 dragoons\n{}",
        "",
        "Gun: 1 x 8pdr",
    );
}

#[test]
fn skirmish_squads() {
    error(
        "skirmish-squads",
        "A: 2 x 24 militia\nB: 24 light\nC: {} rifle squads",
        "4",
        "5",
    );
}

#[test]
fn foot_guns() {
    let list = "Scouts: 6 hussars\nA: 2 x 24 line\nB: 1 x battalion gun\nC: {} x 12pdr, static";
    error("foot-guns", list, "1", "2");
    let past = army(&list.replace("{}", "3"));
    assert!(
        past.findings()
            .any(|finding| finding.message() == "4 foot guns, but only 2 battalions (guideline 8)")
    );
    error(
        "foot-guns",
        "A: 24 line\nB: 3 x 8pdr\n{}",
        "",
        "Scouts: 6 hussars",
    );
}

#[test]
fn horse_guns() {
    error(
        "horse-guns",
        "A: 24 line\nB: 18 hussars\nC: {} x 6pdr, horse",
        "3",
        "4",
    );
}

#[test]
fn brigade_generals_are_optional() {
    assert!(broken(&army("Waive: 10\n1st Brigade\n  Foot: 9 x 24")).is_empty());
}

#[test]
fn adcs() {
    error("adcs", "X: CinC, 2 ADCs, {} orders", "3", "4");
}

#[test]
fn bodyguards() {
    error(
        "bodyguards",
        "X: {}, 1 bodyguard",
        "CinC",
        "general of division",
    );
    error(
        "bodyguards",
        "X: {}, 1 bodyguard",
        "ally-general",
        "cavalry general",
    );
}

#[test]
fn one_cinc() {
    error("one-cinc", "X: {} x CinC", "1", "2");
}

#[test]
fn spare_general() {
    error(
        "spare-general",
        "Foot: 24\nX: spare general\nY: {}",
        "CinC",
        "ally-general",
    );
}

#[test]
fn second_in_command() {
    error(
        "second-in-command",
        "X: {}, 2ic",
        "cavalry general",
        "general of brigade",
    );
    let two = "X: general of division, 2ic\nAllies: allied\n  Foot: 24\n{}Y: cavalry general, 2ic";
    error("second-in-command", two, "  ", "");
}

#[test]
fn dispersed_lights() {
    error(
        "dispersed-lights",
        "A: 2 x 24 light, dispersed\nB: {} x 24 line\nC: 24 light",
        "6",
        "5",
    );
}

#[test]
fn pickets() {
    for kind in [
        "hussars",
        "guard hussars",
        "elite hussars",
        "militia light cavalry",
        "cossacks",
    ] {
        error("pickets", "X: 8 {}, pickets", kind, "lancers");
    }
}

#[test]
fn points_limit() {
    error("points-limit", "Limit: {}\nX: 36 veteran", "42", "41");
}

#[test]
fn stated_points() {
    boundary(
        "stated-points",
        Severity::Warning,
        "X: 2 x 36 veteran, 84 pts",
        "X: 2 x 36 veteran, 85 pts",
    );
    boundary(
        "stated-points",
        Severity::Warning,
        "X: 36 veteran\nTotal: 42",
        "X: 36 veteran\nTotal: 41",
    );
}

#[test]
fn a_waived_finding_stays_but_is_no_error() {
    for waiver in [
        "7",
        "skirmish-squads",
        "Guideline 7",
        "skirmish squads - a forest fight",
    ] {
        let army = army(&format!("Waive: {waiver}\nX: rifle squad"));
        assert!(army.is_legal());
        assert_eq!(
            army.findings()
                .map(|finding| finding.severity())
                .collect::<Vec<_>>(),
            [Severity::Waived]
        );
    }
}
