//! The setting and what lives in it: places, the bestiary, and the tables that a draw comes from.

pub mod books;
pub mod draw;
pub mod entry;
pub mod habitat;
pub mod local_table;
pub mod place;
pub mod ruin;
pub mod table;

/// Reads a data file that ships in the app. The tests read each one, so a GM never meets the panic.
fn built_in<T: serde::de::DeserializeOwned>(json: &str) -> T {
    crate::values::json::read(json).unwrap_or_else(|error| panic!("{error}"))
}
