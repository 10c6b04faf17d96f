//! What a sheet's column is for, by its header and its cells.

use super::draft::{dice_in, is_date};
use super::sheet::SLOT_HEADER;
use crate::rules::frequency::Frequency;
use crate::values::Choice;
use crate::values::words::fold;
use crate::world::entry::Haunt;
use crate::world::table::spans;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Roll,
    Low,
    High,
    Slot,
    Weight,
    Frequency,
    /// How many appear.
    Number,
    Result,
    /// Day, night or a terrain: it makes a table of its own.
    Setting,
    Other,
}

/// A header with only its letters and digits, so that "Number_Appearing" is "number appearing".
pub fn header_words(header: &str) -> String {
    let spaced = fold(header).replace(|letter: char| !(letter.is_alphanumeric() || "%#".contains(letter)), " ");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Role {
    pub fn of(header: &str) -> Self {
        if header.len() > 60 {
            return Self::Other;
        }
        match &*header_words(header) {
            "roll" | "rolls" | "range" | "dice" | "die" | "#" | "die roll" | "dice roll" | "roll range" | "d" => {
                Self::Roll
            }
            "min" | "low" | "from" | "minimum" | "start" | "min roll" | "roll min" | "range min" => Self::Low,
            "max" | "high" | "to" | "maximum" | "end" | "max roll" | "roll max" | "range max" => Self::High,
            "weight" | "weights" | "weighting" | "chance" | "%" | "chance %" | "percent" | "probability" | "odds" => {
                Self::Weight
            }
            "frequency" | "freq" | "rarity" | "category" => Self::Frequency,
            "number" | "no" | "number appearing" | "no appearing" | "# appearing" | "quantity" | "qty" | "count" => {
                Self::Number
            }
            "result" | "results" | "encounter" | "encounters" | "name" | "text" | "entry" | "creature" | "monster"
            | "event" | "item" | "outcome" | "description" => Self::Result,
            "day" | "night" | "daytime" | "nighttime" => Self::Setting,
            words if words == header_words(SLOT_HEADER) || words == "slot" => Self::Slot,
            _ if Haunt::named(header).is_some() => Self::Setting,
            _ => match dice_in(header) {
                Some((_, rest))
                    if rest.is_empty() || matches!(Self::of(&rest), Self::Roll | Self::Result | Self::Setting) =>
                {
                    Self::Roll
                }
                _ => Self::Other,
            },
        }
    }
}

/// A cell's range without the bold marks or the ".0" that a spreadsheet may add.
pub fn bare_key(cell: &str) -> &str {
    let cell = cell.trim_matches(['*', '_', ' ']).trim_end_matches(['.', ')', ':', '%']);
    cell.strip_suffix(".00").or(cell.strip_suffix(".0")).unwrap_or(cell)
}

pub fn is_range(cell: &str) -> bool {
    spans::parse(bare_key(cell), None).is_some() || is_date(cell)
}

pub fn frequency_of(cell: &str) -> Option<Frequency> {
    let words = header_words(cell).replace(' ', "");
    let known = |frequency: &&Frequency| {
        let label = fold(frequency.label());
        words == label.replace(' ', "") || words == label.split(' ').map(|word| &word[..1]).collect::<String>()
    };
    Frequency::ALL.iter().find(known).copied()
}

/// A weight as digits and its number of decimal places: "75%", "0.25", "12,5", "1,000".
pub fn weight_of(cell: &str) -> Option<(u64, u32)> {
    let cell = cell.trim_matches(['*', ' ', '%']).replace([' ', '\''], "");
    let is_grouped =
        cell.split(',').skip(1).all(|group| group.len() == 3 || group.find('.') == Some(3)) && !cell.starts_with('0');
    let cell = cell.replace(',', if is_grouped { "" } else { "." });
    let (whole, decimals) = cell.split_once('.').unwrap_or((&cell, ""));
    let decimals = decimals.trim_end_matches('0');
    let digits =
        [whole, decimals].concat().parse().ok().filter(|digits| *digits <= 1_000_000_000 && decimals.len() <= 6)?;
    Some((digits, decimals.len() as u32))
}

/// It could say when a row applies.
pub fn is_key(cell: &str) -> bool {
    cell.len() < 80 && (is_range(cell) || weight_of(cell).is_some() || cell.len() > 2 && frequency_of(cell).is_some())
}

/// How books leave a cell empty.
pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|letter| "-–—− ".contains(letter)) || cell.eq_ignore_ascii_case("n/a")
}
