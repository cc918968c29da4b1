//! A roster as TOML or JSON.

use serde::{Serialize, Serializer};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use crate::base::keyword::Keyword;
use crate::base::tree::FORMAT;
use crate::catalogue::Catalogue;
use crate::roster::{Entry, Formation, Roster, Step, Unit};

/// A value of the shape that the two formats share. Its tables keep their keys in order.
#[derive(Serialize)]
#[serde(untagged)]
enum Datum<'a> {
    Null,
    Flag(bool),
    Number(i64),
    Text(&'a str),
    Words(String),
    Table(UnitKeys<'a>),
    Tables(Vec<UnitKeys<'a>>),
}

/// Keys and their values; above all a unit's, which the JSON reports show as well.
pub struct UnitKeys<'a>(Vec<(&'a str, Datum<'a>)>);

impl Serialize for UnitKeys<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn text(text: Option<&str>) -> Datum<'_> {
    text.map_or(Datum::Null, Datum::Text)
}

fn number<'a>(number: impl Into<Option<i64>>) -> Datum<'a> {
    number.into().map_or(Datum::Null, Datum::Number)
}

fn flag<'a>(is_set: bool) -> Datum<'a> {
    if is_set {
        Datum::Flag(true)
    } else {
        Datum::Null
    }
}

impl<'a> UnitKeys<'a> {
    pub fn of(unit: &Unit, catalogue: &'a Catalogue) -> Self {
        use Datum::{Flag, Number, Tables, Text};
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

    fn given(keys: impl IntoIterator<Item = (&'a str, Datum<'a>)>) -> Self {
        let is_given = |(_, value): &(&str, Datum)| match value {
            Datum::Null => false,
            Datum::Table(table) => !table.0.is_empty(),
            Datum::Tables(tables) => !tables.is_empty(),
            _ => true,
        };
        UnitKeys(keys.into_iter().filter(is_given).collect())
    }

    fn header(roster: &'a Roster) -> Self {
        let header = &roster.header;
        let waivers = header.waivers.iter().map(|waiver| {
            Self::given([
                ("rule", Datum::Text(waiver.rule.id())),
                ("reason", text(waiver.reason.as_deref())),
            ])
        });
        let agreement = header.agreement.map(|own| Datum::Words(own.to_string()));
        Self::given([
            ("format", Datum::Number(FORMAT.into())),
            ("name", text(header.name.as_deref())),
            ("nation", text(header.nation.as_deref())),
            ("limit", number(header.limit)),
            ("rules", text(header.rules.as_deref())),
            ("stated_points", number(header.stated_total)),
            ("side_and_ratio", agreement.unwrap_or(Datum::Null)),
            ("for_player", text(header.player.as_deref())),
            ("waive", Datum::Tables(waivers.collect())),
        ])
    }

    fn formation(formation: &'a Formation) -> Self {
        Self::given([
            ("name", Datum::Text(&formation.name)),
            ("allied", flag(formation.allied)),
            ("nation", text(formation.nation.as_deref())),
        ])
    }

    fn entry(entry: &'a Entry, catalogue: &'a Catalogue) -> Self {
        let mut keys = vec![("name", text(entry.name.as_deref()))];
        keys.extend(Self::of(&entry.unit, catalogue).0);
        keys.extend([
            ("count", Datum::Number(entry.count.into())),
            ("keep", flag(entry.keep)),
            ("nation", text(entry.nation.as_deref())),
            ("profile", text(entry.profile.as_deref())),
            ("stated_points", number(entry.stated_points)),
            ("labels", Datum::Table(Self::labels(entry))),
        ]);
        Self::given(keys)
    }

    pub fn labels(entry: &'a Entry) -> Self {
        let labels = entry.labels.iter();
        let pairs = labels.map(|label| (&*label.heading, Datum::Text(&label.value)));
        UnitKeys(pairs.collect())
    }

    /// `position` is the table's place in the file, where units and formations may alternate.
    fn to_toml(&self, position: usize) -> Table {
        let mut table = Table::new();
        table.set_position(position.try_into().ok());
        for (key, value) in &self.0 {
            let value: toml_edit::Value = match value {
                Datum::Null => continue,
                Datum::Flag(flag) => (*flag).into(),
                Datum::Number(number) => (*number).into(),
                Datum::Text(text) => (*text).into(),
                Datum::Words(words) => words.into(),
                Datum::Table(keys) => keys.to_toml(position).into_inline_table().into(),
                Datum::Tables(tables) => {
                    let inline = |keys: &UnitKeys| keys.to_toml(position).into_inline_table();
                    tables.iter().map(inline).collect()
                }
            };
            table.insert(key, Item::Value(value));
        }
        table
    }
}

/// Walks the order of battle, gathering what each holder has. `open` starts the army or a formation
/// from its keys, and `add` puts a unit or a finished formation into its holder, under a key.
fn gather<'a, Holder>(
    roster: &'a Roster,
    open: impl Fn(UnitKeys<'a>, usize) -> Holder,
    add: impl Fn(&mut Holder, &'static str, Holder),
) -> Holder {
    let mut outer: Vec<Holder> = Vec::new();
    let mut current = open(UnitKeys::header(roster), 0);
    for (position, (_, step)) in (1..).zip(roster.outline()) {
        match step {
            Step::Open(index) => {
                outer.push(current);
                current = open(UnitKeys::formation(&roster.formations[index]), position);
            }
            Step::Entry(index) => {
                let entry = UnitKeys::entry(&roster.entries[index], &roster.catalogue);
                add(&mut current, "unit", open(entry, position));
            }
            Step::Close(_) => {
                let Some(mut parent) = outer.pop() else {
                    continue;
                };
                add(&mut parent, "formation", current);
                current = parent;
            }
        }
    }
    current
}

pub fn toml(roster: &Roster) -> String {
    let army = gather(
        roster,
        |keys, position| keys.to_toml(position),
        append_table,
    );
    DocumentMut::from(army).to_string()
}

/// Adds one `[[key]]` table to those of its holder.
fn append_table(holder: &mut Table, key: &str, table: Table) {
    let tables = holder.entry(key).or_insert(ArrayOfTables::new().into());
    if let Item::ArrayOfTables(tables) = tables {
        tables.push(table);
    }
}

pub fn json(roster: &Roster) -> String {
    let army = gather(roster, |keys, _| keys, append_keys);
    serde_json::to_string_pretty(&army).unwrap_or_default() + "\n"
}

fn append_keys<'a>(holder: &mut UnitKeys<'a>, key: &'static str, keys: UnitKeys<'a>) {
    match holder.0.iter_mut().find(|(own, _)| *own == key) {
        Some((_, Datum::Tables(tables))) => tables.push(keys),
        _ => {
            holder.0.push((key, Datum::Tables(vec![keys])));
            // A holder's units come before its formations, whichever it met first.
            holder.0.sort_by_cached_key(|(own, _)| *own == "formation");
        }
    }
}
