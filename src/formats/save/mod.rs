//! The save format, described in docs/backups.md, and a session that keeps it in step with the campaign.

mod campaigns;
mod catalogue;
mod pieces;
mod session;
mod shelf;
mod store;

pub use catalogue::Listing;
pub use session::Session;
pub use shelf::{Full, MemoryShelf, Shelf};
pub use store::Aside;

use crate::values::{Saved, json, saved};

pub const VERSION: i32 = 1;
/// Other apps may share the origin, so every key starts with this.
pub const PREFIX: &str = "watchfire:";
/// What storage is planned to hold, in characters.
pub const CAPACITY: usize = 2_500_000;

/// The fields that every version of a save or backup has, whatever else changes.
#[derive(Default)]
pub(super) struct Stamp {
    pub app: String,
    pub version: i32,
}
saved!(optional Stamp { app version });

#[derive(Debug, PartialEq)]
pub(super) enum Unreadable {
    Newer,
    Damaged(String),
}

/// Reads a save whose `version` says that this app may.
pub(super) fn read_versioned<T: Saved + Default>(text: &str, version: fn(&T) -> i32) -> Result<T, Unreadable> {
    let why = match json::read::<T>(text) {
        Ok(read) if version(&read) == VERSION => return Ok(read),
        Ok(_) => "its format version is unknown".into(),
        Err(why) => why,
    };
    let is_newer = json::read::<Stamp>(text).is_ok_and(|stamp| stamp.version > VERSION);
    Err(if is_newer { Unreadable::Newer } else { Unreadable::Damaged(why) })
}
