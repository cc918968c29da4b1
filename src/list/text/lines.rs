//! From a file's text to its lines, without comments or bullets.

use super::token::{is_quote, quotation};
use crate::diagnostic::{Problem, Span};
use crate::list::limits;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub span: Span,
    pub indent: usize,
}

const TAB: usize = 4;

/// The lines that say something. A comment that may be a mistaken entry goes to `doubtful`.
pub fn lines(text: &str, doubtful: &mut Vec<Span>) -> Result<Vec<Line>, Problem> {
    let mut lines = Vec::new();
    for line in text.lines() {
        limits::check_line(Span::of(line, text), line)?;
        let content = line.trim_start();
        let indent = line[..line.len() - content.len()]
            .chars()
            .fold(0, |width, c| {
                if c == '\t' {
                    (width / TAB + 1) * TAB
                } else {
                    width + 1
                }
            });
        if content
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            && doubtful.len() < 100
        {
            doubtful.push(Span::of(content, text));
        }
        let content = without_bullet(without_comment(content));
        // A rule of dashes or stars is only decoration.
        if content.contains(|c: char| c.is_alphanumeric() || is_quote(c)) {
            lines.push(Line {
                span: Span::of(content, text),
                indent,
            });
        }
        if lines.len() > limits::LINES {
            return Err(limits::too_many_entries());
        }
    }
    Ok(lines)
}

pub fn without_comment(line: &str) -> &str {
    let mut at = 0;
    while let Some(offset) = line[at..].find(|c| c == '#' || c == '/' || is_quote(c)) {
        at += offset;
        let (before, rest) = line.split_at(at);
        let is_spaced = |c: Option<char>| c.is_none_or(char::is_whitespace);
        let is_hash = rest.starts_with('#')
            && (before.is_empty()
                || is_spaced(before.chars().next_back()) && is_spaced(rest.chars().nth(1)));
        if is_hash || rest.starts_with("//") {
            return before.trim_end();
        }
        let quoted = quotation(rest).filter(|_| !before.ends_with(|c: char| c.is_ascii_digit()));
        at += quoted.unwrap_or_else(|| rest.chars().next().map_or(1, char::len_utf8));
    }
    line.trim_end()
}

fn without_bullet(mut line: &str) -> &str {
    loop {
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = (1..=3).contains(&(line.len() - unnumbered.len()));
        let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
        // "3. Regiment" keeps its number, as a name. "3. 24 hussars" has no use for it.
        let before_number =
            |rest: &&str| spaced(rest) && !rest.trim_start().starts_with(char::is_alphabetic);
        let rest = None
            .or_else(|| {
                line.strip_prefix([
                    '•', '◦', '▪', '▫', '‣', '·', '●', '○', '■', '□', '►', '➢', '→', '>',
                    '\u{f0b7}', '\u{f0a7}',
                ])
            })
            .or_else(|| {
                line.strip_prefix(['-', '–', '—', '*', '=']).filter(|rest| {
                    !rest.starts_with(|c: char| c.is_ascii_digit()) || !line.starts_with('=')
                })
            })
            .or_else(|| line.strip_prefix(['+', 'o']).filter(spaced))
            .or_else(|| unnumbered.strip_prefix(')').filter(|_| is_numbered))
            .or_else(|| {
                unnumbered
                    .strip_prefix('.')
                    .filter(|rest| is_numbered && before_number(rest))
            });
        match rest {
            Some(rest) => line = rest.trim_start(),
            None => return line,
        }
    }
}
