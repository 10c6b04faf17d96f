//! The reaction table, and the disposition tiers that push a roll along it.

use super::check::ways_on_2d10;
use crate::values::words::signed;
use crate::values::{Choice, choices};

choices! { Approach { Friendly = "Friendly", Indifferent = "Indifferent", Threatening = "Threatening", Hostile = "Hostile" } }

choices! {
    Reaction {
        Flight = "Flight", Friendly = "Friendly", Indifferent = "Indifferent",
        Cautious = "Cautious", Threatening = "Threatening", Hostile = "Hostile",
    }
}

/// For each approach, the highest total of each reaction but the last. Zero is never.
const HIGHEST: [[i32; 5]; 4] = [[0, 7, 11, 15, 18], [0, 6, 11, 14, 18], [0, 3, 0, 9, 15], [5, 0, 0, 8, 12]];

impl Reaction {
    /// Totals past either end use the end row.
    pub fn of(total: i32, approach: Approach) -> Self {
        let row = HIGHEST[approach.index()].iter().position(|highest| total.max(2) <= *highest);
        row.map_or(Self::Hostile, Self::at)
    }

    /// Out of 100, in the order of [`Reaction`].
    pub fn odds(modifier: i32, approach: Approach) -> [i32; 6] {
        let mut odds = [0; 6];
        for roll in 2..=20 {
            odds[Self::of(roll + modifier, approach).index()] += ways_on_2d10(roll);
        }
        odds
    }

    pub fn meaning(self) -> &'static str {
        [
            "They get away if they can, and give up if they cannot.",
            "They mean no harm, and may even help.",
            "They go about their business unless spoken to.",
            "They keep their distance and their eyes on the party.",
            "They bully or bait, short of a first blow.",
            "They intend harm.",
        ][self.index()]
    }
}

/// A cell of the disposition table, as the book prints it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disposition(pub i32);

impl Disposition {
    pub const TIERS: [Self; 4] = [Self(2), Self(0), Self(-2), Self(-4)];

    pub fn tier(self) -> &'static str {
        match self.0 {
            1.. => "Welcomed",
            0 => "Common",
            -2..0 => "Watched",
            _ => "Marked",
        }
    }

    /// High is hostile on the reaction table, so the printed number is subtracted unless the house rule says not to.
    pub fn toward_hostile(self, add_as_printed: bool) -> i32 {
        if add_as_printed { self.0 } else { -self.0 }
    }

    /// "Marked (−4): 4 toward hostile".
    pub fn describe(self, add_as_printed: bool) -> String {
        let effect = match self.toward_hostile(add_as_printed) {
            0 => "no change".into(),
            push @ 1.. => format!("{push} toward hostile"),
            push => format!("{} toward friendly", -push),
        };
        format!("{} ({}): {effect}", self.tier(), signed(self.0))
    }
}
