//! The page itself: time, focus, scrolling, the theme.

use leptos::prelude::{document, window};
use rand::TryRng;
use rand::rngs::SysRng;
use wasm_bindgen::prelude::*;

use super::{call, callback, navigator, property};

pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

pub fn milliseconds() -> f64 {
    js_sys::Date::now()
}

/// "2027-01-02", where the GM is.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

pub fn days_since(date: &str) -> i32 {
    ((js_sys::Date::now() - js_sys::Date::parse(date)) / 86_400_000.0) as i32
}

pub fn after(milliseconds: i32, run: Box<dyn FnOnce()>) {
    call(&window(), "setTimeout", &[callback(Box::new(|_| run())), milliseconds.into()]);
}

pub fn after_paint(run: Box<dyn FnOnce()>) {
    call(&window(), "requestAnimationFrame", &[callback(Box::new(|_| after(0, run)))]);
}

/// Calls a method of an element once the view has caught up, before it is painted.
pub fn once_drawn(selector: &'static str, method: &'static str) {
    let run =
        move |_| _ = document().query_selector(selector).ok().flatten().and_then(|element| call(&element, method, &[]));
    call(&window(), "requestAnimationFrame", &[callback(Box::new(run))]);
}

/// Opens or closes the one dialog to match whether it has content.
pub fn show_dialog(open: bool) {
    if let Ok(Some(dialog)) = document().query_selector("dialog")
        && dialog.has_attribute("open") != open
    {
        call(&dialog, if open { "showModal" } else { "close" }, &[]);
    }
}

fn matches_media(query: &str) -> bool {
    call(&window(), "matchMedia", &[JsValue::from_str(query)])
        .is_some_and(|media| property(&media, &["matches"]).is_truthy())
}

/// Safari outside the Home Screen, where a site's data lasts seven days without a visit.
pub fn is_safari_tab() -> bool {
    let agent = navigator(&["userAgent"]).as_string().unwrap_or_default();
    let is_safari = agent.contains("Safari") && !agent.contains("Chrome/");
    is_safari && !navigator(&["standalone"]).is_truthy() && !matches_media("(display-mode: standalone)")
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// The second wasm file has yet to arrive.
pub fn is_loading() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-loading"))
}

pub fn theme() -> String {
    document().document_element().and_then(|root| root.get_attribute("data-theme")).unwrap_or_default()
}

pub fn set_theme(theme: &str) {
    document().document_element().inspect(|root| _ = root.set_attribute("data-theme", theme));
}

/// An address that the build wrote into a `<meta>` tag.
pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

pub fn print() {
    // The view is drawn first.
    after(50, Box::new(|| _ = window().print()));
}
