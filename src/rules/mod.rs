//! The two rule texts, a file to a rule. Nothing here knows a region or a campaign.

pub mod check;
pub mod clock;
pub mod conditions;
pub mod distance;
pub mod frequency;
pub mod level;
pub mod modified_check;
pub mod modifier;
pub mod reaction;
pub mod spotter;
pub mod surprise;
pub mod terrain_check;
