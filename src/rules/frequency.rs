//! The four frequency categories and the two kinds of table built on them.

use crate::dice::{Chance, Need, Purpose, Roller};
use crate::values::{Choice, choices};

choices! { Frequency { Common = "Common", Uncommon = "Uncommon", Rare = "Rare", VeryRare = "Very Rare" } }

/// Each category's range on d100.
pub const RANGES: [(i32, i32); 4] = [(1, 70), (71, 90), (91, 97), (98, 100)];
pub const SLOT_DICE: &str = "1d12+1d8";

impl Frequency {
    pub fn of_roll(d100: i32) -> Self {
        Self::at(RANGES.iter().filter(|(_, high)| d100 > *high).count())
    }

    pub fn more_common(self) -> Self {
        Self::at(self.index().saturating_sub(1))
    }

    pub fn rarer(self) -> Self {
        Self::at(self.index() + 1)
    }
}

/// What a slot of a 2–20 table takes.
#[derive(Debug, PartialEq)]
pub struct Slot {
    pub takes: Frequency,
    /// A category that may fill the slot instead.
    pub or: Option<Frequency>,
    /// A category of which two entries may share the slot.
    pub or_two: Option<Frequency>,
}

pub fn slot(roll: i32) -> Slot {
    use Frequency::{Common, Rare, Uncommon, VeryRare};
    let (takes, or, or_two) = match (roll - 11).abs() {
        0..=2 => (Common, None, Some(Rare)),
        3..=4 => (Uncommon, None, Some(VeryRare)),
        5..=6 => (Rare, None, None),
        7 => (VeryRare, Some(Rare), None),
        _ => (VeryRare, None, None),
    };
    Slot { takes, or, or_two }
}

impl Slot {
    pub fn describe(&self) -> String {
        match (self.or, self.or_two) {
            (Some(other), _) => format!("{} or {}", self.takes.label(), other.label()),
            (_, Some(pair)) => format!("{}, or two {}", self.takes.label(), pair.label()),
            _ => self.takes.label().into(),
        }
    }
}

/// A by-frequency table: the caller's row numbers, sorted into categories.
#[derive(Clone, Debug, Default)]
pub struct Categories(pub [Vec<usize>; 4]);

pub struct Picked {
    pub row: usize,
    pub rolled: Frequency,
    /// Differs from `rolled` when that category is empty.
    pub used: Frequency,
}

impl Categories {
    pub fn add(&mut self, frequency: Frequency, row: usize) {
        self.0[frequency.index()].push(row);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// The category itself, else the nearest more common one with entries, else the nearest rarer.
    pub fn nearest(&self, wanted: Frequency) -> Option<Frequency> {
        let wanted = wanted.index();
        (0..=wanted).rev().chain(wanted..4).find(|index| !self.0[*index].is_empty()).map(Frequency::at)
    }

    /// The chance of one entry in the category.
    pub fn chance_each(&self, frequency: Frequency) -> Chance {
        let falls_here = |index: &usize| self.nearest(Frequency::at(*index)) == Some(frequency);
        let share = (0..4).filter(falls_here).map(|index| RANGES[index].1 - RANGES[index].0 + 1).sum();
        Chance::new(share, 100 * self.0[frequency.index()].len() as i32)
    }

    pub fn roll(&self, roller: &mut Roller, interval: i32) -> Result<Option<Picked>, Need> {
        if self.is_empty() {
            return Ok(None);
        }
        let rolled = Frequency::of_roll(roller.die(Purpose::Category, interval, 100)?);
        let used = self.nearest(rolled).unwrap_or(rolled);
        let rows = &self.0[used.index()];
        Ok(Some(Picked { row: rows[roller.pick(Purpose::Entry, interval, rows.len())?], rolled, used }))
    }
}

impl Picked {
    /// What the card says when the rolled category was empty.
    pub fn fallback(&self) -> Option<String> {
        let note = || format!("No {} entry here, so {} was used.", self.rolled.label(), self.used.label());
        (self.rolled != self.used).then(note)
    }
}
