//! Odds as pictures. Each has words or labels too, so colour is never the only signal.

use super::{El, el, text, text_if_any};
use crate::rules::reaction::Reaction;
use crate::values::Choice;

/// A column of a [`chart`]. `percent` is its height.
pub fn column(label: &str, percent: i32, shade: &str) -> El {
    el("i").child(text_if_any("span", label)).attr("style", &format!("--size:{percent}%")).attr("data-shade", shade)
}

pub fn chart(description: &str) -> El {
    el("div.chart").attr("role", "img").named(description)
}

/// "Friendly 21%, Indifferent 34%…".
pub fn reaction_words(odds: [i32; 6]) -> String {
    let possible = (0..odds.len()).filter(|index| odds[*index] > 0);
    possible.map(|index| format!("{} {}%", Reaction::LABELS[index], odds[index])).collect::<Vec<_>>().join(", ")
}

pub fn reaction_bar(odds: [i32; 6]) -> El {
    let mut bar = el("div.stack").attr("role", "img").named(&reaction_words(odds));
    for (reaction, percent) in Reaction::LABELS.iter().zip(odds).filter(|(_, percent)| *percent > 0) {
        let label = if percent < 10 { String::new() } else { format!("{} {percent}", &reaction[..2]) };
        bar.add(column(&label, percent, reaction));
    }
    bar
}

pub fn reaction_legend() -> El {
    let key = |reaction: &str| text("span", &format!("{} {reaction}", &reaction[..2])).attr("data-shade", reaction);
    Reaction::LABELS.iter().fold(el("p.legend"), |legend, reaction| legend.child(key(reaction)))
}
