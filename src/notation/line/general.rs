//! Whether an entry's words are a general's, and what they say of him.
//!
//! A heading has its own test for its commander, and `split` a rougher one for the ends of purchases.

use super::Reader;
use super::clause::{Clause, clauses};
use super::describe::Zone;
use super::part::{Part, Role};
use super::parts::Parts;
use super::phrase::is_capitalised;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::lexer::Mark;
use crate::notation::facts::{Facts, Position, Purchase, Puzzle, Value};
use crate::roster::Kind;

/// A capitalised word this short is more likely a name than a slip: Goode, Moyer.
const SHORT_NAME: usize = 5;

impl Reader<'_> {
    /// Whether a purchase with this name and description is a general.
    pub(super) fn is_general(&self, name: &[Part], description: &[Part]) -> bool {
        let either = |is: fn(&Part) -> bool| name.any(is) || description.any(is);
        if is_troops(description) || description.has(Term::Special) {
            return false;
        }
        // With no name after it, `Brigadier` can only be his role.
        let is_brigadier = either(|part| part.has(Term::Brigadier))
            && !either(|part| part.is_name_word() || part.is_troop_word());
        if description.any(Part::is_role) || is_brigadier || is_lone_brigadier(description) {
            return true;
        }
        if is_troops(name) {
            return false;
        }
        if name.any(Part::is_role) {
            return true;
        }
        let is_rated = description.any(Part::is_rating)
            || has_rating_apart(name)
            || has_vague_rating(name)
            || has_vague_rating(description);
        // `Cavalry: Murat, good` gives a section's commander, where `Hussars: good` grades troops.
        let leads_section = !name.is_empty()
            && description.any(Part::is_name_word)
            && !description.any(Part::is_troop_word);
        is_rated && (either(Part::is_title) || !either(Part::is_sure_troop_word) || leads_section)
    }

    /// A general who is bought.
    pub(super) fn general(&self, parts: &[Part], divider: Option<usize>) -> Purchase {
        let mut general = self.commander(parts, divider);
        let span = general.span.before();
        general.stated.push(Value::Kind(Kind::General), span);
        general
    }

    /// What the parts say of a commander, who may or may not be bought.
    ///
    /// Any word that is not about staff is his name, whatever else it might mean.
    pub fn commander(&self, parts: &[Part], divider: Option<usize>) -> Purchase {
        let name_end = divider.filter(|&end| is_own_name(&parts[..end]));
        let mut is_fact = vec![false; parts.len()];
        let mut unknowns = Facts::default();
        for clause in clauses(parts) {
            let is_name = clause.is_first && name_end.is_some_and(|end| clause.range.end <= end);
            for at in clause.range.clone() {
                if is_name {
                    is_fact[at] = parts[at].word().is_none() && is_staff_fact(parts, at, &clause);
                    continue;
                }
                is_fact[at] = is_staff_fact(parts, at, &clause);
                if !parts[at].is_unknown() {
                    continue;
                }
                if name_end.is_some() {
                    unknowns.push(self.unknown_after_name(&parts[at], &clause), parts[at].span);
                } else if self.may_be_misspelt_rating(parts, at, &clause) {
                    unknowns.push(Value::Slip, parts[at].span);
                }
            }
        }
        let description = with_marks(parts, |at| is_fact[at]);
        let mut commander = self.describe(&description, Zone::Loose);
        commander.stated.append(unknowns);
        let name = with_marks(parts, |at| !is_fact[at]);
        commander.name = self.describe(&name, Zone::Name).stated;
        commander
            .name
            .retain(|fact| !matches!(fact.value, Value::Slip | Value::VagueSize | Value::Guns(_)));
        let title = match name_end {
            Some(end) if !is_fact[..end].contains(&true) => Some(self.name_at(Span {
                start: parts[0].span.start,
                end: parts[end].span.start,
            })),
            Some(end) => self.title(&parts[..end], |at| is_fact[at]),
            None => self.title(parts, |at| is_fact[at]),
        };
        commander.title = title.filter(|title| !title.is_empty());
        commander.span = parts[name_end.map_or(0, |end| end + 1)..].span();
        commander
    }

    /// An unknown word after `Ney:`, which cannot be part of his name.
    fn unknown_after_name(&self, word: &Part, clause: &Clause) -> Value {
        let stands_alone = clause.range.len() == 1 && !clause.is_bracketed;
        if self.may_be_slip(word) {
            Value::Slip
        } else if stands_alone && self.is_lowercase(word) {
            Value::Puzzle(Puzzle::UnknownWord)
        } else {
            Value::Harmless
        }
    }

    /// His name is not checked for slips, but a word after the name or the role may be a rating.
    fn may_be_misspelt_rating(&self, parts: &[Part], at: usize, clause: &Clause) -> bool {
        let before = &parts[..at];
        let word = self.written(&parts[at]);
        let follows_name =
            clause.range.len() == 1 && before.any(|part| part.is_name() || part.is_title());
        let follows_role = before.closes_with(Part::is_role) && at + 1 == clause.range.end;
        let may_be_his_name =
            is_capitalised(word) && word.len() <= SHORT_NAME && !before.any(Part::is_name);
        (follows_name || follows_role && !may_be_his_name) && self.may_be_slip(&parts[at])
    }
}

