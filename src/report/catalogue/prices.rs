//! The cost tables and the rulings, as grids.

use super::grid::{Cell, Grid};
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Cells, Rating, RowKind, Section};
use crate::report::document::signed;

/// The grids of one section, with what house rules have changed marked.
pub fn grids(catalogue: &Catalogue, section: Section) -> Vec<Grid> {
    let build = match section {
        Section::Infantry => infantry,
        Section::Squads => squads,
        Section::Cavalry => cavalry,
        Section::Artillery => artillery,
        Section::Staff => staff,
        Section::Guidelines => rulings,
    };
    let mut grids = build(catalogue);
    for (grid, manx) in grids.iter_mut().zip(build(&Catalogue::manx())) {
        grid.compare_with(&manx);
    }
    grids
}

pub fn plain(number: i64) -> String {
    number.to_string()
}

/// A cell for each size, or none where the row has no cost.
fn by_size(
    path: &[&str],
    row: &Cells,
    sizes: &[u32],
    show: fn(i64) -> String,
) -> Vec<Option<Cell>> {
    let cell = |size: &u32| {
        let key = size.to_string();
        let path = [path, &[key.as_str()]].concat();
        Some(Cell::number(&path, *row.get(size)?, show))
    };
    sizes.iter().map(cell).collect()
}

fn infantry(catalogue: &Catalogue) -> Vec<Grid> {
    let infantry = &catalogue.infantry;
    let mut sizes = infantry.sizes.clone();
    sizes.sort_unstable();
    let mut grid = Grid::new("Battalion of", &sizes);
    grid.adds = Some(RowKind::Class);
    for (id, class) in infantry.classes.iter() {
        let key = infantry.classes.key(id);
        let path = ["infantry", "class", key, "costs"];
        let cells = by_size(&path, &class.costs, &sizes, plain);
        grid.row(&class.name, cells).key = Some(key.to_owned());
    }
    for (weapon, extras) in &infantry.light {
        let cells = by_size(&["infantry", weapon.id()], extras, &sizes, signed);
        grid.row(format!("Light, {}", weapon.name()), cells);
    }
    vec![grid]
}

fn squads(catalogue: &Catalogue) -> Vec<Grid> {
    let title = format!("Squad of {}", catalogue.squads.figures);
    let mut grid = Grid::new(title, &["Normal", "Elite", "Cornet"]);
    for (weapon, costs) in &catalogue.squads.costs {
        let path = |key| ["squads", weapon.id(), key];
        let cells = [
            Cell::number(&path("normal"), costs.normal, plain),
            Cell::number(&path("elite"), costs.elite, plain),
            Cell::number(&path("cornet"), costs.cornet, signed),
        ];
        grid.row(format!("With {}", weapon.name()), cells);
    }
    vec![grid]
}

fn cavalry(catalogue: &Catalogue) -> Vec<Grid> {
    let cavalry = &catalogue.cavalry;
    let mut sizes = cavalry.sizes.clone();
    sizes.sort_unstable();
    sizes.reverse();
    let mut types = Grid::new("Cavalry unit of", &sizes);
    types.adds = Some(RowKind::Cavalry);
    types.columns.push("Pickets".to_owned());
    let base = by_size(&["cavalry", "base"], &cavalry.base, &sizes, plain);
    types.row("Base", base);
    for (id, kind) in cavalry.types.iter() {
        let key = cavalry.types.key(id);
        let path = |field| ["cavalry", "type", key, field];
        let mut cells = by_size(&path("extra"), &kind.extra, &sizes, signed);
        cells.push(Some(Cell::flag(&path("may_picket"), kind.may_picket)));
        types.row(&kind.name, cells).key = Some(key.to_owned());
    }
    let mut others = Grid::new("Cavalry", &["Number"]);
    let picket = Cell::number(&["cavalry", "picket"], cavalry.picket, plain);
    others.row("Points for each picket figure", [picket]);
    let path = ["cavalry", "largest_squadron"];
    let largest = Cell::number(&path, cavalry.largest_squadron, plain);
    others.row("Most figures in an isolated squadron", [largest]);
    vec![types, others]
}

