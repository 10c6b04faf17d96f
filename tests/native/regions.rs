use watchfire::campaign::leg::Start;
use watchfire::campaign::situation::Situation;
use watchfire::campaign::{Action, Campaign, Pick};
use watchfire::dice::Purpose::{self, Category, People, Traces};
use watchfire::rules::clock::Season;
use watchfire::rules::conditions::*;
use watchfire::rules::frequency::Frequency;
use watchfire::rules::reaction::Reaction;
use watchfire::values::{Choice, Set};
use watchfire::world::entry::{Climate, Entry, Haunt, Kind};
use watchfire::world::local_table::LocalTable;
use watchfire::world::place::world;

use crate::odds::in_ten;
use crate::support::*;

fn there(name: &str, edit: impl FnOnce(&mut Situation)) -> Campaign {
    new(|situation| {
        situation.region = region(name);
        edit(situation);
    })
}

fn tick(circumstance: Circumstance) -> impl FnOnce(&mut Situation) {
    move |situation| situation.conditions.ticked.set(circumstance, true)
}

/// What an entry listed as Common, Uncommon, Rare and Very Rare becomes, by initials.
fn becomes(campaign: &Campaign, entry: &Entry) -> String {
    let habitat = campaign.play.situation.habitat(720);
    let initial = |listed: &Frequency| {
        let entry = Entry { frequency: *listed, ..entry.clone() };
        LocalTable::build(&[&entry], &habitat).listings.first().map_or("-", |listing| &listing.frequency.label()[..1])
    };
    Frequency::ALL.iter().map(initial).collect()
}

#[test]
fn each_place_has_its_check_undead_giants_dragons_and_column() {
    let places = [
        ("Vysandárien", 1, "CCUR", "UUUU", "VVVV", ""),
        ("Eymanarann", 1, "CCUR", "UUUU", "VVVV", ""),
        ("The Dead Lands", 0, "CCUU", "UUUU", "----", ""),
        ("Norderenn", 0, "UUUV", "RRRV", "----", "Occupied Norderenn"),
        ("Bal'mekh", 0, "CURV", "RRRR", "----", "Bal'mekh"),
        ("Bellaria", 0, "CURV", "VVVV", "----", "Bellaria"),
        ("The Emerald Corridor", 0, "CURV", "VVVV", "----", "Bellaria"),
        ("Gwan'tor", 0, "CURV", "RRRR", "----", "Gwan'tor"),
        ("Urgônia", 0, "CURV", "RRRR", "----", "Urgônia"),
    ];
    let plain = ["Álvengaard", "Val Cadma", "Solara", "Endoras", "Nara'baraan"]
        .map(|name| (name, 0, "CURV", "RRRV", "----", name));
    assert_eq!(world().places.len(), places.len() + plain.len());
    for (name, check, undead, giants, dragons, column) in places.into_iter().chain(plain) {
        let hills = there(name, |s| s.conditions.terrain = Terrain::Hills);
        let found =
            [Kind::Undead, Kind::Giant, Kind::AncientDragon].map(|kind| becomes(&hills, &Entry::named("x", kind)));
        assert_eq!(
            (in_ten(&hills)[0], found, &*region(name).column),
            (2 + check, [undead, giants, dragons].map(String::from), column),
            "{name}"
        );
    }
}

#[test]
fn the_regional_bonus_is_not_for_2d10() {
    assert_eq!(
        by_2d10(|s| s.region = region("Vysandárien")).play.situation.check(Activity::Travel, 0).modifiers.total(),
        0
    );
}

#[test]
fn southern_giants_keep_to_hills_and_mountains() {
    for name in ["Gwan'tor", "Urgônia"] {
        let found = [Terrain::Mountains, Terrain::Plains]
            .map(|terrain| becomes(&there(name, |s| s.conditions.terrain = terrain), &Entry::named("x", Kind::Giant)));
        assert_eq!(found, ["RRRR", "----"]);
    }
}

#[test]
fn a_resonant_site_shifts_once_and_the_more_common_result_counts() {
    for (name, undead) in
        [("Solara", "CCUR"), ("Vysandárien", "CCUR"), ("The Dead Lands", "CCUU"), ("Norderenn", "CCUR")]
    {
        assert_eq!(
            becomes(&there(name, tick(Circumstance::ResonantSite)), &Entry::named("x", Kind::Undead)),
            undead,
            "{name}"
        );
    }
    let ghost = Entry { frequency: Frequency::Rare, ..Entry::named("Ghost", Kind::Undead) };
    assert!(
        card(&meet(&there("Eymanarann", |_| {}), ghost, &[]))
            .notes
            .contains(&"Undead: Rare → Uncommon (Eymanarann).".into())
    );
}

#[test]
fn no_cold_entries_in_the_warm_south() {
    let yeti = Entry { climates: Set::of(&[Climate::Cold]), ..wolves() };
    let arctic = |campaign: Campaign| becomes(&with(&campaign, |s| s.conditions.terrain = Terrain::Arctic), &yeti);
    assert_eq!([there("Norderenn", |_| {}), there("Álvengaard", |_| {})].map(arctic), ["CURV"; 2]);
    assert_eq!(
        [there("Gwan'tor", |_| {}), there("Urgônia", |_| {}), there("Álvengaard", tick(Circumstance::InZone))]
            .map(arctic),
        ["----"; 3]
    );
}

