//! Small validated values that every layer shares.

mod choice;
pub mod json;
mod saving;
mod within;
pub mod words;

pub(crate) use choice::choices;
pub use choice::{Choice, Set, read_label};
pub(crate) use saving::saved;
pub use saving::{Found, Places, Read, Saved, Shown, done, expected, next, record};
pub use within::{Within, read_number};
