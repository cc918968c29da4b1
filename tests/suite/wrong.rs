//! Each file in `tests/wrong` is refused, with the message that is saved beside it.
//!
//! `SNAPSHOTS=overwrite cargo test` writes the messages afresh. Read them before you commit them.

use crate::support::{Desk, files_in};

#[test]
fn every_mistake_is_shown_and_there_is_no_total() {
    let desk = Desk::new();
    for file in files_in("tests/wrong")
        .iter()
        .filter(|file| file.extension().is_some_and(|ending| ending != "stderr"))
    {
        let name = file.file_name().unwrap().to_str().unwrap();
        desk.put(name, std::fs::read(file).unwrap());
        let run = desk.run(&if name.starts_with("rules-") {
            format!("cost 36 veteran --rules {name}")
        } else {
            format!("price {name}")
        });
        assert_eq!(run.code, 2, "{name}");
        let has_verdict = run
            .out
            .lines()
            .any(|line| line.starts_with("Total") || line.contains("egal"));
        assert!(!has_verdict, "{}", run.out);
        assert!(
            run.err.lines().all(|line| line.chars().count() <= 80),
            "{}",
            run.err
        );
        snapbox::assert_data_eq!(
            run.err,
            snapbox::Data::read_from(&file.with_extension("stderr"), None).raw()
        );
    }
}
