//! A general's line. Whether a purchase is a general is decided here, and nowhere else.

use super::Reader;
use super::clause::{Clause, clauses};
use super::describe::Side;
use super::part::{Part, Parts, Role};
use super::phrase::is_capitalised;
use super::token::Mark;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::list::facts::{Facts, Position, Purchase, Puzzle, Value};
use crate::roster::Kind;

/// A capitalised word this short is more likely a name than a slip: Goode, Moyer.
const SHORT_NAME: usize = 5;

impl Reader<'_> {
    /// Whether a purchase with this name and description is a general.
    pub fn is_general(&self, name: &[Part], description: &[Part]) -> bool {
        let either = |is: fn(&Part) -> bool| name.any(is) || description.any(is);
        if is_troops(description) || description.any(|part| part.has(Term::Special)) {
            return false;
        }
        // With no name after it, `Brigadier` can only be his role.
        let is_brigadier = either(|part| part.has(Term::Brigadier))
            && !either(|part| part.is_name_word() || part.is_troop_word());
        if description.any(Part::is_role) || is_brigadier || is_lone_brigadier(description) {
            return true;
        }
        // `CinC escort: 6 hussars` was ruled out above, by its size.
        if either(Part::is_role) {
            return !is_troops(name);
        }
        let is_rated = description.any(Part::is_rating)
            || has_rating_apart(name)
            || has_vague_rating(name)
            || has_vague_rating(description);
        let names_troops = either(|part| {
            part.is_troop_word() && !part.has(Term::VagueGrade) || part.is_unit_word()
        });
        is_rated
            && !is_troops(name)
            && (either(Part::is_title) && !either(Part::is_unit_word)
                || !names_troops
                || self.follows_section(name, description))
    }

    /// `Cavalry: Murat, good` gives a section's commander, where `Hussars: good` grades troops.
    fn follows_section(&self, name: &[Part], description: &[Part]) -> bool {
        !name.is_empty()
            && description.any(Part::is_name_word)
            && !description.any(Part::is_troop_word)
    }

    /// A general, whose other words are his name whatever they might mean.
    pub fn general(&self, parts: &[Part], divider: Option<usize>) -> Purchase {
        let mut general = self.commander(parts, divider);
        general
            .stated
            .push(Value::Kind(Kind::General), general.span.before());
        general
    }

    /// What the parts say of a commander, who may or may not be bought.
    pub fn commander(&self, parts: &[Part], divider: Option<usize>) -> Purchase {
        let name_end = divider.filter(|&end| {
            !parts[..end].any(|part| part.is_role() || part.is_formation())
                && !parts[..end].iter().all(Part::is_title)
        });
        let mut is_fact = vec![false; parts.len()];
        let mut others = Facts::default();
        for clause in clauses(parts) {
            let is_name = name_end.is_some_and(|end| clause.is_first && clause.range.end <= end);
            for at in clause.range.clone() {
                is_fact[at] =
                    is_staff_fact(parts, at, &clause) && !(is_name && parts[at].word().is_some());
                if !is_name
                    && let Some(value) =
                        self.unknown_of_general(parts, at, &clause, name_end.is_some())
                {
                    others.push(value, parts[at].span);
                }
            }
        }
        let sorted = |wanted: bool| -> Vec<Part> {
            let chosen =
                (0..parts.len()).filter(|&at| is_fact[at] == wanted || parts[at].is_mark());
            chosen.map(|at| parts[at]).collect()
        };
        let mut described = self.describe(&sorted(true), Side::Loose);
        described.facts.append(others);
        let mut name = self.describe(&sorted(false), Side::Name).facts;
        name.retain(|fact| !matches!(fact.value, Value::Slip | Value::VagueSize | Value::Guns(_)));
        let label = match name_end {
            Some(end) if !is_fact[..end].contains(&true) => Some(self.name_at(Span {
                start: parts[0].span.start,
                end: parts[end].span.start,
            })),
            Some(end) => self.label(&parts[..end], |at| is_fact[at]),
            None => self.label(parts, |at| is_fact[at]),
        };
        Purchase {
            span: parts[name_end.map_or(0, |end| end + 1).min(parts.len())..].span(),
            label: label.filter(|label| !label.is_empty()),
            stated: described.facts,
            name,
            is_quoted: false,
            nation: described.nation,
            profile: described.profile,
        }
    }

    /// A name is never checked for slips, but a word after the name or the role may be a rating.
    fn unknown_of_general(
        &self,
        parts: &[Part],
        at: usize,
        clause: &Clause,
        is_named: bool,
    ) -> Option<Value> {
        let part = parts.get(at).filter(|part| part.is_unknown())?;
        let word = part.span.text(self.text);
        let is_alone =
            clause.range.len() == 1 && parts[..at].any(|part| part.is_name() || part.is_title());
        let follows_role = at > 0 && parts[at - 1].is_role() && at + 1 == clause.range.end;
        let looks_like_name = is_capitalised(word) && word.len() <= SHORT_NAME;
        let is_after_name = is_named
            || is_alone
            || follows_role && (!looks_like_name || parts[..at].any(Part::is_name));
        if is_after_name && self.may_be_slip(part) {
            Some(Value::Slip)
        } else if is_named
            && word.starts_with(char::is_lowercase)
            && !clause.is_bracketed
            && clause.range.len() == 1
        {
            Some(Value::Puzzle(Puzzle::UnknownWord))
        } else {
            is_named.then_some(Value::Harmless)
        }
    }
}

