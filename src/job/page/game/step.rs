//! What an umpire can do to a game with one tap.

use serde::{Deserialize, Serialize};

use super::{Drawn, KeptGame, OpenGame, written};
use crate::base::diagnostic::Code;
use crate::base::english::{counted, series};
use crate::base::text::is_among;
use crate::error::Error;
use crate::fit;
use crate::game::adjust::Adjustment;
use crate::game::balance;
use crate::game::split::Players;
use crate::game::stock::{Offer, Place, Stock};
use crate::job::page::act::{Subject, not_there};
use crate::job::page::folder::MANX;
use crate::roster::{Member, Roster, Side};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename = "GameStep")]
pub enum Step {
    /// The biggest fair game.
    Balance,
    /// The fair game that keeps the most of this one.
    Amend,
    /// The side's best force within its points.
    Fit {
        side: Side,
    },
    Everything {
        side: Side,
    },
    /// `players` is as it was typed.
    Share {
        side: Side,
        players: String,
    },
    ShareAfresh {
        side: Side,
    },
    Adjust {
        side: Side,
        subject: Subject,
        adjustment: Adjustment,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Arranged {
    game: KeptGame,
    /// What was done, as sentences.
    said: String,
}

/// A game while it is being changed.
struct Arranging<'a> {
    open: &'a OpenGame,
    game: KeptGame,
    notes: Vec<String>,
}

impl Step {
    pub fn on(self, open: &OpenGame) -> Result<Arranged, Error> {
        let mut arranging = Arranging {
            open,
            game: open.game.clone(),
            notes: Vec::new(),
        };
        let mut said = match self {
            Step::Balance => arranging.choose_both(false)?,
            Step::Amend => arranging.choose_both(true)?,
            Step::Fit { side } => arranging.fit(side)?,
            Step::Everything { side } => arranging.field_everything(side)?,
            Step::Share { side, players } => arranging.share(side, &players)?,
            Step::ShareAfresh { side } => arranging.share_afresh(side)?,
            Step::Adjust {
                side,
                subject,
                adjustment,
            } => arranging.adjust(side, subject, &adjustment)?,
        };
        if !arranging.notes.is_empty() {
            said += &format!(" Note: {}.", arranging.notes.join("; "));
        }
        let game = arranging.game;
        Ok(Arranged { game, said })
    }
}

impl Arranging<'_> {
    fn choose_both(&mut self, is_amending: bool) -> Result<String, Error> {
        let stocks = [self.restock(Side::Attacker)?, self.restock(Side::Defender)?];
        stocks[0].roster.check_same_rules(&stocks[1].roster)?;
        let offers = Side::BOTH.map(|side| self.offer(side, &stocks[side as usize]));
        let request = balance::Request {
            ratio: self.open.ratio(&stocks[0].roster.catalogue)?,
            points: None,
            whole: self.game.whole,
        };
        let chosen = match is_amending {
            true => balance::amend(offers.each_ref(), request)?,
            false => balance::balance(offers.each_ref().map(|own| &own.collection), request)?,
        };
        if self.game.before.is_none() {
            let [attacker, defender] = Side::BOTH.map(|side| written(&self.drawn(side)?.force()));
            self.game.before = attacker.ok().zip(defender.ok()).map(Into::into);
        }
        for side in Side::BOTH {
            let index = side as usize;
            self.keep_chosen(
                side,
                &stocks[index].fielding(&offers[index], &chosen[index]),
            )?;
        }
        if !chosen[0].is_proved {
            self.notes
                .push("the search stopped before it could prove that no game is better".to_owned());
        }
        let said = if is_amending {
            "The game is amended."
        } else if chosen.iter().all(|own| own.left_out.prices.is_empty()) {
            "Both whole collections are legal and fair as they stand."
        } else {
            "This is the biggest fair game that keeps every arm it can."
        };
        Ok(said.to_owned())
    }

    fn fit(&mut self, side: Side) -> Result<String, Error> {
        let no_points = || Code::Usage.nowhere("give the points to fit it to");
        let request = fit::Request {
            points: self.open.side(side).points.ok_or_else(no_points)?.into(),
            seed: None,
            whole: self.game.whole,
        };
        let stock = self.restock(side)?;
        let offer = self.offer(side, &stock);
        let chosen = fit::fit(&offer.collection, request)?;
        self.keep_chosen(side, &stock.fielding(&offer, &chosen))?;
        Ok(format!(
            "The {} is fitted to {}.",
            side.name(),
            counted(request.points, "point")
        ))
    }

    fn field_everything(&mut self, side: Side) -> Result<String, Error> {
        let place_of = |is_absent: bool| {
            if is_absent {
                Place::Spare
            } else {
                Place::Table
            }
        };
        let stock = self.restock(side)?.recut(|_, entry, _| {
            vec![(
                entry.clone(),
                place_of(entry.is_owned_by_any(&self.game.absent)),
            )]
        });
        self.keep_chosen(side, &stock)?;
        Ok(format!("The {} fields everything.", side.name()))
    }

