//! Reading lists under their house rules, with what a player has said outside them.

use std::sync::Arc;

use crate::base::diagnostic::{Problem, Source};
use crate::catalogue::{Catalogue, Points, RuleId};
use crate::error::Error;
use crate::list::{self, FindRules, Options};
use crate::roster::{Roster, Waiver};

/// A list, wherever a front end keeps it.
pub trait ListFile {
    /// Its name for messages. Its ending, if it is a known one, gives its format.
    fn name(&self) -> String;

    fn bytes(&self) -> Result<Vec<u8>, Problem>;

    /// The rules to read it under. `named` is the house-rules file that it names, if it names one.
    fn rules(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error>;
}

/// The Manx tables, with a house-rules file laid over them.
pub fn house_rules(name: Option<&str>, bytes: &[u8]) -> Result<Arc<Catalogue>, Error> {
    let text = list::decode(bytes).map_err(|problem| Error::in_file(problem, name))?;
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
}

impl Overrides {
    pub(super) fn open(&self, file: &impl ListFile) -> Result<Roster, Error> {
        let name = file.name();
        let bytes = file.bytes();
        let bytes = bytes.map_err(|problem| Error::in_file(problem, Some(&name)))?;
        let options = Options {
            file: Some(&name),
            ..Options::default()
        };
        self.read(&bytes, options, &|named| file.rules(named))
    }

    /// Lists for one game: all their mistakes come together, and they must share their rules.
    pub(super) fn open_together<'a, File: ListFile + 'a>(
        &self,
        files: impl Iterator<Item = &'a File>,
    ) -> Result<Vec<Roster>, Error> {
        let rosters = Error::all(files.map(|file| self.open(file)))?;
        for pair in rosters.windows(2) {
            pair[0].check_same_rules(&pair[1])?;
        }
        Ok(rosters)
    }

    pub(super) fn read(
        &self,
        bytes: &[u8],
        options: Options,
        find_rules: FindRules,
    ) -> Result<Roster, Error> {
        let options = Options {
            sheet: self.worksheet.as_deref(),
            only_visible: self.only_visible,
            defaults: &self.defaults,
            ..options
        };
        let mut roster = list::read(bytes, options, find_rules)?;
        let header = &mut roster.header;
        header.limit = self.limit.or(header.limit);
        for &rule in &self.waived {
            header.waivers.push(Waiver { rule, reason: None });
        }
        Ok(roster)
    }
}
