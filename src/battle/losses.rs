//! Taking figures off, and marking what has become of a unit.

use serde::{Deserialize, Serialize};

use super::{Battle, State, cannot};
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};

/// What a player can say of a unit.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", rename = "BattleMark")]
pub enum Mark {
    Arrived,
    Routing,
    Retiring,
    Rallied,
    Lost,
    /// It mends a slip that is too far back to undo.
    NotLost,
}

impl Battle {
    /// Taps on one unit, one after another, share a line of the log.
    pub(super) fn take_off(&mut self, index: usize, figures: i32) -> Result<(), Problem> {
        let piece = self.piece(index)?;
        let left = piece
            .figures
            .saturating_add_signed(figures.saturating_neg())
            .min(piece.most);
        let is_wiped_out = piece.is_wiped_out();
        if !piece.takes_losses() || left == piece.figures {
            let verb = if figures < 0 { "put back" } else { "take off" };
            return Err(cannot(format!(
                "{} has no figures to {verb}",
                piece.called()
            )));
        }
        let mut before = piece.figures;
        if let Some((_, figures)) = self.last_hit.filter(|&(last, _)| last == index) {
            before = figures;
            self.log.pop();
        }
        self.last_hit = Some((index, before));
        self.pieces[index].figures = left;
        if left == 0 {
            self.set_state(index, State::Lost);
        } else if is_wiped_out {
            self.set_state(index, self.pieces[index].former_state);
        }
        let moved = counted(before.abs_diff(left), "figure");
        let way = if left > before { "back" } else { "off" };
        let name = self.pieces[index].called();
        self.log
            .push(format!("{name}: {moved} {way}, {left} left."));
        Ok(())
    }

    /// The state that a mark would put it in, if it can be marked so.
    pub fn marked(&self, index: usize, mark: Mark) -> Option<State> {
        let piece = &self.pieces[index];
        let can_break = piece.state.is_on_table() && piece.troops.can_break();
        let (is_possible, state) = match mark {
            Mark::Arrived => (piece.state == State::Expected, State::Steady),
            Mark::Routing => (can_break, State::Routing),
            Mark::Retiring => (can_break, State::Retiring),
            Mark::Rallied => (piece.state.is_broken(), State::Rallied),
            Mark::Lost => (piece.state.is_on_table(), State::Lost),
            Mark::NotLost => {
                // A general cannot come back to a post that another holds.
                let is_replaced = self.holder(self.post_of(index)).is_some();
                let is_lost = piece.state == State::Lost && piece.figures > 0;
                (is_lost && !is_replaced, piece.former_state)
            }
        };
        (is_possible && state != piece.state).then_some(state)
    }

    pub(super) fn mark(&mut self, pieces: &[usize], mark: Mark) -> Result<String, Problem> {
        let mut states = Vec::new();
        let mut names = Vec::new();
        for &index in pieces {
            let piece = self.piece(index)?;
            let changed = || cannot(format!("{} has changed meanwhile", piece.called()));
            states.push(self.marked(index, mark).ok_or_else(changed)?);
            names.push(piece.name.clone());
        }
        names.dedup();
        let names = match *pieces {
            [] => return Err(cannot("no unit is chosen")),
            [only] if mark == Mark::Lost && self.pieces[only].general().is_some() => {
                return Ok(self.kill(only));
            }
            [only] => self.pieces[only].called(),
            _ => series(names, "and"),
        };
        for (&index, state) in pieces.iter().zip(states) {
            self.set_state(index, state);
        }
        let fate = match mark {
            Mark::Arrived => "arrived",
            Mark::Routing => "routing",
            Mark::Retiring => "retiring",
            Mark::Rallied => "rallied",
            Mark::Lost => "lost",
            Mark::NotLost => "not lost after all",
        };
        let mut said = format!("{names}: {fate}.");
        // Such a test may be out of sight, and does not come into view.
        let first = &self.pieces[pieces[0]];
        let is_loss = first.troops.is_battalion() && first.state.counts_as_lost();
        if is_loss && self.cannot_fail(self.entry(first).formation) {
            said += " Its brigade cannot fail the test.";
        }
        Ok(said)
    }

    pub(super) fn set_state(&mut self, index: usize, state: State) {
        let piece = &mut self.pieces[index];
        let before = std::mem::replace(&mut piece.state, state);
        piece.former_state = before;
        if !piece.troops.is_battalion() {
            return;
        }
        // A rally does not excuse the test for its rout, but a slip that is mended brings none.
        if state.counts_as_lost() && !before.counts_as_lost() {
            self.count_loss(index);
        } else if before == State::Lost && !state.counts_as_lost() {
            self.take_back_loss(index);
        }
    }
}
