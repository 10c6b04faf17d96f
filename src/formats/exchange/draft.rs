//! A table as a reader found it, and the guesses that finish it.

use super::markup::one_line;
use super::{MAX_ROW_BYTES, MAX_TABLES, Note, ROW_TOO_LONG, Reply};
use crate::dice::{DiceError, Expr, MAX_TOTAL};
use crate::rules::frequency::SLOT_DICE;
use crate::values::words::{fold, joined};
use crate::world::table::text::{Token, tokens};
use crate::world::table::{MAX_ROWS, Row, Shape, TOO_MANY_ROWS, Table, spans};

#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub shape: Shape,
    /// As named in the source, or empty.
    pub dice: String,
    /// A row's `on` is still as written.
    pub rows: Vec<Row>,
    pub notes: Vec<(Option<usize>, String)>,
}

/// The dice that a heading names, and the rest of it: "Forest (d20)", "dice: 1d20", "d100 This place is…".
pub fn dice_in(heading: &str) -> Option<(String, String)> {
    let heading = heading.trim_matches(['`', '*', '#', ' ']);
    let heading =
        heading.get(..5).filter(|head| head.eq_ignore_ascii_case("dice:")).map_or(heading, |_| heading[5..].trim());
    if Expr::parse_with_sides(heading, MAX_TOTAL).is_ok_and(|dice| !dice.sides().is_empty()) {
        return Some((heading.into(), String::new()));
    }
    tokens(heading).iter().find_map(|token| {
        let dice = match token {
            Token::Dice(dice) => dice.text(),
            Token::BadDice(word, _) => word,
            _ => return None,
        };
        let rest = heading.replacen(dice, "", 1).replace("()", "").replace("[]", "");
        Some((dice.into(), rest.trim_matches([' ', '\t', ':', '-', '–', '—', ',']).into()))
    })
}

/// A range that a spreadsheet took for a date: "3-Jan", "1/3/2026", "2026-01-03".
pub fn is_date(cell: &str) -> bool {
    const MONTHS: &str = "jan feb mar mrz apr avr abr may mai jun jul aug ago sep oct okt nov dec dez dic ene";
    let cell = fold(cell);
    let parts: Vec<&str> =
        cell.trim_end_matches(" 00:00:00").split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let is_month = |part: &str| part.len() <= 4 && MONTHS.split(' ').any(|month| part.starts_with(month));
    let numbers = parts.iter().filter(|part| part.parse::<u16>().is_ok()).count();
    let months = parts.iter().filter(|part| is_month(part)).count();
    let is_numeric_date = numbers == 3 && !cell.contains("--") || numbers == 2 && cell.contains('/');
    numbers + months == parts.len() && parts.len() <= 3 && (months == 1 && numbers > 0 || is_numeric_date)
}

pub fn date_note(cell: &str) -> String {
    format!(
        "“{cell}” looks like a range that a spreadsheet turned into a date. Type it again, and keep that column as text."
    )
}

impl Draft {
    pub fn add(&mut self, on: &str, text: &str) -> Result<(), String> {
        if self.rows.len() == MAX_ROWS {
            return Err(TOO_MANY_ROWS.into());
        }
        self.rows.push(Row::new(on.trim(), &one_line(text)));
        Ok(())
    }

    /// Adds a wrapped line to the last row.
    pub fn join(&mut self, line: &str) {
        let row = self.rows.len().saturating_sub(1);
        let Some(last) = self.rows.last_mut() else { return };
        if !last.text.is_empty() {
            self.notes.push((Some(row), format!("Joined the next line, “{line}”, to this row.")));
            last.text += if last.text.ends_with('-') { "" } else { " " };
        }
        last.text += &one_line(line);
    }

    pub fn note(&mut self, text: String) {
        self.notes.push((None, text));
    }

    /// A line above the rows: it may name the dice or the table.
    pub fn heading(&mut self, line: &str) {
        let (dice, words) = dice_in(line).unwrap_or((String::new(), line.trim_matches(['#', '*', ':', ' ']).into()));
        let is_label =
            fold(&words).split_whitespace().all(|word| ["result", "roll", "encounter", &fold(&dice)].contains(&word));
        if self.dice.is_empty() {
            self.dice = dice;
        }
        if self.name.is_empty() && !is_label {
            self.name = words;
        } else if !is_label {
            self.note(format!("“{line}” stands above the rows, so it is not one of them."));
        }
    }

    /// Numbers rows that came without ranges.
    pub fn number_evenly(&mut self) {
        let first = Expr::parse(&self.dice).map_or(1, |dice| dice.range().0);
        for (row, roll) in self.rows.iter_mut().zip(first..) {
            row.on = roll.to_string();
        }
        if self.dice.is_empty() {
            self.dice = format!("1d{}", self.rows.len());
            self.note(format!("The rows have no numbers, so each has even odds on {}.", self.dice));
        }
    }

