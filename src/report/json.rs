//! The JSON that programs rely on. It has structs of its own, and shares only a unit's keys with JSON lists.

use serde::{Serialize, Serializer};

use crate::base::keyword::Keyword;
use crate::base::tree::FORMAT;
use crate::catalogue::{Arm, Points};
use crate::error::{self, Error, SoFar};
use crate::game::{Game, Side};
use crate::guidelines::Count;
use crate::list::UnitKeys;
use crate::price::Priced;
use crate::roster::Roster;
use crate::verdict::standing::standings;
use crate::verdict::{self, Force};

pub fn one_line(value: &impl Serialize) -> String {
    for_terminal(&serde_json::to_string(value).unwrap_or_default())
}

pub fn indented(value: &impl Serialize) -> String {
    for_terminal(&serde_json::to_string_pretty(value).unwrap_or_default())
}

/// Ends the line, and escapes the control characters that JSON allows but some terminals obey.
fn for_terminal(json: &str) -> String {
    let mut text = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(c)),
            _ => text.push(c),
        }
    }
    text + "\n"
}

/// An object whose keys keep their order.
pub struct Object<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
pub struct List<'a> {
    format: u32,
    file: Option<&'a str>,
    rules: &'a str,
    name: Option<&'a str>,
    total: Points,
    limit: Option<Points>,
    legal: bool,
    arms: Object<&'static str, Points>,
    counts: Object<&'static str, i64>,
    entries: Vec<Entry<'a>>,
    findings: Vec<Finding<'a>>,
    notes: Vec<Note<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lists: Vec<Part<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<Standing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_out: Option<Vec<Entry<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: Option<&'a str>,
    kind: &'static str,
    formation: Vec<&'a str>,
    line: Option<usize>,
    count: u32,
    each: Points,
    points: Points,
    unit: UnitKeys<'a>,
    derived: bool,
    working: Vec<Step>,
    assumptions: Vec<String>,
}

#[derive(Serialize)]
struct Step {
    item: String,
    points: Points,
}

#[derive(Serialize)]
struct Finding<'a> {
    rule: &'static str,
    guideline: Option<u32>,
    severity: &'static str,
    message: &'a str,
    line: Option<usize>,
    fixes: Vec<Fix<'a>>,
}

#[derive(Serialize)]
struct Fix<'a> {
    action: &'a str,
    points: Points,
}

#[derive(Serialize)]
struct Note<'a> {
    line: Option<usize>,
    message: &'a str,
}

#[derive(Serialize)]
struct Part<'a> {
    name: &'a str,
    total: Points,
}

#[derive(Serialize)]
struct Standing {
    rule: &'static str,
    guideline: Option<u32>,
    status: &'static str,
    summary: Option<String>,
    room: Option<String>,
}

fn fixes(fixes: &[crate::verdict::repair::Fix]) -> Vec<Fix<'_>> {
    fixes
        .iter()
        .map(|fix| Fix {
            action: &fix.action,
            points: fix.points,
        })
        .collect()
}

fn entry(priced: &Priced, index: usize) -> Entry<'_> {
    let roster = &priced.roster;
    let entry = &roster.entries[index];
    let price = &priced.prices[index];
    let working = priced.working(index).into_iter();
    let assumptions = entry.assumptions.iter();
    Entry {
        name: entry.name.as_deref(),
        kind: entry.unit.kind().id(),
        formation: roster.path(entry.formation),
        line: entry.line,
        count: entry.count,
        each: price.each,
        points: priced.points(index),
        unit: UnitKeys::of(&entry.unit, &roster.catalogue),
        derived: price.derived,
        working: working
            .map(|(item, points)| Step { item, points })
            .collect(),
        assumptions: assumptions
            .map(|assumed| assumed.describe(&roster.catalogue))
            .collect(),
    }
}

fn entries(priced: &Priced) -> Vec<Entry<'_>> {
    (0..priced.prices.len())
        .map(|index| entry(priced, index))
        .collect()
}

fn notes(roster: &Roster) -> Vec<Note<'_>> {
    let notes = roster.notes.iter();
    notes
        .map(|note| Note {
            line: note.line,
            message: &note.message,
        })
        .collect()
}

