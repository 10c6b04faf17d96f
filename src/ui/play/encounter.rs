//! The Encounter panel: the last leg, its card, and whatever waits in the wings.

use super::card;
use super::parts::roll_buttons;
use crate::browser::page;
use crate::campaign::journal::RecordKind;
use crate::campaign::leg::Leg;
use crate::campaign::trail::length;
use crate::campaign::{Action, Campaign};
use crate::rules::clock::{hour_text, span_text, time_text};
use crate::rules::spotter::Intent;
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::joined;

pub fn panel_of(campaign: &Campaign) -> El {
    let play = &campaign.play;
    let card = play.leg.as_ref().and_then(|leg| leg.card());
    let (kicker, headline) = match (&card, &play.leg) {
        (Some(card), _) => {
            let encounter = card.encounter;
            (joined(&[&time_text(*encounter.at), &encounter.drawn.source], " · "), card.headline(play.settings.feet))
        }
        (None, Some(leg)) if leg.stop_at.is_some() && !play.rest.is_empty() => {
            (time_text(*play.trail.clock), "The party stops at a ruin.".into())
        }
        (None, Some(_)) => (time_text(*play.trail.clock), "All quiet.".into()),
        (None, None) => Default::default(),
    };
    let intro = "Nothing yet. Set out or make camp, and the clock stops at the first encounter. Roll encounter skips the check.";
    let left = format!("{} of the leg left.", span_text(length(&play.rest)));
    let remainder = el("div.aside").child(text("p", &left)).child(action_button(
        "Change the plan",
        "the change of plan",
        Action::ChangePlan,
    ));
    panel("Encounter")
        .styled("section.panel encounter")
        .child(checklist(campaign))
        .child(
            el("div.lead")
                .attr("role", "status")
                .child(text_if_any("p.kicker", &kicker))
                .child(text_if_any("p.headline", &headline)),
        )
        .child(card.map_or_else(nothing, |card| card::body(campaign, &card)))
        .child(play.leg.as_ref().map_or_else(|| empty_state(intro), |leg| the_way_here(campaign, leg)))
        .child(remainder.only_if(!play.rest.is_empty()))
        .child(in_the_wings(campaign))
}

fn checklist(campaign: &Campaign) -> El {
    let situation = &campaign.play.situation;
    let points = strs(&situation.region.place().checklist);
    if points.len() <= situation.prepared.len() {
        return nothing();
    }
    let handler = app::situation_form().to(|to, input| tick_name(&mut to.prepared, input));
    el("div.aside").child(names("Expedition checklist: settle these first", &points, &situation.prepared, handler))
}

pub fn correct_button() -> El {
    button(
        "Correct conditions",
        0,
        to(|_| {
            app::show(&|view| view.correcting = true);
            page::once_drawn(".conditions > *", "scrollIntoView");
        }),
    )
}

fn the_way_here(campaign: &Campaign, leg: &Leg) -> El {
    let mut way = el("div.flow way");
    for record in campaign.records_of(leg) {
        match record.kind {
            RecordKind::Leg | RecordKind::Check => {
                way.add(el("p").child(text("b", &record.text)).child(text("small", &record.dice)))
            }
            RecordKind::Ruin => {
                let is_the_stop = record.at == campaign.play.trail.clock;
                let stop = action_button("Stop here", "stopping at the ruin", Action::StopAtRuin(*record.at));
                let words = format!("Ruin, day {} at {}: {}", record.day(), hour_text(*record.at), record.text);
                way.add(el("div.aside").child(text("p", &words)).child(stop.only_if(!is_the_stop)));
            }
            _ => {}
        }
    }
    let dice = if leg.recent.is_empty() {
        nothing()
    } else {
        fold_out("Retype a check").child(roll_buttons(&leg.recent, &|_| true))
    };
    way.child(if leg.encounter.is_none() { row().child(correct_button()) } else { nothing() }).child(dice)
}

/// Pinned spotters, and the plans that are tied to here.
fn in_the_wings(campaign: &Campaign) -> El {
    let (mut wings, play) = (el("div.flow wings"), &campaign.play);
    for spotter in &play.spotters {
        let doing = if spotter.intent == Intent::Trap { "Lying in wait" } else { "Following" };
        let who = spotter.encounter.drawn.entry.counted(*spotter.count);
        let words = format!("{doing} since {}: {who}", time_text(*spotter.encounter.at));
        let bring_in = action_button("Bring in", "bringing in the spotter", Action::BringIn(spotter.id));
        wings.add(el("div.aside").child(text("p", &words)).child(bring_in).child(action_button(
            "Drop",
            "dropping the spotter",
            Action::Drop(spotter.id),
        )));
    }
    for plan in campaign.plans.all().into_iter().filter(|plan| plan.awaits(&play.situation)) {
        let words = format!("{} plan: {} ({})", plan.kind.label(), plan.title(), plan.tie());
        wings.add(el("div.aside").child(text("p", &words)).child(action_button(
            "Run",
            "running the plan",
            Action::RunPlan(plan.id),
        )));
    }
    let is_empty = wings.is_empty();
    wings.only_if(!is_empty)
}
