//! Making new units out of what is left of several.

use super::{Battle, Piece, State, Troops, cannot};
use crate::aids::manx::{self, Reformed, Remnant, Strength};
use crate::base::diagnostic::Problem;
use crate::base::english::series;
use crate::catalogue::{Catalogue, CavalryType, Id, Quality};
use crate::roster::{Battalion, Unit};

/// What would come of reforming some pieces.
pub struct Reform {
    /// They take the new strengths in this order. Any that are left over are no more.
    pieces: Vec<usize>,
    strengths: Vec<Strength>,
    /// What the first of them becomes, if that changes.
    troops: Option<Troops>,
    pub working: Vec<String>,
    pub answer: String,
}

impl Reform {
    fn by<C>(reformed: Reformed<C>, pieces: &[usize]) -> Reform {
        Reform {
            pieces: pieces.to_vec(),
            strengths: reformed.units,
            troops: None,
            working: reformed.aid.working,
            answer: reformed.aid.answer.unwrap_or_default(),
        }
    }
}

/// Whether they differ in nothing but their grade.
fn are_one_type(kinds: &[Id<CavalryType>], catalogue: &Catalogue) -> bool {
    catalogue.cavalry.types.iter().any(|(plain, row)| {
        let is_of_it =
            |kind: &Id<CavalryType>| *kind == plain || row.graded.values().any(|own| own == kind);
        kinds.iter().all(is_of_it)
    })
}

/// The highest grade that gives this type. "Elite Guard Cuirassiers" are still Guard.
fn class_of(kind: Id<CavalryType>, catalogue: &Catalogue) -> Quality {
    let graded = catalogue
        .cavalry
        .types
        .iter()
        .flat_map(|(_, row)| &row.graded);
    let grades = graded.filter(|&(_, &own)| own == kind);
    grades
        .map(|(grade, _)| grade.quality())
        .max()
        .unwrap_or(Quality::Line)
}

impl Battle {
    /// The pieces, if each is the player's own, is in good order, and is named once.
    fn ready(&self, indices: &[usize]) -> Result<Vec<&Piece>, Problem> {
        let mut pieces = Vec::new();
        for (place, &index) in indices.iter().enumerate() {
            let piece = self.piece(index)?;
            let is_free = self.is_own(self.entry(piece)) && !indices[..place].contains(&index);
            if !is_free || !piece.state.is_in_order() {
                return Err(cannot(format!("{} cannot be reformed now", piece.called())));
            }
            pieces.push(piece);
        }
        Ok(pieces)
    }

    pub fn joining(&self, indices: &[usize]) -> Result<Reform, Problem> {
        let pieces = self.ready(indices)?;
        match pieces.first().map(|first| first.troops) {
            Some(Troops::Battalion(first)) => self.join_battalions(first, &pieces, indices),
            Some(Troops::Squadron(_)) => self.join_squadrons(&pieces, indices),
            Some(Troops::Squad(_)) => self.join_squads(&pieces, indices),
            _ => Err(cannot(
                "only battalions, squads and squadrons can be reformed",
            )),
        }
    }

    fn join_battalions(
        &self,
        first: Battalion,
        pieces: &[&Piece],
        indices: &[usize],
    ) -> Result<Reform, Problem> {
        let mut light = first.light;
        let mut parents = Vec::new();
        for piece in pieces {
            let Troops::Battalion(
                own @ Battalion {
                    dispersed: false, ..
                },
            ) = piece.troops
            else {
                return Err(cannot(format!("{} is no formed battalion", piece.called())));
            };
            light = light.filter(|_| own.light == light);
            let (figures, class) = (piece.figures, own.class);
            parents.push(Remnant { figures, class });
        }
        let reformed = manx::reform_infantry(&parents, self.catalogue())?;
        let class = reformed.class;
        Ok(Reform {
            troops: Some(Troops::Battalion(Battalion {
                class,
                light,
                ..first
            })),
            ..Reform::by(reformed, indices)
        })
    }

    /// They join the regiment of the lowest class, so that a regiment is always of one type.
    fn join_squadrons(&self, pieces: &[&Piece], indices: &[usize]) -> Result<Reform, Problem> {
        let kind = |piece: &&Piece| match piece.troops {
            Troops::Squadron(kind) => Some(kind),
            _ => None,
        };
        let kinds: Option<Vec<Id<CavalryType>>> = pieces.iter().map(kind).collect();
        let kinds = kinds.filter(|kinds| are_one_type(kinds, self.catalogue()));
        let kinds = kinds.ok_or_else(|| cannot("the squadrons must be of one type"))?;
        let classes = Vec::from_iter(kinds.iter().map(|&own| class_of(own, self.catalogue())));
        let remnant = |(piece, &class): (&&Piece, &Quality)| Remnant {
            figures: piece.figures,
            class,
        };
        let parts = Vec::from_iter(pieces.iter().zip(&classes).map(remnant));
        let reformed = manx::merge_squadrons(&parts, self.catalogue())?;
        let lowest = classes.iter().position(|&own| own == reformed.class);
        let mut reform = Reform::by(reformed, indices);
        reform.pieces.swap(0, lowest.unwrap_or(0));
        Ok(reform)
    }

