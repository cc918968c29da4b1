//! What a number means. [`SHAPES`] is the whole answer, in order: the first that fits decides.

use super::part::{Part, Role};
use super::phrase::{Phrase, Sense};
use super::place::{Place, Reading, is_open};
use super::token::Mark;
use crate::catalogue::{Calibre, Meaning, Term, Terms};
use crate::list::draft::{Measure, Number, Piece, Spread};

pub const SHAPES: [fn(&Place) -> Reading; 13] = [
    calibre,
    name,
    range_or_fraction,
    measured,
    staff_figures,
    signed,
    multiplied,
    before_unit_word,
    before_times,
    in_brackets,
    trailing_times,
    before_words,
    alone,
];

/// Below this a bare number before a troop word is a count, since no unit is so small.
const SMALLEST_SIZE: u32 = 4;
/// Above this a bare number cannot be figures.
const LARGEST_SIZE: u32 = 80;

fn unit_word(meaning: &Meaning) -> Option<Term> {
    use Term::*;
    [
        Squad, Battalion, Squadron, Battery, Regiment, Company, Troop, Gun,
    ]
    .into_iter()
    .find(|&term| meaning.has(term))
}

/// `6pdr`, `5.5"`, `batterie de 6`.
fn calibre(at: &Place) -> Reading {
    let is_howitzer = |phrase: &Phrase| phrase.has(Term::Howitzer);
    let is_inch = |next: &Phrase| {
        next.is(Mark::Inch)
            || next.has(Term::Inch)
                && (!next.has(Term::Filler) || at.touches_next(next) || at.second(is_howitzer))
    };
    let tenths = at
        .value
        .saturating_mul(10)
        .saturating_add(at.figure.tenths.unwrap_or(0));
    let counts_guns = at.next(|next| {
        next.is(Mark::Times)
            || next.has(Term::Gun)
            || next.has(Term::Models)
            || next.has(Term::Figures)
            || is_howitzer(next)
    });
    let (calibre, taken) = match () {
        () if at.next(is_inch) => (Calibre::Inches(tenths), 1),
        () if at.figure.tenths.is_some() => at
            .next(is_howitzer)
            .then_some((Calibre::Inches(tenths), 0))?,
        () if at.next(|next| next.has(Term::Pounder)) => (Calibre::Pounds(at.value, None), 1),
        () if !at.previous(|previous| previous.has(Term::CalibreFollows)) || counts_guns => {
            return None;
        }
        () if at.previous(is_howitzer) => (Calibre::Inches(tenths), 0),
        () => (Calibre::Pounds(at.value, None), 0),
    };
    if at.figure.slashed || at.previous(|previous| previous.is(Mark::Range)) {
        return at.ask(
            "this could be either of two calibres".to_owned(),
            "write each with its count, as `2 x 6pdr + 1 x 9pdr`".to_owned(),
        );
    }
    let plural = at.after[..taken]
        .iter()
        .any(|phrase| phrase.has(Term::Plural));
    Some((
        Role::Guns {
            piece: Piece::Calibre(calibre),
            plural,
        },
        taken,
    ))
}

