//! Each doubt as an error: its code, what is wrong, and what to write instead.

use super::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber, Subunit, Unsized};
use super::facts::Puzzle;
use super::slips::suggestion;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, series};
use crate::base::keyword::Keyword;
use crate::catalogue::Catalogue;
use crate::roster::Kind;

pub fn problem(doubt: &Doubt, text: &str, catalogue: &Catalogue) -> Problem {
    if let Cause::Conflict { other } = doubt.cause {
        let message = format!(
            "{} conflicts with {}",
            cite(doubt.span.text(text)),
            cite(other.text(text))
        );
        let help =
            "keep one of them; put a name before a colon, and each purchase on a line of its own";
        return Code::Conflict.at(doubt.span, message).help(help);
    }
    problem_about(doubt, doubt.span.text(text), catalogue)
}

/// As [`problem`], for a caller that has the `words` at fault, and not the list's text.
pub fn problem_about(doubt: &Doubt, words: &str, catalogue: &Catalogue) -> Problem {
    let words = &words.replace('\n', " ");
    let cited = cite(words);
    let say = |code: Code, message: &str, help: &str| code.at(doubt.span, message).help(help);
    let ambiguous = |message: &str, help: &str| say(Code::Ambiguous, message, help);
    let missing = |message: &str, help: &str| say(Code::Missing, message, help);
    match &doubt.cause {
        Cause::Sentence => say(
            Code::Syntax,
            "this reads as a sentence, and not as an entry",
            "for a remark, start with `#`; for troops, write only what they are",
        ),
        Cause::OnlyAName => say(
            Code::Syntax,
            "this is not a setting, a heading or an entry",
            "for troops, say what they are (`24 infantry`); for a heading, end with a colon; for a remark, start with `#`",
        ),
        Cause::OnlyPoints(_) => ambiguous(
            &format!("{cited} could be the limit, or your own total"),
            "start the line with `Limit:` or `Total:`",
        ),
        Cause::Hashed => ambiguous(
            "this starts with `##`, and could be a comment or troops",
            "start it with one `#`, or with none",
        ),
        Cause::Slip { meant } => say(
            Code::UnknownWord,
            &format!("unknown word {cited}"),
            &format!("did you mean `{meant}`?"),
        ),
        Cause::Puzzle(puzzle) => of_puzzle(*puzzle, doubt, words, catalogue),
        Cause::VagueGrade {
            kind: Kind::General,
            ..
        } => ambiguous(
            &format!("{cited} could be more than one Manx rating"),
            "add `dreadful`, `poor`, `average`, `good` or `brilliant`",
        ),
        Cause::VagueGrade { kind, .. } => {
            let help = match kind {
                Kind::Battalion => "add its class, such as `veteran`, `2nd class` or `militia`",
                Kind::Squad => "add `normal` or `elite`",
                _ => "add `militia`, `line`, `elite` or `guard`",
            };
            ambiguous(&format!("{cited} could be more than one Manx grade"), help)
        }
        Cause::VagueSize => ambiguous(
            &format!("{cited} may stand for a size other than the default"),
            "give its figures or its guns, or take the words out",
        ),
        Cause::MaybeLight => ambiguous(
            &format!("{cited} may make this light infantry"),
            "add `light` or `line`",
        ),
        Cause::NoSize(Unsized::Battalion) => missing(
            "this battalion has no size",
            "give its figures, or add a line such as `Default: 24 figure battalions`",
        ),
        Cause::NoSize(Unsized::Regiment) => missing(
            "this cavalry has no size",
            "give its figures, or add a line such as `Default: 18 figure regiments`",
        ),
        Cause::NoSize(Unsized::Squadron) => missing(
            "these squadrons have no size",
            "give the figures in each, or add a line such as `Default: 6 figure squadrons`",
        ),
        Cause::NoSubunitSize(Subunit::Base(_)) => ambiguous(
            "it is not clear how many figures these bases hold",
            "write `6 bases of 4 figures`, or add a line such as `Default: 4 figure bases`",
        ),
        Cause::NoSubunitSize(Subunit::Company) => ambiguous(
            "it is not clear how many figures these companies have",
            "give all the figures, or add a line such as `Default: 4 figure companies`",
        ),
        Cause::NoGuns | Cause::NoCalibre => missing(
            "this artillery has no calibre",
            "give its guns, as `3 x 8pdr`, or add a line such as `Default: batteries of 3 x 9pdr`",
        ),
        Cause::NoGunCount => missing(
            "this does not say how many guns there are",
            "count the models, as `3 x 8pdr`, or add a line such as `Default: batteries of 3 x 9pdr`",
        ),
        Cause::NoScale { men, is_bare: true } => say(
            Code::OutOfRange,
            &format!(
                "a unit has at most {} figures, not {men}",
                catalogue.most_figures()
            ),
            "if these are men, add a line such as `Scale: 1:20`; if it is the regiment's number, write it as `92nd`",
        ),
        Cause::NoScale { .. } => missing(
            "these are men, and the list has no scale to turn them into figures",
            "add a line such as `Scale: 1:20`, or give the figures",
        ),
        Cause::NoType { is_heavy: true } => missing(
            "heavy cavalry could be dragoons or cuirassiers",
            "write `dragoons`, `cuirassiers` or `guard heavy`",
        ),
        Cause::NoType { .. } => missing(
            "this cavalry has no type",
            "write `hussars`, `light cavalry`, `dragoons`, `lancers`, `cuirassiers` or `cossacks`",
        ),
        Cause::NoRank { .. } => missing(
            "it is not clear what this general commands",
            "add `CinC`, `general of division`, `cavalry general`, `general of brigade` or `ally-general`",
        ),
        Cause::FootOrHorse => ambiguous(
            &format!("{cited} could be foot or horse"),
            "add `infantry` or `cavalry`",
        ),
        Cause::Number(number) => of_number(*number, doubt, &cited),
        Cause::EachOrAll => ambiguous(
            &format!("{cited} could be the size of each, or of all of them"),
            "add `each` or `in all`",
        ),
        Cause::NoCount => ambiguous(
            &format!("{cited} says that there are several, but not how many"),
            "put the count first, as `2 x`",
        ),
        Cause::LoneCompany {
            figures: Some(figures),
        } => say(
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
        Cause::LoneCompany { figures: None } => ambiguous(
            &format!(
                "only a light or rifle company of {} figures can be bought alone",
                catalogue.squads.figures
            ),
            "write it as `rifle squad` or `musket squad`, or count its figures in its battalion",
        ),
        Cause::HeadingNumber {
            has_commander: true,
        } => ambiguous(
            &format!("{cited} may be a commander's rating in another game"),
            "to buy him, give him a rating such as `average`; or take the number out",
        ),
        Cause::HeadingNumber { .. } => ambiguous(
            &format!("it is not clear what {cited} means on a heading"),
            "take it out of a heading; for a unit, say what it is, as `24 infantry`",
        ),
        Cause::EmptyHeading => ambiguous(
            "this heading speaks of troops, but has nothing under it",
            "if it is a unit, give its size; if not, start it with `#`",
        ),
        Cause::WrongSummary => ambiguous(
            &format!("the entries under this heading do not add up to {cited}"),
            "take the numbers out, or put them on a line of their own to buy them",
        ),
        Cause::HeadingOption(_) => ambiguous(
            &format!("{cited} may be meant for the units under this heading"),
            "say it on each of them; if it is only a name, put it in quotes",
        ),
        Cause::HeadingOrTroops { indent: Some(_) } => ambiguous(
            "these are troops, but have entries indented beneath them",
            "to make it a heading, end it with a colon; otherwise line the entries up",
        ),
        Cause::HeadingOrTroops { .. } => ambiguous(
            "this could be a unit, or the heading of the units below",
            "end a heading with a colon, or start a unit with `1 x`",
        ),
        Cause::Conflict { .. } => say(
            Code::Conflict,
            &format!("{cited} conflicts with another word"),
            "keep one of them",
        ),
        Cause::Misplaced(kind) => say(
            Code::Conflict,
            &format!("{cited} does not apply to {}", kind.name()),
            misplaced_help(*kind),
        ),
        Cause::NoSuchGun { calibre, nearest } => {
            let nearest = series(nearest.iter().map(|gun| cite(gun)), "or");
            let help = format!(
                "use the nearest, {nearest}; add it in house rules; or agree a price, and write `special, 15 pts`"
            );
            say(
                Code::NoPrice,
                &format!("the tables have no {calibre}"),
                &help,
            )
        }
        Cause::Guess { message, help, .. } => ambiguous(message, help),
        Cause::Mistake {
            code,
            message,
            help,
        } => Problem {
            help: help.clone(),
            ..code.at(doubt.span, message)
        },
    }
}

fn of_puzzle(puzzle: Puzzle, doubt: &Doubt, words: &str, catalogue: &Catalogue) -> Problem {
    let cited = cite(words);
    let ambiguous = |message: &str, help: &str| Code::Ambiguous.at(doubt.span, message).help(help);
    let only_the_table = "write only what will be on the table; a remark goes after ` # `";
    match puzzle {
        Puzzle::Denial => ambiguous(
            &format!("{cited} denies something, which may change what is bought"),
            only_the_table,
        ),
        Puzzle::Unclear => ambiguous(
            &format!("{cited} leaves it unclear what is bought"),
            only_the_table,
        ),
        Puzzle::Absent => ambiguous(
            &format!("{cited} may mean that these troops are not fielded"),
            only_the_table,
        ),
        Puzzle::NotWhole => ambiguous(
            &format!("{cited} is not one whole number"),
            "write the number that will be on the table",
        ),
        Puzzle::SeveralUnits(_) => ambiguous(
            "this names more than one unit, but gives no count",
            "say how many there are, as `2 x 24`, or give each a line of its own",
        ),
        Puzzle::CountOfEach { .. } => ambiguous(
            &format!("{cited} could be for each of the units named, or for them all"),
            "give the number in all, without `each`",
        ),
        Puzzle::AnotherPurchase => ambiguous(
            &format!("it is not clear whether {cited} is another purchase, or for which"),
            "give each unit a line of its own, or put a name before a colon",
        ),
        Puzzle::NoProfile => Code::Missing
            .at(doubt.span, "the profile's name is missing")
            .help("write it in quotes: `profile \"Young Guard\"`"),
        Puzzle::UnknownWord => {
            let help = match suggestion(words, &catalogue.vocabulary) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "a name goes before the colon, and a remark after ` # `".to_owned(),
            };
            Code::UnknownWord
                .at(doubt.span, format!("unknown word {cited}"))
                .help(help)
        }
    }
}

