//! From a file's bytes to text with plain line ends, however it was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::limits;
use crate::diagnostic::{Code, Problem};

pub fn not_a_list(what: &str) -> Problem {
    let help = "save it as plain text (.txt), or a spreadsheet as .xlsx, .ods or .csv";
    Code::Unreadable
        .nowhere(format!("this is {what}, which muster cannot read"))
        .help(help)
}

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let foreign: [(&[u8], &str); 6] = [
        (b"%PDF-", "a PDF file"),
        (b"{\\rtf", "an RTF file"),
        (
            b"\xd0\xcf\x11\xe0",
            "an old Word (.doc) or Excel (.xls) file, or one with a password",
        ),
        (b"PK\x03\x04", "a Word file or a zip archive"),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
    ];
    if let Some((_, what)) = foreign.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(not_a_list(what));
    }
    let (text, _, damaged) = encoding_of(bytes).decode(bytes);
    // DOS editors and some exporters pad the end.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(not_a_list("a binary file"));
    }
    if damaged {
        let problem =
            Code::Unreadable.nowhere("the file has bytes that do not belong in its encoding");
        return Err(problem.help("open it in an editor, and save it again as UTF-8"));
    }
    let text = text.trim_start_matches('\u{feff}');
    let breaks = ['\r', '\u{85}', '\u{2028}', '\u{2029}', '\u{b}', '\u{c}'];
    Ok(if text.contains(breaks) {
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace(breaks, "\n")
    } else {
        text.to_owned()
    })
}

/// A byte-order mark, where there is one, overrules this.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let zeros = |offset: usize| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .take(100)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let half = bytes.len().min(200) / 4;
    match (zeros(0) > half, zeros(1) > half) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        // Half UTF-8 and half not: read as Windows-1252, its accented words would turn into names.
        _ if bytes
            .windows(2)
            .any(|pair| matches!(pair, [0xc3, 0xa0..=0xbf])) =>
        {
            UTF_8
        }
        _ => WINDOWS_1252,
    }
}
