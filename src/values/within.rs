//! Whole numbers that carry their range, so a form, a save and a backup all enforce the same one.

use std::ops::Deref;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::words::{number, range};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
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

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read_within(from, MIN, MAX).map(Self)
    }
}

fn read_within<'de, D: Deserializer<'de>>(from: D, min: i32, max: i32) -> Result<i32, D::Error> {
    let value = i32::deserialize(from)?;
    if (min..=max).contains(&value) {
        return Ok(value);
    }
    Err(D::Error::custom(format!("{} is outside {}", number(value), range(min, max))))
}

/// Reads what a GM typed into a number field.
pub fn read_number(typed: &str, min: i32, max: i32) -> Result<i32, String> {
    let value = typed.trim().replace('−', "-").parse().ok().filter(|value| (min..=max).contains(value));
    value.ok_or_else(|| format!("Enter a whole number from {} to {}.", number(min), number(max)))
}
