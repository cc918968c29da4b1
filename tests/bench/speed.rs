//! `cargo bench`: whole-process times and peak memory, on generated lists.
//!
//! If `python3` (or the program that `PYTHON` names) has SciPy, `fit` is compared with HiGHS.

mod lists;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use lists::{Mix, collection};
use muster_roll::{Army, Format, Rules};
use wait4::Wait4;

const MUSTER: &str = env!("CARGO_BIN_EXE_muster");

/// The median time in milliseconds, and the peak memory in MiB.
fn measure(program: &str, arguments: &[&str], folder: &Path, runs: usize) -> (f64, f64) {
    let (mut times, mut memory) = (Vec::new(), 0);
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
        assert_eq!(
            used.status.code() == Some(2),
            arguments
                .iter()
                .any(|argument| argument.starts_with("past-")),
            "{arguments:?}"
        );
        memory = memory.max(used.rusage.maxrss);
    }
    times.sort_by(f64::total_cmp);
    (times[runs / 2], memory as f64 / f64::from(1 << 20))
}

/// Of several rounds that each time two things, the one with the median ratio.
fn middle_ratio(rounds: usize, round: impl Fn() -> (f64, (f64, f64))) -> (f64, (f64, f64)) {
    let mut rounds: Vec<_> = (0..rounds).map(|_| round()).collect();
    rounds.sort_by(|(a, (b, _)), (c, (d, _))| (b / a).total_cmp(&(d / c)));
    rounds[rounds.len() / 2]
}

fn army(text: &str) -> Army {
    Army::read(text, &Rules::manx()).unwrap()
}

/// Runs in a process of its own, since a child's peak memory starts from its parent's.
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
}

fn main() {
    if let Some(folder) = std::env::var_os("MUSTER_BENCH_LISTS") {
        return write_lists(Path::new(&folder));
    }
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    assert!(
        Command::new(std::env::current_exe().unwrap())
            .env("MUSTER_BENCH_LISTS", folder)
            .status()
            .unwrap()
            .success()
    );

    // Turn and turn about, so that a busy moment on the machine slows both.
    let nothing = || {
        if cfg!(windows) {
            measure("cmd", &["/c"], folder, 15)
        } else {
            measure("true", &[], folder, 15)
        }
    };
    let (empty, (small, memory)) = middle_ratio(21, || {
        (
            nothing().0,
            measure(MUSTER, &["price", "40.txt"], folder, 15),
        )
    });
    println!("an empty process         {empty:8.2} ms");
    println!(
        "price, 40 entries        {small:8.2} ms {memory:6.1} MiB   {:.1} times an empty process",
        small / empty
    );
    let (empty, (illegal, memory)) = middle_ratio(21, || {
        (
            nothing().0,
            measure(MUSTER, &["price", "illegal.txt"], folder, 15),
        )
    });
    println!(
        "the same, with repairs   {illegal:8.2} ms {memory:6.1} MiB   {:.1} times an empty process",
        illegal / empty
    );
    for ending in ["txt", "csv", "toml"] {
        let price = |entries: usize, runs| {
            measure(
                MUSTER,
                &["price", &format!("{entries}.{ending}")],
                folder,
                runs,
            )
        };
        let (fewer, (more, memory)) = middle_ratio(7, || (price(4_000, 5).0, price(40_000, 1)));
        println!(
            "price, 40,000 as {ending:4}    {more:8.2} ms {memory:6.1} MiB   {:.1} times 4,000 ({fewer:.1} ms)",
            more / fewer
        );
    }
    for file in ["far-corner.xlsx", "far-corner.ods"] {
        std::fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/files")
                .join(file),
            folder.join(format!("past-{file}")),
        )
        .unwrap();
    }
    for file in [
        "entries.txt",
        "entries.csv",
        "entries.toml",
        "size.txt",
        "errors.txt",
        "depth.json",
        "far-corner.xlsx",
        "far-corner.ods",
    ] {
        let (time, memory) = measure(MUSTER, &["price", &format!("past-{file}")], folder, 3);
        println!("refusing {file:15} {time:8.2} ms {memory:6.1} MiB");
    }
    for (name, mix) in [
        ("organised", Mix::Organised),
        ("jumbled", Mix::Jumbled),
        ("even, odd budget", Mix::Even),
    ] {
        for entries in [300, 2_000] {
            fit(folder, name, &collection(entries, mix, 1));
        }
    }
}

fn fit(folder: &Path, name: &str, text: &str) {
    let collection = army(text);
    let budget = ((collection.total() / 3) | 1).to_string();
    std::fs::write(folder.join("fit.txt"), text).unwrap();
    std::fs::write(folder.join("fit.json"), collection.report_json()).unwrap();
    let total = collection
        .fit(budget.parse().unwrap(), None)
        .unwrap()
        .army()
        .total();
    let ours = || measure(MUSTER, &["fit", "fit.txt", "--points", &budget], folder, 11);
    let title = format!("fit, {:4} {name:16}", collection.entries().count());
    let Some((theirs, _)) = highs(folder, &budget) else {
        return println!(
            "{title} {:6.2} ms   finds {total} of {budget}; no SciPy",
            ours().0
        );
    };
    let (their_time, (time, _)) = middle_ratio(5, || (highs(folder, &budget).unwrap().1, ours()));
    println!(
        "{title} {time:6.2} ms   finds {total} of {budget}; HiGHS finds {theirs} in {their_time} ms"
    );
}

/// The total that HiGHS finds, and its time in milliseconds.
fn highs(folder: &Path, budget: &str) -> Option<(i64, f64)> {
    let mut python = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    python
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench/highs.py"))
        .arg(budget);
    let output = python
        .stdin(std::fs::File::open(folder.join("fit.json")).ok()?)
        .output()
        .ok()?;
    let answer = String::from_utf8(output.stdout).ok()?;
    let (total, time) = answer.trim().split_once(' ')?;
    total.parse().ok().zip(time.parse().ok())
}
