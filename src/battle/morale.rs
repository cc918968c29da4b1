//! Each brigade's morale. A brigade is whatever holds battalions directly.

use super::{Battle, Piece, State, cannot};
use crate::aids::manx::{self, Brigade};
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};

#[derive(Default)]
pub struct Morale {
    due: Option<Test>,
    has_failed: bool,
}

/// A brigade at one moment. A test that is due is of the brigade as its latest loss left it.
#[derive(Clone, Copy)]
pub struct Test {
    pub numbers: Brigade,
    pub leader: Option<usize>,
    /// The most battalions that a player can count as fresh.
    pub standing: u32,
}

fn is_fresh(piece: &Piece) -> bool {
    let is_untouched = piece.state == State::Steady && piece.counts_as.is_none();
    is_untouched && manx::has_figures_to_be_fresh(piece.figures, piece.most)
}

impl Battle {
    fn pieces_in(&self, formation: Option<usize>) -> impl Iterator<Item = &Piece> {
        let is_in_it = move |piece: &&Piece| self.entry(piece).formation == formation;
        self.pieces.iter().filter(is_in_it)
    }

    fn count_battalions(&self, brigade: Option<usize>, counts: impl Fn(&Piece) -> bool) -> u32 {
        let battalions = self
            .pieces_in(brigade)
            .filter(|own| own.troops.is_battalion());
        battalions.filter(|own| counts(own)).count() as u32
    }

    pub fn is_brigade(&self, formation: Option<usize>) -> bool {
        self.count_battalions(formation, |_| true) > 0
    }

    pub fn as_it_stands(&self, brigade: Option<usize>) -> Test {
        let leader = self.line_of_command(brigade).first().copied();
        let numbers = Brigade {
            lost: self.count_battalions(brigade, |own| own.state.counts_as_lost()),
            fresh: self.count_battalions(brigade, is_fresh),
            bonus: leader.map_or(0, |leader| self.bonus_of(leader)),
        };
        let standing = self.count_battalions(brigade, |own| own.state.is_in_order());
        Test {
            numbers,
            leader,
            standing,
        }
    }

    pub fn has_failed(&self, brigade: Option<usize>) -> bool {
        self.morale.get(&brigade).is_some_and(|own| own.has_failed)
    }

    /// One that has failed, or has no troops left, has nothing to test for.
    pub(super) fn set_test(&mut self, brigade: Option<usize>) {
        let has_new_loss = self.pieces_in(brigade).any(|own| own.is_untested);
        let remains = |own: &Piece| own.strength() > 0 && self.entry(own).is_troops();
        let is_in_play = !self.has_failed(brigade) && self.pieces_in(brigade).any(remains);
        let test = self.as_it_stands(brigade);
        let is_due = has_new_loss && is_in_play && test.numbers.lost > 0;
        self.morale.entry(brigade).or_default().due = is_due.then_some(test);
    }

    pub fn due(&self, brigade: Option<usize>) -> Result<Test, Problem> {
        let due = self.morale.get(&brigade).and_then(|own| own.due);
        due.ok_or_else(|| cannot("no test is due"))
    }

    pub(super) fn count_fresh(
        &mut self,
        brigade: Option<usize>,
        count: u32,
    ) -> Result<String, Problem> {
        let mut test = self.due(brigade)?;
        test.numbers.fresh = count.min(test.standing);
        self.morale.entry(brigade).or_default().due = Some(test);
        let fresh = counted(test.numbers.fresh, "fresh battalion");
        Ok(format!("{} counts {fresh}.", self.name_of(brigade)))
    }

    pub(super) fn take_test(
        &mut self,
        brigade: Option<usize>,
        lost: u32,
        needed: i64,
        total: Option<i64>,
        dice: &[u32],
    ) -> Result<String, Problem> {
        if self.due(brigade)?.numbers.lost != lost {
            return Err(cannot("the test has changed meanwhile"));
        }
        let passes = total.is_some_and(|total| total <= needed);
        self.settle(brigade, passes);
        let result = if passes {
            "passes"
        } else {
            "fails, and cannot advance"
        };
        let throw = match total {
            None => "no throw".to_owned(),
            Some(total) if dice.len() > 1 => format!("{total} ({})", series(dice, "and")),
            Some(total) => total.to_string(),
        };
        let name = self.name_of(brigade);
        Ok(format!(
            "{name} {result}: {throw}, needing {needed} or less."
        ))
    }

    pub(super) fn cannot_fail(&self, brigade: Option<usize>) -> bool {
        let result = self.due(brigade).map(|test| test.numbers.certain_result());
        matches!(result, Ok(Some(true)))
    }

    /// Such a test is shown until the turn ends, in case the player counts the fresh otherwise.
    pub(super) fn pass_what_cannot_fail(&mut self) {
        for brigade in Vec::from_iter(self.morale.keys().copied()) {
            if self.cannot_fail(brigade) {
                self.settle(brigade, true);
                let name = self.name_of(brigade);
                self.log
                    .push(format!("{name} passes, since it could not fail."));
            }
        }
    }

    fn settle(&mut self, brigade: Option<usize>, passes: bool) {
        let morale = Morale {
            due: None,
            has_failed: !passes,
        };
        self.morale.insert(brigade, morale);
        for piece in &mut self.pieces {
            if self.side.entries[piece.entry].formation == brigade {
                piece.is_untested = false;
            }
        }
    }
}
