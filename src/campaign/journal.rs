//! What happened, kept as finished text so that later edits cannot change it.

use super::pages::Item;
use crate::rules::clock::{Time, day_of};
use crate::values::words::matches;
use crate::values::{Set, choices, saved};

choices! { RecordKind { Leg = "Leg", Check = "Check", Encounter = "Encounter", Ruin = "Ruin", Plan = "Plan", Note = "Note" } }

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub id: i32,
    pub at: Time,
    pub kind: RecordKind,
    pub text: String,
    /// The dice and modifiers behind it.
    pub dice: String,
    /// The GM's note or outcome.
    pub note: String,
}
saved!(Record { id at kind text dice note });

impl Item for Record {
    const KIND: &str = "journal";
    const TO_A_PIECE: usize = 32;

    fn id(&self) -> i32 {
        self.id
    }
}

impl Record {
    pub fn new(at: i32, kind: RecordKind, text: String, dice: String) -> Self {
        Self { id: 0, at: at.into(), kind, text, dice, note: String::new() }
    }

    pub fn day(&self) -> i32 {
        day_of(*self.at)
    }

    /// `query` is already folded, and no kinds means all.
    pub fn is_found(&self, query: &str, kinds: Set<RecordKind>) -> bool {
        kinds.allows(self.kind) && matches(query, &[&self.text, &self.note, &self.dice])
    }
}
