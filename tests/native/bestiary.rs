//! The starter bestiary, as data and as the tables that it gives.

use watchfire::campaign::leg::Start;
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::Purpose;
use watchfire::rules::frequency::Frequency;
use watchfire::values::Choice;
use watchfire::world::entry::{Climate, Entry, Haunt, Kind, starter};
use watchfire::world::habitat::Habitat;
use watchfire::world::local_table::LocalTable;
use watchfire::world::place::{Region, world};

use crate::support::*;

/// Every place and zone, in every haunt, by day and night, and at each dungeon level.
fn habitats() -> Vec<Habitat> {
    let mut all = Vec::new();
    for region in (0..world().places.len()).map(Region) {
        for (in_zone, night) in [(false, false), (false, true), (true, false), (true, true)] {
            for &haunt in Haunt::ALL {
                let levels = if haunt == Haunt::Dungeon { 1..=10 } else { 0..=0 };
                all.extend(levels.map(|dungeon_level| Habitat {
                    region,
                    haunt,
                    in_zone,
                    night,
                    dungeon_level,
                    ..Habitat::default()
                }));
            }
        }
    }
    all
}

fn local(habitat: &Habitat) -> LocalTable<'static> {
    LocalTable::build(&starter().iter().collect::<Vec<_>>(), habitat)
}

#[test]
fn the_entries_are_many_whole_and_distinct() {
    let entries = starter();
    assert!(entries.len() >= 200 && entries.iter().filter(|entry| entry.is_omen()).count() * 4 >= entries.len());
    for entry in entries {
        assert!(entry.is_starter() && !entry.text.is_empty() && !entry.terrains.is_empty(), "{}", entry.name);
        assert_eq!(
            entries.iter().filter(|other| other.id == entry.id || other.name == entry.name).count(),
            1,
            "{}",
            entry.name
        );
        assert_eq!(entry.level().is_none(), entry.is_omen(), "{}", entry.name);
        assert!(
            entry.number.as_ref().is_none_or(|dice| dice.range().0 >= 1 && !entry.plural.is_empty()),
            "{}",
            entry.name
        );
        assert!(entry.regions.iter().all(|name| world().region_names().contains(&name.as_str())), "{}", entry.name);
        assert!(entry.tags.iter().all(|tag| world().tags.contains(tag)), "{}", entry.name);
    }
    assert!(Kind::ALL.iter().all(|kind| entries.iter().any(|entry| entry.kind == *kind)));
    assert!(
        (1..=10).all(|level| entries
            .iter()
            .any(|entry| entry.terrains.has(Haunt::Dungeon) && entry.level() == Some(level)))
    );
}

#[test]
fn every_usual_table_is_full_and_every_other_is_general() {
    for habitat in habitats() {
        let (table, name) = (local(&habitat), (&habitat.region.name, habitat));
        assert_near(table.listings.iter().map(|listing| ratio(table.chance(listing))).sum(), 1.0);
        assert!(table.listings.iter().any(|listing| !listing.entry.is_omen()), "{name:?}");
        if habitat.is_usual() {
            assert!(table.listings.len() >= 12, "{name:?}");
            assert!(
                Frequency::ALL
                    .iter()
                    .all(|category| table.listings.iter().any(|listing| listing.frequency == *category)),
                "{name:?}"
            );
        } else {
            assert!(table.listings.iter().all(|listing| listing.entry.regions.is_empty()), "{name:?}");
        }
    }
}

#[test]
fn nothing_is_absurd() {
    for habitat in habitats() {
        for Entry { name, climates, tags, kind, .. } in local(&habitat).listings.iter().map(|listing| listing.entry) {
            let is_dead_lands = habitat.region.name == "The Dead Lands";
            assert!(!(habitat.haunt == Haunt::Ocean && name.to_lowercase().contains("wolf")), "{name}");
            assert!(habitat.region.climate != Climate::Warm || climates.allows(Climate::Warm), "{name}");
            assert!(
                if is_dead_lands { tags.iter().all(|tag| tag == "Disguised") } else { *kind != Kind::Unknown },
                "{name}"
            );
        }
    }
}

#[test]
fn the_undead_are_likelier_with_the_shift_than_without() {
    let shifted = ["Vysandárien", "Eymanarann", "The Dead Lands"];
    for habitat in habitats()
        .iter()
        .filter(|habitat| shifted.contains(&&*habitat.region.name) && habitat.haunt.terrain().is_some())
    {
        // As monsters, the same entries keep their listed frequency.
        let unshifted: Vec<Entry> = starter()
            .iter()
            .map(|entry| Entry {
                kind: if entry.kind == Kind::Undead { Kind::Monster } else { entry.kind },
                ..entry.clone()
            })
            .collect();
        let undead = |table: &LocalTable| -> f64 {
            let is_undead = |id| starter().iter().any(|entry| entry.id == id && entry.kind == Kind::Undead);
            table
                .listings
                .iter()
                .filter(|listing| is_undead(listing.entry.id))
                .map(|listing| ratio(table.chance(listing)))
                .sum()
        };
        let without = LocalTable::build(&unshifted.iter().collect::<Vec<_>>(), habitat);
        assert!(undead(&local(habitat)) > undead(&without) + 1e-9, "{} {habitat:?}", habitat.region.name);
    }
}

#[test]
fn each_entrys_shown_chance_equals_the_enumeration_of_the_real_draw() {
    let campaign = new(|s| s.region = region("Vysandárien"));
    let table = local(&campaign.play.situation.habitat(360));
    let purposes = [Purpose::People, Purpose::Category, Purpose::Entry];
    let drawn = enumerate(&purposes, &|dice| {
        card(&campaign.apply(Action::Now(Start::Roll), dice).unwrap()).encounter.drawn.entry.id
    });
    for listing in &table.listings {
        assert_near(ratio(table.chance(listing)), share(&drawn, |id| *id == listing.entry.id));
    }
}

#[test]
fn a_gms_edit_stands_in_for_its_starter_entry_and_outlasts_the_starter_set() {
    let edited = Entry { name: "Mine now".into(), ..starter()[0].clone() };
    let mut campaign = act(&Campaign::default(), Action::PutEntry(edited.clone()), &[]);
    assert_eq!((campaign.books().entries.len(), campaign.books().entry(edited.id)), (starter().len(), Some(&edited)));
    assert!(act(&campaign, Action::PutEntry(starter()[0].clone()), &[]).bestiary.all().is_empty());
    campaign.play.settings.starter = false;
    assert_eq!(campaign.books().entries, [&edited]);
    let hidden = act(&campaign, Action::PutEntry(Entry { hidden: true, ..edited }), &[]);
    assert!(headline(&act(&hidden, Action::Now(Start::Roll), &[])).contains("no entry lives here"));
}
