//! Import: paste or drop, look the preview over, correct it, then store it.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::File;

use super::editor::{assignment, heading_fields};
use super::rows::Rows;
use crate::browser::route::Screen;
use crate::browser::{exchange, files, page as browser_page};
use crate::campaign::{Action, Campaign};
use crate::dice::NoDice;
use crate::formats::exchange::{Job, MAX_BYTES, Reply, Request, TOO_LARGE};
use crate::formats::save::{Full, Session};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::{counted, fold, joined};
use crate::world::books::{Books, Named};
use crate::world::entry::Entry;
use crate::world::table::{Audit, MAX_ROWS, Problem, Table};

/// The route's id when the GM came from the bestiary.
pub const FOR_BESTIARY: i32 = 1;
const TABLES_AT_ONCE: usize = 8;
const ENTRIES_TO_A_PAGE: usize = 50;
/// A longer text would make the text box, not the import, slow.
const MOST_BYTES_SHOWN: usize = 200_000;

thread_local! {
    /// Answers to earlier requests are out of date.
    static LATEST: Cell<u32> = const { Cell::new(0) };
}

fn refuse(why: &str) {
    app::show(&|view| view.import = Some(Reply::refusal(why)));
}

fn read(name: &str, text: &str) {
    let request = LATEST.get() + 1;
    LATEST.set(request);
    let job = if app::view().route.id == FOR_BESTIARY { Job::ImportBestiary } else { Job::Import };
    app::show(&|view| view.scratch = if text.len() > MOST_BYTES_SHOWN { String::new() } else { text.into() });
    if text.len() > MAX_BYTES {
        return refuse(TOO_LARGE);
    } else if text.trim().is_empty() && name.is_empty() {
        return app::show(&|view| view.import = None);
    }
    ask(request, Request { job, name: name.into(), text: text.into(), ..Request::default() });
}

fn ask(nth: u32, request: Request) {
    let again = request.clone();
    let answered = move |reply: Reply| {
        if LATEST.get() != nth || app::view().route.screen != Screen::Import {
            return;
        }
        // Only now is it known which entries the file replaces, and those lend it the columns that it lacks.
        let campaign = app::campaign();
        let bestiary = bestiary_of(&campaign);
        let entries: Vec<Entry> =
            reply.entries.iter().filter_map(|entry| namesake(&bestiary, entry)).cloned().collect();
        if again.entries.is_empty() && !entries.is_empty() {
            return ask(nth, Request { entries, ..again });
        }
        app::show(&|view| (view.import, view.more, view.open, view.numbers) = (Some(reply.clone()), 0, 0, [None; 3]));
    };
    exchange::ask(&request, Box::new(answered));
}

/// A file dropped on any other screen opens this one first.
pub fn take_file(file: &File) {
    let (screen, file) = (app::view().route.screen, file.clone());
    if screen != Screen::Import {
        Screen::Import.open(if screen == Screen::Bestiary { FOR_BESTIARY } else { 0 });
    }
    let load = move || {
        if file.size() > MAX_BYTES as f64 {
            return refuse(TOO_LARGE);
        }
        let name = file.name();
        let loaded = move |text: Option<String>| match text {
            Some(text) => read(name.rsplit_once('.').map_or(&name, |(stem, _)| stem), &text),
            None => refuse("That file could not be read."),
        };
        files::read(&file, Box::new(loaded));
    };
    browser_page::after(0, Box::new(load));
}

fn form(index: usize) -> Form<Table> {
    Form(Rc::new(move |_, change| {
        app::show(&|view| {
            let Some(reply) = &mut view.import else { return };
            let Some(table) = reply.tables.get_mut(index) else { return };
            let rows = table.rows.len();
            change(table);
            // Only the open row can be removed, and the notes on later rows move up with them.
            if table.rows.len() < rows {
                let removed = std::mem::take(&mut view.open) - first_key(index);
                reply.notes.retain(|note| note.table != Some(index as i32) || note.row != Some(removed));
                let later = reply.notes.iter_mut().filter(|note| note.table == Some(index as i32));
                later.filter_map(|note| note.row.as_mut()).for_each(|row| *row -= i32::from(*row > removed));
            }
        });
    }))
}

fn first_key(table: usize) -> i32 {
    (1 + table * MAX_ROWS) as i32
}

pub fn import(campaign: &Campaign) -> El {
    let view = app::view();
    let back = if view.route.id == FOR_BESTIARY { Screen::Bestiary } else { Screen::Tables };
    let source = el("div.panel")
        .child(text_area("Paste a table", "1-3 Wolves\n4-5 2d4 bandits\n6 Fog", &view.scratch, to(|input| read("", &input.text))).styled("label.field paste"))
        .child(row().child(file_picker("Choose a file")).child(button("Cancel", back.index() as i32, to(|input| {
app::show(&|view| view.import = None);
input.choice::<Screen>().open(0);
}))))
        .child(hint("Or drop a file here. Text from a PDF or web page, CSV, TSV, Markdown, Foundry JSON, or a bestiary CSV. Up to 5 MB."));
    let preview = match &view.import {
        None => panel("Preview")
            .child(empty_state("What was understood appears here. Nothing is stored until you save it.")),
        Some(reply) if !reply.error.is_empty() => panel("Preview").child(problem(&reply.error)),
        Some(reply) => preview(campaign, reply),
    };
    page("Import").child(el("div.columns import").child(source).child(preview))
}

