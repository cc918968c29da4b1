//! The cost tables in force: all of them, or one `table`.

use super::{Document, Look, Report};
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Section};
use crate::report::catalogue::write;

pub fn run(catalogue: &Catalogue, table: Option<Section>, look: Look) -> Report {
    let sections = table.as_ref().map_or(Section::ALL, std::slice::from_ref);
    let as_json = || toml::from_str::<toml::Table>(&catalogue.to_toml(table)).unwrap_or_default();
    let as_document = |document: &mut Document| write(document, catalogue, sections, look.style);
    look.render(as_json, as_document).into()
}
