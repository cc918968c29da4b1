//! Looking through the XML of a workbook's parts.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::damaged;
use crate::base::diagnostic::Problem;

/// A reader that gives `<a/>` as a start and an end, like `<a></a>`.
pub fn reader(xml: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    reader
}

/// Calls `visit` on every opening tag.
pub fn each_tag(xml: &str, mut visit: impl FnMut(&BytesStart)) -> Result<(), Problem> {
    let mut reader = reader(xml);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => visit(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// An attribute, by its whole name or by the part after the colon.
pub fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found =
        attributes.find(|own| own.key.as_ref() == key || own.key.local_name().as_ref() == key)?;
    let value = found.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(value.into_owned())
}

/// An attribute that is a whole number. Larger ones are cut down, so that sums cannot overflow.
pub fn number(tag: &BytesStart, key: &str) -> Option<usize> {
    let number: u64 = attribute(tag, key)?.parse().ok()?;
    Some(number.min(1 << 24) as usize)
}