fn preview(campaign: &Campaign, reply: &Reply) -> El {
    let mut books = campaign.books();
    let stored = books.tables.len();
    books.tables.extend(&reply.tables);
    let general: Vec<String> = reply
        .notes
        .iter()
        .filter(|note| note.table.is_none() && note.row.is_none())
        .map(|note| note.text.clone())
        .collect();
    let what = |count, one, many| if count == 0 { String::new() } else { counted(count, one, many) };
    let what = joined(
        &[&what(reply.tables.len(), "table", "tables"), &what(reply.entries.len(), "entry", "entries")],
        " and ",
    );
    let mut preview = panel("Preview")
        .child(row().child(primary(button(&["Save ", &what].concat(), 0, to(store)))))
        .child(list("ul.notes", &general));

    let batches = reply.tables.len().div_ceil(TABLES_AT_ONCE) as i32;
    let batch = app::view().numbers[0].unwrap_or(1);
    preview.add(
        number(
            "Group of tables",
            [batch, 1, batches.max(1)],
            to(|input| app::show(&|view| view.numbers[0] = Some(input.value))),
        )
        .only_if(batches > 1),
    );
    for (index, table) in
        reply.tables.iter().enumerate().skip((batch as usize - 1) * TABLES_AT_ONCE).take(TABLES_AT_ONCE)
    {
        let (audit, form) = (Audit::of(&books, stored + index), form(index));
        let own = reply.notes.iter().filter(|note| note.table == Some(index as i32));
        let mut notes: Vec<Problem> =
            own.map(|note| Problem { row: note.row.map(|row| row as usize), text: note.text.clone() }).collect();
        if books.tables[..stored].iter().any(|old| fold(&old.name) == fold(&table.name)) {
            notes.push(Problem {
                row: None,
                text: "You already have a table of this name. Both are kept, and [brackets] will mean this one.".into(),
            });
        }
        let summary = joined(&[&table.name, &table.dice, &counted(table.rows.len(), "row", "rows")], " · ");
        // A form of its own keeps its radio buttons apart from the next table's.
        preview.add(
            el("form.flow draft")
                .on("submit", "", 0, to(|_| {}))
                .child(text("h3", &summary))
                .child(heading_fields(table, &audit, &form))
                .child(Rows { table, audit: &audit, form: &form, notes, first_key: first_key(index) }.all())
                .child(assignment(table, &form)),
        );
    }
    preview.child(if reply.entries.is_empty() { nothing() } else { entries(campaign, reply) })
}

/// The entry that an imported one replaces.
fn namesake<'a>(bestiary: &Books<'a>, entry: &Entry) -> Option<&'a Entry> {
    let Named::Entry(index) = bestiary.named(&entry.name)? else { return None };
    Some(bestiary.entries[index]).filter(|old| fold(&old.name) == fold(&entry.name))
}

fn bestiary_of(campaign: &Campaign) -> Books<'_> {
    Books::new(campaign.bestiary.all(), campaign.play.settings.starter, Vec::new())
}

fn entries(campaign: &Campaign, reply: &Reply) -> El {
    let (bestiary, shown) = (bestiary_of(campaign), ENTRIES_TO_A_PAGE * (1 + app::view().more));
    let replaced = reply.entries.iter().filter(|entry| namesake(&bestiary, entry).is_some()).count();
    let mut problems = Vec::new();
    for note in reply.notes.iter().filter(|note| note.table.is_none()) {
        problems.extend(note.row.and_then(|row| {
            Some(format!("Row {}, {}. {}", row + 1, reply.entries.get(row as usize)?.name, note.text))
        }));
    }
    let mut rows = el("tbody");
    for entry in reply.entries.iter().take(shown) {
        let change = if namesake(&bestiary, entry).is_some() { "Replaces" } else { "New" };
        rows.add(table_row(&[&entry.name, &super::bestiary::summary(entry), change]));
    }
    el("div.flow")
        .child(paragraph(&format!(
            "{} new; {replaced} will replace the entry of the same name.",
            reply.entries.len() - replaced
        )))
        .child(list("ul.problems", &problems[..problems.len().min(shown)]))
        .child(hint("Correct the pasted text, or the entries once they are saved.").only_if(!problems.is_empty()))
        .child(table("Entries", &["Name", "Details", "Change"], rows))
        .child(show_more("Show more", reply.entries.len().max(problems.len()) > shown))
}

fn store(_: &Input) {
    app::manage(Rc::new(store_in));
}

fn store_in(session: &mut Session) -> Result<(), Full> {
    let Some(Reply { tables, mut entries, .. }) = app::view().import.clone() else { return Ok(()) };
    let campaign = session.campaign().clone();
    let (bestiary, mut taken) = (bestiary_of(&campaign), Vec::new());
    for entry in &mut entries {
        // Two rows of one name both stay: only the first replaces.
        entry.id = namesake(&bestiary, entry).map(|old| old.id).filter(|id| !taken.contains(id)).unwrap_or(0);
        taken.extend((entry.id != 0).then_some(entry.id));
    }
    let (screen, id) = match tables.len() {
        0 => (Screen::Bestiary, 0),
        1 => (Screen::Tables, *campaign.play.next_id),
        _ => (Screen::Tables, 0),
    };
    if let Ok(next) = campaign.apply(Action::Import(tables, entries), &mut NoDice) {
        session.record_if_it_fits("the import", next)?;
        app::show(&|view| view.import = None);
        screen.open(id);
    }
    Ok(())
}
