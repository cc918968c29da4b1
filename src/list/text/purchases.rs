//! Several purchases on one line: all are found, or the line is refused.

use super::Reader;
use super::part::{Part, Role, span_of};
use super::token::Mark;
use crate::catalogue::{Term, Terms};
use crate::diagnostic::{Code, Problem};
use crate::list::draft::Spread;
use crate::words::cite;

/// What stands on one side of `with`, `plus`, `and` or `;`.
#[derive(Clone, Copy)]
struct Clause {
    amount: bool,
    unit_word: bool,
    role: bool,
    /// Troops, rather than words that may only describe the last purchase, such as `elite`.
    troops: bool,
    artillery: bool,
    battery: bool,
    name: bool,
}

impl Clause {
    fn of(parts: &[Part]) -> Clause {
        use Term::*;
        let arms = Terms::of(&[
            Infantry,
            Cavalry,
            Artillery,
            UsuallyInfantry,
            FootOrHorse,
            Line,
            Special,
            NoRow,
        ]);
        let any = |is: &dyn Fn(&Part) -> bool| parts.iter().any(is);
        let artillery = any(&|part| part.is_guns() || part.meets(Terms::GUNNERY));
        Clause {
            amount: any(&Part::is_amount),
            unit_word: any(&|part| part.meets(Terms::UNITS)),
            role: any(&Part::is_role) || any(&Part::is_rating) && any(&Part::is_name),
            troops: any(&|part| {
                part.meets(arms)
                    || part.has(Foot) && !artillery
                    || part.word().is_some_and(|word| word.cavalry.is_some())
            }),
            artillery,
            battery: any(&|part| part.meets(Terms::of(&[Battery, Troop, Company, Artillery]))),
            name: any(&|part| part.is_name() && !matches!(part.role, Role::Quoted)),
        }
    }

    fn buys(self) -> bool {
        self.amount || self.unit_word || self.role
    }
}

enum Join {
    Same,
    Another,
    Unclear,
}

fn join(last: Clause, joiner: &Part, next: Clause) -> Join {
    let is_and = joiner.has(Term::And) || joiner.is(Mark::Plus);
    let is_semicolon = joiner.is(Mark::Semicolon);
    let only_sizes = !(next.troops || next.role || next.artillery || is_and && next.unit_word);
    match () {
        // "Argyll and Sutherland Highlanders".
        () if !last.buys() && !last.troops => Join::Same,
        // "3 x 8pdr + 1 howitzer".
        () if last.artillery && next.artillery && !next.battery && !is_semicolon => Join::Same,
        // "Hussars with 4 squadrons of 6".
        () if next.buys()
            && !last.amount
            && !last.role
            && only_sizes
            && !(is_semicolon && next.name) =>
        {
            Join::Same
        }
        // "Hussars and Lancers (24)".
        () if next.buys() && !last.amount && !last.role && is_and && !last.unit_word => {
            Join::Unclear
        }
        () if next.buys() => Join::Another,
        () if next.troops && is_semicolon => Join::Another,
        () if next.troops || next.name && (last.amount || !is_and) => Join::Unclear,
        // "CinC with 2 ADCs".
        () => Join::Same,
    }
}

impl Reader<'_> {
    pub fn split<'p>(&self, parts: &'p [Part]) -> Result<Vec<&'p [Part]>, Problem> {
        let (mut purchases, mut start) = (Vec::new(), 0);
        let joiners: Vec<usize> = (0..parts.len())
            .filter(|&at| parts[at].is_joiner())
            .collect();
        for (index, &at) in joiners.iter().enumerate() {
            let next = &parts[at + 1..joiners.get(index + 1).copied().unwrap_or(parts.len())];
            // The end of a long purchase says enough about it.
            let last = &parts[start.max(at.saturating_sub(40))..at];
            match join(Clause::of(last), &parts[at], Clause::of(next)) {
                Join::Same => {}
                Join::Another => purchases.push(&parts[std::mem::replace(&mut start, at + 1)..at]),
                Join::Unclear => {
                    let span = span_of(&parts[at..=at + next.len()]);
                    let message = format!(
                        "it is not clear whether {} is another purchase",
                        cite(span.text(self.text))
                    );
                    return Err(Code::Ambiguous
                        .at(span, message)
                        .help("give each unit a line of its own, or put a name before a colon"));
                }
            }
        }
        let last = &parts[start..];
        let shared = last.iter().find(|part| {
            part.has(Term::Each)
                && last
                    .iter()
                    .filter_map(Part::number)
                    .any(|number| number.spread == Spread::Each)
        });
        let is_unsized = |parts: &&[Part]| {
            !parts
                .iter()
                .any(|part| part.is_size() || part.is_guns() || part.is_role())
        };
        if let Some(each) = shared.filter(|_| purchases.iter().any(is_unsized)) {
            let problem = Code::Ambiguous.at(
                each.span,
                "it is not clear which of these purchases the size is for",
            );
            return Err(problem.help("give each its own size, or a line of its own"));
        }
        purchases.push(last);
        Ok(purchases)
    }
}

/// Refuses "1st and 2nd Foot (24)", which names two units and counts one.
pub fn one_regiment(parts: &[Part]) -> Result<(), Problem> {
    let is_ordinal = |part: &Part| matches!(part.role, Role::Ordinal);
    let subunit = Terms::UNITS
        .without(Terms::of(&[Term::Regiment]))
        .union(Terms::FORMATIONS);
    let mut clauses = parts
        .split(|part| part.is(Mark::Comma) || part.is_joiner())
        .filter(|clause| clause.iter().any(is_ordinal));
    let level = |clause: &[Part]| clause.iter().any(|part| part.meets(subunit));
    let is_formation = |clause: &[Part]| clause.iter().any(|part| part.meets(Terms::FORMATIONS));
    match (clauses.next(), clauses.next()) {
        (Some(first), Some(second))
            if !parts.iter().any(Part::is_count)
                && !is_formation(first)
                && !is_formation(second)
                && (level(first) == level(second) || first.iter().all(is_ordinal)) =>
        {
            let problem = Code::Ambiguous.at(
                span_of(first).join(span_of(second)),
                "this names more than one unit, but gives no count",
            );
            Err(problem.help("say how many there are, as `2 x 24`, or give each a line of its own"))
        }
        _ => Ok(()),
    }
}
