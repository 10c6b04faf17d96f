//! Every view that the first roll does not need. The release build moves whatever only [`drawn_later`] calls
//! into a second wasm file, which the page loads once Play is up.

use super::view::Sheet;
use super::widgets::*;
use super::{app, journal, party, plans, play, reference, region, settings, shortcuts, tables};
use crate::browser::page;
use crate::browser::route::Screen;

/// A sheet, or else the open screen.
pub fn view(sheet: Option<Sheet>) -> El {
    if !page::is_loading() {
        return drawn_later(sheet);
    }
    // Read so that this is drawn again when the file arrives.
    drop(app::view());
    let words = empty_state("Loading this part of Watchfire. It needs a connection the first time.");
    el("div.sheet").child(words).child(close_button("Close").only_if(sheet.is_some()))
}

fn close_button(label: &str) -> El {
    button(label, 0, to(|_| app::open_sheet(None)))
}

/// scripts/lib/split-wasm.mjs finds this function by name.
#[inline(never)]
fn drawn_later(sheet: Option<Sheet>) -> El {
    sheet.map_or_else(screen, framed)
}

fn screen() -> El {
    let (session, route) = (app::session(), app::view().route);
    let campaign = session.campaign();
    match route.screen {
        Screen::Play => nothing(),
        Screen::Region => region::screen(campaign),
        Screen::Party => party::screen(campaign),
        Screen::Tables => tables::screen(campaign, route.id),
        Screen::Bestiary => tables::bestiary(campaign, route.id),
        Screen::Import => tables::import(campaign),
        Screen::Print => tables::print(campaign, route.id),
        Screen::Plans => plans::screen(campaign, route.id),
        Screen::Journal => journal::screen(campaign),
        Screen::Recap => journal::recap(campaign),
        Screen::Settings => settings::screen(&session),
        Screen::Reference => reference::screen(),
    }
}

fn framed(sheet: Sheet) -> El {
    let session = app::session();
    let campaign = session.campaign();
    let (title, content) = match sheet {
        Sheet::Keypad => ("Your roll", play::keypad()),
        Sheet::Pick => ("Pick an entry", play::picker(campaign)),
        Sheet::Clock => ("Time", play::clock(campaign)),
        Sheet::Presets => ("Presets", play::presets(campaign)),
        Sheet::DiceTray => ("Dice tray", play::dice_tray()),
        Sheet::Players => ("What you notice", play::players(campaign)),
        Sheet::Shortcuts => ("Keyboard shortcuts", shortcuts::sheet()),
    };
    let close = close_button(if sheet == Sheet::Keypad { "Cancel" } else { "Close" });
    let frame = el(if sheet == Sheet::Players { "div.sheet players" } else { "div.sheet" });
    frame
        .child(el("div.heading").child(text("h2", title).attr("id", "sheet-title")).child(close))
        .child(content)
        .child(problem(&app::device().toast))
}
