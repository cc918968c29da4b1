//! What a player sees of his battle: its head, and a row for each formation and piece.

use std::ops::Range;

use serde::Serialize;

use super::morale::{TestCard, standing, test_card};
use super::panel::{Tap, Target};
use super::{KeptBattle, Replayed};
use crate::base::keyword::Keyword;
use crate::battle::{Battle, Mark, Piece, State, Troops};
use crate::catalogue::{Points, Rank};
use crate::error::Error;
use crate::job::page::live::Symbol;
use crate::report::{Tone, guesses};
use crate::roster::{Entry, Member, Step, Tag, Unit};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BattleView {
    turn: u32,
    lost: Points,
    left: Points,
    rows: Vec<BattleRow>,
    tests: Vec<TestCard>,
    log: Vec<String>,
    /// Why the last event did not happen.
    refusal: Option<String>,
    /// How many events Undo leaves, if there is any to undo.
    before_last: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct BattleRow {
    target: Target,
    depth: usize,
    /// In full, and as it stands under its regiment.
    called: String,
    name: String,
    about: String,
    symbol: Option<Symbol>,
    nation: Option<String>,
    /// Its figures, and those that it had at the start or when it was reformed.
    strength: Option<(u32, u32)>,
    /// Such as "Routing".
    state: Option<(Tone, String)>,
    /// What is done too often to open a panel for.
    taps: Vec<Tap>,
}

pub fn view(kept: &KeptBattle) -> Result<BattleView, Error> {
    let Replayed {
        battle,
        before_last,
        refusal,
    } = kept.replayed()?;
    let (lost, left) = battle.points();
    let (rows, tests) = Rows::of(&battle).all();
    Ok(BattleView {
        turn: battle.turn,
        lost,
        left,
        rows,
        tests,
        log: battle.log,
        refusal: refusal.map(|problem| format!("Nothing is changed: {}.", problem.message)),
        before_last,
    })
}

struct Rows<'a> {
    battle: &'a Battle,
    /// The player's own entries, and any other player's that his tests depend on.
    shown: Vec<usize>,
}

