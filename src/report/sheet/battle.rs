//! The order of battle, formation by formation.

use maud::{Markup, html};

use super::SheetOptions;
use super::rows::{Row, rows};
use crate::catalogue::Points;
use crate::report::breakdown::Footnotes;
use crate::roster::Step;
use crate::verdict::Force;

/// Lines of print on a page, and a few more. A formation past this has to split, and keeping it
/// together would only leave the page before it empty.
const PAGE_LINES: usize = 60;
const BOXES_A_LINE: u32 = 36;

/// Some of the page, and about how many lines of print it takes.
#[derive(Default)]
struct Piece {
    markup: Vec<Markup>,
    /// Entries that are waiting to share one table.
    entries: Vec<Markup>,
    lines: usize,
    has_parts: bool,
}

impl Piece {
    fn add_grid(&mut self, grid: Option<Markup>) {
        self.lines += 2 * usize::from(grid.is_some());
        self.markup.extend(grid);
    }

    /// `owner` says whose the entries are, where they follow one of its parts.
    fn end_table(&mut self, owner: &str) {
        let entries = std::mem::take(&mut self.entries);
        if !entries.is_empty() {
            self.markup.push(html! {
                @if self.has_parts { p.within { "Directly under " (owner) } }
                table.units { @for entry in entries { (entry) } }
            });
        }
    }
}

struct Writer<'a> {
    force: &'a Force,
    options: SheetOptions,
    footnotes: Footnotes,
    /// Another game's, for each entry.
    remarks: &'a [Vec<String>],
}

pub fn order_of_battle(force: &Force, remarks: &[Vec<String>], options: SheetOptions) -> Markup {
    let (roster, subtotals) = (force.roster(), force.priced.subtotals());
    let mut writer = Writer {
        force,
        options,
        footnotes: Footnotes::default(),
        remarks,
    };
    let brigades = super::extras::Brigades::of(roster);
    let owner = |formation: Option<usize>| {
        formation.map_or("the army".into(), |index| {
            options.text(&roster.formations[index].name)
        })
    };
    let (mut outer, mut piece) = (Vec::new(), Piece::default());
    for (depth, step) in roster.outline() {
        match step {
            Step::Open(index) => {
                piece.end_table(&owner(roster.formations[index].parent));
                outer.push(std::mem::take(&mut piece));
            }
            Step::Entry(index) => writer.entry(index, &mut piece),
            Step::Close(index) => {
                piece.end_table(&owner(Some(index)));
                piece.add_grid(brigades.morale_grid(Some(index), options));
                let inner = std::mem::replace(&mut piece, outer.pop().unwrap_or_default());
                piece.lines += inner.lines + 2;
                piece
                    .markup
                    .push(writer.formation(index, depth, subtotals[index], inner));
                piece.has_parts = true;
            }
        }
    }
    piece.end_table(&owner(None));
    piece.add_grid(brigades.morale_grid(None, options));
    html! {
        @if piece.lines > 3 * PAGE_LINES && piece.has_parts { (super::summary::summary(force, options)) }
        @for markup in piece.markup { (markup) }
        (writer.footer())
    }
}

impl Writer<'_> {
    fn formation(&self, index: usize, depth: usize, subtotal: Points, inner: Piece) -> Markup {
        let formation = &self.force.roster().formations[index];
        let heading = html! {
            span { (self.options.text(&formation.name)) @if formation.allied { " (allied)" } }
            @if !self.options.hide_points { span.figure { (subtotal) } }
        };
        html! {
            section.whole[inner.lines <= PAGE_LINES] {
                @if depth == 0 { h2 { (heading) } } @else { h3 { (heading) } }
                @for markup in inner.markup { (markup) }
            }
        }
    }

    fn entry(&mut self, index: usize, piece: &mut Piece) {
        let (roster, options) = (self.force.roster(), self.options);
        let (entry, price) = (&roster.entries[index], &self.force.priced.prices[index]);
        let (rows, description) = (
            rows(&entry.unit, &roster.catalogue),
            entry.unit.describe(&roster.catalogue),
        );
        let details = html! { small { @if entry.name.is_some() { (options.text(&description)) } (self.footnotes.mark(&entry.assumptions, &self.force.roster().catalogue)) } };
        // A remark takes about the room of twenty boxes.
        let height = |row: &Row| {
            (row.figures + if row.remark.is_some() { 20 } else { 0 })
                .div_ceil(BOXES_A_LINE)
                .max(1) as usize
        };
        for number in 1..=entry.count {
            piece.lines += rows.iter().map(height).sum::<usize>();
            piece.entries.push(html! {
                tbody.whole[rows.len() < PAGE_LINES / 2] {
                    @for row in &rows {
                        tr {
                            @if let Some(part) = &row.part {
                                th.part scope="row" { (options.text(part)) }
                            } @else {
                                th scope="row" {
                                    (options.text(entry.name.as_deref().unwrap_or(&description)))
                                    @if entry.count > 1 { " (" (number) ")" }
                                    @if row.figures > 0 { " " (details) }
                                }
                            }
                            td {
                                (boxes(row.figures))
                                @if row.figures == 0 && row.part.is_none() { (details) " " }
                                @if let Some(remark) = &row.remark { span.aside { (remark) } }
                            }
                            @if !options.hide_points {
                                td.figure { @if row.part.is_none() { @if price.derived { "~" } (price.each) } }
                            }
                        }
                    }
                    @if number == entry.count {
                        @for remark in &self.remarks[index] { tr { td.aside.other colspan=(if options.hide_points { 2 } else { 3 }) { (remark) } } }
                    }
                }
            });
        }
        piece.lines += self.remarks[index]
            .iter()
            .map(|remark| remark.len().div_ceil(140))
            .sum::<usize>();
    }

    fn footer(&self) -> Markup {
        let (priced, options) = (&self.force.priced, self.options);
        let is_derived = !options.hide_points && priced.prices.iter().any(|price| price.derived);
        // A note may quote a price.
        let notes = if options.hide_points {
            &[]
        } else {
            &priced.roster.notes[..]
        };
        html! {
            footer.aside {
                @if self.footnotes.all().next().is_some() {
                    p { "Assumed, where the list does not say:" }
                    ul.assumed { @for (letter, text) in self.footnotes.all() { li { (letter) " " (options.text(text)) } } }
                }
                @if is_derived { p { "~ Derived: the tables have no column for this size." } }
                @for note in notes { p { "Note: " (options.text(&note.message)) } }
            }
        }
    }
}

/// A box to cross off for each figure, in sixes to be counted at a glance.
fn boxes(figures: u32) -> Markup {
    let group = if figures <= 10 { 10 } else { 6 };
    html! {
        @for start in (0..figures).step_by(group as usize) {
            span.boxes { @for _ in start..figures.min(start + group) { i {} } }
        }
    }
}
