//! From a row's cells to the parts of a line, so that the text reader can do the rest.

use super::columns::Column;
use super::table::{Body, Item, Named};
use crate::catalogue::{Calibre, Meaning, Term, Terms};
use crate::diagnostic::{Code, Problem, Problems, Span};
use crate::list::builder::Builder;
use crate::list::draft::{Heading, Level, Measure, Number, Piece, Purchase, Spread};
use crate::list::text::{Content, Mark, Part, Reader, Role, Sides, whole_number, without_comment};
use crate::words::{cite, fold};

type Cells = [(Column, Span)];

pub fn read(body: Body, reader: Reader, builder: &mut Builder) -> Result<(), Problem> {
    body.notes
        .into_iter()
        .for_each(|(span, note)| builder.note(span, note));
    // Formations from the columns, then those from heading rows inside them.
    let (mut by_column, mut by_row): (Vec<Named>, Vec<Option<Level>>) = Default::default();
    for (path, item) in body.rows {
        let cells = match item {
            Item::Default(value) => {
                reader.default(value, builder);
                continue;
            }
            Item::Cells(cells) => cells,
        };
        let shared = path
            .iter()
            .zip(&by_column)
            .take_while(|(new, old)| new.0.text(reader.text) == old.0.text(reader.text))
            .count();
        if shared < path.len().max(by_column.len()) {
            (shared..builder.depth()).for_each(|_| builder.close());
            by_row.clear();
            for &(span, level) in &path[shared..] {
                let found = Problems::default();
                let heading = reader.heading(
                    Span::of(
                        without_comment(span.text(reader.text)).trim_end_matches(':'),
                        reader.text,
                    ),
                    &found,
                );
                reader.open(
                    Heading {
                        level: heading.level.or(level),
                        ..heading
                    },
                    found,
                    builder,
                )?;
            }
            by_column = path;
        }
        let cells: Vec<_> = cells
            .into_iter()
            .filter(|(column, span)| {
                !matches!(column, Column::Formation(_)) && !is_blank(span.text(reader.text))
            })
            .collect();
        let found = Problems::default();
        let Some(&(_, first)) = cells.first() else {
            continue;
        };
        match content(&reader, &cells, &found) {
            Content::Heading(heading) => {
                let ends = |open: &mut Option<Level>| {
                    open.is_none_or(|open| open >= heading.level.unwrap_or(Level::Brigade))
                };
                while by_row.pop_if(ends).is_some() {
                    builder.close();
                }
                by_row.push(heading.level);
                reader.open(*heading, found, builder)?;
            }
            Content::Note(note) => builder.note(first, note),
            Content::Entry(purchases) => {
                let spans: Vec<Span> = cells.iter().map(|(_, span)| *span).collect();
                reader.buy(&spans, &purchases, found, builder, |reader, found| {
                    content(reader, &cells, found).into_purchases()
                })?;
            }
        }
    }
    Ok(())
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, "-" | "–" | "—")
        || ["n/a", "none", "no", "false"]
            .iter()
            .any(|blank| cell.eq_ignore_ascii_case(blank))
}

fn content(reader: &Reader, cells: &Cells, problems: &Problems) -> Content {
    let is_points = |column: &Column| matches!(column, Column::Number(Measure::Points, _));
    if let [(Column::Name | Column::Description, only)] = cells
        .iter()
        .filter(|(column, _)| !is_points(column))
        .collect::<Vec<_>>()[..]
    {
        let found = Problems::default();
        let (content, traits) = reader.classify(*only, &found);
        let is_unit = |purchase: &Purchase| {
            !purchase.stated.numbers.is_empty()
                || !purchase.stated.guns.is_empty()
                || purchase.stated.terms.meets(Terms::UNITS)
                || purchase
                    .stated
                    .word(|word| word.is_role() || word.rating.is_some())
                    .is_some()
        };
        match content {
            Content::Entry(purchases)
                if !purchases.iter().any(is_unit)
                    && !(traits.buys && (traits.has_ordinal || cells.len() > 1))
                    && found.count() == 0 =>
            {
                return Content::Heading(Box::new(reader.heading(*only, problems)));
            }
            Content::Entry(_) if cells.len() > 1 => {}
            content => {
                found.move_to(problems);
                return content;
            }
        }
    }
    Content::Entry(purchases(reader, cells, problems))
}

