//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};

use crate::base::diagnostic::{Code, Problem};
use crate::base::english::nearest;
use crate::error::Error;
use crate::list::limits::FILE_BYTES;

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// One byte past the limit is enough to refuse a file.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let (mut bytes, most) = (Vec::with_capacity(8 << 10), FILE_BYTES as u64 + 1);
    let read = match is_standard_stream(path) {
        true => io::stdin().take(most).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    read.map(|_| bytes).map_err(|error| {
        let (cause, help) = match error.kind() {
            _ if path.is_dir() => ("it is a folder".to_owned(), "name a file in it".to_owned()),
            ErrorKind::NotFound => (
                "there is no such file".to_owned(),
                similar(path).unwrap_or_else(|| "check its name and folder".to_owned()),
            ),
            _ => (
                error.to_string(),
                "check that you may read it, and that no other program holds it".to_owned(),
            ),
        };
        Code::Unreadable
            .nowhere(format!("cannot read {}: {cause}", path.display()))
            .help(help)
    })
}

fn similar(path: &Path) -> Option<String> {
    let wanted = path.file_name()?.to_str()?;
    let names: Vec<String> = fs::read_dir(folder_of(path))
        .ok()?
        .take(2000)
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    // Windows hides endings, so "army" is often "army.txt".
    let same_stem = names
        .iter()
        .filter(|name| {
            name.strip_prefix(wanted)
                .is_some_and(|ending| ending.starts_with('.'))
        })
        .min();
    let near = same_stem
        .map(String::as_str)
        .or_else(|| nearest(wanted, names.iter().map(String::as_str)))?;
    Some(format!(
        "did you mean {}?",
        path.with_file_name(near).display()
    ))
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::AlreadyExists => Code::Unwritable
            .nowhere(format!("{} already exists", path.display()))
            .help("add --force to replace it"),
        kind => Code::Unwritable
            .nowhere(format!("cannot write {}: {kind}", path.display()))
            .help("check that its folder exists, and that you may write there"),
    }
    .into()
}

/// Finds out before a long job that its file would be refused.
pub fn check_is_free(path: &Path, force: bool) -> Result<(), Error> {
    if !force && fs::symlink_metadata(path).is_ok() {
        Err(unwritable(path, &ErrorKind::AlreadyExists.into()))
    } else if !folder_of(path).is_dir() {
        Err(unwritable(path, &ErrorKind::NotFound.into()))
    } else {
        Ok(())
    }
}

/// Saving replaces a file by renaming, which would get round its being read-only.
pub fn check_is_writable(path: &Path) -> Result<(), Error> {
    if !fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Ok(());
    }
    let problem = Code::Unwritable.nowhere(format!("{} is read-only", path.display()));
    Err(problem.help("save a copy with -o").into())
}

pub fn make_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|error| {
        Code::Unwritable
            .nowhere(format!(
                "cannot make the folder {}: {}",
                path.display(),
                error.kind()
            ))
            .into()
    })
}

/// Writes every file whole, or none of them. Without `force`, none may exist already.
pub fn write(files: &[(&Path, impl AsRef<[u8]>)], force: bool) -> Result<(), Error> {
    let mut ready = Vec::new();
    for &(path, ref text) in files {
        let prepare = || {
            let existing = fs::symlink_metadata(path).is_ok();
            match fs::metadata(path) {
                Ok(metadata) if metadata.is_dir() => return Err(ErrorKind::IsADirectory.into()),
                _ if existing && !force => return Err(ErrorKind::AlreadyExists.into()),
                // A device or a pipe cannot be replaced by renaming.
                Ok(metadata) if !metadata.is_file() => return fs::write(path, text).map(|()| None),
                _ => {}
            }
            // Through a link, it is the file that is meant.
            let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let mut file = tempfile::Builder::new()
                .prefix(".muster")
                .make_in(folder_of(&target), |path| File::create_new(path))?;
            file.write_all(text.as_ref())?;
            if let Ok(metadata) = fs::metadata(&target) {
                file.as_file().set_permissions(metadata.permissions())?;
            }
            file.as_file().sync_all()?;
            Ok(Some((file, target)))
        };
        ready.extend(prepare().map_err(|error| unwritable(path, &error))?);
    }
    ready.into_iter().try_for_each(|(file, path)| {
        let persisted = if force {
            file.persist(&path)
        } else {
            file.persist_noclobber(&path)
        };
        persisted
            .map(drop)
            .map_err(|error| unwritable(&path, &error.error))
    })
}

/// The way from `folder` to `file`, with forward slashes so that it works on any system.
pub fn relative(file: &Path, folder: &Path) -> String {
    let whole = |path: &Path| {
        fs::canonicalize(path)
            .or_else(|_| std::path::absolute(path))
            .unwrap_or_else(|_| path.to_owned())
    };
    let (file, folder) = (whole(file), whole(folder));
    let shared = file
        .components()
        .zip(folder.components())
        .take_while(|(a, b)| a == b)
        .count();
    if shared == 0 {
        return file.display().to_string();
    }
    let way: PathBuf = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir)
        .chain(file.components().skip(shared))
        .collect();
    way.iter()
        .map(|part| part.to_string_lossy())
        .collect::<Vec<_>>()
        .join("/")
}
