use watchfire::campaign::leg::Start;
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::Purpose;
use watchfire::dice::Purpose::*;
use watchfire::rules::conditions::*;
use watchfire::rules::reaction::{self, Approach};
use watchfire::rules::spotter::{Intent, Nature};
use watchfire::rules::surprise::{Ambush, Factor, Side, free_rounds};
use watchfire::values::Set;
use watchfire::world::entry::{self, Kind};

use crate::support::*;

#[test]
fn the_card_leads_with_a_sentence() {
    let met = meet(
        &Campaign::default(),
        wolves(),
        &[(Number, 5), (PartySurprise, 3), (TheirSurprise, 4), (Distance, 7), (Reaction, 16)],
    );
    assert_eq!(headline(&met), "5 wolves, 7 m off. The party is surprised. They are Threatening.");
    assert!(card(&met).headline(true).contains("23 ft off"));
    assert_eq!(journal(&met), [headline(&met)]);
}

#[test]
fn another_approach_reads_the_same_roll() {
    let met = meet(&Campaign::default(), wolves(), &[(Reaction, 4)]);
    let mood = |approach| card(&overrule(&met, |o| o.approach = Some(approach), &[])).meeting.unwrap().mood.reaction;
    use reaction::Reaction::{Cautious, Flight, Friendly};
    assert_eq!([Approach::Friendly, Approach::Threatening, Approach::Hostile].map(mood), [Friendly, Cautious, Flight]);
    assert!(headline(&overrule(&met, |o| o.morale = 15.into(), &[])).ends_with("Hostile."));
}

#[test]
fn what_the_app_knows_fills_in_surprise_and_the_gm_can_change_it() {
    let storm = at_hour(
        &new(|s| (s.conditions.weather, s.conditions.ticked) = (Weather::Light, Set::of(&[Circumstance::Fog]))),
        22,
    );
    let met = meet(&storm, entry::Entry { traits: Set::of(&[Factor::Camouflage2]), ..wolves() }, &[(Number, 10)]);
    let totals = |campaign: &Campaign| card(campaign).meeting.unwrap().surprise.map(|modifiers| modifiers.total());
    // Night −2, rain −1 and fog −2 for both; camouflage −2 and ten wolves +1 for the party.
    assert_eq!(totals(&met), [-6, -5]);
    assert_eq!(totals(&overrule(&met, |o| o.tick(Side::Party, Factor::Darkness, true), &[])), [-8, -5]);
    assert_eq!(totals(&overrule(&met, |o| o.tick(Side::Party, Factor::Still, true), &[])), [-3, -2]);
    let snow = new(|s| (s.conditions.weather, s.conditions.ticked) = (Weather::Heavy, Set::of(&[Circumstance::Snow])));
    assert_eq!(totals(&meet(&snow, wolves(), &[(Number, 2)])), [0, 0]);
}

#[test]
fn free_rounds_with_and_without_ambush() {
    assert_eq!(free_rounds([false, false], Ambush::None), None);
    assert_eq!(free_rounds([true, true], Ambush::None), None);
    assert_eq!(free_rounds([true, false], Ambush::None), Some((Side::Them, 1)));
    assert_eq!(free_rounds([false, true], Ambush::None), Some((Side::Party, 1)));
    assert_eq!(free_rounds([false, false], Ambush::ByParty), Some((Side::Party, 1)));
    assert_eq!(free_rounds([true, false], Ambush::ByThem), Some((Side::Them, 2)));
    let both = meet(&Campaign::default(), wolves(), &[(PartySurprise, 1), (TheirSurprise, 1)]);
    assert_eq!(
        card(&overrule(&both, |o| o.ambush = Some(Ambush::ByParty), &[])).meeting.unwrap().surprised,
        [false, true]
    );
}

#[test]
fn an_omen_has_no_surprise_distance_or_reaction() {
    let met = meet(&Campaign::default(), entry::Entry::named("A far light", Kind::Omen), &[]);
    assert_eq!((headline(&met), card(&met).rolls.len()), ("A far light.".into(), 0));
}

fn spotted(nature: Nature, script: &[(Purpose, i32)]) -> Campaign {
    let entries = [entry::Entry { nature, ..wolves() }, entry::Entry::named("A far light", Kind::Omen)];
    act(&stocked(&by_2d10(|_| {}), &entries), Action::Now(Start::Check), &[&[(Check, 20)], script].concat())
}

#[test]
fn a_spotter_is_a_creature_whose_nature_suggests_its_intent() {
    let cases = [
        (Nature::Timid, "They leave the party alone."),
        (Nature::Curious, "They follow."),
        (Nature::Cunning, "They set a trap."),
    ];
    for (nature, intent) in cases {
        assert_eq!(headline(&spotted(nature, &[])), format!("12 wolves spotted the party. {intent}"));
        assert_eq!(card(&spotted(nature, &[])).perceived(false), [""; 0], "the players must not learn of it");
    }
    let attack = spotted(Nature::Aggressive, &[(PartySurprise, 1)]);
    assert_eq!(headline(&attack), "12 wolves, 8 m off. The party is surprised. They are Hostile.");
    assert!(card(&attack).rolls.iter().all(|roll| ![TheirSurprise, Reaction].contains(&roll.purpose)));
}

#[test]
fn a_spotter_stays_pinned_until_brought_in_or_dropped() {
    let later = act(&spotted(Nature::Cunning, &[(Number, 4)]), Action::SetOut, &[]);
    let id = later.play.spotters[0].id;
    let sprung = act(&later, Action::BringIn(id), &[(PartySurprise, 2)]);
    assert_eq!(
        (headline(&sprung), sprung.play.spotters.len()),
        ("4 wolves, 8 m off. The party is surprised. They are Hostile.".into(), 0)
    );
    assert!(card(&sprung).meeting.unwrap().rounds().contains("two free rounds from ambush"));
    assert!(act(&later, Action::Drop(id), &[]).play.spotters.is_empty());
    assert!(
        overrule(&spotted(Nature::Curious, &[]), |o| o.intent = Some(Intent::Leaves), &[]).play.spotters.is_empty()
    );
}

#[test]
fn two_hits_in_three_are_the_hostile_force() {
    let hunted = act(&spotted(Nature::Curious, &[]), Action::HueAndCry, &[]);
    let hunted = with(&hunted, |s| s.conditions.force = "Cadman riders".into());
    let results = enumerate(&[Force], &|dice| headline(&hunted.apply(Action::Now(Start::Roll), dice).unwrap()));
    assert_near(share(&results, |text| text.starts_with("8 Cadman riders")), 2.0 / 3.0);
    let rolls_reaction = |campaign: &Campaign| {
        card(&act(campaign, Action::Now(Start::Roll), &[(Force, 1)])).meeting.unwrap().mood.fixed.is_none()
    };
    let patrolled = with(&hunted, |s| s.conditions.ticked = Set::of(&[Circumstance::Patrols]));
    assert_eq!((rolls_reaction(&hunted), rolls_reaction(&patrolled)), (false, true));
}

#[test]
fn the_players_are_not_told_what_is_disguised() {
    let met = meet(&Campaign::default(), entry::Entry { tags: vec!["Disguised".into()], ..wolves() }, &[]);
    assert_eq!(card(&met).perceived(false)[0], "Someone, or something");
    assert_eq!(card(&overrule(&met, |o| o.disguised = Some(false), &[])).perceived(false)[0], "12 wolves");
}
