//! The rows of one entry: one for each battalion, squadron and gun, with what the Manx rules give it.

use crate::base::english::counted;
use crate::catalogue::{Catalogue, Gun, Id};
use crate::report::abilities::{elite_squad, general, gunnery, skirmishing};
use crate::roster::{Artillery, Cavalry, Unit};

pub struct SheetRow {
    /// For a squadron or a gun, which one it is.
    pub part: Option<String>,
    pub figures: u32,
    pub remark: Option<String>,
}

impl SheetRow {
    /// The row that names the unit. It has no figures if they are on the rows of its parts.
    fn of_unit(figures: u32, remark: Option<String>) -> SheetRow {
        SheetRow {
            part: None,
            figures,
            remark,
        }
    }
}

/// One unit's own row, then those of its parts.
pub fn rows(unit: &Unit, catalogue: &Catalogue) -> Vec<SheetRow> {
    let only = |figures, remark| vec![SheetRow::of_unit(figures, remark)];
    match unit {
        Unit::Battalion(unit) => only(unit.figures, skirmishing(unit, catalogue)),
        Unit::Squad(squad) => only(unit.figures(catalogue), elite_squad(squad, catalogue)),
        Unit::Cavalry(unit) => cavalry(unit),
        Unit::Artillery(unit) => artillery(unit, catalogue),
        Unit::General(unit) => {
            let figures = 1 + unit.adcs + unit.bodyguards;
            only(figures, Some(general(unit, catalogue)))
        }
        Unit::Special(_) => only(0, None),
    }
}

fn cavalry(unit: &Cavalry) -> Vec<SheetRow> {
    let pickets = counted(unit.pickets, "figure");
    let remark =
        (unit.pickets > 0).then(|| format!("{pickets} may skirmish, and then may not charge"));
    if unit.squadrons == 1 {
        return vec![SheetRow::of_unit(unit.figures, remark)];
    }
    let mut rows = vec![SheetRow::of_unit(0, remark)];
    for (number, figures) in (1..).zip(unit.squadron_sizes()) {
        rows.push(SheetRow {
            part: Some(format!("Squadron {number}")),
            figures,
            remark: None,
        });
    }
    rows
}

fn artillery(unit: &Artillery, catalogue: &Catalogue) -> Vec<SheetRow> {
    let table = &catalogue.artillery;
    let row = |gun: Id<Gun>| SheetRow {
        part: Some(table.guns[gun].name.clone()),
        figures: table.crew,
        remark: Some(gunnery(gun, unit.quality, catalogue)),
    };
    let mut rows = Vec::from_iter(unit.each_gun().map(row));
    match &mut rows[..] {
        [lone_gun] => lone_gun.part = None,
        _ => rows.insert(0, SheetRow::of_unit(0, None)),
    }
    rows
}

/// About how many rows a unit takes, without making them. Every 50 of a general's staff count as one.
pub fn estimate(unit: &Unit) -> u64 {
    match unit {
        Unit::Cavalry(unit) => 1 + u64::from(unit.squadrons),
        Unit::Artillery(unit) => 1 + u64::from(unit.models()),
        Unit::General(unit) => 1 + u64::from(unit.adcs + unit.bodyguards) / 50,
        _ => 1,
    }
}
