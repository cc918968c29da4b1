//! What one cell says. A number under its heading is a fact already; only words are parsed.

use crate::base::diagnostic::{Code, Problem, Source, Span};
use crate::base::english::cite;
use crate::base::text::fold;
use crate::catalogue::{Calibre, Grade, Meaning, Term};
use crate::file::{Entered, Filled, Merged};
use crate::list::keys::columns::{Column, Measure};
use crate::list::keys::{has_ditto, is_one_of, says_nothing, whole_number, yes_or_no};
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Amount, Count, CountForm, Lean, Piece, Spread, UnitWord, Value};
use crate::notation::line::{Part, Parts, Reader, Role};
use crate::plain::{self, Holds};

/// A cell in a column that is read.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: Column,
    pub span: Span,
    pub entered: Entered,
    pub merged: Merged,
}

/// A quantity that is no count of units.
pub enum Quantity {
    None,
    Unknown,
}

const RETYPE: &str = "type it again with an apostrophe before it";

/// In a column such as Elite, `x` and `1` mean yes too.
pub fn is_ticked(text: &str) -> bool {
    yes_or_no(text) == Some(true) || is_one_of(text, &["x", "1"])
}

fn number(text: &str) -> Option<i64> {
    whole_number(text.trim_end_matches(['x', '×'])).or_else(|| scientific(text))
}

