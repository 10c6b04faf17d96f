//! What is wrong with a table: gaps, overlaps, rows out of reach, missing names and loops.

use super::text::{Token, repeats, tokens};
use super::{Layout, MAX_DEPTH, Shape, Table, chances, spans};
use crate::dice::{Chance, Distribution, Expr};
use crate::values::words::range;
use crate::world::books::{Books, Named};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// `None` is about the whole table.
    pub row: Option<usize>,
    pub text: String,
}

impl Problem {
    pub fn on(row: usize, text: String) -> Self {
        Self { row: Some(row), text }
    }
}

pub struct Audit {
    /// `None` when the dice are too large for exact odds.
    pub chances: Option<Vec<Chance>>,
    pub problems: Vec<Problem>,
    /// Dice that would reach every row, when the table's own do not.
    pub better_dice: Option<String>,
}

impl Audit {
    /// `index` is the table's place in `books`.
    pub fn of(books: &Books, index: usize) -> Self {
        let table = books.tables[index];
        let mut layout = Layout::of(table);
        let chances = chances(table, &layout);
        let mut audit = Self { chances, problems: std::mem::take(&mut layout.problems), better_dice: None };
        if matches!(table.shape, Shape::Dice | Shape::Slots) && !table.rows.is_empty() {
            let fits = layout.dice.as_ref().is_some_and(|dice| audit.ranges(table, &layout, dice));
            if !fits && table.shape == Shape::Dice {
                let all: Vec<_> = layout.spans.iter().map(|span| (span.low, span.high)).collect();
                let is_new = |dice: &String| *dice != table.dice && Expr::parse(dice).is_ok();
                audit.better_dice = spans::suggest_dice(&all).filter(is_new);
            }
        }
        if audit.texts(table, books) {
            audit.nesting(books, index);
        }
        audit
    }

    fn say(&mut self, text: String) {
        self.problems.push(Problem { row: None, text });
    }

    /// Returns whether the dice reach every row.
    fn ranges(&mut self, table: &Table, layout: &Layout, dice: &Expr) -> bool {
        let (lowest, highest) = dice.range();
        let all = Distribution::of(dice);
        let mut beyond: Vec<(i32, i32)> = Vec::new();
        for span in &layout.spans {
            let (low, high) = (span.low, span.high);
            let missed = all.as_ref().map_or(high < lowest || low > highest, |all| span.outcomes(all).is_empty());
            let out = if missed {
                self.problems.push(Problem::on(span.row, format!("This row is out of reach on {}.", dice.text())));
                (low, high)
            } else if high > highest && high != spans::HIGHEST {
                (highest + 1, high)
            } else {
                continue;
            };
            match beyond.last_mut() {
                Some(last) if last.1 + 1 == out.0 => last.1 = out.1,
                _ => beyond.push(out),
            }
        }
        if !beyond.is_empty() {
            self.say(format!("{} cannot be rolled on {}.", spans::write(&beyond[..beyond.len().min(20)]), dice.text()));
        }
        if let Some(all) = all {
            self.coverage(layout, &all, if table.shape == Shape::Slots { 2 } else { 1 });
        }
        beyond.is_empty()
    }

    fn coverage(&mut self, layout: &Layout, all: &Distribution, most_rows: i32) {
        // How the number of rows changes at each outcome.
        let mut steps = vec![0; all.outcomes.len() + 1];
        for span in &layout.spans {
            let outcomes = span.outcomes(all);
            steps[outcomes.start] += 1;
            steps[outcomes.end] -= 1;
        }
        let (mut rows, mut from) = (0, 0);
        for last in 0..all.outcomes.len() {
            rows += steps[last];
            if steps[last + 1] == 0 && last + 1 < all.outcomes.len() {
                continue;
            }
            let totals = range(all.outcomes[from].0, all.outcomes[last].0) + if from == last { " is" } else { " are" };
            match rows {
                0 => self.say(format!("{totals} on no row.")),
                _ if rows <= most_rows => {}
                _ if most_rows == 2 => self.say(format!("{totals} on {rows} rows, but a slot takes one or two.")),
                2 => self.say(format!("{totals} on two rows. Both apply.")),
                _ => self.say(format!("{totals} on {rows} rows. All apply.")),
            }
            from = last + 1;
        }
    }

    /// Returns whether any row rolls a table.
    fn texts(&mut self, table: &Table, books: &Books) -> bool {
        let mut nests = false;
        for (row, written) in table.rows.iter().enumerate() {
            let mut say = |text| self.problems.push(Problem::on(row, text));
            if written.text.trim().is_empty() {
                say("This row has no result.".into());
            }
            nests |= repeats(&written.text).is_some();
            for token in tokens(&written.text) {
                match token {
                    Token::BadDice(word, error) => say(format!("{word}: {error}")),
                    Token::Name(name) => match books.named(name) {
                        None => say(format!("No table or bestiary entry is named “{name}”.")),
                        Some(named) => nests |= matches!(named, Named::Table(_)),
                    },
                    _ => {}
                }
            }
        }
        nests
    }

    /// A loop with a way out is fine. One without is named, as is nesting past the limit.
    fn nesting(&mut self, books: &Books, index: usize) {
        // For each table within reach, each row's tables.
        let mut links: Vec<Vec<Vec<usize>>> = vec![Vec::new(); books.tables.len()];
        let (mut reached, mut next) = (vec![index], 0);
        while let Some(&table) = reached.get(next) {
            links[table] = books.tables[table].rows.iter().map(|row| tables_in(&row.text, table, books)).collect();
            for other in links[table].iter().flatten() {
                if !reached.contains(other) {
                    reached.push(*other);
                }
            }
            next += 1;
        }
        // The fewest levels in which each table can give a result.
        let mut levels = vec![usize::MAX; links.len()];
        let depth = |row: &Vec<usize>, levels: &[usize]| row.iter().map(|other| levels[*other]).max().unwrap_or(0);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &table in reached.iter().rev() {
                let fewest = links[table].iter().map(|row| depth(row, &levels)).min().unwrap_or(0).saturating_add(1);
                changed |= std::mem::replace(&mut levels[table], fewest) != fewest;
            }
        }
        let endless_in =
            |table: usize| links[table].iter().flatten().copied().find(|other| levels[*other] == usize::MAX);
        if endless_in(index).is_some() {
            let mut path = vec![index];
            while let Some(next) = endless_in(path[path.len() - 1]) {
                let closed = path.contains(&next);
                path.push(next);
                if closed {
                    break;
                }
            }
            let names: Vec<&str> = path.iter().map(|table| books.tables[*table].name.as_str()).collect();
            self.say(format!("A loop with no way out: {}.", names.join(" → ")));
        } else if let Some(row) = links[index].iter().position(|row| depth(row, &levels) > MAX_DEPTH) {
            self.problems.push(Problem::on(row, "This row nests tables more than 20 levels deep.".into()));
        }
    }
}

fn tables_in(text: &str, own: usize, books: &Books) -> Vec<usize> {
    let mut tables = Vec::from_iter(repeats(text).map(|_| own));
    for token in tokens(text) {
        if let Token::Name(name) = token
            && let Some(Named::Table(table)) = books.named(name)
        {
            tables.push(table);
        }
    }
    tables
}
