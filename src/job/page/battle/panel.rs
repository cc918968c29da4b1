//! Words and buttons. They are all that the page knows of a battle's rules.

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Event, Mark, Roll};
use crate::report::Tone;

/// What a panel is about. Any number but a formation's is a piece's.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "at", rename_all = "lowercase")]
pub enum Target {
    /// `None` is the army itself.
    Formation(Option<usize>),
    /// The whole regiment or battery.
    Unit(usize),
    Piece(usize),
    /// Those that have been chosen so far.
    Reform(Vec<usize>),
    Survivors,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Panel {
    pub title: String,
    pub sections: Vec<Section>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Section {
    pub heading: Option<String>,
    /// Only its heading shows until it is tapped.
    pub is_folded: bool,
    pub lines: Vec<String>,
    /// Small buttons, each for a number.
    pub numbers: Vec<Tap>,
    pub taps: Vec<Tap>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tap {
    label: String,
    does: Does,
    pub tone: Tone,
    /// For one of several choices.
    pub is_chosen: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "what", rename_all = "lowercase")]
pub enum Does {
    Record(Event),
    Roll(Roll),
    Open(Target),
    /// Keeps this text as a new list.
    Keep(String),
}

impl Section {
    pub fn headed(heading: impl Into<String>) -> Section {
        Section {
            heading: Some(heading.into()),
            ..Section::default()
        }
    }

    pub fn say(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }
}

impl Tap {
    pub fn new(label: impl ToString, does: Does) -> Tap {
        Tap {
            label: label.to_string(),
            does,
            tone: Tone::Plain,
            is_chosen: None,
        }
    }

    pub fn record(label: impl ToString, event: Event) -> Tap {
        Tap::new(label, Does::Record(event))
    }

    pub fn take_off(piece: usize, figures: i32) -> Tap {
        Tap::record(format!("−{figures}"), Event::Losses { piece, figures })
    }

    /// For those of `pieces` that can be marked so, if any can.
    pub fn mark(
        battle: &Battle,
        label: &str,
        pieces: impl IntoIterator<Item = usize>,
        mark: Mark,
    ) -> Option<Tap> {
        let mut pieces = Vec::from_iter(pieces);
        pieces.retain(|&piece| battle.marked(piece, mark).is_some());
        (!pieces.is_empty()).then(|| Tap::record(label, Event::Mark { pieces, mark }))
    }

    /// For those of `pieces` that have yet to.
    pub fn arrive(battle: &Battle, pieces: impl IntoIterator<Item = usize>) -> Option<Tap> {
        Tap::mark(battle, "Arrives now", pieces, Mark::Arrived)
    }
}

/// Every way to mark these pieces.
pub fn marks(battle: &Battle, pieces: std::ops::Range<usize>) -> Vec<Tap> {
    let is_general = battle.pieces[pieces.start].general().is_some();
    let labels = [
        ("Rallied", Mark::Rallied),
        ("Routing", Mark::Routing),
        ("Retiring", Mark::Retiring),
        (if is_general { "Killed" } else { "Lost" }, Mark::Lost),
    ];
    let mark = |(label, mark)| Tap::mark(battle, label, pieces.clone(), mark);
    let mut taps = Vec::from_iter(labels.into_iter().filter_map(mark));
    if pieces.clone().all(|own| battle.pieces[own].strength() == 0) {
        taps.extend(Tap::mark(
            battle,
            "Not lost after all",
            pieces.clone(),
            Mark::NotLost,
        ));
    }
    taps.extend(Tap::arrive(battle, battle.unit_of(pieces.start)));
    taps
}
