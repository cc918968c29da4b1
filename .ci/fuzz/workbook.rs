//! Workbooks. Almost any change to a zip only spoils its checksums, so an input may also be a
//! workbook's parts: each one's name and then its contents, with a zero byte after each.

#![no_main]

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// How a zip starts, and how the older binary workbooks do.
const WHOLE_FILES: [&[u8]; 2] = [b"PK", b"\xd0\xcf"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if WHOLE_FILES.iter().any(|start| bytes.starts_with(start)) {
        muster_fuzz::read(bytes, None);
    } else if let Ok(workbook) = zipped(bytes) {
        muster_fuzz::read(&workbook, None);
    }
});

fn zipped(parts: &[u8]) -> ZipResult<Vec<u8>> {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut fields = parts.split(|&byte| byte == 0);
    while let (Some(name), Some(contents)) = (fields.next(), fields.next()) {
        zip.start_file(String::from_utf8_lossy(name), stored)?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
