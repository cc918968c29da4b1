//! The cost tables.

use std::collections::BTreeMap;

use super::cells::{Sizes, sizes};
use super::settings::graded;
use super::{Layer, adjustment, price, row_id, small, teach_key};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::base::tree::{Fields, Key, Node};
use crate::catalogue::{
    ArtilleryTable, Calibre, Catalogue, CavalryTable, CavalryType, Class, Gun, Quality, Rank,
    Rating, Weapon,
};

pub fn infantry(catalogue: &mut Catalogue, layer: Layer, table: &mut Fields) {
    let infantry = &mut catalogue.infantry;
    let vocabulary = &mut catalogue.vocabulary;
    let problems = table.problems;
    table.set("smallest", &mut infantry.smallest, small);
    table.set("largest", &mut infantry.largest, small);
    let columns = Sizes::read(table, &infantry.sizes);
    for &weapon in Weapon::ALL {
        columns.fill(
            infantry.light.entry(weapon).or_default(),
            table.node(weapon.id()),
            price,
            problems,
        );
    }
    for (key, node) in table.pairs("class") {
        let blank = Class {
            name: key.text.to_string(),
            ..Class::default()
        };
        let teach = |id| teach_key(vocabulary, key, layer, |meaning| meaning.class = Some(id));
        let Some(id) = problems.keep(row_id(&mut infantry.classes, key, blank, teach)) else {
            continue;
        };
        let class = &mut infantry.classes[id];
        node.fields(problems, |row| {
            row.set("name", &mut class.name, Node::string);
            row.set("grade", &mut class.grade, |node| node.keyword().map(Some));
            columns.fill(&mut class.costs, row.node("costs"), price, problems);
        });
        if class.costs.is_empty() {
            problems.add(unpriced(key, "costs"));
        }
    }
    let rows = infantry
        .classes
        .iter()
        .map(|(_, class)| &class.costs)
        .chain(infantry.light.values());
    columns.settle(&mut infantry.sizes, rows, problems);
    let bounds = [
        ("smallest", infantry.smallest),
        ("largest", infantry.largest),
    ];
    problems.keep(in_order(table.span, &bounds));
}

pub fn squads(catalogue: &mut Catalogue, table: &mut Fields) {
    let squads = &mut catalogue.squads;
    table.set("figures", &mut squads.figures, small);
    table.set("elite_morale", &mut squads.elite_morale, |node| {
        node.whole(0..=100)
    });
    for &weapon in Weapon::ALL {
        let costs = squads.costs.entry(weapon).or_default();
        table.table(weapon.id(), |row| {
            row.set("normal", &mut costs.normal, price);
            row.set("elite", &mut costs.elite, price);
            row.set("cornet", &mut costs.cornet, price);
        });
    }
}

