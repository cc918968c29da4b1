//! From TOML or JSON text to the tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Key, Node, NodeValue};
use crate::base::diagnostic::{Code, Problem, Problems, Span};

/// The most punctuation marks that a file may have. Each can start a value, which costs a parser
/// hundreds of bytes. The largest list allowed needs far fewer.
const MOST_MARKS: usize = 2_000_000;
/// Formations may be 32 deep, and each is a table in a list.
const DEEPEST: usize = 72;

fn check_size(text: &str) -> Result<(), Problem> {
    let is_mark = |byte: &u8| matches!(byte, b',' | b'=' | b'[' | b'{' | b'.');
    if text.len() > MOST_MARKS && text.bytes().filter(is_mark).count() > MOST_MARKS {
        return Err(Code::TooLarge
            .nowhere("the file holds more values than the limit of 50,000 entries allows"));
    }
    Ok(())
}

pub fn toml<'a>(text: &'a str, problems: &Problems) -> Option<Node<'a>> {
    problems.keep(check_size(text))?;
    let (table, errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        return Some(Node {
            span: Span::default(),
            value: toml_table(table.into_inner()),
        });
    }
    report_toml_errors(errors, text, problems);
    None
}

/// Reports only the first error on each line, since one slip can trip the parser several times.
fn report_toml_errors(mut errors: Vec<toml::de::Error>, text: &str, problems: &Problems) {
    errors.sort_by_cached_key(|error| error.span().map(Span::from));
    let mut reported_to = None;
    for error in errors {
        let span = error.span().map(Span::from);
        let start = span.map_or(0, |span| span.start);
        if reported_to.is_some_and(|end| start <= end) {
            continue;
        }
        let line_break = text.get(start..).and_then(|rest| rest.find('\n'));
        reported_to = Some(line_break.map_or(text.len(), |at| start + at));
        let problem = Code::Syntax.nowhere(format!("this is not valid TOML: {}", error.message()));
        let help = "a line is `key = value` or a [section], with text in double quotes";
        problems.add(Problem { span, ..problem }.help(help));
    }
}

fn from_toml(item: Spanned<DeValue<'_>>) -> Node<'_> {
    let span = item.span().into();
    let value = match item.into_inner() {
        DeValue::String(text) => NodeValue::Text(text),
        DeValue::Boolean(flag) => NodeValue::Bool(flag),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(NodeValue::Other, NodeValue::Whole),
        DeValue::Float(number) => whole(number.as_str()),
        DeValue::Datetime(_) => NodeValue::Other,
        DeValue::Array(items) => NodeValue::List(items.into_iter().map(from_toml).collect()),
        DeValue::Table(table) => toml_table(table),
    };
    Node { span, value }
}

fn toml_table(table: DeTable<'_>) -> NodeValue<'_> {
    let mut pairs = Vec::with_capacity(table.len());
    for (key, item) in table {
        let key = Key {
            span: key.span().into(),
            text: key.into_inner(),
        };
        pairs.push((key, from_toml(item)));
    }
    NodeValue::Table(pairs)
}

/// `36` or `36.0`.
fn whole(number: &str) -> NodeValue<'static> {
    let digits = match number.split_once('.') {
        Some((digits, zeros)) if zeros.bytes().all(|byte| byte == b'0') => digits,
        _ => number,
    };
    digits.parse().map_or(NodeValue::Other, NodeValue::Whole)
}

pub fn json<'a>(text: &'a str, problems: &Problems) -> Option<Node<'a>> {
    problems.keep(check_size(text))?;
    let raw =
        serde_json::from_str(text).map_err(|error| invalid_json(span_of(&error, text), &error));
    problems.keep(raw.and_then(|raw| from_json(raw, text, 0)))
}

/// The byte at the error's line and column.
fn span_of(error: &serde_json::Error, text: &str) -> Span {
    let line = text.split('\n').nth(error.line().saturating_sub(1));
    let line_start = line.map_or(0, |line| Span::of(line, text).start);
    let start = line_start + error.column().saturating_sub(1);
    Span::from(start..start + 1)
}

fn invalid_json(span: Span, error: &serde_json::Error) -> Problem {
    let error = error.to_string();
    let cause = error.split(" at line ").next().unwrap_or_default();
    Code::Syntax
        .at(span, format!("this is not valid JSON: {cause}"))
        .help("check the commas, quotes and brackets just before this")
}

/// Raw values are slices of the file, which is how they give their spans.
fn from_json<'a>(raw: &'a RawValue, text: &str, depth: usize) -> Result<Node<'a>, Problem> {
    let raw = raw.get();
    let span = Span::of(raw, text);
    if depth > DEEPEST {
        return Err(Code::TooLarge.at(span, "this is nested past the limit of formations 32 deep"));
    }
    let invalid = |error| invalid_json(span, &error);
    let value = match raw.as_bytes().first() {
        Some(b'n') => NodeValue::Null,
        Some(b't' | b'f') => NodeValue::Bool(raw == "true"),
        Some(b'"') => NodeValue::Text(json_string(raw).map_err(invalid)?),
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(raw).map_err(invalid)?;
            let nodes = items
                .into_iter()
                .map(|item| from_json(item, text, depth + 1));
            NodeValue::List(nodes.collect::<Result<_, _>>()?)
        }
        Some(b'{') => {
            let mut parser = serde_json::Deserializer::from_str(raw);
            let raw_pairs = parser.deserialize_map(RawPairs).map_err(invalid)?;
            let mut pairs = Vec::with_capacity(raw_pairs.len());
            for (key, item) in raw_pairs {
                let key = Key {
                    span: Span::of(key.get(), text),
                    text: json_string(key.get()).map_err(invalid)?,
                };
                pairs.push((key, from_json(item, text, depth + 1)?));
            }
            NodeValue::Table(pairs)
        }
        _ => whole(raw),
    };
    Ok(Node { span, value })
}

/// Borrowed from the file, unless it has escapes.
fn json_string(raw: &str) -> serde_json::Result<Cow<'_, str>> {
    match serde_json::from_str(raw) {
        Ok(borrowed) => Ok(Cow::Borrowed(borrowed)),
        Err(_) => serde_json::from_str(raw).map(Cow::Owned),
    }
}

/// Keeps an object's keys in order and with their repeats, which a map would lose.
struct RawPairs;

impl<'de> Visitor<'de> for RawPairs {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
