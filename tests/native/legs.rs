use watchfire::campaign::journal::RecordKind;
use watchfire::campaign::leg::{Cause, Start};
use watchfire::campaign::trail::length;
use watchfire::campaign::{Action, Campaign, Halt};
use watchfire::dice::Purpose::*;
use watchfire::dice::{NoDice, Purpose};
use watchfire::rules::conditions::*;
use watchfire::world::entry::{Entry, Hours, Kind};

use crate::odds::in_ten;
use crate::support::*;

fn checks_rolled(campaign: &Campaign) -> usize {
    campaign.play.leg.as_ref().unwrap().rolls.0.iter().filter(|roll| roll.purpose == Check).count()
}

/// Runs a quiet leg, and says how many checks it rolled.
fn go(campaign: &mut Campaign, hours: i32) -> usize {
    *campaign = act(&for_hours(campaign, hours), Action::SetOut, &[]);
    checks_rolled(campaign)
}

#[test]
fn a_stretch_lasts_until_the_activity_changes() {
    let mut campaign = by_2d10(|_| {});
    assert_eq!([2, 2, 1].map(|hours| go(&mut campaign, hours)), [1, 0, 1]);
    campaign = with(&campaign, |s| s.conditions.activity = Activity::Camp);
    assert_eq!([12, 4, 1].map(|hours| go(&mut campaign, hours)), [2, 0, 1]);
    campaign = with(&campaign, |s| s.conditions.activity = Activity::Travel);
    assert_eq!(go(&mut campaign, 1), 1);
}

#[test]
fn only_a_short_halt_keeps_the_stretch() {
    let mut started = by_2d10(|_| {});
    go(&mut started, 1);
    let halt = |campaign: &Campaign, minutes| act(campaign, Action::PassTime(minutes), &[]);
    let switched = with(&with(&started, |s| s.method = Method::Terrain), |s| s.method = Method::Modified);
    let cases = [halt(&started, 60), halt(&started, 70), halt(&halt(&started, 40), 40), at_hour(&started, 7), switched];
    assert_eq!(cases.map(|mut campaign| go(&mut campaign, 1)), [0, 1, 1, 1, 1]);
}

#[test]
fn a_watch_is_checked_once_whatever_the_party_does_in_it() {
    let mut campaign = Campaign::default();
    assert_eq!(go(&mut campaign, 1), 1);
    campaign = act(&with(&campaign, |s| s.conditions.activity = Activity::Camp), Action::PassTime(90), &[]);
    assert_eq!([1, 1].map(|hours| go(&mut campaign, hours)), [0, 1]);
}

#[test]
fn a_leg_stops_at_its_mark_and_keeps_the_rest() {
    let stopped = act(&for_hours(&Campaign::default(), 12), Action::SetOut, &[(Check, 3), (Check, 2), (Moment, 5)]);
    assert_eq!((clock(&stopped), length(&stopped.play.rest)), ("Day 1, 10:50".into(), 430));
    let done = act(&stopped, Action::Continue, &[]);
    assert_eq!((clock(&done), checks_rolled(&done), done.play.rest.len()), ("Day 1, 18:00".into(), 1, 0));

    let replanned = act(&stopped, Action::ChangePlan, &[]).play;
    assert_eq!(
        (*replanned.situation.conditions.hours, *replanned.situation.conditions.minutes, replanned.rest.len()),
        (7, 10, 0)
    );
}

#[test]
fn resuming_a_2d10_leg_adds_no_check() {
    let stopped = act(&by_2d10(|s| s.conditions.hours = 4.into()), Action::SetOut, &[(Check, 20), (Moment, 1)]);
    let done = act(&stopped, Action::Continue, &[]);
    assert_eq!((is_quiet(&done), checks_rolled(&done), clock(&done)), (true, 0, "Day 1, 10:00".into()));
}

#[test]
fn sneaking_for_ten_minutes_does_not_buy_four_safe_hours() {
    let sneak = by_2d10(|s| {
        (s.conditions.hours, s.conditions.minutes) = (0.into(), 10.into());
        (s.conditions.pace, s.conditions.mounts) = (Pace::Sneaking, 5.into());
    });
    let quiet = act(&sneak, Action::SetOut, &[(Check, 16)]);
    let hurried = act(&with(&quiet, |s| s.conditions.pace = Pace::Normal), Action::SetOut, &[]);
    assert_eq!((is_quiet(&quiet), card(&hurried).encounter.cause, checks_rolled(&hurried)), (true, Cause::Met, 0));
}