impl<'a> List<'a> {
    pub fn of(force: &'a Force) -> List<'a> {
        let (priced, roster) = (&force.priced, force.roster());
        let findings = force
            .findings
            .iter()
            .map(|verdict::Finding { breach, fixes: own }| Finding {
                rule: breach.rule.id(),
                guideline: breach.rule.number(),
                severity: breach.severity.id(),
                message: &breach.message,
                line: breach.line,
                fixes: fixes(own),
            });
        List {
            format: FORMAT,
            file: roster.file.as_deref(),
            rules: &roster.catalogue.name,
            name: roster.header.name.as_deref(),
            total: priced.total,
            limit: roster.header.limit,
            legal: force.is_legal(),
            arms: Object(
                Arm::ALL
                    .iter()
                    .map(|&arm| (arm.id(), priced.arm(arm)))
                    .collect(),
            ),
            counts: Object(
                Count::REPORTED
                    .iter()
                    .map(|&(key, count)| (key, force.tally.get(count)))
                    .collect(),
            ),
            entries: entries(priced),
            findings: findings.collect(),
            notes: notes(roster),
            lists: force
                .lists()
                .into_iter()
                .map(|(name, total)| Part { name, total })
                .collect(),
            standings: None,
            left_out: None,
            proved: None,
        }
    }

    pub fn with_standings(force: &'a Force) -> List<'a> {
        let given = |text: String| Some(text).filter(|text| !text.is_empty());
        let standings = standings(force).into_iter().map(|own| Standing {
            rule: own.rule.id(),
            guideline: own.rule.number(),
            status: own.status.id(),
            summary: given(own.counts),
            room: given(own.room),
        });
        List {
            standings: Some(standings.collect()),
            ..List::of(force)
        }
    }

    pub fn chosen(force: &'a Force, left_out: &'a Priced, proved: bool) -> List<'a> {
        List {
            left_out: Some(entries(left_out)),
            proved: Some(proved),
            ..List::of(force)
        }
    }
}

#[derive(Serialize)]
pub struct Comparison<'a> {
    format: u32,
    ratio: [u32; 2],
    or_more: bool,
    tolerance: u32,
    fair: bool,
    /// The side that `fixes` are for.
    stronger: Option<&'static str>,
    to_exact: Object<&'static str, Points>,
    fixes: Vec<Fix<'a>>,
    attacker: List<'a>,
    defender: List<'a>,
}

impl<'a> Comparison<'a> {
    pub fn of(game: &'a Game, [attacker, defender]: [List<'a>; 2]) -> Comparison<'a> {
        let to_exact = Object(
            Side::BOTH
                .map(|side| (side.name(), game.to_exact(side)))
                .into(),
        );
        let (ratio, tolerance) = (game.ratio.parts, game.ratio.tolerance);
        Comparison {
            format: FORMAT,
            ratio,
            or_more: game.ratio.or_more,
            tolerance,
            fair: game.is_fair(),
            stronger: (game.miss() > 0).then(|| game.ratio.stronger(game.totals()).name()),
            to_exact,
            fixes: fixes(&game.fixes),
            attacker,
            defender,
        }
    }
}

#[derive(Serialize)]
pub struct Errors<'a> {
    format: u32,
    errors: Vec<Mistake<'a>>,
    /// How many more there are, past the hundred that are listed.
    omitted: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    questions: Vec<Question<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial: Option<Partial<'a>>,
}

#[derive(Serialize)]
struct Question<'a> {
    file: Option<&'a str>,
    message: &'a str,
    lines: &'a [usize],
    choices: Vec<Choice<'a>>,
}

#[derive(Serialize)]
struct Choice<'a> {
    label: &'a str,
    edits: Vec<Edit<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    line: usize,
    text: &'a str,
}

#[derive(Serialize)]
struct Partial<'a> {
    points: Points,
    entries: Vec<Entry<'a>>,
    notes: Vec<Note<'a>>,
}

impl<'a> Question<'a> {
    fn of(question: &'a error::Question) -> Question<'a> {
        Question {
            file: question.file(),
            message: question.message(),
            lines: question.lines(),
            choices: question.choices().iter().map(Choice::of).collect(),
        }
    }
}

impl<'a> Choice<'a> {
    fn of(choice: &'a error::Choice) -> Choice<'a> {
        let edits = choice.edits().iter();
        Choice {
            label: choice.label(),
            edits: edits
                .map(|edit| Edit {
                    line: edit.line(),
                    text: edit.text(),
                })
                .collect(),
        }
    }
}

impl<'a> Partial<'a> {
    fn of(so_far: &'a SoFar) -> Partial<'a> {
        Partial {
            points: so_far.points(),
            entries: so_far
                .counted()
                .map(|index| entry(&so_far.priced, index))
                .collect(),
            notes: notes(&so_far.priced.roster),
        }
    }
}

#[derive(Serialize)]
struct Mistake<'a> {
    code: &'a str,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    help: Option<&'a str>,
}

impl<'a> Errors<'a> {
    pub fn of(error: &'a Error) -> Errors<'a> {
        let errors = error.diagnostics().iter().map(|own| {
            let cell = own
                .place
                .as_ref()
                .and_then(|place| place.cell.as_ref())
                .map(|cell| format!("{cell}: "));
            let message = cell.unwrap_or_default() + own.message();
            Mistake {
                code: own.code(),
                file: own.file.as_deref(),
                line: own.line(),
                column: own.column(),
                message,
                help: own.help(),
            }
        });
        Errors {
            format: FORMAT,
            errors: errors.collect(),
            omitted: error.mistakes.omitted,
            questions: error.questions().iter().map(Question::of).collect(),
            partial: error.so_far.as_deref().map(Partial::of),
        }
    }
}
