//! A list that has been read, priced and checked.

use super::{Entry, Finding, Rules, Selection};
use crate::catalogue::Arm;
use crate::edit;
use crate::error::Error;
use crate::fit;
use crate::game::{Ratio, balance};
use crate::list::{self, Format, Options};
use crate::report::json;
use crate::roster::Guess;
use crate::verdict::Force;

/// An army list that has been read, priced and checked.
#[derive(Clone, Debug)]
pub struct Army(pub(super) Force);

impl Army {
    /// Reads a list in any format, which is told from its contents.
    ///
    /// The library opens no files, so `rules` overrule any that the list names: see
    /// [`rules_file`](Army::rules_file).
    ///
    /// # Errors
    /// Every mistake in the list, each with its line. [`Error::questions`] groups them, with choices
    /// that mend them, and [`Error::partial`] has what could be read. An illegal list is no error.
    pub fn read(list: impl AsRef<[u8]>, rules: &Rules) -> Result<Army, Error> {
        Army::parse(list.as_ref(), None, rules)
    }

    /// Reads a list whose format is known.
    ///
    /// # Errors
    /// As for [`read`](Army::read).
    pub fn read_as(list: impl AsRef<[u8]>, format: Format, rules: &Rules) -> Result<Army, Error> {
        Army::parse(list.as_ref(), Some(format), rules)
    }

    fn parse(bytes: &[u8], format: Option<Format>, rules: &Rules) -> Result<Army, Error> {
        let options = Options {
            format,
            ..Options::default()
        };
        let mut roster = edit::read_or_ask(bytes, options, None, &|_| Ok(rules.0.clone()))?;
        if let Some(file) = &roster.header.rules {
            let used = rules.name();
            let note = format!("the list names the rules {file}, and was priced under {used}");
            roster.note(note);
        }
        Ok(Army(Force::new(roster)))
    }

    /// The same list with every assumption spelled out, as `muster convert` writes it.
    ///
    /// # Errors
    /// If it would not read back the same, as when house rules have redefined a word that it needs.
    pub fn write(&self, format: Format) -> Result<String, Error> {
        list::write(self.0.roster(), format)
    }

    /// Takes this army as a collection, and gives its best legal force within `points`.
    ///
    /// A `seed` gives a different force of the same total, where there is one.
    ///
    /// # Errors
    /// What stands in the way, if there is no legal force.
    pub fn fit(&self, points: i64, seed: Option<u64>) -> Result<Selection, Error> {
        let request = fit::Request {
            points,
            seed,
            whole: false,
        };
        fit::fit(&self.0.priced, request).map(Selection::new)
    }

    /// The biggest fair game with this collection attacking that one: the attacker, then the defender.
    /// `points` caps the defender.
    ///
    /// # Errors
    /// If there is no fair game, or the two were read under different rules.
    pub fn balance(
        &self,
        defender: &Army,
        ratio: Ratio,
        points: Option<i64>,
    ) -> Result<[Selection; 2], Error> {
        self.0.roster().check_same_rules(defender.0.roster())?;
        let collections = [&self.0.priced, &defender.0.priced];
        let request = balance::Request {
            ratio,
            points,
            whole: false,
        };
        let chosen = balance::balance(collections, request)?;
        Ok(chosen.map(Selection::new))
    }

    /// The whole report on one line, with the keys that `muster price --format json` prints.
    pub fn report_json(&self) -> String {
        json::one_line(&json::List::of(&self.0))
    }

    /// The name that the list gives itself.
    pub fn name(&self) -> Option<&str> {
        self.0.roster().header.name.as_deref()
    }

    /// The house-rules file that the list names. To honour it, read the list again under that file.
    pub fn rules_file(&self) -> Option<&str> {
        self.0.roster().header.rules.as_deref()
    }

    /// The points of the whole force.
    pub fn total(&self) -> i64 {
        self.0.priced.total
    }

    /// The agreed points, if the list gives them.
    pub fn limit(&self) -> Option<i64> {
        self.0.roster().header.limit
    }

    /// The points spent on one arm.
    pub fn points(&self, arm: Arm) -> i64 {
        self.0.priced.arm(arm)
    }

    /// Whether no finding is an error.
    pub fn is_legal(&self) -> bool {
        self.0.is_legal()
    }

    /// What is bought, in the order of battle.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        Entry::all(&self.0.priced)
    }

    /// The rules that the force breaks, errors first.
    pub fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        self.0.findings.iter().map(|finding| Finding {
            force: &self.0,
            finding,
        })
    }

    /// The lines whose price is a guess. Show them to the player.
    ///
    /// ```
    /// use muster_roll::{Army, Rules};
    ///
    /// let army = Army::read("5th Foot: 24\n4th Dgns 24 figs", &Rules::manx())?;
    /// let lines: Vec<usize> = army.guesses().iter().map(|guess| guess.line()).collect();
    /// assert_eq!(lines, [2]);
    /// # Ok::<(), muster_roll::Error>(())
    /// ```
    pub fn guesses(&self) -> &[Guess] {
        &self.0.roster().guesses
    }

    /// Remarks on how the list was read. Show them to the player.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.0.roster().notes.iter().map(ToString::to_string)
    }
}
