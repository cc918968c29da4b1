//! The proposals for each cause of doubt.

use super::{Doubted, Proposal, numbers};
use crate::base::diagnostic::Span;
use crate::base::english::{cite, counted};
use crate::catalogue::Term;
use crate::edit::splice::Splice;
use crate::lexer::{Lexeme, is_quote, tokens};
use crate::list::keys::is_ditto;
use crate::notation::doubt::Cause;
use crate::notation::facts::{Lean, Puzzle};
use crate::notation::line::{Part, Parts};
use crate::notation::slips::suggestion;
use crate::roster::Kind;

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
            Cause::NoCount => self.counts([self.units_in_range().unwrap_or(2), 1, 3]),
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
                vec![
                    self.several_commanders().unwrap_or(bought),
                    self.pass_over(),
                ]
            }
            Cause::HeadingNumber { .. } => {
                vec![self.pass_over(), self.pass_over(), self.one_regiment()]
            }
            Cause::EmptyHeading => vec![self.one_regiment(), self.remark()],
            Cause::WrongSummary => {
                let more = self
                    .so_many_of_those_below()
                    .unwrap_or_else(|| self.more_troops());
                vec![self.pass_over(), more]
            }
            Cause::HeadingOption(kind) => vec![
                self.for_units_below(*kind),
                self.as_a_name("it is only a name"),
            ],
            Cause::HeadingOrTroops { indent } => {
                let mut proposals = vec![self.heading(), self.unit_of_its_own(*indent)];
                proposals.extend(indent.and_then(|indent| self.with_guns_below(indent)));
                proposals
            }
            Cause::Conflict { other } => {
                vec![self.keeping(*other, span), self.keeping(span, *other)]
            }
            Cause::NoSuchGun { nearest, .. } => {
                let priced_as = |gun| Proposal::replacing(format!("price as {gun}"), span, gun);
                nearest.iter().map(priced_as).collect()
            }
            Cause::Guess {
                index,
                why,
                is_always_asked,
                ..
            } => self.guesses(&self.reading.records[*index], *why, *is_always_asked),
            Cause::Mistake { .. } => Vec::new(),
        }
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
        Proposal::new("troops", [Splice::Remove(hashes)])
    }

    /// Moves a heading's numbers to a line of their own beneath it.
    fn more_troops(&self) -> Proposal {
        let beneath = Splice::append(self.line, format!("\n  {}", self.words()));
        let splices = [Splice::Remove(self.doubt.span), beneath];
        Proposal::new("more troops, besides those below", splices)
    }

    /// `2 Hussar regiments:` over one `4 x 6`.
    fn so_many_of_those_below(&self) -> Option<Proposal> {
        let times: u32 = self.words().parse().ok()?;
        let mut below = self.records_below(self.depth);
        let only = below.next().filter(|_| below.next().is_none())?;
        let splices = [self.pass_over().splices, self.written_out(only, times)];
        Some(Proposal::new(
            format!("{times} of the unit below"),
            splices.concat(),
        ))
    }

    /// `2 commanders`.
    fn several_commanders(&self) -> Option<Proposal> {
        let count: u32 = self.words().parse().ok()?;
        let parts = self.reader().loose_parts(self.line);
        let is_counted = self.doubt.span.start == self.line.start && parts.has(Term::Plural);
        let splices = self.rewritten(vec![format!("{count} x general of brigade, average")]);
        is_counted.then(|| Proposal::new("so many Generals of Brigade", splices))
    }

    /// The three of `1st-3rd`.
    fn units_in_range(&self) -> Option<u32> {
        let tokens = tokens(self.line, self.reader().text);
        let mut numbers = tokens.iter().filter_map(|token| match token.lexeme {
            Lexeme::Number(figure) => Some((figure.value, token.span)),
            _ => None,
        });
        let ((first, from), (last, to)) = numbers.next().zip(numbers.next())?;
        let between = self.undressed(Span::from(from.end..to.start));
        let is_range = between.contains(['-', '–']) || between.contains(" to ");
        (is_range && first < last).then(|| last - first + 1)
    }

    /// A `+` adds the guns on the line below, which starts with `indent`, to this battery.
    fn with_guns_below(&self, indent: Span) -> Option<Proposal> {
        let has_guns = self.reader().loose_parts(self.line).any(Part::is_guns);
        has_guns.then(|| {
            Proposal::new(
                "one battery, with the guns below",
                [Splice::append(indent, "+ ")],
            )
        })
    }

    /// Makes a default of a heading's word, which holds to the end of its formation.
    fn for_units_below(&self, kind: Kind) -> Proposal {
        let default = format!("\nDefault: {}, {}", numbers::unit_noun(kind), self.words());
        let mut proposal = self.as_a_name("it is for the units below");
        proposal.splices.push(Splice::append(self.line, default));
        proposal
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
        let splice = Splice::prepend(self.line, format!("{count} x "));
        Proposal::new(counted(count, "unit"), [splice])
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
        let is_joiner = |word: &str| {
            let meaning = self.catalogue.vocabulary.meaning(word).unwrap_or_default();
            meaning.has(Term::And) || meaning.has(Term::With) || word == "w/"
        };
        let purchase = match (
            words.strip_prefix(['+', '&', ';', ',']),
            words.split_once(' '),
        ) {
            (Some(rest), _) => rest,
            (_, Some((first, rest))) if is_joiner(first) => rest,
            (_, Some(_)) => words,
            (_, None) => return self.pass_over(),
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
        let mut splices = vec![Splice::prepend(self.line, "1 regiment of ")];
        if self.doubt.span != self.line {
            splices.extend(self.pass_over().splices);
        }
        if self.line.text(self.text).ends_with(':') {
            let colon = Span::from(self.line.end - 1..self.line.end);
            splices.push(Splice::Replace(colon, String::new()));
        }
        Proposal::new("one unit", splices)
    }

    /// `indent` is that of the line below, if the two only need lining up.
    fn unit_of_its_own(&self, indent: Option<Span>) -> Proposal {
        let splice = match indent {
            Some(indent) => Splice::Replace(self.margin(), indent.text(self.text).to_owned()),
            None => Splice::prepend(self.line, "1 x "),
        };
        Proposal::new("a unit of its own", [splice])
    }

    /// The white space that the line starts with.
    fn margin(&self) -> Span {
        let before = &self.text[..self.line.start];
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let after_margin = before[start..].trim_start();
        Span::from(start..before.len() - after_margin.len())
    }
}
