//! Creature level from XP, and the band of levels that a dungeon holds.

/// The most XP at levels 1 to 9. Anything above is level 10.
pub const MOST_XP: [i32; 9] = [20, 50, 150, 250, 500, 1_000, 3_000, 5_500, 10_000];
/// How far a creature's level may be from its dungeon's. At this distance it is one category rarer.
pub const BAND: i32 = 2;

pub fn level_of(xp: i32) -> i32 {
    1 + MOST_XP.iter().filter(|most| xp > **most).count() as i32
}
