//! Exact distributions, as integer weights over one denominator.

use super::grammar::{Operator, Term};
use super::{Chance, Expr};

const MAX_OUTCOMES: usize = 10_000;
/// Keeps a product of two large dice from freezing the page.
const MAX_PAIRS: usize = 1_000_000;

#[derive(Clone, Debug)]
pub struct Distribution {
    /// Each possible total with its weight, in rising order.
    pub outcomes: Vec<(i32, u128)>,
    pub out_of: u128,
}

impl Distribution {
    /// `None` past 10,000 outcomes or a 128-bit denominator.
    pub fn of(dice: &Expr) -> Option<Self> {
        Self::of_term(dice.term())
    }

    pub fn chance(&self, total: i32) -> Chance {
        let ways = self.find(total).map_or(0, |index| self.outcomes[index].1);
        Chance { ways, out_of: self.out_of }
    }

    /// Where `total` is among the outcomes, or where it would go.
    pub fn find(&self, total: i32) -> Result<usize, usize> {
        self.outcomes.binary_search_by_key(&total, |outcome| outcome.0)
    }

    fn constant(value: i32) -> Self {
        Self { outcomes: vec![(value, 1)], out_of: 1 }
    }

    fn of_term(term: &Term) -> Option<Self> {
        match term {
            Term::Number(value) => Some(Self::constant(*value)),
            Term::Dice { count, sides } => Self::constant(0).with_dice(*count, (*sides)?, Operator::Add),
            Term::Pair(left, operator, right) => {
                let left = Self::of_term(left)?;
                if let (Term::Dice { count, sides }, Operator::Add | Operator::Subtract) = (&**right, operator)
                    && let Some(sum) = left.clone().with_dice(*count, (*sides)?, *operator)
                {
                    return Some(sum);
                }
                left.combined(*operator, &Self::of_term(right)?)
            }
        }
    }

    /// Adds or subtracts dice with a sliding window, in time linear in the outcomes.
    fn with_dice(mut self, count: i32, sides: i32, operator: Operator) -> Option<Self> {
        for _ in 0..count {
            let (low, high) = (self.outcomes.first()?.0, self.outcomes.last()?.0);
            if high.abs_diff(low) as usize + sides as usize > MAX_OUTCOMES {
                return None;
            }
            let shift = if operator == Operator::Add { 1 } else { -sides };
            let mut next = Self { outcomes: Vec::new(), out_of: self.out_of.checked_mul(sides as u128)? };
            let mut window = 0;
            for total in low..high + sides {
                window = window - self.chance(total - sides).ways + self.chance(total).ways;
                if window > 0 {
                    next.outcomes.push((total + shift, window));
                }
            }
            self = next;
        }
        Some(self)
    }

    fn combined(&self, operator: Operator, other: &Self) -> Option<Self> {
        if self.outcomes.len() * other.outcomes.len() > MAX_PAIRS {
            return None;
        }
        let mut both = Self { outcomes: Vec::new(), out_of: self.out_of.checked_mul(other.out_of)? };
        for (left, left_ways) in &self.outcomes {
            for (right, right_ways) in &other.outcomes {
                let (total, ways) = (operator.apply(*left, *right), left_ways * right_ways);
                match both.find(total) {
                    Ok(index) => both.outcomes[index].1 += ways,
                    Err(_) if both.outcomes.len() == MAX_OUTCOMES => return None,
                    Err(index) => both.outcomes.insert(index, (total, ways)),
                }
            }
        }
        Some(both)
    }
}
