//! What to call an entry or a formation, in the player's own words.

use std::cmp::Ordering;

use super::Reader;
use super::part::{Part, Role};
use super::parts::Parts;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::lexer::{Mark, quotation, unquoted};

impl Reader<'_> {
    /// A name as it was written, without its quotes or the gaps that markup has left in it.
    pub fn name_at(&self, span: Span) -> String {
        let name = span
            .text(self.text)
            .trim_matches(|c: char| c.is_whitespace() || matches!(c, '*' | '=' | '~'));
        if quotation(name) == Some(name.len()) {
            return unquoted(name);
        }
        let words: Vec<&str> = name
            .split([' ', '\t', '\n'])
            .filter(|word| !word.is_empty())
            .collect();
        words.join(" ")
    }

    /// The name in a line that mixes it with its description.
    pub(super) fn loose_title(&self, parts: &[Part]) -> Option<String> {
        let title = self.title(parts, |at| is_troop_detail(parts, at));
        // That is all that is left of `a 12pdr battery`.
        title.filter(|title| !["a", "an"].contains(&title.as_str()))
    }

    /// The text of `parts` without its details, and without the punctuation that they leave behind.
    pub(super) fn title(
        &self,
        parts: &[Part],
        is_detail: impl Fn(usize) -> bool,
    ) -> Option<String> {
        let mut runs: Vec<String> = Vec::new();
        let mut start = 0;
        for end in (0..=parts.len()).filter(|&end| end == parts.len() || is_detail(end)) {
            let run = trimmed(&parts[start..end]);
            start = end + 1;
            // The `veteran` of `Fusiliers 36 veteran` is one more detail.
            let is_more_details = !runs.is_empty() && !run.any(Part::is_name);
            if run.is_empty() || is_more_details {
                continue;
            }
            let text = self.name_with_paired_brackets(run);
            if !text.is_empty() {
                runs.push(text);
            }
        }
        (!runs.is_empty()).then(|| runs.join(" "))
    }

    fn name_with_paired_brackets(&self, run: &[Part]) -> String {
        let name = self.name_at(run.span());
        match run.bracket_balance() {
            Ordering::Greater => format!("{name})"),
            Ordering::Less => format!("({name}"),
            Ordering::Equal => name,
        }
    }
}

/// Whether the part at `at` is a size, a count or an option, and so no part of the unit's name.
fn is_troop_detail(parts: &[Part], at: usize) -> bool {
    let part = &parts[at];
    match part.role {
        Role::Fact(_) => !part.is_name(),
        Role::Guns { .. } | Role::Mark(Mark::Times | Mark::At | Mark::Equals) => true,
        _ => {
            // The unit word of `3 battalions` goes with its number, but that of `3 x Battalion` stays.
            let is_counted =
                part.unit_word().is_some() && parts[..at].closes_with(Part::is_plain_count);
            is_counted || part.has_any(&[Term::Each, Term::Keep, Term::Profile])
        }
    }
}

/// The run without the marks and linking words at either end.
fn trimmed(run: &[Part]) -> &[Part] {
    let first = run.iter().position(|part| !is_link(part));
    let last = run.iter().rposition(|part| !is_link(part));
    first
        .zip(last)
        .map_or(&[], |(first, last)| &run[first..=last])
}

fn is_link(part: &Part) -> bool {
    part.is_mark() || part.is_joiner() || part.has(Term::Of) && !part.is_troop_word()
}
