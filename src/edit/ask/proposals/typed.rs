//! Proposals from a player's own words for what a line is.
//!
//! The line keeps its indent, labels and comment, and its name unless he gives another.

use super::{Doubted, Proposal};
use crate::base::diagnostic::Span;
use crate::edit::lines::{instead_of, labels_on};
use crate::edit::splice::Splice;
use crate::list::builder::TakenFor;
use crate::list::keys::{is_list_setting, is_meant_as_setting};
use crate::list::spell::{heading, quoted};
use crate::list::text::undress;
use crate::notation::line::{Part, Parts, Reader, without_comment};

impl Doubted<'_> {
    /// The ways to write `reply` in, from the one that keeps most of the line. There is always one.
    pub fn typed(&self, reply: &str) -> Vec<Proposal> {
        let line = self.source.line_around(self.line);
        let content = line.text(self.text).trim_start();
        let afresh = vec![Splice::Replace(
            Span::of(content, self.text),
            reply.to_owned(),
        )];
        let words = undress(reply)
            .ok()
            .and_then(|own| Some(own.lines.first()?.span));
        let is_setting = is_meant_as_setting(content) && is_meant_as_setting(reply);
        let is_row = self.undressed(line).contains('|') && reply.contains('|');
        let ways = match words {
            _ if is_list_setting(reply) && !is_setting => {
                vec![vec![Splice::Setting(reply.to_owned())]]
            }
            Some(words) if !is_setting && !is_row => {
                let comment = Splice::append(line, &reply[without_comment(reply).len()..]);
                let extras = vec![Splice::Labels(line, labels_on(reply)), comment];
                let ways = self.ways_to_write(words.text(reply)).into_iter();
                ways.map(|way| [way, extras.clone()].concat()).collect()
            }
            // A remark, a setting or a row says all that there is to say.
            _ => vec![afresh],
        };
        // His new words take the place of the old, so those need no comment.
        let is_wanted = |splice: &Splice| !matches!(splice, Splice::KeepAsComment(_));
        let proposal = |way: Vec<Splice>| {
            Proposal::new(
                "as you say",
                Vec::from_iter(way.into_iter().filter(is_wanted)),
            )
        };
        ways.into_iter().map(proposal).collect()
    }

    fn ways_to_write(&self, words: &str) -> Vec<Vec<Splice>> {
        let reader = Reader {
            text: words,
            catalogue: self.catalogue,
        };
        let said = reader.wording(Span::from(0..words.len()));
        let instead = |line: String| match self.record() {
            Some(record) => {
                // A commander joins his heading, and does not take its place.
                let is_commander = said.any(|part| part.is_role() || part.is_rating())
                    && !said.any(Part::is_formation);
                let kept = match record.taken_for {
                    TakenFor::Heading { formation, .. } if is_commander => {
                        Some(format!("{}:", heading(formation, &self.reading.roster)))
                    }
                    _ => None,
                };
                let lines = kept.into_iter().chain([line]).collect();
                instead_of(record, lines, self.reading)
            }
            None => self.rewritten(vec![line]),
        };
        let is_name = |part: &Part| part.is_unknown() || part.is_quoted() || part.is_ordinal();
        if said.has_colon() || said.ends_with_colon || said.any(is_name) {
            return vec![instead(words.to_owned())];
        }
        let mut ways = Vec::new();
        // A line that only lacks a size or guns keeps its count.
        let completes = self.doubt.cause.is_missing_fact()
            && (said.any(Part::is_guns) || !said.any(Part::is_count));
        let is_whole = said.any(Part::is_amount) && said.any(Part::is_troop_word) && !completes;
        if !is_whole {
            let written = self
                .line
                .text(self.text)
                .trim_end_matches([':', '.', ',', ' ']);
            let end = Span::from(self.line.start + written.len()..self.line.end);
            ways.push(vec![Splice::Replace(end, format!(", {words}"))]);
            // A count in place of the marked words would multiply the line's own.
            let marked = Some(self.doubt.span)
                .filter(|&marked| marked != self.line && !said.any(Part::is_count));
            let replaced = [self.old_size(&said.parts), marked].into_iter().flatten();
            ways.extend(replaced.map(|old| vec![Splice::Replace(old, words.to_owned())]));
        }
        match self.name() {
            Some(name) => ways.extend(
                [name.clone(), quoted(&name)].map(|name| instead(format!("{name}: {words}"))),
            ),
            None => ways.push(instead(words.to_owned())),
        }
        ways
    }

    /// The line's only size, if the player has given another.
    fn old_size(&self, said: &[Part]) -> Option<Span> {
        let parts = self.reader().wording(self.line).parts;
        let mut sizes = parts.iter().filter(|part| part.may_be_size());
        let only = sizes.next().filter(|_| sizes.next().is_none())?;
        said.is_only(Part::may_be_size).then_some(only.span)
    }

    fn name(&self) -> Option<String> {
        if let Some(entry) = self.record().and_then(|record| self.bought(record).first()) {
            return entry.name.clone();
        }
        let reader = self.reader();
        let wording = reader.wording(self.line);
        match wording.has_colon() && !wording.name().is_empty() {
            true => Some(reader.name_at(wording.name().span())),
            false => reader.purchases(&wording).into_iter().next()?.title,
        }
    }
}
