//! Writing a line for a player who picks a unit from the catalogue.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::memory::HouseRules;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Draft, Points, Quality, Rank, Rating, Weapon};
use crate::error::Error;
use crate::list::{self, Format, Options};
use crate::price::Priced;
use crate::roster::Kind;

/// One kind of unit, and what there is to pick for it.
#[derive(Serialize)]
pub struct UnitForm {
    title: &'static str,
    #[serde(skip)]
    kind: Kind,
    fields: Vec<Field>,
}

#[derive(Serialize)]
struct Field {
    title: &'static str,
    options: Vec<String>,
    /// The option to start from.
    usual: usize,
    /// For each option, the keys that it gives a unit in a JSON list.
    #[serde(skip)]
    keys: Vec<Value>,
}

impl Field {
    fn new(
        title: &'static str,
        usual: Value,
        options: impl IntoIterator<Item = (String, Value)>,
    ) -> Field {
        let (options, keys): (Vec<String>, Vec<Value>) = options.into_iter().unzip();
        let usual = keys.iter().position(|own| *own == usual).unwrap_or(0);
        Field {
            title,
            options,
            usual,
            keys,
        }
    }

    fn of_keywords<K: Keyword>(title: &'static str, key: &str, usual: K) -> Field {
        let option = |value: &K| (value.name().to_owned(), json!({ key: value.id() }));
        Field::new(title, option(&usual).1, K::ALL.iter().map(option))
    }

    fn of_numbers(title: &'static str, key: &str, usual: u32, numbers: &[u32]) -> Field {
        let option = |number: &u32| (number.to_string(), json!({ key: number }));
        Field::new(title, option(&usual).1, numbers.iter().map(option))
    }

    fn of_words<const N: usize>(title: &'static str, options: [(&str, Value); N]) -> Field {
        Field::new(
            title,
            Value::Null,
            options.map(|(words, keys)| (words.to_owned(), keys)),
        )
    }
}

/// These two are put together as a battery's `guns`.
const GUN: &str = "gun";
const MODELS: &str = "models";

pub fn menu(rules: Option<&HouseRules>) -> Vec<UnitForm> {
    let catalogue = HouseRules::or_manx(rules);
    let form = |title, kind, fields| UnitForm {
        title,
        kind,
        fields,
    };
    vec![
        form("Battalion", Kind::Battalion, battalion(&catalogue)),
        form("Skirmish squad", Kind::Squad, squad()),
        form("Cavalry", Kind::Cavalry, cavalry(&catalogue)),
        form("Battery", Kind::Artillery, battery(&catalogue)),
        form("General", Kind::General, general()),
    ]
}

fn battalion(catalogue: &Catalogue) -> Vec<Field> {
    let classes = &catalogue.infantry.classes;
    let keys = |class| json!({ "class": classes.key(class) });
    let options = classes
        .iter()
        .map(|(id, class)| (class.name.clone(), keys(id)));
    let roles = [
        ("line", json!({})),
        (
            "light, with muskets",
            json!({ "light": Weapon::Musket.id() }),
        ),
        ("light, with rifles", json!({ "light": Weapon::Rifle.id() })),
    ];
    vec![
        Field::new("Class", keys(catalogue.assume.class), options),
        Field::of_numbers("Figures", "figures", 36, &catalogue.infantry.sizes),
        Field::of_words("Role", roles),
    ]
}

fn squad() -> Vec<Field> {
    let grades = [
        ("normal", json!({})),
        ("Elite", json!({ "elite": true })),
        (
            "Elite, with a cornet",
            json!({ "elite": true, "cornet": true }),
        ),
    ];
    vec![
        Field::of_keywords("Weapon", "weapon", Weapon::Musket),
        Field::of_words("Class", grades),
    ]
}

fn cavalry(catalogue: &Catalogue) -> Vec<Field> {
    let types = &catalogue.cavalry.types;
    let options = types
        .iter()
        .map(|(id, kind)| (kind.name.clone(), json!({ "type": types.key(id) })));
    vec![
        Field::new("Type", json!({ "type": "light" }), options),
        Field::of_numbers("Figures", "figures", 24, &catalogue.cavalry.sizes),
    ]
}

fn battery(catalogue: &Catalogue) -> Vec<Field> {
    let guns = &catalogue.artillery.guns;
    let options = guns
        .iter()
        .map(|(id, gun)| (gun.name.clone(), json!({ GUN: guns.key(id) })));
    let branches = [("foot", json!({})), ("horse", json!({ "horse": true }))];
    vec![
        Field::new("Gun", json!({ GUN: "8pdr" }), options),
        Field::of_numbers("Gun models", MODELS, 3, &[1, 2, 3, 4, 5, 6]),
        Field::of_keywords("Class", "quality", Quality::Line),
        Field::of_words("Branch", branches),
        Field::of_keywords("Moved", "draft", Draft::Horses),
    ]
}

fn general() -> Vec<Field> {
    vec![
        Field::of_keywords("Role", "rank", Rank::BrigadeGeneral),
        Field::of_keywords("Rating", "rating", Rating::Average),
        Field::of_numbers("ADCs", "adcs", 0, &[0, 1, 2, 3, 4]),
    ]
}

/// A form of the menu, and an option of each of its fields, by their places.
#[derive(serde::Deserialize)]
pub struct Picked {
    form: usize,
    options: Vec<usize>,
    count: u32,
    name: String,
}

#[derive(Serialize)]
pub struct Line {
    text: String,
    points: Points,
}

pub fn line(picked: &Picked, rules: Option<&HouseRules>) -> Result<Line, Error> {
    let list = json!({ "unit": [unit(picked, &menu(rules))] }).to_string();
    let options = Options {
        format: Some(Format::Json),
        ..Options::default()
    };
    let roster = list::read(list.as_bytes(), options, &|_| {
        Ok(HouseRules::or_manx(rules))
    })?;
    Ok(Line {
        text: list::lone_entry(&roster.entries[0], &roster),
        points: Priced::new(roster).total,
    })
}

fn unit(picked: &Picked, menu: &[UnitForm]) -> Option<Map<String, Value>> {
    let form = menu.get(picked.form)?;
    let mut unit = Map::new();
    unit.insert("kind".into(), form.kind.id().into());
    unit.insert("count".into(), picked.count.into());
    if !picked.name.trim().is_empty() {
        unit.insert("name".into(), picked.name.trim().into());
    }
    for (field, &option) in form.fields.iter().zip(&picked.options) {
        unit.extend(field.keys.get(option)?.as_object()?.clone());
    }
    if let Some(gun) = unit.remove(GUN) {
        let guns = json!([{ "type": gun, "count": unit.remove(MODELS) }]);
        unit.insert("guns".into(), guns);
    }
    Some(unit)
}
