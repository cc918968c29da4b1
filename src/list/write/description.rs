//! Names and descriptions in the text form, written so that no name or heading can add a fact.

use crate::base::diagnostic::Span;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Term};
use crate::list::line::{Part, Reader, Role, is_label};
use crate::list::settings::is_setting_like;
use crate::list::text::undress;
use crate::roster::{Entry, Formation, Unit};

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

/// `name` in quotes, unless the reader takes all of it for a name, and each part `is_harmless`.
fn name(name: &str, catalogue: &Catalogue, is_harmless: impl Fn(&Reader, &Part) -> bool) -> String {
    use Term::{
        Denial, Including, Measure, Remark, Sentence, Statistic, Title, Unclear, VagueGrade,
        VagueRating,
    };
    let reader = Reader {
        text: name,
        catalogue,
    };
    let is_word = |part: &Part| {
        let is_plain =
            matches!(part.role, Role::Word(_) | Role::Unknown | Role::Surname) || part.is_ordinal();
        let says_more = part.has_any(&[
            Denial,
            Including,
            Measure,
            Remark,
            Sentence,
            Statistic,
            Title,
            Unclear,
            VagueGrade,
            VagueRating,
        ]);
        is_plain && !says_more && !part.is_role() && !part.is_rating() && is_harmless(&reader, part)
    };
    let whole = Span::from(0..name.len());
    let is_safe = value(name) == name
        && !is_setting_like(name)
        && undress(name).is_ok_and(|undressed| {
            undressed
                .lines
                .first()
                .is_some_and(|line| line.span == whole)
        })
        && reader.loose_parts(whole).iter().all(is_word)
        && !reader.wording(whole).is_prose;
    if is_safe {
        name.to_owned()
    } else {
        quoted(name)
    }
}

pub fn entry_name(entry: &Entry, catalogue: &Catalogue) -> String {
    let own = entry.name.as_deref().unwrap_or_default();
    name(own, catalogue, |_, part| {
        !part.is_formation() && !is_label(part.word())
    })
}

pub fn heading(formation: &Formation, catalogue: &Catalogue) -> String {
    let name = name(&formation.name, catalogue, |reader, part| {
        !reader.may_be_slip(part)
    });
    let mut details = Vec::new();
    details.extend(formation.allied.then(|| "allied".to_owned()));
    details.extend(
        formation
            .nation
            .as_deref()
            .map(|own| nation(own, catalogue)),
    );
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
