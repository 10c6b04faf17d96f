//! Tables: the GM's own tables and the bestiary.

mod bestiary;
mod editor;
mod export;
mod import;
mod rows;

pub use bestiary::bestiary;
pub use export::print;
pub use import::{import, take_file};

use super::app;
use super::widgets::*;
use crate::browser::route::Screen;
use crate::campaign::{Action, Campaign};
use crate::values::Choice;
use crate::values::words::{counted, fold, joined, matches};
use crate::world::books::Books;
use crate::world::table::{Row, Shape, Table};

const MOST_SUGGESTIONS: usize = 6;

pub fn screen(campaign: &Campaign, id: i32) -> El {
    campaign.tables.get(id).map_or_else(|| overview(campaign), |table| editor::stored(campaign, table))
}

/// A heading, and the way between the two halves of this screen.
fn tabbed(current: Screen) -> El {
    let tab = |label, screen| link(label, screen, 0).attr_if(screen == current, "aria-current", "true");
    let tabs = el("div.row tabs").child(tab("Your own", Screen::Tables)).child(tab("Bestiary", Screen::Bestiary));
    el("div.page").child(el("div.heading").child(text("h1", current.label())).child(tabs))
}

fn overview(campaign: &Campaign) -> El {
    let add = to(|_| {
        let rows = ["1–2", "3–4", "5–6"].map(|on| Row::new(on, "")).into();
        let table = Table { name: "New table".into(), dice: "1d6".into(), rows, ..Table::default() };
        app::add_and_open("the new table", Action::PutTable(table), Screen::Tables);
    });
    let mut tables = el("ul.links");
    for table in campaign.tables.newest_first() {
        let shape = if table.shape == Shape::Dice { &table.dice } else { table.shape.label() };
        let place =
            if table.assignment.in_play { ["In play: ", &table.assignment.describe()].concat() } else { String::new() };
        tables.add(list_link(
            &table.name,
            &joined(&[shape, &counted(table.rows.len(), "row", "rows"), &place], " · "),
            Screen::Tables,
            table.id,
        ));
    }
    let intro =
        "No tables of your own yet. Play draws from the bestiary until you paste or build one and put it in play.";
    tabbed(Screen::Tables)
        .child(row().child(primary(button("Import", 0, to(|_| Screen::Import.open(0))))).child(button(
            "New table",
            0,
            add,
        )))
        .child(if tables.is_empty() { empty_state(intro) } else { tables })
}

/// Finds a table or bestiary entry to name in square brackets. The handler gets its name as text.
pub fn name_finder(books: &Books, add: Handler) -> El {
    let query = fold(&app::view().search);
    let mut found = row();
    if !query.is_empty() {
        let names = books.tables.iter().map(|table| &table.name).chain(books.entries.iter().map(|entry| &entry.name));
        let chosen: Handler = std::rc::Rc::new(move |input| {
            add(&Input { label: "the added name".into(), text: input.label.clone(), ..Input::default() });
            app::show(&|view| view.search.clear());
        });
        names
            .filter(|name| matches(&query, &[name]))
            .take(MOST_SUGGESTIONS)
            .for_each(|name| found.add(button(name, 0, chosen.clone())));
        if found.is_empty() {
            found.add(hint("No entry or table has that name."));
        }
    }
    el("div.flow").child(search_field("Add from the bestiary or a table")).child(found)
}
