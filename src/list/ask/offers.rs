//! The readings that each doubt has, most likely first, as changes to the list.
//!
//! Doubts of one [topic](super::topic) offer their readings in the same order, so that the first
//! choice of a shared question is every line's first reading.

use super::change::Change;
use super::usual::Usual;
use crate::base::diagnostic::Span;
use crate::base::english::{cite, counted};
use crate::catalogue::{Arm, Catalogue};
use crate::list::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber, Figures, Part, Unsized};
use crate::list::facts::{Lean, Puzzle};
use crate::list::slips::suggestion;
use crate::price::rounded;
use crate::roster::Kind;

/// Fewer men than this make no unit at any scale.
const FEWEST_MEN: u32 = 40;
const GUN_COUNTS: [u32; 4] = [3, 2, 4, 1];

#[derive(Clone)]
pub struct Offer {
    pub label: String,
    pub changes: Vec<Change>,
    /// The same answer written on the line itself, where a setting would reach too far.
    pub on_the_line: Option<Box<Offer>>,
    /// It is only offered if it leaves every other line's price alone.
    pub is_optional: bool,
}

impl Offer {
    fn new(label: impl Into<String>, changes: impl Into<Vec<Change>>) -> Offer {
        Offer {
            label: label.into(),
            changes: changes.into(),
            on_the_line: None,
            is_optional: false,
        }
    }

    fn optional(self) -> Offer {
        Offer {
            is_optional: true,
            ..self
        }
    }

    fn setting(line: String, on_the_line: Offer) -> Offer {
        let offer = Offer::new(format!("add `{line}`"), [Change::Setting(line)]);
        Offer {
            on_the_line: Some(Box::new(on_the_line)),
            ..offer.optional()
        }
    }

    /// The last choice of every question.
    pub fn leave_out(line: Span) -> Offer {
        Offer::new("leave out, as a remark", [Change::Remark(line)]).optional()
    }
}

/// One doubt, and what is needed to write its readings.
pub struct Doubted<'a> {
    pub doubt: &'a Doubt,
    /// The whole of its line, or of its unit's lines.
    pub line: Span,
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    pub usual: &'a Usual,
}

/// What a number may be taken for.
#[derive(Clone, Copy)]
enum Sense {
    Units,
    /// Battalions of a regiment, or its squadrons.
    Parts,
    Bases,
    Figures,
    Men,
    Guns,
    Squad,
    Points,
    Name,
    Nothing,
}

