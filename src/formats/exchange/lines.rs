//! Text copied from a PDF or a web page: one row to a line, more or less.

use super::columns::{Role, frequency_of, weight_of};
use super::draft::{Draft, dice_in, is_date};
use super::markup::one_line;
use super::sheet::Rows;
use super::{Reply, grid};
use crate::dice::Expr;
use crate::values::Choice;
use crate::world::table::{Shape, spans};

const BULLETS: [char; 9] = ['-', '*', '+', '•', '·', '–', '—', '▪', '●'];
const CONNECTORS: [&str; 12] = ["with", "and", "of", "by", "or", "plus", "to", "in", "for", "from", "about", "has"];

struct Line<'a> {
    whole: &'a str,
    bulleted: bool,
    after_blank: bool,
    ranged: Option<Ranged<'a>>,
}

/// A line that starts like a row.
#[derive(Clone, Copy)]
struct Ranged<'a> {
    on: &'a str,
    low: i32,
    high: i32,
    /// A full stop, bracket, colon, dash or tab follows the range.
    marked: bool,
    text: &'a str,
}

fn ranged(line: &str, highest: Option<i32>) -> Option<Ranged<'_>> {
    let line = line.strip_prefix(['(', '[', '#']).filter(|rest| !rest.starts_with(' ')).unwrap_or(line);
    let (word, words) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    if is_date(word) {
        return Some(Ranged { on: word, low: i32::MAX, high: i32::MAX - 1, marked: true, text: words });
    }
    let (spans, rest) = spans::leading(line, highest)?;
    let after = rest.trim_start_matches('%').trim_start_matches(' ');
    let undotted = after.strip_prefix(['.', ')', ']', ':', '\t']).map(|text| text.trim_start_matches('.'));
    // Without a space after it, such a mark is the text's own, as in "=1+1".
    let undashed = after
        .strip_prefix(['-', '–', '—', '|', '='])
        .filter(|text| text.starts_with(|next: char| next == ' ' || next.is_uppercase()));
    let text = undotted.or(undashed).unwrap_or(after);
    let is_decimal = rest.starts_with('.') && text.starts_with(|next: char| next.is_ascii_digit());
    let is_glued = text.len() == rest.len() && text.starts_with(|first: char| !first.is_uppercase() || first == 'D');
    if is_decimal || is_glued {
        return None;
    }
    let on = &line[..line.len() - rest.len()];
    Some(Ranged {
        on,
        low: spans[0].0,
        high: spans[spans.len() - 1].1,
        marked: text.len() < after.len(),
        text: text.trim(),
    })
}

pub fn read(text: &str, reply: &mut Reply) -> Result<(), String> {
    let cleaned: Vec<String> = text.lines().map(|line| one_line(&line.replace("**", "").replace("__", ""))).collect();
    let named = cleaned
        .iter()
        .filter(|line| !line.is_empty())
        .take(3)
        .find_map(|line| Expr::parse(&dice_in(line)?.0).ok().filter(|_| ranged(line, None).is_none()));
    let highest = named.map(|dice| dice.range().1);
    let mut lines = Vec::new();
    for (index, line) in cleaned.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        let item = line
            .strip_prefix(BULLETS)
            .filter(|rest| rest.starts_with([' ', '\t']) || !line.starts_with(['-', '+', '–', '*']));
        let whole = item.unwrap_or(line).trim();
        let after_blank = index > 0 && cleaned[index - 1].is_empty();
        lines.push(Line { whole, bulleted: item.is_some(), after_blank, ranged: ranged(whole, highest) });
    }
    settle_dashes(&mut lines, highest);
    if let Some(rows) = keyed_otherwise(&lines, highest) {
        grid::read(rows, "", false, reply)
    } else if is_numbered(&lines) {
        numbered(&lines, reply)
    } else if lines.iter().filter(|line| category(line.whole).is_some()).count() > 1 {
        by_frequency(&lines)?.finish(reply)
    } else {
        list(&lines)?.finish(reply)
    }
}

