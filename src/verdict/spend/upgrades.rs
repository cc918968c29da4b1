//! The ways to make one unit a step better.

use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Grade, Quality};
use crate::price::price;
use crate::roster::{Artillery, Battalion, Cavalry, Entry, General, Roster, Unit};

/// A general with so many is offered no more.
const MOST_ADCS: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Upgrade {
    Class,
    Size,
    Gun,
    Rating,
    Adc,
}

pub struct Better {
    pub upgrade: Upgrade,
    pub unit: Unit,
    /// The words before its name, and those after: "raise", "to Veteran".
    pub verb: &'static str,
    pub ending: String,
}

/// Of each sort, the cheapest that costs anything.
pub fn upgrades(entry: &Entry, roster: &Roster) -> Vec<Better> {
    let catalogue = &roster.catalogue;
    let sorts = match &entry.unit {
        Unit::Battalion(unit) => vec![classes(*unit, entry, roster), sizes(entry, catalogue)],
        Unit::Cavalry(unit) => vec![elite(*unit, catalogue), sizes(entry, catalogue)],
        Unit::Artillery(unit) => vec![crews(unit), vec![one_more_gun(unit, catalogue)]],
        Unit::General(unit) => vec![ratings(*unit, catalogue), Vec::from_iter(adc(*unit))],
        Unit::Squad(_) | Unit::Special(_) => Vec::new(),
    };
    let each = |unit: &Unit| price(unit, catalogue).each;
    let is_a_step_up =
        |own: &Better| own.unit.check(catalogue).is_ok() && each(&own.unit) > each(&entry.unit);
    let cheapest = |sort: Vec<Better>| {
        let steps = sort.into_iter().filter(is_a_step_up);
        steps.min_by_key(|own| each(&own.unit))
    };
    sorts.into_iter().filter_map(cheapest).collect()
}

fn raised(upgrade: Upgrade, unit: Unit, to: &str) -> Better {
    Better {
        upgrade,
        unit,
        verb: "raise",
        ending: format!("to {to}"),
    }
}

fn given(upgrade: Upgrade, unit: Unit, what: &str) -> Better {
    Better {
        upgrade,
        unit,
        verb: "give",
        ending: what.to_owned(),
    }
}

/// Only the British can be British 1st Class.
fn classes(battalion: Battalion, entry: &Entry, roster: &Roster) -> Vec<Better> {
    let catalogue = &roster.catalogue;
    let nation = roster.traits(entry).spelled_nation();
    let nation = nation.and_then(|nation| catalogue.vocabulary.nation_of(nation));
    let own = catalogue.usual_class(nation);
    let mut all = Vec::new();
    for (class, row) in catalogue.infantry.classes.iter() {
        let mut national = catalogue.assume.national_class.values();
        if class == own || national.all(|&other| other != class) {
            let unit = Unit::Battalion(Battalion { class, ..battalion });
            all.push(raised(Upgrade::Class, unit, &row.name));
        }
    }
    all
}

fn sizes(entry: &Entry, catalogue: &Catalogue) -> Vec<Better> {
    let sizes = entry.unit.printed_sizes(catalogue).iter();
    let larger = sizes.filter(|&&size| Some(size) > entry.unit.size());
    let resized = |&size: &u32| {
        let unit = entry.unit.resized(size, catalogue);
        raised(Upgrade::Size, unit, &format!("{size} figures"))
    };
    larger.map(resized).collect()
}

fn elite(cavalry: Cavalry, catalogue: &Catalogue) -> Vec<Better> {
    let types = &catalogue.cavalry.types;
    let as_type = |&kind: &_| {
        let unit = Unit::Cavalry(Cavalry { kind, ..cavalry });
        raised(Upgrade::Class, unit, &types[kind].name)
    };
    Vec::from_iter(types[cavalry.kind].graded.get(&Grade::Elite).map(as_type))
}

fn crews(battery: &Artillery) -> Vec<Better> {
    let with = |&quality: &Quality| {
        let mut battery = battery.clone();
        battery.quality = quality;
        raised(Upgrade::Class, Unit::Artillery(battery), quality.name())
    };
    Quality::ALL.iter().map(with).collect()
}

fn one_more_gun(battery: &Artillery, catalogue: &Catalogue) -> Better {
    let mut battery = battery.clone();
    battery.guns[0].1 += 1;
    let earns_reduction =
        battery.models() == catalogue.artillery.battery_guns && battery.is_battery(catalogue);
    let what = match earns_reduction {
        true => "another gun, which earns the reduction",
        false => "another gun",
    };
    given(Upgrade::Gun, Unit::Artillery(battery), what)
}

fn ratings(general: General, catalogue: &Catalogue) -> Vec<Better> {
    let ratings = catalogue.staff.ranks[&general.rank].costs.keys();
    let rated = |&rating: &_| {
        let unit = Unit::General(General { rating, ..general });
        raised(Upgrade::Rating, unit, rating.name())
    };
    ratings.map(rated).collect()
}

/// If he states his orders, the ADC carries one more.
fn adc(mut general: General) -> Option<Better> {
    if general.rank.is_staff_post() || general.adcs >= MOST_ADCS {
        return None;
    }
    let what = match general.adcs {
        0 => "an ADC",
        _ => "another ADC",
    };
    general.adcs += 1;
    general.orders = general.orders.map(|orders| orders + 1);
    Some(given(Upgrade::Adc, Unit::General(general), what))
}
