//! The form for a list's own name, nation and points.

use super::Form;
use super::draft::Draft;
use super::fields::Asker;
use super::labels::nation;
use crate::base::diagnostic::Problem;
use crate::catalogue::{MOST_POINTS, Points};
use crate::list::Reading;
use crate::roster::{Change, NewSetting};

const USUAL_LIMITS: [u32; 6] = [300, 500, 750, 1000, 1500, 2000];

pub fn fill<'a>(
    form: &mut Form,
    asker: &mut Asker,
    reading: &'a Reading,
) -> Result<Draft<'a>, Problem> {
    let old = &reading.roster.header;
    form.title = "The army".to_owned();
    let name = asker.text("Name", old.name.as_deref(), "");
    let nation = nation(asker, old.nation.as_deref(), "None", &reading.roster);
    let limit = points(asker, "Points limit", old.limit, &USUAL_LIMITS);
    let total = (old.stated_total).and_then(|own| points(asker, "Your own total", Some(own), &[]));
    asker.check()?;

    let settings = [
        (name != old.name).then_some(NewSetting::Name(name)),
        (nation != old.nation).then_some(NewSetting::Nation(nation)),
        (limit != old.limit).then_some(NewSetting::Limit(limit)),
        (total != old.stated_total).then_some(NewSetting::Total(total)),
    ];
    let mut draft = Draft::new(reading, None);
    // One at a time, since only a nation may change what other lines buy.
    for setting in settings.into_iter().flatten() {
        draft.apply(&[Change::Set(setting)])?;
    }
    draft.said = "Changed the army.".to_owned();
    Ok(draft)
}

pub fn points(
    asker: &mut Asker,
    title: &str,
    old: Option<Points>,
    usual: &[u32],
) -> Option<Points> {
    let old = old.and_then(|points| u32::try_from(points).ok());
    let number = asker.number_if_any(title, old, 0..=MOST_POINTS as u32, usual);
    number.map(Points::from)
}