/// In "1 - 2 wolves" above "2 - Fog", the dash only divides.
fn settle_dashes(lines: &mut [Line], highest: Option<i32>) {
    for index in (0..lines.len()).rev() {
        let Line { whole, ranged: as_range, .. } = lines[index];
        let Some((on, text)) = whole.split_once(" - ").or(whole.split_once(" – ")) else { continue };
        let Some(&[(low, high)]) = spans::parse(on, highest).as_deref() else { continue };
        let next = lines[index + 1..].iter().take(8).find_map(|line| line.ranged);
        let follows_dashes = index > 0
            && lines[index - 1].ranged.is_some_and(|previous| previous.marked && previous.low == previous.high);
        if as_range.is_none_or(|row| !row.marked && next.map_or(follows_dashes, |next| next.low == high + 1)) {
            lines[index].ranged = Some(Ranged { on, low, high, marked: true, text });
        }
    }
}

/// "Wolf 01-40", "Wolf (40%)" and "40% Wolf", as a sheet.
fn keyed_otherwise(lines: &[Line], highest: Option<i32>) -> Option<Rows> {
    let trailing = |line: &Line| {
        let (text, key) =
            line.whole.trim_end_matches(')').rsplit_once([' ', '\t', '(', '…']).or(line.whole.rsplit_once(".."))?;
        Some(
            [key.trim_start_matches('.'), text.trim_end_matches([' ', '.', '…', ':', ',', '-', '–'])].map(String::from),
        )
    };
    let leading = |line: &Line| {
        line.whole.split_once(' ').map(|(key, text)| [key, text.trim_start_matches(['-', '–', ' '])].map(String::from))
    };
    let is_percent = |row: &[String; 2]| row[0].ends_with('%') && weight_of(&row[0]).is_some();
    let ends = |row: &[String; 2]| spans::parse(&row[0], highest).map(|spans| (spans[0].0, spans[spans.len() - 1].1));
    let keys = |line: &Line| {
        leading(line)
            .filter(is_percent)
            .or(trailing(line).filter(|row| is_percent(row) || line.ranged.is_none() && ends(row).is_some()))
    };

    let first = lines.iter().take(4).position(|line| keys(line).is_some())?;
    let rows: Vec<[String; 2]> = lines[first..].iter().map(keys).collect::<Option<_>>()?;
    let chains =
        rows.windows(2).all(|pair| ends(&pair[0]).zip(ends(&pair[1])).is_some_and(|(one, next)| one.1 + 1 == next.0));
    let has_a_range = rows.iter().filter_map(ends).any(|(low, high)| low < high);
    let header = if rows.iter().all(is_percent) { "Chance" } else { Some("Roll").filter(|_| chains && has_a_range)? };
    let titles = lines[..first].iter().map(|line| vec![line.whole.to_string()]);
    let body = [[header, "Result"].map(String::from)].into_iter().chain(rows).map(Vec::from);
    (lines.len() > first + 1 && lines[..first].iter().all(|line| line.ranged.is_none()))
        .then(|| titles.chain(body).collect())
}

/// Tells "1 Wolf, 2 Elk" from a list that happens to say "2 wolves".
fn is_numbered(lines: &[Line]) -> bool {
    let rows: Vec<Ranged> = lines.iter().filter_map(|line| line.ranged).collect();
    let Some(first) = lines.iter().position(|line| line.ranged.is_some()) else { return false };
    let in_sequence = rows.windows(2).filter(|pair| pair[0].high.saturating_add(1) == pair[1].low).count();
    let plain_rows = rows
        .iter()
        .filter(|row| row.marked || row.low != row.high || !row.text.starts_with(char::is_lowercase))
        .count();
    let is_every_line = rows.len() == lines.len() - first;
    let under_dice = first > 0
        && dice_in(lines[first - 1].whole).is_some_and(|(dice, rest)| rest.is_empty() || dice.starts_with(['d', 'D']));
    let from_the_top = rows[0].low <= 1 || is_every_line;
    in_sequence > 0 && in_sequence * 2 >= rows.len() - 1 && from_the_top
        || plain_rows * 2 > rows.len()
            && (is_every_line || rows[0].low <= 1 || under_dice)
            && (rows.len() > 1 || lines.len() - first < 3)
        || under_dice && is_every_line
}

