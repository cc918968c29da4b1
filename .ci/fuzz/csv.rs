//! Spreadsheets saved as text.

#![no_main]

use muster_roll::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    muster_fuzz::read(bytes, Some(Format::Csv));
});
