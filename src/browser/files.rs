//! Text in and out of the page: files, the share sheet and the clipboard.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, FilePropertyBag, FileReader, ShareData, Url};

use super::page::after;
use super::{call, callback, navigator, property, when};

fn file(name: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(if name.ends_with(".json") { "application/json" } else { "application/octet-stream" });
    File::new_with_str_sequence_and_options(&Array::of1(&JsValue::from_str(text)), name, &options).ok()
}

/// A name that every file system, and an Obsidian link, can take.
pub fn file_name(name: &str) -> String {
    let safe = name.chars().take(80).map(|letter| if "\\/:*?\"<>|#^[]`".contains(letter) { '-' } else { letter });
    if name.trim().is_empty() { "Untitled".into() } else { safe.collect() }
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(&file(name, text)?.into()).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    call(&link, "click", &[])?;
    after(60_000, Box::new(move || _ = Url::revoke_object_url(&url)));
    Some(())
}

fn share_data(name: &str, text: &str) -> JsValue {
    let data = ShareData::new();
    data.set_files(&Array::of1(&file(name, text).map(JsValue::from).unwrap_or_default()));
    data.into()
}

pub fn can_share() -> bool {
    call(&navigator(&[]), "canShare", &[share_data("backup.json", "{}")]).is_some_and(|can| can.is_truthy())
}

pub fn share(name: &str, text: &str, then: Box<dyn FnOnce(bool)>) {
    when(call(&navigator(&[]), "share", &[share_data(name, text)]), Box::new(|shared| then(shared.is_some())));
}

pub fn copy(text: &str, then: fn(bool)) {
    when(
        call(&navigator(&["clipboard"]), "writeText", &[JsValue::from_str(text)]),
        Box::new(move |copied| then(copied.is_some())),
    );
}

/// The file that was picked or dropped in this event.
pub fn chosen(event: &Event) -> Option<File> {
    let picked = property(event, &["target", "files", "0"]).dyn_into().ok();
    let file = property(event, &["dataTransfer", "files", "0"]).dyn_into().ok().or(picked)?;
    // So that picking the same file again counts as a change.
    event
        .target()
        .and_then(|input| input.dyn_into::<web_sys::HtmlInputElement>().ok())
        .inspect(|input| input.set_value(""));
    Some(file)
}

pub fn read(file: &File, then: Box<dyn FnOnce(Option<String>)>) {
    let Ok(reader) = FileReader::new() else { return then(None) };
    let loaded = callback(Box::new(|event| then(property(&event, &["target", "result"]).as_string())));
    reader.set_onloadend(Some(loaded.unchecked_ref()));
    let _ = reader.read_as_text(file);
}
