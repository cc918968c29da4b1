//! Who commands whom as generals fall. A post is known by the general who held it at the start.

use std::cmp::Reverse;

use super::{Battle, State, Troops, cannot};
use crate::aids::dice::{self, D6, Handful};
use crate::aids::manx;
use crate::base::diagnostic::Problem;
use crate::base::english::series;
use crate::catalogue::Rank;
use crate::roster::General;

/// Those who can be hit when skirmishers fire on a general.
pub struct StaffGroup {
    /// A piece for each figure, starting with his own.
    pub figures: Vec<usize>,
    pub numbers: manx::StaffGroup,
}

impl Battle {
    fn generals(&self) -> impl Iterator<Item = (usize, General)> {
        let pieces = self.pieces.iter().enumerate();
        pieces.filter_map(|(index, piece)| Some((index, piece.general()?)))
    }

    /// A general's own post, or the one that he has taken as a Spare General.
    pub fn post_of(&self, general: usize) -> usize {
        self.pieces[general].post.unwrap_or(general)
    }

    /// A Spare General has the rank of the post that he has taken.
    pub fn rank_of(&self, general: usize) -> Option<Rank> {
        let post = self.post_of(general);
        Some(self.pieces[post].general()?.rank)
    }

    pub fn bonus_of(&self, general: usize) -> i32 {
        let general = self.pieces[general].general();
        general.map_or(0, |own| self.catalogue().staff.bonus[&own.rating])
    }

    /// The general himself while he is on the table, or else whoever has taken his place.
    pub fn holder(&self, post: usize) -> Option<usize> {
        let holds_it =
            |&index: &usize| self.post_of(index) == post && self.pieces[index].state.is_on_table();
        self.generals().map(|(index, _)| index).find(holds_it)
    }

    pub fn is_vacant(&self, post: usize) -> bool {
        let piece = &self.pieces[post];
        let is_a_command = piece.general().is_some_and(|own| !own.rank.is_staff_post());
        is_a_command && piece.state == State::Lost && self.holder(post).is_none()
    }

    /// The posts that a formation answers to, the nearest first.
    pub fn posts_above(&self, formation: Option<usize>) -> Vec<usize> {
        let is_brigade = self.is_brigade(formation);
        let mut posts = Vec::new();
        for (entry, general) in self.lines.above(formation, &self.side) {
            if is_brigade && !general.rank.may_lead_infantry() {
                continue;
            }
            for unit in self.units_of(entry) {
                for post in [Some(unit.start), self.deputy(unit.start)]
                    .into_iter()
                    .flatten()
                {
                    if !posts.contains(&post) {
                        posts.push(post);
                    }
                }
            }
        }
        posts
    }

    fn contingent_of(&self, piece: usize) -> Option<usize> {
        self.side
            .contingent(self.entry(&self.pieces[piece]).formation)
    }

    /// It is the CinC's, or in an allied contingent its Ally-General's.
    fn is_highest(&self, post: usize) -> bool {
        let highest = self
            .contingent_of(post)
            .map_or(Rank::Cinc, |_| Rank::AllyGeneral);
        self.pieces[post]
            .general()
            .is_some_and(|own| own.rank == highest)
    }

    /// The 2ic who stands in for a dead head of the army, or of a contingent.
    fn deputy(&self, post: usize) -> Option<usize> {
        if !self.is_highest(post) || !self.is_vacant(post) {
            return None;
        }
        let is_his = |&(index, general): &(usize, General)| {
            general.second_in_command && self.contingent_of(index) == self.contingent_of(post)
        };
        self.generals().find(is_his).map(|(index, _)| index)
    }

    /// The generals on the table whom a formation answers to. It tests under the first.
    pub fn line_of_command(&self, formation: Option<usize>) -> Vec<usize> {
        let posts = self.posts_above(formation).into_iter();
        posts.filter_map(|post| self.holder(post)).collect()
    }

    /// Those who may die in place of its officers, the lowest-ranking first.
    pub fn at_risk(&self, formation: Option<usize>) -> Vec<usize> {
        let mut generals = self.line_of_command(formation);
        generals.sort_by_cached_key(|&general| Reverse(self.rank_of(general)));
        generals
    }

