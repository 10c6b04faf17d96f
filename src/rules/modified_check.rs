//! The 2d10 check and its modifiers. Each list follows the order of its choice.

use super::check::Check;
use super::clock::HOUR;
use super::conditions::{Activity, Area, Circumstance, Conditions, Forest, Ground, Method};
use super::modifier::Modifiers;
use crate::values::Choice;

pub const WEATHER: [i32; 4] = [0, -2, -5, -10];
pub const GROUND: [i32; 3] = [5, 0, -5];
pub const FOREST: [i32; 3] = [0, -3, -5];
pub const PACE: [i32; 3] = [-10, 0, 5];
pub const POPULATION: [i32; 4] = [0, 5, 10, 10];
pub const PATROLS: [i32; 4] = [2, 5, 5, 10];
pub const HUE_AND_CRY: [i32; 4] = [5, 10, 10, 10];
pub const USUAL_PARTY: i32 = 4;
pub const EACH_MEMBER_UNDER: i32 = -2;
pub const EACH_MEMBER_OVER: i32 = 1;
pub const MEMBERS_TO_A_MOUNT: i32 = 2;
pub const SMALL_VEHICLE: i32 = 5;
pub const LARGE_VEHICLE: i32 = 10;
/// A halt up to this long leaves the stretch running.
pub const LONGEST_HALT: i32 = HOUR;

pub fn interval(activity: Activity) -> i32 {
    if activity == Activity::Camp { 8 * HOUR } else { 4 * HOUR }
}

pub fn check(conditions: &Conditions, activity: Activity, members: i32) -> Check {
    let mut list = Modifiers::default();
    let size = members + MEMBERS_TO_A_MOUNT * *conditions.mounts;
    let each = if size < USUAL_PARTY { EACH_MEMBER_UNDER } else { EACH_MEMBER_OVER };
    let with_mounts = if size > members { " with mounts" } else { "" };
    list.add(&format!("Party of {size}{with_mounts}"), each * (size - USUAL_PARTY).abs());
    list.add("Small vehicles", SMALL_VEHICLE * *conditions.small_vehicles);
    list.add("Large vehicles", LARGE_VEHICLE * *conditions.large_vehicles);

    let fall = if conditions.has(Circumstance::Snow) { "snow" } else { "rain" };
    list.add(&format!("{} {fall}", conditions.weather.label()), WEATHER[conditions.weather.index()]);
    if conditions.area != Area::InTown {
        let forest = if conditions.ground == Ground::Open { Forest::None } else { conditions.forest };
        list.add(&format!("{} ground", conditions.ground.label()), GROUND[conditions.ground.index()]);
        list.add(&format!("{} forest", forest.label()), FOREST[forest.index()]);
    }
    if activity == Activity::Travel {
        list.add(conditions.pace.label(), PACE[conditions.pace.index()]);
    }

    let area = conditions.area.index();
    list.add(conditions.area.label(), POPULATION[area]);
    for (threat, values) in [(Circumstance::Patrols, PATROLS), (Circumstance::HueAndCry, HUE_AND_CRY)] {
        list.add(threat.label(), if conditions.has(threat) { values[area] } else { 0 });
    }
    list.add("GM's modifier", *conditions.roll_modifier);
    Check::new(Method::Modified, list)
}
