//! Cavalry: its type, from a type word or a weight, and from its grade.

use super::layers::Resolver;
use crate::catalogue::{CavalryType, Grade, Graded, Id, Meaning, Term, Weight};
use crate::diagnostic::{Code, Problem, Span};
use crate::keyword::Keyword;
use crate::list::draft::{Draft, Fact, Measure, conflict};
use crate::roster::{Cavalry, Origin, Unit};

fn weight(word: &Meaning) -> Option<Weight> {
    let is_heavy = word.has(Term::Heavy) || word.has(Term::HeavyIfMounted);
    is_heavy
        .then_some(Weight::Heavy)
        .or(word.has(Term::Light).then_some(Weight::Light))
}

impl Resolver<'_> {
    pub fn cavalry(&mut self) -> Result<(u32, Unit), Problem> {
        let kind = self.cavalry_type();
        // A default need not give a type, but its sizes must still be sound.
        let (count, figures, squadrons) = match kind {
            Err(problem) if problem.code != Code::Missing => return Err(problem),
            _ => self.organisation()?,
        };
        let kind = kind?;
        self.note_free_veterans("cavalry");
        let may_picket =
            self.catalogue.cavalry.types[kind].may_picket || self.stated.has(Term::Pickets);
        let pickets = match self.stated.number(self.text, Measure::Pickets)? {
            Some(pickets) => pickets.value,
            None if may_picket && self.flag(Term::Pickets, "pickets") => figures,
            None => 0,
        };
        Ok((
            count,
            Unit::Cavalry(Cavalry {
                figures,
                squadrons,
                pickets,
                kind,
            }),
        ))
    }

    fn cavalry_type(&mut self) -> Result<Id<CavalryType>, Problem> {
        let (types, assume) = (&self.catalogue.cavalry.types, &self.catalogue.assume);
        let by_grade = |table: &Graded, grade: Option<(Grade, Origin)>| {
            let (grade, origin) = grade.unwrap_or((Grade::Line, Origin::Stated));
            table.get(&grade).map(|&id| (id, origin))
        };
        let mut weighed: Option<Fact<Weight>> = None;
        for (depth, (draft, origin)) in self.layers().enumerate().collect::<Vec<_>>() {
            let own_weight = draft.one(self.text, weight)?;
            weighed = weighed.or(own_weight);
            if let Some(named) = self.type_word(draft)? {
                if let Some(weight) = weighed.filter(|weight| {
                    types[named.value]
                        .weight
                        .is_some_and(|own| own != weight.value)
                }) {
                    return Err(conflict(
                        self.text,
                        named.span.min(weight.span),
                        named.span.max(weight.span),
                    ));
                }
                return self.graded(named.value, origin, depth);
            }
            let Some(own_weight) = own_weight else {
                continue;
            };
            let table = if own_weight.value == Weight::Light {
                &assume.light_cavalry
            } else {
                &assume.heavy_cavalry
            };
            if let Some((id, graded_by)) = by_grade(table, self.grade()?) {
                self.check_type_is_clear(graded_by)?;
                let origin = if origin == Origin::Stated {
                    graded_by
                } else {
                    origin
                };
                return Ok(self.take((id, origin), |&id| format!("{} cavalry", types[id].name)));
            }
        }
        let untyped = by_grade(&assume.other_cavalry, self.grade()?).filter(|_| weighed.is_none());
        let (id, origin) = untyped.ok_or_else(|| match weighed {
            Some(_) => self.missing(
                "heavy cavalry could be dragoons or cuirassiers",
                "write `dragoons`, `cuirassiers` or `guard heavy`",
            ),
            None => self.missing(
                "this cavalry has no type",
                "write `hussars`, `light cavalry`, `dragoons`, `lancers`, `cuirassiers` or `cossacks`",
            ),
        })?;
        self.assume(format!("{} cavalry", types[id].name), origin);
        Ok(id)
    }

    fn check_type_is_clear(&self, graded_by: Origin) -> Result<(), Problem> {
        let is_graded = !self.grades(self.stated).is_empty();
        let is_vague = self.stated.has(Term::VagueGrade)
            || self.name.has(Term::VagueGrade)
                && self
                    .stated
                    .word(|word| word.cavalry.is_some() || weight(word).is_some())
                    .is_none();
        if is_vague && !is_graded {
            self.check_vague(
                if graded_by == Origin::Name {
                    graded_by
                } else {
                    Origin::Catalogue
                },
                "`militia`, `line`, `elite` or `guard`",
            )
        } else {
            Ok(())
        }
    }

    /// "Life Guard Hussars" are hussars: a word that is only usually a type gives way.
    fn type_word(&self, draft: &Draft) -> Result<Option<Fact<Id<CavalryType>>>, Problem> {
        let firm = draft.one(self.text, |word| {
            word.cavalry.filter(|_| !word.has(Term::UsuallyCavalry))
        })?;
        let is_light = draft.has(Term::Light);
        Ok(firm.or_else(|| {
            draft.words.iter().filter(|_| !is_light).find_map(|word| {
                Some(Fact {
                    value: word.value.cavalry?,
                    span: word.span,
                })
            })
        }))
    }

    /// Applies the nearest grade that makes a difference to a type found at this `depth`.
    fn graded(
        &mut self,
        mut id: Id<CavalryType>,
        mut origin: Origin,
        depth: usize,
    ) -> Result<Id<CavalryType>, Problem> {
        let types = &self.catalogue.cavalry.types;
        let mut graded_by = Origin::Catalogue;
        for (layer, (draft, from)) in self.layers().enumerate().collect::<Vec<_>>() {
            let (before, grades) = (id, self.grades(draft));
            for grade in grades.iter().filter(|grade| grade.value != Grade::Line) {
                match types[id].graded.get(&grade.value) {
                    Some(&next)
                        if next == id && grade.value == Grade::Elite && from == Origin::Stated =>
                    {
                        self.notes.push(format!(
                            "{} cavalry always counts as Elite, so the word costs nothing",
                            types[id].name
                        ));
                    }
                    Some(&next) => id = next,
                    // A heading's grade is only for the troops that can have it.
                    None if layer > depth => {}
                    None => {
                        return Err(self.no_such_type(
                            id,
                            grade.value,
                            if from == Origin::Stated {
                                grade.span
                            } else {
                                self.stated.span
                            },
                        ));
                    }
                }
            }
            if id != before || grades.iter().any(|grade| grade.value != Grade::Elite) {
                origin = if origin == Origin::Stated && id != before {
                    from
                } else {
                    origin
                };
                if id != before && from != origin {
                    self.assume(grades[0].value.name(), from);
                }
                graded_by = from;
                break;
            }
        }
        self.check_type_is_clear(graded_by)?;
        Ok(self.take((id, origin), |&id| format!("{} cavalry", types[id].name)))
    }

    fn no_such_type(&self, id: Id<CavalryType>, grade: Grade, span: Span) -> Problem {
        let name = &self.catalogue.cavalry.types[id].name;
        Code::Conflict
            .at(
                span,
                format!("{name} cavalry cannot also be {}", grade.name()),
            )
            .help("keep one of the two; `muster catalogue cavalry` lists the types")
    }
}