fn purchases(reader: &Reader, cells: &Cells, problems: &Problems) -> Vec<Purchase> {
    let mut sides = Sides {
        name: Vec::new(),
        description: Vec::new(),
        by_dash: false,
    };
    let label = cells
        .iter()
        .filter(|(column, _)| *column == Column::Name)
        .map(|(_, span)| *span)
        .reduce(Span::join);
    // The quantity multiplies everything else, and the points are for all of it.
    let mut cells = cells.to_vec();
    cells.sort_by_key(|(column, _)| match column {
        Column::Number(Measure::Count(None), _) => 0,
        Column::Number(Measure::Points, _) => 2,
        _ => 1,
    });
    for (column, span) in cells {
        let (side, parts) = match column {
            Column::Name => (&mut sides.name, reader.parts(&reader.phrases(span), false)),
            _ => (
                &mut sides.description,
                problems
                    .keep(cell(reader, column, span))
                    .unwrap_or_default(),
            ),
        };
        side.extend(
            (!side.is_empty())
                .then_some(Part {
                    role: Role::Mark(Mark::Comma),
                    span,
                })
                .into_iter()
                .chain(parts),
        );
    }
    // A spreadsheet saves "+2" as 2, so only the rest of the row can tell a rating from a class.
    let is_general = sides.all().any(Part::is_role)
        || !sides.all().any(|part| {
            part.is_size()
                || part.is_troop_word() && !part.is_rating() && !part.has(Term::VagueGrade)
        });
    for part in &mut sides.description {
        if let Role::Word(word) = &mut part.role
            && word.rating.is_some()
            && word.class.is_some()
        {
            *word = if is_general {
                Meaning {
                    class: None,
                    ..*word
                }
            } else {
                Meaning {
                    rating: None,
                    ..*word
                }
            };
        }
    }
    // A general is one figure or a few, and a quantity of 1 says nothing.
    if sides.all().any(|part| part.is_role() || part.is_rating()) {
        sides.description.retain(|part| {
            !part
                .number()
                .is_some_and(|number| number.measure == Measure::Figures && number.value < 4)
        });
    }
    if sides.all().any(|part| {
        part.is_count()
            && !part
                .number()
                .is_some_and(|count| count.times && count.value == 1)
    }) || sides.all().any(Part::is_role)
    {
        let is_one = |part: &Part| {
            part.number().is_some_and(|count| {
                count.times && count.value == 1 && count.measure == Measure::Count(None)
            })
        };
        sides
            .description
            .drain(..usize::from(sides.description.first().is_some_and(is_one)));
    }
    let mut counts = sides
        .description
        .iter()
        .enumerate()
        .filter_map(|(at, part)| Some((at, part.number().filter(|count| count.times)?)));
    if let Some(((0, quantity), (at, own))) = counts.next().zip(counts.next())
        && quantity.spread == Spread::Total
        && (own.spread == Spread::Total
            || own.value == quantity.value && !sides.description[at..].iter().any(Part::is_guns))
    {
        problems.add(
            Code::Ambiguous
                .at(
                    own.span,
                    "this could repeat the row's quantity, or multiply it",
                )
                .help("give the count in one place only"),
        );
    }
    let purchases = reader.purchases(&sides, label, problems);
    if let Some(count) = sides.description.first().filter(|part| {
        purchases.len() > 1
            && part
                .number()
                .is_some_and(|count| count.times && count.value > 1)
    }) {
        problems.add(
            Code::Ambiguous
                .at(
                    count.span,
                    "it is not clear which of this row's purchases the quantity is for",
                )
                .help("give each a row of its own"),
        );
    }
    purchases
}

