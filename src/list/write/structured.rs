//! A roster as TOML or JSON.

use serde::{Serialize, Serializer};

use crate::base::keyword::Keyword;
use crate::base::tree::{FORMAT, toml_string};
use crate::catalogue::Catalogue;
use crate::roster::{Entry, Formation, Roster, Step, Unit};

/// A value of the shape that the two formats share. Its tables keep their keys in order.
#[derive(Serialize)]
#[serde(untagged)]
enum Value<'a> {
    Null,
    Flag(bool),
    Number(i64),
    Text(&'a str),
    Tables(Vec<UnitKeys<'a>>),
}

/// Keys and their values; above all a unit's, which the JSON reports show as well.
pub struct UnitKeys<'a>(Vec<(&'static str, Value<'a>)>);

impl Serialize for UnitKeys<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn text(text: Option<&str>) -> Value<'_> {
    text.map_or(Value::Null, Value::Text)
}

fn number<'a>(number: impl Into<Option<i64>>) -> Value<'a> {
    number.into().map_or(Value::Null, Value::Number)
}

fn flag<'a>(is_set: bool) -> Value<'a> {
    if is_set {
        Value::Flag(true)
    } else {
        Value::Null
    }
}

impl<'a> UnitKeys<'a> {
    pub fn of(unit: &Unit, catalogue: &'a Catalogue) -> Self {
        use Value::{Flag, Number, Tables, Text};
        let mut keys = vec![("kind", Text(unit.kind().id()))];
        match unit {
            Unit::Battalion(unit) => {
                let class = Text(catalogue.infantry.classes.key(unit.class));
                keys.extend([
                    ("figures", Number(unit.figures.into())),
                    ("class", class),
                    ("light", text(unit.light.map(Keyword::id))),
                ]);
                keys.extend(unit.dispersed.then_some(("dispersed", Flag(true))));
            }
            Unit::Squad(unit) => keys.extend([
                ("weapon", Text(unit.weapon.id())),
                ("elite", Flag(unit.elite)),
                ("cornet", Flag(unit.cornet)),
            ]),
            Unit::Cavalry(unit) => keys.extend([
                ("figures", Number(unit.figures.into())),
                ("squadrons", Number(unit.squadrons.into())),
                ("pickets", Number(unit.pickets.into())),
                ("type", Text(catalogue.cavalry.types.key(unit.kind))),
            ]),
            Unit::Artillery(unit) => {
                let guns = unit.guns.iter().map(|&(gun, count)| {
                    UnitKeys(vec![
                        ("type", Text(catalogue.artillery.guns.key(gun))),
                        ("count", Number(count.into())),
                    ])
                });
                keys.extend([
                    ("guns", Tables(guns.collect())),
                    ("quality", Text(unit.quality.id())),
                    ("horse", Flag(unit.horse)),
                    ("draft", Text(unit.draft.id())),
                ]);
            }
            Unit::General(unit) => keys.extend([
                ("rank", Text(unit.rank.id())),
                ("rating", Text(unit.rating.id())),
                ("adcs", Number(unit.adcs.into())),
                ("bodyguards", Number(unit.bodyguards.into())),
                ("orders", number(unit.orders.map(i64::from))),
                ("second_in_command", Flag(unit.second_in_command)),
            ]),
            Unit::Special(points) => keys.push(("points", Number(*points))),
        }
        UnitKeys(keys)
    }

    fn given(keys: impl IntoIterator<Item = (&'static str, Value<'a>)>) -> Self {
        UnitKeys(
            keys.into_iter()
                .filter(|(_, value)| {
                    !matches!(value, Value::Null)
                        && !matches!(value, Value::Tables(none) if none.is_empty())
                })
                .collect(),
        )
    }

