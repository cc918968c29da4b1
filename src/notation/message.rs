//! How each doubt is put: as an error on its own line, and as a question for all the lines like it.
//!
//! Its choices are in `edit/ask/proposals`, since they are tried on the reader from above.

use self::Topic::They;
use super::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber, Subunit, Unsized};
use super::facts::Puzzle;
use super::slips::suggestion;
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::{cite, series};
use crate::base::keyword::Keyword;
use crate::catalogue::Catalogue;
use crate::roster::Kind;

/// Lines with one topic share a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Remarks,
    Guesses,
    Mistakes(Code),
    /// What is true of them all, to follow "14 lines".
    They(&'static str),
}

const UNCLEAR: Topic = They("have words that may change what is bought");
const NO_COUNT: Topic = They("name several units, but give no count");
const CAVALRY_SIZE: Topic = They("give no size for their cavalry");
const GUNS: Topic = They("do not say what guns they have, or how many");
const MEN: Topic = They("give men, and the list has no scale to turn them into figures");
const COMPANIES: Topic =
    They("have companies or skirmishers, which could be squads or a battalion");
const HEADING_NUMBER: Topic =
    They("name a formation or a commander, with a number that is not understood");
const UNIT_OR_HEADING: Topic = They("could be units, or the headings of the units below");
const CONFLICTS: Topic = They("say two things that cannot both hold");

type Put = (Topic, Problem);

impl Topic {
    pub fn of(doubt: &Doubt, catalogue: &Catalogue) -> Topic {
        put(doubt, &|_| "", catalogue).0
    }

    pub fn of_several(self) -> &'static str {
        match self {
            Topic::Remarks => "look like remarks, and not like settings, headings or entries",
            Topic::Guesses => "are guesses",
            Topic::Mistakes(Code::NoPrice) => "have something that the tables have no price for",
            Topic::Mistakes(Code::OutOfRange) => "have a number that is out of range",
            Topic::Mistakes(_) => "cannot be priced as they stand",
            They(what) => what,
        }
    }

    fn say(self, code: Code, message: &str, help: &str) -> Put {
        (self, code.nowhere(message).help(help))
    }

    fn ambiguous(self, message: &str, help: &str) -> Put {
        self.say(Code::Ambiguous, message, help)
    }

    fn missing(self, message: &str, help: &str) -> Put {
        self.say(Code::Missing, message, help)
    }
}

/// `words_at` gives the words of the list in a span.
pub fn problem<'t>(
    doubt: &Doubt,
    words_at: &dyn Fn(Span) -> &'t str,
    catalogue: &Catalogue,
) -> Problem {
    let (_, mut problem) = put(doubt, words_at, catalogue);
    problem.span = Some(doubt.span);
    problem
}

