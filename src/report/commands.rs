//! A side's commands, one for each player.

use std::sync::Arc;

use super::document::or_blank;
use super::{Document, Look, Table, Tone, breakdown, verdict};
use crate::base::english::counted;
use crate::price::Priced;
use crate::roster::Roster;
use crate::verdict::Force;

pub struct Commands {
    /// Its notes say how it was shared.
    pub side: Arc<Force>,
    pub commands: Vec<Force>,
}

impl Commands {
    pub fn new(whole: &Arc<Roster>, players: &[String]) -> Commands {
        let side = Arc::new(Force::new(Roster::clone(whole)));
        let command = |player: &String| {
            let mut command = whole.command_of(player);
            // These are reported once, for the whole side.
            command.notes.clear();
            command.guesses.clear();
            Force::command(command, &side)
        };
        let commands = players.iter().map(command).collect();
        Commands { side, commands }
    }

    pub fn write(&self, document: &mut Document, look: Look) {
        breakdown::heading(document, self.side.roster());
        let mut table = Table::new(&["Player"], &["Figures", "Guns", "Points"]);
        for command in &self.commands {
            let roster = command.roster();
            document.gap().line(Tone::Strong, roster.title());
            breakdown::entries(document, &command.priced, look);
            let player = roster.command.as_ref().map(|own| &own.player);
            table.named_row(or_blank(player), size(&command.priced));
        }
        table.named_row("Total", size(&self.side.priced)).total();
        document.table(table);
        let Gap { points, percent } = gap(&self.commands);
        if points > 0 {
            let points = counted(points, "point");
            document.text(format!(
                "The smallest is {points} under the largest, or {percent}%."
            ));
        }
        verdict::summary(document, &self.side);
    }
}

fn size(priced: &Priced) -> [String; 3] {
    let size = priced.size_of(0..priced.prices.len());
    [size.figures, size.guns, size.points].map(|number| number.to_string())
}

/// From the smallest command to the largest.
struct Gap {
    points: i64,
    /// Of the largest, rounded up.
    percent: i64,
}

fn gap(commands: &[Force]) -> Gap {
    let totals = || commands.iter().map(|command| command.priced.total);
    let largest = totals().max().unwrap_or(0);
    let points = largest - totals().min().unwrap_or(0);
    Gap {
        points,
        percent: (points * 100 + largest - 1)
            .checked_div(largest)
            .unwrap_or(0),
    }
}
