//! The units that are worth offering as an addition.

use crate::catalogue::{
    Arm, Catalogue, CavalryType, Class, Draft, Grade, Id, Portion, Quality, Rank,
};
use crate::guidelines::Counted;
use crate::price::price;
use crate::roster::{Artillery, Battalion, Cavalry, General, Unit};

/// House rules may allow larger regiments, but none is worth suggesting.
const MOST_SQUADRONS: u32 = 12;

/// The units that could be the cheapest way to raise a count.
pub fn candidates(count: Counted, catalogue: &Catalogue) -> Vec<Unit> {
    let mut units = match count {
        Counted::Generals(rank) => generals(rank, catalogue),
        Counted::AllyGenerals(_) => generals(Rank::AllyGeneral, catalogue),
        Counted::Battalions | Counted::LineBattalions => small_battalions(catalogue),
        Counted::Squadrons => small_cavalry(catalogue),
        Counted::PointsOf(Portion::Arm(Arm::Staff)) => generals(Rank::BrigadeGeneral, catalogue),
        Counted::PointsOf(Portion::Arm(Arm::Special)) => vec![Unit::Special(1)],
        Counted::PointsOf(portion) => printed_troops(Some(portion), catalogue),
        Counted::Points => printed_troops(None, catalogue),
        _ => Vec::new(),
    };
    units.retain(|unit| unit.check(catalogue).is_ok());
    units
}

fn generals(rank: Rank, catalogue: &Catalogue) -> Vec<Unit> {
    let ratings = catalogue.staff.ranks[&rank].costs.keys();
    ratings
        .map(|&rating| Unit::General(General::alone(rank, rating)))
        .collect()
}

/// Each class at its smallest printed size, and at the smallest that is allowed.
fn small_battalions(catalogue: &Catalogue) -> Vec<Unit> {
    let infantry = &catalogue.infantry;
    let mut units = Vec::new();
    for (class, row) in infantry.classes.iter() {
        let printed = row.costs.keys().next().copied();
        for figures in printed.into_iter().chain([infantry.smallest]) {
            units.push(line_battalion(class, figures));
        }
    }
    units
}

/// The cheapest type, in the fewest figures that make each number of squadrons.
fn small_cavalry(catalogue: &Catalogue) -> Vec<Unit> {
    let table = &catalogue.cavalry;
    let squadron = |kind: Id<CavalryType>| cavalry(kind, table.smallest, 1);
    let kinds = table.types.iter().map(|(kind, _)| kind);
    let allowed = kinds.filter(|&kind| squadron(kind).check(catalogue).is_ok());
    let Some(kind) = allowed.min_by_key(|&kind| price(&squadron(kind), catalogue).each) else {
        return Vec::new();
    };
    let smallest_regiment = table.largest_squadron + 1;
    let mut units = Vec::new();
    for squadrons in 2..=table.most_squadrons.min(MOST_SQUADRONS) {
        let figures = smallest_regiment.max(squadrons * table.smallest);
        units.push(cavalry(kind, figures, squadrons));
    }
    units.push(squadron(kind));
    units
}

/// Each printed size of the class or type that is wanted, or else of a plain one; and each gun.
fn printed_troops(wanted: Option<Portion>, catalogue: &Catalogue) -> Vec<Unit> {
    let class = match wanted {
        Some(Portion::Class(class)) => class,
        _ => catalogue.assume.class,
    };
    let kind = match wanted {
        Some(Portion::CavalryType(kind)) => Some(kind),
        _ => catalogue.assume.light_cavalry.get(&Grade::Line).copied(),
    };
    let sizes = catalogue.infantry.classes[class].costs.keys();
    let mut units: Vec<Unit> = sizes
        .map(|&figures| line_battalion(class, figures))
        .collect();
    if let Some(kind) = kind {
        for &figures in catalogue.cavalry.types[kind].extra.keys() {
            let squadrons = catalogue.cavalry.squadrons_of(figures);
            units.push(cavalry(kind, figures, squadrons));
        }
    }
    for (gun, _) in catalogue.artillery.guns.iter() {
        units.push(Unit::Artillery(Artillery {
            guns: vec![(gun, catalogue.artillery.battery_guns.max(1))],
            quality: Quality::Line,
            horse: false,
            draft: Draft::Horses,
        }));
    }
    units
}

fn line_battalion(class: Id<Class>, figures: u32) -> Unit {
    Unit::Battalion(Battalion {
        figures,
        class,
        light: None,
        dispersed: false,
    })
}

fn cavalry(kind: Id<CavalryType>, figures: u32, squadrons: u32) -> Unit {
    Unit::Cavalry(Cavalry {
        figures,
        squadrons,
        pickets: 0,
        kind,
    })
}
