//! What each line of words is, by its own shape and the line below it.

use std::iter::Peekable;

use super::neighbours::{Pair, Relation, Worded, relation};
use super::nest::Breadth;
use super::scan::LineKind;
use super::undress::Line;
use crate::base::diagnostic::{Problem, Span};
use crate::base::keyword::Keyword;
use crate::catalogue::Term;
use crate::limits;
use crate::list::keys::{Setting, SettingKey, misspelt};
use crate::list::spreadsheet::Body;
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Heading, Position, Purchase, Puzzle, UnitWord};
use crate::notation::line::{Details, Part, Reader, Shape, Wording};
use crate::plain::EMPTY;

/// No unit takes more lines than this, and the bound keeps a hostile list quick.
const MOST_CONTINUATIONS: usize = 20;

pub struct Statement {
    /// Its span takes in any lines that continue it.
    pub line: Line,
    pub kind: StatementKind,
    /// If it comes first and buys nothing, it is the army's name.
    pub may_be_title: bool,
}

impl Statement {
    fn untitled(line: Line, kind: StatementKind) -> Statement {
        Statement {
            line,
            kind,
            may_be_title: false,
        }
    }

    fn purchases(&self) -> &[Purchase] {
        match &self.kind {
            StatementKind::Troops { purchases, .. } | StatementKind::Generals(purchases) => {
                purchases
            }
            _ => &[],
        }
    }
}

pub enum StatementKind {
    Setting(Setting),
    Table(Box<Body>),
    Heading {
        heading: Box<Heading>,
        breadth: Breadth,
    },
    /// `is_subunit` for a line such as `1st Battalion`.
    Troops {
        purchases: Vec<Purchase>,
        is_subunit: bool,
    },
    Generals(Vec<Purchase>),
    /// A commander who is named and not bought.
    Officer(Box<Purchase>),
    Doubt(Doubt),
}

/// A line that is waiting to be classified.
enum Next {
    /// A setting, a table or an empty formation, which no neighbour can change.
    Settled(Line, StatementKind),
    Worded(Worded),
}

impl Next {
    fn line(&self) -> Line {
        match self {
            Next::Settled(line, _) => *line,
            Next::Worded(worded) => worded.line,
        }
    }

    fn worded(&self) -> Option<&Worded> {
        match self {
            Next::Worded(worded) => Some(worded),
            Next::Settled(..) => None,
        }
    }
}

struct Classifier<'a, Lines: Iterator<Item = Next>> {
    reader: Reader<'a>,
    lines: Peekable<Lines>,
    /// The list has grouped its troops under a line such as `Veterans`.
    has_grade_headings: bool,
}

pub fn classify(lines: Vec<(Line, LineKind)>, reader: Reader) -> Result<Vec<Statement>, Problem> {
    let mut statements = Vec::with_capacity(lines.len());
    let lines = lines
        .into_iter()
        .map(|(line, kind)| by_itself(line, kind, reader));
    let mut classifier = Classifier {
        reader,
        lines: lines.peekable(),
        has_grade_headings: false,
    };
    let mut entries = 0;
    while let Some(next) = classifier.lines.next() {
        let statement = match next {
            Next::Settled(line, kind) => Some(Statement::untitled(line, kind)),
            Next::Worded(worded) => classifier.statement(worded),
        };
        let Some(statement) = statement else {
            continue;
        };
        entries += statement.purchases().len();
        if entries > limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        statements.push(statement);
    }
    Ok(statements)
}

/// What can be told of a line without its neighbours.
fn by_itself(line: Line, kind: LineKind, reader: Reader) -> Next {
    match kind {
        LineKind::Setting(setting) => Next::Settled(line, StatementKind::Setting(setting)),
        LineKind::Table(body) => Next::Settled(line, StatementKind::Table(body)),
        LineKind::Words if line.span.text(reader.text).ends_with(EMPTY) => {
            let with_colon = Span::from(line.span.start..line.span.end - EMPTY.len() + 1);
            let heading = Box::new(reader.heading(&reader.wording(with_colon)));
            let breadth = Breadth::Empty;
            Next::Settled(line, StatementKind::Heading { heading, breadth })
        }
        LineKind::Words => {
            let wording = reader.wording(line.span);
            let shape = reader.shape(&wording);
            Next::Worded(Worded {
                line,
                wording,
                shape,
                is_continued: false,
            })
        }
    }
}

