//! Tables as GMs really write them. In these cases " / " is a line break.

use watchfire::formats::exchange::{MAX_BYTES, Request, answer};
use watchfire::rules::frequency::Frequency;
use watchfire::values::Set;
use watchfire::world::entry::{Entry, Haunt, Kind};
use watchfire::world::table::{Shape, Table};

use crate::support::*;
use crate::tables::result;

fn tables(text: &str) -> Vec<Table> {
    let reply = import(&text.replace(" / ", "\n"));
    assert_eq!(reply.error, "", "{text}");
    reply.tables
}

fn notes(text: &str) -> String {
    import(&text.replace(" / ", "\n")).notes.iter().map(|note| format!("{:?} {}\n", note.row, note.text)).collect()
}

#[track_caller]
fn assert_reads(text: &str, dice: &str, expected: &[(&str, &str)]) {
    let found = tables(text);
    assert_eq!((found.len(), found[0].dice.as_str(), rows(&found[0])), (1, dice, expected.to_vec()), "{text}");
}

#[test]
fn ranges_lists_and_open_ends() {
    assert_reads(
        "01–50 Wolf / 51,52 Elk / 53-100 Fog",
        "1d100",
        &[("1–50", "Wolf"), ("51, 52", "Elk"), ("53–100", "Fog")],
    );
    assert_eq!(result(&tables("01–50 Wolf / 51,52 Elk / 53-100 Fog"), &[52]), "Elk");
    assert_eq!(result(&tables("01-97 Nothing / 98–00 Wyrm"), &[100]), "Wyrm");
    let morale = tables("1d6−4 / -3--1 Flee / 0 Wait / 1+ Fight");
    assert_eq!([-2, 0, 2].map(|total| result(&morale, &[total])), ["Flee", "Wait", "Fight"]);
    assert_reads(
        "Up to 20 Rats / 21–1,000 Ogre / 1,001+ Wyrm",
        "1d1001",
        &[("up to 20", "Rats"), ("21–1000", "Ogre"), ("1001+", "Wyrm")],
    );
    assert_reads("d100 / 1-98 Fog / 99,100 Wyrm", "d100", &[("1–98", "Fog"), ("99, 100", "Wyrm")]);
    assert_reads("1,2 Wolf / 3,4 Elk / 5,6 Fog", "1d6", &[("1, 2", "Wolf"), ("3, 4", "Elk"), ("5, 6", "Fog")]);
    assert_reads(
        "d10 / 1 to 8 Wolf, hungry / 9 Elk / 0 Fog",
        "d10",
        &[("1–8", "Wolf, hungry"), ("9", "Elk"), ("10", "Fog")],
    );
    assert_reads("d% / 00-49 Wolf / 50-99 Elk", "1d100-1", &[("0–49", "Wolf"), ("50–99", "Elk")]);
}

#[test]
fn what_a_pdf_does_to_lines() {
    assert_reads("1-3 Ogre with / 2 dogs / 4-6 Fog", "1d6", &[("1–3", "Ogre with 2 dogs"), ("4–6", "Fog")]);
    assert!(notes("1-3 Ogre with / 2 dogs / 4-6 Fog").contains("Some(0) Joined the next line, “2 dogs”"));
    assert_reads(
        "1-3 Ogre with / 4 dogs / 4-6 Fog over / the ﬁelds",
        "1d6",
        &[("1–3", "Ogre with 4 dogs"), ("4–6", "Fog over the fields")],
    );
    for text in [
        "1–2 /  / Crows / 3–6 / Rain",
        "1–2 / 3–6 / Crows / Rain",
        "d6 Result / 1-2 Crows / d6 Result / 3-6 Rain",
        "1-2 ...... Crows / 3-6 ...... Rain",
    ] {
        assert_eq!(rows(&tables(text)[0]), [("1–2", "Crows"), ("3–6", "Rain")], "{text}");
    }
    for text in ["1 Wolf 3 Fog / 2 Elk 4 Owl", "1 Wolf 2 Elk 3 Fog 4 Owl"] {
        assert_reads(text, "1d4", &[("1", "Wolf"), ("2", "Elk"), ("3", "Fog"), ("4", "Owl")]);
    }
    assert_reads("1 - 2 wolves / 2 - 1d4 elk / 3 - Fog", "1d3", &[("1", "2 wolves"), ("2", "1d4 elk"), ("3", "Fog")]);
    let two = tables("d2 Road / 1 Cart / 2 Monk /  / d2 Woods / 1 Elk / 2 Owl");
    assert_eq!(
        two.iter().map(|table| (&*table.name, table.rows.len())).collect::<Vec<_>>(),
        [("Road", 2), ("Woods", 2)]
    );
}

