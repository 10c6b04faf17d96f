//! What a ruin looks like, and whether anything is in it.

use super::place::{Place, world};
use crate::dice::{Need, Purpose, Roller};

/// The die of travel days between ruins, away from the resonance.
pub const GAP_DIE: i32 = 8;
/// Occupied on a 1.
pub const OCCUPIED_DIE: i32 = 6;

pub struct Ruin {
    pub description: String,
    pub occupied: bool,
}

pub fn roll(place: &Place, roller: &mut Roller, day: i32) -> Result<Ruin, Need> {
    let ruins = &world().ruins;
    let mut forms: Vec<&String> = ruins.forms.iter().collect();
    if place.vast_ruins {
        forms.extend(&ruins.vast_forms);
    }
    let states = if place.resonant { &ruins.resonant } else { &ruins.worn };
    let form = forms[roller.pick(Purpose::RuinForm, day, forms.len())?];
    let state = &states[roller.pick(Purpose::RuinCondition, day, states.len())?];
    let occupied = roller.die(Purpose::RuinOccupied, day, OCCUPIED_DIE)? == 1;
    Ok(Ruin { description: format!("{form}, {state}."), occupied })
}
