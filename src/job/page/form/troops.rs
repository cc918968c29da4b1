//! The fields that say what a unit is.

use super::fields::Asker;
use crate::catalogue::{
    Catalogue, Draft, Grade, Gun, Id, MOST_POINTS, Meaning, Points, Quality, Rank, Rating, Weapon,
};
use crate::roster::{
    Artillery, Battalion, Cavalry, Entry, General, Kind, Level, MOST_COUNT, Roster, Squad, Unit,
};

pub const KINDS: [(&str, Kind); 6] = [
    ("Battalion", Kind::Battalion),
    ("Cavalry", Kind::Cavalry),
    ("Battery", Kind::Artillery),
    ("General", Kind::General),
    ("Squad", Kind::Squad),
    ("Special", Kind::Special),
];

/// Where a form starts in a list that has no such unit yet.
const BATTALION: u32 = 36;
const REGIMENT: u32 = 24;
const GUN: &str = "8pdr";

/// An entry of this `kind`, starting from `old` as far as that goes. It is for this formation.
pub fn entry(
    asker: &mut Asker,
    kind: Kind,
    old: &Entry,
    formation: Option<usize>,
    roster: &Roster,
) -> Entry {
    let catalogue = &roster.catalogue;
    let name = asker.text("Name", old.name.as_deref(), "if it has one");
    let count = asker.number("How many", old.count, 1..=MOST_COUNT);
    let start = match old.unit.kind() == kind {
        true => old.unit.clone(),
        false => usual(kind, formation, roster),
    };
    let outer = asker.scope.clone();
    asker.scope = format!("{outer}{kind}/");
    let unit = match start {
        Unit::Battalion(unit) => Unit::Battalion(battalion(asker, unit, catalogue)),
        Unit::Squad(unit) => Unit::Squad(squad(asker, unit)),
        Unit::Cavalry(unit) => Unit::Cavalry(cavalry(asker, unit, catalogue)),
        Unit::Artillery(unit) => Unit::Artillery(battery(asker, unit, catalogue)),
        Unit::General(unit) => Unit::General(general(asker, unit, catalogue)),
        Unit::Special(points) => Unit::Special(special(asker, points)),
    };
    asker.scope = outer;
    if let Err(fault) = unit.check(catalogue) {
        asker.refuse(fault.message);
    }
    // The player's own figure was for what the entry was.
    let is_same = unit == old.unit && count == old.count;
    Entry {
        name,
        count,
        unit,
        stated_points: old.stated_points.filter(|_| is_same),
        ..old.clone()
    }
}

/// The likeliest unit of a kind. Its size is that of the list's last.
pub fn usual(kind: Kind, formation: Option<usize>, roster: &Roster) -> Unit {
    let catalogue = &roster.catalogue;
    let mut units = roster.entries.iter().map(|entry| &entry.unit);
    let size = units.rfind(|own| own.kind() == kind).and_then(Unit::size);
    match kind {
        Kind::Battalion => {
            let spelled = roster.nation_in(formation);
            let nation = spelled.and_then(|own| catalogue.vocabulary.nation_of(own));
            Unit::Battalion(Battalion {
                figures: size.unwrap_or(BATTALION),
                class: catalogue.usual_class(nation),
                light: None,
                dispersed: false,
            })
        }
        Kind::Squad => Unit::Squad(Squad {
            weapon: Weapon::Musket,
            elite: false,
            cornet: false,
        }),
        Kind::Cavalry => {
            let figures = size.unwrap_or(REGIMENT);
            let light = catalogue.assume.light_cavalry.get(&Grade::Line);
            Unit::Cavalry(Cavalry {
                figures,
                squadrons: catalogue.cavalry.squadrons_of(figures),
                pickets: 0,
                kind: light.copied().unwrap_or_default(),
            })
        }
        Kind::Artillery => {
            let table = &catalogue.artillery;
            let gun = table.guns.get(GUN).unwrap_or_default();
            Unit::Artillery(Artillery {
                guns: vec![(gun, table.battery_guns.max(1))],
                quality: Quality::Line,
                horse: false,
                draft: Draft::Horses,
            })
        }
        Kind::General => Unit::General(General::alone(rank(formation, roster), Rating::Average)),
        Kind::Special => Unit::Special(10),
    }
}

/// The meaning of each word for troops in a text.
pub fn named_in(text: &str, roster: &Roster) -> impl Iterator<Item = Meaning> {
    let words = text.split(|c: char| !c.is_alphabetic());
    let meanings = words.filter_map(|word| roster.catalogue.vocabulary.meaning(word));
    meanings.filter(Meaning::is_troop_word)
}

fn rank(formation: Option<usize>, roster: &Roster) -> Rank {
    match formation.map(|index| &roster.formations[index]) {
        None if roster.commander.is_none() => Rank::Cinc,
        Some(own) if own.allied => Rank::AllyGeneral,
        Some(own) if own.level.is_some_and(|level| level < Level::Brigade) => Rank::DivisionGeneral,
        _ => Rank::BrigadeGeneral,
    }
}

