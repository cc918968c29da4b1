//! The terms of a game: two totals against an agreed ratio.

use std::fmt;

use crate::base::diagnostic::{Code, Problem};
use crate::base::text::fold;
use crate::catalogue::{Catalogue, Points, Scenario};

/// What two players have agreed a fair game to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    pub(crate) parts: [u32; 2],
    pub(crate) tolerance: u32,
    /// The attacker may have any amount more than his share.
    pub(crate) or_more: bool,
}

/// Indexes a pair of totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Attacker, Side::Defender];

    pub fn other(self) -> Side {
        Side::BOTH[1 - self as usize]
    }

    /// This side's thing and the other's, with the attacker's first.
    pub fn pair<T>(self, own: T, other: T) -> [T; 2] {
        match self {
            Side::Attacker => [own, other],
            Side::Defender => [other, own],
        }
    }

    pub fn name(self) -> &'static str {
        ["attacker", "defender"][self as usize]
    }

    /// To start a line.
    pub fn title(self) -> &'static str {
        ["Attacker", "Defender"][self as usize]
    }
}

impl Ratio {
    /// Attacker to defender, fair within `tolerance` per cent.
    ///
    /// Gives `None` unless both parts are from 1 to 1,000 and the tolerance is at most 100.
    pub fn new(attacker: u32, defender: u32, tolerance: u32) -> Option<Ratio> {
        let parts = [attacker, defender];
        let is_valid = parts.iter().all(|part| (1..=1000).contains(part)) && tolerance <= 100;
        is_valid.then_some(Ratio {
            parts,
            tolerance,
            or_more: false,
        })
    }

    /// The same ratio, but any stronger attacker is fair too, as against a fortified position.
    #[must_use]
    pub fn or_more(self) -> Ratio {
        Ratio {
            or_more: true,
            ..self
        }
    }

    /// Whether these totals make a fair game.
    pub fn is_fair(&self, attacker: i64, defender: i64) -> bool {
        let [attacker, defender] = self.weights([attacker, defender]);
        let gap = (attacker - defender).abs();
        let is_near = gap * 100 <= i128::from(self.tolerance) * attacker.max(defender);
        is_near || self.or_more && attacker > defender
    }

    pub(crate) fn of(scenario: Scenario, catalogue: &Catalogue) -> Ratio {
        Ratio {
            parts: catalogue.scenarios[&scenario],
            tolerance: catalogue.rulings.tolerance,
            or_more: scenario == Scenario::Fortified,
        }
    }

    /// Each total times the other side's part: equal when the ratio is exact.
    pub(crate) fn weights(&self, totals: [Points; 2]) -> [i128; 2] {
        Side::BOTH.map(|side| {
            i128::from(totals[side as usize]) * i128::from(self.parts[side.other() as usize])
        })
    }

    pub(crate) fn stronger(&self, totals: [Points; 2]) -> Side {
        let [attacker, defender] = self.weights(totals);
        if attacker > defender {
            Side::Attacker
        } else {
            Side::Defender
        }
    }

    /// How far from exact, in so many `parts` of the whole. Rounded up, so that it never hides a miss.
    pub(crate) fn miss(&self, totals: [Points; 2], parts: i128) -> i128 {
        let [attacker, defender] = self.weights(totals);
        let gap = (attacker - defender).abs();
        let larger = attacker.max(defender);
        (gap * parts + larger - 1).checked_div(larger).unwrap_or(0)
    }

    /// The least tolerance that would take these totals for the ratio.
    pub(crate) fn tolerance_needed(&self, totals: [Points; 2]) -> i128 {
        self.miss(totals, 100)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [attacker, defender] = self.parts;
        let or_more = if self.or_more { " or more" } else { "" };
        write!(out, "{attacker}:{defender}{or_more}")
    }
}

/// What one side's list says of its game: `attacker, 3:2, within 5%`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agreement {
    pub side: Side,
    pub ratio: Ratio,
}

impl Agreement {
    pub const HELP: &str = "write it as `attacker, 3:2, within 5%`";

    pub fn parse(text: &str) -> Option<Agreement> {
        let text = fold(text).replace(' ', "");
        let [side, parts, tolerance] = Vec::from_iter(text.split(','))[..] else {
            return None;
        };
        let side = Side::BOTH.into_iter().find(|own| own.name() == side)?;
        let least = parts.strip_suffix("ormore");
        let (attacker, defender) = least.unwrap_or(parts).split_once(':')?;
        let tolerance = tolerance.strip_prefix("within")?.strip_suffix('%')?;
        let [attacker, defender, tolerance] = [attacker, defender, tolerance].map(str::parse);
        let mut ratio = Ratio::new(attacker.ok()?, defender.ok()?, tolerance.ok()?)?;
        ratio.or_more = least.is_some();
        Some(Agreement { side, ratio })
    }

    /// The ratio, if these are an attacker's and a defender's. They must then agree, and be in order.
    pub fn shared(agreements: [Option<Agreement>; 2]) -> Result<Option<Ratio>, Problem> {
        let [Some(first), Some(second)] = agreements else {
            return Ok(None);
        };
        if first.side == second.side {
            return Ok(None);
        }
        let ratio = first.ratio;
        if ratio != second.ratio {
            let message = format!("one list says `{first}`, but the other `{second}`");
            let help = "make their `Side and ratio` lines agree, or give the ratio";
            return Err(Code::Conflict.nowhere(message).help(help));
        }
        let is_even = ratio.parts[0] == ratio.parts[1] && !ratio.or_more;
        if first.side == Side::Defender && !is_even {
            let problem = Code::Conflict.nowhere("the first list says that it is the defender's");
            return Err(problem.help("put the attacker first, or give the ratio"));
        }
        Ok(Some(ratio))
    }
}

impl fmt::Display for Agreement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Agreement { side, ratio } = self;
        write!(out, "{}, {ratio}, within {}%", side.name(), ratio.tolerance)
    }
}
