//! TOML and JSON as one tree of values with spans.
//!
//! Serde stops at a file's first mistake, so files are read key by key from this tree instead.

mod fields;
mod parse;

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

pub use fields::Fields;
pub use parse::{json, toml};

use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::cite;
use crate::base::keyword::Keyword;

/// The version of the list, house-rules and JSON formats.
pub const FORMAT: u32 = 1;

pub struct Node<'a> {
    pub span: Span,
    pub value: NodeValue<'a>,
}

pub enum NodeValue<'a> {
    Null,
    Bool(bool),
    Whole(i64),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Table(Vec<(Key<'a>, Node<'a>)>),
    /// A fraction, a date or a huge number: nothing here has a use for one.
    Other,
}

pub struct Key<'a> {
    pub span: Span,
    pub text: Cow<'a, str>,
}

impl Key<'_> {
    pub fn keyword<K: Keyword>(&self) -> Result<K, Problem> {
        K::from_id(&self.text).map_err(|help| self.unknown(help))
    }

    pub fn unknown(&self, help: String) -> Problem {
        Code::UnknownKey
            .at(self.span, format!("unknown key {}", cite(&self.text)))
            .help(help)
    }
}

impl<'a> Node<'a> {
    fn expected(&self, what: &str, help: &str) -> Problem {
        Code::Syntax
            .at(self.span, format!("expected {what}"))
            .help(help)
    }

    fn is_null(&self) -> bool {
        matches!(self.value, NodeValue::Null)
    }

    pub fn flag(&self) -> Result<bool, Problem> {
        match self.value {
            NodeValue::Bool(flag) => Ok(flag),
            _ => Err(self.expected(
                "`true` or `false`",
                "write it in lower case, without quotes",
            )),
        }
    }

    pub fn whole<T: TryFrom<i64> + PartialOrd + Display>(
        &self,
        range: RangeInclusive<T>,
    ) -> Result<T, Problem> {
        let least = range.start();
        let most = range.end();
        let help = || format!("use a whole number from {least} to {most}");
        let NodeValue::Whole(number) = self.value else {
            return Err(self.expected("a whole number", &help()));
        };
        if let Ok(number) = T::try_from(number)
            && range.contains(&number)
        {
            return Ok(number);
        }
        let message = format!("{number} is out of range");
        Err(Code::OutOfRange.at(self.span, message).help(help()))
    }

    pub fn text(&self) -> Result<&str, Problem> {
        match &self.value {
            NodeValue::Text(text) => Ok(text),
            _ => Err(self.expected("text", "put it in double quotes")),
        }
    }

    pub fn string(&self) -> Result<String, Problem> {
        self.text().map(str::to_owned)
    }

    pub fn list(&self) -> Result<&[Node<'a>], Problem> {
        match &self.value {
            NodeValue::List(items) => Ok(items),
            _ => Err(self.expected(
                "a list",
                "write the items in square brackets; in TOML, a list of tables has [[double]] brackets",
            )),
        }
    }

    pub fn pairs(&self) -> Result<&[(Key<'a>, Node<'a>)], Problem> {
        match &self.value {
            NodeValue::Table(pairs) => Ok(pairs),
            _ => Err(self.expected(
                "a table of keys and values",
                "write its keys and values in braces",
            )),
        }
    }

    /// Looks this text up with `find`. If that fails, its error becomes the help.
    pub fn one_of<T>(&self, find: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Problem> {
        let text = self.text()?;
        let message = || format!("{} is not known here", cite(text));
        find(text).map_err(|help| Code::UnknownWord.at(self.span, message()).help(help))
    }

    pub fn keyword<K: Keyword>(&self) -> Result<K, Problem> {
        self.one_of(K::from_id)
    }
}
