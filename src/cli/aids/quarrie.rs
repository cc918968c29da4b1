//! `muster quarrie`.

use super::{Dice, show};
use crate::aids::Aid;
use crate::base::diagnostic::{Code, Problem};
use crate::catalogue::Catalogue;
use crate::cli::console::{Console, Exit};
use crate::cli::keyword;
use crate::cli::output::Output;
use crate::cli::printer::Outcome;
use crate::job::Look;
use crate::job::aid::quarrie::{self, Circumstance, Direction, Fighter, Firer, Profile};
use crate::job::aid::quarrie_profiles;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster quarrie profiles france")]
pub struct Args {
    #[command(subcommand)]
    aid: Command,
    #[command(flatten)]
    output: Output,
}

fn adjustment() -> clap::builder::RangedI64ValueParser<i32> {
    clap::value_parser!(i32).range(-20..=20)
}

#[derive(clap::Args)]
struct TroopsArgs {
    /// A nation and a type, such as French Old Guard
    #[arg(required = true)]
    profile: Vec<String>,
    /// Your own modifier, for veterans, conscripts or mounts
    #[arg(long, value_name = "N", value_parser = adjustment(), default_value_t = 0, allow_negative_numbers = true)]
    adjust: i32,
}

impl TroopsArgs {
    fn profile(&self) -> Result<Profile, Problem> {
        quarrie::find(&self.profile.join(" "), &Catalogue::manx())
    }
}

#[derive(clap::Subcommand)]
enum Command {
    /// The national characteristics, with classes and charge distances
    #[command(after_help = "Example:\n  muster quarrie profiles britain")]
    Profiles {
        /// One nation, instead of all nine tables
        nation: Option<String>,
    },
    /// Each side's modifier, and the chances of each result
    #[command(
        after_help = "Example:\n  muster quarrie melee \"French Hussar\" \"British Line\" --attacker charging"
    )]
    Melee(MeleeArgs),
    /// The modifier for musketry or artillery
    #[command(after_help = "Example:\n  muster quarrie fire British Rifles --fired")]
    Fire {
        #[command(flatten)]
        troops: TroopsArgs,
        /// It fired or fought last turn
        #[arg(long)]
        fired: bool,
        /// It is faltering or unformed
        #[arg(long)]
        unformed: bool,
    },
    /// The modifier for a unit's morale test
    #[command(after_help = "Example:\n  muster quarrie morale Prussian Landwehr --general")]
    Morale {
        #[command(flatten)]
        troops: TroopsArgs,
        /// A general is attached
        #[arg(long)]
        general: bool,
    },
    /// The class that a brigade tests as
    #[command(after_help = "Example:\n  muster quarrie brigade French Fusilier")]
    Brigade(TroopsArgs),
    /// The modifier for a pursuit test
    #[command(after_help = "Example:\n  muster quarrie pursuit British Hussar --general")]
    Pursuit {
        #[command(flatten)]
        troops: TroopsArgs,
        /// A general is attached
        #[arg(long)]
        general: bool,
        /// Which way a Control of Choice goes
        #[arg(long, value_parser = ["+1", "1", "-1"], allow_negative_numbers = true)]
        choice: Option<String>,
    },
}

#[derive(clap::Args)]
struct MeleeArgs {
    /// The attacker's nation and type, in quotes
    #[arg(value_name = "ATTACKER")]
    first: String,
    /// The defender's
    #[arg(value_name = "DEFENDER")]
    second: String,
    /// The attacker's circumstances, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = keyword::<Circumstance>())]
    attacker: Vec<Circumstance>,
    /// The defender's, from the same words
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = keyword::<Circumstance>(), hide_possible_values = true)]
    defender: Vec<Circumstance>,
    /// Each side's figures, for outnumbering: 24,36
    #[arg(long, value_name = "A,D", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..=1000))]
    figures: Vec<u32>,
    /// The round; a charge counts only in the first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    round: u32,
    /// Your own modifier for the attacker; or for both, as 1,-1
    #[arg(long, value_name = "A[,D]", value_delimiter = ',', value_parser = adjustment(), allow_hyphen_values = true)]
    adjust: Vec<i32>,
    #[command(flatten)]
    dice: Dice,
}

impl MeleeArgs {
    fn run(&self) -> Result<Aid, Problem> {
        if !matches!(self.figures.len(), 0 | 2) || self.adjust.len() > 2 {
            return Err(Code::Usage
                .nowhere("a melee has two sides")
                .help("give the attacker's number, then the defender's: --figures 24,36"));
        }
        let attacker = self.fighter(0, &self.first, &self.attacker)?;
        let defender = self.fighter(1, &self.second, &self.defender)?;
        quarrie::melee(&attacker, &defender, self.round, &self.dice.throw())
    }

    /// `position` is this side's place in `--figures` and `--adjust`.
    fn fighter<'a>(
        &self,
        position: usize,
        name: &str,
        circumstances: &'a [Circumstance],
    ) -> Result<Fighter<'a>, Problem> {
        Ok(Fighter {
            profile: quarrie::find(name, &Catalogue::manx())?,
            circumstances,
            figures: self.figures.get(position).copied(),
            adjust: self.adjust.get(position).copied().unwrap_or(0),
        })
    }
}

fn direction(choice: &str) -> Direction {
    if choice.starts_with('-') {
        Direction::Down
    } else {
        Direction::Up
    }
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.output.one(console, |look| self.aid.run(look))
    }
}

impl Command {
    fn run(&self, look: Look) -> Outcome {
        let aid = match self {
            Command::Profiles { nation } => return quarrie_profiles(nation.as_deref(), look),
            Command::Melee(melee) => melee.run(),
            Command::Fire {
                troops,
                fired,
                unformed,
            } => {
                let firer = Firer {
                    has_fired: *fired,
                    is_unformed: *unformed,
                };
                Ok(quarrie::fire(&troops.profile()?, firer, troops.adjust))
            }
            Command::Morale { troops, general } => {
                Ok(quarrie::morale(&troops.profile()?, *general, troops.adjust))
            }
            Command::Brigade(troops) => Ok(quarrie::brigade(&troops.profile()?, troops.adjust)),
            Command::Pursuit {
                troops,
                general,
                choice,
            } => {
                let chosen = choice.as_deref().map(direction);
                quarrie::pursuit(&troops.profile()?, *general, chosen, troops.adjust)
            }
        };
        show(look, aid)
    }
}
