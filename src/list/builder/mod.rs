//! Builds a roster from headings, defaults and purchases, in the order of the file.
//!
//! [`formations`] opens and closes headings, which pass down their nations, defaults and labels.
//! [`entries`] buys a line, unless [`sifting`] leaves it out for a filter. [`staff`] adds to a
//! general who has been bought.

mod entries;
mod formations;
mod record;
pub mod remarks;
mod sifting;
mod staff;
mod summary;

use std::sync::Arc;

pub use record::{Record, TakenFor};
pub use staff::Staff;

use self::formations::Scope;
use self::staff::LastGeneral;
use super::filter::Sieve;
use crate::base::diagnostic::{Source, Span};
use crate::catalogue::{Catalogue, NationId};
use crate::notation::doubt::{Doubt, Stuck};
use crate::notation::facts::Purchase;
use crate::notation::habit::Habit;
use crate::notation::resolve::{self, Context, InForce};
use crate::plain::{Cell, Place};
use crate::roster::{Header, Label, Note, Origin, Roster, set_label};

pub struct Builder<'a> {
    pub source: &'a Source,
    /// The source's text, without its markup.
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    pub roster: Roster,
    pub scale: Option<u32>,
    pub habit: Habit,
    /// The first line after the title and the settings, where a new setting would go.
    pub top: Option<Span>,
    pub stuck: Vec<Stuck>,
    /// Some rows are left out on request, so the list's own sums and summaries do not apply.
    pub is_partial: bool,
    /// See `Options`.
    pub keeps_unread: bool,
    /// The labels of the line that is being read.
    pub labels: Vec<Label>,
    /// Its cells if it is a row, and its place if it is text.
    pub cells: Vec<Cell>,
    pub place: Place,
    pub records: Vec<Record>,
    /// Chooses the lines that are read, if not all are.
    pub sieve: Option<&'a Sieve>,
    /// How many lines it has left out.
    pub sifted_out: usize,
    sifted_for_blanks: usize,
    /// The size of all the entries' labels.
    label_bytes: usize,
    label_count: usize,
    row_name_bytes: usize,
    nation: Option<NationId>,
    scopes: Vec<Scope>,
    defaults: Vec<InForce>,
    /// Of those who are in no formation.
    last_general: Option<LastGeneral>,
    /// The entry and heading of each who leads a corps, and is the CinC if it is the whole list.
    corps_commanders: Vec<(usize, Span)>,
    /// The headings that stand over every purchase so far, once there is one.
    headings_over_all: Option<Vec<Span>>,
}

impl<'a> Builder<'a> {
    /// `flags` are the defaults that were given outside the list.
    pub fn new(
        source: &'a Source,
        text: &'a str,
        catalogue: &'a Arc<Catalogue>,
        header: Header,
        flags: Vec<InForce>,
    ) -> Self {
        let nation = header
            .nation
            .as_deref()
            .and_then(|nation| catalogue.vocabulary.nation_of(nation));
        Builder {
            source,
            text,
            catalogue,
            nation,
            roster: Roster::empty(catalogue, source.file.clone(), header),
            scale: None,
            habit: Habit::default(),
            top: None,
            stuck: Vec::new(),
            is_partial: false,
            keeps_unread: false,
            labels: Vec::new(),
            cells: Vec::new(),
            place: Place::default(),
            records: Vec::new(),
            sieve: None,
            sifted_out: 0,
            sifted_for_blanks: 0,
            label_bytes: 0,
            label_count: 0,
            row_name_bytes: 0,
            scopes: Vec::new(),
            defaults: flags,
            last_general: None,
            corps_commanders: Vec::new(),
            headings_over_all: None,
        }
    }

    pub fn depth(&self) -> usize {
        self.scopes.len()
    }

    /// Gives the line that is being read its `own` labels, and those of the headings above it.
    pub fn label_line(&mut self, own: Vec<Label>) {
        let above = self.scopes.last().map(|scope| &scope.labels);
        self.labels = above.unwrap_or(&self.roster.header.labels).clone();
        for label in own {
            set_label(&mut self.labels, label);
        }
    }

    /// The lines of the open formations' headings, and of the defaults in force.
    fn under(&self) -> Vec<usize> {
        let headings = self.scopes.iter().map(|scope| self.source.line(scope.line));
        let defaults = self
            .defaults
            .iter()
            .filter_map(|default| match default.origin {
                Origin::Default(line) => Some(line),
                _ => None,
            });
        headings.chain(defaults).collect()
    }

    pub fn context(&self) -> Context<'_> {
        let scope = self.scopes.last();
        Context {
            text: self.text,
            catalogue: self.catalogue,
            defaults: &self.defaults,
            nation: scope.map_or(self.nation, |scope| scope.nation),
            scale: self.scale,
            habit: self.habit,
            leads: scope.and_then(|scope| scope.leads),
            is_first: self.roster.entries.is_empty()
                && self.stuck.iter().take(20).all(Stuck::is_remark),
        }
    }

    pub fn note(&mut self, span: Span, message: impl Into<String>) {
        let line = self.source.line(span);
        self.roster.notes.push(Note::new(Some(line), message));
    }

    pub fn note_on_whole(&mut self, message: String) {
        self.roster.note(message);
    }

    /// Records that `line` cannot be priced as it stands.
    pub fn doubt(&mut self, line: Span, doubts: Vec<Doubt>) {
        self.add_stuck(line, doubts, false);
    }

    /// The same for a setting, on which the prices below it may hang.
    pub fn doubt_setting(&mut self, line: Span, doubts: Vec<Doubt>) {
        self.add_stuck(line, doubts, true);
    }

    fn add_stuck(&mut self, line: Span, doubts: Vec<Doubt>, is_setting: bool) {
        if !doubts.is_empty() {
            self.stuck.push(Stuck {
                line,
                doubts,
                depth: self.depth(),
                under: self.under(),
                is_setting,
            });
        }
    }

    /// Puts the descriptions of one `Default:` in force.
    pub fn default(&mut self, line: Span, descriptions: Vec<Purchase>) {
        let origin = Origin::Default(self.source.line(line));
        for description in descriptions {
            match resolve::default(description, origin, self.context()) {
                Ok(default) => self.put_in_force(default),
                Err(doubts) => self.doubt_setting(line, doubts),
            }
        }
    }

    fn put_in_force(&mut self, default: InForce) {
        let own = self.scopes.last().map_or(0, |scope| scope.outer_defaults);
        // Dropping a default that can no longer be reached keeps the search for a fact short.
        if let Some(hidden) = self.defaults[own..]
            .iter()
            .position(|older| default.hides(older))
        {
            self.defaults.remove(own + hidden);
        }
        // Flags overrule the list's own defaults, though not those of its formations.
        let flags = self.defaults[own..]
            .iter()
            .filter(|default| default.origin == Origin::Flag)
            .count();
        self.defaults.insert(self.defaults.len() - flags, default);
    }

    /// Closes what is still open, and puts the notes in order.
    pub fn finish(&mut self) {
        self.close_to(0);
        self.promote_corps_commander();
        let is_partial = self.is_partial || self.sifted_out > 0;
        self.roster.header.stated_total.take_if(|_| is_partial);
        self.note_sifted_out();
        self.roster.notes.sort_by_cached_key(|note| note.line);
        self.roster.notes.dedup();
    }
}
