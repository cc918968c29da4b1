//! The cost tables in force.

use super::document::or_blank;
use super::{Document, Table, Tone, explain};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Cells, Points, Rating, RuleId, Section};

/// A table with a column for each size of unit.
fn by_size(name: &str, sizes: &[u32]) -> Table {
    let sizes: Vec<String> = sizes.iter().map(u32::to_string).collect();
    let headings: Vec<&str> = sizes.iter().map(String::as_str).collect();
    Table::new(&[name], &headings)
}

/// A cell for each size, blank where the row has no cost.
fn cells(row: &Cells, sizes: &[u32], show: fn(Points) -> String) -> Vec<String> {
    let cell = |size| row.get(size).copied().map(show).unwrap_or_default();
    sizes.iter().map(cell).collect()
}

fn plain(points: Points) -> String {
    points.to_string()
}

/// "+2", "0" or "-1".
pub(super) fn signed(number: impl Into<i64>) -> String {
    match number.into() {
        0 => "0".to_owned(),
        number => format!("{number:+}"),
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
        table.named_row(&class.name, cells(&class.costs, &sizes, plain));
    }
    for (index, (weapon, extras)) in infantry.light.iter().enumerate() {
        let name = format!("Light, {}", weapon.name());
        let row = table.named_row(name, cells(extras, &sizes, signed));
        row.is_ruled_off = index == 0;
    }
    document.table(table);
}

fn squads(document: &mut Document, catalogue: &Catalogue) {
    let title = format!("Squad of {}", catalogue.squads.figures);
    let mut table = Table::new(&[&title], &["Normal", "Elite", "Cornet"]);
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
    let base = table.named_row("Base", cells(&cavalry.base, &sizes, plain));
    base.tone = Tone::Strong;
    for (_, kind) in cavalry.types.iter() {
        let mut cells = cells(&kind.extra, &sizes, signed);
        if kind.may_picket {
            cells.push("yes".to_owned());
        }
        table.named_row(&kind.name, cells);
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
        guns.row([&gun.name, &plain(gun.cost), gun.fire.name()]);
    }
    let mut crews = Table::new(&["Quality"], &["Points", "Morale", "To hit"]);
    for (quality, crew) in &artillery.qualities {
        crews.row([
            quality.name().to_owned(),
            signed(crew.extra),
            signed(crew.morale),
            signed(crew.to_hit),
        ]);
    }
    let teams = Points::from(catalogue.rulings.teams_per_gun);
    let mut extras = Table::new(&["Draft and batteries"], &["Points"]);
    extras.named_row("Horses, for each gun", [signed(teams * artillery.horses)]);
    extras.named_row("Oxen, for each gun", [signed(teams * artillery.oxen)]);
    extras.named_row("Static", [signed(0)]);
    extras.named_row("In a redoubt", [format!("× {}", artillery.redoubt)]);
    let battery = format!("Battery of {} or more guns", artillery.battery_guns);
    extras.named_row(battery, [signed(-artillery.reduction)]);
    document.table(guns).table(crews).table(extras);
}

fn radius(inches: u32) -> String {
    if inches == 0 {
        "contact".to_owned()
    } else {
        format!("{inches}\"")
    }
}

fn staff(document: &mut Document, catalogue: &Catalogue) {
    let staff = &catalogue.staff;
    let mut headings: Vec<&str> = Rating::ALL.iter().map(|rating| rating.name()).collect();
    headings.push("Radius");
    let mut table = Table::new(&["Staff"], &headings);
    let bonuses = staff.bonus.values().copied().map(signed);
    table.named_row("Rating", bonuses).tone = Tone::Faint;
    for (rank, post) in &staff.ranks {
        let costs = Rating::ALL.iter().map(|rating| post.costs.get(rating));
        let cells = costs.map(or_blank).chain([radius(post.radius)]);
        table.named_row(rank.name(), cells);
    }
    document.table(table).text(format!(
        "An ADC costs {}, and a bodyguard {}.",
        counted(staff.adc, "point"),
        staff.bodyguard
    ));
}

fn guidelines(document: &mut Document, catalogue: &Catalogue) {
    let mut table = Table::new(&["No.", "Rule", "Severity", "Asks"], &[]);
    for rule in catalogue.rules() {
        if rule.number() == Some(RuleId::OPTIONAL_STAFF + 1) {
            let number = RuleId::OPTIONAL_STAFF.to_string();
            table.row([&number, "", "", explain::OPTIONAL_STAFF]);
        }
        table.row([
            or_blank(rule.number()),
            rule.id().to_owned(),
            catalogue.guidelines.setting(rule).to_owned(),
            explain::asks(rule, catalogue),
        ]);
    }
    document.table(table);
}
