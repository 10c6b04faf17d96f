//! The Known World, read from its data file. No code asks for a place by name.

use std::ops::Deref;
use std::sync::LazyLock;

use super::entry::{Climate, Kind};
use crate::rules::conditions::Terrain;
use crate::rules::frequency::Frequency;
use crate::rules::reaction::{Disposition, Reaction};
use crate::values::{Found, Read, Saved, Set, Shown, done, read_label, saved};

#[derive(Debug, Default)]
pub struct World {
    /// The columns of the disposition table.
    pub columns: Vec<String>,
    pub ancestries: Vec<Ancestry>,
    /// What can be true of a party member.
    pub flags: Vec<String>,
    /// What can be true of a bestiary entry.
    pub tags: Vec<String>,
    pub places: Vec<Place>,
    pub customs: Vec<Custom>,
    pub ruins: Ruins,
}
saved!(World { columns ancestries flags tags places customs ruins });

#[derive(Debug, Default)]
pub struct Ancestry {
    pub name: String,
    pub dispositions: Vec<i32>,
}
saved!(Ancestry { name dispositions });

#[derive(Debug, Default)]
pub struct Place {
    pub name: String,
    pub climate: Climate,
    pub character: String,
    /// Its usual terrains.
    pub terrains: Set<Terrain>,
    /// Added to a Known World check.
    pub check: i32,
    /// Its column of the disposition table, or empty.
    pub column: String,
    /// The percentage of results that are people, or zero for no such split.
    pub people: i32,
    /// What each listed frequency becomes. Empty is as listed.
    pub undead: Vec<Frequency>,
    /// What each listed frequency becomes. Empty is at most Rare.
    pub giants: Vec<Frequency>,
    /// Empty is wherever the entry lives.
    pub giant_terrains: Set<Terrain>,
    pub dragons: bool,
    pub winter: bool,
    /// Ruins come daily, more intact and guarded.
    pub resonant: bool,
    pub vast_ruins: bool,
    pub distortion: String,
    pub checklist: Vec<String>,
    pub zone: Option<Zone>,
}
saved!(optional Place {
    name climate character terrains check column people undead giants giant_terrains dragons winter resonant
    vast_ruins distortion checklist zone
});

/// A part of a place that the GM can tick, with what changes there.
#[derive(Debug, Default)]
pub struct Zone {
    pub name: String,
    pub note: String,
    pub climate: Option<Climate>,
    pub people: Option<i32>,
    /// Entries with this tag stay out.
    pub without: String,
    /// This kind is only traces 2 times in 3.
    pub traces: Option<Kind>,
}
saved!(optional Zone { name note climate people without traces });

/// A special case of meeting people. Each condition that is not empty must hold.
#[derive(Debug, Default)]
pub struct Custom {
    pub place: String,
    pub outside: String,
    pub tag: String,
    pub ancestry: String,
    pub flag: String,
    /// Replaces the place's column.
    pub column: String,
    /// Replaces the cell of the member who matches.
    pub disposition: Option<i32>,
    /// Replaces the roll.
    pub reaction: Option<Reaction>,
    pub note: String,
}
saved!(optional Custom { place outside tag ancestry flag column disposition reaction note });

#[derive(Debug, Default)]
pub struct Ruins {
    pub forms: Vec<String>,
    pub vast_forms: Vec<String>,
    pub worn: Vec<String>,
    pub resonant: Vec<String>,
}
saved!(Ruins { forms vast_forms worn resonant });

pub fn world() -> &'static World {
    static WORLD: LazyLock<World> = LazyLock::new(|| super::built_in(include_str!("data/known-world.json")));
    &WORLD
}

impl World {
    pub fn disposition(&self, ancestry: &str, column: &str) -> Option<Disposition> {
        let row = self.ancestries.iter().find(|row| row.name == ancestry)?;
        row.dispositions.get(self.columns.iter().position(|name| name == column)?).copied().map(Disposition)
    }

    pub fn place_names(&self) -> Vec<&str> {
        self.places.iter().map(|place| place.name.as_str()).collect()
    }

    /// Every place and zone that an entry can be tied to.
    pub fn region_names(&self) -> Vec<&str> {
        let mut names = self.place_names();
        names.extend(self.places.iter().filter_map(|place| Some(place.zone.as_ref()?.name.as_str())));
        names
    }
}

/// One of the world's places, saved by name. The first is where a campaign begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region(pub usize);

impl Deref for Region {
    type Target = Place;

    fn deref(&self) -> &Place {
        self.place()
    }
}

impl Region {
    pub fn place(self) -> &'static Place {
        &world().places[self.0]
    }
}

impl Saved for Region {
    fn show(&self) -> Shown<'_> {
        Shown::Text(&self.name)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        self.0 = read_label(found, &world().place_names())?;
        done()
    }
}
