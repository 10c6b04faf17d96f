use watchfire::campaign::leg::Cause;
use watchfire::campaign::odds::Odds;
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::Purpose;
use watchfire::rules::check::Outcome;
use watchfire::rules::clock::WatchLength;
use watchfire::rules::conditions::*;
use watchfire::values::Set;

use crate::support::*;

pub fn odds(campaign: &Campaign) -> Odds {
    campaign.odds(&campaign.play.situation, &campaign.play.situation.stretches().unwrap())
}

pub fn in_ten(campaign: &Campaign) -> Vec<i32> {
    odds(campaign).intervals.iter().map(|interval| interval.check.hits()).collect()
}

fn case(members: i32, hours: i32, edit: fn(&mut Conditions)) -> Campaign {
    by_2d10(|situation| {
        situation.party.set_members(members);
        situation.conditions.hours = hours.into();
        edit(&mut situation.conditions);
    })
}

fn terrain(terrain: Terrain, hour: i32, hours: i32) -> Campaign {
    at_hour(&for_hours(&new(|s| s.conditions.terrain = terrain), hours), hour)
}

#[test]
fn worked_2d10_cases() {
    let wagon = case(6, 9, |c| {
        (c.mounts, c.large_vehicles) = (2.into(), 1.into());
        (c.ground, c.forest, c.weather) = (Ground::Rough, Forest::Light, Weather::Moderate);
    });
    let camp = case(5, 12, |c| {
        (c.activity, c.area, c.forest, c.ticked) =
            (Activity::Camp, Area::Rural, Forest::Heavy, Set::of(&[Circumstance::Patrols]))
    });
    let town = case(4, 1, |c| {
        (c.area, c.pace, c.ticked) =
            (Area::InTown, Pace::Sneaking, Set::of(&[Circumstance::Patrols, Circumstance::HueAndCry]))
    });
    let cases = [
        (case(4, 5, |_| {}), 0, 2, 0.01, 0.0, 0.0199),
        (case(3, 4, |_| {}), -2, 1, 0.0, 0.0, 0.0),
        (case(4, 8, |c| (c.mounts, c.ground) = (4.into(), Ground::Open)), 13, 2, 0.85, 0.45, 0.9775),
        (wagon, 3, 3, 0.1, 0.0, 0.271),
        (camp, 6, 2, 0.28, 0.03, 0.4816),
        (town, 20, 1, 1.0, 0.94, 1.0),
    ];
    for (campaign, total, checks, each, met, at_least_one) in cases {
        let odds = odds(&campaign);
        assert_eq!((odds.intervals[0].check.modifiers.total(), odds.intervals.len()), (total, checks));
        assert_near(ratio(odds.intervals[0].chance(Outcome::Spotted)), each);
        assert_near(ratio(odds.intervals[0].chance(Outcome::Met)), met);
        assert_near(ratio(odds.at_least_one), at_least_one);
    }
}

#[test]
fn a_negative_total_is_impossible_and_18_is_certain() {
    let chance = |modifier: i32| odds(&by_2d10(|s| s.conditions.roll_modifier = modifier.into())).at_least_one;
    assert_eq!([-1, 0].map(|modifier| chance(modifier).is_impossible()), [true, false]);
    assert_eq!([17, 18].map(|modifier| chance(modifier).is_certain()), [false, true]);
}

