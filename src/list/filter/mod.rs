//! Choosing a list's rows by their columns, as `Owner=Alan` does.

mod sieve;

pub use sieve::Sieve;

use super::keys::labels::aspect;
use super::keys::yes_or_no;
use crate::base::english::series;
use crate::base::text::are_same_words;
use crate::roster::{Aspect, Roster};

/// `COLUMN=VALUE` or `COLUMN!=VALUE`. An empty value stands for an empty cell.
#[derive(Clone, Debug)]
pub struct Criterion {
    aspect: Aspect,
    value: String,
    is_denied: bool,
}

impl Criterion {
    /// `COLUMN=VALUE`, whatever signs either has in it.
    pub fn equal(column: &str, value: &str) -> Criterion {
        Criterion {
            aspect: aspect(column),
            value: value.trim().to_owned(),
            is_denied: false,
        }
    }
}

impl std::str::FromStr for Criterion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Criterion, &'static str> {
        const EXPECTED: &str = "expected COLUMN=VALUE or COLUMN!=VALUE, such as Painted=yes";
        let (column, value) = text.split_once('=').ok_or(EXPECTED)?;
        let denied = column.strip_suffix('!');
        let column = denied.unwrap_or(column).trim();
        if column.is_empty() {
            return Err(EXPECTED);
        }
        Ok(Criterion {
            is_denied: denied.is_some(),
            ..Criterion::equal(column, value)
        })
    }
}

impl std::fmt::Display for Criterion {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if self.is_denied { "!=" } else { "=" };
        write!(out, "{}{sign}{}", self.aspect.heading(), self.value)
    }
}

/// A row passes if it passes every clause. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    clauses: Vec<Clause>,
}

/// The criteria on one column. A row must have one of the values wanted, and none of those denied.
#[derive(Clone, Debug)]
struct Clause {
    aspect: Aspect,
    criteria: Vec<Criterion>,
}

impl Filter {
    /// Criteria on one column mean any of them, and those on several mean all.
    pub fn new(criteria: &[Criterion]) -> Filter {
        let mut clauses: Vec<Clause> = Vec::new();
        for criterion in criteria.iter().cloned() {
            let is_its_own = |clause: &&mut Clause| clause.aspect.is(&criterion.aspect);
            match clauses.iter_mut().find(is_its_own) {
                Some(clause) => clause.criteria.push(criterion),
                None => clauses.push(Clause {
                    aspect: criterion.aspect.clone(),
                    criteria: vec![criterion],
                }),
            }
        }
        Filter { clauses }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.clauses.is_empty()
    }

    /// Passes the rows that both do.
    pub(crate) fn and(&self, other: &Filter) -> Filter {
        Filter {
            clauses: [&self.clauses[..], &other.clauses].concat(),
        }
    }

    /// What to call the rows that it passes: "France", or else "Owner Alan and Bea".
    pub(crate) fn title(&self, roster: &Roster) -> Option<String> {
        let is_label = |clause: &&Clause| matches!(clause.aspect, Aspect::Label(_));
        let clauses = self.clauses.iter().filter(|clause| clause.wants_any());
        let clause = clauses.min_by_key(is_label)?;
        let wanted = clause.criteria.iter().filter(|own| !own.is_denied);
        let values = wanted.map(|own| match clause.aspect {
            Aspect::Nation => roster.usual_name_of(&own.value),
            _ => &own.value,
        });
        let values = series(values, "and");
        match is_label(&clause) {
            true => Some(format!("{} {values}", clause.aspect.heading())),
            false => Some(values),
        }
    }

    fn criteria(&self) -> impl Iterator<Item = &Criterion> {
        self.clauses.iter().flat_map(|clause| &clause.criteria)
    }

    fn on(&self, aspect: &Aspect) -> impl Iterator<Item = &Clause> {
        let clauses = self.clauses.iter();
        clauses.filter(move |clause| clause.aspect.is(aspect))
    }
}

impl std::fmt::Display for Filter {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let clauses: Vec<String> = self.clauses.iter().map(Clause::in_words).collect();
        out.write_str(&clauses.join("; "))
    }
}

impl Clause {
    fn passes<'a>(&'a self, mut has: impl FnMut(&'a Criterion) -> bool) -> bool {
        let mut has_wanted = !self.wants_any();
        let mut has_denied = false;
        for criterion in self.criteria.iter().filter(|criterion| has(criterion)) {
            has_wanted |= !criterion.is_denied;
            has_denied |= criterion.is_denied;
        }
        has_wanted && !has_denied
    }

    fn wants_any(&self) -> bool {
        self.criteria.iter().any(|criterion| !criterion.is_denied)
    }

    fn in_words(&self) -> String {
        let is_all_wanted = self.criteria.iter().all(|criterion| !criterion.is_denied);
        series(&self.criteria, if is_all_wanted { "or" } else { "and" })
    }
}

/// Whether a row with these values has the one that is asked for.
fn has_value(values: &[&str], asked: &str) -> bool {
    match asked.is_empty() {
        true => values.is_empty(),
        false => values.iter().any(|value| are_same_value(value, asked)),
    }
}

/// Where several people keep a sheet, some type `Y` and some `yes`.
fn are_same_value(one: &str, other: &str) -> bool {
    are_same_words(one, other) || yes_or_no(one).is_some_and(|own| yes_or_no(other) == Some(own))
}
