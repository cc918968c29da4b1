//! The cost tables in force: all of them, or one `table`.

use super::{Document, Look, Report};
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Section};
use crate::report::catalogue::section;

pub fn run(catalogue: &Catalogue, table: Option<Section>, look: Look) -> Report {
    let as_json = || toml::from_str::<toml::Table>(&catalogue.to_toml(table)).unwrap_or_default();
    let as_document = |document: &mut Document| {
        document.rules_used(&catalogue.name);
        for &own in Section::ALL {
            if table.is_none_or(|wanted| wanted == own) {
                section(document, catalogue, own);
            }
        }
    };
    look.render(as_json, as_document).into()
}
