//! Reading lists under their house rules, with what a player has said outside them.

use std::sync::Arc;

use crate::base::diagnostic::{Code, Problem, Source};
use crate::base::hint::Hint;
use crate::catalogue::{Catalogue, Points, RuleId};
use crate::edit::{self, Progress};
use crate::error::Error;
use crate::file;
use crate::list::{self, Filter, FindRules, Options, Reading, Sieve};
use crate::roster::Roster;

/// The rules that apply to any list in the same folder that names none.
pub const RULES_BESIDE: &str = "house-rules.toml";

/// A list, wherever a front end keeps it.
pub trait ListFile {
    /// Its name for messages.
    fn name(&self) -> String;

    /// Whether its name's ending, if it is a known one, gives its format.
    fn has_telling_ending(&self) -> bool {
        true
    }

    fn bytes(&self) -> Result<Vec<u8>, Problem>;

    /// The rules to read it under. `named` is the house-rules file that it names, if it names one.
    fn rules(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error>;
}

/// The Manx tables, with a house-rules file laid over them.
pub fn house_rules(name: Option<&str>, bytes: &[u8]) -> Result<Arc<Catalogue>, Error> {
    let text = file::decode(bytes).map_err(|problem| Error::in_file(problem, name))?;
    Ok(Catalogue::with_house_rules(&Source::new(name, text))?)
}

/// What overrules a list's own settings.
#[derive(Clone, Default)]
pub struct Overrides {
    pub limit: Option<Points>,
    pub waived: Vec<RuleId>,
    /// As if each were a `Default:` at the top.
    pub defaults: Vec<String>,
    /// The worksheet to read, in a workbook.
    pub worksheet: Option<String>,
    /// Its hidden rows are left out.
    pub only_visible: bool,
    /// Chooses the rows to read.
    pub filter: Filter,
    /// Guesses are asked about.
    pub is_strict: bool,
    /// A table's rows that would be asked about are kept, to be written into a text list.
    pub keeps_unread: bool,
}

impl Overrides {
    pub(super) fn open(&self, file: &impl ListFile) -> Result<Roster, Error> {
        self.sifted(|sieve| self.open_through(file, sieve))
    }

    /// All that a text list says, whatever the filter, so that changes can be written into it.
    pub(super) fn read_text(&self, list: &impl ListFile) -> Result<Reading, Error> {
        let (name, bytes) = (list.name(), list.bytes()?);
        let options = Options {
            file: Some(&name),
            ignores_ending: !list.has_telling_ending(),
            defaults: &self.defaults,
            ..Options::default()
        };
        if !list::is_text(&bytes, options) {
            let problem = Code::Unwritable.nowhere("only a text list can be changed here");
            return Err(problem.help("make it an editable list first").into());
        }
        list::read_text(file::decode(&bytes)?, options, &|named| list.rules(named))
    }

    /// The same, without what chooses rows.
    pub(super) fn of_every_row(&self) -> Overrides {
        Overrides {
            worksheet: None,
            only_visible: false,
            filter: Filter::default(),
            ..self.clone()
        }
    }

    /// A value that the filter asks for need be in only one of the lists.
    pub(super) fn open_all(&self, files: &[impl ListFile]) -> Result<Vec<Roster>, Error> {
        self.sifted(|sieve| self.open_all_through(files, sieve))
    }

    /// Each side's lists: all their mistakes come together, and a side's must share their rules.
    /// Each keeps its own limit, since one that is given here is the whole side's.
    pub(super) fn open_each_side<File: ListFile>(
        &self,
        sides: &[impl AsRef<[File]>],
    ) -> Result<Vec<Vec<Roster>>, Error> {
        if sides.iter().any(|files| files.as_ref().is_empty()) {
            let problem = Code::Usage.nowhere("a side needs at least one list");
            let help = format!("name some on each side{}", Hint::ListsOnEachSide);
            return Err(problem.help(help).into());
        }
        let for_each = Overrides {
            limit: None,
            ..self.clone()
        };
        let sides = self.sifted(|sieve| {
            Error::all(
                sides
                    .iter()
                    .map(|files| for_each.open_all_through(files.as_ref(), sieve)),
            )
        })?;
        for rosters in &sides {
            check_same_rules(rosters)?;
            check_commands_agree(rosters)?;
        }
        Ok(sides)
    }

