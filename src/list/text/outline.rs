//! Takes a text list's lines in order, and hands each to the builder.

use super::classify::{Content, Traits};
use super::header::{Settings, check_nation};
use super::lines::{Line, lines};
use super::nest::{Nesting, STEP, Standing};
use super::settings::{self, Key, Setting};
use super::{Reader, unquoted};
use crate::catalogue::Term;
use crate::diagnostic::{Code, Problem, Problems, Span};
use crate::list::builder::Builder;
use crate::list::draft::{Heading, Purchase};
use crate::list::limits;

/// A text list with its settings read, waiting for the vocabulary that they may change.
pub struct Text {
    body: Vec<(Line, Option<Setting>)>,
    doubtful: Vec<Span>,
}

struct Classified {
    line: Line,
    content: Said,
    traits: Traits,
    problems: Problems,
}

enum Said {
    Setting(Setting),
    Content(Content),
}

impl Classified {
    fn purchases(&self) -> Option<&[Purchase]> {
        if let Said::Content(Content::Entry(purchases)) = &self.content {
            Some(purchases)
        } else {
            None
        }
    }

    fn is_heading(&self) -> bool {
        matches!(self.content, Said::Content(Content::Heading(_)))
    }

    fn is_troops(&self) -> bool {
        let is_general = |purchase: &Purchase| {
            purchase
                .stated
                .word(|word| word.is_role() || word.rating.is_some())
                .is_some()
        };
        self.traits.buys
            && self
                .purchases()
                .is_some_and(|purchases| !purchases.iter().all(is_general))
    }
}

impl Text {
    pub fn scan(text: &str, settings: &mut Settings, problems: &Problems) -> Result<Text, Problem> {
        let (mut body, mut doubtful) = (Vec::new(), Vec::new());
        for line in lines(text, &mut doubtful)? {
            match settings::setting(line.span, text) {
                // A nation further down, or a second one, may be a formation's own.
                Some(setting)
                    if setting.key == Key::Nation
                        && !body.is_empty()
                        && (line.indent > 0 || settings.header.nation.is_some()) =>
                {
                    body.push((line, Some(setting)))
                }
                Some(setting) if setting.key != Key::Default => {
                    settings.apply(setting, line.span, text, problems)
                }
                setting => body.push((line, setting)),
            }
        }
        Ok(Text { body, doubtful })
    }

    pub fn read(
        self,
        reader: Reader,
        builder: &mut Builder,
        untitled: bool,
    ) -> Result<(), Problem> {
        for span in self.doubtful {
            builder.note(
                span,
                "a line that starts with `#` is a comment; if it is a unit, write `No.` instead",
            );
        }
        let mut lines = classify(self.body, reader)?;
        if !untitled {
            take_title(&mut lines, reader, builder);
        }
        promote_arms(&mut lines, reader, builder);
        promote_commands(&mut lines, reader);
        let mut nesting = Nesting::new(is_indented(&lines));
        let mut lines = lines.into_iter().peekable();
        while let Some(next) = lines.next() {
            let (Line { span, indent }, is_troops) = (next.line, next.is_troops());
            let close_to = |depth: usize, builder: &mut Builder| {
                (depth..builder.depth()).for_each(|_| builder.close())
            };
            match next.content {
                Said::Content(Content::Heading(heading)) => {
                    let wordless = if next.traits.is_arm {
                        Standing::Arm
                    } else {
                        Standing::Named
                    };
                    close_to(
                        nesting
                            .heading(indent, heading.level.map_or(wordless, Standing::Formation)),
                        builder,
                    );
                    reader.open(*heading, next.problems, builder)?;
                }
                Said::Content(Content::Entry(_))
                    if is_troops
                        && lines.peek().is_some_and(|below| {
                            below.is_troops() && below.line.indent >= indent + STEP
                        }) =>
                {
                    let problem = Code::Ambiguous.at(
                        span,
                        "these are troops, but have entries indented beneath them",
                    );
                    builder.problems.add(problem.help(
                        "to make it a heading, end it with a colon and give it no size; otherwise line the entries up",
                    ));
                    close_to(nesting.heading(indent, Standing::Named), builder);
                    builder.open(Heading {
                        span,
                        ..Heading::default()
                    })?;
                }
                Said::Content(Content::Entry(purchases)) => {
                    close_to(
                        if is_troops {
                            nesting.troops(indent)
                        } else {
                            nesting.aside(indent)
                        },
                        builder,
                    );
                    match settings::misspelt(span, reader.text, || {
                        next.problems.count() > 0 || builder.resolve(&purchases).is_err()
                    }) {
                        Some(problem) => builder.problems.add(problem),
                        None => reader.buy(
                            &[span],
                            &purchases,
                            next.problems,
                            builder,
                            |reader, problems| reader.classify(span, problems).0.into_purchases(),
                        )?,
                    }
                }
                Said::Content(Content::Note(note)) => {
                    next.problems.move_to(builder.problems);
                    builder.note(span, note);
                }
                Said::Setting(setting) => {
                    let is_fresh = nesting.is_fresh();
                    close_to(nesting.aside(indent), builder);
                    if setting.key == Key::Default {
                        reader.default(setting.value, builder);
                        let is_idle = lines.peek().is_none_or(|below| {
                            below.is_heading()
                                && builder.depth() > 0
                                && !is_fresh
                                && below.line.indent <= indent
                        });
                        if is_idle {
                            builder.note(
                                span,
                                "a default holds only from its line to the end of its formation; put it higher up",
                            );
                        }
                    } else {
                        formation_nation(setting, span, is_fresh, builder);
                    }
                }
            }
        }
        Ok(())
    }
}

