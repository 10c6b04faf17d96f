//! Dice expressions, their rolls and their exact odds.

mod chance;
mod distribution;
mod expression;
mod grammar;
mod roll;
mod typed;

pub use chance::{Chance, gcd};
pub use distribution::Distribution;
pub use expression::{DiceError, Expr, MAX_TOTAL};
pub use roll::{Dice, Need, NoDice, Purpose, RandomDice, Roll, RollMap, Roller, ScriptedDice};
