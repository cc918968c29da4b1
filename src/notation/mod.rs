//! One line or cell, from its words to an entry. A rule that needs the lines around it belongs in
//! `list` instead.
//!
//! | A rule about | Belongs in |
//! |---|---|
//! | how a word is spelled | `data/words.toml` |
//! | which facts a known word gives, wherever it stands | [`senses`] |
//! | what a word or number says, given its neighbours | [`line`], which gives [`facts`] |
//! | what those facts buy, and what is assumed | [`resolve`] |
//! | what a list's other lines show about bare numbers | [`habit`] |
//! | which known words a misspelling is near | [`slips`] |
//! | why a line cannot be priced | [`doubt`] |

pub mod doubt;
pub mod facts;
pub mod habit;
pub mod line;
pub mod message;
pub mod resolve;
mod senses;
pub mod slips;
