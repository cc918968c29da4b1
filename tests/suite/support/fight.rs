//! A battle, played as the page plays it: by the buttons that the engine sends.

use serde_json::{Value, json};

use super::engine::{answer, typed};
use super::items;

pub struct Fight {
    pub kept: Value,
    pub view: Value,
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Such as "Routing", or nothing.
pub fn state(row: &Value) -> &str {
    text(&row["state"][1])
}

pub fn taps(panel: &Value) -> Vec<Value> {
    let sections = items(&panel["sections"]).iter();
    let all = sections.flat_map(|own| items(&own["numbers"]).iter().chain(items(&own["taps"])));
    all.cloned().collect()
}

/// Its headings and lines.
pub fn words(panel: &Value) -> String {
    let mut all = Vec::new();
    for section in items(&panel["sections"]) {
        all.extend(section["heading"].as_str());
        all.extend(items(&section["lines"]).iter().map(text));
    }
    all.join(" | ")
}

impl Fight {
    pub fn of(list: &str) -> Fight {
        Fight::starting(typed(list))
    }

    pub fn starting(list: Value) -> Fight {
        Fight::kept(answer(json!({ "job": "play", "list": list })))
    }

    pub fn kept(kept: Value) -> Fight {
        let view = answer(json!({ "job": "battle", "battle": kept }));
        Fight { kept, view }
    }

    pub fn events(&self) -> &[Value] {
        items(&self.kept["events"])
    }

    pub fn with_events(&self, events: &[Value]) -> Fight {
        let mut kept = self.kept.clone();
        kept["events"] = events.into();
        Fight::kept(kept)
    }

    pub fn record(&mut self, event: Value) {
        *self = self.with_events(&[self.events(), &[event]].concat());
    }

    pub fn next_turn(&mut self) {
        self.record(json!({ "kind": "turn", "turn": self.view["turn"].as_u64().unwrap() + 1 }));
    }

    pub fn rows(&self) -> &[Value] {
        items(&self.view["rows"])
    }

    #[track_caller]
    pub fn row(&self, called: &str) -> &Value {
        let row = self.rows().iter().find(|row| row["called"] == called);
        row.unwrap_or_else(|| panic!("no {called} in {}", self.view))
    }

    pub fn latest(&self) -> &str {
        text(items(&self.view["log"]).last().unwrap())
    }

    pub fn points(&self) -> [i64; 2] {
        ["lost", "left"].map(|key| self.view[key].as_i64().unwrap())
    }

    /// The first that is shown.
    pub fn test(&self) -> Option<Value> {
        items(&self.view["tests"]).first().cloned()
    }

    pub fn panel(&self, target: &Value) -> Value {
        answer(json!({ "job": "panel", "battle": self.kept, "target": target }))
    }

    #[track_caller]
    pub fn open(&self, called: &str) -> Value {
        self.panel(&self.row(called)["target"])
    }

    pub fn carry_on(&self) -> Value {
        self.panel(&json!({ "kind": "survivors" }))
    }

    /// The new list's text, unless nothing is left.
    pub fn survivors(&self) -> Option<String> {
        let last = taps(&self.carry_on()).pop()?;
        (last["does"]["kind"] == "keep").then(|| text(&last["does"]["what"]).to_owned())
    }

    /// Gives the panel that it opens, if it opens one.
    pub fn take(&mut self, tap: &Value, seed: u32) -> Value {
        let what = &tap["does"]["what"];
        match text(&tap["does"]["kind"]) {
            "open" => return self.panel(what),
            "roll" => self.record(answer(
                json!({ "job": "roll", "battle": self.kept, "roll": what, "seed": seed }),
            )),
            _ => self.record(what.clone()),
        }
        assert!(
            self.view["refusal"].is_null(),
            "{tap}: {}",
            self.view["refusal"]
        );
        Value::Null
    }

    /// Presses the first button whose label starts so.
    #[track_caller]
    pub fn press(&mut self, panel: &Value, label: &str) -> Value {
        let tap = taps(panel)
            .into_iter()
            .find(|own| text(&own["label"]).starts_with(label));
        self.take(&tap.unwrap_or_else(|| panic!("no {label} in {panel}")), 0)
    }

    /// Opens a row, and presses one button after another.
    #[track_caller]
    pub fn tap(&mut self, called: &str, labels: &[&str]) {
        let mut panel = self.open(called);
        for label in labels {
            panel = self.press(&panel, label);
        }
    }

    #[track_caller]
    pub fn lose(&mut self, called: &str, figures: i32) {
        let piece = &self.row(called)["target"]["at"];
        self.record(json!({ "kind": "losses", "piece": piece, "figures": figures }));
    }
}
