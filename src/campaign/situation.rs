//! All that a leg is rolled under. A leg keeps its own copy, so later changes leave it alone.

use super::party::Party;
use super::trail::Stretch;
use crate::rules::check::Check;
use crate::rules::clock::{DAY, HOUR, HouseRules, LONGEST_LEG, Season, TURN};
use crate::rules::conditions::{Activity, Area, Circumstance, Conditions, Method, Population};
use crate::rules::{modified_check, terrain_check};
use crate::values::{Choice, saved};
use crate::world::entry::Haunt;
use crate::world::habitat::Habitat;
use crate::world::place::Region;

/// The share of people, in percent, in dense population and in any Area but wilderness.
const DENSE_SHARE: i32 = 75;
const SETTLED_SHARE: i32 = 90;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Situation {
    pub method: Method,
    pub region: Region,
    pub season: Season,
    pub conditions: Conditions,
    pub party: Party,
    pub house: HouseRules,
    /// The ticked points of the region's expedition checklist.
    pub prepared: Vec<String>,
}
saved!(Situation { method region season conditions party house prepared });

impl Situation {
    pub fn enter(&mut self, region: Region) {
        if region != self.region {
            self.region = region;
            self.conditions.ticked.set(Circumstance::InZone, false);
            self.prepared.clear();
        }
    }

    /// Dungeons check the same way under both methods.
    pub fn uses_2d10(&self) -> bool {
        self.method == Method::Modified && !self.conditions.is_dungeon()
    }

    pub fn haunt(&self) -> Haunt {
        match self.conditions.area {
            _ if self.conditions.is_dungeon() => Haunt::Dungeon,
            Area::InTown if self.uses_2d10() => Haunt::Town,
            _ => Haunt::of(self.conditions.terrain),
        }
    }

    /// "Forest, Norderenn".
    pub fn whereabouts(&self) -> String {
        match self.haunt() {
            Haunt::Dungeon => format!("Dungeon level {}, {}", *self.conditions.dungeon_level, self.region.name),
            haunt => format!("{}, {}", haunt.label(), self.region.name),
        }
    }

    pub fn is_hunted(&self) -> bool {
        self.uses_2d10() && (self.conditions.has(Circumstance::Patrols) || self.conditions.has(Circumstance::HueAndCry))
    }

    /// The check for an activity at a time.
    pub fn check(&self, activity: Activity, time: i32) -> Check {
        if self.conditions.is_dungeon() {
            terrain_check::dungeon_check(&self.conditions)
        } else if self.uses_2d10() {
            modified_check::check(&self.conditions, activity, self.party.members())
        } else {
            terrain_check::check(&self.conditions, self.is_night_watch(time), (&self.region.name, self.region.check))
        }
    }

    pub fn is_night_watch(&self, time: i32) -> bool {
        self.house.is_night(self.house.watch_start(time))
    }

    pub fn habitat(&self, time: i32) -> Habitat {
        let (conditions, haunt) = (&self.conditions, self.haunt());
        let in_dungeon = haunt == Haunt::Dungeon;
        let settled = match self.method {
            Method::Modified if conditions.area != Area::Wilderness => SETTLED_SHARE,
            Method::Terrain if conditions.population == Population::Dense => DENSE_SHARE,
            _ => 0,
        };
        Habitat {
            region: self.region,
            haunt,
            in_zone: conditions.has(Circumstance::InZone),
            night: !in_dungeon && self.house.is_night(time),
            after_midnight: !in_dungeon && self.house.is_after_midnight(time),
            resonant_site: conditions.has(Circumstance::ResonantSite),
            settled,
            dungeon_level: if in_dungeon { *conditions.dungeon_level } else { 0 },
            only_level: None,
            creatures_only: false,
        }
    }

    /// The leg that the form describes.
    pub fn stretches(&self) -> Result<Vec<Stretch>, &'static str> {
        let conditions = &self.conditions;
        let stretch = |activity, minutes: i32| Stretch { activity, minutes: minutes.into() };
        if conditions.is_march() {
            let (days, travel) = (*conditions.march_days, *conditions.march_hours * HOUR);
            return Ok(match travel {
                DAY => vec![stretch(Activity::Travel, days * DAY)],
                _ => [stretch(Activity::Travel, travel), stretch(Activity::Camp, DAY - travel)].repeat(days as usize),
            });
        }
        match *conditions.hours * HOUR + *conditions.minutes {
            minutes @ TURN..=LONGEST_LEG => Ok(vec![stretch(conditions.activity, minutes)]),
            _ => Err("A leg runs from 10 minutes to 90 days (2160 hours)."),
        }
    }

    /// Puts `stretches` in the form, as nearly as its fields allow.
    pub fn describe(&mut self, stretches: &[Stretch]) {
        let conditions = &mut self.conditions;
        let minutes: i32 = stretches.iter().map(|stretch| *stretch.minutes).sum();
        conditions.ticked.set(Circumstance::March, stretches.len() > 1);
        if let [only] = stretches {
            conditions.activity = only.activity;
            (conditions.hours, conditions.minutes) = ((minutes / HOUR).into(), (minutes % HOUR).into());
        } else {
            (conditions.activity, conditions.march_days) = (Activity::Travel, ((minutes + DAY - 1) / DAY).into());
        }
    }
}
