//! The exact odds of a leg, from the same intervals and checks that it will be rolled with.

use super::Campaign;
use super::plan::Appointment;
use super::situation::Situation;
use super::trail::{Interval, Stretch, length, split};
use crate::dice::Chance;
use crate::rules::check::Outcome;

pub struct Odds {
    pub intervals: Vec<Interval>,
    pub at_least_one: Chance,
    /// How long the leg runs if nothing is met.
    pub minutes: i32,
    /// The plan that cuts it short.
    pub appointment: Option<Appointment>,
}

impl Interval {
    /// The chance of `outcome` or worse, allowing for what an earlier leg already saw of this interval's roll.
    pub fn chance(&self, outcome: Outcome) -> Chance {
        match &self.carried {
            Some(open) if open.spent => Chance::NEVER,
            carried => self.check.chance(outcome, carried.as_ref().map_or(0, |open| *open.missed)),
        }
    }
}

impl Campaign {
    pub fn odds(&self, situation: &Situation, stretches: &[Stretch]) -> Odds {
        let (trail, clock) = (&self.play.trail, *self.play.trail.clock);
        let appointment = self.appointment(situation, clock, clock + length(stretches));
        let minutes = appointment.as_ref().map_or(length(stretches), |due| *due.at - clock);
        let intervals = trail.intervals(situation, &split(stretches, minutes).0);
        let each: Vec<Chance> = intervals.iter().map(|interval| interval.chance(Outcome::Spotted)).collect();
        Odds { at_least_one: Chance::at_least_one(&each), intervals, minutes, appointment }
    }
}
