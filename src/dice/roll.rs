//! Rolls, the map that remembers them, and the sources that answer for a missing one.

use super::Expr;
use crate::values::words::number;
use crate::values::{Choice, Found, Read, Saved, Shown, choices, saved};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

choices! {
    /// What a roll decides, in the order in which a leg needs them.
    Purpose {
        Check = "Check",
        Moment = "Ten-minute mark",
        RuinGap = "Days to the next ruin",
        RuinForm = "Ruin's form",
        RuinCondition = "Ruin's condition",
        RuinOccupied = "Ruin occupied",
        Force = "Hostile force",
        People = "People or not",
        Category = "Frequency",
        Entry = "Entry",
        Table = "Table",
        Traces = "Traces",
        Number = "Number appearing",
        PartySurprise = "Party's surprise",
        TheirSurprise = "Their surprise",
        Distance = "Distance",
        Reaction = "Reaction",
    }
}

/// The roll that resolving cannot go on without.
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    pub purpose: Purpose,
    pub interval: i32,
    pub dice: Expr,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    pub purpose: Purpose,
    pub interval: i32,
    pub dice: Expr,
    pub total: i32,
    /// Empty when the GM typed the roll.
    pub faces: Vec<i32>,
}
saved!(Roll { purpose interval dice total faces });

impl Need {
    /// Answers with a total from the GM's own dice.
    pub fn typed(&self, total: i32) -> Roll {
        Roll { purpose: self.purpose, interval: self.interval, dice: self.dice.clone(), total, faces: Vec::new() }
    }
}

impl Roll {
    pub fn need(&self) -> Need {
        Need { purpose: self.purpose, interval: self.interval, dice: self.dice.clone() }
    }

    pub fn is_possible(&self) -> bool {
        let (low, high) = self.dice.range();
        (low..=high).contains(&self.total)
    }

    /// "12", "12 (5, 7)" or "12 (typed)".
    pub fn result(&self) -> String {
        let total = number(self.total);
        match self.faces.len() {
            0 => format!("{total} (typed)"),
            2..=20 => {
                format!("{total} ({})", self.faces.iter().map(|face| number(*face)).collect::<Vec<_>>().join(", "))
            }
            _ => total,
        }
    }

    pub fn describe(&self) -> String {
        format!("{} {}: {}", self.purpose.label(), self.dice.text(), self.result())
    }

    fn answers(&self, purpose: Purpose, interval: i32, dice: &Expr) -> bool {
        self.interval == interval && self.purpose == purpose && self.dice == *dice
    }
}

/// A source of rolls. `None` stops resolving, which then names the [`Need`].
pub trait Dice {
    fn roll(&mut self, need: &Need) -> Option<Roll>;
}

pub struct RandomDice(SmallRng);

impl RandomDice {
    pub fn seeded(seed: u64) -> Self {
        Self(SmallRng::seed_from_u64(seed))
    }

    pub fn throw(&mut self, need: &Need) -> Roll {
        let mut faces = Vec::new();
        let total = need.dice.total(&mut |sides| {
            let face = self.0.random_range(1..=sides);
            faces.push(face);
            face
        });
        Roll { faces, ..need.typed(total) }
    }
}

impl Dice for RandomDice {
    fn roll(&mut self, need: &Need) -> Option<Roll> {
        Some(self.throw(need))
    }
}

/// Answers known in advance, such as those typed so far, and a source for the rest.
pub struct ScriptedDice<'a> {
    pub script: &'a RollMap,
    pub rest: &'a mut dyn Dice,
}

impl Dice for ScriptedDice<'_> {
    fn roll(&mut self, need: &Need) -> Option<Roll> {
        self.script.get(need.purpose, need.interval, &need.dice).cloned().or_else(|| self.rest.roll(need))
    }
}

pub struct NoDice;

impl Dice for NoDice {
    fn roll(&mut self, _: &Need) -> Option<Roll> {
        None
    }
}

/// Rolls keyed by purpose, interval and expression.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RollMap(pub Vec<Roll>);

impl Saved for RollMap {
    fn show(&self) -> Shown<'_> {
        self.0.show()
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        self.0.read(found)
    }
}

impl RollMap {
    pub fn get(&self, purpose: Purpose, interval: i32, dice: &Expr) -> Option<&Roll> {
        self.0.iter().find(|roll| roll.answers(purpose, interval, dice))
    }

    pub fn set(&mut self, roll: Roll) {
        self.forget(&|old| old.answers(roll.purpose, roll.interval, &roll.dice));
        self.0.push(roll);
    }

    pub fn forget(&mut self, unwanted: &dyn Fn(&Roll) -> bool) {
        self.0.retain(|roll| !unwanted(roll));
    }
}

/// Reads a roll from the map, or gets it from the dice and records it.
pub struct Roller<'a> {
    map: &'a mut RollMap,
    dice: &'a mut dyn Dice,
    /// The rolls read so far, in order.
    pub used: Vec<Roll>,
}

impl<'a> Roller<'a> {
    pub fn new(map: &'a mut RollMap, dice: &'a mut dyn Dice) -> Self {
        Self { map, dice, used: Vec::new() }
    }

    pub fn roll(&mut self, purpose: Purpose, interval: i32, dice: &Expr) -> Result<i32, Need> {
        let (low, high) = dice.range();
        if low == high {
            return Ok(low);
        }
        let roll = match self.map.get(purpose, interval, dice) {
            Some(roll) => roll.clone(),
            None => {
                let need = Need { purpose, interval, dice: dice.clone() };
                let roll = self.dice.roll(&need).ok_or(need)?;
                self.map.0.push(roll.clone());
                roll
            }
        };
        let total = roll.total.max(low).min(high);
        self.used.push(roll);
        Ok(total)
    }

    pub fn die(&mut self, purpose: Purpose, interval: i32, sides: i32) -> Result<i32, Need> {
        self.roll(purpose, interval, &Expr::die(sides))
    }

    /// An index below `count`, each as likely as the next.
    pub fn pick(&mut self, purpose: Purpose, interval: i32, count: usize) -> Result<usize, Need> {
        Ok(self.die(purpose, interval, count as i32)? as usize - 1)
    }
}
