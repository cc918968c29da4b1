//! A game as the page keeps it. All that is shown of it is worked out from this, by [`view`], and
//! every [`step`] gives a new one.
//!
//! It has its own copy of each side's collection, so nothing that happens to a list can spoil it.

mod side;
mod step;
mod view;

use serde::{Deserialize, Serialize};

pub use step::{Arranged, Step};
pub use view::{GameView, view};

use super::folder::Folder;
use super::list::List;
use crate::base::diagnostic::Code;
use crate::catalogue::{Catalogue, Points, Scenario};
use crate::error::Error;
use crate::game::stock::{Place, Stock};
use crate::job::sides::name_after;
use crate::job::{Overrides, compare};
use crate::list::{self, Format};
use crate::roster::{Ratio, Roster, Side};

/// Whatever has been stored in this form must open in every later release.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeptGame {
    terms: Terms,
    /// Formations go whole or not at all.
    whole: bool,
    /// The owners who cannot come.
    absent: Vec<String>,
    sides: [KeptSide; 2],
    /// Each side's list as it was before an amendment, until its owners have been told.
    before: Option<[String; 2]>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Terms {
    scenario: Scenario,
    /// The attacker's part and the defender's, in place of the scenario's.
    ratio: Option<[u32; 2]>,
    tolerance: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct KeptSide {
    /// The id of the list that has its collection.
    list: String,
    /// Each a column of that list, and a value that is wanted in it.
    rows: Vec<(String, String)>,
    /// The most that it may have, in place of its list's limit.
    points: Option<u32>,
    players: Vec<String>,
    /// There is none until its force has been chosen.
    drawn: Option<Drawn>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Drawn {
    /// As it was when the force was chosen.
    collection: String,
    /// The same units with the game's labels, and the place of each entry.
    stock: String,
    places: Vec<Place>,
}

/// A game, with what it depends on.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenGame {
    game: KeptGame,
    /// Each side's list as it is now, unless it has none or that has been deleted.
    lists: [Option<List>; 2],
    folder: Folder,
}

impl OpenGame {
    fn side(&self, side: Side) -> &KeptSide {
        &self.game.sides[side as usize]
    }

    fn ratio(&self, catalogue: &Catalogue) -> Result<Ratio, Error> {
        let terms = self.game.terms;
        let out_of_range = || Code::OutOfRange.nowhere("the ratio is out of range");
        let ratio = |[attacker, defender]: [u32; 2]| {
            Ratio::new(attacker, defender, 0).ok_or_else(out_of_range)
        };
        let agreed = compare::Terms {
            scenario: Some(terms.scenario),
            ratio: terms.ratio.map(ratio).transpose()?,
            tolerance: terms.tolerance.map(|own| u32::from(own).min(100)),
        };
        agreed.ratio(catalogue, [None; 2])
    }

    /// The side's rows of its list, as they are now.
    fn collection(&self, side: Side) -> Option<Result<Roster, Error>> {
        let list = self.lists[side as usize].as_ref()?;
        let rows = list.overrides();
        Some(rows.open(list).map(|mut roster| {
            name_after(&rows.filter, &mut roster);
            roster.header.name = Some(roster.title().to_owned());
            roster.command = None;
            roster
        }))
    }

    /// One of the side's forces or collections, under the limit that the umpire has given it.
    fn limit(&self, side: Side, roster: &mut Roster) {
        let points = self.side(side).points.map(Points::from);
        roster.header.limit = points.or(roster.header.limit);
    }

    fn stock(&self, side: Side) -> Result<Option<Stock>, Error> {
        self.stock_under(None, side)
    }

    /// `rules` are in place of those that it names.
    fn stock_under(&self, rules: Option<&str>, side: Side) -> Result<Option<Stock>, Error> {
        let Some(drawn) = &self.side(side).drawn else {
            return Ok(None);
        };
        let mut stock = Stock::all_in(Place::Spare, self.read_under(rules, &drawn.stock)?);
        if drawn.places.len() != stock.places.len() {
            let problem = Code::Unreadable.nowhere("the game no longer reads as it did");
            return Err(problem.help("put its house rules back as they were").into());
        }
        stock.places.clone_from(&drawn.places);
        Ok(Some(stock))
    }

    fn read(&self, text: &str) -> Result<Roster, Error> {
        self.read_under(None, text)
    }

    /// One of the game's own texts. Nobody sees its lines, so no message must give their numbers.
    fn read_under(&self, rules: Option<&str>, text: &str) -> Result<Roster, Error> {
        let mut list = List::typed(text, &self.folder);
        list.instead = rules.map(str::to_owned);
        let mut roster = Overrides::default().open(&list)?;
        roster.notes.clear();
        for entry in &mut roster.entries {
            entry.line = None;
        }
        for formation in &mut roster.formations {
            formation.line = None;
        }
        Ok(roster)
    }
}

fn written(roster: &Roster) -> Result<String, Error> {
    list::write(roster, Format::Text)
}
