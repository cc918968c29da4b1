//! From a changed roster to the lines of its list. Old lines stay, move, or become comments, and
//! new lines go between them.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use super::splice::{Splice, edits};
use super::wording::{OldLine, new_line};
use crate::base::diagnostic::Span;
use crate::list::Reading;
use crate::list::builder::{Record, TakenFor};
use crate::roster::{Changed, Member};

const INDENT: &str = "  ";

/// What must be done, besides the changes themselves, for the list to read as it should.
pub struct Plan {
    /// The old lines to spell out.
    pub afresh: BTreeSet<Span>,
    /// Every line is indented by its depth.
    pub indents_all: bool,
}

/// Where a member's words come from.
#[derive(Clone, Copy)]
enum Home<'a> {
    /// It is the first on an old line.
    Own(&'a Record),
    /// It stays on the line of the member before it, as a commander does on his heading.
    Shared,
    New,
}

/// An old line's place in the new text.
#[derive(Clone, Default)]
struct Slot {
    own: Vec<String>,
    below: Vec<String>,
}

impl Slot {
    fn into_lines(self) -> Vec<String> {
        [self.own, self.below].concat()
    }
}

/// Members are known by their places in the changed roster's outline.
struct Layout<'a> {
    reading: &'a Reading,
    changed: &'a Changed,
    plan: &'a Plan,
    homes: Vec<Home<'a>>,
    /// By the old lines' numbers. Slot 0 takes what goes above them all.
    slots: Vec<Slot>,
}

pub struct LaidOut<'a> {
    /// What each line of the list becomes, from the first.
    pub lines: Vec<Vec<String>>,
    /// The old lines that could not keep their words.
    pub spelled_out: Vec<&'a Record>,
}

/// The `splices` are made too.
pub fn lay_out<'a>(
    changed: &'a Changed,
    mut splices: Vec<Splice>,
    reading: &'a Reading,
    plan: &'a Plan,
) -> LaidOut<'a> {
    let source = &reading.source;
    let mut layout = Layout {
        reading,
        changed,
        plan,
        homes: vec![Home::New; changed.outline.len()],
        slots: vec![Slot::default(); source.line_count() + 1],
    };
    for (slot, line) in layout.slots[1..].iter_mut().zip(source.text.split('\n')) {
        slot.own.push(line.to_owned());
    }
    let spelled_out = layout.reword(&mut splices);
    for (_, edit) in edits(splices.iter(), source, Span::default()) {
        layout.slots[edit.line].own = edit.text.split('\n').map(str::to_owned).collect();
    }
    if layout.plan.indents_all {
        layout.indent_all();
    }
    // From the bottom, so that a formation is complete before it moves.
    for at in (0..changed.outline.len()).rev() {
        layout.put_in_place(at);
    }
    let above = layout.slots.remove(0).below;
    layout.slots[0].own.splice(..0, above);
    let lines = layout.slots.into_iter().map(Slot::into_lines).collect();
    LaidOut { lines, spelled_out }
}

