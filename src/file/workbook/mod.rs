//! XLSX and ODS workbooks: which kind a file is, and what sheets it has.

mod archive;
mod ods;
mod struck;
mod xlsx;
mod xml;

pub use archive::Archive;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Reader, XlsxError};

use super::decode::not_a_list;
use super::worksheet::Worksheet;
use crate::base::diagnostic::{Code, Problem};
use crate::limits;

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of old Office files, and of new ones that have a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const OLD_OFFICE_FILE: &str = "an old Word (.doc) or Excel (.xls) file";
const OTHER_ZIP: &str = "a Word file or a zip archive";

/// Parts that only some other kind of zip file has.
const FOREIGN_PARTS: [(&str, &str); 3] = [
    ("word/document.xml", "a Word file"),
    ("xl/workbook.bin", "an Excel binary workbook (.xlsb)"),
    ("Index/Document.iwa", "an Apple Numbers or Pages file"),
];

/// A workbook of either kind.
pub trait Book {
    /// Its sheets of cells, in order. A chart sheet is not one.
    fn tabs(&self) -> Vec<Tab>;

    /// Fills `sheet` with the cells of one of its tabs.
    fn read(&mut self, tab: &Tab, sheet: &mut Worksheet) -> Result<(), Problem>;
}

#[derive(Clone)]
pub struct Tab {
    pub name: String,
    /// Its place among all the sheets, from 0.
    pub index: usize,
    pub is_visible: bool,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn with_book<T>(
    bytes: &[u8],
    read: impl FnOnce(&mut dyn Book) -> Result<T, Problem>,
) -> Result<T, Problem> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(too_large(&bytes[..limits::FILE_BYTES]));
    }
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(match calamine::Xlsx::new(Cursor::new(bytes)) {
            Err(XlsxError::Password) => locked(),
            _ => not_a_list(OLD_OFFICE_FILE),
        });
    }
    let mut archive = Archive::open(bytes)?;
    if let Some((_, what)) = FOREIGN_PARTS.iter().find(|(part, _)| archive.has(part)) {
        return Err(not_a_list(what));
    }
    if archive.has("mimetype") && archive.has(ods::MANIFEST) {
        if !archive.text("mimetype")?.contains("spreadsheet") {
            return Err(not_a_list("a word-processor document"));
        }
        if archive.text(ods::MANIFEST)?.contains("encryption-data") {
            return Err(locked());
        }
        let content = archive.text("content.xml")?;
        return read(&mut ods::Ods::open(&content)?);
    }
    if !archive.has("[Content_Types].xml") {
        return Err(not_a_list(OTHER_ZIP));
    }
    read(&mut xlsx::Xlsx::open(bytes, archive)?)
}

/// Why a file that is past the limit cannot be read, from its `start`. A zip's index is at its end,
/// which is never loaded, but each part's name also stands uncompressed before the part.
fn too_large(start: &[u8]) -> Problem {
    if start.starts_with(COMPOUND_FILE) {
        return not_a_list(OLD_OFFICE_FILE);
    }
    let start = String::from_utf8_lossy(start);
    let is_ods = start.contains("opendocument.spreadsheet");
    if start.contains("xl/media/") || is_ods && start.contains("Pictures/") {
        limits::too_many_pictures()
    } else if start.contains("xl/worksheets/") || is_ods {
        limits::workbook_file_too_large()
    } else {
        not_a_list(OTHER_ZIP)
    }
}

fn locked() -> Problem {
    Code::Unreadable
        .nowhere("the workbook has a password, so muster cannot open it")
        .help("save a copy without the password, or save the list as CSV")
}

fn damaged(error: impl Display) -> Problem {
    Code::Unreadable
        .nowhere(format!("the workbook is damaged: {error}"))
        .help("open it and save it again, or save the list as CSV")
}
