//! Resolves a leg in three stages: the way there, what is met, and the card. A change reruns its own stage and those after.

use std::rc::Rc;

use super::Campaign;
use super::card::Card;
use super::journal::{Record, RecordKind};
use super::leg::{Cause, Encounter, Leg, Spotter, Start};
use super::plan::Plan;
use super::trail::length;
use super::walk::walk;
use crate::dice::{Dice, Expr, Need, Purpose, Roller};
use crate::rules::clock::LONGEST_LEG;
use crate::rules::conditions::{Activity, Circumstance};
use crate::rules::reaction::Reaction;
use crate::rules::spotter::Nature;
use crate::values::words::{fold, joined, matches};
use crate::world::draw::{Drawn, draw};
use crate::world::entry::{Entry, Kind};
use crate::world::habitat::Habitat;
use crate::world::place::world;
use crate::world::table::Reader;

const ORPHAN: &str = "Noted on a result that was then corrected:";
const RECENT_ROLLS: usize = 8;

/// Lends a leg's roll map to one stage, which may read the rest of the leg.
fn rolling<T>(leg: &mut Leg, dice: &mut dyn Dice, stage: impl FnOnce(&Leg, &mut Roller) -> T) -> T {
    let mut rolls = std::mem::take(&mut leg.rolls);
    let result = stage(leg, &mut Roller::new(&mut rolls, dice));
    leg.rolls = rolls;
    result
}

impl Campaign {
    pub fn plan_of(&self, leg: &Leg) -> Option<&Plan> {
        let planned = leg.encounter.as_ref()?.cause == Cause::Planned;
        self.plans.get(leg.appointment.as_ref().filter(|_| planned)?.plan)
    }

    /// The leg's own journal records, oldest first.
    pub fn records_of(&self, leg: &Leg) -> Vec<&Record> {
        let mut records: Vec<&Record> = self.journal.newest_first().take_while(|record| record.id > leg.id).collect();
        records.reverse();
        records
    }

    /// Walks the leg, which replaces its clock and its journal records. `before` is the leg before a correction.
    pub(super) fn travel(&mut self, mut leg: Leg, before: Option<&Leg>, dice: &mut dyn Dice) -> Result<(), Need> {
        let (walk, used) = rolling(&mut leg, dice, |leg, roller| (walk(leg, roller), std::mem::take(&mut roller.used)));
        let mut walk = walk?;
        leg.recent = used[used.len().saturating_sub(RECENT_ROLLS)..].to_vec();
        if leg.start == Start::Journey {
            // What is left of an interrupted camp comes before the journey that it put off.
            let is_camp = walk.rest.iter().all(|stretch| stretch.activity == Activity::Camp);
            let is_outdoors = leg.put_off.iter().all(|stretch| stretch.activity != Activity::Dungeon);
            if walk.rest.is_empty()
                || is_camp && is_outdoors && length(&walk.rest) + length(&leg.put_off) <= LONGEST_LEG
            {
                walk.rest.extend(&leg.put_off);
            }
            (self.play.trail, self.play.rest) = (walk.trail, walk.rest);
        }
        if let Some(before) = before {
            self.mark_plan(before, false);
        }

        let earlier = std::mem::replace(&mut leg.encounter, walk.stop).or(leg.picked.take());
        if let Some(stop) = &leg.encounter {
            let kind = if stop.cause == Cause::Planned { RecordKind::Plan } else { RecordKind::Encounter };
            walk.records.push(Record::new(*stop.at, kind, String::new(), String::new()));
        }
        let record = self.replace_records(&leg, walk.records);
        let Some(stop) = leg.encounter.take() else {
            leg.picked = earlier.filter(|earlier| earlier.chosen);
            return self.settle(leg, dice);
        };

        let same_table = |earlier: &Encounter| {
            before.is_some_and(|before| before.habitat(earlier) == leg.habitat(&stop) && hunt(before) == hunt(&leg))
        };
        let planned = |encounter: &Encounter| encounter.cause == Cause::Planned;
        let kept = earlier.as_ref().filter(|old| planned(old) == planned(&stop) && (old.chosen || same_table(old)));
        if let Some(Encounter { drawn, chosen, setting, .. }) = kept.cloned() {
            let setting = if planned(&stop) { setting } else { stop.setting.clone() };
            leg.encounter = Some(Encounter { drawn, chosen, setting, record, ..stop });
        } else {
            leg.encounter = Some(Encounter { record, ..stop });
            self.meet(&mut leg, dice)?;
            let name = |encounter: &Encounter| encounter.drawn.entry.name.clone();
            if earlier.is_some() && earlier.as_ref().map(name) != leg.encounter.as_ref().map(name) {
                leg.overrides.forget_creature();
            }
        }
        self.mark_plan(&leg, true);
        self.settle(leg, dice)
    }

    pub(super) fn mark_plan(&mut self, leg: &Leg, done: bool) {
        if let Some(plan) = self.plan_of(leg).filter(|plan| plan.done != done) {
            self.plans.put(Plan { done, ..plan.clone() });
        }
    }

    /// Keeps the GM's notes: each goes to the new record of its kind, or stands alone. Returns the last new record's id.
    fn replace_records(&mut self, leg: &Leg, mut records: Vec<Record>) -> i32 {
        let own = records.len();
        for old in self.records_of(leg).into_iter().cloned().collect::<Vec<_>>() {
            self.journal.remove(old.id);
            let is_twin = |new: &&mut Record| match old.kind {
                RecordKind::Note => old.text == ORPHAN && new.kind == RecordKind::Encounter && new.note.is_empty(),
                kind => new.kind == kind && (kind != RecordKind::Ruin || new.at == old.at),
            };
            match records[..own].iter_mut().find(is_twin) {
                Some(new) => new.note = old.note,
                None if old.note.is_empty() => {}
                None if old.kind == RecordKind::Note => records.push(old),
                None => {
                    records.push(Record { kind: RecordKind::Note, text: ORPHAN.into(), dice: String::new(), ..old })
                }
            }
        }
        let last_own = *self.play.next_id + own as i32 - 1;
        for record in records {
            self.journal.push(Record { id: self.play.new_id(), ..record });
        }
        last_own
    }

