//! The screens. Each is a function from the campaign to elements; Leptos reruns it when a signal that it read changes.

mod app;
mod journal;
mod later;
mod lifecycle;
mod party;
mod plans;
mod play;
mod reference;
mod region;
mod settings;
mod shell;
mod shortcuts;
mod tables;
mod view;
mod widgets;

pub use lifecycle::start;
