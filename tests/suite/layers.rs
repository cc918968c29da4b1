//! Imports point one way: each module uses only those declared above it in `lib.rs`.

use std::path::Path;

use crate::support::project;

/// All the code of a module, whether it is one file or a folder.
fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => std::fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

/// The name in a line such as `pub mod job;`.
fn declared_module(line: &str) -> Option<&str> {
    let declaration = line.trim_start_matches("pub ");
    declaration.strip_prefix("mod ")?.strip_suffix(';')
}

#[test]
fn each_module_uses_only_those_above_it() {
    let library = source(&project("src/lib"));
    let order: Vec<&str> = library.lines().filter_map(declared_module).collect();
    assert!(order.len() > 10);
    for (index, module) in order.iter().enumerate() {
        // A module's own tests may build their inputs with any other.
        let path = project("src").join(module);
        let code = source(&path).replace(&source(&path.join("tests")), "");
        for below in &order[index + 1..] {
            for import in [format!("crate::{below}::"), format!("crate::{below};")] {
                assert!(!code.contains(&import), "{module} uses {below}");
            }
        }
    }
}
