//! The printed order of battle: one HTML file that loads nothing and needs no script.

mod battle;
mod extras;
mod head;
mod rows;
mod summary;

use std::borrow::Cow;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use extras::OtherGame;

use crate::base::diagnostic::{Code, Problem};
use crate::base::text::printable;
use crate::error::Error;
use crate::verdict::Force;

/// Some hundreds of pages. A list of thousands of `1000 x` would fill the disk.
const MOST_ROWS: u64 = 20_000;

#[derive(Clone, Copy)]
pub struct SheetOptions {
    pub hide_points: bool,
    pub profiles: Option<OtherGame>,
}

impl SheetOptions {
    /// A player's own words. On the opponent's copy, "Guard, 500 pts" loses its points too.
    fn text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.hide_points {
            without_points(&printable(text)).into()
        } else {
            printable(text)
        }
    }
}

fn without_points(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..]
            .trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ',' | '.'));
        let word = after.trim_start_matches([' ', '-', '_']);
        let (unit, beyond) = word.split_at(
            word.find(|c: char| !c.is_alphabetic())
                .unwrap_or(word.len()),
        );
        if ["pt", "pts", "point", "points"]
            .iter()
            .any(|known| unit.eq_ignore_ascii_case(known))
        {
            kept += rest[..start].trim_end_matches([' ', ',', '-', '–', '=', '_']);
            rest = beyond;
        } else {
            kept += &rest[..rest.len() - after.len()];
            rest = after;
        }
    }
    (kept + rest).replace(" ()", "").replace(" []", "")
}

pub fn sheet(forces: &[Force], options: SheetOptions) -> Result<String, Error> {
    let entries = forces.iter().flat_map(|force| &force.roster().entries);
    if entries
        .map(|entry| u64::from(entry.count) * rows::count(&entry.unit))
        .sum::<u64>()
        > MOST_ROWS
    {
        return Err(Code::TooLarge
            .nowhere("the sheet would be past the limit of 20,000 rows")
            .help("print one part of the army at a time")
            .into());
    }
    let remarks = forces
        .iter()
        .map(|force| remarks(force, options))
        .collect::<Result<Vec<_>, _>>()?;
    let title = forces
        .iter()
        .map(|force| head::title(force, options))
        .collect::<Vec<_>>()
        .join(", ");
    let page: Markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("sheet.css"))) }
            }
            body {
                @for (force, remarks) in forces.iter().zip(&remarks) {
                    article { (head::head(force, options)) (battle::order_of_battle(force, remarks, options)) }
                }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

/// What the other game says of each entry; or every `profile` that it does not know.
fn remarks(force: &Force, options: SheetOptions) -> Result<Vec<Vec<String>>, Error> {
    let roster = force.roster();
    Error::all(roster.entries.iter().map(|entry| {
        let on_line = |problem: Problem| Problem {
            message: format!(
                "{}{}",
                crate::base::english::on_line(entry.line),
                problem.message
            ),
            ..problem
        };
        extras::remarks(entry, roster, options.profiles)
            .map_err(|problem| Error::in_file(on_line(problem), roster.file.as_deref()))
    }))
}
