//! A game of any units: each side steps down in turn, until the two are fair.

use super::{Player, no_game, with_most_arms};
use crate::base::hint::Hint;
use crate::catalogue::Points;
use crate::error::Error;
use crate::fit::{Arms, Candidate};
use crate::game::target::Target;
use crate::game::{Ratio, Side};

/// Each step down is a lower total, and the search gives up after this many.
const MOST_STEPS: usize = 400;

pub fn game(players: &[Player; 2], ratio: Ratio) -> Result<[Candidate; 2], Error> {
    let game = with_most_arms(|arms| step_down(players, ratio, arms), |force| force.total);
    if let Some(game) = game {
        return Ok(game);
    }
    let largest = |player: &Player| player.chooser.best(player.cap, None);
    let attackers_most = largest(&players[0])?.total;
    let defenders_most = largest(&players[1])?.total;
    let detail = format!(
        "the attacker can field at most {attackers_most} points, and the defender {defenders_most}"
    );
    let hint = Hint::MoreTolerance;
    let help = format!("allow more tolerance{hint}, try another ratio, or add some small units");
    Err(no_game(players, ratio, "legal forces", &detail, &help))
}

/// The side that runs short fields all it can, and the other comes as near as it can.
/// If that is unfair, the other's force is now the one that runs short.
fn step_down(players: &[Player; 2], ratio: Ratio, arms: [Arms; 2]) -> Option<[Candidate; 2]> {
    let attacker = players[0].at_most(Points::MAX, arms[0])?;
    let defender = players[1].at_most(Points::MAX, arms[1])?;
    let mut replying = ratio.stronger([attacker.total, defender.total]);
    let mut fielded = match replying {
        Side::Attacker => defender,
        Side::Defender => attacker,
    };
    for _ in 0..MOST_STEPS {
        let target = Target::new(ratio, replying, fielded.total);
        let reply = players[replying as usize].reply_to(&target, arms[replying as usize])?;
        if target.is_fair(reply.total) {
            return Some(replying.pair(reply, fielded));
        }
        fielded = reply;
        replying = replying.other();
    }
    players[0].chooser.has_run_out.set(true);
    None
}

impl Player<'_> {
    fn at_most(&self, budget: Points, arms: Arms) -> Option<Candidate> {
        self.chooser.at_most(budget.min(self.cap), arms)
    }

    /// His fair force that is nearest to exact, or else his largest that is too weak.
    fn reply_to(&self, target: &Target, arms: Arms) -> Option<Candidate> {
        let exact = target.at_most_exact();
        let below = self.at_most(exact, arms);
        let most = match below.as_ref().map(|below| below.total) {
            Some(below) if target.miss(below) == 0 => None,
            // A stronger force is of use only if it is about as near.
            Some(below) if target.is_fair(below) => Some(exact + (exact - below) + 1),
            _ => Some(target.most_that_is_fair()),
        };
        let above =
            most.and_then(|most| self.chooser.at_least(exact + 1, most.min(self.cap), arms));
        let above = above.filter(|above| target.is_fair(above.total));
        let fairest = |reply: &Candidate| (!target.is_fair(reply.total), target.miss(reply.total));
        above.into_iter().chain(below).min_by_key(fairest)
    }
}
