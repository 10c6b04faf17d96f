//! The card, laid out from a leg's encounter, its rolls and the GM's overrides.

use super::leg::{Cause, Encounter, Leg};
use crate::dice::{Expr, Need, NoDice, Purpose, Roll, RollMap, Roller, ScriptedDice};
use crate::rules::clock::Season;
use crate::rules::conditions::{Circumstance, Forest};
use crate::rules::distance::Sighting;
use crate::rules::modifier::Modifiers;
use crate::rules::reaction::{Approach, Reaction};
use crate::rules::spotter::Intent;
use crate::rules::surprise::{self, Ambush, Factor, Side};
use crate::values::{Choice, Set};
use crate::world::entry::{Haunt, Kind};

const DISGUISED: &str = "Disguised";
const MOST_WORDS_IN_A_NAME: usize = 3;
const AT_SEA: &str = "At sea, a vessel is seldom this close unseen. Untick who is surprised to roll the open distance.";
const WINTER: &str =
    "Winter: cold does damage, deep snow is difficult terrain, and hungry creatures keep near shelter.";
const RESONANCE: &str = "High resonance: if a spell or item is used, what goes slightly wrong?";
const ANCIENT_DRAGON: &str = "Campaign-defining: this meeting should change the story. It is no fight to win.";

pub struct Card<'a> {
    pub leg: &'a Leg,
    pub encounter: &'a Encounter,
    pub traces: bool,
    /// `None` for an omen, traces or a skipped encounter.
    pub count: Option<i32>,
    pub intent: Option<Intent>,
    pub meeting: Option<Meeting>,
    /// Adjustments that changed this result, and prompts for the GM.
    pub notes: Vec<String>,
    pub rolls: Vec<Roll>,
}

/// Pairs follow the order of [`Side`].
pub struct Meeting {
    pub ambush: Ambush,
    pub factors: [Set<Factor>; 2],
    pub surprise: [Modifiers; 2],
    /// Why a side makes no surprise roll.
    pub exempt: [Option<&'static str>; 2],
    pub surprised: [bool; 2],
    pub cover: Sighting,
    pub sighting: Sighting,
    /// `None` is the limit of sight.
    pub metres: Option<i32>,
    pub mood: Mood,
}

pub struct Mood {
    pub approach: Approach,
    pub people: bool,
    pub modifiers: Modifiers,
    /// Whose disposition counts, and what it does.
    pub disposition: String,
    /// Why there is no roll.
    pub fixed: Option<&'static str>,
    pub reaction: Reaction,
}

impl Leg {
    /// The card as it stands, with no new dice.
    pub fn card(&self) -> Option<Card<'_>> {
        let mut dice = ScriptedDice { script: &self.rolls, rest: &mut NoDice };
        Card::lay_out(self, self.encounter.as_ref()?, &mut Roller::new(&mut RollMap::default(), &mut dice)).ok()
    }
}

impl<'a> Card<'a> {
    pub fn lay_out(leg: &'a Leg, encounter: &'a Encounter, roller: &mut Roller) -> Result<Self, Need> {
        let (overrides, entry) = (&leg.overrides, &encounter.drawn.entry);
        let traces = overrides.traces.unwrap_or(encounter.drawn.traces) && !entry.is_omen();
        let notes = encounter.drawn.notes.clone();
        let mut card =
            Self { leg, encounter, traces, count: None, intent: None, meeting: None, notes, rolls: Vec::new() };
        if !(overrides.skipped || traces || entry.is_omen()) {
            let count = match (overrides.count, &entry.number) {
                (Some(count), _) => *count,
                (None, Some(dice)) => roller.roll(Purpose::Number, 0, dice)?.max(1),
                (None, None) => 1,
            };
            card.count = Some(count);

            card.intent =
                (encounter.cause == Cause::Spotted).then(|| overrides.intent.unwrap_or(entry.nature.suggests()));
            let at_once = card.intent.map_or(encounter.cause != Cause::Ruin, |intent| intent == Intent::Attacks);
            if at_once || overrides.met {
                card.meeting = Some(card.meet(count, roller)?);
            }
        }
        card.add_prompts();
        card.rolls = std::mem::take(&mut roller.used);
        Ok(card)
    }

    pub fn is_disguised(&self) -> bool {
        let entry = &self.encounter.drawn.entry;
        // A row or plan that says more than a name may be saying what the players should not know.
        let is_wordy = entry.id == 0 && self.plainly().split(' ').count() > MOST_WORDS_IN_A_NAME;
        self.leg
            .overrides
            .disguised
            .unwrap_or(is_wordy || entry.has_tag(DISGUISED) || entry.traits.has(Factor::Invisible))
    }