#[test]
fn numbered_bare_and_bulleted_lists_have_even_odds() {
    let lists = [
        "1. Wolf / 2) Elk / 3: Fog",
        "Wolf / Elk / Fog",
        "- Wolf / * Elk / • Fog",
        "1. Wolf / 1. Elk / 1. Fog",
        "Woods: / Wolf / Elk / Fog",
        "Result / Wolf / Elk / Fog",
    ];
    lists.iter().for_each(|text| assert_reads(text, "1d3", &[("1", "Wolf"), ("2", "Elk"), ("3", "Fog")]));
    assert_reads("1d4 wolves / 3 elk / Fog, thick", "1d3", &[("1", "1d4 wolves"), ("2", "3 elk"), ("3", "Fog, thick")]);
}

#[test]
fn gaps_overlaps_and_the_wrong_die_are_pointed_out() {
    assert_eq!(problems(&tables("d6 / 1-3 A / 3-5 B")), ["3 is on two rows. Both apply.", "6 is on no row."]);
    let ten = tables(&(1..=10).fold("d6".to_string(), |text, row| format!("{text}\n{row} Thing")));
    assert!(problems(&ten).contains(&"7–10 cannot be rolled on d6.".into()));
    assert_eq!(audit(&ten, 0).better_dice.as_deref(), Some("1d10"));
}

#[test]
fn dice_are_proposed_from_the_rows() {
    let d66 = (11..=66).filter(|roll| (1..=6).contains(&(roll % 10))).collect();
    for (rolls, dice) in [
        ((2..=12).collect::<Vec<_>>(), "2d6"),
        ((2..=20).collect(), "1d12+1d8"),
        (d66, "d66"),
        ((3..=18).collect(), "3d6"),
    ] {
        let text: String = rolls.iter().map(|roll| format!("{roll} Thing\n")).collect();
        assert_eq!((tables(&text)[0].dice.as_str(), problems(&tables(&text)).len()), (dice, 0));
        assert!(notes(&text).contains("is proposed"));
    }
}

#[test]
fn sheets_of_other_shapes() {
    let [day, night] = &tables("Day,Night,Result / 1-4,—,Deer / 5-6,1-6,Wolf")[..] else { panic!("not two tables") };
    assert_eq!((rows(day), rows(night)), (vec![("1–4", "Deer"), ("5–6", "Wolf")], vec![("1–6", "Wolf")]));
    assert!(day.name.ends_with("(Day)") && night.name.ends_with("(Night)"));
    for text in [
        "Result;Weight / Wolf;3 / Bear;1",
        "Wolf,3 / Bear,1",
        "Chance,Name / 75%,Wolf / 25%,Bear",
        "#;Result;Weight / 1;Wolf;0,75 / 2;Bear;0,25",
    ] {
        let percents: Vec<String> =
            audit(&tables(text), 0).chances.unwrap().iter().map(|chance| chance.percent()).collect();
        assert_eq!(percents, ["75%", "25%"], "{text}");
    }
    for text in [
        "Min,Max,Result / 1,3,Wolf / 4,6,Elk",
        "1,3,Wolf / 4,6,Elk",
        "Result,Roll / Wolf,1-3 / Elk,4-6",
        "Roll,Result,Roll,Result / 1-3,Wolf,4-6,Elk",
    ] {
        assert_reads(text, "1d6", &[("1–3", "Wolf"), ("4–6", "Elk")]);
    }
    assert_reads("d4,Creature,Number,XP / 1-4,Wolves,2d4,65", "d4", &[("1–4", "2d4 Wolves — XP: 65")]);
    assert_eq!(
        tables("d2,Forest,Swamp / 1,Elk,Eel / 2,Owl,Toad").iter().map(|table| rows(table)[1].1).collect::<Vec<_>>(),
        ["Owl", "Toad"]
    );
    for text in ["Rarity,Name / common,Wolf / ,Elk / VERY RARE,Wyrm", "Common: Wolf, Elk / Very rare / Wyrm"] {
        assert_reads(text, "", &[("Common", "Wolf"), ("Common", "Elk"), ("Very Rare", "Wyrm")]);
    }
}

/// A sheet the ways that people save it.
fn variations(rows: &[&[&str]]) -> Vec<String> {
    let mut all = Vec::new();
    for separator in [",", ";", "\t", ", ", " ; "] {
        let cell = |cell: &&str| {
            if cell.contains(separator.trim_matches(' ')) { format!("\"{cell}\"") } else { cell.to_string() }
        };
        let lines: Vec<String> =
            rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator)).collect();
        let (plain, blank) = (lines.join("\n"), separator.repeat(rows[0].len() - 1));
        all.extend([
            format!("\u{feff}{}\r\n", lines.join("\r\n")),
            lines.join("\r"),
            lines.join("\n\n"),
            lines.join(&format!("\n{blank}\n")),
            format!("My woods{blank}\n{blank}\n{plain}"),
            format!("My woods\n\n{plain}\n\n"),
            format!("{}\n{}", lines[0].to_uppercase(), lines[1..].join("\n")),
            lines.iter().map(|line| format!("{separator}{line}{separator}\n")).collect(),
            format!("sep={}\n{plain}", separator.trim_matches(' ')),
            plain,
        ]);
    }
    all
}

