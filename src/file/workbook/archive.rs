//! The zip file that a workbook is. So is a backup from the page.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::damaged;
use crate::base::diagnostic::Problem;
use crate::limits;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's number, by its [`plain`] name.
    parts: HashMap<String, usize>,
}

/// Some programs write a part's name with other capitals or slashes than they refer to it by.
fn plain(name: &str) -> String {
    name.replace('\\', "/")
        .trim_start_matches('/')
        .to_ascii_lowercase()
}

impl<'a> Archive<'a> {
    /// Refuses an archive that unpacks to more than the limit.
    pub fn open(bytes: &'a [u8]) -> Result<Archive<'a>, Problem> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut parts = HashMap::new();
        let mut room = limits::UNPACKED_BYTES;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(damaged)?;
            parts.insert(plain(&String::from_utf8_lossy(part.name_raw())), index);
            // The sizes that an archive declares may be false, so unpack it to see.
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room
                .checked_sub(size)
                .ok_or_else(limits::workbook_too_large)?;
        }
        Ok(Archive { zip, parts })
    }

    pub fn number_of(&self, part: &str) -> Option<usize> {
        self.parts.get(&plain(part)).copied()
    }

    pub fn has(&self, part: &str) -> bool {
        self.number_of(part).is_some()
    }

    pub fn text(&mut self, part: &str) -> Result<String, Problem> {
        let missing = || damaged(format!("it has no {part}"));
        let index = self.number_of(part).ok_or_else(missing)?;
        let (_, text) = self.part(index)?;
        Ok(text)
    }

    /// The name and the text of every part.
    pub fn into_texts(mut self) -> Result<Vec<(String, String)>, Problem> {
        (0..self.zip.len()).map(|index| self.part(index)).collect()
    }

    fn part(&mut self, index: usize) -> Result<(String, String), Problem> {
        let mut bytes = Vec::new();
        let mut part = self.zip.by_index(index).map_err(damaged)?;
        part.read_to_end(&mut bytes).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw());
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        Ok((name.into_owned(), text.into_owned()))
    }
}
