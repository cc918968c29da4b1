//! Grades as cavalry, guns and squads have them, and other games' words for a grade.

use super::ledger::{Found, Layer};
use super::resolver::Resolver;
use crate::catalogue::Grade;
use crate::list::doubt::Doubt;
use crate::list::facts::{Fact, Value};
use crate::roster::Origin;

impl Resolver<'_> {
    pub fn grade_of(&self, value: Value) -> Option<Grade> {
        match value {
            Value::Class(class) => self.catalogue.infantry.classes[class].grade,
            Value::Grade(grade) => Some(grade),
            _ => None,
        }
    }

    /// A layer's grades. Line gives way to any other, and Veteran is no grade outside the infantry.
    pub fn grades_in(&self, layer: Layer) -> Vec<Fact<Grade>> {
        let mut grades: Vec<_> = layer.facts.all(|value| self.grade_of(value)).collect();
        grades.retain(|grade| grade.value != Grade::Veteran);
        if grades.iter().any(|grade| grade.value != Grade::Line) {
            grades.retain(|grade| grade.value != Grade::Line);
        }
        grades.dedup_by_key(|grade| grade.value);
        grades
    }

    /// The one grade of the nearest layer that has any.
    pub fn nearest_grade(&self) -> Result<Option<Found<Grade>>, Doubt> {
        for &layer in self.ledger.layers() {
            match self.grades_in(layer)[..] {
                [] => {}
                [grade] => return Ok(Some(layer.found(grade))),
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

    pub fn accept_free_veterans(&mut self, troops: &str) {
        let is_veteran = |value| self.grade_of(value) == Some(Grade::Veteran);
        if self.stated.any(is_veteran) || self.name.any(is_veteran) && !self.purchase.is_quoted {
            self.note(format!(
                "the tables have no veteran {troops}, so the word costs nothing"
            ));
        }
        self.accept_grade(Grade::Veteran);
    }

    /// Takes a word such as "conscripts" if the same or a nearer layer has given a Manx grade.
    pub fn settle_vague_grades(&mut self, graded_by: Origin) {
        match graded_by {
            Origin::Stated => self.pass_over(is_vague),
            Origin::Name => self.settle_vague_by_description(),
            _ => {}
        }
    }

    /// `Levy: 9 hussars` is settled by its description, though that gives no grade.
    pub fn settle_vague_by_description(&mut self) {
        if !self.stated.any(is_vague) {
            self.pass_over(is_vague);
        }
    }
}

/// Beside troops, a general's rating is one more vague grade.
fn is_vague(value: Value) -> bool {
    matches!(value, Value::VagueGrade(_) | Value::Rating(_))
}
