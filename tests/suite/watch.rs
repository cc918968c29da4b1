//! `--watch`: a new report each time that a list or its house rules are saved.

use std::io::{BufRead, BufReader};
use std::process::ChildStdout;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Desk;

/// Only there to end a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(60);

fn forward_reports(out: ChildStdout, sender: Sender<Value>) {
    for line in BufReader::new(out).lines().map_while(Result::ok) {
        if sender.send(serde_json::from_str(&line).unwrap()).is_err() {
            return;
        }
    }
}

#[test]
fn watching_survives_mistakes_and_renames() {
    let desk = Desk::new();
    let mut child = desk
        .put("army.txt", "Foot: 36 veteran")
        .command("price army.txt --watch --format json")
        .spawn()
        .unwrap();
    let (sender, reports) = channel();
    let out = child.stdout.take().unwrap();
    std::thread::spawn(move || forward_reports(out, sender));
    let next = || reports.recv_timeout(PATIENCE).unwrap_or_default();
    // Nothing is asserted until the program is stopped, so that a failure does not leave it running.
    let mut seen = vec![next()["total"].clone()];
    desk.put("army.txt", "Foot: 36 vetr");
    seen.push(next()["errors"][0]["code"].clone());
    desk.put("army.txt~", "Foot: 2 x 36 veteran");
    std::fs::rename(desk.path("army.txt~"), desk.path("army.txt")).unwrap();
    seen.push(next()["total"].clone());
    desk.put(
        "house-rules.toml",
        "infantry.class.veteran.costs = { 36 = 50 }",
    );
    seen.push(next()["total"].clone());
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        seen,
        [json!(42), json!("unknown-word"), json!(84), json!(100)]
    );
}
