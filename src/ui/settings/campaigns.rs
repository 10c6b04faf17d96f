//! The list of campaigns, and the bin.

use std::rc::Rc;

use crate::campaign::Campaign;
use crate::formats::save::{Full, Session};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::words::joined;

fn manage(label: &str, whose: &str, id: i32, change: fn(&mut Session, i32) -> Result<(), Full>) -> El {
    let handler = Rc::new(move |_: &Input| app::manage(Rc::new(move |session| change(session, id))));
    button(label, id, handler).named(&joined(&[label, whose], " "))
}

/// The open campaign is stored first even if untouched, so that it stays in the list.
fn add(session: &mut Session, campaign: Option<Campaign>, name: &dyn Fn(&str) -> String) -> Result<(), Full> {
    let Some(mut campaign) = campaign else { return Ok(()) };
    campaign.play.settings.name = name(&campaign.play.settings.name);
    session.touch();
    session.add(vec![campaign])
}

pub fn all(session: &Session) -> El {
    let rename = app::settings_form().to(|to, input| to.name = input.text.clone());
    let mut panel =
        panel("Campaigns").child(text_field("Campaign name", "", &session.campaign().play.settings.name, rename));
    let mut bin = el("div.flow");
    for (listing, name) in session.listings() {
        let (id, is_open) = (listing.id, listing.id == session.id());
        let line = el("div.aside").child(text("p", &name).child(text("small", " Open now").only_if(is_open)));
        if listing.deleted {
            let purge = match app::view().open == id {
                true => manage("Yes, delete for good", &name, id, Session::purge),
                false => button("Delete for good", id, to(|input| app::show(&|view| view.open = input.value))),
            };
            bin.add(line.child(manage("Restore", &name, id, |session, id| session.bin(id, false))).child(purge));
        } else {
            let copy = manage("Copy", &name, id, |session, id| {
                add(session, session.read(id), &|name| [name, " copy"].concat())
            });
            let delete = manage("Delete", &name, id, |session, id| session.bin(id, true));
            panel.add(
                line.child(manage("Open", &name, id, Session::switch).only_if(!is_open)).child(copy).child(delete),
            );
        }
    }
    panel.add(row().child(manage("New campaign", "", 0, |session, _| {
        add(session, Some(Campaign::default()), &|_| "New campaign".into())
    })));
    if bin.is_empty() { panel } else { panel.child(text("h3", "Deleted")).child(bin) }
}
