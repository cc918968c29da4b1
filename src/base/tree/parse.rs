//! From TOML or JSON text to the tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use toml::de::{DeTable, DeValue};

use super::{Key, Node, Value};
use crate::base::diagnostic::{Code, Problem, Problems, Span};

/// Far more than the largest list needs. A parser takes hundreds of bytes for each.
const MOST_MARKS: usize = 2_000_000;
/// Formations may be 32 deep, and each is a table in a list.
const DEEPEST: usize = 72;

fn too_many_values(text: &str) -> Result<(), Problem> {
    let is_mark = |byte: &u8| matches!(byte, b',' | b'=' | b'[' | b'{' | b'.');
    if text.len() > MOST_MARKS && text.bytes().filter(is_mark).count() > MOST_MARKS {
        return Err(Code::TooLarge
            .nowhere("the file holds more values than the limit of 50,000 entries allows"));
    }
    Ok(())
}

pub fn toml<'a>(text: &'a str, problems: &Problems) -> Option<Node<'a>> {
    problems.keep(too_many_values(text))?;
    let (table, errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        return Some(from_toml(
            Span::default(),
            DeValue::Table(table.into_inner()),
        ));
    }
    // One slip can trip the parser several times on its line.
    let mut reported_to = None;
    let mut errors: Vec<_> = errors
        .iter()
        .map(|error| (error.span().map(Span::from), error.message()))
        .collect();
    errors.sort_by_key(|(span, _)| *span);
    for (span, message) in errors {
        let start = span.map_or(0, |span| span.start);
        if reported_to.is_none_or(|end| start > end) {
            reported_to = Some(
                text.get(start..)
                    .and_then(|rest| rest.find('\n'))
                    .map_or(text.len(), |at| start + at),
            );
            let problem = Code::Syntax.nowhere(format!("this is not valid TOML: {message}"));
            problems.add(
                Problem { span, ..problem }
                    .help("a line is `key = value` or a [section], with text in double quotes"),
            );
        }
    }
    None
}

fn from_toml(span: Span, value: DeValue<'_>) -> Node<'_> {
    let value = match value {
        DeValue::String(text) => Value::Text(text),
        DeValue::Boolean(flag) => Value::Bool(flag),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).map_or(Value::Other, Value::Whole)
        }
        DeValue::Float(number) => whole(number.as_str()),
        DeValue::Datetime(_) => Value::Other,
        DeValue::Array(items) => Value::List(
            items
                .into_iter()
                .map(|item| from_toml(item.span().into(), item.into_inner()))
                .collect(),
        ),
        DeValue::Table(table) => {
            let pairs = table.into_iter().map(|(key, item)| {
                (
                    Key {
                        span: key.span().into(),
                        text: key.into_inner(),
                    },
                    from_toml(item.span().into(), item.into_inner()),
                )
            });
            Value::Table(pairs.collect())
        }
    };
    Node { span, value }
}

/// `36` or `36.0`.
fn whole(number: &str) -> Value<'static> {
    let digits = match number.split_once('.') {
        Some((digits, zeros)) if zeros.bytes().all(|byte| byte == b'0') => digits,
        _ => number,
    };
    digits.parse().map_or(Value::Other, Value::Whole)
}

pub fn json<'a>(text: &'a str, problems: &Problems) -> Option<Node<'a>> {
    problems.keep(too_many_values(text))?;
    let raw = serde_json::from_str(text).map_err(|error| {
        let line = text
            .split('\n')
            .nth(error.line().saturating_sub(1))
            .unwrap_or(text);
        let start = Span::of(line, text).start + error.column().saturating_sub(1);
        invalid_json(
            Span {
                start,
                end: start + 1,
            },
            &error,
        )
    });
    problems.keep(raw.and_then(|raw| from_json(raw, text, 0)))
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
    let string = |raw: &'a str| match serde_json::from_str(raw) {
        Ok(borrowed) => Ok(Cow::Borrowed(borrowed)),
        Err(_) => serde_json::from_str(raw).map(Cow::Owned).map_err(invalid),
    };
    let value = match raw.as_bytes().first() {
        Some(b'n') => Value::Null,
        Some(b't' | b'f') => Value::Bool(raw == "true"),
        Some(b'"') => Value::Text(string(raw)?),
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(raw).map_err(invalid)?;
            Value::List(
                items
                    .into_iter()
                    .map(|item| from_json(item, text, depth + 1))
                    .collect::<Result<_, _>>()?,
            )
        }
        Some(b'{') => {
            let pairs = serde_json::Deserializer::from_str(raw)
                .deserialize_map(RawPairs)
                .map_err(invalid)?;
            let pairs = pairs.into_iter().map(|(key, item)| {
                Ok((
                    Key {
                        span: Span::of(key.get(), text),
                        text: string(key.get())?,
                    },
                    from_json(item, text, depth + 1)?,
                ))
            });
            Value::Table(pairs.collect::<Result<_, Problem>>()?)
        }
        _ => whole(raw),
    };
    Ok(Node { span, value })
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
