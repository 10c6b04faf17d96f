//! The roster, and the members whom the GM has not named.

use crate::values::{Within, saved};

pub const MOST_MEMBERS: i32 = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    pub roster: Vec<Member>,
    pub unnamed: Within<0, MOST_MEMBERS>,
}
saved!(Party { roster unnamed });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member {
    pub id: i32,
    pub name: String,
    /// Empty for one that the disposition table does not list.
    pub ancestry: String,
    pub absent: bool,
    /// Speaks for the party, so only this ancestry counts.
    pub speaker: bool,
    pub flags: Vec<String>,
}
saved!(Member { id name ancestry absent speaker flags });

impl Default for Party {
    fn default() -> Self {
        Self { roster: Vec::new(), unnamed: 4.into() }
    }
}

impl Party {
    pub fn present(&self) -> Vec<&Member> {
        self.roster.iter().filter(|member| !member.absent).collect()
    }

    pub fn members(&self) -> i32 {
        (self.present().len() as i32 + *self.unnamed).max(1)
    }

    /// The count and its range, for the Members field.
    pub fn members_field(&self) -> [i32; 3] {
        [self.members(), (self.present().len() as i32).clamp(1, MOST_MEMBERS), MOST_MEMBERS]
    }

    pub fn set_members(&mut self, members: i32) {
        self.unnamed = (members - self.present().len() as i32).into();
    }

    /// A new name goes to one of the unnamed, while there are any.
    pub fn enlist(&mut self, name: &str, ancestry: &str) {
        let id = self.roster.iter().map(|member| member.id).max().unwrap_or(0).saturating_add(1);
        self.roster.push(Member { id, name: name.into(), ancestry: ancestry.into(), ..Member::default() });
        self.unnamed = (*self.unnamed - 1).into();
    }

    /// An id that nobody has leaves the party without a speaker.
    pub fn choose_speaker(&mut self, id: i32) {
        self.roster.iter_mut().for_each(|member| member.speaker = member.id == id);
    }
}

impl Member {
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { "Unnamed" } else { &self.name }
    }
}
