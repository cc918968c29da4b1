//! Lays one TOML file over a catalogue. The built-in tables and house rules both come this way.

mod cells;
mod settings;
mod singulars;
mod troops;
mod words;

use super::{Catalogue, Id, Layer, MOST_POINTS, Meaning, Points, Rows, Vocabulary};
use crate::base::diagnostic::{Code, Problem, Problems};
use crate::base::english::cite;
use crate::base::tree::{self, Key, Node};

pub fn overlay(catalogue: &mut Catalogue, text: &str, layer: Layer, problems: &Problems) {
    let Some(root) = tree::toml(text, problems) else {
        return;
    };
    root.fields(problems, |file| {
        file.format();
        file.set("name", &mut catalogue.name, Node::string);
        file.table("rulings", |table| settings::rulings(catalogue, table));
        file.table("scenarios", |table| settings::scenarios(catalogue, table));
        file.table("infantry", |table| {
            troops::infantry(catalogue, layer, table)
        });
        file.table("squads", |table| troops::squads(catalogue, table));
        file.table("cavalry", |table| troops::cavalry(catalogue, layer, table));
        file.table("artillery", |table| {
            troops::artillery(catalogue, layer, table)
        });
        file.table("staff", |table| troops::staff(catalogue, table));
        file.table("guideline", |table| settings::guidelines(catalogue, table));
        settings::shares(catalogue, file);
        file.table("words", |table| words::words(catalogue, layer, table));
        file.table("assume", |table| settings::assume(catalogue, table));
    });
    if layer == Layer::House {
        singulars::teach(catalogue);
    }
}

fn price(node: &Node) -> Result<Points, Problem> {
    if matches!(node.value, tree::NodeValue::Whole(..0)) {
        return Err(Code::OutOfRange
            .at(node.span, "a price cannot be negative")
            .help("use 0 to make it free"));
    }
    node.whole(0..=MOST_POINTS)
}

/// Points that are added to a price, and so may be negative.
fn adjustment(node: &Node) -> Result<Points, Problem> {
    node.whole(-MOST_POINTS..=MOST_POINTS)
}

/// A number of figures, guns or the like.
fn small(node: &Node) -> Result<u32, Problem> {
    node.whole(1..=1000)
}

/// The row with this key. A new key gets the row `blank`, and `teach` is given its id.
fn row_id<T>(
    rows: &mut Rows<T>,
    key: &Key,
    blank: T,
    teach: impl FnOnce(Id<T>) -> Result<(), Problem>,
) -> Result<Id<T>, Problem> {
    if let Some(id) = rows.get(&key.text) {
        return Ok(id);
    }
    let full = || format!("a table may have at most {} rows", Rows::<T>::MOST);
    let id = rows.add(&key.text, blank);
    let id = id.ok_or_else(|| Code::TooLarge.at(key.span, full()))?;
    teach(id)?;
    Ok(id)
}

/// Makes the key of a club's new row a word, so that lists can use the row at once.
fn teach_key(
    vocabulary: &mut Vocabulary,
    key: &Key,
    layer: Layer,
    mean: impl FnOnce(&mut Meaning),
) -> Result<(), Problem> {
    // The built-in rows are spelled in `data/words.toml`.
    if layer == Layer::BuiltIn || vocabulary.teach(&key.text, layer, mean) {
        return Ok(());
    }
    let message = format!("{} cannot be written in a list", cite(&key.text));
    let help = "give the row a short key with letters in it";
    Err(Code::Syntax.at(key.span, message).help(help))
}