/// `24th`, `2/48`, `No. 12`, `3. Regiment`, `B2`, `1809`, `28mm`.
fn name(at: &Place) -> Reading {
    // Apart from its number, only an ending that is no word of its own will do.
    let is_ending = |next: &Phrase| {
        next.has(Term::Ordinal)
            && (at.touches_next(next)
                || !next.has(Term::Filler)
                    && !next.has(Term::Of)
                    && next.span.end - next.span.start > 1)
    };
    if at.next(is_ending) {
        let is_grade = at.second(|word| {
            word.has(Term::Class) || word.has(Term::Line) && at.parts.iter().any(Part::is_size)
        });
        let no_class = || {
            at.ask(
                "the tables have no such class".to_owned(),
                "use `1st class`, `2nd class` or `militia`".to_owned(),
            )
        };
        return if is_grade {
            no_class()
        } else {
            Some((Role::Ordinal, 1))
        };
    }
    if at.next(|next| next.has(Term::Millimetres)) {
        return Some((Role::Aside, 1));
    }
    let is_measure = |next: &Phrase| {
        [Term::Figures, Term::Models, Term::Men, Term::Points]
            .into_iter()
            .any(|term| next.has(term))
    };
    if at.next(is_measure) {
        return at.figure.slashed.then(|| at.unclear());
    }
    let opens_clause = at
        .before
        .last()
        .is_none_or(|previous| previous.is(Mark::Comma) || previous.is(Mark::Dash));
    let is_numbered = at.figure.slashed
        || at.previous(|previous| previous.is(Mark::Hash) || previous.has(Term::NumberSign))
        || at
            .previous(|previous| previous.sense == Sense::Unknown && at.touches_previous(previous))
        || at.figure.dotted
            && !at.in_description
            && (opens_clause && at.parts.iter().all(|part| !part.is_troop_word())
                || at.words_ahead(0).next().and_then(unit_word).is_some())
        || at.next(|next| next.is(Mark::Range))
            && at
                .after
                .get(2)
                .is_some_and(|ending| ending.has(Term::Ordinal));
    let is_year = (1700..=1850).contains(&at.value) && !at.next(|next| next.is(Mark::Times));
    let is_years = is_year && at.next(|next| next.is(Mark::Range));
    is_numbered
        .then_some((Role::Ordinal, 0))
        .or(is_year.then_some((Role::Aside, if is_years { 2 } else { 0 })))
}

/// `24-36` and `2.5` are never a number of anything.
fn range_or_fraction(at: &Place) -> Reading {
    let is_range = |phrase: &Phrase| phrase.is(Mark::Range) || phrase.is(Mark::Numeric);
    (at.figure.tenths.is_some() || at.next(is_range) || at.previous(is_range)).then_some(())?;
    at.ask(
        "this must be one whole number".to_owned(),
        "write the number that will be on the table".to_owned(),
    )
}

/// `24 figures`, `640 men`, `2 ADCs`, `42 pts`, `= 42`.
fn measured(at: &Place) -> Reading {
    use {Measure as M, Term as T};
    let measures = [
        (T::Figures, M::Figures),
        (T::Models, M::Figures),
        (T::Men, M::Men),
        (T::Bases, M::Bases),
        (T::Points, M::Points),
        (T::Pickets, M::Pickets),
        (T::Adc, M::Adcs),
        (T::Bodyguard, M::Bodyguards),
        (T::Orders, M::Orders),
    ];
    let Some((term, measure)) = measures
        .into_iter()
        .find(|&(term, _)| at.next(|next| next.has(term)))
    else {
        let is_sum = at.previous(|previous| previous.is(Mark::Equals))
            && at.after.is_empty()
            && at.parts.iter().any(Part::is_amount);
        return is_sum.then(|| at.is(M::Points, 0))?;
    };
    if at.previous(|previous| previous.is(Mark::Minus)) && at.in_description {
        return at.ask(
            "this cannot be negative".to_owned(),
            "take out the minus sign".to_owned(),
        );
    }
    let is_added = measure == M::Figures
        && at.previous(|previous| previous.is(Mark::Plus))
        && staff_figures(at).is_some();
    if is_added {
        return Some((Role::StaffFigures, 1));
    }
    Some((
        Role::Number(Number {
            models: term == T::Models,
            ..at.number(measure, 1)
        }),
        1,
    ))
}

/// The 4 of `36+4`, and `4 officers`.
fn staff_figures(at: &Place) -> Reading {
    if at.next(|next| next.has(Term::StaffFigures)) {
        return Some((Role::StaffFigures, 1));
    }
    let [.., size, plus] = at.parts else {
        return None;
    };
    let size = size
        .number()
        .filter(|size| size.measure == Measure::Figures && plus.is(Mark::Plus))?;
    let is_tight = size.span.end == plus.span.start && plus.span.end == at.span.start;
    let is_few = at.value <= 6 || is_tight && at.value <= size.value / 3;
    let buys_more = at.next(|next| next.is(Mark::Times))
        || at.words_ahead(0).any(|word| {
            word.gun.is_some()
                || word.terms.meets(Terms::UNITS) && word.has(Term::Plural)
                || word.terms.meets(Terms::GUNNERY)
                || word.has(Term::Squad)
        });
    match (is_few, buys_more) {
        (_, true) => None,
        (true, _) => Some((Role::StaffFigures, 0)),
        _ => at.ask(
            format!("{} could be staff figures, or a second unit", at.value),
            format!(
                "write `+ {} staff`, or put the second unit on a line of its own",
                at.value
            ),
        ),
    }
}

