//! The card in words, for reading aloud and for the journal.

use super::card::{Card, Meeting};
use super::leg::Cause;
use crate::dice::Purpose;
use crate::rules::distance::length_text;
use crate::rules::reaction::Reaction;
use crate::rules::surprise::{Side, free_rounds};
use crate::values::Choice;
use crate::values::words::joined;
use crate::world::entry::Kind;

impl Card<'_> {
    /// "5 wolves".
    pub fn who(&self) -> String {
        let entry = &self.encounter.drawn.entry;
        let who = match self.count {
            _ if self.traces => {
                format!("Traces of {}", entry.many())
            }
            count => entry.counted(count.unwrap_or(1)),
        };
        who.trim_end_matches('.').into()
    }

    /// Who it is, without whatever a table's row goes on to say.
    pub(super) fn plainly(&self) -> String {
        let who = self.who();
        let is_row = self.encounter.drawn.entry.id == 0;
        who.split(|mark| is_row && ",;:.(—–".contains(mark)).next().unwrap_or_default().trim().into()
    }

    /// "5 wolves, 24 m off. The party is surprised. They are Threatening."
    pub fn headline(&self, feet: bool) -> String {
        let who = self.who();
        match (&self.meeting, self.intent) {
            _ if self.leg.overrides.skipped => format!("Skipped: {who}."),
            (Some(meeting), _) => {
                let mood = match meeting.mood.reaction {
                    Reaction::Flight => "They take Flight.".into(),
                    reaction => format!("They are {}.", reaction.label()),
                };
                let rest = [meeting.who_is_surprised(), &mood].join(" ");
                let is_one_creature = self.count == Some(1) && self.encounter.drawn.entry.kind == Kind::Beast;
                let rest = if is_one_creature {
                    rest.replace("They are", "It is").replace("They take", "It takes")
                } else {
                    rest
                };
                format!("{who}, {}. {rest}", meeting.how_far(feet))
            }
            (None, Some(intent)) => format!("{who} spotted the party. {}", intent.sentence()),
            (None, None) if self.encounter.cause == Cause::Ruin && self.count.is_some() => {
                format!(
                    "{who}, {} a ruin.",
                    if self.leg.situation.region.resonant { "guarding" } else { "sheltering in" }
                )
            }
            (None, None) => who + ".",
        }
    }

    /// What the players may be told: nothing of a watcher they have not seen, and no mood by its rule name.
    pub fn perceived(&self, feet: bool) -> Vec<String> {
        let entry = &self.encounter.drawn.entry;
        let who = if self.is_disguised() { "Someone, or something".into() } else { self.plainly() };
        match &self.meeting {
            _ if self.leg.overrides.skipped || self.intent.is_some() && self.meeting.is_none() => Vec::new(),
            Some(meeting) => {
                let surprise = if meeting.surprised[0] { "You are caught off guard." } else { "" };
                vec![who, joined(&[&meeting.how_far(feet), ". ", surprise], "")]
            }
            None if self.encounter.cause == Cause::Ruin => vec![self.encounter.setting.clone()],
            // A plan's name is the GM's own note.
            None if self.encounter.cause == Cause::Planned && entry.id == 0 => Vec::new(),
            None => vec![who],
        }
    }

    /// Every roll with its modifiers, on one line.
    pub fn dice_line(&self) -> String {
        let mut parts = vec![self.encounter.drawn.source.clone()];
        for roll in self.encounter.drawn.rolls.iter().take(12).chain(&self.rolls) {
            let modifiers = match (roll.purpose, &self.meeting) {
                (Purpose::PartySurprise, Some(meeting)) => meeting.surprise[0].describe(),
                (Purpose::TheirSurprise, Some(meeting)) => meeting.surprise[1].describe(),
                (Purpose::Reaction, Some(meeting)) => joined(
                    &[&meeting.mood.modifiers.describe(), &format!("vs. {}", meeting.mood.approach.label())],
                    ", ",
                ),
                _ => String::new(),
            };
            parts.push(joined(&[&roll.describe(), &modifiers], ", "));
        }
        parts.join("; ")
    }
}

impl Meeting {
    pub fn how_far(&self, feet: bool) -> String {
        self.metres.map_or("at the limit of sight".into(), |metres| length_text(metres, feet) + " off")
    }

    pub fn who_is_surprised(&self) -> &'static str {
        match self.surprised {
            [true, true] => "Both sides are surprised.",
            [true, false] => "The party is surprised.",
            [false, true] => "They are surprised.",
            [false, false] => "Nobody is surprised.",
        }
    }

    /// Who has free rounds, and what each side may do in them.
    pub fn rounds(&self) -> String {
        let Some((side, rounds)) = free_rounds(self.surprised, self.ambush) else {
            let frozen = "Both sides: nobody acts, and all lose their Dexterity bonus to AC. Then roll initiative.";
            return if self.surprised[0] {
                frozen
            } else {
                "None, so no free round. Roll initiative if it comes to blows."
            }
            .into();
        };
        let (has, others) = match side {
            Side::Party => ("The party has", "They"),
            Side::Them => ("They have", "The party"),
        };
        format!(
            "{has} {}{} to move, attack, use an item or wand, or escape, but not to cast a spell. {others} cannot act{}.",
            if rounds == 2 { "two free rounds" } else { "one free round" },
            if self.ambush.by() == Some(side) { " from ambush" } else { "" },
            if self.surprised[side.other().index()] { ", with no Dexterity bonus to AC" } else { " until initiative" },
        )
    }
}
