use watchfire::campaign::plan::{Plan, PlanKind, Trigger};
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::Purpose::{Check, Moment, Number, Reaction};

use crate::corrections::correction;
use crate::odds::odds;
use crate::support::*;

fn planned(edit: impl FnOnce(&mut Plan)) -> (Campaign, i32) {
    let triggers = vec![Trigger { when: "They search the altar".into(), ..Trigger::default() }];
    let mut plan = Plan {
        name: "Altar".into(),
        kind: PlanKind::Combined,
        creatures: "1d4 [Wolf]".into(),
        triggers,
        ..Plan::default()
    };
    edit(&mut plan);
    let campaign = act(&stocked(&Campaign::default(), &[wolves()]), Action::PutPlan(Box::new(plan)), &[]);
    let id = campaign.plans.all()[0].id;
    (campaign, id)
}

#[test]
fn a_leg_stops_for_a_timed_plan_once() {
    let (campaign, id) = planned(|plan| plan.at = Some(540.into()));
    assert_eq!(odds(&campaign).intervals.len(), 1);
    let stopped = act(&campaign, Action::SetOut, &[(Number, 3)]);
    assert_eq!((clock(&stopped), stopped.plans.get(id).unwrap().done), ("Day 1, 09:00".into(), true));
    assert!(journal(&stopped)[1].starts_with("Altar: 3 wolves, 36 m off."));
    assert_eq!(clock(&act(&stopped, Action::Continue, &[])), "Day 1, 14:00");
}

#[test]
fn a_plan_tied_to_a_place_waits_there() {
    let (campaign, _) = planned(|plan| plan.region = Some(region("Solara")));
    assert!(is_quiet(&act(&campaign, Action::SetOut, &[])));
    assert_eq!(clock(&act(&with(&campaign, |s| s.region = region("Solara")), Action::SetOut, &[])), "Day 1, 06:10");
}

#[test]
fn a_plan_is_due_again_when_a_correction_stops_the_leg_sooner() {
    let (campaign, id) = planned(|plan| plan.at = Some(540.into()));
    let stopped = act(&campaign, Action::SetOut, &[(Check, 3)]);
    let corrected = act(&stopped, correction(&stopped, |s| s.conditions.chance_modifier = 1.into()), &[(Moment, 1)]);
    assert_eq!((clock(&corrected), corrected.plans.get(id).unwrap().done), ("Day 1, 06:10".into(), false));
}

#[test]
fn ticked_triggers_reach_the_journal() {
    let (campaign, id) = planned(|_| {});
    let running = act(&campaign, Action::RunPlan(id), &[]);
    let mut plan = running.plans.get(id).unwrap().clone();
    plan.triggers[0].fired = true;
    assert!(
        journal(&act(&running, Action::PutPlan(Box::new(plan)), &[]))[0].ends_with("Triggered: They search the altar.")
    );
}

#[test]
fn pre_rolling_leaves_the_live_game_alone_and_keeps_its_dice() {
    let before = stocked(&Campaign::default(), &[wolves()]);
    let after = act(&before, Action::PreRoll, &[(Number, 7), (Reaction, 2)]);
    assert_eq!((&after.play.trail, &after.play.leg, journal(&after).len()), (&before.play.trail, &None, 0));
    let run = act(&after, Action::RunPlan(after.plans.all()[0].id), &[]);
    assert_eq!(headline(&run), "7 wolves, 36 m off. Nobody is surprised. They are Friendly.");
}

#[test]
fn a_played_plan_outlasts_its_deletion() {
    let (campaign, id) = planned(|plan| plan.at = Some(540.into()));
    let deleted = act(&act(&campaign, Action::SetOut, &[]), Action::RemovePlan(id), &[]);
    let corrected = act(&deleted, correction(&deleted, |s| s.conditions.chance_modifier = 1.into()), &[]);
    assert_eq!((clock(&corrected), journal(&corrected)), (clock(&deleted), journal(&deleted)));
}
