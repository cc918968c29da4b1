//! Taking figures off, and marking what has become of a unit.

use super::{Battle, State, cannot};
use crate::base::diagnostic::Problem;
use crate::base::english::{counted, series};

impl Battle {
    /// Taps on one unit, one after another, share a line of the log.
    pub(super) fn take_off(&mut self, index: usize, figures: i32) -> Result<(), Problem> {
        let piece = self.piece(index)?;
        let left = piece
            .figures
            .saturating_add_signed(figures.saturating_neg())
            .min(piece.most);
        let is_wiped_out = piece.state == State::Lost && piece.figures == 0;
        let is_there = piece.state.is_on_table() || is_wiped_out;
        if !is_there || piece.troops.is_single() || left == piece.figures {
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
            self.set_state(index, State::Steady);
        }
        let moved = counted(before.abs_diff(left), "figure");
        let way = if left > before { "back" } else { "off" };
        let name = self.pieces[index].called();
        self.log
            .push(format!("{name}: {moved} {way}, {left} left."));
        Ok(())
    }

    pub fn can_mark(&self, index: usize, state: State) -> bool {
        let piece = &self.pieces[index];
        // A general cannot come back to a post that another holds.
        let is_replaced =
            state == State::Steady && self.holder(piece.post.unwrap_or(index)).is_some();
        piece.next_states().contains(&state) && !is_replaced
    }

    pub(super) fn mark(&mut self, pieces: &[usize], state: State) -> Result<String, Problem> {
        for &index in pieces {
            let name = self.piece(index)?.called();
            if !self.can_mark(index, state) {
                return Err(cannot(format!("{name} has changed meanwhile")));
            }
        }
        let &first = pieces.first().ok_or_else(|| cannot("no unit is chosen"))?;
        let first_piece = &self.pieces[first];
        let fate = match state {
            State::Steady if first_piece.state == State::Expected => "arrived",
            State::Steady => "not lost after all",
            State::Routing => "routing",
            State::Retiring => "retiring",
            State::Rallied => "rallied",
            _ if pieces.len() == 1 && first_piece.general().is_some() => {
                return Ok(self.kill(first));
            }
            _ => "lost",
        };
        let mut names = Vec::from_iter(pieces.iter().map(|&own| self.pieces[own].name.clone()));
        names.dedup();
        if pieces.len() == 1 {
            names = vec![first_piece.called()];
        }
        for &index in pieces {
            self.set_state(index, state);
        }
        Ok(format!("{}: {fate}.", series(names, "and")))
    }

    pub(super) fn set_state(&mut self, index: usize, state: State) {
        let piece = &mut self.pieces[index];
        let was_lost = std::mem::replace(&mut piece.state, state).counts_as_lost();
        if piece.troops.is_battalion() && was_lost != state.counts_as_lost() {
            piece.is_untested = state.counts_as_lost();
            // The player's own count was of the brigade as it stood.
            let brigade = self.side.entries[piece.entry].formation;
            self.morale.entry(brigade).or_default().fresh = None;
        }
    }
}
