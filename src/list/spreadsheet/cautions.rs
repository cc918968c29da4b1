//! Notes on a sheet that is read by the rules, but perhaps not as its keeper meant.

use super::body::{Body, BodyRow, Holds};
use crate::base::diagnostic::Span;
use crate::base::english::{cite, ranges};
use crate::base::text::plain_words;
use crate::catalogue::{Term, TermSet};
use crate::list::keys::whole_number;
use crate::notation::line::{Part, Parts, Reader};
use crate::roster::Label;

/// Headings that may be over a quantity, though they are not read as one.
const QUANTITIES: [&str; 7] = ["how many", "owned", "own", "have", "#", "in stock", "x"];

/// The rows must still be in the order of the sheet.
pub fn cautions(body: &Body, reader: Reader) -> Vec<String> {
    let mut notes = Vec::from_iter(formation_across_nations(&body.rows, reader.text));
    notes.extend(purchases_in_notes(&body.rows, reader));
    for rows in body.rows.chunk_by(|one, next| one.table == next.table) {
        let table = &body.tables[rows[0].table];
        notes.extend(unpriced_labels(rows, table.has_quantity_column, reader));
    }
    notes
}

fn unpriced_labels(rows: &[BodyRow], has_quantity_column: bool, reader: Reader) -> Vec<String> {
    let mut notes = Vec::new();
    let first_labelled = rows.iter().find(|row| !row.labels.is_empty());
    for label in first_labelled.iter().flat_map(|row| &row.labels) {
        let heading = &label.heading;
        let labels = rows.iter().flat_map(|row| &row.labels);
        let mut values = labels
            .filter(|own| own.heading == *heading)
            .map(|own| &*own.value);
        let is_class = |value: &str| {
            let meaning = reader.catalogue.vocabulary.meaning(value);
            meaning.is_some_and(|meaning| meaning.class.is_some())
        };
        let may_count = !has_quantity_column && QUANTITIES.contains(&&*plain_words(heading));
        let (what, better) = if may_count && values.all(|value| whole_number(value).is_some()) {
            ("quantities", "Qty")
        } else if !may_count && mostly(values, is_class) {
            ("classes", "Class")
        } else {
            continue;
        };
        notes.push(format!(
            "{} seems to hold {what}, but is not priced; to price by it, head it `{better}`",
            cite(heading)
        ));
    }
    notes
}

/// `2 ADCs` or `in redoubt` under Notes buys nothing, though it may have been meant to.
fn purchases_in_notes(rows: &[BodyRow], reader: Reader) -> Option<String> {
    use Term::{Adc, Bodyguard, Cornet, Dispersed, Figures, Orders, Pickets};
    let priced = TermSet::of(&[Adc, Bodyguard, Cornet, Dispersed, Figures, Orders, Pickets]);
    let is_priced = |label: &&Label| {
        let mut words = reader.catalogue.vocabulary.word_by_word(&label.value);
        label.is_note && words.any(|word| word.terms.meets(priced) || word.draft.is_some())
    };
    let found: Vec<(usize, &Label)> = rows
        .iter()
        .filter_map(|row| Some((row.number, row.labels.iter().find(is_priced)?)))
        .collect();
    let (_, first) = found.first()?;
    Some(format!(
        "what {} says in {}, such as {}, changes no price; to buy it, put it with the troops' type",
        cite(&first.heading),
        ranges("row", found.iter().map(|(number, _)| *number)),
        cite(&first.value)
    ))
}

/// Whether a label's heading names only troops that could be counted: `Howitzers`, `Squads`.
pub fn counts_troops(reader: Reader, heading: Span) -> bool {
    let parts = reader.described_parts(heading);
    let is_troops = |part: &Part| part.is_troop_or_unit_word() || part.has(Term::Cornet);
    parts.all(is_troops) && parts.any(|part| part.is_guns() || part.has(Term::Plural))
}

/// Whether at least half of the first few values pass.
fn mostly<'a>(values: impl Iterator<Item = &'a str>, passes: impl Fn(&str) -> bool) -> bool {
    const FIRST_FEW: usize = 20;
    let first: Vec<&str> = values.take(FIRST_FEW).collect();
    2 * first.iter().filter(|value| passes(value)).count() >= first.len()
}

/// An empty cell carries a brigade, and any grade in its name, down into the next nation's rows.
fn formation_across_nations(rows: &[BodyRow], text: &str) -> Option<String> {
    let is_carried = |above: &BodyRow, row: &BodyRow| {
        let Holds::Cells(cells) = &row.holds else {
            return false;
        };
        let nations = above.nation(text).zip(row.nation(text));
        let is_new_nation = nations.is_some_and(|(old, new)| plain_words(old) != plain_words(new));
        is_new_nation && !row.path.is_empty() && !cells.iter().any(|cell| cell.is_formation())
    };
    let carried = rows
        .windows(2)
        .filter(|pair| is_carried(&pair[0], &pair[1]));
    let numbers: Vec<usize> = carried.map(|pair| pair[1].number).collect();
    if numbers.is_empty() {
        return None;
    }
    Some(format!(
        "the nation changes at {}, but an empty cell keeps the formation above; for none, type `-`",
        ranges("row", numbers.into_iter())
    ))
}
