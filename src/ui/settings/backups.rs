//! Exporting and importing whole campaigns.

use std::rc::Rc;

use web_sys::File;

use crate::browser::{files, page as browser_page};
use crate::campaign::Campaign;
use crate::formats::backup::{self, MAX_BYTES, TOO_LARGE};
use crate::formats::save::Session;
use crate::rules::clock::time_text;
use crate::ui::widgets::*;
use crate::ui::{app, lifecycle, shell};
use crate::values::words::counted;

/// Bits of an export button's value.
const ALL: i32 = 1;
const SHARE: i32 = 2;

pub fn export(input: &Input) {
    app::save_now();
    let session = app::session();
    let listings = session.listings().into_iter().map(|(listing, _)| listing);
    let ids: Vec<i32> = listings
        .filter(|listing| listing.id == session.id() || input.value & ALL != 0 && !listing.deleted)
        .map(|listing| listing.id)
        .collect();
    let campaigns: Vec<Campaign> = ids.iter().filter_map(|id| session.read(*id)).collect();
    if campaigns.len() < ids.len() {
        app::toast("A campaign from a newer Watchfire is not in this backup.");
    }
    let title = if input.value & ALL != 0 { "Watchfire" } else { &session.campaign().play.settings.name };
    let (name, text) =
        (format!("{} {}.json", files::file_name(title), browser_page::today()), backup::write(campaigns));
    drop(session);
    let done = move |done: bool| {
        if done {
            app::session().note_backup(&ids, &browser_page::today());
            app::change_session(&mut |_| true);
            lifecycle::take_stock();
        }
    };
    if input.value & SHARE == 0 {
        done(files::download(&name, &text).is_some())
    } else {
        files::share(&name, &text, Box::new(done))
    }
}

fn preview(text: Result<&str, &str>) {
    let read = text.map_err(String::from).and_then(backup::read);
    app::show(&|view| {
        (view.backup, view.result) = (read.clone().unwrap_or_default(), read.clone().err().unwrap_or_default())
    });
}

pub fn take_backup(file: &File) {
    if file.size() > MAX_BYTES as f64 {
        return preview(Err(TOO_LARGE));
    }
    files::read(
        file,
        Box::new(|text| {
            preview(text.as_deref().filter(|text| !text.is_empty()).ok_or("That file is empty or could not be read."))
        }),
    );
}

fn describe(campaign: &Campaign) -> String {
    format!(
        "{}: {}, {}, {}, {}, {}",
        campaign.play.settings.name,
        time_text(*campaign.play.trail.clock),
        counted(campaign.journal.all().len(), "journal entry", "journal entries"),
        counted(campaign.bestiary.all().len(), "bestiary entry", "bestiary entries"),
        counted(campaign.tables.all().len(), "table", "tables"),
        counted(campaign.plans.all().len(), "plan", "plans"),
    )
}

pub fn export_and_import(session: &Session) -> El {
    let (view, (date, saves)) = (app::view(), session.last_backup());
    let last = if date.is_empty() {
        "This campaign has never been backed up.".into()
    } else {
        format!("Last backup: {date}.")
    };
    let reminder = if saves > 0 { " There is new work to back up." } else { "" };
    let buttons = row()
        .child(primary(button("Export this campaign", 0, to(export))))
        .child(button("Export all", ALL, to(export)))
        .child(button("Share all", ALL | SHARE, to(export)).only_if(files::can_share()));
    let paste = to(|input| {
        if input.text.trim().is_empty() {
            return app::show(&|view| (view.scratch, view.result) = Default::default());
        }
        preview(Ok(&input.text));
        app::show(&|view| view.scratch = if view.backup.is_empty() { input.text.clone() } else { String::new() });
    });
    let add = to(|_| {
        app::manage(Rc::new(|session| {
            let campaigns = app::view().backup.clone();
            if !campaigns.is_empty() {
                session.add(campaigns)?;
                app::show(&|view| view.backup.clear());
                app::toast("Imported, and open now.");
            }
            Ok(())
        }));
    });
    let found = el("div.flow")
        .child(list("ul.notes", &view.backup.iter().map(describe).collect::<Vec<_>>()))
        .child(hint("Each is added beside your campaigns. Nothing is replaced."))
        .child(row().child(primary(button(
            &["Import ", &counted(view.backup.len(), "campaign", "campaigns")].concat(),
            0,
            add,
        ))));
    panel("Backups")
        .child(paragraph(&(last + reminder)))
        .child(text("p.verdict", shell::SAFARI).only_if(browser_page::is_safari_tab()))
        .child(buttons)
        .child(text_area("Paste a backup", "", &view.scratch, paste))
        .child(row().child(file_picker("Choose a backup file")))
        .child(problem(&view.result))
        .child(found.only_if(!view.backup.is_empty()))
}
