//! Surprise: each side's modifiers, and the free rounds that follow.

use super::modifier::Modifiers;
use crate::values::{Choice, Set, choices};

pub const SURPRISED_UP_TO: i32 = 3;

choices! { Side { Party = "The party", Them = "They" } }
choices! { Ambush { None = "None", ByParty = "By the party", ByThem = "By them" } }

choices! {
    /// Something true of one side.
    Factor {
        Silenced = "Silenced",
        Invisible = "Invisible",
        Camouflage1 = "Camouflage 1",
        Camouflage2 = "Camouflage 2",
        Camouflage3 = "Camouflage 3",
        Camouflage4 = "Camouflage 4",
        Odour = "Odour",
        Numbers = "Group size",
        Fleeing = "Fleeing",
        PoorLight = "Poor light",
        Darkness = "Darkness",
        Panicked = "Panicked",
        Anticipating = "Anticipating attack",
        Suspicious = "Suspicious",
        Rain = "Rain",
        Fog = "Heavy fog",
        Still = "Utter stillness",
    }
}

/// In the order of [`Factor`]. Group size counts once for each full ten.
pub const VALUES: [i32; 17] = [-4, -4, -1, -2, -3, -4, 2, 1, -2, -2, -4, -4, 2, 2, -1, -2, 2];

/// Of each list only the first that is present counts.
const OVERLAPPING: [&[Factor]; 4] = [
    &[Factor::Invisible, Factor::Camouflage4, Factor::Camouflage3, Factor::Camouflage2, Factor::Camouflage1],
    &[Factor::Anticipating, Factor::Suspicious],
    &[Factor::Darkness, Factor::PoorLight],
    &[Factor::Rain, Factor::Still],
];

impl Factor {
    /// The factors that an entry can list as its traits.
    pub const TRAITS: usize = Self::Numbers as usize;

    /// It changes the other side's roll, not this side's.
    pub fn shows(self) -> bool {
        self <= Self::Numbers
    }

    /// It is true of both sides at once.
    pub fn is_weather(self) -> bool {
        self >= Self::Rain
    }

    /// Whether ticking this one unticks `other`.
    pub fn excludes(self, other: Self) -> bool {
        let groups = [&OVERLAPPING[0][1..], OVERLAPPING[2], OVERLAPPING[3]];
        self != other && groups.iter().any(|group| group.contains(&self) && group.contains(&other))
    }

    fn is_outweighed(self, present: Set<Self>) -> bool {
        OVERLAPPING
            .iter()
            .any(|group| group.contains(&self) && group.iter().find(|factor| present.has(**factor)) != Some(&self))
    }
}

/// The modifiers to one side's 1d10.
pub fn modifiers(own: Set<Factor>, opponents: Set<Factor>, opponent_count: i32) -> Modifiers {
    let mut list = Modifiers::default();
    for &factor in Factor::ALL {
        let side = if factor.shows() { opponents } else { own };
        if side.has(factor) && !factor.is_outweighed(side) {
            let times = if factor == Factor::Numbers { opponent_count / 10 } else { 1 };
            let whose = if factor.shows() { "Other side: " } else { "" };
            list.add(&[whose, factor.label()].concat(), VALUES[factor.index()] * times);
        }
    }
    list
}

pub fn is_surprised(roll: i32, modifiers: &Modifiers) -> bool {
    roll + modifiers.total() <= SURPRISED_UP_TO
}

impl Side {
    pub fn other(self) -> Self {
        Self::at(1 - self.index())
    }
}

impl Ambush {
    pub fn by(self) -> Option<Side> {
        self.index().checked_sub(1).map(Side::at)
    }
}

/// Who acts before initiative, and for how many rounds. `surprised` follows the order of [`Side`].
pub fn free_rounds(surprised: [bool; 2], ambush: Ambush) -> Option<(Side, i32)> {
    match (ambush.by(), surprised) {
        (_, [true, true]) | (None, [false, false]) => None,
        (Some(side), _) if !surprised[side.index()] => Some((side, 1 + i32::from(surprised[side.other().index()]))),
        (_, [party, _]) => Some((if party { Side::Them } else { Side::Party }, 1)),
    }
}
