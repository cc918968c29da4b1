//! How large a list may be. Past any of these the refusal is quick, and names the limit.

use crate::base::diagnostic::{Code, Problem, Span};
use crate::catalogue::Catalogue;
use crate::roster::Unit;

pub const FILE_BYTES: usize = 8 << 20;
pub const UNPACKED_BYTES: u64 = 32 << 20;
pub const ENTRIES: usize = 50_000;
/// Room for a heading and a default beside every entry.
pub const LINES: usize = 3 * ENTRIES;
/// Blank ones too.
pub const LINES_TO_ANSWER: usize = 500_000;
pub const LINE_CHARS: usize = 4_000;
pub const DEPTH: usize = 32;
/// Of long cells that merges and ditto marks repeat.
pub const REPEATED_BYTES: usize = 512 << 10;
/// Of the headings and values of all its entries' labels.
pub const LABEL_BYTES: usize = 64 << 20;
/// A heading's count once for each entry under it.
pub const LABELS: usize = 2_000_000;
/// Of the names that house rules give the classes, types and guns of all its entries.
pub const ROW_NAME_BYTES: usize = 16 << 20;

const SPLIT: &str = "split it into several lists";
const SAVE_ALONE: &str = "save the list's sheet alone, as CSV";

pub fn file_too_large() -> Problem {
    Code::TooLarge
        .nowhere("the file is larger than the limit of 8 MiB")
        .help(SPLIT)
}

pub fn workbook_file_too_large() -> Problem {
    Code::TooLarge
        .nowhere("the workbook is larger than the limit of 8 MiB")
        .help(SAVE_ALONE)
}

pub fn too_many_pictures() -> Problem {
    Code::TooLarge
        .nowhere("the workbook has pictures in it, and is larger than the limit of 8 MiB")
        .help("save a copy without the pictures, or save the list's sheet as CSV")
}

pub fn workbook_too_large() -> Problem {
    Code::TooLarge
        .nowhere("the workbook unpacks to more than the limit of 32 MiB")
        .help(SAVE_ALONE)
}

pub fn too_much_repeated() -> Problem {
    Code::TooLarge
        .nowhere("merged cells repeat more long text than the limit of 512 KiB")
        .help("shorten the cells that are merged down, or unmerge them")
}

pub fn too_long_to_answer() -> Problem {
    Code::TooLarge
        .nowhere("the list has more than the limit of 500,000 lines, blank ones included")
        .help("take out its blank lines")
}

pub fn too_many_labels() -> Problem {
    Code::TooLarge
        .nowhere("the entries have more than the limit of 2,000,000 labels in all")
        .help("a heading gives its labels to every entry under it, so take some off")
}

pub fn too_long_labels() -> Problem {
    Code::TooLarge
        .nowhere("the entries' labels come to more than the limit of 64 MiB")
        .help("shorten them, or take out some columns")
}

pub fn too_long_row_names() -> Problem {
    Code::TooLarge
        .nowhere("the house rules' names for these units come to more than the limit of 16 MiB")
        .help("shorten the names of their classes, types and guns")
}

/// The length of the keys and names of the rows that a unit is priced from.
pub fn row_name_bytes(unit: &Unit, catalogue: &Catalogue) -> usize {
    let classes = &catalogue.infantry.classes;
    let types = &catalogue.cavalry.types;
    let guns = &catalogue.artillery.guns;
    let of_gun = |&(gun, _): &(_, u32)| guns.key(gun).len() + guns[gun].name.len();
    match unit {
        Unit::Battalion(unit) => classes.key(unit.class).len() + classes[unit.class].name.len(),
        Unit::Cavalry(unit) => types.key(unit.kind).len() + types[unit.kind].name.len(),
        Unit::Artillery(unit) => unit.guns.iter().map(of_gun).sum(),
        _ => 0,
    }
}

pub fn too_many_cells() -> Problem {
    Code::TooLarge
        .nowhere("the workbook has more than the limit of 2,000,000 cells")
        .help(SAVE_ALONE)
}

pub fn too_many_entries() -> Problem {
    Code::TooLarge
        .nowhere("the list is longer than the limit of 50,000 entries")
        .help(SPLIT)
}

pub fn too_deep(span: Span) -> Problem {
    Code::TooLarge
        .at(span, "this is past the limit of formations 32 deep")
        .help("nest the formations less deeply")
}

pub fn check_line(span: Span, text: &str) -> Result<(), Problem> {
    if text.len() > LINE_CHARS && text.chars().count() > LINE_CHARS {
        let problem = Code::TooLarge.at(
            span,
            "this is longer than the limit of 4,000 characters a line",
        );
        return Err(problem.help("put each entry on a line of its own"));
    }
    Ok(())
}
