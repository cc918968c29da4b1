//! Prices and checks a list with the library: `cargo run --example price_and_check [LIST]`.

use muster_roll::{Army, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let list = match std::env::args_os().nth(1) {
        Some(path) => std::fs::read(path)?,
        None => include_bytes!("illegal-raid.txt").to_vec(),
    };
    let army = Army::read(list, &Rules::manx()).map_err(|mistakes| mistakes.to_string())?;

    for entry in army.entries() {
        println!(
            "{:5}  {} x {}",
            entry.points(),
            entry.count(),
            entry.description()
        );
    }
    println!(
        "{:5}  in all, and {}",
        army.total(),
        if army.is_legal() {
            "legal"
        } else {
            "not legal"
        }
    );

    for finding in army.findings() {
        println!("{}: {}", finding.severity(), finding.message());
        for fix in finding.fixes() {
            println!("  {}", fix.action());
        }
    }
    army.notes().for_each(|note| println!("note: {note}"));
    Ok(())
}
