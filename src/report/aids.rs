//! The table aids, for a person and for a program.

use serde::Serialize;
use serde_json::{Value, json};

use super::catalogue::signed;
use super::{Document, Table, Tone};
use crate::aids::Aid;
use crate::aids::dice::Chance;
use crate::aids::quarrie::{Control, Moves, Profile, band};
use crate::base::keyword::Keyword;
use crate::base::tree::FORMAT;
use crate::report::json::Object;

pub fn aid(document: &mut Document, aid: &Aid) {
    document.line(Tone::Strong, &aid.title).gap();
    for step in &aid.working {
        document.text(step);
    }
    if let Some(answer) = &aid.answer {
        document.gap().line(Tone::Good, answer);
    } else {
        document.table(chances("Outcome", aid.outcomes.iter().cloned()));
    }
    if !aid.margins.is_empty() {
        document.table(chances(
            "Margin",
            aid.margins
                .iter()
                .map(|&(margin, chance)| (signed(margin), chance)),
        ));
    }
    if let Some((dice, outcome)) = aid.thrown.as_ref().filter(|(dice, _)| !dice.is_empty()) {
        document.gap().line(
            Tone::Good,
            format!(
                "Thrown {}: {outcome}.",
                dice.iter()
                    .map(u32::to_string)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        );
    }
    document.gap();
    for note in &aid.notes {
        document.item(Tone::Faint, "note", note, Vec::new());
    }
}

fn chances(heading: &str, rows: impl Iterator<Item = (String, Chance)>) -> Table {
    let mut table = Table::new(&[heading], &["Chance"]).then(&["Exactly"]);
    // "23/36" would be a date to a spreadsheet.
    for (outcome, chance) in rows {
        table.row([
            outcome,
            chance.percent(),
            chance.to_string().replace('/', " in "),
        ]);
    }
    table
}

pub fn aid_json(aid: &Aid) -> Object<&'static str, Value> {
    let mut keys = vec![
        ("format", FORMAT.into()),
        ("title", aid.title.as_str().into()),
    ];
    keys.extend(aid.facts.iter().cloned());
    if !aid.outcomes.is_empty() {
        keys.push((
            "outcomes",
            aid.outcomes
                .iter()
                .map(
                    |(outcome, chance)| json!({ "outcome": outcome, "chance": chance.to_string() }),
                )
                .collect(),
        ));
        keys.extend([
            ("dice", json!(aid.thrown.as_ref().map(|(dice, _)| dice))),
            (
                "result",
                json!(aid.thrown.as_ref().map(|(_, outcome)| outcome)),
            ),
        ]);
    }
    if !aid.margins.is_empty() {
        keys.push((
            "margins",
            aid.margins
                .iter()
                .map(|(margin, chance)| json!({ "margin": margin, "chance": chance.to_string() }))
                .collect(),
        ));
    }
    keys.extend([
        ("working", aid.working.clone().into()),
        ("notes", aid.notes.clone().into()),
    ]);
    Object(keys)
}

fn control(profile: &Profile) -> String {
    match profile.row.control {
        Control::Choice => "choice".to_owned(),
        Control::Factor(factor) => signed(factor.into()),
    }
}

fn distances(moves: Moves) -> [(&'static str, Option<u32>); 4] {
    [
        ("line", moves.line),
        ("column", moves.column),
        ("road", moves.road),
        ("skirmish", moves.skirmish),
    ]
}

/// A profile on one line, for the sheet.
pub fn profile_line(profile: &Profile) -> String {
    let listed = |moves| {
        distances(moves)
            .into_iter()
            .filter_map(|(name, cm)| Some(format!("{name} {}", cm?)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let [fire, charging, confused, morale] = [
        profile.fire,
        profile.charging,
        profile.confused,
        profile.morale,
    ]
    .map(|factor| signed(factor.into()));
    let charges = Some(listed(profile.charges()))
        .filter(|charges| !charges.is_empty())
        .map(|charges| format!("; charges {charges}"))
        .unwrap_or_default();
    let doubt = profile
        .row
        .doubt
        .as_ref()
        .map(|doubt| format!(" ({doubt})"))
        .unwrap_or_default();
    let (class, control, moves) = (
        band(profile.morale),
        control(profile),
        listed(profile.moves()),
    );
    format!(
        "fire {fire}, charging {charging}, confused {confused}, morale {morale} ({class}), control {control}; moves {moves}{charges} cm{doubt}"
    )
}

pub fn profiles(document: &mut Document, profiles: &[Profile]) {
    let cm = |cm: Option<u32>| cm.map(|cm| cm.to_string()).unwrap_or_default();
    for nation in profiles.chunk_by(|a, b| a.table.nation == b.table.nation) {
        let numbers = [
            "Fire", "Chg", "Conf", "Mor", "Ctrl", "Line", "Col", "Road", "Skr", "Charge",
        ];
        let mut table = Table::new(&[&nation[0].table.nation], &numbers).then(&["Class"]);
        for arm in nation.chunk_by(|a, b| a.arm == b.arm) {
            table.row([arm[0].arm.name().to_owned()]).tone = Tone::Strong;
            for profile in arm {
                let name = profile.row.kind.clone()
                    + if profile.row.doubt.is_some() {
                        " *"
                    } else {
                        ""
                    };
                let factors = [
                    profile.fire,
                    profile.charging,
                    profile.confused,
                    profile.morale,
                ]
                .map(|factor| signed(factor.into()));
                let charges = profile.charges();
                let charge = charges
                    .line
                    .map(|line| format!("{line}|{}", cm(charges.column)))
                    .unwrap_or_default();
                let class = band(profile.morale)
                    .split(" /")
                    .next()
                    .unwrap_or_default()
                    .to_owned();
                table
                    .row(
                        [name]
                            .into_iter()
                            .chain(factors)
                            .chain([control(profile)])
                            .chain(distances(profile.moves()).map(|(_, own)| cm(own)))
                            .chain([charge, class]),
                    )
                    .depth = 1;
            }
        }
        document.table(table);
        for (profile, doubt) in nation
            .iter()
            .filter_map(|profile| Some((profile, profile.row.doubt.as_ref()?)))
        {
            document.text(format!("* {}: {doubt}.", profile.row.kind));
        }
    }
    document.gap().text("Chg and Conf are the Charging and Confused melee factors. Moves are in cm, and a charge is from line | column.");
    document.text(format!(
        "The classes are {}, {} and {}.",
        band(i32::MAX),
        band(0),
        band(i32::MIN)
    ));
}

#[derive(Serialize)]
pub struct ProfileList {
    format: u32,
    profiles: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    nation: &'static str,
    arm: &'static str,
    #[serde(rename = "type")]
    kind: &'static str,
    fire: i32,
    charging: i32,
    confused: i32,
    morale: i32,
    control: Control,
    #[serde(flatten)]
    moves: Moves,
    class: &'static str,
    charge: Moves,
    note: Option<&'static str>,
}

impl ProfileList {
    pub fn of(profiles: &[Profile]) -> ProfileList {
        let rows = profiles.iter().map(|own| {
            let &Profile {
                table,
                arm,
                row,
                fire,
                charging,
                confused,
                morale,
            } = own;
            let (moves, class, charge, note) = (
                own.moves(),
                band(morale),
                own.charges(),
                row.doubt.as_deref(),
            );
            Row {
                nation: &table.nation,
                arm: arm.id(),
                kind: &row.kind,
                fire,
                charging,
                confused,
                morale,
                control: row.control,
                moves,
                class,
                charge,
                note,
            }
        });
        ProfileList {
            format: FORMAT,
            profiles: rows.collect(),
        }
    }
}
