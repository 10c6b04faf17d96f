//! A range of journal days as Markdown.

use crate::campaign::journal::Record;
use crate::rules::clock::hour_text;
use crate::values::words::joined;

/// Keeps the GM's text from turning into links, tags or emphasis.
pub fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if matches!(letter, '\\' | '`' | '*' | '_' | '<' | '[' | '|' | '#' | '~' | '&') {
            escaped.push('\\');
        }
        escaped.push(if letter == '\n' { ' ' } else { letter });
    }
    escaped
}

/// `records` are oldest first.
pub fn markdown(title: &str, records: &[&Record], with_dice: bool) -> String {
    let (mut text, mut day) = (format!("# {}\n", escape_markdown(title)), 0);
    for record in records {
        if std::mem::replace(&mut day, record.day()) != day {
            text += &format!("\n## Day {day}\n\n");
        }
        let line = joined(&[&record.text, &record.note], " — ");
        text += &format!("- **{}** {}\n", hour_text(*record.at), escape_markdown(&line));
        if with_dice && !record.dice.is_empty() {
            text += &format!("  - {}\n", escape_markdown(&record.dice));
        }
    }
    text
}
