//! Random rosters, as JSON lists.

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::option;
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
/// How many of `RANKS`, from the first, are bought at a rating.
const RATED_RANKS: usize = 5;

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
    let nations = &["Britain", "France", "Ruritania", "Württemberg", "=Oz"];
    option::weighted(0.2, select(nations))
}

fn rarely() -> impl Strategy<Value = bool> {
    weighted(0.2)
}

fn weapon() -> impl Strategy<Value = &'static str> {
    select(&["musket", "rifle"])
}

prop_compose! {
    fn battalion()(
        figures in 8..=72,
        class in select(CLASSES),
        light in option::weighted(0.3, weapon()),
        dispersed in rarely(),
    ) -> Value {
        json!({
            "kind": "battalion",
            "figures": figures,
            "class": class,
            "light": light,
            "dispersed": dispersed && light.is_some(),
        })
    }
}

prop_compose! {
    fn squad()(weapon in weapon(), grade in 0..3) -> Value {
        json!({ "kind": "squad", "weapon": weapon, "elite": grade > 0, "cornet": grade > 1 })
    }
}

prop_compose! {
    fn cavalry()(
        squadrons in 1..=8,
        each in 4..=10,
        kind in select(CAVALRY),
        states_squadrons in any::<bool>(),
        has_pickets in rarely(),
    ) -> Value {
        let figures = squadrons * each;
        json!({
            "kind": "cavalry",
            "figures": figures,
            "type": kind,
            "squadrons": (states_squadrons && figures > 10).then_some(squadrons),
            "pickets": if has_pickets { each } else { 0 },
        })
    }
}

prop_compose! {
    fn guns()(gun in select(GUNS), count in 1..4) -> Value {
        json!({ "type": gun, "count": count })
    }
}

prop_compose! {
    fn artillery()(
        guns in vec(guns(), 1..3),
        quality in select(&["militia", "line", "elite", "guard"]),
        draft in select(&["horses", "oxen", "static", "redoubt"]),
        horse in any::<bool>(),
    ) -> Value {
        let has_battalion_gun = guns.iter().any(|group| group["type"] == "battalion-gun");
        json!({
            "kind": "artillery",
            "guns": guns,
            "quality": quality,
            "draft": draft,
            "horse": horse && draft != "oxen" && !has_battalion_gun,
        })
    }
}

prop_compose! {
    fn general()(
        rank in 0..RANKS.len(),
        rating in select(RATINGS),
        adcs in 0..3,
        has_bodyguard in rarely(),
        orders in option::weighted(0.3, 1..4),
        second_in_command in rarely(),
    ) -> Value {
        json!({
            "kind": "general",
            "rank": RANKS[rank],
            "rating": if rank < RATED_RANKS { rating } else { "average" },
            "adcs": adcs,
            "bodyguards": u8::from(has_bodyguard),
            "orders": orders,
            "second_in_command": second_in_command,
        })
    }
}

fn any_unit() -> impl Strategy<Value = Value> {
    prop_oneof![
        6 => battalion(),
        2 => squad(),
        4 => cavalry(),
        4 => artillery(),
        5 => general(),
        1 => (0..40).prop_map(|points| json!({ "kind": "special", "points": points })),
    ]
}

prop_compose! {
    /// An entry with a count of up to `most`.
    pub fn entry(most: u32)(
        mut entry in any_unit(),
        name in option::weighted(0.9, name()),
        count in prop_oneof![Just(1), 1..=most],
        keep in weighted(0.1),
        nation in nation(),
        profile in option::weighted(0.1, name()),
    ) -> Value {
        entry["name"] = json!(name);
        entry["count"] = json!(count);
        entry["keep"] = json!(keep);
        entry["nation"] = json!(nation);
        entry["profile"] = json!(profile);
        entry
    }
}

prop_compose! {
    fn formation(each: usize, most: u32, inner: BoxedStrategy<Vec<Value>>)(
        name in name(),
        allied in weighted(0.3),
        nation in nation(),
        entries in vec(entry(most), 1..=each),
        inner in inner,
    ) -> Value {
        json!({
            "name": name,
            "allied": allied,
            "nation": nation,
            "unit": entries,
            "formation": inner,
        })
    }
}

/// Formations that nest up to two deep.
fn formations(each: usize, most: u32) -> impl Strategy<Value = Vec<Value>> {
    let none = Just(Vec::new()).boxed();
    let inner = vec(formation(each, most, none), 0..2).boxed();
    vec(formation(each, most, inner), 0..3)
}

prop_compose! {
    fn waiver()(
        rule in select(&["cinc", "foot-guns", "pickets"]),
        reason in option::of(name()),
    ) -> Value {
        json!({ "rule": rule, "reason": reason })
    }
}

prop_compose! {
    /// A list of up to `each` entries at the top and in each formation, with counts up to `most`.
    pub fn roster(each: usize, most: u32)(
        name in option::of(name()),
        nation in nation(),
        limit in option::of(0..900),
        waivers in vec(waiver(), 0..2),
        entries in vec(entry(most), 1..=each),
        formations in formations(each, most),
    ) -> String {
        let list = json!({
            "name": name,
            "nation": nation,
            "limit": limit,
            "waive": waivers,
            "unit": entries,
            "formation": formations,
        });
        list.to_string()
    }
}
