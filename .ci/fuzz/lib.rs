//! What every fuzz target asks of the reader.

use muster_roll::{Army, Error, Format, Rules};

/// Reads a list and reports on it, neither of which may panic.
pub fn read(list: &[u8], format: Option<Format>) -> Option<Error> {
    let read = match format {
        Some(format) => Army::read_as(list, format, &Rules::manx()),
        None => Army::read(list, &Rules::manx()),
    };
    match read {
        Ok(army) => {
            assert!(army.report_json().contains("\"total\""));
            None
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            Some(error)
        }
    }
}
