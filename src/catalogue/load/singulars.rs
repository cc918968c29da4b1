//! A club's row that is named in the plural answers to the singular too.

use crate::base::english::in_the_singular;
use crate::catalogue::{Catalogue, Layer};

/// This comes last, so that a word which the file itself defines keeps its meaning.
pub fn teach(catalogue: &mut Catalogue) {
    let keys: Vec<String> = catalogue.row_keys().map(str::to_owned).collect();
    for key in keys {
        let Some(meaning) = catalogue.vocabulary.house_meaning(&key) else {
            continue;
        };
        let phrase = in_the_singular(&key);
        if catalogue.may_name_a_row(&phrase) {
            let vocabulary = &mut catalogue.vocabulary;
            vocabulary.teach(&phrase, Layer::House, |own| *own = meaning);
        }
    }
}
