//! The page that a game's print starts with. It has both sides, so it is for the umpire alone.

use maud::{Markup, html};

use crate::base::text::printable;
use crate::game::Game;
use crate::report::comparison::{fairness, side_by_side};
use crate::report::document::Block;
use crate::report::verdict::Verdict;
use crate::report::{Document, Table, Tone, game};
use crate::roster::{Ratio, Side};
use crate::verdict::Force;

pub struct Umpire<'a> {
    pub forces: [&'a Force; 2],
    /// `None` if no terms are known.
    pub ratio: Option<Ratio>,
}

impl Umpire<'_> {
    pub(super) fn title(&self) -> String {
        let [attacker, defender] = self.forces.map(|force| force.roster().short_title());
        printable(&format!("{attacker} against {defender}")).into_owned()
    }

    pub(super) fn page(&self) -> Markup {
        let rules = &self.forces[0].roster().catalogue.name;
        html! {
            header { div {
                h1 { (self.title()) }
                p.aside { "For the umpire. Rules: " (printable(rules)) }
            } }
            @for block in self.document().content() { (markup(block)) }
        }
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.line(Tone::Strong, "The terms");
        match self.ratio {
            Some(ratio) => fairness(&mut document, &Game::new(self.forces, ratio)),
            None => drop(document.text("No ratio has been given.")),
        }
        document.line(Tone::Strong, "The sides");
        for (side, force) in Side::BOTH.into_iter().zip(self.forces) {
            let label = format!("{}, {}", side.title(), force.roster().short_title());
            let verdict = Verdict::of(force).words;
            let findings = force.findings.iter();
            let mut details = Vec::from_iter(findings.map(|own| own.breach.message.clone()));
            details.extend(
                force
                    .roster()
                    .notes
                    .iter()
                    .map(|note| format!("Note: {note}")),
            );
            details.extend(game::waves(&force.priced));
            document.detailed_item(Tone::Plain, label, verdict, details);
        }
        document.table(side_by_side(self.forces));
        game::commands(&mut document, self.forces);
        game::packing_list(&mut document, self.forces);
        document
    }
}

fn markup(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Line(Tone::Strong, text) => h2.part { (printable(text)) },
            Block::Line(Tone::Good | Tone::Bad, text) => p.verdict { (printable(text)) },
            Block::Line(_, text) | Block::Bullet(text) => p { (printable(text)) },
            Block::Labelled(item) => {
                p { strong { (printable(&item.label)) ": " } (printable(&item.text)) }
                ul { @for detail in &item.details { li { (printable(detail)) } } }
            },
            Block::Table(own) => (table(own)),
            Block::Hint(_) | Block::Excerpt(_) | Block::Gap => {},
        }
    }
}

fn table(table: &Table) -> Markup {
    html! {
        table.report {
            thead { tr {
                @for column in &table.columns {
                    th.figure[column.is_number] scope="col" { (column.heading) }
                }
            } }
            @for row in &table.rows {
                tr.strong[row.tone == Tone::Strong].ruled[row.is_ruled_off] data-depth=(row.depth) {
                    @for (cell, column) in row.cells.iter().zip(&table.columns) {
                        td.figure[column.is_number] { (printable(cell)) }
                    }
                }
            }
        }
    }
}
