//! The page's door onto muster: a request in, one job, and its reply out. It decides nothing.

use muster_roll::job::page;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// `request` and the reply are JSON. `file` is the bytes of a file that is being opened, if any is.
#[wasm_bindgen]
pub fn run(request: &str, file: Vec<u8>) -> Result<String, JsError> {
    let reply = page::run(serde_json::from_str(request)?, file);
    Ok(serde_json::to_string(&reply)?)
}
