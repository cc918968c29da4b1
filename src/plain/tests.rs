//! The check is shown lines beside entries that a faulty reader might have made of them.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Cell, Line, Why};
use crate::catalogue::Catalogue;
use crate::list;
use crate::roster::{Entry, Unit};

/// Each line says its count, its size and its troops. `{n}` is the count, and `{size}` the figures.
const WITH_FIGURES: &[&str] = &[
    "34e Ligne: {n} x {size} {class} line infantry",
    "{n} x {size} {class} infantry",
    "Nassau Fusiliers, {n} battalions of {size} figures ({class})",
    "7th {horse}: {n} x {size}",
    "{n} regiments of {horse}, {size} figures each",
];
const WITH_GUNS: &[&str] = &[
    "Foot battery: {n} x {gun} + 1 x howitzer",
    "Horse artillery ({n} x {gun})",
];
const CLASSES: &[&str] = &["guard", "elite", "veteran", "2nd class", "militia"];
const HORSE: &[&str] = &["Hussars", "Dragoons", "Lancers", "Cuirassiers"];
const GUNS: &[&str] = &["4pdr", "6pdr", "8pdr", "9pdr"];

/// Places in the lists above, and numbers.
#[derive(Clone, Copy, Debug)]
struct Said {
    n: u32,
    size: u32,
    class: usize,
    horse: usize,
    gun: usize,
}

impl Said {
    fn line(self, form: &str) -> String {
        form.replace("{n}", &self.n.to_string())
            .replace("{size}", &self.size.to_string())
            .replace("{class}", CLASSES[self.class % CLASSES.len()])
            .replace("{horse}", HORSE[self.horse % HORSE.len()])
            .replace("{gun}", GUNS[self.gun % GUNS.len()])
    }

    /// The same with one thing changed, for each thing in turn.
    fn spoilt(self, by: usize) -> [Said; 5] {
        let step = u32::try_from(by).unwrap();
        [
            Said {
                n: self.n + step,
                ..self
            },
            Said {
                size: self.size + 4 * step,
                ..self
            },
            Said {
                class: self.class + by,
                ..self
            },
            Said {
                horse: self.horse + by,
                ..self
            },
            Said {
                gun: self.gun + by,
                ..self
            },
        ]
    }
}

prop_compose! {
    fn said()(n in 2..4_u32, fours in 4..7_u32, class in 0..5_usize, horse in 0..4_usize, gun in 0..4_usize) -> Said {
        Said { n, size: 4 * fours, class, horse, gun }
    }
}

fn bought_by(line: &str) -> Vec<Entry> {
    let list = format!("Army: Test\n{line}");
    let read = list::read(list.as_bytes(), list::Options::default(), &|_| {
        Ok(Catalogue::manx())
    });
    read.unwrap_or_else(|error| panic!("{line}: {error}"))
        .entries
}

fn check(text: &str, bought: &[Entry]) -> Result<(), Why> {
    let line = Line {
        text,
        cells: &[Cell::of_words((0..text.len()).into())],
        catalogue: &Catalogue::manx(),
    };
    super::entry(line, bought, true)
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1809),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_spoilt_count_size_class_type_or_gun_is_noticed(
        form in select([WITH_FIGURES, WITH_GUNS].concat()),
        said in said(),
        by in 1..4_usize,
    ) {
        let line = said.line(form);
        prop_assert_eq!(check(&line, &bought_by(&line)), Ok(()), "{}", line);
        for other in said.spoilt(by).map(|spoilt| spoilt.line(form)) {
            let is_noticed = other == line || check(&line, &bought_by(&other)).is_err();
            prop_assert!(is_noticed, "{} was bought for {}", other, line);
        }
    }

    #[test]
    fn another_arm_is_noticed(
        forms in [select([WITH_FIGURES, WITH_GUNS].concat()), select([WITH_FIGURES, WITH_GUNS].concat())],
        said in said(),
    ) {
        let [line, other] = forms.map(|form| said.line(form));
        let [right, wrong] = [&line, &other].map(|line| bought_by(line));
        prop_assume!(right[0].unit.kind() != wrong[0].unit.kind());
        prop_assert!(check(&line, &wrong).is_err(), "{} was bought for {}", other, line);
    }

    #[test]
    fn a_lost_or_added_entry_or_gun_is_noticed(form in select([WITH_FIGURES, WITH_GUNS].concat()), said in said()) {
        let line = said.line(form);
        let mut bought = bought_by(&line);
        prop_assert!(check(&line, &[]).is_err());
        prop_assert!(check(&line, &[bought.clone(), bought.clone()].concat()).is_err());
        // The reader has taken a line of two purchases for its first alone.
        let longer = format!("{line}, 1 battalion gun");
        prop_assert!(check(&longer, &bought).is_err(), "{}", longer);
        if let Unit::Artillery(battery) = &mut bought[0].unit {
            match battery.guns.len() {
                1 => battery.guns.push((Catalogue::manx().assume.howitzer, 1)),
                _ => battery.guns.truncate(1),
            }
            prop_assert!(check(&line, &bought).is_err(), "{}", line);
        }
    }
}
