//! `split` against every way to share out the brigades.

use fastrand::Rng;

use crate::catalogue::{Catalogue, Points};
use crate::fit::tests::whole::random_army;
use crate::fit::tests::{combinations, priced, rounds};
use crate::game::split::{Manner, split};
use crate::price::Priced;
use crate::roster::{Entry, Level, Tag};

const NAMES: [&str; 3] = ["Alan", "Bea", "Colin"];

/// One way to share a side: who has each entry.
struct Way<'a> {
    side: &'a Priced,
    players: usize,
    holders: Vec<usize>,
}

impl Way<'_> {
    /// Each player's points, in the entries that `counts` lets through.
    fn points(&self, counts: impl Fn(usize) -> bool) -> Vec<Points> {
        let mut points = vec![0; self.players];
        for (index, &holder) in self.holders.iter().enumerate() {
            points[holder] += self.side.points(index) * Points::from(counts(index));
        }
        points
    }

    fn entry(&self, index: usize) -> &Entry {
        &self.side.roster.entries[index]
    }

    fn named(&self, index: usize, tag: Tag) -> Option<usize> {
        let name = self.entry(index).tag(tag)?;
        NAMES[..self.players].iter().position(|own| *own == name)
    }

    fn level(&self, index: usize) -> Option<Level> {
        self.side.roster.formations[self.entry(index).formation?].level
    }

    fn commands_a_division(&self, index: usize) -> bool {
        let formation = self.entry(index).formation;
        let commander = formation.and_then(|own| self.side.roster.formations[own].commander);
        self.level(index) == Some(Level::Division) && commander == Some(index)
    }

    /// The entries of each formation of this level.
    fn formations(&self, level: Level) -> Vec<Vec<usize>> {
        let roster = &self.side.roster;
        let all = 0..roster.formations.len();
        let all = all.filter(|&own| roster.formations[own].level == Some(level));
        let entries = |own| {
            Vec::from_iter(
                (0..self.holders.len()).filter(|&index| roster.holds(Some(own), self.entry(index))),
            )
        };
        all.map(entries).collect()
    }

    fn is_parted(&self, entries: &[usize]) -> bool {
        entries
            .iter()
            .any(|&own| self.holders[own] != self.holders[entries[0]])
    }

    /// Lower is better: how uneven it is, its strays, its parted divisions, the figures that
    /// players borrow from each other, and then its spread.
    fn faults(&self) -> (Points, usize, usize, Points, Points) {
        let totals = self.points(|_| true);
        let largest = *totals.iter().max().unwrap();
        let spread = largest - totals.iter().min().unwrap();
        let divisions = self.formations(Level::Division);
        let mut strays = 0;
        for entries in &divisions {
            let (in_brigades, loose): (Vec<usize>, _) = entries
                .iter()
                .partition(|&&own| self.level(own) == Some(Level::Brigade));
            let is_stray = |&&own: &&usize| {
                !self.commands_a_division(own)
                    && in_brigades
                        .iter()
                        .all(|&other| self.holders[other] != self.holders[own])
            };
            strays += loose.iter().filter(is_stray).count();
        }
        let parted = divisions.iter().filter(|own| self.is_parted(own)).count();
        let is_borrowed = |index: usize| {
            self.named(index, Tag::Owner)
                .is_some_and(|owner| owner != self.holders[index])
        };
        let borrowed = self.points(is_borrowed).iter().sum();
        let excess = if spread * 5 <= largest { 0 } else { spread };
        (excess, strays, parted, borrowed, spread)
    }

    fn is_allowed(&self) -> bool {
        let roster = &self.side.roster;
        let all = 0..self.holders.len();
        let has_troops = |player| {
            all.clone()
                .any(|own| self.holders[own] == player && self.entry(own).is_troops())
        };
        let is_as_labelled = |own| {
            self.named(own, Tag::Player)
                .is_none_or(|player| player == self.holders[own])
        };
        let is_with_his_troops = |formation: usize| {
            let is_his = |index: usize| {
                self.entry(index).is_troops() && roster.holds(Some(formation), self.entry(index))
            };
            let troops = self.points(is_his);
            let commander = roster.formations[formation].commander;
            commander.is_none_or(|own| Some(&troops[self.holders[own]]) == troops.iter().max())
        };
        !self
            .formations(Level::Brigade)
            .iter()
            .any(|own| self.is_parted(own))
            && (0..self.players).all(has_troops)
            && all.clone().all(is_as_labelled)
            && (0..roster.formations.len()).all(is_with_his_troops)
    }
}

/// Every allowed way. A brigade's later entries can only go with its first.
fn ways(side: &Priced, players: usize) -> Vec<Way<'_>> {
    let roster = &side.roster;
    let choices = |holders: &[usize]| {
        let index = holders.len();
        let formation = roster.entries[index]
            .formation
            .map(|own| &roster.formations[own]);
        match formation.is_some_and(|own| own.level == Some(Level::Brigade) && own.start < index) {
            true => vec![holders[index - 1]],
            false => (0..players).collect(),
        }
    };
    let all = combinations(roster.entries.len(), choices);
    let ways = all.into_iter().map(|holders| Way {
        side,
        players,
        holders,
    });
    ways.filter(Way::is_allowed).collect()
}

/// Some of its units have an owner, and a few of its brigades a player.
fn labelled_army(random: &mut Rng) -> String {
    let army = random_army(random, 11);
    let has_labels = random.bool();
    let line = |line: &str| {
        let name = NAMES[random.usize(..NAMES.len())];
        match random.u8(..6) {
            0 if has_labels && line.contains("Brigade:") => format!("{line} {{Player={name}}}\n"),
            ..4 if has_labels && line.contains("X:") => format!("{line} {{Owner={name}}}\n"),
            _ => format!("{line}\n"),
        }
    };
    army.lines().map(line).collect()
}

#[test]
fn commands_are_as_good_as_brute_force_makes_them() {
    let mut random = Rng::with_seed(1809);
    let mut manners = Vec::new();
    for round in 0..rounds(1200) {
        let text = labelled_army(&mut random);
        let side = priced(&text, &Catalogue::manx());
        let players = 2 + round % 2;
        let context = format!("{players} players of\n{text}");
        let split = split(&side, &NAMES.map(str::to_owned)[..players]);
        for (index, entry) in side.roster.entries.iter().enumerate() {
            let shared: u32 = split.counts.iter().map(|counts| counts[index]).sum();
            assert_eq!(shared, entry.count, "{context}");
        }
        manners.push(split.manner);
        if matches!(split.manner, Manner::Units(_)) {
            continue;
        }
        let Some(best) = ways(&side, players).iter().map(Way::faults).min() else {
            assert!(!split.idle(&side).is_empty(), "{context}");
            continue;
        };
        let holder = |index: usize| {
            split
                .counts
                .iter()
                .position(|counts| counts[index] > 0)
                .unwrap()
        };
        let found = Way {
            side: &side,
            players,
            holders: (0..side.prices.len()).map(holder).collect(),
        };
        assert!(found.is_allowed() && split.is_proved, "{context}");
        assert_eq!(found.faults(), best, "{context}");
    }
    for manner in [Manner::WholeFormations, Manner::DivisionsParted] {
        assert!(
            manners.contains(&manner),
            "no side was shared as {manner:?}"
        );
    }
}
