//! `cargo bench`: whole-process times and peak memory, on generated lists.
//!
//! If `MUSTER_EARLIER` names an earlier release's program, only the two are compared.
//! If `python3` (or the program that `PYTHON` names) has SciPy, `fit` is compared with HiGHS.

mod collections;
mod lists;
mod timing;
#[path = "../suite/support/workbooks.rs"]
mod workbooks;

use std::path::Path;
use std::process::Command;

use collections::{Mix, collection};
use lists::{ANSWERS, army, project, write_lists};
use timing::{measure, median_round, muster};

/// If this variable names a folder, the benchmark only writes its lists there.
const WRITE_LISTS_TO: &str = "MUSTER_BENCH_LISTS";

fn main() {
    if let Some(folder) = std::env::var_os(WRITE_LISTS_TO) {
        return write_lists(Path::new(&folder));
    }
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    // Another process writes the lists, since a child's peak memory starts from its parent's.
    let mut writer = Command::new(std::env::current_exe().unwrap());
    writer.env(WRITE_LISTS_TO, folder);
    assert!(writer.status().unwrap().success());

    if let Ok(earlier) = std::env::var("MUSTER_EARLIER") {
        return time_beside(&earlier, folder);
    }
    time_small_lists(folder);
    time_large_lists(folder);
    time_repairs(folder);
    time_refusals(folder);
    time_answers(folder);
    time_club_night(folder);
    for (name, mix) in [
        ("organised", Mix::Organised),
        ("jumbled", Mix::Jumbled),
        ("even, odd budget", Mix::Even),
    ] {
        for entries in [300, 2_000] {
            time_fit(folder, name, &collection(entries, mix, 1));
        }
    }
}

fn time_beside(earlier: &str, folder: &Path) {
    let sides = "balance club.csv --attacker-where Side=French --defender-where Side=Allied";
    for (command, runs) in [
        ("price 40.txt", 41),
        ("price raiders.txt", 41),
        ("price 4000.txt", 5),
        ("price 4000.csv", 5),
        ("price 4000.toml", 5),
        ("price 4000.json", 5),
        ("price 4000.xlsx", 5),
        ("price 4000.ods", 5),
        ("price asked-4000.txt", 5),
        ("price asked-4000.csv", 5),
        ("price guessed-4000.txt", 5),
        ("price 40000.txt", 1),
        ("check jumbled.txt --all", 1),
        ("price many-raiders.txt", 1),
        ("compare jumbled.txt 40000.txt", 1),
        ("convert 4000.txt --to csv", 5),
        ("sheet 2000.txt -o sheet.html --force", 5),
        ("fit 2000.txt --points 20001", 5),
        ("fit club.csv --points 4000 --whole", 5),
        (&format!("{sides} --scenario open"), 5),
        (&format!("{sides} --scenario open --whole"), 5),
        ("split club.csv --players 6", 5),
    ] {
        let arguments: Vec<&str> = command.split(' ').collect();
        let baseline = || measure(earlier, &arguments, folder, runs).time;
        median_round(5, baseline, || muster(folder, command, runs)).print(command, "the earlier");
    }
}

fn time_answers(folder: &Path) {
    let as_many_prices = || muster(folder, "price sized.txt", 15).time * ANSWERS as f64;
    let answering = || muster(folder, "answer unsized.txt -o -", 1);
    median_round(3, as_many_prices, answering).print("answer, one by one", "a price for each");
}

fn time_club_night(folder: &Path) {
    let sides = "balance club.csv --attacker-where Side=French --defender-where Side=Allied";
    let saved = format!("{sides} --scenario open --points 2500");
    muster(folder, &format!("{saved} -o units --force"), 1);
    muster(folder, &format!("{saved} --whole -o whole --force"), 1);
    let amended = format!("{saved} --where Owner!=Member3 --like");
    for (title, command) in [
        (
            "fit --whole",
            "fit club.csv --points 4000 --whole --by Owner",
        ),
        ("balance", &format!("{sides} --scenario open")),
        (
            "balance --whole",
            &format!("{sides} --scenario open --whole"),
        ),
        ("balance --like", &format!("{amended} units")),
        ("the same, --whole", &format!("{amended} whole --whole")),
        ("split", "split club.csv --players 6"),
    ] {
        println!("300 rows, {title:24} {}", muster(folder, command, 11));
    }
}

