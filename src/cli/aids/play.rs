//! `muster play`.

use super::{Dice, how_many, show};
use crate::aids::Aid;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::cite;
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::{Catalogue, Class, Id, Quality, Rank, Rating};
use crate::cli::console::{Console, Exit};
use crate::cli::input::Rules;
use crate::cli::keyword;
use crate::cli::output::Output;
use crate::job::aid::manx::{self, Brigade, Remnant, Shots, StaffGroup};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  muster play brigade-morale --lost 2 --fresh 2 --rating average"
)]
pub struct Args {
    #[command(subcommand)]
    aid: Command,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// A brigade's chance to pass morale
    #[command(
        after_help = "Example:\n  muster play brigade-morale --lost 2 --fresh 2 --rating average --dice 3,4"
    )]
    BrigadeMorale {
        /// Battalions destroyed, routing or retiring
        #[arg(long, value_name = "N", value_parser = how_many())]
        lost: u32,
        /// Fresh battalions left
        #[arg(long, value_name = "N", value_parser = how_many())]
        fresh: u32,
        /// The commander's rating: a word, or -1 to +3
        #[arg(long, default_value = "average", allow_negative_numbers = true)]
        rating: String,
        #[command(flatten)]
        dice: Dice,
    },
    /// How a light battalion deploys, and its fire dice
    #[command(after_help = "Example:\n  muster play skirmish --figures 36")]
    Skirmish {
        /// The battalion's figures
        #[arg(long, value_name = "N")]
        figures: u32,
        /// All of it skirmishes
        #[arg(long)]
        dispersed: bool,
    },
    /// Make one battalion out of what is left of several
    #[command(after_help = "Example:\n  muster play reform-infantry 14:veteran 11:1st-class")]
    ReformInfantry {
        /// Each battalion's figures and class
        #[arg(required = true, value_name = "FIGURES:CLASS")]
        battalions: Vec<String>,
    },
    /// Re-form a regiment after its walkabout, or merge squadrons
    #[command(after_help = "Example:\n  muster play reform-cavalry --figures 21 --squadron 8")]
    ReformCavalry {
        /// The figures that are left
        #[arg(
            long,
            value_name = "N",
            required_unless_present = "merge",
            requires = "squadron"
        )]
        figures: Option<u32>,
        /// The original size of a squadron
        #[arg(long, value_name = "N", requires = "figures")]
        squadron: Option<u32>,
        /// Squadrons of one type to merge, such as 4:elite 5:line
        #[arg(long, value_name = "FIGURES[:CLASS]", num_args = 1.., value_delimiter = ',', conflicts_with = "figures")]
        merge: Vec<String>,
    },
    /// Whether a general falls in place of an officer
    #[command(after_help = "Example:\n  muster play officer-loss --roll")]
    OfficerLoss(Dice),
    /// The chance that skirmishers hit a general
    #[command(
        after_help = "Example:\n  muster play staff-fire --skirmishers 6 --to-hit 5 --bodyguards 1 --adcs 2"
    )]
    StaffFire {
        /// Skirmish figures firing
        #[arg(long, value_name = "N", value_parser = how_many(), required_unless_present = "hits", requires = "to_hit")]
        skirmishers: Option<u32>,
        /// The lowest score on a d6 that hits, from your rulebook
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=6), conflicts_with = "hits")]
        to_hit: Option<u32>,
        /// Hits already scored, in place of --skirmishers
        #[arg(long, value_name = "N", value_parser = how_many(), conflicts_with = "skirmishers")]
        hits: Option<u32>,
        /// His bodyguards
        #[arg(long, value_name = "N", value_parser = how_many(), default_value_t = 0)]
        bodyguards: u32,
        /// His ADCs, and anyone else in the group
        #[arg(long, value_name = "N", value_parser = how_many(), default_value_t = 0)]
        adcs: u32,
        #[command(flatten)]
        dice: Dice,
    },
    /// What a general adds to morale, rallies and melee
    #[command(after_help = "Example:\n  muster play general --rank cavalry-general --rating good")]
    General {
        /// His role
        #[arg(long, value_parser = keyword::<Rank>(), ignore_case = true)]
        rank: Rank,
        /// His rating: a word, or -1 to +3
        #[arg(long, default_value = "average", allow_negative_numbers = true)]
        rating: String,
    },
}

