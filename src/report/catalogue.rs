//! The cost tables in force.

use super::{Document, Table, Tone};
use crate::base::english::counted;
use crate::base::keyword::{Keyword, keywords};
use crate::catalogue::{Catalogue, Cells, Points, Rating, RuleId};

keywords! {
    pub enum Section {
        Infantry = "infantry",
        Squads = "squads",
        Cavalry = "cavalry",
        Artillery = "artillery",
        Staff = "staff",
        Guidelines = "guidelines",
    }
}

fn by_size(name: &str, sizes: &[u32]) -> Table {
    let sizes: Vec<String> = sizes.iter().map(u32::to_string).collect();
    Table::new(
        &[name],
        &sizes.iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

fn cells(name: &str, row: &Cells, sizes: &[u32], show: fn(Points) -> String) -> Vec<String> {
    [name.to_owned()]
        .into_iter()
        .chain(
            sizes
                .iter()
                .map(|size| row.get(size).copied().map(show).unwrap_or_default()),
        )
        .collect()
}

fn plain(points: Points) -> String {
    points.to_string()
}

pub fn signed(number: Points) -> String {
    if number == 0 {
        "0".to_owned()
    } else {
        format!("{number:+}")
    }
}

pub fn section(document: &mut Document, catalogue: &Catalogue, section: Section) {
    match section {
        Section::Infantry => infantry(document, catalogue),
        Section::Squads => squads(document, catalogue),
        Section::Cavalry => cavalry(document, catalogue),
        Section::Artillery => artillery(document, catalogue),
        Section::Staff => staff(document, catalogue),
        Section::Guidelines => guidelines(document, catalogue),
    }
    document.gap();
}

fn infantry(document: &mut Document, catalogue: &Catalogue) {
    let infantry = &catalogue.infantry;
    let mut sizes = infantry.sizes.clone();
    sizes.sort_unstable();
    let mut table = by_size("Battalion of", &sizes);
    for (_, class) in infantry.classes.iter() {
        table.row(cells(&class.name, &class.costs, &sizes, plain));
    }
    for (index, (weapon, row)) in infantry.light.iter().enumerate() {
        table
            .row(cells(
                &format!("Light, {}", weapon.name()),
                row,
                &sizes,
                signed,
            ))
            .is_total = index == 0;
    }
    document.table(table);
}

fn squads(document: &mut Document, catalogue: &Catalogue) {
    let mut table = Table::new(
        &[&format!("Squad of {}", catalogue.squads.figures)],
        &["Normal", "Elite", "Cornet"],
    );
    for (weapon, costs) in &catalogue.squads.costs {
        table.row([
            format!("With {}", weapon.name()),
            plain(costs.normal),
            plain(costs.elite),
            signed(costs.cornet),
        ]);
    }
    document.table(table);
}

fn cavalry(document: &mut Document, catalogue: &Catalogue) {
    let cavalry = &catalogue.cavalry;
    let mut sizes = cavalry.sizes.clone();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    let mut table = by_size("Cavalry unit of", &sizes).then(&["Pickets"]);
    table.row(cells("Base", &cavalry.base, &sizes, plain)).tone = Tone::Strong;
    for (_, kind) in cavalry.types.iter() {
        table.row(
            cells(&kind.name, &kind.extra, &sizes, signed)
                .into_iter()
                .chain(kind.may_picket.then(|| "yes".to_owned())),
        );
    }
    let picket = counted(cavalry.picket, "point");
    document.table(table).text(format!(
        "Up to {} figures is an isolated squadron. Pickets cost {picket} a figure.",
        cavalry.largest_squadron
    ));
}

fn artillery(document: &mut Document, catalogue: &Catalogue) {
    let artillery = &catalogue.artillery;
    let mut guns = Table::new(&["Gun"], &["Points"]).then(&["Fires"]);
    for (_, gun) in artillery.guns.iter() {
        guns.row([
            gun.name.clone(),
            plain(gun.cost),
            gun.fire.name().to_owned(),
        ]);
    }
    let mut crews = Table::new(&["Quality"], &["Points", "Morale", "To hit"]);
    for (quality, crew) in &artillery.qualities {
        crews.row([
            quality.name().to_owned(),
            signed(crew.extra),
            signed(crew.morale.into()),
            signed(crew.to_hit.into()),
        ]);
    }
    let teams = Points::from(catalogue.rulings.teams_per_gun);
    let mut extras = Table::new(&["Draft and batteries"], &["Points"]);
    extras.row([
        "Horses, for each gun".to_owned(),
        signed(teams * artillery.horses),
    ]);
    extras.row([
        "Oxen, for each gun".to_owned(),
        signed(teams * artillery.oxen),
    ]);
    extras.row(["Static".to_owned(), signed(0)]);
    extras.row([
        "In a redoubt".to_owned(),
        format!("× {}", artillery.redoubt),
    ]);
    extras.row([
        format!("Battery of {} or more guns", artillery.battery_guns),
        signed(-artillery.reduction),
    ]);
    document.table(guns).table(crews).table(extras);
}

pub fn radius(inches: u32) -> String {
    if inches == 0 {
        "contact".to_owned()
    } else {
        format!("{inches}\"")
    }
}

fn staff(document: &mut Document, catalogue: &Catalogue) {
    let staff = &catalogue.staff;
    let mut table = Table::new(
        &["Staff"],
        &Rating::ALL
            .iter()
            .map(|rating| rating.name())
            .chain(["Radius"])
            .collect::<Vec<_>>(),
    );
    table
        .row(
            ["Rating".to_owned()]
                .into_iter()
                .chain(staff.bonus.values().map(|&bonus| signed(bonus.into()))),
        )
        .tone = Tone::Faint;
    for (rank, post) in &staff.ranks {
        let costs = Rating::ALL.iter().map(|rating| {
            post.costs
                .get(rating)
                .copied()
                .map(plain)
                .unwrap_or_default()
        });
        table.row(
            [rank.name().to_owned()]
                .into_iter()
                .chain(costs)
                .chain([radius(post.radius)]),
        );
    }
    document.table(table).text(format!(
        "An ADC costs {}, and a bodyguard {}.",
        counted(staff.adc, "point"),
        staff.bodyguard
    ));
}

fn guidelines(document: &mut Document, catalogue: &Catalogue) {
    let mut table = Table::new(&["No.", "Rule", "Severity", "Asks"], &[]);
    for &rule in RuleId::ALL {
        if rule.number() == Some(RuleId::OPTIONAL_STAFF + 1) {
            table.row([
                RuleId::OPTIONAL_STAFF.to_string(),
                String::new(),
                String::new(),
                super::explain::OPTIONAL_STAFF.to_owned(),
            ]);
        }
        let number = rule
            .number()
            .map(|number| number.to_string())
            .unwrap_or_default();
        table.row([
            number,
            rule.id().to_owned(),
            catalogue.guidelines.setting(rule).to_owned(),
            super::explain::asks(rule, catalogue),
        ]);
    }
    document.table(table);
}
