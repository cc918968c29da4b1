//! A battle as the page keeps it. The page adds an event at each tap, and asks what to show.
//!
//! It has its own copy of the list and the house rules, so nothing that happens to those can spoil it.

mod carry_on;
mod generals;
mod morale;
mod panel;
mod troops;
mod view;

use serde::{Deserialize, Serialize};

pub use panel::{Panel, Target};
pub use view::{BattleView, view};

use super::folder::{Folder, Rules};
use super::list::List;
use crate::base::diagnostic::Problem;
use crate::battle::{Battle, Event, Roll};
use crate::error::Error;
use crate::job::Overrides;
use crate::list;

/// Whatever has been stored in this form must open in every later release.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeptBattle {
    /// With every fact spelled out, so that a later reader finds the same units in it.
    list: String,
    rules: Option<Rules>,
    events: Vec<Event>,
}

/// A battle, and what came of its events. One that could not happen, as when two tabs made the same
/// tap, is passed over.
struct Replayed {
    battle: Battle,
    /// How many events come before the last that happened.
    before_last: Option<usize>,
    /// Why the very last did not happen.
    refusal: Option<Problem>,
}

impl KeptBattle {
    pub fn start(list: &List) -> Result<KeptBattle, Error> {
        let roster = Overrides::default().open(list)?;
        let named = list.folder.file_meant(roster.header.rules.as_deref());
        let mut saved = roster.as_saved().into_owned();
        saved.header.name = Some(saved.short_title().to_owned());
        let kept = KeptBattle {
            list: list::editable(&saved)?,
            rules: named.and_then(|named| list.folder.find(&named)).cloned(),
            events: Vec::new(),
        };
        // It may be too large to play.
        kept.replayed()?;
        Ok(kept)
    }

    fn replayed(&self) -> Result<Replayed, Error> {
        let list = List::typed(&self.list, &Folder::of(self.rules.clone()));
        let mut replayed = Replayed {
            battle: Battle::new(Overrides::default().open(&list)?)?,
            before_last: None,
            refusal: None,
        };
        for (place, event) in self.events.iter().enumerate() {
            replayed.refusal = replayed.battle.record(event).err();
            if replayed.refusal.is_none() {
                replayed.before_last = Some(place);
            }
        }
        Ok(replayed)
    }

    pub fn rolled(&self, roll: Roll, seed: u32) -> Result<Event, Error> {
        Ok(self.replayed()?.battle.rolled(roll, seed.into())?)
    }

    pub fn panel(&self, target: &Target) -> Result<Panel, Error> {
        let battle = &self.replayed()?.battle;
        Ok(match target {
            Target::Formation(formation) => generals::of_formation(battle, *formation)?,
            Target::Unit(piece) => troops::of_unit(battle, *piece)?,
            Target::Piece(piece) if battle.piece(*piece)?.general().is_some() => {
                generals::of_general(battle, *piece)
            }
            Target::Piece(piece) => troops::of_piece(battle, *piece),
            Target::Reform(pieces) => troops::of_reform(battle, pieces)?,
            Target::Survivors => carry_on::of_survivors(battle)?,
        })
    }
}
