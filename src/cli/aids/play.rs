//! `muster play`.

use super::{Dice, how_many, show};
use crate::aids::Aid;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::cite;
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::{Catalogue, Quality, Rank, Rating};
use crate::cli::console::{Console, Status};
use crate::cli::input::Rules;
use crate::cli::keyword;
use crate::cli::output::Output;
use crate::job::aid::manx::{self, Brigade, Shots, StaffGroup};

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

fn rating(text: &str, catalogue: &Catalogue) -> Result<Rating, Problem> {
    let text = fold(text);
    let by_number = text
        .parse()
        .ok()
        .and_then(|bonus| catalogue.staff.rating_of(bonus));
    by_number
        .map_or_else(|| Rating::from_id(&text), Ok)
        .map_err(|help| {
            Code::Usage
                .nowhere(format!("{} is no rating from -1 to +3", cite(&text)))
                .help(help)
        })
}

/// `14:veteran` or `14 veteran`.
fn remnant<T>(text: &str, class: impl Fn(&str) -> Result<T, String>) -> Result<(u32, T), Problem> {
    let (figures, word) = text.split_once([':', ' ']).unwrap_or((text, ""));
    let unreadable = |help: String| {
        Code::Usage
            .nowhere(format!("cannot read {}", cite(text)))
            .help(help)
    };
    let figures = figures
        .parse()
        .ok()
        .filter(|&figures| figures > 0)
        .ok_or_else(|| unreadable("write figures, then class: `14:veteran`".to_owned()))?;
    Ok((figures, class(&fold(word.trim())).map_err(unreadable)?))
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        self.output.one(console, |look| {
            show(look, self.aid.run(&*self.rules.load()?))
        })
    }
}

impl Command {
    fn run(&self, catalogue: &Catalogue) -> Result<Aid, Problem> {
        match self {
            Command::BrigadeMorale {
                lost,
                fresh,
                rating: text,
                dice,
            } => manx::brigade_morale(
                Brigade {
                    lost: *lost,
                    fresh: *fresh,
                    bonus: catalogue.staff.bonus[&rating(text, catalogue)?],
                },
                &dice.throw(),
            ),
            Command::Skirmish { figures, dispersed } => {
                manx::skirmish(*figures, *dispersed, catalogue)
            }
            Command::ReformInfantry { battalions } => {
                let class = |word: &str| {
                    catalogue
                        .vocabulary
                        .meaning(word)
                        .and_then(|meaning| meaning.class)
                        .map_or_else(|| catalogue.infantry.classes.find(word), Ok)
                };
                manx::reform_infantry(
                    &battalions
                        .iter()
                        .map(|text| remnant(text, class))
                        .collect::<Result<Vec<_>, _>>()?,
                    catalogue,
                )
            }
            Command::ReformCavalry {
                figures: Some(figures),
                squadron: Some(squadron),
                ..
            } => manx::reform_cavalry(*figures, *squadron, catalogue),
            Command::ReformCavalry { merge, .. } => {
                let class = |word: &str| {
                    if word.is_empty() {
                        Ok(Quality::Line)
                    } else {
                        Quality::from_id(word)
                    }
                };
                manx::merge_squadrons(
                    &merge
                        .iter()
                        .map(|text| remnant(text, class))
                        .collect::<Result<Vec<_>, _>>()?,
                    catalogue,
                )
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
                let shots = skirmishers
                    .zip(*to_hit)
                    .map_or(Shots::Hits(hits.unwrap_or(0)), |(figures, to_hit)| {
                        Shots::Skirmishers { figures, to_hit }
                    });
                manx::staff_fire(
                    shots,
                    StaffGroup {
                        bodyguards: *bodyguards,
                        others: *adcs,
                    },
                    &dice.throw(),
                )
            }
            Command::General { rank, rating: text } => {
                manx::general(*rank, rating(text, catalogue)?, catalogue)
            }
        }
    }
}
