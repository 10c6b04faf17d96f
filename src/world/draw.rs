//! Drawing what is met, from an assigned table or the bestiary.

use super::books::{Books, assigned};
use super::entry::{Entry, Haunt, Kind};
use super::habitat::Habitat;
use super::local_table::LocalTable;
use super::table::Reader;
use crate::dice::{Need, Purpose, Roll, Roller};
use crate::rules::frequency::Frequency;
use crate::rules::level::BAND;
use crate::values::{Choice, saved};

/// Holds a copy of its entry, so that later edits never change an encounter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawn {
    pub entry: Entry,
    /// Where it came from, in a few words.
    pub source: String,
    /// Each adjustment that changed this result.
    pub notes: Vec<String>,
    pub traces: bool,
    /// The creature levels that the GM may shift to.
    pub shifts: Vec<i32>,
    pub rolls: Vec<Roll>,
}
saved!(Drawn { entry source notes traces shifts rolls });

impl Drawn {
    pub fn new(entry: Entry, source: &str) -> Self {
        Self { entry, source: source.into(), ..Self::default() }
    }
}

pub fn draw(books: &Books, habitat: &Habitat, roller: &mut Roller) -> Result<Drawn, Need> {
    if let Some(table) = assigned(&books.tables, habitat) {
        let mut reader = Reader::new(books, roller);
        let entry = reader.roll(table)?;
        return Ok(Drawn { notes: reader.notes, ..Drawn::new(entry, &format!("Your table “{}”", table.name)) });
    }
    let table = LocalTable::build(&books.entries, habitat);
    let Some(picked) = table.side(roller, 0)?.roll(roller, 0)? else {
        let mut nothing = Entry::named("Something, but no entry lives here", Kind::Omen);
        nothing.text = "Add entries for this place and terrain on Tables, or switch the starter bestiary on.".into();
        return Ok(Drawn::new(nothing, "Empty table"));
    };
    let listing = &table.listings[picked.row];
    let entry = listing.entry;
    let owner = if entry.is_starter() { "Starter content" } else { "Your entry" };
    let mut drawn = Drawn::new(entry.clone(), &[listing.frequency.label(), owner].join(" · "));
    let notes = &mut drawn.notes;
    notes.extend(listing.moved().map(|moved| format!("{}: {moved}.", entry.kind.label())));
    notes.extend(picked.fallback());
    if entry.kind == Kind::People && (1..100).contains(&table.share) {
        notes.push(format!("People are {}% of what is met here (our figure).", table.share));
    }
    notes.extend(habitat.unusual());

    let zone = habitat.zone();
    let outdoors = habitat.haunt.terrain().is_some();
    if outdoors && !habitat.creatures_only {
        if habitat.after_midnight && entry.kind == Kind::People && roller.die(Purpose::Traces, 0, 6)? <= 3 {
            drawn.traces = true;
            notes.push("After midnight, half of all people are only a cold camp or a dark house.".into());
        }
        if zone.is_some_and(|zone| zone.traces == Some(entry.kind)) {
            drawn.traces = roller.die(Purpose::Traces, 0, 6)? <= 4;
        }
    }
    notes.extend(zone.filter(|zone| zone.traces.is_none_or(|kind| kind == entry.kind)).map(|zone| zone.note.clone()));

    let may_shift = picked.rolled != Frequency::Common || habitat.only_level.is_some();
    if let (Haunt::Dungeon, true, Some(level)) = (habitat.haunt, may_shift, entry.level()) {
        for level in [level - 1, level + 1] {
            let shifted = Habitat { only_level: Some(level), ..*habitat };
            let in_band = (level - habitat.dungeon_level).abs() <= BAND;
            if in_band && !LocalTable::build(&books.entries, &shifted).listings.is_empty() {
                drawn.shifts.push(level);
            }
        }
    }
    Ok(drawn)
}
