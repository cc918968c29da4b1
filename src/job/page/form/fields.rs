//! A form's fields. Asking for one adds it to the form, and gives what the player has put in it, or
//! else what it starts with. So later fields can depend on earlier ones.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::base::diagnostic::{Code, Problem};
use crate::base::keyword::Keyword;
use crate::list::whole_points;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    key: String,
    title: String,
    /// A choice has its option's place, and a tick is empty unless it is ticked.
    value: String,
    control: Control,
    /// Few lists need it, so it is folded away.
    is_extra: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Control {
    Choice {
        options: Vec<String>,
    },
    /// A choice that decides the fields below it.
    Tabs {
        options: Vec<String>,
    },
    Number {
        least: u32,
        most: u32,
        /// Each of these is one tap.
        usual: Vec<u32>,
    },
    Text {
        hint: String,
    },
    Tick,
}

pub struct Asker<'a> {
    values: &'a BTreeMap<String, String>,
    pub fields: Vec<Field>,
    /// It starts the keys of the next fields, so that a battalion's class is not taken for a battery's.
    pub scope: String,
    pub is_extra: bool,
    fault: Option<String>,
}

impl<'a> Asker<'a> {
    pub fn new(values: &'a BTreeMap<String, String>) -> Asker<'a> {
        Asker {
            values,
            fields: Vec::new(),
            scope: String::new(),
            is_extra: false,
            fault: None,
        }
    }

    /// The form is still asked to its end, so that all of it can be drawn.
    pub fn refuse(&mut self, why: String) {
        self.fault.get_or_insert(why);
    }

    pub fn check(&self) -> Result<(), Problem> {
        let fault = self.fault.as_deref();
        fault.map_or(Ok(()), |why| Err(Code::OutOfRange.nowhere(why)))
    }

    fn ask(&mut self, title: &str, start: String, control: Control) -> String {
        let key = format!("{}{title}", self.scope);
        let value = self.values.get(&key).cloned().unwrap_or(start);
        self.fields.push(Field {
            key,
            title: title.to_owned(),
            value: value.clone(),
            control,
            is_extra: self.is_extra,
        });
        value
    }

    fn one_of<T: PartialEq>(
        &mut self,
        title: &str,
        start: T,
        options: Vec<(String, T)>,
        control: fn(Vec<String>) -> Control,
    ) -> T {
        let (names, values): (Vec<String>, Vec<T>) = options.into_iter().unzip();
        let place = values.iter().position(|own| *own == start).unwrap_or(0);
        let place = self.ask(title, place.to_string(), control(names));
        let chosen = place.parse().ok().and_then(|at| values.into_iter().nth(at));
        chosen.unwrap_or(start)
    }

    pub fn choice<T: PartialEq>(
        &mut self,
        title: &str,
        start: T,
        options: impl IntoIterator<Item = (impl ToString, T)>,
    ) -> T {
        self.one_of(title, start, named(options), |options| Control::Choice {
            options,
        })
    }

    pub fn tabs<T: PartialEq>(
        &mut self,
        title: &str,
        start: T,
        options: impl IntoIterator<Item = (impl ToString, T)>,
    ) -> T {
        self.one_of(title, start, named(options), |options| Control::Tabs {
            options,
        })
    }

    pub fn keyword<K: Keyword + PartialEq>(&mut self, title: &str, start: K) -> K {
        self.choice(title, start, K::ALL.iter().map(|&own| (own.name(), own)))
    }

    pub fn tick(&mut self, title: &str, start: bool) -> bool {
        let start = if start { "yes" } else { "" };
        !self.ask(title, start.to_owned(), Control::Tick).is_empty()
    }

    /// `None` if it is empty.
    pub fn text(&mut self, title: &str, start: Option<&str>, hint: &str) -> Option<String> {
        let hint = hint.to_owned();
        let start = start.unwrap_or_default().to_owned();
        let value = self.ask(title, start, Control::Text { hint });
        Some(value.trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub fn number(&mut self, title: &str, start: u32, range: RangeInclusive<u32>) -> u32 {
        self.size(title, start, range, &[])
    }

    pub fn size(
        &mut self,
        title: &str,
        start: u32,
        range: RangeInclusive<u32>,
        usual: &[u32],
    ) -> u32 {
        let number = self.number_if_any(title, Some(start), range.clone(), usual);
        // An empty box means none, where there may be none.
        if number.is_none() && *range.start() > 0 {
            self.refuse(out_of(&range, title));
        }
        number.unwrap_or(*range.start())
    }

    /// What it starts with is allowed, even outside the range.
    pub fn number_if_any(
        &mut self,
        title: &str,
        start: Option<u32>,
        range: RangeInclusive<u32>,
        usual: &[u32],
    ) -> Option<u32> {
        let control = Control::Number {
            least: *range.start(),
            most: *range.end(),
            usual: usual.to_vec(),
        };
        let shown = start.map(|number| number.to_string()).unwrap_or_default();
        let value = self.ask(title, shown, control);
        let number = whole_points(value.trim()).and_then(|own| u32::try_from(own).ok());
        let number = number.filter(|own| range.contains(own) || Some(*own) == start);
        if number.is_none() && !value.trim().is_empty() {
            self.refuse(out_of(&range, title));
        }
        number
    }
}

fn named<T>(options: impl IntoIterator<Item = (impl ToString, T)>) -> Vec<(String, T)> {
    let options = options.into_iter();
    Vec::from_iter(options.map(|(name, value)| (name.to_string(), value)))
}

fn out_of(range: &RangeInclusive<u32>, title: &str) -> String {
    let (least, most) = (range.start(), range.end());
    format!("{title} must be a whole number from {least} to {most}")
}