impl<'a> Layout<'a> {
    /// Decides who stays on each old line, and what its words become. Gives those that it spells out.
    fn reword(&mut self, splices: &mut Vec<Splice>) -> Vec<&'a Record> {
        let outline = &self.changed.outline;
        let old = outline.iter().enumerate();
        let places: HashMap<Member, usize> =
            old.filter_map(|(at, own)| Some((own.was?, at))).collect();
        let mut spelled_out = Vec::new();
        let mut gone = BTreeSet::new();
        for record in &self.reading.records {
            let members = record.members();
            let Some(&at) = members.first().and_then(|first| places.get(first)) else {
                gone.extend(self.extent(record).filter(|_| !members.is_empty()));
                continue;
            };
            let line = OldLine {
                record,
                reading: self.reading,
                new: &self.changed.roster,
            };
            let is_planned = self.plan.afresh.contains(&record.span);
            let touches = line.touched_up(&members, &outline[at..]);
            match touches.filter(|_| !is_planned) {
                Some(touches) => {
                    self.homes[at..at + members.len()].fill(Home::Shared);
                    splices.extend(touches);
                }
                None => {
                    let is_unasked = is_planned || outline[at].is_moved;
                    splices.extend(line.afresh(outline[at].member, is_unasked));
                    spelled_out.push(record);
                }
            }
            self.homes[at] = Home::Own(record);
            // A row's labels are in its cells, and it may share its line with its formation.
            if record.cells.is_empty() {
                splices.push(line.relabelled(outline[at].member));
                gone.retain(|line| !self.lines(record.span).contains(line));
            }
        }
        splices.extend(self.remarks(gone));
        spelled_out
    }

    /// Makes comments of these lines.
    fn remarks(&self, mut gone: BTreeSet<usize>) -> Vec<Splice> {
        let source = &self.reading.source;
        gone.retain(|&line| self.has_words(line));
        let remark = |line: usize| Splice::CommentOut(source.line_at(line - 1));
        gone.into_iter().map(remark).collect()
    }

    fn has_words(&self, line: usize) -> bool {
        let line = self.reading.source.line_at(line - 1);
        !line.text(self.reading.words()).trim().is_empty()
    }

    fn lines(&self, span: Span) -> RangeInclusive<usize> {
        let source = &self.reading.source;
        source.line(span)..=source.line(span.after())
    }

    /// A record's lines and, for a heading, all the lines under it.
    fn extent(&self, record: &Record) -> RangeInclusive<usize> {
        let (first, last) = self.lines(record.span).into_inner();
        if !matches!(record.taken_for, TakenFor::Heading { .. }) {
            return first..=last;
        }
        let Reading { records, stuck, .. } = self.reading;
        let read = records.iter().map(|own| (own.span, &own.under));
        let all = read.chain(stuck.iter().map(|own| (own.line, &own.under)));
        let under_it = all.filter(|(_, under)| under.contains(&first));
        let ends = under_it.map(|(span, _)| *self.lines(span).end());
        first..=ends.max().unwrap_or(last)
    }

    fn indent_all(&mut self) {
        let placed = self.homes.iter().zip(&self.changed.outline);
        let read = placed.filter_map(|(home, placed)| match home {
            Home::Own(record) => Some((record.span, placed.depth)),
            _ => None,
        });
        let unread = self.reading.stuck.iter().map(|own| (own.line, own.depth));
        for (span, depth) in unread.chain(read) {
            let lines = self.lines(span);
            let old = self.margin_of(*lines.start()).to_owned();
            for slot in &mut self.slots[lines] {
                reindent(&mut slot.own, &old, &INDENT.repeat(depth));
            }
        }
    }

    /// Writes in a member that is new, or moves the lines of one that has moved.
    fn put_in_place(&mut self, at: usize) {
        let placed = self.changed.outline[at];
        let mut lines = match self.homes[at] {
            Home::New => vec![new_line(placed.member, &self.changed.roster)],
            Home::Own(record) if placed.is_moved => {
                let extent = self.extent(record);
                let taken = self.slots[extent].iter_mut().map(std::mem::take);
                taken.flat_map(Slot::into_lines).collect()
            }
            _ => return,
        };
        let old = first_margin(&lines).to_owned();
        reindent(&mut lines, &old, &self.margin_for(at));
        let above = self.line_above(at);
        self.slots[above].below.splice(..0, lines);
    }

    /// The line of a member that stays where it was.
    fn fixed(&self, at: usize) -> Option<&'a Record> {
        match self.homes[at] {
            Home::Own(record) if !self.changed.outline[at].is_moved => Some(record),
            _ => None,
        }
    }

    /// Those of `others` that are in the same formation as a member and stay where they were.
    fn fixed_siblings(
        &self,
        at: usize,
        others: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = (Member, &'a Record)> {
        let outline = &self.changed.outline;
        let depth = outline[at].depth;
        let inside = others.take_while(move |&other| outline[other].depth >= depth);
        let siblings = inside.filter(move |&other| outline[other].depth == depth);
        siblings.filter_map(|other| Some((outline[other].member, self.fixed(other)?)))
    }

    fn parent(&self, at: usize) -> Option<usize> {
        let (above, own) = self.changed.outline.split_at(at);
        above.iter().rposition(|other| other.depth < own[0].depth)
    }

    /// The number of the old line that a member goes below.
    fn line_above(&self, at: usize) -> usize {
        if let Some((_, sibling)) = self.fixed_siblings(at, (0..at).rev()).next() {
            return *self.extent(sibling).end();
        }
        let source = &self.reading.source;
        let last_words_before = |end: usize| (1..end).rev().find(|&line| self.has_words(line));
        let end = source.line_count() + 1;
        let Some(parent) = self.parent(at) else {
            let above_top = self.reading.top.map(|top| source.line(top) - 1);
            return above_top.or(last_words_before(end)).unwrap_or(0);
        };
        let Home::Own(heading) = self.homes[parent] else {
            return self.line_above(parent);
        };
        // A heading's own settings, such as its nation, must stay straight under it.
        let is_member_below = |own: &&Record| own.span > heading.span && !own.members().is_empty();
        let next = self.reading.records.iter().find(is_member_below);
        last_words_before(next.map_or(end, |next| source.line(next.span))).unwrap_or(0)
    }

    /// That of the nearest sibling of its own kind, since a commander may stand level with his
    /// heading. With none, it is a step inside its heading, unless the list never indents.
    fn margin_for(&self, at: usize) -> String {
        let Changed { roster, outline } = self.changed;
        let above = self.fixed_siblings(at, (0..at).rev());
        let mut siblings = above.chain(self.fixed_siblings(at, at + 1..outline.len()));
        let standing = roster.standing(outline[at].member);
        let margin_of = |record: &Record| self.margin_of(*self.lines(record.span).start());
        if let Some((_, like)) = siblings.find(|&(own, _)| roster.standing(own) == standing) {
            return margin_of(like).to_owned();
        }
        let Some(parent) = self.parent(at) else {
            return String::new();
        };
        let outer = match self.homes[parent] {
            Home::Own(heading) => margin_of(heading).to_owned(),
            _ => self.margin_for(parent),
        };
        let text = &self.reading.source.text;
        let mut entries = self.reading.roster.entries.iter();
        let shows_its_habit = entries.any(|entry| entry.formation.is_some());
        let is_flat =
            shows_its_habit && text.lines().all(|line| margin_with_quotes(line).is_empty());
        match is_flat && !self.plan.indents_all {
            true => outer,
            false => outer + INDENT,
        }
    }

    fn margin_of(&self, line: usize) -> &str {
        first_margin(&self.slots[line].own)
    }
}

fn first_margin(lines: &[String]) -> &str {
    lines.first().map_or("", |first| margin_with_quotes(first))
}

/// A line's indentation, with any `>` of a quoted email.
fn margin_with_quotes(line: &str) -> &str {
    let words = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
    &line[..line.len() - words.len()]
}

/// Gives lines a `new` margin for their `old` one. Any that is deeper stays deeper.
fn reindent(lines: &mut [String], old: &str, new: &str) {
    for line in lines.iter_mut().filter(|line| !line.is_empty()) {
        let words = line.strip_prefix(old).unwrap_or(line.trim_start());
        *line = format!("{new}{words}");
    }
}
