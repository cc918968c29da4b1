//! House rules change and add to the tables.

use muster_roll::{Army, Format, Rules, Severity};

use crate::support::{Desk, army_under, broken, rules, severities};

#[test]
fn each_kind_of_cost_can_change() {
    let changes = [
        (
            "infantry.class.veteran.costs = { 36 = 40 }",
            "36 veteran",
            40,
        ),
        ("infantry.rifle = { 24 = 10 }", "24 elite rifles", 42),
        ("squads.musket.cornet = 5", "elite musket squad, cornet", 14),
        ("cavalry.base = { 8 = 14 }", "8 dragoons", 18),
        ("cavalry.picket = 2", "8 hussars, pickets", 29),
        ("artillery.redoubt = 2", "1 x 12pdr, redoubt", 36),
        ("artillery.quality.guard.extra = 6", "1 x 8pdr, guard", 22),
        ("artillery.reduction = 1000", "3 x 8pdr", 0),
        ("rulings.teams_per_gun = 2", "1 x 8pdr", 20),
        (
            "staff.rank.spare-general.good = 11",
            "spare general, good",
            11,
        ),
        ("staff.adc = 3", "CinC, 2 ADCs", 56),
    ];
    for (change, unit, points) in changes {
        assert_eq!(
            army_under(&format!("X: {unit}"), &rules(change)).total(),
            points,
            "{change}"
        );
    }
}

const ADDITIONS: &str = r#"
    infantry.class.veteran.costs = { 28 = 31 }
    infantry.class.raw-recruits = { costs = { 24 = 14, 36 = 20 }, name = "Raw" }
    cavalry.type.camelry = { extra = { 8 = 1, 24 = 3 }, may_picket = true }
    artillery.gun.3pdr.cost = 7
    artillery.gun.rocket.cost = 11
    words.class.elite = ["tercio"]
    words.nation.Ottoman = "ottoman, turkish"
"#;

#[test]
fn sizes_rows_and_words_can_be_added() {
    let rules = rules(ADDITIONS);
    let units = [
        ("28 veteran", 31),
        ("30 raw recruits", 17),
        ("24 camelry, pickets", 63),
        ("2 x 3 pounders", 22),
        ("3 rockets", 39),
        ("24 Turkish tercio", 32),
    ];
    for (unit, points) in units {
        let army = army_under(&format!("X: {unit}"), &rules);
        assert_eq!(army.total(), points, "{unit}");
        assert!(army.is_legal(), "{unit}");
        for format in [Format::Text, Format::Toml, Format::Csv] {
            assert_eq!(
                army_under(&army.write(format).unwrap(), &rules).total(),
                points
            );
        }
    }
}

#[test]
fn numbers_and_severities_can_change() {
    let hussars = |change| army_under("X: 13 x 6 hussars", &rules(change));
    assert!(broken(&hussars("guideline.cavalry-general.squadrons = 13")).is_empty());
    assert!(broken(&hussars("guideline.cavalry-general.severity = 'off'")).is_empty());
    let warned = hussars("guideline.cavalry-general.severity = 'warning'");
    assert_eq!(severities(&warned), [Severity::Warning]);
    let lancers_may_picket = rules("cavalry.type.lancer.may_picket = true");
    assert!(army_under("X: 8 lancers, pickets", &lancers_may_picket).is_legal());
}

#[test]
fn the_printed_tables_load_back_unchanged() {
    let desk = Desk::new();
    desk.put("club.toml", ADDITIONS);
    let printed = desk.run("catalogue --toml --rules club.toml").out;
    desk.put("again.toml", &printed);
    assert_eq!(desk.run("catalogue --toml --rules again.toml").out, printed);
    assert_eq!(
        army_under("X: 24 Turkish tercio\nY: 3 rockets", &rules(&printed)).total(),
        32 + 39
    );
}

#[test]
fn changed_tables_never_pass_as_the_manx_ones() {
    assert_eq!(Rules::manx().name(), "Manx");
    assert_eq!(
        rules("name = 'Manx'\nstaff.adc = 3").name(),
        "Manx with house rules"
    );
}

