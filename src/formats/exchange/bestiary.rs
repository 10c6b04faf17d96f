//! The bestiary as CSV, with columns matched by header.

use std::collections::HashMap;

use super::columns::{Role, frequency_of, header_words, is_blank};
use super::draft::{date_note, is_date};
use super::{Note, Reply, sheet};
use crate::dice::{Expr, MAX_TOTAL};
use crate::rules::surprise::Factor;
use crate::values::words::fold;
use crate::values::{Choice, Set};
use crate::world::entry::{Entry, Hours};
use crate::world::place::world;
use crate::world::table::{MAX_ROWS, spans};

struct Column {
    header: &'static str,
    /// Other headers for it, as [`header_words`] gives them.
    aliases: &'static [&'static str],
    read: fn(&mut Entry, &str) -> Result<(), String>,
    write: fn(&Entry) -> String,
    copy: fn(&mut Entry, &Entry),
}

/// Makes a [`Column`] from how one field is read and written.
macro_rules! column {
    ($header:literal, $aliases:expr, $field:ident, $read:expr, $write:expr) => {
        Column {
            header: $header,
            aliases: &$aliases,
            read: |entry, cell| $read(cell).map(|value| entry.$field = value),
            write: |entry| $write(&entry.$field),
            copy: |entry, from| entry.$field.clone_from(&from.$field),
        }
    };
}

const COLUMNS: [Column; 16] = [
    column!(
        "Name",
        ["creature", "monster", "entry", "encounter", "creature name", "monster name"],
        name,
        text,
        String::clone
    ),
    column!("Plural", ["plural name"], plural, text, String::clone),
    column!("Kind", ["type", "creature type"], kind, one, label),
    column!("Frequency", ["freq", "rarity"], frequency, |cell| frequency_of(cell).map_or_else(|| one(cell), Ok), label),
    column!("Terrains", ["terrain", "habitat", "environment"], terrains, many, labels),
    column!("Regions", ["region", "place", "places"], regions, |cell| names(cell, &world().region_names()), listed),
    column!("Climates", ["climate"], climates, many, labels),
    column!("Time", ["day or night", "day night", "time of day", "active"], time, time, label),
    column!(
        "Number",
        ["number appearing", "no appearing", "number dice", "no", "# appearing", "count", "quantity"],
        number,
        number,
        dice
    ),
    column!("XP", ["xp value", "experience", "exp"], xp, |cell| xp(cell).map(Into::into), |xp: &i32| if *xp > 0 {
        xp.to_string()
    } else {
        String::new()
    }),
    column!("Nature", ["temperament"], nature, one, label),
    column!("Traits", ["trait", "surprise traits"], traits, traits, labels),
    column!(
        "Tags",
        ["tag"],
        tags,
        |cell| names(cell, &world().tags.iter().map(String::as_str).collect::<Vec<_>>()),
        listed
    ),
    column!("Reaction", ["fixed reaction"], reaction, |cell| one(cell).map(Some), |fixed: &Option<_>| fixed
        .as_ref()
        .map(label)
        .unwrap_or_default()),
    column!("Text", ["description", "notes", "note", "doing", "what it is doing"], text, text, String::clone),
    column!("Hidden", ["hide"], hidden, yes_or_no, |hidden: &bool| if *hidden { "yes" } else { "" }.to_string()),
];

fn label<T: Choice>(choice: &T) -> String {
    choice.label().into()
}

fn labels<T: Choice>(set: &Set<T>) -> String {
    set.labels().join(", ")
}

fn listed(names: &[String]) -> String {
    names.join(", ")
}

fn dice(number: &Option<Expr>) -> String {
    number.as_ref().map(|dice| dice.text().into()).unwrap_or_default()
}

fn text(cell: &str) -> Result<String, String> {
    Ok(cell.into())
}

/// Whatever its case, accents, article, plural or American spelling.
fn find(word: &str, known: &[&str]) -> Result<usize, String> {
    let stem = |word: &str| {
        header_words(word)
            .trim_start_matches("the ")
            .trim_end_matches('s')
            .replace("odor", "odour")
            .replace("camouflaged", "camouflage")
    };
    let wanted = stem(word);
    let is_it = |name: &&str| stem(name) == wanted || name.split('/').any(|part| stem(part) == wanted);
    known.iter().position(is_it).ok_or_else(|| format!("“{word}” is not one of {}.", known.join(", ")))
}

fn one<T: Choice>(cell: &str) -> Result<T, String> {
    find(cell, T::LABELS).map(T::at)
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';', '|', '/', '\n'])
        .map(str::trim)
        .filter(|word| !["", "any", "all", "none"].contains(&&*fold(word)))
}

fn many<T: Choice>(cell: &str) -> Result<Set<T>, String> {
    words(cell).map(one).collect::<Result<Vec<T>, _>>().map(|all| Set::of(&all))
}

fn names(cell: &str, known: &[&str]) -> Result<Vec<String>, String> {
    words(cell).map(|word| find(word, known).map(|index| known[index].into())).collect()
}

fn traits(cell: &str) -> Result<Set<Factor>, String> {
    let all: Result<Vec<Factor>, _> =
        words(cell).map(|word| find(word, &Factor::LABELS[..Factor::TRAITS]).map(Factor::at)).collect();
    all.map(|all| Set::of(&all))
}

