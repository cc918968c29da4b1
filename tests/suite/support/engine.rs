//! Requests to the page's engine, as the page makes them.

use muster_roll::job::page;
use serde_json::{Value, from_value, json, to_value};

pub fn reply(request: Value, file: &[u8]) -> Value {
    to_value(page::run(from_value(request).unwrap(), file.to_vec())).unwrap()
}

#[track_caller]
pub fn answer(request: Value) -> Value {
    let reply = reply(request, &[]);
    assert!(reply["refusal"].is_null(), "{reply}");
    reply["answer"].clone()
}

pub fn typed(text: &str) -> Value {
    json!({ "name": "my.csv", "text": text })
}

/// A list on a page that keeps these `rules` as `club.toml`.
pub fn beside(rules: &str, text: &str) -> Value {
    json!({ "name": "my.csv", "text": text, "folder": [{ "name": "club.toml", "text": rules }] })
}

pub fn live(text: &str) -> Value {
    answer(json!({ "job": "live", "list": typed(text) }))
}

/// The list after one of the actions that came with it.
#[track_caller]
pub fn acted(text: &str, act: &Value) -> String {
    let done = answer(json!({ "job": "act", "list": typed(text), "act": act }));
    done["text"].as_str().unwrap().to_owned()
}

/// A form that is being filled in.
pub struct Form {
    text: String,
    subject: Value,
    pub values: Value,
}

impl Form {
    pub fn new(text: &str, kind: &str, at: impl Into<Value>) -> Form {
        Form {
            text: text.to_owned(),
            subject: json!({ "kind": kind, "at": at.into() }),
            values: json!({}),
        }
    }

    pub fn then(&self, then: impl Into<Value>) -> Value {
        let filled = json!({ "subject": self.subject, "values": self.values, "then": then.into() });
        answer(json!({ "job": "form", "list": typed(&self.text), "filled": filled }))
    }

    pub fn shown(&self) -> Value {
        self.then(Value::Null)
    }

    pub fn put(&mut self, field: &Value, value: String) {
        self.values[field["key"].as_str().unwrap()] = value.into();
    }

    /// Sets the last field of this title. A choice is named by its words.
    #[track_caller]
    pub fn with(mut self, title: &str, value: &str) -> Form {
        let shown = self.shown();
        let mut fields = shown["fields"].as_array().unwrap().iter();
        let field = fields.rfind(|own| own["title"] == title).expect(title);
        let value = match field["control"]["options"].as_array() {
            Some(options) => {
                (options.iter().position(|own| own == value).expect(value)).to_string()
            }
            None => value.to_owned(),
        };
        self.put(field, value);
        self
    }

    /// The list once it is saved.
    #[track_caller]
    pub fn saved(&self) -> String {
        self.saved_then(Value::Null)
    }

    #[track_caller]
    pub fn saved_then(&self, then: impl Into<Value>) -> String {
        let shown = self.then(then);
        let text = shown["done"]["text"].as_str();
        text.unwrap_or_else(|| panic!("{}", shown["fault"]))
            .to_owned()
    }
}

/// A game that the page keeps, with the lists that its sides come from.
pub struct Game {
    pub kept: Value,
    pub lists: [Value; 2],
}

impl Game {
    pub fn of(lists: [Value; 2]) -> Game {
        let side = json!({ "list": "", "rows": [], "players": [] });
        let terms = json!({ "scenario": "encounter" });
        let kept = json!({ "terms": terms, "whole": true, "absent": [], "sides": [side, side] });
        Game { kept, lists }
    }

    fn open(&self) -> Value {
        let folder = self.lists[1].get("folder").cloned().unwrap_or(json!([]));
        json!({ "game": self.kept, "lists": self.lists, "folder": folder })
    }

    pub fn asking(&self, step: Value) -> Value {
        json!({ "job": "arrange", "open": self.open(), "step": step })
    }

    /// Gives what is said of it.
    #[track_caller]
    pub fn take(&mut self, step: Value) -> String {
        let arranged = answer(self.asking(step));
        self.kept = arranged["game"].clone();
        arranged["said"].as_str().unwrap().to_owned()
    }

    pub fn view(&self) -> Value {
        answer(json!({ "job": "game", "open": self.open() }))
    }
}