impl<'a> Rows<'a> {
    fn of(battle: &'a Battle) -> Rows<'a> {
        let entries = &battle.side.entries;
        let mut formations = Vec::new();
        for entry in entries.iter().filter(|entry| battle.is_own(entry)) {
            formations.extend((!formations.contains(&entry.formation)).then_some(entry.formation));
        }
        let posts = formations.iter().flat_map(|&own| battle.posts_above(own));
        let generals = Vec::from_iter(posts.map(|post| battle.pieces[post].entry));
        let concerns_him = |index: usize| match entries[index].unit {
            Unit::Battalion(_) => formations.contains(&entries[index].formation),
            Unit::General(own) => own.rank == Rank::SpareGeneral || generals.contains(&index),
            _ => false,
        };
        let is_shown = |&index: &usize| battle.is_own(&entries[index]) || concerns_him(index);
        let shown = (0..entries.len()).filter(is_shown).collect();
        Rows { battle, shown }
    }

    /// With each test that is due, after its brigade's last row.
    fn all(&self) -> (Vec<BattleRow>, Vec<TestCard>) {
        let side = &self.battle.side;
        let mut rows = vec![self.formation(None, 0)];
        let mut tests = Vec::new();
        // A formation that is yet to arrive shows only its heading.
        let mut closed: Option<usize> = None;
        for (depth, step) in side.outline() {
            match step {
                Step::Close(index) if closed == Some(index) => closed = None,
                _ if closed.is_some() => {}
                Step::Open(index) if self.pieces_in(Some(index)).next().is_some() => {
                    rows.push(self.formation(Some(index), depth));
                    closed = self.is_expected(Some(index)).then_some(index);
                }
                Step::Entry(index) if self.shown.contains(&index) => {
                    for unit in self.battle.units_of(index) {
                        rows.extend(self.unit(unit, depth));
                    }
                    let brigade = side.entries[index].formation;
                    let mut later = self.shown.iter().filter(|&&own| own > index);
                    if later.all(|&own| side.entries[own].formation != brigade) {
                        tests.extend(test_card(self.battle, brigade, rows.len() - 1));
                    }
                }
                _ => {}
            }
        }
        (rows, tests)
    }

    fn pieces_in(&self, formation: Option<usize>) -> impl Iterator<Item = usize> {
        let side = &self.battle.side;
        let held = self
            .shown
            .iter()
            .filter(move |&&own| side.holds(formation, &side.entries[own]));
        held.flat_map(|&entry| self.battle.pieces_of(entry))
    }

    fn is_expected(&self, formation: Option<usize>) -> bool {
        let mut pieces = self.pieces_in(formation);
        pieces.all(|own| self.battle.pieces[own].state == State::Expected)
    }

    fn formation(&self, formation: Option<usize>, depth: usize) -> BattleRow {
        let battle = self.battle;
        let mut row = BattleRow::new(
            Target::Formation(formation),
            depth,
            battle.name_of(formation),
        );
        row.nation = self.nation(battle.side.nation_in(formation));
        if let Some(index) = formation.filter(|_| self.is_expected(formation)) {
            let when = battle
                .side
                .shared_by(Member::Formation(index), Entry::arrival);
            row.state = Some(arrival(when));
            let is_timed = battle
                .side
                .contents(index)
                .iter()
                .all(|own| own.first_turn().is_some());
            row.taps
                .extend(Tap::arrive(battle, self.pieces_in(formation)).filter(|_| !is_timed));
            return row;
        }
        let has_battalions = |own: usize| {
            let piece = &battle.pieces[own];
            piece.troops.is_battalion() && battle.entry(piece).formation == formation
        };
        if self.pieces_in(formation).any(has_battalions) {
            row.about = standing(battle, formation);
        }
        if battle.has_failed(formation) {
            row.state = Some((Tone::Bad, "Cannot advance".to_owned()));
        }
        row
    }

    /// A regiment or a battery has a row of its own, above those of its parts.
    fn unit(&self, unit: Range<usize>, depth: usize) -> Vec<BattleRow> {
        let battle = self.battle;
        let first = &battle.pieces[unit.start];
        let entry = battle.entry(first);
        let mut parts = Vec::from_iter(unit.clone());
        parts.retain(|&own| battle.pieces[own].state != State::Joined);
        let mut head = match first.part {
            _ if parts.is_empty() => return Vec::new(),
            Some(_) => BattleRow::new(Target::Unit(unit.start), depth, &first.name),
            None => self.piece(parts.remove(0), depth),
        };
        head.symbol = Some(Symbol::of(&entry.unit));
        head.nation = self.nation(battle.side.traits(entry).spelled_nation());
        let mut about = vec![self.kind_of(first)];
        let is_guess = battle.is_guess(unit.clone());
        about.extend(is_guess.then(|| guesses::MARK.to_owned()));
        let player = entry.tag(Tag::Player).filter(|_| !battle.is_own(entry));
        about.extend(player.map(|player| format!("played by {player}")));
        head.about = about.join(", ");
        if first.state == State::Expected {
            head.state = Some(arrival(entry.arrival()));
            head.taps
                .extend(Tap::arrive(battle, unit).filter(|_| entry.first_turn().is_none()));
            return vec![head];
        }
        let parts = parts.into_iter().map(|own| self.piece(own, depth + 1));
        std::iter::once(head).chain(parts).collect()
    }

    fn piece(&self, index: usize, depth: usize) -> BattleRow {
        let battle = self.battle;
        let piece = &battle.pieces[index];
        let mut row = BattleRow::new(Target::Piece(index), depth, &piece.called());
        row.name
            .clone_from(piece.part.as_ref().unwrap_or(&piece.name));
        if let Troops::Gun(gun) = piece.troops {
            row.about
                .clone_from(&battle.catalogue().artillery.guns[gun].name);
        }
        row.state = self.state(index);
        if !piece.troops.is_single() {
            row.strength = Some((piece.strength(), piece.most));
            row.taps
                .extend(Tap::mark(battle, "Rallied", [index], Mark::Rallied));
            row.taps
                .extend(piece.state.is_on_table().then(|| Tap::take_off(index, 1)));
        }
        row
    }

    fn state(&self, index: usize) -> Option<(Tone, String)> {
        let pieces = &self.battle.pieces;
        let piece = &pieces[index];
        let (tone, mut words) = match piece.state {
            State::Routing => (Tone::Bad, vec!["Routing".to_owned()]),
            State::Retiring => (Tone::Warning, vec!["Retiring".to_owned()]),
            State::Rallied => (Tone::Plain, vec!["Rallied".to_owned()]),
            State::Lost => return Some((Tone::Faint, self.fate(index))),
            State::Steady | State::Expected | State::Joined => (Tone::Plain, Vec::new()),
        };
        words.extend(
            piece
                .post
                .map(|post| format!("In place of {}", pieces[post].name)),
        );
        words.extend(piece.counts_as.map(|size| format!("Counts as {size}")));
        (!words.is_empty()).then(|| (tone, words.join(". ")))
    }

    fn fate(&self, index: usize) -> String {
        let pieces = &self.battle.pieces;
        match self.battle.holder(index) {
            Some(spare) => format!("Killed, and replaced by {}", pieces[spare].name),
            None if pieces[index].general().is_some() => "Killed".to_owned(),
            None => "Lost".to_owned(),
        }
    }

    /// What a unit now is, without its numbers.
    fn kind_of(&self, first: &Piece) -> String {
        let catalogue = self.battle.catalogue();
        match (first.troops, &self.battle.entry(first).unit) {
            (Troops::Battalion(own), _) => catalogue.infantry.classes[own.class].name.clone(),
            (Troops::Squadron(kind), _) => {
                format!("{} cavalry", catalogue.cavalry.types[kind].name)
            }
            (Troops::General(own), _) => {
                let bonus = catalogue.staff.bonus[&own.rating];
                format!("{} ({bonus:+})", own.rank.name())
            }
            (Troops::Gun(gun), _) if first.part.is_none() => {
                catalogue.artillery.guns[gun].name.clone()
            }
            (_, Unit::Artillery(own)) => format!("{} artillery", own.quality.name()),
            (_, unit) => unit.describe(catalogue),
        }
    }

    fn nation(&self, spelled: Option<&str>) -> Option<String> {
        Some(self.battle.side.usual_name_of(spelled?).to_owned())
    }
}

fn arrival(when: Option<String>) -> (Tone, String) {
    (
        Tone::Faint,
        format!("Arrives {}", when.as_deref().unwrap_or("later")),
    )
}

impl BattleRow {
    fn new(target: Target, depth: usize, name: &str) -> BattleRow {
        BattleRow {
            target,
            depth,
            called: name.to_owned(),
            name: name.to_owned(),
            about: String::new(),
            symbol: None,
            nation: None,
            strength: None,
            state: None,
            taps: Vec::new(),
        }
    }
}
