//! Turns rows of cells, from a sheet or a Markdown table, into tables.

use super::columns::{Role, bare_key, frequency_of, is_blank, is_key, is_range, weight_of};
use super::draft::{Draft, dice_in};
use super::sheet::Rows;
use super::{Reply, bestiary};
use crate::values::Choice;
use crate::values::words::{fold, joined};
use crate::world::table::{MAX_ROWS, Shape, TOO_MANY_ROWS, spans};

const MOST_TITLE_ROWS: usize = 20;
const MOST_COLUMNS: usize = 100;
const TOO_MANY_COLUMNS: &str = "A sheet takes up to 100 columns.";

fn filled(row: &[String]) -> Vec<&str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}

/// How many of the row's cells name a column of a table or a bestiary.
pub fn known_headers(row: &[String]) -> usize {
    row.iter().filter(|cell| Role::of(cell) != Role::Other || bestiary::is_column(cell)).count()
}

fn first_roll(cell: &str) -> Option<i32> {
    spans::parse(bare_key(cell), None).map(|spans| spans[0].0)
}

fn is_header(row: &[String]) -> bool {
    let cells = filled(row);

    let is_data = |cell: &&str| is_key(cell) && Role::of(cell) != Role::Slot;
    cells.len() > 1 && known_headers(row) > 0 && !cells.iter().any(is_data) && !is_blank(cells[0])
}

/// Of the rows above the first with a range or weight, the one that names the most columns.
pub fn header_at(rows: &[Vec<String>]) -> Option<usize> {
    let known = |index: &usize| known_headers(&rows[*index]);
    let is_data = |index: &usize| {
        !is_header(&rows[*index])
            && rows[*index].first().is_some_and(|cell| is_range(cell))
            && filled(&rows[*index]).len() > 1
    };
    let top: Vec<usize> = (0..rows.len().min(MOST_TITLE_ROWS)).take_while(|index| !is_data(index)).collect();
    // In "Wolves, 2d4" above "Bandits, 1d6", the dice count creatures.
    let counts = |index: usize| {
        let has_dice = |row: usize| rows.get(row).and_then(|row| dice_in(row.get(1)?)).is_some();
        has_dice(index) && (has_dice(index + 1) || has_dice(index.wrapping_sub(1)))
    };
    let best = top.iter().copied().filter(|index| is_header(&rows[*index]) && !counts(*index)).rev().max_by_key(known);
    // With no known word, a full row of words just above the first range is still the header.
    best.or(top
        .last()
        .copied()
        .filter(|last| top.len() < rows.len().min(MOST_TITLE_ROWS) && filled(&rows[*last]).len() > 1))
}

pub fn read(mut rows: Rows, name: &str, wants_bestiary: bool, reply: &mut Reply) -> Result<(), String> {
    rows.retain(|row| !filled(row).is_empty());
    if rows.iter().any(|row| filled(row).len() > MOST_COLUMNS) {
        return Err(TOO_MANY_COLUMNS.into());
    }
    let mut rows = &rows[..];
    while !rows.is_empty() {
        let header = header_at(rows)
            .or((rows[0].len() == 1 && Role::of(&rows[0][0]) != Role::Other || wants_bestiary).then_some(0));
        if let Some(header) = header.filter(|header| bestiary::is_header(&rows[*header], wants_bestiary)) {
            return bestiary::read(&rows[..header], &rows[header], &rows[header + 1..], reply);
        }
        let is_title = |row: &&Vec<String>| filled(row).len() == 1 && !is_key(filled(row)[0]);
        let titles = header.unwrap_or_else(|| {
            Some(rows.iter().take_while(is_title).count()).filter(|count| *count < rows.len()).unwrap_or(0)
        });
        let first = titles + usize::from(header.is_some());
        let end = first + body_length(&rows[first..], header.map(|header| &rows[header]));
        let sheet = Sheet::new(header.map_or(&[], |header| &rows[header]), &rows[first..end])?;
        sheet.tables(name, &rows[..titles], reply)?;
        rows = &rows[end..];
    }
    Ok(())
}

