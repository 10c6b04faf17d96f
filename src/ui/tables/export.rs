//! Tables and the bestiary as files, and a table as a printed page.

use crate::browser::route::Screen;
use crate::browser::{exchange, files, page as browser_page};
use crate::campaign::Campaign;
use crate::formats::exchange::{Job, Request};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::world::table::{Layout, Shape, chances};

pub fn download(request: Request) {
    let ending = match request.job {
        Job::Markdown => ".md",
        Job::Foundry => ".json",
        _ => ".csv",
    };
    let name = request.name.clone() + ending;
    exchange::ask(
        &request,
        Box::new(move |reply| {
            if reply.error.is_empty() { _ = files::download(&name, &reply.text) } else { app::toast(&reply.error) }
        }),
    );
}

pub fn buttons(id: i32) -> El {
    let export = to(|input| {
        let campaign = app::campaign();
        let (Some(table), Some(job)) = (campaign.tables.get(input.value), Job::named(&input.label)) else { return };
        let mut tables = vec![table.clone()];
        if job == Job::Markdown {
            tables.extend(campaign.tables.all().into_iter().cloned());
        }
        download(Request { job, name: files::file_name(&table.name), tables, ..Request::default() });
    });
    let formats = [Job::Csv, Job::Markdown, Job::Foundry]
        .iter()
        .fold(row(), |row, job| row.child(button(job.label(), id, export.clone())));
    panel("Export").child(formats.child(link("Printed page", Screen::Print, id)))
}

pub fn print(campaign: &Campaign, id: i32) -> El {
    let Some(shown) = campaign.tables.get(id) else { return super::screen(campaign, 0) };
    let layout = Layout::of(shown);
    let (chances, mut rows) = (chances(shown, &layout), el("tbody"));
    for (index, row) in shown.rows.iter().enumerate() {
        rows.add(table_row(&[
            &row.on,
            &row.text.replace(['[', ']'], ""),
            &chances.as_ref().map(|all| all[index].percent()).unwrap_or_default(),
        ]));
    }
    let header = match shown.shape {
        Shape::Weights => "Weight",
        Shape::Frequency => "Frequency",
        Shape::Dice | Shape::Slots => layout.dice.as_ref().map_or("Roll", |dice| dice.text()),
    };
    let controls = el("div.row unprinted").child(link("Back", Screen::Tables, id)).child(primary(button(
        "Print",
        0,
        to(|_| browser_page::print()),
    )));
    page(&shown.name).styled("div.page reading").child(controls).child(table(
        &shown.name,
        &[header, "Result", "Chance"],
        rows,
    ))
}
