//! The Manx procedures.

use crate::catalogue::Catalogue;
use crate::words::counted;

/// How a light battalion deploys.
pub struct Skirmish {
    pub squads: u32,
    pub squad_figures: u32,
    /// Figures that make no whole squad, in a battalion that is wholly dispersed.
    pub odd: u32,
}

impl Skirmish {
    pub fn of(figures: u32, dispersed: bool, catalogue: &Catalogue) -> Skirmish {
        let (squad_figures, out) = (catalogue.squads.figures, if dispersed { figures } else { figures * 2 / 3 });
        Skirmish { squads: out / squad_figures, squad_figures, odd: if dispersed { out % squad_figures } else { 0 } }
    }

    pub fn squads_in_words(&self) -> String {
        let odd = if self.odd > 0 { format!(" and {} over", counted(self.odd, "figure")) } else { String::new() };
        format!("{} of {}{odd}", counted(self.squads, "squad"), self.squad_figures)
    }
}