#[test]
fn light_and_table_follow_the_moment() {
    let creatures = [("Lark", Hours::Day), ("Owl", Hours::Night)]
        .map(|(name, time)| Entry { time, ..Entry::named(name, Kind::Beast) });
    let dusk = stocked(&at_hour(&by_2d10(|s| s.conditions.roll_modifier = 30.into()), 16), &creatures);
    let met = |mark| headline(&act(&dusk, Action::SetOut, &[(Moment, mark)]));
    assert!(met(11).starts_with("Lark, 36 m off"), "{}", met(11));
    assert!(met(12).starts_with("Owl, at the limit of sight"), "{}", met(12));
}

#[test]
fn a_march_is_travel_and_camp_each_day() {
    let mut march = by_2d10(|s| s.conditions.ticked.set(Circumstance::March, true));
    march = act(&march, Action::SetOut, &[]);
    assert_eq!((checks_rolled(&march), clock(&march)), (12, "Day 4, 06:00".into()));
}

#[test]
fn a_leg_runs_from_ten_minutes_to_90_days() {
    let leg = |hours: i32, minutes: i32| {
        by_2d10(|s| (s.conditions.hours, s.conditions.minutes) = (hours.into(), minutes.into()))
    };
    for (hours, minutes) in [(0, 9), (2160, 1)] {
        assert!(
            matches!(leg(hours, minutes).apply(Action::SetOut, &mut NoDice), Err(Halt::Refused(why)) if why.contains("90 days"))
        );
    }
    assert_eq!(clock(&act(&leg(0, 10), Action::SetOut, &[])), "Day 1, 06:10");
    assert_eq!(checks_rolled(&act(&leg(2160, 0), Action::SetOut, &[])), 540);
}

#[test]
fn a_missing_roll_is_named() {
    let Err(Halt::Need(need)) = by_2d10(|_| {}).apply(Action::SetOut, &mut NoDice) else {
        panic!("no roll was asked for")
    };
    assert_eq!((need.purpose, need.interval, need.dice.text()), (Check, 0, "2d10"));
}

#[test]
fn a_dungeon_checks_each_full_hour_and_noise_is_extra() {
    let mut dungeon = new(|s| s.conditions.activity = Activity::Dungeon);
    for _ in 0..5 {
        dungeon = act(&dungeon, Action::DungeonTurn, &[]);
        assert_eq!(checks_rolled(&dungeon), 0);
    }
    dungeon = act(&dungeon, Action::Now(Start::Noise), &[(Check, 2)]);
    assert_eq!((is_quiet(&dungeon), clock(&dungeon)), (true, "Day 1, 06:50".into()));
    dungeon = act(&dungeon, Action::DungeonTurn, &[(Check, 1)]);
    assert_eq!((is_quiet(&dungeon), clock(&dungeon)), (false, "Day 1, 07:00".into()));
    let busy = with(&dungeon, |s| {
        (s.conditions.dungeon_activity, s.conditions.chance_modifier, s.conditions.hours) =
            (2.into(), 5.into(), 2.into())
    });
    assert_eq!(in_ten(&busy), [3, 3]);
}

fn ruin_days(campaign: &Campaign) -> Vec<i32> {
    campaign.journal.all().iter().filter(|record| record.kind == RecordKind::Ruin).map(|record| record.day()).collect()
}

fn march_through(name: &str, terrain: Terrain, script: &[(Purpose, i32)]) -> Campaign {
    let campaign = new(|s| {
        (s.region, s.conditions.terrain, s.conditions.march_days) = (region(name), terrain, 6.into());
        s.conditions.ticked.set(Circumstance::March, true);
    });
    act(&campaign, Action::SetOut, script)
}

