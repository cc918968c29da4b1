//! Each brigade's morale. A brigade is whatever holds battalions directly.

use super::{Battle, Piece, State, cannot};
use crate::aids::manx::{self, Brigade};
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};

#[derive(Default)]
pub struct Morale {
    /// Each battalion that has been lost since the last test, with the brigade as that loss left it.
    /// Only the latest is tested, but it may prove to have been a slip.
    losses: Vec<(usize, Test)>,
    has_failed: bool,
}

/// A brigade at one moment.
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

    fn morale_of(&mut self, brigade: Option<usize>) -> &mut Morale {
        self.morale.entry(brigade).or_default()
    }

    /// A battalion has just been lost.
    pub(super) fn count_loss(&mut self, index: usize) {
        let brigade = self.entry(&self.pieces[index]).formation;
        let test = self.as_it_stands(brigade);
        self.morale_of(brigade).losses.push((index, test));
    }

    /// A battalion was never lost, so it brings no test, and later tests must count it as standing.
    pub(super) fn take_back_loss(&mut self, index: usize) {
        let piece = &self.pieces[index];
        let was_fresh = is_fresh(piece);
        let losses = &mut self.morale_of(self.entry(piece).formation).losses;
        let place = losses.iter().rposition(|&(own, _)| own == index);
        if let Some(place) = place {
            losses.remove(place);
        }
        for (_, later) in &mut losses[place.unwrap_or(0)..] {
            later.numbers.lost -= 1;
            later.numbers.fresh += u32::from(was_fresh);
            later.standing += 1;
        }
    }

    /// One that has failed, or has no troops left, has nothing to test for.
    fn is_in_play(&self, brigade: Option<usize>) -> bool {
        let remains = |own: &Piece| own.strength() > 0 && self.entry(own).is_troops();
        !self.has_failed(brigade) && self.pieces_in(brigade).any(remains)
    }

    pub fn due(&self, brigade: Option<usize>) -> Result<Test, Problem> {
        match self.morale.get(&brigade).and_then(|own| own.losses.last()) {
            Some(&(_, test)) if self.is_in_play(brigade) => Ok(test),
            _ => Err(cannot("no test is due")),
        }
    }

    pub(super) fn count_fresh(
        &mut self,
        brigade: Option<usize>,
        count: u32,
    ) -> Result<String, Problem> {
        let count = count.min(self.due(brigade)?.standing);
        if let Some((_, test)) = self.morale_of(brigade).losses.last_mut() {
            test.numbers.fresh = count;
        }
        let fresh = counted(count, "fresh battalion");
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
            losses: Vec::new(),
            has_failed: !passes,
        };
        self.morale.insert(brigade, morale);
    }
}
