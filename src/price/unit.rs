//! The price of one unit.

use super::size;
use crate::catalogue::{Catalogue, Cells, Draft, Points};
use crate::keyword::Keyword;
use crate::roster::{Artillery, Unit};
use crate::words::counted;

#[derive(Clone, Debug, Default)]
pub struct Price {
    pub each: Points,
    /// Adds up to `each`.
    pub working: Vec<(String, Points)>,
    /// Whether the size has no column, so that the price comes from our ruling.
    pub derived: bool,
}

impl Price {
    fn add(&mut self, item: String, points: Points) {
        self.each += points;
        self.working.push((item, points));
    }

    /// Adds nothing for none.
    fn add_each(&mut self, count: u32, noun: &str, each: Points) {
        if count > 0 {
            self.add(format!("{} at {each}", counted(count, noun)), Points::from(count) * each);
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
        let extra = second.map_or(Some(None), |(name, row)| row.get(&figures).map(|&cell| Some((name, cell))));
        if let Some((&cell, extra)) = first.1.get(&figures).zip(extra) {
            self.add(format!("{}, {figures} figures", first.0), cell);
            if let Some((name, cell)) = extra {
                self.add(name.to_owned(), cell);
            }
            return;
        }
        let (points, how) = size::derive(figures, first.1, second.map(|(_, row)| row), catalogue.rulings.odd_sizes);
        let also = second.map(|(name, _)| format!(" + {name}")).unwrap_or_default();
        self.add(format!("{}{also}, {figures} figures: {how}", first.0), points);
        self.derived = true;
    }
}

pub fn price(unit: &Unit, catalogue: &Catalogue) -> Price {
    let mut price = Price::default();
    match unit {
        Unit::Battalion(unit) => {
            let class = &catalogue.infantry.classes[unit.class];
            let light =
                unit.light.map(|weapon| (format!("Light, {}", weapon.name()), &catalogue.infantry.light[&weapon]));
            let light = light.as_ref().map(|(name, row)| (name.as_str(), *row));
            price.add_cells(catalogue, unit.figures, (&class.name, &class.costs), light);
        }
        Unit::Squad(unit) => {
            let costs = &catalogue.squads.costs[&unit.weapon];
            let (grade, cell) = if unit.elite { ("Elite", costs.elite) } else { ("Normal", costs.normal) };
            price.add(format!("{grade} squad, {}", unit.weapon.name()), cell);
            if unit.cornet {
                price.add("Cornet".to_owned(), costs.cornet);
            }
        }
        Unit::Cavalry(unit) => {
            let (cavalry, kind) = (&catalogue.cavalry, &catalogue.cavalry.types[unit.kind]);
            let base = if cavalry.is_regiment(unit.figures) { "Regiment" } else { "Squadron" };
            price.add_cells(catalogue, unit.figures, (base, &cavalry.base), Some((&kind.name, &kind.extra)));
            price.add_each(unit.pickets, "picket", cavalry.picket);
        }
        Unit::Artillery(unit) => artillery(&mut price, unit, catalogue),
        Unit::General(unit) => {
            let staff = &catalogue.staff;
            price.add(
                format!("{}, {}", unit.rank.name(), unit.rating.name()),
                staff.ranks[&unit.rank].costs[&unit.rating],
            );
            price.add_each(unit.adcs, "ADC", staff.adc);
            price.add_each(unit.bodyguards, "bodyguard", staff.bodyguard);
        }
        Unit::Special(points) => price.add("Agreed price".to_owned(), *points),
    }
    price
}

fn artillery(price: &mut Price, unit: &Artillery, catalogue: &Catalogue) {
    let (table, models) = (&catalogue.artillery, unit.models());
    for &(gun, count) in &unit.guns {
        let gun = &table.guns[gun];
        price.add(format!("{count} × {} at {}", gun.name, gun.cost), Points::from(count) * gun.cost);
    }
    let quality = table.qualities[&unit.quality].extra;
    if quality != 0 {
        price.add_each(models, &format!("{} crew", unit.quality.name()), quality);
    }
    let teams = models * catalogue.rulings.teams_per_gun;
    match unit.draft {
        Draft::Horses => price.add_each(teams, "horse team", table.horses),
        Draft::Oxen => price.add_each(teams, "ox team", table.oxen),
        Draft::Static => {}
        Draft::Redoubt => {
            price.add(format!("Redoubt, making {} × {}", table.redoubt, price.each), (table.redoubt - 1) * price.each)
        }
    }
    if models >= table.battery_guns && unit.is_battery(catalogue) {
        // House rules may make guns so cheap that the whole reduction would pay the player.
        price.add(format!("Battery of {} or more guns", table.battery_guns), -table.reduction.min(price.each));
    }
}
