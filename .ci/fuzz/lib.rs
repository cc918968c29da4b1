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
            check_guesses(&army);
            None
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            Some(error)
        }
    }
}

/// Each guess says why, and spelling the list out settles them all at the same price.
fn check_guesses(army: &Army) {
    if army.guesses().is_empty() {
        return;
    }
    assert!(army.guesses().iter().all(|own| !own.message().is_empty()));
    let Ok(spelled) = army.write(Format::Text) else {
        return;
    };
    let again = Army::read_as(spelled.as_bytes(), Format::Text, &Rules::manx());
    let again = again.unwrap_or_else(|error| panic!("{error} in:\n{spelled}"));
    assert_eq!(again.total(), army.total(), "{spelled}");
    assert!(again.guesses().is_empty(), "{spelled}");
}