pub fn cavalry(catalogue: &mut Catalogue, layer: Layer, table: &mut Fields) {
    let cavalry = &mut catalogue.cavalry;
    let vocabulary = &mut catalogue.vocabulary;
    let problems = table.problems;
    table.set("smallest", &mut cavalry.smallest, small);
    table.set("largest", &mut cavalry.largest, small);
    table.set("largest_squadron", &mut cavalry.largest_squadron, small);
    table.set("usual_squadrons", &mut cavalry.usual_squadrons, sizes);
    table.set("fewest_squadrons", &mut cavalry.fewest_squadrons, small);
    table.set("most_squadrons", &mut cavalry.most_squadrons, small);
    table.set("picket", &mut cavalry.picket, price);
    let columns = Sizes::read(table, &cavalry.sizes);
    let base = table.node("base");
    columns.fill(&mut cavalry.base, base, price, problems);

    // Every row must exist before any can name another in `graded`.
    let rows = table.pairs("type");
    for (key, _) in rows {
        let blank = CavalryType {
            name: key.text.to_string(),
            ..CavalryType::default()
        };
        let teach = |id| teach_key(vocabulary, key, layer, |meaning| meaning.cavalry = Some(id));
        problems.keep(row_id(&mut cavalry.types, key, blank, teach));
    }
    for (key, node) in rows {
        let Some(id) = cavalry.types.get(&key.text) else {
            continue;
        };
        let mut kind = cavalry.types[id].clone();
        node.fields(problems, |row| {
            row.set("name", &mut kind.name, Node::string);
            row.set("weight", &mut kind.weight, |node| node.keyword().map(Some));
            row.set("may_picket", &mut kind.may_picket, Node::flag);
            graded(row, "graded", &mut kind.graded, &cavalry.types);
            columns.fill(&mut kind.extra, row.node("extra"), adjustment, problems);
        });
        let mut sizes = kind.extra.keys();
        if !sizes.any(|size| cavalry.base.contains_key(size)) {
            problems.add(unpriced(key, "extra"));
        }
        cavalry.types[id] = kind;
    }

    let base_span = base.map_or(table.span, |base| base.span);
    for (id, kind) in cavalry.types.iter() {
        let span = blame(rows, cavalry.types.key(id), base_span);
        problems.keep(check_type_prices(cavalry, kind, span));
    }
    let rows = cavalry
        .types
        .iter()
        .map(|(_, kind)| &kind.extra)
        .chain([&cavalry.base]);
    columns.settle(&mut cavalry.sizes, rows, problems);
    let sizes = [
        ("smallest", cavalry.smallest),
        ("largest_squadron", cavalry.largest_squadron),
        ("largest", cavalry.largest),
    ];
    problems.keep(in_order(table.span, &sizes));
    let squadrons = [
        ("fewest_squadrons", cavalry.fewest_squadrons),
        ("most_squadrons", cavalry.most_squadrons),
    ];
    problems.keep(in_order(table.span, &squadrons));
}

/// A type's extra may be negative, but must not take any price below 0.
fn check_type_prices(
    cavalry: &CavalryTable,
    kind: &CavalryType,
    span: Span,
) -> Result<(), Problem> {
    for (size, extra) in &kind.extra {
        if let Some(base) = cavalry.base.get(size)
            && base + extra < 0
        {
            let message = format!(
                "{size} figures of {} would cost {}",
                kind.name,
                base + extra
            );
            return Err(negative(span, message));
        }
    }
    Ok(())
}

pub fn artillery(catalogue: &mut Catalogue, layer: Layer, table: &mut Fields) {
    let artillery = &mut catalogue.artillery;
    let vocabulary = &mut catalogue.vocabulary;
    let problems = table.problems;
    table.set("horses", &mut artillery.horses, price);
    table.set("oxen", &mut artillery.oxen, price);
    table.set("redoubt", &mut artillery.redoubt, |node| {
        node.whole(1..=100)
    });
    table.set("battery_guns", &mut artillery.battery_guns, small);
    table.set("reduction", &mut artillery.reduction, price);
    table.set("crew", &mut artillery.crew, |node| node.whole(0..=100));
    let rows = table.pairs("gun");
    for (key, node) in rows {
        let is_new = artillery.guns.get(&key.text).is_none();
        let calibre = Calibre::of_key(&key.text);
        let blank = Gun {
            name: calibre.map_or_else(|| key.text.to_string(), |calibre| calibre.to_string()),
            calibre,
            ..Gun::default()
        };
        // A gun such as `3pdr` is found by its calibre, and needs no word.
        let teach = |id| match calibre {
            Some(_) => Ok(()),
            None => teach_key(vocabulary, key, layer, |meaning| meaning.gun = Some(id)),
        };
        let Some(id) = problems.keep(row_id(&mut artillery.guns, key, blank, teach)) else {
            continue;
        };
        let gun = &mut artillery.guns[id];
        node.fields(problems, |row| {
            if is_new {
                row.require("cost");
            }
            row.set("cost", &mut gun.cost, price);
            row.set("name", &mut gun.name, Node::string);
            row.set("fire", &mut gun.fire, Node::keyword);
            row.set("battalion", &mut gun.battalion, Node::flag);
        });
    }
    let mut qualities_span = table.span;
    table.table("quality", |qualities| {
        qualities_span = qualities.span;
        for &quality in Quality::ALL {
            let crew = artillery.qualities.entry(quality).or_default();
            qualities.table(quality.id(), |row| {
                row.set("extra", &mut crew.extra, adjustment);
                row.set("morale", &mut crew.morale, modifier);
                row.set("to_hit", &mut crew.to_hit, modifier);
            });
        }
    });
    if problems.count() == 0 {
        problems.keep(check_gun_prices(artillery, rows, qualities_span));
    }
}

