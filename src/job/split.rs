//! One side, shared among its players.

use std::sync::Arc;

use super::convert::Unsaved;
use super::{Hint, ListFile, Look, Overrides, Report};
use crate::base::diagnostic::Code;
use crate::error::Error;
pub use crate::game::split::Players;
use crate::game::stock::{Place, Stock};
use crate::report::commands::Commands;
use crate::report::json;
use crate::verdict::Force;

pub struct Shared {
    pub report: Report,
    /// All of it, with its labels.
    pub side: Unsaved,
    pub commands: Vec<Unsaved>,
}

/// With no `players`, they are those that the list's labels name.
pub fn run(
    list: &impl ListFile,
    overrides: &Overrides,
    players: Option<&Players>,
    look: Look,
) -> Result<Shared, Error> {
    let roster = overrides.open(list)?;
    look.check_room_for(&roster)?;
    let stated_total = roster.header.stated_total;
    let is_command = roster.command.is_some();
    let mut stock = Stock::all_in(Place::Table, roster);
    if is_command {
        stock = stock.without_players();
    }
    let players = match players {
        Some(players) => players.names(&stock.roster),
        None => stock.roster.players(),
    };
    if players.is_empty() {
        let problem = Code::Usage.nowhere("split needs to know who the players are");
        let help = format!("{}give the list `Player` labels", Hint::Players);
        return Err(problem.help(help).into());
    }
    let mut side = stock.shared_among(&players)?.force();
    side.header.stated_total = stated_total;
    let commands = Commands::new(&Arc::new(side), &players);
    let text = look.render(
        || json::Split::of(&commands),
        |document| commands.write(document, look),
    );
    let unsaved = |force: &Force| Unsaved(force.roster().clone());
    Ok(Shared {
        report: text.into(),
        side: unsaved(&commands.side),
        commands: commands.commands.iter().map(unsaved).collect(),
    })
}
