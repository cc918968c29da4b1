//! Takes a text list's statements in order, and hands each to the builder in its formation.

use super::classify::{Statement, StatementKind, classify};
use super::nest::{Breadth, Nesting};
use super::scan::Text;
use super::undress::Undressed;
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::cite;
use crate::catalogue::Points;
use crate::list::builder::{Builder, TakenFor};
use crate::list::keys::{self, Setting, SettingKey, check_nation};
use crate::list::spreadsheet;
use crate::notation::doubt::Cause;
use crate::notation::line::{Part, Reader};
use crate::plain::Place;

const DOUBTFUL_COMMENT: &str =
    "a line that starts with `#` is a comment; if it is a unit, write `No.` instead";
const LATE_DEFAULT: &str =
    "a default holds only from its line to the end of its formation; put it higher up";

impl Text<'_> {
    pub fn read(
        self,
        reader: Reader,
        builder: &mut Builder,
        is_untitled: bool,
    ) -> Result<(), Problem> {
        note_unread(self.undressed, builder);
        let mut statements = classify(self.lines, reader)?;
        learn_habit(&statements, reader, builder);
        let labels_on = |span: Span| self.undressed.labels_in(span).cloned().collect();
        if !is_untitled && let Some(title) = take_title(&mut statements, reader, builder) {
            builder.roster.header.labels = labels_on(title);
        }
        builder.top = statements.first().map(|first| first.line.span);
        let mut nesting = Nesting::new(is_indented(&statements));
        let mut statements = statements.into_iter().peekable();
        while let Some(Statement { line, kind, .. }) = statements.next() {
            let span = line.span;
            let is_heading_line = matches!(kind, StatementKind::Heading { .. });
            let follows_gap = line.blanks_before > 0 && !nesting.is_fresh();
            builder.place = Place {
                indent: line.indent,
                is_bulleted: line.is_bulleted,
                paragraph: builder.place.paragraph + usize::from(is_heading_line || follows_gap),
            };
            match kind {
                StatementKind::Heading { heading, breadth } => {
                    builder.close_to(nesting.heading(line.indent, breadth));
                    builder.label_line(labels_on(span));
                    let index = builder.roster.formations.len();
                    builder.open(span, *heading)?;
                    builder.roster.formations[index].labels = labels_on(span);
                }
                StatementKind::Troops {
                    purchases,
                    is_subunit,
                } => {
                    builder.close_to(nesting.troops(line.indent, is_subunit));
                    builder.label_line(labels_on(span));
                    builder.buy(span, &purchases)?;
                }
                StatementKind::Generals(purchases) => {
                    builder.close_to(nesting.aside(line.indent));
                    builder.label_line(labels_on(span));
                    builder.buy(span, &purchases)?;
                }
                StatementKind::Table(body) => {
                    builder.close_to(nesting.table(line.indent));
                    spreadsheet::read(*body, reader, builder)?;
                }
                StatementKind::Officer(officer) => builder.name_commander(span, &officer),
                StatementKind::Doubt(doubt) => {
                    builder.label_line(labels_on(span));
                    if builder.admits_unread(span, None) {
                        builder.doubt(span, vec![doubt]);
                    }
                }
                StatementKind::Setting(setting) => {
                    let is_fresh = nesting.is_fresh();
                    builder.close_to(nesting.aside(line.indent));
                    if setting.key == SettingKey::Nation {
                        formation_nation(setting, span, is_fresh, builder);
                        continue;
                    }
                    builder.default(span, reader.defaults(setting.value));
                    // A heading that is not indented under the default ends its formation.
                    let is_at_end = statements.peek().is_none_or(|below| {
                        let is_outside = is_heading(below) && below.line.indent <= line.indent;
                        is_outside && builder.depth() > 0 && !is_fresh
                    });
                    if is_at_end {
                        builder.note(span, LATE_DEFAULT);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Points out what was not read, though its writer may have meant it to be.
fn note_unread(undressed: &Undressed, builder: &mut Builder) {
    for &span in &undressed.doubtful_comments {
        builder.note(span, DOUBTFUL_COMMENT);
    }
    for &span in &undressed.struck {
        let struck = cite(span.text(&builder.source.text));
        builder.note(span, format!("{struck} is struck out, and is not read"));
    }
}

/// How the list writes its numbers is learnt from all of it, before any line is priced.
fn learn_habit(statements: &[Statement], reader: Reader, builder: &mut Builder) {
    for statement in statements {
        if let StatementKind::Troops { purchases, .. } = &statement.kind {
            for purchase in purchases {
                builder.habit.learn(purchase, reader.catalogue);
            }
        }
    }
}

fn is_heading(statement: &Statement) -> bool {
    matches!(statement.kind, StatementKind::Heading { .. })
}

/// A first line that is nothing else is the army's name. Gives that line.
fn take_title(
    statements: &mut Vec<Statement>,
    reader: Reader,
    builder: &mut Builder,
) -> Option<Span> {
    let first = statements.first()?;
    if !first.may_be_title || builder.roster.header.name.is_some() {
        return None;
    }
    let is_title = match &first.kind {
        StatementKind::Troops { purchases, .. } => {
            statements.len() > 1 && builder.resolve(purchases).is_err()
        }
        StatementKind::Doubt(doubt) => !matches!(doubt.cause, Cause::HeadingOrTroops { .. }),
        StatementKind::Generals(_) => false,
        _ => true,
    };
    if !is_title {
        return None;
    }
    let span = statements.remove(0).line.span;
    builder.roster.header.name = Some(reader.name_at(span));
    builder.record(span, TakenFor::Title, 0);
    let wording = reader.wording(span);
    if wording.any(Part::is_troop_or_unit_word) {
        builder.note(
            span,
            "the first line is read as the army's name; if it is a unit, give its size",
        );
    }
    if let Some(points) = possible_limit(&wording.parts, reader.text) {
        builder.suggest_limit(span, points);
    }
    if let Some(file) = possible_rules(span.text(reader.text)) {
        let note = format!(
            "the first line is read as the army's name; for house rules, write `Rules: {file}`"
        );
        builder.note(span, note);
    }
    Some(span)
}

/// The file of `Rules club.toml`, or of `My army (club.toml)`, in a title.
fn possible_rules(title: &str) -> Option<&str> {
    let mut words = title.split([' ', '(', ')', ',']);
    words.find(|word| word.to_ascii_lowercase().ends_with(".toml"))
}

/// The number of `600 pts` or `600 limit` in a title.
fn possible_limit(title: &[Part], text: &str) -> Option<Points> {
    let written = |part: &Part| part.span.text(text);
    let beside_limit = |pair: &[Part]| {
        let is_limit = |part: &Part| keys::key(written(part)) == Some(SettingKey::Limit);
        let number = pair
            .iter()
            .find_map(|part| keys::whole_number(written(part)));
        number.filter(|_| pair.iter().any(is_limit))
    };
    let in_points = title.iter().find_map(Part::points);
    in_points.or_else(|| title.windows(2).find_map(beside_limit))
}

/// Whether at least half of the headings have their first entry indented.
fn is_indented(statements: &[Statement]) -> bool {
    let mut indented = 0;
    let mut level = 0;
    let mut heading_indent = None;
    for statement in statements {
        if matches!(statement.kind, StatementKind::Heading { breadth, .. } if breadth != Breadth::Empty)
        {
            heading_indent = Some(statement.line.indent);
        }
        let Some(indent) = heading_indent else {
            continue;
        };
        let is_deeper = statement.line.indent > indent;
        match statement.kind {
            StatementKind::Troops { .. } | StatementKind::Generals(_) if is_deeper => indented += 1,
            StatementKind::Troops { .. } => level += 1,
            // A commander may stand level with his heading even in an indented list.
            _ => continue,
        }
        heading_indent = None;
    }
    indented >= level
}

/// A `Nation:` below the top of the list, which belongs straight under a heading.
fn formation_nation(setting: Setting, line: Span, is_fresh: bool, builder: &mut Builder) {
    let nation = match setting.text(builder.text) {
        Ok(nation) => nation,
        Err(problem) => return builder.doubt(line, vec![problem.into()]),
    };
    if let Err(doubt) = check_nation(&nation, setting.value, builder.catalogue) {
        builder.doubt(line, vec![doubt]);
    } else if is_fresh {
        builder.set_nation(nation);
    } else if builder.roster.header.nation.as_ref() != Some(&nation) {
        let problem = Code::Conflict.at(line, "it is not clear which troops this nation is for");
        let help = "put it at the top of the list, or straight under a heading";
        builder.doubt_setting(line, vec![problem.help(help).into()]);
    }
}
