//! Whatever is typed into, and forms that turn an edit into an action.

use std::rc::Rc;

use super::{El, Handler, Input, el, problem, text};
use crate::rules::clock::{DAY, HOUR, LAST_DAY, TURN, day_of};
use crate::ui::app;
use crate::ui::view::Typed;
use crate::values::read_number;

type Commit<T> = dyn Fn(&Input, &dyn Fn(&mut T));

/// Gives edits a fresh copy of a `T`, and commits the result.
pub struct Form<T>(pub Rc<Commit<T>>);

impl<T: 'static> Form<T> {
    pub fn to(&self, edit: fn(&mut T, &Input)) -> Handler {
        let commit = self.0.clone();
        Rc::new(move |input| commit(input, &|target| edit(target, input)))
    }
}

fn labelled(label: &str, control: El) -> El {
    el("label.field").child(text("span", label)).child(control)
}

/// Without a visible label. `value` reaches the handler, for a row's number.
pub fn text_input(label: &str, words: &str, value: i32, handler: Handler) -> El {
    el("input")
        .attr("type", "text")
        .named(label)
        .attr("autocomplete", "off")
        .attr(".value", words)
        .on("input", label, value, handler)
}

pub fn text_field(label: &str, placeholder: &str, words: &str, handler: Handler) -> El {
    labelled(label, text_input(label, words, 0, handler).attr("placeholder", placeholder))
}

pub fn text_area(label: &str, placeholder: &str, words: &str, handler: Handler) -> El {
    let area = el("textarea").named(label).attr("placeholder", placeholder).attr(".value", words);
    labelled(label, area.on("input", label, 0, handler))
}

/// Text that lives in the view until a button uses it.
pub fn scratch_field(label: &str, placeholder: &str) -> El {
    text_field(
        label,
        placeholder,
        &app::view().scratch,
        super::to(|input| app::show(&|view| view.scratch = input.text.clone())),
    )
}

pub fn search_field(label: &str) -> El {
    let search = super::to(|input| app::show(&|view| (view.search, view.more) = (input.text.clone(), 0)));
    labelled(label, text_input(label, &app::view().search, 0, search))
}

/// A form whose Enter key and button do the same thing.
pub fn submit_row(field: El, label: &str, handler: Handler) -> El {
    el("form.row").on("submit", label, 0, handler).child(field).child(text("button", label))
}

/// 1 for a character typed at the end or over everything, −1 for one deleted there, and 0 for any other edit.
fn keystroke(before: &str, after: &str) -> i32 {
    // A number field keeps quiet about a decimal point until the digit after it.
    let adds_one = |shorter: &str, longer: &str| {
        longer.strip_prefix(shorter).is_some_and(|added| added.trim_start_matches('.').chars().count() == 1)
    };
    if adds_one(after, before) { -1 } else { i32::from(adds_one(before, after) || adds_one("", after)) }
}

type Check = Rc<dyn Fn(&str) -> Result<i32, String>>;

/// An input that only commits what passes `check`. A run of keystrokes that ends in something invalid,
/// as 2500 does after 2, 25 and 250, puts back the value from before the run.
fn checked(input: El, label: &str, stored: &str, check: Check, handler: Handler) -> (El, El) {
    let typed = app::view().typed.clone().filter(|typed| typed.label == label);
    let (shown, error) = typed.as_ref().map_or((stored, ""), |typed| (&typed.text, &typed.error));
    let input = input.named(label).attr(".value", shown).attr_if(!error.is_empty(), "aria-invalid", "true");
    let input = input.attr_if(!error.is_empty(), "aria-describedby", "field-problem");
    let message = if error.is_empty() { problem("") } else { problem(error).attr("id", "field-problem") };

    let (before, stored) = (shown.to_string(), stored.to_string());
    let typing = move |input: &Input| {
        if input.text == before {
            return;
        }
        let (error, step) = (check(&input.text).err().unwrap_or_default(), keystroke(&before, &input.text));
        let original = typed
            .as_ref()
            .filter(|typed| step != 0 && typed.step == step && input.text.len() != usize::from(step == 1))
            .map_or(&stored, |typed| &typed.original);
        let text = if error.is_empty() { &input.text } else { original };
        if let (Ok(value), true) = (check(text), *text != stored) {
            handler(&Input { value, text: text.clone(), ..input.clone() });
        }
        let typed =
            Typed { label: input.label.clone(), text: input.text.clone(), original: original.clone(), step, error };
        app::show(&|view| view.typed = Some(typed.clone()));
    };
    (input.on("input", label, 0, Rc::new(typing)), message)
}

pub fn checked_field(label: &str, words: &str, check: fn(&str) -> Result<i32, String>, handler: Handler) -> El {
    let (input, message) =
        checked(el("input").attr("type", "text").attr("autocomplete", "off"), label, words, Rc::new(check), handler);
    labelled(label, input).child(message)
}

/// With steppers, since a phone's keypad has no minus.
pub fn number(label: &str, field: [i32; 3], handler: Handler) -> El {
    stepped_number(label, field, 1, handler)
}

pub fn stepped_number(label: &str, [value, min, max]: [i32; 3], step: i32, handler: Handler) -> El {
    let stepper = |sign: &str, word: &str, next: i32| {
        let handler = handler.clone();
        let step = move |input: &Input| {
            app::show(&|view| view.typed = None);
            handler(input);
        };
        let stepper =
            text("button", sign).attr("type", "button").on("click", label, next.max(min).min(max), Rc::new(step));
        stepper.named(&[word, label].concat()).disabled(next.max(min).min(max) == value)
    };
    let (less, more) = (stepper("−", "Decrease ", value - step), stepper("+", "Increase ", value.saturating_add(step)));
    let input = el("input")
        .attr("type", "number")
        .attr("min", &min.to_string())
        .attr("max", &max.to_string())
        .attr("inputmode", "numeric");
    let (input, message) =
        checked(input, label, &value.to_string(), Rc::new(move |typed| read_number(typed, min, max)), handler);
    el("div.field number")
        .child(text("span", label))
        .child(el("div.stepper").child(less).child(input).child(more))
        .child(message)
}

/// Day, hour and minute fields for a time. The handler gets the whole new time.
pub fn time_fields(time: i32, handler: Handler) -> El {
    let mut fields = el("div.numbers");
    let parts = [
        ("Day", [day_of(time), 1, LAST_DAY], DAY, 1),
        ("Hour", [time % DAY / HOUR, 0, 23], HOUR, 1),
        ("Minute", [time % HOUR, 0, 59], 1, TURN),
    ];
    for (label, field, minutes, step) in parts {
        let handler = handler.clone();
        let set =
            move |input: &Input| handler(&Input { value: time + (input.value - field[0]) * minutes, ..input.clone() });
        fields.add(stepped_number(label, field, step, Rc::new(set)));
    }
    fields
}
