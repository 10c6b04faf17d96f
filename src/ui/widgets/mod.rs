//! The widgets that every screen is made of. All are plain functions over one view type, which keeps the download small.

mod controls;
mod element;
mod fields;
mod layout;
mod pictures;
mod render;

pub use controls::*;
pub use element::*;
pub use fields::*;
pub use layout::*;
pub use pictures::*;
pub use render::mount;
