//! Panels, headings and lists.

use super::{El, el, nothing, text, text_if_any};
use crate::browser::route::Screen;

/// A landmark with a heading.
pub fn panel(title: &str) -> El {
    el("section.panel").named(title).child(text("h2", title))
}

pub fn page(title: &str) -> El {
    el("div.page").child(text("h1", title))
}

pub fn row() -> El {
    el("div.row")
}

pub fn paragraph(words: &str) -> El {
    text_if_any("p", words)
}

pub fn hint(words: &str) -> El {
    text_if_any("p.hint", words)
}

pub fn problem(words: &str) -> El {
    if words.is_empty() { nothing() } else { text("p.problem", words).attr("role", "alert") }
}

pub fn empty_state(words: &str) -> El {
    text("p.empty", words)
}

pub fn fold_out(summary: &str) -> El {
    el("details").child(text("summary", summary))
}

/// A rule in a few sentences, folded away until wanted.
pub fn explanation(summary: &str, words: &str) -> El {
    fold_out(summary).child(hint(words))
}

pub fn list(tag: &'static str, items: &[String]) -> El {
    items.iter().fold(el(tag), |list, item| list.child(text("li", item))).only_if(!items.is_empty())
}

pub fn link(label: &str, screen: Screen, id: i32) -> El {
    text("a.button", label).attr("href", &screen.href(id))
}

/// A line of a list that opens something.
pub fn list_link(title: &str, detail: &str, screen: Screen, id: i32) -> El {
    el("li").child(el("a").attr("href", &screen.href(id)).child(text("b", title)).child(text("small", detail)))
}

/// One of the symbols in index.html.
pub fn icon(name: &str) -> El {
    el("svg").attr("aria-hidden", "true").child(el("use").attr("href", &["#i-", name].concat()))
}

/// `rows` is a `tbody` of [`table_row`]s.
pub fn table(name: &str, headers: &[&str], rows: El) -> El {
    let head = headers.iter().fold(el("tr"), |head, header| head.child(text("th", header).attr("scope", "col")));
    el("table").named(name).child(el("thead").child(head)).child(rows)
}

/// The first cell heads the row.
pub fn table_row(cells: &[&str]) -> El {
    let cell =
        |index: usize| if index == 0 { text("th", cells[0]).attr("scope", "row") } else { text("td", cells[index]) };
    (0..cells.len()).fold(el("tr"), |row, index| row.child(cell(index)))
}
