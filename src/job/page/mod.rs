//! What only the page asks for: each [`Request`] that it can send, and the [`Reply`] to it.
//!
//! The page's TypeScript is written from these types: after changing one, run `npm run types`.

mod act;
mod acting;
mod backup;
mod battle;
mod columns;
mod copies;
mod folder;
mod form;
mod game;
mod list;
mod live;
mod naming;
mod opening;
mod outcome;
mod reply;
mod request;
mod tables;

pub use reply::Reply;
pub use request::Request;

use self::battle::KeptBattle;
use self::folder::catalogue;
use self::list::List;
use self::live::Live;
use self::outcome::Outcome;
use self::reply::Answer;
use super::{Look, Overrides, compare, convert, diff, sheet};
use crate::error::Error;
use crate::roster::Tag;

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
        Request::Game { open } => Answer::Game(Box::new(game::view(&open))),
        Request::Arrange { open, step } => Answer::Arrange(Box::new(step.on(&open)?)),
        Request::Play { list } => Answer::Play(KeptBattle::start(&list)?),
        Request::Battle { battle } => Answer::Battle(battle::view(&battle)?),
        Request::Panel { battle, target } => Answer::Panel(battle.panel(&target)?),
        Request::Roll { battle, roll, seed } => Answer::Roll(battle.rolled(roll, seed)?),
        Request::Sheet {
            lists,
            shown,
            by_player,
            has_reference,
        } => {
            let options = sheet::SheetOptions {
                shown,
                profiles: None,
                has_reference,
            };
            Answer::Sheet(sheet(lists, options, by_player)?)
        }
    })
}

/// Each list is printed whole, whatever `rows` it has.
fn sheet(lists: Vec<List>, options: sheet::SheetOptions, by_player: bool) -> Result<String, Error> {
    let request = sheet::Request {
        overrides: Overrides::default(),
        options,
        by: by_player.then(|| Tag::Player.to_string()),
        terms: compare::Terms::default(),
        are_opposed: true,
    };
    let sides = Vec::from_iter(lists.into_iter().map(|list| vec![list]));
    Ok(sheet::run(&sides, &request)?.html)
}
