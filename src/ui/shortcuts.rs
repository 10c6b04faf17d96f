//! Keyboard shortcuts, and the sheet that lists them.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::view::Sheet;
use super::widgets::*;
use super::{app, play};
use crate::browser::route::Screen;
use crate::browser::storage;
use crate::campaign::leg::Start;
use crate::values::Choice;

/// The preference that switches single keys off, for speech input.
const OFF: &str = "no-shortcuts";

struct Shortcut {
    key: &'static str,
    does: &'static str,
    only_on_play: bool,
    run: fn(),
}

const fn on_play(key: &'static str, does: &'static str, run: fn()) -> Shortcut {
    Shortcut { key, does, only_on_play: true, run }
}

const fn anywhere(key: &'static str, does: &'static str, run: fn()) -> Shortcut {
    Shortcut { key, does, only_on_play: false, run }
}

const SHORTCUTS: [Shortcut; 10] = [
    on_play("s", "Set out or make camp", play::set_out),
    on_play("c", "Continue", play::carry_on),
    on_play("k", "Check now", || play::now(Start::Check)),
    on_play("e", "Roll encounter", || play::now(Start::Roll)),
    on_play("p", "Show players", || app::open_sheet(Some(Sheet::Players))),
    on_play("t", "Set the time", || app::open_sheet(Some(Sheet::Clock))),
    anywhere("d", "Dice tray", || app::open_sheet(Some(Sheet::DiceTray))),
    anywhere("z", "Undo (also Ctrl+Z)", app::undo),
    anywhere("y", "Redo (also Ctrl+Shift+Z)", app::redo),
    anywhere("?", "This sheet", || app::open_sheet(Some(Sheet::Shortcuts))),
];

pub fn on_key(event: Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let in_text = "dialog, textarea, select, [type=text], [type=number]";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let (screen, has_sheet) = (app::view().route.screen, app::view().sheet.is_some());
    if has_sheet
        || event.repeat()
        || event.alt_key()
        || target.is_some_and(|target| matches!(target.closest(in_text), Ok(Some(_))))
    {
        return;
    }
    let key = event.key().to_ascii_lowercase();
    let key = match (event.ctrl_key() || event.meta_key(), key.as_str()) {
        (true, "z") if event.shift_key() => "y",
        (true, key @ ("z" | "y")) => key,
        (false, key) if storage::preference(OFF).is_empty() => key,
        _ => return,
    };
    if let Some(shortcut) =
        SHORTCUTS.iter().find(|shortcut| shortcut.key == key && (screen == Screen::Play || !shortcut.only_on_play))
    {
        event.prevent_default();
        app::handle(&shortcut.run);
    } else if let Ok(nth @ 1..=Screen::IN_BAR) = key.parse() {
        Screen::at(nth - 1).open(0);
    }
}

pub fn sheet() -> El {
    let mut rows = el("tbody");
    SHORTCUTS.iter().for_each(|shortcut| rows.add(table_row(&[&shortcut.key.to_ascii_uppercase(), shortcut.does])));
    rows.add(table_row(&["1–7", "Go to a screen"]));
    let switch = to(|input| storage::prefer(OFF, if input.on { "" } else { "yes" }));
    el("div.flow").child(table("Shortcuts", &["Key", "Does"], rows)).child(toggle(
        "Use single keys",
        storage::preference(OFF).is_empty(),
        switch,
    ))
}
