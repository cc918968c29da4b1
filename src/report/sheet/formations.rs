//! The order of battle, formation by formation.

use maud::{Markup, html};

use super::morale::Brigades;
use super::rows::{SheetRow, rows};
use super::summary::summary;
use super::{Page, SheetOptions};
use crate::catalogue::Points;
use crate::report::breakdown::Footnotes;
use crate::roster::{Entry, Kind, Member, Step};
use crate::verdict::Force;

/// A little more than the lines of print on a page. A longer formation has to split anyway, and
/// asking to keep it whole would only leave the page before it empty.
const PAGE_LINES: usize = 60;
const HEADING_LINES: usize = 2;
const BOXES_A_LINE: u32 = 36;
/// A row's remark takes about the room of this many boxes.
const BOXES_A_REMARK: u32 = 20;
const LETTERS_A_LINE: usize = 140;

/// What is printed under one formation's heading, or directly under the army's.
#[derive(Default)]
struct Passage {
    markup: Vec<Markup>,
    /// Units that are waiting to share one table.
    units: Vec<Markup>,
    /// About how many lines of print it takes.
    lines: usize,
    has_formations: bool,
    has_battalions: bool,
}

struct Writer<'a> {
    force: &'a Force,
    options: SheetOptions,
    brigades: Brigades<'a>,
    /// What the reader assumed. A player's page in a game has none of its notes.
    footnotes: Option<Footnotes>,
    /// What another game says of each entry.
    remarks: &'a [Vec<String>],
}

pub fn order_of_battle(page: &Page, remarks: &[Vec<String>], options: SheetOptions) -> Markup {
    let force = &page.force;
    let roster = force.roster();
    let subtotals = force.priced.subtotals();
    let mut writer = Writer {
        force,
        options,
        brigades: Brigades::of(roster),
        footnotes: (!page.is_in_a_game()).then(Footnotes::default),
        remarks,
    };
    let mut passage = Passage::default();
    let mut enclosing = Vec::new();
    for (depth, step) in roster.outline() {
        match step {
            Step::Open(index) => {
                writer.end_table(&mut passage, roster.formations[index].parent);
                enclosing.push(std::mem::take(&mut passage));
            }
            Step::Entry(index) => writer.entry(&mut passage, index),
            Step::Close(index) => {
                writer.end_passage(&mut passage, Some(index));
                let inner = passage;
                passage = enclosing.pop().unwrap_or_default();
                passage.lines += HEADING_LINES + inner.lines;
                passage.has_formations = true;
                let section = writer.formation(index, depth, subtotals[index], inner);
                passage.markup.push(section);
            }
        }
    }
    writer.end_passage(&mut passage, None);
    let is_large = passage.lines > 3 * PAGE_LINES && passage.has_formations;
    html! {
        @if is_large { (summary(force, options)) }
        @for markup in passage.markup { (markup) }
        (writer.footer())
    }
}

