//! The worker that imports and exports tables, so that the first download need not.

use watchfire::formats::exchange::{Reply, answer};
use watchfire::values::json;

/// Takes a `Request` and gives a `Reply`, both as JSON.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn exchange(request: &str) -> String {
    json::write(&json::read(request).map_or_else(|why| Reply::refusal(&why), |request| answer(&request)))
}

fn main() {}
