//! The opponent's copy: only what he could see by looking across the table.

use maud::{Markup, html};

use super::SheetOptions;
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::{Catalogue, Meaning, Term};
use crate::roster::{Entry, Member, Roster, Unit};

pub fn page(roster: &Roster, title: &str, options: SheetOptions) -> Markup {
    let (present, _) = roster.only(|index| roster.entries[index].arrival().is_none());
    let catalogue = &roster.catalogue;
    let name = |text: &str| without_grades(&options.text(text), catalogue);
    let row = |entry: &Entry| {
        html! {
            td { (name(entry.name.as_deref().unwrap_or_default())) }
            td { (options.text(&appearance(entry, catalogue))) }
        }
    };
    html! {
        header { div {
            h1 { (title) }
            p.aside { "As it is seen on the table" }
        } }
        table.report {
            @for (depth, member) in present.members() {
                @match member {
                    Member::Formation(index) => tr.strong.ruled data-depth=(depth.min(3)) {
                        td colspan="2" { (name(&present.formations[index].name)) }
                    },
                    Member::Entry(index) => tr data-depth=(depth.min(3)) {
                        (row(&present.entries[index]))
                    },
                }
            }
        }
    }
}

/// How many models there are, and of which arm.
fn appearance(entry: &Entry, catalogue: &Catalogue) -> String {
    let count = entry.count;
    let units = counted(count, entry.unit.noun(catalogue));
    let figures = entry.unit.figures(catalogue);
    match &entry.unit {
        Unit::Battalion(_) | Unit::Squad(_) => format!("{units} of {figures} figures"),
        Unit::Cavalry(_) => format!("{units} of {figures} cavalry"),
        Unit::Artillery(battery) => {
            let guns = counted(
                battery.models(),
                if battery.horse { "horse gun" } else { "gun" },
            );
            format!("{units} of {guns}")
        }
        Unit::General(general) => match general.adcs + general.bodyguards {
            0 => counted(count, general.rank.name()),
            staff => format!(
                "{}, with {staff} staff",
                counted(count, general.rank.name())
            ),
        },
        Unit::Special(_) => units,
    }
}

/// A name without the words that say how good its troops are: `Veteran Fusiliers` is `Fusiliers`.
pub fn without_grades(name: &str, catalogue: &Catalogue) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    let mut kept = Vec::new();
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        let length = grade_length(rest, catalogue);
        kept.extend(length.is_none().then_some(word));
        rest = &rest[length.unwrap_or(1)..];
    }
    kept.join(" ").trim_end_matches([',', '-', ' ']).to_owned()
}

/// How many of these words make up the grade that they start with, if they start with one.
fn grade_length(words: &[&str], catalogue: &Catalogue) -> Option<usize> {
    const LONGEST: usize = 4;
    let is_grade = |length: &usize| {
        let phrase = words[..*length].join(" ");
        let phrase = fold(phrase.trim_matches(|c: char| !c.is_alphanumeric() && c != '+'));
        let is_bonus = phrase
            .strip_prefix('+')
            .is_some_and(|own| own.parse::<u8>().is_ok());
        is_bonus
            || catalogue
                .vocabulary
                .meaning(&phrase)
                .is_some_and(says_only_how_good)
    };
    (1..=words.len().min(LONGEST)).rev().find(is_grade)
}

/// `Grenadiers` and `Coldstream` say a class too, but they are uniforms, which anyone can see.
fn says_only_how_good(meaning: Meaning) -> bool {
    let vague = [Term::VagueGrade, Term::VagueRating];
    let is_grade = meaning.class.is_some()
        || meaning.rating.is_some()
        || vague.iter().any(|&own| meaning.has(own));
    let arms = [
        Term::Infantry,
        Term::UsuallyInfantry,
        Term::Cavalry,
        Term::UsuallyCavalry,
    ];
    is_grade && meaning.cavalry.is_none() && !arms.iter().any(|&own| meaning.has(own))
}
