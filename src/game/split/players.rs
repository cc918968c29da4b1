//! Who shares a side: `3`, or `Red, Blue`.

use crate::base::text::{is_among, printable};
use crate::roster::Roster;

const MOST: usize = 255;

/// It is read from what an umpire types.
#[derive(Clone)]
pub enum Players {
    /// So many, whoever they are.
    Number(usize),
    /// No two are the same.
    Named(Vec<String>),
}

impl std::str::FromStr for Players {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Players, &'static str> {
        const EXPECTED: &str = "expected a number from 1 to 255, or names with commas between";
        let text = printable(text);
        // Neither `0` nor `2.5` is a name, and a dash is a label with no value.
        let is_name = |name: &str| name.contains(char::is_alphanumeric);
        if !text.contains(|c: char| c.is_alphabetic() || c == ',') {
            let number = text.trim().parse().ok();
            let number = number.filter(|number| (1..=MOST).contains(number));
            return number.map(Players::Number).ok_or(EXPECTED);
        }
        let mut names: Vec<String> = Vec::new();
        for name in text
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty())
        {
            if !is_name(name) || names.len() == MOST {
                return Err(EXPECTED);
            }
            if is_among(name, &names) {
                return Err("two players have the same name");
            }
            names.push(name.to_owned());
        }
        (!names.is_empty())
            .then_some(Players::Named(names))
            .ok_or(EXPECTED)
    }
}

impl Players {
    /// With only a number, they are those that the side's labels name, and then `1`, `2` and so on.
    pub fn names(&self, side: &Roster) -> Vec<String> {
        let number = match self {
            Players::Named(names) => return names.clone(),
            Players::Number(number) => *number,
        };
        let labelled = side.players();
        let numbers = (1..).map(|own: usize| own.to_string());
        let unused = numbers.filter(|own| !labelled.contains(own));
        labelled
            .iter()
            .cloned()
            .chain(unused)
            .take(number)
            .collect()
    }
}