impl Cell {
    pub fn of(filled: &Filled, column: Column) -> Cell {
        Cell {
            column,
            span: filled.span,
            entered: filled.entered,
            merged: filled.merged,
        }
    }

    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        self.span.text(text)
    }

    pub fn measure(&self) -> Option<Measure> {
        self.column.measure()
    }

    pub fn says_what(&self) -> bool {
        self.column.says_what()
    }

    pub fn is_formation(&self) -> bool {
        matches!(self.column, Column::Formation(_))
    }

    /// It is not merged down into its row.
    pub fn is_own(&self) -> bool {
        self.merged != Merged::FromAbove
    }

    /// Its number, in a column of numbers.
    pub fn amount(&self, text: &str) -> Option<i64> {
        self.measure().and_then(|_| number(self.text(text)))
    }

    fn is_blank(&self, text: &str) -> bool {
        let words = self.text(text);
        let is_unticked = matches!(self.column, Column::Flag(_)) && yes_or_no(words) == Some(false);
        is_unticked || says_nothing(words)
    }

    /// A dash or a zero, as a formula gives when it has nothing to work on.
    pub fn is_nothing(&self, text: &str) -> bool {
        self.is_blank(text) || number(self.text(text)) == Some(0)
    }

    pub fn quantity(&self, text: &str) -> Option<Quantity> {
        let words = self.text(text);
        match self.measure() {
            Some(Measure::Quantity)
                if is_one_of(words, &["n/a", "na", "?", "??", "???", "tbc", "tbd"]) =>
            {
                Some(Quantity::Unknown)
            }
            Some(Measure::Quantity) if self.is_nothing(text) => Some(Quantity::None),
            _ => None,
        }
    }

    /// Whether it says anything of what its row buys.
    pub fn is_read(&self, text: &str) -> bool {
        match self.measure() {
            Some(Measure::Quantity) => true,
            // Points that are merged down are for several rows together.
            Some(Measure::Points) if self.merged != Merged::No || self.entered.has_no_value() => {
                false
            }
            _ => !self.is_formation() && !self.is_blank(text),
        }
    }

    /// Why its row cannot be priced, whatever the other cells say.
    pub fn fault(&self, text: &str) -> Option<Problem> {
        let words = self.text(text);
        match self.entered {
            // The player's own points are only checked, so the price does not hang on them.
            Entered::Error | Entered::Unworked if self.measure() == Some(Measure::Points) => None,
            Entered::Error | Entered::Unworked => self.entered.lack_of_value(words, self.span),
            Entered::Date if self.column != Column::Name && !self.is_formation() => {
                let message = format!(
                    "the spreadsheet has turned this into a date, {}",
                    cite(words)
                );
                Some(Code::Syntax.at(self.span, message).help(RETYPE))
            }
            Entered::Struck if self.measure() != Some(Measure::Points) => {
                let problem =
                    Code::Ambiguous.at(self.span, "this is struck out, and may not be fielded");
                Some(problem.help("delete the row, or take the line off it"))
            }
            _ if has_ditto(words) => {
                let problem =
                    Code::Ambiguous.at(self.span, "it is not clear what this ditto repeats");
                Some(problem.help("type the words that it stands for"))
            }
            _ => None,
        }
    }

    /// What a player should know of a cell that is read all the same.
    pub fn remark(&self, source: &Source) -> Option<String> {
        let is_size = matches!(
            self.column,
            Column::Number(
                Measure::Figures | Measure::Men,
                Spread::Unsaid | Spread::Each
            )
        );
        let remark = match (self.entered, self.measure()) {
            (Entered::Date, None) => {
                format!("has been turned into a date; if it was a name such as 1/5, {RETYPE}")
            }
            (Entered::Unworked, Some(Measure::Points)) => {
                "has a formula with no saved value, so its points are not checked".to_owned()
            }
            (_, Some(Measure::Points) | None) => return None,
            _ if self.merged == Merged::Down && !is_size => {
                "is merged down, and its number is taken for each of those rows".to_owned()
            }
            _ => return None,
        };
        Some(format!("cell {} {remark}", source.cell(self.span)?.name()))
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

    fn unreadable(&self, text: &str, help: &str) -> Doubt {
        Code::Syntax
            .at(self.span, format!("{} cannot be read here", cite(text)))
            .help(help)
            .into()
    }

    /// `is_troops` says whether a grade of `2` is a class, or else a general's `+2` without its sign.
    pub fn parts(&self, reader: Reader, is_troops: bool) -> Result<Vec<Part>, Doubt> {
        let text = self.text(reader.text);
        if text.starts_with(['=', '#']) {
            return Err(self.unreadable(text, "type the value itself"));
        }
        let number = number(text).map(|number| u32::try_from(number).unwrap_or(u32::MAX));
        Ok(match (self.column, number) {
            (Column::Number(measure, spread), Some(number)) => {
                self.measured(measure, Amount { number, spread })
            }
            (Column::Number(measure, _), None) => self.worded_number(measure, reader)?,
            (Column::Flag(heading), _) if is_ticked(text) => {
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
                [
                    self.fact(Value::Count(count)),
                    self.part(Role::Word(Meaning::of(measure.term()))),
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
        let text = self.text(reader.text);
        if measure == Measure::Pickets && is_ticked(text) {
            return Ok(self.fact(Value::Pickets(None)));
        }
        if measure == Measure::Points {
            return Err(self.unreadable(
                text,
                "write a whole number of points, or leave the cell empty",
            ));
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
        if is_sound && !text.starts_with('-') {
            Ok(parts)
        } else {
            Err(self.unreadable(text, "write a whole number"))
        }
    }

    fn grade(&self, reader: Reader, is_troops: bool) -> Vec<Part> {
        let text = self.text(reader.text);
        let vocabulary = &reader.catalogue.vocabulary;
        let bonus = fold(text).trim_end_matches(".0").parse().ok();
        let class = vocabulary
            .meaning(&format!("{text} class"))
            .and_then(|meaning| meaning.class);
        match (
            bonus.filter(|&bonus| reader.catalogue.staff.rating_of(bonus).is_some()),
            class,
        ) {
            (Some(bonus), _) if !is_troops => self.fact(Value::Signed(bonus)),
            (_, Some(class)) => self.fact(Value::Class(class)),
            // As a grade, "Line" does not say that riflemen are line infantry.
            _ if vocabulary
                .meaning(text)
                .is_some_and(|word| word.has(Term::Line)) =>
            {
                self.fact(Value::Grade(Grade::Line))
            }
            _ if bonus.is_some() && is_troops => self.fact(Value::VagueGrade(Lean::Middling)),
            _ => reader.described_parts(self.span),
        }
    }
}

/// The cells that could change a row's price, each with what its column holds.
pub fn for_the_check<'a>(cells: impl Iterator<Item = &'a Cell>, text: &str) -> Vec<plain::Cell> {
    let holds = |cell: &Cell| match cell.column {
        Column::Nation | Column::Number(Measure::Points, _) => None,
        Column::Name => Some(Holds::Name),
        Column::Class => Some(Holds::Grade),
        Column::Calibre => Some(Holds::NumberOf(Term::Pounder)),
        Column::Number(measure, _) => Some(Holds::NumberOf(measure.term())),
        Column::Flag(heading) if is_ticked(cell.text(text)) => Some(Holds::Tick(heading)),
        Column::Flag(_) if cell.is_nothing(text) => None,
        _ => Some(Holds::Words),
    };
    let checked = |cell: &Cell| {
        Some(plain::Cell {
            span: cell.span,
            holds: holds(cell)?,
        })
    };
    let mut cells: Vec<plain::Cell> = cells.filter_map(checked).collect();
    // A row of one cell is read as a line of text is.
    if let [only] = &mut cells[..]
        && only.holds == Holds::Name
    {
        only.holds = Holds::Words;
    }
    cells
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
