//! Lists as TOML or JSON, which have one shape. No name bears on a price.

use super::builder::Builder;
use super::keys::labels::LabelHeading;
use super::keys::{MOST_TOTAL, Settings, check_nation};
use crate::base::diagnostic::{Code, Problem, Problems, Span};
use crate::base::english::cite;
use crate::base::tree::{self, Fields, Key, Node};
use crate::catalogue::{Catalogue, Grade, MOST_POINTS, Quality, RuleId};
use crate::notation::facts::{
    Amount, Count, CountForm, Fact, Facts, Firmness, Guns, Heading, Piece, Purchase, Spread,
    StaffItem, UnitWord, Value,
};
use crate::notation::line::Reader;
use crate::notation::message::problem;
use crate::roster::{Agreement, Kind, Label, MOST_COUNT, Waiver, set_label};

fn text(node: &Node) -> Result<String, Problem> {
    crate::limits::check_line(node.span, node.text()?)?;
    node.string()
}

fn text_with_span(node: &Node) -> Result<(String, Span), Problem> {
    Ok((text(node)?, node.span))
}

/// Reads the keys at the top of the file, and gives the keys that hold its contents.
pub fn scan<'t>(file: &mut Fields<'t>, settings: &mut Settings) -> Contents<'t> {
    file.format();
    let header = &mut settings.header;
    header.name = file.get("name", text);
    header.limit = file.get("limit", |node| node.whole(0..=MOST_TOTAL));
    header.stated_total = file.get("stated_points", |node| node.whole(0..=MOST_TOTAL));
    header.agreement = file.get("side_and_ratio", agreement);
    header.player = file.get("for_player", text);
    if let Some((nation, span)) = file.get("nation", text_with_span) {
        header.nation = Some(nation);
        settings.nation_span = span;
    }
    if let Some((rules, span)) = file.get("rules", text_with_span) {
        header.rules = Some(rules);
        settings.rules_span = span;
    }
    for node in file.get("waive", Node::list).unwrap_or_default() {
        header
            .waivers
            .extend(node.fields(file.problems, waiver).flatten());
    }
    Contents::of(file)
}

fn agreement(node: &Node) -> Result<Agreement, Problem> {
    node.one_of(|text| Agreement::parse(text).ok_or_else(|| Agreement::HELP.to_owned()))
}

fn waiver(fields: &mut Fields) -> Option<Waiver> {
    let reason = fields.get("reason", text);
    let rule = fields.need("rule", rule)??;
    Some(Waiver { rule, reason })
}

/// `None` is the guideline that nothing can break.
fn rule(node: &Node) -> Result<Option<RuleId>, Problem> {
    let tree::NodeValue::Whole(number) = node.value else {
        return node.one_of(RuleId::parse);
    };
    let unknown = Code::OutOfRange.at(node.span, format!("there is no guideline {number}"));
    RuleId::parse(&number.to_string()).map_err(|help| unknown.help(help))
}

/// The units and formations directly inside the list or a formation.
#[derive(Clone, Copy)]
pub struct Contents<'t> {
    units: &'t [Node<'t>],
    formations: &'t [Node<'t>],
}

impl<'t> Contents<'t> {
    fn of(table: &mut Fields<'t>) -> Contents<'t> {
        Contents {
            units: table.get("unit", Node::list).unwrap_or_default(),
            formations: table.get("formation", Node::list).unwrap_or_default(),
        }
    }

    pub fn read(self, builder: &mut Builder, problems: &'t Problems) -> Result<(), Problem> {
        let catalogue = builder.catalogue;
        if self.units.len() > crate::limits::ENTRIES {
            return Err(crate::limits::too_many_entries());
        }
        // TOML lets units and formations alternate, and the file's order is the order of battle.
        let units = self.units.iter().map(Member::Unit);
        let mut members: Vec<Member> = units
            .chain(self.formations.iter().map(Member::Formation))
            .collect();
        members
            .sort_by_cached_key(|(Member::Unit(node) | Member::Formation(node))| node.span.start);
        for member in members {
            match member {
                Member::Unit(node) => {
                    let before = problems.count();
                    let purchase = node.fields(problems, |fields| {
                        builder.labels = labels(fields);
                        unit(fields, catalogue)
                    });
                    if let Some(purchase) = purchase.filter(|_| problems.count() == before) {
                        builder.buy(node.span.before(), &[purchase])?;
                    }
                }
                Member::Formation(node) => {
                    let read = |fields: &mut Fields<'t>| {
                        (formation(fields, catalogue), Contents::of(fields))
                    };
                    let Some((heading, contents)) = node.fields(problems, read) else {
                        continue;
                    };
                    let depth = builder.depth();
                    builder.open(node.span.before(), heading)?;
                    contents.read(builder, problems)?;
                    builder.close_to(depth);
                }
            }
        }
        Ok(())
    }
}

