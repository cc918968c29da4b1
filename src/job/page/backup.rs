//! A backup's zip file. The page says what goes in it.

use std::io::{Cursor, Write};

use zip::CompressionMethod;
use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::file::workbook::Archive;

/// Each file is a name and a text.
pub fn zip(files: &[(String, String)]) -> Result<Vec<u8>, Error> {
    let unwritable = |cause| Code::Unwritable.nowhere(format!("the zip cannot be made: {cause}"));
    Ok(write(files).map_err(unwritable)?)
}

fn write(files: &[(String, String)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn unzip(bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    let damaged = |_| {
        let problem = Code::Unreadable.nowhere("the zip is damaged, or is too big to be a backup");
        problem.help("fetch it again, or try an older backup")
    };
    let files = Archive::open(bytes).and_then(Archive::into_texts);
    Ok(files.map_err(damaged)?)
}
