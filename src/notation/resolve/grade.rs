//! The grade of cavalry, guns and squads, and what becomes of other games' words for a grade.

use super::ledger::{Found, Tier};
use super::resolver::Resolver;
use crate::catalogue::Grade;
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Fact, Value};
use crate::roster::Origin;

impl Resolver<'_> {
    pub fn grade_of(&self, value: Value) -> Option<Grade> {
        match value {
            Value::Class(class) => self.catalogue.infantry.classes[class].grade,
            Value::Grade(grade) => Some(grade),
            _ => None,
        }
    }

    /// A tier's grades, without Veteran, which only battalions have. Line counts only if alone.
    pub fn grades_in(&self, tier: Tier) -> Vec<Fact<Grade>> {
        let mut grades: Vec<_> = tier.facts.all(|value| self.grade_of(value)).collect();
        grades.retain(|grade| grade.value != Grade::Veteran);
        if grades.iter().any(|grade| grade.value != Grade::Line) {
            grades.retain(|grade| grade.value != Grade::Line);
        }
        grades.dedup_by_key(|grade| grade.value);
        grades
    }

    /// The one grade of the nearest tier that has any.
    pub fn nearest_grade(&self) -> Result<Option<Found<Grade>>, Doubt> {
        for &tier in self.ledger.tiers() {
            match self.grades_in(tier)[..] {
                [] => {}
                [grade] => return Ok(Some(tier.found(grade))),
                [first, second, ..] => return Err(Doubt::conflict(first.span, second.span)),
            }
        }
        Ok(None)
    }

    /// Takes the words for a grade that has been priced, and those that cost nothing.
    pub fn accept_grade(&mut self, grade: Grade) {
        let classes = &self.catalogue.infantry.classes;
        self.ledger.accept(|value| match value {
            Value::Class(class) => classes[class].grade == Some(grade),
            Value::Grade(own) => own == grade || own == Grade::Line,
            _ => value == Value::Line,
        });
    }

    /// Takes "veteran", with a note that these `troops` have no such grade.
    pub fn accept_free_veterans(&mut self, troops: &str) {
        let is_veteran = |value| self.grade_of(value) == Some(Grade::Veteran);
        if self.stated.any(is_veteran) || self.name.any(is_veteran) && !self.purchase.is_quoted {
            self.note(format!(
                "the tables have no veteran {troops}, so the word costs nothing"
            ));
        }
        self.accept_grade(Grade::Veteran);
    }

    /// Passes over a word such as "conscripts", if a Manx grade overrules it. A grade in the
    /// description always does, and one in the name does unless the description has the vague word.
    pub fn settle_vague_grades(&mut self, graded_by: Origin) {
        match graded_by {
            Origin::Stated => self.pass_over(is_vague),
            Origin::Name => self.settle_vague_name(),
            _ => {}
        }
    }

    /// Passes over a vague grade that is only in the name, such as that of `Levy: 9 hussars`.
    pub fn settle_vague_name(&mut self) {
        if !self.stated.any(is_vague) {
            self.pass_over(is_vague);
        }
    }
}

/// A general's rating, such as "poor", is a vague grade when it is said of troops.
fn is_vague(value: Value) -> bool {
    matches!(value, Value::VagueGrade(_) | Value::Rating(_))
}
