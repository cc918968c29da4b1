//! Generated collections, the same for the same seed.

use fastrand::Rng;
use muster_roll::{Army, Rules};

#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    /// Divisions and brigades with their commanders, as a player would own them.
    Organised,
    /// Anything in any order, with far more guns and generals than one force may have.
    Jumbled,
    /// As jumbled, but every price is even.
    Even,
}

const BATTALION_SIZES: &[&str] = &["18", "20", "24", "27", "30", "32", "36", "36", "40", "48"];
const CLASSES: &[&str] = &[
    "guard",
    "elite",
    "veteran",
    "1st class",
    "1st class",
    "2nd class",
    "militia",
];
const CAVALRY: &[&str] = &[
    "hussars",
    "dragoons",
    "cuirassiers",
    "lancers",
    "cossacks",
    "guard lancers",
    "elite dragoons",
];
const GUNS: &[&str] = &[
    "12pdr",
    "9pdr",
    "8pdr",
    "heavy 6pdr",
    "licorne",
    "light 6pdr, horse",
    "light 4pdr, horse",
];
const RANKS: &[&str] = &[
    "CinC",
    "cavalry general",
    "general of division",
    "general of brigade",
];

fn pick<'a>(random: &mut Rng, options: &[&'a str]) -> &'a str {
    options[random.usize(..options.len())]
}

fn rating(random: &mut Rng) -> &'static str {
    pick(random, &["dreadful", "poor", "average", "average", "good"])
}

fn infantry(random: &mut Rng) -> String {
    if random.u8(..8) == 0 {
        let count = random.u8(2..5);
        let kind = pick(random, &["rifle", "musket", "elite rifle"]);
        return format!("{count} {kind} squads");
    }
    let size = pick(random, BATTALION_SIZES);
    let class = pick(random, CLASSES);
    let count = random.u8(1..4);
    let kind = pick(random, &["line", "line", "line", "light", "rifles"]);
    format!("{count} x {size} {class} {kind}")
}

fn cavalry(random: &mut Rng) -> String {
    let kind = pick(random, CAVALRY);
    let size = pick(random, &["6", "8", "18", "24", "24", "32", "40"]);
    format!("{size} {kind}")
}

fn artillery(random: &mut Rng) -> String {
    let guns = pick(random, GUNS);
    let count = random.u8(2..5);
    let quality = pick(random, &["line", "line", "elite", "guard"]);
    format!("{count} x {guns}, {quality}")
}

fn any_unit(random: &mut Rng) -> String {
    match random.u8(..10) {
        0..4 => infantry(random),
        4..6 => cavalry(random),
        6..9 => artillery(random),
        _ => format!("{}, {}", pick(random, RANKS), rating(random)),
    }
}

fn add_brigade(
    lines: &mut Vec<String>,
    random: &mut Rng,
    title: &str,
    troops: fn(&mut Rng) -> String,
) {
    let number = lines.len();
    lines.push(format!("  {title} No. {number}: Roche, {}", rating(random)));
    for _ in 0..random.u8(2..5) {
        let number = lines.len();
        lines.push(format!("    {number}th Regiment: {}", troops(random)));
    }
}

fn add_division(lines: &mut Vec<String>, random: &mut Rng) {
    let number = lines.len();
    let rating = rating(random);
    lines.push(format!("Division No. {number}: Varenne, {rating}"));
    add_brigade(lines, random, "Brigade", infantry);
    add_brigade(lines, random, "Brigade", infantry);
    add_brigade(lines, random, "Cavalry Brigade", cavalry);
    lines.push(format!("  Battery No. {number}: {}", artillery(random)));
}

fn has_even_price(line: &str) -> bool {
    let army = Army::read(line, &Rules::manx()).unwrap();
    army.entries()
        .all(|entry| entry.points() / i64::from(entry.count()) % 2 == 0)
}

/// A text list with this many entries.
pub fn collection(entries: usize, mix: Mix, seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let mut lines = vec![
        "Marshal: CinC, average, 2 ADCs".to_owned(),
        "Murat: cavalry general, good".to_owned(),
    ];
    while lines.len() < entries {
        if mix == Mix::Organised {
            add_division(&mut lines, random);
            continue;
        }
        let line = format!("{}th Regiment: {}", lines.len(), any_unit(random));
        if mix != Mix::Even || has_even_price(&line) {
            lines.push(line);
        }
    }
    lines[..entries].join("\n") + "\n"
}
