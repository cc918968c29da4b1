//! What makes a unit valid.

use super::{MOST_COUNT, Unit};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Cells, Draft, OddSizes};

/// Why a unit cannot be bought.
pub struct Fault {
    /// Whether it is the number of figures that is wrong.
    pub of_size: bool,
    pub message: String,
    pub help: String,
}

fn fault(message: impl Into<String>, help: impl Into<String>) -> Result<(), Fault> {
    Err(Fault {
        of_size: false,
        message: message.into(),
        help: help.into(),
    })
}

impl Unit {
    /// Whether the tables have a price for it. Only such units enter a roster.
    pub fn check(&self, catalogue: &Catalogue) -> Result<(), Fault> {
        let Catalogue {
            infantry, cavalry, ..
        } = catalogue;
        match self {
            Unit::Battalion(unit) => {
                if unit.dispersed && unit.light.is_none() {
                    return fault(
                        "only a light battalion can be dispersed",
                        "add `light` or `rifles`, or take out `dispersed`",
                    );
                }
                let rows = [
                    Some(&infantry.classes[unit.class].costs),
                    unit.light.map(|weapon| &infantry.light[&weapon]),
                ];
                check_size(
                    catalogue,
                    "a battalion",
                    unit.figures,
                    infantry.smallest..=infantry.largest,
                    rows,
                )
            }
            Unit::Squad(unit) if unit.cornet && !unit.elite => fault(
                "only an Elite squad may have a cornet",
                "add `elite`, or take out `cornet`",
            ),
            Unit::Cavalry(unit) => {
                let rows = [Some(&cavalry.base), Some(&cavalry.types[unit.kind].extra)];
                check_size(
                    catalogue,
                    "a cavalry unit",
                    unit.figures,
                    cavalry.smallest..=cavalry.largest,
                    rows,
                )?;
                let is_usual = unit.squadrons == cavalry.squadrons_of(unit.figures);
                if !(is_usual
                    || cavalry.is_regiment(unit.figures)
                        && cavalry.may_form(unit.figures, unit.squadrons))
                {
                    let (low, high) = (cavalry.smallest, cavalry.largest_squadron);
                    let message = format!(
                        "{} figures cannot form {}",
                        unit.figures,
                        counted(unit.squadrons, "squadron")
                    );
                    return fault(
                        message,
                        format!(
                            "squadrons must average {low} to {high} figures, and {high} or fewer are always one"
                        ),
                    );
                }
                if unit.pickets > unit.figures {
                    let message = format!(
                        "{} pickets, in a unit of only {} figures",
                        unit.pickets, unit.figures
                    );
                    return fault(message, "write `pickets` alone for the whole unit");
                }
                Ok(())
            }
            Unit::Artillery(unit) if !(1..=MOST_COUNT).contains(&unit.models()) => fault(
                format!("a battery has from 1 to 1,000 guns, not {}", unit.models()),
                "give the number of gun models",
            ),
            Unit::Artillery(unit) if unit.horse && unit.draft == Draft::Oxen => fault(
                "horse artillery cannot be drawn by oxen",
                "make it foot artillery, or take out `oxen`",
            ),
            Unit::Artillery(unit)
                if unit.horse
                    && unit
                        .guns
                        .iter()
                        .any(|&(gun, _)| catalogue.artillery.guns[gun].battalion) =>
            {
                fault(
                    "horse artillery cannot have battalion guns",
                    "make it foot artillery, or give a calibre",
                )
            }
            Unit::General(unit)
                if !catalogue.staff.ranks[&unit.rank]
                    .costs
                    .contains_key(&unit.rating) =>
            {
                let ratings = series(
                    catalogue.staff.ranks[&unit.rank]
                        .costs
                        .keys()
                        .map(|rating| rating.name()),
                    "or",
                );
                fault(
                    format!("a {} cannot be {}", unit.rank.name(), unit.rating.name()),
                    format!("he can only be {ratings}"),
                )
            }
            _ => Ok(()),
        }
    }
}

fn check_size(
    catalogue: &Catalogue,
    what: &str,
    figures: u32,
    allowed: std::ops::RangeInclusive<u32>,
    rows: [Option<&Cells>; 2],
) -> Result<(), Fault> {
    let mut rows = rows.into_iter().flatten();
    let (first, second) = (rows.next(), rows.next());
    let is_printed = |size: &u32| {
        [first, second]
            .into_iter()
            .flatten()
            .all(|row| row.contains_key(size))
    };
    let printed = || {
        first
            .into_iter()
            .flat_map(Cells::keys)
            .filter(|size| is_printed(size))
    };
    let (message, help) = if is_printed(&figures) {
        return Ok(());
    } else if !allowed.contains(&figures) {
        let help = match figures < *allowed.start() {
            true => {
                "for several units, write the count and the size, as `4 x 24`; for skirmishers, write `squad`"
            }
            false => {
                "if these are men, write `men` and set a `Scale:`; if it is the regiment's number, write it as `92nd`"
            }
        };
        (
            format!(
                "{what} has {} to {} figures, not {figures}",
                allowed.start(),
                allowed.end()
            ),
            help.to_owned(),
        )
    } else if printed().next().is_none() {
        (
            "the house rules have no size with both of this unit's prices".to_owned(),
            "give its rows the same sizes".to_owned(),
        )
    } else if catalogue.rulings.odd_sizes == OddSizes::Refuse {
        (
            format!("the house rules refuse sizes with no column, such as {figures}"),
            format!("use {}", series(printed(), "or")),
        )
    } else {
        return Ok(());
    };
    Err(Fault {
        of_size: true,
        message,
        help,
    })
}