/// Whether a line that starts with a number only carries on the row before it.
fn is_wrapped(row: Ranged, previous: Ranged, previous_text: &str, next: Option<Ranged>) -> bool {
    let expected = previous.high.saturating_add(1);
    if previous_text.is_empty() {
        return !row.text.is_empty()
            && (row.low != expected || next.is_some_and(|next| next.low == expected && next.text.is_empty()));
    }
    let reads_on = row.text.starts_with(char::is_lowercase) && previous_text.starts_with(char::is_uppercase)
        || previous_text.ends_with(',')
        || previous_text.rsplit(' ').next().is_some_and(|word| CONNECTORS.contains(&word));
    let is_inside = row.low == row.high && previous.low < previous.high && row.low <= previous.high;
    !row.marked
        && next.map_or(reads_on && row.low != expected, |next| {
            (reads_on || is_inside) && next.low == expected || reads_on && row.low < previous.high
        })
}

fn numbered(lines: &[Line], reply: &mut Reply) -> Result<(), String> {
    let (mut draft, mut previous, mut index) = (Draft::default(), None::<Ranged>, 0);
    let next_row = |from: usize| lines[from..].iter().take(8).find_map(|line| line.ranged);
    let restarts =
        |row: Ranged, previous: Option<Ranged>| row.low <= 2 && previous.is_some_and(|previous| previous.low > row.low);
    while let Some(line) = lines.get(index) {
        index += 1;
        let last_text = draft.rows.last().map_or("", |row| row.text.as_str());
        let row = line
            .ranged
            .filter(|row| previous.is_none_or(|previous| !is_wrapped(*row, previous, last_text, next_row(index))));
        let Some(row) = row else {
            let is_heading = !last_text.is_empty()
                && (line.after_blank || line.whole.starts_with('#') || dice_in(line.whole).is_some());
            if is_heading && line.ranged.is_none() && next_row(index).is_some_and(|row| restarts(row, previous)) {
                finish_numbered(std::mem::take(&mut draft), reply)?;
                previous = None;
            }
            let repeats_header = dice_in(line.whole).is_some_and(|(dice, rest)| {
                dice == draft.dice && (rest.is_empty() || rest == draft.name || Role::of(&rest) == Role::Result)
            });
            let is_footer = line.whole.starts_with(char::is_uppercase)
                && next_row(index).is_none()
                && draft.rows.last().is_some_and(|row| !row.text.is_empty());
            match previous {
                None => draft.heading(line.whole),
                Some(_) if repeats_header && draft.rows.last().is_some_and(|row| !row.text.is_empty()) => {
                    draft.note(format!("“{}” comes again among the rows, and was passed over.", line.whole))
                }
                Some(_) if line.after_blank && is_footer => {
                    draft.note(format!("“{}” stands below the rows, so it is not one of them.", line.whole))
                }
                // A column of ranges copied before its column of results.
                Some(_) => match draft.rows.iter().rposition(|row| !row.text.is_empty()).map_or(0, |last| last + 1) {
                    first_empty if first_empty + 1 < draft.rows.len() => {
                        draft.rows[first_empty].text = line.whole.into()
                    }
                    _ => draft.join(line.whole),
                },
            }
            continue;
        };
        draft.add(row.on, row.text)?;
        previous = Some(row);
    }
    finish_numbered(draft, reply)
}

fn finish_numbered(mut draft: Draft, reply: &mut Reply) -> Result<(), String> {
    // Markdown lets every item of a list be "1."
    if draft.rows.len() > 1 && draft.rows.iter().all(|row| row.on == "1") {
        draft.number_evenly();
    }
    while unfold(&mut draft)? {}
    draft.finish(reply)
}

