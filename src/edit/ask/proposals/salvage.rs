//! Proposals that keep a line's troops, whatever is wrong with it: by cutting it up, or by leaving
//! part of it aside. Most do not fit any given line, and only those that pass a trial are offered.

use super::{Doubted, Proposal};
use crate::base::diagnostic::Span;
use crate::base::english::{cite, series};
use crate::catalogue::{Arm, Term};
use crate::list::spell::quoted;
use crate::notation::doubt::Cause;
use crate::notation::facts::Position;
use crate::notation::line::{Part, Parts};

/// A line is cut into no more purchases than this.
const MOST_PIECES: usize = 8;

impl Doubted<'_> {
    /// The likeliest first.
    pub fn salvage(&self) -> Vec<Proposal> {
        let (name, parts) = self.name_and_parts();
        let buying = |lines: Vec<String>| self.buying(lines, name);
        let pieces = self
            .pieces(&parts)
            .or_else(|| name.and(self.sizes_listed(&parts)))
            .map(buying);
        let other_size = self.with_other_size(&parts).map(buying);
        let without_clause = self
            .around_fault(&parts)
            .map(|[before, clause, after]| Proposal {
                drops: Some(clause.span()),
                // `36 fig battalion (6 x 6)` says its size twice, and neither 6 can go alone.
                is_likeliest: clause.how_many(Part::is_amount) > 1,
                ..buying(vec![joined(
                    [self.words_of(before), self.words_of(after)],
                    ", ",
                )])
            });
        let is_mistake = matches!(self.doubt.cause, Cause::Mistake { .. });
        let without_words = is_mistake.then(|| self.pass_over().optional());
        let without_count = self.without_count(&parts).map(buying);
        let pieces = pieces.map(|pieces| Proposal {
            is_likeliest: true,
            ..pieces
        });
        [
            pieces,
            other_size,
            without_words,
            without_clause,
            without_count,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// For a line that nothing else can keep: it becomes a name, with its first size and troop word.
    pub fn last_resorts(&self) -> Vec<Proposal> {
        let (name, parts) = self.name_and_parts();
        let name = quoted(&self.reader().name_at(name.unwrap_or(self.line)));
        let all = self.reader().loose_parts(self.line);
        let troops = all
            .iter()
            .find(|part| part.is_troop_noun() || part.is_guns());
        let troops = troops.map(|troops| self.undressed(troops.span));
        let sized = first_size(&parts)
            .map(|size| format!("{} {}", self.undressed(size), troops.unwrap_or("infantry")));
        let one_unit = match all.arm() {
            Some(Arm::Artillery) => "3 x 6pdr",
            Some(Arm::Cavalry) => "1 regiment of cavalry",
            _ => "1 battalion",
        };
        let descriptions = sized
            .into_iter()
            .chain([troops.unwrap_or(one_unit), one_unit, "1 battalion"].map(str::to_owned));
        let proposal = |description: String| {
            let splices = self.rewritten(vec![format!("{name}: {description}")]);
            Proposal::new(
                format!("read it as no more than {}", cite(&description)),
                splices,
            )
            .optional()
        };
        descriptions.map(proposal).collect()
    }

    /// What stands before a colon, and the parts of all else.
    fn name_and_parts(&self) -> (Option<Span>, Vec<Part>) {
        let reader = self.reader();
        let wording = reader.wording(self.line);
        match wording
            .divider
            .filter(|&colon| wording.has_colon() && colon > 0)
        {
            Some(colon) => {
                let rest = Span::from(wording.parts[colon].span.end..self.line.end);
                (Some(wording.name().span()), reader.described_parts(rest))
            }
            None => (None, reader.loose_parts(self.line)),
        }
    }

    fn buying(&self, descriptions: Vec<String>, name: Option<Span>) -> Proposal {
        let label = format!(
            "read it as {}",
            series(descriptions.iter().map(|own| cite(own)), "and")
        );
        let name = name.map_or(String::new(), |name| format!("{}: ", self.undressed(name)));
        let lines = descriptions.iter().map(|own| format!("{name}{own}"));
        Proposal::new(label, self.rewritten(lines.collect())).optional()
    }

    /// The words of some parts, without brackets or the marks and joiners at either end.
    fn words_of(&self, parts: &[Part]) -> String {
        let is_link =
            |part: &Part| part.is_break() || part.is_joiner() || part.has(Term::Including);
        let first = parts.iter().position(|part| !is_link(part));
        let last = parts.iter().rposition(|part| !is_link(part));
        let Some((first, last)) = first.zip(last) else {
            return String::new();
        };
        let words = self.undressed(parts[first..=last].span());
        let words = words
            .replace(" (", ", ")
            .replace(['(', ')', '[', ']', '\n'], " ");
        words.split_whitespace().collect::<Vec<&str>>().join(" ")
    }

    /// Each number that opens a clause opens a purchase: `7 battalions (5 line, 2 light)`.
    fn pieces(&self, parts: &[Part]) -> Option<Vec<String>> {
        let first = parts.iter().position(Part::is_amount)?;
        let is_sentence = parts[..first].any(|part| part.has(Term::Sentence));
        let opens_piece = |&at: &usize| {
            let before = &parts[at - 1];
            let opens_clause =
                before.is_break() || before.is_joiner() || before.has(Term::Including);
            opens_clause && parts[at].is_amount() && counts_troops(&parts[at..])
        };
        let mut starts = vec![if is_sentence { first } else { 0 }];
        starts.extend((first + 1..parts.len()).filter(opens_piece));
        starts.push(parts.len());
        let pieces: Vec<&[Part]> = starts
            .windows(2)
            .map(|pair| &parts[pair[0]..pair[1]])
            .collect();
        let [whole, rest @ ..] = &pieces[..] else {
            return None;
        };
        if rest.len() >= MOST_PIECES || rest.is_empty() && !is_sentence {
            return None;
        }
        let opens_breakdown = |part: &Part| part.is_bracket() || part.has(Term::Including);
        let is_breakdown = whole.closes_with(opens_breakdown);
        let end = whole.iter().rposition(|part| !opens_breakdown(part));
        let lines = end
            .filter(|_| is_breakdown)
            .and_then(|end| self.broken_down(&whole[..=end], rest));
        lines.or_else(|| Some(pieces.iter().map(|piece| self.words_of(piece)).collect()))
    }

    /// `5th Foot: 24, 28, 32` is three battalions.
    fn sizes_listed(&self, parts: &[Part]) -> Option<Vec<String>> {
        let sizes: Vec<&Part> = parts
            .iter()
            .filter(|part| !part.is_break() && !part.is_joiner())
            .collect();
        let is_list =
            (2..=MOST_PIECES).contains(&sizes.len()) && sizes.iter().all(|size| size.is_bare());
        is_list.then(|| {
            sizes
                .iter()
                .map(|size| self.undressed(size.span).to_owned())
                .collect()
        })
    }

    /// The `rest` are some of the units that `whole` counts, and take its other words.
    fn broken_down(&self, whole: &[Part], rest: &[&[Part]]) -> Option<Vec<String>> {
        let count = whole.iter().position(Part::is_count)?;
        let shared = self.words_of(&whole[count + 1..]);
        let is_only_unit_word = matches!(whole[count..], [_, word] if word.is_unit_word());
        let line = |number: u32, own: String| match is_only_unit_word {
            true => joined([number.to_string(), own, shared.clone()], " "),
            false => joined([format!("{number} x {shared}"), own], ", "),
        };
        let mut left = whole[count].count()?.number;
        let mut lines = Vec::new();
        for piece in rest {
            let number = piece[0]
                .count()
                .map(|own| own.number)
                .or(piece[0].possible_figures())?;
            left = left.checked_sub(number)?;
            lines.push(line(number, self.words_of(&piece[1..])));
        }
        lines.splice(..0, (left > 0).then(|| line(left, String::new())));
        Some(lines)
    }

    /// The parts before the last clause that is at fault, those of that clause, and those after it.
    fn around_fault<'p>(&self, parts: &'p [Part]) -> Option<[&'p [Part]; 3]> {
        let is_at_fault = |part: &Part| part.span.start < self.doubt.span.end && !part.is_break();
        let at = parts.iter().rposition(is_at_fault)?;
        let start = parts[..at].iter().rposition(Part::is_break)?;
        let length = parts[at..].iter().position(Part::is_break);
        let end = length.map_or(parts.len(), |length| at + length);
        Some([&parts[..start], &parts[start..end], &parts[end..]])
    }

    /// `36 (now 22)` is 22.
    fn with_other_size(&self, parts: &[Part]) -> Option<Vec<String>> {
        let [before, clause, after] = self.around_fault(parts)?;
        let old = before.iter().rposition(Part::may_be_size)?;
        let new = clause.iter().find(|part| part.may_be_size())?;
        if clause.how_many(Part::is_amount) > 1 || clause.any(Part::is_troop_or_unit_word) {
            return None;
        }
        let new = self.undressed(new.span).to_owned();
        let sized = joined(
            [
                self.words_of(&before[..old]),
                new,
                self.words_of(&before[old + 1..]),
            ],
            " ",
        );
        Some(vec![joined([sized, self.words_of(after)], ", ")])
    }

    /// `2 companies of jägers, 9 figures` is nine in all.
    fn without_count(&self, parts: &[Part]) -> Option<Vec<String>> {
        let [count, unit, rest @ ..] = parts else {
            return None;
        };
        let is_sized = count.is_plain_count()
            && unit.has_any(&[Term::Company, Term::Squadron])
            && rest.any(Part::may_be_size);
        let start = usize::from(rest.opens_with(|first| first.has(Term::Of)));
        is_sized.then(|| vec![self.words_of(&rest[start..])])
    }
}

/// With its count, if that stands just before it, as in `2 x 36`.
fn first_size(parts: &[Part]) -> Option<Span> {
    let at = parts.iter().position(Part::may_be_size)?;
    let multiplies = |part: &Part| part.is_count() && !part.is_plain_count();
    let start = at - usize::from(parts[..at].closes_with(multiplies));
    Some(parts[start..=at].span())
}

/// Whether the clause that opens these parts has troops of its own, and is not only a size.
fn counts_troops(parts: &[Part]) -> bool {
    let mut clause = parts
        .iter()
        .take_while(|part| !part.is_break() && !part.is_joiner());
    let is_only_size = parts[0].is_size() || parts[0].is_bare_at(Position::Last);
    clause.any(|part| part.is_troop_noun() || !is_only_size && part.is_troop_or_unit_word())
}

fn joined<const N: usize>(words: [String; N], between: &str) -> String {
    let filled: Vec<String> = words.into_iter().filter(|own| !own.is_empty()).collect();
    filled.join(between)
}