fn time(cell: &str) -> Result<Hours, String> {
    let cell = fold(cell);
    if cell == "both" || cell.contains("day") && cell.contains("night") { Ok(Hours::Any) } else { one(&cell) }
}

fn number(cell: &str) -> Result<Option<Expr>, String> {
    if is_date(cell) {
        return Err(date_note(cell));
    }
    spans::number_appearing(cell.trim_end_matches(".0")).map(Some)
}

/// XP is whole, so a mark before three digits groups thousands in any locale.
fn xp(cell: &str) -> Result<i32, String> {
    let folded = fold(cell);
    let digits = folded.trim_end_matches("xp").trim();
    let digits = [".00", ",00", ".0", ",0"].iter().find_map(|zeros| digits.strip_suffix(zeros)).unwrap_or(digits);
    let groups: Vec<&str> = digits.split([',', '.', ' ', '\'']).collect();
    let xp = groups
        .concat()
        .parse()
        .ok()
        .filter(|xp| (0..=MAX_TOTAL).contains(xp) && groups[1..].iter().all(|group| group.len() == 3));
    xp.ok_or_else(|| format!("“{cell}” is not a whole number of XP."))
}

fn yes_or_no(cell: &str) -> Result<bool, String> {
    find(cell, &["yes/y/true/1/x", "no/n/false/0"])
        .map(|index| index == 0)
        .map_err(|_| format!("“{cell}” is not yes or no."))
}

fn column_of(header: &str) -> Option<usize> {
    let words = header_words(header.get(..header.len().min(60))?);
    COLUMNS.iter().position(|column| fold(column.header) == words || column.aliases.contains(&&*words))
}

pub fn is_column(header: &str) -> bool {
    column_of(header).is_some()
}

/// A name column, and unless the GM asked for a bestiary, something that only an entry has and no roll.
pub fn is_header(row: &[String], wanted: bool) -> bool {
    let has =
        |header: &str| row.iter().any(|cell| column_of(cell).is_some_and(|index| COLUMNS[index].header == header));
    let is_rolled = row
        .iter()
        .any(|cell| matches!(Role::of(cell), Role::Roll | Role::Low | Role::Weight | Role::Slot) && cell != "#");
    has("Name")
        && (wanted || !is_rolled && ["Kind", "XP", "Terrains", "Regions", "Nature", "Plural"].into_iter().any(has))
}

pub fn read(titles: &[Vec<String>], header: &[String], rows: &[Vec<String>], reply: &mut Reply) -> Result<(), String> {
    if reply.entries.len() + rows.len() > MAX_ROWS {
        return Err("A bestiary file takes up to 10,000 rows.".into());
    }
    let mut columns: Vec<Option<usize>> = Vec::new();
    for cell in header {
        let column = column_of(cell).filter(|column| !columns.contains(&Some(*column)));
        if column.is_none() && !cell.is_empty() {
            reply.note(format!("The column “{cell}” is not one that an entry has, so it is left out."));
        }
        columns.push(column);
    }
    reply.columns.extend(columns.iter().flatten().map(|column| COLUMNS[*column].header.to_string()));
    for title in titles {
        reply.note(format!("“{}” stands above the header, so it is not an entry.", title.join(" ").trim()));
    }
    for row in rows.iter().filter(|row| *row != header) {
        let (mut entry, mut problems) = (Entry::default(), Vec::new());
        for (index, cell) in row.iter().enumerate().filter(|(_, cell)| !is_blank(cell)) {
            match columns.get(index) {
                Some(Some(column)) => {
                    let Column { header, read, .. } = &COLUMNS[*column];
                    problems
                        .extend(read(&mut entry, cell).err().map(|why| format!("{header}: {why} It is left unset.")));
                }
                Some(None) if !header[index].is_empty() => {}
                _ => problems.push(format!(
                    "“{cell}” is under no header, so it is left out. A stray separator may have shifted this row."
                )),
            }
        }
        if fold(&entry.name) == "total" {
            reply.note("The Total row is left out.".into());
            continue;
        } else if entry.name.is_empty() {
            reply.note(format!("The row “{}” has no name, so it is left out.", row.join(" ").trim()));
            continue;
        }
        let row = Some(reply.entries.len() as i32);
        reply.notes.extend(problems.into_iter().map(|text| Note { table: None, row, text }));
        reply.entries.push(entry);
    }
    Ok(())
}

/// An entry that replaces one of `known` keeps whatever the file has no column for.
pub fn keep_the_rest(reply: &mut Reply, known: &[Entry]) {
    let known: HashMap<String, &Entry> = known.iter().map(|entry| (fold(&entry.name), entry)).collect();
    for entry in &mut reply.entries {
        let Some(old) = known.get(&fold(&entry.name)) else { continue };
        let absent = COLUMNS.iter().filter(|column| !reply.columns.iter().any(|header| header == column.header));
        absent.for_each(|column| (column.copy)(entry, old));
    }
}

pub fn write(entries: &[Entry]) -> String {
    let header = COLUMNS.iter().map(|column| column.header.into()).collect();
    let rows = entries.iter().map(|entry| COLUMNS.iter().map(|column| (column.write)(entry)).collect());
    sheet::write(&[header].into_iter().chain(rows).collect())
}
