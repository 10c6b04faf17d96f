//! One encounter check under either method: how a roll reads, and its odds from that same reading.

use super::conditions::Method;
use super::modifier::Modifiers;
use crate::dice::{Chance, Expr};
use crate::values::choices;
use crate::values::words::{joined, signed};

pub const SPOTTED_AT: i32 = 20;
pub const MET_AT: i32 = 25;

choices! { Outcome { Quiet = "quiet", Spotted = "spotted", Met = "met" } }

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub method: Method,
    /// Added to 2d10, or summed into a chance in 10.
    pub modifiers: Modifiers,
    pub dice: Expr,
    /// How many of the equally likely ways to roll the dice give each [`Outcome`].
    ways: [i32; 3],
}

impl Check {
    pub fn new(method: Method, modifiers: Modifiers) -> Self {
        let two_dice = method == Method::Modified;
        let mut check = Self { method, modifiers, dice: Expr::pool(1 + i32::from(two_dice), 10), ways: [0; 3] };
        let (low, high) = check.dice.range();
        for roll in low..=high {
            check.ways[check.read(roll) as usize] += if two_dice { ways_on_2d10(roll) } else { 1 };
        }
        check
    }

    pub fn read(&self, roll: i32) -> Outcome {
        let total = self.modifiers.total();
        match self.method {
            Method::Modified if roll + total >= MET_AT => Outcome::Met,
            Method::Modified if roll + total >= SPOTTED_AT => Outcome::Spotted,
            Method::Terrain if roll <= total => Outcome::Met,
            _ => Outcome::Quiet,
        }
    }

    /// The ways to roll any encounter.
    pub fn hits(&self) -> i32 {
        self.ways[1] + self.ways[2]
    }

    /// The chance of `outcome` or worse, given that the `missed` worst ways are already ruled out.
    pub fn chance(&self, outcome: Outcome, missed: i32) -> Chance {
        let ways: i32 = self.ways[outcome as usize..].iter().sum();
        Chance::new(ways - missed, self.ways[0] + self.hits() - missed)
    }

    /// "2d10 +3 (Rural +5, Light rain −2)" or "3 in 10 (Forest +2, Night +1)".
    pub fn describe(&self) -> String {
        let total = self.modifiers.total();
        let sum = match self.method {
            Method::Modified => format!("2d10 {}", if total == 0 { "unmodified".into() } else { signed(total) }),
            Method::Terrain => format!("{} in 10", self.hits()),
        };
        let reasons = self.modifiers.describe();
        if reasons.is_empty() { sum } else { joined(&[&sum, " (", &reasons, ")"], "") }
    }
}

/// Out of 100.
pub fn ways_on_2d10(total: i32) -> i32 {
    (10 - (total - 11).abs()).max(0)
}