#[test]
fn ordinary_variations_of_a_table_read_like_the_clean_one() {
    let clean = [("1–3", "Wolves, hungry"), ("4–5", "Húldar warden"), ("6", "Fog")];
    let bold = "| **D6** | **Result** |\n|---|---|\n| **1–3** | Wolves, hungry |\n| **4–5** | Húldar warden |\n| **6** | Fog |".to_string();
    let sheets =
        variations(&[&["d6", "Result"], &["1-3", "Wolves, hungry"], &["**4 – 5**", "Húldar warden"], &["6", "Fog"]]);
    for text in sheets.into_iter().chain([bold, "d6,Result\n1-3,Wolves, hungry\n4-5,Húldar warden\n6,Fog".into()]) {
        let found = tables(&text);
        assert_eq!(
            (found.len(), found[0].dice.to_lowercase(), rows(&found[0])),
            (1, "d6".into(), clean.to_vec()),
            "{text:?}"
        );
    }
}

#[test]
fn ordinary_variations_of_a_bestiary_read_like_the_clean_one() {
    let sheet: [&[&str]; 3] = [
        &["XP", "Name", "Type", "Rarity", "Terrain", "Region", "No. appearing"],
        &["1,200", "Ûrgon scout", "people", "very rare", "hills, SCRUB", "urgonia; dead lands", "2-8"],
        &["", "Moth", "", "", "", "", ""],
    ];
    for text in variations(&sheet) {
        let reply = import(&text);
        let [scout, moth] = &reply.entries[..] else { panic!("{text:?} gave {reply:?}") };
        assert_eq!(
            (&*scout.name, *scout.xp, scout.kind, scout.frequency),
            ("Ûrgon scout", 1200, Kind::People, Frequency::VeryRare),
            "{text:?}"
        );
        assert_eq!(
            (scout.terrains, scout.regions.join("+")),
            (Set::of(&[Haunt::Hills, Haunt::Scrub]), "Urgônia+The Dead Lands".into())
        );
        assert_eq!((scout.number.as_ref().unwrap().text(), &*moth.name), ("2d4", "Moth"));
    }
}

#[test]
fn nothing_in_a_bestiary_is_dropped_silently() {
    let said = notes("Name,Kind,XP,AC / Wolf,Pet,12.5,7 / ,Beast,5,");
    for words in ["“AC”", "Some(0) Kind: “Pet”", "Some(0) XP: “12.5”", "has no name"] {
        assert!(said.contains(words), "{words} in {said}");
    }
}

#[test]
fn a_range_turned_into_a_date_names_its_row_and_the_cause() {
    for date in ["3-Jan", "Jan-03", "1/3/2026", "2026-01-03", "03.01.2026", "46025"] {
        let text = format!("d6,Result / {date},Wolf / 4-6,Elk");
        assert!(
            notes(&text)
                .contains(&format!("Some(0) “{date}” looks like a range that a spreadsheet turned into a date")),
            "{date}"
        );
        assert_eq!(tables(&text)[0].rows.len(), 2);
    }
}

#[test]
fn an_obsidian_note_with_several_tables() {
    let note = include_str!("../fixtures/obsidian-note.md");
    let found = tables(note);
    assert_eq!(
        found.iter().map(|table| (&*table.name, &*table.dice)).collect::<Vec<_>>(),
        [("Road", "1d%"), ("Folk", "1d2"), ("weather", "1d8")]
    );
    assert_eq!(rows(&found[0]), [("1–60", "2d4 [Folk] on foot"), ("61–100", "A | B, near the Mill")]);
    assert_eq!((problems(&found).len(), audit(&found, 2).problems[0].text.as_str()), (0, "5 is on no row."));
    assert!(notes(note).contains("1 line outside the tables"));
}

