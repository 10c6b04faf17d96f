//! A campaign and everything that changes it. A tap makes an [`Action`]; [`Campaign::apply`] gives the next campaign.

mod action;
pub mod card;
mod card_words;
mod history;
pub mod journal;
pub mod leg;
pub mod odds;
pub mod pages;
pub mod party;
pub mod plan;
mod resolve;
pub mod situation;
pub mod trail;
mod walk;
pub mod welcome;

use std::rc::Rc;

pub use action::{Action, Halt, Pick};
pub use history::History;

use self::journal::Record;
use self::leg::{Leg, Spotter};
use self::pages::{Item, Pages};
use self::plan::Plan;
use self::situation::Situation;
use self::trail::{Stretch, Trail};
use crate::rules::conditions::Conditions;
use crate::values::{Within, saved};
use crate::world::books::Books;
use crate::world::entry::{Entry, FIRST_OWN_ID};
use crate::world::table::Table;

/// Cheap to clone: the long lists are shared, so undo keeps only what each action changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub play: Play,
    pub journal: Pages<Record>,
    pub bestiary: Pages<Entry>,
    pub tables: Pages<Table>,
    pub plans: Pages<Plan>,
}

/// The small part of a campaign, which is saved on every action.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub settings: Settings,
    pub situation: Situation,
    pub trail: Trail,
    /// The last leg and its card.
    pub leg: Option<Rc<Leg>>,
    /// What an encounter left of the plan.
    pub rest: Vec<Stretch>,
    pub spotters: Vec<Rc<Spotter>>,
    pub presets: Vec<Rc<Preset>>,
    pub next_id: Within<FIRST_OWN_ID, 2_000_000_000>,
}
saved!(Play { settings situation trail leg rest spotters presets next_id });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub name: String,
    pub feet: bool,
    pub own_dice: bool,
    pub starter: bool,
}
saved!(Settings { name feet own_dice starter });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preset {
    pub name: String,
    pub conditions: Conditions,
}
saved!(Preset { name conditions });

impl Default for Play {
    fn default() -> Self {
        Self {
            settings: Settings { name: "My campaign".into(), feet: false, own_dice: false, starter: true },
            situation: Situation::default(),
            trail: Trail::default(),
            leg: None,
            rest: Vec::new(),
            spotters: Vec::new(),
            presets: Vec::new(),
            next_id: Within::default(),
        }
    }
}

impl Play {
    fn new_id(&mut self) -> i32 {
        let id = *self.next_id;
        self.next_id = (id + 1).into();
        id
    }
}

impl Campaign {
    pub fn books(&self) -> Books<'_> {
        Books::new(self.bestiary.all(), self.play.settings.starter, self.tables.all())
    }
}

impl Item for Entry {
    const KIND: &str = "bestiary";
    const TO_A_PIECE: usize = 25;

    fn id(&self) -> i32 {
        self.id
    }
}

impl Item for Table {
    const KIND: &str = "tables";
    const TO_A_PIECE: usize = 1;

    fn id(&self) -> i32 {
        self.id
    }
}