fn put<'t>(doubt: &Doubt, words_at: &dyn Fn(Span) -> &'t str, catalogue: &Catalogue) -> Put {
    let words = &words_at(doubt.span).replace('\n', " ");
    let cited = cite(words);
    match &doubt.cause {
        Cause::Sentence => Topic::Remarks.say(
            Code::Syntax,
            "this reads as a sentence, and not as an entry",
            "for a remark, start with `#`; for troops, write only what they are",
        ),
        Cause::OnlyAName => Topic::Remarks.say(
            Code::Syntax,
            "this is not a setting, a heading or an entry",
            "for troops, say what they are (`24 infantry`); for a heading, end with a colon; for a remark, start with `#`",
        ),
        Cause::OnlyPoints(_) => They("give only some points, which could be a limit or a total").ambiguous(
            &format!("{cited} could be the limit, or your own total"),
            "start the line with `Limit:` or `Total:`",
        ),
        Cause::Hashed => They("start with `##`, and could be comments or Markdown headings").ambiguous(
            "this starts with `##`, and could be a comment or troops",
            "start it with one `#`, or with none",
        ),
        Cause::Slip { meant } => They("have a word that looks misspelt").say(
            Code::UnknownWord,
            &format!("unknown word {cited}"),
            &format!("did you mean `{meant}`?"),
        ),
        Cause::Puzzle(puzzle) => of_puzzle(*puzzle, words, catalogue),
        Cause::VagueGrade {
            kind: Kind::General,
            ..
        } => They("have a rating that could be more than one Manx rating").ambiguous(
            &format!("{cited} could be more than one Manx rating"),
            "add `dreadful`, `poor`, `average`, `good` or `brilliant`",
        ),
        Cause::VagueGrade { kind, .. } => {
            let help = match kind {
                Kind::Battalion => "add its class, such as `veteran`, `2nd class` or `militia`",
                Kind::Squad => "add `normal` or `elite`",
                _ => "add `militia`, `line`, `elite` or `guard`",
            };
            They("have a grade that could be more than one Manx grade")
                .ambiguous(&format!("{cited} could be more than one Manx grade"), help)
        }
        Cause::VagueSize => They("give a size, but not in figures").ambiguous(
            &format!("{cited} may stand for a size other than the default"),
            "give its figures or its guns, or take the words out",
        ),
        Cause::MaybeLight => They("skirmish, and could be light infantry or line").ambiguous(
            &format!("{cited} may make this light infantry"),
            "add `light` or `line`",
        ),
        Cause::NoSize(Unsized::Battalion) => They("give no size for their battalions").missing(
            "this battalion has no size",
            "give its figures, or add a line such as `Default: 24 figure battalions`",
        ),
        Cause::NoSize(Unsized::Regiment) => CAVALRY_SIZE.missing(
            "this cavalry has no size",
            "give its figures, or add a line such as `Default: 18 figure regiments`",
        ),
        Cause::NoSize(Unsized::Squadron) => CAVALRY_SIZE.missing(
            "these squadrons have no size",
            "give the figures in each, or add a line such as `Default: 6 figure squadrons`",
        ),
        Cause::NoSubunitSize(Subunit::Base(_)) => They("count bases, but not the figures on a base").ambiguous(
            "it is not clear how many figures these bases hold",
            "write `6 bases of 4 figures`, or add a line such as `Default: 4 figure bases`",
        ),
        Cause::NoSubunitSize(Subunit::Company) => They("count companies, but not the figures in a company").ambiguous(
            "it is not clear how many figures these companies have",
            "give all the figures, or add a line such as `Default: 4 figure companies`",
        ),
        Cause::NoGuns | Cause::NoCalibre => GUNS.missing(
            "this artillery has no calibre",
            "give its guns, as `3 x 8pdr`, or add a line such as `Default: batteries of 3 x 9pdr`",
        ),
        Cause::NoGunCount => GUNS.missing(
            "this does not say how many guns there are",
            "count the models, as `3 x 8pdr`, or add a line such as `Default: batteries of 3 x 9pdr`",
        ),
        Cause::NoScale { men, is_bare: true } => MEN.say(
            Code::OutOfRange,
            &format!(
                "a unit has at most {} figures, not {men}",
                catalogue.most_figures()
            ),
            "if these are men, add a line such as `Scale: 1:20`; if it is the regiment's number, write it as `92nd`",
        ),
        Cause::NoScale { .. } => MEN.missing(
            "these are men, and the list has no scale to turn them into figures",
            "add a line such as `Scale: 1:20`, or give the figures",
        ),
        Cause::NoType { is_heavy: true } => They("have heavy cavalry, which could be dragoons or cuirassiers").missing(
            "heavy cavalry could be dragoons or cuirassiers",
            "write `dragoons`, `cuirassiers` or `guard heavy`",
        ),
        Cause::NoType { .. } => They("have cavalry of no type").missing(
            "this cavalry has no type",
            "write `hussars`, `light cavalry`, `dragoons`, `lancers`, `cuirassiers` or `cossacks`",
        ),
        Cause::NoRank { .. } => They("have a general, but do not say what he commands").missing(
            "it is not clear what this general commands",
            "add `CinC`, `general of division`, `cavalry general`, `general of brigade` or `ally-general`",
        ),
        Cause::FootOrHorse => They("could be infantry or cavalry").ambiguous(
            &format!("{cited} could be foot or horse"),
            "add `infantry` or `cavalry`",
        ),
        Cause::Number(number) => of_number(*number, &cited),
        Cause::EachOrAll => They("have a size that could be for each unit, or for all of them").ambiguous(
            &format!("{cited} could be the size of each, or of all of them"),
            "add `each` or `in all`",
        ),
        Cause::NoCount => NO_COUNT.ambiguous(
            &format!("{cited} says that there are several, but not how many"),
            "put the count first, as `2 x`",
        ),
        Cause::LoneCompany {
            figures: Some(figures),
        } => COMPANIES.say(
            Code::OutOfRange,
            &format!(
                "a squad or company has {} figures, not {}",
                catalogue.squads.figures, figures.value
            ),
            &format!(
                "write how many squads, as `2 musket squads`; or buy a battalion, as `{} light infantry`",
                figures.value
            ),
        ),
        Cause::LoneCompany { figures: None } => COMPANIES.ambiguous(
            &format!(
                "only a light or rifle company of {} figures can be bought alone",
                catalogue.squads.figures
            ),
            "write it as `rifle squad` or `musket squad`, or count its figures in its battalion",
        ),
        Cause::HeadingNumber {
            has_commander: true,
        } => HEADING_NUMBER.ambiguous(
            &format!("{cited} may be a commander's rating in another game"),
            "to buy him, give him a rating such as `average`; or take the number out",
        ),
        Cause::HeadingNumber { .. } => HEADING_NUMBER.ambiguous(
            &format!("it is not clear what {cited} means on a heading"),
            "take it out of a heading; for a unit, say what it is, as `24 infantry`",
        ),
        Cause::EmptyHeading => They("speak of troops like headings, but have nothing under them").ambiguous(
            "this heading speaks of troops, but has nothing under it",
            "if it is a unit, give its size; if not, start it with `#`",
        ),
        Cause::WrongSummary => They("are headings with numbers that their entries do not add up to").ambiguous(
            &format!("the entries under this heading do not add up to {cited}"),
            "take the numbers out, or put them on a line of their own to buy them",
        ),
        Cause::HeadingOption(_) => They("are headings with a word that may be meant for their units").ambiguous(
            &format!("{cited} may be meant for the units under this heading"),
            "say it on each of them; if it is only a name, put it in quotes",
        ),
        Cause::HeadingOrTroops { indent: Some(_) } => UNIT_OR_HEADING.ambiguous(
            "these are troops, but have entries indented beneath them",
            "to make it a heading, end it with a colon; otherwise line the entries up",
        ),
        Cause::HeadingOrTroops { .. } => UNIT_OR_HEADING.ambiguous(
            "this could be a unit, or the heading of the units below",
            "end a heading with a colon, or start a unit with `1 x`",
        ),
        Cause::Conflict { other } => CONFLICTS.say(
            Code::Conflict,
            &format!("{cited} conflicts with {}", cite(words_at(*other))),
            "keep one of them; put a name before a colon, and each purchase on a line of its own",
        ),
        Cause::Misplaced(kind) => {
            let help = match kind {
                Kind::Cavalry | Kind::Artillery => {
                    "its grades are `militia`, `line`, `elite` and `guard`; put a name before a colon"
                }
                _ => "take it out, give it a line of its own, or, if it is a name, put it before a colon",
            };
            let message = format!("{cited} does not apply to {}", kind.name());
            UNCLEAR.say(Code::Conflict, &message, help)
        }
        Cause::NoSuchGun { calibre, nearest } => {
            let nearest = series(nearest.iter().map(|gun| cite(gun)), "or");
            let help = format!(
                "use the nearest, {nearest}; add it in house rules; or agree a price, and write `special, 15 pts`"
            );
            They("have guns that the tables lack").say(
                Code::NoPrice,
                &format!("the tables have no {calibre}"),
                &help,
            )
        }
        Cause::Guess { is_always_asked: true, message, help, .. } => {
            UNIT_OR_HEADING.ambiguous(message, help)
        }
        Cause::Guess { message, help, .. } => Topic::Guesses.ambiguous(message, help),
        Cause::Mistake {
            code,
            message,
            help,
        } => {
            let help = help.clone();
            (Topic::Mistakes(*code), Problem { help, ..code.nowhere(message) })
        }
    }
}

