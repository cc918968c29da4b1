//! The price of one unit.

use std::fmt::Arguments;

use super::size;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Cells, Draft, Points};
use crate::roster::{Artillery, Unit};

#[derive(Clone, Copy, Debug, Default)]
pub struct Price {
    pub each: Points,
    /// Whether the size has no column, so that the price comes from our ruling.
    pub derived: bool,
}

/// Items that add up to a unit's price.
pub type Working = Vec<(String, Points)>;

/// A price as it is added up. Its working is only put into words if somebody will read it.
#[derive(Default)]
struct Sum {
    price: Price,
    working: Option<Working>,
}

impl Sum {
    fn add(&mut self, item: Arguments, points: Points) {
        self.price.each += points;
        self.working
            .iter_mut()
            .for_each(|working| working.push((item.to_string(), points)));
    }

    /// Adds nothing for none.
    fn add_each(&mut self, count: u32, noun: Arguments, each: Points) {
        if count > 0 {
            self.add(
                format_args!(
                    "{count} {noun}{} at {each}",
                    if count == 1 { "" } else { "s" }
                ),
                Points::from(count) * each,
            );
        }
    }

    /// Adds the cells of one or two rows, or one derived price for both.
    fn add_cells(
        &mut self,
        catalogue: &Catalogue,
        figures: u32,
        first: (&str, &Cells),
        second: Option<(&str, &Cells)>,
    ) {
        let extra = second.map_or(Some(None), |(name, row)| {
            row.get(&figures).map(|&cell| Some((name, cell)))
        });
        if let Some((&cell, extra)) = first.1.get(&figures).zip(extra) {
            self.add(format_args!("{}, {figures} figures", first.0), cell);
            if let Some((name, cell)) = extra {
                self.add(format_args!("{name}"), cell);
            }
            return;
        }
        let (points, how) = size::derive(
            figures,
            first.1,
            second.map(|(_, row)| row),
            catalogue.rulings.odd_sizes,
        );
        let (plus, also) = second.map_or(("", ""), |(name, _)| (" + ", name));
        self.add(
            format_args!("{}{plus}{also}, {figures} figures: {how}", first.0),
            points,
        );
        self.price.derived = true;
    }
}

pub fn price(unit: &Unit, catalogue: &Catalogue) -> Price {
    add_up(Sum::default(), unit, catalogue).price
}

pub fn working(unit: &Unit, catalogue: &Catalogue) -> Working {
    add_up(
        Sum {
            working: Some(Vec::new()),
            ..Sum::default()
        },
        unit,
        catalogue,
    )
    .working
    .unwrap_or_default()
}

fn add_up(mut sum: Sum, unit: &Unit, catalogue: &Catalogue) -> Sum {
    match unit {
        Unit::Battalion(unit) => {
            let class = &catalogue.infantry.classes[unit.class];
            let light = unit.light.map(|weapon| {
                (
                    format!("Light, {}", weapon.name()),
                    &catalogue.infantry.light[&weapon],
                )
            });
            let light = light.as_ref().map(|(name, row)| (name.as_str(), *row));
            sum.add_cells(catalogue, unit.figures, (&class.name, &class.costs), light);
        }
        Unit::Squad(unit) => {
            let costs = &catalogue.squads.costs[&unit.weapon];
            let (grade, cell) = if unit.elite {
                ("Elite", costs.elite)
            } else {
                ("Normal", costs.normal)
            };
            sum.add(format_args!("{grade} squad, {}", unit.weapon.name()), cell);
            if unit.cornet {
                sum.add(format_args!("Cornet"), costs.cornet);
            }
        }
        Unit::Cavalry(unit) => {
            let (cavalry, kind) = (&catalogue.cavalry, &catalogue.cavalry.types[unit.kind]);
            let base = if cavalry.is_regiment(unit.figures) {
                "Regiment"
            } else {
                "Squadron"
            };
            sum.add_cells(
                catalogue,
                unit.figures,
                (base, &cavalry.base),
                Some((&kind.name, &kind.extra)),
            );
            sum.add_each(unit.pickets, format_args!("picket"), cavalry.picket);
        }
        Unit::Artillery(unit) => artillery(&mut sum, unit, catalogue),
        Unit::General(unit) => {
            let staff = &catalogue.staff;
            sum.add(
                format_args!("{}, {}", unit.rank.name(), unit.rating.name()),
                staff.ranks[&unit.rank].costs[&unit.rating],
            );
            sum.add_each(unit.adcs, format_args!("ADC"), staff.adc);
            sum.add_each(unit.bodyguards, format_args!("bodyguard"), staff.bodyguard);
        }
        Unit::Special(points) => sum.add(format_args!("Agreed price"), *points),
    }
    sum
}

fn artillery(sum: &mut Sum, unit: &Artillery, catalogue: &Catalogue) {
    let (table, models) = (&catalogue.artillery, unit.models());
    for &(gun, count) in &unit.guns {
        let gun = &table.guns[gun];
        sum.add(
            format_args!("{count} × {} at {}", gun.name, gun.cost),
            Points::from(count) * gun.cost,
        );
    }
    let quality = table.qualities[&unit.quality].extra;
    if quality != 0 {
        sum.add_each(
            models,
            format_args!("{} crew", unit.quality.name()),
            quality,
        );
    }
    let guns = sum.price.each;
    let teams = models * catalogue.rulings.teams_per_gun;
    match unit.draft {
        Draft::Horses => sum.add_each(teams, format_args!("horse team"), table.horses),
        Draft::Oxen => sum.add_each(teams, format_args!("ox team"), table.oxen),
        Draft::Static => {}
        Draft::Redoubt => sum.add(
            format_args!("Redoubt, making {} × {guns}", table.redoubt),
            (table.redoubt - 1) * guns,
        ),
    }
    if models >= table.battery_guns && unit.is_battery(catalogue) {
        // House rules may make guns so cheap that the whole reduction would pay the player.
        sum.add(
            format_args!("Battery of {} or more guns", table.battery_guns),
            -table.reduction.min(sum.price.each),
        );
    }
}