fn classify(
    body: Vec<(Line, Option<Setting>)>,
    reader: Reader,
) -> Result<Vec<Classified>, Problem> {
    let (mut lines, mut entries) = (Vec::with_capacity(body.len()), 0);
    for (line, setting) in body {
        let problems = Problems::default();
        let (content, traits) = match setting {
            Some(setting) => (Said::Setting(setting), Traits::default()),
            None => {
                let (content, traits) = reader.classify(line.span, &problems);
                (Said::Content(content), traits)
            }
        };
        let classified = Classified {
            line,
            content,
            traits,
            problems,
        };
        entries += classified
            .purchases()
            .filter(|_| traits.buys)
            .map_or(0, <[_]>::len);
        if entries > limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        lines.push(classified);
    }
    Ok(lines)
}

/// A first line that is nothing else is the army's name.
fn take_title(lines: &mut Vec<Classified>, reader: Reader, builder: &mut Builder) {
    let Some(first) = lines
        .first()
        .filter(|_| builder.roster.header.name.is_none())
    else {
        return;
    };
    let (span, traits) = (first.line.span, first.traits);
    let is_title = match &first.content {
        Said::Content(Content::Note(_)) => true,
        Said::Content(Content::Entry(purchases)) => {
            let is_unit =
                || traits.has_ordinal || builder.resolve(purchases).is_ok() && !traits.is_arm;
            !traits.is_specific
                && !(traits.buys && (lines.len() == 1 || is_unit()))
                && settings::misspelt(span, reader.text, || true).is_none()
        }
        _ => false,
    };
    if is_title {
        builder.roster.header.name = Some(unquoted(
            span.text(reader.text).trim_matches(['*', '=', ' ']),
        ));
        if traits.buys {
            builder.note(
                span,
                "the first line is read as the army's name; if it is a unit, give its size",
            );
        }
        lines.remove(0);
    }
}

/// "Infantry" alone, above infantry, is a heading and not one more battalion.
fn promote_arms(lines: &mut [Classified], reader: Reader, builder: &mut Builder) {
    for at in 1..lines.len() {
        let (line, below) = (&lines[at - 1], &lines[at]);
        let Some([arm]) = line.purchases().filter(|_| line.traits.is_arm) else {
            continue;
        };
        let is_same_arm = |purchase: &Purchase| {
            let [artillery, cavalry] = [&purchase.stated, &purchase.name].iter().fold(
                [false; 2],
                |[guns, horse], draft| {
                    [
                        guns || !draft.guns.is_empty()
                            || draft.terms.meets(crate::catalogue::Terms::GUNNERY),
                        horse
                            || crate::list::resolve::says_cavalry(draft)
                            || draft.has_any(&[Term::FootOrHorse, Term::UsuallyCavalry]),
                    ]
                },
            );
            arm.stated.has(if artillery {
                Term::Artillery
            } else if cavalry {
                Term::Cavalry
            } else {
                Term::Infantry
            })
        };
        let heads = below.purchases().is_some_and(|purchases| {
            !below.traits.is_arm && purchases.first().is_some_and(is_same_arm)
        });
        let is_unit = builder.resolve(std::slice::from_ref(arm)).is_ok()
            || lines[..at]
                .iter()
                .rev()
                .take(200)
                .any(|line| matches!(line.content, Said::Setting(_)));
        if heads || below.line.indent > line.line.indent || below.is_heading() && !is_unit {
            let span = line.line.span;
            if is_unit && below.line.indent <= line.line.indent {
                builder.note(
                    span,
                    "this is read as a heading; if it is a unit, give its count or size",
                );
            }
            lines[at - 1].content = Said::Content(Content::Heading(Box::new(
                reader.heading(span, builder.problems),
            )));
        }
    }
}

/// "Centre: Murat, cavalry general" has one name too many for a general, but not for a heading.
fn promote_commands(lines: &mut [Classified], reader: Reader) {
    for at in 1..lines.len() {
        let (line, below) = (&lines[at - 1], lines[at].line);
        if line.problems.count() > 0
            && line.traits.buys
            && !line.is_troops()
            && line.purchases().is_some_and(|own| own.len() == 1)
            && below.indent > line.line.indent
        {
            let problems = Problems::default();
            let heading = reader.heading(line.line.span, &problems);
            if heading
                .commander
                .as_ref()
                .is_some_and(|commander| commander.label.is_some())
            {
                lines[at - 1] = Classified {
                    content: Said::Content(Content::Heading(Box::new(heading))),
                    problems,
                    ..*line
                };
            }
        }
    }
}

/// Whether most headings have their entries indented.
fn is_indented(lines: &[Classified]) -> bool {
    let votes = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.is_heading())
        .filter_map(|(at, heading)| {
            let mut under = lines[at + 1..]
                .iter()
                .take_while(|line| !line.is_heading())
                .filter(|line| line.purchases().is_some());
            let is_deeper = |line: &Classified| line.line.indent > heading.line.indent;
            under
                .find(|line| is_deeper(line) || line.is_troops())
                .map(is_deeper)
        });
    votes.map(|deeper| if deeper { 1 } else { -1 }).sum::<i64>() >= 0
}

fn formation_nation(setting: Setting, line: Span, is_fresh: bool, builder: &mut Builder) {
    let Some(nation) = builder.problems.keep(setting.text(&builder.source.text)) else {
        return;
    };
    builder
        .problems
        .keep(check_nation(&nation, setting.value, builder.catalogue));
    if is_fresh {
        builder.set_nation(nation);
    } else if builder.roster.header.nation.as_ref() != Some(&nation) {
        let problem = Code::Conflict.at(line, "it is not clear which troops this nation is for");
        builder
            .problems
            .add(problem.help("put it at the top of the list, or straight under a heading"));
    }
}