enum Member<'t> {
    Unit(&'t Node<'t>),
    Formation(&'t Node<'t>),
}

fn nation(fields: &mut Fields, catalogue: &Catalogue) -> Option<String> {
    fields.get("nation", |node| {
        let nation = text(node)?;
        let Err(doubt) = check_nation(&nation, node.span, catalogue) else {
            return Ok(nation);
        };
        Err(problem(&doubt, &|_| &nation, catalogue))
    })
}

fn labels(fields: &mut Fields) -> Vec<Label> {
    let mut labels = Vec::new();
    for (key, node) in fields.pairs("labels") {
        if let Some(label) = fields.problems.keep(label(key, node)).flatten() {
            set_label(&mut labels, label);
        }
    }
    labels
}

fn label(key: &Key, node: &Node) -> Result<Option<Label>, Problem> {
    let Some(heading) = LabelHeading::new(&key.text) else {
        let message = format!("{} cannot be the heading of a label", cite(&key.text));
        let help = "use a short name that is no fact of the unit, such as `Owner`";
        return Err(Code::Conflict.at(key.span, message).help(help));
    };
    let value = match (&node.value, node.flag()) {
        (tree::NodeValue::Whole(number), _) => number.to_string(),
        (_, Ok(flag)) => flag.to_string(),
        _ => text(node)?,
    };
    Ok(heading.with(&value))
}

fn formation(fields: &mut Fields, catalogue: &Catalogue) -> Heading {
    let name = fields.get("name", text);
    let name = name.unwrap_or_else(|| "Formation".to_owned());
    // Its level bears on no price here, but tells a brigade from a division for a filter or a split.
    let reader = Reader {
        text: &name,
        catalogue,
    };
    let level = reader
        .heading(&reader.wording((0..name.len()).into()))
        .level;
    Heading {
        span: fields.span,
        name,
        level,
        is_allied: fields.get("allied", Node::flag).unwrap_or(false),
        nation: nation(fields, catalogue),
        ..Heading::default()
    }
}

/// Turns a unit's keys into facts.
struct KeyReader<'a, 't> {
    fields: &'a mut Fields<'t>,
    facts: Facts,
}

impl KeyReader<'_, '_> {
    fn fact(&mut self, key: &'static str, read: impl FnOnce(&Node) -> Result<Value, Problem>) {
        if let Some((value, span)) = self.fields.get(key, |node| Ok((read(node)?, node.span))) {
            self.facts.push(value, span);
        }
    }

    /// A key whose `true` gives this fact, and whose `false` gives none.
    fn flag(&mut self, key: &'static str, value: Value) {
        if let Some((true, span)) = self.fields.get(key, |node| Ok((node.flag()?, node.span))) {
            self.facts.push(value, span);
        }
    }

    fn number(&mut self, key: &'static str, least: u32, fact: impl FnOnce(u32) -> Value) {
        self.fact(key, |node| node.whole(least..=MOST_COUNT).map(fact));
    }

    fn figures(&mut self) {
        self.fields.require("figures");
        self.number("figures", 1, |number| {
            Value::Figures(Amount {
                number,
                spread: Spread::Each,
            })
        });
    }

    fn battalion(&mut self, catalogue: &Catalogue) {
        self.figures();
        self.fact("class", |node| {
            node.one_of(|key| catalogue.infantry.classes.find(key))
                .map(Value::Class)
        });
        self.fact("light", |node| node.keyword().map(Value::Weapon));
        if let Some(weapon) = self.facts.find(|value| matches!(value, Value::Weapon(_))) {
            self.facts.push(Value::Light, weapon.span);
        }
        self.flag("dispersed", Value::Dispersed);
    }

