//! Names and descriptions in the text form, written so that no name or heading can add a fact.

use crate::catalogue::{Catalogue, Term, Terms};
use crate::diagnostic::Span;
use crate::keyword::Keyword;
use crate::list::text::{Part, Reader, Role, is_setting_like};
use crate::roster::{Entry, Formation, Unit};
use crate::words::{counted, fold};

pub fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace(
            |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
            " "
        )
        .replace('"', "\"\"")
    )
}

/// `text` in quotes, unless it is only words.
pub fn value(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphanumeric)
        && text.trim() == text
        && !text.contains("  ")
        && !text.contains("//")
        && !text.contains(" -")
        && !text.contains("- ");
    if is_plain
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || " '’./-".contains(c))
    {
        text.to_owned()
    } else {
        quoted(text)
    }
}

/// `name` in quotes, unless the reader takes each of its parts for one that `is_harmless`.
fn name(name: &str, catalogue: &Catalogue, is_harmless: impl Fn(&Part) -> bool) -> String {
    let patience = Reader::patience();
    let reader = Reader::new(name, catalogue, &patience);
    let is_word = |part: &Part| {
        matches!(
            part.role,
            Role::Word(_) | Role::Unknown | Role::Surname | Role::Ordinal
        ) && !part.is_role()
            && !part.is_rating()
    };
    let parts = || reader.parts(&reader.phrases(Span::from(0..name.len())), false);
    let is_safe = value(name) == name
        && !is_setting_like(name)
        && parts()
            .iter()
            .all(|part| is_word(part) && !part.has(Term::Title) && is_harmless(part));
    if is_safe {
        name.to_owned()
    } else {
        quoted(name)
    }
}

pub fn entry_name(entry: &Entry, catalogue: &Catalogue) -> String {
    name(
        entry.name.as_deref().unwrap_or_default(),
        catalogue,
        |part| !part.meets(Terms::FORMATIONS),
    )
}

pub fn heading(formation: &Formation, catalogue: &Catalogue) -> String {
    let is_slip = |part: &Part| {
        matches!(part.role, Role::Unknown)
            && part.span.end - part.span.start >= 5
            && catalogue
                .vocabulary
                .one_edit_from(&fold(part.span.text(&formation.name)))
                .next()
                .is_some()
    };
    let name = name(&formation.name, catalogue, |part| !is_slip(part));
    let details: Vec<_> = formation
        .allied
        .then(|| "allied".to_owned())
        .into_iter()
        .chain(
            formation
                .nation
                .as_deref()
                .map(|own| nation(own, catalogue)),
        )
        .collect();
    if details.is_empty() {
        name
    } else {
        format!("{name} ({})", details.join(", "))
    }
}

pub fn nation(nation: &str, catalogue: &Catalogue) -> String {
    let known = catalogue
        .vocabulary
        .meaning(nation)
        .and_then(|meaning| meaning.nation);
    if known.is_some_and(|known| catalogue.vocabulary.nation_name(known) == nation) {
        nation.to_owned()
    } else {
        format!("nation {}", quoted(nation))
    }
}

pub fn figures(unit: &Unit) -> Option<u32> {
    match unit {
        Unit::Battalion(unit) => Some(unit.figures),
        Unit::Cavalry(unit) => Some(unit.figures),
        _ => None,
    }
}

/// Everything about an entry but its name, count, figures, nation and points.
pub fn details(entry: &Entry, catalogue: &Catalogue) -> String {
    let mut parts: Vec<String> = Vec::new();
    let vocabulary = &catalogue.vocabulary;
    match &entry.unit {
        Unit::Battalion(unit) => {
            let (classes, name) = (
                &catalogue.infantry.classes,
                &catalogue.infantry.classes[unit.class].name,
            );
            let class = if vocabulary
                .meaning(name)
                .is_some_and(|meaning| meaning.class == Some(unit.class))
            {
                name
            } else {
                classes.key(unit.class)
            };
            parts.push(format!(
                "{class} {} infantry",
                if unit.light.is_some() {
                    "light"
                } else {
                    "line"
                }
            ));
            parts.extend(unit.light.map(|weapon| weapon.name().to_owned()));
            parts.extend(unit.dispersed.then(|| "dispersed".to_owned()));
        }
        Unit::Squad(unit) => {
            parts.push(format!(
                "{} {} squad",
                if unit.elite { "elite" } else { "normal" },
                unit.weapon.id()
            ));
            parts.extend(unit.cornet.then(|| "cornet".to_owned()));
        }
        Unit::Cavalry(unit) => {
            let key = catalogue.cavalry.types.key(unit.kind).replace('-', " ");
            let is_graded = key.split(' ').any(|word| {
                vocabulary
                    .meaning(word)
                    .is_some_and(|meaning| meaning.class.is_some())
            });
            parts.push(format!(
                "{}{key} cavalry",
                if is_graded { "" } else { "line " }
            ));
            match catalogue.cavalry.is_regiment(unit.figures) {
                true => parts.push(counted(unit.squadrons, "squadron")),
                false => parts.push("isolated".to_owned()),
            }
            parts.extend((unit.pickets > 0).then(|| counted(unit.pickets, "picket")));
        }
        Unit::Artillery(unit) => {
            let table = &catalogue.artillery.guns;
            let spelled = |gun| {
                table[gun].calibre.map_or_else(
                    || table.key(gun).replace('-', " "),
                    |calibre| calibre.to_string(),
                )
            };
            parts.push(
                unit.guns
                    .iter()
                    .map(|&(gun, count)| format!("{count} x {}", spelled(gun)))
                    .collect::<Vec<_>>()
                    .join(" + "),
            );
            let draft = unit.draft.name().trim_start_matches("in a ");
            parts.extend(
                [
                    unit.quality.id(),
                    if unit.horse { "horse" } else { "foot" },
                    draft,
                ]
                .map(str::to_owned),
            );
        }
        Unit::General(unit) => parts.extend(
            [unit.rank.name().to_owned(), unit.rating.id().to_owned()]
                .into_iter()
                .chain(unit.staff()),
        ),
        Unit::Special(points) => parts.push(format!("special, {points} pts")),
    }
    parts.extend(entry.keep.then(|| "keep".to_owned()));
    parts.extend(
        entry
            .profile
            .as_deref()
            .map(|profile| format!("profile {}", quoted(profile))),
    );
    parts.join(", ")
}
