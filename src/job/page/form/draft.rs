//! A list while a form's changes are written into it, one batch after another.

use crate::base::diagnostic::Problem;
use crate::edit;
use crate::job::page::act::{Done, Subject};
use crate::list::Reading;
use crate::roster::{Change, Member, Placed};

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
