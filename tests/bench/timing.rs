//! Timing whole processes.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Usage {
    /// The median, in milliseconds.
    pub time: f64,
    /// The peak, in MiB.
    pub memory: f64,
}

impl std::fmt::Display for Usage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:8.2} ms {:6.1} MiB", self.time, self.memory)
    }
}

pub fn measure(program: &str, arguments: &[&str], folder: &Path, runs: usize) -> Usage {
    let is_unpriced = |file: &&str| file.starts_with("past-") || file.starts_with("asked-");
    let must_be_refused = arguments.iter().any(is_unpriced);
    let mut times = Vec::new();
    let mut bytes = 0;
    for _ in 0..runs {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(folder)
            .stdin(std::fs::File::open(folder.join("answers.txt")).unwrap())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let start = Instant::now();
        let used = command.spawn().unwrap().wait4().unwrap();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        let is_refused = used.status.code() == Some(2);
        assert_eq!(is_refused, must_be_refused, "{arguments:?}");
        bytes = bytes.max(used.rusage.maxrss);
    }
    times.sort_by(f64::total_cmp);
    Usage {
        time: times[runs / 2],
        memory: bytes as f64 / f64::from(1 << 20),
    }
}

/// Runs muster with these arguments, which are split at spaces.
pub fn muster(folder: &Path, command: &str, runs: usize) -> Usage {
    let arguments: Vec<&str> = command.split(' ').collect();
    measure(env!("CARGO_BIN_EXE_muster"), &arguments, folder, runs)
}

#[derive(Clone, Copy)]
pub struct Round {
    /// The time to compare with, in milliseconds.
    pub baseline: f64,
    pub usage: Usage,
}

impl Round {
    pub fn print(&self, title: &str, baseline: &str) {
        let Round { usage, .. } = self;
        let ratio = self.ratio();
        let time = self.baseline;
        println!("{title:34} {usage}  {ratio:4.1} times {baseline} ({time:.1} ms)");
    }

    fn ratio(&self) -> f64 {
        self.usage.time / self.baseline
    }
}

/// Times two things by turns, so that a busy moment on the machine slows both, and returns the
/// round with the median ratio.
pub fn median_round(count: usize, baseline: impl Fn() -> f64, usage: impl Fn() -> Usage) -> Round {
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
