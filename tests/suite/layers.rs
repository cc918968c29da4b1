//! Imports point one way: from each folder to those declared above it in `lib.rs`, and never round
//! in a circle within a folder.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::{project, text_of};

/// A module's path, such as `["list", "text"]`.
type Module = Vec<String>;

/// Each module at or under this one, with each item that it imports.
fn imports(path: &Path, module: &[String]) -> Vec<(Module, Module)> {
    let Ok(entries) = std::fs::read_dir(path) else {
        let code = std::fs::read_to_string(path).unwrap();
        let items = code.split("\nuse ").skip(1).flat_map(imported);
        return Vec::from_iter(items.map(|item| (module.to_vec(), absolute(&item, module))));
    };
    let mut all = Vec::new();
    for entry in entries {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_rust = path.extension().is_none_or(|ending| ending == "rs");
        match name.as_str() {
            // A module's own tests may build their inputs with any other.
            "tests" | "lib" | "main" => {}
            "page" if module.is_empty() => {}
            "mod" => all.extend(imports(&path, module)),
            _ if is_rust => all.extend(imports(&path, &[module, &[name]].concat())),
            _ => {}
        }
    }
    all
}

/// `a::b` and `a::c`, for the code after the `use` of `use a::{b, c};`.
fn imported(code: &str) -> Vec<String> {
    let statement = code.split(';').next().unwrap().trim_end_matches('}');
    let (prefix, names) = statement.split_once('{').unwrap_or(("", statement));
    Vec::from_iter(names.split(',').map(|name| [prefix, name.trim()].concat()))
}

fn absolute(item: &str, from: &[String]) -> Module {
    let mut path = match item.split("::").next() {
        Some("self" | "super") => from.to_vec(),
        _ => Vec::new(),
    };
    for part in item.split("::") {
        match part {
            "crate" | "self" => {}
            "super" => drop(path.pop()),
            name => path.push(name.to_owned()),
        }
    }
    path
}

/// Each pair of modules in one folder of which the first uses the second.
fn uses_within_folders() -> BTreeSet<(Module, Module)> {
    let mut uses = BTreeSet::new();
    for (user, item) in imports(&project("src"), &[]) {
        if let Some(at) = user.iter().zip(&item).position(|(own, other)| own != other) {
            uses.insert((user[..=at].to_vec(), item[..=at].to_vec()));
        }
    }
    uses
}

/// The name in a line such as `pub mod job;`.
fn declared_module(line: &str) -> Option<&str> {
    let declaration = line.trim_start_matches("pub ");
    declaration.strip_prefix("mod ")?.strip_suffix(';')
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let uses = uses_within_folders();
    for (file, folder) in [("src/lib.rs", ""), ("src/list/mod.rs", "list::")] {
        let code = std::fs::read_to_string(project(file)).unwrap();
        let names = code.lines().filter_map(declared_module);
        let order = Vec::from_iter(names.map(|name| absolute(&[folder, name].concat(), &[])));
        let place = |module| order.iter().position(|own| own == module);
        let places = uses
            .iter()
            .filter_map(|(user, used)| place(user).zip(place(used)));
        assert!(places.clone().count() > 10);
        for (user, used) in places {
            assert!(used < user, "{:?} uses {:?}", order[user], order[used]);
        }
    }
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    let mut uses = uses_within_folders();
    assert!(uses.len() > 100);
    // A use is in no circle unless its user is used too, and what it uses is a user.
    loop {
        let before = uses.clone();
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = before.iter().cloned().unzip();
        uses.retain(|(user, other)| used.contains(user) && users.contains(other));
        if uses == before {
            break;
        }
    }
    let describe =
        |(user, used): &(Module, Module)| [user.join("/"), used.join("/")].join(" uses ");
    let circles = Vec::from_iter(uses.iter().map(describe));
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn the_programmers_map_has_every_folder_in_order_and_names_only_real_files() {
    let page = text_of(&project("docs/programmers.md"));
    let map = page
        .split("\n## ")
        .find(|part| part.starts_with("Layout"))
        .unwrap();
    let rows = map
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let lib = text_of(&project("src/lib.rs"));
    let folders = lib.lines().filter_map(declared_module).chain(["page"]);
    assert_eq!(Vec::from_iter(rows), Vec::from_iter(folders));

    let quoted = map.split('`').skip(1).step_by(2);
    for path in quoted.filter(|words| words.contains('/')) {
        assert!(
            project(path).exists() || project("src").join(path).exists(),
            "{path}"
        );
    }
}
