//! The ways to settle each doubt, most likely first, as changes to the list.
//!
//! A question about several lines offers all their first proposals as one choice, all their second
//! as another, and so on. So the doubts of one [topic](super::topic) keep to one order, and a doubt
//! repeats a proposal to fill a place. Choices that come out the same are shown only once.

mod numbers;
mod sizes;

use super::change::Change;
use super::usual::Usual;
use crate::base::diagnostic::Span;
use crate::base::english::{cite, counted};
use crate::catalogue::Catalogue;
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Lean, Puzzle};
use crate::list::line::is_quote;
use crate::list::slips::suggestion;
use crate::list::spreadsheet::is_ditto;
use crate::roster::Kind;

#[derive(Clone)]
pub struct Proposal {
    pub label: String,
    pub changes: Vec<Change>,
    /// The same answer written on the line itself, where a setting would reach too far.
    pub on_the_line: Option<Box<Proposal>>,
    /// It is only offered if it leaves every other line's price alone.
    pub is_optional: bool,
}

impl Proposal {
    fn new(label: impl Into<String>, changes: impl Into<Vec<Change>>) -> Proposal {
        Proposal {
            label: label.into(),
            changes: changes.into(),
            on_the_line: None,
            is_optional: false,
        }
    }

    fn optional(self) -> Proposal {
        Proposal {
            is_optional: true,
            ..self
        }
    }

    fn setting(line: String, on_the_line: Proposal) -> Proposal {
        let proposal = Proposal::new(format!("add `{line}`"), [Change::Setting(line)]);
        Proposal {
            on_the_line: Some(Box::new(on_the_line)),
            ..proposal.optional()
        }
    }

    /// Puts `new` in place of some words, which are kept in a comment.
    fn replacing(label: impl Into<String>, words: Span, new: impl Into<String>) -> Proposal {
        Proposal::new(
            label,
            [Change::Replace(words, new.into()), Change::Comment(words)],
        )
    }

    /// Moves some words into a comment.
    fn dropping(label: impl Into<String>, words: Span) -> Proposal {
        Proposal::new(label, [Change::Remove(words), Change::Comment(words)])
    }

    /// The last choice of every question.
    pub fn leave_out(line: Span) -> Proposal {
        Proposal::new("leave out, as a remark", [Change::Remark(line)]).optional()
    }
}

/// One doubt, and what is needed to write its proposals.
pub struct Doubted<'a> {
    pub doubt: &'a Doubt,
    /// The whole of its line, or of its unit's lines.
    pub line: Span,
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    pub usual: &'a Usual,
}

