//! Lists as TOML or JSON, which have one shape. Names are never read for facts.

use super::builder::Builder;
use super::draft::{Draft, Guns, Heading, Measure, Number, Piece, Purchase, Spread};
use super::text::{MOST_TOTAL, Settings, check_nation};
use crate::catalogue::{Catalogue, Grade, MOST_POINTS, Meaning, Quality, RuleId, Term, Weapon};
use crate::diagnostic::{Code, Problem, Span};
use crate::keyword::Keyword;
use crate::roster::{Kind, MOST_COUNT, Waiver};
use crate::tree::{Fields, Node, Value};

fn text(node: &Node) -> Result<String, Problem> {
    super::limits::check_line(node.span, node.text()?)?;
    node.string()
}

/// Reads the keys at the top of the file, and gives the keys that hold its contents.
pub fn scan<'t>(file: &mut Fields<'t>, settings: &mut Settings) -> Contents<'t> {
    file.format();
    let header = &mut settings.header;
    header.name = file.get("name", text);
    header.limit = file.get("limit", |node| node.whole(0..=MOST_TOTAL));
    header.stated_total = file.get("stated_points", |node| node.whole(0..=MOST_TOTAL));
    (header.nation, settings.nation_span) = file
        .get("nation", |node| Ok((Some(text(node)?), node.span)))
        .unwrap_or_default();
    (header.rules, settings.rules_span) = file
        .get("rules", |node| Ok((Some(text(node)?), node.span)))
        .unwrap_or_default();
    for node in file.get("waive", Node::list).unwrap_or_default() {
        node.fields(file.problems, |waiver| {
            let reason = waiver.get("reason", text);
            header.waivers.extend(
                waiver
                    .need("rule", rule)
                    .flatten()
                    .map(|rule| Waiver { rule, reason }),
            );
        });
    }
    Contents::of(file)
}

fn rule(node: &Node) -> Result<Option<RuleId>, Problem> {
    match node.value {
        Value::Whole(number) => RuleId::parse(&number.to_string()).map_err(|help| {
            Code::OutOfRange
                .at(node.span, format!("there is no guideline {number}"))
                .help(help)
        }),
        _ => node.one_of(RuleId::parse),
    }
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

    pub fn read(self, builder: &mut Builder) -> Result<(), Problem> {
        let (problems, catalogue) = (builder.problems, builder.catalogue);
        if self.units.len() > super::limits::ENTRIES {
            return Err(super::limits::too_many_entries());
        }
        // TOML lets units and formations alternate, and the file's order is the order of battle.
        let mut nodes: Vec<_> = self
            .units
            .iter()
            .map(|node| (node, true))
            .chain(self.formations.iter().map(|node| (node, false)))
            .collect();
        nodes.sort_by_key(|(node, _)| node.span.start);
        for (node, is_unit) in nodes {
            let before = problems.count();
            if is_unit {
                let unit = node
                    .fields(problems, |fields| unit(fields, catalogue))
                    .filter(|_| problems.count() == before);
                let Some((purchase, stated_points)) = unit else {
                    continue;
                };
                let mut resolved = problems
                    .keep(builder.resolve(&[purchase]))
                    .unwrap_or_default();
                resolved
                    .iter_mut()
                    .for_each(|resolved| resolved.entry.stated_points = stated_points);
                builder.add(node.span, resolved)?;
            } else if let Some((heading, contents)) = node.fields(problems, |fields| {
                (formation(fields, catalogue), Contents::of(fields))
            }) {
                builder.open(heading)?;
                contents.read(builder)?;
                builder.close();
            }
        }
        Ok(())
    }
}

fn nation(fields: &mut Fields, catalogue: &Catalogue) -> Option<String> {
    fields.get("nation", |node| {
        check_nation(node.text()?, node.span, catalogue).and_then(|()| text(node))
    })
}

fn formation(fields: &mut Fields, catalogue: &Catalogue) -> Heading {
    let name = fields
        .get("name", text)
        .unwrap_or_else(|| "Formation".to_owned());
    let allied = fields.get("allied", Node::flag).unwrap_or(false);
    Heading {
        span: fields.span,
        name,
        allied,
        nation: nation(fields, catalogue),
        ..Heading::default()
    }
}

/// Puts a unit's keys into a draft, as the words and numbers that a description would have.
struct Keys<'a, 't> {
    fields: &'a mut Fields<'t>,
    draft: Draft,
}

impl Keys<'_, '_> {
    fn word(&mut self, key: &'static str, read: impl FnOnce(&Node) -> Result<Meaning, Problem>) {
        if let Some((meaning, span)) = self.fields.get(key, |node| Ok((read(node)?, node.span))) {
            self.draft.say(meaning, span);
        }
    }

    fn flag(&mut self, key: &'static str, yes: Meaning, no: Meaning) {
        self.word(key, |node| Ok(if node.flag()? { yes } else { no }));
    }

    fn term(&mut self, key: &'static str, term: Term) {
        self.flag(key, Meaning::of(term), Meaning::default());
    }

    fn number(
        &mut self,
        key: &'static str,
        measure: Measure,
        range: std::ops::RangeInclusive<u32>,
    ) {
        let spread = if matches!(measure, Measure::Figures | Measure::Points) {
            Spread::Unsaid
        } else {
            Spread::Each
        };
        let number = self.fields.get(key, |node| {
            Ok(Number {
                spread,
                times: matches!(
                    measure,
                    Measure::Count(Some(Term::Regiment | Term::Battery))
                ),
                ..Number::new(node.whole(range)?, measure, node.span)
            })
        });
        self.draft.numbers.extend(number);
    }
}

