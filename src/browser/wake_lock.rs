//! Keeps the screen awake, where the browser allows.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::{call, navigator, when};

thread_local! {
    static LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    static WANTED: Cell<bool> = const { Cell::new(false) };
}

fn hold(lock: JsValue) {
    call(&LOCK.replace(lock), "release", &[]);
}

/// The browser drops the lock whenever the page is hidden, so ask again when it is shown.
pub fn keep_awake(wanted: bool) {
    WANTED.set(wanted);
    if !wanted {
        return hold(JsValue::UNDEFINED);
    }
    let granted = |lock: Option<JsValue>| {
        hold(lock.unwrap_or_default());
        if !WANTED.get() {
            hold(JsValue::UNDEFINED);
        }
    };
    when(call(&navigator(&["wakeLock"]), "request", &[JsValue::from_str("screen")]), Box::new(granted));
}
