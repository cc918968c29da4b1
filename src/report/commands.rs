//! A side's commands, one for each player.

use super::{Document, Look, Table, Tone, breakdown, verdict};
use crate::base::english::counted;
use crate::game::split::{EVEN_WITHIN, Manner, Split};
use crate::price::Priced;
use crate::verdict::Force;

pub struct Commands {
    /// Its notes say how it was shared.
    pub side: Force,
    pub commands: Vec<Force>,
}

impl Commands {
    pub fn new(mut side: Force, split: &Split) -> Commands {
        let commands: Vec<Force> = split.commands.iter().cloned().map(Force::new).collect();
        let roster = &mut side.priced.roster;
        if let Some(manner) = manner(split.manner, commands.len()) {
            roster.note(manner);
        }
        if !split.is_proved && gap(&commands).percent > 1 {
            roster.note("this is the most even sharing that was found; there may be a better");
        }
        Commands { side, commands }
    }

    pub fn write(&self, document: &mut Document, look: Look) {
        breakdown::heading(document, self.side.roster());
        let mut table = Table::new(&["Command"], &["Figures", "Guns", "Points"]);
        for (number, command) in (1..).zip(&self.commands) {
            document
                .gap()
                .line(Tone::Strong, format!("Command {number}"));
            breakdown::entries(document, &command.priced, look);
            table.named_row(number.to_string(), size(&command.priced));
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
        // One command need not be legal by itself.
        verdict::summary(document, &self.side);
    }
}

fn manner(manner: Manner, players: usize) -> Option<String> {
    match manner {
        Manner::WholeDivisions | Manner::WholeBrigades => None,
        Manner::DivisionsParted => Some(format!(
            "divisions are parted, since whole ones give no commands within {EVEN_WITHIN}% of each other"
        )),
        Manner::Units(_) if players == 1 => None,
        Manner::Units(brigades) => Some(format!(
            "there are fewer brigades than players ({brigades} for {players}), so units are shared out"
        )),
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
