//! Planned encounters.

use super::Campaign;
use super::pages::Item;
use super::situation::Situation;
use crate::dice::RollMap;
use crate::rules::clock::{TURN, Time, time_text};
use crate::values::words::joined;
use crate::values::{Choice, choices, saved};
use crate::world::draw::Drawn;
use crate::world::entry::Haunt;
use crate::world::place::Region;

choices! { PlanKind { Key = "Key", Trigger = "Trigger", Combined = "Combined" } }

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub id: i32,
    pub name: String,
    pub kind: PlanKind,
    pub description: String,
    /// Written like a table's row: words, dice and names in square brackets. For a pre-roll, its headline.
    pub creatures: String,
    pub triggers: Vec<Trigger>,
    pub region: Option<Region>,
    pub terrain: Option<Haunt>,
    pub at: Option<Time>,
    /// Play offers it, but no leg stops for it.
    pub only_offered: bool,
    pub done: bool,
    /// A random encounter rolled in advance.
    pub drawn: Option<Drawn>,
    pub rolls: RollMap,
}
saved!(Plan { id name kind description creatures triggers region terrain at only_offered done drawn rolls });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trigger {
    pub when: String,
    pub then: String,
    pub fired: bool,
}
saved!(Trigger { when then fired });

/// A plan, and when a leg comes to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appointment {
    pub plan: i32,
    pub at: Time,
}
saved!(Appointment { plan at });

impl Item for Plan {
    const KIND: &str = "plans";
    const TO_A_PIECE: usize = 10;

    fn id(&self) -> i32 {
        self.id
    }
}

impl Plan {
    pub fn title(&self) -> &str {
        if self.name.trim().is_empty() { "Untitled plan" } else { &self.name }
    }

    /// A Key plan keeps its triggers, should the GM change its kind back, but does not use them.
    pub fn live_triggers(&self) -> &[Trigger] {
        if self.kind == PlanKind::Key { &[] } else { &self.triggers }
    }

    /// "Norderenn, Swamp, Day 3, 14:00", or empty.
    pub fn tie(&self) -> String {
        let region = self.region.map_or("", |region| &region.place().name);
        joined(
            &[region, self.terrain.map_or("", Haunt::label), &self.at.map(|at| time_text(*at)).unwrap_or_default()],
            ", ",
        )
    }

    /// It is tied to something, not yet run, and the party is in its place.
    pub fn awaits(&self, situation: &Situation) -> bool {
        !self.done
            && (self.region.is_some() || self.terrain.is_some() || self.at.is_some())
            && self.region.is_none_or(|region| region == situation.region)
            && self.terrain.is_none_or(|terrain| terrain == situation.haunt())
    }
}

impl Campaign {
    /// The first plan that stops a leg between two times. One that is already due stops it after a turn.
    pub(super) fn appointment(&self, situation: &Situation, from: i32, to: i32) -> Option<Appointment> {
        let stopping = self.plans.all().into_iter().filter(|plan| plan.awaits(situation) && !plan.only_offered);
        let due = |plan: &Plan| plan.at.map(|at| *at).filter(|at| *at > from).unwrap_or(to.min(from + TURN));
        let first = stopping.map(|plan| Appointment { plan: plan.id, at: due(plan).into() }).min_by_key(|due| *due.at);
        first.filter(|due| *due.at <= to)
    }
}