/// The `brigadier` of `Centre: brigadier, 4 battalions`.
pub fn is_lone_brigadier(parts: &[Part]) -> bool {
    matches!(parts, [only] if only.has(Term::Brigadier))
}

/// Whether the parts have a size, a calibre or a unit word, as no general has.
fn is_troops(parts: &[Part]) -> bool {
    let is_sized = |part: &Part| match part.value() {
        Some(Value::Figures(few) | Value::Models(few)) => few.number > 3,
        Some(Value::Bare(bare)) => {
            let is_size = matches!(
                bare.position,
                Position::Leading | Position::Described | Position::Each
            ) || !parts.any(|part| part.is_role() || part.is_title());
            is_size && parts.any(|part| part.is_troop_word() && !part.has(Term::VagueGrade))
        }
        Some(Value::Men(_)) => parts.any(Part::is_troop_word),
        Some(value) => value.is_size(),
        None => false,
    };
    parts.any(|part| is_sized(part) || part.is_guns() || part.is_unit_word())
}

fn is_vague(part: &Part) -> bool {
    part.has_any(&[Term::VagueRating, Term::VagueGrade]) && !part.has(Term::UsuallyInfantry)
}

/// Whether a clause with no name in it has a word such as "cautious".
pub fn has_vague_rating(parts: &[Part]) -> bool {
    let is_rating = |clause: &Clause| {
        clause.of(parts).any(is_vague) && !clause.of(parts).any(Part::is_name_word)
    };
    parts.any(is_vague)
        && (parts.any(Part::is_title)
            || parts.any(Part::is_name_word) && !parts.any(Part::is_ordinal))
        && clauses(parts).iter().any(is_rating)
}

fn has_rating_apart(name: &[Part]) -> bool {
    name.iter()
        .skip_while(|part| !part.is_break())
        .any(Part::is_rating)
}

/// Whether a part says something of a general, and is not a piece of his name.
fn is_staff_fact(parts: &[Part], at: usize, clause: &Clause) -> bool {
    use Term::{Absent, Adc, Bodyguard, Denial, Keep, Nation, Orders, Profile, SecondInCommand};
    let part = &parts[at];
    let is_argument = |at: usize| {
        parts[at].has_any(&[Profile, Nation]) && parts.get(at + 1).is_some_and(Part::is_quoted)
    };
    let is_apart = !clause.of(parts).any(Part::is_name_word);
    match part.role {
        Role::Fact(_) => !part.is_name(),
        Role::Quoted => at > 0 && is_argument(at - 1),
        Role::Word(word) => {
            // `Green, general of brigade` opens with his name.
            let is_grade = is_vague(part) && (!clause.is_first || parts.any(Part::is_name_word))
                || word.class.is_some() && clause.range.len() == 1 && !clause.is_first;
            let is_nation = word.nation.is_some() && clause.range.len() == 1 && !clause.is_first;
            part.is_role()
                || part.is_rating()
                || part.has_any(&[
                    Adc,
                    Bodyguard,
                    Orders,
                    SecondInCommand,
                    Keep,
                    Profile,
                    Denial,
                    Absent,
                ])
                || is_argument(at)
                || is_nation
                || is_grade && is_apart
        }
        Role::Mark(mark) => matches!(mark, Mark::Times | Mark::At | Mark::Equals),
        _ => false,
    }
}
