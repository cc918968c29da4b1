//! Who commands what. It is a `Player` label, so a command is always part of its whole side.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::{Entry, Label, Member, Roster, Tag, set_label};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, some_of};
use crate::base::text::{are_same_words, plain_words};

/// What makes a roster one player's part of a side.
#[derive(Clone, Debug)]
pub struct Command {
    pub player: String,
    pub side: Arc<Roster>,
    /// What each of the part's members is in the side, in the order of battle.
    pub origins: Vec<Member>,
}

impl Command {
    /// For each of the part's formations, its index in the side.
    pub fn formations(&self) -> Vec<usize> {
        let formation = |origin: &Member| match origin {
            Member::Formation(index) => Some(*index),
            Member::Entry(_) => None,
        };
        self.origins.iter().filter_map(formation).collect()
    }
}

impl Entry {
    pub fn is_for(&self, player: &str) -> bool {
        let own = self.tag(Tag::Player);
        own.is_some_and(|own| are_same_words(own, player))
    }

    pub fn is_owned_by(&self, owner: &str) -> bool {
        let own = self.tag(Tag::Owner);
        own.is_some_and(|own| are_same_words(own, owner))
    }

    pub fn is_owned_by_any(&self, owners: &[String]) -> bool {
        owners.iter().any(|owner| self.is_owned_by(owner))
    }

    pub fn give_to(&mut self, player: &str) {
        set_label(&mut self.labels, Label::of(Tag::Player, player));
    }
}

impl Roster {
    /// In the order that they first appear.
    pub fn named_under(&self, tag: Tag) -> Vec<&str> {
        let mut seen: HashSet<String> = HashSet::new();
        let names = self.entries.iter().filter_map(|entry| entry.tag(tag));
        names
            .filter(|name| seen.insert(plain_words(name)))
            .collect()
    }

    /// Those that its labels name. Numbers come in their own order.
    pub fn players(&self) -> Vec<String> {
        let names = self.named_under(Tag::Player).into_iter();
        let mut players = Vec::from_iter(names.map(str::to_owned));
        players.sort_by_cached_key(|name| name.parse::<u32>().ok());
        players
    }

    /// "Red's command", or "command 2".
    pub fn whose(player: &str) -> String {
        match player.parse::<u32>() {
            Ok(_) => format!("command {player}"),
            Err(_) => format!("{player}'s command"),
        }
    }

    /// One player's units.
    pub fn command_of(self: &Arc<Roster>, player: &str) -> Roster {
        self.part(player, &Roster::whose(player), |index| {
            self.entries[index].is_for(player)
        })
    }

    /// The entries that `holds` lets through, as a command. `whose` ends its title.
    pub fn part(
        self: &Arc<Roster>,
        player: &str,
        whose: &str,
        holds: impl Fn(usize) -> bool,
    ) -> Roster {
        let (mut part, origins) = self.only(&holds);
        part.command = Some(Command {
            player: player.to_owned(),
            side: Arc::clone(self),
            origins,
        });
        part.header.name = Some(format!("{}, {whose}", self.short_title()));
        // It is the side's.
        part.header.limit = None;
        let others = (0..self.entries.len()).filter(|&index| !holds(index));
        let others: HashSet<usize> = others
            .filter_map(|index| self.entries[index].line)
            .collect();
        part.guesses.retain(|guess| !others.contains(&guess.line));
        part
    }

    /// The command that the list says it is for, or else all of it.
    pub fn for_its_player(mut self) -> Result<Roster, Problem> {
        let Some(player) = self.header.player.take() else {
            return Ok(self);
        };
        // Whatever he adds to his own list must count, even if he does not label it.
        for entry in &mut self.entries {
            if entry.tag(Tag::Player).is_none() {
                entry.give_to(&player);
            }
        }
        if !self.entries.iter().any(|entry| entry.is_for(&player)) {
            let message = format!("the list is for {}, who has no units", cite(&player));
            let players = some_of(&self.named_under(Tag::Player));
            let help = format!("after `For player:`, name one of {players}");
            return Err(Code::Conflict.nowhere(message).help(help));
        }
        Ok(Arc::new(self).command_of(&player))
    }

    /// What a file holds for it. A command's has the whole side, and says which player it is for.
    pub fn as_saved(&self) -> Cow<'_, Roster> {
        let Some(command) = &self.command else {
            return Cow::Borrowed(self);
        };
        let mut side = Roster::clone(&command.side);
        // Its fellows know it by this, whatever their files are called.
        side.header.name = Some(side.short_title().to_owned());
        side.header.player = Some(command.player.clone());
        side.header.rules = self.header.rules.clone();
        Cow::Owned(side)
    }
}
