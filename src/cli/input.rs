//! Opening lists, with their house rules and the flags that overrule their settings.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;
use crate::catalogue::{Catalogue, Points, RuleId};
use crate::diagnostic::Source;
use crate::error::Error;
use crate::list::{self, Options};
use crate::roster::{Roster, Waiver};

/// The rules that apply to any list in the same folder.
pub const BESIDE: &str = "house-rules.toml";

#[derive(clap::Args)]
pub struct Rules {
    /// House rules to lay over the Manx tables
    #[arg(long, global = true, value_name = "FILE", display_order = 50)]
    rules: Option<PathBuf>,
}

impl Rules {
    /// The flag's file, or else the one that a list names, or else the one in its folder.
    fn file(&self, folder: &Path, named: Option<&str>) -> Option<PathBuf> {
        let within = |name: &str| {
            if folder == Path::new(".") {
                PathBuf::from(name)
            } else {
                folder.join(name)
            }
        };
        match (&self.rules, named) {
            (Some(flag), _) => Some(flag.clone()),
            (None, Some(named))
                if named.eq_ignore_ascii_case("manx") && !within(named).is_file() =>
            {
                None
            }
            (None, Some(named)) => Some(within(&named.replace('\\', "/"))),
            (None, None) => Some(within(BESIDE)).filter(|beside| beside.exists()),
        }
    }

    /// The rules in force in the current folder.
    pub fn load(&self) -> Result<Arc<Catalogue>, Error> {
        load(self.file(Path::new("."), None).as_deref())
    }
}

fn load(file: Option<&Path>) -> Result<Arc<Catalogue>, Error> {
    let Some(path) = file else {
        return Ok(Catalogue::manx());
    };
    let name = path.display().to_string();
    let text = list::decode(&files::read(path)?)
        .map_err(|problem| Error::in_file(problem, Some(&name)))?;
    Ok(Catalogue::with_house_rules(&Source::new(
        Some(&name),
        text,
    ))?)
}

#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    rules: Rules,
    /// Set a rule aside, by its id or guideline number
    #[arg(long, value_name = "RULE", value_parser = waiver, value_delimiter = ',', display_order = 51)]
    waive: Vec<Waived>,
    /// What entries are unless they say, such as "24 figure battalions"
    #[arg(long, value_name = "DESCRIPTION", display_order = 52)]
    default: Vec<String>,
    /// The worksheet to read, in a workbook
    #[arg(long, value_name = "NAME", display_order = 53)]
    sheet: Option<String>,
}

#[derive(Clone)]
struct Waived(Option<RuleId>);

fn waiver(text: &str) -> Result<Waived, String> {
    RuleId::parse(text).map(Waived)
}

/// A number of points in a flag: `1500` or `1,500`.
pub fn points(text: &str) -> Result<Points, String> {
    list::whole_number(text)
        .filter(|&points| points <= list::MOST_TOTAL)
        .ok_or_else(|| "expected a whole number of points".to_owned())
}

/// A list, and the house-rules file that it was read under.
pub struct Opened {
    pub roster: Roster,
    pub rules: Option<PathBuf>,
}

impl Opened {
    /// Makes a copy of the list that is saved in `folder` find the same rules.
    pub fn point_to_rules(&self, roster: &mut Roster, folder: &Path) {
        let manx = || folder.join(BESIDE).exists().then(|| "Manx".to_owned());
        roster.header.rules = self
            .rules
            .as_ref()
            .map(|rules| files::relative(rules, folder))
            .or_else(manx);
    }
}

impl Input {
    pub fn open(&self, path: &Path, limit: Option<Points>) -> Result<Opened, Error> {
        self.open_noting_rules(path, limit, &RefCell::default())
    }

    /// `rules` learns of the house-rules file, even if that or the list has mistakes.
    pub fn open_noting_rules(
        &self,
        path: &Path,
        limit: Option<Points>,
        rules: &RefCell<Option<PathBuf>>,
    ) -> Result<Opened, Error> {
        let name = path.display().to_string();
        let bytes = files::read(path).map_err(|problem| Error::in_file(problem, Some(&name)))?;
        let mut opened = self.parse(
            &bytes,
            Options {
                file: Some(&name),
                ..Options::default()
            },
            files::folder_of(path),
            rules,
        )?;
        opened.roster.header.limit = limit.or(opened.roster.header.limit);
        Ok(opened)
    }

    pub fn parse(
        &self,
        bytes: &[u8],
        options: Options,
        folder: &Path,
        rules: &RefCell<Option<PathBuf>>,
    ) -> Result<Opened, Error> {
        let find_rules = |named: Option<&str>| {
            rules.replace(self.rules.file(folder, named));
            load(rules.borrow().as_deref())
        };
        let mut roster = list::read(
            bytes,
            Options {
                sheet: self.sheet.as_deref(),
                defaults: &self.default,
                ..options
            },
            &find_rules,
        )?;
        roster
            .header
            .waivers
            .extend(self.waive.iter().filter_map(|Waived(rule)| {
                Some(Waiver {
                    rule: (*rule)?,
                    reason: None,
                })
            }));
        Ok(Opened {
            roster,
            rules: rules.borrow().clone(),
        })
    }

    /// Lists for one game: all their mistakes come together, and they must share their rules.
    pub fn open_together(&self, paths: &[&Path]) -> Result<Vec<Opened>, Error> {
        let lists = Error::all(paths.iter().map(|path| self.open(path, None)))?;
        lists
            .windows(2)
            .try_for_each(|pair| pair[0].roster.check_same_rules(&pair[1].roster))?;
        Ok(lists)
    }
}
