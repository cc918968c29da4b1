//! The forms for an army, a formation, a unit, and a line that is in doubt.
//!
//! The page knows nothing of units. It draws the [`fields`] that it is sent, and sends back what the
//! player has put in them. Each time, the change is really written into the list and read back, so
//! the price that a form shows is the price that the list will have.

mod army;
mod draft;
mod fields;
mod labels;
mod line;
mod member;
mod troops;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::draft::Draft;
use self::fields::{Asker, Field};
use super::act::{Done, Subject, not_there};
use super::list::List;
use crate::base::diagnostic::Problem;
use crate::catalogue::{Points, RuleId, Severity};
use crate::error::Error;
use crate::guidelines::Breach;
use crate::list::Reading;
use crate::price::{Working, price, working};
use crate::report::verdict;
use crate::roster::Roster;
use crate::verdict::Force;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Filled {
    subject: Subject,
    /// What the player has put in each field that he has touched, by its key.
    values: BTreeMap<String, String>,
    /// What to do once those are saved.
    then: Option<Then>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Then {
    Duplicate,
    Up,
    Down,
    /// A line that is in doubt is left out.
    Delete,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Form {
    title: String,
    /// Where it stands in its formation, or the line that it is about.
    about: Option<String>,
    fields: Vec<Field>,
    thens: Vec<Then>,
    points: Option<Points>,
    /// Items that add up to `points`.
    working: Working,
    /// What the list leaves unsaid, and where that was taken from.
    assumed: Option<String>,
    /// The list's total with the change, unless it has questions.
    total: Option<String>,
    /// What else the change does.
    warnings: Vec<String>,
    /// Why it cannot be saved. If it can, there is what saving it does.
    fault: Option<String>,
    done: Option<Done>,
}

pub fn run(list: &List, filled: &Filled) -> Result<Form, Error> {
    let reading = list.reading()?;
    let roster = &reading.roster;
    let mut asker = Asker::new(&filled.values);
    let mut form = Form::default();
    let then = filled.then;
    let draft = match filled.subject {
        Subject::Unit(index) if index >= roster.entries.len() => return Err(not_there()),
        Subject::Formation(index) | Subject::NewUnit(Some(index))
            if index >= roster.formations.len() =>
        {
            return Err(not_there());
        }
        Subject::Army => army::fill(&mut form, &mut asker, &reading),
        Subject::Unit(index) => member::unit(&mut form, &mut asker, index, then, &reading),
        Subject::NewUnit(within) => member::new_unit(&mut form, &mut asker, within, &reading),
        Subject::Formation(index) => {
            member::formation(&mut form, &mut asker, index, then, &reading)
        }
        Subject::NewFormation => member::new_formation(&mut form, &mut asker, &reading),
        Subject::Line(line) => line::fill(&mut form, &mut asker, line, then, &reading),
    };
    form.fields = asker.fields;
    match draft.and_then(|mut draft| draft.keep_total_right().map(|()| draft)) {
        Ok(draft) => form.finish(draft),
        Err(Problem { message, help, .. }) => {
            let words = Vec::from_iter([message].into_iter().chain(help));
            form.fault = Some(words.join("; "));
        }
    }
    Ok(form)
}

impl Form {
    fn finish(&mut self, draft: Draft) {
        let new: &Reading = draft.reading();
        if new.stuck.is_empty() {
            let [old, new] = [draft.old, new].map(|own| Force::unmended(own.roster.clone()));
            let command = new.roster().clone().for_its_player().map(Force::unmended);
            self.total = command.ok().map(|command| verdict::points(&command));
            let is_new = |error: &&Breach| errors(&old).all(|own| own.rule != error.rule);
            let broken = errors(&new).filter(is_new);
            self.warnings
                .extend(broken.map(|error| error.message.clone()));
        }
        self.done = Some(draft.done());
    }

    /// Adds the working of an entry that has been read back.
    fn price(&mut self, index: usize, roster: &Roster) {
        let entry = &roster.entries[index];
        let each = price(&entry.unit, &roster.catalogue).each;
        self.working.extend(working(&entry.unit, &roster.catalogue));
        if entry.count > 1 {
            let others = entry.count - 1;
            let item = format!("{others} more at {each}");
            self.working.push((item, each * Points::from(others)));
        }
        *self.points.get_or_insert(0) += entry.points(&roster.catalogue);
    }
}

/// The limit is left out, since the form shows the total against it.
fn errors(force: &Force) -> impl Iterator<Item = &Breach> {
    let breaches = force.findings.iter().map(|finding| &finding.breach);
    breaches.filter(|own| own.severity == Severity::Error && own.rule != RuleId::PointsLimit)
}
