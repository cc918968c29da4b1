//! A fact that an entry did not state, with where it came from.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub fact: String,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Stated,
    Name,
    /// A `Default:` on this line.
    Default(usize),
    Flag,
    Heading,
    Nation,
    Scale,
    Catalogue,
}

impl Origin {
    /// "from the name". The catalogue's own assumptions go without saying where they are from.
    pub fn phrase(self) -> Option<String> {
        Some(match self {
            Origin::Stated | Origin::Catalogue => return None,
            Origin::Name => "from the name".to_owned(),
            Origin::Default(line) => format!("from the default on line {line}"),
            Origin::Flag => "from --default".to_owned(),
            Origin::Heading => "from the heading".to_owned(),
            Origin::Nation => "from the nation".to_owned(),
            Origin::Scale => "from the scale".to_owned(),
        })
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.fact)?;
        self.origin
            .phrase()
            .map_or(Ok(()), |phrase| write!(out, " ({phrase})"))
    }
}