/// Splits off a second column of rows that a PDF put on the same lines: "1 Wolf 4 Bear" above "2 Elk 5 Fog".
/// A whole table on one line comes apart the same way.
fn unfold(draft: &mut Draft) -> Result<bool, String> {
    let Some(last) = draft.rows.last().and_then(|row| spans::parse(&row.on, None)) else { return Ok(false) };
    let mut expected = last[last.len() - 1].1.saturating_add(1);
    let mut split = |text: &str| {
        let (at, row) = text.match_indices([' ', '\t']).find_map(|(at, _)| {
            let row = ranged(&text[at + 1..], None)?;
            (row.low == expected && !row.text.is_empty() && !row.text.starts_with(char::is_lowercase))
                .then_some((at, row))
        })?;
        expected = row.high.saturating_add(1);
        Some((at, row.on.to_string(), row.text.to_string()))
    };
    let on_one_line = draft.rows.len() == 1;
    let mut found: Vec<(usize, usize, String, String)> = Vec::new();
    for (index, row) in draft.rows.iter().enumerate() {
        match split(&row.text) {
            Some((at, on, text)) => found.push((index, at, on, text)),
            None if found.is_empty() && index * 2 < draft.rows.len() + 1 => {}
            None => break,
        }
    }
    while let Some((at, on, text)) =
        found.last().filter(|_| on_one_line && found.len() < 200).and_then(|last| split(&last.3))
    {
        found.push((found.len(), at, on, text));
    }
    if found.len() < 2 {
        return Ok(false);
    }
    draft.note("Several rows shared a line, and were split.".into());
    for (index, at, on, text) in found {
        draft.rows[index].text = draft.rows[index].text[..at].trim_end().into();
        draft.add(&on, &text)?;
    }
    Ok(!on_one_line)
}

/// "Common" alone, or "Common: Wolf".
fn category(line: &str) -> Option<(&'static str, &str)> {
    let (head, rest) = line.split_once([':', '\t']).unwrap_or((line, ""));
    Some((frequency_of(head).filter(|_| head.len() > 3)?.label(), rest.trim()))
}

fn by_frequency(lines: &[Line]) -> Result<Draft, String> {
    let (mut draft, mut frequency) = (Draft { shape: Shape::Frequency, ..Draft::default() }, None);
    for line in lines {
        match (category(line.whole), frequency) {
            (Some((named, results)), _) => {
                frequency = Some(named);
                results
                    .split([',', ';'])
                    .filter(|result| !result.trim().is_empty())
                    .try_for_each(|result| draft.add(named, result))?;
            }
            (None, Some(frequency)) => draft.add(frequency, line.whole)?,
            (None, None) => draft.heading(line.whole),
        }
    }
    Ok(draft)
}

fn list(lines: &[Line]) -> Result<Draft, String> {
    let mut draft = Draft::default();
    let bulleted = lines.iter().any(|line| line.bulleted);
    let set_apart = lines.len() > 2 && lines[1].after_blank && !lines[2..].iter().any(|line| line.after_blank);
    for (index, line) in lines.iter().enumerate() {
        let names_dice = || {
            dice_in(line.whole).is_some_and(|(dice, rest)| {
                let fits = Expr::parse(&dice)
                    .is_ok_and(|dice| dice.range().1 - dice.range().0 + 2 == (lines.len() - index) as i32);
                rest.is_empty()
                    || fits && !dice.starts_with(|first: char| first.is_ascii_digit())
                    || line.whole.ends_with(')') && fits
            })
        };
        let is_label = Role::of(line.whole) == Role::Result;
        let is_heading = || {
            bulleted
                || line.whole.starts_with('#')
                || line.whole.ends_with(':')
                || index == 0 && set_apart
                || is_label
                || names_dice()
        };
        match line.bulleted {
            false if draft.rows.is_empty() && index + 1 < lines.len() && is_heading() => draft.heading(line.whole),
            false if bulleted => draft.join(line.whole),
            _ => draft.add("", line.whole)?,
        }
    }
    draft.number_evenly();
    Ok(draft)
}
