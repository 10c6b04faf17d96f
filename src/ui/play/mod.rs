//! Play: the conditions, the odds, the actions and the encounter together.

mod card;
mod conditions;
mod dice_sheets;
mod encounter;
mod odds;
mod parts;
mod sheets;

pub use dice_sheets::{dice_tray, keypad};
pub use sheets::{clock, picker, players, presets};

use super::app;
use super::view::Sheet;
use super::widgets::*;
use crate::browser::page;
use crate::browser::route::Screen;
use crate::campaign::leg::Start;
use crate::campaign::trail::length;
use crate::campaign::{Action, Campaign};
use crate::rules::clock::{span_text, time_text};
use crate::rules::conditions::{Activity, Circumstance, Conditions};
use crate::values::Choice;

pub fn screen(campaign: &Campaign) -> El {
    el("div.play")
        .child(text("h1.unseen", "Play"))
        .child(status(campaign))
        .child(conditions::form(campaign))
        .child(odds::summary(campaign))
        .child(encounter::panel_of(campaign))
}

fn status(campaign: &Campaign) -> El {
    let (situation, now) = (&campaign.play.situation, *campaign.play.trail.clock);
    let is_night = situation.house.is_night(now);
    let light = format!(" {} {}", situation.season.label(), if is_night { "night" } else { "daylight" });
    let clock =
        button("", 0, to(|_| app::open_sheet(Some(Sheet::Clock)))).styled("button.clock").attr("title", "Set the time");
    el("div.status")
        .child(
            clock
                .child(icon(if is_night { "moon" } else { "sun" }))
                .child(text("b", &time_text(now)))
                .child(text("small", &light)),
        )
        .child(link(&situation.region.name, Screen::Region, 0).styled("a.button place"))
        .child(toggle(
            "Own dice",
            campaign.play.settings.own_dice,
            app::settings_form().to(|settings, input| settings.own_dice = input.on),
        ))
        .child(icon_button("mark", "Presets", 0, to(|_| app::open_sheet(Some(Sheet::Presets)))))
        .child(icon_button("die", "Dice tray", 0, to(|_| app::open_sheet(Some(Sheet::DiceTray)))))
        .child(icon_button("eye", "Show players", 0, to(|_| app::open_sheet(Some(Sheet::Players)))))
        .child(
            icon_button("keys", "Shortcuts", 0, to(|_| app::open_sheet(Some(Sheet::Shortcuts))))
                .styled("button.icon keys"),
        )
}

fn is_camping(conditions: &Conditions) -> bool {
    conditions.activity == Activity::Camp || conditions.is_dungeon() && conditions.has(Circumstance::Resting)
}

/// Every button keeps its place whatever is rolled.
pub fn actions(campaign: &Campaign, bar: El) -> El {
    let (situation, rest) = (&campaign.play.situation, &campaign.play.rest);
    let set_out = button(if is_camping(&situation.conditions) { "Make camp" } else { "Set out" }, 0, to(|_| set_out()));
    let beside = match (rest.is_empty(), situation.stretches()) {
        (true, Ok(stretches)) => {
            let odds = campaign.odds(situation, &stretches);
            text("p.wide", &format!("{} · {} risk", span_text(odds.minutes), odds.at_least_one.percent()))
        }
        (true, Err(_)) => el("p.wide"),
        (false, _) => button("Continue", 0, to(|_| carry_on()))
            .styled("button.wide primary")
            .child(text("small", &format!(" {} left", span_text(length(rest))))),
    };
    bar.child(button("Check now", 0, to(|_| now(Start::Check))))
        .child(button("Roll encounter", 0, to(|_| now(Start::Roll))))
        .child(beside)
        .child(set_out.styled("button.wide").attr_if(rest.is_empty(), "data-primary", ""))
}

/// A field that shows a refused number would make the roll differ from what the GM sees.
fn roll(name: &str, action: Action) {
    let invalid = app::view().typed.clone().filter(|typed| !typed.error.is_empty());
    match invalid {
        Some(typed) => app::toast(&format!("Nothing was rolled. Correct “{}” first.", typed.label)),
        None => app::act(name, action),
    }
}

pub fn set_out() {
    roll(if is_camping(&app::campaign().play.situation.conditions) { "the camp" } else { "the leg" }, Action::SetOut);
}

pub fn carry_on() {
    if !app::campaign().play.rest.is_empty() {
        roll("the rest of the leg", Action::Continue);
    }
}

pub fn now(start: Start) {
    roll(if start == Start::Roll { "the encounter" } else { "the check" }, Action::Now(start));
}

pub fn reveal_encounter() {
    page::once_drawn(".encounter .top", "scrollIntoView");
}