    pub fn finish(mut self, reply: &mut Reply) -> Result<(), String> {
        if self.rows.is_empty() {
            return Ok(());
        }
        if self.rows.iter().any(|row| row.text.len() > MAX_ROW_BYTES) {
            return Err(ROW_TOO_LONG.into());
        }
        if reply.tables.len() == MAX_TABLES {
            return Err("A file takes up to 200 tables.".into());
        }
        if matches!(self.shape, Shape::Dice | Shape::Slots) {
            self.settle_ranges();
        }
        let table = Some(reply.tables.len() as i32);
        reply.notes.extend(self.notes.into_iter().map(|(row, text)| Note {
            table,
            row: row.map(|row| row as i32),
            text,
        }));
        let dice = if self.shape == Shape::Dice { self.dice } else { String::new() };
        reply.tables.push(Table { name: self.name, shape: self.shape, dice, rows: self.rows, ..Table::default() });
        Ok(())
    }

    fn settle_ranges(&mut self) {
        let named = Expr::parse_with_sides(&self.dice, MAX_TOTAL).ok().map(|dice| dice.range());
        let mut read: Vec<_> = self.rows.iter().map(|row| spans::parse(&row.on, named.map(|range| range.1))).collect();
        // Percentile tables that run from 00 up mean zero, and a d10's last row may be a bare 0.
        if self.rows.len() > 1
            && self.rows[0].on.starts_with("00")
            && read[1].as_ref().is_some_and(|next| next[0].0 < 100)
        {
            read[0] = spans::parse(&self.rows[0].on[1..], Some(99));
            if named == Some((1, 100)) {
                self.dice = "1d100-1".into();
                self.note("The rows run from 00, so the dice are read as 0–99.".into());
            }
        } else if let [.., Some(before), Some(last)] = &mut read[..]
            && *last == [(0, 0)]
            && before.last().is_some_and(|span| span.1 == 9)
        {
            *last = vec![(10, 10)];
        }
        for (index, (row, spans)) in self.rows.iter_mut().zip(&mut read).enumerate() {
            let is_serial_day = named.is_none_or(|range| range.1 <= 10_000)
                && row.on.parse().is_ok_and(|day: i32| (36_526..55_000).contains(&day));
            if is_date(&row.on) || is_serial_day {
                self.notes.push((Some(index), date_note(&row.on)));
                *spans = None;
            } else if let Some(spans) = spans {
                row.on = spans::write(spans);
            }
        }
        let all: Vec<(i32, i32)> = read.iter().flatten().flatten().copied().collect();
        let likely = spans::suggest_dice(&all).unwrap_or_default();
        if self.dice.is_empty() && self.shape == Shape::Dice && !likely.is_empty() {
            self.note(format!("No dice were named, so {likely} is proposed. Change it if that is wrong."));
            let shares_slots = all.iter().all(|span| span.0 == span.1) && all.windows(2).any(|pair| pair[0] == pair[1]);
            self.shape = if likely == SLOT_DICE && shares_slots { Shape::Slots } else { Shape::Dice };
            self.dice = likely;
        } else if likely == "d66" && self.dice.eq_ignore_ascii_case("1d66") {
            self.dice = likely;
        }
        // A die too large to roll by hand, with its faces shared out in order, is a table of weights.
        let in_order = all.len() == self.rows.len() && all.windows(2).all(|pair| pair[0].1 + 1 == pair[1].0);
        let is_whole = all.last().is_some_and(|last| all[0].0 == 1 && self.dice == format!("1d{}", last.1));
        if Expr::parse(&self.dice) == Err(DiceError::TooManySides) && in_order && is_whole {
            self.shape = Shape::Weights;
            self.rows.iter_mut().zip(&all).for_each(|(row, (low, high))| row.on = (high - low + 1).to_string());
            self.note(format!("{} has over 10,000 sides, so the ranges became weights with the same odds.", self.dice));
        }
    }
}

/// A table that has no name, or only a column's, takes the file's.
pub fn name_the_rest(tables: &mut [Table], file: &str) {
    let mut names: Vec<String> = Vec::new();
    for table in tables {
        let own = if table.name.is_empty() || table.name.starts_with('(') {
            joined(&[file, &table.name], " ")
        } else {
            table.name.clone()
        };
        let numbered = (1..).map(|nth| if nth == 1 { own.clone() } else { format!("{own} {nth}") });
        table.name = numbered.into_iter().find(|name| !names.contains(name)).unwrap_or(own);
        names.push(table.name.clone());
    }
}