fn chance_of(campaign: &Campaign, entries: &[Entry], purposes: &[Purpose], start: &str) -> f64 {
    let campaign = stocked(campaign, entries);
    share(&enumerate(purposes, &|dice| headline(&campaign.apply(Action::Now(Start::Roll), dice).unwrap())), |text| {
        text.starts_with(start)
    })
}

#[test]
fn the_highest_share_of_people_counts() {
    let rural = by_2d10(|s| s.conditions.area = Area::Rural);
    let cases = [
        (there("Norderenn", |_| {}), 0.5),
        (there("Bal'mekh", |_| {}), 0.67),
        (there("Bellaria", |_| {}), 0.67),
        (there("The Emerald Corridor", |_| {}), 0.67),
        (there("Álvengaard", |_| {}), 0.67),
        (there("Bellaria", |s| s.conditions.population = Population::Dense), 0.75),
        (rural, 0.9),
        // With no share, the one Very Rare pedlar has only that category's 3%.
        (there("Solara", |_| {}), 0.03),
        (there("Bal'mekh", tick(Circumstance::InZone)), 0.03),
    ];
    let entries = [wolves(), Entry { frequency: Frequency::VeryRare, ..Entry::named("Pedlar", Kind::People) }];
    for (campaign, expected) in cases {
        let branching = if expected > 0.1 { People } else { Category };
        assert_near(chance_of(&campaign, &entries, &[branching], "Pedlar"), expected);
    }
    assert_near(chance_of(&Campaign::default(), &entries[1..], &[People], "Pedlar"), 1.0);
}

#[test]
fn an_empty_category_falls_to_the_nearest_more_common_then_rarer() {
    let entries = [("Elk", Frequency::Uncommon), ("Lynx", Frequency::Rare)]
        .map(|(name, frequency)| Entry { frequency, ..Entry::named(name, Kind::Beast) });
    assert_near(chance_of(&Campaign::default(), &entries, &[Category], "Elk"), 0.9);
    let met = act(&stocked(&Campaign::default(), &entries), Action::Now(Start::Roll), &[(Category, 99)]);
    assert_eq!(card(&met).notes, ["No Very Rare entry here, so Rare was used."]);
}

#[test]
fn traces_after_midnight_and_in_duardeen_range() {
    let folk = [Entry { terrains: Set::of(&[Haunt::Forest, Haunt::Town]), ..Entry::named("Pedlar", Kind::People) }];
    let town = by_2d10(|s| s.conditions.area = Area::InTown);
    for (campaign, hour, traces) in [
        (Campaign::default(), 0, 0.5),
        (Campaign::default(), 5, 0.5),
        (Campaign::default(), 6, 0.0),
        (Campaign::default(), 23, 0.0),
        (town, 2, 0.0),
    ] {
        assert_near(chance_of(&at_hour(&campaign, hour), &folk, &[Traces], "Traces"), traces);
    }
    let goblin = [Entry::named("Goblin", Kind::Goblinoid)];
    assert_near(
        chance_of(&there("The Emerald Corridor", tick(Circumstance::InZone)), &goblin, &[Traces], "Traces"),
        2.0 / 3.0,
    );
    assert_near(chance_of(&there("The Emerald Corridor", |_| {}), &goblin, &[Traces], "Traces"), 0.0);
}

#[test]
fn patrols_end_at_the_border_and_towns_have_only_town_entries() {
    let patrol = Entry { tags: vec!["Vartran patrol".into()], ..Entry::named("x", Kind::People) };
    assert_eq!(
        [there("Bal'mekh", |_| {}), there("Bal'mekh", tick(Circumstance::InZone))]
            .map(|place| becomes(&place, &patrol)),
        ["CURV", "----"]
    );
    assert_eq!(becomes(&by_2d10(|s| s.conditions.area = Area::InTown), &patrol), "----");
}

#[test]
fn dungeons_hold_two_levels_either_way_and_offer_a_shift_on_rarer_results() {
    let dungeon = new(|s| (s.conditions.activity, s.conditions.dungeon_level) = (Activity::Dungeon, 4.into()));
    let of_xp = |xp: i32| Entry {
        xp: xp.into(),
        terrains: Set::of(&[Haunt::Dungeon]),
        ..Entry::named(&format!("XP {xp}"), Kind::Monster)
    };
    let xp = [20, 50, 150, 250, 500, 1000, 3000];
    assert_eq!(xp.map(|xp| becomes(&dungeon, &of_xp(xp))), ["----", "URVV", "CURV", "CURV", "CURV", "URVV", "----"]);

    let roll = |category| act(&stocked(&dungeon, &xp.map(of_xp)), Action::Now(Start::Roll), &[(Category, category)]);
    assert_eq!((card(&roll(70)).encounter.drawn.shifts.len(), &card(&roll(71)).encounter.drawn.shifts), (0, &vec![5]));
    assert!(headline(&act(&roll(71), Action::Pick(Pick::Level(5)), &[])).starts_with("XP 500,"));
}

