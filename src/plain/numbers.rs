//! Whether every number of a line is a number of its entry.

use super::items::{Counts, Item, Sort};
use super::{Line, Why};
use crate::base::diagnostic::Span;
use crate::catalogue::{Catalogue, Points, Term};
use crate::lexer::Mark;
use crate::roster::{Artillery, Assumed, Cavalry, Entry, General, Origin, Unit};

/// A bare number up to this may count units, however it was read.
const MOST_UNITS: u32 = 12;

/// The numbers that have not been accounted for yet.
struct Numbers(Vec<(u32, Counts, Span)>);

impl Numbers {
    /// Takes out those that count any of these.
    fn take(&mut self, wanted: &[Counts]) -> Vec<u32> {
        self.take_if(|_, counts| wanted.contains(&counts))
    }

    fn take_if(&mut self, is: impl Fn(u32, Counts) -> bool) -> Vec<u32> {
        let taken = self
            .0
            .extract_if(.., |(number, counts, _)| is(*number, *counts));
        taken.map(|(number, ..)| number).collect()
    }

    /// Their product, which is 1 if there are none.
    fn take_product(&mut self, wanted: &[Counts]) -> u32 {
        self.take(wanted).into_iter().fold(1, u32::saturating_mul)
    }

    /// Whether the line gives this number of them, or none where there are no more than a word says.
    fn take_equal(&mut self, term: Term, number: u32) -> bool {
        self.take(&[Counts::Of(term)])
            .iter()
            .all(|&said| said == number)
    }
}

pub fn check(line: Line, items: &[Item], entry: &Entry) -> Result<(), Why> {
    let mut numbers = Numbers(Vec::new());
    for item in items {
        if let Sort::Number(number, counts) = item.sort {
            numbers.0.push((number, counts, item.span));
        }
    }
    let first = numbers.0.first().map(|&(.., span)| span);
    take_harmless(&mut numbers, line, items, entry);
    let catalogue = line.catalogue;
    let agrees = match &entry.unit {
        Unit::Artillery(battery) => {
            names_each_gun(items, battery) && of_guns(&mut numbers, entry, battery)
        }
        Unit::General(general) => of_general(&mut numbers, entry, general, catalogue),
        Unit::Special(points) => {
            let has_price = numbers.take_equal(Term::Points, u32::try_from(*points).unwrap_or(0));
            has_price
                && numbers.take_product(&[Counts::Times, Counts::Of(Term::Unit)]) == entry.count
        }
        _ => of_figures(&mut numbers, entry, catalogue),
    };
    if let Some(&(.., span)) = numbers.0.first() {
        return Err(Why::Number(span));
    }
    if !agrees || may_be_misplaced(items, entry, catalogue) {
        return Err(first.map_or(Why::NothingBought, Why::Number));
    }
    let mut assumptions = entry.assumptions.iter();
    match assumptions.any(|assumed| matches!(assumed.fact, Assumed::FiguresInEach(_))) {
        true => Err(Why::EachOrAll),
        false => Ok(()),
    }
}

/// Another game's numbers, and the player's own points, which a guideline checks.
fn take_harmless(numbers: &mut Numbers, line: Line, items: &[Item], entry: &Entry) {
    numbers.take(&[Term::Statistic, Term::Millimetres].map(Counts::Of));
    let Some(stated) = entry.stated_points else {
        return;
    };
    // A row's points are in a cell that is not shown here, and `24, 24` may be two battalions.
    let is_listed = matches!(items, [.., size, comma, last] if comma.sort == Sort::Mark(Mark::Comma) && size.sort == last.sort);
    let may_be_bare = line.cells.len() == 1 && !is_listed;
    let is_stated = |&mut (number, counts, _): &mut (u32, Counts, Span)| {
        Points::from(number) == stated && (may_be_bare || counts == Counts::Of(Term::Points))
    };
    numbers.0.pop_if(is_stated);
    if !matches!(entry.unit, Unit::Special(_)) {
        numbers.take(&[Counts::Of(Term::Points)]);
    }
}

/// `9 Line Infantry` may be nine battalions, and `45 Ligne` the 45th.
fn may_be_misplaced(items: &[Item], entry: &Entry, catalogue: &Catalogue) -> bool {
    let has_colon = items
        .iter()
        .any(|item| item.sort == Sort::Mark(Mark::Colon));
    let is_spelled_out = has_colon || entry.assumptions.is_empty();
    let leading = items.first().map(|first| first.sort);
    let is_odd = |number| number <= MOST_UNITS || !catalogue.is_usual_size(number);
    !is_spelled_out && matches!(leading, Some(Sort::Number(number, Counts::Bare)) if is_odd(number))
}

