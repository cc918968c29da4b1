//! The rows of one entry: one for each battalion, squadron and gun, with what the Manx rules give it.

use crate::aids::manx;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::Catalogue;
use crate::report::document::signed;
use crate::roster::{Artillery, Battalion, Cavalry, General, Unit};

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
        Unit::Battalion(unit) => {
            let remark = unit.light.map(|_| skirmishing(unit, catalogue));
            only(unit.figures, remark)
        }
        Unit::Squad(squad) => {
            let bonus = catalogue.squads.elite_morale;
            let remark = format!("Elite: takes {bonus} off its morale throw");
            only(unit.figures(catalogue), squad.elite.then_some(remark))
        }
        Unit::Cavalry(unit) => cavalry(unit),
        Unit::Artillery(unit) => artillery(unit, catalogue),
        Unit::General(unit) => {
            let figures = 1 + unit.adcs + unit.bodyguards;
            only(figures, Some(general(unit, catalogue)))
        }
        Unit::Special(_) => only(0, None),
    }
}

fn skirmishing(unit: &Battalion, catalogue: &Catalogue) -> String {
    let skirmish = manx::Skirmish::of(unit.figures, unit.dispersed, catalogue);
    let squads = skirmish.squads_in_words();
    if unit.dispersed {
        format!("Wholly dispersed, as {squads}; never re-forms")
    } else if skirmish.squads == 0 {
        "Too small to send out a squad".to_owned()
    } else {
        format!("May send out {squads}")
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
    for index in 0..unit.squadrons {
        let has_odd_figure = index < unit.figures % unit.squadrons;
        rows.push(SheetRow {
            part: Some(format!("Squadron {}", index + 1)),
            figures: unit.figures / unit.squadrons + u32::from(has_odd_figure),
            remark: None,
        });
    }
    rows
}

fn artillery(unit: &Artillery, catalogue: &Catalogue) -> Vec<SheetRow> {
    let table = &catalogue.artillery;
    let crew = &table.qualities[&unit.quality];
    let morale = signed(crew.morale);
    let to_hit = signed(crew.to_hit);
    let mut rows = Vec::new();
    for &(gun, count) in &unit.guns {
        let gun = &table.guns[gun];
        let rate = gun.fire.name();
        for _ in 0..count {
            rows.push(SheetRow {
                part: Some(gun.name.clone()),
                figures: table.crew,
                remark: Some(format!("Morale {morale}, to hit {to_hit}, fires {rate}")),
            });
        }
    }
    match &mut rows[..] {
        [lone_gun] => lone_gun.part = None,
        _ => rows.insert(0, SheetRow::of_unit(0, None)),
    }
    rows
}

fn general(unit: &General, catalogue: &Catalogue) -> String {
    let rating = signed(catalogue.staff.bonus[&unit.rating]);
    let reach = manx::reach(catalogue.staff.ranks[&unit.rank].radius);
    let mut remark = format!("Rating {rating}, {reach}");
    if !unit.rank.is_staff_post() {
        let orders = counted(unit.most_orders(catalogue), "order");
        remark += &format!(", {orders} a turn");
    }
    remark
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
