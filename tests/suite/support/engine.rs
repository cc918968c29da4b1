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
