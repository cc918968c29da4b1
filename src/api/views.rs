//! The parts of an [`Army`](super::Army).

use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Severity};
use crate::price::Priced;
use crate::verdict::{self, Force};

/// Some units of one kind, bought together.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub(super) priced: &'a Priced,
    pub(super) index: usize,
}

impl<'a> Entry<'a> {
    pub(super) fn all(priced: &'a Priced) -> impl Iterator<Item = Entry<'a>> {
        (0..priced.prices.len()).map(move |index| Entry { priced, index })
    }

    fn entry(&self) -> &'a crate::roster::Entry {
        &self.priced.roster.entries[self.index]
    }

    /// The name that the list gives it.
    pub fn name(&self) -> Option<&'a str> {
        self.entry().name.as_deref()
    }

    /// One of its units in a few words, such as "36 Veteran, light". The wording may change.
    pub fn description(&self) -> String {
        self.entry().unit.describe(&self.priced.roster.catalogue)
    }

    /// The names of the formations that hold it, outermost first.
    pub fn formation(&self) -> Vec<&'a str> {
        self.priced.roster.path(self.entry().formation)
    }

    /// The arm that its points go to.
    pub fn arm(&self) -> Arm {
        self.entry().unit.arm()
    }

    /// How many units there are.
    pub fn count(&self) -> u32 {
        self.entry().count
    }

    /// The points for all its units.
    pub fn points(&self) -> i64 {
        self.priced.points(self.index)
    }

    /// The items that add up to the price of one unit.
    pub fn working(&self) -> impl Iterator<Item = (String, i64)> + use<> {
        self.priced.working(self.index).into_iter()
    }

    /// Each fact that the list did not state, with where it came from.
    pub fn assumptions(&self) -> impl Iterator<Item = String> + use<'a> {
        let catalogue = &self.priced.roster.catalogue;
        self.entry()
            .assumptions
            .iter()
            .map(|assumed| assumed.describe(catalogue))
    }
}

/// A rule that a force breaks.
#[derive(Clone, Copy, Debug)]
pub struct Finding<'a> {
    pub(super) force: &'a Force,
    pub(super) finding: &'a verdict::Finding,
}

impl<'a> Finding<'a> {
    /// The rule's id, such as `foot-guns`.
    pub fn rule(&self) -> &'a str {
        self.finding.breach.rule.id()
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.finding.breach.severity
    }

    /// What is wrong, with the counts. The wording may change.
    pub fn message(&self) -> &'a str {
        &self.finding.breach.message
    }

    /// The line to look at, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.finding.breach.line
    }

    /// Ways to mend it. Only errors have any.
    pub fn fixes(&self) -> impl Iterator<Item = Fix<'a>> + use<'a> {
        let force = self.force;
        self.finding.fixes.iter().map(move |fix| Fix { force, fix })
    }
}

/// One way to mend a [`Finding`].
#[derive(Clone, Copy, Debug)]
pub struct Fix<'a> {
    force: &'a Force,
    fix: &'a crate::verdict::repair::Fix,
}

impl<'a> Fix<'a> {
    /// What to do, in words. The wording may change.
    pub fn action(&self) -> &'a str {
        &self.fix.action
    }

    /// What it adds to the total; negative if it saves points.
    pub fn points(&self) -> i64 {
        self.fix.points
    }

    /// The army with this done to it.
    pub fn apply(&self) -> super::Army {
        super::Army(Force::new(self.fix.apply(self.force.roster())))
    }
}