fn party(place: &str, members: &[(&str, &[&str])]) -> Campaign {
    there(place, |situation| {
        for (ancestry, flags) in members {
            situation.party.enlist(ancestry, ancestry);
            situation.party.roster.last_mut().unwrap().flags = flags.iter().map(|flag| flag.to_string()).collect();
        }
    })
}

fn folk(tag: &str) -> Entry {
    Entry { tags: vec![tag.into()], ..Entry::named("Local", Kind::People) }
}

fn toward_hostile(campaign: &Campaign, entry: Entry) -> i32 {
    card(&meet(campaign, entry, &[])).meeting.unwrap().mood.modifiers.total()
}

#[test]
fn the_least_welcome_present_counts_unless_someone_speaks() {
    let mixed = party("Bal'mekh", &[("Vartrans", &[]), ("Húldar", &[])]);
    assert_eq!((toward_hostile(&mixed, folk("")), toward_hostile(&mixed, wolves())), (4, 0));
    assert_eq!(toward_hostile(&with(&mixed, |s| s.party.roster[1].absent = true), folk("")), -2);
    assert_eq!(toward_hostile(&with(&mixed, |s| s.party.choose_speaker(1)), folk("")), -2);
    assert_eq!(toward_hostile(&with(&mixed, |s| s.house.add_as_printed = true), folk("")), -4);
    assert_eq!(toward_hostile(&with(&mixed, |s| s.region = region("Eymanarann")), folk("")), 0);

    let met = with(&meet(&mixed, folk(""), &[]), |s| s.region = region("Solara"));
    assert_eq!(card(&met).meeting.unwrap().mood.modifiers.total(), 4, "it is fixed when the encounter begins");
    assert_eq!(card(&overrule(&met, |o| o.speaker = Some(1), &[])).meeting.unwrap().mood.modifiers.total(), -2);
}

#[test]
fn both_footnotes_replace_the_cell() {
    let locals = party("Norderenn", &[("Human: Norderenn", &[])]);
    assert_eq!([folk(""), folk("Cadman authority")].map(|entry| toward_hostile(&locals, entry)), [-2, 4]);
    let known = &["Known Húldar parentage"][..];
    let cases = [
        ("Álvengaard", "Aelár", &[][..]),
        ("Álvengaard", "Aelár", known),
        ("Álvengaard", "Húldar", known),
        ("Solara", "Aelár", known),
    ];
    assert_eq!(
        cases.map(|(place, ancestry, flags)| toward_hostile(&party(place, &[(ancestry, flags)]), folk(""))),
        [0, 2, -2, -2]
    );
}

#[test]
fn druidic_law_needs_no_roll() {
    let mood = |place, flag, tag| {
        let met = meet(&party(place, &[("Húldar", &[flag])]), folk(tag), &[]);
        let mood = card(&met).meeting.unwrap().mood;
        mood.fixed.map(|_| mood.reaction)
    };
    assert_eq!(mood("Álvengaard", "Uninvested druid", "Húldar agent"), Some(Reaction::Threatening));
    assert_eq!(mood("Álvengaard", "Heard casting near a grove", "Húldar agent"), Some(Reaction::Threatening));
    assert_eq!(
        [
            mood("Álvengaard", "", "Húldar agent"),
            mood("Álvengaard", "Uninvested druid", ""),
            mood("Solara", "Uninvested druid", "Húldar agent")
        ],
        [None; 3]
    );
}

#[test]
fn prompts_show_where_they_belong() {
    let says = |campaign: &Campaign, entry: Entry, words: &str| {
        card(&meet(campaign, entry, &[])).notes.concat().contains(words)
    };
    let (speaker, anywhere) = (party("Solara", &[("Vartrans", &["Speaks the Old Tongue"])]), there("Solara", |_| {}));
    assert!(says(&there("Bal'mekh", |_| {}), folk(""), "may keep quiet") && says(&speaker, folk(""), "at once"));
    assert!(!says(&anywhere, folk(""), "Old Tongue"));
    assert!(says(&there("Urgônia", |_| {}), folk("Ûrgon elder"), "party's past"));
    assert!(says(&there("Vysandárien", |_| {}), Entry::named("Elder", Kind::AncientDragon), "Campaign-defining"));
    for place in &world().places {
        let winter = there(&place.name, |s| s.season = Season::Winter);
        assert_eq!(says(&winter, wolves(), "Winter"), ["Norderenn", "Bal'mekh", "Bellaria"].contains(&&*place.name));
        assert_eq!(
            says(&winter, wolves(), "Magic"),
            ["Vysandárien", "Eymanarann", "The Dead Lands"].contains(&&*place.name)
        );
        assert_eq!(place.checklist.len(), if place.name == "The Dead Lands" { 3 } else { 0 });
    }
    assert!(!says(&Campaign::default(), wolves(), "Winter"));
}
