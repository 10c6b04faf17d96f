//! What the region does to frequencies, and the table that results.

use crate::campaign::Campaign;
use crate::rules::frequency::Frequency;
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::world::books::assigned;
use crate::world::entry::Haunt;
use crate::world::habitat::Habitat;
use crate::world::local_table::LocalTable;
use crate::world::place::Place;

const ROWS_TO_A_PAGE: usize = 60;

pub fn tables(campaign: &Campaign) -> El {
    el("div.flow").child(ladder(campaign.play.situation.region.place())).child(local_table(campaign))
}

fn ladder(place: &Place) -> El {
    let mut rows = el("tbody");
    for &listed in Frequency::ALL {
        let cell = |now: Frequency| {
            let arrow = ["↑ ", "", "↓ "][(now.cmp(&listed) as i32 + 1) as usize];
            text(if now == listed { "td" } else { "td.moved" }, &[arrow, now.label()].concat())
        };
        rows.add(
            table_row(&[listed.label()])
                .child(cell(place.undead_frequency(listed)))
                .child(cell(place.giant_frequency(listed))),
        );
    }
    let limit = format!("Giants live only in: {}.", place.giant_terrains.labels().join(", "));
    panel("Frequency")
        .child(table("Before and after", &["Listed as", "Undead here", "Giants here"], rows))
        .child(hint(&limit).only_if(!place.giant_terrains.is_empty()))
}

/// The party's own habitat, with the terrain and time that the GM chose to look at.
pub fn habitat_in_view(campaign: &Campaign) -> Habitat {
    let (situation, view) = (&campaign.play.situation, app::view());
    let own = situation.habitat(*campaign.play.trail.clock);
    let haunt = view.haunt.unwrap_or(own.haunt);
    let dungeon_level = if haunt == Haunt::Dungeon { *situation.conditions.dungeon_level } else { 0 };
    Habitat { haunt, night: view.night.unwrap_or(own.night), dungeon_level, ..own }
}

pub fn habitat_fields(habitat: &Habitat) -> El {
    row()
        .child(select(
            "Terrain",
            Haunt::LABELS,
            habitat.haunt.index(),
            to(|input| app::show(&|view| view.haunt = Some(input.choice()))),
        ))
        .child(toggle("At night", habitat.night, to(|input| app::show(&|view| view.night = Some(input.on)))))
}

fn local_table(campaign: &Campaign) -> El {
    let (books, habitat) = (campaign.books(), habitat_in_view(campaign));
    let (local, shown) = (LocalTable::build(&books.entries, &habitat), ROWS_TO_A_PAGE * (1 + app::view().more));
    let mut rows = el("tbody");
    for listing in local.in_order().into_iter().take(shown) {
        let name = text("th", &listing.entry.name)
            .attr("scope", "row")
            .child(text("small", &[" ", listing.entry.kind.label()].concat()));
        let frequency =
            listing.moved().map_or_else(|| text("td", listing.frequency.label()), |moved| text("td.moved", &moved));
        rows.add(el("tr").child(name).child(frequency).child(text("td.chance", &local.chance(listing).percent())));
    }
    let mut notes = Vec::new();
    notes.extend(
        assigned(&books.tables, &habitat).map(|table| format!("Play rolls your table “{}” here instead.", table.name)),
    );
    notes.extend((1..100).contains(&local.share).then(|| format!("A d100 first gives {}% to people.", local.share)));
    notes.extend(habitat.unusual());
    notes.extend(
        (habitat.dungeon_level > 0).then(|| format!("For dungeon level {}, as set on Play.", habitat.dungeon_level)),
    );
    let is_empty = local.listings.is_empty();
    panel("What lives here")
        .child(habitat_fields(&habitat))
        .child(list("ul.notes", &notes))
        .child(if is_empty {
            empty_state("Nothing lives here. Add entries in the bestiary.")
        } else {
            table("Entries", &["Entry", "Category", "Chance"], rows)
        })
        .child(show_more("Show more", local.listings.len() > shown))
}
