//! The GM's own tables: odds, problems, rolling and assignment.

use watchfire::campaign::leg::Start;
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::{Dice, Purpose, RandomDice, RollMap, Roller};
use watchfire::rules::conditions::{Activity, Terrain};
use watchfire::rules::frequency::slot;
use watchfire::values::Set;
use watchfire::world::books::Books;
use watchfire::world::entry::{Entry, Haunt, Hours};
use watchfire::world::local_table::LocalTable;
use watchfire::world::table::{Assignment, Reader, Shape, Table, fill_slots};

use crate::support::*;

const ALL_ROLLS: [Purpose; 3] = [Purpose::Table, Purpose::Category, Purpose::Entry];

pub fn roll(tables: &[Table], dice: &mut dyn Dice) -> Entry {
    let wolf = wolves();
    let books = Books::new(vec![&wolf], false, tables.iter().collect());
    Reader::new(&books, &mut Roller::new(&mut RollMap::default(), dice)).roll(&tables[0]).unwrap()
}

/// The first table's result on these totals.
pub fn result(tables: &[Table], totals: &[i32]) -> String {
    roll(tables, &mut Script(totals.iter().map(|total| (Purpose::Table, *total)).collect())).name
}

fn one_row(name: &str, text: &str) -> Table {
    table(name, Shape::Weights, "", &[("1", text)])
}

#[test]
fn each_rows_chance_equals_the_enumeration_of_the_real_roll() {
    let tables = [
        table("t", Shape::Dice, "2d6", &[("up to 4", "A"), ("5, 7", "B"), ("6", "C"), ("8+", "D")]),
        table("t", Shape::Weights, "", &[("3", "A"), ("1", "B"), ("7", "C")]),
        table("t", Shape::Frequency, "", &[("Common", "A"), ("common", "B"), ("Rare", "C")]),
        table("t", Shape::Slots, "", &[("2-8", "A"), ("9", "B"), ("9", "C"), ("10-20", "D")]),
    ];
    for table in tables.map(|table| [table]) {
        let results = enumerate(&ALL_ROLLS, &|dice| roll(&table, dice).name);
        assert_eq!(problems(&table), [""; 0]);
        for (row, chance) in table[0].rows.iter().zip(audit(&table, 0).chances.unwrap()) {
            assert_near(ratio(chance), share(&results, |name| *name == row.text));
        }
    }
}

#[test]
fn common_is_five_twelfths_of_a_2_to_20_table() {
    assert_near(
        ratio(audit(&[table("t", Shape::Slots, "", &[("9-13", "Common")])], 0).chances.unwrap()[0]),
        5.0 / 12.0,
    );
}

#[test]
fn problems_are_named() {
    let broken = [table("t", Shape::Dice, "d6", &[("1-2", "[Nobody]"), ("x", "1d0 rats"), ("2", ""), ("9", "Far")])];
    let found = problems(&broken).join(" ");
    for words in [
        "“x” is not a roll",
        "9 cannot be rolled",
        "2 is on two rows",
        "3–6 are on no row",
        "named “Nobody”",
        "at least 1 side",
        "no result",
    ] {
        assert!(found.contains(words), "{words} in {found}");
    }
    assert!(problems(&[table("t", Shape::Weights, "", &[("0", "A")])])[0].contains("not a weight"));
}

#[test]
fn inline_dice_entries_and_other_tables_resolve() {
    let tables =
        [one_row("Scene", "1d4 [Folk] chasing [Beast]"), one_row("Folk", "hunters"), one_row("Beast", "[Wolf]")];
    let entry = roll(&tables, &mut Script(vec![(Purpose::Table, 7)]));
    assert_eq!((entry.counted(3), entry.number.unwrap().text()), ("3 hunters chasing 7 wolves".into(), "1d4"));
    assert_eq!(roll(&[one_row("t", "[wolf]")], &mut Script(Vec::new())), wolves());
    assert_eq!(
        result(&[one_row("t", "Rats (2d4) and 1d6 + 1 bats - 2 asleep, d20s aside")], &[5, 3]),
        "Rats (5) and 3 bats - 2 asleep, d20s aside"
    );
}

#[test]
fn a_loop_is_named_and_roll_twice_still_works() {
    let endless = [one_row("A", "[B]"), one_row("B", "[A]")];
    assert_eq!(problems(&endless), ["A loop with no way out: A → B → A."]);
    assert!(roll(&endless, &mut Script(Vec::new())).text.contains("B → A → B"));
    let twice = [table("t", Shape::Dice, "d6", &[("1-3", "Elk"), ("4-5", "Fog"), ("6", "Roll twice")])];
    assert_eq!((problems(&twice).len(), result(&twice, &[6, 1, 6, 4])), (0, "Elk; Fog".into()));
    assert_eq!(problems(&[table("A", Shape::Dice, "d2", &[("1", "[A]"), ("2", "Out")])]), [""; 0]);
}

