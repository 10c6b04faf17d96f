//! The browser's services, a file to each.

pub mod exchange;
pub mod files;
pub mod offline;
pub mod page;
pub mod route;
pub mod storage;
pub mod wake_lock;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handle: Box<dyn FnMut(Event)>) {
    let _ = target.add_event_listener_with_callback(event, Closure::wrap(handle).into_js_value().unchecked_ref());
}

/// Follows a path of properties. Undefined where the browser lacks one.
fn property(object: &JsValue, path: &[&str]) -> JsValue {
    path.iter().fold(object.clone(), |object, name| Reflect::get(&object, &JsValue::from_str(name)).unwrap_or_default())
}

/// Calls a method that some browsers lack. `None` if this one does, or if it throws.
fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let list = Array::new();
    arguments.iter().for_each(|argument| _ = list.push(argument));
    property(object, &[method]).dyn_ref::<Function>()?.apply(object, &list).ok()
}

fn navigator(path: &[&str]) -> JsValue {
    property(&leptos::prelude::window().navigator(), path)
}

fn callback(run: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(run)
}

/// Passes on a promise's value, or `None` if it fails or was never made.
fn when(promise: Option<JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
    let Some(promise) = promise else { return then(None) };
    leptos::task::spawn_local(async move { then(promise.unchecked_into::<Promise>().await.ok()) });
}
