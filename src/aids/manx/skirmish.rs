//! How a light battalion deploys.

use super::DATA;
use crate::aids::dice::in_dice;
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::base::english::counted;
use crate::catalogue::{Catalogue, Threshold};

/// The figures that a battalion sends out.
pub struct Skirmish {
    pub squads: u32,
    squad_figures: u32,
    /// Figures that make no whole squad, in a battalion that is wholly dispersed.
    odd: u32,
}

impl Skirmish {
    pub fn of(figures: u32, dispersed: bool, catalogue: &Catalogue) -> Skirmish {
        let squad_figures = catalogue.squads.figures;
        let available = if dispersed {
            figures
        } else {
            most_sent_out(figures)
        };
        Skirmish {
            squads: available / squad_figures,
            squad_figures,
            odd: if dispersed {
                figures % squad_figures
            } else {
                0
            },
        }
    }

    fn figures(&self) -> u32 {
        self.squads * self.squad_figures + self.odd
    }

    /// "5 squads of 6 and 2 figures over".
    pub fn squads_in_words(&self) -> String {
        let squads = counted(self.squads, "squad");
        let mut words = format!("{squads} of {}", self.squad_figures);
        if self.odd > 0 {
            words += &format!(" and {} over", counted(self.odd, "figure"));
        }
        words
    }
}

/// How many figures may leave a battalion that stays formed.
fn most_sent_out(figures: u32) -> u32 {
    let [part, whole] = DATA.skirmish_share;
    figures * part / whole
}

pub fn skirmish(figures: u32, dispersed: bool, catalogue: &Catalogue) -> Result<Aid, Problem> {
    let largest = catalogue.infantry.largest;
    if !(1..=largest).contains(&figures) {
        return Err(impossible(
            format!("a battalion cannot have {figures} figures"),
            format!("give from 1 to {largest}"),
        ));
    }
    let plan = Skirmish::of(figures, dispersed, catalogue);
    let skirmishing = plan.figures();
    let formed = figures - skirmishing;
    let dice = skirmishing / DATA.figures_a_die;

    let mut aid = Aid::new("Skirmishers");
    if dispersed {
        aid.step(format!("All {figures} figures skirmish."));
        let battalions = catalogue.guidelines[Threshold::DispersedSupport];
        let support = counted(battalions, "line battalion");
        aid.note(format!("It needs {support} in support, and never re-forms. A squad that fails morale is removed."));
    } else {
        let [part, whole] = DATA.skirmish_share;
        aid.step(format!(
            "At most {part}/{whole} of {figures} figures may go, which is {}, in whole squads.",
            most_sent_out(figures)
        ));
        aid.note("Sending squads out takes half a move. One that fails morale rejoins for good, and its losses are the battalion's.");
    }
    aid.step(format!(
        "{skirmishing} skirmishers fire one die for every {}.",
        DATA.figures_a_die
    ));
    aid.answer = Some(format!(
        "{}, firing {}; {formed} stay formed.",
        plan.squads_in_words(),
        in_dice(dice as usize)
    ));
    aid.fact("squads", plan.squads);
    aid.fact("skirmishing", skirmishing);
    aid.fact("formed", formed);
    aid.fact("fire_dice", dice);
    Ok(aid)
}
