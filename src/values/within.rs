//! Whole numbers that carry their range, so a form, a save and a backup all enforce the same one.

use std::ops::Deref;

use super::words::{number, range};
use super::{Found, Read, Saved, Shown};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Within<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    /// The value and its range, for a form field.
    pub fn field(self) -> [i32; 3] {
        [self.0, MIN, MAX]
    }
}

impl<const MIN: i32, const MAX: i32> From<i32> for Within<MIN, MAX> {
    fn from(value: i32) -> Self {
        Self(value.max(MIN).min(MAX))
    }
}

impl<const MIN: i32, const MAX: i32> Default for Within<MIN, MAX> {
    fn default() -> Self {
        0.into()
    }
}

impl<const MIN: i32, const MAX: i32> Deref for Within<MIN, MAX> {
    type Target = i32;

    fn deref(&self) -> &i32 {
        &self.0
    }
}

impl<const MIN: i32, const MAX: i32> Saved for Within<MIN, MAX> {
    fn show(&self) -> Shown<'_> {
        self.0.show()
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        read_within(&mut self.0, found, MIN, MAX)
    }
}

#[inline(never)]
fn read_within<'a>(place: &'a mut i32, found: Found, min: i32, max: i32) -> Read<'a> {
    match found {
        Found::Number(value) if value < min || value > max => {
            Err(format!("{} is outside {}", number(value), range(min, max)))
        }
        _ => place.read(found),
    }
}

/// Reads what a GM typed into a number field.
pub fn read_number(typed: &str, min: i32, max: i32) -> Result<i32, String> {
    let value = typed.trim().replace('−', "-").parse().ok().filter(|value| (min..=max).contains(value));
    value.ok_or_else(|| format!("Enter a whole number from {} to {}.", number(min), number(max)))
}
