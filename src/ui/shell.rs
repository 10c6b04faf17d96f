//! What surrounds every screen: navigation, banners, the action bar and the one dialog.

use super::widgets::*;
use super::{app, later, play, settings};
use crate::browser::offline::{self, Offline};
use crate::browser::route::Screen;
use crate::browser::{page, storage};
use crate::formats::save::CAPACITY;
use crate::values::Choice;

pub const SAFARI: &str = "Safari deletes a site's data after seven days of browsing without a visit. Add Watchfire to the \
    Home Screen before your prep: that app is exempt, but starts empty.";
pub const SAFARI_UNDERSTOOD: &str = "safari-understood";

pub fn title(screen: Screen) -> String {
    [screen.label(), "Watchfire"].join(" · ")
}

pub fn navigation() -> El {
    let (current, backup_is_due) = (app::view().route.screen.section(), app::device().backup_is_due);
    let mut bar =
        el("nav").named("Screens").child(el("div.brand").child(icon("Play")).child(text("span", "Watchfire")));
    for &screen in &Screen::ALL[..Screen::IN_BAR] {
        let reminds = screen == Screen::Settings && backup_is_due;
        let link = el("a").attr("href", &screen.href(0)).attr_if(screen == current, "aria-current", "page");
        let link = link.child(icon(screen.label())).child(text("span", screen.label()));
        bar.add(link.child(text("i.dot", ", backup due").only_if(reminds)));
    }
    bar
}

fn banner(words: &str) -> El {
    el("div.banner").attr("role", "alert").child(text("p", words))
}

pub fn banners() -> El {
    let (session, device) = (app::session(), app::device());
    let export = || button("Export a backup", 0, to(settings::export));
    let mut all = el("div");
    if session.in_memory {
        all.add(
            banner(
                "Watchfire is not saving: it cannot use this browser's storage. Your work lasts until this tab closes.",
            )
            .child(export()),
        );
    } else if session.full {
        let words = "Your latest changes are not saved: storage is full. The last save is whole, and saving resumes when there is room.";
        all.add(banner(words).child(export()).child(link("Make room", Screen::Settings, 0)));
    } else if device.used * 10 > CAPACITY * 8 {
        all.add(banner("Storage is over 80% full.").child(link("Archive old days", Screen::Settings, 0)));
    }
    if device.warns_of_safari {
        let understood = to(|_| {
            storage::prefer(SAFARI_UNDERSTOOD, "yes");
            app::report(&|device| device.warns_of_safari = false);
        });
        all.add(banner(SAFARI).child(button("Understood", 0, understood)));
    }
    let notices = session.notices();
    if !notices.is_empty() {
        let dismiss = to(|_| {
            app::session().dismiss_notices();
            app::change_session(&mut |_| true);
        });
        all.add(banner(&notices.join(" ")).child(button("Dismiss", 0, dismiss)));
    }
    if device.offline == Offline::UpdateWaiting {
        let update = to(|_| {
            app::save_now();
            if app::session().full {
                app::toast("Updating would lose what is not saved. Make room first.")
            } else {
                offline::update()
            }
        });
        all.add(banner("A new version is ready.").child(button("Update now", 0, update)));
    }
    all
}

pub fn screen() -> El {
    let (session, route) = (app::session(), app::view().route);
    if route.screen == Screen::Play { play::screen(session.campaign()) } else { later::view(None) }
}

fn step_button(symbol: &str, label: &str, step: Option<&str>, handler: Handler) -> El {
    let face =
        text("span", label).child(text_if_any("small", &step.map(|step| [" ", step].concat()).unwrap_or_default()));
    button("", 0, handler).styled("button.step").disabled(step.is_none()).child(icon(symbol)).child(face)
}

pub fn action_bar() -> El {
    let session = app::session();
    let bar = el("div.bar")
        .child(step_button("undo", "Undo", session.history.undoes(), to(|_| app::undo())))
        .child(step_button("redo", "Redo", session.history.redoes(), to(|_| app::redo())));
    if app::view().route.screen == Screen::Play { play::actions(session.campaign(), bar) } else { bar }
}

pub fn toast() -> El {
    text_if_any("p", &app::device().toast)
}

pub fn sheet() -> El {
    let sheet = app::view().sheet;
    leptos::prelude::queue_microtask(move || page::show_dialog(sheet.is_some()));
    sheet.map_or_else(nothing, |sheet| later::view(Some(sheet)))
}
