//! The card below its headline: what is going on, each part, and the GM's second thoughts.

use std::rc::Rc;

use super::encounter::{correct_button, pinned};
use super::parts::Parts;
use crate::campaign::card::Card;
use crate::campaign::leg::{Cause, Overrides};
use crate::campaign::plan::Plan;
use crate::campaign::{Action, Campaign, Pick};
use crate::rules::conditions::Circumstance;
use crate::rules::reaction::Reaction;
use crate::ui::view::Sheet;
use crate::ui::widgets::*;
use crate::ui::{app, journal, plans};
use crate::values::words::joined;

pub fn overrides_form() -> Form<Overrides> {
    Form(Rc::new(|input, change| {
        let Some(leg) = app::campaign().play.leg else { return };
        let mut overrides = leg.overrides.clone();
        change(&mut overrides);
        app::edit(input, Action::Override(overrides));
    }))
}

pub fn body(campaign: &Campaign, card: &Card) -> El {
    let (encounter, form) = (card.encounter, overrides_form());
    let entry = &encounter.drawn.entry;
    let scene = if card.traces { "They are gone. The party finds only signs of them." } else { &entry.text };
    let ruin = if encounter.cause == Cause::Ruin { encounter.setting.as_str() } else { "" };
    let intent = card
        .intent
        .map(|intent| choice("The spotter", intent, &[], form.to(|to, input| to.intent = Some(input.choice()))));
    let approach = card.meeting.as_ref().map(|meeting| {
        choice(
            "The party's approach",
            meeting.mood.approach,
            &[],
            form.to(|to, input| to.approach = Some(input.choice())),
        )
    });
    let outcome = campaign
        .journal
        .get(encounter.record)
        .map(|record| text_field("Outcome", "For the journal", &record.note, journal::annotates(record.id)));
    el("div.flow")
        .child(campaign.plan_of(card.leg).map_or_else(nothing, planned))
        .child(text_if_any("p.scene", &joined(&[ruin, scene], " ")))
        .child(list("ul.notes", &card.notes))
        .child(intent.unwrap_or_else(nothing))
        .child(campaign.play.spotters.iter().find(|own| own.id == card.leg.id).map_or_else(nothing, |own| pinned(own)))
        .child(Parts { card, form: overrides_form(), feet: campaign.play.settings.feet }.all())
        .child(approach.unwrap_or_else(nothing))
        .child(second_thoughts(campaign, card, &form))
        .child(outcome.unwrap_or_else(nothing))
}

fn planned(plan: &Plan) -> El {
    let mut block = el("div.flow")
        .child(text("h3", plan.title()).only_if(plan.drawn.is_none() && !plan.creatures.trim().is_empty()))
        .child(text_if_any("p.scene", &plan.description));
    let fire = plans::form(plan.id).to(|plan, input| {
        plan.triggers.get_mut(input.index()).into_iter().for_each(|trigger| trigger.fired = input.on)
    });
    for (index, trigger) in plan.live_triggers().iter().enumerate() {
        let when = if trigger.when.is_empty() { "Unnamed trigger" } else { &trigger.when };
        block.add(
            el("div.trigger")
                .child(checkbox(when, 0, index, trigger.fired, fire.clone()))
                .child(paragraph(&trigger.then)),
        );
    }
    block
}

fn second_thoughts(campaign: &Campaign, card: &Card, form: &Form<Overrides>) -> El {
    let (drawn, situation) = (&card.encounter.drawn, &campaign.play.situation);
    let is_hostile = card.meeting.as_ref().is_some_and(|meeting| meeting.mood.reaction >= Reaction::Threatening);
    let may_raise_cry = situation.uses_2d10()
        && !situation.conditions.has(Circumstance::HueAndCry)
        && (is_hostile || card.intent.is_some());
    let is_waiting = card.encounter.cause == Cause::Ruin && card.count.is_some() && card.meeting.is_none();
    let mut buttons = row()
        .child(primary(button("Meet them", 0, form.to(|to, _| to.met = true))).only_if(is_waiting))
        .child(button("Pick", 0, to(|_| app::open_sheet(Some(Sheet::Pick)))))
        .child(correct_button())
        .child(
            toggle("Only traces", card.traces, form.to(|to, input| to.traces = Some(input.on)))
                .only_if(!drawn.entry.is_omen()),
        )
        .child(toggle("Skip", card.leg.overrides.skipped, form.to(|to, input| to.skipped = input.on)))
        .child(
            toggle("Disguised", card.is_disguised(), form.to(|to, input| to.disguised = Some(input.on)))
                .only_if(card.count.is_some()),
        )
        .child(action_button("Raise hue and cry", "the pursuit", Action::HueAndCry).only_if(may_raise_cry));
    for &level in &drawn.shifts {
        let way = if Some(level) > drawn.entry.level() { "up" } else { "down" };
        buttons.add(action_button(
            &format!("Level {way} to {level}"),
            "the level shift",
            Action::Pick(Pick::Level(level)),
        ));
    }
    buttons
}
