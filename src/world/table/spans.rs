//! The ranges at the head of a row, as GMs write them: "01–50", "51,52", "98-00", "Up to 20", "1,001+".

use crate::dice::{Expr, MAX_TOTAL};
use crate::values::words::number;

/// The ends of a range that is open on one side.
pub const LOWEST: i32 = -MAX_TOTAL;
pub const HIGHEST: i32 = MAX_TOTAL;

const DASHES: &[&str] = &["-", "–", "—", "−", "‐", "‑", "‒", "~", "..", "to ", "thru ", "through "];

struct Scanner<'a> {
    rest: &'a str,
    /// The highest total of the table's dice, which tells a list from a thousands separator.
    highest: Option<i32>,
}

impl Scanner<'_> {
    fn eat(&mut self, words: &[&str]) -> bool {
        let rest = self.rest.trim_start();
        let found =
            words.iter().find(|word| rest.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word)));
        found.inspect(|word| self.rest = &rest[word.len()..]).is_some()
    }

    fn number(&mut self) -> Option<i32> {
        let digits_of = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        self.rest = self.rest.trim_start();
        let sign = if self.eat(&["-", "−", "–"]) { -1 } else { 1 };
        let (digits, rest) = self.rest.split_at(digits_of(self.rest));
        let mut value: i32 = match digits {
            "00" => 100,
            "000" => 1000,
            _ => digits.parse().ok()?,
        };
        self.rest = rest;
        while let Some(rest) = self.rest.strip_prefix(',').filter(|rest| digits_of(rest) == 3) {
            let group: i32 = rest[..3].parse().ok()?;
            let is_list = (1..=10).contains(&(group - value)) || self.highest.is_some_and(|highest| highest < 1000);
            if is_list && group >= 100 {
                break;
            }
            (value, self.rest) = (value.checked_mul(1000)?.checked_add(group)?, &rest[3..]);
        }
        (value <= HIGHEST).then_some(sign * value)
    }

    /// Runs `read`, and gives back what it took if it fails.
    fn attempt<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.rest;
        let result = read(self);
        if result.is_none() {
            self.rest = before;
        }
        result
    }

    fn span(&mut self) -> Option<(i32, i32)> {
        if self.eat(&["up to", "<=", "≤"]) {
            return Some((LOWEST, self.number()?));
        } else if self.eat(&[">=", "≥"]) {
            return Some((self.number()?, HIGHEST));
        } else if self.eat(&["<", "under", "below"]) {
            return Some((LOWEST, self.number()? - 1));
        } else if self.eat(&[">", "over", "above"]) {
            return Some((self.number()? + 1, HIGHEST));
        }
        let from_zeros = self.rest.trim_start().starts_with("00");
        let low = self.number()?;
        if self.eat(&["+", "or more", "or higher", "and up"]) {
            return Some((low, HIGHEST));
        } else if self.eat(&["or less", "or lower"]) {
            return Some((LOWEST, low));
        }
        let high = self.attempt(|scanner| {
            scanner.eat(DASHES).then_some(())?;
            // In "1 - 2d6 wolves" the dash ends the range.
            scanner.number().filter(|_| !scanner.rest.starts_with(['d', 'D']))
        });
        // At the start of a range, 00 is zero.
        let low = if from_zeros && high.is_some_and(|high| high < low) { 0 } else { low };
        // A d10 shows 0 for ten.
        let high = if high == Some(0) && (1..10).contains(&low) { 10 } else { high.unwrap_or(low) };
        (low <= high).then_some((low, high))
    }
}

/// The ranges that `text` starts with, and what follows them.
pub fn leading(text: &str, highest: Option<i32>) -> Option<(Vec<(i32, i32)>, &str)> {
    let mut scanner = Scanner { rest: text, highest };
    let mut spans = vec![scanner.span()?];
    while let Some(span) = scanner.attempt(|scanner| {
        scanner.eat(&[",", "or ", "&"]).then_some(())?;
        scanner.span().filter(|_| !scanner.rest.starts_with(['d', 'D']))
    }) {
        spans.push(span);
    }
    Some((spans, scanner.rest))
}

pub fn parse(text: &str, highest: Option<i32>) -> Option<Vec<(i32, i32)>> {
    leading(text, highest).filter(|(_, rest)| rest.trim().is_empty()).map(|(spans, _)| spans)
}

/// The plain spelling, which [`parse`] reads the same on any dice.
pub fn write(spans: &[(i32, i32)]) -> String {
    let one = |&(low, high): &(i32, i32)| match (low, high) {
        (LOWEST, _) => format!("up to {}", number(high)),
        (_, HIGHEST) => format!("{}+", number(low)),
        _ => crate::values::words::range(low, high),
    };
    spans.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// The dice that a table with these ranges was most likely written for.
pub fn suggest_dice(spans: &[(i32, i32)]) -> Option<String> {
    let ends: Vec<i32> = spans.iter().flat_map(|span| [span.0, span.1]).collect();
    let stated = || ends.iter().copied().filter(|end| end.abs() != HIGHEST);
    let (mut low, mut high) = (stated().min()?, stated().max()?);
    if ends.contains(&LOWEST) {
        low = low.min(1);
    }
    let usual = [4, 6, 8, 10, 12, 20, 100];
    if ends.contains(&HIGHEST) && low == 1 {
        high = usual.into_iter().find(|sides| *sides >= high).unwrap_or(high);
    }
    Some(match (low, high) {
        (1, _) => format!("1d{high}"),
        (2, 20) => crate::rules::frequency::SLOT_DICE.into(),
        (11, 66) if stated().all(|end| (1..=6).contains(&(end % 10))) => "d66".into(),
        (2..=10, _) if usual.iter().any(|sides| sides * low == high) => format!("{low}d{}", high / low),
        (2.., _) => format!("1d{}+{}", high - low + 1, low - 1),
        _ => format!("1d{}-{}", high - low + 1, 1 - low),
    })
}

/// Dice, or a range such as "2–8", which older books write for 2d4.
pub fn number_appearing(text: &str) -> Result<Expr, String> {
    let range = parse(text, None)
        .filter(|spans| spans.len() == 1 && 0 < spans[0].0 && spans[0].0 < spans[0].1 && spans[0].1 < HIGHEST);
    let dice = Expr::parse(range.and_then(|spans| suggest_dice(&spans)).as_deref().unwrap_or(text))
        .map_err(|error| error.to_string())?;
    if dice.range().1 < 1 { Err("At least 1 must be able to appear.".into()) } else { Ok(dice) }
}
