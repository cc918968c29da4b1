//! `split` against every way to share out the brigades.

use fastrand::Rng;

use crate::catalogue::{Catalogue, Points};
use crate::fit::tests::whole::random_army;
use crate::fit::tests::{combinations, priced, taken_from};
use crate::game::split::{Manner, split};
use crate::price::Priced;
use crate::roster::Level;

/// One way to share a side: who has each entry.
struct Way<'a> {
    side: &'a Priced,
    players: usize,
    owners: Vec<usize>,
}

impl Way<'_> {
    /// Each player's points, in the entries that `counts` lets through.
    fn points(&self, counts: impl Fn(usize) -> bool) -> Vec<Points> {
        let mut points = vec![0; self.players];
        for (index, &owner) in self.owners.iter().enumerate() {
            points[owner] += self.side.points(index) * Points::from(counts(index));
        }
        points
    }

    fn spread(&self) -> Points {
        let totals = self.points(|_| true);
        totals.iter().max().unwrap() - totals.iter().min().unwrap()
    }

    fn is_even(&self) -> bool {
        self.spread() * 10 <= self.points(|_| true).into_iter().max().unwrap()
    }

    fn keeps_whole(&self, level: Level) -> bool {
        let roster = &self.side.roster;
        let mut formations = roster.formations.iter().enumerate();
        formations.all(|(index, formation)| {
            let mut entries = roster.entries.iter().zip(&self.owners);
            let first_owner = self.owners[formation.start];
            formation.level != Some(level)
                || entries.all(|(entry, &owner)| {
                    !roster.holds(Some(index), entry) || owner == first_owner
                })
        })
    }

    fn is_allowed(&self) -> bool {
        let roster = &self.side.roster;
        let entries = &roster.entries;
        let has_troops = |player| {
            let mut own = entries.iter().zip(&self.owners);
            own.any(|(entry, &owner)| owner == player && entry.is_troops())
        };
        let is_with_his_troops = |formation: usize| {
            let is_his = |index: usize| {
                entries[index].is_troops() && roster.holds(Some(formation), &entries[index])
            };
            let troops = self.points(is_his);
            let commander = roster.formations[formation].commander;
            commander.is_none_or(|own| Some(&troops[self.owners[own]]) == troops.iter().max())
        };
        self.keeps_whole(Level::Brigade)
            && (0..self.players).all(has_troops)
            && (0..roster.formations.len()).all(is_with_his_troops)
    }
}

/// Every allowed way. A brigade's later entries can only go with its first.
fn ways(side: &Priced, players: usize) -> Vec<Way<'_>> {
    let roster = &side.roster;
    let choices = |owners: &[usize]| {
        let index = owners.len();
        let formation = roster.entries[index]
            .formation
            .map(|own| &roster.formations[own]);
        match formation.is_some_and(|own| own.level == Some(Level::Brigade) && own.start < index) {
            true => vec![owners[index - 1]],
            false => (0..players).collect(),
        }
    };
    let all = combinations(roster.entries.len(), choices);
    let ways = all.into_iter().map(|owners| Way {
        side,
        players,
        owners,
    });
    ways.filter(Way::is_allowed).collect()
}

#[test]
fn commands_are_as_even_as_brute_force_makes_them() {
    let mut random = Rng::with_seed(1809);
    let mut manners = Vec::new();
    for round in 0..250 {
        let text = random_army(&mut random, 11);
        let side = priced(&text, &Catalogue::manx());
        let players = 2 + round % 2;
        let context = format!("{players} players of\n{text}");
        let Ok(split) = split(&side, players) else {
            continue;
        };
        let commands = split.commands.into_iter().map(Priced::new);
        let taken: Vec<Vec<u32>> = commands
            .map(|command| taken_from(&side, &command))
            .collect();
        for (index, entry) in side.roster.entries.iter().enumerate() {
            let shared: u32 = taken.iter().map(|counts| counts[index]).sum();
            assert_eq!(shared, entry.count, "{context}");
        }
        manners.push(split.manner);
        if matches!(split.manner, Manner::Units(_)) {
            continue;
        }
        let owner = |index: usize| taken.iter().position(|counts| counts[index] > 0).unwrap();
        let owners = (0..side.prices.len()).map(owner).collect();
        let found = Way {
            side: &side,
            players,
            owners,
        };
        assert!(found.is_allowed() && split.is_proved, "{context}");

        let all = ways(&side, players);
        let together = all.iter().filter(|way| way.keeps_whole(Level::Division));
        let together = together
            .min_by_key(|way| way.spread())
            .filter(|way| way.is_even());
        let best = together
            .or(all.iter().min_by_key(|way| way.spread()))
            .unwrap();
        assert_eq!(found.spread(), best.spread(), "{context}");
        assert!(
            together.is_none() || found.keeps_whole(Level::Division),
            "{context}"
        );
    }
    for manner in [
        Manner::WholeDivisions,
        Manner::DivisionsParted,
        Manner::WholeBrigades,
    ] {
        assert!(
            manners.contains(&manner),
            "no side was shared as {manner:?}"
        );
    }
}
