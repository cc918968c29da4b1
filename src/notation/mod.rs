//! One line or cell, from its words to an entry.
//!
//! [`line`] turns words into [`facts`], and [`resolve`] turns facts into an entry. What keeps a line
//! from being priced is a [`doubt`].

pub mod doubt;
pub mod facts;
pub mod habit;
pub mod line;
pub mod message;
pub mod resolve;
mod senses;
pub mod slips;
