//! Imports point one way: each module uses only those declared above it in `lib.rs`.

use std::path::Path;

use crate::support::root;

fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => std::fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

#[test]
fn each_module_uses_only_those_above_it() {
    let library = source(&root().join("src/lib"));
    let order: Vec<&str> = library
        .lines()
        .filter_map(|line| {
            line.trim_start_matches("pub ")
                .strip_prefix("mod ")?
                .strip_suffix(';')
        })
        .collect();
    assert!(order.len() > 10);
    for (index, module) in order.iter().enumerate() {
        // A module's own tests may build their inputs with any other.
        let path = root().join("src").join(module);
        let code = source(&path).replace(&source(&path.join("tests")), "");
        for below in &order[index + 1..] {
            assert!(
                ![format!("crate::{below}::"), format!("crate::{below};")]
                    .iter()
                    .any(|import| code.contains(import)),
                "{module} uses {below}"
            );
        }
    }
}
