//! Everything that a GM can do to a campaign.

use std::rc::Rc;

use super::journal::{Record, RecordKind};
use super::leg::{Encounter, Leg, Overrides, Start};
use super::plan::{Appointment, Plan};
use super::situation::Situation;
use super::trail::{Stretch, length};
use super::{Campaign, Preset, Settings};
use crate::dice::{Dice, Need, Purpose, Roll, Roller};
use crate::rules::clock::{DAY, LAST_DAY, TURN};
use crate::rules::conditions::{Activity, Circumstance};
use crate::world::books::assigned;
use crate::world::draw::Drawn;
use crate::world::entry::{Entry, starter};
use crate::world::table::{MAX_ROWS, Reader, TOO_MANY_ROWS, Table};

/// In a `Put`, an id of zero adds a new item.
#[derive(Clone, Debug)]
pub enum Action {
    SetOut,
    Continue,
    /// Moves what is left of an interrupted leg into the form.
    ChangePlan,
    DungeonTurn,
    /// An extra check, a noise check or an encounter without a check.
    Now(Start),
    RunPlan(i32),
    BringIn(i32),
    Drop(i32),

    Situate(Situation),
    /// The last leg's conditions as they should have been, and the campaign's from here on.
    Correct(Box<[Situation; 2]>),
    StopAtRuin(i32),
    /// Rerolls the purposes from the first to the last.
    Reroll(Purpose, Purpose),
    Retype(Roll),
    Override(Overrides),
    Pick(Pick),
    HueAndCry,

    SetClock(i32),
    PassTime(i32),
    Configure(Settings),
    SavePreset(String),
    DeletePreset(String),

    Note(String),
    Annotate(i32, String),
    /// Removes the journal up to and including a day.
    Archive(i32),
    PutEntry(Entry),
    RemoveEntry(i32),
    PutTable(Table),
    RemoveTable(i32),
    Import(Vec<Table>, Vec<Entry>),
    PutPlan(Box<Plan>),
    RemovePlan(i32),
    PreRoll,
}

#[derive(Clone, Copy, Debug)]
pub enum Pick {
    Entry(i32),
    /// A row of the table that is assigned here.
    Row(usize),
    /// Any dungeon creature of a level.
    Level(i32),
}

/// Why an action did not go through. The campaign is unchanged.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Need(Need),
    Refused(&'static str),
}

impl From<Need> for Halt {
    fn from(need: Need) -> Self {
        Self::Need(need)
    }
}

impl From<&'static str> for Halt {
    fn from(why: &'static str) -> Self {
        Self::Refused(why)
    }
}

const GONE: &str = "That is no longer there.";

impl Campaign {
    pub fn apply(&self, action: Action, dice: &mut dyn Dice) -> Result<Self, Halt> {
        let mut next = self.clone();
        next.change(action, dice)?;
        Ok(next)
    }

