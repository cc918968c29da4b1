//! The one way to save a file, which loses nothing that was not meant to be replaced.
//!
//! It knows each list and house-rules file that was read, so no command has to remember to ask.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::console::Console;
use super::files;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::series;
use crate::error::Error;

/// What a file was read as.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    List,
    HouseRules,
    /// One side of a game that is being amended, which its new form may replace.
    SavedGame,
}

/// What a save may replace.
#[derive(Clone, Copy)]
pub enum Replacing<'a> {
    Nothing,
    /// A file that was not read.
    Others,
    /// Those, or this one if it is as it was read, since what is saved is a new form of it.
    Own(&'a Path),
}

impl<'a> Replacing<'a> {
    /// `own` is the file that is being rewritten, if one is.
    pub fn by_flag(force: bool, own: Option<&'a Path>) -> Replacing<'a> {
        match (force, own) {
            (false, _) => Replacing::Nothing,
            (true, None) => Replacing::Others,
            (true, Some(own)) => Replacing::Own(own),
        }
    }
}

/// Each file that has been read, with a hash of what it first held.
fn inputs() -> MutexGuard<'static, BTreeMap<PathBuf, (Role, u64)>> {
    static INPUTS: Mutex<BTreeMap<PathBuf, (Role, u64)>> = Mutex::new(BTreeMap::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

pub fn read(path: &Path, role: Role) -> Result<Vec<u8>, Problem> {
    let bytes = files::read(path)?;
    inputs()
        .entry(path.to_owned())
        .or_insert_with(|| (role, hash(&bytes)));
    Ok(bytes)
}

/// Writes every file whole, or none of them.
pub fn save(files: &[(&Path, impl AsRef<[u8]>)], replacing: Replacing) -> Result<(), Error> {
    for (file, _) in files {
        check(file, replacing)?;
    }
    files::write(files, !matches!(replacing, Replacing::Nothing))
}

/// The same, and then says what was written.
pub fn save_and_tell(
    files: &[(&Path, impl AsRef<[u8]>)],
    replacing: Replacing,
    console: &Console,
) -> Result<(), Error> {
    save(files, replacing)?;
    let names = series(files.iter().map(|(file, _)| file.display()), "and");
    console.tell(&format!("Wrote {names}"));
    Ok(())
}

/// Whether `file` could be saved now. A long job finds this out before it starts, too.
pub fn check(file: &Path, replacing: Replacing) -> Result<(), Error> {
    check_inputs_are_spared(file, replacing)?;
    files::check_is_free(file, !matches!(replacing, Replacing::Nothing))?;
    // Saving replaces a file by renaming, which would get round its being read-only.
    if fs::metadata(file)
        .is_ok_and(|metadata| metadata.is_file() && metadata.permissions().readonly())
    {
        let problem = Code::Unwritable.nowhere(format!("{} is read-only", file.display()));
        return Err(problem
            .help("save a copy with -o, under another name")
            .into());
    }
    Ok(())
}

pub fn check_inputs_are_spared(file: &Path, replacing: Replacing) -> Result<(), Error> {
    let name = file.display();
    for (input, &(role, first_hash)) in inputs().iter() {
        if !files::is_same(input, file) {
            continue;
        }
        let is_own = matches!(replacing, Replacing::Own(own) if own == input);
        if !is_own && role != Role::SavedGame {
            let what = match role {
                Role::List | Role::SavedGame => "the list",
                Role::HouseRules => "the house rules",
            };
            let problem =
                Code::Usage.nowhere(format!("{name} is {what} being read, and would be lost"));
            return Err(problem.help("give -o another name").into());
        }
        if files::read(input).is_ok_and(|now| hash(&now) != first_hash) {
            let message = format!("{name} has changed since it was opened, and is left as it is");
            return Err(Code::Unwritable
                .nowhere(message)
                .help("run the command again")
                .into());
        }
    }
    Ok(())
}
