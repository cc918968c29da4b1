//! Giving a general the ADCs or bodyguards that have a row of their own below him.

use super::Builder;
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::counted;
use crate::catalogue::Points;
use crate::notation::facts::StaffItem;
use crate::roster::{General, MOST_COUNT, Unit};

pub struct Staff {
    pub item: StaffItem,
    pub count: u32,
    pub stated_points: Option<Points>,
}

/// The last general so far in a formation, or outside them all.
#[derive(Clone, Copy)]
pub enum LastGeneral {
    /// His entry, and what his own line gave him.
    Bought(usize, General),
    InDoubt,
    SiftedOut,
}

impl Builder<'_> {
    pub(super) fn see_general(&mut self, general: LastGeneral) {
        match self.scopes.last_mut() {
            Some(scope) => scope.last_general = Some(general),
            None => self.last_general = Some(general),
        }
    }

    /// They go with their general, unless a filter rules out their own row. False if they are left out.
    pub fn buy_staff(&mut self, row: Span, staff: &Staff, nation: Option<&str>) -> bool {
        let mut nearest_first = self.scopes.iter().rev();
        let general = nearest_first.find_map(|scope| scope.last_general);
        let error = self.undecided(row, nation);
        let outcome = match (general.or(self.last_general), error.clone()) {
            (Some(LastGeneral::SiftedOut), _) => return self.count_line(false),
            (_, Some(error)) => Err(error),
            _ if !self.may_want(&self.labels, nation) => return self.count_line(false),
            (Some(LastGeneral::Bought(entry, own)), _) => self.give(row, staff, entry, own),
            _ => Err(no_general(row)),
        };
        if let Err(problem) = outcome {
            self.doubt(row, vec![problem.into()]);
        }
        // A row with no labels must not keep a formation that is otherwise left out.
        if self.passes(nation) || error.is_some() {
            self.count_line(true);
        }
        true
    }

    fn give(
        &mut self,
        row: Span,
        staff: &Staff,
        entry: usize,
        own: General,
    ) -> Result<(), Problem> {
        let entry = self
            .roster
            .entries
            .get_mut(entry)
            .filter(|entry| entry.count == 1);
        let entry = entry.ok_or_else(|| no_general(row))?;
        let name = entry.called(self.catalogue).to_owned();
        let Unit::General(general) = &mut entry.unit else {
            return Err(no_general(row));
        };
        let (noun, so_far, in_own_row) = match staff.item {
            StaffItem::Bodyguard => ("bodyguard", &mut general.bodyguards, own.bodyguards),
            _ => ("ADC", &mut general.adcs, own.adcs),
        };
        if in_own_row > 0 {
            let message = format!("these could repeat the {noun}s of {name}, or add to them");
            return Err(Code::Ambiguous
                .at(row, message)
                .help("give them in one place only"));
        }
        if staff.count > MOST_COUNT - *so_far {
            let problem = Code::OutOfRange.at(row, "a general's staff run from 0 to 1,000");
            return Err(problem.help("check the number"));
        }
        *so_far += staff.count;
        // Points for him alone may or may not have counted them.
        let stated = entry.stated_points.zip(staff.stated_points);
        entry.stated_points = stated.map(|(his, theirs)| his + theirs);
        let many = counted(staff.count, noun);
        self.note(row, format!("this row gives {many} to {name}"));
        Ok(())
    }
}

fn no_general(row: Span) -> Problem {
    let problem = Code::Missing.at(row, "it is not clear whose staff these are");
    problem.help("put them under the row of one general, once that can be priced")
}
