//! A filter at work. It remembers what it has seen, to tell a slip from a value that is there.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::{Clause, Criterion, Filter, has_value};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, nearest, some_of};
use crate::base::text::plain_words;
use crate::file::Entered;
use crate::list::keys::labels::no_such_column;
use crate::list::keys::yes_or_no;
use crate::roster::{Aspect, Traits};

pub struct Sieve {
    pub filter: Filter,
    /// It looks at every column, and every sheet with a list.
    is_survey: bool,
    seen: RefCell<Seen>,
}

#[derive(Default)]
struct Seen {
    aspects: BTreeSet<Aspect>,
    /// For each aspect that is filtered: its values, by their plain words.
    values: BTreeMap<Aspect, BTreeMap<String, SeenValue>>,
    rows: usize,
    /// The aspect and value of each criterion that some row has met.
    met: BTreeSet<(Aspect, String)>,
    /// Some list was given up before its last row.
    is_cut_short: bool,
}

struct SeenValue {
    spelling: String,
    first_row: usize,
    rows: usize,
}

impl Seen {
    /// Of a row's several formations, only the nearest is noted.
    fn add_value(&mut self, aspect: &Aspect, values: &[&str]) {
        let Some(&value) = values.first() else { return };
        let known = self.values.entry(aspect.clone()).or_default();
        let new = || SeenValue {
            spelling: value.to_owned(),
            first_row: self.rows,
            rows: 0,
        };
        let key = match yes_or_no(value) {
            Some(answer) => answer.to_string(),
            None => plain_words(value),
        };
        known.entry(key).or_insert_with(new).rows += 1;
    }
}

impl Sieve {
    pub fn new(filter: Filter) -> Sieve {
        Sieve {
            filter,
            is_survey: false,
            seen: RefCell::default(),
        }
    }

    /// One that passes everything, to find out what [`columns`](Sieve::columns) there are.
    pub fn survey() -> Sieve {
        Sieve {
            is_survey: true,
            ..Sieve::new(Filter::default())
        }
    }

    /// Each column with its values, in the order that they came. An empty cell's value is empty.
    pub fn columns(self) -> Vec<(Aspect, Vec<String>)> {
        let seen = self.seen.into_inner();
        let mut columns = Vec::new();
        for (aspect, values) in seen.values {
            let mut values: Vec<SeenValue> = values.into_values().collect();
            values.sort_by_cached_key(|value| value.first_row);
            let filled: usize = values.iter().map(|value| value.rows).sum();
            let mut spellings: Vec<String> =
                values.into_iter().map(|value| value.spelling).collect();
            spellings.extend((filled < seen.rows).then(String::new));
            columns.push((aspect, spellings));
        }
        columns
    }

    pub fn looks_at(&self, aspect: &Aspect) -> bool {
        self.is_survey || self.filter.on(aspect).next().is_some()
    }

    pub fn passes(&self, row: Traits) -> bool {
        let aspects = row.aspects();
        let mut seen = self.seen.borrow_mut();
        seen.rows += 1;
        for aspect in aspects.iter().filter(|_| self.is_survey) {
            seen.add_value(aspect, &row.values(aspect));
        }
        seen.aspects.extend(aspects);
        drop(seen);
        // Every clause is tried, so that each sees the values of every row.
        let mut passes = true;
        for clause in &self.filter.clauses {
            passes &= self.try_row(clause, row);
        }
        passes
    }

    /// Whether nothing that a row says of itself speaks against it.
    pub fn may_pass(&self, row: Traits) -> bool {
        let is_said = |clause: &&Clause| match clause.aspect {
            Aspect::Label(_) => !row.values(&clause.aspect).is_empty(),
            Aspect::Nation => row.nation.is_some(),
            Aspect::Formation(_) | Aspect::Sheet => false,
        };
        let mut said = self.filter.clauses.iter().filter(is_said);
        said.all(|clause| self.try_row(clause, row))
    }

    /// Whether a row that does not pass would, but for its empty cells.
    pub fn fails_only_for_blanks(&self, row: Traits) -> bool {
        let mut clauses = self.filter.clauses.iter();
        clauses.all(|clause| row.values(&clause.aspect).is_empty() || self.try_row(clause, row))
    }

