//! The ways of writing a list down, and how to tell them apart.

use crate::base::diagnostic::{Code, Problem};
use crate::base::hint::Hint;
use crate::base::keyword::keywords;
use crate::list::spreadsheet;

keywords! {
    /// A way of writing a list down. XLSX and ODS workbooks are read too, but not written.
    #[non_exhaustive]
    pub enum Format {
        /// Lines such as `34e Ligne: 3 x 36 veteran`.
        Text = "text",
        /// TOML, for programs.
        Toml = "toml",
        /// JSON, in the same shape as TOML.
        Json = "json",
        /// A spreadsheet, with commas, semicolons or tabs between its cells.
        Csv = "csv",
    }
}

impl Format {
    pub(crate) fn of_file(file: &str) -> Option<Format> {
        let (_, ending) = file.rsplit_once('.')?;
        match ending.to_ascii_lowercase().as_str() {
            "toml" => Some(Format::Toml),
            "json" => Some(Format::Json),
            "csv" | "tsv" => Some(Format::Csv),
            _ => None,
        }
    }

    pub(crate) fn of_text(text: &str) -> Format {
        let object = text.trim_start().strip_prefix('{');
        if object.is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
            Format::Json
        } else if text.contains("[[") && text.lines().any(opens_toml_table) {
            Format::Toml
        } else if spreadsheet::is_delimited(text) {
            Format::Csv
        } else {
            Format::Text
        }
    }
}

fn opens_toml_table(line: &str) -> bool {
    let key = line.trim_start().strip_prefix("[[").map(str::trim_start);
    key.is_some_and(|key| key.starts_with("unit") || key.starts_with("formation"))
}

/// Whether a TOML file is a list, and not house rules.
pub fn has_toml_entries(text: &str) -> bool {
    let is_inline = |line: &str| {
        let key = line.split('=').next().unwrap_or_default().trim();
        matches!(key, "unit" | "formation") && line.contains('[')
    };
    text.lines()
        .any(|line| opens_toml_table(line) || is_inline(line))
}

fn is_report_header(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(12).collect();
    words
        .windows(5)
        .any(|five| five == ["Name", "Unit", "Qty", "Each", "Points"])
}

/// "126 points. Legal."
fn is_verdict(line: &str) -> bool {
    let verdicts = [". Legal.", ". Legal, with ", ". Not legal: "];
    let bare = line.trim_start_matches(['*', '"', '>', ' ']);
    bare.starts_with(|c: char| c.is_ascii_digit())
        && line.contains(" point")
        && verdicts.iter().any(|verdict| line.contains(verdict))
}

/// Refuses one of muster's own reports, whose subtotals and findings would be read as troops.
pub fn check_is_no_report(text: &str) -> Result<(), Problem> {
    let top = || text.lines().take(400).filter(|line| line.len() < 200);
    // A player's own table may have the same headings, but none of these.
    let has_report_words = ["Assumed", "Rules: ", "─────"]
        .iter()
        .any(|word| text.contains(word));
    let is_table = has_report_words && top().any(is_report_header);
    let is_json = text.trim_start().starts_with('{')
        && text.contains("\"entries\":")
        && text.contains("\"format\":");
    if !(is_table || is_json || top().any(is_verdict)) {
        return Ok(());
    }
    let problem = Code::Unreadable.nowhere("this is a report that muster printed, and not a list");
    let help = format!("price the list that it was made from{}", Hint::PassOnList);
    Err(problem.help(help))
}
