//! Campaigns as one .json file.

use std::rc::Rc;

use super::save::{Stamp, Unreadable, VERSION, read_versioned};
use crate::campaign::journal::Record;
use crate::campaign::pages::{Item, Pages};
use crate::campaign::plan::Plan;
use crate::campaign::trail::length;
use crate::campaign::{Campaign, Play};
use crate::dice::Roll;
use crate::rules::clock::LONGEST_LEG;
use crate::values::{json, saved};
use crate::world::entry::Entry;
use crate::world::table::{MAX_ROWS, Table};

const APP: &str = "watchfire";
pub const MAX_BYTES: usize = 20_000_000;
pub const TOO_LARGE: &str = "A backup takes up to 20 MB, and this is larger.";

#[derive(Default)]
struct Backup {
    app: String,
    version: i32,
    campaigns: Vec<Packed>,
}
saved!(Backup { app version campaigns });

#[derive(Default)]
struct Packed {
    play: Play,
    journal: Vec<Rc<Record>>,
    bestiary: Vec<Rc<Entry>>,
    tables: Vec<Rc<Table>>,
    plans: Vec<Rc<Plan>>,
}
saved!(Packed { play journal bestiary tables plans });

fn pack(Campaign { play, journal, bestiary, tables, plans }: Campaign) -> Packed {
    Packed { play, journal: journal.flat(), bestiary: bestiary.flat(), tables: tables.flat(), plans: plans.flat() }
}

fn unpack(Packed { play, journal, bestiary, tables, plans }: Packed) -> Campaign {
    let (journal, bestiary) = (Pages::of(&journal), Pages::of(&bestiary));
    Campaign { play, journal, bestiary, tables: Pages::of(&tables), plans: Pages::of(&plans) }
}

pub fn write(campaigns: Vec<Campaign>) -> String {
    json::write(&Backup { app: APP.into(), version: VERSION, campaigns: campaigns.into_iter().map(pack).collect() })
}

/// All of the file, or why none of it.
pub fn read(text: &str) -> Result<Vec<Campaign>, String> {
    if text.len() > MAX_BYTES {
        return Err(TOO_LARGE.into());
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let wrong_kind = || "This is not a Watchfire backup. To import a table or a bestiary, use Import on Tables.".into();
    let campaigns: Vec<Campaign> = match read_versioned(text, |backup: &Backup| backup.version) {
        Ok(backup) if backup.app == APP => backup.campaigns.into_iter().map(unpack).collect(),
        Ok(_) => return Err(wrong_kind()),
        Err(unreadable) => {
            let is_ours = json::read::<Stamp>(text).map(|stamp| stamp.app == APP);
            return Err(match (is_ours, unreadable) {
                (Ok(true), Unreadable::Newer) => {
                    "This backup is from a newer Watchfire. Update the app to open it.".into()
                }
                (Ok(true), Unreadable::Damaged(why)) => format!("This backup holds an impossible value: {why}."),
                (Err(why), _) if text.starts_with('{') => format!("This file is cut short or damaged: {why}."),
                _ => wrong_kind(),
            });
        }
    };
    for campaign in &campaigns {
        check(campaign).map_err(|why| format!("This backup holds an impossible value: {why}."))?;
    }
    if campaigns.is_empty() { Err("This backup holds no campaign.".into()) } else { Ok(campaigns) }
}

fn ids(campaign: &Campaign) -> [Vec<i32>; 4] {
    fn of<T: Item>(pages: &Pages<T>) -> Vec<i32> {
        pages.all().iter().map(|item| item.id()).collect()
    }
    [of(&campaign.journal), of(&campaign.bestiary), of(&campaign.tables), of(&campaign.plans)]
}

pub(super) fn highest_id(campaign: &Campaign) -> i32 {
    ids(campaign).into_iter().flatten().max().unwrap_or(0)
}

/// What no single field's range can say.
fn check(campaign: &Campaign) -> Result<(), &'static str> {
    check_play(&campaign.play)?;
    for ids in ids(campaign) {
        let mut seen: Vec<i32> = Vec::new();
        for id in ids {
            match seen.binary_search(&id) {
                Err(index) if (1..*campaign.play.next_id).contains(&id) => seen.insert(index, id),
                _ => return Err("an id is used twice or is out of range"),
            }
        }
    }
    if campaign.tables.all().iter().any(|table| table.rows.len() > MAX_ROWS) {
        return Err("a table has more than 10,000 rows");
    }
    Ok(())
}

pub(super) fn check_play(play: &Play) -> Result<(), &'static str> {
    let leg = play.leg.as_deref();
    if length(&play.rest).max(leg.map_or(0, |leg| length(&leg.stretches).max(length(&leg.put_off)))) > LONGEST_LEG {
        return Err("a leg is longer than 90 days");
    }
    if leg.is_some_and(|leg| !leg.rolls.0.iter().all(Roll::is_possible)) {
        return Err("a roll is outside its dice's range");
    }
    Ok(())
}
