//! "It is…": the form in which a player says what a line is. It starts with what was understood.

use super::draft::Draft;
use super::fields::Asker;
use super::troops::{self, KINDS};
use super::{Form, Then};
use crate::base::diagnostic::Problem;
use crate::edit::{self, Said};
use crate::list::Reading;
use crate::roster::{Cavalry, Entry, Formation, Kind, Roster, Unit};

/// A line's own words are offered as a name up to this many characters.
const LONGEST_NAME: usize = 50;

pub fn fill<'a>(
    form: &mut Form,
    asker: &mut Asker,
    line: usize,
    then: Option<Then>,
    reading: &'a Reading,
) -> Result<Draft<'a>, Problem> {
    form.title = "It is…".to_owned();
    form.about = reading
        .source
        .text
        .lines()
        .nth(line.saturating_sub(1))
        .map(str::to_owned);
    form.thens = vec![Then::Delete];
    let mut said = ask(asker, line, reading);
    match then {
        Some(Then::Delete) => said = Said::default(),
        _ => asker.check()?,
    }

    let settled = edit::settle(line, &said, reading)?;
    for index in settled.entries {
        form.price(index, &settled.reading.roster);
    }
    for other in settled.repriced {
        let (line, was, is) = (other.line, other.was, other.is);
        let warning = format!("line {line} then costs {is}, and not {was}");
        form.warnings.push(warning);
    }
    let mut draft = Draft::new(reading, None);
    draft.new = Some(settled.reading);
    draft.said = match (&said.heading, &said.entries[..]) {
        (None, []) => format!("Line {line} is left out, as a remark."),
        _ => format!("Line {line} is as you say."),
    };
    for warning in &form.warnings {
        draft.said += &format!(" Also, {warning}.");
    }
    Ok(draft)
}

fn ask(asker: &mut Asker, line: usize, reading: &Reading) -> Said {
    let roster = &reading.roster;
    let mut old = edit::understood(line, reading);
    let words = own_words(line, reading);
    let mut formations = roster.formations.iter();
    let formation = formations.rposition(|own| own.line <= Some(line));
    let blank = Entry::new(1, troops::usual(Kind::Battalion, formation, roster));
    if old.heading.is_none() && old.entries.is_empty() {
        old.entries.push(Entry {
            name: Some(words.clone()),
            unit: cavalry_named_in(&words, roster).unwrap_or(blank.unit.clone()),
            ..blank.clone()
        });
    }

    let mut said = Said::default();
    if asker.tick("It starts a formation", old.heading.is_some()) {
        let heading = old.heading.unwrap_or_else(|| Formation {
            name: words,
            ..Formation::default()
        });
        let name = asker.text("The formation's name", Some(&heading.name), "");
        let name = name.unwrap_or(heading.name.clone());
        said.heading = Some(Formation { name, ..heading });
    }
    // There is always room for one more unit, until it is left empty.
    for place in 0.. {
        let start = old.entries.get(place);
        asker.scope = format!("unit {place}/");
        let kinds = KINDS.map(|(name, kind)| (name, Some(kind)));
        let kinds = kinds.into_iter().chain([("None", None)]);
        let title = format!("Unit {}", place + 1);
        match asker.tabs(&title, start.map(|own| own.unit.kind()), kinds) {
            Some(kind) => {
                let start = start.unwrap_or(&blank);
                let entry = troops::entry(asker, kind, start, formation, roster);
                said.entries.push(entry);
            }
            None if start.is_none() => break,
            None => {}
        }
    }
    said
}

fn cavalry_named_in(words: &str, roster: &Roster) -> Option<Unit> {
    let kind = troops::named_in(words, roster).find_map(|word| word.cavalry)?;
    match troops::usual(Kind::Cavalry, None, roster) {
        Unit::Cavalry(usual) => Some(Unit::Cavalry(Cavalry { kind, ..usual })),
        _ => None,
    }
}

fn own_words(line: usize, reading: &Reading) -> String {
    let asked = reading.stuck.iter().map(|stuck| stuck.line);
    let mut spans = asked.chain(reading.records.iter().map(|record| record.span));
    let own = spans.find(|&span| reading.source.line(span) == line);
    let words = own.map_or("", |span| span.text(reading.words()));
    let before_colon = words.split(':').next().unwrap_or(words);
    let mut name = String::new();
    for word in before_colon.split_whitespace() {
        if name.len() + word.len() > LONGEST_NAME {
            break;
        }
        name = format!("{name} {word}");
    }
    name.trim().to_owned()
}
