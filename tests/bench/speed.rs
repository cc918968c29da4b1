//! `cargo bench`: whole-process times and peak memory, on generated lists.
//!
//! If `python3` (or the program that `PYTHON` names) has SciPy, `fit` is compared with HiGHS.

mod collections;
#[path = "../suite/support/workbooks.rs"]
mod workbooks;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use collections::{Mix, collection};
use muster_roll::{Army, Format, Rules};
use wait4::Wait4;

const MUSTER: &str = env!("CARGO_BIN_EXE_muster");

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

    time_small_lists(folder);
    time_large_lists(folder);
    time_refusals(folder);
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

#[derive(Clone, Copy)]
struct Usage {
    /// The median, in milliseconds.
    time: f64,
    /// The peak, in MiB.
    memory: f64,
}

impl std::fmt::Display for Usage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:8.2} ms {:6.1} MiB", self.time, self.memory)
    }
}

fn measure(program: &str, arguments: &[&str], folder: &Path, runs: usize) -> Usage {
    let is_past_a_limit = arguments.iter().any(|file| file.starts_with("past-"));
    let mut times = Vec::new();
    let mut bytes = 0;
    for _ in 0..runs {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let start = Instant::now();
        let used = command.spawn().unwrap().wait4().unwrap();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        let is_refused = used.status.code() == Some(2);
        assert_eq!(is_refused, is_past_a_limit, "{arguments:?}");
        bytes = bytes.max(used.rusage.maxrss);
    }
    times.sort_by(f64::total_cmp);
    Usage {
        time: times[runs / 2],
        memory: bytes as f64 / f64::from(1 << 20),
    }
}

fn price(folder: &Path, file: &str, runs: usize) -> Usage {
    measure(MUSTER, &["price", file], folder, runs)
}

#[derive(Clone, Copy)]
struct Round {
    /// The time to compare with, in milliseconds.
    baseline: f64,
    usage: Usage,
}

impl Round {
    fn ratio(&self) -> f64 {
        self.usage.time / self.baseline
    }
}

/// Times two things by turns, so that a busy moment on the machine slows both, and returns the
/// round with the median ratio.
fn median_round(count: usize, baseline: impl Fn() -> f64, usage: impl Fn() -> Usage) -> Round {
    let mut rounds = Vec::new();
    for _ in 0..count {
        rounds.push(Round {
            baseline: baseline(),
            usage: usage(),
        });
    }
    rounds.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    rounds[count / 2]
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn army(text: &str) -> Army {
    Army::read(text, &Rules::manx()).unwrap()
}

/// A file whose name starts with `past-` is past a limit, and must be refused.
fn write_lists(folder: &Path) {
    let put = |name: &str, text: &str| std::fs::write(folder.join(name), text).unwrap();
    for entries in [40, 4_000, 40_000] {
        let text = collection(entries, Mix::Organised, 1);
        put(&format!("{entries}.txt"), &text);
        put(
            &format!("{entries}.csv"),
            &army(&text).write(Format::Csv).unwrap(),
        );
        put(
            &format!("{entries}.toml"),
            &army(&text).write(Format::Toml).unwrap(),
        );
    }
    put("club.csv", &club_sheet());
    put("illegal.txt", &collection(40, Mix::Jumbled, 1));
    put("past-entries.txt", &"5th Foot: 24 veteran\n".repeat(50_001));
    put(
        "past-entries.csv",
        &format!("Name,Figures\n{}", "5th Foot,24\n".repeat(140_000)),
    );
    put(
        "past-entries.toml",
        &"[[unit]]\nkind = 'squad'\n".repeat(300_000),
    );
    put("past-size.txt", &"5th Foot: 24 veteran\n".repeat(500_000));
    put(
        "past-errors.txt",
        &format!("Foot: {}\n", "vetran husars ".repeat(10)).repeat(49_000),
    );
    put("past-depth.json", &"{\"formation\":[".repeat(300_000));
    for file in ["far-corner.xlsx", "far-corner.ods"] {
        let workbook = project("tests/files").join(file);
        std::fs::copy(workbook, folder.join(format!("past-{file}"))).unwrap();
    }
    // Each of 250 columns is merged down to the foot of the sheet.
    let cells = ["24^1048575,1"; 250].join("|");
    let rows = "5th Foot\n".repeat(9_000);
    let merged = [&*format!("Name|Figures\n5th Foot|{cells}\n{rows}")];
    std::fs::write(folder.join("past-merges.xlsx"), workbooks::xlsx(&merged)).unwrap();
    std::fs::write(folder.join("past-merges.ods"), workbooks::ods(&merged)).unwrap();
}

/// 300 rows, of which half are on each side.
fn club_sheet() -> String {
    let mut list = String::new();
    for (seed, side) in [(1, "French"), (2, "Allied")] {
        for (index, line) in collection(150, Mix::Organised, seed).lines().enumerate() {
            let line = line.replace("No. ", &format!("No. {seed}"));
            list += &format!("{line} {{Side={side}, Owner=Member {}}}\n", index % 7);
        }
    }
    army(&list).write(Format::Csv).unwrap()
}

fn time_club_night(folder: &Path) {
    let sides = "balance club.csv --attacker-where Side=French --defender-where Side=Allied";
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
        ("split", "split club.csv --players 6"),
    ] {
        let arguments: Vec<&str> = command.split(' ').collect();
        let usage = measure(MUSTER, &arguments, folder, 11);
        println!("300 rows, {title:15} {usage}");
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
    let legal = median_round(21, empty, || price(folder, "40.txt", 15));
    println!("an empty process         {:8.2} ms", legal.baseline);
    println!(
        "price, 40 entries        {}   {:.1} times an empty process",
        legal.usage,
        legal.ratio()
    );
    let illegal = median_round(21, empty, || price(folder, "illegal.txt", 15));
    println!(
        "the same, with repairs   {}   {:.1} times an empty process",
        illegal.usage,
        illegal.ratio()
    );
}

fn time_large_lists(folder: &Path) {
    for ending in ["txt", "csv", "toml"] {
        let fewer = || price(folder, &format!("4000.{ending}"), 5).time;
        let more = || price(folder, &format!("40000.{ending}"), 1);
        let round = median_round(7, fewer, more);
        println!(
            "price, 40,000 as {ending:4}    {}   {:.1} times 4,000 ({:.1} ms)",
            round.usage,
            round.ratio(),
            round.baseline
        );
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
    ] {
        let usage = price(folder, &format!("past-{file}"), 3);
        println!("refusing {file:15} {usage}");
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

    let ours = || measure(MUSTER, &["fit", "fit.txt", "--points", &budget], folder, 11);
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
