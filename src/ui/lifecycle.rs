//! Start-up, and what the app does when the browser, not the GM, speaks.

use std::cell::Cell;

use any_spawner::Executor;
use leptos::prelude::{document, window};
use web_sys::Event;

use super::widgets::mount;
use super::{app, settings, shell, shortcuts, tables};
use crate::browser::offline::{self, Offline};
use crate::browser::route::{Route, Screen};
use crate::browser::{files, listen, page, storage, wake_lock};

/// A backup is suggested after this many saves, or after any once a week has passed.
const SAVES_TO_A_BACKUP: i32 = 100;
const READY: &str = "Ready to work offline.";

pub fn start() {
    let _ = Executor::init_wasm_bindgen();
    app::show(&|view| view.navigate(Route::current()));
    // The buttons that roll come first, and work at once. The panels follow a frame later.
    mount("footer", shell::action_bar);
    page::after_paint(Box::new(show_the_rest));
    listen(&window(), "pagehide", Box::new(|_| storage::write_now()));
}

fn show_the_rest() {
    navigate();
    app::report(&|device| {
        device.warns_of_safari = page::is_safari_tab() && storage::preference(shell::SAFARI_UNDERSTOOD).is_empty()
    });
    mount("#navigation", shell::navigation);
    mount("#banners", shell::banners);
    mount("main", shell::screen);
    mount("#toast", shell::toast);
    mount("dialog", shell::sheet);

    if app::session().campaign().play.leg.as_ref().is_some_and(|leg| leg.encounter.is_some()) {
        super::play::reveal_encounter();
    }

    let on = |event, handle: fn(Event)| listen(&window(), event, Box::new(handle));
    on("hashchange", |_| {
        navigate();
        page::once_drawn("main > *", "scrollIntoView");
    });
    on("watchfire-loaded", |_| app::show(&|_| {}));
    on("keydown", shortcuts::on_key);
    on("storage", |_| {
        app::follow();
        // The change may have made room for work that did not fit.
        app::save();
    });
    on("change", |event| take_file(&event));
    on("drop", |event| take_file(&event));
    on("dragover", |event| event.prevent_default());
    listen(&document(), "visibilitychange", Box::new(|_| shown_or_hidden()));
    if let Ok(Some(dialog)) = document().query_selector("dialog") {
        listen(&dialog, "cancel", Box::new(|_| app::open_sheet(None)));
    }
    // None of this is needed for the first roll.
    page::after(
        100,
        Box::new(|| {
            crate::world::entry::starter();
            read_ahead(0);
            offline::register(note_offline);
            take_stock();
        }),
    );
}

fn navigate() {
    let route = Route::current();
    if route != app::view().route {
        app::show(&|view| view.navigate(route));
    }
    document().set_title(&shell::title(route.screen));
    wake_lock::keep_awake(route.screen == Screen::Play);
    match route.screen {
        Screen::Import => _ = crate::browser::exchange::start(),
        Screen::Settings => take_stock(),
        _ => {}
    }
}

fn shown_or_hidden() {
    storage::write_now();
    if !page::is_hidden() {
        app::follow();
        wake_lock::keep_awake(app::view().route.screen == Screen::Play);
        offline::look_for_update();
    }
}

fn take_file(event: &Event) {
    let Some(file) = files::chosen(event) else { return };
    event.prevent_default();
    let screen = app::view().route.screen;
    if screen == Screen::Settings { settings::take_backup(&file) } else { tables::take_file(&file) }
}

/// One piece to a task, so that no tap waits for a long journal.
pub fn read_ahead(nth: usize) {
    if app::session().read_ahead(nth) {
        page::after(0, Box::new(move || read_ahead(nth + 1)));
    } else {
        // Reading is what finds damage, so the banners are drawn again.
        app::report(&|_| {});
    }
}

fn note_offline(offline: Offline) {
    if offline == Offline::Ready && app::device().offline == Offline::Preparing {
        app::toast(READY);
        page::after(4_000, Box::new(|| app::report(&|device| device.toast = device.toast.replace(READY, ""))));
    }
    app::report(&|device| device.offline = offline);
}

/// Measuring storage reads all of it, so that waits for a pause in play.
pub fn after_save() {
    thread_local!(static PENDING: Cell<bool> = const { Cell::new(false) });
    if !PENDING.replace(true) {
        page::after(
            2_000,
            Box::new(|| {
                PENDING.set(false);
                take_stock();
                // Tries again for as long as storage is full.
                app::save();
            }),
        );
    }
}

pub fn take_stock() {
    let (used, (date, saves)) = (storage::used(), app::session().last_backup());
    let is_due = saves >= SAVES_TO_A_BACKUP || saves > 0 && page::days_since(&date) >= 7;
    let (changed, never_asked) = {
        let device = app::device();
        (device.used != used || device.backup_is_due != is_due, device.persistent.is_none())
    };
    if changed {
        app::report(&|device| (device.used, device.backup_is_due) = (used, is_due));
    }
    // Firefox asks the GM, so this waits until there is something to keep.
    if never_asked && saves > 0 {
        app::report(&|device| device.persistent = Some(false));
        storage::persist(|granted| app::report(&|device| device.persistent = Some(granted)));
    }
}
