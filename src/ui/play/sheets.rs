//! Play's other sheets: the clock, presets, picking an entry, and the players' view.

use crate::campaign::card::Card;
use crate::campaign::{Action, Campaign, Pick};
use crate::rules::clock::{DAY, HOUR, TURN, span_text, time_text};
use crate::rules::surprise::Factor;
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::{fold, matches};
use crate::world::books::assigned;
use crate::world::entry::starter;
use crate::world::local_table::LocalTable;

const PICKS_TO_A_PAGE: usize = 60;

pub fn clock(campaign: &Campaign) -> El {
    let (now, situation) = (*campaign.play.trail.clock, &campaign.play.situation);
    let pass = to(|input| app::act("passing time", Action::PassTime(input.value)));
    let until = |hour: i32| (hour * HOUR - now - 1).rem_euclid(DAY) + 1;
    let mut passes = el("fieldset.chips").child(text("legend", "Let time pass without checks"));
    for minutes in [TURN, HOUR, 4 * HOUR, 8 * HOUR, DAY, 7 * DAY] {
        passes.add(button(&["+", &span_text(minutes)].concat(), minutes, pass.clone()));
    }
    el("div.flow")
        .child(text("p.headline", &time_text(now)).attr("role", "status"))
        .child(passes.child(button("To dawn", until(*situation.house.dawn), pass.clone())).child(button("To dusk", until(*situation.house.dusk), pass)))
        .child(time_fields(now, to(|input| app::edit(input, Action::SetClock(input.value)))))
        .child(choice("Season", situation.season, &[], app::situation_form().to(|to, input| to.season = input.choice())))
        .child(hint("Changing the time closes the card. Under 2d10, a halt of over an hour or a set clock starts the count of checks again."))
}

pub fn presets(campaign: &Campaign) -> El {
    let save = to(|_| {
        let name = app::view().scratch.clone();
        app::act("saving the preset", Action::SavePreset(name));
        app::show(&|view| view.scratch.clear());
    });
    let mut sheet = el("div.flow")
        .child(hint("Save the conditions as they stand. Each preset becomes a one-tap button above them."))
        .child(submit_row(scratch_field("Preset name", "Forest road"), "Save preset", save));
    for preset in &campaign.play.presets {
        let delete = action_button("Delete", "deleting the preset", Action::DeletePreset(preset.name.clone()));
        sheet.add(
            el("div.aside").child(text("p", &preset.name)).child(delete.named(&["Delete ", &preset.name].concat())),
        );
    }
    sheet
}

fn pick(pick: Pick) {
    app::open_sheet(None);
    app::act("the pick", Action::Pick(pick));
}

/// The current table. A search looks through the whole bestiary too.
pub fn picker(campaign: &Campaign) -> El {
    let Some((leg, encounter)) = campaign.play.leg.as_ref().and_then(|leg| Some((leg, leg.encounter.as_ref()?))) else {
        return nothing();
    };
    let (books, habitat, query) = (campaign.books(), leg.habitat(encounter), fold(&app::view().search));
    let (pick_entry, pick_row) =
        (to(|input| pick(Pick::Entry(input.value))), to(|input| pick(Pick::Row(input.index()))));
    let mut options: Vec<(&str, &str, i32, &Handler)> = Vec::new();
    let (table, local) = (assigned(&books.tables, &habitat), LocalTable::build(&books.entries, &habitat));
    for (index, row) in table.map_or(&[][..], |table| &table.rows).iter().enumerate() {
        options.push((&row.text, &row.on, index as i32, &pick_row));
    }
    if !query.is_empty() {
        options.extend(
            books
                .entries
                .iter()
                .filter(|entry| !entry.hidden)
                .map(|entry| (&*entry.name, entry.kind.label(), entry.id, &pick_entry)),
        );
    } else if table.is_none() {
        options.extend(
            local
                .in_order()
                .iter()
                .map(|listing| (&*listing.entry.name, listing.frequency.label(), listing.entry.id, &pick_entry)),
        );
    }
    options.retain(|option| matches(&query, &[option.0, option.1]));
    let shown = PICKS_TO_A_PAGE * (1 + app::view().more);
    let mut buttons = el("div.picks");
    for (name, detail, value, handler) in options.iter().take(shown) {
        buttons.add(button(name, *value, (*handler).clone()).child(text("small", &[" ", detail].concat())));
    }
    el("div.flow")
        .child(search_field("Search this table and the whole bestiary"))
        .child(if options.is_empty() { empty_state("Nothing to pick. Try another search.") } else { buttons })
        .child(show_more("Show more", options.len() > shown))
}

pub fn players(campaign: &Campaign) -> El {
    let card = campaign.play.leg.as_ref().and_then(|leg| leg.card());
    let seen = card.as_ref().map(|card| card.perceived(campaign.play.settings.feet)).unwrap_or_default();
    // Starter scenes are written to be read aloud. The GM's own text may hold secrets.
    let is_scene = |card: &&Card| {
        let entry = &card.encounter.drawn.entry;
        let is_in_view = !seen.is_empty()
            && !card.traces
            && card.leg.overrides.disguised != Some(true)
            && !entry.traits.has(Factor::Invisible)
            && (card.meeting.is_some() || entry.is_omen());
        is_in_view && starter().iter().any(|own| own.id == entry.id && own.text == entry.text)
    };
    el("div.shown")
        .child(text("p.kicker", &time_text(*campaign.play.trail.clock)))
        .child(text("p.headline", seen.first().map_or("All seems quiet.", String::as_str)))
        .child(paragraph(seen.get(1).map_or("", String::as_str)))
        .child(text_if_any(
            "p.scene",
            card.as_ref().filter(is_scene).map_or("", |card| &card.encounter.drawn.entry.text),
        ))
}
