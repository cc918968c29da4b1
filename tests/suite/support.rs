//! Shared ways to read a list and to run the program.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use muster_roll::{Army, Error, Rules};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn files_in(folder: &str) -> Vec<PathBuf> {
    let mut files: Vec<_> = std::fs::read_dir(root().join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.retain(|file| file.is_file());
    files.sort();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

pub fn rules(toml: &str) -> Rules {
    Rules::with_house_rules(toml).unwrap_or_else(|error| panic!("{error}\nin:\n{toml}"))
}

#[track_caller]
pub fn army_under(list: &str, rules: &Rules) -> Army {
    Army::read(list, rules).unwrap_or_else(|error| panic!("{error}\nin:\n{list}"))
}

#[track_caller]
pub fn army(list: &str) -> Army {
    army_under(list, &Rules::manx())
}

#[track_caller]
pub fn error(list: &str) -> Error {
    match Army::read(list, &Rules::manx()) {
        Ok(army) => panic!("{} points, and no error, for:\n{list}", army.total()),
        Err(error) => error,
    }
}

#[track_caller]
pub fn total(list: &str) -> i64 {
    army(list).total()
}

pub fn report(army: &Army) -> Value {
    serde_json::from_str(&army.report_json()).unwrap()
}

pub fn broken(army: &Army) -> Vec<&str> {
    army.findings().map(|finding| finding.rule()).collect()
}

/// Property tests are seeded, so a failure repeats and needs no file to remember it.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1815),
        failure_persistence: None,
        ..Config::default()
    }
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error} in {}{}", self.out, self.err))
    }
}

/// A scratch folder that holds a copy of `examples/`, for the program to run in.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for file in files_in("examples") {
            desk.put(
                &format!("examples/{}", file.file_name().unwrap().to_str().unwrap()),
                std::fs::read(&file).unwrap(),
            );
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn get(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces, except inside double quotes.
    pub fn command(&self, line: &str) -> Command {
        let words = line.split('"').enumerate().flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_muster"));
        command
            .args(words)
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    pub fn pipe(&self, line: &str, input: &str) -> Run {
        let mut child = self.command(line).spawn().unwrap();
        // A command that reads no input may be gone before it is written.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}
