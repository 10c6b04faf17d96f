use std::rc::Rc;

use serde_json::Value;
use watchfire::formats::backup;
use watchfire::formats::save::{MemoryShelf, Session};

use crate::properties::played;
use crate::support::*;

/// Frozen: every later version must open these two files whole.
const EXPORT_V1: &str = include_str!("../fixtures/export-v1.json");
const SAVE_V1: &str = include_str!("../fixtures/save-v1.json");

#[test]
fn the_version_1_export_opens_whole() {
    let campaigns = backup::read(EXPORT_V1).unwrap();
    assert_eq!(
        (&*campaigns[0].play.settings.name, campaigns[0].play.situation.party.roster.len()),
        ("The Salt Road", 2)
    );
    assert_eq!(journal(&campaigns[0]).last(), Some(&&*headline(&campaigns[0])));
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&backup::write(campaigns)), json(EXPORT_V1));
}

#[test]
fn the_version_1_save_opens_whole() {
    let keys: serde_json::Map<String, Value> = serde_json::from_str(SAVE_V1).unwrap();
    let items =
        keys.iter().map(|(key, text)| (key.strip_prefix("watchfire:").unwrap().into(), text.as_str().unwrap().into()));
    let session = Session::open(Some(Rc::new(MemoryShelf(items.collect::<Vec<_>>().into()))), 1);
    assert_eq!(*session.campaign(), backup::read(EXPORT_V1).unwrap()[0]);
    assert_eq!(session.notices(), [""; 0]);
}

#[test]
fn any_campaign_imports_back_the_same() {
    let campaigns: Vec<_> = (0..10).map(|seed| played(seed, 80)).collect();
    assert_eq!(backup::read(&format!("\u{feff}{}\r\n", backup::write(campaigns.clone()))), Ok(campaigns));
}

#[test]
fn a_bad_backup_is_refused_with_the_cause() {
    let good = backup::write(vec![meet(&by_2d10(|_| {}), wolves(), &[])]);
    let cases = [
        (good[..good.len() / 2].to_string(), "cut short"),
        ("{\"name\":\"A table\",\"results\":[]}".into(), "not a Watchfire backup"),
        ("Name,XP".into(), "not a Watchfire backup"),
        ("{\"app\":\"watchfire\",\"version\":1,\"campaigns\":[]}".into(), "no campaign"),
        (good.replacen("\"version\":1", "\"version\":2", 1), "newer"),
        (good.replace("\"mounts\":0", "\"mounts\":-4"), "mounts: −4 is outside 0–500"),
        (good.replace("\"clock\":360", "\"clock\":3.5"), "clock: a whole number"),
        (good.replace("Norderenn", "Atlantis"), "“Atlantis” is not one of"),
        (good.replace("\"feet\":false,", ""), "feet is missing"),
        (good.replace("\"total\":12", "\"total\":13"), "outside its dice's range"),
        (good.replace("\"id\":10000", "\"id\":77777"), "id is used twice or is out of range"),
        (" ".repeat(backup::MAX_BYTES + 1), "20 MB"),
    ];
    for (text, cause) in cases {
        let why = backup::read(&text).unwrap_err();
        assert!(why.contains(cause), "{cause} in {why}");
    }
}
