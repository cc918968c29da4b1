//! What one cell says. A number under its heading is a fact already; only words are parsed.

use super::columns::{Column, Measure};
use crate::base::diagnostic::{Code, Span};
use crate::base::english::cite;
use crate::base::text::fold;
use crate::catalogue::{Calibre, Grade, Meaning, Term};
use crate::list::doubt::Doubt;
use crate::list::facts::{Amount, Count, CountForm, Piece, Spread, UnitWord, Value};
use crate::list::line::{Part, Parts, Reader, Role};
use crate::list::settings::whole_number;

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub column: Column,
    pub span: Span,
    pub text: &'a str,
}

impl Cell<'_> {
    pub fn is_blank(&self) -> bool {
        let blanks = ["-", "–", "—", "n/a", "none", "no", "false"];
        blanks
            .iter()
            .any(|blank| self.text.eq_ignore_ascii_case(blank))
    }

    pub fn measure(&self) -> Option<Measure> {
        match self.column {
            Column::Number(measure, _) => Some(measure),
            _ => None,
        }
    }

    fn is_yes(&self) -> bool {
        ["yes", "y", "x", "true", "1", "✓"]
            .iter()
            .any(|yes| self.text.eq_ignore_ascii_case(yes))
    }

    fn number(&self) -> Option<u32> {
        let number = whole_number(self.text.trim_end_matches(['x', '×']))
            .or_else(|| scientific(self.text))?;
        Some(u32::try_from(number).unwrap_or(u32::MAX))
    }

    fn part(&self, role: Role) -> Vec<Part> {
        vec![Part {
            role,
            span: self.span,
        }]
    }

    fn fact(&self, value: Value) -> Vec<Part> {
        self.part(Role::Fact(value))
    }

    fn unreadable(&self, help: &str) -> Doubt {
        Code::Syntax
            .at(
                self.span,
                format!("{} cannot be read here", cite(self.text)),
            )
            .help(help)
            .into()
    }

    /// `is_troops` says whether a grade of `2` is a class, or else a general's `+2` without its sign.
    pub fn parts(&self, reader: Reader, is_troops: bool) -> Result<Vec<Part>, Doubt> {
        let is_points = self.measure() == Some(Measure::Points);
        if is_points && self.text.starts_with('=') {
            return Ok(Vec::new());
        }
        if self.text.starts_with(['=', '#']) {
            return Err(self.unreadable(
                "this formula has no value; open the sheet, mend it and save it again",
            ));
        }
        Ok(match (self.column, self.number()) {
            (Column::Number(measure, spread), Some(number)) => {
                self.measured(measure, Amount { number, spread })
            }
            (Column::Number(measure, _), None) => self.worded_number(measure, reader)?,
            (Column::Flag(heading), _) if self.is_yes() => {
                let words = reader.described_parts(heading).into_iter();
                words
                    .map(|word| Part {
                        span: self.span,
                        ..word
                    })
                    .collect()
            }
            (Column::Flag(_), Some(0)) => Vec::new(),
            (Column::Calibre, Some(pounds)) => {
                let piece = Piece::Calibre(Calibre::Pounds(pounds, None));
                self.part(Role::Guns {
                    piece,
                    is_plural: false,
                })
            }
            (Column::Class, _) => self.grade(reader, is_troops),
            _ => reader.described_parts(self.span),
        })
    }

    fn measured(&self, measure: Measure, amount: Amount) -> Vec<Part> {
        let number = amount.number;
        match measure {
            Measure::Quantity => self.fact(Value::Count(Count {
                form: CountForm::Field,
                ..Count::plain(number, None)
            })),
            Measure::Points => self.fact(Value::Points {
                points: number.into(),
                is_each: amount.spread == Spread::Each,
            }),
            // Spreadsheets fill the cells that do not apply with zeros.
            _ if number == 0 => Vec::new(),
            Measure::Parts(word) => {
                let count = Count {
                    spread: Spread::Each,
                    ..Count::plain(number, Some(word))
                };
                let term = match word {
                    UnitWord::Battalion => Term::Battalion,
                    UnitWord::Squadron => Term::Squadron,
                    UnitWord::Company => Term::Company,
                    UnitWord::Base => Term::Bases,
                    _ => Term::Gun,
                };
                [
                    self.fact(Value::Count(count)),
                    self.part(Role::Word(Meaning::of(term))),
                ]
                .concat()
            }
            Measure::Figures => self.fact(Value::Models(amount)),
            Measure::Men => self.fact(Value::Men(amount)),
            Measure::Pickets => self.fact(Value::Pickets(Some(number))),
            Measure::Staff(post) => self.fact(Value::Staff(post, Some(number))),
        }
    }

    /// Words in a column of numbers, such as `3 x 8pdr` or `24 figs`.
    fn worded_number(&self, measure: Measure, reader: Reader) -> Result<Vec<Part>, Doubt> {
        if measure == Measure::Pickets && self.is_yes() {
            return Ok(self.fact(Value::Pickets(None)));
        }
        if measure == Measure::Points {
            return Err(self.unreadable("write a whole number of points, or leave the cell empty"));
        }
        let parts = reader.described_parts(self.span);
        if let [only] = parts[..]
            && let Some(Value::Bare(bare)) = only.value()
        {
            return Ok(self.measured(
                measure,
                Amount {
                    number: bare.number,
                    spread: Spread::Unsaid,
                },
            ));
        }
        let is_sound = parts
            .any(|part| part.value().is_some() || part.is_guns() || part.has(Term::VagueSize))
            || measure == Measure::Parts(UnitWord::Gun);
        if is_sound && !self.text.starts_with('-') {
            Ok(parts)
        } else {
            Err(self.unreadable("write a whole number"))
        }
    }

    fn grade(&self, reader: Reader, is_troops: bool) -> Vec<Part> {
        let vocabulary = &reader.catalogue.vocabulary;
        let bonus = fold(self.text).trim_end_matches(".0").parse().ok();
        let class = vocabulary
            .meaning(&format!("{} class", self.text))
            .and_then(|meaning| meaning.class);
        match (
            bonus.filter(|&bonus| reader.catalogue.staff.rating_of(bonus).is_some()),
            class,
        ) {
            (Some(bonus), _) if !is_troops => self.fact(Value::Signed(bonus)),
            (_, Some(class)) => self.fact(Value::Class(class)),
            // As a grade, "Line" does not say that riflemen are line infantry.
            _ if vocabulary
                .meaning(self.text)
                .is_some_and(|word| word.has(Term::Line)) =>
            {
                self.fact(Value::Grade(Grade::Line))
            }
            _ if bonus.is_some() && is_troops => {
                self.fact(Value::VagueGrade(crate::list::facts::Lean::Middling))
            }
            _ => reader.described_parts(self.span),
        }
    }
}

/// `3.6E+01`, as a spreadsheet saves a cell in its scientific format.
fn scientific(text: &str) -> Option<i64> {
    let (digits, power) = text.split_once("E+")?;
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = power
        .parse::<u32>()
        .ok()?
        .checked_sub(fraction.len().try_into().ok()?)?;
    whole_number(&format!("{whole}{fraction}"))?.checked_mul(10_i64.checked_pow(zeros)?)
}
