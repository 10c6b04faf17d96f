//! Every cell and boundary of the two texts' tables.

use watchfire::campaign::situation::Situation;
use watchfire::rules::check::Outcome;
use watchfire::rules::conditions::*;
use watchfire::rules::distance::Sighting;
use watchfire::rules::frequency::{Frequency, slot};
use watchfire::rules::level::level_of;
use watchfire::rules::modifier::Modifiers;
use watchfire::rules::reaction::{Approach, Disposition, Reaction};
use watchfire::rules::surprise::{self, Factor};
use watchfire::values::{Choice, Set};
use watchfire::world::place::world;

use crate::support::*;

fn total(edit: impl FnOnce(&mut Situation)) -> i32 {
    let situation = by_2d10(edit).play.situation;
    situation.check(situation.conditions.activity, 0).modifiers.total()
}

#[test]
fn party_size_mounts_and_vehicles() {
    for (members, expected) in [(1, -6), (2, -4), (3, -2), (4, 0), (5, 1), (12, 8)] {
        assert_eq!(total(|s| s.party.set_members(members)), expected);
    }
    assert_eq!(total(|s| s.conditions.mounts = 3.into()), 6);
    assert_eq!(total(|s| (s.party.unnamed, s.conditions.mounts) = (1.into(), 1.into())), -2);
    assert_eq!(total(|s| s.conditions.small_vehicles = 2.into()), 10);
    assert_eq!(total(|s| s.conditions.large_vehicles = 2.into()), 20);
    assert_eq!(total(|s| s.conditions.roll_modifier = (-7).into()), -7);
}

#[test]
fn weather_ground_forest_and_pace() {
    for (weather, expected) in
        [(Weather::Clear, 0), (Weather::Light, -2), (Weather::Moderate, -5), (Weather::Heavy, -10)]
    {
        assert_eq!(total(|s| s.conditions.weather = weather), expected);
        assert_eq!(
            total(|s| (s.conditions.weather, s.conditions.ticked) = (weather, Set::of(&[Circumstance::Snow]))),
            expected
        );
    }
    let land = [
        (Ground::Open, Forest::None, 5),
        (Ground::Open, Forest::Heavy, 5),
        (Ground::Rough, Forest::None, -5),
        (Ground::Ordinary, Forest::Light, -3),
        (Ground::Ordinary, Forest::Heavy, -5),
        (Ground::Rough, Forest::Heavy, -10),
    ];
    for (ground, forest, expected) in land {
        assert_eq!(total(|s| (s.conditions.ground, s.conditions.forest) = (ground, forest)), expected);
    }
    for (pace, expected) in [(Pace::Sneaking, -10), (Pace::Normal, 0), (Pace::Fast, 5)] {
        assert_eq!(total(|s| s.conditions.pace = pace), expected);
        assert_eq!(total(|s| (s.conditions.pace, s.conditions.activity) = (pace, Activity::Camp)), 0);
    }
}

#[test]
fn area_drives_population_patrols_hue_and_cry_and_terrain() {
    use Circumstance::{HueAndCry, Patrols};
    let areas = [
        (Area::Wilderness, 0, 2, 5, -5),
        (Area::Rural, 5, 5, 10, -5),
        (Area::NearTown, 10, 5, 10, -5),
        (Area::InTown, 10, 10, 10, 0),
    ];
    for (area, population, patrols, cry, rough) in areas {
        let with =
            |ticked: &[Circumstance]| total(|s| (s.conditions.area, s.conditions.ticked) = (area, Set::of(ticked)));
        let found = [with(&[]), with(&[Patrols]), with(&[HueAndCry]), with(&[Patrols, HueAndCry])];
        assert_eq!(found, [0, patrols, cry, patrols + cry].map(|threat| population + threat));
        assert_eq!(total(|s| (s.conditions.area, s.conditions.ground) = (area, Ground::Rough)), population + rough);
    }
}

#[test]
fn spotted_from_20_and_met_from_25_with_no_natural_20() {
    let check = |modifier: i32| {
        by_2d10(|s| s.conditions.roll_modifier = modifier.into()).play.situation.check(Activity::Travel, 0)
    };
    assert_eq!(
        [9, 10, 14, 15].map(|roll| check(10).read(roll)),
        [Outcome::Quiet, Outcome::Spotted, Outcome::Spotted, Outcome::Met]
    );
    assert_eq!(check(-1).read(20), Outcome::Quiet);
}