    fn squad(&mut self) {
        self.fact("weapon", |node| node.keyword().map(Value::Weapon));
        self.flag("elite", Value::Grade(Grade::Elite));
        self.flag("cornet", Value::Cornet);
    }

    fn cavalry(&mut self, catalogue: &Catalogue) {
        self.figures();
        self.fields.require("type");
        self.fact("type", |node| {
            let kind = node.one_of(|key| catalogue.cavalry.types.find(key))?;
            Ok(Value::Type(kind, Firmness::Always))
        });
        self.number("squadrons", 1, Value::Squadrons);
        self.number("pickets", 0, |pickets| Value::Pickets(Some(pickets)));
    }

    fn artillery(&mut self, catalogue: &Catalogue) {
        let problems = self.fields.problems;
        let groups = |node| match Node::list(node)? {
            [] => Err(Code::Missing
                .at(node.span, "this battery has no guns")
                .help("give each type with its count")),
            groups => Ok(groups),
        };
        for node in self.fields.need("guns", groups).unwrap_or_default() {
            if let Some(guns) = node
                .fields(problems, |group| guns(group, catalogue))
                .flatten()
            {
                self.facts.push(Value::Guns(guns), node.span);
            }
        }
        self.fact("quality", |node| node.keyword().map(grade));
        self.fact("horse", |node| {
            Ok(if node.flag()? {
                Value::Horse
            } else {
                Value::Foot
            })
        });
        self.fact("draft", |node| node.keyword().map(Value::Draft));
    }

    fn general(&mut self) {
        self.fields.require("rank");
        self.fact("rank", |node| node.keyword().map(Value::Rank));
        self.fact("rating", |node| node.keyword().map(Value::Rating));
        for (key, post) in [
            ("adcs", StaffItem::Adc),
            ("bodyguards", StaffItem::Bodyguard),
            ("orders", StaffItem::Order),
        ] {
            self.number(key, 0, |number| Value::Staff(post, Some(number)));
        }
        self.flag("second_in_command", Value::SecondInCommand);
    }

    fn points(&mut self, key: &'static str, most: i64) {
        self.fact(key, |node| {
            Ok(Value::Points {
                points: node.whole(0..=most)?,
                is_each: false,
            })
        });
    }
}

fn unit(fields: &mut Fields, catalogue: &Catalogue) -> Purchase {
    let kind = fields.need("kind", Node::keyword::<Kind>);
    let purchase = Purchase {
        span: fields.span,
        title: fields.get("name", text),
        nation: nation(fields, catalogue),
        profile: fields.get("profile", text),
        ..Purchase::default()
    };
    let mut keys = KeyReader {
        fields,
        facts: Facts::default(),
    };
    keys.number("count", 1, |number| {
        Value::Count(Count {
            form: CountForm::Field,
            ..Count::plain(number, Some(UnitWord::Unit))
        })
    });
    keys.flag("keep", Value::Keep);
    match kind {
        Some(Kind::Battalion) => keys.battalion(catalogue),
        Some(Kind::Squad) => keys.squad(),
        Some(Kind::Cavalry) => keys.cavalry(catalogue),
        Some(Kind::Artillery) => keys.artillery(catalogue),
        Some(Kind::General) => keys.general(),
        Some(Kind::Special) => {
            keys.fields.require("points");
            keys.points("points", MOST_POINTS);
        }
        None => keys.fields.give_up(),
    }
    keys.points("stated_points", MOST_TOTAL);
    if let Some(kind) = kind {
        keys.facts.push(Value::Kind(kind), purchase.span.before());
    }
    Purchase {
        stated: keys.facts,
        ..purchase
    }
}

fn guns(group: &mut Fields, catalogue: &Catalogue) -> Option<Guns> {
    let gun = group.need("type", |node| {
        node.one_of(|key| catalogue.artillery.guns.find(key))
    });
    let count = group.get("count", |node| node.whole(1..=MOST_COUNT));
    Some(Guns {
        piece: Piece::Row(gun?),
        count: Some(Fact {
            value: count.unwrap_or(1),
            span: group.span,
        }),
        weight: None,
        is_plural: false,
    })
}

fn grade(quality: Quality) -> Value {
    Value::Grade(match quality {
        Quality::Militia => Grade::Militia,
        Quality::Line => Grade::Line,
        Quality::Elite => Grade::Elite,
        Quality::Guard => Grade::Guard,
    })
}
