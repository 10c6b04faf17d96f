//! The GM's own tables. Rows keep what was typed, so a half-finished table loses nothing.

mod audit;
mod fill;
mod layout;
mod reader;
pub mod spans;
pub mod text;

pub use audit::{Audit, Problem};
pub use fill::fill_slots;
pub use layout::{Layout, Span, chances};
use reader::MAX_DEPTH;
pub use reader::Reader;

use super::entry::{Haunt, Hours};
use super::habitat::Habitat;
use crate::rules::frequency::Frequency;
use crate::values::{Choice, Set, Within, choices, saved};

pub const MAX_ROWS: usize = 10_000;
pub const TOO_MANY_ROWS: &str = "A table takes up to 10,000 rows.";

choices! { Shape { Dice = "Dice", Weights = "Weights", Frequency = "By frequency", Slots = "2–20" } }

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub id: i32,
    pub name: String,
    pub shape: Shape,
    /// Only for [`Shape::Dice`].
    pub dice: String,
    pub rows: Vec<Row>,
    pub assignment: Assignment,
}
saved!(Table { id name shape dice rows assignment });

impl Table {
    /// Adds a row that follows on from the last.
    pub fn add_row(&mut self, text: &str) {
        let last = self.rows.last().map_or("", |row| &row.on);
        let after = spans::parse(last, None)
            .and_then(|spans| spans.last().map(|span| span.1))
            .filter(|high| *high < spans::HIGHEST);
        let on = match self.shape {
            Shape::Weights => "1".into(),
            Shape::Frequency => Frequency::named(last).unwrap_or_default().label().into(),
            Shape::Dice => after.map_or(1, |high| high + 1).to_string(),
            Shape::Slots => after.map_or(2, |high| 20.min(high + 1)).to_string(),
        };
        self.rows.push(Row { on, text: text.into() });
    }

    /// Rows with results keep what was typed. A table that has none yet is laid out afresh.
    pub fn reshape(&mut self, shape: Shape) {
        self.shape = shape;
        if self.rows.iter().all(|row| row.text.is_empty()) {
            self.rows.clear();
            (0..[6, 3, 4, 19][shape.index()]).for_each(|_| self.add_row(""));
            if shape == Shape::Frequency {
                self.rows = Frequency::LABELS.iter().map(|frequency| Row::new(frequency, "")).collect();
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// A range, a weight, a frequency or a slot, by the table's shape.
    pub on: String,
    pub text: String,
}
saved!(Row { on text });

impl Row {
    pub fn new(on: &str, text: &str) -> Self {
        Self { on: on.into(), text: text.into() }
    }
}

/// Where Play rolls a table instead of the bestiary. An empty list means any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    pub in_play: bool,
    pub regions: Vec<String>,
    pub terrains: Set<Haunt>,
    pub time: Hours,
    /// A dungeon level, or zero for any.
    pub level: Within<0, 10>,
}
saved!(Assignment { in_play regions terrains time level });

impl Assignment {
    pub fn covers(&self, habitat: &Habitat) -> bool {
        let in_dungeon = habitat.haunt == Haunt::Dungeon;
        let right_time_or_level = match in_dungeon {
            true => [0, habitat.dungeon_level].contains(&self.level),
            false => self.time.include(habitat.night),
        };
        self.in_play
            && right_time_or_level
            && habitat.haunt.is_among(self.terrains)
            && (self.regions.is_empty() || self.regions.contains(&habitat.region.name))
    }

    pub fn specificity(&self) -> usize {
        let named = [!self.regions.is_empty(), !self.terrains.is_empty(), self.time != Hours::Any, *self.level > 0];
        named.iter().filter(|named| **named).count()
    }

    /// "Norderenn; Forest, Hills; Night".
    pub fn describe(&self) -> String {
        let regions = if self.regions.is_empty() { "Any region".into() } else { self.regions.join(", ") };
        let terrains = if self.terrains.is_empty() { "any terrain".into() } else { self.terrains.labels().join(", ") };
        let mut parts = vec![regions, terrains];
        parts.extend((self.time != Hours::Any).then(|| self.time.label().into()));
        parts.extend((*self.level > 0).then(|| format!("level {}", *self.level)));
        parts.join("; ")
    }
}
