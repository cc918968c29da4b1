//! How a list writes its numbers, as learnt from the lines that leave no doubt.
//!
//! `3 Hussars` can only be three units, so `8 Line` in the same list is probably eight units.

use super::facts::{Bare, CountForm, Position, Purchase, Value};
use crate::catalogue::{Arm, Catalogue};

/// The most units that a bare number is ever taken to count.
pub const MOST_UNITS: u32 = 12;
/// No regiment of the period had a higher number.
pub const HIGHEST_REGIMENT: u32 = 160;

#[derive(Clone, Copy, Debug, Default)]
pub struct Habit {
    /// `5 Light Infantry`: a number before troops counts units.
    pub leads_with_units: bool,
    /// `24 Hussars`: a number before troops gives figures.
    pub leads_with_figures: bool,
    /// `92 Highlanders`: a number before troops is the regiment's.
    pub leads_with_names: bool,
    /// `2 Foot Batteries`: units are counted, and given no size.
    pub counts_units: bool,
    /// `3 x Line`, `Line x3`.
    pub multiplies_units: bool,
    /// `Line (3)`: brackets hold something other than figures.
    pub has_small_brackets: bool,
    /// `Line (600)`.
    pub gives_men: bool,
    /// `Hussars (24) - 36`: a line ends with the player's points.
    pub ends_with_points: bool,
}

impl Habit {
    /// Whether its bare numbers before troops count units, and none gives figures.
    pub fn only_counts(&self) -> bool {
        self.leads_with_units && !self.leads_with_figures
    }

    pub fn learn(&mut self, purchase: &Purchase, catalogue: &Catalogue) {
        let is_troops = |value: Value| value.is_troop_word() || value.is_unit_word();
        if purchase.is_general() || !purchase.any(is_troops) {
            return;
        }
        let stated = &purchase.stated;
        let is_last = |value| matches!(value, Value::Bare(bare) if bare.position == Position::Last);
        let is_size = |value: Value| value.possible_figures().is_some() && !is_last(value);
        self.ends_with_points |= stated.any(is_last) && stated.any(is_size);

        // Beside a second amount, a number says nothing of how the list writes a lone one.
        if stated.sole_amount().is_none() {
            return;
        }
        let arm = stated.certain_arm().or(purchase.name.certain_arm());
        let fewest_figures = match arm {
            Some(Arm::Artillery) => 0,
            Some(Arm::Cavalry) => catalogue.cavalry.smallest,
            _ => catalogue.infantry.smallest,
        };
        for count in stated.counts() {
            match count.value.form {
                CountForm::Plain => self.counts_units |= count.span.start == purchase.span.start,
                CountForm::Times => self.multiplies_units |= count.value.number < fewest_figures,
                CountForm::Field => {}
            }
        }
        for bare in stated.bare_numbers() {
            // Six riflemen may well be a squad.
            let is_squad =
                bare.value.number == catalogue.squads.figures && stated.light_word().is_some();
            if fewest_figures > 0 && !is_squad {
                self.learn_bare(bare.value, fewest_figures, catalogue);
            }
        }
    }

    fn learn_bare(&mut self, bare: Bare, fewest_figures: u32, catalogue: &Catalogue) {
        let is_too_few = bare.number < fewest_figures;
        let is_too_many = bare.number > catalogue.most_figures();
        match bare.position {
            Position::Leading => {
                self.leads_with_units |= is_too_few;
                self.leads_with_names |= is_too_many && bare.number <= HIGHEST_REGIMENT;
                self.leads_with_figures |= bare.number > MOST_UNITS && !is_too_many;
            }
            Position::AfterTimes => self.multiplies_units |= is_too_few,
            Position::Bracketed => {
                self.has_small_brackets |= is_too_few;
                self.gives_men |= is_too_many;
            }
            Position::AfterName => self.gives_men |= is_too_many,
            _ => {}
        }
    }
}
