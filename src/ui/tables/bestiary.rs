//! The bestiary: its list, and the editor for one entry.

use std::rc::Rc;

use super::import::FOR_BESTIARY;
use super::{export, tabbed};
use crate::browser::route::Screen;
use crate::campaign::{Action, Campaign};
use crate::dice::Expr;
use crate::formats::exchange::{Job, Request};
use crate::rules::reaction::Reaction;
use crate::rules::surprise::Factor;
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::{counted, fold, joined, matches};
use crate::world::entry::{Entry, Kind};
use crate::world::place::world;
use crate::world::table::spans::number_appearing;

const ENTRIES_TO_A_PAGE: usize = 40;

pub fn bestiary(campaign: &Campaign, id: i32) -> El {
    campaign
        .books()
        .entry(id)
        .map_or_else(|| overview(campaign), |entry| editor(entry, campaign.bestiary.get(id).is_some()))
}

/// "Beast · Common · level 3 · Forest, Hills".
pub fn summary(entry: &Entry) -> String {
    let level = entry.level().map(|level| format!("level {level}")).unwrap_or_default();
    let number = entry.number.as_ref().map_or("", Expr::text);
    joined(&[entry.kind.label(), entry.frequency.label(), number, &level, &entry.terrains.labels().join(", ")], " · ")
}

fn overview(campaign: &Campaign) -> El {
    let (query, shown) = (fold(&app::view().search), ENTRIES_TO_A_PAGE * (1 + app::view().more));
    let mut found = campaign.books().entries;
    let state = |entry: &Entry| {
        joined(&[if entry.hidden { "Hidden" } else { "" }, if entry.is_starter() { "Starter" } else { "Yours" }], " · ")
    };
    if !query.is_empty() {
        found.retain(|entry| {
            matches(
                &query,
                &[&entry.name, &entry.plural, &summary(entry), &entry.regions.join(" "), &entry.text, &state(entry)],
            )
        });
    }
    let line =
        |entry: &Entry| list_link(&entry.name, &[state(entry), summary(entry)].join(" · "), Screen::Bestiary, entry.id);
    let entries = found.iter().take(shown).fold(el("ul.links"), |list, entry| list.child(line(entry)));
    let add = to(|_| {
        app::add_and_open("the new entry", Action::PutEntry(Entry::named("New entry", Kind::Monster)), Screen::Bestiary)
    });
    let export = to(|_| {
        let entries = app::campaign().books().entries.into_iter().cloned().collect();
        export::download(Request { job: Job::BestiaryCsv, name: "Bestiary".into(), entries, ..Request::default() });
    });
    let buttons = row()
        .child(primary(button("New entry", 0, add)))
        .child(button("Import CSV", 0, to(|_| Screen::Import.open(FOR_BESTIARY))))
        .child(button("Export CSV", 0, export))
        .child(toggle(
            "Use the starter bestiary",
            campaign.play.settings.starter,
            app::settings_form().to(|to, input| to.starter = input.on),
        ));
    tabbed(Screen::Bestiary)
        .child(buttons)
        .child(search_field("Search the bestiary"))
        .child(hint(
            &(counted(found.len(), "entry", "entries") + ". Starter entries are Watchfire's own, not the book's."),
        ))
        .child(if found.is_empty() {
            empty_state("No entry to show. Add one, or try another search.")
        } else {
            entries
        })
        .child(show_more("Show more", found.len() > shown))
}

fn form(id: i32) -> Form<Entry> {
    Form(Rc::new(move |input, change| {
        let Some(mut entry) = app::campaign().books().entry(id).cloned() else { return };
        change(&mut entry);
        app::edit(input, Action::PutEntry(entry));
    }))
}

fn check_name(name: &str) -> Result<i32, String> {
    if name.trim().is_empty() { Err("An entry needs a name.".into()) } else { Ok(0) }
}

fn check_number(dice: &str) -> Result<i32, String> {
    if dice.trim().is_empty() { Ok(0) } else { number_appearing(dice).map(|_| 0) }
}

