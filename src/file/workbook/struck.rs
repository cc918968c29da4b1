//! The styles that strike a cell's text out. `calamine` gives no fonts.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::xml::{attribute, each_tag, number};
use crate::base::diagnostic::Problem;

/// The numbers of such styles, from an XLSX file's `styles.xml`.
pub fn xlsx_styles(xml: &str) -> Result<HashSet<usize>, Problem> {
    let mut fonts: Vec<bool> = Vec::new();
    let mut styles: Vec<bool> = Vec::new();
    let mut section = String::new();
    each_tag(xml, |tag| match (&*section, tag.local_name().as_ref()) {
        (_, name @ ("fonts" | "cellStyleXfs" | "cellXfs" | "cellStyles" | "dxfs")) => {
            section = name.to_owned();
        }
        ("fonts", "font") => fonts.push(false),
        ("fonts", "strike") => {
            let is_off = matches!(attribute(tag, "val").as_deref(), Some("0" | "false"));
            fonts.pop();
            fonts.push(!is_off);
        }
        ("cellXfs", "xf") => {
            let font = number(tag, "fontId").and_then(|font| fonts.get(font));
            styles.push(font == Some(&true));
        }
        _ => {}
    })?;
    Ok((0..styles.len()).filter(|&style| styles[style]).collect())
}

/// Whether the text properties of an ODS style have a line through them.
pub fn is_in_ods_style(properties: &BytesStart) -> bool {
    attribute(properties, "style:text-line-through-style").is_some_and(|line| line != "none")
}