    fn share(&mut self, side: Side, typed: &str) -> Result<String, Error> {
        let stock = self.drawn(side)?;
        if typed.trim().is_empty() {
            self.game.sides[side as usize].players.clear();
            self.keep(side, &stock.without_players())?;
            return Ok(format!("The {} is not shared.", side.name()));
        }
        let players: Players = typed.parse().map_err(|why| Code::Usage.nowhere(why))?;
        self.share_among(side, &stock, players.names(&stock.force()))
    }

    fn share_afresh(&mut self, side: Side) -> Result<String, Error> {
        let players = self.open.side(side).players.clone();
        if players.is_empty() {
            return Err(not_there());
        }
        self.share_among(side, &self.drawn(side)?.without_players(), players)
    }

    fn share_among(
        &mut self,
        side: Side,
        stock: &Stock,
        players: Vec<String>,
    ) -> Result<String, Error> {
        self.keep(side, &stock.shared_among(&players)?)?;
        let said = format!(
            "The {} is played by {}.",
            side.name(),
            series(&players, "and")
        );
        self.game.sides[side as usize].players = players;
        Ok(said)
    }

    fn adjust(
        &mut self,
        side: Side,
        subject: Subject,
        adjustment: &Adjustment,
    ) -> Result<String, Error> {
        let stock = self.drawn(side)?;
        let roster = &stock.roster;
        let (member, name) = match subject {
            Subject::Unit(index) if index < roster.entries.len() => (
                Member::Entry(index),
                roster.entries[index].called(&roster.catalogue),
            ),
            Subject::Formation(index) if index < roster.formations.len() => (
                Member::Formation(index),
                roster.formations[index].name.clone(),
            ),
            _ => return Err(not_there()),
        };
        let adjusted = stock.adjusted(member, adjustment);
        if !adjusted.places.contains(&Place::Table) {
            return Err(Code::Usage
                .nowhere("a side needs something on the table")
                .into());
        }
        self.keep(side, &adjusted.topped_up(&self.open.side(side).players))?;
        Ok(adjustment.in_words(&name))
    }

    fn offer(&self, side: Side, stock: &Stock) -> Offer {
        let mut offer = stock.offer(&self.game.absent);
        self.open.limit(side, &mut offer.collection.roster);
        offer
    }

    fn drawn(&self, side: Side) -> Result<Stock, Error> {
        self.open.stock(side)?.ok_or_else(not_there)
    }

    /// The side's collection as it is now, with all that the game has done to its units.
    fn restock(&mut self, side: Side) -> Result<Stock, Error> {
        let drawn = &mut self.game.sides[side as usize].drawn;
        let collection: Roster = match (self.open.collection(side), &drawn) {
            (Some(collection), _) => collection?,
            (None, Some(drawn)) => self.open.read(&drawn.collection)?,
            (None, None) => return Err(Code::Usage.nowhere("choose a list for each side").into()),
        };
        let text = written(&collection)?;
        let collection = self.open.read(&text)?;
        *drawn = Some(Drawn {
            collection: text,
            stock: String::new(),
            places: Vec::new(),
        });
        // The rules that the game was made under may have been deleted.
        let rules = collection.header.rules.as_deref().unwrap_or(MANX);
        let earlier = self
            .open
            .stock(side)
            .or_else(|_| self.open.stock_under(Some(rules), side));
        if earlier.is_err() {
            self.notes.push(format!(
                "the {} could not be read, and is chosen afresh",
                side.name()
            ));
        }
        Ok(match earlier.ok().flatten() {
            Some(earlier) => Stock::like(&earlier, collection),
            None => Stock::all_in(Place::Spare, collection),
        })
    }

    /// A player who is absent gives up his command.
    fn keep_chosen(&mut self, side: Side, stock: &Stock) -> Result<(), Error> {
        let KeptGame { sides, absent, .. } = &mut self.game;
        let players = &mut sides[side as usize].players;
        if players.is_empty() {
            *players = stock.force().players();
        }
        let is_absent = |player: &mut String| is_among(player, &*absent);
        let gone = Vec::from_iter(players.extract_if(.., is_absent));
        self.notes.extend(
            gone.iter()
                .map(|own| format!("{} is given up", Roster::whose(own))),
        );
        let stock = match players.is_empty() {
            true => stock.without_players(),
            false => stock.topped_up(players),
        };
        self.keep(side, &stock)
    }

    fn keep(&mut self, side: Side, stock: &Stock) -> Result<(), Error> {
        let drawn = self.game.sides[side as usize].drawn.as_mut();
        let drawn = drawn.ok_or_else(not_there)?;
        drawn.stock = written(&stock.roster)?;
        drawn.places.clone_from(&stock.places);
        self.notes
            .extend(stock.roster.notes.iter().map(|note| note.message.clone()));
        Ok(())
    }
}
