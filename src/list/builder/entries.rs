//! Buying what a line asks for, and giving formations their commanders.

use super::Builder;
use super::staff::LastGeneral;
use crate::base::diagnostic::{Problem, Span};
use crate::catalogue::{Points, Rank};
use crate::limits;
use crate::notation::doubt::{Cause, Doubt, Stuck};
use crate::notation::facts::{Heading, Purchase, Puzzle};
use crate::notation::message::problem;
use crate::notation::resolve::{self, Context, Resolved};
use crate::roster::{Assumed, Assumption, Entry, Kind, Level, Origin, Unit, UnreadRow};

fn is_rank_by_heading(assumed: &Assumption) -> bool {
    let is_own_army = matches!(assumed.fact, Assumed::Rank(rank) if rank != Rank::AllyGeneral);
    is_own_army && assumed.origin == Origin::Heading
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
        // The name in `24 hussars; Ashby` is unclear, but its line is no mere remark.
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

    /// Buys a line's purchases, unless any is in doubt. False if a filter leaves them all out.
    pub fn buy(&mut self, line: Span, purchases: &[Purchase]) -> Result<bool, Problem> {
        let first = self.roster.entries.len();
        let is_kept = self.add_all(line, purchases)?;
        if self.roster.entries.len() > first {
            self.record_purchase(line, first);
        }
        Ok(is_kept)
    }

    /// The same for a row. Its table's `arm` says less than any heading or default.
    pub fn buy_in_table(
        &mut self,
        row: Span,
        purchases: &[Purchase],
        arm: Option<&Heading>,
    ) -> Result<bool, Problem> {
        let of_arm = arm.map_or(Vec::new(), |arm| {
            resolve::heading(arm, self.context()).defaults
        });
        let added = of_arm.len();
        self.defaults.splice(..0, of_arm);
        let is_kept = self.buy(row, purchases);
        self.defaults.drain(..added);
        is_kept
    }

    /// Whether purchases that can be priced here would have another price, or none, under another heading.
    pub fn would_change(&self, heading: &Heading, purchases: &[Purchase]) -> bool {
        let here = self.context();
        let passed = resolve::heading(heading, here);
        let nation = heading.nation.as_deref();
        let nation = nation.and_then(|own| self.catalogue.vocabulary.nation_of(own));
        let there = Context {
            defaults: &[here.defaults, &passed.defaults].concat(),
            nation: nation.or(passed.nation).or(here.nation),
            ..here
        };
        let points = |purchase, context| {
            resolve::resolve(purchase, context)
                .ok()
                .map(|own| own.points)
        };
        let differs = |purchase| {
            let own = points(purchase, here);
            own.is_some() && own != points(purchase, there)
        };
        purchases.iter().any(differs)
    }

    pub(super) fn add_all(&mut self, line: Span, purchases: &[Purchase]) -> Result<bool, Problem> {
        self.note_headings_over_all();
        let all = match self.resolve(purchases) {
            Ok(all) => all,
            Err(doubts) => {
                let nation = purchases.iter().find_map(|own| own.nation.as_deref());
                let is_kept = self.admits_unread(line, nation);
                if is_kept {
                    self.doubt(line, doubts);
                }
                if purchases.iter().any(Purchase::is_general) {
                    self.see_general(if is_kept {
                        LastGeneral::InDoubt
                    } else {
                        LastGeneral::SiftedOut
                    });
                }
                return Ok(is_kept);
            }
        };
        let mut is_kept = false;
        let stuck_before = self.stuck.len();
        for resolved in all {
            self.fill_command(&resolved.entry);
            let is_admitted = self.admits(line, resolved.entry.nation.as_deref());
            if let Unit::General(general) = resolved.entry.unit {
                self.see_general(match is_admitted {
                    true => LastGeneral::Bought(self.roster.entries.len(), general),
                    false => LastGeneral::SiftedOut,
                });
            }
            if is_admitted {
                self.add(line, resolved.entry, resolved.notes)?;
                is_kept = true;
            }
        }
        Ok(is_kept || self.stuck.len() > stuck_before)
    }

    /// Puts an entry that buys nothing in place of the doubts from `first` on, which are one row's.
    pub fn keep_unread(
        &mut self,
        first: usize,
        words: String,
        has_nation: bool,
    ) -> Result<(), Problem> {
        let stuck = self.stuck.split_off(first);
        let Some(Stuck { line, doubts, .. }) = stuck.first() else {
            return Ok(());
        };
        let row = UnreadRow {
            words,
            has_nation,
            why: problem(&doubts[0], &|span| span.text(self.text), self.catalogue).message,
            is_mistake: (doubts.iter()).any(|doubt| matches!(doubt.cause, Cause::Mistake { .. })),
        };
        self.leave_gap();
        let entry = Entry {
            unread: Some(Box::new(row)),
            ..Entry::new(1, Unit::Special(0))
        };
        self.add(*line, entry, Vec::new())
    }

    /// Reads a line that only names a commander.
    pub fn name_commander(&mut self, line: Span, commander: &Purchase) {
        let note = self.note_unbought(line, commander);
        self.record_purchase(line, self.roster.entries.len())
            .unbought = note;
    }

    /// Says that a commander is not bought, and gives that note.
    pub(super) fn note_unbought(&mut self, line: Span, commander: &Purchase) -> Option<String> {
        let note = resolve::unbought(commander, self.context());
        let note = note.map_err(|doubts| self.doubt(line, doubts)).ok()??;
        self.note(line, &note);
        Some(note)
    }

    fn add(&mut self, line: Span, mut entry: Entry, notes: Vec<String>) -> Result<(), Problem> {
        if self.roster.entries.len() >= limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        entry.line = Some(self.source.line(line));
        entry.formation = self.scopes.last().map(|scope| scope.formation);
        entry.sheet = self.source.sheet.clone();
        entry.labels = self.labels.clone();
        for label in &entry.labels {
            self.label_bytes += label.heading.len() + label.value.len();
        }
        if self.label_bytes > limits::LABEL_BYTES {
            return Err(limits::too_long_labels());
        }
        self.label_count += entry.labels.len();
        if self.label_count > limits::LABELS {
            return Err(limits::too_many_labels());
        }
        self.row_name_bytes += limits::row_name_bytes(&entry.unit, self.catalogue);
        if self.row_name_bytes > limits::ROW_NAME_BYTES {
            return Err(limits::too_long_row_names());
        }
        self.label_commanders(&entry);
        if let Some(scope) = self.scopes.last()
            && self.roster.formations[scope.formation].level == Some(Level::Corps)
            && entry.assumptions.iter().any(is_rank_by_heading)
        {
            self.corps_commanders
                .push((self.roster.entries.len(), scope.line));
        }
        let above = self.roster.entries.last();
        if above.is_some_and(|above| are_one_general(above, &entry)) {
            let name = entry.called(self.catalogue);
            self.note(line, format!("{name} is bought twice, here and just above"));
        }
        self.roster.add(entry);
        for note in notes {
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
        if Some(general.rank) == scope.leads || general.rank == Rank::Cinc {
            scope.leads = None;
        }
    }

    /// Lines that a filter leaves out count here too, since a filter must change no price.
    fn note_headings_over_all(&mut self) {
        let open = || self.scopes.iter().map(|scope| scope.line);
        let over_all = self
            .headings_over_all
            .get_or_insert_with(|| open().collect());
        over_all.retain(|&heading| open().any(|own| own == heading));
    }

    /// The commander of a corps that holds the whole list is its CinC.
    pub(super) fn promote_corps_commander(&mut self) {
        let roster = &mut self.roster;
        let over_all = self.headings_over_all.take().unwrap_or_default();
        let mut commanders = self.corps_commanders.iter();
        let Some(&(index, _)) = commanders.find(|(_, corps)| over_all.contains(corps)) else {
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
