//! Settings: campaigns, backups, storage, house rules and display.

mod backups;
mod campaigns;
mod storage_room;

pub use backups::{export, take_backup};

use super::app;
use super::widgets::*;
use crate::browser::offline::Offline;
use crate::browser::route::Screen;
use crate::browser::{page as browser_page, storage};
use crate::campaign::Campaign;
use crate::formats::save::Session;
use crate::rules::clock::WatchLength;
use crate::values::{Choice, choices};

choices! { Theme { System = "System", Light = "Light", Dark = "Dark" } }

pub fn screen(session: &Session) -> El {
    let campaign = session.campaign();
    let keeping = el("div.flow")
        .child(campaigns::all(session))
        .child(backups::export_and_import(session))
        .child(storage_room::meter(session));
    let playing = el("div.flow").child(at_the_table(campaign)).child(house_rules(campaign)).child(about());
    page("Settings").child(el("div.columns").child(keeping).child(playing))
}

fn at_the_table(campaign: &Campaign) -> El {
    let (settings, form) = (&campaign.play.settings, app::settings_form());
    let set_theme = to(|input| {
        let theme = input.choice::<Theme>().label();
        storage::prefer("theme", theme);
        browser_page::set_theme(theme);
    });
    panel("At the table")
        .child(choice("Theme", Theme::named(&browser_page::theme()).unwrap_or_default(), &[], set_theme))
        .child(radios(
            "Distances",
            &["Metres", "Feet"],
            &[],
            settings.feet.into(),
            form.to(|to, input| to.feet = input.value == 1),
        ))
        .child(
            row()
                .child(toggle("Own dice", settings.own_dice, form.to(|to, input| to.own_dice = input.on)))
                .child(link("One-page reference", Screen::Reference, 0)),
        )
        .child(hint("With own dice, Watchfire asks you for each roll in turn."))
}

fn house_rules(campaign: &Campaign) -> El {
    let (house, form) = (&campaign.play.situation.house, app::situation_form());
    let hours = el("div.numbers")
        .child(number("Dawn", house.dawn.field(), form.to(|to, input| to.house.dawn = input.value.into())))
        .child(number("Dusk", house.dusk.field(), form.to(|to, input| to.house.dusk = input.value.into())));
    panel("House rules")
        .child(hours)
        .child(hint("Watches are counted from the hour of dawn, and one that begins at or after dusk is a night watch."))
        .child(choice::<WatchLength>("Watch length", house.watch, &[], form.to(|to, input| to.house.watch = input.choice())))
        .child(hint("Known World terrain makes one check a watch, so shorter watches mean more encounters."))
        .child(row().child(toggle("Add disposition as printed", house.add_as_printed, form.to(|to, input| to.house.add_as_printed = input.on))))
        .child(hint("High rolls are hostile, so adding the book's numbers makes a Marked party better liked; Watchfire subtracts them unless you tick this."))
}

fn about() -> El {
    let offline = match app::device().offline {
        Offline::Ready | Offline::UpdateWaiting => {
            "Ready to work offline. Install it from the browser's menu for a full screen."
        }
        Offline::Preparing => "Downloading for offline use…",
        Offline::Unavailable => "This copy is not stored for offline use.",
    };
    let credit = "The code and starter content are MIT. The rule figures and setting names remain their authors'. \
                  Where the texts are silent the figures are ours: watches, the ten-minute mark, shares of people, traces, \
                  empty categories, dungeon rarity, ruins, the hostile force, cover, poor light at night, the least welcome \
                  member, and the Emerald Corridor's column.";
    panel(concat!("Watchfire ", env!("CARGO_PKG_VERSION"))).child(paragraph(offline)).child(hint(credit))
}
