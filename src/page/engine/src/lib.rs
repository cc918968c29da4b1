//! The page's door onto muster: a request in, one job, and its answer out. It decides nothing.

mod request;

use muster_roll::job::convert::{self, Unsaved};
use muster_roll::job::live::{self, Live};
use muster_roll::job::memory::{self, InMemory};
use muster_roll::job::{
    Look, Overrides, Report, balance, columns, compare, fit, menu, sheet, split,
};
use muster_roll::{Error, Format};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::request::{Choosing, List, Request, Rules, Terms};

/// Why a job gave no answer.
enum Failure {
    /// For the player to mend.
    Refused(Error),
    /// The page has sent something that it should not.
    Broken(JsError),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Refused(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Failure {
        Failure::Broken(error.into())
    }
}

type Answer = Result<Box<RawValue>, Failure>;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Answer(Box<RawValue>),
    Refusal(Box<Live>),
}

/// `request` and the reply are JSON. `file` is the bytes of a file that is being opened, if any is.
#[wasm_bindgen]
pub fn run(request: &str, file: &[u8]) -> Result<String, JsError> {
    let reply = match answer(serde_json::from_str(request)?, file) {
        Ok(answer) => Reply::Answer(answer),
        Err(Failure::Refused(error)) => Reply::Refusal(Box::new(Live::of_error(&error))),
        Err(Failure::Broken(error)) => return Err(error),
    };
    Ok(serde_json::to_string(&reply)?)
}

fn answer(request: Request, file: &[u8]) -> Answer {
    match request {
        Request::Open { name } => json(memory::contents(&name, file)?),
        Request::Rules { name } => json(memory::rules_text(&name, file)?),
        Request::Live { list } => json(live::run(&list.open(file)?, &list.overrides())),
        Request::Repair { list, finding, fix } => json(live::repair(
            &list.open(file)?,
            &list.overrides(),
            finding,
            fix,
        )?),
        Request::Columns { list } => json(columns::run(&list.open(file)?, &list.overrides())),
        Request::Menu { rules } => json(menu::menu(Rules::read(rules.as_ref())?.as_ref())),
        Request::Line { rules, picked } => {
            json(menu::line(&picked, Rules::read(rules.as_ref())?.as_ref())?)
        }
        Request::Save { list, file: name } => save(&list, name.as_deref()),
        Request::Copy { list } => json(live::for_a_chat(&list.open(file)?)?),
        Request::Convert { list } => {
            let copy = convert::run(&list.open(file)?, &list.overrides())?;
            json(copy.write(Format::Text, None)?)
        }
        Request::Compare { sides, terms } => compare(&sides, &terms),
        Request::Fit { list, choosing } => fit(&list, choosing),
        Request::Balance {
            sides,
            terms,
            choosing,
        } => balance(&sides, &terms, choosing),
        Request::Split { list, players } => {
            let overrides = list.overrides();
            let shared = split::run(
                &list.open(&[])?,
                &split::Request { overrides, players },
                Look::PAGE,
            )?;
            outcome(shared.report, shared.commands)
        }
        Request::Sheet { sides, hide_points } => sheet(&sides, hide_points),
    }
}

fn json(value: impl Serialize) -> Answer {
    Ok(to_raw_value(&value)?)
}

/// A report, and the lists that the job has made.
#[derive(Serialize)]
struct Outcome {
    blocks: Box<RawValue>,
    lists: Vec<Made>,
}

#[derive(Serialize)]
struct Made {
    name: String,
    points: i64,
    text: String,
}

fn outcome(report: Report, made: impl IntoIterator<Item = Unsaved>) -> Answer {
    let mut lists = Vec::new();
    for list in made {
        lists.push(Made {
            name: list.title().to_owned(),
            points: list.total(),
            text: list.write(Format::Text, None)?,
        });
    }
    let blocks = RawValue::from_string(report.text)?;
    json(Outcome { blocks, lists })
}

fn agreed(terms: &Terms) -> Result<compare::Terms, Failure> {
    let broken = || Failure::Broken(JsError::new("the terms are out of range"));
    terms.agreed().ok_or_else(broken)
}

fn save(list: &List, file: Option<&str>) -> Answer {
    let opened = list.open(&[])?;
    let Some(file) = file else {
        return json(live::to_pass_on(&opened)?);
    };
    let format = convert::format_for(file)?;
    let rules = list.rules.as_ref().map(|rules| rules.name.clone());
    json(convert::run(&opened, &list.overrides())?.write_as_file(format, rules)?)
}

fn compare(sides: &[List; 2], terms: &Terms) -> Answer {
    let request = compare::Request {
        overrides: Overrides::default(),
        filters: sides.each_ref().map(List::filter),
        terms: agreed(terms)?,
    };
    let attacker = [sides[0].open(&[])?];
    let defender = [sides[1].open(&[])?];
    outcome(
        compare::run([&attacker, &defender], &request, Look::PAGE)?,
        [],
    )
}

fn fit(list: &List, choosing: Choosing) -> Answer {
    let request = fit::Request {
        overrides: Overrides {
            limit: choosing.points(),
            ..list.overrides()
        },
        is_a_side: true,
        seed: None,
        whole: choosing.whole,
        by: choosing.by,
    };
    let fitted = fit::run(&list.open(&[])?, &request, Look::PAGE)?;
    outcome(fitted.report, [fitted.force])
}

fn balance(sides: &[List; 2], terms: &Terms, choosing: Choosing) -> Answer {
    let request = balance::Request {
        overrides: Overrides::default(),
        filters: sides.each_ref().map(List::filter),
        terms: agreed(terms)?,
        points: choosing.points(),
        whole: choosing.whole,
        by: choosing.by,
    };
    let collections = [sides[0].open(&[])?, sides[1].open(&[])?];
    let balanced = balance::run(&collections, &request, Look::PAGE)?;
    outcome(balanced.report, balanced.forces)
}

/// Each list must be whole: its rows cannot be chosen here.
fn sheet(sides: &[Vec<List>], hide_points: bool) -> Answer {
    let mut opened: Vec<Vec<InMemory>> = Vec::new();
    for lists in sides {
        opened.push(
            lists
                .iter()
                .map(|list| list.open(&[]))
                .collect::<Result<_, _>>()?,
        );
    }
    let request = sheet::Request {
        overrides: Overrides::default(),
        options: sheet::SheetOptions {
            hide_points,
            profiles: None,
        },
    };
    let sides: Vec<&[InMemory]> = opened.iter().map(Vec::as_slice).collect();
    json(sheet::together(&sides, &request)?.html)
}