#[test]
fn ruins_fall_1d8_travel_days_apart_and_daily_near_the_resonance() {
    assert_eq!(ruin_days(&march_through("Solara", Terrain::Plains, &[(RuinGap, 2), (RuinGap, 3)])), [2, 5]);
    for name in ["Vysandárien", "Eymanarann", "The Dead Lands"] {
        assert_eq!(ruin_days(&march_through(name, Terrain::Plains, &[])), [1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn the_sea_a_town_and_a_camp_are_not_travel_days() {
    let there = |edit: fn(&mut Conditions)| {
        let campaign = by_2d10(|s| {
            s.region = region("Eymanarann");
            edit(&mut s.conditions);
        });
        ruin_days(&act(&campaign, Action::SetOut, &[])).len()
    };
    assert_eq!(
        [
            there(|_| {}),
            there(|c| c.terrain = Terrain::Ocean),
            there(|c| c.area = Area::InTown),
            there(|c| c.activity = Activity::Camp)
        ],
        [1, 0, 0, 0]
    );
}

#[test]
fn only_an_occupied_ruin_or_the_gm_stops_the_leg() {
    let occupied = march_through("Vysandárien", Terrain::Hills, &[(RuinOccupied, 2), (RuinOccupied, 1)]);
    assert_eq!((clock(&occupied), card(&occupied).meeting.is_none()), ("Day 2, 10:00".into(), true));
    assert!(card(&occupied).encounter.setting.contains("Vysandri") && headline(&occupied).contains("guarding"));
    assert!(card(&overrule(&occupied, |o| o.met = true, &[])).meeting.is_some());
    assert!(
        headline(&march_through("Solara", Terrain::Hills, &[(RuinGap, 1), (RuinOccupied, 1)])).contains("sheltering")
    );

    let passed = march_through("Eymanarann", Terrain::Hills, &[]);
    assert!(!journal(&passed).concat().contains("Vysandri"));
    let stopped = act(&passed, Action::StopAtRuin(2 * 1440 + 600), &[]);
    assert_eq!((clock(&stopped), ruin_days(&stopped)), ("Day 3, 10:00".into(), vec![1, 2, 3]));
    assert_eq!(ruin_days(&act(&stopped, Action::Continue, &[])), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_ruin_that_an_encounter_gets_ahead_of_is_still_found() {
    let stopped = act(&new(|s| s.region = region("Eymanarann")), Action::SetOut, &[(Check, 1), (Moment, 1)]);
    assert_eq!((ruin_days(&stopped), ruin_days(&act(&stopped, Action::Continue, &[]))), (vec![], vec![1]));
}

#[test]
fn quiet_checks_fold_into_one_line_that_marks_typed_rolls() {
    let campaign = act(&for_hours(&Campaign::default(), 12), Action::SetOut, &[(Check, 5), (Check, 9), (Check, 3)]);
    assert_eq!(journal(&campaign), ["Travel 12 h · Forest, Norderenn"]);
    assert_eq!(campaign.journal.all()[0].dice, "2 in 10 (Forest +2). 3 quiet checks: 5 (typed), 9 (typed), 3 (typed).");
}

#[test]
fn a_camp_only_puts_off_an_interrupted_journey() {
    let stopped = act(&Campaign::default(), Action::SetOut, &[(Check, 1), (Moment, 6)]);
    let camped = act(&with(&stopped, |s| s.conditions.activity = Activity::Camp), Action::SetOut, &[]);
    let done = act(&camped, Action::Continue, &[]);
    assert_eq!((clock(&done), journal(&done)[3]), ("Day 1, 22:00".into(), "Travel 7 h · Forest, Norderenn"));
    assert!(act(&stopped, Action::SetOut, &[]).play.rest.is_empty());
}

#[test]
fn dungeon_minutes_outlast_a_step_outside_and_idle_turns_leave_no_line() {
    let mut campaign = new(|s| s.conditions.activity = Activity::Dungeon);
    (0..5).for_each(|_| campaign = act(&campaign, Action::DungeonTurn, &[]));
    assert_eq!(journal(&campaign), [""; 0]);
    campaign = act(&with(&campaign, |s| s.conditions.activity = Activity::Camp), Action::SetOut, &[]);
    assert_eq!(checks_rolled(&act(&campaign, Action::DungeonTurn, &[])), 1);
}
