//! The fields for a nation and for labels, which units and formations both have.

use std::sync::Arc;

use super::fields::Asker;
use crate::base::english::cite;
use crate::base::text::are_same_words;
use crate::list::keys::labels::LabelHeading;
use crate::roster::{Label, Roster, set_label};

const NOTES: &str = "Notes";
/// Of the labels that other lines have, only so many get a field.
const MOST_SUGGESTED: usize = 8;

#[derive(PartialEq)]
enum Nation<'a> {
    Unsaid,
    Known(&'a str),
    Another,
}

/// `unsaid` is the option for having none of its own.
pub fn nation(
    asker: &mut Asker,
    old: Option<&str>,
    unsaid: &str,
    roster: &Roster,
) -> Option<String> {
    let known = roster.catalogue.vocabulary.nations();
    let usual = old.map(|old| roster.usual_name_of(old));
    let start = match usual {
        None => Nation::Unsaid,
        Some(name) if known.iter().any(|own| own == name) => Nation::Known(name),
        Some(_) => Nation::Another,
    };
    let other = old.filter(|_| start == Nation::Another);
    let mut options = vec![(unsaid, Nation::Unsaid)];
    options.extend(known.iter().map(|own| (own.as_str(), Nation::Known(own))));
    options.push(("Another", Nation::Another));
    match asker.choice("Nation", start, options) {
        Nation::Unsaid => None,
        // It keeps the player's own spelling.
        Nation::Known(name) if Some(name) == usual => old.map(str::to_owned),
        Nation::Known(name) => Some(name.to_owned()),
        Nation::Another => asker.text("Which nation", other, ""),
    }
}

/// The labels that a member in this formation is to have, including those of its headings.
pub fn labels(
    asker: &mut Asker,
    old: &[Label],
    formation: Option<usize>,
    roster: &Roster,
) -> Vec<Label> {
    let inherited = roster.labels_under(formation);
    let mut labels = Vec::new();
    asker.scope = "label/".to_owned();
    for heading in headings(old, roster) {
        let is_it = |label: &&Label| are_same_words(&label.heading, &heading);
        let given = inherited.iter().find(is_it);
        let own = old.iter().find(is_it);
        let shown = own.filter(|_| own != given).map(|own| &*own.value);
        let value = asker.text(&heading, shown, given.map_or("", |given| &given.value));
        let label = value.and_then(|value| LabelHeading::new(&heading)?.with(&value));
        labels.extend(label.or(given.filter(|_| own.is_some()).cloned()));
    }
    // There is always room for one more.
    for place in 1.. {
        asker.scope = format!("new label {place}/");
        let Some(heading) = asker.text("Another label", None, "such as Owner") else {
            break;
        };
        let value = asker.text("Its value", None, "").unwrap_or_default();
        match LabelHeading::new(&heading) {
            Some(own) => (own.with(&value).into_iter()).for_each(|new| set_label(&mut labels, new)),
            None => asker.refuse(format!(
                "{} is a fact of a unit, and no label",
                cite(&heading)
            )),
        }
    }
    asker.scope.clear();
    labels
}

/// Its own, and then those that the list's other entries have. One is for notes.
fn headings(own: &[Label], roster: &Roster) -> Vec<Arc<str>> {
    let mut labels = own.to_vec();
    for label in roster.entries.iter().flat_map(|entry| &entry.labels) {
        let is_known = |known: &Label| are_same_words(&known.heading, &label.heading);
        if labels.len() < own.len() + MOST_SUGGESTED && !labels.iter().any(is_known) {
            labels.push(label.clone());
        }
    }
    let notes = (!labels.iter().any(|label| label.is_note)).then(|| NOTES.into());
    let headings = labels.into_iter().map(|label| label.heading);
    notes.into_iter().chain(headings).collect()
}
