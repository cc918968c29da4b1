//! One side, shared among its players.

use std::num::NonZeroU8;

use super::convert::{Produced, Unsaved};
use super::{ListFile, Look, Overrides};
use crate::error::Error;
use crate::game::split::split;
use crate::report::commands::Commands;
use crate::report::json;
use crate::report::verdict::Verdict;
use crate::verdict::Force;

pub fn run(
    list: &impl ListFile,
    overrides: &Overrides,
    players: NonZeroU8,
    look: Look,
) -> Result<Produced<Vec<Unsaved>>, Error> {
    let side = Force::new(overrides.open(list)?);
    look.check_room_for(side.roster())?;
    let split = split(&side.priced, players.get().into())?;
    let commands = Commands::new(side, &split);
    let text = look.render(
        || json::Split::of(&commands),
        |document| commands.write(document, look),
    );
    Ok(Produced {
        report: text.into(),
        verdict: Verdict::of(&commands.side),
        lists: split.commands.into_iter().map(Unsaved).collect(),
    })
}
