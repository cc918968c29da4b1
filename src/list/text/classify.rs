//! What each line is. It is decided once, here, by the line's own shape and the line below it.

use std::iter::Peekable;

use super::neighbours::{
    Next, Relation, Worded, continues, is_bare_role, is_under, is_unit_by_itself, over_troops,
    sums_up,
};
use super::nest::{Breadth, STEP};
use super::scan::Item;
use super::undress::Line;
use crate::base::diagnostic::{Problem, Span};
use crate::catalogue::Term;
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Heading, Purchase, Puzzle, UnitWord, Value};
use crate::list::limits;
use crate::list::line::{Details, Part, Parts, Reader, Shape};
use crate::list::settings::{Setting, SettingKey, misspelt};
use crate::list::spreadsheet::Body;

/// No unit takes more lines than this, and the bound keeps a hostile list quick.
const MOST_CONTINUATIONS: usize = 20;

pub struct Statement {
    /// Its span takes in any lines that continue it.
    pub line: Line,
    pub content: Content,
    /// If it comes first and buys nothing, it is the army's name.
    pub may_be_title: bool,
}

pub enum Content {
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

struct Classifier<'a, Lines: Iterator<Item = Next>> {
    reader: Reader<'a>,
    lines: Peekable<Lines>,
    /// The list has grouped its troops under a line such as `Veterans`.
    has_grade_headings: bool,
}

pub fn classify(items: Vec<(Line, Item)>, reader: Reader) -> Result<Vec<Statement>, Problem> {
    let mut statements = Vec::with_capacity(items.len());
    let lines = items.into_iter().map(|(line, item)| match item {
        Item::Setting(setting) => Next::Settled(line, Content::Setting(setting)),
        Item::Table(body) => Next::Settled(line, Content::Table(body)),
        Item::Words => {
            let wording = reader.wording(line.span);
            Next::Worded(Worded {
                line,
                shape: reader.shape(&wording),
                wording,
            })
        }
    });
    let mut classifier = Classifier {
        reader,
        lines: lines.peekable(),
        has_grade_headings: false,
    };
    let mut entries = 0;
    while let Some(next) = classifier.lines.next() {
        let statement = match next {
            Next::Settled(line, content) => Some(Statement {
                line,
                content,
                may_be_title: false,
            }),
            Next::Worded(worded) => classifier.statement(worded),
        };
        if let Some(Content::Troops { purchases, .. } | Content::Generals(purchases)) =
            statement.as_ref().map(|own| &own.content)
        {
            entries += purchases.len();
        }
        if entries > limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        statements.extend(statement);
    }
    Ok(statements)
}

