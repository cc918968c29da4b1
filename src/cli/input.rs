//! Lists on disk, the house rules that are found for them, and the flags that overrule them.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;
use super::guard::{self, Role};
use crate::base::diagnostic::Problem;
use crate::catalogue::{Catalogue, Points, RuleId};
use crate::error::Error;
use crate::job::{self, Criterion, Filter, ListFile, Overrides, RULES_BESIDE};

#[derive(clap::Args)]
pub struct Rules {
    /// House rules to lay over the Manx tables
    #[arg(long, global = true, value_name = "FILE", display_order = 50)]
    rules: Option<PathBuf>,
}

impl Rules {
    /// The flag's file, or else the one that a list names, or else the one in its folder.
    pub fn file(&self, folder: &Path, named: Option<&str>) -> Option<PathBuf> {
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
            (None, None) => Some(within(RULES_BESIDE)).filter(|beside| beside.exists()),
        }
    }

    /// The rules in force in the current folder.
    pub fn load(&self) -> Result<Arc<Catalogue>, Error> {
        self.load_named(None)
    }

    /// The same, for a list there that may name its own.
    pub fn load_named(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error> {
        load(self.file(Path::new("."), named).as_deref())
    }
}

fn load(file: Option<&Path>) -> Result<Arc<Catalogue>, Error> {
    let Some(path) = file else {
        return Ok(Catalogue::manx());
    };
    let bytes = guard::read(path, Role::HouseRules)?;
    job::house_rules(Some(&path.to_string_lossy()), &bytes)
}

#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    pub rules: Rules,
    /// Set a rule aside, by its id or guideline number
    #[arg(long, value_name = "RULE", value_parser = RuleId::parse, value_delimiter = ',', display_order = 51)]
    waive: Vec<Option<RuleId>>,
    /// What entries are unless they say, such as "24 figure battalions"
    #[arg(long, value_name = "DESCRIPTION", display_order = 52)]
    default: Vec<String>,
    /// The worksheet to read, in a workbook
    #[arg(long, value_name = "NAME", display_order = 53)]
    sheet: Option<String>,
    /// Leave out a workbook's hidden and filtered-out rows
    #[arg(long, display_order = 54)]
    visible: bool,
    /// Keep only the rows with this value, or with != those without it
    #[arg(long = "where", value_name = "COLUMN=VALUE", display_order = 55)]
    criteria: Vec<Criterion>,
    /// Ask about guesses, and give no total until they are answered
    #[arg(long, display_order = 56)]
    strict: bool,
}

/// Keeps these flags out of a command's help, where they are accepted but of no use.
pub fn hiding(ids: &[&str]) -> impl Fn(clap::Arg) -> clap::Arg {
    move |flag| match ids.contains(&flag.get_id().as_str()) {
        true => flag.hide(true),
        false => flag,
    }
}

pub fn points(text: &str) -> Result<Points, &'static str> {
    job::whole_points(text).ok_or("expected a whole number of points")
}

/// The lists on each side of the word `vs`.
pub fn parted_at_vs(paths: &[PathBuf]) -> Vec<&[PathBuf]> {
    let is_vs = |path: &PathBuf| path.as_os_str().eq_ignore_ascii_case("vs");
    paths.split(is_vs).collect()
}

impl Input {
    pub fn overrides(&self, limit: Option<Points>) -> Overrides {
        Overrides {
            limit,
            waived: self.waive.iter().flatten().copied().collect(),
            defaults: self.default.clone(),
            worksheet: self.sheet.clone(),
            only_visible: self.visible,
            filter: Filter::new(&self.criteria),
            is_strict: self.strict,
            keeps_unread: false,
        }
    }

    pub fn list<'a>(&'a self, path: &'a Path) -> OnDisk<'a> {
        OnDisk {
            path,
            role: Role::List,
            flag: &self.rules,
            is_read_in_part: self.visible || !self.criteria.is_empty(),
            rules_file: RefCell::default(),
        }
    }

    pub fn lists<'a>(&'a self, paths: &'a [PathBuf]) -> Vec<OnDisk<'a>> {
        paths.iter().map(|path| self.list(path)).collect()
    }
}

/// A list in a file, or on standard input.
pub struct OnDisk<'a> {
    pub path: &'a Path,
    pub role: Role,
    flag: &'a Rules,
    /// Some of its rows are left out, so no copy can stand in for it.
    pub is_read_in_part: bool,
    /// The house rules that it was last read under, even if they or the list had mistakes.
    rules_file: RefCell<Option<PathBuf>>,
}

impl ListFile for OnDisk<'_> {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn bytes(&self) -> Result<Vec<u8>, Problem> {
        self.rules_file.take();
        guard::read(self.path, self.role)
    }

    fn rules(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error> {
        let file = self.flag.file(files::folder_of(self.path), named);
        self.rules_file.replace(file.clone());
        load(file.as_deref())
    }
}

impl OnDisk<'_> {
    pub fn rules_file(&self) -> Option<PathBuf> {
        self.rules_file.borrow().clone()
    }
}
