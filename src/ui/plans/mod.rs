//! Plans: Key, Trigger and Combined encounters, and random ones rolled in advance.

use std::rc::Rc;

use super::widgets::*;
use super::{app, tables};
use crate::browser::route::Screen;
use crate::campaign::plan::{Plan, PlanKind, Trigger};
use crate::campaign::{Action, Campaign};
use crate::values::Choice;
use crate::values::words::joined;
use crate::world::entry::Haunt;
use crate::world::place::{Region, world};

pub fn form(id: i32) -> Form<Plan> {
    Form(Rc::new(move |input, change| {
        let Some(mut plan) = app::campaign().plans.get(id).cloned() else { return };
        change(&mut plan);
        app::edit(input, Action::PutPlan(Box::new(plan)));
    }))
}

pub fn screen(campaign: &Campaign, id: i32) -> El {
    campaign.plans.get(id).map_or_else(|| overview(campaign), |plan| editor(campaign, plan))
}

fn overview(campaign: &Campaign) -> El {
    let add = to(|_| app::add_and_open("the new plan", Action::PutPlan(Box::default()), Screen::Plans));
    let mut plans = el("ul.links");
    for plan in campaign.plans.newest_first() {
        let kind = if plan.drawn.is_some() { "Pre-rolled" } else { plan.kind.label() };
        plans.add(list_link(
            plan.title(),
            &joined(&[kind, &plan.tie(), if plan.done { "played" } else { "" }], " · "),
            Screen::Plans,
            plan.id,
        ));
    }
    let pre_roll = format!(
        "Pre-rolling uses Play's conditions ({}) and leaves the clock alone.",
        campaign.play.situation.whereabouts()
    );
    page("Plans")
        .child(row().child(primary(button("New plan", 0, add))).child(action_button(
            "Pre-roll an encounter",
            "the pre-roll",
            Action::PreRoll,
        )))
        .child(hint(&pre_roll))
        .child(if plans.is_empty() {
            empty_state("No plans yet. Prepare a scene, tie it to a place or an hour, and Play will stop for it.")
        } else {
            plans
        })
}

fn editor(campaign: &Campaign, plan: &Plan) -> El {
    let (form, id) = (form(plan.id), plan.id);
    let run = to(|input| {
        Screen::Play.open(0);
        // After the change of screen, which would close the keypad.
        let id = input.value;
        crate::browser::page::after(0, Box::new(move || app::act("running the plan", Action::RunPlan(id))));
    });
    let kind = [
        "What is there, whatever the party does.",
        "What happens when the party does something.",
        "A place and who is in it, with triggers for how they answer.",
    ];
    let scene = panel("Scene")
        .child(text_field(
            "Name",
            "The drowned altar",
            &plan.name,
            form.to(|plan, input| plan.name = input.text.clone()),
        ))
        .child(choice("Kind", plan.kind, &[], form.to(|plan, input| plan.kind = input.choice())))
        .child(hint(kind[plan.kind.index()]))
        .child(text_area(
            "Description",
            "",
            &plan.description,
            form.to(|plan, input| plan.description = input.text.clone()),
        ))
        .child(if plan.drawn.is_some() { paragraph(&plan.creatures) } else { creatures(campaign, plan, &form) });
    let buttons = row()
        .child(link("All plans", Screen::Plans, 0))
        .child(primary(button("Run now", id, run)))
        .child(toggle("Played", plan.done, form.to(|plan, input| plan.done = input.on)))
        .child(action_button("Delete", "deleting the plan", Action::RemovePlan(id)));
    let side = el("div.flow").child(triggers(plan, &form).only_if(plan.kind != PlanKind::Key)).child(tie(plan, &form));
    page(plan.title()).child(buttons).child(el("div.columns").child(scene).child(side))
}

fn creatures(campaign: &Campaign, plan: &Plan, form: &Form<Plan>) -> El {
    let add =
        form.to(|plan, input| plan.creatures = joined(&[plan.creatures.trim(), &format!("[{}]", input.text)], " and "));
    el("div.flow")
        .child(text_field(
            "Creatures",
            "2d4 cultists and [Wolf]",
            &plan.creatures,
            form.to(|plan, input| plan.creatures = input.text.clone()),
        ))
        .child(tables::name_finder(&campaign.books(), add))
}

fn triggers(plan: &Plan, form: &Form<Plan>) -> El {
    let mut panel = panel("Triggers");
    let when = form.to(|plan, input| {
        plan.triggers.get_mut(input.index()).into_iter().for_each(|trigger| trigger.when = input.text.clone())
    });
    let then = form.to(|plan, input| {
        plan.triggers.get_mut(input.index()).into_iter().for_each(|trigger| trigger.then = input.text.clone())
    });
    let remove =
        form.to(|plan, input| _ = (input.index() < plan.triggers.len()).then(|| plan.triggers.remove(input.index())));
    for (trigger, index) in plan.triggers.iter().zip(0..) {
        let field = |word: &str, placeholder, words, handler: &Handler| {
            text_input(&format!("{word} {}", index + 1), words, index, handler.clone()).attr("placeholder", placeholder)
        };
        panel.add(
            el("div.trigger-fields")
                .child(field("Trigger", "When they search the altar…", &trigger.when, &when))
                .child(icon_button("cross", &format!("Remove trigger {}", index + 1), index, remove.clone()))
                .child(field("Response", "…the lid slides back.", &trigger.then, &then)),
        );
    }
    panel.child(row().child(button("Add trigger", 0, form.to(|plan, _| plan.triggers.push(Trigger::default())))))
}

fn tie(plan: &Plan, form: &Form<Plan>) -> El {
    let region = form.to(|plan, input| plan.region = input.on.then(|| Region(input.index())));
    let terrain = form.to(|plan, input| plan.terrain = input.on.then(|| input.choice()));
    let timed = form.to(|plan, input| plan.at = input.on.then(|| app::campaign().play.trail.clock));
    let places = row()
        .child(select_or("Place", "Anywhere", &world().place_names(), plan.region.map(|region| region.0), region))
        .child(select_or("Terrain", "Any", Haunt::LABELS, plan.terrain.map(Haunt::index), terrain));
    panel("Where and when")
        .child(places)
        .child(row().child(toggle("At a day and hour", plan.at.is_some(), timed)).child(toggle("A leg stops for it", !plan.only_offered, form.to(|plan, input| plan.only_offered = !input.on))))
        .child(plan.at.map_or_else(nothing, |at| time_fields(*at, form.to(|plan, input| plan.at = Some(input.value.into())))))
        .child(hint("Play offers a tied plan while the party is in its place. A leg stops at its hour, or after ten minutes if it has none."))
}
