//! The service worker: whether the app is ready for offline use, and whether a new version waits.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::page::meta;
use super::{call, listen, navigator, property, when};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Offline {
    /// A development build, the single file, or a browser without service workers.
    #[default]
    Unavailable,
    Preparing,
    Ready,
    UpdateWaiting,
}

thread_local! {
    static REGISTRATION: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    /// Only the tab in which the GM asked for the update reloads.
    static UPDATING: Cell<bool> = const { Cell::new(false) };
}

fn worker(which: &str) -> JsValue {
    REGISTRATION.with_borrow(|registration| property(registration, &[which]))
}

fn status() -> Offline {
    let active = property(&worker("active"), &["state"]).as_string().is_some_and(|state| state == "activated");
    match (active, worker("waiting").is_truthy()) {
        (true, true) => Offline::UpdateWaiting,
        (true, false) => Offline::Ready,
        _ if ["installing", "waiting", "active"].into_iter().any(|which| worker(which).is_truthy()) => {
            Offline::Preparing
        }
        _ => Offline::Unavailable,
    }
}

fn watch(report: fn(Offline)) {
    for worker in ["installing", "waiting", "active"].map(worker).iter().filter(|worker| worker.is_truthy()) {
        let changed = move |event: web_sys::Event| {
            let is_activated =
                property(&event, &["target", "state"]).as_string().is_some_and(|state| state == "activated");
            if is_activated && UPDATING.get() { reload() } else { report(status()) }
        };
        listen(worker.unchecked_ref(), "statechange", Box::new(changed));
    }
    report(status());
}

pub fn register(report: fn(Offline)) {
    let Some(script) = meta("service-worker") else { return };
    let registered = move |registration: Option<JsValue>| {
        let Some(registration) = registration.filter(JsValue::is_truthy) else { return };
        listen(registration.unchecked_ref(), "updatefound", Box::new(move |_| watch(report)));
        REGISTRATION.set(registration);
        watch(report);
    };
    when(call(&navigator(&["serviceWorker"]), "register", &[JsValue::from_str(&script)]), Box::new(registered));
}

/// An installed app may stay open for weeks, so it looks again whenever it is shown.
pub fn look_for_update() {
    when(REGISTRATION.with_borrow(|registration| call(registration, "update", &[])), Box::new(drop));
}

pub fn update() {
    UPDATING.set(true);
    let message = js_sys::JSON::parse(r#"{"type":"SKIP_WAITING"}"#).unwrap_or_default();
    if call(&worker("waiting"), "postMessage", &[message]).is_none() {
        reload();
    }
}

fn reload() {
    let _ = window().location().reload();
}
