//! Party: the roster.

use std::rc::Rc;

use super::app;
use super::widgets::*;
use crate::browser::page as browser_page;
use crate::campaign::Campaign;
use crate::campaign::party::Member;
use crate::campaign::situation::Situation;
use crate::values::words::counted;
use crate::world::place::world;

fn member_form(id: i32) -> Form<Member> {
    Form(Rc::new(move |input, change| {
        app::situation_form().0(input, &|situation| {
            situation.party.roster.iter_mut().filter(|member| member.id == id).for_each(change)
        });
    }))
}

pub fn screen(campaign: &Campaign) -> El {
    let (situation, form) = (&campaign.play.situation, app::situation_form());
    let party = &situation.party;
    let enlist = form.to(|to, _| {
        to.party.enlist("", "");
        browser_page::once_drawn(".member:last-child input", "focus");
    });
    let count = format!(
        "{} present, {} of them unnamed.",
        counted(party.members() as usize, "member", "members"),
        *party.unnamed
    );
    let roster =
        party.roster.iter().fold(el("div.columns"), |roster, member| roster.child(member_card(situation, member)));
    page("Party")
        .child(row().child(primary(button("Add member", 0, enlist))).child(number(
            "Members",
            party.members_field(),
            form.to(|to, input| to.party.set_members(input.value)),
        )))
        .child(paragraph(&count))
        .child(if party.roster.is_empty() {
            empty_state("Nobody is named yet. Add each character's ancestry, and people will react to it.")
        } else {
            roster
        })
        .child(hint("When the party meets people, its least welcome ancestry counts, unless it has a speaker."))
}

fn member_card(situation: &Situation, member: &Member) -> El {
    let (form, id) = (member_form(member.id), member.id);
    let ancestries: Vec<&str> = world().ancestries.iter().map(|ancestry| ancestry.name.as_str()).collect();
    let set_ancestry =
        form.to(|member, input| member.ancestry = if input.on { input.text.clone() } else { String::new() });
    let whole_party = app::situation_form();
    let speaks = whole_party.to(|to, input| to.party.choose_speaker(if input.on { input.value } else { 0 }));
    let remove = whole_party.to(|to, input| to.party.roster.retain(|member| member.id != input.value));
    let standing = situation.welcome(&[], Some(id)).disposition.filter(|_| !member.absent);
    let standing = standing
        .map(|(tier, _)| format!("In {}: {}.", situation.region.name, tier.describe(situation.house.add_as_printed)));
    let flags = names(
        "Marks that matter somewhere",
        &strs(&world().flags),
        &member.flags,
        form.to(|member, input| tick_name(&mut member.flags, input)),
    );
    el("div.panel member")
        .attr("role", "group")
        .named(member.called())
        .attr_if(member.absent, "data-absent", "")
        .child(
            row()
                .child(text_field("Name", "", &member.name, form.to(|member, input| member.name = input.text.clone())))
                .child(select_or(
                    "Ancestry",
                    "Other",
                    &ancestries,
                    ancestries.iter().position(|name| *name == member.ancestry),
                    set_ancestry,
                )),
        )
        .child(
            row()
                .child(toggle("Absent", member.absent, form.to(|member, input| member.absent = input.on)))
                .child(checkbox("Speaker", 0, id as usize, member.speaker, speaks))
                .child(button("Remove", id, remove)),
        )
        .child(hint(&standing.unwrap_or_default()))
        .child(
            fold_out(&if member.flags.is_empty() { "Special cases".into() } else { member.flags.join(", ") })
                .child(flags),
        )
}
