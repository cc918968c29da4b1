//! Each file in `tests/wrong` is refused, with the message that is saved beside it.
//!
//! `SNAPSHOTS=overwrite cargo test` writes the messages afresh. Read them before you commit them.

use crate::support::{Desk, files_in, fits_80_columns, name_of};

/// Whether the line gives a total, or says "Legal" or "Not legal".
fn is_verdict(line: &str) -> bool {
    line.starts_with("Total") || line.contains("egal")
}

#[test]
fn every_mistake_is_shown_and_there_is_no_total() {
    let desk = Desk::new();
    for file in files_in("tests/wrong") {
        if file.extension().is_none_or(|ending| ending == "stderr") {
            continue;
        }
        desk.copy(&file);
        let name = name_of(&file);
        let command = if name.starts_with("rules-") {
            format!("cost 36 veteran --rules {name}")
        } else {
            format!("price {name}")
        };
        let run = desk.run(&command);
        assert_eq!(run.code, 2, "{name}");
        assert!(!run.out.lines().any(is_verdict), "{}", run.out);
        assert!(fits_80_columns(&run.err), "{}", run.err);
        let saved = snapbox::Data::read_from(&file.with_extension("stderr"), None);
        snapbox::assert_data_eq!(run.err, saved.raw());
    }
}