    /// The attacker's lists and the defender's, each with a filter of its own.
    pub(super) fn open_sides(
        &self,
        sides: [&[impl ListFile]; 2],
        filters: &[Filter; 2],
    ) -> Result<[Vec<Roster>; 2], Error> {
        let sieves = filters
            .each_ref()
            .map(|own| Sieve::new(self.filter.and(own)));
        let attacking = self.open_all_through(sides[0], &sieves[0]);
        let defending = self.open_all_through(sides[1], &sieves[1]);
        self.filter.check(&sieves.each_ref())?;
        for (filter, sieve) in filters.iter().zip(&sieves) {
            filter.check(&[sieve])?;
        }
        let sides = match (attacking, defending) {
            (Ok(attacking), Ok(defending)) => [attacking, defending],
            (Err(one), Err(other)) => return Err(one.and(other)),
            (Err(error), _) | (_, Err(error)) => return Err(error),
        };
        check_same_rules(sides.iter().flatten())?;
        for rosters in &sides {
            check_commands_agree(rosters)?;
        }
        Ok(sides)
    }

    /// A slip in the filter comes before the lists' own mistakes, since it decides which are read.
    fn sifted<T>(&self, read: impl FnOnce(&Sieve) -> Result<T, Error>) -> Result<T, Error> {
        let sieve = Sieve::new(self.filter.clone());
        let read = read(&sieve);
        self.filter.check(&[&sieve])?;
        read
    }

    fn open_all_through(
        &self,
        files: &[impl ListFile],
        sieve: &Sieve,
    ) -> Result<Vec<Roster>, Error> {
        Error::all(files.iter().map(|file| self.open_through(file, sieve)))
    }

    fn open_through(&self, file: &impl ListFile, sieve: &Sieve) -> Result<Roster, Error> {
        let name = file.name();
        let bytes = file.bytes().inspect_err(|_| sieve.cut_short());
        let bytes = bytes.map_err(|problem| Error::in_file(problem, Some(&name)))?;
        let options = Options {
            file: Some(&name),
            ignores_ending: !file.has_telling_ending(),
            ..Options::default()
        };
        self.read_through(&bytes, options, None, &|named| file.rules(named), sieve)
    }

    pub(super) fn read(
        &self,
        bytes: &[u8],
        options: Options,
        progress: Option<Progress>,
        find_rules: FindRules,
    ) -> Result<Roster, Error> {
        self.sifted(|sieve| self.read_through(bytes, options, progress, find_rules, sieve))
    }

    fn read_through(
        &self,
        bytes: &[u8],
        options: Options,
        progress: Option<Progress>,
        find_rules: FindRules,
        sieve: &Sieve,
    ) -> Result<Roster, Error> {
        let options = Options {
            sheet: self.worksheet.as_deref(),
            only_visible: self.only_visible,
            sieve: Some(sieve).filter(|sieve| !sieve.filter.is_empty()),
            defaults: &self.defaults,
            is_strict: self.is_strict,
            keeps_unread: self.keeps_unread,
            ..options
        };
        let mut roster = edit::read_or_ask(bytes, options, progress, find_rules)?;
        roster.header.limit = self.limit.or(roster.header.limit);
        for &rule in &self.waived {
            roster.waive(rule);
        }
        Ok(roster)
    }
}

fn check_same_rules<'a>(rosters: impl IntoIterator<Item = &'a Roster>) -> Result<(), Problem> {
    let mut rosters = rosters.into_iter();
    let Some(first) = rosters.next() else {
        return Ok(());
    };
    rosters.try_for_each(|other| first.check_same_rules(other))
}

fn check_commands_agree(side: &[Roster]) -> Result<(), Problem> {
    for (index, list) in side.iter().enumerate() {
        side[..index]
            .iter()
            .try_for_each(|earlier| earlier.check_agrees_with(list))?;
    }
    Ok(())
}
