//! A list while a form's changes are written into it, one batch after another.

use crate::base::diagnostic::Problem;
use crate::edit;
use crate::job::page::act::{Done, Subject};
use crate::list::Reading;
use crate::roster::{Change, Member, NewSetting, Placed};

pub struct Draft<'a> {
    pub old: &'a Reading,
    /// `None` until something has changed.
    pub new: Option<Reading>,
    /// The one that the form is about, by its index in the latest reading.
    pub member: Option<Member>,
    pub said: String,
}

impl<'a> Draft<'a> {
    pub fn new(old: &'a Reading, member: Option<Member>) -> Draft<'a> {
        Draft {
            old,
            new: None,
            member,
            said: String::new(),
        }
    }

    pub fn reading(&self) -> &Reading {
        self.new.as_ref().unwrap_or(self.old)
    }

    /// If the changes add a member, the form is about that one from then on.
    pub fn apply(&mut self, changes: &[Change]) -> Result<(), Problem> {
        if changes.is_empty() {
            return Ok(());
        }
        let edited = edit::apply(changes, self.reading())?;
        let find = |was: Option<Member>| {
            let is_it = |placed: &&Placed| placed.was == was;
            edited.outline.iter().find(is_it).map(|own| own.member)
        };
        self.member = find(None).or_else(|| find(self.member));
        self.new = Some(edited.reading);
        Ok(())
    }

    /// A list that stated its own total rightly goes on doing so.
    pub fn keep_total_right(&mut self) -> Result<(), Problem> {
        let total = |reading: &Reading| {
            let roster = &reading.roster;
            let points = roster
                .entries
                .iter()
                .map(|own| own.points(&roster.catalogue));
            reading.stuck.is_empty().then(|| points.sum())
        };
        let stated = self.old.roster.header.stated_total;
        let new = self.reading();
        let was_right = stated.is_some() && stated == total(self.old);
        let is_untouched = new.roster.header.stated_total == stated;
        match total(new) {
            Some(now) if was_right && is_untouched && Some(now) != stated => {
                self.apply(&[Change::Set(NewSetting::Total(Some(now)))])
            }
            _ => Ok(()),
        }
    }

    pub fn done(self) -> Done {
        let subject = |member: Member| match member {
            Member::Entry(index) => Subject::Unit(index),
            Member::Formation(index) => Subject::Formation(index),
        };
        Done {
            text: self.reading().source.text.clone(),
            said: self.said,
            subject: self.member.map(subject),
        }
    }
}
