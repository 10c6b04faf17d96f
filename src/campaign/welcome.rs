//! How local people take the party: its disposition, and the customs that bear on it.

use super::party::Member;
use super::situation::Situation;
use crate::rules::reaction::{Disposition, Reaction};
use crate::world::place::{Custom, world};

#[derive(Debug, Default)]
pub struct Welcome {
    /// The disposition that counts, and whose it is.
    pub disposition: Option<(Disposition, String)>,
    /// Set when a custom replaces the roll.
    pub reaction: Option<Reaction>,
    pub notes: Vec<String>,
}

impl Custom {
    fn concerns(&self, member: &Member) -> bool {
        (self.ancestry.is_empty() || self.ancestry == member.ancestry)
            && (self.flag.is_empty() || member.flags.contains(&self.flag))
    }
}

impl Situation {
    /// `tags` are those of the people met. `speaker` is a member's id, and overrides the roster's speaker.
    pub fn welcome(&self, tags: &[String], speaker: Option<i32>) -> Welcome {
        let (place, present) = (self.region.place(), self.party.present());
        let applies = |custom: &&Custom| {
            (custom.place.is_empty() || custom.place == place.name)
                && custom.outside != place.name
                && (custom.tag.is_empty() || tags.contains(&custom.tag))
                && (custom.flag.is_empty() || present.iter().any(|member| custom.concerns(member)))
        };
        let customs: Vec<&Custom> = world().customs.iter().filter(applies).collect();
        let column =
            customs.iter().map(|custom| &custom.column).find(|column| !column.is_empty()).unwrap_or(&place.column);
        let speaks = |member: &Member| speaker.map_or(member.speaker, |id| id == member.id);
        let has_speaker = present.iter().any(|member| speaks(member));

        let mut welcome = Welcome::default();
        for member in present.iter().filter(|member| !column.is_empty() && (!has_speaker || speaks(member))) {
            let replaced = customs.iter().find_map(|custom| custom.disposition.filter(|_| custom.concerns(member)));
            let own =
                replaced.map(Disposition).or(world().disposition(&member.ancestry, column)).unwrap_or(Disposition(0));
            if welcome.disposition.as_ref().is_none_or(|(worst, _)| own.0 < worst.0) {
                welcome.disposition = Some((own, member.called().into()));
            }
        }
        for custom in customs {
            welcome.reaction = welcome.reaction.or(custom.reaction);
            welcome.notes.push(custom.note.clone());
        }
        welcome
    }
}