fn battalion(asker: &mut Asker, old: Battalion, catalogue: &Catalogue) -> Battalion {
    let table = &catalogue.infantry;
    let classes = table.classes.iter().map(|(id, own)| (&own.name, id));
    let roles = [
        ("Line", None),
        ("Light, muskets", Some(Weapon::Musket)),
        ("Light, rifles", Some(Weapon::Rifle)),
    ];
    let class = asker.choice("Class", old.class, classes);
    let light = asker.choice("Role", old.light, roles);
    let sizes = table.smallest..=table.largest;
    Battalion {
        class,
        light,
        figures: asker.size("Figures", old.figures, sizes, &table.sizes),
        dispersed: light.is_some() && asker.tick("Dispersed", old.dispersed),
    }
}

fn squad(asker: &mut Asker, old: Squad) -> Squad {
    let weapon = asker.keyword("Weapon", old.weapon);
    let elite = asker.choice("Class", old.elite, [("Normal", false), ("Elite", true)]);
    Squad {
        weapon,
        elite,
        cornet: elite && asker.tick("Cornet", old.cornet),
    }
}

fn cavalry(asker: &mut Asker, old: Cavalry, catalogue: &Catalogue) -> Cavalry {
    let table = &catalogue.cavalry;
    let types = table.types.iter().map(|(id, own)| (&own.name, id));
    let kind = asker.choice("Type", old.kind, types);
    let mut printed = table.sizes.clone();
    printed.sort_by_cached_key(|&size| size);
    let figures = asker.size(
        "Figures",
        old.figures,
        table.smallest..=table.largest,
        &printed,
    );
    let mut squadrons = match figures == old.figures {
        true => old.squadrons,
        false => table.squadrons_of(figures),
    };
    if table.is_regiment(figures) {
        squadrons = asker.number("Squadrons", squadrons, 1..=figures);
    }
    let has_pickets = table.types[kind].may_picket || old.pickets > 0;
    let pickets = has_pickets.then(|| asker.number("Pickets", old.pickets, 0..=figures));
    Cavalry {
        figures,
        squadrons,
        pickets: pickets.unwrap_or(0),
        kind,
    }
}

fn battery(asker: &mut Asker, old: Artillery, catalogue: &Catalogue) -> Artillery {
    let mut guns: Vec<(Id<Gun>, u32)> = Vec::new();
    // There is always room for one more sort of gun, until it is left empty.
    for place in 0.. {
        let start = old.guns.get(place).copied();
        let Some((gun, models)) = sort_of_gun(asker, place, start, catalogue) else {
            match start {
                Some(_) => continue,
                None => break,
            }
        };
        guns.push((gun, models));
    }
    Artillery {
        guns,
        quality: asker.keyword("Class", old.quality),
        horse: asker.choice("Branch", old.horse, [("Foot", false), ("Horse", true)]),
        draft: asker.keyword("Draft", old.draft),
    }
}

fn sort_of_gun(
    asker: &mut Asker,
    place: usize,
    start: Option<(Id<Gun>, u32)>,
    catalogue: &Catalogue,
) -> Option<(Id<Gun>, u32)> {
    let all = catalogue.artillery.guns.iter();
    let all = all.map(|(id, own)| (own.name.as_str(), Some(id)));
    let (title, none) = match place {
        0 => ("Gun".to_owned(), None),
        _ => (format!("Gun {}", place + 1), Some(("None", None))),
    };
    let options = none.into_iter().chain(all);
    let gun = asker.choice(&title, start.map(|(gun, _)| gun), options)?;
    let models = start.map_or(1, |(_, models)| models);
    let models = asker.number(&format!("{title} models"), models, 1..=MOST_COUNT);
    Some((gun, models))
}

fn general(asker: &mut Asker, old: General, catalogue: &Catalogue) -> General {
    let rank = asker.keyword("Role", old.rank);
    // A staff post is bought at only one rating.
    let ratings = Vec::from_iter(catalogue.staff.ranks[&rank].costs.keys().copied());
    let rating = match ratings[..] {
        [only] => only,
        _ => asker.keyword("Rating", old.rating),
    };
    let is_chief = matches!(rank, Rank::Cinc | Rank::AllyGeneral);
    let may_be_deputy = matches!(rank, Rank::CavalryGeneral | Rank::DivisionGeneral);
    let mut general = General::alone(rank, rating);
    general.orders = asker.number_if_any("Orders a turn", old.orders, 1..=MOST_COUNT, &[]);
    general.adcs = asker.number("ADCs", old.adcs, 0..=MOST_COUNT);
    if is_chief || old.bodyguards > 0 {
        general.bodyguards = asker.number("Bodyguards", old.bodyguards, 0..=MOST_COUNT);
    }
    if may_be_deputy || old.second_in_command {
        general.second_in_command = asker.tick("Second in command", old.second_in_command);
    }
    general
}

fn special(asker: &mut Asker, old: Points) -> Points {
    let points = asker.number("Agreed price", old as u32, 0..=MOST_POINTS as u32);
    points.into()
}