fn editor(entry: &Entry, is_own: bool) -> El {
    let (form, id) = (form(entry.id), entry.id);
    let copy = to(|input| {
        let Some(entry) = app::campaign().books().entry(input.value).cloned() else { return };
        app::add_and_open(
            "the copy",
            Action::PutEntry(Entry { id: 0, name: entry.name + " copy", hidden: false, ..entry }),
            Screen::Bestiary,
        );
    });
    let remove = if entry.is_starter() { "Restore the starter entry" } else { "Delete" };
    let buttons = row()
        .child(link("All entries", Screen::Bestiary, 0))
        .child(button("Copy", id, copy))
        .child(toggle("Hidden", entry.hidden, form.to(|entry, input| entry.hidden = input.on)))
        .child(action_button(remove, "removing the entry", Action::RemoveEntry(id)).only_if(is_own));
    let columns = el("div.columns").child(what_it_is(entry, &form)).child(where_it_lives(entry, &form));
    page(&entry.name)
        .child(buttons)
        .child(
            hint("Starter content. Your edits are kept apart, and no update overwrites them.")
                .only_if(entry.is_starter()),
        )
        .child(columns)
}

fn what_it_is(entry: &Entry, form: &Form<Entry>) -> El {
    let level = entry
        .level()
        .map_or("Without XP it suits any dungeon level.".into(), |level| format!("Creature level {level}."));
    let number_dice = form.to(|entry, input| entry.number = number_appearing(&input.text).ok());
    let reaction = form.to(|entry, input| entry.reaction = input.on.then(|| input.choice()));
    let creature = el("div.flow")
        .child(
            row()
                .child(text_field(
                    "Plural",
                    "wolves",
                    &entry.plural,
                    form.to(|entry, input| entry.plural = input.text.clone()),
                ))
                .child(checked_field(
                    "Number dice",
                    entry.number.as_ref().map_or("", Expr::text),
                    check_number,
                    number_dice,
                )),
        )
        .child(stepped_number("XP", entry.xp.field(), 10, form.to(|entry, input| entry.xp = input.value.into())))
        .child(hint(&level))
        .child(choice("Nature", entry.nature, &[], form.to(|entry, input| entry.nature = input.choice())))
        .child(hint(&["If it spots the party first: ", entry.nature.suggests().sentence()].concat()))
        .child(checkboxes(
            "Traits",
            &Factor::LABELS[..Factor::TRAITS],
            entry.traits.bits(),
            form.to(|entry, input| entry.traits.set(input.choice(), input.on)),
        ))
        .child(select_or("Reaction", "Rolled", Reaction::LABELS, entry.reaction.map(Reaction::index), reaction))
        .child(names(
            "Tags",
            &strs(&world().tags),
            &entry.tags,
            form.to(|entry, input| tick_name(&mut entry.tags, input)),
        ));
    panel("What it is")
        .child(
            row()
                .child(checked_field(
                    "Name",
                    &entry.name,
                    check_name,
                    form.to(|entry, input| entry.name = input.text.trim().into()),
                ))
                .child(select(
                    "Kind",
                    Kind::LABELS,
                    entry.kind.index(),
                    form.to(|entry, input| entry.kind = input.choice()),
                )),
        )
        .child(text_area(
            "What it is doing here",
            "",
            &entry.text,
            form.to(|entry, input| entry.text = input.text.clone()),
        ))
        .child(creature.only_if(!entry.is_omen()))
}

fn where_it_lives(entry: &Entry, form: &Form<Entry>) -> El {
    panel("Where it lives")
        .child(choice("Frequency", entry.frequency, &[], form.to(|entry, input| entry.frequency = input.choice())))
        .child(choice("Time", entry.time, &[], form.to(|entry, input| entry.time = input.choice())))
        .child(hint("Nothing ticked means any of the ten terrains, any climate, or any region."))
        .child(several(
            "Terrains",
            entry.terrains,
            form.to(|entry, input| entry.terrains.set(input.choice(), input.on)),
        ))
        .child(several(
            "Climates",
            entry.climates,
            form.to(|entry, input| entry.climates.set(input.choice(), input.on)),
        ))
        .child(names(
            "Regions",
            &world().region_names(),
            &entry.regions,
            form.to(|entry, input| tick_name(&mut entry.regions, input)),
        ))
}