#[test]
fn worked_known_world_cases() {
    let swamp = with(&terrain(Terrain::Swamp, 22, 4), |s| {
        (s.region, s.conditions.population) = (region("Vysandárien"), Population::Dense)
    });
    let dungeon = with(&terrain(Terrain::Swamp, 6, 48), |s| {
        (s.region, s.conditions.activity) = (region("Vysandárien"), Activity::Dungeon)
    });
    let cases = [
        (terrain(Terrain::Forest, 6, 12), vec![2, 2, 2], 0.488),
        (terrain(Terrain::Forest, 6, 24), vec![2, 2, 2, 3, 3, 3], 0.824_384),
        (terrain(Terrain::Hills, 8, 5), vec![2, 2], 0.36),
        (terrain(Terrain::Jungle, 16, 4), vec![3, 5], 0.65),
        (swamp, vec![9], 0.9),
        (dungeon, vec![1; 48], 1.0 - 0.9f64.powi(48)),
    ];
    for (campaign, chances, at_least_one) in cases {
        assert_eq!(in_ten(&campaign), chances);
        assert_near(ratio(odds(&campaign).at_least_one), at_least_one);
    }
}

#[test]
fn house_rules_move_the_watches() {
    let long_days = new(|s| (s.house.dawn, s.house.dusk, s.house.watch) = (4.into(), 20.into(), WatchLength::Six));
    // Watches begin at 04, 10, 16 and 22, and only the last begins after dusk.
    assert_eq!(in_ten(&for_hours(&long_days, 24)), [2, 2, 2, 3, 2]);
}

/// After a quiet hour of plains, the party is in a swamp in the same watch.
fn into_the_swamp() -> Campaign {
    with(&act(&terrain(Terrain::Plains, 6, 1), Action::SetOut, &[]), |s| s.conditions.terrain = Terrain::Swamp)
}

#[test]
fn an_earlier_miss_is_allowed_for() {
    assert_near(ratio(odds(&into_the_swamp()).at_least_one), 3.0 / 9.0);
    let safer_again = with(&act(&into_the_swamp(), Action::SetOut, &[]), |s| s.conditions.terrain = Terrain::Hills);
    assert!(odds(&safer_again).at_least_one.is_impossible());
}

#[test]
fn odds_equal_the_enumeration_of_all_dice_through_the_real_legs() {
    let march = |s: &mut watchfire::campaign::situation::Situation| {
        (s.conditions.march_days, s.conditions.march_hours, s.house.watch) = (1.into(), 10.into(), WatchLength::Eight);
        s.conditions.ticked.set(Circumstance::March, true);
    };
    let dungeon = new(|s| {
        (s.conditions.activity, s.conditions.hours, s.conditions.dungeon_activity) =
            (Activity::Dungeon, 3.into(), 2.into())
    });
    let campaigns = [
        terrain(Terrain::Jungle, 12, 8),
        case(4, 5, |c| c.mounts = 4.into()),
        case(9, 8, |c| c.activity = Activity::Camp),
        new(march),
        dungeon,
    ];
    for campaign in campaigns {
        let campaign = stocked(&campaign, &[wolves()]);
        let results = enumerate(&[Purpose::Check], &|dice| is_quiet(&campaign.apply(Action::SetOut, dice).unwrap()));
        assert_near(ratio(odds(&campaign).at_least_one), share(&results, |quiet| !quiet));
    }
}

#[test]
fn odds_after_a_miss_equal_the_enumeration_too() {
    let first = stocked(&case(4, 1, |c| c.roll_modifier = 4.into()), &[wolves()]);
    let riskier = |campaign: &Campaign| with(campaign, |s| s.conditions.roll_modifier = 12.into());
    let results = enumerate(&[Purpose::Check], &|dice| {
        let after = first.apply(Action::SetOut, dice).unwrap();
        let second = is_quiet(&after).then(|| riskier(&after).apply(Action::SetOut, dice).unwrap());
        second.map(|second| second.play.leg.unwrap().encounter.as_ref().map(|encounter| encounter.cause))
    });
    let (missed, shown) = (share(&results, Option::is_some), odds(&riskier(&act(&first, Action::SetOut, &[]))));
    assert_near(ratio(shown.at_least_one), share(&results, |cause| matches!(cause, Some(Some(_)))) / missed);
    assert_near(
        ratio(shown.intervals[0].chance(Outcome::Met)),
        share(&results, |cause| *cause == Some(Some(Cause::Met))) / missed,
    );
}