fn unit(fields: &mut Fields, catalogue: &Catalogue) -> (Purchase, Option<i64>) {
    let kind = fields.need("kind", Node::keyword::<Kind>);
    let (label, stated_points) = (
        fields.get("name", text),
        fields.get("stated_points", |node| node.whole(0..=MOST_TOTAL)),
    );
    let draft = Draft {
        span: fields.span,
        kind,
        nation: nation(fields, catalogue),
        profile: fields.get("profile", text),
        ..Draft::default()
    };
    let mut keys = Keys { fields, draft };
    let none = Meaning::default();
    let graded = |grade: Grade| Meaning {
        class: catalogue
            .infantry
            .classes
            .iter()
            .find(|(_, class)| class.grade == Some(grade))
            .map(|(id, _)| id),
        ..none
    };
    let weapon = |node: &Node| {
        Ok(Meaning::of(if node.keyword::<Weapon>()? == Weapon::Rifle {
            Term::Rifle
        } else {
            Term::Musket
        }))
    };
    let unit_word = if kind == Some(Kind::Cavalry) {
        Term::Regiment
    } else {
        Term::Battery
    };
    keys.number("count", Measure::Count(Some(unit_word)), 1..=MOST_COUNT);
    keys.term("keep", Term::Keep);
    if matches!(kind, Some(Kind::Battalion | Kind::Cavalry)) {
        keys.fields.require("figures");
        keys.number("figures", Measure::Figures, 1..=MOST_COUNT);
    }
    match kind {
        Some(Kind::Battalion) => {
            keys.word("class", |node| {
                Ok(Meaning {
                    class: Some(node.one_of(|key| catalogue.infantry.classes.find(key))?),
                    ..none
                })
            });
            keys.word("light", |node| {
                weapon(node).map(|meaning| Meaning {
                    terms: meaning.terms.union(Meaning::of(Term::Light).terms),
                    ..none
                })
            });
            keys.term("dispersed", Term::Dispersed);
        }
        Some(Kind::Squad) => {
            keys.word("weapon", weapon);
            keys.flag("elite", graded(Grade::Elite), none);
            keys.term("cornet", Term::Cornet);
        }
        Some(Kind::Cavalry) => {
            keys.fields.require("type");
            keys.word("type", |node| {
                Ok(Meaning {
                    cavalry: Some(node.one_of(|key| catalogue.cavalry.types.find(key))?),
                    ..none
                })
            });
            keys.number(
                "squadrons",
                Measure::Count(Some(Term::Squadron)),
                1..=MOST_COUNT,
            );
            keys.number("pickets", Measure::Pickets, 0..=MOST_COUNT);
        }
        Some(Kind::Artillery) => {
            guns(&mut keys, catalogue);
            keys.word("quality", |node| {
                Ok(Grade::from_id(node.keyword::<Quality>()?.id())
                    .ok()
                    .filter(|&grade| grade != Grade::Line)
                    .map_or(Meaning::of(Term::Regular), graded))
            });
            keys.flag("horse", Meaning::of(Term::Horse), Meaning::of(Term::Foot));
            keys.word("draft", |node| {
                Ok(Meaning {
                    draft: Some(node.keyword()?),
                    ..none
                })
            });
        }
        Some(Kind::General) => {
            keys.fields.require("rank");
            keys.word("rank", |node| {
                Ok(Meaning {
                    rank: Some(node.keyword()?),
                    ..none
                })
            });
            keys.word("rating", |node| {
                Ok(Meaning {
                    rating: Some(node.keyword()?),
                    ..none
                })
            });
            keys.number("adcs", Measure::Adcs, 0..=MOST_COUNT);
            keys.number("bodyguards", Measure::Bodyguards, 0..=MOST_COUNT);
            keys.number("orders", Measure::Orders, 0..=MOST_COUNT);
            keys.term("second_in_command", Term::SecondInCommand);
        }
        Some(Kind::Special) => {
            keys.fields.require("points");
            keys.number("points", Measure::Points, 0..=MOST_POINTS as u32);
        }
        None => keys.fields.give_up(),
    }
    (
        Purchase {
            label,
            stated: Draft {
                exact: true,
                ..keys.draft
            },
            name: Draft::default(),
        },
        stated_points,
    )
}

fn guns(keys: &mut Keys, catalogue: &Catalogue) {
    let problems = keys.fields.problems;
    let read = |node| match Node::list(node)? {
        [] => Err(Code::Missing
            .at(node.span, "this battery has no guns")
            .help("give each type with its count")),
        groups => Ok(groups),
    };
    for node in keys.fields.need("guns", read).unwrap_or_default() {
        let group = node.fields(problems, |group| {
            let gun = group.need("type", |node| {
                node.one_of(|key| catalogue.artillery.guns.find(key))
            });
            let count = group.get("count", |node| node.whole(1..=MOST_COUNT));
            let span: Span = group.span;
            Some(Guns {
                piece: Piece::Row(gun?),
                count: Some(Number::new(
                    count.unwrap_or(1),
                    Measure::Count(Some(Term::Gun)),
                    span,
                )),
                weight: None,
                plural: false,
                span,
            })
        });
        keys.draft.guns.extend(group.flatten());
    }
}