/// `+2`: a rating.
fn signed(at: &Place) -> Reading {
    let sign = at.before.last().filter(|sign| {
        (sign.is(Mark::Plus) || sign.is(Mark::Minus)) && at.touches_previous(sign)
    })?;
    let counts_something = at.next(|next| next.is(Mark::Times) || next.figure().is_some())
        || at
            .words_ahead(0)
            .any(|word| word.is_troop_word() || word.terms.meets(Terms::UNITS));
    if counts_something {
        return sign.is(Mark::Minus).then(|| at.unclear());
    }
    let bonus = i64::from(at.value) * if sign.is(Mark::Minus) { -1 } else { 1 };
    match at.catalogue.staff.rating_of(bonus) {
        Some(rating) => Some((
            Role::Word(Meaning {
                rating: Some(rating),
                ..Meaning::default()
            }),
            0,
        )),
        None => at.ask(
            format!("no general is rated {bonus:+}"),
            "ratings run from -1 (dreadful) to +3 (brilliant)".to_owned(),
        ),
    }
}

/// The 24 of `3 x 24 battalions`, which is a size although a unit word follows.
fn multiplied(at: &Place) -> Reading {
    let unit = at.words_ahead(0).find_map(unit_word);
    let is_count = at.next(|next| next.is(Mark::Times) || next.figure().is_some())
        || unit == Some(Term::Gun)
        || at.value < SMALLEST_SIZE && unit.is_some();
    if !at.follows_times() || is_count {
        return None;
    }
    let could_be_squadrons = at.value < 6 && at.next(|next| next.has(Term::Squadron));
    if could_be_squadrons {
        Some(at.unclear())
    } else {
        at.is(Measure::Figures, 0)
    }
}

/// `4 battalions`.
fn before_unit_word(at: &Place) -> Reading {
    let word = at.after.first()?.meaning()?;
    let unit = unit_word(word)?;
    // A skirmisher is one figure, though six of them are a company.
    if word.has(Term::Light) && !word.has(Term::Battalion) {
        return None;
    }
    let is_singular = at.value > 1 && !word.has(Term::Plural) && unit != Term::Gun;
    let mut rest = at.after[1..]
        .iter()
        .filter(|phrase| !phrase.is(Mark::Comma));
    let names_regiment = rest.next().is_some_and(|number| number.figure().is_some())
        && rest.next().is_some_and(|ending| ending.has(Term::Ordinal));
    if is_singular && (names_regiment || at.value > 12) {
        return Some(at.unclear());
    }
    at.is(Measure::Count(Some(unit)), 0)
}

/// `3 x`.
fn before_times(at: &Place) -> Reading {
    at.next(|next| next.is(Mark::Times)).then_some(())?;
    let unit = at.words_ahead(1).find_map(unit_word);
    Some((
        Role::Number(Number {
            times: true,
            ..at.number(Measure::Count(unit), 1)
        }),
        1,
    ))
}

/// `(36)`.
fn in_brackets(at: &Place) -> Reading {
    (is_open(at.before) && at.next(|next| next.is(Mark::Close))).then_some(())?;
    Some((
        Role::Number(Number {
            models: true,
            ..at.number(Measure::Figures, 0)
        }),
        0,
    ))
}

