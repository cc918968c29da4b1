//! Names and descriptions in the text form, written so that no name or heading can add a fact.

use crate::base::diagnostic::Span;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Term};
use crate::list::keys::{has_ditto, is_setting_like};
use crate::list::text::undress;
use crate::notation::habit::MOST_UNITS;
use crate::notation::line::{Part, Reader, Role, is_label};
use crate::plain::{self, Cell, Line, Why};
use crate::roster::{Artillery, Battalion, Cavalry, Entry, General, Roster, Squad, Unit};

/// Words that would say something about the purchase, even in its name.
const TELLING: [Term; 10] = [
    Term::Denial,
    Term::Including,
    Term::Measure,
    Term::Remark,
    Term::Sentence,
    Term::Statistic,
    Term::Title,
    Term::Unclear,
    Term::VagueGrade,
    Term::VagueRating,
];

pub fn quoted(text: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let inner = text.replace(breaks_line, " ").replace('"', "\"\"");
    format!("\"{inner}\"")
}

/// `text` in quotes, unless it is only words.
pub fn value(text: &str) -> String {
    let is_wordy = |c: char| c.is_alphanumeric() || " '’./-".contains(c);
    let has_mark = ["  ", "//", " -", "- "]
        .iter()
        .any(|mark| text.contains(mark));
    let is_plain = text.starts_with(char::is_alphanumeric)
        && text.trim() == text
        && !has_mark
        && !has_ditto(text)
        && text.chars().all(is_wordy);
    if is_plain {
        text.to_owned()
    } else {
        quoted(text)
    }
}

fn is_mere_word(part: &Part) -> bool {
    let is_word = matches!(part.role, Role::Word(_) | Role::Unknown | Role::Surname);
    let says_more = part.has_any(&TELLING) || part.is_role() || part.is_rating();
    (is_word || part.is_ordinal()) && !says_more
}

/// Whether some of it would be taken off as markup, like the `1.` of a numbered list.
fn has_markup(name: &str) -> bool {
    let Ok(undressed) = undress(name) else {
        return true;
    };
    let first = undressed.lines.first();
    first.is_none_or(|line| line.span != Span::from(0..name.len()))
}

/// Whether the reader takes all of `name` for a name, and each part `is_harmless`.
fn is_safe(
    name: &str,
    catalogue: &Catalogue,
    is_harmless: impl Fn(&Reader, &Part) -> bool,
) -> bool {
    let reader = Reader {
        text: name,
        catalogue,
    };
    let whole = Span::from(0..name.len());
    let is_safe_word = |part: &Part| is_mere_word(part) && is_harmless(&reader, part);
    value(name) == name
        && !is_setting_like(name)
        && !has_markup(name)
        && reader.loose_parts(whole).iter().all(is_safe_word)
        && !reader.wording(whole).is_prose
}

/// Whether a line of text passes a `check`, and so would be no guess.
fn is_plain(text: &str, catalogue: &Catalogue, check: impl Fn(Line) -> Result<(), Why>) -> bool {
    let cells = &[Cell::of_words(Span::from(0..text.len()))];
    check(Line {
        text,
        cells,
        catalogue,
    })
    .is_ok()
}

/// In quotes, unless the reader and the check both take it for a mere name.
pub fn entry_name(entry: &Entry, catalogue: &Catalogue) -> String {
    let name = entry.name.as_deref().unwrap_or_default();
    let is_harmless = |_: &Reader, part: &Part| !part.is_formation() && !is_label(part.word());
    let written = [Entry {
        name: entry.name.clone(),
        keep: entry.keep,
        profile: entry.profile.clone(),
        ..Entry::new(entry.count, entry.unit.clone())
    }];
    let line = format!("{name}: {}", description(entry, catalogue));
    let is_bare = is_safe(name, catalogue, is_harmless)
        && is_plain(&line, catalogue, |line| plain::entry(line, &written, true));
    if is_bare {
        name.to_owned()
    } else {
        quoted(name)
    }
}

/// The heading of the formation at `index`, without its colon.
pub fn heading(index: usize, roster: &Roster) -> String {
    let catalogue = &roster.catalogue;
    let formation = &roster.formations[index];
    let contents = roster.contents(index);
    let name = &formation.name;
    let is_bare = is_safe(name, catalogue, |reader, part| !reader.may_be_slip(part))
        && is_plain(name, catalogue, |line| {
            plain::heading(line, &[], Some(contents).filter(|own| !own.is_empty()))
        });
    let name = if is_bare { name.clone() } else { quoted(name) };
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
    let known = catalogue.vocabulary.nation_of(nation);
    if known.is_some_and(|known| catalogue.vocabulary.nation_name(known) == nation) {
        nation.to_owned()
    } else {
        format!("nation {}", quoted(nation))
    }
}

