//! Hash routes, which work on any static host and under any sub-path.

use leptos::prelude::window;

use crate::values::{Choice, choices};

choices! {
    /// The first seven are in the navigation bar.
    Screen {
        Play = "Play", Region = "Region", Party = "Party", Tables = "Tables", Plans = "Plans", Journal = "Journal",
        Settings = "Settings", Bestiary = "Bestiary", Import = "Import", Print = "Print", Recap = "Recap",
        Reference = "Reference",
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Route {
    pub screen: Screen,
    /// The table, entry or plan that is open, or zero.
    pub id: i32,
}

impl Screen {
    pub const IN_BAR: usize = 7;

    /// The link in the bar that it belongs under.
    pub fn section(self) -> Self {
        match self {
            Self::Bestiary | Self::Import | Self::Print => Self::Tables,
            Self::Recap => Self::Journal,
            Self::Reference => Self::Settings,
            screen => screen,
        }
    }

    pub fn href(self, id: i32) -> String {
        let slug = self.label().to_ascii_lowercase();
        if id == 0 { format!("#/{slug}") } else { format!("#/{slug}/{id}") }
    }

    pub fn open(self, id: i32) {
        let _ = window().location().set_hash(&self.href(id));
    }
}

impl Route {
    /// Anything unknown is Play.
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let mut parts = hash.split('/').skip(1);
        let screen = parts.next().and_then(Screen::named).unwrap_or_default();
        Self { screen, id: parts.next().and_then(|id| id.parse().ok()).unwrap_or(0) }
    }
}