#[test]
fn terrain_chances_by_day_and_night() {
    let table = "Plains 1 1,Scrub/brush 1 1,Forest 2 1,Desert 1 1,Hills 2 1,Mountains 3 1,Swamp 4 2,Jungle 3 2,Ocean 1 0,Arctic 1 1";
    for row in table.split(',') {
        let [name, base, night] = row.split(' ').collect::<Vec<_>>()[..] else { unreachable!() };
        let (base, night): (i32, i32) = (base.parse().unwrap(), night.parse().unwrap());
        for (population, bonus) in [(Population::Wild, 0), (Population::Sparse, 1), (Population::Dense, 2)] {
            let situation =
                new(|s| (s.conditions.terrain, s.conditions.population) = (Terrain::named(name).unwrap(), population))
                    .play
                    .situation;
            let (noon, midnight) = (situation.check(Activity::Travel, 720), situation.check(Activity::Camp, 1440));
            assert_eq!((noon.hits(), midnight.hits()), (base + bonus, base + bonus + night), "{name}");
            assert_eq!([0, 1].map(|over| noon.read(base + bonus + over)), [Outcome::Met, Outcome::Quiet]);
        }
    }
}

#[test]
fn frequency_categories_and_slots() {
    let rolled = [1, 70, 71, 90, 91, 97, 98, 100].map(|roll| Frequency::of_roll(roll).label());
    assert_eq!(rolled, ["Common", "Common", "Uncommon", "Uncommon", "Rare", "Rare", "Very Rare", "Very Rare"]);
    let (either, uncommon) = ("Very Rare or Rare", "Uncommon, or two Very Rare");
    let slots = [(2, 3, "Very Rare"), (4, 4, either), (5, 6, "Rare"), (7, 8, uncommon), (9, 13, "Common, or two Rare")];
    for (low, high, takes) in
        slots.into_iter().chain([(14, 15, uncommon), (16, 17, "Rare"), (18, 18, either), (19, 20, "Very Rare")])
    {
        (low..=high).for_each(|roll| assert_eq!(slot(roll).describe(), takes, "{roll}"));
    }
}

#[test]
fn creature_level_at_each_boundary() {
    let bands = [
        (0, 20),
        (21, 50),
        (51, 150),
        (151, 250),
        (251, 500),
        (501, 1000),
        (1001, 3000),
        (3001, 5500),
        (5501, 10_000),
        (10_001, 999_999),
    ];
    for ((low, high), level) in bands.into_iter().zip(1..) {
        assert_eq!((level_of(low), level_of(high)), (level, level));
    }
}

#[test]
fn surprise_modifiers() {
    use Factor::*;
    let total =
        |own: &[Factor], theirs: &[Factor], count| surprise::modifiers(Set::of(own), Set::of(theirs), count).total();
    for (factor, value) in [
        (Silenced, -4),
        (Invisible, -4),
        (Camouflage1, -1),
        (Camouflage2, -2),
        (Camouflage3, -3),
        (Camouflage4, -4),
        (Odour, 2),
    ] {
        assert_eq!((total(&[], &[factor], 1), total(&[factor], &[], 1)), (value, 0), "{factor:?}");
    }
    let own = [
        (Fleeing, -2),
        (PoorLight, -2),
        (Darkness, -4),
        (Panicked, -4),
        (Anticipating, 2),
        (Suspicious, 2),
        (Rain, -1),
        (Fog, -2),
        (Still, 2),
    ];
    for (factor, value) in own {
        assert_eq!((total(&[factor], &[], 1), total(&[], &[factor], 1)), (value, 0), "{factor:?}");
    }
    assert_eq!([9, 10, 19, 20].map(|count| total(&[], &[Numbers], count)), [0, 1, 1, 2]);
    assert_eq!(total(&[], &[Invisible, Camouflage3, Silenced], 1), -8);
    assert_eq!(total(&[Anticipating, Suspicious], &[], 1), 2);
    assert_eq!(total(&[PoorLight, Darkness], &[], 1), -4);
    let surprised = |roll, modifier| surprise::is_surprised(roll, &Modifiers(vec![(String::new(), modifier)]));
    assert_eq!([surprised(3, 0), surprised(4, 0), surprised(1, -4), surprised(2, 2)], [true, false, true, false]);
}

#[test]
fn distance_takes_the_first_row_that_applies() {
    let formula = |surprised, fog, dark, terrain, dense| {
        Sighting::of(surprised, Sighting::cover(fog, dark, terrain, dense)).formula()
    };
    assert_eq!(formula([true, true], true, true, None, false), "1d6 m");
    assert_eq!(formula([true, false], true, true, None, false), "1d8 m");
    assert_eq!(formula([false, true], false, false, None, false), "1d8 m");
    assert_eq!(formula([false; 2], true, true, None, false), "2d6 m");
    assert_eq!(formula([false; 2], false, true, None, false), "Limit of sight");
    assert_eq!(formula([false; 2], false, false, None, false), "2d6 × 3 m");
    assert_eq!(formula([false; 2], false, false, Some(Terrain::Forest), true), "1d10 × 3 m");
    let by_terrain = ["5d10", "2d12", "2d6", "5d10", "2d12", "2d12", "2d6", "1d10", "5d10", "5d10"];
    for (terrain, dice) in Terrain::ALL.iter().zip(by_terrain) {
        assert_eq!(formula([false; 2], false, false, Some(*terrain), false), format!("{dice} × 3 m"), "{terrain:?}");
    }
}

