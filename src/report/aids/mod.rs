//! The table aids, for a person and for a program.

mod profiles;

use serde::Serialize;
use serde_json::{Value, json};

pub use profiles::{ProfileList, profile_line, profiles};

use super::document::signed;
use super::json::Object;
use super::{Document, Table, Tone};
use crate::aids::dice::Chance;
use crate::aids::{Aid, Thrown};
use crate::base::tree::FORMAT;

pub fn aid(document: &mut Document, aid: &Aid) {
    document.line(Tone::Strong, &aid.title).gap();
    for step in &aid.working {
        document.text(step);
    }
    if let Some(answer) = &aid.answer {
        document.gap().line(Tone::Good, answer);
    } else {
        document.table(chances("Outcome", &aid.outcomes, String::clone));
    }
    if !aid.margins.is_empty() {
        document.table(chances("Margin", &aid.margins, |&margin| signed(margin)));
    }
    if let Some(Thrown { dice, outcome }) = &aid.thrown
        && !dice.is_empty()
    {
        let faces: Vec<String> = dice.iter().map(u32::to_string).collect();
        let line = format!("Thrown {}: {outcome}.", faces.join(", "));
        document.gap().line(Tone::Good, line);
    }
    document.gap();
    for note in &aid.notes {
        document.item(Tone::Faint, "note", note);
    }
}

fn chances<T>(heading: &str, rows: &[(T, Chance)], show: fn(&T) -> String) -> Table {
    let mut table = Table::new(&[heading], &["Chance"]).then(&["Exactly"]);
    for (outcome, chance) in rows {
        // "23/36" would be a date to a spreadsheet.
        let exactly = chance.to_string().replace('/', " in ");
        table.row([show(outcome), chance.percent(), exactly]);
    }
    table
}

pub fn aid_json(aid: &Aid) -> Object<&'static str, Value> {
    let mut keys = vec![("format", json!(FORMAT)), ("title", json!(aid.title))];
    keys.extend(aid.facts.iter().cloned());
    if !aid.outcomes.is_empty() {
        let thrown = aid.thrown.as_ref();
        keys.push(("outcomes", chances_json("outcome", &aid.outcomes)));
        keys.push(("dice", json!(thrown.map(|thrown| &thrown.dice))));
        keys.push(("result", json!(thrown.map(|thrown| &thrown.outcome))));
    }
    if !aid.margins.is_empty() {
        keys.push(("margins", chances_json("margin", &aid.margins)));
    }
    keys.push(("working", json!(aid.working)));
    keys.push(("notes", json!(aid.notes)));
    Object(keys)
}

fn chances_json(key: &str, rows: &[(impl Serialize, Chance)]) -> Value {
    rows.iter()
        .map(|(outcome, chance)| json!({ key: outcome, "chance": chance.to_string() }))
        .collect()
}
