//! The price of one unit.

use std::fmt::Arguments;

use super::size;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Cells, Draft, Points};
use crate::roster::{Artillery, Battalion, Cavalry, General, Squad, Unit};

#[derive(Clone, Copy, Debug, Default)]
pub struct Price {
    pub each: Points,
    /// Whether the size has no column, so that the price follows the `odd_sizes` ruling.
    pub derived: bool,
}

/// Items that add up to a unit's price.
pub type Working = Vec<(String, Points)>;

pub fn price(unit: &Unit, catalogue: &Catalogue) -> Price {
    Bill::of(unit, catalogue, None).price
}

pub fn working(unit: &Unit, catalogue: &Catalogue) -> Working {
    let bill = Bill::of(unit, catalogue, Some(Working::new()));
    bill.working.unwrap_or_default()
}

/// A row of prices by size, with the name that the working gives it.
#[derive(Clone, Copy)]
struct PriceRow<'a> {
    name: &'a str,
    cells: &'a Cells,
}

/// A price as it is added up.
struct Bill<'a> {
    catalogue: &'a Catalogue,
    price: Price,
    /// `None` if nobody will read it, which spares putting each item into words.
    working: Option<Working>,
}

impl<'a> Bill<'a> {
    fn of(unit: &Unit, catalogue: &'a Catalogue, working: Option<Working>) -> Bill<'a> {
        let mut bill = Bill {
            catalogue,
            price: Price::default(),
            working,
        };
        match unit {
            Unit::Battalion(unit) => bill.battalion(unit),
            Unit::Squad(unit) => bill.squad(unit),
            Unit::Cavalry(unit) => bill.cavalry(unit),
            Unit::Artillery(unit) => bill.artillery(unit),
            Unit::General(unit) => bill.general(unit),
            Unit::Special(points) => bill.add(format_args!("Agreed price"), *points),
        }
        bill
    }

    fn add(&mut self, item: Arguments, points: Points) {
        self.price.each += points;
        if let Some(working) = &mut self.working {
            working.push((item.to_string(), points));
        }
    }

    /// Adds an item such as "2 ADCs at 2", unless `count` is 0.
    fn add_each(&mut self, count: u32, noun: Arguments, each: Points) {
        if count > 0 {
            let plural = if count == 1 { "" } else { "s" };
            let points = Points::from(count) * each;
            self.add(format_args!("{count} {noun}{plural} at {each}"), points);
        }
    }

    /// Adds each row's cell for this size or, if either has none, one derived price for both.
    fn add_rows(&mut self, figures: u32, base: PriceRow, extra: Option<PriceRow>) {
        let has_cell = |row: PriceRow| row.cells.contains_key(&figures);
        let name = base.name;
        if has_cell(base) && extra.is_none_or(has_cell) {
            self.add(
                format_args!("{name}, {figures} figures"),
                base.cells[&figures],
            );
            if let Some(extra) = extra {
                self.add(format_args!("{}", extra.name), extra.cells[&figures]);
            }
            return;
        }
        let ruling = self.catalogue.rulings.odd_sizes;
        let (points, how) = size::derive(figures, base.cells, extra.map(|row| row.cells), ruling);
        let also = extra.map_or(String::new(), |row| format!(" + {}", row.name));
        self.add(
            format_args!("{name}{also}, {figures} figures: {how}"),
            points,
        );
        self.price.derived = true;
    }

    fn battalion(&mut self, unit: &Battalion) {
        let table = &self.catalogue.infantry;
        let class = &table.classes[unit.class];
        let base = PriceRow {
            name: &class.name,
            cells: &class.costs,
        };
        let Some(weapon) = unit.light else {
            return self.add_rows(unit.figures, base, None);
        };
        let light = PriceRow {
            name: &format!("Light, {}", weapon.name()),
            cells: &table.light[&weapon],
        };
        self.add_rows(unit.figures, base, Some(light));
    }

    fn squad(&mut self, unit: &Squad) {
        let costs = &self.catalogue.squads.costs[&unit.weapon];
        let weapon = unit.weapon.name();
        if unit.elite {
            self.add(format_args!("Elite squad, {weapon}"), costs.elite);
        } else {
            self.add(format_args!("Normal squad, {weapon}"), costs.normal);
        }
        if unit.cornet {
            self.add(format_args!("Cornet"), costs.cornet);
        }
    }

    fn cavalry(&mut self, unit: &Cavalry) {
        let table = &self.catalogue.cavalry;
        let kind = &table.types[unit.kind];
        let is_regiment = table.is_regiment(unit.figures);
        let base = PriceRow {
            name: if is_regiment { "Regiment" } else { "Squadron" },
            cells: &table.base,
        };
        let extra = PriceRow {
            name: &kind.name,
            cells: &kind.extra,
        };
        self.add_rows(unit.figures, base, Some(extra));
        self.add_each(unit.pickets, format_args!("picket"), table.picket);
    }

    fn artillery(&mut self, unit: &Artillery) {
        let table = &self.catalogue.artillery;
        let models = unit.models();
        for &(gun, count) in &unit.guns {
            let gun = &table.guns[gun];
            let points = Points::from(count) * gun.cost;
            self.add(
                format_args!("{count} × {} at {}", gun.name, gun.cost),
                points,
            );
        }
        let extra = table.qualities[&unit.quality].extra;
        if extra != 0 {
            self.add_each(models, format_args!("{} crew", unit.quality.name()), extra);
        }
        let guns_and_crews = self.price.each;
        let teams = models * self.catalogue.rulings.teams_per_gun;
        match unit.draft {
            Draft::Horses => self.add_each(teams, format_args!("horse team"), table.horses),
            Draft::Oxen => self.add_each(teams, format_args!("ox team"), table.oxen),
            Draft::Static => {}
            Draft::Redoubt => self.add(
                format_args!("Redoubt, making {} × {guns_and_crews}", table.redoubt),
                (table.redoubt - 1) * guns_and_crews,
            ),
        }
        if models >= table.battery_guns && unit.is_battery(self.catalogue) {
            // House rules may make guns so cheap that the whole reduction would pay the player.
            let reduction = table.reduction.min(self.price.each);
            self.add(
                format_args!("Battery of {} or more guns", table.battery_guns),
                -reduction,
            );
        }
    }

    fn general(&mut self, unit: &General) {
        let table = &self.catalogue.staff;
        let cost = table.ranks[&unit.rank].costs[&unit.rating];
        self.add(
            format_args!("{}, {}", unit.rank.name(), unit.rating.name()),
            cost,
        );
        self.add_each(unit.adcs, format_args!("ADC"), table.adc);
        self.add_each(unit.bodyguards, format_args!("bodyguard"), table.bodyguard);
    }
}