/// Battalions, squads and cavalry.
fn of_figures(numbers: &mut Numbers, entry: &Entry, catalogue: &Catalogue) -> bool {
    use Counts::{Bare, Of, Plus, Times};
    let figures = entry.unit.figures(catalogue);
    numbers.take(&[Of(Term::StaffFigures)]);
    numbers.take_if(|number, counts| counts == Plus && number <= 6);
    numbers.take_if(|number, counts| {
        counts == Of(Term::Men) || counts == Bare && number > catalogue.most_figures()
    });
    // `Hussars x24` gives figures, and `Hussars x2` units.
    let is_size = |number, counts| match counts {
        Bare | Of(Term::Figures | Term::Models) => true,
        _ => counts == Times && number > MOST_UNITS && entry.count != number,
    };
    let size = match numbers.take_if(is_size)[..] {
        [] => None,
        [size] => Some(size),
        _ => return false,
    };
    let is_given = |origin| matches!(origin, Origin::Default(_) | Origin::Flag | Origin::Scale);
    let is_sized_elsewhere = entry
        .assumptions
        .iter()
        .any(|assumed| is_given(assumed.origin));
    if let Unit::Squad(_) = entry.unit {
        let squads =
            numbers.take_product(&[Times, Of(Term::Squad), Of(Term::Company), Of(Term::Unit)]);
        return squads == entry.count
            && size.is_none_or(|size| size == figures || size == catalogue.squads.figures);
    }
    // `6 bases of 4 figures` is 24, and so is `24 figures on 6 bases`.
    let parts = numbers.take_product(&[Of(Term::Bases), Of(Term::Company)]);
    let size = size.map(|size| {
        if size.saturating_mul(parts) == figures {
            figures
        } else {
            size
        }
    });
    let has_size = size.is_some() || is_sized_elsewhere;
    if let Unit::Cavalry(cavalry) = &entry.unit {
        return of_cavalry(numbers, size, entry, cavalry, catalogue) && has_size;
    }
    let units = numbers.take_product(&[
        Times,
        Of(Term::Battalion),
        Of(Term::Regiment),
        Of(Term::Unit),
    ]);
    has_size && units == entry.count && size.is_none_or(|size| size == figures)
}

fn of_cavalry(
    numbers: &mut Numbers,
    size: Option<u32>,
    entry: &Entry,
    cavalry: &Cavalry,
    catalogue: &Catalogue,
) -> bool {
    use Counts::{Of, Times};
    let regiments = numbers.take(&[Of(Term::Regiment)]);
    let squadrons = numbers.take(&[Of(Term::Squadron), Of(Term::Troop)]);
    let times = numbers.take_product(&[Times, Of(Term::Unit)]);
    let units = regiments
        .iter()
        .fold(times, |units, &more| units.saturating_mul(more));
    let all = squadrons
        .iter()
        .fold(units, |all, &more| all.saturating_mul(more));
    let has_all_squadrons = all == entry.count * cavalry.squadrons;
    let has_units = units == entry.count && squadrons.iter().all(|&said| said == cavalry.squadrons);
    let has_figures = match size {
        // `4 x 6` is four squadrons, but `2 x 24` is two regiments.
        Some(size) if !catalogue.cavalry.is_regiment(size) => {
            has_all_squadrons && size * cavalry.squadrons == cavalry.figures
        }
        Some(size) => has_units && size == cavalry.figures,
        None => has_units || has_all_squadrons && !squadrons.is_empty(),
    };
    numbers.take_equal(Term::Pickets, cavalry.pickets)
        && has_figures
        && regiments.iter().all(|&said| said == entry.count)
}

fn names_each_gun(items: &[Item], battery: &Artillery) -> bool {
    let names_gun = |item: &&Item| {
        let word = item.sort.meaning();
        matches!(item.sort, Sort::Calibre(_)) || word.gun.is_some() || word.has(Term::Howitzer)
    };
    let named = items.iter().filter(names_gun).count();
    // With none named, they are all a default's.
    named == 0 || named >= battery.guns.len()
}

fn of_guns(numbers: &mut Numbers, entry: &Entry, battery: &Artillery) -> bool {
    use Counts::{Bare, Of, Times};
    numbers.take(&[Of(Term::StaffFigures), Of(Term::Men)]);
    // A quantity of 3 beside `12pdr` is one battery's guns.
    let is_batteries = |number, counts| match counts {
        Of(Term::Unit) => number == entry.count,
        _ => matches!(counts, Of(Term::Battery | Term::Troop | Term::Company)),
    };
    let batteries: u32 = numbers
        .take_if(is_batteries)
        .into_iter()
        .fold(1, u32::saturating_mul);
    let said = numbers.take(&[Bare, Times, Of(Term::Gun), Of(Term::Models), Of(Term::Unit)]);
    let groups: Vec<u32> = battery.guns.iter().map(|&(_, count)| count).collect();
    // The howitzer of `3 x 6pdr + howitzer` needs no number.
    let rest = groups.strip_prefix(&said[..]);
    let has_groups = rest.is_some_and(|rest| rest.iter().all(|&count| count == 1));
    let is_given = |origin| matches!(origin, Origin::Default(_) | Origin::Flag);
    let is_by_default = said.is_empty()
        && entry
            .assumptions
            .iter()
            .any(|assumed| is_given(assumed.origin));
    batteries == entry.count && (has_groups || said == [battery.models()] || is_by_default)
}

fn of_general(
    numbers: &mut Numbers,
    entry: &Entry,
    general: &General,
    catalogue: &Catalogue,
) -> bool {
    let is_rating = |bonus: i64| catalogue.staff.rating_of(bonus) == Some(general.rating);
    numbers.take_if(|number, counts| match counts {
        Counts::Plus => is_rating(number.into()),
        Counts::Minus => is_rating(-i64::from(number)),
        _ => false,
    });
    numbers.take_product(&[Counts::Times, Counts::Of(Term::Unit)]) == entry.count
        && numbers.take_equal(Term::Adc, general.adcs)
        && numbers.take_equal(Term::Bodyguard, general.bodyguards)
        && numbers.take_equal(Term::Orders, general.orders.unwrap_or(0))
}
