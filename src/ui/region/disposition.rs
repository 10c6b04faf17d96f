//! How each ancestry is received: here, and everywhere.

use crate::campaign::situation::Situation;
use crate::rules::reaction::{Approach, Disposition, Reaction};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::signed;
use crate::world::place::world;

fn ancestry_row(situation: &Situation, ancestry: &str) -> El {
    let present = situation.party.present();
    let members: Vec<&str> =
        present.iter().filter(|member| member.ancestry == ancestry).map(|member| member.called()).collect();
    let own = if members.is_empty() { String::new() } else { [" Party: ", &members.join(", ")].concat() };
    el("tr")
        .attr_if(!members.is_empty(), "data-own", "")
        .child(text("th", ancestry).attr("scope", "row").child(text_if_any("small", &own)))
}

pub fn here(situation: &Situation) -> El {
    let (place, as_printed) = (situation.region.place(), situation.house.add_as_printed);
    let approach = Approach::at(app::view().numbers[0].unwrap_or(0) as usize);
    let mut rows = el("tbody");
    for ancestry in &world().ancestries {
        let tier = world().disposition(&ancestry.name, &place.column).unwrap_or(Disposition(0));
        let odds = reaction_bar(Reaction::odds(tier.toward_hostile(as_printed), approach));
        rows.add(ancestry_row(situation, &ancestry.name).child(text("td", &tier.describe(as_printed)).child(odds)));
    }
    let counts = situation
        .welcome(&[], None)
        .disposition
        .map(|(tier, whose)| format!("{whose} counts for the party. {}.", tier.describe(as_printed)));
    let source = match place.column.as_str() {
        "" => "The book gives no column for this place, so ancestry changes nothing here.".into(),
        column => format!("From the column for {column}. It counts when the party meets people."),
    };
    let customs = world().customs.iter().filter(|custom| custom.place == place.name).map(|custom| custom.note.clone());
    panel("Reception")
        .child(paragraph(&counts.unwrap_or_default()))
        .child(hint(&source))
        .child(list("ul.notes", &customs.collect::<Vec<_>>()))
        .child(choice("Approach", approach, &[], to(|input| app::show(&|view| view.numbers[0] = Some(input.value)))))
        .child(reaction_legend())
        .child(table("Disposition", &["Ancestry", "Tier, and reaction odds in %"], rows))
}

pub fn heat_map(situation: &Situation) -> El {
    let mut rows = el("tbody");
    for ancestry in &world().ancestries {
        let mut row = ancestry_row(situation, &ancestry.name);
        for (column, value) in world().columns.iter().zip(&ancestry.dispositions) {
            let cell = text("td", &signed(*value)).attr("data-shade", Disposition(*value).tier());
            row.add(cell.attr_if(*column == situation.region.column, "data-here", ""));
        }
        rows.add(row);
    }
    let tiers = Disposition::TIERS.iter().fold(el("p.legend"), |legend, tier| {
        legend.child(text("span", &[tier.tier(), &signed(tier.0)].join(" ")).attr("data-shade", tier.tier()))
    });
    let map = table("Heat map", &[&["Ancestry"], &strs(&world().columns)[..]].concat(), rows);
    let frame = el("div.frame").attr("tabindex", "0").attr("role", "group").named("Heat map, scrolls sideways");
    panel("Every ancestry in every land").styled("section.panel heat").child(tiers).child(frame.child(map))
}
