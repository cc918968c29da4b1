//! What each line is. It is decided once, here, by the line's own shape and the line below it.

use std::iter::Peekable;

use super::nest::{Breadth, STEP};
use super::scan::Item;
use super::undress::Line;
use crate::base::diagnostic::{Problem, Span};
use crate::catalogue::{Arm, Grade, Term, Terms};
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Heading, Position, Purchase, Puzzle, UnitWord, Value};
use crate::list::limits;
use crate::list::line::{Details, Part, Parts, Reader, Shape, Wording};
use crate::list::settings::{Key, Setting, misspelt};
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

/// A line of words, as it looks by itself.
struct Worded {
    line: Line,
    wording: Wording,
    shape: Shape,
}

enum Next {
    Settled(Line, Content),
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

/// How a line that names troops stands to the troops below it.
enum Standing {
    Unit,
    Heading,
    Either,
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
        let standing = self.standing(&own);
        if matches!(standing, Standing::Unit) {
            self.take_continuations(&mut own);
        }
        let Worded {
            line,
            wording,
            shape,
        } = &own;
        let doubt = |cause: Cause| Content::Doubt(cause.at(line.span));
        let content = match (standing, shape) {
            (Standing::Heading, _) => self.heading(&own),
            (_, Shape::Prose | Shape::Name | Shape::Officer) if line.is_hashed => return None,
            (Standing::Either, _) => {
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
        (matches!(key, Key::Default | Key::Waive) || !is_entry)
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

    fn standing(&mut self, own: &Worded) -> Standing {
        let reader = self.reader;
        let wording = &own.wording;
        let is_heading = |is: bool| {
            if is {
                Standing::Heading
            } else {
                Standing::Unit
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
            _ if is_continued && is_bare_role(wording) => Standing::Unit,
            Shape::Heading => Standing::Heading,
            Shape::Troops | Shape::Officer if wording.is_section() && is_over_own_troops => {
                Standing::Heading
            }
            Shape::Prose | Shape::Officer => Standing::Unit,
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
                _ if wording.is_only_an_arm() && is_set_above => Standing::Heading,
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

/// Whether the layout puts `below` under `line`: by indentation, or as an item of a list.
fn is_under(below: Line, line: Line) -> bool {
    below.indent >= line.indent + STEP
        || below.is_bulleted && !line.is_bulleted && below.indent >= line.indent
}

/// `3rd Militia Brigade (24)` and `Ashby's Brigade: 24 figures`, but not `2nd Brigade (72 figures)`.
fn is_unit_by_itself(formation: &Wording) -> bool {
    formation.has_colon() || formation.any(|part| part.is_troop_word() || part.is_unit_word())
}

/// Whether the line below may be one of the things that a formation's numbers sum up.
fn sums_up(formation: &Wording, below: &Next) -> bool {
    let Some(below) = below.worded() else {
        return true;
    };
    match below.shape {
        Shape::Heading | Shape::SizedFormation => below.wording.level() > formation.level(),
        // `1st Brigade: 4 battalions` above a battery buys its battalions.
        Shape::Troops if formation.divider.is_some() => {
            formation.arm().is_none()
                || formation.arm() == below.wording.arm()
                || below.wording.arm().is_none()
        }
        Shape::Prose => false,
        _ => true,
    }
}

/// What a line of troops is, with more troops below it.
fn over_troops(reader: Reader, own: &Worded, below: &Worded, is_continued: bool) -> Standing {
    let wording = &own.wording;
    let is_deeper = below.line.indent >= own.line.indent + STEP;
    let is_set_above =
        is_under(below.line, own.line) || own.line.is_emphasised && !below.line.is_emphasised;
    let arm = wording.arm();
    let is_same_arm = arm.is_none() || below.wording.arm().is_none_or(|other| Some(other) == arm);
    let is_one_unit = wording.any(|part| {
        part.has_any(&[
            Term::Battalion,
            Term::Battery,
            Term::Squadron,
            Term::Squad,
            Term::Troop,
        ]) && !part.has(Term::Plural)
    });
    let is_sized = wording.any(Part::is_amount);
    if wording.is_only_an_arm() && is_same_arm && !below.wording.is_only_an_arm() {
        return Standing::Heading;
    }
    // `Artillery, Captain Thorne` above its guns holds them, however many lines they take.
    let holds_guns = arm == Some(Arm::Artillery)
        && !is_one_unit
        && wording.parts.first().is_some_and(Part::is_troop_word);
    if is_continued {
        return if holds_guns && !is_sized && reader.details(&below.wording) == Some(Details::Guns) {
            Standing::Heading
        } else {
            Standing::Unit
        };
    }
    let holds_subunit = match below.wording.subunit() {
        Some(UnitWord::Battalion | UnitWord::Squadron) => wording
            .subunit()
            .is_none_or(|word| word == UnitWord::Regiment),
        Some(_) => wording.is_generic(),
        None => false,
    };
    if !is_sized
        && !is_one_unit
        && (holds_subunit && is_same_arm || wording.is_generic() && is_set_above)
    {
        return Standing::Heading;
    }
    // `45e Ligne, 72 figures` may sum up the `1st Bn` below it, and those after that.
    let is_counted = wording.parts.first().is_some_and(Part::is_count);
    let holds_all = !is_sized || !is_counted && is_first_subunit(below.line.span.text(reader.text));
    let may_hold = holds_subunit && !is_one_unit && holds_all || may_be_described_by(own, below);
    if is_deeper || is_same_arm && may_hold {
        return Standing::Either;
    }
    if !wording.is_generic() || !is_same_arm {
        return Standing::Unit;
    }
    generic_over_troops(reader, own, below)
}

fn is_first_subunit(line: &str) -> bool {
    line.starts_with('1') || line.starts_with('I') && !line.starts_with("II")
}

/// `42nd Foot`, and then `30 line infantry`: a name with no size, above a size with no name.
fn may_be_described_by(own: &Worded, below: &Worded) -> bool {
    let is_name = own.wording.any(Part::is_ordinal) && !own.wording.any(Part::is_amount);
    let is_size = below.wording.any(Part::may_be_size)
        && !below.wording.any(|part| part.is_name() || part.is_count());
    let is_plain = below
        .wording
        .any(|part| part.has_any(&[Term::Infantry, Term::Cavalry]));
    is_name
        && is_size
        && is_plain
        && below.line.blanks_before == 0
        && below.wording.divider.is_none()
}

/// What a line such as `Veterans`, `Hussars` or `Light Cavalry` is, level with troops of its arm.
fn generic_over_troops(reader: Reader, own: &Worded, below: &Worded) -> Standing {
    let wording = &own.wording;
    let classes = &reader.catalogue.infantry.classes;
    let is_named_below = !below.wording.is_generic();
    let is_numbered_below = below.wording.any(Part::is_ordinal);
    let sense = |part: &Part| {
        part.word().map(|word| {
            (
                word.class,
                word.cavalry,
                word.terms.without(Terms::of(&[Term::Plural])),
            )
        })
    };
    let is_repeated = wording
        .parts
        .iter()
        .all(|part| below.wording.any(|other| sense(other) == sense(part)));
    let is_section = wording.parts.last().is_some_and(|last| {
        last.has_any(&[Term::Infantry, Term::Cavalry, Term::Artillery]) || last.is_unit_word()
    });
    let is_guard = wording.any(|part| {
        part.word()
            .and_then(|word| word.class)
            .is_some_and(|class| classes[class].grade == Some(Grade::Guard))
    });
    let stands_apart = own.line.blanks_before > below.line.blanks_before;
    let is_only_a_grade = wording.arm().is_none();
    let is_sized_below = below
        .wording
        .any(|part| part.may_be_size() || part.is_guns());
    let may_be_heading = is_numbered_below && (is_repeated || is_section || is_only_a_grade)
        || is_section && stands_apart
        || is_guard && is_only_a_grade
        || is_sized_below && (is_section || is_only_a_grade || below.wording.arm().is_none());
    if reader.details(wording) == Some(Details::Grade) {
        Standing::Heading
    } else if is_named_below && may_be_heading {
        Standing::Either
    } else {
        Standing::Unit
    }
}

fn is_bare_role(wording: &Wording) -> bool {
    matches!(&wording.parts[..], [only] if only.is_role())
}

/// Whether `below` is the rest of the unit on `own`, which may have been continued already.
fn continues(reader: Reader, own: &Worded, below: &Worded, is_continued: bool) -> bool {
    let wording = &own.wording;
    if is_bare_role(wording) {
        // `Commander in Chief`, and then `Wellington (good)`.
        let is_his_name = matches!(below.shape, Shape::General | Shape::Officer)
            && !below.wording.any(Part::is_role)
            && !below.wording.has_colon();
        return is_his_name
            && below.line.blanks_before == 0
            && !below.line.follows_comment
            && below.wording.any(Part::is_name_word);
    }
    if wording.any(|part| part.has(Term::Special)) {
        return false;
    }
    if !matches!(own.shape, Shape::Troops | Shape::Name)
        || below.line.follows_comment
        || below.line.indent + STEP <= own.line.indent
    {
        return false;
    }
    let Some(details) = reader.details(&below.wording) else {
        return false;
    };
    let is_adjacent = below.line.blanks_before == 0
        || below.line.blanks_before <= own.line.blanks_before
            && below.line.indent > own.line.indent;
    let arm = wording.arm();
    let is_same_arm = below
        .wording
        .arm()
        .is_none_or(|other| arm.is_none_or(|arm| arm == other));
    let is_figures = |part: &Part| {
        part.value().is_some_and(|value| {
            value.possible_figures().is_some()
                && !matches!(value, Value::Bare(bare) if bare.number < 4)
        })
    };
    let is_counted =
        wording.any(|part| part.is_count() || part.bare_position() == Some(Position::Leading));
    let are_both_counted = is_counted
        && below.wording.parts.first().is_some_and(|first| {
            first.is_count() && first.value().is_some_and(|value| !value.is_size())
        });
    match details {
        _ if own.shape == Shape::Name => {
            details == Details::Size { is_worded: true }
                && !wording.any(Part::is_bare)
                && !wording.has_colon()
        }
        Details::Size { .. } => {
            is_same_arm
                && arm != Some(Arm::Artillery)
                && !wording.any(is_figures)
                && !are_both_counted
                && !(wording.any(Part::may_be_size)
                    && !below.wording.any(is_figures)
                    && !is_continued)
        }
        Details::Guns => {
            let has_guns = wording.any(Part::is_count)
                && (wording.any(Part::is_guns)
                    || below.wording.any(|part| part.is_count() || part.is_bare()))
                || wording.any(Part::is_guns) && below.wording.any(Part::is_guns);
            arm == Some(Arm::Artillery) && (!has_guns || is_continued && is_adjacent)
        }
        Details::Grade => {
            let is_plural = below.wording.any(|part| part.has(Term::Plural));
            is_adjacent && !is_plural && !wording.any(Part::is_class)
        }
        // `Turns: 12` is not the unit's, unless the layout puts it there.
        Details::Extras => {
            let is_rule = below
                .wording
                .parts
                .first()
                .is_some_and(|first| first.has(Term::SpecialRule));
            is_adjacent && (is_rule || is_continued || is_under(below.line, own.line))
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
