//! The table aids: `play`, `quarrie` and `aon`. Expected chances are worked out beside each case.

use serde_json::{Value, json};

use crate::support::{Desk, fits_80_columns, items};

fn aid(command: &str) -> Value {
    let run = Desk::new().run(&format!("{command} --format json"));
    assert_eq!(run.code, 0, "{command}: {}{}", run.out, run.err);
    run.json()
}

/// Such as "pass 1/6; fail 5/6".
fn outcomes(command: &str) -> String {
    let mut outcomes = Vec::new();
    for outcome in items(&aid(command)["outcomes"]) {
        let name = outcome["outcome"].as_str().unwrap();
        let chance = outcome["chance"].as_str().unwrap();
        outcomes.push(format!("{name} {chance}"));
    }
    outcomes.join("; ")
}

#[test]
fn chances() {
    let cases = [
        // Two averaging dice make 4 to 7 in 1 + 4 + 8 + 10 ways.
        (
            "play brigade-morale --lost 2 --fresh 2 --rating average",
            "pass 23/36; fail 13/36",
        ),
        (
            "play brigade-morale --lost 1 --fresh 4 --rating -1",
            "pass 1/6; fail 5/6",
        ),
        (
            "play brigade-morale --lost 1 --fresh 1 --rating +1",
            "pass 1/1",
        ),
        (
            "play brigade-morale --lost 2 --fresh 0 --rating poor",
            "fail 1/1",
        ),
        (
            "play brigade-morale --lost 0 --fresh 0 --rating dreadful",
            "pass 1/1",
        ),
        ("play officer-loss", "general 1/6; officer 5/6"),
        (
            "play staff-fire --hits 2",
            "general hit 5/9; general safe 4/9",
        ),
        // Two shots, each 1/3 to hit, 1/3 to count and 1/4 to fall on him: 1 - (35/36)².
        (
            "play staff-fire --skirmishers 6 --to-hit 5 --bodyguards 1 --adcs 2",
            "general hit 71/1296; general safe 1225/1296",
        ),
        (
            "play staff-fire --skirmishers 2 --to-hit 1 --bodyguards 3",
            "general safe 1/1",
        ),
        // Four coins: no heads, one or two, three or four.
        (
            "aon fire --bases 6",
            "no effect 1/16; 1 Disorder 5/8; 1 Disorder, 1 casualty 5/16",
        ),
        (
            "aon fire --bases 1 --to-hit -1",
            "no effect 5/6; 1 Disorder 1/6",
        ),
        ("aon charged --by infantry", "routs 1/6; falls back 5/6"),
        ("aon charged --by cavalry", "eliminated 1/3; routed 2/3"),
        // 2d6 ties with 2d6 in 146 ways of 1296.
        (
            "quarrie melee \"French Fusilier\" \"Austrian Fusilier\"",
            "win 575/1296; draw 73/648; loss 575/1296",
        ),
    ];
    for (command, expected) in cases {
        assert_eq!(outcomes(command), expected, "{command}");
    }
    assert!(outcomes("aon evade").starts_with("20 inches 1/36; 21 inches 1/18"));
}

#[test]
fn throws() {
    let cases = [
        ("play brigade-morale --lost 2 --fresh 2 --dice 3,4", "pass"),
        ("play brigade-morale --lost 2 --fresh 2 --dice 4,4", "fail"),
        (
            "play staff-fire --hits 2 --adcs 1 --dice 3,2,1",
            "general hit",
        ),
        (
            "aon fire --bases 4,2 --dice 1,2,3,3,3,4",
            "1 Disorder, 2 casualties",
        ),
        ("aon charged --by cavalry --dice 3", "routed"),
        ("aon evade --dice 3,4", "25 inches"),
        (
            "quarrie melee \"French Old Guard\" \"British Line\" --dice 1,2,3,3",
            "draw",
        ),
    ];
    for (command, result) in cases {
        assert_eq!(aid(command)["result"], result, "{command}");
    }
    let rolled =
        |seed: u32| aid(&format!("aon fire --bases 4,4,4 --roll --seed {seed}"))["dice"].clone();
    assert!(rolled(1) == rolled(1) && rolled(1) != rolled(2));
}