fn of_puzzle(puzzle: Puzzle, words: &str, catalogue: &Catalogue) -> Put {
    let cited = cite(words);
    let only_the_table = "write only what will be on the table; a remark goes after ` # `";
    match puzzle {
        Puzzle::Denial => UNCLEAR.ambiguous(
            &format!("{cited} denies something, which may change what is bought"),
            only_the_table,
        ),
        Puzzle::Unclear => UNCLEAR.ambiguous(
            &format!("{cited} leaves it unclear what is bought"),
            only_the_table,
        ),
        Puzzle::Absent => They("have troops that may not be fielded").ambiguous(
            &format!("{cited} may mean that these troops are not fielded"),
            only_the_table,
        ),
        Puzzle::NotWhole => UNCLEAR.ambiguous(
            &format!("{cited} is not one whole number"),
            "write the number that will be on the table",
        ),
        Puzzle::SeveralUnits(_) => NO_COUNT.ambiguous(
            "this names more than one unit, but gives no count",
            "say how many there are, as `2 x 24`, or give each a line of its own",
        ),
        Puzzle::CountOfEach { .. } => {
            They("have a count that could be for each unit named, or for all").ambiguous(
                &format!("{cited} could be for each of the units named, or for them all"),
                "give the number in all, without `each`",
            )
        }
        Puzzle::AnotherPurchase => They("may have another purchase on them").ambiguous(
            &format!("it is not clear whether {cited} is another purchase, or for which"),
            "give each unit a line of its own, or put a name before a colon",
        ),
        Puzzle::NoProfile => UNCLEAR.missing(
            "the profile's name is missing",
            "write it in quotes: `profile \"Young Guard\"`",
        ),
        Puzzle::UnknownWord => {
            let help = match suggestion(words, &catalogue.vocabulary) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "a name goes before the colon, and a remark after ` # `".to_owned(),
            };
            They("have an unknown word after the colon").say(
                Code::UnknownWord,
                &format!("unknown word {cited}"),
                &help,
            )
        }
    }
}