    fn change(&mut self, action: Action, dice: &mut dyn Dice) -> Result<(), Halt> {
        let play = &mut self.play;
        match action {
            Action::SetOut => self.journey(self.play.situation.stretches()?, dice)?,
            Action::Continue => {
                let rest = std::mem::take(&mut play.rest);
                play.situation.conditions.activity = match rest[..] {
                    [only] => only.activity,
                    _ => Activity::Travel,
                };
                self.journey(rest, dice)?;
            }
            Action::DungeonTurn => {
                self.journey(vec![Stretch { activity: Activity::Dungeon, minutes: TURN.into() }], dice)?
            }
            Action::ChangePlan if play.rest.is_empty() => return Err(GONE.into()),
            Action::ChangePlan => play.situation.describe(&std::mem::take(&mut play.rest)),
            Action::Now(start) => {
                let leg = self.new_leg(start);
                self.travel(leg, None, dice)?;
            }
            Action::RunPlan(plan) => {
                self.plans.get(plan).ok_or(GONE)?;
                let leg =
                    Leg { appointment: Some(Appointment { plan, at: play.trail.clock }), ..self.new_leg(Start::Plan) };
                self.travel(leg, None, dice)?;
            }
            Action::BringIn(id) => self.bring_in(id, dice)?,
            Action::Drop(id) => {
                play.spotters.retain(|spotter| spotter.id != id);
                if let Some(leg) = play.leg.as_mut().filter(|leg| leg.id == id) {
                    Rc::make_mut(leg).overrides.dropped = true;
                }
            }
            Action::Situate(situation) => self.situate(situation),
            Action::Correct(both) => self.correct(*both, dice)?,
            Action::StopAtRuin(at) => self.revise(Purpose::Check, &|leg| leg.stop_at = Some(at.into()), dice)?,
            Action::Reroll(first, last) => self.revise(first, &|leg| leg.forget(first, last), dice)?,
            Action::Retype(roll) => {
                let retype = |leg: &mut Leg| {
                    leg.trust_dice(roll.purpose, roll.purpose);
                    leg.rolls.set(roll.clone());
                };
                self.revise(roll.purpose, &retype, dice)?;
            }
            Action::Override(overrides) => {
                self.revise(Purpose::Number, &|leg| leg.overrides = overrides.clone(), dice)?
            }
            Action::Pick(pick) => self.pick(pick, dice)?,
            Action::HueAndCry => {
                let entry = &play.leg.as_ref().and_then(|leg| leg.encounter.as_ref()).ok_or(GONE)?.drawn.entry;
                play.situation.conditions.force = entry.many().into();
                play.situation.conditions.ticked.set(Circumstance::HueAndCry, true);
            }
            // The last leg closes with the clock, since correcting it would wind the clock back.
            Action::SetClock(time) => {
                (play.trail.clock, play.leg) = (time.into(), None);
                play.trail.end_stretch();
            }
            Action::PassTime(minutes) => {
                play.trail.pass(minutes);
                play.leg = None;
            }
            Action::Configure(settings) => play.settings = settings,
            Action::SavePreset(name) if name.trim().is_empty() => return Err("Give the preset a name.".into()),
            Action::SavePreset(name) => {
                play.presets.retain(|preset| preset.name != name.trim());
                play.presets
                    .push(Rc::new(Preset { name: name.trim().into(), conditions: play.situation.conditions.clone() }));
            }
            Action::DeletePreset(name) => play.presets.retain(|preset| preset.name != name),
            Action::Note(note) if note.trim().is_empty() => return Err("Write the note first.".into()),
            Action::Note(note) => {
                let blank = Record::new(*play.trail.clock, RecordKind::Note, String::new(), String::new());
                self.journal.push(Record { id: play.new_id(), note, ..blank });
            }
            Action::Annotate(id, note) => {
                self.journal.put(Record { note, ..self.journal.get(id).ok_or(GONE)?.clone() })
            }
            Action::Archive(day) => {
                let open_leg = play.leg.as_ref().map_or(i32::MAX, |leg| leg.id);
                self.journal.remove_all(&|record| record.day() <= day && record.id < open_leg);
            }
            Action::PutEntry(entry) => self.put_entry(entry),
            Action::RemoveEntry(id) => self.bestiary.remove(id),
            Action::PutTable(table) => self.put_table(table)?,
            Action::RemoveTable(id) => self.tables.remove(id),
            Action::Import(tables, entries) => {
                tables.into_iter().try_for_each(|table| self.put_table(table))?;
                entries.into_iter().for_each(|entry| self.put_entry(entry));
            }
            Action::PutPlan(plan) => self.put_plan(*plan, dice)?,
            Action::RemovePlan(id) => self.plans.remove(id),
            Action::PreRoll => self.pre_roll(dice)?,
        }
        Ok(())
    }

    fn new_leg(&mut self, start: Start) -> Leg {
        let play = &mut self.play;
        Leg { id: play.new_id(), start, trail: play.trail.clone(), situation: play.situation.clone(), ..Leg::default() }
    }

    fn journey(&mut self, stretches: Vec<Stretch>, dice: &mut dyn Dice) -> Result<(), Halt> {
        let (first, rest) = (stretches.first().ok_or(GONE)?, self.play.rest.clone());
        let mut leg = self.new_leg(Start::Journey);
        let was_travelling = rest.iter().any(|stretch| stretch.activity == Activity::Travel);
        if first.is_dungeon_turn() || was_travelling && first.activity != Activity::Travel {
            leg.put_off = rest;
        }
        leg.situation.describe(&stretches);
        leg.stretches = stretches;
        self.set_out(leg, None, dice)
    }

    fn set_out(&mut self, mut leg: Leg, before: Option<&Leg>, dice: &mut dyn Dice) -> Result<(), Halt> {
        let (from, to) = (*leg.trail.clock, *leg.trail.clock + length(&leg.stretches));
        if to >= LAST_DAY * DAY {
            return Err("The calendar ends on day 99,999. Set the clock back first.".into());
        }
        // A plan that has been deleted since still happened.
        let is_deleted = leg.appointment.as_ref().is_some_and(|due| self.plans.get(due.plan).is_none());
        if leg.start == Start::Journey && !(is_deleted && leg.encounter.is_some()) {
            before.inspect(|before| self.mark_plan(before, false));
            leg.appointment = self.appointment(&leg.situation, from, to);
        }
        Ok(self.travel(leg, before, dice)?)
    }

    fn bring_in(&mut self, id: i32, dice: &mut dyn Dice) -> Result<(), Halt> {
        let index = self.play.spotters.iter().position(|spotter| spotter.id == id).ok_or(GONE)?;
        let spotter = self.play.spotters.remove(index);
        let mut leg = self.new_leg(Start::Spotter);
        leg.overrides =
            Overrides { count: Some(spotter.count), intent: Some(spotter.intent), met: true, ..leg.overrides };
        leg.encounter = Some(Encounter { chosen: true, ..spotter.encounter.clone() });
        Ok(self.travel(leg, None, dice)?)
    }

