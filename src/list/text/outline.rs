//! Takes a text list's statements in order, and hands each to the builder in its formation.

use super::classify::{Content, Statement, classify};
use super::nest::Nesting;
use super::scan::Text;
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::cite;
use crate::list::builder::Builder;
use crate::list::doubt::Cause;
use crate::list::line::{Part, Reader};
use crate::list::settings::{Setting, SettingKey, check_nation};

impl Text<'_> {
    pub fn read(
        self,
        reader: Reader,
        builder: &mut Builder,
        is_untitled: bool,
    ) -> Result<(), Problem> {
        for &span in &self.undressed.doubtful_comments {
            builder.note(
                span,
                "a line that starts with `#` is a comment; if it is a unit, write `No.` instead",
            );
        }
        for &span in &self.undressed.struck {
            builder.note(
                span,
                format!(
                    "{} is struck out, and is not read",
                    cite(span.text(&builder.source.text))
                ),
            );
        }
        let mut statements = classify(self.items, reader)?;
        for statement in &statements {
            if let Content::Troops { purchases, .. } = &statement.content {
                purchases
                    .iter()
                    .for_each(|purchase| builder.habit.learn(purchase, reader.catalogue));
            }
        }
        if !is_untitled {
            take_title(&mut statements, reader, builder);
        }
        builder.top = statements.first().map(Statement::span);
        let mut nesting = Nesting::new(is_indented(&statements));
        let mut statements = statements.into_iter().peekable();
        while let Some(Statement { line, content, .. }) = statements.next() {
            let span = line.span;
            match content {
                Content::Heading { heading, breadth } => {
                    builder.close_to(nesting.heading(line.indent, breadth));
                    builder.open(span, *heading)?;
                }
                Content::Troops {
                    purchases,
                    is_subunit,
                } => {
                    builder.close_to(nesting.troops(line.indent, is_subunit));
                    builder.buy(span, &purchases)?;
                }
                Content::Generals(purchases) => {
                    builder.close_to(nesting.aside(line.indent));
                    builder.buy(span, &purchases)?;
                }
                Content::Table(body) => {
                    builder.close_to(nesting.table(line.indent));
                    body.read(reader, builder)?;
                }
                Content::Officer(officer) => builder.name_commander(span, &officer),
                Content::Doubt(doubt) => builder.doubt(span, vec![doubt]),
                Content::Setting(setting) => {
                    let is_fresh = nesting.is_fresh();
                    builder.close_to(nesting.aside(line.indent));
                    if setting.key == SettingKey::Nation {
                        formation_nation(setting, span, is_fresh, builder);
                        continue;
                    }
                    builder.default(span, reader.defaults(setting.value));
                    let ends_formation = |below: &Statement| {
                        is_heading(below)
                            && builder.depth() > 0
                            && !is_fresh
                            && below.line.indent <= line.indent
                    };
                    if statements.peek().is_none_or(ends_formation) {
                        builder.note(span, "a default holds only from its line to the end of its formation; put it higher up");
                    }
                }
            }
        }
        Ok(())
    }
}

fn is_heading(statement: &Statement) -> bool {
    matches!(statement.content, Content::Heading { .. })
}

/// A first line that is nothing else is the army's name.
fn take_title(statements: &mut Vec<Statement>, reader: Reader, builder: &mut Builder) {
    let Some(first) = statements
        .first()
        .filter(|first| first.may_be_title && builder.roster.header.name.is_none())
    else {
        return;
    };
    let is_title = match &first.content {
        Content::Troops { purchases, .. } => {
            statements.len() > 1 && builder.resolve(purchases).is_err()
        }
        Content::Doubt(doubt) => !matches!(doubt.cause, Cause::HeadingOrTroops { .. }),
        Content::Generals(_) => false,
        _ => true,
    };
    if !is_title {
        return;
    }
    let span = statements.remove(0).span();
    builder.roster.header.name = Some(reader.name_at(span));
    if reader
        .wording(span)
        .any(|part: &Part| part.is_troop_word() || part.is_unit_word())
    {
        builder.note(
            span,
            "the first line is read as the army's name; if it is a unit, give its size",
        );
    }
}

/// Whether most headings have their entries indented.
fn is_indented(statements: &[Statement]) -> bool {
    let mut votes = 0_i64;
    let mut heading = None;
    for statement in statements {
        let is_deeper = heading.map(|indent| statement.line.indent > indent);
        match (&statement.content, is_deeper) {
            (Content::Heading { .. }, _) => heading = Some(statement.line.indent),
            // A commander may stand level with his heading even in an indented list.
            (Content::Troops { .. }, Some(is_deeper))
            | (Content::Generals(_), Some(is_deeper @ true)) => {
                votes += if is_deeper { 1 } else { -1 };
                heading = None;
            }
            _ => {}
        }
    }
    votes >= 0
}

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
