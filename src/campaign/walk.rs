//! Walks a leg check by check, to its end or to the first thing that stops it.

use super::journal::{Record, RecordKind};
use super::leg::{Cause, Encounter, Leg, Start};
use super::trail::{Interval, OpenInterval, Stretch, Trail, length, split};
use crate::dice::{Need, Purpose, Roll, Roller};
use crate::rules::check::{Check, Outcome};
use crate::rules::clock::{DAY, TURN, day_of, span_text};
use crate::rules::conditions::{Activity, Circumstance, Terrain};
use crate::values::Choice;
use crate::values::words::{counted, joined};
use crate::world::ruin;

pub struct Walk {
    pub trail: Trail,
    pub rest: Vec<Stretch>,
    pub records: Vec<Record>,
    /// What stopped the leg, with nothing drawn yet.
    pub stop: Option<Encounter>,
}

fn stop(at: i32, cause: Cause) -> Option<Encounter> {
    Some(Encounter { at: at.into(), cause, ..Encounter::default() })
}

fn cause_of(outcome: Outcome) -> Cause {
    if outcome == Outcome::Spotted { Cause::Spotted } else { Cause::Met }
}

fn last_result(roller: &Roller) -> String {
    roller.used.last().map(Roll::result).unwrap_or_default()
}

pub fn walk(leg: &Leg, roller: &mut Roller) -> Result<Walk, Need> {
    let now = *leg.trail.clock;
    let mut walk = Walk { trail: leg.trail.clone(), rest: Vec::new(), records: Vec::new(), stop: None };
    match leg.start {
        Start::Journey => return Journey::new(leg, walk).run(roller),
        Start::Check | Start::Noise => {
            let check = leg.situation.check(leg.situation.conditions.activity, now);
            let outcome = check.read(roller.roll(Purpose::Check, 0, &check.dice)?);
            let text = format!("{}: {} · {}", leg.start.label(), outcome.label(), leg.situation.whereabouts());
            let dice = format!("{}. Rolled {}.", check.describe(), last_result(roller));
            walk.records.push(Record::new(now, RecordKind::Check, text, dice));
            walk.stop = stop(now, cause_of(outcome)).filter(|_| outcome != Outcome::Quiet);
        }
        Start::Roll => walk.stop = stop(now, Cause::Met),
        Start::Plan => walk.stop = stop(now, Cause::Planned),
        Start::Spotter => walk.stop = stop(now, Cause::Spotted),
    }
    Ok(walk)
}

struct Journey<'a> {
    leg: &'a Leg,
    walk: Walk,
    /// The leg up to any plan that stops it.
    stretches: Vec<Stretch>,
    /// Each day's spells of travel on land that are still to be searched for ruins, the next one last.
    spells: Vec<(i32, i32)>,
    checks: Vec<String>,
    quiet: Vec<String>,
    hit: String,
}

impl<'a> Journey<'a> {
    fn new(leg: &'a Leg, walk: Walk) -> Self {
        let mut from = *leg.trail.clock;
        let minutes = leg.appointment.as_ref().map_or(i32::MAX, |due| (*due.at - from).max(0));
        let stretches = split(&leg.stretches, minutes).0;
        let on_land = leg.situation.haunt().terrain().is_some_and(|terrain| terrain != Terrain::Ocean);
        let mut spells = Vec::new();
        for stretch in &stretches {
            let end = from + *stretch.minutes;
            while from < end {
                let to = end.min(day_of(from) * DAY);
                spells.extend((on_land && stretch.activity == Activity::Travel).then_some((from, to)));
                from = to;
            }
        }
        spells.reverse();
        Self { leg, walk, stretches, spells, checks: Vec::new(), quiet: Vec::new(), hit: String::new() }
    }

    fn run(mut self, roller: &mut Roller) -> Result<Walk, Need> {
        let (leg, start) = (self.leg, *self.leg.trail.clock);
        let mut stopped_at = None;
        for (index, interval) in leg.trail.intervals(&leg.situation, &self.stretches).iter().enumerate() {
            stopped_at = self.interval(interval, index as i32, roller)?;
            if stopped_at.is_some() {
                break;
            }
        }
        let end = stopped_at.unwrap_or(start + length(&self.stretches));
        if stopped_at.is_none() && leg.appointment.as_ref().is_some_and(|due| *due.at <= end) {
            self.walk.stop = stop(end, Cause::Planned);
        }
        let (done, rest) = split(&leg.stretches, end - start);
        self.walk.trail.advance(&leg.situation, &done);
        self.walk.rest = rest;
        // A line for each uneventful turn would drown the journal.
        let is_idle_turn = self.checks.is_empty() && leg.stretches.iter().all(|stretch| stretch.is_dungeon_turn());
        if !is_idle_turn {
            let record = self.record(&done);
            self.walk.records.insert(0, record);
        }
        Ok(self.walk)
    }

