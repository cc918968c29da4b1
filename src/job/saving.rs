//! What may be saved under which name, and as which bytes.

use super::Hint;
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::report::Style;

/// What a job makes.
#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Report,
    List,
    Sheet,
    HouseRules,
}

const WORKBOOKS: [&str; 6] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"];
const DOCUMENTS: [&str; 16] = [
    "pdf", "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "xml", "yaml", "yml", "png", "jpg",
    "jpeg", "svg", "zip",
];
const PAGES: [&str; 2] = ["html", "htm"];
const TEXTS: [&str; 6] = ["txt", "md", "csv", "tsv", "json", "toml"];

impl Product {
    /// Refuses a name whose ending stands for some other format, since the file would not open.
    /// An ending that stands for none, such as `.log`, is left to the player.
    pub fn check_name(self, name: &str) -> Result<(), Error> {
        let Some((_, ending)) = name.rsplit_once('.') else {
            return Ok(());
        };
        let ending = ending.to_ascii_lowercase();
        let ending = ending.as_str();
        let is_wrong = match self {
            Product::Report => {
                let is_unwritten = TEXTS.contains(&ending) && Style::of_ending(ending).is_none();
                PAGES.contains(&ending) || is_unwritten
            }
            Product::List => PAGES.contains(&ending),
            Product::Sheet => TEXTS.contains(&ending),
            Product::HouseRules => {
                PAGES.contains(&ending) || matches!(ending, "csv" | "tsv" | "json")
            }
        };
        if !is_wrong && !WORKBOOKS.contains(&ending) && !DOCUMENTS.contains(&ending) {
            return Ok(());
        }
        let message = format!("muster does not write {} as .{ending}", self.noun());
        Err(Code::Usage
            .nowhere(message)
            .help(self.advice(ending))
            .into())
    }

    fn noun(self) -> &'static str {
        match self {
            Product::Report => "a report",
            Product::List => "a list",
            Product::Sheet => "the sheet",
            Product::HouseRules => "house rules",
        }
    }

    fn advice(self, ending: &str) -> String {
        let is_for_printing = PAGES.contains(&ending) || ending == "pdf";
        let advice = match self {
            Product::HouseRules => "name the file .toml",
            Product::Sheet => "name the file .html; a browser opens it, and can print it to PDF",
            _ if WORKBOOKS.contains(&ending) => "name the file .csv, which any spreadsheet opens",
            _ if is_for_printing => &Hint::PrintSheet.to_string(),
            Product::Report => "name the file .txt, .md, .csv or .json",
            Product::List => "name the file .txt, .csv, .toml or .json",
        };
        advice.to_owned()
    }
}

/// CSV as a file must hold it. Without a byte-order mark, Excel takes accents for other letters.
pub fn marked_for_excel(mut csv: String) -> String {
    if !csv.is_ascii() {
        csv.insert(0, '\u{feff}');
    }
    csv
}
