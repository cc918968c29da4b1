//! What the lines of a text list do to one another: defaults, headings, assumptions and notes.

use crate::support::{Desk, army, total};

/// What was assumed for the last entry.
fn assumptions(list: &str) -> Vec<String> {
    army(list).entries().last().unwrap().assumptions().collect()
}

/// The formations that each entry is in, such as "1st Division/1st Brigade".
fn paths(list: &str) -> Vec<String> {
    army(list)
        .entries()
        .map(|entry| entry.formation().join("/"))
        .collect()
}

#[test]
fn each_assumption_says_where_it_came_from() {
    assert_eq!(
        assumptions("95th Rifles: 24"),
        ["1st Class", "rifles (from the name)"]
    );
    assert_eq!(
        assumptions("Nation: Britain\nScale: 1:20\n9th Foot (650 men)"),
        [
            "British 1st Class (from the nation)",
            "33 figures for 650 men at 1:20 (from the scale)"
        ]
    );
    assert_eq!(
        assumptions("Default: 24 figure battalions\nGuard Brigade\n  1st Grenadiers"),
        [
            "Guard (from the heading)",
            "24 figures (from the default on line 1)"
        ]
    );
}

#[test]
fn the_nearest_default_wins_and_ends_with_its_formation() {
    let list = "Default: 24 figure battalions, veteran\n1st Brigade\n  Default: 36 figure battalions\n  1st Foot\n2nd Brigade\n  2nd Foot";
    let points: Vec<i64> = army(list).entries().map(|entry| entry.points()).collect();
    assert_eq!(points, [42, 28]);
    let command = "price - --default \"12 figure battalions\" --format json";
    let flagged = Desk::new().pipe(command, list).json();
    assert_eq!(flagged["total"], 42 + 14);
    let both =
        "Default: 36 figure battalions\nDefault: 24 figure light battalions\n1st Foot\n2nd Léger";
    assert_eq!(total(both), 36 + 28);
}

#[test]
fn headings_nest_by_indentation_or_by_their_words() {
    assert_eq!(
        paths("1st Division\n  1st Brigade\n    A: 24 line\n  B: 24 line\nC: 24 line"),
        ["1st Division/1st Brigade", "1st Division", ""]
    );
    assert_eq!(
        paths(
            "1st Division\n1st Brigade\nA: 24 line\n2nd Brigade\nB: 24 line\n2nd Division\nC: 24 line"
        ),
        [
            "1st Division/1st Brigade",
            "1st Division/2nd Brigade",
            "2nd Division"
        ]
    );
    assert_eq!(
        paths("Imperial Guard:\nA: 24 line\n1st Brigade\nB: 24 line"),
        ["Imperial Guard", "1st Brigade"]
    );
    assert_eq!(
        paths("Imperial Guard:\n1st Brigade\nA: 24 line\nAllies:\n2nd Brigade\nB: 24 line"),
        ["Imperial Guard/1st Brigade", "Allies/2nd Brigade"]
    );
}

#[test]
fn a_battle_and_its_year_are_no_commander() {
    let list = "IV Corps, Wagram 1809\n  Foot: 24";
    assert_eq!(paths(list), ["IV Corps (Wagram 1809)"]);
    assert_eq!(army(list).notes().count(), 0);
    let run = Desk::new().pipe("check -", list);
    assert!(run.out.starts_with("IV Corps (Wagram 1809)\n"));
}

#[test]
fn what_is_not_applied_gets_a_note() {
    let lists = [
        ("Redoubt battery: 3 x 8pdr", "not applied"),
        ("1st Brigade: Ashby\n  Foot: 24", "Ashby was not bought"),
        ("Foot: 24\n3rd Brigade", "nothing under it"),
        ("Nation: Britain\nFoot: 36 1st class", "it would cost 39"),
        ("Horse: 24 veteran hussars", "costs nothing"),
        ("Army: British reserve\nFoot: 24", "Nation: Britain"),
        ("Redoubt Brigade\n  Guns: 3 x 8pdr", "not applied"),
        ("Jeune Garde: 24 elite", "overrules `Jeune Garde`"),
        (
            "5th Foot (24) - stubborn",
            "no part of the price: `stubborn`",
        ),
        ("5th Foot: 24\n~~9th Foot: 24~~", "struck out"),
        (
            "1st Division: Picton, good\n  Picton: general of division",
            "bought twice",
        ),
        ("CinC,Wellington\nUnit,Figures\n1st Foot,24", "passed over"),
        ("Guns: 3 x 6pdr, 12 figures", "crew"),
        (
            "1st Brigade\nA: 24 line\nTotal: 24\n2nd Brigade\nB: 30 line\nTotal: 30",
            "its formation's",
        ),
        ("Jäger Brigade\n  5th Foot: 24", "not applied"),
        ("Name,Figures,Painter\nFoot,24,Me", "`Painter`"),
    ];
    for (list, note) in lists {
        assert!(
            army(list).notes().any(|message| message.contains(note)),
            "{list}"
        );
    }
}

#[test]
fn what_a_player_may_take_for_a_limit_a_nation_or_a_count_gets_a_note() {
    for (list, note) in [
        ("My Austrians (600pts)\n\n24 line", "add `Limit: 600`"),
        ("prussian list v2 - 500 limit\n24 line", "add `Limit: 500`"),
        ("III Corps - 1200 points\n\n24 line", "add `Limit: 1200`"),
        ("Wellington: CinC\n45th Foot: 24", "add `Nation: Britain`"),
        ("5th & 42nd Jagers: 32 figs", "is bought as one"),
    ] {
        assert!(army(list).notes().any(|own| own.contains(note)), "{list}");
    }
    let settled = "My Army (600pts)\nLimit: 600\nNation: Portugal\nWellington: CinC\n24 line";
    assert!(!army(settled).notes().any(|note| note.contains("add `")));
}
