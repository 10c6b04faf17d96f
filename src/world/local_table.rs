//! The by-frequency table that the bestiary gives for one habitat.

use super::entry::{Entry, Haunt, Kind};
use super::habitat::Habitat;
use super::place::Place;
use crate::dice::{Chance, Need, Purpose, Roller};
use crate::rules::frequency::{Categories, Frequency};
use crate::rules::level::BAND;
use crate::values::Choice;

pub struct Listing<'a> {
    pub entry: &'a Entry,
    pub frequency: Frequency,
    /// What moved it from its listed frequency.
    reasons: [Option<&'static str>; 2],
}

pub struct LocalTable<'a> {
    pub listings: Vec<Listing<'a>>,
    /// The percentage of rolls that go to `people`. At zero, people are among the `rest`.
    pub share: i32,
    people: Categories,
    rest: Categories,
}

impl Place {
    pub fn undead_frequency(&self, listed: Frequency) -> Frequency {
        self.undead.get(listed.index()).copied().unwrap_or(listed)
    }

    pub fn giant_frequency(&self, listed: Frequency) -> Frequency {
        self.giants.get(listed.index()).copied().unwrap_or(listed.max(Frequency::Rare))
    }
}

impl<'a> Listing<'a> {
    /// `None` when the entry does not live here.
    fn of(entry: &'a Entry, habitat: &Habitat) -> Option<Self> {
        if !lives_in(entry, habitat) {
            return None;
        }
        let (place, listed) = (habitat.region.place(), entry.frequency);
        let mut frequency = match entry.kind {
            Kind::Undead => place.undead_frequency(listed),
            Kind::Giant if place.giant_terrains.is_empty() => place.giant_frequency(listed),
            Kind::Giant if place.giant_terrains.has(habitat.haunt.terrain()?) => place.giant_frequency(listed),
            Kind::AncientDragon if place.dragons => Frequency::VeryRare,
            Kind::Giant | Kind::AncientDragon => return None,
            _ => listed,
        };
        let mut reasons = [(frequency != listed).then_some(place.name.as_str()), None];
        if entry.kind == Kind::Undead && habitat.resonant_site && listed.more_common() < frequency {
            (frequency, reasons[0]) = (listed.more_common(), Some("high resonance"));
        }
        if habitat.only_level.is_some_and(|level| entry.level() != Some(level)) {
            return None;
        }
        if let (Haunt::Dungeon, Some(level)) = (habitat.haunt, entry.level()) {
            match (level - habitat.dungeon_level).abs() {
                ..BAND => {}
                BAND => (frequency, reasons[1]) = (frequency.rarer(), Some("two levels off")),
                _ => return None,
            }
        }
        Some(Self { entry, frequency, reasons })
    }

    /// "Rare → Uncommon (Norderenn)".
    pub fn moved(&self) -> Option<String> {
        let reasons: Vec<&str> = self.reasons.iter().flatten().copied().collect();
        let (listed, now) = (self.entry.frequency.label(), self.frequency.label());
        (listed != now).then(|| format!("{listed} → {now} ({})", reasons.join(", ")))
    }
}

fn lives_in(entry: &Entry, habitat: &Habitat) -> bool {
    let zone = habitat.zone();
    let is_here = |name: &String| *name == habitat.region.name || zone.is_some_and(|zone| zone.name == *name);
    // A GM who names both the place and an unusual terrain means it.
    let fits_place = || habitat.is_usual() || !entry.is_starter() && entry.terrains.has(habitat.haunt);
    habitat.haunt.is_among(entry.terrains)
        && !entry.hidden
        && !(habitat.creatures_only && entry.is_omen())
        && (habitat.haunt == Haunt::Dungeon || entry.time.include(habitat.night))
        && entry.climates.allows(habitat.climate())
        && (entry.regions.is_empty() || entry.regions.iter().any(is_here) && fits_place())
        && !zone.is_some_and(|zone| entry.has_tag(&zone.without))
}

impl<'a> LocalTable<'a> {
    pub fn build(entries: &[&'a Entry], habitat: &Habitat) -> Self {
        let listings: Vec<_> = entries.iter().filter_map(|entry| Listing::of(entry, habitat)).collect();
        let share = habitat.people_share();
        let (mut people, mut rest) = (Categories::default(), Categories::default());
        for (row, listing) in listings.iter().enumerate() {
            let side = if share > 0 && listing.entry.kind == Kind::People { &mut people } else { &mut rest };
            side.add(listing.frequency, row);
        }
        // An empty side yields to the other.
        let share = match (people.is_empty(), rest.is_empty()) {
            (true, _) => 0,
            (_, true) => 100,
            _ => share,
        };
        Self { listings, share, people, rest }
    }

    /// People first where they are rolled apart, and each side from Common to Very Rare.
    pub fn in_order(&self) -> Vec<&Listing<'a>> {
        self.people.0.iter().chain(&self.rest.0).flatten().map(|row| &self.listings[*row]).collect()
    }

    pub fn chance(&self, listing: &Listing) -> Chance {
        let is_people = self.share > 0 && listing.entry.kind == Kind::People;
        let (side, share) = if is_people { (&self.people, self.share) } else { (&self.rest, 100 - self.share) };
        Chance::new(share, 100).and(side.chance_each(listing.frequency))
    }

    /// Rolls for people or the rest, when there are both.
    pub fn side(&self, roller: &mut Roller, interval: i32) -> Result<&Categories, Need> {
        let people = match self.share {
            0 => false,
            100 => true,
            share => roller.die(Purpose::People, interval, 100)? <= share,
        };
        Ok(if people { &self.people } else { &self.rest })
    }
}
