//! What the Manx rules give a unit at the table, in a few words.

use super::document::signed;
use crate::aids::manx;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Gun, Id, Quality};
use crate::roster::{Battalion, General, Squad};

/// There is nothing to say of a battalion of the line.
pub fn skirmishing(unit: &Battalion, catalogue: &Catalogue) -> Option<String> {
    unit.light?;
    let skirmish = manx::Skirmish::of(unit.figures, unit.dispersed, catalogue);
    let squads = skirmish.squads_in_words();
    Some(if unit.dispersed {
        format!("Wholly dispersed, as {squads}; never re-forms")
    } else if skirmish.squads == 0 {
        "Too small to send out a squad".to_owned()
    } else {
        format!("May send out {squads}")
    })
}

pub fn elite_squad(squad: &Squad, catalogue: &Catalogue) -> Option<String> {
    let bonus = catalogue.squads.elite_morale;
    squad
        .elite
        .then(|| format!("Elite: takes {bonus} off its morale throw"))
}

pub fn gunnery(gun: Id<Gun>, quality: Quality, catalogue: &Catalogue) -> String {
    let table = &catalogue.artillery;
    let crew = &table.qualities[&quality];
    let morale = signed(crew.morale);
    let to_hit = signed(crew.to_hit);
    let rate = table.guns[gun].fire.name();
    format!("Morale {morale}, to hit {to_hit}, fires {rate}")
}

pub fn general(unit: &General, catalogue: &Catalogue) -> String {
    let rating = signed(catalogue.staff.bonus[&unit.rating]);
    let reach = manx::reach(catalogue.staff.ranks[&unit.rank].radius);
    let mut remark = format!("Rating {rating}, {reach}");
    if !unit.rank.is_staff_post() {
        let orders = counted(unit.most_orders(catalogue), "order");
        remark += &format!(", {orders} a turn");
    }
    remark
}
