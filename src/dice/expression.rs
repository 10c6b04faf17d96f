//! A dice expression that is known to be within the limits.

use std::fmt;
use std::rc::Rc;

use super::grammar::{self, Operator, Term};
use crate::values::{Found, Read, Saved, Shown, done};

const MAX_DICE: i32 = 1_000;
const MAX_SIDES: i32 = 10_000;
pub const MAX_TOTAL: i32 = 1_000_000_000;
const MAX_LENGTH: usize = 200;

/// ```
/// use watchfire::dice::Expr;
/// let distance = Expr::parse("2d6 × 3 m").unwrap();
/// assert_eq!(distance.range(), (6, 36));
/// ```
#[derive(Clone, Debug)]
pub struct Expr(Rc<Checked>);

#[derive(Debug)]
struct Checked {
    text: String,
    term: Term,
    range: (i32, i32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiceError {
    Empty,
    Unreadable(String),
    MissingSides,
    NoSides,
    NoDice,
    TooManyDice,
    TooManySides,
    TooLarge,
    TooLong,
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "Enter dice, such as 2d6+1.",
            Self::Unreadable(rest) => return write!(f, "“{rest}” cannot be read as dice. Write them like 2d6+1."),
            Self::MissingSides => "The number of sides is missing after “d”.",
            Self::NoSides => "A die needs at least 1 side.",
            Self::NoDice => "A roll needs at least 1 die.",
            Self::TooManyDice => "Too many dice: a roll takes up to 1,000.",
            Self::TooManySides => "Too many sides: a die has up to 10,000.",
            Self::TooLarge => "The result could pass 1,000,000,000.",
            Self::TooLong => "Too long: dice take up to 200 characters.",
        })
    }
}

impl Expr {
    pub fn parse(text: &str) -> Result<Self, DiceError> {
        Self::parse_with_sides(text, MAX_SIDES)
    }

    /// The app's own picks among weights may use a die larger than a GM can type.
    pub fn parse_with_sides(text: &str, max_sides: i32) -> Result<Self, DiceError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(DiceError::Empty);
        }
        if text.len() > MAX_LENGTH {
            return Err(DiceError::TooLong);
        }
        let mut rest = text;
        let term = grammar::sum(&mut rest).map_err(|_| DiceError::Unreadable(text.into()))?;
        let expr = Self::check(&text[..text.len() - rest.len()], term, max_sides)?;
        // A unit may follow, as in "2d6 × 3 m".
        match rest.trim() {
            "" | "m" | "ft" | "ft." | "feet" | "metres" | "meters" | "yards" | "km" | "miles" => Ok(expr),
            rest => Err(DiceError::Unreadable(rest.into())),
        }
    }

    /// The dice that `text` starts with, if any. Their own text tells how far they reach.
    pub fn leading(text: &str) -> Option<Result<Self, DiceError>> {
        let end = (0..=text.len().min(MAX_LENGTH)).rev().find(|end| text.is_char_boundary(*end))?;
        // In prose, a dash after a space starts a new thought.
        let text = text[..end].split(" -").next()?.split(" –").next()?;
        let mut rest = text;
        let term = grammar::sum(&mut rest).ok()?;
        let glued = rest.starts_with(|next: char| next.is_ascii_alphanumeric());
        match Self::check(&text[..text.len() - rest.len()], term, MAX_SIDES) {
            Err(DiceError::MissingSides) => None,
            Ok(expr) if expr.sides().is_empty() => None,
            _ if glued => None,
            checked => Some(checked),
        }
    }

    /// One fair die.
    pub fn die(sides: i32) -> Self {
        Self::pool(1, sides)
    }

    pub fn pool(count: i32, sides: i32) -> Self {
        let sides = sides.max(1);
        let (text, term) = (format!("{count}d{sides}"), Term::Dice { count, sides: Some(sides) });
        Self(Rc::new(Checked { text, term, range: (count, count * sides) }))
    }

    fn check(text: &str, term: Term, max_sides: i32) -> Result<Self, DiceError> {
        let range = range_of(&term, &mut 0, max_sides)?;
        Ok(Self(Rc::new(Checked { text: text.into(), term, range })))
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The lowest and highest total.
    pub fn range(&self) -> (i32, i32) {
        self.0.range
    }

    pub(super) fn term(&self) -> &Term {
        &self.0.term
    }

    /// The sides of each die, in rolling order.
    pub fn sides(&self) -> Vec<i32> {
        let mut all = Vec::new();
        self.total(&mut |sides| {
            all.push(sides);
            1
        });
        all
    }

    /// Works out the total, asking `face` for each die in turn.
    pub fn total(&self, face: &mut dyn FnMut(i32) -> i32) -> i32 {
        total_of(self.term(), face)
    }
}

fn total_of(term: &Term, face: &mut dyn FnMut(i32) -> i32) -> i32 {
    match term {
        Term::Number(value) => *value,
        Term::Dice { count, sides } => (0..*count).map(|_| face(sides.unwrap_or(1))).sum(),
        Term::Pair(left, operator, right) => operator.apply(total_of(left, face), total_of(right, face)),
    }
}

fn range_of(term: &Term, dice: &mut i32, max_sides: i32) -> Result<(i32, i32), DiceError> {
    let (low, high) = match *term {
        Term::Number(value) => (value, value),
        Term::Dice { count, sides } => {
            *dice = dice.saturating_add(count);
            match sides {
                None => return Err(DiceError::MissingSides),
                Some(0) => return Err(DiceError::NoSides),
                _ if count == 0 => return Err(DiceError::NoDice),
                _ if *dice > MAX_DICE => return Err(DiceError::TooManyDice),
                Some(sides) if sides > max_sides => return Err(DiceError::TooManySides),
                Some(sides) => (count, count.saturating_mul(sides)),
            }
        }
        Term::Pair(ref left, operator, ref right) => {
            let (left, right) = (range_of(left, dice, max_sides)?, range_of(right, dice, max_sides)?);
            extremes(left, operator, right)
        }
    };
    if low < -MAX_TOTAL || high > MAX_TOTAL { Err(DiceError::TooLarge) } else { Ok((low, high)) }
}

fn extremes((a, b): (i32, i32), operator: Operator, (c, d): (i32, i32)) -> (i32, i32) {
    let corners = [operator.apply(a, c), operator.apply(a, d), operator.apply(b, c), operator.apply(b, d)];
    corners.iter().fold((i32::MAX, i32::MIN), |(low, high), corner| (low.min(*corner), high.max(*corner)))
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Default for Expr {
    fn default() -> Self {
        Self(Rc::new(Checked { text: "1".into(), term: Term::Number(1), range: (1, 1) }))
    }
}

impl Saved for Expr {
    fn show(&self) -> Shown<'_> {
        Shown::Text(self.text())
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        *self = Self::parse_with_sides(found.text()?, MAX_TOTAL).map_err(|error| error.to_string())?;
        done()
    }
}
