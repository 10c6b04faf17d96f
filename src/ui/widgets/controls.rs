//! Buttons, chips and boxes: whatever takes one tap.

use std::rc::Rc;

use super::{El, Handler, Input, el, icon, text, text_if_any};
use crate::campaign::Action;
use crate::ui::app;
use crate::values::words::signed;
use crate::values::{Choice, Set};

pub fn button(label: &str, value: i32, handler: Handler) -> El {
    text("button", label).attr("type", "button").on("click", label, value, handler)
}

pub fn primary(button: El) -> El {
    button.styled("button.primary")
}

/// The label shows where there is room, and always names the button.
pub fn icon_button(symbol: &str, label: &str, value: i32, handler: Handler) -> El {
    let button = el("button.icon").attr("type", "button").attr("title", label).on("click", label, value, handler);
    button.child(icon(symbol)).child(text("span", label))
}

/// `name` is what Undo will call it.
pub fn does(name: &'static str, action: Action) -> Handler {
    Rc::new(move |_| app::act(name, action.clone()))
}

pub fn action_button(label: &str, name: &'static str, action: Action) -> El {
    button(label, 0, does(name, action))
}

fn chip(kind: &str, group: &str, label: &str, detail: &str, (index, on): (usize, bool), handler: Handler) -> El {
    let input = el("input").attr("type", kind).attr("name", group).attr(".checked", if on { "on" } else { "" });
    let face = text("span", label).child(text_if_any("small", detail));
    el("label.chip").child(input.on("change", group, index as i32, handler)).child(face)
}

fn group(label: &str) -> El {
    el("fieldset.chips").child(text("legend", label))
}

/// A modifier as a chip carries it.
pub fn carried(modifier: i32) -> String {
    if modifier == 0 { String::new() } else { [" ", &signed(modifier)].concat() }
}

pub fn radios(label: &str, options: &[&str], modifiers: &[i32], selected: usize, handler: Handler) -> El {
    let mut chips = group(label).attr("role", "radiogroup");
    for (index, option) in options.iter().enumerate() {
        let detail = carried(modifiers.get(index).copied().unwrap_or(0));
        chips.add(chip("radio", label, option, &detail, (index, index == selected), handler.clone()));
    }
    chips
}

pub fn choice<T: Choice>(label: &str, selected: T, modifiers: &[i32], handler: Handler) -> El {
    radios(label, T::LABELS, modifiers, selected.index(), handler)
}

pub fn checkbox(label: &str, modifier: i32, value: usize, on: bool, handler: Handler) -> El {
    chip("checkbox", label, label, &carried(modifier), (value, on), handler)
}

pub fn toggle(label: &str, on: bool, handler: Handler) -> El {
    checkbox(label, 0, 0, on, handler)
}

/// A bit of `ticked` to each option.
pub fn checkboxes(label: &str, options: &[&str], ticked: u32, handler: Handler) -> El {
    let mut chips = group(label);
    for (index, option) in options.iter().enumerate() {
        chips.add(chip("checkbox", label, option, "", (index, ticked >> index & 1 == 1), handler.clone()));
    }
    chips
}

pub fn several<T: Choice>(label: &str, ticked: Set<T>, handler: Handler) -> El {
    checkboxes(label, T::LABELS, ticked.bits(), handler)
}

/// Boxes for a list of names. The handler gets the name as its text, for [`tick_name`].
pub fn names(label: &str, options: &[&'static str], ticked: &[String], handler: Handler) -> El {
    let bits =
        options.iter().rev().fold(0, |bits, option| bits << 1 | u32::from(ticked.iter().any(|name| name == option)));
    let known = options.to_vec();
    checkboxes(
        label,
        options,
        bits,
        Rc::new(move |input| handler(&Input { text: known[input.index()].into(), ..input.clone() })),
    )
}

pub fn tick_name(names: &mut Vec<String>, input: &Input) {
    names.retain(|name| *name != input.text);
    names.extend(input.on.then(|| input.text.clone()));
}

pub fn strs(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}

/// A select without a visible label or a handler.
pub fn menu(label: &str, options: &[&str], selected: &str) -> El {
    let menu = el("select").named(label).attr(".value", selected);
    options.iter().fold(menu, |menu, option| menu.child(text("option", option).attr("value", option)))
}

/// The handler gets the option's index and its words.
pub fn select(label: &str, options: &[&str], selected: usize, handler: Handler) -> El {
    let menu = menu(label, options, options.get(selected).unwrap_or(&""));
    let known: Vec<String> = options.iter().map(|option| option.to_string()).collect();
    let chosen = move |input: &Input| {
        let value = known.iter().position(|option| *option == input.text).unwrap_or(0) as i32;
        handler(&Input { value, ..input.clone() });
    };
    el("label.field").child(text("span", label)).child(menu.on("change", label, 0, Rc::new(chosen)))
}

/// A select whose first option stands for none. The handler gets −1 for that.
pub fn select_or(label: &str, none: &str, options: &[&str], selected: Option<usize>, handler: Handler) -> El {
    let shifted = move |input: &Input| handler(&Input { value: input.value - 1, on: input.value > 0, ..input.clone() });
    select(label, &[&[none], options].concat(), selected.map_or(0, |index| index + 1), Rc::new(shifted))
}

/// Its file reaches the open screen the way a dropped one does.
pub fn file_picker(label: &str) -> El {
    el("label.chip").child(el("input").attr("type", "file")).child(text("span", label))
}

/// Reveals the next stretch of a long list.
pub fn show_more(label: &str, has_more: bool) -> El {
    button(label, 0, super::to(|_| app::show(&|view| view.more += 1))).only_if(has_more)
}
