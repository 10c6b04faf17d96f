//! A bestiary entry: a creature, a people or an omen.

use crate::dice::{Expr, MAX_TOTAL};
use crate::rules::conditions::Terrain;
use crate::rules::frequency::Frequency;
use crate::rules::level::level_of;
use crate::rules::reaction::Reaction;
use crate::rules::spotter::Nature;
use crate::rules::surprise::Factor;
use crate::values::{Choice, Set, Within, choices, saved};

/// Starter entries have lower ids. A GM's entry with a starter's id stands in for it.
pub const FIRST_OWN_ID: i32 = 10_000;

choices! {
    Kind {
        Monster = "Monster", Beast = "Beast", People = "People", Goblinoid = "Goblinoid", Undead = "Undead",
        Giant = "Giant", Dragon = "Dragon", AncientDragon = "Ancient dragon", Unknown = "Unknown", Omen = "Omen",
    }
}

choices! {
    /// The ten terrains in their order, then the two other places where things are met.
    Haunt {
        Plains = "Plains", Scrub = "Scrub/brush", Forest = "Forest", Desert = "Desert", Hills = "Hills",
        Mountains = "Mountains", Swamp = "Swamp", Jungle = "Jungle", Ocean = "Ocean", Arctic = "Arctic",
        Town = "Town", Dungeon = "Dungeon",
    }
}

choices! { Climate { Temperate = "Temperate", Cold = "Cold", Warm = "Warm" } }
choices! { Hours { Any = "Any", Day = "Day", Night = "Night" } }

impl Haunt {
    pub fn of(terrain: Terrain) -> Self {
        Self::at(terrain.index())
    }

    pub fn terrain(self) -> Option<Terrain> {
        Terrain::ALL.get(self.index()).copied()
    }

    /// An empty set means the ten terrains.
    pub fn is_among(self, haunts: Set<Self>) -> bool {
        haunts.has(self) || haunts.is_empty() && self.terrain().is_some()
    }
}

impl Hours {
    pub fn include(self, night: bool) -> bool {
        self != if night { Self::Day } else { Self::Night }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub id: i32,
    pub name: String,
    /// As it reads after a number.
    pub plural: String,
    pub kind: Kind,
    pub frequency: Frequency,
    pub terrains: Set<Haunt>,
    /// Places and zones. Empty is a general entry.
    pub regions: Vec<String>,
    pub climates: Set<Climate>,
    pub time: Hours,
    pub number: Option<Expr>,
    pub xp: Within<0, MAX_TOTAL>,
    pub nature: Nature,
    pub traits: Set<Factor>,
    pub tags: Vec<String>,
    /// Set when the entry makes no reaction roll.
    pub reaction: Option<Reaction>,
    pub text: String,
    pub hidden: bool,
}
saved!(optional Entry {
    id name plural kind frequency terrains regions climates time number xp nature traits tags reaction text hidden
});

impl Entry {
    pub fn named(name: &str, kind: Kind) -> Self {
        Self { name: name.into(), kind, ..Self::default() }
    }

    pub fn is_omen(&self) -> bool {
        self.kind == Kind::Omen
    }

    pub fn is_starter(&self) -> bool {
        (1..FIRST_OWN_ID).contains(&self.id)
    }

    /// An entry without XP suits any level.
    pub fn level(&self) -> Option<i32> {
        (*self.xp > 0).then(|| level_of(*self.xp))
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// The plural, or the name without one.
    pub fn many(&self) -> &str {
        if self.plural.is_empty() { &self.name } else { &self.plural }
    }

    /// "Wolf", "5 wolves", or "5 × Wolf" without a plural.
    pub fn counted(&self, count: i32) -> String {
        match count {
            1 => self.name.clone(),
            _ if self.plural.is_empty() => format!("{count} × {}", self.name),
            _ => format!("{count} {}", self.plural),
        }
    }
}

/// The bestiary that ships with the app.
pub fn starter() -> &'static [Entry] {
    thread_local! {
        static STARTER: &'static [Entry] = super::built_in::<Vec<Entry>>(include_str!("data/bestiary.json")).leak();
    }
    STARTER.with(|entries| *entries)
}
