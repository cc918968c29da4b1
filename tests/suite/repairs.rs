//! The priced repairs that come with a broken rule or an unfair game.

use muster_roll::{Army, Rules, Severity};
use proptest::prelude::*;

use crate::support::rosters::roster;
use crate::support::{Desk, army, army_under, rules, seeded};

/// The action and the price of each repair for a rule that the list breaks.
fn offers(list: &str, rule: &str) -> Vec<(String, i64)> {
    army(list)
        .findings()
        .find(|finding| finding.rule() == rule)
        .unwrap()
        .fixes()
        .map(|fix| (fix.action().to_owned(), fix.points()))
        .collect()
}

#[test]
fn repairs_are_the_cheapest() {
    let expected = [
        ("add a General of Division, from 4 points (Dreadful)", 4),
        ("drop B (line 2), saving 8 points", -8),
    ];
    assert_eq!(
        offers("A: 9 x 24 line\nB: 12 militia", "division-general"),
        expected.map(|(action, points)| (action.to_owned(), points))
    );
    assert_eq!(
        offers("A: 2 x 24 hussars\nDragoons: 5 x 8", "cavalry-general")[1],
        ("declare Dragoons (line 2) as 4 x 10, free".to_owned(), 0)
    );
    // Losing the line battalion would save less, but would leave the squads unsupported.
    let over_limit = "Limit: 60\nA: 12 line\nB: 2 rifle squads\nC: 36 veteran light, keep";
    assert_eq!(offers(over_limit, "points-limit")[0].1, -16);
    let unfair = Desk::new()
        .put("a.txt", "A: 36 line\nB: 24 line\nC: 12 line")
        .put("d.txt", "A: 48 line")
        .json("compare a.txt d.txt");
    assert_eq!(unfair["fixes"][0]["points"], -24);
}

#[test]
fn a_repair_says_what_else_it_does() {
    let skirmishers = "Ligne: 9 x 24\nVoltigeurs: 20 musket squads";
    let (adding, _) = &offers(skirmishers, "skirmish-squads")[0];
    assert!(
        adding.ends_with("; this breaks guideline 5 (division-general)"),
        "{adding}"
    );
    let (adding, _) = &offers("Limit: 242\nLigne: 10 x 24", "division-general")[0];
    assert!(
        adding.ends_with("; this puts the list 2 points over its limit"),
        "{adding}"
    );
    let brigades = "Limit: 57\n1st Brigade: Ney, good\n  A: 12 line\n2nd Brigade:\n  B: 48 line";
    let (dropping, _) = &offers(brigades, "points-limit")[0];
    assert!(
        dropping.ends_with("; this leaves Ney (line 2) with no troops"),
        "{dropping}"
    );
}

#[test]
fn a_long_repair_leaves_nothing_unsaid() {
    let list = format!(
        "Limit: 12\nKept: 12 line, keep\n{}Soult: CinC",
        "A: 24 line\n".repeat(60)
    );
    let action = &offers(&list, "points-limit")[0].0;
    assert_eq!(
        action,
        "drop Soult (line 63) and the troops on lines 3–62, saving 1490 points"
    );
}

const STRICT_RULES: &str = "
    [guideline]
    ally-general.severity = 'error'
    brilliant-generals.severity = 'error'
    horse-guns = { guns = 2, per_squadrons = 3 }
";

fn count_findings(army: &Army, rule: &str) -> usize {
    army.findings().filter(|own| own.rule() == rule).count()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_repair_clears_its_finding_at_its_price(list in roster(4, 5), is_strict: bool) {
        let rules = if is_strict { rules(STRICT_RULES) } else { Rules::manx() };
        let army = army_under(&list, &rules);
        for finding in army.findings().filter(|finding| finding.severity() == Severity::Error) {
            prop_assert!(finding.fixes().count() > 0, "{}", finding.message());
            let before = count_findings(&army, finding.rule());
            for fix in finding.fixes() {
                let mended = fix.apply();
                prop_assert_eq!(mended.total() - army.total(), fix.points(), "{}", fix.action());
                let after = count_findings(&mended, finding.rule());
                prop_assert!(after < before, "{} after {}", finding.message(), fix.action());
                let heeded = mended.findings().filter(|own| own.severity() != Severity::Waived);
                for rule in heeded.map(|own| own.rule()) {
                    let is_said = fix.action().contains(rule) || fix.action().contains("over its limit");
                    prop_assert!(count_findings(&army, rule) > 0 || is_said, "{rule}: {}", fix.action());
                }
            }
        }
    }
}
