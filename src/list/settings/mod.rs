//! Gathers a list's settings into its header.

mod setting;

pub use setting::{
    Key, MOST_TOTAL, Setting, is_list_setting, is_meant_as_setting, is_setting_like, key, misspelt,
    setting, whole_number,
};

use super::doubt::{Cause, Doubt};
use crate::base::diagnostic::{Code, Problem, Problems, Span};
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::Catalogue;
use crate::roster::Header;

#[derive(Default)]
pub struct Settings {
    pub header: Header,
    pub scale: Option<u32>,
    /// Where `Rules:` and `Nation:` were said, for mistakes found later.
    pub rules_span: Span,
    pub nation_span: Span,
    /// Totals that are not the whole list's points.
    pub unchecked: Vec<Span>,
    last_total: Option<Span>,
}

impl Settings {
    pub fn apply(&mut self, setting: Setting, line: Span, text: &str, problems: &Problems) {
        fn once<T: PartialEq>(
            slot: &mut Option<T>,
            value: Result<T, Problem>,
            again: impl FnOnce() -> Problem,
        ) -> Result<(), Problem> {
            let value = value?;
            if slot.as_ref().is_some_and(|earlier| *earlier != value) {
                return Err(again());
            }
            *slot = Some(value);
            Ok(())
        }
        let again = || {
            let help = match setting.key {
                Key::Army => "keep each army in a file of its own",
                Key::Nation => "give another nation on a heading, as `2nd Brigade: Portugal`",
                _ => "keep one of them",
            };
            Code::Conflict
                .at(
                    line,
                    format!("the list already has its `{}`", setting.key.name()),
                )
                .help(help)
        };
        let header = &mut self.header;
        problems.keep(match setting.key {
            Key::Army if header.name.is_some() => Err(again()),
            Key::Army => once(&mut header.name, setting.text(text), again),
            Key::Nation => {
                self.nation_span = setting.value;
                once(&mut header.nation, setting.text(text), again)
            }
            Key::Limit => once(&mut header.limit, setting.points(text), again),
            Key::Rules => {
                self.rules_span = setting.value;
                once(&mut header.rules, setting.text(text), again)
            }
            Key::Scale => once(&mut self.scale, setting.scale(text), again),
            Key::Waive => setting
                .waivers(text)
                .map(|waivers| header.waivers.extend(waivers)),
            Key::Total => {
                match setting.points(text).ok().filter(|_| !setting.is_partial) {
                    // Of several totals, only the last can be the whole list's.
                    Some(total) => {
                        header.stated_total = Some(total);
                        self.unchecked.extend(self.last_total.replace(line));
                    }
                    None => self.unchecked.push(line),
                }
                Ok(())
            }
            Key::Default => Ok(()),
        });
    }
}

/// Any nation will do, unless it looks like a slip for one whose troops have their own price.
pub fn check_nation(nation: &str, span: Span, catalogue: &Catalogue) -> Result<(), Doubt> {
    let vocabulary = &catalogue.vocabulary;
    let is_priced = |word: &str| {
        vocabulary
            .meaning(word)
            .and_then(|meaning| meaning.nation)
            .is_some_and(|nation| catalogue.assume.national_class.contains_key(&nation))
    };
    if vocabulary
        .meaning(nation)
        .is_some_and(|meaning| meaning.nation.is_some())
    {
        return Ok(());
    }
    let folded = fold(nation);
    let mut words = folded.split(|c: char| !c.is_alphabetic()).take(8);
    let near = words.find_map(|word| {
        Some(word).filter(|word| is_priced(word)).or_else(|| {
            vocabulary
                .one_edit_from(word)
                .find(|near| word.len() >= 5 && is_priced(near))
        })
    });
    let Some(near) = near.and_then(|near| vocabulary.meaning(near)?.nation) else {
        return Ok(());
    };
    let meant = vocabulary.nation_name(near).to_owned();
    Err(Cause::Slip { meant }.at(span))
}
