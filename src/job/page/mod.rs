//! What only the page asks for: each [`Request`] that it can send, and the [`Reply`] to it.
//!
//! The page's TypeScript is written from these types: after changing one, run `npm run types`.

mod act;
mod acting;
mod backup;
mod columns;
mod copies;
mod folder;
mod form;
mod list;
mod live;
mod naming;
mod opening;
mod reply;
mod request;
mod tables;

pub use reply::Reply;
pub use request::Request;

use self::folder::catalogue;
use self::list::List;
use self::live::Live;
use self::reply::{Answer, Outcome};
use self::request::{Choosing, Terms};
use super::{Look, Overrides, balance, compare, convert, diff, fit, sheet, split};
use crate::error::Error;

/// `file` is the bytes of a file that is being opened, if any is.
pub fn run(request: Request, file: Vec<u8>) -> Reply {
    match answer(request, file) {
        Ok(answer) => Reply::Answered(answer),
        Err(error) => Reply::Refused {
            refusal: Live::of_error(&error),
        },
    }
}

fn answer(request: Request, file: Vec<u8>) -> Result<Answer, Error> {
    Ok(match request {
        Request::Open { name } => Answer::Open(opening::contents(&name, &file)?),
        Request::Rules { name } => Answer::Rules(opening::rules_text(&name, &file)?),
        Request::Total { list } => Answer::Total(live::total(&list)),
        Request::Live { list, singly } => Answer::Live(live::run(&list.with_file(file), &singly)),
        Request::Readings { list } => Answer::Readings(live::other_readings(&list)?),
        Request::Act { list, act } => Answer::Act(act.on(&list)?),
        Request::Form { list, filled } => Answer::Form(form::run(&list, &filled)?),
        Request::Spend { list, collection } => {
            Answer::Spend(acting::offers(&list, collection.as_ref())?)
        }
        Request::Diff { lists } => {
            let report = diff::run(&lists, &Overrides::default(), Look::PAGE)?;
            Answer::Diff(Outcome::of_report(report))
        }
        Request::Columns { list } => Answer::Columns(columns::run(&list.with_file(file))),
        Request::Convert { list } => Answer::Convert(copies::editable(&list.with_file(file))?),
        Request::Save { list, file } => Answer::Save(match file {
            Some(name) => copies::written_as(&list, convert::format_for(&name)?)?,
            None => naming::to_save(&list)?,
        }),
        Request::Copy { list } => Answer::Copy(copies::for_a_chat(&list)?),
        Request::Names { list } => Answer::Names(naming::names(&list.with_file(file))),
        Request::Under { list, rules } => Answer::Under(naming::under(&list, &rules)?),
        Request::Title { rules } => Answer::Title(tables::own_name(&rules.text)),
        Request::Tables { rules } => Answer::Tables(tables::tables(&*catalogue(rules.as_ref())?)),
        Request::Amend { rules, amendments } => Answer::Amend(tables::amend(&rules, &amendments)?),
        Request::Zip { files } => Answer::Zip(backup::zip(&files)?),
        Request::Unzip => Answer::Unzip(backup::unzip(&file)?),
        Request::Compare { sides, terms } => Answer::Compare(compare(&sides, &terms)?),
        Request::Fit { list, choosing } => Answer::Fit(fit(&list, choosing)?),
        Request::Balance {
            sides,
            terms,
            choosing,
        } => Answer::Balance(balance(&sides, &terms, choosing)?),
        Request::Split { list, players } => {
            let shared = split::run(&list, &list.overrides(), players, Look::PAGE)?;
            Answer::Split(Outcome::of(shared)?)
        }
        Request::Sheet { sides, hide_points } => Answer::Sheet(sheet(&sides, hide_points)?),
    })
}

fn game(sides: &[List; 2], terms: &Terms) -> Result<compare::Request, Error> {
    Ok(compare::Request {
        overrides: Overrides::default(),
        filters: sides.each_ref().map(List::filter),
        terms: terms.agreed()?,
    })
}

fn compare(sides: &[List; 2], terms: &Terms) -> Result<Outcome, Error> {
    let lists = sides.each_ref().map(std::slice::from_ref);
    compare::run(lists, &game(sides, terms)?, Look::PAGE).map(Outcome::of_report)
}

fn fit(list: &List, choosing: Choosing) -> Result<Outcome, Error> {
    let request = fit::Request {
        overrides: Overrides {
            limit: choosing.points.map(i64::from),
            ..list.overrides()
        },
        is_a_side: true,
        seed: None,
        whole: choosing.whole,
        by: choosing.by,
    };
    Outcome::of(fit::run(list, &request, Look::PAGE)?)
}

fn balance(sides: &[List; 2], terms: &Terms, choosing: Choosing) -> Result<Outcome, Error> {
    let request = balance::Request {
        game: game(sides, terms)?,
        points: choosing.points.map(i64::from),
        whole: choosing.whole,
        by: choosing.by,
    };
    Outcome::of(balance::run(sides, &request, Look::PAGE)?)
}

/// Each list is printed whole, whatever `rows` it has.
fn sheet(sides: &[Vec<List>], hide_points: bool) -> Result<String, Error> {
    let options = sheet::SheetOptions {
        hide_points,
        profiles: None,
    };
    Ok(sheet::together(sides, &Overrides::default(), options)?.html)
}
