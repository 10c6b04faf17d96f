//! The Known World's chances in 10, outdoors and in a dungeon. Each list follows the order of its choice.

use super::check::Check;
use super::conditions::{Conditions, Method};
use super::modifier::Modifiers;
use crate::values::Choice;

pub const BASE: [i32; 10] = [1, 1, 2, 1, 2, 3, 4, 3, 1, 1];
pub const NIGHT: [i32; 10] = [1, 1, 1, 1, 1, 1, 2, 2, 0, 1];
pub const POPULATION: [i32; 3] = [0, 1, 2];
pub const DUNGEON: i32 = 1;

/// `region` is the place's name and its bonus.
pub fn check(conditions: &Conditions, night_watch: bool, region: (&str, i32)) -> Check {
    let mut list = Modifiers::default();
    let terrain = conditions.terrain.index();
    list.add(conditions.terrain.label(), BASE[terrain]);
    list.add("Night watch", if night_watch { NIGHT[terrain] } else { 0 });
    list.add(&format!("{} population", conditions.population.label()), POPULATION[conditions.population.index()]);
    list.add(region.0, region.1);
    list.add("GM's modifier", *conditions.chance_modifier);
    Check::new(Method::Terrain, list)
}

pub fn dungeon_check(conditions: &Conditions) -> Check {
    let mut list = Modifiers::default();
    list.add("Dungeon", DUNGEON);
    list.add("Activity bonus", *conditions.dungeon_activity);
    Check::new(Method::Terrain, list)
}
