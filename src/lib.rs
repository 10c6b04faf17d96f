//! Watchfire, an encounter engine for game masters. Each module uses only those above it.

pub mod values;

pub mod dice;

pub mod rules;

pub mod world;

pub mod campaign;

pub mod formats;

#[cfg(target_arch = "wasm32")]
mod browser;

#[cfg(target_arch = "wasm32")]
pub mod ui;
