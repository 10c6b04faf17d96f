//! What leaves memory and comes back: saves, backups, recaps, and tables in other tools' formats.

pub mod backup;
pub mod exchange;
pub mod recap;
pub mod save;
