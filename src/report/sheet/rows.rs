//! The rows of one entry: one for each battalion, squadron and gun, with what the Manx rules give it.

use crate::aids::manx;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::Catalogue;
use crate::report::catalogue::{radius, signed};
use crate::roster::{Artillery, Cavalry, General, Unit};

#[derive(Default)]
pub struct Row {
    /// For a squadron or a gun, which one it is.
    pub part: Option<String>,
    pub figures: u32,
    pub remark: Option<String>,
}

/// One unit's own row, then those of its parts.
pub fn rows(unit: &Unit, catalogue: &Catalogue) -> Vec<Row> {
    let only = |figures: u32, remark: Option<String>| {
        vec![Row {
            part: None,
            figures,
            remark,
        }]
    };
    match unit {
        Unit::Battalion(unit) => {
            let skirmish = manx::Skirmish::of(unit.figures, unit.dispersed, catalogue);
            let remark = match unit.light {
                None => None,
                Some(_) if unit.dispersed => Some(format!(
                    "Wholly dispersed, as {}; never re-forms",
                    skirmish.squads_in_words()
                )),
                Some(_) if skirmish.squads == 0 => Some("Too small to send out a squad".to_owned()),
                Some(_) => Some(format!("May send out {}", skirmish.squads_in_words())),
            };
            only(unit.figures, remark)
        }
        Unit::Squad(unit) => {
            let bonus = format!(
                "Elite: takes {} off its morale throw",
                catalogue.squads.elite_morale
            );
            only(
                catalogue.squads.figures + u32::from(unit.cornet),
                unit.elite.then_some(bonus),
            )
        }
        Unit::Cavalry(unit) => cavalry(unit),
        Unit::Artillery(unit) => artillery(unit, catalogue),
        Unit::General(unit) => only(
            1 + unit.adcs + unit.bodyguards,
            Some(general(unit, catalogue)),
        ),
        Unit::Special(_) => only(0, None),
    }
}

fn cavalry(unit: &Cavalry) -> Vec<Row> {
    let remark = (unit.pickets > 0).then(|| {
        format!(
            "{} may skirmish, and then may not charge",
            counted(unit.pickets, "figure")
        )
    });
    if unit.squadrons == 1 {
        return vec![Row {
            part: None,
            figures: unit.figures,
            remark,
        }];
    }
    // Odd figures go to the first squadrons.
    let squadron = |index: u32| Row {
        part: Some(format!("Squadron {}", index + 1)),
        figures: (unit.figures + unit.squadrons - 1 - index) / unit.squadrons,
        remark: None,
    };
    [Row {
        remark,
        ..Row::default()
    }]
    .into_iter()
    .chain((0..unit.squadrons).map(squadron))
    .collect()
}

fn artillery(unit: &Artillery, catalogue: &Catalogue) -> Vec<Row> {
    let (table, crew) = (
        &catalogue.artillery,
        &catalogue.artillery.qualities[&unit.quality],
    );
    let remark = |gun| {
        Some(format!(
            "Morale {}, to hit {}, fires {}",
            signed(crew.morale.into()),
            signed(crew.to_hit.into()),
            table.guns[gun].fire.name()
        ))
    };
    let guns = unit
        .guns
        .iter()
        .flat_map(|&(gun, count)| std::iter::repeat_n(gun, count as usize));
    let mut rows: Vec<Row> = guns
        .map(|gun| Row {
            part: Some(table.guns[gun].name.clone()),
            figures: table.crew,
            remark: remark(gun),
        })
        .collect();
    match &mut rows[..] {
        [only] => only.part = None,
        _ => rows.insert(0, Row::default()),
    }
    rows
}

fn general(unit: &General, catalogue: &Catalogue) -> String {
    let reach = match catalogue.staff.ranks[&unit.rank].radius {
        0 => "in contact only".to_owned(),
        inches => format!("radius {}", radius(inches)),
    };
    let orders = if unit.rank.is_staff_post() {
        String::new()
    } else {
        format!(", {} a turn", counted(unit.most_orders(catalogue), "order"))
    };
    format!(
        "Rating {}, {reach}{orders}",
        signed(catalogue.staff.bonus[&unit.rating].into())
    )
}

/// How many rows a unit has, without making them.
pub fn count(unit: &Unit) -> u64 {
    match unit {
        Unit::Cavalry(unit) => 1 + u64::from(unit.squadrons),
        Unit::Artillery(unit) => 1 + u64::from(unit.models()),
        Unit::General(unit) => 1 + u64::from(unit.adcs + unit.bodyguards) / 50,
        _ => 1,
    }
}
