//! The last leg as it is saved: its conditions, its rolls and the GM's overrides. The rest is computed from these.

use super::plan::Appointment;
use super::situation::Situation;
use super::trail::{Stretch, Trail};
use crate::dice::{Purpose, Roll, RollMap};
use crate::rules::clock::Time;
use crate::rules::distance::Sighting;
use crate::rules::reaction::{Approach, Reaction};
use crate::rules::spotter::Intent;
use crate::rules::surprise::{Ambush, Factor, Side};
use crate::values::{Choice, Set, Within, choices, saved};
use crate::world::draw::Drawn;
use crate::world::habitat::Habitat;

choices! {
    /// What began a leg. Only a journey moves the clock.
    Start { Journey = "Journey", Check = "Extra check", Noise = "Noise check", Roll = "Roll", Plan = "Plan", Spotter = "Spotter" }
}

choices! { Cause { Met = "Encounter", Spotted = "Spotted", Planned = "Planned", Ruin = "Occupied ruin" } }

pub type Count = Within<1, 1_000_000>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leg {
    /// The leg's journal records have higher ids.
    pub id: i32,
    pub start: Start,
    /// As it stood before the leg.
    pub trail: Trail,
    pub situation: Situation,
    pub stretches: Vec<Stretch>,
    /// An interrupted journey that this camp or dungeon turn only puts off.
    pub put_off: Vec<Stretch>,
    pub appointment: Option<Appointment>,
    /// The time of an empty ruin at which the GM chose to stop.
    pub stop_at: Option<Time>,
    pub rolls: RollMap,
    /// The last few rolls of the way here, which the GM can retype.
    pub recent: Vec<Roll>,
    pub overrides: Overrides,
    pub encounter: Option<Encounter>,
    /// What the GM had picked, while a correction leaves the leg quiet.
    pub picked: Option<Encounter>,
}
saved!(Leg { id start trail situation stretches put_off appointment stop_at rolls recent overrides encounter picked });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Encounter {
    pub at: Time,
    pub cause: Cause,
    pub drawn: Drawn,
    /// Chosen rather than rolled, so a correction keeps it.
    pub chosen: bool,
    /// The ruin's description or the plan's name.
    pub setting: String,
    /// Its journal record.
    pub record: i32,
}
saved!(Encounter { at cause drawn chosen setting record });

/// What the GM set by hand on the card. Pairs follow the order of [`Side`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub count: Option<Count>,
    pub traces: Option<bool>,
    pub skipped: bool,
    /// The players are not shown what it is.
    pub disguised: Option<bool>,
    pub intent: Option<Intent>,
    /// A spotter was brought in, or a ruin's occupants were met.
    pub met: bool,
    /// A spotter was dropped.
    pub dropped: bool,
    pub ambush: Option<Ambush>,
    pub ticked: [Set<Factor>; 2],
    pub unticked: [Set<Factor>; 2],
    pub surprised: [Option<bool>; 2],
    pub cover: Option<Sighting>,
    pub metres: Option<Within<0, 100_000>>,
    pub approach: Option<Approach>,
    pub morale: Within<-20, 20>,
    /// Whether disposition counts.
    pub people: Option<bool>,
    /// A member's id, or zero for the least welcome.
    pub speaker: Option<i32>,
    pub reaction: Option<Reaction>,
}
saved!(Overrides {
    count traces skipped disguised intent met dropped ambush ticked unticked surprised cover metres approach morale people
    speaker reaction
});

/// One that follows the party or lies in wait.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotter {
    /// The leg in which it saw them.
    pub id: i32,
    pub encounter: Encounter,
    pub count: Count,
    pub intent: Intent,
}
saved!(Spotter { id encounter count intent });

impl Leg {
    pub fn habitat(&self, encounter: &Encounter) -> Habitat {
        let creatures_only = matches!(encounter.cause, Cause::Spotted | Cause::Ruin);
        Habitat { creatures_only, ..self.situation.habitat(*encounter.at) }
    }

    /// Forgets a part's dice, and whatever the GM had set by hand in their place.
    pub(super) fn forget(&mut self, first: Purpose, last: Purpose) {
        self.rolls.forget(&|roll| (first..=last).contains(&roll.purpose));
        self.trust_dice(first, last);
    }

    pub(super) fn trust_dice(&mut self, first: Purpose, last: Purpose) {
        let (overrides, covers) = (&mut self.overrides, |purpose| (first..=last).contains(&purpose));
        overrides.count.take_if(|_| covers(Purpose::Number));
        overrides.surprised[0].take_if(|_| covers(Purpose::PartySurprise));
        overrides.surprised[1].take_if(|_| covers(Purpose::TheirSurprise));
        overrides.metres.take_if(|_| covers(Purpose::Distance));
        overrides.reaction.take_if(|_| covers(Purpose::Reaction));
    }
}

impl Overrides {
    /// Ticking a factor unticks those it excludes. Weather changes for both sides.
    pub fn tick(&mut self, side: Side, factor: Factor, on: bool) {
        for side in [side, if factor.is_weather() { side.other() } else { side }] {
            for &other in Factor::ALL {
                if other == factor || on && factor.excludes(other) {
                    self.ticked[side.index()].set(other, on && other == factor);
                    self.unticked[side.index()].set(other, !(on && other == factor));
                }
            }
        }
    }

    /// Forgets what was said about the last creature, and keeps what was said about the party and the place.
    pub fn forget_creature(&mut self) {
        let them = Side::Them.index();
        for &factor in &Factor::ALL[..Factor::TRAITS] {
            self.ticked[them].set(factor, false);
            self.unticked[them].set(factor, false);
        }
        (self.count, self.traces, self.intent, self.people, self.reaction) = (None, None, None, None, None);
        (self.skipped, self.dropped, self.disguised) = (false, false, None);
    }
}
