//! One side of a game: all that can be read of it, and what the umpire sees of it.

use serde::Serialize;

use super::{OpenGame, written};
use crate::base::english::{counted, series};
use crate::catalogue::Points;
use crate::error::Error;
use crate::game::stock::{Place, Stock};
use crate::job::page::live::{Live, Row, Rows};
use crate::job::page::outcome::Outcome;
use crate::list::keys::SettingKey;
use crate::list::spell;
use crate::price::Priced;
use crate::report::verdict::{self, Verdict};
use crate::report::{Document, Tone, game, guesses};
use crate::roster::{Agreement, Entry, Member, Ratio, Roster, Side, Tag};
use crate::verdict::Force;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SideView {
    title: String,
    nation: Option<String>,
    /// Its points and its verdict, in a sentence and in short.
    summary: String,
    brief: String,
    tone: Tone,
    /// Why its collection or its force cannot be read.
    refusal: Option<Live>,
    findings: Option<Outcome>,
    /// Its force as a list, once that has been chosen.
    text: Option<String>,
    commands: Vec<CommandView>,
    table: Vec<Piece>,
    home: Vec<Piece>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct CommandView {
    player: String,
    title: String,
    points: Points,
    /// His own list, unless he has no units.
    text: Option<String>,
}

/// A unit or a formation, with what all of it has in common.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Piece {
    row: Row,
    player: Option<String>,
    arrives: Option<String>,
    is_pinned: bool,
    /// It is an entry of several units, which can go one by one.
    is_several: bool,
}

pub struct ReadSide<'a> {
    side: Side,
    open: &'a OpenGame,
    /// As it is now.
    pub collection: Option<Roster>,
    stock: Option<Stock>,
    /// What is on the table, or else a collection that is legal as it stands.
    pub force: Option<Force>,
    error: Option<Error>,
}