impl<Lines: Iterator<Item = Next>> Classifier<'_, Lines> {
    /// `None` for a `##` line that is only a comment.
    fn statement(&mut self, mut own: Worded) -> Option<Statement> {
        let doubt = self.take_absent_troops(&mut own);
        if let Some(doubt) = doubt.or_else(|| self.misspelt_setting(&own)) {
            return Some(Statement::untitled(own.line, StatementKind::Doubt(doubt)));
        }
        if self.is_battery_over_its_guns(&own) {
            own.shape = Shape::Troops;
        }
        let next = self.lines.peek();
        let below = next.and_then(Next::worded);
        let kind = match relation(self.reader, &own, next.map(Next::line), below) {
            Relation::Heading => self.heading(&own),
            Relation::Either => self.heading_or_troops(own.line),
            Relation::Unit => {
                self.take_continuations(&mut own);
                self.entry(&own)?
            }
        };
        let is_heading = matches!(kind, StatementKind::Heading { .. });
        Some(Statement {
            line: own.line,
            kind,
            may_be_title: may_be_title(&own) && (own.shape == Shape::Name || !is_heading),
        })
    }

    /// A line that is no heading. `None` for a `##` line that is only a comment.
    fn entry(&self, own: &Worded) -> Option<StatementKind> {
        let wording = &own.wording;
        let is_hashed = own.line.is_hashed;
        let doubt = |cause: Cause| StatementKind::Doubt(cause.at(own.line.span));
        if let [only] = &wording.parts[..]
            && let Some(points) = only.points().filter(|_| !is_hashed)
        {
            return Some(doubt(Cause::OnlyPoints(points)));
        }
        Some(match own.shape {
            Shape::Prose | Shape::Name | Shape::Officer if is_hashed => return None,
            Shape::Troops | Shape::SizedFormation if is_hashed => doubt(Cause::Hashed),
            Shape::Prose => doubt(Cause::Sentence),
            Shape::Name => doubt(Cause::OnlyAName),
            Shape::Officer => {
                let officer = self.reader.commander(&wording.parts, wording.divider);
                StatementKind::Officer(Box::new(officer))
            }
            _ => self.purchases(wording),
        })
    }

    fn purchases(&self, wording: &Wording) -> StatementKind {
        let purchases = self.reader.purchases(wording);
        if purchases.iter().all(Purchase::is_general) {
            return StatementKind::Generals(purchases);
        }
        let is_subunit = wording
            .subunit()
            .is_some_and(|word| word != UnitWord::Regiment);
        StatementKind::Troops {
            purchases,
            is_subunit,
        }
    }

    fn heading_or_troops(&mut self, line: Line) -> StatementKind {
        let below = self.lines.peek().map(Next::line);
        let deeper = below.filter(|below| below.is_deeper_than(line));
        let cause = Cause::HeadingOrTroops {
            indent: deeper.map(|below| below.margin),
        };
        StatementKind::Doubt(cause.at(line.span))
    }

    /// Joins to a line such as `Casualties:` the troops under it, since all may be left out.
    fn take_absent_troops(&mut self, own: &mut Worded) -> Option<Doubt> {
        let wording = &own.wording;
        let word = match &wording.parts[..] {
            [only] if only.has(Term::Total) => only,
            parts => parts.iter().find(|part| part.has(Term::Absent))?,
        };
        let is_entry = own.shape != Shape::Heading
            && wording.any(|part| part.is_amount_or_ordinal() || part.is_role());
        let is_sentence = wording.is_prose && !wording.ends_with_colon;
        if is_entry || is_sentence || wording.divider.is_some() {
            return None;
        }
        let above = own.line;
        while let Some(below) = self.lines.next_if(|below| is_listed_under(below, above)) {
            own.line.span = own.line.span.join(below.line().span);
        }
        let has_troops = own.line.span != above.span;
        Some(if has_troops {
            Cause::Puzzle(Puzzle::Absent).at(word.span)
        } else {
            Cause::Sentence.at(above.span)
        })
    }

    /// A line whose name is one slip from a setting's.
    ///
    /// If it reads as an entry it is left alone, unless it is near `Default` or `Waive`: a misspelt
    /// default always reads as an entry.
    fn misspelt_setting(&self, own: &Worded) -> Option<Doubt> {
        let (span, key) = misspelt(own.line.span, self.reader.text)?;
        let is_entry = matches!(own.shape, Shape::Troops | Shape::General | Shape::Heading);
        if is_entry && !matches!(key, SettingKey::Default | SettingKey::Waive) {
            return None;
        }
        let meant = Keyword::name(key).to_owned();
        Some(Cause::Slip { meant }.at(span))
    }

    /// `Foot battery:` is one unit, however many lines its guns take.
    fn is_battery_over_its_guns(&mut self, own: &Worded) -> bool {
        let wording = &own.wording;
        let is_battery = wording.any(|part| part.has(Term::Battery) && !part.has(Term::Plural))
            && !wording.any(|part| part.is_amount() || part.is_formation());
        let below = self.lines.peek().and_then(Next::worded);
        own.shape == Shape::Heading
            && is_battery
            && below.is_some_and(|below| self.reader.details(&below.wording) == Some(Details::Guns))
    }

    fn heading(&mut self, own: &Worded) -> StatementKind {
        let wording = &own.wording;
        let mut heading = self.reader.heading(wording);
        let below = self.lines.peek().map(Next::line);
        let is_set_above =
            own.line.is_emphasised || below.is_some_and(|below| below.is_under(own.line));
        heading.may_be_unit =
            matches!(own.shape, Shape::SizedFormation | Shape::Troops) && !is_set_above;
        let is_regiment = wording.any(Part::is_troop_word)
            && wording.any(|part| part.is_ordinal() || part.is_name_word());
        let breadth = match heading.level {
            Some(level) => Breadth::Formation(level),
            None if wording.is_only_an_arm() => Breadth::Arm,
            None if is_regiment => Breadth::Regiment,
            None => Breadth::Named,
        };
        self.has_grade_headings |= self.reader.details(wording) == Some(Details::Grade);
        StatementKind::Heading {
            heading: Box::new(heading),
            breadth,
        }
    }

    /// Joins to a unit the lines that give its size, its guns or its grade.
    fn take_continuations(&mut self, own: &mut Worded) {
        for _ in 0..MOST_CONTINUATIONS {
            if !self.is_continued_below(own) {
                return;
            }
            if let Some(Next::Worded(below)) = self.lines.next() {
                own.continue_with(below);
            }
        }
    }

    fn is_continued_below(&mut self, own: &Worded) -> bool {
        let reader = self.reader;
        let Some(below) = self.lines.peek().and_then(Next::worded) else {
            return false;
        };
        let is_next_group =
            self.has_grade_headings && reader.details(&below.wording) == Some(Details::Grade);
        !is_next_group && Pair { reader, own, below }.is_one_unit()
    }
}

/// Whether a line is indented under `above`, or follows level with no blank line or new heading.
fn is_listed_under(below: &Next, above: Line) -> bool {
    let Some(Worded { line, shape, .. }) = below.worded() else {
        return false;
    };
    let runs_on =
        line.indent == above.indent && line.blanks_before == 0 && *shape != Shape::Heading;
    line.indent > above.indent || runs_on
}

/// A line with no size, count, grade, rating or role.
fn may_be_title(own: &Worded) -> bool {
    let wording = &own.wording;
    // Beside a date and no troops, the `Quatre` of `Quatre Bras` counts nothing.
    let is_dated = wording.any(Part::is_date_or_scale) && !wording.any(Part::is_troop_or_unit_word);
    let is_amount =
        |part: &Part| part.is_amount() && !(is_dated && part.is_bare_at(Position::Leading));
    let is_specific = wording
        .any(|part| is_amount(part) || part.is_role() || part.is_rating() || part.is_class());
    let is_particular =
        wording.has_colon() || wording.any(|part| part.is_ordinal() || part.is_bare());
    let is_entry = own.shape == Shape::Troops && wording.any(Part::is_troop_word) && is_particular;
    !is_specific && !is_entry && !own.line.is_hashed
}