#[test]
fn foundry_from_version_9_to_13() {
    for text in [
        include_str!("../fixtures/foundry-v9.json"),
        include_str!("../fixtures/foundry-v12.json"),
        include_str!("../fixtures/foundry-v13.json"),
    ] {
        assert_reads(text, "1d6", &[("1", "1d4+1 crows & a hare"), ("1", "[Winds]"), ("2–6", "Marsh hag")]);
        assert_eq!(result(&tables(text), &[1]), "1 crows & a hare; [Winds]");
        assert!(problems(&tables(text)).contains(&"No table or bestiary entry is named “Winds”.".into()));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_the_cause() {
    let rows = |count: usize| (1..=count).map(|row| format!("{row},Thing\n")).collect::<String>();
    assert_eq!(tables(&rows(10_000))[0].shape, Shape::Dice);
    let cases = [
        (rows(10_001), "10,000 rows"),
        ("Thing\n".repeat(10_001), "10,000 rows"),
        ("x".repeat(MAX_BYTES + 1), "5 MB"),
        ("x".repeat(10_001), "10 KB"),
        ("1 A\n2 B\n".to_string() + &"more\n".repeat(3000), "10 KB"),
        ("x\n".repeat(100_001), "100,000 lines"),
        ("{\"name\": \"Cut\", \"results\": [".into(), "cut short"),
        ("{\"name\": \"Actor\"}".into(), "not a Foundry RollTable"),
        ("1-3 Wolf\n4-6 H\u{fffd}ldar".into(), "Line 2 has letters that are not UTF-8"),
        ("d6,Result\n1-3,\"Wolf\n4-6,Elk".into(), "never closed"),
        ("PK\u{3}\u{4}\0".into(), "not a text file"),
        (" \n".into(), "No rows"),
    ];
    for (text, cause) in cases {
        assert!(import(&text).error.contains(cause), "{cause}");
    }
}

#[test]
fn ranges_and_percentages_in_other_places() {
    let expected = [("1–40", "Grey wolf"), ("41–80", "Elk"), ("81–100", "Troll")];
    for text in
        ["Grey wolf 01-40 / Elk 41-80 / Troll 81-00", "Woods / Grey wolf ..... 01-40 / Elk.....41-80 / Troll (81-00)"]
    {
        assert_reads(text, "1d100", &expected);
    }
    for text in ["Grey wolf (40%) / Elk (35%) / Troll (25%)", "40% Grey wolf / 35% Elk / 25% - Troll"] {
        assert_reads(text, "", &[("40", "Grey wolf"), ("35", "Elk"), ("25", "Troll")]);
    }
    let tiers =
        tables("Encounter\tLevels 1-4\tLevels 5-10 / Wolves\t01-50\t01-20 / Troll\t51-00\t21-70 / Dragon\t—\t71-00");
    assert_eq!(tiers.iter().map(|table| table.rows.len()).collect::<Vec<_>>(), [2, 3]);
    let dashes = [("2", "Dragon"), ("3–5", "Ogre"), ("6", "2 wolves"), ("7", "10 bandits"), ("8–12", "Elk")];
    assert_reads(
        "Roll 2d6: / 2 - Dragon / 3 - 5 - Ogre / 6 - 2 wolves / 7 - 10 bandits / 8 thru 12 - Elk",
        "2d6",
        &dashes,
    );
    assert_reads("1-3 Wolf / 4-6 Elk /  / Posted by Bob", "1d6", &[("1–3", "Wolf"), ("4–6", "Elk")]);
}

#[test]
fn wrappers_and_odd_orders_change_nothing() {
    for text in ["```csv / d6,Result / 1-3,Wolf / 4-6,Elk / ```", "Number,Result,d6 / ,Wolf,1-3 / ,Elk,4-6"] {
        assert_reads(text, "d6", &[("1–3", "Wolf"), ("4–6", "Elk")]);
    }
    assert_reads("Number,Result,d6 / 2,Wolves,1-3 / 1,Elk,4-6", "d6", &[("1–3", "2 Wolves"), ("4–6", "1 Elk")]);
    assert_reads(
        r#"// Export / {"formula":"1d6","results":[{"type":0,"text":"Elk","range":[1.0,6.0]}]}"#,
        "1d6",
        &[("1–6", "Elk")],
    );
    assert!(import("Result;Weight\nWolf;1.200\nElk;300").error.contains("“1.200” could be thousands or a decimal"));
}

#[test]
fn numbers_that_only_look_like_ranges() {
    assert_reads("1,2 wolves / 2,3 elk / 3,Fog", "1d3", &[("1", "2 wolves"), ("2", "3 elk"), ("3", "Fog")]);
    assert_reads("Wolves, 2d4 / Bandits, 1d6", "1d2", &[("1", "Wolves, 2d4"), ("2", "Bandits, 1d6")]);
    for text in ["#1 Wolf / #2-100 Elk", "[1] Wolf / [2-100] Elk", "Result\tChance / Wolf\t1% / Elk\t02-00%"] {
        assert_reads(text, "1d100", &[("1", "Wolf"), ("2–100", "Elk")]);
    }
}

#[test]
fn a_bestiary_file_changes_only_the_columns_that_it_has() {
    let old = Entry { text: "Hungry".into(), ..wolves() };
    let request = Request { text: "Name,XP,Text\nWolf,100,".into(), entries: vec![old], ..Request::default() };
    assert_eq!(answer(&request).entries, [Entry { xp: 100.into(), ..wolves() }]);
}
