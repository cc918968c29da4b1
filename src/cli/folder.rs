//! A folder for a command that writes several lists.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::files;
use super::guard::{self, Replacing};
use super::input::OnDisk;
use super::output::Destination;
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::job::convert::Unsaved;
use crate::list::Format;

#[derive(clap::Args)]
pub struct Folder {
    #[arg(short, long, value_name = "DIR", display_order = 70)]
    pub output: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long, display_order = 71)]
    force: bool,
}

impl Folder {
    pub fn check(&self) -> Result<(), Error> {
        if let Some(folder) = &self.output
            && files::is_standard_stream(folder)
        {
            let message = "there are several lists to write, so -o needs a folder";
            let help = "name one, such as `-o saturday`";
            return Err(Code::Usage.nowhere(message).help(help).into());
        }
        Ok(())
    }

    /// For a command that has only one list to write after all.
    pub fn as_file(&self) -> Destination {
        Destination {
            output: self.output.clone(),
            force: self.force,
        }
    }

    pub fn has(&self, name: &str) -> bool {
        let folder = self.output.as_deref();
        folder.is_some_and(|folder| folder.join(name).exists())
    }

    /// Writes all the lists or none, if a folder was named. Each comes with its file's name, and
    /// the list that it was taken from.
    pub fn write<'a>(
        &self,
        lists: impl IntoIterator<Item = (String, &'a OnDisk<'a>, Unsaved)>,
        console: &Console,
    ) -> Result<(), Error> {
        let Some(folder) = &self.output else {
            return Ok(());
        };
        files::make_folder(folder)?;
        let mut paths = Vec::new();
        let mut texts = Vec::new();
        for (name, source, list) in lists {
            let path = folder.join(name);
            texts.push(source.write(list, Format::Text, &path)?);
            paths.push(path);
        }
        let files: Vec<(&Path, String)> = paths.iter().map(PathBuf::as_path).zip(texts).collect();
        guard::save_and_tell(&files, Replacing::by_flag(self.force, None), console)
    }
}
