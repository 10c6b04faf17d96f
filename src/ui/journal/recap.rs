//! A range of days, to copy or print.

use super::{by_day, record_line};
use crate::browser::route::Screen;
use crate::browser::{files, page as browser_page};
use crate::campaign::Campaign;
use crate::campaign::journal::Record;
use crate::formats::recap::markdown;
use crate::rules::clock::LAST_DAY;
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::words::range;

const RECORDS_IN_PREVIEW: usize = 60;

struct Recap<'a> {
    days: [i32; 2],
    with_dice: bool,
    title: String,
    records: Vec<&'a Record>,
}

/// The last week of the journal, until the GM chooses.
fn chosen(campaign: &Campaign) -> Recap<'_> {
    let (numbers, last) = (app::view().numbers, campaign.journal.newest_first().next().map_or(1, Record::day));
    let days = [numbers[0].unwrap_or((last - 6).max(1)), numbers[1].unwrap_or(last)];
    let mut records = campaign.journal.all();
    records.retain(|record| (days[0]..=days[1]).contains(&record.day()));
    let title = format!(
        "{}, {} {}",
        campaign.play.settings.name,
        if days[0] == days[1] { "day" } else { "days" },
        range(days[0], days[1])
    );
    Recap { days, with_dice: numbers[2] == Some(1), title, records }
}

fn as_markdown() -> String {
    let campaign = app::campaign();
    let recap = chosen(&campaign);
    markdown(&recap.title, &recap.records, recap.with_dice)
}

pub fn recap(campaign: &Campaign) -> El {
    let Recap { days, with_dice, title, records } = chosen(campaign);
    let copy = to(|_| {
        files::copy(&as_markdown(), |copied| {
            app::toast(if copied { "Copied." } else { "The clipboard is blocked, so the recap was downloaded." });
            (!copied).then(|| files::download("Recap.md", &as_markdown()));
        });
    });
    let print = to(|_| {
        app::show(&|view| view.more = 1);
        browser_page::print();
    });
    let shown = if app::view().more > 0 { records.len() } else { records.len().min(RECORDS_IN_PREVIEW) };
    let controls = el("div.row unprinted")
        .child(link("Back", Screen::Journal, 0))
        .child(number(
            "From day",
            [days[0], 1, LAST_DAY],
            to(|input| app::show(&|view| view.numbers[0] = Some(input.value))),
        ))
        .child(number(
            "To day",
            [days[1], 1, LAST_DAY],
            to(|input| app::show(&|view| view.numbers[1] = Some(input.value))),
        ))
        .child(toggle("With dice", with_dice, to(|input| app::show(&|view| view.numbers[2] = Some(input.on.into())))))
        .child(primary(button("Copy as Markdown", 0, copy)).disabled(records.is_empty()))
        .child(button("Print", 0, print).disabled(records.is_empty()));
    let days =
        by_day(&records[..shown], &|record| record_line(record, with_dice, text_if_any("p.scene", &record.note)));
    page(&title)
        .styled("div.page reading")
        .child(controls)
        .child(if records.is_empty() { empty_state("The journal has nothing on these days.") } else { days })
        .child(show_more(&format!("Show all {}", records.len()), shown < records.len()))
}
