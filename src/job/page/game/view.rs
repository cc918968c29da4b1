//! What an umpire sees of a game. It never fails: whatever cannot be read is said in its place.

use serde::Serialize;

use super::{OpenGame, written};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::base::text::are_same_words;
use crate::catalogue::{Catalogue, Points, Scenario};
use crate::error::Error;
use crate::game::Game;
use crate::game::stock::{Place, Stock};
use crate::job::page::live::{Live, Row, Rows};
use crate::job::page::outcome::Outcome;
use crate::job::sides::shared_rows;
use crate::list::keys::SettingKey;
use crate::list::spell;
use crate::price::Priced;
use crate::report::verdict::{self, Verdict};
use crate::report::{Document, Tone, comparison, game, guesses};
use crate::roster::{Agreement, Entry, Member, Ratio, Roster, Side, Tag};
use crate::verdict::Force;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameView {
    /// Each with its ratio.
    scenarios: Vec<(Scenario, String)>,
    /// There is none until both sides have a force.
    verdict: Option<Verdict>,
    warnings: Vec<String>,
    /// A collection has changed, or an owner is absent, since the forces were chosen.
    is_waiting: bool,
    owners: Vec<String>,
    sides: [SideView; 2],
    /// How far the game is from its ratio, and both sides by arm.
    margin: Outcome,
    /// Whom to ring, since the game was amended.
    changes: Option<Outcome>,
    packing: Outcome,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SideView {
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

/// All that can be read of one side.
struct Read {
    collection: Option<Result<Roster, Error>>,
    stock: Result<Option<Stock>, Error>,
    /// What is on the table, or else a collection that is legal as it stands.
    force: Option<Force>,
}

pub fn view(open: &OpenGame) -> GameView {
    let sides = Side::BOTH.map(|side| Read::of(side, open));
    let mut rosters = sides.iter().flat_map(Read::rosters);
    let catalogue = rosters
        .next()
        .map_or_else(Catalogue::manx, |own| own.catalogue.clone());
    let ratio = open.ratio(&catalogue).ok();
    let scenario = |&own: &Scenario| (own, Ratio::of(own, &catalogue).to_string());
    let waiting = Vec::from_iter(
        Side::BOTH
            .into_iter()
            .flat_map(|side| sides[side as usize].reasons_to_amend(side, open)),
    );
    let mut view = GameView {
        scenarios: Scenario::ALL.iter().map(scenario).collect(),
        verdict: None,
        is_waiting: !waiting.is_empty(),
        warnings: waiting,
        owners: owners(&sides, open),
        sides: Side::BOTH.map(|side| sides[side as usize].view(side, ratio, open)),
        margin: Outcome::of(|_| ()),
        changes: None,
        packing: Outcome::of(|_| ()),
    };
    if let [Some(Ok(attacker)), Some(Ok(defender))] = sides.each_ref().map(|own| &own.collection) {
        let overlap = shared_rows(std::slice::from_ref(attacker), defender);
        view.warnings
            .extend(overlap.map(|own| format!("Mind that {own}.")));
    }
    if let ([Some(attacker), Some(defender)], Some(ratio)) =
        (sides.each_ref().map(|own| &own.force), ratio)
    {
        view.compare([attacker, defender], ratio, open);
    }
    view
}

/// Those who are absent can be marked present again, even if no list has them now.
fn owners(sides: &[Read; 2], open: &OpenGame) -> Vec<String> {
    let rosters = sides.iter().flat_map(Read::rosters);
    let named = rosters.flat_map(|roster| roster.named_under(Tag::Owner));
    let mut owners: Vec<String> = open.game.absent.clone();
    for name in named {
        if !owners.iter().any(|own| are_same_words(own, name)) {
            owners.push(name.to_owned());
        }
    }
    owners.sort_by_cached_key(|own| own.to_lowercase());
    owners
}

impl GameView {
    fn compare(&mut self, forces: [&Force; 2], ratio: Ratio, open: &OpenGame) {
        if let Err(problem) = forces[0].roster().check_same_rules(forces[1].roster()) {
            self.warnings.push(format!(
                "The sides cannot be compared, since {}.",
                problem.message
            ));
            return;
        }
        let game = Game::new(forces, ratio);
        self.verdict = Some(comparison::verdict_on(&game));
        self.margin = Outcome::of(|document| {
            comparison::margin(document, &game);
            document.table(comparison::side_by_side(forces));
        });
        self.packing = Outcome::of(|document| game::packing_list(document, forces));
        let before = open.game.before.as_ref();
        if let Some([Ok(attacker), Ok(defender)]) =
            before.map(|texts| texts.each_ref().map(|text| open.read(text)))
        {
            let owner = Tag::Owner.aspect();
            let changes = game::amendments([attacker, defender], forces, &owner);
            let write = |document: &mut Document| game::amended(document, &changes, &owner);
            self.changes = (!changes.is_empty()).then(|| Outcome::of(write));
        }
    }
}

impl Read {
    fn of(side: Side, open: &OpenGame) -> Read {
        let collection = open.collection(side);
        let stock = open.stock(side);
        let force = match (&stock, &collection) {
            (Ok(Some(stock)), _) => Some(Force::new(stock.force())),
            (Ok(None), Some(Ok(all))) => Some(Force::unmended(all.clone())).filter(Force::is_legal),
            _ => None,
        };
        Read {
            collection,
            stock,
            force,
        }
    }

    fn rosters(&self) -> impl Iterator<Item = &Roster> {
        let stock = self.stock.iter().flatten().map(|stock| &stock.roster);
        stock.chain(self.collection.iter().flatten())
    }

    fn reasons_to_amend(&self, side: Side, open: &OpenGame) -> Vec<String> {
        let (Some(drawn), Some(force)) = (&open.side(side).drawn, &self.force) else {
            return Vec::new();
        };
        let name = side.name();
        let mut reasons = Vec::new();
        if let Some(Ok(now)) = &self.collection
            && open.read(&drawn.collection).ok().and_then(contents) != contents(now.clone())
        {
            reasons.push(format!(
                "The {name}'s collection has changed since its force was chosen."
            ));
        }
        let entries = &force.roster().entries;
        let is_missed = |owner: &&String| {
            entries
                .iter()
                .any(|own| own.is_owned_by(owner) || own.is_for(owner))
        };
        let missed = series(open.game.absent.iter().filter(is_missed), "and");
        if !missed.is_empty() {
            reasons.push(format!(
                "The {name} still depends on {missed}, who cannot come."
            ));
        }
        reasons
    }

    fn view(&self, side: Side, ratio: Option<Ratio>, open: &OpenGame) -> SideView {
        let mut view = SideView::default();
        let collection = self.collection.as_ref();
        let error = self
            .stock
            .as_ref()
            .err()
            .or(collection.and_then(|own| own.as_ref().err()));
        view.refusal = error.map(Live::of_error);
        let Some(roster) = self.rosters().next() else {
            return view;
        };
        view.title = roster.title().to_owned();
        let nation = roster
            .entries
            .first()
            .and_then(|own| roster.known_nation_of(own));
        view.nation = nation.map(str::to_owned);
        let mut guessed = self.collection.iter().flatten().map(|own| &own.guesses[..]);
        view.findings = Some(Outcome::of(|document| {
            guesses::guesses(document, guessed.next().unwrap_or_default());
            if let (Some(force), Ok(Some(_))) = (&self.force, &self.stock) {
                verdict::findings(document, force);
                document.bullets(game::waves(&force.priced).as_slice());
            }
        }));
        let Some(force) = &self.force else {
            let points = counted(Priced::new(roster.clone()).total, "point");
            view.summary = format!("A collection of {points}. Its force is not chosen yet.");
            return view;
        };
        view.summary = Verdict::of(force).words;
        view.brief = format!(
            "{}, {}",
            force.priced.total,
            verdict::legality(force).to_lowercase()
        );
        view.tone = verdict::tone(force.is_legal());
        if let Ok(Some(stock)) = &self.stock {
            let mut roster = force.roster().clone();
            roster.header.agreement = ratio.map(|ratio| Agreement { side, ratio });
            view.text = written(&roster).ok();
            let command = |player: &String| CommandView::of(player, force, view.text.as_deref());
            view.commands = open.side(side).players.iter().map(command).collect();
            view.table = pieces(stock, true);
            view.home = pieces(stock, false);
        }
        view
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
