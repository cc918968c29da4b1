//! House rules that bound a share of the points.

use muster_roll::Rules;
use proptest::prelude::*;

use crate::support::rosters::roster;
use crate::support::{Desk, army_under, broken, items, rules, seeded};

const SHARES: &str = "[share]
artillery = { most = 20 }
guard = { most = 30 }
infantry = { least = 40 }
cuirassier = { most = 0 }";

fn is_kept(list: &str) -> bool {
    !broken(&army_under(list, &rules(SHARES))).contains(&"share")
}

#[test]
fn a_share_is_of_the_limit_or_else_of_the_total() {
    // The battery costs 42, and the line a point a figure.
    assert!(is_kept("Guns: 3 x 8pdr\nLine: 7 x 24"));
    assert!(!is_kept("Guns: 3 x 8pdr\nLine: 6 x 24\nMore line: 23"));
    assert!(is_kept("Limit: 210\nGuns: 3 x 8pdr\nLine: 7 x 12"));
    assert!(!is_kept("Limit: 209\nGuns: 3 x 8pdr\nLine: 7 x 12"));
    assert!(!is_kept("Limit: 211\nGuns: 3 x 8pdr\nLine: 7 x 12"));
    assert!(is_kept("Guard: 24\nLine: 7 x 12"));
    assert!(!is_kept("Guard: 24\nLine: 6 x 12"));
    assert!(!is_kept("Cuirassiers: 8\nLine: 9 x 36"));
}

#[test]
fn it_has_room_and_waivers_like_any_rule() {
    let desk = Desk::with("house-rules.toml", SHARES);
    desk.put("a.txt", "Limit: 300\nGuns: 3 x 8pdr\nLine: 6 x 24");
    let report = desk.json("check a.txt --all");
    let standing = items(&report["standings"])
        .iter()
        .find(|own| own["rule"] == "share");
    let room = standing.unwrap()["room"].as_str().unwrap();
    assert!(room.contains("18 more points of artillery"), "{room}");
    assert!(room.contains("24 fewer points of infantry"), "{room}");
    assert_eq!(desk.run("check a.txt --limit 200").code, 1);
    assert_eq!(desk.run("check a.txt --limit 200 --waive share").code, 0);

    desk.put("again.toml", desk.run("catalogue --toml").out);
    assert_eq!(
        desk.run("check a.txt --limit 200 --rules again.toml").code,
        1
    );
    desk.put("manx.txt", "Rules: Manx\nLine: 6 x 24");
    assert!(
        desk.run("compare a.txt manx.txt")
            .err
            .contains("different rules")
    );
}

#[test]
fn a_mistake_in_a_share_is_named() {
    for (toml, said) in [
        ("share.artilery.most = 20", "did you mean `artillery`?"),
        ("share.artillery.max = 20", "unknown key `max`"),
        ("share.artillery.most = 120", "100"),
        ("share.artillery = { least = 30, most = 20 }", "30"),
    ] {
        let error = Rules::with_house_rules(toml).unwrap_err();
        let diagnostic = &error.diagnostics()[0];
        let words = format!("{} {}", diagnostic.message(), diagnostic.help().unwrap());
        assert!(words.contains(said), "{toml}: {words}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_repair_clears_a_share_at_its_price(list in roster(3, 4), share in 0..4_usize) {
        let rules = rules(&format!("[share]\n{}", SHARES.lines().nth(1 + share).unwrap()));
        let army = army_under(&list, &rules);
        for finding in army.findings().filter(|finding| finding.rule() == "share") {
            prop_assert!(finding.fixes().count() > 0 || share == 3, "{}", finding.message());
            for fix in finding.fixes() {
                let mended = fix.apply();
                prop_assert_eq!(mended.total() - army.total(), fix.points());
                prop_assert!(!broken(&mended).contains(&"share"), "{}", fix.action());
            }
        }
    }
}
