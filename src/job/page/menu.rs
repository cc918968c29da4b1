//! The units that a player can pick from the catalogue, and the entry that his picks come to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Code;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Draft, Points, Quality, Rank, Rating, Weapon};
use crate::error::Error;
use crate::list;
use crate::price::Priced;
use crate::roster::{
    Artillery, Battalion, Cavalry, Entry, General, Header, MOST_COUNT, Roster, Squad, Unit,
};

/// Asks a form for each fact of one kind of unit. `None` if an option was picked that it lacks.
type Fill = fn(&mut UnitForm, &Catalogue) -> Option<Unit>;

const FORMS: [(&str, Fill); 5] = [
    ("Battalion", battalion),
    ("Skirmish squad", squad),
    ("Cavalry", cavalry),
    ("Battery", battery),
    ("General", general),
];

/// One kind of unit, and what there is to pick for it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UnitForm {
    title: &'static str,
    fields: Vec<Field>,
    /// The place of the option that was picked in each field. Any others take the usual one.
    #[serde(skip)]
    picked: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Field {
    title: &'static str,
    options: Vec<String>,
    /// The option to start from.
    usual: usize,
}

impl UnitForm {
    fn new(title: &'static str, picked: &[usize]) -> UnitForm {
        UnitForm {
            title,
            fields: Vec::new(),
            picked: picked.to_vec(),
        }
    }

    /// Adds a field, and gives the value that was picked in it.
    fn pick<T: PartialEq>(
        &mut self,
        title: &'static str,
        usual: T,
        options: impl IntoIterator<Item = (impl ToString, T)>,
    ) -> Option<T> {
        let (names, values): (Vec<_>, Vec<T>) = options.into_iter().unzip();
        let usual = values.iter().position(|own| *own == usual).unwrap_or(0);
        let place = self.picked.get(self.fields.len()).copied().unwrap_or(usual);
        self.fields.push(Field {
            title,
            options: names.iter().map(ToString::to_string).collect(),
            usual,
        });
        values.into_iter().nth(place)
    }

    fn keyword<K: Keyword + PartialEq>(&mut self, title: &'static str, usual: K) -> Option<K> {
        self.pick(title, usual, K::ALL.iter().map(|&own| (own.name(), own)))
    }

    fn number(&mut self, title: &'static str, usual: u32, numbers: &[u32]) -> Option<u32> {
        self.pick(title, usual, numbers.iter().map(|&own| (own, own)))
    }
}

fn battalion(form: &mut UnitForm, catalogue: &Catalogue) -> Option<Unit> {
    let infantry = &catalogue.infantry;
    let classes = infantry.classes.iter().map(|(id, own)| (&own.name, id));
    let roles = [
        ("line", None),
        ("light, with muskets", Some(Weapon::Musket)),
        ("light, with rifles", Some(Weapon::Rifle)),
    ];
    Some(Unit::Battalion(Battalion {
        class: form.pick("Class", catalogue.assume.class, classes)?,
        figures: form.number("Figures", 36, &infantry.sizes)?,
        light: form.pick("Role", None, roles)?,
        dispersed: false,
    }))
}

fn squad(form: &mut UnitForm, _: &Catalogue) -> Option<Unit> {
    let weapon = form.keyword("Weapon", Weapon::Musket)?;
    let squad = |elite, cornet| Squad {
        weapon,
        elite,
        cornet,
    };
    let normal = squad(false, false);
    let classes = [
        ("normal", normal),
        ("Elite", squad(true, false)),
        ("Elite, with a cornet", squad(true, true)),
    ];
    form.pick("Class", normal, classes).map(Unit::Squad)
}

fn cavalry(form: &mut UnitForm, catalogue: &Catalogue) -> Option<Unit> {
    let cavalry = &catalogue.cavalry;
    let types = cavalry.types.iter().map(|(id, own)| (&own.name, id));
    let kind = form.pick("Type", cavalry.types.get("light")?, types)?;
    let figures = form.number("Figures", 24, &cavalry.sizes)?;
    Some(Unit::Cavalry(Cavalry {
        figures,
        squadrons: cavalry.squadrons_of(figures),
        pickets: 0,
        kind,
    }))
}

fn battery(form: &mut UnitForm, catalogue: &Catalogue) -> Option<Unit> {
    let guns = &catalogue.artillery.guns;
    let options = guns.iter().map(|(id, own)| (&own.name, id));
    let gun = form.pick("Gun", guns.get("8pdr")?, options)?;
    let models = form.number("Gun models", 3, &[1, 2, 3, 4, 5, 6])?;
    Some(Unit::Artillery(Artillery {
        guns: vec![(gun, models)],
        quality: form.keyword("Class", Quality::Line)?,
        horse: form.pick("Branch", false, [("foot", false), ("horse", true)])?,
        draft: form.keyword("Moved", Draft::Horses)?,
    }))
}

fn general(form: &mut UnitForm, _: &Catalogue) -> Option<Unit> {
    let rank = form.keyword("Role", Rank::BrigadeGeneral)?;
    let rating = form.keyword("Rating", Rating::Average)?;
    Some(Unit::General(General {
        adcs: form.number("ADCs", 0, &[0, 1, 2, 3, 4])?,
        ..General::alone(rank, rating)
    }))
}

pub fn menu(catalogue: &Catalogue) -> Vec<UnitForm> {
    let mut forms = Vec::new();
    for (title, fill) in FORMS {
        let mut form = UnitForm::new(title, &[]);
        fill(&mut form, catalogue);
        forms.push(form);
    }
    forms
}

/// A form of the menu, and an option of each of its fields, by their places.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Picked {
    form: usize,
    options: Vec<usize>,
    count: u32,
    name: String,
}

impl Picked {
    /// It fails if the tables have no price for the unit, as for horse artillery drawn by oxen.
    pub fn entry(&self, catalogue: &Catalogue) -> Result<Entry, Error> {
        let not_offered = || Code::OutOfRange.nowhere("that is not on the menu");
        let unit = self.unit(catalogue).ok_or_else(not_offered)?;
        if !(1..=MOST_COUNT).contains(&self.count) {
            return Err(not_offered().into());
        }
        if let Err(fault) = unit.check(catalogue) {
            return Err(Code::NoPrice.nowhere(fault.message).help(fault.help).into());
        }
        let name = self.name.trim();
        Ok(Entry {
            name: (!name.is_empty()).then(|| name.to_owned()),
            ..Entry::new(self.count, unit)
        })
    }

    fn unit(&self, catalogue: &Catalogue) -> Option<Unit> {
        let (title, fill) = FORMS.get(self.form)?;
        fill(&mut UnitForm::new(title, &self.options), catalogue)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    text: String,
    points: Points,
}

pub fn line(picked: &Picked, catalogue: &Arc<Catalogue>) -> Result<Line, Error> {
    let mut roster = Roster::empty(catalogue, None, Header::default());
    roster.add(picked.entry(catalogue)?);
    Ok(Line {
        text: list::lone_entry(&roster.entries[0], &roster),
        points: Priced::new(roster).total,
    })
}
