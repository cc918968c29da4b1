//! Prints the TypeScript for the page's requests and replies. `npm run types` saves it.

use std::collections::BTreeMap;

use muster_roll::job::page::{Reply, Request};
use ts_rs::{Config, TS, TypeVisitor};

/// Each type that has been met, by its name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a path. Others, such as `Vec`, are written where they are used.
        if T::output_path().is_none() {
            return;
        }
        let config = Config::new().with_large_int("number");
        let name = T::ident(&config);
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("{docs}export {}", T::decl(&config));
        match self.0.insert(name.clone(), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types are called {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

fn main() {
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    println!("// Written from the Rust in `src/job/page` by `npm run types`. Do not edit it.");
    for declaration in declarations.0.values() {
        println!("\n{declaration}");
    }
}
