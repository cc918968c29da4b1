//! Quarrie's national characteristics: as tables, as a line on the sheet, and as JSON.

use serde::Serialize;

use crate::aids::quarrie::{Control, Factors, Moves, Profile, morale_class};
use crate::base::keyword::Keyword;
use crate::base::tree::FORMAT;
use crate::report::document::signed;
use crate::report::document::{Document, Table, Tone, or_blank};

fn factors(profile: &Profile) -> [String; 4] {
    let own = profile.row.factors;
    [own.fire, own.charging, own.confused, own.morale].map(signed)
}

fn control(profile: &Profile) -> String {
    match profile.row.control {
        Control::Choice => "choice".to_owned(),
        Control::Factor(factor) => signed(factor),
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

/// "line 11, column 14, road 16".
fn listed(moves: Moves) -> String {
    let given: Vec<String> = distances(moves)
        .into_iter()
        .filter_map(|(formation, cm)| Some(format!("{formation} {}", cm?)))
        .collect();
    given.join(", ")
}

/// A profile on one line, for the sheet.
pub fn profile_line(profile: &Profile) -> String {
    let [fire, charging, confused, morale] = factors(profile);
    let mut line = format!("fire {fire}, charging {charging}, confused {confused}");
    line += &format!(", morale {morale} ({})", profile.class());
    line += &format!(", control {}", control(profile));
    line += &format!("; moves {}", listed(profile.moves()));
    let charges = listed(profile.charges());
    if !charges.is_empty() {
        line += &format!("; charges {charges}");
    }
    line += " cm";
    if let Some(doubt) = &profile.row.doubt {
        line += &format!(" ({doubt})");
    }
    line
}

pub fn profiles(document: &mut Document, profiles: &[Profile]) {
    for nation in profiles.chunk_by(|a, b| a.table.nation == b.table.nation) {
        document.table(nation_table(nation));
        for profile in nation {
            if let Some(doubt) = &profile.row.doubt {
                document.text(format!("* {}: {doubt}.", profile.row.kind));
            }
        }
    }
    document.gap();
    document.text("Chg and Conf are the Charging and Confused melee factors. Moves are in cm, and a charge is from line | column.");
    let [best, middle, worst] = [i32::MAX, 0, i32::MIN].map(morale_class);
    document.text(format!("The classes are {best}, {middle} and {worst}."));
}

fn nation_table(profiles: &[Profile]) -> Table {
    let numbers = [
        "Fire", "Chg", "Conf", "Mor", "Ctrl", "Line", "Col", "Road", "Skr", "Charge",
    ];
    let mut table = Table::new(&[&profiles[0].table.nation], &numbers).then(&["Class"]);
    for arm in profiles.chunk_by(|a, b| a.arm == b.arm) {
        table.row([arm[0].arm.name().to_owned()]).tone = Tone::Strong;
        for profile in arm {
            table.row(cells(profile)).depth = 1;
        }
    }
    table
}

fn cells(profile: &Profile) -> Vec<String> {
    let row = profile.row;
    let footnote = if row.doubt.is_some() { " *" } else { "" };
    let mut cells = vec![format!("{}{footnote}", row.kind)];
    cells.extend(factors(profile));
    cells.push(control(profile));
    cells.extend(distances(profile.moves()).map(|(_, cm)| or_blank(cm)));
    let charges = profile.charges();
    cells.push(match charges.line {
        Some(line) => format!("{line}|{}", or_blank(charges.column)),
        None => String::new(),
    });
    // The column has room for only the "Guard" of "Guard / Elite".
    let class = profile.class().split(" /").next();
    cells.push(or_blank(class));
    cells
}

#[derive(Serialize)]
pub struct ProfileList {
    format: u32,
    profiles: Vec<ProfileKeys>,
}

impl ProfileList {
    pub fn of(profiles: &[Profile]) -> ProfileList {
        ProfileList {
            format: FORMAT,
            profiles: profiles.iter().map(ProfileKeys::of).collect(),
        }
    }
}

#[derive(Serialize)]
struct ProfileKeys {
    nation: &'static str,
    arm: &'static str,
    #[serde(rename = "type")]
    kind: &'static str,
    #[serde(flatten)]
    factors: Factors,
    control: Control,
    #[serde(flatten)]
    moves: Moves,
    class: &'static str,
    charge: Moves,
    note: Option<&'static str>,
}

impl ProfileKeys {
    fn of(profile: &Profile) -> ProfileKeys {
        ProfileKeys {
            nation: &profile.table.nation,
            arm: profile.arm.id(),
            kind: &profile.row.kind,
            factors: profile.row.factors,
            control: profile.row.control,
            moves: profile.moves(),
            class: profile.class(),
            charge: profile.charges(),
            note: profile.row.doubt.as_deref(),
        }
    }
}