fn of_number(doubtful: DoubtfulNumber, doubt: &Doubt, cited: &str) -> Problem {
    let number = doubtful.number;
    let size_or_count = format!(
        "write `{number} figures` for a size or `{number} units` for a count; in a name, write `No. {number}`"
    );
    let (message, help) = match doubtful.dilemma {
        Dilemma::UnitsOrFigures => (
            format!("{cited} could be {number} units or {number} figures"),
            size_or_count,
        ),
        Dilemma::NameOrFigures => (
            format!("{cited} could be the regiment's number, or its size"),
            size_or_count,
        ),
        Dilemma::UnitsOrName => (
            format!("{cited} could be the regiment's number, or a count"),
            format!("write `No. {number}` for a name, or `{number} x` for a count"),
        ),
        Dilemma::SquadOrUnits => (
            format!("{cited} could be the figures of a squad, or {number} battalions"),
            format!("write `1 squad` or `{number} battalions`"),
        ),
        Dilemma::Small => (
            format!("{cited} looks too small to be figures"),
            size_or_count,
        ),
        Dilemma::Stray => (
            format!("it is not clear what {cited} counts"),
            size_or_count,
        ),
        Dilemma::PointsOrFigures => (
            format!("{cited} could be points or figures"),
            format!("write `{number} pts` or `{number} figures`"),
        ),
        Dilemma::MenOrFigures => (
            format!("{cited} could be men"),
            format!("write `{number} men`, or give the figures"),
        ),
        Dilemma::BatteriesOrGuns => (
            format!("{cited} could count guns or batteries"),
            "write `guns` or `batteries` beside it".to_owned(),
        ),
    };
    Code::Ambiguous.at(doubt.span, message).help(help)
}

fn misplaced_help(kind: Kind) -> &'static str {
    match kind {
        Kind::Cavalry | Kind::Artillery => {
            "its grades are `militia`, `line`, `elite` and `guard`; put a name before a colon"
        }
        _ => "take it out, give it a line of its own, or, if it is a name, put it before a colon",
    }
}