/// Whether what stands before a colon is his name, and not `CinC`, `1st Brigade` or `Colonel`.
fn is_own_name(parts: &[Part]) -> bool {
    !parts.any(|part| part.is_role() || part.is_formation()) && !parts.all(Part::is_title)
}

/// The chosen parts, and all the marks, which keep their clauses apart.
fn with_marks(parts: &[Part], is_chosen: impl Fn(usize) -> bool) -> Vec<Part> {
    let kept = (0..parts.len()).filter(|&at| is_chosen(at) || parts[at].is_mark());
    kept.map(|at| parts[at]).collect()
}

/// The `brigadier` of `Centre: brigadier, 4 battalions`.
pub fn is_lone_brigadier(parts: &[Part]) -> bool {
    parts.is_only(|only| only.has(Term::Brigadier))
}

/// Whether the parts have a size, a calibre or a unit word, as no general has.
fn is_troops(parts: &[Part]) -> bool {
    use Position::{Described, Each, Leading};
    let has_general = parts.any(|part| part.is_role() || part.is_title());
    let has_troop_word = parts.any(Part::is_troop_word);
    let has_sure_troop_word = parts.any(Part::is_sure_troop_word);
    let is_size_of_troops = |part: &Part| match part.value() {
        // A general's own base may have up to three figures.
        Some(Value::Figures(size) | Value::Models(size)) => size.number > 3,
        Some(Value::Bare(bare)) => {
            let may_be_his_own =
                has_general && !matches!(bare.position, Leading | Described | Each);
            !may_be_his_own && has_sure_troop_word
        }
        Some(Value::Men(_)) => has_troop_word,
        _ => part.is_size(),
    };
    parts.any(|part| is_size_of_troops(part) || part.is_guns() || part.is_unit_word())
}

fn is_vague(part: &Part) -> bool {
    part.has_any(&[Term::VagueRating, Term::VagueGrade]) && !part.has(Term::UsuallyInfantry)
}

/// Whether the parts name a person, and have a word such as `cautious` in a clause apart from him.
pub fn has_vague_rating(parts: &[Part]) -> bool {
    let names_person =
        parts.any(Part::is_title) || parts.any(Part::is_name_word) && !parts.any(Part::is_ordinal);
    let is_rating = |clause: &[Part]| clause.any(is_vague) && !clause.any(Part::is_name_word);
    names_person && parts.split(Part::is_break).any(is_rating)
}

/// `Ney (good)`, where the rating is set off from the name.
fn has_rating_apart(name: &[Part]) -> bool {
    name.iter()
        .skip_while(|part| !part.is_break())
        .any(Part::is_rating)
}

/// Whether a part says something of a general, and is not a piece of his name.
fn is_staff_fact(parts: &[Part], at: usize, clause: &Clause) -> bool {
    let part = &parts[at];
    match part.role {
        Role::Fact(_) => !part.is_name(),
        Role::Quoted => at > 0 && parts[at - 1].takes_quotation(),
        Role::Word(_) => is_staff_word(parts, at, clause),
        Role::Mark(mark) => matches!(mark, Mark::Times | Mark::At | Mark::Equals),
        _ => false,
    }
}

fn is_staff_word(parts: &[Part], at: usize, clause: &Clause) -> bool {
    use Term::{Absent, Adc, Bodyguard, Denial, Keep, Orders, Profile, SecondInCommand};
    let word = &parts[at];
    let is_always = word.is_role()
        || word.is_rating()
        || word.has_any(&[Adc, Bodyguard, Orders, SecondInCommand])
        || word.has_any(&[Keep, Profile, Denial, Absent]);
    let has_quotation = word.takes_quotation() && parts[at + 1..].opens_with(Part::is_quoted);
    let stands_alone = clause.range.len() == 1 && !clause.is_first;
    // `Green, general of brigade` opens with his name.
    let may_be_his_name = clause.is_first && !parts.any(Part::is_name_word);
    let is_grade = is_vague(word) && !may_be_his_name || word.is_class() && stands_alone;
    is_always
        || has_quotation
        || word.is_nation() && stands_alone
        || is_grade && !clause.of(parts).any(Part::is_name_word)
}
