//! Making new units out of what is left.

use serde::Serialize;
use serde_json::json;

use super::DATA;
use crate::aids::{Aid, impossible};
use crate::base::diagnostic::Problem;
use crate::base::english::series;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Class, Id, Quality};

/// What is left of a battalion or a squadron.
pub struct Remnant<C> {
    pub figures: u32,
    pub class: C,
}

/// What remnants have been made into.
pub struct Reformed<C> {
    pub aid: Aid,
    pub units: Vec<Strength>,
    pub class: C,
}

/// The smallest of `sizes` that is at least `figures`.
fn counts_as(figures: u32, sizes: &[u32]) -> u32 {
    let large_enough = sizes.iter().copied().filter(|&size| size >= figures);
    large_enough.min().unwrap_or(figures)
}

/// Adds up the figures that are to make one `unit`, and shows the sum.
fn merge<C>(aid: &mut Aid, remnants: &[Remnant<C>], most: u32, unit: &str) -> Result<u32, Problem> {
    if remnants.len() < 2 {
        return Err(impossible(
            format!("it takes two or more {unit}s to make one"),
            "give each with its figures",
        ));
    }
    let parts = remnants.iter().map(|remnant| remnant.figures);
    let figures = parts.clone().fold(0, u32::saturating_add);
    if figures > most {
        return Err(impossible(
            format!("a reformed {unit} has at most {most} figures, not {figures}"),
            format!("leave out {}", figures - most),
        ));
    }
    aid.step(format!("{} make {figures} figures.", series(parts, "and")));
    Ok(figures)
}

/// How far down the ladder of classes this one is. The best is 0.
fn rung_of(class: Id<Class>, catalogue: &Catalogue) -> Result<usize, Problem> {
    let classes = &catalogue.infantry.classes;
    let holds_it = |rung: &Vec<String>| rung.iter().any(|key| key == classes.key(class));
    let Some(rung) = DATA.ladder.iter().position(holds_it) else {
        let name = &classes[class].name;
        return Err(impossible(
            format!("the Manx rules do not say what is below {name}"),
            "give the nearest Manx class instead",
        ));
    };
    Ok(rung)
}

fn class_below(rung: usize, catalogue: &Catalogue) -> Option<Id<Class>> {
    let key = DATA.ladder.get(rung + 1)?.last()?;
    catalogue.infantry.classes.get(key)
}

pub fn reform_infantry(
    parents: &[Remnant<Id<Class>>],
    catalogue: &Catalogue,
) -> Result<Reformed<Id<Class>>, Problem> {
    let classes = &catalogue.infantry.classes;
    let mut aid = Aid::new("Reforming infantry");
    let figures = merge(&mut aid, parents, DATA.most_reformed, "battalion")?;
    let size = counts_as(figures, &catalogue.infantry.sizes);
    aid.step(format!(
        "The smallest size in the table that holds them is {size}."
    ));

    let mut lowest = parents[0].class;
    let mut lowest_rung = 0;
    for parent in parents {
        let rung = rung_of(parent.class, catalogue)?;
        if rung >= lowest_rung {
            lowest = parent.class;
            lowest_rung = rung;
        }
    }
    let class = class_below(lowest_rung, catalogue).unwrap_or(lowest);
    let result = if class == lowest {
        "there is no class below"
    } else {
        "the new battalion is one class below"
    };
    let lowest_name = &classes[lowest].name;
    aid.step(format!("The lowest parent is {lowest_name}, and {result}."));
    aid.answer = Some(format!(
        "{figures} figures of {}, testing morale as a battalion of {size}.",
        classes[class].name
    ));
    aid.fact("figures", figures);
    aid.fact("counts_as", size);
    aid.fact("class", classes.key(class));
    aid.note("The Manx rules set further conditions, but their list is lost. Ask the umpire.");
    let units = vec![Strength {
        figures,
        counts_as: size,
    }];
    Ok(Reformed { aid, units, class })
}

#[derive(Clone, Copy, Serialize)]
pub struct Strength {
    pub figures: u32,
    /// The size that it tests morale as.
    pub counts_as: u32,
}

impl Strength {
    fn of_squadron(figures: u32, catalogue: &Catalogue) -> Strength {
        let counts_as = counts_as(figures, &catalogue.cavalry.usual_squadrons);
        Strength { figures, counts_as }
    }

    /// "8", or "5 (as 6)".
    fn in_words(&self) -> String {
        if self.figures == self.counts_as {
            self.figures.to_string()
        } else {
            format!("{} (as {})", self.figures, self.counts_as)
        }
    }
}

fn answer_with(aid: &mut Aid, squadrons: &[Strength], class: Option<Quality>) {
    let sizes = series(squadrons.iter().map(Strength::in_words), "and");
    let mut answer = match squadrons {
        [_] => format!("One squadron of {sizes}"),
        _ => format!("Squadrons of {sizes}"),
    };
    if let Some(class) = class {
        answer += &format!(", {}", class.name());
    }
    aid.answer = Some(answer + ".");
    aid.fact("squadrons", json!(squadrons));
    aid.fact("class", class.map(Keyword::id));
}

/// `squadron` is the size that its squadrons had at the start.
pub fn reform_cavalry(
    figures: u32,
    squadron: u32,
    catalogue: &Catalogue,
) -> Result<Reformed<()>, Problem> {
    let table = &catalogue.cavalry;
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
    let full = figures / squadron;
    let rest = figures % squadron;
    let full_squadron = Strength {
        figures: squadron,
        counts_as: squadron,
    };
    let mut formed = vec![full_squadron; full as usize];

    let mut aid = Aid::new("Reforming cavalry");
    aid.step(match full {
        0 => format!("Only {figures} of a squadron of {squadron} are left."),
        _ => format!("{figures} figures fill {full} of the original squadrons of {squadron}, with {rest} over."),
    });
    if rest > 0 {
        formed.push(Strength::of_squadron(rest, catalogue));
        aid.step(format!(
            "For morale, those count as a weakened squadron of the next of {}.",
            series(&table.usual_squadrons, "or")
        ));
    }
    answer_with(&mut aid, &formed, None);
    Ok(Reformed {
        aid,
        units: formed,
        class: (),
    })
}

pub fn merge_squadrons(
    parts: &[Remnant<Quality>],
    catalogue: &Catalogue,
) -> Result<Reformed<Quality>, Problem> {
    let table = &catalogue.cavalry;
    let mut aid = Aid::new("Merging squadrons");
    let figures = merge(&mut aid, parts, table.largest_squadron, "squadron")?;
    aid.step(format!(
        "They take the lowest class among them, and count as the next of {}.",
        series(&table.usual_squadrons, "or")
    ));
    let classes = parts.iter().map(|part| part.class);
    let class = classes.fold(parts[0].class, Quality::min);
    let units = vec![Strength::of_squadron(figures, catalogue)];
    answer_with(&mut aid, &units, Some(class));
    aid.note("The squadrons must be of one type.");
    Ok(Reformed { aid, units, class })
}
