//! Markdown tables, with Obsidian dice-roller's headers, block ids and nested rolls.

use super::columns::{Role, is_key};
use super::draft::dice_in;
use super::flat::flatten;
use super::markup::{inline_dice, one_line, replace_between, rewrite};
use super::sheet::Rows;
use super::{Reply, bestiary, grid};
use crate::formats::recap::escape_markdown;
use crate::values::words::{counted, fold};
use crate::world::table::Table;
use crate::world::table::text::{Token, tokens};

/// Escaped ASCII waits in the private use area while the markup around it is read.
const ESCAPED: u32 = 0xF_0000;

fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|letter| " \t|:->".contains(letter))
}

/// A rule under a header makes a table, and so do bars on every line.
pub fn has_table(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    lines().any(is_rule) || lines().count() > 1 && lines().all(|line| line.contains('|') && !line.contains(['\t', '"']))
}

#[derive(Default)]
struct Block<'a> {
    heading: &'a str,
    id: &'a str,
    lines: Vec<&'a str>,
}

pub fn read(text: &str, wants_bestiary: bool, reply: &mut Reply) -> Result<(), String> {
    let (mut blocks, mut heading, mut in_table) = (Vec::<Block>::new(), "", false);
    let mut outside = Vec::new();
    let mut lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end()).peekable();
    let ruled = text.lines().any(is_rule);
    while let Some(line) = lines.next() {
        let is_header = lines.peek().is_some_and(|next| is_rule(next));
        if line.contains('|') && (in_table || is_header || !ruled || line.starts_with('|')) {
            // Rows after a blank line, with no header of their own, carry on the table above.
            if blocks.is_empty() || is_header || !heading.is_empty() {
                blocks.push(Block { heading: std::mem::take(&mut heading), ..Block::default() });
            }
            blocks.last_mut().into_iter().for_each(|block| block.lines.extend((!is_rule(line)).then_some(line)));
            in_table = true;
            continue;
        }
        in_table = false;
        match (line.strip_prefix('^'), blocks.last_mut()) {
            (Some(id), Some(block)) if block.id.is_empty() => block.id = id,
            _ if line.starts_with('#') || line.starts_with("**") && line.ends_with("**") => heading = line,
            _ => outside.extend((!line.is_empty()).then_some(line)),
        }
    }

    let name_of = |block: &Block| match block.heading.trim_start_matches('#').trim() {
        "" => block.id.replace('-', " "),
        heading => plain(heading, &|id| id.into()),
    };
    let linked = |id: &str| {
        blocks.iter().take(super::MAX_TABLES).find(|block| block.id == id).map_or(id.replace('-', " "), name_of)
    };
    for block in &blocks {
        let mut rows: Rows =
            block.lines.iter().map(|line| cells(line).iter().map(|cell| plain(cell, &linked)).collect()).collect();
        // The row above the rule is the header, whatever its words.
        if let Some(header) = rows.first_mut().filter(|header| ruled && !header.iter().any(|cell| is_key(cell)))
            && header.iter().all(|cell| Role::of(cell) == Role::Other && !bestiary::is_column(cell))
            && let Some(last) = header.last_mut().filter(|last| !last.is_empty() && dice_in(last).is_none())
            && block.lines.len() > 1
            && !cells(block.lines[1]).iter().any(|cell| is_key(cell.trim()))
        {
            reply.note(format!("“{last}” is read as a header."));
            *last = "Result".into();
        }
        grid::read(rows, &name_of(block), wants_bestiary, reply)?;
    }
    if let Some(first) = outside.first() {
        let lines = counted(outside.len(), "line outside the tables is", "lines outside the tables are");
        reply.note(format!("{lines} not imported, starting with “{first}”."));
    }
    Ok(())
}

fn hide_escapes(text: &str) -> String {
    let (mut hidden, mut letters) = (String::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        let escaped = if letter == '\\' { letters.next_if(char::is_ascii_punctuation) } else { None };
        hidden.push(escaped.and_then(|escaped| char::from_u32(ESCAPED + escaped as u32)).unwrap_or(letter));
    }
    hidden
}

