//! Gathers a list's settings into its header.

use super::setting::{Setting, SettingKey};
use crate::base::diagnostic::{Code, Problem, Problems, Span};
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::{Catalogue, NationId};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::slips;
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
    /// Each one, as it was written.
    pub given: Vec<Setting>,
    last_total: Option<Span>,
}

impl Settings {
    pub fn apply(&mut self, setting: Setting, line: Span, text: &str, problems: &Problems) {
        let again = || said_again(setting.key, line);
        self.given.push(setting);
        let header = &mut self.header;
        problems.keep(match setting.key {
            // Even with the same name, a second `Army:` starts a second army.
            SettingKey::Army if header.name.is_some() => Err(again()),
            SettingKey::Army => set_once(&mut header.name, setting.text(text), again),
            SettingKey::Nation => {
                self.nation_span = setting.value;
                set_once(&mut header.nation, setting.text(text), again)
            }
            SettingKey::Limit => set_once(&mut header.limit, setting.points(text), again),
            SettingKey::Rules => {
                self.rules_span = setting.value;
                set_once(&mut header.rules, setting.text(text), again)
            }
            SettingKey::Scale => set_once(&mut self.scale, setting.scale(text), again),
            SettingKey::Agreement => {
                set_once(&mut header.agreement, setting.agreement(text), again)
            }
            SettingKey::Player => set_once(&mut header.player, setting.text(text), again),
            SettingKey::Waive => setting
                .waivers(text)
                .map(|waivers| header.waivers.extend(waivers)),
            SettingKey::Total => {
                self.add_total(setting, line, text);
                Ok(())
            }
            // A default holds only from its line on, so it is read with the entries.
            SettingKey::Default => Ok(()),
        });
    }

    fn add_total(&mut self, setting: Setting, line: Span, text: &str) {
        match setting.points(text) {
            // Of several totals, only the last can be the whole list's.
            Ok(total) if !setting.is_partial => {
                self.header.stated_total = Some(total);
                let earlier = self.last_total.replace(line);
                self.unchecked.extend(earlier);
            }
            _ => self.unchecked.push(line),
        }
    }
}

/// A setting may be repeated, but only with the same value.
fn set_once<T: PartialEq>(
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

fn said_again(key: SettingKey, line: Span) -> Problem {
    let message = format!("the list already has its `{}`", key.name());
    let help = match key {
        SettingKey::Army => "keep each army in a file of its own",
        SettingKey::Nation => "give another nation on a heading, as `2nd Brigade: Portugal`",
        _ => "keep one of them",
    };
    Code::Conflict.at(line, message).help(help)
}

/// Any nation will do, unless it looks like a slip for one whose troops have their own price.
pub fn check_nation(nation: &str, span: Span, catalogue: &Catalogue) -> Result<(), Doubt> {
    let vocabulary = &catalogue.vocabulary;
    let meaning = vocabulary.meaning(nation).unwrap_or_default();
    if meaning.nation.is_some() {
        return Ok(());
    }
    let folded = fold(nation);
    let mut words = folded.split(|c: char| !c.is_alphabetic()).take(8);
    let Some(near) = words.find_map(|word| priced_nation_near(word, catalogue)) else {
        return Ok(());
    };
    let meant = vocabulary.nation_name(near).to_owned();
    Err(Cause::Slip { meant }.at(span))
}

fn priced_nation_near(word: &str, catalogue: &Catalogue) -> Option<NationId> {
    let exact = priced_nation(word, catalogue);
    if exact.is_some() || word.len() < slips::SHORTEST {
        return exact;
    }
    let mut near = catalogue.vocabulary.one_edit_from(word);
    near.find_map(|near| priced_nation(near, catalogue))
}

/// The nation that a word names, if its infantry have a class of their own.
pub fn priced_nation(word: &str, catalogue: &Catalogue) -> Option<NationId> {
    let nation = catalogue.vocabulary.nation_of(word)?;
    let has_own_class = catalogue.assume.national_class.contains_key(&nation);
    has_own_class.then_some(nation)
}
