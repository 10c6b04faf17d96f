//! CSV and TSV: finding the separator, and writing cells that a spreadsheet keeps as text.

use super::columns::is_key;
use super::markup::one_line;
use super::{bestiary, grid};
use crate::world::table::{Shape, Table, spans};

pub const SLOT_HEADER: &str = "2–20 slot";
/// Enough to tell a sheet from prose.
const SAMPLE_ROWS: usize = 60;

pub type Rows = Vec<Vec<String>>;

fn split(text: &str, separator: u8, most: usize) -> Rows {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let records = reader.records().map_while(Result::ok);
    let rows = records.map(|record| record.iter().map(|cell| unguard(cell.trim())).collect::<Vec<_>>());
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).take(most).collect()
}

/// `None` if the text is not a sheet.
pub fn read(text: &str, wants_bestiary: bool) -> Result<Option<Rows>, String> {
    let stated = text
        .split_once('\n')
        .and_then(|(first, rest)| Some((*first.trim_matches('"').strip_prefix("sep=")?.as_bytes().first()?, rest)));
    let likeliest = || {
        let scored = [b',', b';', b'\t']
            .map(|separator| (score(&split(text, separator, SAMPLE_ROWS), separator, wants_bestiary), separator));
        scored
            .into_iter()
            .filter(|(score, _)| *score > 0)
            .max_by_key(|(score, _)| *score)
            .map(|(_, separator)| (separator, text))
    };
    let Some((separator, text)) = stated.or_else(likeliest) else { return Ok(None) };
    // People type a space after the separator, which would hide an opening quote from the reader.
    let mark = char::from(separator);
    let mut spaced = String::with_capacity(text.len());
    for (index, part) in text.split('"').enumerate() {
        let is_outside = index % 2 == 0 && part.trim_end_matches(' ').ends_with(mark);
        spaced += if index > 0 { "\"" } else { "" };
        spaced += if is_outside { part.trim_end_matches(' ') } else { part };
    }
    let rows = split(&spaced, separator, usize::MAX);
    if spaced.matches('"').count() % 2 == 1
        && let Some(row) = rows
            .iter()
            .position(|row| row.iter().any(|cell| cell.contains('\n') && spaced.trim_end().ends_with(cell.as_str())))
    {
        return Err(format!(
            "A quotation mark in row {} is never closed, so the rows after it cannot be told apart.",
            row + 1
        ));
    }
    let mut rows: Rows = rows
        .into_iter()
        .map(|row| row.iter().map(|cell| cell.lines().map(one_line).collect::<Vec<_>>().join("\n")).collect())
        .collect();
    rejoin_overflow(&mut rows, mark);
    Ok(Some(rows))
}

/// In a typed two-column sheet, "1-3,Wolves, hungry" has a separator inside its last cell.
fn rejoin_overflow(rows: &mut Rows, separator: char) {
    let filled = |row: &Vec<String>| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let width = grid::header_at(rows).map_or(2, |header| filled(&rows[header]));
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    for row in rows.iter_mut().filter(|row| is_ragged && width == 2 && separator != '\t' && filled(row) > 2) {
        if is_key(&row[0]) && !is_key(&row[1]) {
            let last = filled(row);
            row[1] = row[1..last].join(&format!("{separator} "));
            row.truncate(2);
        }
    }
}

/// How much the rows look like a sheet. Zero is not at all.
fn score(rows: &Rows, separator: u8, wants_bestiary: bool) -> usize {
    let wide: Vec<&Vec<String>> = rows.iter().filter(|row| row.len() > 1).collect();
    if wants_bestiary && separator == b',' && rows.first().is_some_and(|row| bestiary::is_column(&row[0])) {
        return 1;
    }
    // "51,52 Elk" is a list of rolls, not two cells.
    let first = |row: &[String]| row[0].parse::<i32>().ok();
    let counts_up = wide.len() > 1
        && wide.windows(2).all(|pair| first(pair[0]).is_some_and(|roll| first(pair[1]) == roll.checked_add(1)));
    let runs_on = |row: &[String]| {
        separator == b','
            && !counts_up
            && row.len() == 2
            && is_key(&row[0])
            && spans::leading(&row[1], None).is_some_and(|(next, _)| {
                spans::parse(&row[0], None).is_some_and(|first| next[0].0 == first[0].1 + 1 || row[1].starts_with('0'))
            })
    };
    let keyed = wide.iter().filter(|row| row.iter().take(3).any(|cell| is_key(cell)) && !runs_on(row)).count();
    if let Some(header) = grid::header_at(rows).filter(|header| rows[*header].len() > 1) {
        let known = grid::known_headers(&rows[header]);
        if known > 1 || wide.len() * 2 > rows.len() && known + keyed > 0 {
            return 1_000 + known;
        }
    }
    let padded = wide.iter().all(|row| row[1..].iter().all(String::is_empty)) && wide.len() == rows.len();
    if keyed * 2 > rows.len() || padded || separator == b'\t' && wide.len() * 2 > rows.len() { keyed + 1 } else { 0 }
}

/// A spreadsheet would run this as a formula, or turn it into a number or a date.
fn needs_guard(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    let is_datelike = cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.contains(['-', '/'])
        && !cell.contains(char::is_alphabetic);
    cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']) || is_datelike
}

fn unguard(cell: &str) -> String {
    let cell = cell
        .strip_prefix("=\"")
        .and_then(|quoted| quoted.strip_suffix('"'))
        .filter(|inside| is_key(inside))
        .unwrap_or(cell);
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest) || is_key(rest)).unwrap_or(cell).into()
}

/// With a byte-order mark, without which Excel garbles accents.
pub fn write(rows: &Rows) -> String {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer
            .write_record(row.iter().map(|cell| if needs_guard(cell) { format!("'{cell}") } else { cell.clone() }));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

pub fn write_table(table: &Table) -> String {
    let header = match table.shape {
        Shape::Dice => &table.dice,
        Shape::Weights => "Weight",
        Shape::Frequency => "Frequency",
        Shape::Slots => SLOT_HEADER,
    };
    let highest = crate::dice::Expr::parse(&table.dice).ok().map(|dice| dice.range().1);
    // Ranges take an en dash, which no spreadsheet reads as a date.
    let on = |on: &str| {
        spans::parse(on, highest)
            .filter(|_| table.shape != Shape::Weights)
            .map_or(on.into(), |spans| spans::write(&spans))
    };
    let rows = table.rows.iter().map(|row| vec![on(&row.on), row.text.clone()]);
    write(&[vec![header.into(), "Result".into()]].into_iter().chain(rows).collect())
}