/// A word, such as `good`, or a number, such as `+1`.
fn read_rating(text: &str, catalogue: &Catalogue) -> Result<Rating, Problem> {
    let text = fold(text);
    if let Ok(bonus) = text.parse()
        && let Some(rating) = catalogue.staff.rating_of(bonus)
    {
        return Ok(rating);
    }
    let message = format!("{} is no rating from -1 to +3", cite(&text));
    Rating::from_id(&text).map_err(|help| Code::Usage.nowhere(message).help(help))
}

/// Each is `14:veteran` or `14 veteran`. For a word that is no class, `read_class` gives the help.
fn read_remnants<C>(
    texts: &[String],
    read_class: impl Fn(&str) -> Result<C, String>,
) -> Result<Vec<Remnant<C>>, Problem> {
    let mut remnants = Vec::new();
    for text in texts {
        let unreadable = Code::Usage.nowhere(format!("cannot read {}", cite(text)));
        let (figures, word) = text.split_once([':', ' ']).unwrap_or((text, ""));
        let Ok(figures @ 1..) = figures.parse::<u32>() else {
            return Err(unreadable.help("write figures, then class: `14:veteran`"));
        };
        let class = read_class(&fold(word.trim())).map_err(|help| unreadable.help(help))?;
        remnants.push(Remnant { figures, class });
    }
    Ok(remnants)
}

fn infantry_class(word: &str, catalogue: &Catalogue) -> Result<Id<Class>, String> {
    let meaning = catalogue.vocabulary.meaning(word);
    match meaning.and_then(|meaning| meaning.class) {
        Some(class) => Ok(class),
        None => catalogue.infantry.classes.find(word),
    }
}

fn cavalry_class(word: &str) -> Result<Quality, String> {
    match word {
        "" => Ok(Quality::Line),
        _ => Quality::from_id(word),
    }
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.output.one(console, |look| {
            let catalogue = self.rules.load()?;
            show(look, self.aid.run(&catalogue))
        })
    }
}

impl Command {
    fn run(&self, catalogue: &Catalogue) -> Result<Aid, Problem> {
        match self {
            Command::BrigadeMorale {
                lost,
                fresh,
                rating,
                dice,
            } => {
                let rating = read_rating(rating, catalogue)?;
                let brigade = Brigade {
                    lost: *lost,
                    fresh: *fresh,
                    bonus: catalogue.staff.bonus[&rating],
                };
                manx::brigade_morale(brigade, &dice.throw())
            }
            Command::Skirmish { figures, dispersed } => {
                manx::skirmish(*figures, *dispersed, catalogue)
            }
            Command::ReformInfantry { battalions } => {
                let parents = read_remnants(battalions, |word| infantry_class(word, catalogue))?;
                Ok(manx::reform_infantry(&parents, catalogue)?.aid)
            }
            Command::ReformCavalry {
                figures: Some(figures),
                squadron: Some(squadron),
                ..
            } => Ok(manx::reform_cavalry(*figures, *squadron, catalogue)?.aid),
            Command::ReformCavalry { merge, .. } => {
                let parts = read_remnants(merge, cavalry_class)?;
                Ok(manx::merge_squadrons(&parts, catalogue)?.aid)
            }
            Command::OfficerLoss(dice) => manx::officer_loss(&dice.throw()),
            Command::StaffFire {
                skirmishers,
                to_hit,
                hits,
                bodyguards,
                adcs,
                dice,
            } => {
                let shots = match skirmishers.zip(*to_hit) {
                    Some((figures, to_hit)) => Shots::Skirmishers { figures, to_hit },
                    None => Shots::Hits(hits.unwrap_or(0)),
                };
                let group = StaffGroup {
                    bodyguards: *bodyguards,
                    others: *adcs,
                };
                manx::staff_fire(shots, group, &dice.throw())
            }
            Command::General { rank, rating } => {
                manx::general(*rank, read_rating(rating, catalogue)?, catalogue)
            }
        }
    }
}