fn cells(line: &str) -> Vec<String> {
    let line = hide_escapes(line);
    // A wiki link's alias has a bar of its own.
    let line = replace_between(&line, "[[", "]]", &|link, _| Some(format!("[[{}]]", link.replace('|', "\u{F007C}"))));
    let line = line.strip_prefix('|').unwrap_or(&line);
    line.strip_suffix('|').unwrap_or(line).split('|').map(String::from).collect()
}

/// A cell as row text. `linked` gives the name of the table with a block id.
fn plain(cell: &str, linked: &dyn Fn(&str) -> String) -> String {
    let mut text = replace_between(&hide_escapes(cell), "`", "`", &|code, after| {
        let roll = code.split_once(':').filter(|(command, _)| command.starts_with("dice")).map(|(_, roll)| roll.trim());
        let Some(roll) = roll.and_then(|roll| roll.split('\u{F007C}').next()) else { return Some(code.into()) };
        Some(match roll.split_once("[[") {
            Some((_, link)) => format!("[{}]", linked(link.trim_end_matches(']').rsplit('^').next()?)),
            None => inline_dice(roll, after).unwrap_or_else(|| roll.into()),
        })
    });
    text = replace_between(&text, "[[", "]]", &|link, _| link.rsplit('\u{F007C}').next().map(String::from));
    text = replace_between(&text, "[", ")", &|link, _| {
        link.split_once("](").filter(|(words, _)| !words.contains(']')).map(|(words, _)| words.into())
    });
    for mark in ["**", "__", "*", "_"] {
        let is_emphasis = |words: &str, after: &str| {
            !words.is_empty() && words.trim() == words && (mark.len() == 2 || !after.starts_with(char::is_alphanumeric))
        };
        text = replace_between(&text, mark, mark, &|words, after| is_emphasis(words, after).then(|| words.into()));
    }
    let text = ["<br>", "<br/>", "<br />"].iter().fold(text, |text, tag| text.replace(tag, " "));
    let unhide = |letter: char| {
        (letter as u32).checked_sub(ESCAPED).filter(|code| *code < 128).and_then(char::from_u32).unwrap_or(letter)
    };
    one_line(&html_escape::decode_html_entities(&text).chars().map(unhide).collect::<String>())
}

/// Writes the first table and each one that it leads to. `note` is the file's name, which Obsidian's links need.
pub fn write(note: &str, tables: &[Table]) -> Result<String, String> {
    let find = |name: &str| {
        let name = fold(name);
        if fold(&tables[0].name) == name { Some(0) } else { tables.iter().rposition(|table| fold(&table.name) == name) }
    };
    let id = |index: usize| {
        let slug: String = fold(&tables[index].name)
            .chars()
            .map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' })
            .collect();
        format!("{}-{}", slug.trim_matches('-'), index + 1)
    };
    let link = |name: &str| {
        find(name).map_or(escape_markdown(&format!("[{name}]")), |index| format!("`dice: [[{note}^{}]]`", id(index)))
    };
    let (mut text, mut wanted, mut next) = (String::new(), vec![0], 0);
    while let Some(&index) = wanted.get(next) {
        let table = &tables[index];
        let (formula, spans) = flatten(table)?;
        text += &format!("## {}\n\n| dice: {formula} | Result |\n| --- | --- |\n", escape_markdown(&table.name));
        for span in spans {
            let row = &table.rows[span.row].text;
            let range =
                if span.low == span.high { span.low.to_string() } else { format!("{}-{}", span.low, span.high) };
            text += &format!(
                "| {range} | {} |\n",
                rewrite(row, &escape_markdown, &|dice| format!("`dice: {dice}`"), &link)
            );
            for token in tokens(row) {
                if let Token::Name(name) = token {
                    wanted.extend(find(name).filter(|other| !wanted.contains(other)));
                }
            }
        }
        text += &format!("\n^{}\n\n", id(index));
        next += 1;
    }
    Ok(text)
}
