//! Whether a label says that its line or row is a total.
//!
//! Such a line buys nothing, so only the surest words count. A line with a looser one, such as
//! `48 infantry in all`, is asked about instead.

use crate::base::text::fold;
use crate::catalogue::Marker;
use crate::lexer::is_quote;

/// Where a label stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Labelled {
    /// In a line of text, before a number.
    Number,
    /// In a line of text, before anything else.
    Words,
    /// In a sheet's row that has no type and no class.
    Row,
}

/// `Total`, `Brigade total`, `Russian totals`. A name in quotes is only a name.
pub fn says_total(label: &str, labelled: Labelled) -> bool {
    let words = label.split(|c: char| !c.is_alphabetic() && !is_quote(c));
    let mut words = words.filter(|word| !word.is_empty());
    let first = fold(words.next().unwrap_or_default());
    let last = fold(words.next_back().unwrap_or_default());
    let at_either_end = |marker: Marker| marker.is(&first) || marker.is(&last);
    match labelled {
        Labelled::Words => Marker::Total.is(&first),
        Labelled::Number => at_either_end(Marker::Total),
        Labelled::Row => {
            at_either_end(Marker::TotalInSheet) || Marker::Total.is(label.trim_end_matches(':'))
        }
    }
}