    fn add_prompts(&mut self) {
        let (situation, entry) = (&self.leg.situation, &self.encounter.drawn.entry);
        let (place, conditions) = (situation.region.place(), &situation.conditions);
        let is_close = self.meeting.as_ref().is_some_and(|meeting| meeting.surprised.contains(&true));
        let prompts = [
            (entry.kind == Kind::People && situation.haunt() == Haunt::Ocean && is_close, AT_SEA),
            (entry.kind == Kind::AncientDragon, ANCIENT_DRAGON),
            (!place.distortion.is_empty(), &place.distortion),
            (place.distortion.is_empty() && conditions.has(Circumstance::ResonantSite), RESONANCE),
            (place.winter && situation.season == Season::Winter && !conditions.is_dungeon(), WINTER),
        ];
        self.notes.extend(prompts.iter().filter(|prompt| prompt.0).map(|prompt| prompt.1.to_string()));
    }

    /// What the app knows of a side, then the GM's ticks.
    fn factors(&self, side: Side) -> Set<Factor> {
        let (situation, overrides) = (&self.leg.situation, &self.leg.overrides);
        let outdoors = !situation.conditions.is_dungeon();
        let mut known = if side == Side::Them { self.encounter.drawn.entry.traits } else { Set::default() };
        known.set(Factor::Numbers, true);
        known.set(Factor::PoorLight, outdoors && situation.house.is_night(*self.encounter.at));
        known.set(Factor::Rain, outdoors && situation.conditions.is_raining());
        known.set(Factor::Fog, outdoors && situation.conditions.has(Circumstance::Fog));
        Set::from_bits(known.bits() & !overrides.unticked[side.index()].bits() | overrides.ticked[side.index()].bits())
    }

    fn meet(&mut self, count: i32, roller: &mut Roller) -> Result<Meeting, Need> {
        let (situation, overrides) = (&self.leg.situation, &self.leg.overrides);
        let ambush =
            overrides.ambush.unwrap_or(if self.intent == Some(Intent::Trap) { Ambush::ByThem } else { Ambush::None });
        let factors = [self.factors(Side::Party), self.factors(Side::Them)];
        let surprise = [
            surprise::modifiers(factors[0], factors[1], count),
            surprise::modifiers(factors[1], factors[0], situation.party.members()),
        ];
        let mut exempt = [None, self.intent.map(|_| "A spotter is never surprised.")];
        if let Some(side) = ambush.by() {
            exempt[side.index()] = Some("Ambushers do not roll.");
        }
        let mut surprised = [false; 2];
        for (side, purpose) in [Purpose::PartySurprise, Purpose::TheirSurprise].into_iter().enumerate() {
            surprised[side] = match overrides.surprised[side] {
                Some(by_hand) => by_hand,
                None => exempt[side].is_none() && surprise::is_surprised(roller.die(purpose, 0, 10)?, &surprise[side]),
            };
        }

        let dark = situation.conditions.is_dungeon() || situation.house.is_night(*self.encounter.at);
        let dense = situation.conditions.forest == Forest::Heavy;
        let natural = Sighting::cover(factors[0].has(Factor::Fog), dark, situation.haunt().terrain(), dense);
        let cover = overrides.cover.unwrap_or(natural);
        let sighting = Sighting::of(surprised, cover);
        let metres = match (overrides.metres, sighting.dice()) {
            (Some(by_hand), _) => Some(*by_hand),
            (None, Some((dice, metres))) => Some(roller.roll(Purpose::Distance, 0, &dice)? * metres),
            (None, None) => None,
        };
        Ok(Meeting { ambush, factors, surprise, exempt, surprised, cover, sighting, metres, mood: self.mood(roller)? })
    }

    fn mood(&mut self, roller: &mut Roller) -> Result<Mood, Need> {
        let (situation, overrides, entry) = (&self.leg.situation, &self.leg.overrides, &self.encounter.drawn.entry);
        let people = overrides.people.unwrap_or(entry.kind == Kind::People);
        let welcome = if people { situation.welcome(&entry.tags, overrides.speaker) } else { Default::default() };
        self.notes.extend(welcome.notes);

        let (mut modifiers, mut disposition) = (Modifiers::default(), String::new());
        if let Some((tier, whose)) = welcome.disposition {
            modifiers.add(tier.tier(), tier.toward_hostile(situation.house.add_as_printed));
            disposition = format!("{whose} is {}.", tier.describe(situation.house.add_as_printed));
        }
        modifiers.add("Morale", *overrides.morale);

        let attacks = self.intent.is_some_and(Intent::is_hostile).then_some(Reaction::Hostile);
        let without_roll = [
            (overrides.reaction, "Set by hand."),
            (welcome.reaction, "Local law decides, without a roll."),
            (attacks, "A trap or an attack is Hostile without a roll."),
            (entry.reaction, "They always react so, without a roll."),
        ];
        let fixed = without_roll.iter().find_map(|(reaction, why)| Some(((*reaction)?, *why)));
        let approach = overrides.approach.unwrap_or(Approach::Indifferent);
        let reaction = match fixed {
            Some((reaction, _)) => reaction,
            None => Reaction::of(roller.roll(Purpose::Reaction, 0, &Expr::pool(2, 10))? + modifiers.total(), approach),
        };
        Ok(Mood { approach, people, modifiers, disposition, fixed: fixed.map(|(_, why)| why), reaction })
    }
}