impl Doubted<'_> {
    pub fn offers(&self) -> Vec<Offer> {
        let span = self.doubt.span;
        let line = self.line;
        let remark = Offer::new("make a remark of it", [Change::Remark(line)]);
        let heading = Offer::new("a heading", [Change::append(line, ":")]);
        match &self.doubt.cause {
            Cause::Sentence => vec![remark],
            Cause::OnlyAName => {
                let general = Offer::new(
                    "a General of Brigade",
                    [Change::append(line, ", general of brigade")],
                );
                let battalion = Offer::new("a battalion", [Change::append(line, " (battalion)")]);
                vec![remark, heading, general.optional(), battalion.optional()]
            }
            Cause::Hashed => {
                let hashes = self.text[..line.start].trim_end_matches(|c| c != '#');
                let marks = Span::from(hashes.trim_end_matches('#').len()..hashes.len());
                vec![Offer::new("troops", [Change::Remove(marks)]), remark]
            }
            Cause::Slip { meant } => {
                vec![
                    self.respelled(meant),
                    self.as_a_name("a name, spelled as it is"),
                ]
            }
            Cause::Puzzle(Puzzle::UnknownWord) => {
                let meant = suggestion(self.words(), &self.catalogue.vocabulary);
                vec![
                    meant.map_or_else(|| self.pass_over(), |meant| self.respelled(&meant)),
                    self.pass_over(),
                ]
            }
            Cause::Puzzle(Puzzle::SeveralUnits(units)) => self.counts([*units, 1, 3]),
            Cause::NoCount => self.counts([2, 1, 3]),
            Cause::Puzzle(Puzzle::Absent) => {
                let left_out = Offer::new("leave out, as a remark", remark.changes);
                vec![left_out, self.as_a_name("they are fielded")]
            }
            Cause::Puzzle(Puzzle::AnotherPurchase) => vec![self.own_line(), self.pass_over()],
            Cause::Puzzle(_) | Cause::Misplaced(_) | Cause::VagueSize => vec![self.pass_over()],
            Cause::VagueGrade { kind, lean } => self.grades(*kind, *lean),
            Cause::MaybeLight => {
                let light = Offer::new("light infantry", [Change::append(span, " (light)")]);
                vec![self.pass_over(), light]
            }
            Cause::NoSize(what) => self.sizes(*what),
            Cause::NoPartSize(part) => self.part_sizes(*part),
            Cause::NoGunCount if !self.usual.needs_calibre => {
                GUN_COUNTS.map(|count| self.gun_count(count)).into()
            }
            Cause::NoGuns | Cause::NoCalibre | Cause::NoGunCount => {
                let batteries = self.usual.batteries.iter();
                batteries
                    .map(|(count, gun)| self.battery(*count, gun))
                    .collect()
            }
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
            Cause::Number(number) => senses(number.dilemma)
                .iter()
                .map(|&sense| self.number_as(*number, sense))
                .collect(),
            Cause::EachOrAll => {
                let all = Offer::new(
                    "for all of them together",
                    [Change::append(span, " in all")],
                );
                vec![
                    all,
                    Offer::new("for each of them", [Change::append(span, " each")]),
                ]
            }
            Cause::LoneCompany { figures } => {
                let battalion = Offer::new("a battalion", [Change::append(line, " (battalion)")]);
                vec![self.squads(*figures), battalion]
            }
            Cause::HeadingNumber { commander: Some(_) } => {
                let bought = Offer::new(
                    "buy the commander, as Average",
                    [
                        Change::Replace(span, "average".to_owned()),
                        Change::Comment(span),
                    ],
                );
                vec![bought, self.pass_over()]
            }
            Cause::HeadingNumber { .. } => {
                vec![self.pass_over(), self.pass_over(), self.one_regiment()]
            }
            Cause::EmptyHeading => vec![self.one_regiment(), remark],
            Cause::WrongSummary => {
                let bought = [
                    Change::Remove(span),
                    Change::append(line, format!("\n  {}", self.words())),
                ];
                vec![
                    self.pass_over(),
                    Offer::new("more troops, besides those below", bought),
                ]
            }
            Cause::HeadingOrTroops { indent } => vec![heading, self.unit_of_its_own(*indent)],
            Cause::Conflict { other } => {
                vec![self.keeping(*other, span), self.keeping(span, *other)]
            }
            Cause::NoSuchGun { nearest, .. } => {
                let priced_as = |gun: &String| {
                    Offer::new(
                        format!("price as {gun}"),
                        [Change::Replace(span, gun.clone()), Change::Comment(span)],
                    )
                };
                nearest.iter().map(priced_as).collect()
            }
            Cause::Mistake { .. } => Vec::new(),
        }
    }

    fn words(&self) -> &str {
        self.doubt.span.text(self.text)
    }

    fn pass_over(&self) -> Offer {
        let span = self.doubt.span;
        Offer::new(
            "pass over the marked words",
            [Change::Remove(span), Change::Comment(span)],
        )
    }

    /// Words in quotes are only ever a name.
    fn as_a_name(&self, label: &str) -> Offer {
        let quoted = format!("\"{}\"", self.words());
        Offer::new(label, [Change::Replace(self.doubt.span, quoted)])
    }

    fn keeping(&self, kept: Span, dropped: Span) -> Offer {
        Offer::new(
            format!("keep {}", cite(kept.text(self.text))),
            [Change::Remove(dropped), Change::Comment(dropped)],
        )
    }

    /// The word that was meant, with the capital that the slip had.
    fn respelled(&self, meant: &str) -> Offer {
        let mut meant = meant.to_owned();
        if self.words().starts_with(char::is_uppercase)
            && let Some(first) = meant.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        Offer::new(
            format!("{} is `{meant}`", cite(self.words())),
            [Change::Replace(self.doubt.span, meant)],
        )
    }

    fn additions(&self, words: &[&str]) -> Vec<Offer> {
        let add = |word: &&str| {
            Offer::new(
                *word,
                [Change::append(self.doubt.span, format!(" ({word})"))],
            )
        };
        words.iter().map(add).collect()
    }

    fn counts(&self, counts: [u32; 3]) -> Vec<Offer> {
        let count = |count: u32| {
            Offer::new(
                counted(count, "unit"),
                [Change::prepend(self.line, format!("{count} x "))],
            )
        };
        counts.map(count).into()
    }

    /// Moves `and lancers` to a line of its own, without its `and`.
    fn own_line(&self) -> Offer {
        let words = self.words();
        let rest = words
            .strip_prefix(['+', '&', ';'])
            .or(words.split_once(' ').map(|(_, rest)| rest));
        match rest {
            Some(rest) => Offer::new(
                "another purchase, on a line of its own",
                [Change::Replace(
                    self.doubt.span,
                    format!("\n{}", rest.trim()),
                )],
            ),
            None => self.pass_over(),
        }
    }

    fn grades(&self, kind: Kind, lean: Lean) -> Vec<Offer> {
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
        let span = self.doubt.span;
        // A rating or a number cannot stay beside the grade that takes its place.
        let is_word = self
            .catalogue
            .vocabulary
            .meaning(self.words())
            .is_some_and(|word| word.rating.is_none());
        let graded = |grade: &str| {
            let changes = match is_word {
                true => vec![Change::append(span, format!(" {grade}"))],
                false => vec![
                    Change::Replace(span, grade.to_owned()),
                    Change::Comment(span),
                ],
            };
            Offer::new(
                format!("{} is {grade}", cite(&self.words().to_lowercase())),
                changes,
            )
        };
        grades.map(graded).into()
    }

    fn sizes(&self, what: Unsized) -> Vec<Offer> {
        let (sizes, units) = match what {
            Unsized::Battalion => (&self.usual.battalions, "battalions"),
            Unsized::Regiment => (&self.usual.regiments, "regiments"),
            Unsized::Squadron => (&self.usual.squadrons, "squadrons"),
        };
        let size = |figures: &u32| {
            let on_the_line = self.ending_with(&format!("{figures} figures"));
            Offer::setting(format!("Default: {figures} figure {units}"), on_the_line)
        };
        sizes.iter().map(size).collect()
    }

    fn part_sizes(&self, part: Part) -> Vec<Offer> {
        let (sizes, parts) = match part {
            Part::Base(Arm::Cavalry) => ([2, 3, 3, 4], "cavalry bases"),
            Part::Base(_) => ([4, 6, 3, 8], "infantry bases"),
            Part::Company => ([4, 6, 3, 2], "companies"),
        };
        let size = |figures: u32| {
            let on_the_line = Offer::new(
                format!("{figures} figures in each"),
                [Change::append(
                    self.doubt.span,
                    format!(" of {figures} figures"),
                )],
            );
            Offer::setting(format!("Default: {figures} figure {parts}"), on_the_line)
        };
        sizes
            .map(size)
            .into_iter()
            .chain([self.pass_over()])
            .collect()
    }

    fn gun_count(&self, count: u32) -> Offer {
        let guns = counted(count, "gun");
        Offer::setting(
            format!("Default: batteries of {guns}"),
            self.ending_with(&guns),
        )
    }

    fn battery(&self, count: u32, gun: &str) -> Offer {
        let guns = format!("{count} x {gun}");
        let on_the_line = match self.doubt.cause {
            Cause::NoGunCount => self.ending_with(&counted(count, "gun")),
            Cause::NoCalibre => self.ending_with(gun),
            _ => self.ending_with(&guns),
        };
        Offer::setting(format!("Default: batteries of {guns}"), on_the_line)
    }

    fn ending_with(&self, words: &str) -> Offer {
        Offer::new(
            words,
            [Change::append(self.doubt.span, format!(", {words}"))],
        )
    }

    fn scales(&self, men: u32) -> Vec<Offer> {
        let scale = |scale: i64| {
            let figures = rounded(men.into(), scale);
            let on_the_line = Offer::new(
                format!("a figure for {scale} men"),
                [Change::append(
                    self.doubt.span,
                    format!(" ({figures} figures)"),
                )],
            );
            Offer::setting(format!("Scale: 1:{scale}"), on_the_line)
        };
        let figures = Offer::new(
            "they are figures",
            [Change::Replace(self.doubt.span, format!("{men} figures"))],
        );
        let mut offers = Vec::from([20, 30, 33, 50, 60].map(scale));
        offers.extend([figures, self.pass_over()]);
        offers
    }

    fn squads(&self, figures: Option<Figures>) -> Offer {
        let six = self.catalogue.squads.figures;
        let Some(Figures { number, span }) = figures else {
            return Offer::new(
                "skirmish squads",
                [Change::append(self.doubt.span, " (squad)")],
            );
        };
        let squads = counted(rounded(number.into(), six.into()).max(1), "squad");
        let is_leading = self.text[span.end..]
            .trim_start_matches(' ')
            .starts_with(char::is_alphabetic);
        let written = if is_leading {
            format!("{squads} of")
        } else {
            squads
        };
        Offer::new(
            format!("skirmish squads of {six}"),
            [Change::Replace(span, written), Change::Comment(span)],
        )
    }

    /// Makes one unit of a heading, whose closing colon must then go.
    fn one_regiment(&self) -> Offer {
        let mut changes = vec![Change::prepend(self.line, "1 regiment of ")];
        if self.doubt.span != self.line {
            changes.extend(self.pass_over().changes);
        }
        if self.line.text(self.text).ends_with(':') {
            changes.push(Change::Replace(
                Span::from(self.line.end - 1..self.line.end),
                String::new(),
            ));
        }
        Offer::new("one unit", changes)
    }

    /// `indent` is that of the line below, if the two only need lining up.
    fn unit_of_its_own(&self, indent: Option<Span>) -> Offer {
        let Some(indent) = indent else {
            return Offer::new("a unit of its own", [Change::prepend(self.line, "1 x ")]);
        };
        let start = self.text[..self.line.start]
            .rfind('\n')
            .map_or(0, |at| at + 1);
        let own = &self.text[start..self.line.start];
        let margin = Span::from(start..start + own.len() - own.trim_start().len());
        Offer::new(
            "a unit of its own",
            [Change::Replace(margin, indent.text(self.text).to_owned())],
        )
    }

    fn number_as(&self, doubtful: DoubtfulNumber, sense: Sense) -> Offer {
        let DoubtfulNumber {
            number,
            kind,
            leads,
            ..
        } = doubtful;
        let span = self.doubt.span;
        let units = match kind {
            Kind::Battalion => "battalion",
            Kind::Cavalry => "regiment",
            Kind::Artillery => "battery",
            Kind::Squad => "squad",
            Kind::General | Kind::Special => "unit",
        };
        let (label, noun) = match sense {
            Sense::Nothing => return self.pass_over(),
            Sense::Men if number < FEWEST_MEN => return self.pass_over(),
            Sense::Squad => return self.squads(Some(Figures { number, span })),
            Sense::Name => {
                return Offer::new(
                    "it is part of the name",
                    [Change::Replace(span, format!("No. {number}"))],
                );
            }
            Sense::Parts if kind == Kind::Cavalry => ("squadrons", "squadron"),
            Sense::Parts if kind == Kind::Battalion => ("battalions", units),
            Sense::Units | Sense::Parts => ("whole units", units),
            Sense::Bases => ("bases", "base"),
            Sense::Figures => ("figures", "figure"),
            Sense::Guns => ("guns", "gun"),
            Sense::Men => ("men", "men"),
            Sense::Points => ("your own points", "pt"),
        };
        let amount = if matches!(sense, Sense::Men) {
            format!("{number} men")
        } else {
            counted(number, noun)
        };
        let space = if self.text[..span.start].ends_with(|c: char| c.is_alphanumeric() || c == ')')
        {
            " "
        } else {
            ""
        };
        let of = if leads { " of" } else { "" };
        Offer::new(
            format!("it counts {label}"),
            [Change::Replace(span, format!("{space}{amount}{of}"))],
        )
    }
}

fn senses(dilemma: Dilemma) -> &'static [Sense] {
    use Sense::*;
    match dilemma {
        Dilemma::UnitsOrFigures => &[Units, Figures, Name],
        Dilemma::NameOrFigures => &[Name, Figures, Men],
        Dilemma::UnitsOrName => &[Name, Units],
        Dilemma::SquadOrUnits => &[Squad, Units, Bases, Nothing],
        Dilemma::PointsOrFigures => &[Points, Figures],
        Dilemma::MenOrFigures => &[Men, Figures, Nothing],
        Dilemma::BatteriesOrGuns => &[Guns, Units, Nothing],
        Dilemma::Small => &[Parts, Bases, Figures, Units, Nothing],
        Dilemma::Stray => &[Nothing, Units, Figures, Men, Points, Name],
    }
}
