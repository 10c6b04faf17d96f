//! The rule tables on one printable page, made from the data that the rules roll with.

use super::widgets::*;
use crate::browser::page as browser_page;
use crate::rules::check::{MET_AT, SPOTTED_AT};
use crate::rules::conditions::{Area, Forest, Ground, Pace, Population, Terrain, Weather};
use crate::rules::distance::Sighting;
use crate::rules::frequency::{Frequency, RANGES, SLOT_DICE, slot};
use crate::rules::level::MOST_XP;
use crate::rules::reaction::{Approach, Disposition, Reaction};
use crate::rules::surprise::{Factor, SURPRISED_UP_TO, VALUES};
use crate::rules::{modified_check as modified, terrain_check};
use crate::values::Choice;
use crate::values::words::{range, signed};

fn block(title: &str, headers: &[&str], rows: El) -> El {
    el("div.block").child(text("h2", title)).child(table(title, headers, rows))
}

/// A row for each label with a modifier, or for each if there are several columns.
fn add_modifiers(rows: &mut El, suffix: &str, labels: &[&str], columns: &[&[i32]]) {
    for (index, label) in labels.iter().enumerate().filter(|(index, _)| columns.len() > 1 || columns[0][*index] != 0) {
        let cells = columns.iter().map(|column| text("td", &signed(column[index])));
        rows.add(cells.fold(table_row(&[&[label, suffix].concat()]), El::child));
    }
}

fn modifiers(labels: &[&str], columns: &[&[i32]]) -> El {
    let mut rows = el("tbody");
    add_modifiers(&mut rows, "", labels, columns);
    rows
}

/// A row for each run of totals from 2 to 20 that read the same.
fn runs(read: &dyn Fn(i32) -> Vec<String>) -> El {
    let (mut rows, mut from) = (el("tbody"), 2);
    for total in (2..=20).filter(|total| *total == 20 || read(*total) != read(total + 1)) {
        rows.add(table_row(&[&[&*range(from, total)], &strs(&read(total))[..]].concat()));
        from = total + 1;
    }
    rows
}

fn rows_of(count: usize, cells: &dyn Fn(usize) -> [String; 2]) -> El {
    (0..count).fold(el("tbody"), |rows, index| rows.child(table_row(&strs(&cells(index)))))
}

pub fn screen() -> El {
    let party = ["Each member under 4", "Each over 4 (a mount is 2)", "Small vehicle", "Large vehicle"];
    let mut by_2d10 = modifiers(
        &party,
        &[&[modified::EACH_MEMBER_UNDER, modified::EACH_MEMBER_OVER, modified::SMALL_VEHICLE, modified::LARGE_VEHICLE]],
    );
    add_modifiers(&mut by_2d10, " rain or snow", Weather::LABELS, &[&modified::WEATHER]);
    add_modifiers(&mut by_2d10, " ground", Ground::LABELS, &[&modified::GROUND]);
    add_modifiers(&mut by_2d10, " forest", Forest::LABELS, &[&modified::FOREST]);
    add_modifiers(&mut by_2d10, "", Pace::LABELS, &[&modified::PACE]);
    let mut by_terrain = modifiers(Terrain::LABELS, &[&terrain_check::BASE, &terrain_check::NIGHT]);
    add_modifiers(&mut by_terrain, "", &["Dungeon, hourly"], &[&[terrain_check::DUNGEON]]);
    add_modifiers(&mut by_terrain, " population", Population::LABELS, &[&terrain_check::POPULATION]);
    let xp = |level: usize| {
        let low = level.checked_sub(1).map_or(0, |below| MOST_XP[below] + 1);
        MOST_XP.get(level).map_or(format!("{low}+"), |high| range(low, *high))
    };
    let reactions =
        runs(&|total| Approach::ALL.iter().map(|approach| Reaction::of(total, *approach).label().into()).collect());
    let tier = |index: usize| {
        [Disposition::TIERS[index].tier().into(), signed(Disposition::TIERS[index].toward_hostile(false))]
    };

    let blocks = el("div.reference")
        .child(block(
            &format!("2d10: spotted on {SPOTTED_AT}, met on {MET_AT}"),
            &["Each 4 h travel or 8 h camp", "Add"],
            by_2d10,
        ))
        .child(block(
            "2d10: area",
            &["Area", "Add", "Patrols", "Hue and cry"],
            modifiers(Area::LABELS, &[&modified::POPULATION, &modified::PATROLS, &modified::HUE_AND_CRY]),
        ))
        .child(block("Known World: d10 each watch", &["Terrain", "In 10", "Night"], by_terrain))
        .child(block(
            "By frequency",
            &["d100", "Category"],
            rows_of(4, &|index| [range(RANGES[index].0, RANGES[index].1), Frequency::LABELS[index].into()]),
        ))
        .child(block("2–20 table", &[SLOT_DICE, "Category"], runs(&|total| vec![slot(total).describe()])))
        .child(block("Creature level", &["Level", "XP"], rows_of(10, &|level| [(level + 1).to_string(), xp(level)])))
        .child(block(
            &format!("Surprise: {SURPRISED_UP_TO} or less on d10"),
            &["Of the other side", "Add"],
            modifiers(&Factor::LABELS[..=Factor::TRAITS], &[&VALUES]),
        ))
        .child(block(
            "Surprise, continued",
            &["Of the side that rolls", "Add"],
            modifiers(&Factor::LABELS[Factor::TRAITS + 1..], &[&VALUES[Factor::TRAITS + 1..]]),
        ))
        .child(block(
            "Distance",
            &["First that applies", "Roll"],
            rows_of(8, &|index| [Sighting::LABELS[index].into(), Sighting::at(index).formula()]),
        ))
        .child(block("Disposition", &["Tier", "To the reaction roll"], rows_of(4, &tier)));
    page("Reference")
        .child(el("div.row unprinted").child(primary(button("Print", 0, to(|_| browser_page::print())))))
        .child(blocks)
        .child(
            block("Reaction, by the party's approach", &[&["2d10"], Approach::LABELS].concat(), reactions)
                .styled("div.block reactions"),
        )
}
