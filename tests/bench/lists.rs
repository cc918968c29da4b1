//! Generated collections, the same for the same seed.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    /// Divisions and brigades with their commanders, as a player would own them.
    Organised,
    /// Anything in any order, with far more guns and generals than one force may have.
    Jumbled,
    /// As jumbled, but every price is even.
    Even,
}

fn pick<'a>(random: &mut Rng, options: &[&'a str]) -> &'a str {
    options[random.usize(..options.len())]
}

fn rating(random: &mut Rng) -> &'static str {
    pick(random, &["dreadful", "poor", "average", "average", "good"])
}

fn infantry(random: &mut Rng) -> String {
    if random.u8(..8) == 0 {
        return format!(
            "{} {} squads",
            random.u8(2..5),
            pick(random, &["rifle", "musket", "elite rifle"])
        );
    }
    let size = pick(
        random,
        &["18", "20", "24", "27", "30", "32", "36", "36", "40", "48"],
    );
    let class = pick(
        random,
        &[
            "guard",
            "elite",
            "veteran",
            "1st class",
            "1st class",
            "2nd class",
            "militia",
        ],
    );
    format!(
        "{} x {size} {class} {}",
        random.u8(1..4),
        pick(random, &["line", "line", "line", "light", "rifles"])
    )
}

fn cavalry(random: &mut Rng) -> String {
    let kind = pick(
        random,
        &[
            "hussars",
            "dragoons",
            "cuirassiers",
            "lancers",
            "cossacks",
            "guard lancers",
            "elite dragoons",
        ],
    );
    format!(
        "{} {kind}",
        pick(random, &["6", "8", "18", "24", "24", "32", "40"])
    )
}

fn artillery(random: &mut Rng) -> String {
    let guns = pick(
        random,
        &[
            "12pdr",
            "9pdr",
            "8pdr",
            "heavy 6pdr",
            "licorne",
            "light 6pdr, horse",
            "light 4pdr, horse",
        ],
    );
    format!(
        "{} x {guns}, {}",
        random.u8(2..5),
        pick(random, &["line", "line", "elite", "guard"])
    )
}

/// A text list with this many entries.
pub fn collection(entries: usize, mix: Mix, seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let mut lines = vec![
        "Marshal: CinC, average, 2 ADCs".to_owned(),
        "Murat: cavalry general, good".to_owned(),
    ];
    while lines.len() < entries {
        let number = lines.len();
        if mix == Mix::Organised {
            lines.push(format!(
                "Division No. {number}: Varenne, {}",
                rating(random)
            ));
            for (brigade, troops) in [
                ("Brigade", infantry as fn(&mut Rng) -> String),
                ("Brigade", infantry),
                ("Cavalry Brigade", cavalry),
            ] {
                lines.push(format!(
                    "  {brigade} No. {}: Roche, {}",
                    lines.len(),
                    rating(random)
                ));
                (0..random.u8(2..5)).for_each(|_| {
                    lines.push(format!(
                        "    {}th Regiment: {}",
                        lines.len(),
                        troops(random)
                    ))
                });
            }
            lines.push(format!("  Battery No. {number}: {}", artillery(random)));
            continue;
        }
        let unit = match random.u8(..10) {
            0..4 => infantry(random),
            4..6 => cavalry(random),
            6..9 => artillery(random),
            _ => format!(
                "{}, {}",
                pick(
                    random,
                    &[
                        "CinC",
                        "cavalry general",
                        "general of division",
                        "general of brigade"
                    ]
                ),
                rating(random)
            ),
        };
        let line = format!("{number}th Regiment: {unit}");
        let is_even = || {
            muster_roll::Army::read(&line, &muster_roll::Rules::manx())
                .unwrap()
                .entries()
                .all(|entry| entry.points() / i64::from(entry.count()) % 2 == 0)
        };
        if mix != Mix::Even || is_even() {
            lines.push(line);
        }
    }
    lines[..entries].join("\n") + "\n"
}
