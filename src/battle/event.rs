//! All that can happen in a battle.

use serde::{Deserialize, Serialize};

use super::{Battle, Mark, cannot};
use crate::aids::Aid;
use crate::aids::dice::Throw;
use crate::aids::manx::{self, Brigade};
use crate::base::diagnostic::Problem;
use crate::base::english::series;
use crate::roster::{Entry, Member};

/// Whatever has been stored in this form must open in every later release. A brigade is the index of
/// a formation, or `None` for the army itself. Any other index is a piece's.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase", rename = "BattleEvent")]
pub enum Event {
    /// This turn begins.
    Turn {
        turn: u32,
    },
    /// A number below 0 puts figures back.
    Losses {
        piece: usize,
        figures: i32,
    },
    Mark {
        pieces: Vec<usize>,
        mark: Mark,
    },
    /// The player's own count, for the test that is due.
    Fresh {
        brigade: Option<usize>,
        count: u32,
    },
    /// It holds the score that was needed, so a later ruling cannot change how it went. There is no
    /// `total` if no throw could pass, and no `dice` unless muster rolled them.
    Morale {
        brigade: Option<usize>,
        lost: u32,
        needed: i64,
        total: Option<i64>,
        dice: Vec<u32>,
    },
    /// An officer is lost, and this general is at risk in his place.
    Officer {
        general: usize,
        dice: Vec<u32>,
    },
    /// Skirmishers have hit his staff group.
    Fire {
        general: usize,
        hits: u32,
        dice: Vec<u32>,
    },
    Replace {
        general: usize,
        spare: usize,
    },
    Reform {
        pieces: Vec<usize>,
    },
    /// Squadrons of one regiment have ended their walkabout.
    Walkabout {
        pieces: Vec<usize>,
    },
}

/// An event that is waiting for its dice.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Roll {
    Morale { brigade: Option<usize> },
    Officer { general: usize },
    Fire { general: usize, hits: u32 },
}

impl Event {
    pub fn of_test(
        brigade: Option<usize>,
        test: Brigade,
        total: Option<i64>,
        dice: Vec<u32>,
    ) -> Event {
        Event::Morale {
            brigade,
            lost: test.lost,
            needed: test.highest_passing_total(),
            total,
            dice,
        }
    }
}

impl Battle {
    /// An event that cannot happen changes nothing.
    pub fn record(&mut self, event: &Event) -> Result<(), Problem> {
        let said = match event {
            Event::Losses { piece, figures } => return self.take_off(*piece, *figures),
            Event::Turn { turn } => self.begin(*turn),
            Event::Mark { pieces, mark } => self.mark(pieces, *mark),
            Event::Fresh { brigade, count } => self.count_fresh(*brigade, *count),
            Event::Morale {
                brigade,
                lost,
                needed,
                total,
                dice,
            } => self.take_test(*brigade, *lost, *needed, *total, dice),
            Event::Officer { general, dice } => self.lose_officer(*general, dice),
            Event::Fire {
                general,
                hits,
                dice,
            } => self.fire_on(*general, *hits, dice),
            Event::Replace { general, spare } => self.replace(*general, *spare),
            Event::Reform { pieces } => self.reform(self.joining(pieces)?),
            Event::Walkabout { pieces } => self.reform(self.walkabout(pieces)?),
        };
        self.log.push(said?);
        self.last_hit = None;
        Ok(())
    }

    /// The dice are kept in the event, so it comes out the same whenever it is worked out again.
    pub fn rolled(&self, roll: Roll, seed: u64) -> Result<Event, Problem> {
        let throw = Throw::Rolled(seed);
        let dice_of = |aid: Aid| aid.thrown.map(|thrown| thrown.dice).unwrap_or_default();
        Ok(match roll {
            Roll::Morale { brigade } => {
                let test = self.due(brigade)?.numbers;
                let dice = dice_of(manx::brigade_morale(test, &throw)?);
                let total = dice.iter().copied().map(i64::from).sum();
                Event::of_test(brigade, test, Some(total), dice)
            }
            Roll::Officer { general } => {
                let dice = dice_of(manx::officer_loss(&throw)?);
                Event::Officer { general, dice }
            }
            Roll::Fire { general, hits } => {
                let group = self.staff_group(general)?.numbers;
                let dice = dice_of(manx::staff_fire(manx::Shots::Hits(hits), group, &throw)?);
                Event::Fire {
                    general,
                    hits,
                    dice,
                }
            }
        })
    }

    fn begin(&mut self, turn: u32) -> Result<String, Problem> {
        if turn <= self.turn {
            return Err(cannot(format!("it is turn {} already", self.turn)));
        }
        self.turn = turn;
        self.pass_what_cannot_fail();
        let mut arrived = self.bring_on();
        arrived.retain(|&index| self.is_own(&self.side.entries[index]));
        let mut names = Vec::from_iter(arrived.into_iter().map(|index| self.wave_of(index)));
        names.dedup();
        Ok(match names.is_empty() {
            true => format!("Turn {turn}."),
            false => format!("Turn {turn}. Arriving: {}.", series(names, "and")),
        })
    }

    /// The name of the largest formation that arrives with an entry, or else its own.
    fn wave_of(&self, index: usize) -> String {
        let entry = &self.side.entries[index];
        let comes_whole = |&formation: &usize| {
            let turn = self
                .side
                .shared_by(Member::Formation(formation), Entry::first_turn);
            turn.is_some()
        };
        match self
            .side
            .chain(entry.formation)
            .take_while(comes_whole)
            .last()
        {
            Some(formation) => self.name_of(Some(formation)).to_owned(),
            None => entry.called(self.catalogue()),
        }
    }
}
