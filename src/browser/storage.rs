//! localStorage as a shelf. Only keys with the app's prefix are ever written or removed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_storage::{LocalStorage, Storage};
use js_sys::{JsString, Object};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::{call, callback, navigator, property, when};
use crate::formats::save::{Full, PREFIX, Shelf};

struct LocalShelf;

impl Shelf for LocalShelf {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        LocalStorage::raw().set_item(&[PREFIX, key].concat(), value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        let _ = LocalStorage::raw().remove_item(&[PREFIX, key].concat());
    }

    fn keys(&self) -> Vec<String> {
        let all = Object::keys(LocalStorage::raw().unchecked_ref::<Object>());
        all.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
    }
}

/// `None` when the browser blocks storage, where gloo-storage would throw.
pub fn shelf() -> Option<Rc<dyn Shelf>> {
    window().local_storage().ok()??.get_item(PREFIX).ok()?;
    Some(Rc::new(LocalShelf))
}

/// A setting of this device, not of a campaign.
pub fn preference(name: &str) -> String {
    shelf().and_then(|shelf| shelf.get(name)).unwrap_or_default()
}

pub fn prefer(name: &str, value: &str) {
    shelf().inspect(|shelf| _ = shelf.set(name, value));
}

/// Characters in use by the whole origin, since other apps on it share the quota.
pub fn used() -> usize {
    let Some(storage) = shelf().map(|_| LocalStorage::raw()) else { return 0 };
    let length = |text: &JsValue| text.dyn_ref::<JsString>().map_or(0, JsString::length) as usize;
    let entries = Object::entries(storage.unchecked_ref::<Object>());
    entries.iter().map(|entry| length(&property(&entry, &["0"])) + length(&property(&entry, &["1"]))).sum()
}

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

/// Runs `write` while no other tab of the app is writing, where the browser has Web Locks.
pub fn locked(write: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push(write));
    let request =
        call(&navigator(&["locks"]), "request", &[JsValue::from_str(PREFIX), callback(Box::new(|_| write_now()))]);
    when(request, Box::new(|done| done.is_none().then(write_now).unwrap_or_default()));
}

/// A page that is going away cannot wait for the lock.
pub fn write_now() {
    WAITING.take().into_iter().for_each(|write| write());
}

/// Asks the browser to spare this site's data when it clears space, and passes on its answer.
pub fn persist(answer: fn(bool)) {
    when(
        call(&navigator(&["storage"]), "persist", &[]),
        Box::new(move |granted| answer(granted.is_some_and(|granted| granted.is_truthy()))),
    );
}
