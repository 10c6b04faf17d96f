//! Fills a 2–20 table from the bestiary.

use super::Row;
use crate::dice::{Need, Purpose, Roller};
use crate::rules::frequency::slot;
use crate::values::Choice;
use crate::world::local_table::LocalTable;

/// No rows if nothing lives there. An entry repeats only when its category has run out.
pub fn fill_slots(local: &LocalTable, roller: &mut Roller) -> Result<Vec<Row>, Need> {
    let (mut rows, mut used) = (Vec::new(), Vec::new());
    for roll in 2..=20 {
        let side = local.side(roller, roll)?;
        let Some(category) = side.nearest(slot(roll).takes) else { continue };
        let all = &side.0[category.index()];
        let is_fresh = |listing: &usize| !used.contains(listing) && local.listings[*listing].frequency == category;
        let mut fresh: Vec<usize> = all.iter().copied().filter(is_fresh).collect();
        if fresh.is_empty() {
            fresh.extend((0..local.listings.len()).filter(is_fresh));
        }
        let pool = if fresh.is_empty() { all } else { &fresh };
        let listing = pool[roller.pick(Purpose::Entry, roll, pool.len())?];
        used.push(listing);
        rows.push(Row { on: roll.to_string(), text: format!("[{}]", local.listings[listing].entry.name) });
    }
    Ok(rows)
}
