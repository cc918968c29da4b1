//! Questions about a run of parts.

use std::cmp::Ordering;

use super::part::{Part, Role};
use crate::base::diagnostic::Span;
use crate::catalogue::{Arm, Term};
use crate::lexer::Mark;
use crate::notation::facts::{Facts, Value};

impl Parts for [Part] {}

pub trait Parts: AsRef<[Part]> {
    fn any(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.as_ref().iter().any(is)
    }

    fn all(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.as_ref().iter().all(is)
    }

    fn how_many(&self, is: impl Fn(&Part) -> bool) -> usize {
        self.as_ref().iter().filter(|part| is(part)).count()
    }

    fn opens_with(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.as_ref().first().is_some_and(is)
    }

    fn closes_with(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.as_ref().last().is_some_and(is)
    }

    /// Whether it is a single part, and that passes the test.
    fn is_only(&self, is: impl Fn(&Part) -> bool) -> bool {
        matches!(self.as_ref(), [only] if is(only))
    }

    fn has(&self, term: Term) -> bool {
        self.any(|part| part.has(term))
    }

    /// How the number of opening brackets compares with the number of closing ones.
    fn bracket_balance(&self) -> Ordering {
        let opened = self.how_many(|part| part.is(Mark::Open));
        let closed = self.how_many(|part| part.is(Mark::Close));
        opened.cmp(&closed)
    }

    /// The index of the last bracket, if it is an opening one.
    fn unclosed_bracket(&self) -> Option<usize> {
        let parts = self.as_ref();
        let last = parts.iter().rposition(Part::is_bracket)?;
        parts[last].is(Mark::Open).then_some(last)
    }

    fn span(&self) -> Span {
        let spans = self.as_ref().iter().map(|part| part.span);
        spans.reduce(Span::join).unwrap_or_default()
    }

    /// The arm that its words state or suggest.
    fn arm(&self) -> Option<Arm> {
        let mut facts = Facts::default();
        for part in self.as_ref() {
            match &part.role {
                Role::Word(word) => facts.say(word, part.span),
                Role::Guns { .. } => facts.push(Value::Arm(Arm::Artillery), part.span),
                _ => {}
            }
        }
        let of_line = facts.has(Value::Line).then_some(Arm::Infantry);
        facts.certain_arm().or(facts.likely_arm()).or(of_line)
    }
}
