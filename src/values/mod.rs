//! Small validated values that every layer shares.

mod choice;
pub mod json;
mod within;
pub mod words;

pub(crate) use choice::choices;
pub use choice::{Choice, Set, read_label};
pub use within::{Within, read_number};