/// Another table begins at a new header, or its title, where the rolls start again.
fn body_length(rows: &[Vec<String>], header: Option<&Vec<String>>) -> usize {
    let low = |row: &Vec<String>| first_roll(filled(row).first()?);
    let first = rows.first().and_then(low);
    let restarts = |index: &usize| {
        header.is_some()
            && first.is_some()
            && is_header(&rows[*index])
            && rows.get(index + 1).and_then(low).is_some_and(|low| low <= 2)
    };
    let Some(next) = (1..rows.len()).find(restarts) else { return rows.len() };
    next - usize::from(next > 1 && filled(&rows[next - 1]).len() == 1 && low(&rows[next - 1]).is_none())
}

struct Column<'a> {
    header: &'a str,
    role: Role,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn mostly(&self, test: &dyn Fn(&str) -> bool) -> bool {
        let cells = || self.cells.iter().filter(|cell| !is_blank(cell)).take(200);
        cells().filter(|cell| test(cell)).count() * 2 > cells().count()
    }

    fn has_spans(&self) -> bool {
        self.cells.iter().any(|cell| is_range(cell) && weight_of(cell).is_none())
    }

    /// Its ranges follow on from one another, as rolls do and counts do not.
    fn runs_in_order(&self) -> bool {
        let all: Vec<(i32, i32)> =
            self.cells.iter().filter_map(|cell| spans::parse(bare_key(cell), None)).flatten().collect();
        self.has_spans() && all.len() > 1 && all.windows(2).all(|pair| pair[0].1 + 1 == pair[1].0)
    }

    fn is_key(&self) -> bool {
        matches!(self.role, Role::Roll | Role::Low | Role::Slot | Role::Weight | Role::Frequency)
    }
}

struct Sheet<'a> {
    columns: Vec<Column<'a>>,
    /// How many repeats of the header were passed over.
    repeats: usize,
}

impl<'a> Sheet<'a> {
    fn new(header: &'a [String], rows: &'a [Vec<String>]) -> Result<Self, String> {
        let body: Vec<&Vec<String>> = rows.iter().filter(|row| filled(row) != filled(header)).collect();
        if body.len() > 2 * MAX_ROWS {
            return Err(TOO_MANY_ROWS.into());
        }
        let mut used: Vec<usize> =
            body.iter().flat_map(|row| (0..row.len()).filter(|index| !row[*index].is_empty())).collect();
        used.sort_unstable();
        used.dedup();
        if used.len() > MOST_COLUMNS {
            return Err(TOO_MANY_COLUMNS.into());
        }
        let cell = |row: &'a [String], index: usize| row.get(index).map_or("", String::as_str);
        let column = |index: usize| Column {
            header: cell(header, index),
            role: Role::of(cell(header, index)),
            cells: body.iter().map(|row| cell(row, index)).collect(),
        };
        let mut sheet = Self { columns: used.into_iter().map(column).collect(), repeats: rows.len() - body.len() };
        sheet.settle_roles();
        Ok(sheet)
    }

    /// Checks each header against its cells, and works out the columns that have none.
    fn settle_roles(&mut self) {
        let several = self.columns.len() > 1;
        let (mut leading, has_roll) = (true, self.columns.iter().any(|column| column.role == Role::Roll));
        for (index, column) in self.columns.iter_mut().enumerate() {
            let ranges = several && column.mostly(&is_range);
            let dice = column.mostly(&|cell| dice_in(cell).is_some_and(|(_, rest)| rest.is_empty()));
            let frequencies = several && column.mostly(&|cell| frequency_of(cell).is_some());
            column.role = match column.role {
                Role::Roll if dice && index > 0 => Role::Number,
                Role::Roll | Role::Slot | Role::Low | Role::High if !several || !ranges && index > 0 => Role::Other,
                Role::Weight if ranges && column.has_spans() => Role::Roll,
                Role::Weight | Role::Other if frequencies => Role::Frequency,
                Role::Frequency if !frequencies && column.mostly(&|cell| weight_of(cell).is_some()) => Role::Weight,
                Role::Frequency if !frequencies => Role::Other,
                Role::Setting if ranges => Role::Roll,
                Role::Other if ranges && column.runs_in_order() => Role::Roll,
                Role::Number | Role::Result if ranges && index == 0 && !has_roll => Role::Roll,
                Role::Other if ranges && leading && (index == 0 || !column.header.is_empty()) => Role::Roll,
                role => role,
            };
            leading &= column.is_key();
        }
        let has = |columns: &[Column], role| columns.iter().any(|column| column.role == role);
        if let [low, high, _, ..] = &mut self.columns[..]
            && high.header.is_empty()
            && low.role == Role::Roll
            && !low.has_spans()
            && high.mostly(&is_range)
        {
            (low.role, high.role) = (Role::Low, Role::High);
        }
        if !self.columns.iter().any(Column::is_key)
            && let Some(column) =
                self.columns.iter_mut().skip(1).find(|column| column.role == Role::Other && column.mostly(&is_key))
        {
            column.role = if column.has_spans() { Role::Roll } else { Role::Weight };
        }
        // Row numbers beside weights or frequencies do not set the odds, but real ranges do.
        let ranged = self.columns.iter().any(|column| {
            matches!(column.role, Role::Roll | Role::Slot)
                && (column.has_spans() || dice_in(column.header).is_some() || column.role == Role::Slot)
        });
        let weighed = [Role::Weight, Role::Frequency].into_iter().find(|role| has(&self.columns, *role));
        if let Some(weighed) = weighed {
            let keep_weights = !ranged
                && !has(&self.columns, Role::Low)
                && self.columns.iter().all(|column| column.role != Role::Roll || column.cells.first() == Some(&"1"));
            if keep_weights {
                self.columns.retain(|column| column.role != Role::Roll);
            }
            for column in self.columns.iter_mut().filter(|column| matches!(column.role, Role::Weight | Role::Frequency))
            {
                column.role = if keep_weights && column.role == weighed { weighed } else { Role::Other };
            }
        }
    }

