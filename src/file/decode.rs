//! From a file's bytes to text with plain line ends, however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::base::diagnostic::{Code, Problem};
use crate::base::text::{is_line_break, lines_with_endings};
use crate::limits;

/// How some files start that players may take for lists.
const FOREIGN: [(&[u8], &str); 6] = [
    (b"%PDF-", "a PDF file"),
    (b"{\\rtf", "an RTF file"),
    (
        b"\xd0\xcf\x11\xe0",
        "an old Word (.doc) or Excel (.xls) file",
    ),
    (b"PK\x03\x04", "a Word file or a zip archive"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

pub fn not_a_list(what: &str) -> Problem {
    let help = "save it as plain text (.txt), or a spreadsheet as .xlsx, .ods or .csv";
    Code::Unreadable
        .nowhere(format!("this is {what}, which muster cannot read"))
        .help(help)
}

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    Ok(Saved::open(bytes)?.plain())
}

/// A file's text with its own line endings, and what is needed to save it again as it was.
pub struct Saved {
    pub text: String,
    encoding: &'static Encoding,
    /// Any byte-order marks before the text, and any padding after it.
    head: String,
    tail: String,
}

impl Saved {
    pub fn open(bytes: &[u8]) -> Result<Saved, Problem> {
        if let Some((_, what)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
            return Err(not_a_list(what));
        }
        // The start of a file that is too large is enough to tell a long list from a film.
        let is_too_large = bytes.len() > limits::FILE_BYTES;
        let bytes = if is_too_large { &bytes[..4096] } else { bytes };
        let encoding = encoding_of(bytes);
        let (whole, is_damaged) = encoding.decode_without_bom_handling(bytes);
        let unmarked = whole.trim_start_matches('\u{feff}');
        // DOS editors and some exporters pad the end.
        let text = unmarked.trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return Err(not_a_list("a binary file"));
        }
        if is_too_large {
            return Err(limits::file_too_large());
        }
        if is_damaged || has_stray_utf8(bytes, encoding) {
            let problem =
                Code::Unreadable.nowhere("the file has bytes that do not belong in its encoding");
            return Err(problem.help("open it in an editor, and save it again as UTF-8"));
        }
        Ok(Saved {
            text: text.to_owned(),
            encoding,
            head: whole[..whole.len() - unmarked.len()].to_owned(),
            tail: unmarked[text.len()..].to_owned(),
        })
    }

    /// The text with every line ended by `\n`.
    fn plain(self) -> String {
        if !self.text.contains(|c| c != '\n' && is_line_break(c)) {
            return self.text;
        }
        let mut plain = String::with_capacity(self.text.len());
        for (line, ending) in lines_with_endings(&self.text) {
            plain += line;
            plain += if ending.is_empty() { "" } else { "\n" };
        }
        plain
    }

    /// Other text as this file would hold it, unless its encoding lacks one of the characters.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let whole = [&self.head, text, &self.tail].concat();
        // `encoding_rs` reads UTF-16, but writes UTF-8 in its place.
        if self.encoding == UTF_16LE {
            return Some(whole.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Some(whole.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, has_lost_characters) = self.encoding.encode(&whole);
        (!has_lost_characters).then(|| bytes.into_owned())
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None => unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes)),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but reads megabytes slowly.
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    match detector.guess(Some(b"uk"), Utf8Detection::Deny) {
        // It takes an indent of non-breaking spaces for a Russian word.
        dos if dos == IBM866 => WINDOWS_1252,
        encoding => encoding,
    }
}

/// Format 1 allows UTF-16 with no byte-order mark, which the detector does not know.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(200)];
    let is_mostly_zero = |offset: usize| {
        let halves = start.iter().skip(offset).step_by(2);
        halves.filter(|&&byte| byte == 0).count() > start.len() / 4
    };
    match (is_mostly_zero(0), is_mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// In a file that is only half UTF-8, `Léger` would become the name `LÃ©ger`, and lose its price.
fn has_stray_utf8(bytes: &[u8], encoding: &Encoding) -> bool {
    let is_accent = |pair: &[u8]| matches!(pair, [0xc3, 0xa0..=0xbf]);
    ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) && bytes.windows(2).any(is_accent)
}