    /// A formula's error in a column that rows are chosen by, unless another column rules the row
    /// out. Nobody can say whether such a row is wanted.
    pub fn undecided_by<'a>(&self, row: Traits<'a>) -> Option<&'a str> {
        let error_under = |clause: &Clause| {
            let mut values = row.values(&clause.aspect).into_iter();
            values.find(|value| Entered::of_text(value).has_no_value())
        };
        let clauses = || self.filter.clauses.iter();
        let error = clauses().find_map(error_under)?;
        let mut others = clauses().filter(|clause| error_under(clause).is_none());
        others
            .all(|clause| self.try_row(clause, row))
            .then_some(error)
    }

    fn try_row(&self, clause: &Clause, row: Traits) -> bool {
        let usual = |asked| match clause.aspect {
            Aspect::Nation => row.roster.usual_name_of(asked),
            _ => asked,
        };
        self.try_clause(clause, &row.values(&clause.aspect), usual)
    }

    /// Whether a sheet of a workbook is to be read. One that holds no list must be asked for.
    pub fn passes_sheet(&self, name: &str, may_hold_list: impl FnOnce() -> bool) -> bool {
        self.see_column(Aspect::Sheet);
        let mut passes = true;
        for clause in self.filter.on(&Aspect::Sheet) {
            passes &= self.try_clause(clause, &[name], |asked| asked);
        }
        passes && (self.filter.on(&Aspect::Sheet).any(Clause::wants_any) || may_hold_list())
    }

    /// A column is there, even if all its cells are empty.
    pub fn see_column(&self, aspect: Aspect) {
        self.seen.borrow_mut().aspects.insert(aspect);
    }

    pub fn cut_short(&self) {
        self.seen.borrow_mut().is_cut_short = true;
    }

    /// `usual` gives the spelling under which a value that is asked for would be found.
    fn try_clause<'a>(
        &self,
        clause: &'a Clause,
        values: &[&str],
        usual: impl Fn(&'a str) -> &'a str,
    ) -> bool {
        let mut seen = self.seen.borrow_mut();
        seen.add_value(&clause.aspect, values);
        clause.passes(|criterion| {
            let is_met = has_value(values, usual(&criterion.value));
            if is_met {
                seen.met.insert(criterion.key());
            }
            is_met
        })
    }
}

impl Filter {
    /// Refuses a column or a value that none of these sieves has seen.
    pub(crate) fn check(&self, sieves: &[&Sieve]) -> Result<(), Problem> {
        let seen: Vec<_> = sieves.iter().map(|sieve| sieve.seen.borrow()).collect();
        if seen.iter().any(|seen| seen.is_cut_short) {
            return Ok(());
        }
        let aspects = || seen.iter().flat_map(|seen| &seen.aspects);
        for criterion in self.criteria() {
            let aspect = &criterion.aspect;
            if !aspects().any(|own| own.is(aspect)) {
                return Err(no_such_column(aspect, aspects()));
            }
            let is_met = seen.iter().any(|seen| seen.met.contains(&criterion.key()));
            // `Painted!=` asks for no value, and is no slip where every cell is filled.
            let asks_for_none = criterion.is_denied && criterion.value.is_empty();
            if !is_met && !asks_for_none {
                let columns = seen.iter().flat_map(|seen| &seen.values);
                let columns = columns.filter(|(own, _)| own.is(aspect));
                let values: BTreeMap<_, _> = columns.flat_map(|(_, values)| values).collect();
                let values: Vec<&str> = values.into_values().map(|own| &*own.spelling).collect();
                return Err(criterion.no_such_value(&values));
            }
        }
        Ok(())
    }
}

impl Criterion {
    fn key(&self) -> (Aspect, String) {
        (self.aspect.clone(), self.value.clone())
    }

    fn no_such_value(&self, values: &[&str]) -> Problem {
        let column = self.aspect.heading();
        let message = match self.value.is_empty() {
            true => format!("no row has an empty {column}"),
            false => format!("no row has {} under {column}", cite(&self.value)),
        };
        let mut help = match values.is_empty() {
            true => "that column is empty".to_owned(),
            false => format!("it has {}", some_of(values)),
        };
        if let Some(near) = nearest(&self.value, values.iter().copied()) {
            help += &format!("; did you mean {}?", cite(near));
        }
        Code::Usage.nowhere(message).help(help)
    }
}