fn of_number(doubtful: DoubtfulNumber, cited: &str) -> Put {
    let number = doubtful.number;
    let size_or_count = format!(
        "write `{number} figures` for a size or `{number} units` for a count; in a name, write `No. {number}`"
    );
    let (they, message, help) = match doubtful.dilemma {
        Dilemma::UnitsOrFigures => (
            "have a number that could be units or figures",
            format!("{cited} could be {number} units or {number} figures"),
            size_or_count,
        ),
        Dilemma::NameOrFigures => (
            "have a number that could be the regiment's, or its size",
            format!("{cited} could be the regiment's number, or its size"),
            size_or_count,
        ),
        Dilemma::UnitsOrName => (
            "have a number that could be the regiment's, or a count",
            format!("{cited} could be the regiment's number, or a count"),
            format!("write `No. {number}` for a name, or `{number} x` for a count"),
        ),
        Dilemma::SquadOrUnits => (
            "have light infantry that could be one squad, or several battalions",
            format!("{cited} could be the figures of a squad, or {number} battalions"),
            format!("write `1 squad` or `{number} battalions`"),
        ),
        Dilemma::Small => (
            "have a number that looks too small to be figures",
            format!("{cited} looks too small to be figures"),
            size_or_count,
        ),
        Dilemma::Stray => (
            "have a number with nothing to say what it counts",
            format!("it is not clear what {cited} counts"),
            size_or_count,
        ),
        Dilemma::PointsOrFigures => (
            "have a number that could be points or figures",
            format!("{cited} could be points or figures"),
            format!("write `{number} pts` or `{number} figures`"),
        ),
        Dilemma::MenOrFigures => (
            "have a number that could be men",
            format!("{cited} could be men"),
            format!("write `{number} men`, or give the figures"),
        ),
        Dilemma::BatteriesOrGuns => (
            "have a number that could be guns or batteries",
            format!("{cited} could count guns or batteries"),
            "write `guns` or `batteries` beside it".to_owned(),
        ),
    };
    They(they).ambiguous(&message, &help)
}