impl<'a> ReadSide<'a> {
    pub fn new(side: Side, open: &'a OpenGame) -> ReadSide<'a> {
        let mut read = ReadSide {
            side,
            open,
            collection: None,
            stock: None,
            force: None,
            error: None,
        };
        match open.collection(side).transpose() {
            Ok(collection) => read.collection = collection,
            Err(error) => read.error = Some(error),
        }
        match open.stock(side) {
            Ok(stock) => read.stock = stock,
            Err(error) => read.error = Some(error),
        }
        let judged = |mut roster: Roster| {
            open.limit(side, &mut roster);
            Force::new(roster)
        };
        read.force = match &read.stock {
            Some(stock) => Some(judged(stock.force())),
            None if read.error.is_some() => None,
            None => read.collection.clone().map(judged).filter(Force::is_legal),
        };
        read
    }

    pub fn rosters(&self) -> impl Iterator<Item = &Roster> {
        let stock = self.stock.iter().map(|stock| &stock.roster);
        stock.chain(&self.collection)
    }

    pub fn reasons_to_amend(&self) -> Vec<String> {
        let name = self.side.name();
        let Some(drawn) = &self.open.side(self.side).drawn else {
            return Vec::new();
        };
        let Some(force) = &self.force else {
            let ways = "Put its house rules back, or amend the game under its list's";
            return vec![format!("The {name}'s force cannot be read. {ways}.")];
        };
        let mut reasons = Vec::new();
        let then = || self.open.read(&drawn.collection).ok().and_then(contents);
        if self
            .collection
            .clone()
            .is_some_and(|now| contents(now) != then())
        {
            reasons.push(format!(
                "The {name}'s collection has changed since its force was chosen."
            ));
        }
        let is_missed = |owner: &&String| {
            let mut entries = force.roster().entries.iter();
            entries.any(|own| own.is_owned_by(owner) || own.is_for(owner))
        };
        let missed = series(self.open.game.absent.iter().filter(is_missed), "and");
        if !missed.is_empty() {
            reasons.push(format!(
                "The {name} still depends on {missed}, who cannot come."
            ));
        }
        reasons
    }

    pub fn view(&self, ratio: Option<Ratio>) -> SideView {
        let mut view = SideView {
            refusal: self.error.as_ref().map(Live::of_error),
            ..SideView::default()
        };
        let Some(roster) = self.rosters().next() else {
            return view;
        };
        view.title = roster.title().to_owned();
        let first = roster.entries.first();
        let nation = first.and_then(|own| roster.known_nation_of(own));
        view.nation = nation.map(str::to_owned);
        view.findings = Some(Outcome::of(|document| self.remark(document)));
        let Some(force) = &self.force else {
            let points = counted(Priced::new(roster.clone()).total, "point");
            view.summary = format!("A collection of {points}. It has no force yet.");
            return view;
        };
        let legality = verdict::legality(force).to_lowercase();
        view.summary = Verdict::of(force).words;
        view.brief = format!("{}, {legality}", force.priced.total);
        view.tone = verdict::tone(force.is_legal());
        let Some(stock) = &self.stock else {
            return view;
        };
        let side = self.side;
        let mut roster = force.roster().clone();
        roster.header.agreement = ratio.map(|ratio| Agreement { side, ratio });
        view.text = written(&roster).ok();
        let command = |player: &String| CommandView::of(player, force, view.text.as_deref());
        view.commands = self.open.side(side).players.iter().map(command).collect();
        view.table = pieces(stock, true);
        view.home = pieces(stock, false);
        view
    }

    /// The game's own copy has spelled the collection's guesses out, so they are taken from that.
    fn remark(&self, document: &mut Document) {
        if let Some(collection) = &self.collection {
            guesses::guesses(document, &collection.guesses);
        }
        if let (Some(force), Some(_)) = (&self.force, &self.stock) {
            verdict::findings(document, force);
            document.bullets(game::waves(&force.priced).as_slice());
        }
    }
}

/// All that a list says, but for its name.
fn contents(mut roster: Roster) -> Option<String> {
    roster.header.name = None;
    written(&roster).ok()
}

impl CommandView {
    fn of(player: &str, side: &Force, text: Option<&str>) -> CommandView {
        let entries = &side.roster().entries;
        let own = Vec::from_iter((0..entries.len()).filter(|&index| entries[index].is_for(player)));
        let for_him = spell::setting_line(SettingKey::Player, &spell::value(player));
        CommandView {
            player: player.to_owned(),
            title: format!("{}, {}", side.roster().title(), Roster::whose(player)),
            text: text
                .filter(|_| !own.is_empty())
                .map(|text| format!("{for_him}\n{text}")),
            points: side.priced.size_of(own).points,
        }
    }
}

/// What is on the table, or else what is not.
fn pieces(stock: &Stock, are_fielded: bool) -> Vec<Piece> {
    let (mut roster, origins) = stock
        .roster
        .only(|index| (stock.places[index] == Place::Table) == are_fielded);
    if !are_fielded {
        roster = Stock::all_in(Place::Spare, roster).without_players().roster;
    }
    let priced = Priced::new(roster);
    let roster = &priced.roster;
    let rows = Rows {
        priced: &priced,
        origins: Some(&origins),
        is_for_umpire: true,
        so_far: None,
        first_guess: 0,
    };
    let piece = |((_, member), row): ((usize, Member), Row)| {
        let shared = |tag: Tag| {
            roster
                .shared_by(member, |own| own.tag(tag))
                .map(str::to_owned)
        };
        Piece {
            row,
            player: shared(Tag::Player),
            arrives: shared(Tag::Arrives),
            is_pinned: roster.shared_by(member, |own: &Entry| Some(own.keep)) == Some(true),
            is_several: matches!(member, Member::Entry(index) if roster.entries[index].count > 1),
        }
    };
    roster.members().zip(rows.members()).map(piece).collect()
}
