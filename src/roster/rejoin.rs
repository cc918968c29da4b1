//! Putting a side together again from its players' lists. Each has a copy of the whole side, and
//! any player may have changed his own part of his.

use std::collections::HashMap;

use super::{Change, Command, Entry, Formation, Member, Roster, Spot, Tag, Unit, buy_the_same};
use crate::base::diagnostic::{Code, Problem};
use crate::base::text::{are_same_words, is_among};

impl Roster {
    /// The same lists, but with the commands of each side as one.
    pub fn rejoined(lists: Vec<Roster>) -> Vec<Roster> {
        let mut groups: Vec<Vec<Roster>> = Vec::new();
        for list in lists {
            let is_fellow = |other: &Roster| other.is_fellow_of(&list);
            match groups.iter_mut().find(|group| group.iter().all(is_fellow)) {
                Some(group) => group.push(list),
                None => groups.push(vec![list]),
            }
        }
        groups.into_iter().map(side_of).collect()
    }

    /// Whether the two are different players' commands on one side.
    fn is_fellow_of(&self, other: &Roster) -> bool {
        let (Some(own), Some(other)) = (&self.command, &other.command) else {
            return false;
        };
        own.side.header.name == other.side.header.name
            && !are_same_words(&own.player, &other.player)
    }

    /// Refuses two lists of one side that cannot both be right, or that have the same command.
    pub fn check_agrees_with(&self, other: &Roster) -> Result<(), Problem> {
        for (part, whole) in [(self, other), (other, self)] {
            let is_its_side = |own: &Command| {
                own.side.header.name == whole.header.name
                    && buy_the_same(&own.side.entries, &whole.entries)
            };
            if part.command.as_ref().is_some_and(is_its_side) {
                let message = format!("{} is part of {} already", part.title(), whole.title());
                return Err(Code::Conflict
                    .nowhere(message)
                    .help("give the side's list or its players', but not both"));
            }
        }
        let (Some(own), Some(theirs), true) =
            (&self.command, &other.command, self.is_fellow_of(other))
        else {
            return Ok(());
        };
        let sides = [&own.side, &theirs.side];
        let mut pairs = sides[0].entries.iter().zip(&sides[1].entries);
        let disputed = pairs.find(|(one, other)| {
            one.tag(Tag::Player)
                .is_some_and(|player| !other.is_for(player))
        });
        let matter = match disputed {
            _ if sides[0].header.limit != sides[1].header.limit => "the side's limit".to_owned(),
            Some((entry, _)) if buy_the_same(&sides[0].entries, &sides[1].entries) => {
                format!("who has {}", entry.called(&self.catalogue))
            }
            _ => return Ok(()),
        };
        let message = format!(
            "the lists of {} and {} differ about {matter}",
            own.player, theirs.player
        );
        let help = "make that change in the side's own list, and share it out again";
        Err(Code::Conflict.nowhere(message).help(help))
    }

    /// Each of a player's units, with its place and whether it is an ally's.
    fn units_of(&self, player: &str) -> Vec<(u32, &Unit, Vec<&str>, bool)> {
        let mut units = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.is_for(player)) {
            let is_allied = self.contingent(entry.formation).is_some();
            units.push((
                entry.count,
                &entry.unit,
                self.path(entry.formation),
                is_allied,
            ));
        }
        units
    }

    /// The side, with one command as its player's own list has it.
    fn with_command(self, command: &Command) -> Roster {
        let theirs = &*command.side;
        let is_his = |entry: &&Entry| entry.is_for(&command.player);
        if self.units_of(&command.player) == theirs.units_of(&command.player) {
            return self;
        }
        let old = (0..self.entries.len()).filter(|&index| is_his(&&self.entries[index]));
        let mut changes = Vec::from_iter(old.map(Member::Entry).map(Change::Remove));
        let here = self.places_for(command, &mut changes);
        for entry in theirs.entries.iter().filter(is_his) {
            let formation = entry.formation.map(|index| here[&index]);
            changes.push(Change::Add(Box::new(entry.clone()), Spot::In(formation)));
        }
        self.after(&changes)
    }

    /// The index here of each of a command's formations. Those that are new are added to `changes`.
    fn places_for(&self, command: &Command, changes: &mut Vec<Change>) -> HashMap<usize, usize> {
        let mut here = HashMap::new();
        let mut next_new = self.formations.len();
        for index in command.formations() {
            let formation = &command.side.formations[index];
            let parent = formation.parent.map(|parent| here[&parent]);
            let theirs = command.side.namesakes(formation, formation.parent);
            let place = theirs.iter().take_while(|&&own| own < index).count();
            let found = self.namesakes(formation, parent).get(place).copied();
            let own = found.unwrap_or(next_new);
            here.insert(index, own);
            if found.is_none() {
                changes.push(Change::AddFormation(
                    formation.name.clone(),
                    Spot::In(parent),
                ));
                next_new += 1;
            }
            let mut contents = command.side.contents(index).iter();
            if found.is_none() || contents.all(|entry| entry.is_for(&command.player)) {
                changes.push(Change::Allegiance {
                    formation: own,
                    is_allied: formation.allied,
                    nation: formation.nation.clone(),
                });
            }
        }
        here
    }

    /// The formations directly in `parent` that have this one's name.
    fn namesakes(&self, formation: &Formation, parent: Option<usize>) -> Vec<usize> {
        let is_one = |own: &Formation| own.parent == parent && own.name == formation.name;
        let all = 0..self.formations.len();
        all.filter(|&index| is_one(&self.formations[index]))
            .collect()
    }

    /// Takes in the waivers and guesses that only one player's list has.
    fn take_remarks_of(&mut self, command: &Command) {
        self.add_waivers_of(&command.side);
        for guess in command.side.guesses_in(&command.player) {
            if self.guesses.iter().all(|own| own.text != guess.text) {
                self.guesses.push(guess);
            }
        }
    }
}

/// A side of just these commands, or else the one list that is no command.
fn side_of(mut lists: Vec<Roster>) -> Roster {
    let commands = Vec::from_iter(lists.iter().filter_map(|own| own.command.clone()));
    let Some((first, others)) = commands.split_first() else {
        return lists.swap_remove(0);
    };
    let mut side = Roster::clone(&first.side);
    for command in others {
        side = side.with_command(command);
        side.take_remarks_of(command);
    }
    for command in &commands {
        let differs = |other: &Command| {
            other.side.units_of(&command.player) != command.side.units_of(&command.player)
        };
        if commands.iter().any(differs) {
            let whose = Roster::whose(&command.player);
            side.note(format!(
                "the lists differ about {whose}, which is taken from its own"
            ));
        }
    }
    let is_given = |player: &str| is_among(player, commands.iter().map(|own| &own.player));
    for player in side.players().iter().filter(|own| !is_given(own)) {
        side.note(format!(
            "{} is not among the lists, and is left out",
            Roster::whose(player)
        ));
    }
    side.only(|index| side.entries[index].tag(Tag::Player).is_some_and(is_given))
        .0
}
