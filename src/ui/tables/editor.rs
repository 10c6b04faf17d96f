//! The table builder. The import preview uses the same fields on a table that is not yet stored.

use std::rc::Rc;

use super::rows::Rows;
use super::{export, name_finder};
use crate::browser::route::Screen;
use crate::campaign::{Action, Campaign};
use crate::dice::{Dice, Purpose, RollMap, Roller};
use crate::rules::frequency::SLOT_DICE;
use crate::ui::widgets::*;
use crate::ui::{app, region};
use crate::values::words::joined;
use crate::world::entry::Haunt;
use crate::world::habitat::Habitat;
use crate::world::local_table::LocalTable;
use crate::world::place::{Region, world};
use crate::world::table::{Audit, Reader, Shape, Table, fill_slots};

fn form(id: i32) -> Form<Table> {
    Form(Rc::new(move |input, change| {
        let Some(mut table) = app::campaign().tables.get(id).cloned() else { return };
        change(&mut table);
        app::edit(input, Action::PutTable(table));
    }))
}

pub fn stored(campaign: &Campaign, table: &Table) -> El {
    let (books, form, id) = (campaign.books(), form(table.id), table.id);
    let audit = Audit::of(&books, books.tables.iter().position(|other| other.id == id).unwrap_or(0));
    let copy = to(|input| {
        let Some(table) = app::campaign().tables.get(input.value).cloned() else { return };
        let copy = Table { id: 0, name: table.name + " copy", assignment: Default::default(), ..table };
        app::add_and_open("the copy", Action::PutTable(copy), Screen::Tables);
    });
    let buttons = row()
        .child(link("All tables", Screen::Tables, 0))
        .child(primary(button("Test roll", id, to(test_roll))))
        .child(button("Copy", id, copy))
        .child(action_button("Delete", "deleting the table", Action::RemoveTable(id)));
    let rows = panel("Rows")
        .child(heading_fields(table, &audit, &form))
        .child(if table.shape == Shape::Slots { filler(campaign, &form) } else { nothing() })
        .child(Rows { table, audit: &audit, form: &form, notes: Vec::new(), first_key: 0 }.all())
        .child(name_finder(&books, form.to(|table, input| table.add_row(&format!("[{}]", input.text)))))
        .child(hint("A row can hold words, dice (2d4), a bestiary entry or another table in [square brackets], or “Roll twice”."));
    let side = el("div.flow").child(panel("In play").child(assignment(table, &form))).child(export::buttons(id));
    page(&table.name)
        .child(buttons)
        .child(text("p.scene", &app::view().result).attr("role", "status"))
        .child(el("div.columns editor").child(rows).child(side))
}

/// Name, kind and dice.
pub fn heading_fields(table: &Table, audit: &Audit, form: &Form<Table>) -> El {
    let dice = text_field("Dice", "1d20", &table.dice, form.to(|table, input| table.dice = input.text.clone()));
    let use_better = form.to(|table, input| table.dice = input.label["Use ".len()..].into());
    el("div.flow")
        .child(
            row()
                .child(text_field(
                    "Table name",
                    "",
                    &table.name,
                    form.to(|table, input| table.name = input.text.clone()),
                ))
                .child(dice.styled("label.field short").only_if(table.shape == Shape::Dice))
                .child(
                    audit
                        .better_dice
                        .as_ref()
                        .map_or_else(nothing, |dice| button(&["Use ", dice].concat(), 0, use_better)),
                ),
        )
        .child(choice("Rolled on", table.shape, &[], form.to(|table, input| table.reshape(input.choice()))))
        .child(
            hint(&["Rolls ", SLOT_DICE, ". Two rows with the same number share that slot, half each."].concat())
                .only_if(table.shape == Shape::Slots),
        )
}

pub fn assignment(table: &Table, form: &Form<Table>) -> El {
    let assignment = &table.assignment;
    let fields = el("div.flow").child(row().child(toggle(
        "Use on Play",
        assignment.in_play,
        form.to(|table, input| table.assignment.in_play = input.on),
    )));
    if !assignment.in_play {
        return fields.child(hint("Play then rolls this table instead of the bestiary, wherever you say."));
    }
    let level = form.to(|table, input| table.assignment.level = input.value.into());
    fields
        .child(hint("Nothing ticked means any region, or any of the ten terrains. Where tables compete, the most specific wins."))
        .child(names("Regions", &world().place_names(), &assignment.regions, form.to(|table, input| tick_name(&mut table.assignment.regions, input))))
        .child(several("Terrains", assignment.terrains, form.to(|table, input| table.assignment.terrains.set(input.choice(), input.on))))
        .child(choice("Time", assignment.time, &[], form.to(|table, input| table.assignment.time = input.choice())))
        .child(number("Dungeon level, 0 for any", assignment.level.field(), level).only_if(assignment.terrains.has(Haunt::Dungeon)))
}

/// Rolls that the campaign never sees.
fn off_the_record(roll: &mut dyn FnMut(&mut Roller)) {
    app::with_dice(&mut |dice| roll(&mut Roller::new(&mut RollMap::default(), dice as &mut dyn Dice)));
}

fn test_roll(input: &Input) {
    let campaign = app::campaign();
    let (books, Some(table)) = (campaign.books(), campaign.tables.get(input.value)) else { return };
    off_the_record(&mut |roller| {
        let mut reader = Reader::new(&books, roller);
        let Ok(entry) = reader.roll(table) else { return };
        let notes = reader.notes.join(" ");
        let first = roller.used.first().map(|roll| format!("Rolled {}:", roll.result())).unwrap_or_default();
        let count = entry.number.as_ref().and_then(|dice| roller.roll(Purpose::Number, 0, dice).ok());
        let result =
            joined(&[&joined(&[&first, &entry.counted(count.unwrap_or(1).max(1))], " "), &entry.text, &notes], " — ");
        app::show(&|view| view.result = result.clone());
    });
}

fn habitat_to_fill(campaign: &Campaign) -> Habitat {
    let own = region::habitat_in_view(campaign);
    let region = app::view().numbers[0].map_or(own.region, |index| Region(index as usize));
    Habitat { region, in_zone: own.in_zone && region == own.region, ..own }
}

fn filler(campaign: &Campaign, form: &Form<Table>) -> El {
    let habitat = habitat_to_fill(campaign);
    let fill = form.to(|table, _| {
        let campaign = app::campaign();
        let local = LocalTable::build(&campaign.books().entries, &habitat_to_fill(&campaign));
        off_the_record(&mut |roller| match fill_slots(&local, roller) {
            Ok(rows) if !rows.is_empty() => table.rows = rows,
            _ => app::toast("The bestiary has nothing for that region and terrain."),
        });
    });
    let region = select(
        "Region",
        &world().place_names(),
        habitat.region.0,
        to(|input| app::show(&|view| view.numbers[0] = Some(input.value))),
    );
    region::habitat_fields(&habitat).child(region).child(button("Fill from the bestiary", 0, fill))
}
