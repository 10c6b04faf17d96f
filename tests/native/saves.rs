use std::cell::Cell;
use std::rc::Rc;

use watchfire::campaign::leg::Start;
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::RandomDice;
use watchfire::formats::save::{CAPACITY, Full, MemoryShelf, Session, Shelf};
use watchfire::world::entry::{Entry, starter};
use watchfire::world::table::{Assignment, Shape, Table};

use crate::properties::played;
use crate::support::*;

/// A shelf that can fill up, and whose page can die after some number of writes.
struct Frail {
    memory: MemoryShelf,
    room: Cell<usize>,
    writes_left: Cell<usize>,
}

impl Frail {
    fn with(memory: MemoryShelf) -> Rc<Self> {
        Rc::new(Self { memory, room: usize::MAX.into(), writes_left: usize::MAX.into() })
    }

    fn is_alive(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().saturating_sub(1)) > 0
    }

    fn used(&self) -> usize {
        self.memory
            .0
            .borrow()
            .iter()
            .map(|(key, text)| "watchfire:".len() + key.len() + text.encode_utf16().count())
            .sum()
    }

    fn key(&self, part: &str) -> String {
        self.keys().into_iter().find(|key| key.contains(part)).unwrap()
    }
}

impl Shelf for Frail {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        let old = self.get(key).map_or(0, |old| old.len());
        if self.room.get() < usize::MAX && value.len() > old && self.used() + value.len() - old > self.room.get() {
            return Err(Full);
        }
        if self.is_alive() { self.memory.set(key, value) } else { Ok(()) }
    }

    fn remove(&self, key: &str) {
        if self.is_alive() {
            self.memory.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}

fn open(shelf: &Rc<Frail>) -> Session {
    thread_local!(static TABS: Cell<u32> = const { Cell::new(0) });
    Session::open(Some(shelf.clone()), TABS.replace(TABS.get() + 100_000))
}

fn tap(session: &mut Session, action: Action) {
    session.follow();
    let next = session.campaign().apply(action, &mut RandomDice::seeded(1)).unwrap();
    session.history.record("tap", next, false);
    session.touch();
    session.save();
}

fn holding(campaign: &Campaign) -> Rc<Frail> {
    let shelf = Frail::with(MemoryShelf::default());
    open(&shelf).add(vec![campaign.clone()]).unwrap();
    shelf
}

fn notes(session: &Session) -> Vec<&str> {
    session.campaign().journal.all().iter().map(|record| &*record.note).collect()
}

#[test]
fn what_is_saved_reopens_the_same_and_leaves_nothing_behind() {
    let shelf = holding(&played(1, 200));
    let (mut session, keys) = (open(&shelf), shelf.keys().len());
    tap(&mut session, Action::Now(Start::Roll));
    assert_eq!(open(&shelf).campaign(), session.campaign());
    session.history.undo();
    session.touch();
    session.save();
    assert_eq!((open(&shelf).campaign(), shelf.keys().len()), (&played(1, 200), keys));
}

#[test]
fn a_table_rolled_a_thousand_times_and_reopened_is_unchanged() {
    let assignment = Assignment { in_play: true, ..Assignment::default() };
    let original = Table { assignment, ..table("t", Shape::Dice, "d6", &[("1-5", "2d4 [Wolf]"), ("6", "Roll twice")]) };
    let (mut campaign, mut dice) =
        (act(&Campaign::default(), Action::PutTable(original.clone()), &[]), RandomDice::seeded(8));
    (0..1000).for_each(|_| campaign = campaign.apply(Action::Now(Start::Roll), &mut dice).unwrap());
    assert_eq!(open(&holding(&campaign)).campaign().tables.all(), [&Table { id: 10_000, ..original }]);
}

#[test]
fn dying_between_any_two_writes_leaves_the_state_before_or_after() {
    let everything = |shelf: &Rc<Frail>| {
        let session = open(shelf);
        let all: Vec<_> =
            session.listings().into_iter().map(|(listing, _)| (listing.deleted, session.read(listing.id))).collect();
        assert_eq!(session.notices(), [""; 0]);
        (format!("{all:?}"), session.campaign().clone())
    };
    let changes: [fn(&mut Session); 5] = [
        |session| tap(session, Action::Now(Start::Roll)),
        |session| tap(session, Action::Import(vec![table("t", Shape::Dice, "d6", &[]); 3], vec![wolves(); 60])),
        |session| session.add(vec![played(2, 40), played(3, 40)]).unwrap(),
        |session| session.bin(session.id(), true).unwrap(),
        |session| session.purge(2).unwrap(),
    ];
    let stocked = holding(&played(1, 100));
    let mut session = open(&stocked);
    session.add(vec![played(4, 40)]).and_then(|()| session.bin(2, true)).unwrap();
    for (start, changes) in [(stocked.memory.clone(), &changes[..]), (MemoryShelf::default(), &changes[..3])] {
        for change in changes {
            let run = |writes: usize| {
                let shelf = Frail::with(start.clone());
                shelf.writes_left.set(writes);
                change(&mut open(&shelf));
                (writes - shelf.writes_left.replace(usize::MAX), everything(&shelf))
            };
            let ((_, before), (writes, after)) = (run(0), run(100_000));
            assert!(before != after && writes > 1);
            (1..writes).for_each(|point| {
                assert!([&before, &after].contains(&&run(point).1), "a mix after {point} of {writes} writes")
            });
        }
    }
}

#[test]
fn full_storage_keeps_the_last_save_and_resumes_when_there_is_room() {
    let shelf = holding(&played(1, 100));
    let (mut session, used) = (open(&shelf), shelf.used());
    shelf.room.set(used + 10);
    tap(&mut session, Action::Note("Too much".into()));
    assert_eq!((session.full, open(&shelf).campaign(), shelf.used()), (true, &played(1, 100), used));
    assert_eq!(session.add(vec![Campaign::default()]), Err(Full));
    shelf.room.set(usize::MAX);
    session.save();
    assert_eq!((session.full, open(&shelf).campaign()), (false, session.campaign()));
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let shelf = holding(&played(1, 50));
    let (mut session, before) = (open(&shelf), shelf.used());
    shelf.room.set(before + 15_000);
    let next = act(session.campaign(), Action::Import(Vec::new(), vec![wolves(); 500]), &[]);
    assert_eq!((session.record_if_it_fits("import", next.clone()), session.add(vec![next])), (Err(Full), Err(Full)));
    assert_eq!((session.campaign(), shelf.used(), session.full), (&played(1, 50), before, false));
}

fn long_campaign(records: usize) -> Campaign {
    let (mut campaign, mut dice) = (for_hours(&Campaign::default(), 24), RandomDice::seeded(6));
    while campaign.journal.0.len() * 32 <= 32 + records {
        campaign = campaign.apply(Action::SetOut, &mut dice).unwrap();
    }
    campaign
}

#[test]
fn archiving_makes_room_even_in_full_storage() {
    let shelf = holding(&long_campaign(200));
    let mut session = open(&shelf);
    shelf.room.set(shelf.used());
    tap(&mut session, Action::Note("Unsaved".into()));
    assert!(session.full);
    session.record_archive("archive", act(session.campaign(), Action::Archive(30), &[]));
    assert_eq!((session.full, open(&shelf).campaign()), (false, session.campaign()));
    assert_eq!((session.campaign().journal.all()[0].day(), notes(&session).last()), (31, Some(&"Unsaved")));
}

#[test]
fn five_thousand_records_and_five_hundred_entries_fit() {
    let journal = long_campaign(5000);
    assert!(journal.journal.all().len() >= 5000 && holding(&journal).used() < 300 * journal.journal.all().len());
    let own = starter().iter().cycle().take(500).map(|entry| Entry { id: 0, ..entry.clone() }).collect();
    assert!(holding(&act(&journal, Action::Import(Vec::new(), own), &[])).used() < CAPACITY);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_rest_opens() {
    let campaign = act(&long_campaign(50), Action::PutEntry(wolves()), &[]);
    let records = campaign.journal.all().len();
    for (part, records_left, entries_left) in
        [("journal", records - 32, 1), ("bestiary", records, 0), ("head", records, 1), ("catalogue", records, 1)]
    {
        let shelf = holding(&campaign);
        let damaged = shelf.get(&shelf.key(part)).unwrap().chars().take(60).collect::<String>();
        shelf.set(&shelf.key(part), &damaged).unwrap();
        let mut session = open(&shelf);
        assert_eq!(
            (session.campaign().journal.all().len(), session.campaign().bestiary.all().len()),
            (records_left, entries_left),
            "{part}"
        );
        assert!(session.notices()[0].contains("damaged"), "{part}");
        tap(&mut session, Action::Note("Carrying on".into()));
        let reopened = open(&shelf);
        assert_eq!((reopened.campaign(), reopened.notices().len()), (session.campaign(), 0), "{part}");
        assert_eq!(reopened.asides().iter().map(|aside| &aside.text).collect::<Vec<_>>(), [&damaged], "{part}");
    }
}

#[test]
fn a_damaged_save_is_not_overwritten_while_there_is_no_room_for_its_copy() {
    let shelf = holding(&played(1, 30));
    shelf.set("1:head", &"x".repeat(50_000)).unwrap();
    shelf.room.set(shelf.used() + 30_000);
    let mut session = open(&shelf);
    tap(&mut session, Action::Note("New".into()));
    assert_eq!((session.full, shelf.get("1:head").unwrap().len(), session.asides().len()), (true, 50_000, 1));
}

#[test]
fn a_newer_save_is_left_untouched() {
    for part in ["head", "catalogue"] {
        let shelf = holding(&played(1, 30));
        shelf.set(&shelf.key(part), "{\"version\":2,\"shape\":[\"unknown\"]}").unwrap();
        let (mut before, mut session) = (shelf.memory.0.borrow().clone(), open(&shelf));
        tap(&mut session, Action::SetOut);
        before.retain(|(key, _)| key != "catalogue" || part == "catalogue");
        assert!(
            session.notices()[0].contains("newer") && before.iter().all(|item| shelf.memory.0.borrow().contains(item)),
            "{part}"
        );
    }
}

#[test]
fn two_tabs_never_erase_each_others_work() {
    let shelf = Frail::with(MemoryShelf::default());
    let (mut one, mut two) = (open(&shelf), open(&shelf));
    tap(&mut one, Action::Note("one".into()));
    tap(&mut two, Action::Note("two".into()));
    assert!(one.follow() && !one.history.undo());
    assert_eq!(notes(&one), ["one", "two"]);

    // One has an unsaved note when the other writes.
    let next = act(one.campaign(), Action::Note("unsaved".into()), &[]);
    one.history.record("note", next, false);
    one.touch();
    tap(&mut two, Action::Note("three".into()));
    one.save();
    assert!(!two.follow() && one.notices()[0].contains("own copy"));
    assert_eq!((notes(&two), notes(&open(&shelf))), (vec!["one", "two", "three"], vec!["one", "two", "unsaved"]));
}

#[test]
fn a_delete_in_one_tab_holds_in_the_other() {
    let shelf = holding(&played(1, 30));
    let (mut one, mut two) = (open(&shelf), open(&shelf));
    two.add(vec![Campaign::default()]).and_then(|()| two.bin(1, true)).unwrap();
    assert!(one.follow());
    assert_eq!((one.id(), one.is_dirty(), one.notices().len()), (2, false, 0));
}

#[test]
fn the_open_campaign_outlasts_another_app_clearing_storage() {
    let shelf = holding(&played(1, 60));
    let mut session = open(&shelf);
    (0..).take_while(|nth| session.read_ahead(*nth)).for_each(drop);
    shelf.memory.0.borrow_mut().clear();
    assert!(session.follow() && session.notices()[0].contains("cleared"));
    session.save();
    assert_eq!(open(&shelf).campaign(), &played(1, 60));
}

#[test]
fn campaigns_are_added_beside_each_other_and_deleted_with_a_way_back() {
    let shelf = holding(&played(1, 30));
    let mut session = open(&shelf);
    session.add(vec![played(2, 30)]).unwrap();
    assert_eq!(
        session.listings().iter().map(|(_, name)| &**name).collect::<Vec<_>>(),
        ["My campaign", "My campaign (2)"]
    );
    session.switch(1).and_then(|()| session.bin(1, true)).unwrap();
    assert_eq!(open(&shelf).id(), 2);
    session.bin(1, false).and_then(|()| session.switch(1)).unwrap();
    assert_eq!(open(&shelf).campaign(), &played(1, 30));
    session.bin(2, true).and_then(|()| session.purge(2)).unwrap();
    assert!(shelf.keys().iter().all(|key| !key.starts_with("2:")));
}
