//! `muster spend`: what the points that are left could buy.

use muster_roll::Format;
use proptest::prelude::*;
use serde_json::Value;

use crate::support::rosters::roster;
use crate::support::{Desk, army, fits_80_columns, items, report, seeded};

const ARMY: &str = "Lannes: CinC, average\n\
                    1st Brigade:\n  \
                    34e Ligne: 3 x 36 veteran # the old ones\n  \
                    Foot battery: 2 x 8pdr\n\
                    Hussars: 18";
/// 50, 126, 32 and 27.
const POINTS: i64 = 235;

fn offers(list: &str, flags: &str) -> Vec<Value> {
    let spent = Desk::with("army.txt", list).json(&format!("spend army.txt {flags}"));
    items(&spent["offers"]).to_vec()
}

fn actions(offers: &[Value]) -> Vec<&str> {
    let actions = offers.iter().map(|offer| offer["action"].as_str());
    actions.flatten().collect()
}

fn applied(offer: &Value, list: &str) -> String {
    let mut lines: Vec<&str> = list.split('\n').collect();
    for edit in items(&offer["edits"]) {
        lines[edit["line"].as_u64().unwrap() as usize - 1] = edit["text"].as_str().unwrap();
    }
    lines.join("\n")
}

#[test]
fn a_few_points_buy_upgrades_and_those_that_leave_least_come_first() {
    let expected = [
        "give Foot battery (line 4) another gun, which earns the reduction, for 10 points",
        "raise Hussars (line 5) to 24 figures, for 9 points",
        "raise 2 of 34e Ligne (line 3) to 40 figures, for 8 points",
        "raise 1 of 34e Ligne (line 3) to Elite, for 6 points",
        "raise Hussars (line 5) to Elite Light, for 6 points",
        "give 1st Brigade a general (General of Brigade, Average), for 5 points",
        "give Lannes (line 1) an ADC, for 2 points",
    ];
    let offers = offers(ARMY, &format!("--limit {}", POINTS + 10));
    let upgrades = Vec::from_iter(
        actions(&offers)
            .into_iter()
            .filter(|own| !own.starts_with("add")),
    );
    assert_eq!(upgrades, expected);
}

#[test]
fn additions_are_like_the_armys_own_troops() {
    let offers = offers(ARMY, &format!("--limit {}", POINTS + 42));
    let first = "add a battalion (36 Veteran) beside 34e Ligne (line 3), for 42 points";
    assert_eq!(actions(&offers)[0], first);
    let list = applied(&offers[0], ARMY);
    assert!(
        list.contains("# the old ones\n  36 Veteran line infantry\n"),
        "{list}"
    );
}

#[test]
fn a_repair_adds_troops_like_the_armys_own_too() {
    let list = army("Swiss: 36 veteran\nVoltigeurs: 4 musket squads");
    let finding = list.findings().next().unwrap();
    let fix = finding.fixes().next().unwrap();
    assert!(
        fix.action().contains("(36 Veteran) beside Swiss"),
        "{}",
        fix.action()
    );
    assert_eq!(fix.points() % 42, 0);
}

#[test]
fn only_the_british_are_offered_british_1st_class() {
    let is_offered = |list: &str| {
        actions(&offers(list, "--limit 42"))
            .join("")
            .contains("British")
    };
    assert!(is_offered("Nation: Britain\n5th Foot: 36 1st class"));
    assert!(!is_offered("Nation: France\n5e Ligne: 36 1st class"));
}

#[test]
fn a_collection_gives_only_what_is_owned_and_not_fielded() {
    let owned = "Name,Qty,Figures,Type,Owner\n\
                 34e Ligne,4,36,veteran infantry,Alan\n\
                 5e Hussards,1,18,hussars,Alan\n\
                 Lancers,1,18,lancers,Bea";
    let desk = Desk::with("army.txt", ARMY);
    desk.put("club.csv", owned);
    let spent = desk.json("spend army.txt --limit 500 --from club.csv --where Owner=Alan");
    let only = "add 34e Ligne: a battalion (36 Veteran), for 42 points";
    assert_eq!(actions(items(&spent["offers"])), [only]);
    let after = report(&army(&applied(&spent["offers"][0], ARMY)));
    assert_eq!(after["entries"][4]["labels"]["Owner"], "Alan");
}

#[test]
fn allies_are_offered_only_for_their_own_contingent() {
    let allies = "34e Ligne: 36\nBavarians (allied):\n  Wrede: ally-general\n  1st: 2 x 24 line";
    let desk = Desk::with("owned.txt", allies);
    desk.put("french.txt", "34e Ligne: 36");
    desk.put("both.txt", allies.replace("2 x 24", "24"));
    let offers = |list: &str| {
        let spent = desk.json(&format!("spend {list} --limit 500 --from owned.txt"));
        items(&spent["offers"]).len()
    };
    assert_eq!([offers("french.txt"), offers("both.txt")], [0, 1]);
}

#[test]
fn an_offer_keeps_the_lists_own_total_right() {
    let list = "Limit: 40\nTotal: 36\n5th Foot: 36";
    let after = army(&applied(&offers(list, "")[0], list));
    assert_eq!((after.total(), after.findings().count()), (40, 0));
}

#[test]
fn edits_are_found_under_a_default_from_outside_and_a_spreadsheet_has_none() {
    let desk = Desk::with("army.txt", "Army: Test\n5th Foot");
    let spent = desk.json("spend army.txt --limit 48 --default \"24 figure battalions\"");
    assert_eq!(spent["offers"][0]["edits"][0]["line"], 2);
    desk.put("army.csv", "Name,Figures\n5th Foot,24");
    let spent = desk.json("spend army.csv --limit 48");
    assert_eq!(spent["offers"][0]["points"], 24);
    assert!(items(&spent["offers"][0]["edits"]).is_empty());
}

#[test]
fn it_says_why_there_is_nothing_to_offer() {
    let desk = Desk::with("army.txt", ARMY);
    desk.put(
        "leaderless.txt",
        ARMY.replace("Lannes: CinC, average\n", ""),
    );
    for (line, code, words) in [
        ("spend army.txt", 2, "give it a `Limit:`, or --limit"),
        ("spend army.txt --limit 235", 0, "no points left"),
        ("spend army.txt --limit 236", 0, "Nothing suitable fits"),
        (
            "spend leaderless.txt --limit 300",
            1,
            "until the list is legal",
        ),
    ] {
        let run = desk.run(line);
        let said = run.out + &run.err;
        assert!(said.contains(words) && fits_80_columns(&said), "{said}");
        assert_eq!(run.code, code);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_offer_is_legal_at_its_price(list in roster(3, 3), left in 1..120_i64) {
        let written = army(&list).write(Format::Text).unwrap();
        let lines = written.lines().filter(|line| !line.starts_with("Limit:"));
        let mut list = Vec::from_iter(lines).join("\n");
        // Few random lists are legal as they come.
        for finding in army(&list).findings() {
            list = format!("Waive: {}\n{list}", finding.rule());
        }
        let before = army(&list).total();
        let list = format!("Limit: {}\n{list}", before + left);
        let mut most = left;
        for offer in offers(&list, "") {
            let points = offer["points"].as_i64().unwrap();
            let after = army(&applied(&offer, &list));
            prop_assert!(after.is_legal(), "{offer} in:\n{list}");
            prop_assert_eq!(after.total(), before + points);
            prop_assert!((1..=most).contains(&points));
            most = points;
        }
        prop_assert!(most < left || left < 20 || !offers(&list, "").is_empty(), "{list}");
    }
}