fn time_empty_process(folder: &Path) -> f64 {
    if cfg!(windows) {
        measure("cmd", &["/c"], folder, 15).time
    } else {
        measure("true", &[], folder, 15).time
    }
}

fn time_small_lists(folder: &Path) {
    let empty = || time_empty_process(folder);
    for command in ["price 40.txt", "price raiders.txt"] {
        let round = median_round(21, empty, || muster(folder, command, 15));
        round.print(command, "an empty process");
    }
}

fn time_large_lists(folder: &Path) {
    let all = ["txt", "csv", "toml", "json", "xlsx", "ods"];
    for (start, endings) in [("", &all[..]), ("asked-", &all), ("guessed-", &all[..2])] {
        for &ending in endings {
            // 40,000 rows of ODS would unpack to more than the limit.
            let entries = if ending == "ods" { 2_000 } else { 4_000 };
            let fewer = format!("price {start}{entries}.{ending}");
            let more = format!("price {start}{entries}0.{ending}");
            let baseline = || muster(folder, &fewer, 5).time;
            median_round(5, baseline, || muster(folder, &more, 1)).print(&more, "a tenth");
        }
    }
}

fn time_repairs(folder: &Path) {
    let legal = || muster(folder, "price 40000.txt", 1).time;
    for list in ["jumbled.txt", "many-raiders.txt"] {
        for command in [format!("price {list}"), format!("check {list} --all")] {
            median_round(5, legal, || muster(folder, &command, 1)).print(&command, "a legal list");
        }
        let command = format!("compare {list} 40000.txt");
        let round = median_round(5, || legal() + legal(), || muster(folder, &command, 1));
        round.print(&command, "two legal lists");
    }
}

fn time_refusals(folder: &Path) {
    for file in [
        "entries.txt",
        "entries.csv",
        "entries.toml",
        "size.txt",
        "errors.txt",
        "depth.json",
        "far-corner.xlsx",
        "far-corner.ods",
        "merges.xlsx",
        "merges.ods",
        "headings.txt --format json",
    ] {
        let usage = muster(folder, &format!("price past-{file}"), 3);
        println!("refusing {file:25} {usage}");
    }
}

fn time_fit(folder: &Path, name: &str, text: &str) {
    let collection = army(text);
    // The budget is made odd, so that even prices cannot meet it.
    let points = (collection.total() / 3) | 1;
    let total = collection.fit(points, None).unwrap().army().total();
    let budget = points.to_string();
    std::fs::write(folder.join("fit.txt"), text).unwrap();
    std::fs::write(folder.join("fit.json"), collection.report_json()).unwrap();

    let ours = || muster(folder, &format!("fit fit.txt --points {budget}"), 11);
    let title = format!("fit, {:4} {name:16}", collection.entries().count());
    let Some(theirs) = highs(folder, &budget) else {
        let time = ours().time;
        return println!("{title} {time:6.2} ms   finds {total} of {budget}; no SciPy");
    };
    let round = median_round(5, || highs(folder, &budget).unwrap().time, ours);
    println!(
        "{title} {:6.2} ms   finds {total} of {budget}; HiGHS finds {} in {} ms",
        round.usage.time, theirs.total, round.baseline
    );
}

struct Solution {
    total: i64,
    /// In milliseconds.
    time: f64,
}

/// What HiGHS makes of `fit.json`, if there is a Python with SciPy.
fn highs(folder: &Path, budget: &str) -> Option<Solution> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let output = Command::new(python)
        .arg(project("tests/bench/highs.py"))
        .arg(budget)
        .stdin(std::fs::File::open(folder.join("fit.json")).ok()?)
        .output()
        .ok()?;
    let answer = String::from_utf8(output.stdout).ok()?;
    let (total, time) = answer.trim().split_once(' ')?;
    Some(Solution {
        total: total.parse().ok()?,
        time: time.parse().ok()?,
    })
}
