//! An itemised list of modifiers: the one source of a roll, its odds and its explanation.

use crate::values::words::signed;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Modifiers(pub Vec<(String, i32)>);

impl Modifiers {
    /// A modifier of zero is not worth a line.
    pub fn add(&mut self, reason: &str, value: i32) {
        if value != 0 {
            self.0.push((reason.into(), value));
        }
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|(_, value)| value).sum()
    }

    /// "Heavy rain −10, Fast +5".
    pub fn describe(&self) -> String {
        self.0.iter().map(|(reason, value)| format!("{reason} {}", signed(*value))).collect::<Vec<_>>().join(", ")
    }
}
