//! Another game's notes on each unit.

use crate::aids::{aon, quarrie};
use crate::base::diagnostic::Problem;
use crate::base::keyword::keywords;
use crate::report::aids::profile_line;
use crate::roster::{Entry, Roster};

keywords! {
    /// A game whose profiles the sheet can print beside each unit.
    pub enum OtherGame {
        Quarrie = "quarrie",
        Aon = "aon",
    }
}

pub fn remarks(
    entry: &Entry,
    roster: &Roster,
    game: Option<OtherGame>,
) -> Result<Vec<String>, Problem> {
    Ok(match game {
        Some(OtherGame::Quarrie) if entry.unit.arm().is_fighting() => {
            vec![quarrie_remark(entry, roster)?]
        }
        Some(OtherGame::Aon) => aon::notes(entry, roster),
        _ => Vec::new(),
    })
}

fn quarrie_remark(entry: &Entry, roster: &Roster) -> Result<String, Problem> {
    let Some(profile) = quarrie::profile_of(entry, roster)? else {
        let advice = match roster.known_nation_of(entry) {
            None => "give its nation, or add",
            Some(_) => "choose one with",
        };
        return Ok(format!("No clear profile: {advice} `profile \"...\"`"));
    };
    let mut name = profile.name();
    if entry.profile.is_none() {
        name += " (assumed)";
    }
    Ok(format!("{name}: {}", profile_line(&profile)))
}