impl Writer<'_> {
    /// Puts the waiting units in a table. After an inner formation, a caption says whose they are.
    fn end_table(&self, passage: &mut Passage, formation: Option<usize>) {
        let units = std::mem::take(&mut passage.units);
        if units.is_empty() {
            return;
        }
        let formations = &self.force.roster().formations;
        let owner = formation.map_or("the army", |index| &formations[index].name);
        passage.markup.push(html! {
            @if passage.has_formations {
                p.within { "Directly under " (self.options.text(owner)) }
            }
            table.units { @for unit in units { (unit) } }
        });
    }

    fn end_passage(&self, passage: &mut Passage, formation: Option<usize>) {
        self.end_table(passage, formation);
        if passage.has_battalions {
            let grid = self.brigades.grid(formation, self.options);
            passage.markup.push(grid.markup);
            passage.lines += grid.lines;
        }
    }

    fn formation(&self, index: usize, depth: usize, subtotal: Points, inner: Passage) -> Markup {
        let roster = self.force.roster();
        let formation = &roster.formations[index];
        let heading = html! {
            span {
                (self.options.text(&formation.name))
                @if formation.allied { " (allied)" }
                (self.arrival(roster.shared_by(Member::Formation(index), Entry::arrival)))
            }
            @if !self.options.hides_points() { span.figure { (subtotal) } }
        };
        html! {
            section.whole[inner.lines <= PAGE_LINES] {
                @if depth == 0 { h2 { (heading) } } @else { h3 { (heading) } }
                @for markup in inner.markup { (markup) }
            }
        }
    }

    fn arrival(&self, when: Option<String>) -> Markup {
        html! { @if let Some(when) = when { " " em { "(arrives " (self.options.text(&when)) ")" } } }
    }

    /// Each of the entry's units gets rows of its own. Its notes, and another game's, follow the last.
    fn entry(&mut self, passage: &mut Passage, index: usize) {
        let options = self.options;
        let roster = self.force.roster();
        let entry = &roster.entries[index];
        passage.has_battalions |= entry.unit.kind() == Kind::Battalion;
        let price = &self.force.priced.prices[index];
        let notes = entry.labels.iter().filter(|label| label.is_note);
        let notes = notes.map(|note| options.text(&note.value).into_owned());
        let remarks: Vec<String> = notes.chain(self.remarks[index].iter().cloned()).collect();
        let rows = rows(&entry.unit, &roster.catalogue);

        let description = entry.unit.describe(&roster.catalogue);
        let name = options.text(entry.name.as_deref().unwrap_or(&description));
        let arrival = self.arrival(roster.first_said_by(Member::Entry(index), Entry::arrival));
        let details = html! {
            small {
                @if entry.name.is_some() { (options.text(&description)) }
                @if let Some(footnotes) = &mut self.footnotes {
                    (footnotes.mark(&entry.assumptions, &roster.catalogue))
                }
            }
        };
        let each = html! { @if price.derived { "~" } (price.each) };
        let columns = if options.hides_points() { 2 } else { 3 };
        for number in 1..=entry.count {
            let name = html! { (name) @if entry.count > 1 { " (" (number) ")" } (arrival) };
            passage.lines += rows.iter().map(lines_of).sum::<usize>();
            passage.units.push(html! {
                tbody.whole[rows.len() < PAGE_LINES / 2] {
                    @for row in &rows { (self.row(row, &name, &details, &each)) }
                    @if number == entry.count {
                        @for remark in &remarks {
                            tr { td.aside.other colspan=(columns) { (remark) } }
                        }
                    }
                }
            });
        }
        for remark in remarks {
            passage.lines += remark.len().div_ceil(LETTERS_A_LINE);
        }
    }

    /// The unit's name, details and price go on its own row, and not on those of its parts.
    fn row(&self, row: &SheetRow, name: &Markup, details: &Markup, price: &Markup) -> Markup {
        let is_units_own = row.part.is_none();
        let has_boxes = row.figures > 0;
        html! {
            tr {
                @if let Some(part) = &row.part {
                    th.part scope="row" { (self.options.text(part)) }
                } @else {
                    th scope="row" { (name) @if has_boxes { " " (details) } }
                }
                td {
                    (boxes(row.figures))
                    @if is_units_own && !has_boxes { (details) " " }
                    @if let Some(remark) = &row.remark { span.aside { (remark) } }
                }
                @if !self.options.hides_points() {
                    td.figure { @if is_units_own { (price) } }
                }
            }
        }
    }

    fn footer(&self) -> Markup {
        let options = self.options;
        let priced = &self.force.priced;
        html! {
            footer.aside {
                @if let Some(footnotes) = self.footnotes.as_ref().filter(|own| !own.is_empty()) {
                    p { "Assumed, where the list does not say:" }
                    ul.assumed {
                        @for (letter, text) in footnotes.all() {
                            li { (letter) " " (options.text(text)) }
                        }
                    }
                }
                // The notes are hidden with the points, since a note may quote a price.
                @if !options.hides_points() {
                    @if priced.prices.iter().any(|price| price.derived) {
                        p { "~ Derived: the tables have no column for this size." }
                    }
                    @if self.footnotes.is_some() {
                        @for note in &priced.roster.notes {
                            p { "Note: " (options.text(&note.message)) }
                        }
                    }
                }
            }
        }
    }
}

/// About how many lines of print a row takes.
fn lines_of(row: &SheetRow) -> usize {
    let mut boxes = row.figures;
    if row.remark.is_some() {
        boxes += BOXES_A_REMARK;
    }
    boxes.div_ceil(BOXES_A_LINE).max(1) as usize
}

/// A box to cross off for each figure. More than ten go in sixes, to be counted at a glance.
fn boxes(figures: u32) -> Markup {
    let group = if figures <= 10 { 10 } else { 6 };
    html! {
        @for start in (0..figures).step_by(group as usize) {
            span.boxes { @for _ in start..figures.min(start + group) { i {} } }
        }
    }
}
