//! The units to add where the army has none that would do.

use crate::catalogue::{
    Arm, Catalogue, CavalryType, Class, Draft, Grade, Id, Portion, Quality, Rank,
};
use crate::guidelines::Counted;
use crate::roster::{Artillery, Battalion, Cavalry, General, Unit};

/// Smaller battalions are cheaper, but nobody builds them.
const SMALLEST_USUAL: u32 = 24;
/// House rules may allow larger regiments, but none is worth suggesting.
const MOST_SQUADRONS: u32 = 12;

/// The ordinary units that could raise a count.
pub fn candidates(count: Counted, catalogue: &Catalogue) -> Vec<Unit> {
    let mut units = match count {
        Counted::Generals(rank) => generals(rank, catalogue),
        Counted::AllyGenerals(_) => generals(Rank::AllyGeneral, catalogue),
        Counted::Battalions | Counted::LineBattalions => usual_battalions(catalogue),
        Counted::Squadrons => usual_cavalry(catalogue),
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

fn usual_battalions(catalogue: &Catalogue) -> Vec<Unit> {
    let class = catalogue.assume.class;
    let printed = &catalogue.infantry.classes[class].costs;
    let usual = printed.range(SMALLEST_USUAL..).next();
    let size = usual.or(printed.last_key_value());
    Vec::from_iter(size.map(|(&figures, _)| line_battalion(class, figures)))
}

/// Light cavalry, in each number of the usual squadrons.
fn usual_cavalry(catalogue: &Catalogue) -> Vec<Unit> {
    let table = &catalogue.cavalry;
    let Some(&kind) = catalogue.assume.light_cavalry.get(&Grade::Line) else {
        return Vec::new();
    };
    let each = *table.usual_squadrons.first().unwrap_or(&table.smallest);
    let numbers = 1..=table.most_squadrons.min(MOST_SQUADRONS);
    let in_squadrons = |squadrons: u32| cavalry(kind, squadrons * each, squadrons);
    numbers.map(in_squadrons).collect()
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
