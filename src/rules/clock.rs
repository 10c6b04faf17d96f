//! Game time, in minutes since midnight on day 1, and the house rules that divide it.

use crate::values::words::joined;
use crate::values::{Choice, Within, choices, saved};

pub const TURN: i32 = 10;
pub const HOUR: i32 = 60;
pub const DAY: i32 = 24 * HOUR;
pub const LAST_DAY: i32 = 99_999;
pub const LONGEST_LEG: i32 = 90 * DAY;

pub type Time = Within<0, { LAST_DAY * DAY - 1 }>;

choices! { Season { Spring = "Spring", Summer = "Summer", Autumn = "Autumn", Winter = "Winter" } }

choices! {
    WatchLength { One = "1 h", Two = "2 h", Three = "3 h", Four = "4 h", Six = "6 h", Eight = "8 h", Twelve = "12 h", Day = "24 h" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HouseRules {
    pub dawn: Within<0, 11>,
    pub dusk: Within<12, 23>,
    pub watch: WatchLength,
    /// Adds a disposition to the reaction roll as the book prints it, instead of subtracting it.
    pub add_as_printed: bool,
}
saved!(HouseRules { dawn dusk watch add_as_printed });

impl Default for HouseRules {
    fn default() -> Self {
        Self { dawn: 6.into(), dusk: 18.into(), watch: WatchLength::Four, add_as_printed: false }
    }
}

impl HouseRules {
    pub fn watch_minutes(&self) -> i32 {
        [1, 2, 3, 4, 6, 8, 12, 24][self.watch.index()] * HOUR
    }

    /// When the watch that holds `time` began.
    pub fn watch_start(&self, time: i32) -> i32 {
        time - (time - *self.dawn * HOUR).rem_euclid(self.watch_minutes())
    }

    pub fn is_night(&self, time: i32) -> bool {
        !(*self.dawn * HOUR..*self.dusk * HOUR).contains(&time.rem_euclid(DAY))
    }

    pub fn is_after_midnight(&self, time: i32) -> bool {
        time.rem_euclid(DAY) < *self.dawn * HOUR
    }
}

pub fn day_of(time: i32) -> i32 {
    time / DAY + 1
}

/// "06:00".
pub fn hour_text(time: i32) -> String {
    let minutes = time.rem_euclid(DAY);
    format!("{:02}:{:02}", minutes / HOUR, minutes % HOUR)
}

/// "Day 1, 06:00".
pub fn time_text(time: i32) -> String {
    format!("Day {}, {}", day_of(time), hour_text(time))
}

/// "5 h 20 min", in days from two days up.
pub fn span_text(minutes: i32) -> String {
    let days = if minutes >= 2 * DAY { minutes / DAY } else { 0 };
    let part = |count: i32, unit: &str| if count > 0 { format!("{count} {unit}") } else { String::new() };
    joined(&[&part(days, "days"), &part(minutes / HOUR - days * 24, "h"), &part(minutes % HOUR, "min")], " ")
}
