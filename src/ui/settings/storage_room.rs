//! How full storage is, archiving old days to make room, and damaged saves.

use std::rc::Rc;

use crate::browser::files;
use crate::campaign::{Action, Campaign};
use crate::dice::NoDice;
use crate::formats::backup;
use crate::formats::save::{CAPACITY, Session};
use crate::rules::clock::{LAST_DAY, day_of};
use crate::ui::app;
use crate::ui::widgets::*;

pub fn meter(session: &Session) -> El {
    let device = app::device();
    let percent = (device.used * 100).div_ceil(CAPACITY).to_string();
    let meter = el("meter")
        .named("Storage used")
        .attr("max", "100")
        .attr("high", "80")
        .attr("optimum", "0")
        .attr("value", &percent);
    let kept = match device.persistent {
        Some(true) => "The browser has agreed to keep it.",
        _ => "The browser has not promised to keep it, so export a backup now and then.",
    };
    panel("Storage")
        .child(meter)
        .child(paragraph(&format!("{percent}% of 2.5 million characters is in use. {kept}")))
        .child(archive(session.campaign()).only_if(!session.campaign().journal.0.is_empty()))
        .child(damaged(session))
}

/// The older half of the campaign, until the GM chooses.
fn last_archived_day(campaign: &Campaign) -> i32 {
    let first = campaign.journal.0.first().and_then(|piece| piece.items().first()).map_or(1, |record| record.day());
    app::view().numbers[0].unwrap_or((first + day_of(*campaign.play.trail.clock)) / 2)
}

/// The days are removed only in a second step, once the GM has the file.
fn archive(campaign: &Campaign) -> El {
    let day = last_archived_day(campaign);
    let download = to(|input| {
        let mut archive = app::campaign();
        archive.journal.remove_all(&|record| record.day() > input.value);
        (archive.bestiary, archive.tables, archive.plans, archive.play.leg) = Default::default();
        archive.play.settings.name += &format!(", journal to day {}", input.value);
        let name = files::file_name(&archive.play.settings.name) + ".json";
        files::download(&name, &backup::write(vec![archive]));
        app::show(&|view| view.numbers[1] = Some(input.value));
    });
    let remove = to(|input| {
        let day = input.value;
        app::manage(Rc::new(move |session| {
            if let Ok(next) = session.campaign().apply(Action::Archive(day), &mut NoDice) {
                session.record_archive("the archiving", next);
            }
            app::show(&|view| view.numbers = [None; 3]);
            Ok(())
        }));
    });
    let fields = row()
        .child(number(
            "Archive up to day",
            [day, 1, LAST_DAY],
            to(|input| app::show(&|view| view.numbers[0] = Some(input.value))),
        ))
        .child(button("Download archive", day, download))
        .child(
            primary(button("I have the file: remove those days", day, remove))
                .only_if(app::view().numbers[1] == Some(day)),
        );
    el("div.flow")
        .child(fields)
        .child(hint("An archive is a backup of old journal days. Import it to read them again."))
}

fn damaged(session: &Session) -> El {
    let count = session.asides().len();
    let download = to(|_| {
        let all: Vec<String> =
            app::session().asides().iter().map(|aside| format!("{}\n{}\n", aside.key, aside.text)).collect();
        files::download("Watchfire damaged saves.txt", &all.join("\n"));
        app::show(&|view| view.numbers[2] = Some(1));
    });
    let discard = to(|_| {
        app::manage(Rc::new(|session| {
            // Saved over first, or the damage would be set aside again at the next start.
            session.touch();
            session.save();
            session.discard_asides();
            session.save();
            Ok(())
        }));
    });
    el("div.aside")
        .child(text("p", &format!("Damaged saves set aside: {count}")))
        .child(button("Download damaged saves", 0, download))
        .child(button("Discard them", 0, discard).only_if(app::view().numbers[2].is_some()))
        .only_if(count > 0)
}