    /// The rules do not provide for it, but a list has no squad that is short of a figure.
    fn join_squads(&self, pieces: &[&Piece], indices: &[usize]) -> Result<Reform, Problem> {
        let whole = self.catalogue().squads.figures;
        let kind = |piece: &Piece| match piece.troops {
            Troops::Squad(squad) if piece.figures < whole => Some((squad.weapon, squad.elite)),
            _ => None,
        };
        let is_alike = |piece: &&Piece| kind(piece).is_some() && kind(piece) == kind(pieces[0]);
        if pieces.len() < 2 || !pieces.iter().all(is_alike) {
            return Err(cannot("it takes two or more weakened squads of one kind"));
        }
        let all: u32 = pieces.iter().map(|piece| piece.figures).sum();
        let starts = (0..all).step_by(whole as usize);
        let sizes = Vec::from_iter(starts.map(|start| whole.min(all - start)));
        let strength = |&figures: &u32| Strength {
            figures,
            counts_as: whole,
        };
        let noun = if sizes.len() == 1 {
            "One squad"
        } else {
            "Squads"
        };
        Ok(Reform {
            pieces: indices.to_vec(),
            strengths: sizes.iter().map(strength).collect(),
            troops: None,
            working: Vec::new(),
            answer: format!("{noun} of {}.", series(&sizes, "and")),
        })
    }

    pub fn walkabout(&self, indices: &[usize]) -> Result<Reform, Problem> {
        let pieces = self.ready(indices)?;
        let unit = indices
            .first()
            .map(|&first| self.unit_of(first))
            .unwrap_or_default();
        let is_one_unit = indices.iter().all(|index| unit.contains(index));
        let first = pieces.first().filter(|_| is_one_unit);
        let Some(&Unit::Cavalry(regiment)) = first.map(|first| &self.entry(first).unit) else {
            return Err(cannot(
                "only the squadrons of one regiment go walkabout together",
            ));
        };
        let figures: u32 = pieces.iter().map(|piece| piece.figures).sum();
        let squadron = match pieces[..] {
            [alone] => alone.size(),
            // Squadrons from elsewhere may have swollen it past its first size.
            _ => regiment
                .figures
                .div_ceil(regiment.squadrons)
                .max(figures.div_ceil(pieces.len() as u32)),
        };
        let reform = Reform::by(
            manx::reform_cavalry(figures, squadron, self.catalogue())?,
            indices,
        );
        let now = pieces.iter().map(|piece| (piece.figures, piece.size()));
        if now.eq(reform
            .strengths
            .iter()
            .map(|own| (own.figures, own.counts_as)))
        {
            return Err(cannot("its walkabout changes nothing"));
        }
        Ok(reform)
    }

    pub(super) fn reform(&mut self, reform: Reform) -> Result<String, Problem> {
        let parents = || reform.pieces.iter().map(|&index| &self.pieces[index]);
        let worth: i128 = parents().map(Piece::worth).sum();
        let figures: u32 = parents().map(|piece| piece.figures).sum();
        let mut names = Vec::from_iter(parents().map(|piece| piece.name.clone()));
        names.dedup();
        let names = series(names, "and");
        let joined_by = Vec::from_iter(parents().flat_map(|piece| piece.joined_by.clone()));
        let is_guess = parents().any(|piece| piece.is_guess);

        let mut strengths = reform.strengths.iter();
        for &index in &reform.pieces {
            let piece = &mut self.pieces[index];
            let Some(strength) = strengths.next() else {
                piece.state = State::Joined;
                continue;
            };
            piece.figures = strength.figures;
            piece.most = strength.figures;
            piece.is_guess = is_guess;
            piece.counts_as = Some(strength.counts_as);
            piece.worth_of_each = worth / i128::from(figures);
        }
        if let Some(troops) = reform.troops {
            let first = &mut self.pieces[reform.pieces[0]];
            first.troops = troops;
            first.name.clone_from(&names);
            first.joined_by = [&joined_by, &reform.pieces[1..]].concat();
        }
        Ok(format!("Reformed {names}. {}", reform.answer))
    }
}
