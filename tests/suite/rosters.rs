//! Random rosters, as JSON lists.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

pub const CLASSES: &[&str] = &[
    "guard",
    "elite",
    "veteran",
    "british-1st-class",
    "1st-class",
    "2nd-class",
    "militia",
];
pub const CAVALRY: &[&str] = &[
    "guard-cuirassier",
    "guard-heavy",
    "guard-lancer",
    "cuirassier",
    "guard-light",
    "elite-dragoon",
    "elite-lancer",
    "dragoon",
    "lancer",
    "elite-light",
    "light",
    "cossack",
    "militia-heavy",
    "militia-light",
];
pub const GUNS: &[&str] = &[
    "24pdr",
    "12pdr",
    "licorne",
    "10in-howitzer",
    "9pdr",
    "8pdr",
    "5.5in-howitzer",
    "heavy-6pdr",
    "heavy-4pdr",
    "light-6pdr",
    "light-4pdr",
    "battalion-gun",
];
const RANKS: &[&str] = &[
    "cinc",
    "ally-general",
    "cavalry-general",
    "division-general",
    "brigade-general",
    "spare-general",
    "cavalry-staff-officer",
];
const RATINGS: &[&str] = &["dreadful", "poor", "average", "good", "brilliant"];

/// Names that a careless reader or writer would take for something else.
const AWKWARD: &[&str] = &[
    "Guard: 2 x 36 # 1",
    "=1+1",
    "<script>alert(1)</script>",
    "a|b",
    "Total",
    "Army",
    "Default",
    "Defualt",
    "95th Rifles",
    "Imperial Guard",
    "1st Brigade",
    "Redoubt Battery",
    "Horse Guards",
    "Light Horse",
    "3 battalions",
    "- dash",
    "// no comment",
    "say \"hi\"",
    "5.5\"",
    "a > b",
    "Husars",
    "Gaurd Brigade",
    "Conscripts",
    "Rocket troop",
    "CinC",
    "Lannes (good)",
    "Cavalry",
    "Name",
    "-",
    "(none)",
    "“curly”",
    "Dąbrowski",
    "1.",
    "British Line",
    "allied",
    "24",
    "a, b; c",
    "Squad",
    "half battery",
    "Sum",
    "none",
    "Colonel Light",
    "x12",
    "+2",
    "@cmd",
    "'",
    "#1",
];

fn name() -> impl Strategy<Value = String> {
    prop_oneof![3 => select(AWKWARD).prop_map(str::to_owned), 1 => "[!-~éÅ]([ -~éÅ]{0,14}[!-~])?"]
}

fn nation() -> impl Strategy<Value = Option<&'static str>> {
    prop::option::weighted(
        0.2,
        select(&["Britain", "France", "Ruritania", "Württemberg", "=Oz"][..]),
    )
}

fn rarely() -> impl Strategy<Value = bool> {
    prop::bool::weighted(0.2)
}

fn kind() -> impl Strategy<Value = Value> {
    let weapon = || select(&["musket", "rifle"][..]);
    let battalion = (8..=72, select(CLASSES), prop::option::weighted(0.3, weapon()), rarely())
        .prop_map(|(figures, class, light, dispersed)| json!({ "kind": "battalion", "figures": figures, "class": class, "light": light, "dispersed": dispersed && light.is_some() }));
    let squad = (weapon(), 0..3).prop_map(
        |(weapon, grade)| json!({ "kind": "squad", "weapon": weapon, "elite": grade > 0, "cornet": grade > 1 }),
    );
    let cavalry = (1..=8, 4..=10, select(CAVALRY), any::<bool>(), rarely()).prop_map(|(squadrons, each, kind, is_stated, pickets)| {
        let figures = squadrons * each;
        json!({ "kind": "cavalry", "figures": figures, "type": kind, "squadrons": (is_stated && figures > 10).then_some(squadrons), "pickets": if pickets { each } else { 0 } })
    });
    let guns = prop::collection::vec((select(GUNS), 1..4), 1..3);
    let artillery = (
        guns,
        select(&["militia", "line", "elite", "guard"][..]),
        select(&["horses", "oxen", "static", "redoubt"][..]),
        any::<bool>(),
    )
        .prop_map(|(guns, quality, draft, horse)| {
            let horse = horse && draft != "oxen" && guns.iter().all(|(gun, _)| *gun != "battalion-gun");
            let guns: Vec<_> = guns.iter().map(|(gun, count)| json!({ "type": gun, "count": count })).collect();
            json!({ "kind": "artillery", "guns": guns, "quality": quality, "draft": draft, "horse": horse })
        });
    let general = (0..RANKS.len(), select(RATINGS), 0..3, rarely(), prop::option::weighted(0.3, 1..4), rarely()).prop_map(|(rank, rating, adcs, guarded, orders, deputy)| {
        let rating = if rank < 5 { rating } else { "average" };
        json!({ "kind": "general", "rank": RANKS[rank], "rating": rating, "adcs": adcs, "bodyguards": u8::from(guarded), "orders": orders, "second_in_command": deputy })
    });
    let special = (0..40).prop_map(|points| json!({ "kind": "special", "points": points }));
    prop_oneof![6 => battalion, 2 => squad, 4 => cavalry, 4 => artillery, 5 => general, 1 => special]
}

pub fn unit(most: u32) -> impl Strategy<Value = Value> {
    let profile = prop::option::weighted(0.1, name());
    (
        kind(),
        prop::option::weighted(0.9, name()),
        prop_oneof![Just(1), 1..=most],
        prop::bool::weighted(0.1),
        nation(),
        profile,
    )
        .prop_map(|(mut unit, name, count, keep, nation, profile)| {
            (
                unit["name"],
                unit["count"],
                unit["keep"],
                unit["nation"],
                unit["profile"],
            ) = (
                json!(name),
                json!(count),
                json!(keep),
                json!(nation),
                json!(profile),
            );
            unit
        })
}

/// A list of up to `each` entries at the top and in each formation, with counts up to `most`.
pub fn roster(each: usize, most: u32) -> impl Strategy<Value = Value> {
    let units = move || prop::collection::vec(unit(most), 1..=each);
    let formation = move |inner: BoxedStrategy<Vec<Value>>| {
        (name(), prop::bool::weighted(0.3), nation(), units(), inner)
            .prop_map(|(name, allied, nation, units, inner)| json!({ "name": name, "allied": allied, "nation": nation, "unit": units, "formation": inner }))
    };
    let inner = prop::collection::vec(formation(Just(Vec::new()).boxed()), 0..2).boxed();
    let waiver = (
        select(&["cinc", "foot-guns", "pickets"][..]),
        prop::option::of(name()),
    )
        .prop_map(|(rule, reason)| json!({ "rule": rule, "reason": reason }));
    (prop::option::of(name()), nation(), prop::option::of(0..900), prop::collection::vec(waiver, 0..2), units(), prop::collection::vec(formation(inner), 0..3))
        .prop_map(|(name, nation, limit, waive, units, formations)| json!({ "name": name, "nation": nation, "limit": limit, "waive": waive, "unit": units, "formation": formations }))
}