/// The cheapest gun with the cheapest crew must not cost less than 0.
fn check_gun_prices(
    artillery: &ArtilleryTable,
    rows: &[(Key, Node)],
    qualities_span: Span,
) -> Result<(), Problem> {
    let cheapest_gun = artillery.guns.iter().min_by_key(|(_, gun)| gun.cost);
    let crews = artillery.qualities.iter();
    let cheapest_crew = crews.min_by_key(|(_, crew)| crew.extra);
    if let Some((id, gun)) = cheapest_gun
        && let Some((quality, crew)) = cheapest_crew
        && gun.cost + crew.extra < 0
    {
        let cost = gun.cost + crew.extra;
        let message = format!("a {} {} would cost {cost}", quality.name(), gun.name);
        let span = blame(rows, artillery.guns.key(id), qualities_span);
        return Err(negative(span, message));
    }
    Ok(())
}

pub fn staff(catalogue: &mut Catalogue, table: &mut Fields) {
    let staff = &mut catalogue.staff;
    table.set("adc", &mut staff.adc, price);
    table.set("bodyguard", &mut staff.bodyguard, price);
    table.table("bonus", |row| by_rating(row, &mut staff.bonus, modifier));
    table.table("rank", |ranks| {
        for &rank in Rank::ALL {
            let own = staff.ranks.entry(rank).or_default();
            ranks.table(rank.id(), |row| {
                by_rating(row, &mut own.costs, price);
                row.set("radius", &mut own.radius, |node| node.whole(0..=1000));
            });
        }
    });
}

/// Overwrites the value of each rating that the row gives.
fn by_rating<T>(
    row: &mut Fields,
    values: &mut BTreeMap<Rating, T>,
    read: fn(&Node) -> Result<T, Problem>,
) {
    for &rating in Rating::ALL {
        if let Some(value) = row.get(rating.id(), read) {
            values.insert(rating, value);
        }
    }
}

fn modifier(node: &Node) -> Result<i32, Problem> {
    node.whole(-100..=100)
}

/// Where to report a bad price: at the row with this key if the file has it, or at `otherwise`.
fn blame(rows: &[(Key, Node)], key: &str, otherwise: Span) -> Span {
    rows.iter()
        .find(|(candidate, _)| candidate.text == key)
        .map_or(otherwise, |(key, _)| key.span)
}

fn unpriced(key: &Key, prices: &str) -> Problem {
    let message = format!("`{}` is a new row, and has no prices", key.text);
    let hint = Hint::RowKeys;
    let help = format!("give it `{prices}`; or, to change a row, use its key{hint}");
    Code::Missing.at(key.span, message).help(help)
}

fn negative(span: Span, message: String) -> Problem {
    Code::OutOfRange
        .at(span, message)
        .help("a price cannot be negative")
}

/// Each bound, given with its key, must be no more than the next.
fn in_order(span: Span, bounds: &[(&str, u32)]) -> Result<(), Problem> {
    for ((low_key, low), (high_key, high)) in bounds.iter().zip(&bounds[1..]) {
        if low > high {
            let message = format!("`{low_key}` is {low}, but `{high_key}` is only {high}");
            let help = format!("raise `{high_key}`");
            return Err(Code::Conflict.at(span, message).help(help));
        }
    }
    Ok(())
}
