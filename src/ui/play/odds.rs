//! The odds of the leg in the form, before any roll.

use std::rc::Rc;

use crate::campaign::Campaign;
use crate::campaign::odds::Odds;
use crate::campaign::situation::Situation;
use crate::campaign::trail::Interval;
use crate::rules::check::{Check, Outcome, ways_on_2d10};
use crate::rules::clock::{hour_text, span_text, time_text};
use crate::rules::conditions::{Activity, Method};
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::{counted, signed};
use crate::world::books::assigned;

const MOST_CELLS: usize = 12;

pub fn summary(campaign: &Campaign) -> El {
    let (situation, rest) = (&campaign.play.situation, &campaign.play.rest);
    let panel = panel("Odds").styled("section.panel odds");
    let Ok(stretches) = situation.stretches() else {
        return panel.child(empty_state("Give the leg a length to see its odds."));
    };
    let odds = campaign.odds(situation, &stretches);
    let summary = format!(
        "at least one encounter in {}, with {}",
        span_text(odds.minutes),
        counted(odds.intervals.len(), "check", "checks")
    );

    let mut notes = Vec::new();
    if !rest.is_empty() {
        let mut onward = situation.clone();
        onward.describe(rest);
        notes.push(format!("If the party continues instead: {}.", campaign.odds(&onward, rest).at_least_one.percent()));
    }
    if let Some((due, plan)) = odds.appointment.as_ref().and_then(|due| Some((due, campaign.plans.get(due.plan)?))) {
        notes.push(format!("The leg stops for “{}” on {}.", plan.title(), time_text(*due.at)));
    }
    let habitat = situation.habitat(*campaign.play.trail.clock);
    if let Some(table) = assigned(&campaign.tables.all(), &habitat) {
        notes.push(format!("Your table “{}” is in play here.", table.name));
    } else {
        notes.extend(habitat.unusual());
    }
    panel
        .child(
            el("p.figure")
                .child(text("b", &odds.at_least_one.percent()))
                .child(text("span", &[" ", &summary].concat())),
        )
        .child(text_if_any("p.verdict", &verdict(&odds)))
        .child(strip(situation, &odds.intervals))
        .child(checks(situation, &odds.intervals))
        .child(list("ul.notes", &notes))
        .child(explanation("How checks work", rule(situation)))
}

fn verdict(odds: &Odds) -> String {
    let why = match odds.intervals.first() {
        _ if odds.at_least_one.is_certain() => return "An encounter is certain.".into(),
        _ if !odds.at_least_one.is_impossible() => return String::new(),
        None => "no full hour will have passed.".into(),
        Some(first) if first.check.hits() > 0 => {
            "this interval has had its roll, and its risk is no greater now.".into()
        }
        Some(first) if first.check.method == Method::Terrain => "the chance is 0 in 10.".into(),
        Some(first) => format!("2d10 {} cannot reach 20.", signed(first.check.modifiers.total())),
    };
    ["An encounter is impossible: ", &why].concat()
}

/// The leg as a strip of intervals, light and dark.
fn strip(situation: &Situation, intervals: &[Interval]) -> El {
    let mut cells = el("ol.strip").named("Checks");
    let shown = if intervals.len() > MOST_CELLS { MOST_CELLS - 1 } else { intervals.len() };
    for interval in &intervals[..shown] {
        let in_dungeon = situation.conditions.is_dungeon();
        let is_dark = if interval.watch.is_some() {
            situation.is_night_watch(interval.from)
        } else {
            situation.house.is_night(interval.from)
        };
        let hour = hour_text(if in_dungeon { interval.to } else { interval.from });
        let cell = el("li").attr_if(is_dark || in_dungeon, "data-dark", "");
        cells.add(
            cell.child(text("small", &(hour + " "))).child(text("b", &interval.chance(Outcome::Spotted).percent())),
        );
    }
    if shown < intervals.len() {
        cells.add(
            el("li")
                .attr("data-more", "")
                .child(text("b", &format!("+{}", intervals.len() - shown)))
                .child(text("small", " more")),
        );
    }
    cells.only_if(!intervals.is_empty())
}

/// Each kind of check once, with its modifiers.
fn checks(situation: &Situation, intervals: &[Interval]) -> El {
    let mut all = el("div.checks");
    let carried = intervals.first().and_then(|first| first.carried.as_ref());
    let mut seen: Vec<&Rc<Check>> = Vec::new();
    for interval in intervals {
        let check = &interval.check;
        if seen.iter().any(|seen| Rc::ptr_eq(seen, check)) {
            continue;
        }
        let count = intervals.iter().filter(|other| Rc::ptr_eq(&other.check, check)).count();
        let title = match (interval.watch, check.method) {
            (Some(_), _) if situation.is_night_watch(interval.from) => counted(count, "night watch", "night watches"),
            (Some(_), _) => counted(count, "day watch", "day watches"),
            (None, Method::Terrain) => counted(count, "full hour", "full hours"),
            _ if !seen.is_empty() || situation.conditions.activity == Activity::Camp => {
                counted(count, "check in camp", "checks in camp")
            }
            _ => counted(count, "check on the move", "checks on the move"),
        };
        all.add(itemised(&title, check, seen.is_empty()));
        seen.push(check);
    }
    all.child(hint(match carried {
        None => "",
        Some(open) if open.spent => "The first interval has had its one encounter.",
        Some(_) => {
            "The first interval was already rolled, and quiet. Its dice are read again, so only added risk counts."
        }
    }))
}

fn itemised(title: &str, check: &Check, with_curve: bool) -> El {
    let mut rows = el("tbody");
    check.modifiers.0.iter().for_each(|(reason, value)| rows.add(table_row(&[reason, &signed(*value)])));
    let each = check.chance(Outcome::Spotted, 0).percent();
    let block = el("div.flow").child(text("h3", title));
    if check.method == Method::Terrain {
        return block
            .child(el("table.sum").child(rows.child(table_row(&[&format!("{} in 10 each", check.hits()), &each]))));
    }
    rows.add(table_row(&["Total on 2d10", &signed(check.modifiers.total())]));
    let reach = el("tbody")
        .child(table_row(&["Spotted or met, 20+", &each]))
        .child(table_row(&["Met, 25+", &check.chance(Outcome::Met, 0).percent()]));
    block.child(el("table.sum").child(rows).child(reach)).child(if with_curve { curve(check) } else { nothing() })
}

fn curve(check: &Check) -> El {
    let mut chart = chart("The 2d10 curve, shaded where the party is spotted and where it meets something");
    for roll in 2..=20 {
        let label = if roll % 3 == 2 { roll.to_string() } else { String::new() };
        chart.add(column(&label, ways_on_2d10(roll) * 10, check.read(roll).label()));
    }
    let legend = Outcome::LABELS
        .iter()
        .fold(el("p.legend"), |legend, outcome| legend.child(text("span", outcome).attr("data-shade", outcome)));
    el("div").child(chart).child(legend)
}

fn rule(situation: &Situation) -> &'static str {
    if situation.conditions.is_dungeon() {
        "Each full hour, resting or not, gets a d10: a 1 is an encounter, and the activity bonus widens that. Noise earns an extra check."
    } else if situation.uses_2d10() {
        "Each 4 hours of travel or 8 of camp that is begun gets one roll of 2d10 plus modifiers. On 20 something spots the party; on 25 they \
         meet. A mount counts as two members, a draft animal as none. Ruins come on top of these odds."
    } else {
        "Each watch spent outdoors gets one d10, and a roll at or under its chance is an encounter. The clock stops at a rolled ten-minute \
         mark within the watch. Ruins come on top of these odds."
    }
}
