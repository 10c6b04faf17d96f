//! Region: where the party is, and what that changes.

mod disposition;
mod frequency;

pub use frequency::{habitat_fields, habitat_in_view};

use super::app;
use super::widgets::*;
use crate::campaign::Campaign;
use crate::rules::conditions::Circumstance;
use crate::values::Choice;
use crate::values::words::signed;
use crate::world::place::{Region, world};

pub fn screen(campaign: &Campaign) -> El {
    let (situation, form) = (&campaign.play.situation, app::situation_form());
    let picker = radios(
        "Region",
        &world().place_names(),
        &[],
        situation.region.0,
        form.to(|to, input| to.enter(Region(input.index()))),
    );
    let columns = el("div.columns")
        .child(el("div.flow").child(about(campaign)).child(disposition::here(situation)))
        .child(frequency::tables(campaign));
    page("Region").child(picker).child(columns).child(disposition::heat_map(situation))
}

fn about(campaign: &Campaign) -> El {
    let (situation, form) = (&campaign.play.situation, app::situation_form());
    let (place, habitat) = (situation.region.place(), situation.habitat(0));
    let climate = habitat.zone().and_then(|zone| zone.climate).unwrap_or(place.climate).label();
    let people = habitat.zone().and_then(|zone| zone.people).unwrap_or(place.people);
    let facts = el("tbody")
        .child(table_row(&["Climate", &[climate, if place.winter { ", with hard winters" } else { "" }].concat()]))
        .child(table_row(&[
            "Check bonus",
            &if place.check == 0 { "None".into() } else { signed(place.check) + " on Known World checks" },
        ]))
        .child(table_row(&["Usual terrains", &place.terrains.labels().join(", ")]))
        .child(table_row(&[
            "People",
            &if people == 0 { "As their frequency gives".into() } else { format!("{people}% of what is met") },
        ]))
        .child(table_row(&[
            "Ruins",
            if place.resonant {
                "Each travel day: intact and guarded"
            } else {
                "Every 1d8 travel days: broken and looted"
            },
        ]))
        .child(table_row(&["Ancient dragons", if place.dragons { "Very Rare" } else { "Never at random" }]));
    let zone = place.zone.as_ref().map(|zone| {
        let tick = form.to(|to, input| to.conditions.ticked.set(Circumstance::InZone, input.on));
        el("div.flow").child(row().child(toggle(&zone.name, habitat.in_zone, tick))).child(hint(&zone.note))
    });
    let checklist = names(
        "Expedition checklist",
        &strs(&place.checklist),
        &situation.prepared,
        form.to(|to, input| tick_name(&mut to.prepared, input)),
    );
    panel(&place.name)
        .child(text("p.scene", &place.character))
        .child(el("table.facts").child(facts))
        .child(hint(&place.distortion))
        .child(zone.unwrap_or_else(nothing))
        .child(checklist.only_if(!place.checklist.is_empty()))
}