fn artillery(catalogue: &Catalogue) -> Vec<Grid> {
    let artillery = &catalogue.artillery;
    let mut guns = Grid::new("Gun", &["Points", "Fires"]);
    guns.adds = Some(RowKind::Gun);
    for (id, gun) in artillery.guns.iter() {
        let key = artillery.guns.key(id);
        let path = |field| ["artillery", "gun", key, field];
        let cells = [
            Cell::number(&path("cost"), gun.cost, plain),
            Cell::keyword(&path("fire"), gun.fire),
        ];
        guns.row(&gun.name, cells).key = Some(key.to_owned());
    }
    let mut crews = Grid::new("Quality", &["Points", "Morale", "To hit"]);
    for (quality, crew) in &artillery.qualities {
        let path = |field| ["artillery", "quality", quality.id(), field];
        let cells = [
            Cell::number(&path("extra"), crew.extra, signed),
            Cell::number(&path("morale"), crew.morale, signed),
            Cell::number(&path("to_hit"), crew.to_hit, signed),
        ];
        crews.row(quality.name(), cells);
    }
    vec![guns, crews, draft(catalogue)]
}

fn draft(catalogue: &Catalogue) -> Grid {
    let artillery = &catalogue.artillery;
    let cell = |key, number: i64| [Cell::number(&["artillery", key], number, plain)];
    let teams = catalogue.rulings.teams_per_gun;
    let teams = Cell::number(&["rulings", "teams_per_gun"], teams, plain);
    let mut grid = Grid::new("Draft and batteries", &["Number"]);
    grid.row(
        "Points for a team of horses",
        cell("horses", artillery.horses),
    );
    grid.row("Points for a team of oxen", cell("oxen", artillery.oxen));
    grid.row("Teams for each gun that is not static", [teams]);
    grid.row(
        "Times the price, in a redoubt",
        cell("redoubt", artillery.redoubt),
    );
    grid.row(
        "Points off for a full battery",
        cell("reduction", artillery.reduction),
    );
    let guns = artillery.battery_guns.into();
    grid.row("Fewest guns in a full battery", cell("battery_guns", guns));
    grid
}

fn radius(inches: i64) -> String {
    match inches {
        0 => "contact".to_owned(),
        _ => format!("{inches}\""),
    }
}

fn staff(catalogue: &Catalogue) -> Vec<Grid> {
    let staff = &catalogue.staff;
    let mut headings: Vec<&str> = Rating::ALL.iter().map(|rating| rating.name()).collect();
    headings.push("Radius");
    let mut ranks = Grid::new("Staff", &headings);
    let mut bonuses = Vec::new();
    for (rating, &bonus) in &staff.bonus {
        bonuses.push(Cell::number(
            &["staff", "bonus", rating.id()],
            bonus,
            signed,
        ));
    }
    ranks.row("Rating", bonuses);
    for (rank, post) in &staff.ranks {
        let path = |field| ["staff", "rank", rank.id(), field];
        let mut cells = Vec::new();
        for rating in Rating::ALL {
            let cost = post.costs.get(rating);
            cells.push(cost.map(|&cost| Cell::number(&path(rating.id()), cost, plain)));
        }
        cells.push(Some(Cell::number(&path("radius"), post.radius, radius)));
        ranks.row(rank.name(), cells);
    }
    let cell = |key, cost: i64| [Cell::number(&["staff", key], cost, plain)];
    let mut others = Grid::new("With a general", &["Points"]);
    others.row("ADC", cell("adc", staff.adc));
    others.row("Bodyguard", cell("bodyguard", staff.bodyguard));
    vec![ranks, others]
}

fn rulings(catalogue: &Catalogue) -> Vec<Grid> {
    let rulings = &catalogue.rulings;
    let cell = |key, number: u32| [Cell::number(&["rulings", key], number, plain)];
    let odd_sizes = Cell::keyword(&["rulings", "odd_sizes"], rulings.odd_sizes);
    let mut grid = Grid::new("Ruling", &["Value"]);
    grid.row("A size that has no column", [odd_sizes]);
    grid.row(
        "Arms in an all-arms force",
        cell("arms_needed", rulings.arms_needed),
    );
    grid.row(
        "Per cent that a fair game may be out",
        cell("tolerance", rulings.tolerance),
    );
    vec![grid]
}
