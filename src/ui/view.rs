//! What is on screen but not part of the campaign, so neither saved nor undone.

use crate::browser::offline::Offline;
use crate::browser::route::{Route, Screen};
use crate::campaign::journal::RecordKind;
use crate::campaign::{Action, Campaign};
use crate::dice::{Need, RollMap};
use crate::formats::exchange::Reply;
use crate::values::Set;
use crate::world::entry::Haunt;

#[derive(Default)]
pub struct View {
    pub route: Route,
    pub sheet: Option<Sheet>,
    /// The roll that the keypad is asking for.
    pub asking: Option<Asking>,
    /// The checked field that is being typed in.
    pub typed: Option<Typed>,
    /// Text that waits for a button: a note, a preset's name, a typed roll, a paste.
    pub scratch: String,
    /// What came of it, or why nothing did.
    pub result: String,
    pub search: String,
    /// How many times "Show more" was tapped, or which page of rows is open.
    pub more: usize,
    /// The part, row or record that is unfolded, or zero.
    pub open: i32,
    /// Numbers that a screen or sheet holds before they are used.
    pub numbers: [Option<i32>; 3],
    /// The conditions on Play edit the last leg.
    pub correcting: bool,
    /// The terrain and time whose table Region shows, if not the party's own.
    pub haunt: Option<Haunt>,
    pub night: Option<bool>,
    pub kinds: Set<RecordKind>,
    pub import: Option<Reply>,
    pub backup: Vec<Campaign>,
    /// Screens that were left with an unfinished note or import.
    pub left: Vec<View>,
}

/// What is true of this device, and outlasts a change of screen.
#[derive(Default)]
pub struct Device {
    pub offline: Offline,
    pub persistent: Option<bool>,
    /// Characters of storage in use.
    pub used: usize,
    pub backup_is_due: bool,
    pub warns_of_safari: bool,
    /// A passing message.
    pub toast: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Keypad,
    Pick,
    Clock,
    Presets,
    DiceTray,
    Players,
    Shortcuts,
}

#[derive(Clone)]
pub struct Asking {
    pub name: String,
    /// `None` replaces a roll already made.
    pub action: Option<Action>,
    /// The answers so far.
    pub script: RollMap,
    pub need: Need,
}

#[derive(Clone)]
pub struct Typed {
    pub label: String,
    pub text: String,
    /// The field's value before this run of keystrokes.
    pub original: String,
    /// Whether the run adds characters or deletes them.
    pub step: i32,
    pub error: String,
}

impl View {
    pub fn open_sheet(&mut self, sheet: Option<Sheet>) {
        let left = std::mem::take(&mut self.left);
        *self =
            Self { route: self.route, open: self.open, correcting: self.correcting, sheet, left, ..Self::default() };
    }

    pub fn navigate(&mut self, route: Route) {
        let mut left = std::mem::take(&mut self.left);
        let back = left
            .iter()
            .position(|view| view.route.screen == route.screen)
            .map(|index| Self { route, ..left.remove(index) });
        let last = std::mem::replace(self, back.unwrap_or(Self { route, ..Self::default() }));
        if last.sheet.is_none()
            && (last.import.is_some() || last.route.screen == Screen::Journal && !last.scratch.is_empty())
        {
            left.push(last);
        }
        self.left = left;
    }
}