#[test]
fn every_cell_of_the_reaction_table() {
    let table = [
        (-5, 3, "Friendly Friendly Friendly Flight"),
        (4, 5, "Friendly Friendly Cautious Flight"),
        (6, 6, "Friendly Friendly Cautious Cautious"),
        (7, 7, "Friendly Indifferent Cautious Cautious"),
        (8, 8, "Indifferent Indifferent Cautious Cautious"),
        (9, 9, "Indifferent Indifferent Cautious Threatening"),
        (10, 11, "Indifferent Indifferent Threatening Threatening"),
        (12, 12, "Cautious Cautious Threatening Threatening"),
        (13, 14, "Cautious Cautious Threatening Hostile"),
        (15, 15, "Cautious Threatening Threatening Hostile"),
        (16, 18, "Threatening Threatening Hostile Hostile"),
        (19, 30, "Hostile Hostile Hostile Hostile"),
    ];
    for (low, high, row) in table {
        for total in low..=high {
            let found: Vec<&str> =
                Approach::ALL.iter().map(|approach| Reaction::of(total, *approach).label()).collect();
            assert_eq!(found.join(" "), row, "{total}");
        }
    }
}

#[test]
fn reaction_odds_by_tier() {
    let tiers = [
        (2, [0, 36, 36, 22, 6, 0]),
        (0, [0, 21, 34, 30, 12, 3]),
        (-2, [0, 10, 26, 36, 18, 10]),
        (-4, [0, 3, 18, 34, 24, 21]),
    ];
    for (printed, odds) in tiers {
        assert_eq!(Reaction::odds(Disposition(printed).toward_hostile(false), Approach::Friendly), odds);
    }
    let as_printed = Reaction::odds(Disposition(-4).toward_hostile(true), Approach::Friendly);
    assert_eq!((as_printed[1], as_printed[5]), (55, 0));
    assert_eq!(Disposition(-4).describe(false), "Marked (−4): 4 toward hostile");
    assert_eq!([2, 0, -2].map(|printed| Disposition(printed).tier()), ["Welcomed", "Common", "Watched"]);
}

#[test]
fn every_cell_of_the_disposition_table() {
    let places = [
        "Val Cadma",
        "Norderenn",
        "Solara",
        "Bellaria",
        "Álvengaard",
        "Urgônia",
        "Endoras",
        "Gwan'tor",
        "Bal'mekh",
        "Nara'baraan",
    ];
    let table = [
        ("Human: Cadman", "+2 -2 -2 -2 -2 -2 -2 -2 -4 -2"),
        ("Human: Solaran", "-2 +2 +2 0 0 0 +2 0 -2 0"),
        ("Human: Norderenn", "-4 +2 0 0 0 0 0 0 -2 0"),
        ("Human: Bellarian", "-2 0 0 +2 0 0 0 0 -2 0"),
        ("Aelár", "-2 +2 +2 0 0 0 0 0 0 0"),
        ("Húldar", "-4 -2 0 -2 +2 0 0 0 -4 0"),
        ("Duergar", "-2 0 0 0 0 0 0 0 0 +2"),
        ("Duardeen", "-2 0 0 0 0 +2 +2 0 0 -2"),
        ("Ûrgons", "-2 0 0 0 0 +2 +2 +2 0 0"),
        ("Badakis", "-4 0 0 -2 0 +2 0 +2 0 0"),
        ("Val'arians", "-2 +2 +2 0 0 0 +2 0 0 0"),
        ("Vartrans", "-4 -2 0 -2 0 0 0 0 +2 0"),
    ];
    for (ancestry, row) in table {
        for (place, cell) in places.iter().zip(row.split(' ')) {
            assert_eq!(
                world().disposition(ancestry, &region(place).column),
                Some(Disposition(cell.parse().unwrap())),
                "{ancestry} in {place}"
            );
        }
    }
    let count =
        |value| world().ancestries.iter().flat_map(|row| &row.dispositions).filter(|cell| **cell == value).count();
    assert_eq!([2, 0, -2, -4].map(count), [21, 69, 24, 6]);
}
