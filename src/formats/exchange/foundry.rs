//! Foundry VTT's RollTable JSON. Reads versions 9 to 13, and writes the shape of 12.

use serde_json::{Value, json};

use super::draft::Draft;
use super::flat::flatten;
use super::markup::{inline_dice, one_line, replace_between, rewrite};
use super::{MAX_ROW_BYTES, ROW_TOO_LONG, Reply};
use crate::values::words::joined;
use crate::world::table::{Shape, Span, Table};

fn after_comments(mut text: &str) -> &str {
    while let Some((_, rest)) = text.trim_start().strip_prefix(['/', '#']).and_then(|comment| comment.split_once('\n'))
    {
        text = rest;
    }
    text.trim_start()
}

/// Some tools write 6 as 6.0 or "6".
fn whole(value: &Value) -> Option<i64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.parse().ok())
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64)
}

pub fn is_json(text: &str) -> bool {
    let text = after_comments(text);
    let object = text.strip_prefix('[').unwrap_or(text).trim_start();
    object.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

/// One table, a list of them, or a compendium with one to a line.
pub fn read(text: &str, reply: &mut Reply) -> Result<(), String> {
    for document in serde_json::Deserializer::from_str(after_comments(text)).into_iter::<Value>() {
        let document = document.map_err(|error| format!("This JSON is cut short or damaged: {error}."))?;
        for table in document.as_array().map_or(std::slice::from_ref(&document), Vec::as_slice) {
            read_table(table)?.finish(reply)?;
        }
    }
    Ok(())
}

fn text_of<'a>(value: &'a Value, keys: &[&str]) -> &'a str {
    keys.iter().filter_map(|key| value[key].as_str()).find(|text| !text.is_empty()).unwrap_or_default()
}

fn read_table(table: &Value) -> Result<Draft, String> {
    let Some(results) = table["results"].as_array() else {
        return Err(match table["app"].as_str() {
            Some("watchfire") => "This is a campaign backup. Import it in Settings.",
            _ => "This JSON is not a Foundry RollTable: it has no list of results.",
        }
        .into());
    };
    let mut draft = Draft {
        name: one_line(text_of(table, &["name"])),
        dice: text_of(table, &["formula"]).trim().into(),
        ..Draft::default()
    };
    let end = |result: &Value, end: usize| whole(&result["range"][end]);
    let mut results: Vec<&Value> = results.iter().collect();
    results.sort_by_key(|result| end(result, 0).unwrap_or(i64::MAX));
    if results.iter().all(|result| end(result, 0).is_none()) {
        draft.shape = Shape::Weights;
        draft.note("The results have no ranges, so their weights are used.".into());
    }
    for result in results {
        let on = match (end(result, 0), end(result, 1)) {
            _ if draft.shape == Shape::Weights => whole(&result["weight"]).unwrap_or(1).to_string(),
            (Some(low), Some(high)) => format!("{low} to {high}"),
            _ => String::new(),
        };
        if text_of(result, &["description", "text"]).len() > MAX_ROW_BYTES {
            return Err(ROW_TOO_LONG.into());
        }
        draft.add(&on, &result_text(result))?;
    }
    Ok(draft)
}

fn result_text(result: &Value) -> String {
    let is_link = !matches!(result["type"].as_str(), Some("text")) && whole(&result["type"]) != Some(0);
    let target = text_of(result, &["documentUuid", "documentCollection", "collection"]).to_lowercase();
    let (name, text) = (one_line(text_of(result, &["name"])), from_html(text_of(result, &["description", "text"])));
    let links_table =
        is_link && (target.contains("rolltable") || target.contains("table") && result["documentUuid"].is_null());
    match (links_table, name.is_empty()) {
        (true, true) => format!("[{text}]"),
        (true, false) => joined(&[&format!("[{name}]"), &text], " "),
        _ if name == text => name,
        _ => joined(&[&name, &text], ": "),
    }
}

/// Takes a `{label}` from the start of `after`.
fn label<'a>(after: &mut &'a str) -> Option<&'a str> {
    let (label, rest) = after.strip_prefix('{')?.split_once('}')?;
    *after = rest;
    Some(label)
}

fn from_html(html: &str) -> String {
    let text = replace_between(html, "<", ">", &|tag, _| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
        let breaks = ["p", "br", "li", "div", "tr", "td", "h1", "h2", "h3", "h4"].contains(&name);
        name.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| if breaks { "\n" } else { "" }.into())
    });
    let text = text.split('\n').map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    let text = html_escape::decode_html_entities(&text).replace("&Reference[", "@Reference[");
    let text = replace_between(&text, "@", "]", &|link, after| {
        let (kind, target) =
            link.split_once('[').filter(|(kind, _)| kind.chars().all(|letter| letter.is_ascii_alphabetic()))?;
        let name = label(after).or(target.rsplit('.').next())?;
        let is_table = kind == "RollTable" || target.contains("RollTable");
        Some(if is_table { format!("[{name}]") } else { name.into() })
    });
    one_line(&replace_between(&text, "[[", "]]", &|roll, after| {
        let shown = label(after);
        let (command, formula) = roll.strip_prefix('/').and_then(|roll| roll.split_once(' ')).unwrap_or(("", roll));
        let formula = formula.split('#').next()?.trim();
        let as_words = || {
            shown.map_or_else(
                || {
                    if command.ends_with('r') || command.ends_with("roll") {
                        formula.into()
                    } else {
                        joined(&[formula, command], " ")
                    }
                },
                String::from,
            )
        };
        Some(inline_dice(formula, after).unwrap_or_else(as_words))
    }))
}

pub fn write(table: &Table) -> Result<String, String> {
    let (formula, spans) = flatten(table)?;
    let html = |text: &str| html_escape::encode_text(text).replace('@', "&#64;");
    let result = |span: &Span| {
        let text = rewrite(&table.rows[span.row].text, &html, &|dice| format!("[[{dice}]]"), &|name| {
            format!("[{}]", html(name))
        });
        json!({ "type": "text", "text": text, "weight": span.high - span.low + 1, "range": [span.low, span.high], "drawn": false })
    };
    let results: Vec<Value> = spans.iter().map(result).collect();
    Ok(format!(
        "{:#}",
        json!({ "name": table.name, "formula": formula, "results": results, "replacement": true, "displayRoll": true })
    ))
}
