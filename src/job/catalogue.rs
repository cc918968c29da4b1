//! The cost tables in force: all of them, or one `table`.

use super::{Look, Report};
use crate::base::keyword::Keyword;
use crate::catalogue::Catalogue;
pub use crate::report::catalogue::Section;
use crate::report::catalogue::section;
use crate::report::{Document, Tone};

pub fn run(catalogue: &Catalogue, table: Option<Section>, look: Look) -> Report {
    let as_json = || toml::from_str::<toml::Table>(&as_toml(catalogue, table)).unwrap_or_default();
    let as_document = |document: &mut Document| {
        document.line(Tone::Faint, format!("Rules: {}", catalogue.name));
        for &own in Section::ALL {
            if table.is_none_or(|wanted| wanted == own) {
                section(document, catalogue, own);
            }
        }
    };
    look.render(as_json, as_document).into()
}

/// As a house-rules file to edit.
pub fn as_toml(catalogue: &Catalogue, table: Option<Section>) -> String {
    const SECTION_START: &str = "\n[";
    let whole = catalogue.to_toml();
    let Some(table) = table else {
        return whole;
    };
    // A table's id may be a plural where its sections' keys are not.
    let key = table.id().trim_end_matches('s');
    let mut sections = whole.split(SECTION_START);
    let mut kept = Vec::from_iter(sections.next());
    let is_shares = |section: &str| table == Section::Guidelines && section.starts_with("share]");
    kept.extend(sections.filter(|section| section.starts_with(key) || is_shares(section)));
    kept.join(SECTION_START)
}
