//! Making new units out of what is left.

use serde_json::json;

use super::FACTORS;
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::base::english::series;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Class, Id, Quality};

/// The smallest of `sizes` that is at least `figures`.
fn counts_as(figures: u32, sizes: &[u32]) -> u32 {
    sizes
        .iter()
        .copied()
        .filter(|&size| size >= figures)
        .min()
        .unwrap_or(figures)
}

fn merged(
    parts: impl ExactSizeIterator<Item = u32>,
    most: u32,
    what: &str,
) -> Result<(u32, String), Problem> {
    if parts.len() < 2 {
        return Err(impossible(
            format!("it takes two or more {what}s to make one"),
            "give each with its figures",
        ));
    }
    let parts: Vec<u32> = parts.collect();
    let figures = parts
        .iter()
        .fold(0_u32, |sum, &part| sum.saturating_add(part));
    if figures > most {
        return Err(impossible(
            format!("a reformed {what} has at most {most} figures, not {figures}"),
            format!("leave out {}", figures - most),
        ));
    }
    Ok((
        figures,
        format!("{} make {figures} figures.", series(parts, "and")),
    ))
}

pub fn reform_infantry(
    parents: &[(u32, Id<Class>)],
    catalogue: &Catalogue,
) -> Result<Aid, Problem> {
    let (classes, ladder, mut aid) = (
        &catalogue.infantry.classes,
        &FACTORS.ladder,
        Aid::new("Reforming infantry"),
    );
    let (figures, sum) = merged(
        parents.iter().map(|(figures, _)| *figures),
        FACTORS.most_reformed,
        "battalion",
    )?;
    let rung = |&(_, class): &(u32, Id<Class>)| {
        let off_ladder = || {
            impossible(
                format!(
                    "the Manx rules do not say what is below {}",
                    classes[class].name
                ),
                "give the nearest Manx class instead",
            )
        };
        Ok((
            ladder
                .iter()
                .position(|rung| rung.iter().any(|key| key == classes.key(class)))
                .ok_or_else(off_ladder)?,
            class,
        ))
    };
    let rungs = parents
        .iter()
        .map(rung)
        .collect::<Result<Vec<_>, Problem>>()?;
    let (lowest, parent) = rungs
        .into_iter()
        .max_by_key(|(rung, _)| *rung)
        .unwrap_or_default();
    let class = ladder
        .get(lowest + 1)
        .and_then(|rung| classes.get(rung.last()?))
        .unwrap_or(parent);
    let size = counts_as(figures, &catalogue.infantry.sizes);
    aid.step(sum);
    aid.step(format!(
        "The smallest size in the table that holds them is {size}."
    ));
    aid.step(format!(
        "The lowest parent is {}, and {}.",
        classes[parent].name,
        if class == parent {
            "there is no class below"
        } else {
            "the new battalion is one class below"
        }
    ));
    aid.answer = Some(format!(
        "{figures} figures of {}, testing morale as a battalion of {size}.",
        classes[class].name
    ));
    aid.facts = vec![
        ("figures", figures.into()),
        ("counts_as", size.into()),
        ("class", classes.key(class).into()),
    ];
    aid.note("The Manx rules set further conditions, but their list is lost. Ask the umpire.");
    Ok(aid)
}

fn squadrons(aid: &mut Aid, squadrons: &[(u32, u32)], class: Option<Quality>) {
    let word = |&(figures, size): &(u32, u32)| {
        if figures == size {
            figures.to_string()
        } else {
            format!("{figures} (as {size})")
        }
    };
    let (plural, class_name) = (
        if squadrons.len() > 1 {
            "Squadrons"
        } else {
            "One squadron"
        },
        class.map(|class| format!(", {}", class.name())),
    );
    aid.answer = Some(format!(
        "{plural} of {}{}.",
        series(squadrons.iter().map(word), "and"),
        class_name.unwrap_or_default()
    ));
    aid.fact(
        "squadrons",
        squadrons
            .iter()
            .map(|(figures, size)| json!({ "figures": figures, "counts_as": size }))
            .collect::<Vec<_>>(),
    );
    aid.fact("class", class.map(Keyword::id));
}

pub fn reform_cavalry(figures: u32, squadron: u32, catalogue: &Catalogue) -> Result<Aid, Problem> {
    let (table, mut aid) = (&catalogue.cavalry, Aid::new("Reforming cavalry"));
    if !(table.smallest..=table.largest_squadron).contains(&squadron) {
        return Err(impossible(
            format!("a squadron cannot have {squadron} figures"),
            format!("give from {} to {}", table.smallest, table.largest_squadron),
        ));
    }
    if !(1..=table.largest).contains(&figures) {
        return Err(impossible(
            format!("a regiment cannot have {figures} figures"),
            format!("give from 1 to {}", table.largest),
        ));
    }
    let (full, rest) = (figures / squadron, figures % squadron);
    let mut formed = vec![(squadron, squadron); full as usize];
    aid.step(format!(
        "{figures} figures fill {full} of the original squadrons of {squadron}, with {rest} over."
    ));
    if rest > 0 {
        formed.push((rest, counts_as(rest, &table.usual_squadrons)));
        aid.step(format!(
            "For morale, those count as a weakened squadron of the next of {}.",
            series(&table.usual_squadrons, "or")
        ));
    }
    squadrons(&mut aid, &formed, None);
    Ok(aid)
}

pub fn merge_squadrons(parts: &[(u32, Quality)], catalogue: &Catalogue) -> Result<Aid, Problem> {
    let (table, mut aid) = (&catalogue.cavalry, Aid::new("Merging squadrons"));
    let (figures, sum) = merged(
        parts.iter().map(|(figures, _)| *figures),
        table.largest_squadron,
        "squadron",
    )?;
    aid.step(sum);
    aid.step(format!(
        "They take the lowest class among them, and count as the next of {}.",
        series(&table.usual_squadrons, "or")
    ));
    squadrons(
        &mut aid,
        &[(figures, counts_as(figures, &table.usual_squadrons))],
        parts.iter().map(|(_, class)| *class).min(),
    );
    aid.note("The squadrons must be of one type.");
    Ok(aid)
}