#[test]
fn nesting_and_sub_rolls_have_limits() {
    let chain = |levels: usize| -> Vec<Table> {
        (0..=levels)
            .map(|level| {
                one_row(&format!("T{level}"), &if level < levels { format!("[T{}]", level + 1) } else { "End".into() })
            })
            .collect()
    };
    assert_eq!((result(&chain(20), &[]), problems(&chain(20)).len()), ("End".into(), 0));
    assert!(
        roll(&chain(21), &mut Script(Vec::new())).text.contains("20 levels")
            && problems(&chain(21))[0].contains("20 levels")
    );
    let wide = |count| roll(&[one_row("A", &"[B]".repeat(count)), one_row("B", "x")], &mut Script(Vec::new()));
    assert_eq!(wide(1000).name.len(), 1000);
    assert!(wide(1001).text.contains("1,000 sub-rolls"));
}

#[test]
fn filling_follows_the_slots_and_the_regions_shifts() {
    let campaign = new(|s| (s.region, s.conditions.terrain) = (region("The Dead Lands"), Terrain::Hills));
    let books = campaign.books();
    let local = LocalTable::build(&books.entries, &campaign.play.situation.habitat(0));
    let rows = fill_slots(&local, &mut Roller::new(&mut RollMap::default(), &mut RandomDice::seeded(3))).unwrap();
    assert_eq!(rows.len(), 19);
    for (row, roll) in rows.iter().zip(2..) {
        let listing = local.listings.iter().find(|listing| format!("[{}]", listing.entry.name) == row.text).unwrap();
        assert_eq!((row.on.parse(), listing.frequency), (Ok(roll), slot(roll).takes));
    }
}

#[test]
fn play_rolls_the_most_specific_assigned_table_and_says_so() {
    let assigned = |name: &str, assignment| Table {
        assignment: Assignment { in_play: true, ..assignment },
        ..one_row(name, name)
    };
    let tables = vec![
        assigned(
            "Night swamp",
            Assignment { terrains: Set::of(&[Haunt::Swamp]), time: Hours::Night, ..Assignment::default() },
        ),
        assigned("Solara", Assignment { regions: vec!["Solara".into()], ..Assignment::default() }),
        assigned(
            "Third level",
            Assignment { terrains: Set::of(&[Haunt::Dungeon]), level: 3.into(), ..Assignment::default() },
        ),
        one_row("Idle", "Idle"),
    ];
    let home = act(&Campaign::default(), Action::Import(tables, Vec::new()), &[]);
    let source =
        |campaign: &Campaign| card(&act(campaign, Action::Now(Start::Roll), &[])).encounter.drawn.source.clone();
    let swamp = with(&home, |s| (s.region, s.conditions.terrain) = (region("Solara"), Terrain::Swamp));
    let dungeon = |level: i32| {
        with(&home, |s| (s.conditions.activity, s.conditions.dungeon_level) = (Activity::Dungeon, level.into()))
    };
    assert_eq!(
        [source(&swamp), source(&at_hour(&swamp, 23)), source(&dungeon(3))],
        ["Your table “Solara”", "Your table “Night swamp”", "Your table “Third level”"]
    );
    assert!(source(&home).contains("Starter") && source(&dungeon(4)).contains("Starter"));
}

#[test]
fn a_rows_count_is_the_number_appearing_wherever_it_stands() {
    for (text, dice) in
        [("2-8 orcs", "2d4"), ("2d4 orcs", "2d4"), ("orcs (2d4)", "2d4"), ("orcs 3-18", "3d6"), ("12 orcs", "12")]
    {
        let entry = roll(&[one_row("t", text)], &mut Script(Vec::new()));
        assert_eq!((entry.counted(5), entry.number.unwrap().text()), ("5 orcs".into(), dice), "{text}");
    }
    assert_eq!(result(&[one_row("t", "Cliff (2d6 m)")], &[7]), "Cliff (7 m)");
}

#[test]
fn the_players_see_no_more_of_a_row_than_its_name() {
    let shown = |text| {
        let table = Table { assignment: Assignment { in_play: true, ..Assignment::default() }, ..one_row("t", text) };
        card(&act(&act(&Campaign::default(), Action::PutTable(table), &[]), Action::Now(Start::Roll), &[]))
            .perceived(false)
            .remove(0)
    };
    assert_eq!(shown("3 bandits, in the Duke's pay"), "3 bandits");
    assert_eq!(shown("A merchant (a spy)"), "A merchant");
    assert_eq!(shown("3 bandits in the Duke's pay"), "Someone, or something");
    assert_eq!(shown("1d4 [Wolves]"), "4 wolves");
}
