//! Where and when something is met: all that decides which table is rolled.

use super::entry::{Climate, Haunt};
use super::place::{Region, Zone};
use crate::values::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habitat {
    pub region: Region,
    pub haunt: Haunt,
    pub in_zone: bool,
    pub night: bool,
    pub after_midnight: bool,
    pub resonant_site: bool,
    /// The share of people that settlement alone gives, in percent.
    pub settled: i32,
    /// Zero outside a dungeon.
    pub dungeon_level: i32,
    /// Only creatures of this level, when the GM shifts a dungeon result.
    pub only_level: Option<i32>,
    /// A spotter or a ruin's occupant cannot be an omen or mere traces.
    pub creatures_only: bool,
}

impl Habitat {
    pub fn zone(&self) -> Option<&'static Zone> {
        self.region.place().zone.as_ref().filter(|_| self.in_zone)
    }

    pub fn climate(&self) -> Climate {
        match (self.haunt, self.zone().and_then(|zone| zone.climate).unwrap_or(self.region.climate)) {
            (Haunt::Jungle, _) => Climate::Warm,
            (Haunt::Arctic, Climate::Temperate) => Climate::Cold,
            (_, climate) => climate,
        }
    }

    pub fn is_usual(&self) -> bool {
        self.haunt.terrain().is_none_or(|terrain| self.region.terrains.has(terrain))
    }

    /// What to tell the GM about a terrain that the region seldom has.
    pub fn unusual(&self) -> Option<String> {
        (!self.is_usual())
            .then(|| format!("{} is unusual in {}, so general entries apply.", self.haunt.label(), self.region.name))
    }

    /// The highest share that applies. The texts give none for dungeons.
    pub fn people_share(&self) -> i32 {
        let regional = self.zone().and_then(|zone| zone.people).unwrap_or(self.region.people);
        if self.haunt == Haunt::Dungeon { 0 } else { regional.max(self.settled) }
    }
}
