//! The printed order of battle: one HTML file that loads nothing and needs no script.

mod formations;
mod head;
mod hiding;
mod morale;
mod other_games;
mod rows;
mod seen;
mod summary;
mod umpire;

use std::borrow::Cow;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use other_games::OtherGame;
pub use umpire::Umpire;

use crate::aids::manx;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::on_line;
use crate::base::text::printable;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::roster::{Entry, Roster, Side};
use crate::verdict::Force;

/// Some hundreds of pages. A list of thousands of `1000 x` would fill the disk.
const MOST_ROWS: u64 = 20_000;

/// How much of an army a sheet gives away.
#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shown {
    Everything,
    NoPoints,
    AsSeen,
}

#[derive(Clone, Copy)]
pub struct SheetOptions {
    pub shown: Shown,
    pub profiles: Option<OtherGame>,
    /// Each list ends with a page of the Manx procedures.
    pub has_reference: bool,
}

impl SheetOptions {
    fn hides_points(&self) -> bool {
        self.shown != Shown::Everything
    }

    /// A player's own words. On the opponent's copy, "Guard, 500 pts" loses its points too.
    fn text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.hides_points() {
            hiding::without_points(&printable(text)).into()
        } else {
            printable(text)
        }
    }
}

/// A list that starts a page.
pub struct Page {
    pub force: Force,
    pub side: Option<Side>,
}

impl Page {
    /// It is handed to a player of a game, who has no use for how his list was read or is made up.
    fn is_in_a_game(&self) -> bool {
        self.side.is_some() || self.force.side.is_some()
    }
}

/// The umpire's page is left out of an opponent's copy.
pub fn sheet(
    umpire: Option<&Umpire>,
    pages: &[Page],
    options: SheetOptions,
) -> Result<String, Error> {
    let entries = pages.iter().flat_map(|page| &page.force.roster().entries);
    let rows: u64 = entries
        .map(|entry| u64::from(entry.count) * rows::estimate(&entry.unit))
        .sum();
    if rows > MOST_ROWS {
        return Err(Code::TooLarge
            .nowhere("the sheet would be past the limit of 20,000 rows")
            .help("print one part of the army at a time")
            .into());
    }
    let mut articles = Vec::new();
    if let Some(umpire) = umpire.filter(|_| !options.hides_points()) {
        articles.push((umpire.title(), umpire.page()));
    }
    for page in pages {
        // Even its title would give away a command that has yet to arrive.
        let mut entries = page.force.roster().entries.iter();
        if options.shown == Shown::AsSeen && entries.all(|entry| entry.arrival().is_some()) {
            continue;
        }
        let title = head::title(&page.force, options);
        let contents = match options.shown {
            Shown::AsSeen => seen::page(page.force.roster(), &title, options),
            Shown::Everything | Shown::NoPoints => full_page(page, options)?,
        };
        articles.push((title, contents));
    }
    let titles = Vec::from_iter(articles.iter().map(|(title, _)| title.as_str()));
    let page: Markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (titles.join(", ")) }
                style { (PreEscaped(include_str!("sheet.css"))) }
            }
            body {
                @for (title, contents) in &articles {
                    article {
                        p.running aria-hidden="true" { span { (title) } }
                        div.sheet { (contents) }
                    }
                }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

fn full_page(page: &Page, options: SheetOptions) -> Result<Markup, Error> {
    let remarks = remarks(page.force.roster(), options)?;
    Ok(html! {
        (head::head(page, options))
        (formations::order_of_battle(page, &remarks, options))
        @if options.has_reference { (reference(&page.force.roster().catalogue)) }
    })
}

fn reference(catalogue: &Catalogue) -> Markup {
    html! {
        section.reference {
            h2 { "The Manx procedures" }
            @for (title, points) in manx::reference(catalogue) {
                h3 { (title) }
                ul { @for point in points { li { (printable(&point)) } } }
            }
            p.aside { "After the house rules by S. Caddy and D. Sharpe, of the Manx Wargaming Society." }
        }
    }
}

/// What the other game says of each entry. The error names every `profile` that it does not know.
fn remarks(roster: &Roster, options: SheetOptions) -> Result<Vec<Vec<String>>, Error> {
    Error::all(roster.entries.iter().map(|entry| {
        other_games::remarks(entry, roster, options.profiles)
            .map_err(|problem| located(problem, entry, roster))
    }))
}

fn located(mut problem: Problem, entry: &Entry, roster: &Roster) -> Error {
    problem.message.insert_str(0, &on_line(entry.line));
    Error::in_file(problem, roster.file.as_deref())
}