impl<Lines: Iterator<Item = Next>> Classifier<'_, Lines> {
    /// `None` for a `##` line that is only a comment.
    fn statement(&mut self, mut own: Worded) -> Option<Statement> {
        let reader = self.reader;
        if let Some(doubt) = self
            .take_absent_troops(&mut own)
            .or_else(|| self.misspelt_setting(&own))
        {
            return Some(Statement {
                line: own.line,
                content: Content::Doubt(doubt),
                may_be_title: false,
            });
        }
        if self.is_battery_over_its_guns(&own) {
            own.shape = Shape::Troops;
        }
        let relation = self.relation(&own);
        if matches!(relation, Relation::Unit) {
            self.take_continuations(&mut own);
        }
        let Worded {
            line,
            wording,
            shape,
        } = &own;
        let doubt = |cause: Cause| Content::Doubt(cause.at(line.span));
        let content = match (relation, shape) {
            (Relation::Heading, _) => self.heading(&own),
            (_, Shape::Prose | Shape::Name | Shape::Officer) if line.is_hashed => return None,
            (Relation::Either, _) => {
                let deeper = self
                    .lines
                    .peek()
                    .map(Next::line)
                    .filter(|below| below.indent >= line.indent + STEP);
                doubt(Cause::HeadingOrTroops {
                    indent: deeper.map(|below| below.margin),
                })
            }
            (_, Shape::Troops | Shape::SizedFormation) if line.is_hashed => doubt(Cause::Hashed),
            (_, Shape::Prose) => doubt(Cause::Sentence),
            (_, Shape::Name) => doubt(Cause::OnlyAName),
            (_, Shape::Officer) => {
                Content::Officer(Box::new(reader.commander(&wording.parts, wording.divider)))
            }
            _ => {
                let purchases = reader.purchases(wording);
                match purchases.iter().all(Purchase::is_general) {
                    true => Content::Generals(purchases),
                    false => Content::Troops {
                        purchases,
                        is_subunit: wording
                            .subunit()
                            .is_some_and(|word| word != UnitWord::Regiment),
                    },
                }
            }
        };
        let may_be_title = may_be_title(&own)
            && (*shape == Shape::Name || !matches!(content, Content::Heading { .. }));
        Some(Statement {
            line: *line,
            content,
            may_be_title,
        })
    }

    /// Joins to a line such as `Casualties:` the troops under it, since all may be left out.
    fn take_absent_troops(&mut self, own: &mut Worded) -> Option<Doubt> {
        let wording = &own.wording;
        let is_absent = |part: &&Part| {
            part.has(Term::Absent) || part.has(Term::Total) && wording.parts.len() == 1
        };
        let word = wording.parts.iter().find(is_absent)?;
        let is_entry = own.shape != Shape::Heading
            && wording.any(|part| part.is_amount() || part.is_ordinal() || part.is_role());
        if is_entry || wording.divider.is_some() || wording.is_prose && !wording.ends_with_colon {
            return None;
        }
        let indent = own.line.indent;
        let is_inside = |below: &Next| {
            below.worded().is_some_and(|below| {
                let is_level = below.line.indent == indent && below.shape != Shape::Heading;
                below.line.indent > indent || is_level && below.line.blanks_before == 0
            })
        };
        let above = own.line.span;
        while let Some(below) = self.lines.next_if(is_inside) {
            own.line.span = own.line.span.join(below.line().span);
        }
        let has_troops = own.line.span != above;
        Some(if has_troops {
            Cause::Puzzle(Puzzle::Absent).at(word.span)
        } else {
            Cause::Sentence.at(above)
        })
    }

    /// A misspelt default always looks like an entry. Any other setting is one only if it is not.
    fn misspelt_setting(&self, own: &Worded) -> Option<Doubt> {
        let (span, key) = misspelt(own.line.span, self.reader.text)?;
        let is_entry = matches!(own.shape, Shape::Troops | Shape::General | Shape::Heading);
        let meant = crate::base::keyword::Keyword::name(key).to_owned();
        (matches!(key, SettingKey::Default | SettingKey::Waive) || !is_entry)
            .then(|| Cause::Slip { meant }.at(span))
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

    fn heading(&mut self, own: &Worded) -> Content {
        let wording = &own.wording;
        let mut heading = self.reader.heading(wording);
        let is_over_deeper = self
            .lines
            .peek()
            .is_some_and(|below| is_under(below.line(), own.line));
        heading.may_be_unit = (own.shape == Shape::SizedFormation || own.shape == Shape::Troops)
            && !is_over_deeper
            && !own.line.is_emphasised;
        let breadth = match heading.level {
            Some(level) => Breadth::Formation(level),
            None if wording.is_only_an_arm() => Breadth::Arm,
            None if wording.any(Part::is_troop_word)
                && wording.any(|part| part.is_ordinal() || part.is_name_word()) =>
            {
                Breadth::Regiment
            }
            None => Breadth::Named,
        };
        self.has_grade_headings |= self.reader.details(wording) == Some(Details::Grade);
        Content::Heading {
            heading: Box::new(heading),
            breadth,
        }
    }

    fn relation(&mut self, own: &Worded) -> Relation {
        let reader = self.reader;
        let wording = &own.wording;
        let is_heading = |is: bool| {
            if is {
                Relation::Heading
            } else {
                Relation::Unit
            }
        };
        let Some(below) = self.lines.peek() else {
            return is_heading(
                own.shape == Shape::Heading
                    || own.shape == Shape::SizedFormation && !is_unit_by_itself(wording),
            );
        };
        let is_deeper = below.line().indent >= own.line.indent + STEP;
        let is_set_above = is_under(below.line(), own.line) || own.line.is_emphasised;
        let is_continued = below
            .worded()
            .is_some_and(|below| continues(reader, own, below, false));
        let is_over_own_troops = below.worded().is_some_and(|below| {
            below.shape == Shape::Troops
                && !below.wording.is_section()
                && below
                    .wording
                    .arm()
                    .is_none_or(|arm| Some(arm) == wording.arm())
        });
        match own.shape {
            _ if is_continued && is_bare_role(wording) => Relation::Unit,
            Shape::Heading => Relation::Heading,
            Shape::Troops | Shape::Officer if wording.is_section() && is_over_own_troops => {
                Relation::Heading
            }
            Shape::Prose | Shape::Officer => Relation::Unit,
            Shape::SizedFormation => {
                is_heading(is_set_above || !is_unit_by_itself(wording) || sums_up(wording, below))
            }
            // `Centre: Murat, cavalry general` has one name too many for a general, but not for a heading.
            Shape::General => {
                let has_two_names = wording.has_colon()
                    && !wording.name().any(|part| part.is_role() || part.is_title())
                    && wording.description().any(Part::is_name_word);
                is_heading(has_two_names && below.line().indent > own.line.indent)
            }
            Shape::Name => {
                let has_number = wording.any(|part| {
                    part.value()
                        .is_some_and(|value| !matches!(value, Value::Year(_) | Value::Harmless))
                });
                let is_nation = wording.parts.iter().all(|part| {
                    part.word().is_some_and(|word| {
                        word.nation.is_some() || word.has(Term::Particle) || word.has(Term::Force)
                    })
                }) && wording.any(|part| !part.has(Term::Particle));
                is_heading(!has_number && !is_continued && (is_set_above || is_nation))
            }
            Shape::Troops => match below.worded() {
                _ if wording.is_only_an_arm() && is_set_above => Relation::Heading,
                Some(below) if matches!(below.shape, Shape::Troops) => {
                    over_troops(reader, own, below, is_continued)
                }
                Some(below)
                    if matches!(
                        below.shape,
                        Shape::Heading | Shape::General | Shape::Officer
                    ) =>
                {
                    is_heading(
                        wording.is_generic()
                            && (is_set_above
                                || wording.is_only_an_arm() && below.shape != Shape::Heading),
                    )
                }
                _ => is_heading(
                    wording.is_generic() && (is_deeper || own.line.is_hashed) && !is_continued,
                ),
            },
        }
    }

    /// Joins to a unit the lines that give its size, its guns or its grade.
    fn take_continuations(&mut self, own: &mut Worded) {
        let reader = self.reader;
        let mut is_continued = false;
        for _ in 0..MOST_CONTINUATIONS {
            let has_grade_headings = self.has_grade_headings;
            let is_rest = |below: &Next| {
                below.worded().is_some_and(|below| {
                    let is_next_group = has_grade_headings
                        && reader.details(&below.wording) == Some(Details::Grade);
                    continues(reader, own, below, is_continued) && !is_next_group
                })
            };
            let Some(Next::Worded(below)) = self.lines.next_if(is_rest) else {
                return;
            };
            own.shape = if is_bare_role(&own.wording) {
                Shape::General
            } else {
                Shape::Troops
            };
            own.line.span = own.line.span.join(below.line.span);
            own.wording.continue_with(below.wording);

            is_continued = true;
        }
    }
}

/// A line with no size, count, grade, rating or role.
fn may_be_title(own: &Worded) -> bool {
    let is_specific =
        |part: &Part| part.is_amount() || part.is_role() || part.is_rating() || part.is_class();
    let is_numbered_troops = own.shape == Shape::Troops
        && own.wording.any(Part::is_ordinal)
        && own.wording.any(Part::is_troop_word);
    let is_entry = own.shape == Shape::Troops
        && own.wording.any(Part::is_troop_word)
        && (own.wording.has_colon() || own.wording.any(Part::is_bare));
    !own.wording.any(is_specific) && !is_numbered_troops && !is_entry && !own.line.is_hashed
}

impl Statement {
    pub fn span(&self) -> Span {
        self.line.span
    }
}