    /// Returns the time at which the leg stops, if it does so here.
    fn interval(&mut self, interval: &Interval, index: i32, roller: &mut Roller) -> Result<Option<i32>, Need> {
        let (check, in_dungeon) = (&*interval.check, self.leg.situation.conditions.is_dungeon());
        let (mut open, shown) = match interval.carried.clone() {
            Some(open) if open.spent => return self.ruins(interval.to, false, roller),
            Some(open) => (open.clone(), format!("{} (read again)", *open.roll)),
            None => {
                let roll = roller.roll(Purpose::Check, index, &check.dice)?.into();
                (OpenInterval { watch: interval.watch, roll, missed: 0.into(), spent: false }, last_result(roller))
            }
        };
        self.mention(check);
        let outcome = check.read(*open.roll);
        let stopped_at = if outcome == Outcome::Quiet {
            open.missed = check.hits().max(*open.missed).into();
            self.quiet.push(shown);
            self.ruins(interval.to, false, roller)?
        } else {
            let marks = (interval.to - interval.from + TURN - 1) / TURN;
            let mark = if in_dungeon { marks } else { roller.die(Purpose::Moment, index, marks)? };
            let at = interval.to.min(interval.from + mark * TURN);
            let ruin_first = self.ruins(at, true, roller)?;
            if ruin_first.is_none() {
                open.spent = true;
                self.hit = format!("Rolled {shown}: {}.", outcome.label());
                self.walk.stop = stop(at, cause_of(outcome));
            }
            ruin_first.or(Some(at))
        };
        if !in_dungeon {
            self.walk.trail.open = Some(open);
        }
        Ok(stopped_at)
    }

    fn mention(&mut self, check: &Check) {
        // Two kinds at most, and a long leg shows both within its first day.
        if self.checks.len() < 2 && self.quiet.len() < 24 {
            let described = check.describe() + ".";
            if !self.checks.contains(&described) {
                self.checks.push(described);
            }
        }
    }

    /// Counts travel days up to `until`, and finds each ruin that falls due, halfway through a spell of travel.
    /// One that an encounter gets ahead of stays due for the next spell.
    fn ruins(&mut self, until: i32, encounter_then: bool, roller: &mut Roller) -> Result<Option<i32>, Need> {
        let place = self.leg.situation.region.place();
        while let Some(&(from, to)) = self.spells.last().filter(|spell| spell.0 < until) {
            let (trail, day) = (&mut self.walk.trail, day_of(from));
            if trail.ruin_day != day {
                let days = match trail.ruin_in {
                    _ if place.resonant => 1,
                    Some(days) => *days,
                    None => roller.die(Purpose::RuinGap, day, ruin::GAP_DIE)?,
                };
                (trail.ruin_day, trail.ruin_in) = (day, Some((days - 1).into()));
            }
            let at = to.min(from + TURN.max((to - from) / 2 / TURN * TURN));
            if at > until || at == until && encounter_then {
                break;
            }
            self.spells.pop();
            if trail.ruin_in.take_if(|days| **days == 0).is_none() {
                continue;
            }
            let first_roll = roller.used.len();
            let found = ruin::roll(place, roller, day)?;
            let dice: Vec<String> = roller.used[first_roll..].iter().map(Roll::describe).collect();
            let text = found.description.clone() + if found.occupied { " Occupied." } else { " Empty." };
            self.walk.records.push(Record::new(at, RecordKind::Ruin, text, dice.join("; ")));
            if found.occupied {
                self.walk.stop = stop(at, Cause::Ruin).map(|stop| Encounter { setting: found.description, ..stop });
            }
            if found.occupied || self.leg.stop_at == Some(at.into()) {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    fn record(&self, done: &[Stretch]) -> Record {
        let situation = &self.leg.situation;
        let activity = match situation.conditions.activity {
            _ if self.leg.stretches.len() > 1 => "March",
            Activity::Dungeon if situation.conditions.has(Circumstance::Resting) => "Rest",
            Activity::Dungeon => "Explore",
            activity => activity.label(),
        };
        let quiet = match self.quiet.len() {
            0 if self.hit.is_empty() => "No check fell due.".into(),
            0 => String::new(),
            count => format!("{}: {}.", counted(count, "quiet check", "quiet checks"), self.quiet.join(", ")),
        };
        let text = format!("{activity} {} · {}", span_text(length(done)), situation.whereabouts());
        Record::new(
            *self.leg.trail.clock,
            RecordKind::Leg,
            text,
            joined(&[&self.checks.join(" "), &quiet, &self.hit], " "),
        )
    }
}
