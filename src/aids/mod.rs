//! The procedures played at the table. They change no price and no verdict.

pub mod manx;