    fn header(roster: &'a Roster) -> Self {
        let header = &roster.header;
        let waivers = header.waivers.iter().map(|waiver| {
            Self::given([
                ("rule", Value::Text(waiver.rule.id())),
                ("reason", text(waiver.reason.as_deref())),
            ])
        });
        Self::given([
            ("format", Value::Number(FORMAT.into())),
            ("name", text(header.name.as_deref())),
            ("nation", text(header.nation.as_deref())),
            ("limit", number(header.limit)),
            ("rules", text(header.rules.as_deref())),
            ("stated_points", number(header.stated_total)),
            ("waive", Value::Tables(waivers.collect())),
        ])
    }

    fn formation(formation: &'a Formation) -> Self {
        Self::given([
            ("name", Value::Text(&formation.name)),
            ("allied", flag(formation.allied)),
            ("nation", text(formation.nation.as_deref())),
        ])
    }

    fn entry(entry: &'a Entry, catalogue: &'a Catalogue) -> Self {
        let rest = [
            ("count", Value::Number(entry.count.into())),
            ("keep", flag(entry.keep)),
            ("nation", text(entry.nation.as_deref())),
            ("profile", text(entry.profile.as_deref())),
            ("stated_points", number(entry.stated_points)),
        ];
        Self::given(
            [("name", text(entry.name.as_deref()))]
                .into_iter()
                .chain(Self::of(&entry.unit, catalogue).0)
                .chain(rest),
        )
    }

    fn toml_pairs(&self) -> Vec<String> {
        let pair = |(key, value): &(&str, Value)| format!("{key} = {}", value.as_toml());
        self.0.iter().map(pair).collect()
    }
}

impl Value<'_> {
    fn as_toml(&self) -> String {
        match self {
            Value::Null => String::new(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => toml_string(text),
            Value::Tables(tables) => {
                let inline = |table: &UnitKeys| format!("{{ {} }}", table.toml_pairs().join(", "));
                let tables: Vec<String> = tables.iter().map(inline).collect();
                format!("[{}]", tables.join(", "))
            }
        }
    }
}

pub fn toml(roster: &Roster) -> String {
    let mut lines = UnitKeys::header(roster).toml_pairs();
    for (depth, step) in roster.outline() {
        let (table, keys) = match step {
            Step::Open(index) => ("formation", UnitKeys::formation(&roster.formations[index])),
            Step::Entry(index) => (
                "unit",
                UnitKeys::entry(&roster.entries[index], &roster.catalogue),
            ),
            Step::Close(_) => continue,
        };
        lines.push(format!("\n[[{}{table}]]", "formation.".repeat(depth)));
        lines.extend(keys.toml_pairs());
    }
    lines.join("\n") + "\n"
}

/// The army or a formation, while what it holds is being gathered.
struct Holder<'a> {
    keys: UnitKeys<'a>,
    units: Vec<UnitKeys<'a>>,
    formations: Vec<UnitKeys<'a>>,
}

impl<'a> Holder<'a> {
    fn new(keys: UnitKeys<'a>) -> Holder<'a> {
        Holder {
            keys,
            units: Vec::new(),
            formations: Vec::new(),
        }
    }

    fn close(self) -> UnitKeys<'a> {
        let mut keys = self.keys.0;
        keys.push(("unit", Value::Tables(self.units)));
        keys.push(("formation", Value::Tables(self.formations)));
        UnitKeys::given(keys)
    }
}

pub fn json(roster: &Roster) -> String {
    let mut outer: Vec<Holder> = Vec::new();
    let mut current = Holder::new(UnitKeys::header(roster));
    for (_, step) in roster.outline() {
        match step {
            Step::Open(index) => {
                outer.push(current);
                current = Holder::new(UnitKeys::formation(&roster.formations[index]));
            }
            Step::Entry(index) => {
                let entry = UnitKeys::entry(&roster.entries[index], &roster.catalogue);
                current.units.push(entry);
            }
            Step::Close(_) => {
                let Some(mut parent) = outer.pop() else {
                    continue;
                };
                parent.formations.push(current.close());
                current = parent;
            }
        }
    }
    serde_json::to_string_pretty(&current.close()).unwrap_or_default() + "\n"
}