fn cell(reader: &Reader, column: Column, span: Span) -> Result<Vec<Part>, Problem> {
    let text = span.text(reader.text);
    let one = |role: Role| Ok(vec![Part { role, span }]);
    let word = |meaning: Meaning| one(Role::Word(meaning));
    let is_yes = || {
        ["yes", "y", "x", "true", "1", "✓"]
            .iter()
            .any(|yes| text.eq_ignore_ascii_case(yes))
    };
    let unclear = |help: &str| {
        Err(Code::Syntax
            .at(span, format!("{} cannot be read here", cite(text)))
            .help(help))
    };
    let number = whole_number(text.trim_end_matches(['x', '×']))
        .or_else(|| scientific(text))
        .map(|number| u32::try_from(number).unwrap_or(u32::MAX));
    match (column, number) {
        (Column::Number(Measure::Points, _), None) if text.starts_with('=') => Ok(Vec::new()),
        _ if text.starts_with(['=', '#']) => {
            unclear("this formula has no value; open the sheet, mend it and save it again")
        }
        (Column::Number(Measure::Pickets, _), None) if is_yes() => word(Meaning::of(Term::Pickets)),
        // Spreadsheets fill the cells that do not apply with zeros.
        (Column::Number(measure, _), Some(0))
            if !matches!(measure, Measure::Count(None) | Measure::Points) =>
        {
            Ok(Vec::new())
        }
        (Column::Number(measure, spread), Some(value)) => {
            let spread = match measure {
                Measure::Count(Some(Term::Battalion | Term::Squadron)) => Spread::Each,
                Measure::Count(None) => Spread::Total,
                _ => spread,
            };
            let number = Role::Number(Number {
                spread,
                times: measure == Measure::Count(None),
                models: measure == Measure::Figures,
                ..Number::new(value, measure, span)
            });
            let unit = if let Measure::Count(Some(unit)) = measure {
                Some(Role::Word(Meaning::of(unit)))
            } else {
                None
            };
            Ok([Some(number), unit]
                .into_iter()
                .flatten()
                .map(|role| Part { role, span })
                .collect())
        }
        (Column::Number(Measure::Points, _), None) => {
            unclear("write a whole number of points, or leave the cell empty")
        }
        (Column::Number(measure, _), None) => {
            let parts = reader.parts(&reader.phrases(span), true);
            let is_sound = parts
                .iter()
                .any(|part| part.is_amount() || matches!(part.role, Role::Puzzle(_)))
                && !text.starts_with('-');
            if is_sound || measure == Measure::Count(Some(Term::Gun)) && !text.starts_with('-') {
                Ok(parts)
            } else {
                unclear("write a whole number")
            }
        }
        (Column::Flag(heading), _) if is_yes() => Ok(reader.parts(&reader.phrases(heading), true)),
        (Column::Calibre, Some(pounds)) => one(Role::Guns {
            piece: Piece::Calibre(Calibre::Pounds(pounds, None)),
            plural: false,
        }),
        (Column::Flag(_), Some(0)) => Ok(Vec::new()),
        (Column::Nation, _) => {
            crate::list::text::check_nation(text, span, reader.catalogue)?;
            Ok(vec![
                Part {
                    role: Role::Word(Meaning::of(Term::Nation)),
                    span,
                },
                Part {
                    role: Role::Quoted,
                    span,
                },
            ])
        }
        (Column::Class, _) => {
            let vocabulary = &reader.catalogue.vocabulary;
            let rating = fold(text)
                .trim_end_matches(".0")
                .parse()
                .ok()
                .and_then(|bonus| reader.catalogue.staff.rating_of(bonus));
            match (
                rating,
                vocabulary
                    .meaning(&format!("{text} class"))
                    .filter(|meaning| meaning.class.is_some()),
                vocabulary.meaning(text),
            ) {
                (Some(rating), class, _) => word(Meaning {
                    rating: Some(rating),
                    ..class.unwrap_or_default()
                }),
                (_, Some(class), _) => word(class),
                // As a grade, "Line" does not say that riflemen are line infantry.
                (_, _, Some(line)) if line.has(Term::Line) => word(Meaning::of(Term::Regular)),
                _ => Ok(reader.parts(&reader.phrases(span), true)),
            }
        }
        _ => Ok(reader.parts(&reader.phrases(span), true)),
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