    fn situate(&mut self, situation: Situation) {
        if situation.method != self.play.situation.method {
            self.play.trail.end_stretch();
        }
        self.play.situation = situation;
    }

    fn correct(&mut self, [then, now]: [Situation; 2], dice: &mut dyn Dice) -> Result<(), Halt> {
        let before = self.play.leg.clone().ok_or(GONE)?;
        let mut leg = Leg { situation: then, ..(*before).clone() };
        if leg.start == Start::Journey && leg.situation.stretches() != before.situation.stretches() {
            leg.stretches = leg.situation.stretches()?;
        }
        self.play.situation = now;
        self.set_out(leg, Some(&before), dice)
    }

    /// Edits the last leg, and resolves it again from the stage that rolls for `from`.
    fn revise(&mut self, from: Purpose, edit: &dyn Fn(&mut Leg), dice: &mut dyn Dice) -> Result<(), Halt> {
        let before = self.play.leg.clone().ok_or(GONE)?;
        let mut leg = (*before).clone();
        edit(&mut leg);
        if from < Purpose::Force {
            return Ok(self.travel(leg, Some(&before), dice)?);
        }
        if from < Purpose::Number {
            leg.overrides.forget_creature();
            self.draw(&mut leg, None, dice)?;
        }
        Ok(self.settle(leg, dice)?)
    }

    fn pick(&mut self, pick: Pick, dice: &mut dyn Dice) -> Result<(), Halt> {
        let mut leg = (**self.play.leg.as_ref().ok_or(GONE)?).clone();
        leg.overrides.forget_creature();
        leg.forget(Purpose::Entry, Purpose::Number);
        let (books, habitat) = (self.books(), leg.habitat(leg.encounter.as_ref().ok_or(GONE)?));
        let entry = match pick {
            Pick::Entry(id) => books.entry(id).ok_or(GONE)?.clone(),
            Pick::Row(row) => {
                let row = assigned(&books.tables, &habitat).and_then(|table| table.rows.get(row)).ok_or(GONE)?;
                Reader::new(&books, &mut Roller::new(&mut leg.rolls, dice)).read(&row.text)?
            }
            Pick::Level(level) => {
                self.draw(&mut leg, Some(level), dice)?;
                return Ok(self.settle(leg, dice)?);
            }
        };
        if let Some(encounter) = &mut leg.encounter {
            let source = if entry.is_starter() { "Your pick · Starter content" } else { "Your pick" };
            (encounter.drawn, encounter.chosen) = (Drawn::new(entry, source), true);
        }
        Ok(self.settle(leg, dice)?)
    }

    fn id_or_new(&mut self, id: i32) -> i32 {
        if id == 0 { self.play.new_id() } else { id }
    }

    fn put_entry(&mut self, entry: Entry) {
        // A starter entry put back as it was follows the app's updates again.
        if entry.is_starter() && starter().contains(&entry) {
            self.bestiary.remove(entry.id);
        } else if entry.id == 0 {
            self.bestiary.push(Entry { id: self.play.new_id(), ..entry });
        } else {
            self.bestiary.put(entry);
        }
    }

    fn put_table(&mut self, table: Table) -> Result<(), Halt> {
        if table.rows.len() > MAX_ROWS {
            return Err(TOO_MANY_ROWS.into());
        }
        let id = self.id_or_new(table.id);
        self.tables.put(Table { id, ..table });
        Ok(())
    }

    fn put_plan(&mut self, plan: Plan, dice: &mut dyn Dice) -> Result<(), Need> {
        let id = self.id_or_new(plan.id);
        self.plans.put(Plan { id, ..plan });
        // The journal follows the triggers of the plan on the card.
        match self.play.leg.clone().filter(|leg| self.plan_of(leg).is_some_and(|plan| plan.id == id)) {
            Some(leg) => self.settle((*leg).clone(), dice),
            None => Ok(()),
        }
    }

    /// Rolls on a copy of the campaign, so that the live clock and card stay as they are.
    fn pre_roll(&mut self, dice: &mut dyn Dice) -> Result<(), Halt> {
        let leg = self.apply(Action::Now(Start::Roll), dice)?.play.leg.ok_or(GONE)?;
        let card = leg.card().ok_or(GONE)?;
        let creatures =
            format!("Rolled for {}: {}", leg.situation.whereabouts(), card.headline(self.play.settings.feet));
        let (drawn, rolls) = (Some(card.encounter.drawn.clone()), leg.rolls.clone());
        Ok(self.put_plan(Plan { name: card.who(), creatures, drawn, rolls, ..Plan::default() }, dice)?)
    }
}
