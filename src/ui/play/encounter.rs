//! The Encounter panel: the last leg, its card, and whatever waits in the wings.

use super::card;
use super::parts::roll_buttons;
use crate::browser::page;
use crate::browser::route::Screen;
use crate::campaign::journal::RecordKind;
use crate::campaign::leg::{Cause, Leg, Spotter};
use crate::campaign::trail::length;
use crate::campaign::{Action, Campaign};
use crate::rules::clock::{DAY, hour_text, span_text, time_text};
use crate::rules::spotter::Intent;
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::joined;

const MOST_RUINS: usize = 3;
const MOST_PLANS: usize = 3;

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
    let lead = el("div.lead").attr("role", "status");
    let top = el("div.flow top")
        .child(checklist(campaign))
        .child(in_the_wings(campaign))
        .child(play.leg.as_ref().map_or_else(nothing, |leg| ruins(campaign, leg)))
        .child(lead.child(text_if_any("p.kicker", &kicker)).child(text_if_any("p.headline", &headline)));
    el("section.panel encounter")
        .named("Encounter")
        .child(text("h2.unseen", "Encounter"))
        .child(top)
        .child(card.map_or_else(nothing, |card| card::body(campaign, &card)))
        .child(play.leg.as_ref().map_or_else(|| empty_state(intro), |leg| the_way_here(campaign, leg)))
        .child(remainder.only_if(!play.rest.is_empty()))
        .child(offers(campaign, el("div.flow"), false))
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
            page::once_drawn(".conditions", "scrollIntoView");
        }),
    )
}

/// The empty ruins that the leg passed.
fn ruins(campaign: &Campaign, leg: &Leg) -> El {
    let mut found = campaign.records_of(leg);
    let is_on_card = |at| leg.encounter.as_ref().is_some_and(|stop| stop.cause == Cause::Ruin && stop.at == at);
    found.retain(|record| record.kind == RecordKind::Ruin && !is_on_card(record.at));
    let earlier = found.len().saturating_sub(MOST_RUINS);
    let mut ruins = el("div.flow").child(hint(&format!("{earlier} earlier in the journal.")).only_if(earlier > 0));
    for record in &found[earlier..] {
        let stop = action_button("Stop here", "stopping at the ruin", Action::StopAtRuin(*record.at));
        let words = format!("Ruin, day {} at {}: {}", record.day(), hour_text(*record.at), record.text);
        ruins.add(el("div.aside").child(text("p", &words)).child(stop.only_if(record.at != campaign.play.trail.clock)));
    }
    ruins.only_if(!found.is_empty())
}

fn the_way_here(campaign: &Campaign, leg: &Leg) -> El {
    let mut way = el("div.flow way");
    for record in campaign.records_of(leg).iter().filter(|record| record.kind <= RecordKind::Check) {
        way.add(el("p").child(text("b", &record.text)).child(text("small", &record.dice)));
    }
    let dice = if leg.recent.is_empty() {
        nothing()
    } else {
        fold_out("Retype a check").child(roll_buttons(&leg.recent, &|_| true))
    };
    way.child(if leg.encounter.is_none() { row().child(correct_button()) } else { nothing() }).child(dice)
}

pub fn pinned(spotter: &Spotter) -> El {
    let doing = if spotter.intent == Intent::Trap { "Lying in wait" } else { "Following" };
    let who = spotter.encounter.drawn.entry.counted(*spotter.count);
    el("div.aside")
        .child(text("p", &format!("{doing} since {}: {who}", time_text(*spotter.encounter.at))))
        .child(action_button("Bring in", "bringing in the spotter", Action::BringIn(spotter.id)))
        .child(action_button("Drop", "dropping the spotter", Action::Drop(spotter.id)))
}

/// Spotters from earlier legs, and the plans that are tied to here.
fn in_the_wings(campaign: &Campaign) -> El {
    let (mut wings, play) = (el("div.flow wings"), &campaign.play);
    let on_card = play.leg.as_ref().map(|leg| leg.id);
    play.spotters.iter().filter(|spotter| Some(spotter.id) != on_card).for_each(|spotter| wings.add(pinned(spotter)));
    offers(campaign, wings, true)
}

/// Adds the plans tied to here: those within a day, or those further off.
fn offers(campaign: &Campaign, mut list: El, near: bool) -> El {
    let (mut offered, play) = (campaign.plans.all(), &campaign.play);
    offered
        .retain(|plan| plan.awaits(&play.situation) && plan.at.is_none_or(|at| *at <= *play.trail.clock + DAY) == near);
    for plan in offered.iter().take(MOST_PLANS) {
        let words = format!("{} plan: {} ({})", plan.kind.label(), plan.title(), plan.tie());
        list.add(el("div.aside").child(text("p", &words)).child(action_button(
            "Run",
            "running the plan",
            Action::RunPlan(plan.id),
        )));
    }
    if offered.len() > MOST_PLANS {
        list.add(link(&format!("{} more on Plans", offered.len() - MOST_PLANS), Screen::Plans, 0));
    }
    let is_empty = list.is_empty();
    list.only_if(!is_empty)
}
