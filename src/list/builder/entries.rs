//! Buying what a line asks for, and giving formations their commanders.

use super::Builder;
use crate::base::diagnostic::{Problem, Span};
use crate::catalogue::{Points, Rank};
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Purchase, Puzzle};
use crate::list::limits;
use crate::list::resolve::{self, Resolved};
use crate::roster::{Assumed, Assumption, Entry, Kind, Level, Origin, Unit};

fn is_rank_by_heading(assumed: &Assumption) -> bool {
    matches!(assumed.fact, Assumed::Rank(_)) && assumed.origin == Origin::Heading
}

fn are_one_general(one: &Entry, other: &Entry) -> bool {
    let is_general = |entry: &Entry| entry.unit.kind() == Kind::General;
    is_general(one) && is_general(other) && one.name.is_some() && one.name == other.name
}

impl Builder<'_> {
    /// What the purchases of one line would be, here.
    pub fn resolve(&self, purchases: &[Purchase]) -> Result<Vec<Resolved>, Vec<Doubt>> {
        let mut line = Vec::with_capacity(purchases.len());
        let mut doubts = Vec::new();
        for purchase in purchases {
            match resolve::resolve(purchase, self.context()) {
                Ok(resolved) => line.push(resolved),
                Err(own) => doubts.extend(own),
            }
        }
        // One unread piece does not make a remark of a line that buys other things.
        for doubt in &mut doubts {
            if purchases.len() > 1 && doubt.cause == Cause::OnlyAName {
                doubt.cause = Cause::Puzzle(Puzzle::Unclear);
            }
        }
        if !doubts.is_empty() {
            return Err(doubts);
        }
        // The player's figure at the end of a line is usually for all of it.
        let total: Points = line.iter().map(|resolved| resolved.points).sum();
        if let [_, .., last] = &mut line[..] {
            last.entry.stated_points.take_if(|stated| *stated == total);
        }
        Ok(line)
    }

    /// Buys all the purchases of one line, or none of them. False if the line is filtered out.
    pub fn buy(&mut self, line: Span, purchases: &[Purchase]) -> Result<bool, Problem> {
        let all = match self.resolve(purchases) {
            Ok(all) => all,
            Err(doubts) => {
                let nation = purchases.iter().find_map(|own| own.nation.as_deref());
                let is_kept = self.admits_unread(line, nation);
                if is_kept {
                    self.doubt(line, doubts);
                }
                return Ok(is_kept);
            }
        };
        let mut is_kept = false;
        for resolved in all {
            if self.admits(resolved.entry.nation.as_deref()) {
                self.add(line, resolved)?;
                is_kept = true;
            }
        }
        Ok(is_kept)
    }

    /// Reads a commander who is named but not bought.
    pub fn name_commander(&mut self, line: Span, commander: &Purchase) {
        match resolve::unbought(commander, self.context()) {
            Ok(Some(note)) => self.note(line, note),
            Ok(None) => {}
            Err(doubts) => self.doubt(line, doubts),
        }
    }

    fn add(&mut self, line: Span, resolved: Resolved) -> Result<(), Problem> {
        if self.roster.entries.len() >= limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        let mut entry = resolved.entry;
        entry.line = Some(self.source.line(line));
        entry.formation = self.scopes.last().map(|scope| scope.formation);
        entry.sheet = self.source.sheet.clone();
        entry.labels = self.labels.clone();
        for label in &entry.labels {
            self.label_bytes += label.heading.len() + label.value.len();
        }
        if self.label_bytes > limits::LABEL_BYTES {
            return Err(limits::too_many_labels());
        }
        self.row_name_bytes += limits::row_name_bytes(&entry.unit, self.catalogue);
        if self.row_name_bytes > limits::ROW_NAME_BYTES {
            return Err(limits::too_long_row_names());
        }
        self.label_commanders(&entry);
        self.fill_command(&entry);
        let above = self.roster.entries.last();
        if above.is_some_and(|above| are_one_general(above, &entry)) {
            let name = entry.called(self.catalogue);
            self.note(line, format!("{name} is bought twice, here and just above"));
        }
        self.roster.add(entry);
        self.spans.push(line);
        for note in resolved.notes {
            self.note(line, note);
        }
        Ok(())
    }

    /// A commander who is named in a column has the labels and nation of the first row that is kept.
    fn label_commanders(&mut self, first: &Entry) {
        for scope in &mut self.scopes {
            if let Some(index) = scope.unlabelled.take() {
                let commander = &mut self.roster.entries[index];
                commander.labels = first.labels.clone();
                commander.labels.retain(|label| !label.is_note);
                commander.nation = commander.nation.take().or(first.nation.clone());
            }
        }
    }

    /// A formation has one commander, who may be the CinC. A second general must say what he is.
    fn fill_command(&mut self, entry: &Entry) {
        let Unit::General(general) = entry.unit else {
            return;
        };
        let Some(scope) = self.scopes.last_mut() else {
            return;
        };
        if Some(general.rank) != scope.leads && general.rank != Rank::Cinc {
            return;
        }
        let is_corps = self.roster.formations[scope.formation].level == Some(Level::Corps);
        let is_ally = scope.leads == Some(Rank::AllyGeneral);
        if is_corps && !is_ally && entry.assumptions.iter().any(is_rank_by_heading) {
            self.corps_commanders.push(self.roster.entries.len());
        }
        scope.leads = None;
    }

    /// The commander of a corps that holds the whole list is its CinC.
    pub(super) fn promote_corps_commander(&mut self) {
        let roster = &mut self.roster;
        let leads_all = |index: &usize| roster.holds_everything(roster.entries[*index].formation);
        let Some(index) = self.corps_commanders.iter().copied().find(leads_all) else {
            return;
        };
        let entry = &mut roster.entries[index];
        if let Unit::General(general) = &mut entry.unit {
            general.rank = Rank::Cinc;
        }
        for assumed in &mut entry.assumptions {
            if let Assumed::Rank(rank) = &mut assumed.fact {
                *rank = Rank::Cinc;
            }
        }
        roster.offer_command(index);
    }
}
