//! The setting and what lives in it: places, the bestiary, and the tables that a draw comes from.

pub mod books;
pub mod draw;
pub mod entry;
pub mod habitat;
pub mod local_table;
pub mod place;
pub mod ruin;
pub mod table;

use crate::values::{Saved, json};

/// Reads a data file that ships in the app. The tests read each one, so a GM never meets the panic.
fn built_in<T: Saved + Default>(text: &str) -> T {
    json::read(text).unwrap_or_else(|error| panic!("{error}"))
}
