//! The keypad for the GM's own dice, and the dice tray.

use crate::campaign::Action;
use crate::dice::{Chance, Distribution, Expr, Need, Purpose, Roll};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::{number as number_text, range};

const KEYS: [&str; 12] = ["7", "8", "9", "4", "5", "6", "1", "2", "3", "−", "0", "Delete"];
const MOST_COLUMNS: usize = 40;

pub fn keypad() -> El {
    let view = app::view();
    let Some(asking) = &view.asking else { return nothing() };
    let (need, (low, high)) = (&asking.need, asking.need.dice.range());
    let nth = if need.purpose == Purpose::Check { format!(" {}", need.interval + 1) } else { String::new() };
    let press = to(|input| {
        app::show(&|view| match input.label.as_str() {
            "Delete" => _ = view.scratch.pop(),
            key => view.scratch += key,
        });
    });
    let typed = to(|input| app::show(&|view| view.scratch = input.text.clone()));
    let field = text_input("Total", &view.scratch, 0, typed).attr("inputmode", "none").attr("autofocus", "");
    let keys = KEYS.iter().fold(el("div.keypad"), |keys, key| {
        keys.child(button(key, 0, press.clone()).disabled(*key == "−" && low >= 0))
    });
    el("form.flow")
        .on("submit", "", 0, to(|_| enter()))
        .child(
            text("p.headline", &format!("{}{nth}: roll {}", need.purpose.label(), need.dice.text()))
                .attr("role", "status"),
        )
        .child(hint(&format!(
            "Type the total, {}, without modifiers. No such die? Let the app roll it.",
            range(low, high)
        )))
        .child(field)
        .child(problem(&view.result))
        .child(keys)
        .child(text("button.primary", "Enter"))
        .child(
            row()
                .child(button("Roll this one for me", 0, to(roll_for_me)))
                .child(button("Roll the rest for me", 1, to(roll_for_me)).only_if(asking.action.is_some())),
        )
}

fn enter() {
    let Some((need, typed)) =
        app::view().asking.as_ref().map(|asking| (asking.need.clone(), app::view().scratch.clone()))
    else {
        return;
    };
    match need.dice.read_typed(&typed) {
        Ok(total) => answer(need.typed(total), false),
        Err(why) => app::show(&|view| (view.result, view.scratch) = (why.clone(), String::new())),
    }
}

fn throw(need: &Need) -> Roll {
    let mut roll = need.typed(0);
    app::with_dice(&mut |dice| roll = dice.throw(need));
    roll
}

fn roll_for_me(input: &Input) {
    let asking = app::view().asking.clone();
    asking.inspect(|asking| answer(throw(&asking.need), input.value == 1));
}

fn answer(roll: Roll, app_rolls_the_rest: bool) {
    let Some(mut asking) = app::view().asking.clone() else { return };
    asking.script.set(roll.clone());
    app::resume(&asking.name, asking.action.unwrap_or(Action::Retype(roll)), asking.script, app_rolls_the_rest);
}

fn tray_dice() -> Result<Expr, String> {
    let typed = app::view().scratch.clone();
    let dice = Expr::parse(if typed.is_empty() { "2d6" } else { &typed }).map_err(|error| error.to_string())?;
    if dice.sides().is_empty() { Err("There is no die in that. Write it like 2d6+1.".into()) } else { Ok(dice) }
}

fn roll_in_tray() {
    if let Ok(dice) = tray_dice() {
        let roll = throw(&Need { purpose: Purpose::Table, interval: 0, dice });
        app::show(&|view| {
            (view.result, view.numbers[0]) = (format!("{}: {}", roll.dice.text(), roll.result()), Some(roll.total))
        });
    }
}

pub fn dice_tray() -> El {
    let quick = to(|input| {
        app::show(&|view| view.scratch = input.label.clone());
        roll_in_tray();
    });
    let usual = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d10"]
        .iter()
        .fold(row(), |row, dice| row.child(button(dice, 0, quick.clone())));
    el("div.flow")
        .child(usual)
        .child(submit_row(scratch_field("Dice", "2d6"), "Roll", to(|_| roll_in_tray())))
        .child(text("p.headline", &app::view().result).attr("role", "status"))
        .child(tray_dice().map_or_else(|why| problem(&why), |dice| distribution(&dice)))
}

fn distribution(dice: &Expr) -> El {
    let ((low, high), rolled) = (dice.range(), app::view().numbers[0]);
    let Some(all) = Distribution::of(dice) else {
        return hint(&format!(
            "Gives {}. It still rolls, but has too many outcomes for its odds to be shown.",
            range(low, high)
        ));
    };
    let groups: Vec<&[(i32, u128)]> = all.outcomes.chunks(all.outcomes.len().div_ceil(MOST_COLUMNS)).collect();
    let ways = |group: &[(i32, u128)]| group.iter().map(|outcome| outcome.1).sum::<u128>();
    let tallest = groups.iter().map(|group| ways(group)).max().unwrap_or(1);
    let likeliest =
        all.outcomes.iter().fold((low, 0), |best, outcome| if outcome.1 > best.1 { *outcome } else { best }).0;
    let is_even = all.outcomes.iter().all(|outcome| outcome.1 == all.outcomes[0].1);
    let peak = if is_even { "Each total has".into() } else { format!("The peak is {}, with", number_text(likeliest)) };
    let words = format!("Gives {}. {peak} {}.", range(low, high), all.chance(likeliest).percent());
    let mut chart = chart("The chance of each total");
    for (index, group) in groups.iter().enumerate() {
        let label = if index % groups.len().div_ceil(8) == 0 { number_text(group[0].0) } else { String::new() };
        let shade = if group.iter().any(|outcome| Some(outcome.0) == rolled) { "met" } else { "quiet" };
        chart.add(column(&label, Chance { ways: ways(group), out_of: tallest }.per_mille() / 10, shade));
    }
    el("div").child(chart).child(hint(&words))
}
