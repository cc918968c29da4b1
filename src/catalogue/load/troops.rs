//! The cost tables.

use super::cells::{Columns, sizes};
use super::settings::graded;
use super::{Layer, add_row, adjustment, price, small};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::keyword::Keyword;
use crate::base::tree::{Fields, Key, Node};
use crate::catalogue::{
    Calibre, Catalogue, CavalryType, Cells, Class, Gun, Quality, Rank, RateOfFire, Rating, Weapon,
};

pub fn infantry(catalogue: &mut Catalogue, layer: Layer, table: &mut Fields) {
    let (infantry, problems) = (&mut catalogue.infantry, table.problems);
    table.set("smallest", &mut infantry.smallest, small);
    table.set("largest", &mut infantry.largest, small);
    let columns = Columns::read(table, &infantry.sizes);
    for &weapon in Weapon::ALL {
        columns.fill(
            infantry.light.entry(weapon).or_default(),
            table.node(weapon.id()),
            price,
            problems,
        );
    }
    for (key, node) in table.pairs("class") {
        let known = infantry.classes.get(&key.text);
        let fresh = Class {
            name: key.text.to_string(),
            costs: Cells::new(),
            grade: None,
        };
        let vocabulary = (layer == Layer::House).then_some(&mut catalogue.vocabulary);
        let add = || {
            add_row(
                &mut infantry.classes,
                (key, fresh),
                vocabulary,
                |meaning, id| meaning.class = Some(id),
            )
        };
        let Some(id) = problems.keep(known.map_or_else(add, Ok)) else {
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
    problems.keep(in_order(
        table.span,
        &[
            ("smallest", infantry.smallest),
            ("largest", infantry.largest),
        ],
    ));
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
    let (cavalry, problems) = (&mut catalogue.cavalry, table.problems);
    table.set("smallest", &mut cavalry.smallest, small);
    table.set("largest", &mut cavalry.largest, small);
    table.set("largest_squadron", &mut cavalry.largest_squadron, small);
    table.set("usual_squadrons", &mut cavalry.usual_squadrons, sizes);
    table.set("fewest_squadrons", &mut cavalry.fewest_squadrons, small);
    table.set("most_squadrons", &mut cavalry.most_squadrons, small);
    table.set("picket", &mut cavalry.picket, price);
    let columns = Columns::read(table, &cavalry.sizes);
    let base = table.node("base");
    columns.fill(&mut cavalry.base, base, price, problems);

    // Every row must exist before any can name another in `graded`.
    let rows = table.pairs("type");
    for (key, _) in rows {
        if cavalry.types.get(&key.text).is_none() {
            let fresh = CavalryType {
                name: key.text.to_string(),
                ..CavalryType::default()
            };
            let vocabulary = (layer == Layer::House).then_some(&mut catalogue.vocabulary);
            problems.keep(add_row(
                &mut cavalry.types,
                (key, fresh),
                vocabulary,
                |meaning, id| meaning.cavalry = Some(id),
            ));
        }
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
        if !kind
            .extra
            .keys()
            .any(|size| cavalry.base.contains_key(size))
        {
            problems.add(unpriced(key, "extra"));
        }
        cavalry.types[id] = kind;
    }

    for (id, kind) in cavalry.types.iter() {
        let span = blame(
            rows,
            cavalry.types.key(id),
            base.map_or(table.span, |base| base.span),
        );
        let total = |(size, extra): (&u32, &i64)| Some((*size, cavalry.base.get(size)? + extra));
        if let Some((size, total)) = kind
            .extra
            .iter()
            .filter_map(total)
            .find(|(_, total)| *total < 0)
        {
            problems.add(negative(
                span,
                format!("{size} figures of {} would cost {total}", kind.name),
            ));
        }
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
    problems.keep(in_order(
        table.span,
        &[
            ("fewest_squadrons", cavalry.fewest_squadrons),
            ("most_squadrons", cavalry.most_squadrons),
        ],
    ));
}

pub fn artillery(catalogue: &mut Catalogue, layer: Layer, table: &mut Fields) {
    let (artillery, problems) = (&mut catalogue.artillery, table.problems);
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
        let known = artillery.guns.get(&key.text);
        let calibre = Calibre::of_key(&key.text);
        let name = calibre.map_or_else(|| key.text.to_string(), |calibre| calibre.to_string());
        let fresh = Gun {
            name,
            cost: 0,
            fire: RateOfFire::Once,
            battalion: false,
            calibre,
        };
        let vocabulary =
            (layer == Layer::House && calibre.is_none()).then_some(&mut catalogue.vocabulary);
        let add = || {
            add_row(
                &mut artillery.guns,
                (key, fresh),
                vocabulary,
                |meaning, id| meaning.gun = Some(id),
            )
        };
        let Some(id) = problems.keep(known.map_or_else(add, Ok)) else {
            continue;
        };
        let gun = &mut artillery.guns[id];
        node.fields(problems, |row| {
            if known.is_none() {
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
    let cheapest_gun = artillery.guns.iter().min_by_key(|(_, gun)| gun.cost);
    let cheapest_crew = artillery
        .qualities
        .iter()
        .min_by_key(|(_, crew)| crew.extra);
    if let Some(((id, gun), (quality, crew))) = cheapest_gun.zip(cheapest_crew)
        && gun.cost + crew.extra < 0
        && problems.count() == 0
    {
        let message = format!(
            "a {} {} would cost {}",
            quality.name(),
            gun.name,
            gun.cost + crew.extra
        );
        problems.add(negative(
            blame(rows, artillery.guns.key(id), qualities_span),
            message,
        ));
    }
}

pub fn staff(catalogue: &mut Catalogue, table: &mut Fields) {
    let staff = &mut catalogue.staff;
    table.set("adc", &mut staff.adc, price);
    table.set("bodyguard", &mut staff.bodyguard, price);
    table.table("bonus", |row| {
        staff.bonus.extend(
            Rating::ALL
                .iter()
                .filter_map(|&rating| Some((rating, row.get(rating.id(), modifier)?))),
        );
    });
    table.table("rank", |ranks| {
        for &rank in Rank::ALL {
            let post = staff.ranks.entry(rank).or_default();
            ranks.table(rank.id(), |row| {
                post.costs.extend(
                    Rating::ALL
                        .iter()
                        .filter_map(|&rating| Some((rating, row.get(rating.id(), price)?))),
                );
                row.set("radius", &mut post.radius, |node| node.whole(0..=1000));
            });
        }
    });
}

fn modifier(node: &Node) -> Result<i32, Problem> {
    node.whole(-100..=100)
}

/// The row with this key if the file gives it, since that is the line to mend.
fn blame(rows: &[(Key, Node)], key: &str, otherwise: Span) -> Span {
    rows.iter()
        .find(|(candidate, _)| candidate.text == key)
        .map_or(otherwise, |(key, _)| key.span)
}

fn unpriced(key: &Key, prices: &str) -> Problem {
    Code::Missing
        .at(
            key.span,
            format!("`{}` is a new row, and has no prices", key.text),
        )
        .help(format!(
            "give it `{prices}`; or, to change a row, use its key from `muster catalogue --toml`"
        ))
}

fn negative(span: Span, message: String) -> Problem {
    Code::OutOfRange
        .at(span, message)
        .help("a price cannot be negative")
}

fn in_order(span: Span, bounds: &[(&str, u32)]) -> Result<(), Problem> {
    match bounds.windows(2).find(|pair| pair[0].1 > pair[1].1) {
        Some([(low, a), (high, b)]) => Err(Code::Conflict
            .at(span, format!("`{low}` is {a}, but `{high}` is only {b}"))
            .help(format!("raise `{high}`"))),
        _ => Ok(()),
    }
}
