//! Each rule on its boundary, and one past it.

use muster_roll::Severity;

use crate::support::{army, army_under, broken, rules, severities};

/// With any infantry, these make a force of all arms. They break no rule themselves.
const HORSE_AND_GUN: &str = "Scouts: 6 hussars\nGun: 1 x 6pdr, horse\n";

/// The list `on` keeps the rule, and the list `past` breaks it.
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

/// With `on` in place of its `{}` the list keeps the rule, and with `past` it has an error.
#[track_caller]
fn error_boundary(rule: &str, list: &str, on: &str, past: &str) {
    boundary(
        rule,
        Severity::Error,
        &list.replace("{}", on),
        &list.replace("{}", past),
    );
}

#[test]
fn cinc() {
    error_boundary(
        "cinc",
        &format!("{HORSE_AND_GUN}{{}}"),
        "Sappers: special, 5 pts",
        "Screen: musket squad",
    );
    error_boundary(
        "cinc",
        &format!("{HORSE_AND_GUN}Foot: 24\nX: {{}}"),
        "CinC",
        "ally-general",
    );
    let allied =
        "Allies: allied, Silveira, poor\n  Foot: 24\n  Scouts: 6 hussars\n  Gun: 1 x 6pdr\n{}";
    error_boundary(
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
    error_boundary(
        "cavalry-general",
        "A: 2 x 24 hussars\nB: {} x 6 dragoons, isolated",
        "4",
        "5",
    );
    error_boundary(
        "cavalry-general",
        "A: 13 x 6 hussars\nB: {}",
        "cavalry general",
        "CinC",
    );
}

#[test]
fn division_general() {
    error_boundary(
        "division-general",
        "A: 8 x 24 line\nB: {} x 24 light\nC: 4 musket squads",
        "1",
        "2",
    );
    error_boundary(
        "division-general",
        "A: {} batteries of 1 x 8pdr\nB: 3 x battalion gun",
        "2",
        "3",
    );
    error_boundary(
        "division-general",
        "A: 10 x 24 line\nB: {}",
        "CinC",
        "cavalry general",
    );
    error_boundary(
        "division-general",
        "A: 10 x 24 line\nB: {}",
        "general of division",
        "general of brigade",
    );
}

#[test]
fn cavalry_regiments() {
    error_boundary(
        "cavalry-regiments",
        &format!("{HORSE_AND_GUN}A: 2 x 24 light\nB: {{}} x 18 dragoons"),
        "2",
        "3",
    );
    error_boundary(
        "cavalry-regiments",
        "A: 24 line\nB: 3 x 18 dragoons\n{}",
        "",
        "Gun: 1 x 8pdr",
    );
}

#[test]
fn skirmish_squads() {
    error_boundary(
        "skirmish-squads",
        "A: 2 x 24 militia\nB: 24 light\nC: {} rifle squads",
        "4",
        "5",
    );
}

#[test]
fn foot_guns() {
    let list = "Scouts: 6 hussars\nA: 2 x 24 line\nB: 1 x battalion gun\nC: {} x 12pdr, static";
    error_boundary("foot-guns", list, "1", "2");
    let past = army(&list.replace("{}", "3"));
    assert!(
        past.findings()
            .any(|finding| finding.message() == "4 foot guns, but only 2 battalions (guideline 8)")
    );
    error_boundary(
        "foot-guns",
        "A: 24 line\nB: 3 x 8pdr\n{}",
        "",
        "Scouts: 6 hussars",
    );
}

#[test]
fn horse_guns() {
    error_boundary(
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
    error_boundary("adcs", "X: CinC, 2 ADCs, {} orders", "3", "4");
}

#[test]
fn bodyguards() {
    error_boundary(
        "bodyguards",
        "X: {}, 1 bodyguard",
        "CinC",
        "general of division",
    );
    error_boundary(
        "bodyguards",
        "X: {}, 1 bodyguard",
        "ally-general",
        "cavalry general",
    );
}

#[test]
fn one_cinc() {
    error_boundary("one-cinc", "X: {} x CinC", "1", "2");
}

#[test]
fn spare_general() {
    error_boundary(
        "spare-general",
        "Foot: 24\nX: spare general\nY: {}",
        "CinC",
        "ally-general",
    );
}

#[test]
fn second_in_command() {
    error_boundary(
        "second-in-command",
        "X: {}, 2ic",
        "cavalry general",
        "general of brigade",
    );
    let two = "X: general of division, 2ic\nAllies: allied\n  Foot: 24\n{}Y: cavalry general, 2ic";
    error_boundary("second-in-command", two, "  ", "");
}

#[test]
fn dispersed_lights() {
    error_boundary(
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
        error_boundary("pickets", "X: 8 {}, pickets", kind, "lancers");
    }
}

#[test]
fn points_limit() {
    error_boundary("points-limit", "Limit: {}\nX: 36 veteran", "42", "41");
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
        assert_eq!(severities(&army), [Severity::Waived]);
    }
}
