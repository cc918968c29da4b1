//! Taking points out of a player's own words, where they can be told from a size or a name.

const POINTS: [&str; 9] = [
    "p", "pt", "pts", "point", "points", "pnts", "pkt", "punkte", "puntos",
];
/// Before a number, `point` is a place, as in `Point 203`.
const BEFORE_POINTS: [&str; 5] = ["pts", "points", "cost", "price", "worth"];
const LINKS: [char; 7] = [' ', ',', '-', '–', '=', '_', ':'];

/// `Guard, 500 pts`, `Guard 500p`, `Guard (points 120)` and `Guard [42]` are all `Guard`.
pub fn without_points(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number_on) = rest.split_at(start);
        let after = after_number(number_on);
        kept += before;
        let word_after = after_points_word(after);
        let word_before = before_points_word(&kept);
        let is_in_brackets = kept.trim_end().ends_with('[') && after.trim_start().starts_with(']');
        if word_after.is_some() || word_before.is_some() || is_in_brackets {
            let length = word_before.unwrap_or(&kept).trim_end_matches(LINKS).len();
            kept.truncate(length);
            rest = word_after.unwrap_or(after);
        } else {
            kept += &number_on[..number_on.len() - after.len()];
            rest = after;
        }
    }
    // "Guard (500 pts)" would leave its brackets.
    let left = (kept + rest)
        .replace("()", "")
        .replace("[]", "")
        .replace("[ ]", "");
    left.replace("  ", " ").trim().to_owned()
}

/// What follows a number such as `1,500` or `1 500`.
fn after_number(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let Some(after_mark) = text.strip_prefix([',', '.', ' ', '\'']) else {
            return text;
        };
        let digits = after_mark.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 || text.starts_with(' ') && digits != 3 {
            return text;
        }
        text = after_mark;
    }
}

/// The rest of the text, if its first word is "pts" or the like.
fn after_points_word(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '-', '_']);
    let rest = text.trim_start_matches(char::is_alphabetic);
    let word = text[..text.len() - rest.len()].to_ascii_lowercase();
    POINTS.contains(&word.as_str()).then_some(rest)
}

/// The text before its last word, if that is "points" or the like.
fn before_points_word(text: &str) -> Option<&str> {
    let text = text.trim_end_matches([' ', ':', '=', '-', '.']);
    let rest = text.trim_end_matches(char::is_alphabetic);
    let word = text[rest.len()..].to_ascii_lowercase();
    BEFORE_POINTS.contains(&word.as_str()).then_some(rest)
}
