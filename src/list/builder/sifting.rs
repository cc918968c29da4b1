//! Leaving out the lines that a filter does not pass.

use super::Builder;
use crate::base::diagnostic::{Problem, Span};
use crate::base::english::counted;
use crate::file::Entered;
use crate::notation::line::Reader;
use crate::roster::{Aspect, Label, Traits};

impl Builder<'_> {
    fn traits<'s>(&'s self, nation: Option<&'s str>) -> Traits<'s> {
        Traits {
            roster: &self.roster,
            formation: self.scopes.last().map(|scope| scope.formation),
            labels: &self.labels,
            nation,
            sheet: self.source.sheet.as_deref(),
        }
    }

    pub(super) fn passes(&self, nation: Option<&str>) -> bool {
        self.sieve
            .is_none_or(|sieve| sieve.passes(self.traits(nation)))
    }

    /// The error that leaves it open whether the current line is wanted, if it has one.
    pub(super) fn undecided(&self, line: Span, nation: Option<&str>) -> Option<Problem> {
        let error = self.sieve?.undecided_by(self.traits(nation))?;
        let cell = self.source.cell_holding(error, line).unwrap_or(line);
        Entered::of_text(error).lack_of_value(error, cell)
    }

    /// Whether an entry of the current line is kept. `nation` is its own, if it has one.
    pub(super) fn admits(&mut self, line: Span, nation: Option<&str>) -> bool {
        let Some(sieve) = self.sieve else { return true };
        let passes = self.passes(nation);
        if let Some(error) = self.undecided(line, nation) {
            self.doubt(line, vec![error.into()]);
            self.count_line(true);
            return false;
        }
        if !passes && sieve.fails_only_for_blanks(self.traits(nation)) {
            self.sifted_for_blanks += 1;
        }
        self.count_line(passes)
    }

    /// The same for a line that gives no entry. Where only its words could give its nation, it is
    /// kept for any of them, so that `French Husars` is asked about and not lost.
    pub fn admits_unread(&mut self, line: Span, nation: Option<&str>) -> bool {
        let Some(sieve) = self.sieve else { return true };
        let mut passes = self.passes(nation) || self.undecided(line, nation).is_some();
        if !passes && nation.is_none() && sieve.looks_at(&Aspect::Nation) {
            let reader = Reader {
                text: self.text,
                catalogue: self.catalogue,
            };
            let parts = reader.loose_parts(line);
            let mut nations = parts.iter().filter(|part| part.is_nation());
            passes = nations.any(|part| self.passes(Some(part.span.text(self.text))));
        }
        self.count_line(passes)
    }

    /// False if a row's own labels or nation are enough to leave it out.
    pub fn may_want(&self, labels: &[Label], nation: Option<&str>) -> bool {
        let row = Traits {
            labels,
            ..self.traits(nation)
        };
        self.sieve.is_none_or(|sieve| sieve.may_pass(row))
    }

    /// Whether the current line's own labels leave it out, whatever it is.
    pub fn rules_out_labels(&mut self) -> bool {
        !self.may_want(&self.labels, None) && !self.count_line(false)
    }

    pub(super) fn count_line(&mut self, is_kept: bool) -> bool {
        self.sifted_out += usize::from(!is_kept);
        for scope in &mut self.scopes {
            scope.has_kept |= is_kept;
            scope.has_sifted_out |= !is_kept;
        }
        is_kept
    }

    pub(super) fn note_sifted_out(&mut self) {
        let Some(sieve) = self.sieve else { return };
        let noun = if self.source.is_cells() {
            "row"
        } else {
            "entry"
        };
        let many = counted(self.sifted_out as i64, noun);
        let verb = if self.sifted_out == 1 { "is" } else { "are" };
        let filter = &sieve.filter;
        self.note_on_whole(match (self.sifted_out, self.sifted_for_blanks) {
            (0, _) if self.source.sheet.is_some() && sieve.looks_at(&Aspect::Sheet) => {
                format!("all this sheet is chosen by {filter}")
            }
            (_, 0) => format!("{many} {verb} left out by {filter}"),
            // A player may have meant "as above".
            (_, blank) => format!(
                "{many} {verb} left out by {filter}, {blank} only for having no value there"
            ),
        });
    }
}