    /// Those who are on the table, and have taken no post.
    pub fn spare_generals(&self) -> impl Iterator<Item = usize> {
        let is_waiting = |&index: &usize| {
            self.rank_of(index) == Some(Rank::SpareGeneral)
                && self.pieces[index].state.is_on_table()
        };
        self.generals().map(|(index, _)| index).filter(is_waiting)
    }

    fn check_is_there(&self, general: usize) -> Result<(), Problem> {
        let piece = self.piece(general)?;
        match piece.general().is_some() && piece.state.is_on_table() {
            true => Ok(()),
            false => Err(cannot(format!("{} is not on the table", piece.called()))),
        }
    }

    /// He has his own staff, and that of the general whom he replaced. Spare Generals wait with the
    /// head of their army or contingent.
    pub fn staff_group(&self, general: usize) -> Result<StaffGroup, Problem> {
        self.check_is_there(general)?;
        let post = self.post_of(general);
        let mut leaders = vec![general, post];
        leaders.dedup();
        if self.is_highest(post) {
            let is_with_him = |&own: &usize| self.contingent_of(own) == self.contingent_of(post);
            leaders.extend(self.spare_generals().filter(is_with_him));
        }
        let mut figures = Vec::new();
        for index in leaders.into_iter().flat_map(|own| self.unit_of(own)) {
            let piece = &self.pieces[index];
            if piece.state.is_on_table() {
                figures.extend(std::iter::repeat_n(index, piece.figures as usize));
            }
        }
        let is_bodyguard = |&&index: &&usize| self.pieces[index].troops == Troops::Bodyguards;
        let bodyguards = figures.iter().filter(is_bodyguard).count() as u32;
        let others = figures.len() as u32 - 1 - bodyguards;
        let numbers = manx::StaffGroup { bodyguards, others };
        Ok(StaffGroup { figures, numbers })
    }

    /// What to call one figure of a staff group.
    pub fn one_of(&self, index: usize) -> String {
        match self.pieces[index].troops {
            Troops::Adcs => "an ADC".to_owned(),
            Troops::Bodyguards => "a bodyguard".to_owned(),
            _ => self.pieces[index].called(),
        }
    }

    pub(super) fn kill(&mut self, general: usize) -> String {
        self.set_state(general, State::Lost);
        let mut said = format!("{} is killed.", self.pieces[general].called());
        if self.is_vacant(self.post_of(general)) && self.spare_generals().next().is_some() {
            said += " A Spare General can ride to take his place.";
        }
        said
    }

    pub(super) fn lose_officer(&mut self, general: usize, dice: &[u32]) -> Result<String, Problem> {
        self.check_is_there(general)?;
        let face = dice::replay(&Handful::plain(1, &D6), dice)?;
        let fate = match manx::general_falls(face) {
            true => self.kill(general),
            false => format!(
                "{} is safe, and the officer dies.",
                self.pieces[general].called()
            ),
        };
        Ok(format!("Officer loss, on a {face}: {fate}"))
    }

    pub(super) fn fire_on(
        &mut self,
        general: usize,
        hits: u32,
        dice: &[u32],
    ) -> Result<String, Problem> {
        let group = self.staff_group(general)?;
        let mut victims = manx::staff_victims(hits, group.numbers, dice)?;
        // Two hits may fall on one man.
        victims.sort_unstable();
        victims.dedup();
        let name = self.pieces[general].called();
        let mut said = format!("Fire on {name}, with {} thrown.", series(dice, "and"));
        if victims.is_empty() {
            said += " Nobody is hit.";
        }
        for victim in victims {
            let index = group.figures[victim as usize - 1];
            if self.pieces[index].general().is_some() {
                said += &format!(" {}", self.kill(index));
                continue;
            }
            said += &format!(" He loses {}.", self.one_of(index));
            self.pieces[index].figures -= 1;
            if self.pieces[index].figures == 0 {
                self.set_state(index, State::Lost);
            }
        }
        Ok(said)
    }

    pub(super) fn replace(&mut self, post: usize, spare: usize) -> Result<String, Problem> {
        let dead = self.piece(post)?.called();
        if !self.is_vacant(post) || !self.spare_generals().any(|own| own == spare) {
            return Err(cannot(format!(
                "that general cannot take the place of {dead}"
            )));
        }
        self.pieces[spare].post = Some(post);
        Ok(format!(
            "{} takes the place of {dead}.",
            self.pieces[spare].called()
        ))
    }
}