impl Doubted<'_> {
    pub fn proposals(&self) -> Vec<Proposal> {
        let span = self.doubt.span;
        match &self.doubt.cause {
            Cause::Sentence => vec![self.remark()],
            Cause::OnlyAName => {
                let general = self.ending_line("a General of Brigade", ", general of brigade");
                vec![
                    self.remark(),
                    self.heading(),
                    general.optional(),
                    self.battalion().optional(),
                ]
            }
            Cause::OnlyPoints(points) => vec![
                self.rewording("the limit", format!("Limit: {points}"))
                    .optional(),
                self.rewording("my own total", format!("Total: {points}"))
                    .optional(),
            ],
            Cause::Hashed => vec![self.without_hashes(), self.remark()],
            Cause::Slip { meant } => vec![
                self.respelled(meant),
                self.as_a_name("a name, spelled as it is"),
            ],
            Cause::Puzzle(Puzzle::UnknownWord) => {
                let first = match suggestion(self.words(), &self.catalogue.vocabulary) {
                    Some(meant) => self.respelled(&meant),
                    None => self.pass_over(),
                };
                vec![first, self.pass_over()]
            }
            Cause::Puzzle(Puzzle::SeveralUnits(units)) => self.counts([*units, 1, 3]),
            Cause::Puzzle(Puzzle::CountOfEach { named, count }) => {
                vec![
                    self.in_all(count.saturating_mul(*named)),
                    self.in_all(*count),
                ]
            }
            Cause::Puzzle(Puzzle::Unclear) if is_ditto(self.words()) => {
                Vec::from_iter(self.as_above().into_iter().chain([self.pass_over()]))
            }
            Cause::NoCount => self.counts([2, 1, 3]),
            Cause::Puzzle(Puzzle::Absent) => {
                let left_out = Proposal {
                    is_optional: false,
                    ..Proposal::leave_out(self.line)
                };
                vec![left_out, self.as_a_name("they are fielded")]
            }
            Cause::Puzzle(Puzzle::AnotherPurchase) => vec![self.own_line(), self.pass_over()],
            Cause::Puzzle(_) | Cause::Misplaced(_) | Cause::VagueSize => vec![self.pass_over()],
            Cause::VagueGrade { kind, lean } => self.grades(*kind, *lean),
            Cause::MaybeLight => vec![self.pass_over(), self.adding("light infantry", " (light)")],
            Cause::NoSize(what) => self.sizes(*what),
            Cause::NoSubunitSize(subunit) => self.subunit_sizes(*subunit),
            Cause::NoGunCount if !self.usual.needs_calibre => self.gun_counts(),
            Cause::NoGuns | Cause::NoCalibre | Cause::NoGunCount => self.batteries(),
            Cause::NoScale { men, .. } => self.scales(*men),
            Cause::NoType { is_heavy: true } => self.additions(&["dragoons", "cuirassiers"]),
            Cause::NoType { .. } => {
                self.additions(&["light cavalry", "dragoons", "lancers", "cuirassiers"])
            }
            Cause::NoRank { is_first: true } => self.additions(&[
                "CinC",
                "general of division",
                "general of brigade",
                "cavalry general",
            ]),
            Cause::NoRank { .. } => self.additions(&[
                "general of brigade",
                "general of division",
                "cavalry general",
                "CinC",
            ]),
            Cause::FootOrHorse => self.additions(&["infantry", "cavalry"]),
            Cause::Number(number) => self.numbers(*number),
            Cause::EachOrAll => vec![
                self.adding("for all of them together", " in all"),
                self.adding("for each of them", " each"),
            ],
            Cause::LoneCompany { figures } => {
                let squads = match figures {
                    Some(figures) => self.squads(*figures),
                    None => self.adding("skirmish squads", " (squad)"),
                };
                vec![squads, self.battalion()]
            }
            Cause::HeadingNumber {
                has_commander: true,
            } => {
                let bought = Proposal::replacing("buy the commander, as Average", span, "average");
                vec![bought, self.pass_over()]
            }
            Cause::HeadingNumber { .. } => {
                vec![self.pass_over(), self.pass_over(), self.one_regiment()]
            }
            Cause::EmptyHeading => vec![self.one_regiment(), self.remark()],
            Cause::WrongSummary => vec![self.pass_over(), self.more_troops()],
            Cause::HeadingOrTroops { indent } => {
                vec![self.heading(), self.unit_of_its_own(*indent)]
            }
            Cause::Conflict { other } => {
                vec![self.keeping(*other, span), self.keeping(span, *other)]
            }
            Cause::NoSuchGun { nearest, .. } => {
                let priced_as = |gun| Proposal::replacing(format!("price as {gun}"), span, gun);
                nearest.iter().map(priced_as).collect()
            }
            Cause::Mistake { .. } => Vec::new(),
        }
    }

    fn words(&self) -> &str {
        self.doubt.span.text(self.text)
    }

    /// Writes `text` after the words at fault.
    fn adding(&self, label: impl Into<String>, text: impl Into<String>) -> Proposal {
        Proposal::new(label, [Change::append(self.doubt.span, text)])
    }

    /// Writes `text` instead of the words at fault.
    fn rewording(&self, label: impl Into<String>, text: String) -> Proposal {
        Proposal::new(label, [Change::Replace(self.doubt.span, text)])
    }

    fn ending_line(&self, label: &str, text: &str) -> Proposal {
        Proposal::new(label, [Change::append(self.line, text)])
    }

    fn pass_over(&self) -> Proposal {
        Proposal::dropping("pass over the marked words", self.doubt.span)
    }

    fn remark(&self) -> Proposal {
        Proposal::new("make a remark of it", [Change::Remark(self.line)])
    }

    fn heading(&self) -> Proposal {
        self.ending_line("a heading", ":")
    }

    fn battalion(&self) -> Proposal {
        self.ending_line("a battalion", " (battalion)")
    }

    /// The `##` stands before the line's span, since it is markup.
    fn without_hashes(&self) -> Proposal {
        let through_hashes = self.text[..self.line.start].trim_end_matches(|c| c != '#');
        let before_hashes = through_hashes.trim_end_matches('#');
        let hashes = Span::from(before_hashes.len()..through_hashes.len());
        Proposal::new("troops", [Change::Remove(hashes)])
    }

    /// Moves a heading's numbers to a line of their own beneath it.
    fn more_troops(&self) -> Proposal {
        let beneath = Change::append(self.line, format!("\n  {}", self.words()));
        let changes = [Change::Remove(self.doubt.span), beneath];
        Proposal::new("more troops, besides those below", changes)
    }

    /// Words in quotes are only ever a name.
    fn as_a_name(&self, label: &str) -> Proposal {
        let before = Span {
            end: self.doubt.span.start,
            ..self.line
        };
        // A stray quote would pair with the new one, and leave the words outside.
        if before.text(self.text).matches(is_quote).count() % 2 == 1 {
            return self.pass_over();
        }
        self.rewording(label, format!("\"{}\"", self.words()))
    }

    fn keeping(&self, kept: Span, dropped: Span) -> Proposal {
        Proposal::dropping(format!("keep {}", cite(kept.text(self.text))), dropped)
    }

    /// The word that was meant, with the capital that the slip had.
    fn respelled(&self, meant: &str) -> Proposal {
        let mut meant = meant.to_owned();
        if self.words().starts_with(char::is_uppercase)
            && let Some(first) = meant.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        self.rewording(format!("{} is `{meant}`", cite(self.words())), meant)
    }

    /// A proposal for each word, which adds it in brackets.
    fn additions(&self, words: &[&str]) -> Vec<Proposal> {
        let add = |word: &&str| self.adding(*word, format!(" ({word})"));
        words.iter().map(add).collect()
    }

    fn counts(&self, counts: [u32; 3]) -> Vec<Proposal> {
        counts.map(|count| self.count(count)).into()
    }

    fn count(&self, count: u32) -> Proposal {
        let change = Change::prepend(self.line, format!("{count} x "));
        Proposal::new(counted(count, "unit"), [change])
    }

    /// Writes `4 bns` for `2 bns each`.
    fn in_all(&self, count: u32) -> Proposal {
        let mut words = self
            .words()
            .trim_start_matches(char::is_numeric)
            .rsplit(' ');
        let units = words.nth(1).unwrap_or("units");
        let counted = format!("{count} {units}");
        Proposal::replacing(format!("{counted} in all"), self.doubt.span, counted)
    }

    /// Writes out what follows the colon of the line above.
    fn as_above(&self) -> Option<Proposal> {
        let (above, _) = self.text[..self.line.start].rsplit_once('\n')?;
        let (_, description) = above.lines().next_back()?.split_once(':')?;
        let description = Some(description.trim()).filter(|own| !own.is_empty())?;
        let label = format!("as above: {}", cite(description));
        Some(Proposal::replacing(label, self.doubt.span, description))
    }

    /// Moves `and lancers` to a line of its own, without its `and`.
    fn own_line(&self) -> Proposal {
        let words = self.words();
        let after_sign = words.strip_prefix(['+', '&', ';']);
        let after_word = words.split_once(' ').map(|(_, rest)| rest);
        let Some(purchase) = after_sign.or(after_word) else {
            return self.pass_over();
        };
        let new_line = format!("\n{}", purchase.trim());
        self.rewording("another purchase, on a line of its own", new_line)
    }

    fn grades(&self, kind: Kind, lean: Lean) -> Vec<Proposal> {
        let usual = self.usual.class.as_str();
        let grades = match (kind, lean) {
            (Kind::General, Lean::Worse) => ["poor", "dreadful", "average"],
            (Kind::General, Lean::Middling) => ["average", "good", "average"],
            (Kind::General, Lean::Better) => ["good", "brilliant", "average"],
            (Kind::Battalion, Lean::Worse) => ["2nd class", "militia", usual],
            (Kind::Battalion, Lean::Middling) => [usual, "2nd class", usual],
            (Kind::Battalion, Lean::Better) => ["veteran", "elite", usual],
            (_, Lean::Better) => ["elite", "elite", "regular"],
            (Kind::Squad, _) | (_, Lean::Middling) => ["regular"; 3],
            (_, Lean::Worse) => ["regular", "militia", "regular"],
        };
        grades.map(|grade| self.graded(grade)).into()
    }

    /// "Raw" may stay beside the Manx grade, but a rating or a number must make way for it.
    fn graded(&self, grade: &str) -> Proposal {
        let label = format!("{} is {grade}", cite(&self.words().to_lowercase()));
        let meaning = self.catalogue.vocabulary.meaning(self.words());
        if meaning.is_some_and(|word| word.rating.is_none()) {
            self.adding(label, format!(" {grade}"))
        } else {
            Proposal::replacing(label, self.doubt.span, grade)
        }
    }

    /// Makes one unit of a heading, whose closing colon must then go.
    fn one_regiment(&self) -> Proposal {
        let mut changes = vec![Change::prepend(self.line, "1 regiment of ")];
        if self.doubt.span != self.line {
            changes.extend(self.pass_over().changes);
        }
        if self.line.text(self.text).ends_with(':') {
            let colon = Span::from(self.line.end - 1..self.line.end);
            changes.push(Change::Replace(colon, String::new()));
        }
        Proposal::new("one unit", changes)
    }

    /// `indent` is that of the line below, if the two only need lining up.
    fn unit_of_its_own(&self, indent: Option<Span>) -> Proposal {
        let change = match indent {
            Some(indent) => Change::Replace(self.margin(), indent.text(self.text).to_owned()),
            None => Change::prepend(self.line, "1 x "),
        };
        Proposal::new("a unit of its own", [change])
    }

    /// The white space that the line starts with.
    fn margin(&self) -> Span {
        let before = &self.text[..self.line.start];
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let after_margin = before[start..].trim_start();
        Span::from(start..before.len() - after_margin.len())
    }
}
