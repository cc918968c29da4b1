//! Two forces against their ratio, as JSON.

use serde::Serialize;

use super::Object;
use super::list::List;
use crate::base::tree::FORMAT;
use crate::catalogue::Points;
use crate::game::{Game, Side};
use crate::report::game::Amendment;
use crate::roster::Note;
use crate::verdict::repair::Fix;

#[derive(Serialize)]
pub struct Comparison<'a> {
    format: u32,
    ratio: [u32; 2],
    or_more: bool,
    tolerance: u32,
    fair: bool,
    /// The side that `fixes` are for.
    stronger: Option<&'static str>,
    to_exact: Object<&'static str, Points>,
    fixes: &'a [Fix],
    attacker: List<'a>,
    defender: List<'a>,
    notes: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<&'a [Amendment]>,
}

impl<'a> Comparison<'a> {
    pub fn of(
        game: &'a Game,
        [attacker, defender]: [List<'a>; 2],
        notes: impl IntoIterator<Item = &'a str>,
    ) -> Comparison<'a> {
        let to_exact = Side::BOTH.map(|side| (side.name(), game.to_exact(side)));
        Comparison {
            format: FORMAT,
            ratio: game.ratio.parts,
            or_more: game.ratio.or_more,
            tolerance: game.ratio.tolerance,
            fair: game.is_fair(),
            stronger: (game.miss() > 0).then(|| game.ratio.stronger(game.totals()).name()),
            to_exact: Object(to_exact.into()),
            fixes: &game.fixes,
            attacker,
            defender,
            notes: notes
                .into_iter()
                .map(|note| Note::new(None, note))
                .collect(),
            changes: None,
        }
    }
}
