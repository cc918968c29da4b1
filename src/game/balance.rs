//! The biggest fair game from two collections.

use super::{Ratio, Side};
use crate::base::diagnostic::Code;
use crate::catalogue::{Points, RuleId};
use crate::error::Error;
use crate::fit::{Arms, Candidate, Chooser, Chosen};
use crate::price::Priced;

/// Each step down is a lower total, and a game that needs more than this many is not there.
const MOST_STEPS: usize = 400;

#[derive(Clone, Copy)]
pub struct Request {
    pub ratio: Ratio,
    /// The most that the defender may have, in place of his own limit.
    pub points: Option<Points>,
}

struct Player<'a> {
    chooser: Chooser<'a>,
    /// The limit that is written on his force.
    limit: Option<Points>,
    /// The most that he may field. It is more than his limit if the umpire has waived that.
    cap: Points,
}

impl<'a> Player<'a> {
    fn new(collection: &'a Priced, agreed: Option<Points>) -> Result<Player<'a>, Error> {
        let roster = &collection.roster;
        let limit = agreed.or(roster.header.limit);
        let is_binding = agreed.is_some() || roster.must_obey(RuleId::PointsLimit);
        Ok(Player {
            chooser: Chooser::new(collection)?,
            limit,
            cap: limit.filter(|_| is_binding).unwrap_or(collection.total),
        })
    }

    fn largest_total(&self) -> Result<Points, Error> {
        Ok(self.chooser.best(self.cap, None)?.total)
    }

    fn at_most(&self, budget: Points, arms: Arms) -> Option<Candidate> {
        self.chooser.at_most(budget.min(self.cap), arms)
    }

    /// His fair force that is nearest to exact, or else his largest that is too weak.
    fn reply_to(&self, target: &Target, arms: Arms) -> Option<Candidate> {
        let exact = target.exact();
        let below = self.at_most(exact, arms);
        let most = match &below {
            Some(below) if target.miss(below) == 0 => None,
            // A stronger force is of use only if it is about as near.
            Some(below) if target.is_fair(below) => Some(exact + (exact - below.total) + 1),
            _ => Some(target.most_that_is_fair()),
        };
        let above =
            most.and_then(|most| self.chooser.at_least(exact + 1, most.min(self.cap), arms));
        let candidates = above.into_iter().chain(below);
        let (fair, unfair): (Vec<Candidate>, Vec<Candidate>) =
            candidates.partition(|candidate| target.is_fair(candidate));
        let nearest = fair
            .into_iter()
            .min_by_key(|candidate| target.miss(candidate));
        nearest.or_else(|| {
            unfair
                .into_iter()
                .find(|candidate| candidate.total <= exact)
        })
    }

    fn chosen(&self, candidate: &Candidate) -> Result<Chosen, Error> {
        self.chooser.chosen(candidate, self.limit)
    }
}

/// What one side should field, against the points that the other has.
struct Target {
    ratio: Ratio,
    side: Side,
    against: Points,
}

impl Target {
    fn exact(&self) -> Points {
        self.ratio.at_most_exact(self.side, self.against)
    }

    fn most_that_is_fair(&self) -> Points {
        if self.ratio.or_more && self.side == Side::Attacker {
            return Points::MAX;
        }
        self.ratio.at_most_fair(self.side, self.against)
    }

    fn is_fair(&self, candidate: &Candidate) -> bool {
        let [attacker, defender] = self.side.pair(candidate.total, self.against);
        self.ratio.is_fair(attacker, defender)
    }

    /// How far from exact the game would be, in no unit but comparably.
    fn miss(&self, candidate: &Candidate) -> i128 {
        let totals = self.side.pair(candidate.total, self.against);
        let [attacker, defender] = self.ratio.weights(totals);
        (attacker - defender).abs()
    }
}

/// The attacker's force, then the defender's.
pub fn balance(collections: [&Priced; 2], request: Request) -> Result<[Chosen; 2], Error> {
    let ratio = request.ratio;
    let attacker = Player::new(collections[0], None)?;
    let defender = Player::new(collections[1], request.points)?;
    let attackers_most = attacker.largest_total()?;
    let defenders_most = defender.largest_total()?;
    // A smaller game with an arm missing is better than none.
    for arms in [Arms::Every, Arms::Any] {
        if let Some([attacking, defending]) = step_down([&attacker, &defender], ratio, arms) {
            return Ok([attacker.chosen(&attacking)?, defender.chosen(&defending)?]);
        }
    }
    let message = format!(
        "no two legal forces are within {}% of {ratio}: the attacker can field at most {attackers_most} points, and the defender {defenders_most}",
        ratio.tolerance
    );
    let help = "allow more --tolerance, try another ratio, or add some small units";
    Err(Code::NoSolution.nowhere(message).help(help).into())
}

/// The side that runs short fields all it can, and the other comes as near as it can.
/// If that is unfair, the other's force is now the one that runs short.
fn step_down(players: [&Player; 2], ratio: Ratio, arms: Arms) -> Option<[Candidate; 2]> {
    let attacker = players[0].at_most(Points::MAX, arms)?;
    let defender = players[1].at_most(Points::MAX, arms)?;
    let mut replying = ratio.stronger([attacker.total, defender.total]);
    let mut fielded = match replying {
        Side::Attacker => defender,
        Side::Defender => attacker,
    };
    for _ in 0..MOST_STEPS {
        let target = Target {
            ratio,
            side: replying,
            against: fielded.total,
        };
        let reply = players[replying as usize].reply_to(&target, arms)?;
        if target.is_fair(&reply) {
            return Some(replying.pair(reply, fielded));
        }
        fielded = reply;
        replying = replying.other();
    }
    None
}