/// `x36`. Twelve or less could as well be a count, unless the line has given its men.
fn trailing_times(at: &Place) -> Reading {
    (at.previous(|previous| previous.is(Mark::Times)) && !at.follows_times()).then_some(())?;
    let value = at.value;
    if value > 12
        || at
            .before
            .iter()
            .chain(at.after)
            .any(|phrase| phrase.has(Term::Men))
    {
        return Some((
            Role::Number(Number {
                spread: Spread::Unsaid,
                ..at.number(Measure::Figures, 0)
            }),
            0,
        ));
    }
    at.ask(
        format!("`x{value}` could be {value} units or {value} figures"),
        format!("put `{value} x` first for a count, or write `{value} figures`"),
    )
}

/// `3 Ligne`, `24 hussars`, `6 French line battalions`, `3 12pdrs`, `2 Cavalry Brigade`.
fn before_words(at: &Place) -> Reading {
    let words = at.words_ahead(0);
    let ahead = at.after.iter().take(8).skip_while(|phrase| {
        phrase
            .meaning()
            .is_some_and(|word| !word.terms.meets(Terms::UNITS))
    });
    let is_calibre = matches!(ahead.take(2).collect::<Vec<_>>()[..], [number, word] if number.figure().is_some() && (word.has(Term::Pounder) || word.is(Mark::Inch) || word.has(Term::Inch)));
    if is_calibre
        || words
            .clone()
            .any(|word| word.gun.is_some() || word.has(Term::Howitzer) || word.is_role())
    {
        return at.is(Measure::Count(None), 0);
    }
    let is_sized = at.next(|next| next.figure().is_some())
        && at.second(|word| word.has(Term::Figures) || word.has(Term::Models));
    let unit = words
        .clone()
        .filter(|word| !word.has(Term::Light) || word.has(Term::Battalion))
        .find_map(|word| Some((unit_word(word)?, word.has(Term::Plural))));
    let formation = words.clone().find(|word| {
        word.terms
            .without(Terms::of(&[Term::Reserve]))
            .meets(Terms::FORMATIONS)
    });
    let is_each = at.previous(|previous| previous.has(Term::Of) || previous.is(Mark::At));
    match (unit, formation) {
        _ if is_sized => at.is(Measure::Count(None), 0),
        (Some((unit @ Term::Gun, _)), _) => at.is(Measure::Count(Some(unit)), 0),
        (Some((unit, true)), _) if unit != Term::Troop || at.value <= 12 => {
            at.is(Measure::Count(Some(unit)), 0)
        }
        (None, Some(formation)) if formation.has(Term::Plural) => Some(at.unclear()),
        (None, Some(_)) if !at.in_description => Some((Role::Ordinal, 0)),
        (None, _) if !words.clone().any(Meaning::is_troop_word) => None,
        _ if at.value < SMALLEST_SIZE && !is_each => {
            at.is(Measure::Count(unit.map(|(unit, _)| unit)), 0)
        }
        _ if at.value > LARGEST_SIZE && at.is_sized_elsewhere() => Some((Role::Ordinal, 0)),
        _ => at.is(Measure::Figures, 0),
    }
}

/// `of 24`, `5th Foot, 24`, `Brigade 2`: only what is behind it can tell.
fn alone(at: &Place) -> Reading {
    let after_separator = at.previous(|previous| {
        matches!(previous.sense, Sense::Mark(mark) if mark != Mark::Close) || previous.has(Term::Of)
    });
    if at.in_description || after_separator || at.next(|next| next.is(Mark::Plus)) {
        return at.is(Measure::Figures, 0);
    }
    let previous = at.before.last()?;
    let follows = |terms: Terms| {
        previous
            .meaning()
            .is_some_and(|word| word.terms.meets(terms))
    };
    let has_ordinal = at
        .parts
        .iter()
        .any(|part| matches!(part.role, Role::Ordinal));
    let has_count = at.parts.iter().any(Part::is_count);
    match () {
        () if at.is_sized_elsewhere() || follows(Terms::FORMATIONS) && at.value < 12 => {
            Some((Role::Ordinal, 0))
        }
        () if follows(Terms::FORMATIONS) => None,
        () if has_ordinal
            || has_count
            || at.value >= 16 && !follows(Terms::of(&[Term::Regiment])) =>
        {
            at.is(Measure::Figures, 0)
        }
        () => None,
    }
}