    fn tables(&self, name: &str, titles: &[Vec<String>], reply: &mut Reply) -> Result<(), String> {
        let keys: Vec<usize> = (0..self.columns.len()).filter(|index| self.columns[*index].is_key()).collect();
        let is_text = |column: &&Column| !column.is_key() && column.role != Role::High;
        let side_by_side = keys.len() > 1
            && keys[0] == 0
            && keys.windows(2).all(|pair| self.columns[pair[0]..pair[1]].iter().any(|column| is_text(&column)));
        let mut parts: Vec<(Option<usize>, Vec<&Column>)> = Vec::new();
        for (nth, &key) in keys.iter().enumerate() {
            let own = if side_by_side {
                key..keys.get(nth + 1).copied().unwrap_or(self.columns.len())
            } else {
                0..self.columns.len()
            };
            parts.push((Some(key), self.columns[own].iter().filter(is_text).collect()));
        }
        if keys.is_empty() {
            parts.push((None, self.columns.iter().collect()));
        }
        if let [(key, texts)] = &parts[..]
            && texts.len() > 1
            && texts.iter().all(|column| column.role == Role::Setting)
        {
            parts = texts.iter().map(|column| (*key, vec![*column])).collect();
        }

        let mut open: Option<Draft> = None;
        for (key, texts) in &parts {
            let first_low = key.and_then(|key| first_roll(self.columns[key].cells.first()?));
            let carries_on = side_by_side && first_low.is_some_and(|low| low > 2);
            let mut draft = match open.take() {
                Some(draft) if carries_on => draft,
                finished => {
                    finished.map(|draft| draft.finish(reply)).transpose()?;
                    let label = match key {
                        _ if parts.len() == 1 => "",
                        Some(key) if !side_by_side && keys.len() > 1 => self.columns[*key].header,
                        _ => texts.first().filter(|text| text.role != Role::Result).map_or("", |text| text.header),
                    };
                    self.start(name, titles, *key, label)
                }
            };
            self.fill(&mut draft, *key, texts, parts.len() > 1)?;
            open = Some(draft);
        }
        open.map_or(Ok(()), |draft| draft.finish(reply))
    }

    fn start(&self, name: &str, titles: &[Vec<String>], key: Option<usize>, label: &str) -> Draft {
        let mut draft = Draft { name: name.into(), ..Draft::default() };
        let header = self.columns.get(key.unwrap_or(0)).map_or("", |column| column.header);
        draft.dice = dice_in(header).map(|(dice, _)| dice).unwrap_or_default();
        titles.iter().for_each(|title| draft.heading(&filled(title).join(" ")));
        if !label.is_empty() {
            let label = dice_in(label).map_or(label.into(), |(_, rest)| rest);
            draft.name = joined(&[&draft.name, &format!("({label})")], " ");
        }
        let headers: Vec<&str> =
            self.columns.iter().map(|column| column.header).filter(|header| !header.is_empty()).collect();
        if headers.iter().any(|header| Role::of(header) == Role::Other) {
            draft.note(format!("“{}” is read as the header.", headers.join(", ")));
        }
        if self.repeats > 0 {
            draft.note("The header comes again among the rows, and was passed over there.".into());
        }
        draft
    }

