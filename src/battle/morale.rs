//! Each brigade's morale. A brigade is whatever holds battalions directly.

use super::{Battle, Piece, State, cannot};
use crate::aids::manx::{self, Brigade};
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};

#[derive(Default)]
pub struct Morale {
    /// The player's own count, for the test that is due.
    pub fresh: Option<u32>,
    has_failed: bool,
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

    pub fn count_battalions(&self, brigade: Option<usize>, counts: impl Fn(&Piece) -> bool) -> u32 {
        let battalions = self
            .pieces_in(brigade)
            .filter(|own| own.troops.is_battalion());
        battalions.filter(|own| counts(own)).count() as u32
    }

    pub fn is_brigade(&self, formation: Option<usize>) -> bool {
        self.count_battalions(formation, |_| true) > 0
    }

    /// The most that a player can count as fresh.
    pub fn standing(&self, brigade: Option<usize>) -> u32 {
        self.count_battalions(brigade, |own| own.state.is_in_order())
    }

    /// The numbers that it would test with now.
    pub fn numbers(&self, brigade: Option<usize>) -> Brigade {
        let by_ruling = self.count_battalions(brigade, is_fresh);
        let corrected = self.morale.get(&brigade).and_then(|own| own.fresh);
        let leader = self.line_of_command(brigade).first().copied();
        Brigade {
            lost: self.count_battalions(brigade, |own| own.state.counts_as_lost()),
            fresh: corrected.unwrap_or(by_ruling).min(self.standing(brigade)),
            bonus: leader.map_or(0, |leader| self.bonus_of(leader)),
        }
    }

    pub fn has_failed(&self, brigade: Option<usize>) -> bool {
        self.morale.get(&brigade).is_some_and(|own| own.has_failed)
    }

    /// The test that it owes. One that has failed, or has no troops left, has nothing to test for.
    pub fn due(&self, brigade: Option<usize>) -> Result<Brigade, Problem> {
        let has_new_loss = self.pieces_in(brigade).any(|own| own.is_untested);
        let remains = |own: &Piece| own.strength() > 0 && self.entry(own).is_troops();
        if !has_new_loss || self.has_failed(brigade) || !self.pieces_in(brigade).any(remains) {
            return Err(cannot("no test is due"));
        }
        Ok(self.numbers(brigade))
    }

    pub(super) fn count_fresh(
        &mut self,
        brigade: Option<usize>,
        count: u32,
    ) -> Result<String, Problem> {
        self.due(brigade)?;
        self.morale.entry(brigade).or_default().fresh = Some(count);
        let fresh = counted(self.numbers(brigade).fresh, "fresh battalion");
        Ok(format!("{} counts {fresh}.", self.name_of(brigade)))
    }

    pub(super) fn take_test(
        &mut self,
        brigade: Option<usize>,
        total: Option<i64>,
        dice: &[u32],
    ) -> Result<String, Problem> {
        let test = self.due(brigade)?;
        let (passes, throw) = match (total, test.certain_result()) {
            (Some(total), _) if test.totals().contains(&total) && !dice.is_empty() => {
                let faces = series(dice, "and");
                (test.passes(total), format!("{total} ({faces})"))
            }
            (Some(total), _) if test.totals().contains(&total) => {
                (test.passes(total), total.to_string())
            }
            (None, Some(passes)) => (passes, "no throw".to_owned()),
            _ => return Err(cannot("the test has changed meanwhile")),
        };
        self.settle(brigade, passes);
        let result = if passes {
            "passes"
        } else {
            "fails, and cannot advance"
        };
        let (name, most) = (self.name_of(brigade), test.highest_passing_total());
        Ok(format!("{name} {result}: {throw}, needing {most} or less."))
    }

    /// Such a test is shown, but does not wait for a tap beyond its turn.
    pub(super) fn pass_what_cannot_fail(&mut self) {
        for brigade in Vec::from_iter(self.morale.keys().copied()) {
            if self
                .due(brigade)
                .is_ok_and(|test| test.certain_result() == Some(true))
            {
                self.settle(brigade, true);
            }
        }
    }

    fn settle(&mut self, brigade: Option<usize>, passes: bool) {
        let morale = Morale {
            fresh: None,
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