#[test]
fn the_dearest_rules_cannot_overflow() {
    let rules = rules(
        "artillery = { redoubt = 100, gun.12pdr.cost = 1000000 }\nstaff.rank.cinc.average = 1000000",
    );
    let refusal = Army::read("X: 1000 x 12pdr, redoubt", &rules).unwrap_err();
    assert!(refusal.to_string().contains("1,000,000"));
    assert_eq!(army_under("X: 1000 x CinC", &rules).total(), 1_000_000_000);
}

#[test]
fn a_flag_beats_the_list_which_beats_the_folder() {
    let desk = Desk::new();
    for (file, cost) in [
        ("club/house-rules.toml", 20),
        ("club/named.toml", 21),
        ("flag.toml", 22),
    ] {
        desk.put(file, format!("artillery.gun.12pdr.cost = {cost}"));
    }
    let gun = "Gun: 1 x 12pdr, static";
    desk.put("club/plain.txt", gun)
        .put("club/named.txt", format!("Rules: named.toml\n{gun}"))
        .put("club/manx.txt", format!("Rules: Manx\n{gun}"));
    let total = |list| desk.json(&format!("price {list}"))["total"].clone();
    assert_eq!(total("club/manx.txt"), 18);
    assert_eq!(total("club/plain.txt"), 20);
    assert_eq!(total("club/named.txt"), 21);
    assert_eq!(total("club/named.txt --rules flag.toml"), 22);

    let refused = desk.run("compare club/plain.txt club/named.txt");
    assert!(refused.code == 2 && refused.err.contains("different rules"));
    desk.put("away/house-rules.toml", "artillery.gun.12pdr.cost = 23")
        .put("away/plain.txt", gun);
    let namesakes = desk.run("compare club/plain.txt away/plain.txt");
    assert!(namesakes.code == 2 && namesakes.err.contains("same name"));
    // A copy saved elsewhere keeps its prices.
    desk.run("convert club/plain.txt -o copy.toml");
    assert_eq!(total("copy.toml"), 20);
}

#[test]
fn rules_that_are_named_only_in_a_title_get_a_note() {
    for title in ["rules club.toml", "Raiders (club.toml)"] {
        let priced = Desk::with("army.txt", format!("{title}\nFoot: 24")).run("price army.txt");
        let words = priced.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains("write `Rules: club.toml`"), "{words}");
    }
}

#[test]
fn a_row_in_the_plural_answers_to_the_singular() {
    let rules = rules(
        "artillery.gun.rockets.cost = 14
         infantry.class.levies.costs.24 = 11
         cavalry.type.chasseurs-a-cheval.extra.24 = 1
         cavalry.type.lancers.extra.24 = 2
         infantry.class.heavies.costs.24 = 3",
    );
    let units = [
        ("1 rocket", 18),
        ("2 rockets", 36),
        ("24 levy infantry", 11),
        ("24 chasseur a cheval", 37),
        // These singulars have work to do already.
        ("24 lancer", 44),
        ("1 heavy 6pdr", 14),
    ];
    for (unit, points) in units {
        let army = army_under(&format!("X: {unit}"), &rules);
        assert_eq!(army.total(), points, "{unit}");
    }
}

#[test]
fn the_catalogue_stars_what_house_rules_change() {
    let desk = Desk::with(
        "club.toml",
        "artillery.gun = { 12pdr.cost = 20, 9pdr.cost = 12, rocket.cost = 14 }
         guideline.cavalry-general.squadrons = 16",
    );
    let printed = desk.run("catalogue --rules club.toml").out;
    let starred: Vec<String> = printed
        .lines()
        .filter(|line| line.contains('*'))
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
        .collect();
    assert_eq!(
        starred,
        [
            "12 pdr *20 once a turn",
            "rocket *14 *once a turn",
            "4 cavalry-general error *More than 16 squadrons need a Cavalry",
            "A * marks what differs from the Manx tables.",
        ]
    );
    assert!(!desk.run("catalogue").out.contains('*'));
    let sheet = desk.run("catalogue --rules club.toml --format csv").out;
    assert!(sheet.contains("12 pdr,20,"), "{sheet}");
}
