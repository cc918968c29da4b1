//! Reading and writing whole files.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::base::diagnostic::{Code, Problem};
use crate::base::english::nearest;
use crate::error::Error;
use crate::limits::FILE_BYTES;

const CLOSE_IT: &str = "close it there, and try again";

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether writing `output` would replace `input`, by whatever name or link.
pub fn is_same(input: &Path, output: &Path) -> bool {
    // Opening a pipe to look at it would wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = match is_standard_stream(input) {
        true => Handle::stdin().ok(),
        false => open(input),
    };
    input.is_some() && input == open(output)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    // Standard input can be read only once, but may give both sides of a game.
    static PIPED: LazyLock<io::Result<Vec<u8>>> = LazyLock::new(|| read_within_limit(io::stdin()));
    if is_standard_stream(path) {
        return PIPED
            .as_ref()
            .cloned()
            .map_err(|error| unreadable(path, error));
    }
    let read = File::open(path).and_then(read_within_limit);
    read.map_err(|error| unreadable(path, &error))
}

/// One byte past the limit is enough to refuse a file.
fn read_within_limit(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    file.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let because =
        |cause: &str| Code::Unreadable.nowhere(format!("cannot read {}: {cause}", path.display()));
    if path.is_dir() {
        return because("it is a folder").help("name a file in it");
    }
    if is_held_open(error) {
        return because("it is open in another program").help(CLOSE_IT);
    }
    // Windows calls a wildcard that matches nothing an invalid name.
    if ![ErrorKind::NotFound, ErrorKind::InvalidFilename].contains(&error.kind()) {
        return because(&error.to_string()).help("check that you may read it");
    }
    let help = match similar(path) {
        Some(near) => format!("did you mean {}?", near.display()),
        None => "check its name and folder".to_owned(),
    };
    because("there is no such file").help(help)
}

/// A file in the same folder whose name is nearly this one's.
fn similar(path: &Path) -> Option<PathBuf> {
    let wanted = path.file_name()?.to_str()?;
    let entries = fs::read_dir(folder_of(path)).ok()?.take(2000);
    let names: Vec<String> = entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    let names = names.iter().map(String::as_str);
    // Windows hides endings, so "army" is often "army.txt".
    let stem = format!("{wanted}.");
    let with_ending = names.clone().filter(|name| name.starts_with(&stem)).min();
    let near = with_ending.or_else(|| nearest(wanted, names))?;
    Some(path.with_file_name(near))
}

/// Windows will not replace a file that a program such as Excel has open, and may not even read it.
fn is_held_open(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        _ if is_held_open(error) => Code::Unwritable
            .nowhere(format!("{} is open in another program", path.display()))
            .help(CLOSE_IT),
        ErrorKind::AlreadyExists => Code::Unwritable
            .nowhere(format!("{} already exists", path.display()))
            .help("add --force to replace it"),
        kind => Code::Unwritable
            .nowhere(format!("cannot write {}: {kind}", path.display()))
            .help("check that its folder exists, and that you may write there"),
    }
    .into()
}

pub fn check_is_free(path: &Path, force: bool) -> Result<(), Error> {
    if !force && fs::symlink_metadata(path).is_ok() {
        Err(unwritable(path, &ErrorKind::AlreadyExists.into()))
    } else if !folder_of(path).is_dir() {
        Err(unwritable(path, &ErrorKind::NotFound.into()))
    } else {
        Ok(())
    }
}

pub fn make_folder(path: &Path) -> Result<(), Error> {
    let Err(error) = fs::create_dir_all(path) else {
        return Ok(());
    };
    let message = format!(
        "cannot make the folder {}: {}",
        path.display(),
        error.kind()
    );
    Err(Code::Unwritable.nowhere(message).into())
}

/// Writes every file whole, or none of them. Without `force`, none may exist already.
///
/// Commands save through [`guard`](super::guard).
pub fn write(files: &[(&Path, impl AsRef<[u8]>)], force: bool) -> Result<(), Error> {
    let mut ready = Vec::new();
    for (path, bytes) in files {
        let staged = stage(path, bytes.as_ref(), force);
        ready.extend(staged.map_err(|error| unwritable(path, &error))?);
    }
    for Staged { file, target } in ready {
        let renamed = match force {
            true => file.persist(&target),
            false => file.persist_noclobber(&target),
        };
        renamed.map_err(|failure| unwritable(&target, &failure.error))?;
    }
    Ok(())
}

/// A file that is written in full under another name, and only needs renaming.
struct Staged {
    file: NamedTempFile,
    target: PathBuf,
}

/// `None` if the path is a device or a pipe. Those cannot be renamed over, so are written at once.
fn stage(path: &Path, bytes: &[u8], force: bool) -> io::Result<Option<Staged>> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(Metadata::is_dir) {
        return Err(ErrorKind::IsADirectory.into());
    }
    if !force && fs::symlink_metadata(path).is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    if existing
        .as_ref()
        .is_some_and(|existing| !existing.is_file())
    {
        fs::write(path, bytes)?;
        return Ok(None);
    }
    // The renaming would find this out only after other files had been replaced.
    if cfg!(windows)
        && let Err(error) = File::options().write(true).open(path)
        && is_held_open(&error)
    {
        return Err(error);
    }
    // A link is kept, and the file that it points to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = tempfile::Builder::new()
        .prefix(".muster")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    Ok(Some(Staged { file, target }))
}

/// The path from the root, through any links if the file exists. On Windows it starts with a plain
/// drive letter, as a player would write it.
fn in_full(path: &Path) -> PathBuf {
    dunce::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.to_owned())
}

/// The way from `folder` to `file`, with forward slashes so that it works on any system.
pub fn relative(file: &Path, folder: &Path) -> String {
    let file = in_full(file);
    let folder = in_full(folder);
    let pairs = file.iter().zip(folder.iter());
    let shared = pairs.take_while(|(one, other)| one == other).count();
    if shared == 0 {
        return file.display().to_string();
    }
    let up = folder.iter().skip(shared).map(|_| Cow::from(".."));
    let down = file.iter().skip(shared).map(OsStr::to_string_lossy);
    up.chain(down).collect::<Vec<_>>().join("/")
}
