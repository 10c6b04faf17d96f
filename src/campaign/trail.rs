//! The clock and where the checks stand, and the intervals that a leg from there will have.

use std::rc::Rc;

use super::situation::Situation;
use crate::rules::check::Check;
use crate::rules::clock::{HOUR, LONGEST_LEG, TURN, Time};
use crate::rules::conditions::Activity;
use crate::rules::modified_check::{LONGEST_HALT, interval};
use crate::values::{Within, saved};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stretch {
    pub activity: Activity,
    pub minutes: Within<1, LONGEST_LEG>,
}
saved!(Stretch { activity minutes });

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub clock: Time,
    /// The activity whose 2d10 intervals are being counted.
    pub activity: Option<Activity>,
    /// Minutes of it since its last interval ended.
    pub spent: Within<0, { 8 * HOUR }>,
    /// Minutes in dungeons since the last full hour there.
    pub delved: Within<0, HOUR>,
    /// Minutes skipped since the party last moved.
    pub halted: Time,
    /// The last interval checked outdoors, which the next leg may still be in.
    pub open: Option<OpenInterval>,
    /// Travel days to the next ruin, once rolled.
    pub ruin_in: Option<Within<0, 8>>,
    /// The last day counted toward it.
    pub ruin_day: i32,
}
saved!(Trail { clock activity spent delved halted open ruin_in ruin_day });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenInterval {
    /// When its watch began. `None` under 2d10.
    pub watch: Option<i32>,
    pub roll: Within<1, 20>,
    /// How many ways to roll an encounter are known not to have come up.
    pub missed: Within<0, 100>,
    /// It has had its one encounter.
    pub spent: bool,
}
saved!(OpenInterval { watch roll missed spent });

/// The part of a leg that one check covers.
pub struct Interval {
    pub from: i32,
    pub to: i32,
    pub watch: Option<i32>,
    pub check: Rc<Check>,
    /// Set when an earlier leg already rolled for it.
    pub carried: Option<OpenInterval>,
}

impl Default for Trail {
    fn default() -> Self {
        let (spent, delved, halted) = Default::default();
        Self { clock: (6 * HOUR).into(), activity: None, spent, delved, halted, open: None, ruin_in: None, ruin_day: 0 }
    }
}

impl Stretch {
    pub fn is_dungeon_turn(self) -> bool {
        self.activity == Activity::Dungeon && *self.minutes == TURN
    }
}

pub fn length(stretches: &[Stretch]) -> i32 {
    stretches.iter().fold(0, |sum, stretch| (*stretch.minutes).saturating_add(sum))
}

/// The first `minutes` of the stretches, and what is left.
pub fn split(stretches: &[Stretch], mut minutes: i32) -> (Vec<Stretch>, Vec<Stretch>) {
    let (mut done, mut rest) = (Vec::new(), Vec::new());
    for stretch in stretches {
        let taken = minutes.min(*stretch.minutes);
        for (list, minutes) in [(&mut done, taken), (&mut rest, *stretch.minutes - taken)] {
            if minutes > 0 {
                list.push(Stretch { minutes: minutes.into(), ..*stretch });
            }
        }
        minutes -= taken;
    }
    (done, rest)
}

fn period(activity: Activity) -> i32 {
    if activity == Activity::Dungeon { HOUR } else { interval(activity) }
}

impl Trail {
    fn spent_on(&self, activity: Activity) -> i32 {
        let spent = match activity {
            Activity::Dungeon => *self.delved,
            _ if self.activity == Some(activity) => *self.spent,
            _ => 0,
        };
        spent % period(activity)
    }

    pub fn advance(&mut self, situation: &Situation, stretches: &[Stretch]) {
        for &Stretch { activity, minutes } in stretches {
            let spent = (self.spent_on(activity) + *minutes) % period(activity);
            if activity == Activity::Dungeon {
                self.delved = spent.into()
            } else {
                self.spent = spent.into()
            }
            self.activity = situation.uses_2d10().then_some(activity);
            self.clock = (*self.clock + *minutes).into();
            self.halted = 0.into();
        }
    }

    /// Time without checks.
    pub fn pass(&mut self, minutes: i32) {
        self.clock = (*self.clock).saturating_add(minutes).into();
        self.halted = (*self.halted).saturating_add(minutes).into();
        if *self.halted > LONGEST_HALT {
            self.end_stretch();
        }
    }

    pub fn end_stretch(&mut self) {
        self.activity = None;
    }

    pub fn intervals(&self, situation: &Situation, stretches: &[Stretch]) -> Vec<Interval> {
        // A leg has at most two kinds of check: travel and camp, or day and night.
        let mut checks: [Option<Rc<Check>>; 2] = [None, None];
        let mut all: Vec<Interval> = Vec::new();
        let mut add = |from, to, activity, watch: Option<i32>, continues: bool| {
            let kind = if watch.is_some() { situation.is_night_watch(from) } else { activity == Activity::Camp };
            let check =
                checks[usize::from(kind)].get_or_insert_with(|| Rc::new(situation.check(activity, from))).clone();
            let carried = self.open.clone().filter(|open| continues && open.watch == watch);
            all.push(Interval { from, to, watch, check, carried });
        };
        let mut from = *self.clock;
        if situation.uses_2d10() || situation.conditions.is_dungeon() {
            for (index, &Stretch { activity, minutes }) in stretches.iter().enumerate() {
                let (end, mut spent) = (from + *minutes, if index == 0 { self.spent_on(activity) } else { 0 });
                while from < end {
                    let to = from + period(activity) - spent;
                    // A dungeon checks when an hour is full, the open road as soon as an interval begins.
                    if activity != Activity::Dungeon || to <= end {
                        add(from, to.min(end), activity, None, spent > 0 && activity != Activity::Dungeon);
                    }
                    (from, spent) = (to.min(end), 0);
                }
            }
        } else {
            let end = from + length(stretches);
            while from < end {
                let watch = situation.house.watch_start(from);
                let to = end.min(watch + situation.house.watch_minutes());
                add(from, to, Activity::Travel, Some(watch), true);
                from = to;
            }
        }
        all
    }
}