    /// A pre-rolled plan brings its own creature and dice. Anything else is drawn.
    fn meet(&self, leg: &mut Leg, dice: &mut dyn Dice) -> Result<(), Need> {
        if let Some(plan) = self.plan_of(leg)
            && let Some(encounter) = &mut leg.encounter
        {
            (encounter.setting, encounter.chosen) = (plan.title().into(), true);
            if let Some(drawn) = &plan.drawn {
                (encounter.drawn, encounter.setting) = (drawn.clone(), "Pre-rolled".into());
                plan.rolls.0.iter().for_each(|roll| leg.rolls.set(roll.clone()));
                return Ok(());
            }
        }
        self.draw(leg, None, dice)
    }

    pub(super) fn draw(&self, leg: &mut Leg, only_level: Option<i32>, dice: &mut dyn Dice) -> Result<(), Need> {
        let Some(encounter) = &leg.encounter else { return Ok(()) };
        let (books, cause) = (self.books(), encounter.cause);
        let habitat = Habitat { only_level, ..leg.habitat(encounter) };
        let plan = self.plan_of(leg).filter(|plan| plan.drawn.is_none());
        let drawn = rolling(leg, dice, |leg, roller| {
            let mut drawn = match (plan, hunt(leg)) {
                (Some(plan), _) if plan.creatures.trim().is_empty() => {
                    Drawn::new(Entry::named(plan.title(), Kind::Omen), "Your plan")
                }
                (Some(plan), _) => Drawn::new(Reader::new(&books, roller).read(&plan.creatures)?, "Your plan"),
                (_, Some((name, pursuit))) if cause != Cause::Ruin && roller.die(Purpose::Force, 0, 6)? <= 4 => {
                    hostile_force(name, pursuit)
                }
                _ => draw(&books, &habitat, roller)?,
            };
            drawn.rolls = std::mem::take(&mut roller.used);
            Ok::<_, Need>(drawn)
        })?;
        if let Some(encounter) = &mut leg.encounter {
            encounter.drawn = drawn;
            encounter.chosen = cause == Cause::Planned || only_level.is_some();
        }
        Ok(())
    }

    /// Lays out the card, writes its journal record, and pins or unpins its spotter.
    pub(super) fn settle(&mut self, mut leg: Leg, dice: &mut dyn Dice) -> Result<(), Need> {
        self.play.spotters.retain(|spotter| spotter.id != leg.id);
        let mut rolls = std::mem::take(&mut leg.rolls);
        if let Some(encounter) = &leg.encounter {
            let card = Card::lay_out(&leg, encounter, &mut Roller::new(&mut rolls, dice))?;
            if let (Some(intent), Some(count), None) = (card.intent, card.count, &card.meeting)
                && intent.lingers()
                && !leg.overrides.dropped
            {
                let spotter = Spotter { id: leg.id, encounter: encounter.clone(), count: count.into(), intent };
                self.play.spotters.push(Rc::new(spotter));
            }
            if let Some(record) = self.journal.get(encounter.record) {
                let text = self.record_text(&card);
                self.journal.put(Record { text, dice: card.dice_line(), ..record.clone() });
            }
        }
        leg.rolls = rolls;
        self.play.leg = Some(Rc::new(leg));
        Ok(())
    }

    fn record_text(&self, card: &Card) -> String {
        let (headline, encounter) = (card.headline(self.play.settings.feet), card.encounter);
        if encounter.cause != Cause::Planned {
            return headline;
        }
        let triggers = self.plan_of(card.leg).map_or(&[][..], Plan::live_triggers);
        let fired: Vec<&str> = triggers.iter().filter(|trigger| trigger.fired).map(|trigger| &*trigger.when).collect();
        let fired = if fired.is_empty() { String::new() } else { format!("Triggered: {}.", fired.join("; ")) };
        let name = if encounter.setting == encounter.drawn.entry.name {
            String::new()
        } else {
            format!("{}:", encounter.setting)
        };
        joined(&[&name, &headline, &fired], " ")
    }
}

/// The name of the force that is after the party, and whether it is in hue and cry.
fn hunt(leg: &Leg) -> Option<(&str, bool)> {
    let conditions = &leg.situation.conditions;
    leg.situation.is_hunted().then(|| (conditions.force.trim(), conditions.has(Circumstance::HueAndCry)))
}

fn hostile_force(name: &str, pursuit: bool) -> Drawn {
    let (one, many) = match name {
        "" if pursuit => ("Pursuer", "pursuers"),
        "" => ("Enemy on patrol", "enemies on patrol"),
        name => (name, name),
    };
    let mut entry = Entry { plural: many.into(), number: Some(Expr::pool(2, 4)), ..Entry::named(one, Kind::People) };
    // "Cadman riders" are Cadman authority, and judge the party as that does.
    let is_theirs = |tag: &&String| tag.split_once(' ').is_some_and(|(people, _)| matches(&fold(people), &[name]));
    entry.tags.extend(world().tags.iter().rfind(is_theirs).cloned());
    if pursuit {
        (entry.nature, entry.reaction) = (Nature::Aggressive, Some(Reaction::Hostile));
    }
    Drawn {
        notes: vec!["With the enemy about, 2 encounters in 3 are theirs (our figure).".into()],
        ..Drawn::new(entry, "Hostile force")
    }
}
