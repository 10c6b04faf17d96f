//! A table's rows read as numbers. Rolling, odds and export all start from this.

use super::{Problem, Shape, Table, spans};
use crate::dice::{Chance, Distribution, Expr, MAX_TOTAL};
use crate::rules::frequency::{Categories, Frequency, SLOT_DICE};
use crate::values::{Choice, read_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: i32,
    pub high: i32,
    pub row: usize,
}

#[derive(Debug, Default)]
pub struct Layout {
    /// `None` for a by-frequency table, or when the dice cannot be read.
    pub dice: Option<Expr>,
    pub spans: Vec<Span>,
    pub categories: Categories,
    /// What could not be read.
    pub problems: Vec<Problem>,
}

impl Layout {
    pub fn of(table: &Table) -> Self {
        let mut layout = Self::default();
        if matches!(table.shape, Shape::Dice | Shape::Slots) {
            match Expr::parse(if table.shape == Shape::Slots { SLOT_DICE } else { &table.dice }) {
                Ok(dice) => layout.dice = Some(dice),
                Err(error) => layout.problems.push(Problem { row: None, text: error.to_string() }),
            }
        }
        for (row, written) in table.rows.iter().enumerate() {
            if let Err(wanted) = layout.add(table.shape, row, &written.on) {
                let found =
                    if written.on.trim().is_empty() { "Nothing".into() } else { format!("“{}”", written.on) };
                layout.problems.push(Problem::on(row, format!("{found} is not {wanted}.")));
            }
        }
        if table.shape == Shape::Weights {
            layout.dice = layout.spans.last().map(|last| Expr::die(last.high));
        }
        layout
    }

    fn add(&mut self, shape: Shape, row: usize, on: &str) -> Result<(), &'static str> {
        match shape {
            Shape::Frequency => {
                self.categories.add(Frequency::named(on).ok_or("Common, Uncommon, Rare or Very Rare")?, row);
            }
            Shape::Weights => {
                let before = self.spans.last().map_or(0, |span| span.high);
                let weight = read_number(on, 1, MAX_TOTAL - before);
                let weight =
                    weight.map_err(|_| "a weight: a whole number from 1, all adding up to at most a billion")?;
                self.spans.push(Span { low: before + 1, high: before + weight, row });
            }
            Shape::Dice | Shape::Slots => {
                let highest = self.dice.as_ref().map(|dice| dice.range().1);
                let spans = spans::parse(on, highest).ok_or("a roll or range, such as 4 or 1–3")?;
                self.spans.extend(spans.iter().map(|&(low, high)| Span { low, high, row }));
            }
        }
        Ok(())
    }

    pub fn rows_on(&self, total: i32) -> Vec<usize> {
        let mut rows: Vec<usize> =
            self.spans.iter().filter(|span| (span.low..=span.high).contains(&total)).map(|span| span.row).collect();
        rows.dedup();
        rows
    }
}

impl Span {
    /// Which of the distribution's outcomes fall in the span.
    pub fn outcomes(&self, all: &Distribution) -> std::ops::Range<usize> {
        let index = |total| all.find(total).unwrap_or_else(|index| index);
        index(self.low)..index(self.high + 1)
    }
}

/// Each row's exact chance, or `None` when the dice are too large for exact odds.
pub fn chances(table: &Table, layout: &Layout) -> Option<Vec<Chance>> {
    let mut chances = vec![Chance::NEVER; table.rows.len()];
    match (table.shape, &layout.dice) {
        (Shape::Frequency, _) => {
            for (category, rows) in layout.categories.0.iter().enumerate() {
                let each = layout.categories.chance_each(Frequency::at(category));
                rows.iter().for_each(|row| chances[*row] = each);
            }
        }
        (_, None) => {}
        (Shape::Weights, Some(dice)) => {
            for span in &layout.spans {
                chances[span.row] = Chance::new(span.high - span.low + 1, dice.range().1);
            }
        }
        (Shape::Slots, Some(dice)) => {
            let all = Distribution::of(dice)?;
            for (total, ways) in &all.outcomes {
                let rows = layout.rows_on(*total);
                for row in &rows {
                    chances[*row] =
                        chances[*row].or(Chance { ways: *ways, out_of: all.out_of * rows.len() as u128 })?;
                }
            }
        }
        (Shape::Dice, Some(dice)) => {
            let all = Distribution::of(dice)?;
            let mut below = vec![0];
            for (index, (_, ways)) in all.outcomes.iter().enumerate() {
                below.push(below[index] + ways);
            }
            for span in &layout.spans {
                let outcomes = span.outcomes(&all);
                let ways = chances[span.row].ways.saturating_add(below[outcomes.end] - below[outcomes.start]);
                chances[span.row] = Chance { ways: ways.min(all.out_of), out_of: all.out_of };
            }
        }
    }
    Some(chances)
}
