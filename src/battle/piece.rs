//! What a battle keeps count of: each battalion, squad, squadron, gun and general.

use crate::catalogue::{Catalogue, CavalryType, Gun, Id, Points};
use crate::price::price;
use crate::roster::{Battalion, Entry, General, Squad, Unit};

/// A figure is worth a fraction of a point, so worth is counted in this many parts of one.
pub const PARTS_OF_A_POINT: i128 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Troops {
    Battalion(Battalion),
    Squad(Squad),
    Squadron(Id<CavalryType>),
    /// Its figures are its crew.
    Gun(Id<Gun>),
    General(General),
    Adcs,
    Bodyguards,
    Special,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// It is on the table, and has never broken.
    Steady,
    Routing,
    Retiring,
    Rallied,
    /// Cut down, or gone off the table.
    Lost,
    /// It has yet to arrive.
    Expected,
    /// Its figures have been reformed into another.
    Joined,
}

#[derive(Clone)]
pub struct Piece {
    pub entry: usize,
    /// Which of the entry's units it is, or is part of, from 1.
    pub number: u32,
    /// That unit's.
    pub name: String,
    /// Such as "squadron 2".
    pub part: Option<String>,
    pub troops: Troops,
    pub state: State,
    /// What it goes back to, if it was marked lost by a slip.
    pub(super) former_state: State,
    pub figures: u32,
    /// What it had at the start, or when it was reformed.
    pub most: u32,
    /// The size that it tests morale as, once it has been reformed.
    pub counts_as: Option<u32>,
    /// The pieces whose figures have been reformed into it.
    pub(super) joined_by: Vec<usize>,
    /// For a Spare General, the dead general whose place he has taken.
    pub post: Option<usize>,
    /// Its line was a guess, or that of any figures that have been reformed into it.
    pub(super) is_guess: bool,
    /// In parts of a point.
    pub(super) worth_of_each: i128,
}

impl State {
    pub fn is_on_table(self) -> bool {
        self.is_in_order() || self.is_broken()
    }

    pub fn is_in_order(self) -> bool {
        matches!(self, State::Steady | State::Rallied)
    }

    pub fn is_broken(self) -> bool {
        matches!(self, State::Routing | State::Retiring)
    }

    /// For its brigade's morale.
    pub fn counts_as_lost(self) -> bool {
        self.is_broken() || self == State::Lost
    }
}

impl Troops {
    pub fn is_battalion(self) -> bool {
        matches!(self, Troops::Battalion(_))
    }

    /// It is there or it is not, and has no figures to take off.
    pub fn is_single(self) -> bool {
        matches!(self, Troops::General(_) | Troops::Special)
    }

    pub(super) fn can_break(self) -> bool {
        !matches!(self, Troops::General(_) | Troops::Adcs | Troops::Bodyguards)
    }
}

impl Piece {
    /// "5e Hussards, squadron 2".
    pub fn called(&self) -> String {
        match &self.part {
            Some(part) => format!("{}, {part}", self.name),
            None => self.name.clone(),
        }
    }

    /// The figures that it would bring to another battle.
    pub fn strength(&self) -> u32 {
        match self.state {
            State::Lost | State::Joined => 0,
            _ => self.figures,
        }
    }

    /// The size that it tests morale as.
    pub fn size(&self) -> u32 {
        self.counts_as.unwrap_or(self.most)
    }

    /// In parts of a point. A gun is worth as much with one gunner as with all.
    pub(super) fn worth(&self) -> i128 {
        let figures = match self.troops {
            Troops::Gun(_) if self.strength() > 0 => self.most,
            _ => self.strength(),
        };
        self.worth_of_each * i128::from(figures)
    }

    pub fn general(&self) -> Option<General> {
        match self.troops {
            Troops::General(general) => Some(general),
            _ => None,
        }
    }

    /// Whether figures can be taken off it, or put back.
    pub fn takes_losses(&self) -> bool {
        !self.troops.is_single() && (self.state.is_on_table() || self.is_wiped_out())
    }

    pub(super) fn is_wiped_out(&self) -> bool {
        self.state == State::Lost && self.figures == 0
    }
}

/// One of the pieces that a unit is made up of.
struct Part {
    troops: Troops,
    name: Option<String>,
    figures: u32,
    /// The unit's price is shared among its parts in proportion to this.
    weight: Points,
}

fn parts(unit: &Unit, catalogue: &Catalogue) -> Vec<Part> {
    let whole = |troops: Troops, figures: u32| Part {
        troops,
        name: None,
        figures,
        weight: figures.into(),
    };
    match unit {
        Unit::Battalion(own) => vec![whole(Troops::Battalion(*own), own.figures)],
        Unit::Squad(own) => vec![whole(Troops::Squad(*own), unit.figures(catalogue))],
        Unit::Special(_) => vec![whole(Troops::Special, 1)],
        Unit::Cavalry(own) => {
            let squadron = |figures: u32| whole(Troops::Squadron(own.kind), figures);
            numbered("squadron", own.squadron_sizes().map(squadron).collect())
        }
        Unit::Artillery(own) => {
            let table = &catalogue.artillery;
            let gun = |gun: Id<Gun>| Part {
                weight: table.guns[gun].cost,
                ..whole(Troops::Gun(gun), table.crew.max(1))
            };
            numbered("gun", own.each_gun().map(gun).collect())
        }
        Unit::General(own) => with_his_staff(*own, catalogue),
    }
}

fn numbered(noun: &str, mut parts: Vec<Part>) -> Vec<Part> {
    if parts.len() > 1 {
        for (number, part) in (1..).zip(&mut parts) {
            part.name = Some(format!("{noun} {number}"));
        }
    }
    parts
}

fn with_his_staff(general: General, catalogue: &Catalogue) -> Vec<Part> {
    let table = &catalogue.staff;
    let himself = Part {
        troops: Troops::General(general),
        name: None,
        figures: 1,
        weight: table.ranks[&general.rank].costs[&general.rating],
    };
    let staff = |troops: Troops, name: &str, figures: u32, each: Points| Part {
        troops,
        name: Some(name.to_owned()),
        figures,
        weight: each * Points::from(figures),
    };
    let adcs = staff(Troops::Adcs, "ADCs", general.adcs, table.adc);
    let bodyguards = staff(
        Troops::Bodyguards,
        "bodyguards",
        general.bodyguards,
        table.bodyguard,
    );
    let mut parts = vec![himself, adcs, bodyguards];
    parts.retain(|part| part.figures > 0);
    parts
}

/// The pieces of one of an entry's units, as they start.
pub fn pieces(index: usize, entry: &Entry, number: u32, catalogue: &Catalogue) -> Vec<Piece> {
    let mut name = entry.called(catalogue);
    if entry.count > 1 {
        name += &format!(" ({number})");
    }
    let parts = parts(&entry.unit, catalogue);
    let worth = i128::from(price(&entry.unit, catalogue).each) * PARTS_OF_A_POINT;
    // House rules can make a thing free.
    let weight = |part: &Part| i128::from(part.weight.max(1));
    let all_weight: i128 = parts.iter().map(weight).sum();
    let piece = |part: Part| Piece {
        entry: index,
        number,
        name: name.clone(),
        troops: part.troops,
        state: State::Expected,
        former_state: State::Expected,
        figures: part.figures,
        most: part.figures,
        counts_as: None,
        joined_by: Vec::new(),
        post: None,
        is_guess: entry.is_guess,
        worth_of_each: worth * weight(&part) / all_weight / i128::from(part.figures),
        part: part.name,
    };
    parts.into_iter().map(piece).collect()
}
