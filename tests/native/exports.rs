use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use watchfire::campaign::journal::{Record, RecordKind};
use watchfire::formats::exchange::{Job, Request, answer};
use watchfire::formats::recap;
use watchfire::values::Choice;
use watchfire::world::entry::{Entry, starter};
use watchfire::world::table::{Row, Shape, Table};

use crate::support::*;

const FORMATS: [Job; 3] = [Job::Csv, Job::Markdown, Job::Foundry];
const TEXTS: [&str; 14] = [
    "<img src=x onerror=alert(1)>",
    "=1+1",
    "'=already quoted",
    "@home & away",
    "-3 degrees",
    "Wolves, \"hungry\"; many",
    "a | b *c* _d_ `e` \\",
    "2d4 [Wolf] and 1d6+1 crows",
    "Húldar — «warden»",
    "&amp; &lt;b&gt;",
    "3/4",
    "Roll twice",
    "Common",
    "#1 [not](a link)",
];

fn export(job: Job, tables: &[Table]) -> String {
    let reply = answer(&Request { job, name: "Note".into(), tables: tables.to_vec(), ..Request::default() });
    assert_eq!(reply.error, "");
    reply.text
}

/// Each text's total chance, since a row with a list of ranges may come back as several.
fn odds(table: &Table) -> Vec<i64> {
    let chances = audit(std::slice::from_ref(table), 0).chances.unwrap();
    assert!(table.rows.iter().all(|row| TEXTS.contains(&&*row.text)), "{table:?}");
    let of = |text: &str| {
        table
            .rows
            .iter()
            .zip(&chances)
            .filter(|(row, _)| row.text == text)
            .map(|(_, chance)| ratio(*chance))
            .sum::<f64>()
    };
    TEXTS.iter().map(|text| (of(text) * 1e10 + 0.123).floor() as i64).collect()
}

fn random_table(random: &mut SmallRng) -> Table {
    let shape = Shape::ALL[random.random_range(0..4)];
    let dice = ["d20", "2D6", "d%", "1d6−4", "d66", "1d4 × 10"][random.random_range(0..6)];
    let (mut next, high) =
        watchfire::dice::Expr::parse(if shape == Shape::Slots { "1d12+1d8" } else { dice }).unwrap().range();
    let (mut rows, count) = (Vec::new(), random.random_range(1..40));
    while if matches!(shape, Shape::Dice | Shape::Slots) { next <= high } else { rows.len() < count } {
        let last = high.min(next + random.random_range(0..8));
        let on = match shape {
            Shape::Weights => random.random_range(1..3000).to_string(),
            Shape::Frequency => watchfire::rules::frequency::Frequency::LABELS[random.random_range(0..4)].into(),
            _ if last == high => format!("{next}+"),
            _ => format!("{next} to {last}"),
        };
        for _ in 0..if shape == Shape::Slots { random.random_range(1..=2) } else { 1 } {
            rows.push(Row::new(&on, TEXTS[random.random_range(0..TEXTS.len())]));
        }
        next = last + 1;
    }
    Table { name: "Woods".into(), shape, dice: dice.into(), rows, ..Table::default() }
}

#[test]
fn every_format_imports_back_with_the_same_results_and_odds() {
    let mut random = SmallRng::seed_from_u64(11);
    for _ in 0..300 {
        let table = random_table(&mut random);
        for job in FORMATS {
            let text = export(job, std::slice::from_ref(&table));
            let back = import(&text);
            assert_eq!(back.tables.len(), 1, "{text}\n{back:?}");
            assert_eq!(odds(&back.tables[0]), odds(&table), "{text}\n{back:?}");
        }
    }
}

#[test]
fn a_spreadsheet_meets_no_formula_and_no_date() {
    let csv = export(Job::Csv, &[table("t", Shape::Dice, "d6", &[("1-3", "=1+1"), ("4-6", "3/4")])]);
    assert_eq!(csv, "\u{feff}d6,Result\r\n1–3,'=1+1\r\n4–6,'3/4\r\n");
}

#[test]
fn other_tools_get_their_own_notation() {
    let tables = [
        table("Road", Shape::Dice, "d%", &[("01-00", "2d4×10 [Folk]")]),
        table("Folk", Shape::Weights, "", &[("2", "monks")]),
    ];
    let markdown = export(Job::Markdown, &tables);
    assert!(
        markdown
            .contains("| dice: 1d100 | Result |\n| --- | --- |\n| 1-100 | `dice: 2d4*10` `dice: [[Note^folk-2]]` |"),
        "{markdown}"
    );
    assert_eq!(
        import(&markdown).tables.iter().map(|table| &*table.rows[0].text).collect::<Vec<_>>(),
        ["2d4*10 [Folk]", "monks"]
    );
    let foundry: serde_json::Value = serde_json::from_str(&export(Job::Foundry, &tables)).unwrap();
    let result = serde_json::json!({ "type": "text", "text": "[[2d4*10]] [Folk]", "weight": 100, "range": [1, 100], "drawn": false });
    assert_eq!((&foundry["formula"], &foundry["results"][0]), (&"1d100".into(), &result));
}

#[test]
fn a_row_that_cannot_be_exported_is_named() {
    let tables = vec![table("t", Shape::Dice, "d6", &[("1-5", "A"), ("six", "B")])];
    assert!(answer(&Request { job: Job::Foundry, tables, ..Request::default() }).error.contains("row 2"));
}

#[test]
fn the_bestiary_imports_back_unchanged() {
    let mut entries: Vec<Entry> = starter().iter().map(|entry| Entry { id: 0, ..entry.clone() }).collect();
    entries.extend(TEXTS.map(|text| Entry {
        name: text.into(),
        text: format!("{text}\nSecond line"),
        hidden: true,
        ..Entry::default()
    }));
    let back = import(&answer(&Request { job: Job::BestiaryCsv, entries: entries.clone(), ..Request::default() }).text);
    assert_eq!(back.notes, []);
    assert_eq!(back.entries.len(), entries.len());
    back.entries.iter().zip(&entries).for_each(|(back, entry)| assert_eq!(back, entry));
}

#[test]
fn a_recap_is_markdown_by_day_and_keeps_text_as_text() {
    let leg = Record::new(360, RecordKind::Leg, "Travel 8 h".into(), "2 in 10.".into());
    let note =
        Record { note: "<b>*Irsa*</b>".into(), ..Record::new(1500, RecordKind::Note, String::new(), String::new()) };
    let expected = "# Recap\n\n## Day 1\n\n- **06:00** Travel 8 h\n  - 2 in 10.\n\n## Day 2\n\n- **01:00** \\<b>\\*Irsa\\*\\</b>\n";
    assert_eq!(recap::markdown("Recap", &[&leg, &note], true), expected);
}
