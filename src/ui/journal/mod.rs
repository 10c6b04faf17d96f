//! Journal: what happened, newest first.

mod recap;

use std::rc::Rc;

pub use recap::recap;

use super::app;
use super::widgets::*;
use crate::browser::page as browser_page;
use crate::browser::route::Screen;
use crate::campaign::journal::Record;
use crate::campaign::{Action, Campaign};
use crate::rules::clock::hour_text;
use crate::values::Choice;
use crate::values::words::fold;

const RECORDS_TO_A_PAGE: usize = 30;

pub fn screen(campaign: &Campaign) -> El {
    let view = app::view();
    let (query, shown) = (fold(&view.search), RECORDS_TO_A_PAGE * (1 + view.more));
    let found: Vec<&Record> =
        campaign.journal.newest_first().filter(|record| record.is_found(&query, view.kinds)).take(shown + 1).collect();
    let add = to(|_| {
        let note = app::view().scratch.clone();
        app::act("the note", Action::Note(note));
        app::show(&|view| view.scratch.clear());
    });
    let filter = to(|input| app::show(&|view| view.kinds.set(input.choice(), input.on)));
    let records = match (found.is_empty(), campaign.journal.0.is_empty()) {
        (true, true) => {
            empty_state("Nothing has happened yet. Every leg, check and encounter on Play is written here.")
        }
        (true, false) => empty_state("Nothing in the journal matches."),
        _ => by_day(&found[..found.len().min(shown)], &|record| editable(record, view.open == record.id)),
    };
    page("Journal")
        .styled("div.page reading")
        .child(submit_row(scratch_field("New note", "What happened?"), "Add note", add))
        .child(row().child(search_field("Search the journal")).child(link("Recap", Screen::Recap, 0)))
        .child(several("Show only", view.kinds, filter))
        .child(records)
        .child(show_more("Show earlier", found.len() > shown))
}

fn by_day(records: &[&Record], line: &dyn Fn(&Record) -> El) -> El {
    let mut days = el("div.flow");
    for day in records.chunk_by(|one, next| one.day() == next.day()) {
        let lines = day.iter().fold(el("ol.records"), |lines, record| lines.child(line(record)));
        days.add(el("div").child(text("h2", &format!("Day {}", day[0].day()))).child(lines));
    }
    days
}

fn record_line(record: &Record, with_dice: bool, note: El) -> El {
    let when = text("time", &(hour_text(*record.at) + " ")).child(text("small", record.kind.label()));
    let body = el("div")
        .child(text_if_any("p", &record.text))
        .child(text_if_any("small", &record.dice).only_if(with_dice))
        .child(note);
    el("li").attr("data-kind", record.kind.label()).child(when).child(body)
}

fn editable(record: &Record, is_open: bool) -> El {
    let note = match is_open {
        true => el("form").on("submit", "", 0, to(edit)).child(text_input(
            "Note or outcome",
            &record.note,
            0,
            annotates(record.id),
        )),
        false => text_if_any("p.scene", &record.note),
    };
    let label = if is_open { "Done" } else { "Write a note" };
    record_line(record, true, note).child(icon_button(
        if is_open { "tick" } else { "pen" },
        label,
        if is_open { 0 } else { record.id },
        to(edit),
    ))
}

fn edit(input: &Input) {
    app::show(&|view| view.open = input.value);
    browser_page::once_drawn(".records input", "focus");
}

/// Edits the outcome of a journal record.
pub fn annotates(record: i32) -> Handler {
    Rc::new(move |input| app::edit(input, Action::Annotate(record, input.text.clone())))
}
