//! What to call an entry or a formation, in the player's own words.

use super::Reader;
use super::part::{Part, Parts, Role};
use super::token::{Mark, quotation, unquoted};
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::list::facts::Value;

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
    pub fn loose_label(&self, parts: &[Part]) -> Option<String> {
        let is_detail = |at: usize| {
            let part = &parts[at];
            // The unit word of `3 battalions` goes with its number, but that of `3 x Battalion` stays.
            let follows_count = at > 0
                && matches!(parts[at - 1].value(), Some(Value::Count(count)) if !count.multiplies());
            match part.role {
                Role::Fact(_) => !part.is_name(),
                Role::Guns { .. } | Role::Mark(Mark::Times | Mark::At | Mark::Equals) => true,
                _ => {
                    part.unit_word().is_some() && follows_count
                        || part.has_any(&[Term::Each, Term::Keep, Term::Profile])
                }
            }
        };
        self.label(parts, is_detail)
    }

    /// The text of `parts` without its details, and without the punctuation that they leave behind.
    pub fn label(&self, parts: &[Part], is_detail: impl Fn(usize) -> bool) -> Option<String> {
        let mut runs: Vec<String> = Vec::new();
        let mut start = 0;
        for end in (0..=parts.len()).filter(|&end| end == parts.len() || is_detail(end)) {
            let run = without_glue(&parts[start..end]);
            start = end + 1;
            // Known words after the details are more details.
            if run.is_empty() || !runs.is_empty() && !run.any(Part::is_name) {
                continue;
            }
            let count = |mark| run.iter().filter(|part| part.is(mark)).count();
            let mut text = self.name_at(run.span());
            if count(Mark::Open) > count(Mark::Close) {
                text.push(')');
            } else if count(Mark::Open) < count(Mark::Close) {
                text.insert(0, '(');
            }
            runs.extend((!text.is_empty()).then_some(text));
        }
        (!runs.is_empty()).then(|| runs.join(" "))
    }
}

fn without_glue(run: &[Part]) -> &[Part] {
    let is_word = |part: &Part| {
        !(part.is_mark() || part.is_joiner() || part.has(Term::Of) && !part.is_troop_word())
    };
    match (run.iter().position(is_word), run.iter().rposition(is_word)) {
        (Some(first), Some(last)) => &run[first..=last],
        _ => &[],
    }
}