#[test]
fn figures() {
    let squadron =
        |figures: u32, counts_as: u32| json!({ "figures": figures, "counts_as": counts_as });
    let cases = [
        // The first two are the Manx rules' own examples.
        (
            "play reform-cavalry --figures 21 --squadron 8",
            "squadrons",
            json!([squadron(8, 8), squadron(8, 8), squadron(5, 6)]),
        ),
        (
            "play reform-cavalry --figures 5 --squadron 8",
            "squadrons",
            json!([squadron(5, 6)]),
        ),
        (
            "play reform-cavalry --merge 4:elite 5:militia",
            "class",
            json!("militia"),
        ),
        ("play skirmish --figures 36", "squads", json!(4)),
        ("play skirmish --figures 20", "fire_dice", json!(6)),
        (
            "play skirmish --figures 20 --dispersed",
            "fire_dice",
            json!(10),
        ),
        (
            "play reform-infantry 14:guard 11:veteran",
            "class",
            json!("1st-class"),
        ),
        (
            "play reform-infantry 14:elite 11:british-1st-class",
            "class",
            json!("2nd-class"),
        ),
        (
            "play reform-infantry 14:guard 11:militia",
            "class",
            json!("militia"),
        ),
        (
            "play reform-infantry 14:guard 11:guard",
            "counts_as",
            json!(27),
        ),
        (
            "play general --rank cinc --rating brilliant",
            "rally",
            json!(1),
        ),
        (
            "play general --rank cavalry-general --rating good",
            "melee_dice",
            json!(2),
        ),
        (
            "play general --rank cavalry-general --rating -1",
            "melee_dice",
            json!(0),
        ),
        // The conversion's own examples: a veteran battalion, and Marie-Louises.
        (
            "quarrie fire French Fusilier --adjust 1",
            "modifier",
            json!(1),
        ),
        (
            "quarrie fire French Fusilier --adjust -1",
            "modifier",
            json!(-1),
        ),
        (
            "quarrie fire British Rifles --fired --unformed",
            "modifier",
            json!(-4),
        ),
        (
            "quarrie morale Prussian Landwehr --general",
            "modifier",
            json!(-1),
        ),
        (
            "quarrie brigade French Fusilier",
            "class",
            json!("Line / Veteran"),
        ),
        (
            "quarrie brigade Austrian Fusilier",
            "class",
            json!("2nd Line / Conscript"),
        ),
        (
            "quarrie brigade Russian Guard Cuirassiers",
            "class",
            json!("Guard / Elite"),
        ),
        (
            "quarrie pursuit British Hussars --general",
            "modifier",
            json!(-3),
        ),
        (
            "quarrie pursuit French Guard Lancer --general",
            "choices",
            json!([2, 0]),
        ),
    ];
    for (command, key, expected) in cases {
        assert_eq!(aid(command)[key], expected, "{command}");
    }
}

#[test]
fn melee_modifiers() {
    let cases = [
        (
            "\"French Fusilier\" \"British Line\" --attacker charging,column,general --defender volley,cover,buildings",
            [3 + 1 + 1, 2 + 1 + 2],
        ),
        (
            "\"French Fusilier\" \"British Line\" --attacker charging,column --defender square --round 2",
            [1, 2],
        ),
        (
            "\"French Fusilier\" \"Spanish Line\" --attacker volley --defender flanked,unformed --figures 48,24",
            [1 + 2, 1 - 4 - 2],
        ),
        (
            "\"French Hussar\" \"Spanish Line\" --defender open-order --figures 12,36 --adjust -1,1",
            [3 - 1, 1 + 1 + 1 - 2],
        ),
    ];
    for (sides, expected) in cases {
        let melee = aid(&format!("quarrie melee {sides}"));
        let modifiers = ["attacker", "defender"].map(|side| &melee[side]["modifier"]);
        assert_eq!(modifiers, expected, "{sides}");
    }
}

/// One profile's numbers, in the order of the printed columns.
fn printed_row(profiles: &[Value], nation: &str, kind: &str) -> Value {
    let columns = [
        "fire", "charging", "confused", "morale", "control", "line", "column", "road", "skirmish",
    ];
    let is_wanted = |row: &&Value| row["nation"] == nation && row["type"] == kind;
    let row = profiles.iter().find(is_wanted).unwrap();
    json!(columns.map(|key| &row[key]))
}

#[test]
fn profiles_are_as_printed() {
    let report = aid("quarrie profiles");
    let all = items(&report["profiles"]);
    let sizes: Vec<usize> = all
        .chunk_by(|a, b| a["nation"] == b["nation"])
        .map(<[_]>::len)
        .collect();
    assert_eq!(sizes, [10, 17, 18, 20, 9, 5, 13, 12, 19]);
    let row = |nation, kind| printed_row(all, nation, kind);
    assert_eq!(
        row("Britain", "Rifles"),
        json!([2, 6, 4, 3, "choice", 12, 16, 18, 18])
    );
    assert_eq!(
        row("France", "Guard Horse"),
        json!([2, 0, 0, 3, 0, 31, null, 35, null])
    );
    assert_eq!(
        row("Portugal", "Dragoon"),
        json!([0, 5, 3, -1, -2, 27, 31, 35, null])
    );
    assert_eq!(all.iter().filter(|row| !row["note"].is_null()).count(), 3);
    // Austrian grenadiers move 11 and 14.
    assert_eq!(
        [&all[0]["charge"]["line"], &all[0]["charge"]["column"]],
        [14, 17]
    );
    assert!(fits_80_columns(&Desk::new().run("quarrie profiles").out));
}

#[test]
fn an_impossible_input_gets_a_clear_error() {
    let cases = [
        ("play officer-loss --dice 7", "cannot show 7"),
        (
            "play brigade-morale --lost 1 --fresh 0 --dice 6",
            "cannot show 6",
        ),
        (
            "play brigade-morale --lost 2 --fresh 0 --dice 3",
            "needs more",
        ),
        ("aon evade --dice 1,2,3", "takes 2 dice"),
        (
            "play brigade-morale --lost 1000 --fresh 0",
            "counted exactly",
        ),
        (
            "play brigade-morale --lost 1 --fresh 0 --rating god",
            "did you mean `good`",
        ),
        ("play reform-infantry 31:guard 30:guard", "at most 60"),
        ("play reform-cavalry --merge 6 5", "at most 10"),
        (
            "play reform-cavalry --figures 9 --squadron 0",
            "cannot have 0",
        ),
        (
            "quarrie fire French Cuirasier",
            "did you mean `France Cuirassier`",
        ),
        ("quarrie fire Prussian Jager", "`Prussia Jager cavalry`"),
        ("quarrie profiles Prusia", "did you mean `Prussia`"),
        ("aon rules lancez", "did you mean `lances`"),
    ];
    for (command, message) in cases {
        let run = Desk::new().run(command);
        assert!(
            run.code == 2 && run.err.contains(message),
            "{command}: {}",
            run.err
        );
    }
}