    fn fill(&self, draft: &mut Draft, key: Option<usize>, texts: &[&Column], shared: bool) -> Result<(), String> {
        let key = key.map(|key| &self.columns[key]);
        let role = key.map_or(Role::Other, |key| key.role);
        let high = self.columns.iter().find(|column| column.role == Role::High);
        draft.shape = match role {
            Role::Weight => Shape::Weights,
            Role::Frequency => Shape::Frequency,
            Role::Slot => Shape::Slots,
            _ => Shape::Dice,
        };
        let weights = key.filter(|_| role == Role::Weight).map_or(&[][..], |key| &key.cells);
        let places = weights.iter().filter_map(|cell| weight_of(cell)).map(|(_, places)| places).max().unwrap_or(0);
        let is_ambiguous =
            |cell: &&&str| !cell.starts_with('0') && cell.split_once('.').is_some_and(|(_, after)| after.len() == 3);
        if let Some(cell) = weights.iter().find(is_ambiguous).filter(|_| weights.iter().any(|cell| !cell.contains('.')))
        {
            return Err(format!(
                "The weight “{cell}” could be thousands or a decimal. Write it without a thousands separator."
            ));
        }
        if places > 0 {
            draft.note(format!("The weights have decimals, so each was multiplied by {}.", 10u32.pow(places)));
        }
        if role == Role::Weight && key.is_some_and(|key| Role::of(key.header) != Role::Weight) {
            draft.note("The column of numbers is read as weights.".into());
        }
        if texts.iter().filter(|column| column.role != Role::Number).count() > 1 {
            draft.note("Several columns of text are joined into one result.".into());
        }

        let mut frequency = "";
        for row in 0..self.columns.first().map_or(0, |column| column.cells.len()) {
            let (cell, text) = (key.map_or("", |key| key.cells[row]), row_text(texts, row));
            let on = match role {
                Role::Weight => {
                    weight_of(cell).map_or(cell.into(), |(digits, own)| (digits * 10u64.pow(places - own)).to_string())
                }
                Role::Frequency => {
                    // A merged cell names its category once.
                    frequency = if cell.is_empty() {
                        frequency
                    } else {
                        frequency_of(cell).map_or(cell, |named| named.label())
                    };
                    frequency.into()
                }
                Role::Low => joined(&[bare_key(cell), high.map_or("", |high| bare_key(high.cells[row]))], " to "),
                _ => bare_key(cell).into(),
            };
            match role {
                Role::Roll | Role::Low if shared && is_blank(cell) => {
                    let elsewhere = self.columns.iter().any(|other| other.is_key() && !is_blank(other.cells[row]));
                    if !elsewhere && !text.is_empty() {
                        draft.note(format!("“{text}” has no range in any column, so it is left out."));
                    }
                }
                Role::Roll if cell.is_empty() && !draft.rows.is_empty() && !text.starts_with(char::is_uppercase) => {
                    draft.join(&text)
                }
                Role::Roll
                    if text.is_empty()
                        && !is_range(cell)
                        && !draft.rows.is_empty()
                        && cell.starts_with(char::is_lowercase) =>
                {
                    draft.join(cell)
                }
                _ if fold(&text).trim_end_matches(':') == "total" && role == Role::Weight => {
                    draft.note("The Total row is left out.".into())
                }
                _ if key.is_none() && text.is_empty() => {}
                _ => draft.add(&on, &text)?,
            }
        }
        if key.is_none() {
            draft.number_evenly();
        }
        Ok(())
    }
}

/// The number appearing, the result, then whatever else the row says.
fn row_text(texts: &[&Column], row: usize) -> String {
    let (mut number, mut parts) = ("", Vec::new());
    for column in texts.iter().filter(|column| !column.cells[row].is_empty()) {
        let cell = column.cells[row];
        match column.role {
            _ if texts.len() == 1 => return cell.into(),
            _ if is_blank(cell) => {}
            Role::Number if number.is_empty() => number = cell,
            Role::Other if !column.header.is_empty() && (is_key(cell) || !parts.is_empty()) => {
                parts.push(format!("{}: {cell}", column.header))
            }
            _ => parts.push(cell.into()),
        }
    }
    joined(&[number, &parts.join(" — ")], " ")
}
