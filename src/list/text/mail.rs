//! What email and chat programs put around a list.

use crate::lexer::starts_with_digit;

const HEADERS: [&str; 7] = ["from", "to", "cc", "sent", "date", "subject", "reply-to"];

/// How a reply introduces what it quotes.
const WROTE: [&str; 7] = [
    "wrote:",
    "writes:",
    "a écrit :",
    "a écrit:",
    "schrieb:",
    "ha scritto:",
    "escribió:",
];

/// Whether the text has an email's headers. It takes a `From:` and another, so that a lone
/// `To: ...` is still read.
pub fn has_headers(text: &str) -> bool {
    let top = text
        .lines()
        .take(200)
        .map(|line| line.trim_start_matches(['>', ' ']));
    let names: Vec<&str> = top.filter_map(header_name).collect();
    names.len() >= 2 && names.iter().any(|name| name.eq_ignore_ascii_case("from"))
}

fn header_name(line: &str) -> Option<&str> {
    let (name, _) = line.split_once(':')?;
    HEADERS
        .iter()
        .any(|header| header.eq_ignore_ascii_case(name))
        .then_some(name)
}

/// Whether the whole line is the mail program's, and none of it the player's.
pub fn is_envelope(line: &str, has_headers: bool) -> bool {
    let line = line.trim_end();
    let title = line.trim_matches(['-', ' ']);
    has_headers && header_name(line).is_some()
        || WROTE.iter().any(|ending| line.ends_with(ending))
        || line.starts_with("Sent from my ")
        || ["Original Message", "Forwarded message"]
            .iter()
            .any(|label| title.eq_ignore_ascii_case(label))
}

/// The length of a chat's `[12/03, 19:02] Bob: ` or `12/03/2024, 19:02 - Bob: `.
pub fn chat_prefix(line: &str) -> Option<usize> {
    let (stamp, rest) = match line.strip_prefix('[') {
        Some(rest) => rest.split_once("] ")?,
        None if starts_with_digit(line) => line.split_once(" - ")?,
        None => return None,
    };
    let (_sender, message) = rest.split_once(':')?;
    is_time_stamp(stamp).then_some(line.len() - message.len())
}

/// A time such as `7:02 pm`, perhaps with a date.
fn is_time_stamp(text: &str) -> bool {
    let may_be_in_stamp =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || "/.,:-apmAPM".contains(c);
    let is_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9']);
    text.chars().all(may_be_in_stamp) && text.as_bytes().windows(4).any(is_time)
}