/// What follows the colon, but for its nation and points.
pub fn description(entry: &Entry, catalogue: &Catalogue) -> String {
    let count = match (entry.count, &entry.unit) {
        // With no number, these may be taken for the heading of the next line.
        (1, Unit::Squad(_) | Unit::Special(_)) => "1 x ".to_owned(),
        // In some lists, such a size by itself would be a count.
        (1, unit) if unit.size().is_some_and(|figures| figures <= MOST_UNITS) => "1 x ".to_owned(),
        (1, _) => String::new(),
        (count, Unit::Artillery(_)) => format!("{count} batteries of "),
        (count, _) => format!("{count} x "),
    };
    let size = match entry.unit.size() {
        // A bare number this small would be read as a count.
        Some(figures @ ..4) => format!("{figures} figures, "),
        Some(figures) => format!("{figures} "),
        None => String::new(),
    };
    format!("{count}{size}{}", details(entry, catalogue))
}

/// Everything about an entry but its name, count, figures, nation and points.
pub fn details(entry: &Entry, catalogue: &Catalogue) -> String {
    let mut parts = match &entry.unit {
        Unit::Battalion(unit) => battalion(unit, catalogue),
        Unit::Squad(unit) => squad(unit),
        Unit::Cavalry(unit) => cavalry(unit, catalogue),
        Unit::Artillery(unit) => artillery(unit, catalogue),
        Unit::General(unit) => general(unit),
        Unit::Special(points) => vec![format!("special, {points} pts")],
    };
    if entry.keep {
        parts.push("keep".to_owned());
    }
    if let Some(profile) = &entry.profile {
        parts.push(format!("profile {}", quoted(profile)));
    }
    parts.join(", ")
}

fn battalion(unit: &Battalion, catalogue: &Catalogue) -> Vec<String> {
    let classes = &catalogue.infantry.classes;
    let name = &classes[unit.class].name;
    // House rules may give a class a name that the reader does not know, but it knows every key.
    let read_as = catalogue
        .vocabulary
        .meaning(name)
        .and_then(|meaning| meaning.class);
    let class = match read_as == Some(unit.class) {
        true => name,
        false => classes.key(unit.class),
    };
    let mut parts = match unit.light {
        Some(weapon) => vec![format!("{class} light infantry"), weapon.name().to_owned()],
        None => vec![format!("{class} line infantry")],
    };
    parts.extend(unit.dispersed.then(|| "dispersed".to_owned()));
    parts
}

fn squad(unit: &Squad) -> Vec<String> {
    let grade = if unit.elite { "elite" } else { "normal" };
    let mut parts = vec![format!("{grade} {} squad", unit.weapon.id())];
    parts.extend(unit.cornet.then(|| "cornet".to_owned()));
    parts
}

fn cavalry(unit: &Cavalry, catalogue: &Catalogue) -> Vec<String> {
    let key = catalogue.cavalry.types.key(unit.kind).replace('-', " ");
    let class_of = |word: &str| catalogue.vocabulary.meaning(word)?.class;
    let is_graded = key.split(' ').any(|word| class_of(word).is_some());
    let grade = if is_graded { "" } else { "line " };
    let size = match catalogue.cavalry.is_regiment(unit.figures) {
        true => counted(unit.squadrons, "squadron"),
        false => "isolated".to_owned(),
    };
    let mut parts = vec![format!("{grade}{key} cavalry"), size];
    parts.extend((unit.pickets > 0).then(|| counted(unit.pickets, "picket")));
    parts
}

fn artillery(unit: &Artillery, catalogue: &Catalogue) -> Vec<String> {
    let table = &catalogue.artillery.guns;
    let mut guns = Vec::new();
    for &(gun, count) in &unit.guns {
        guns.push(match table[gun].calibre {
            Some(calibre) => format!("{count} x {calibre}"),
            None => format!("{count} x {}", table.key(gun).replace('-', " ")),
        });
    }
    let branch = if unit.horse { "horse" } else { "foot" };
    let draft = unit.draft.name().trim_start_matches("in a ");
    [&guns.join(" + "), unit.quality.id(), branch, draft]
        .map(str::to_owned)
        .into()
}

fn general(unit: &General) -> Vec<String> {
    let mut parts = vec![unit.rank.name().to_owned(), unit.rating.id().to_owned()];
    parts.extend(unit.staff());
    parts
}
