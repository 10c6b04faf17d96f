use watchfire::campaign::situation::Situation;
use watchfire::campaign::{Action, Campaign, Pick};
use watchfire::dice::Purpose::{self, Check, Distance, Moment, Number, PartySurprise, Reaction, TheirSurprise};
use watchfire::rules::conditions::*;
use watchfire::world::entry::{Entry, Kind};

use crate::support::*;

pub fn correction(campaign: &Campaign, edit: impl Fn(&mut Situation)) -> Action {
    let mut both = [campaign.play.leg.as_ref().unwrap().situation.clone(), campaign.play.situation.clone()];
    both.iter_mut().for_each(edit);
    Action::Correct(Box::new(both))
}

fn met() -> Campaign {
    let road = stocked(&by_2d10(|s| s.conditions.mounts = 5.into()), &[wolves()]);
    let dice =
        [(Check, 15), (Moment, 6), (Number, 5), (PartySurprise, 4), (TheirSurprise, 9), (Distance, 8), (Reaction, 12)];
    act(&road, Action::SetOut, &dice)
}

#[test]
fn it_was_raining_after_all() {
    let dry = met();
    assert_eq!(headline(&dry), "5 wolves, 24 m off. Nobody is surprised. They are Cautious.");
    let wet = act(&dry, correction(&dry, |s| s.conditions.weather = Weather::Heavy), &[]);
    assert_eq!(
        (is_quiet(&wet), clock(&wet), journal(&wet)),
        (true, "Day 1, 14:00".into(), vec!["Travel 8 h · Forest, Norderenn"])
    );
    let dry_again = act(&wet, correction(&wet, |s| s.conditions.weather = Weather::Clear), &[]);
    assert_eq!((clock(&dry_again), journal(&dry_again)), (clock(&dry), journal(&dry)));

    let drizzle = act(
        &dry,
        correction(&dry, |s| (s.conditions.weather, s.conditions.roll_modifier) = (Weather::Light, 2.into())),
        &[(Distance, 3)],
    );
    assert_eq!(headline(&drizzle), "5 wolves, 3 m off. The party is surprised. They are Cautious.");
}

#[test]
fn a_correction_keeps_the_gms_notes() {
    let dry = met();
    let noted = act(
        &act(&dry, Action::Annotate(card(&dry).encounter.record, "Fled".into()), &[]),
        Action::Note("Lost a mule".into()),
        &[],
    );
    let wet = act(&noted, correction(&noted, |s| s.conditions.weather = Weather::Heavy), &[]);
    let again = act(&wet, correction(&wet, |s| s.conditions.weather = Weather::Clear), &[]);
    assert_eq!(again.journal.get(card(&again).encounter.record).unwrap().note, "Fled");
    for campaign in [wet, again] {
        let notes: Vec<&str> =
            campaign.journal.all().iter().map(|record| &*record.note).filter(|note| !note.is_empty()).collect();
        assert_eq!(notes, ["Fled", "Lost a mule"]);
    }
}

#[test]
fn a_reroll_changes_only_what_depends_on_it() {
    let surprise = act(
        &met(),
        Action::Reroll(PartySurprise, TheirSurprise),
        &[(PartySurprise, 1), (TheirSurprise, 1), (Distance, 2)],
    );
    assert_eq!(headline(&surprise), "5 wolves, 2 m off. Both sides are surprised. They are Cautious.");
    let by_hand = overrule(&met(), |o| o.count = Some(2.into()), &[]);
    assert_eq!(headline(&by_hand), "2 wolves, 24 m off. Nobody is surprised. They are Cautious.");
    assert!(headline(&act(&by_hand, Action::Reroll(Number, Number), &[(Number, 9)])).starts_with("9 wolves, 24 m off"));
}

#[test]
fn any_roll_can_be_retyped() {
    let campaign = met();
    let retype = |campaign: &Campaign, purpose: Purpose, total| {
        let roll = campaign.play.leg.as_ref().unwrap().rolls.0.iter().find(|roll| roll.purpose == purpose).unwrap();
        act(campaign, Action::Retype(roll.need().typed(total)), &[])
    };
    assert!(headline(&retype(&campaign, Reaction, 2)).ends_with("Friendly."));
    assert!(is_quiet(&retype(&campaign, Check, 9)));
    assert_eq!(clock(&retype(&campaign, Moment, 1)), "Day 1, 06:10");
    let by_hand = overrule(&campaign, |o| o.count = Some(2.into()), &[]);
    assert!(headline(&retype(&by_hand, Number, 7)).starts_with("7 wolves"));
}

#[test]
fn the_gm_can_pick_turn_to_traces_or_skip() {
    let campaign = stocked(&met(), &[Entry::named("Bear", Kind::Beast)]);
    let bear = campaign.bestiary.all()[1].id;
    assert!(headline(&act(&campaign, Action::Pick(Pick::Entry(bear)), &[])).starts_with("Bear, 24 m off."));
    assert_eq!(journal(&overrule(&campaign, |o| o.traces = Some(true), &[]))[1], "Traces of wolves.");
    assert_eq!(journal(&overrule(&campaign, |o| o.skipped = true, &[]))[1], "Skipped: Wolf.");
}

#[test]
fn later_edits_change_neither_card_nor_journal() {
    let campaign = met();
    let renamed = Entry { plural: "poodles".into(), ..campaign.bestiary.all()[0].clone() };
    let edited = with(&act(&campaign, Action::PutEntry(renamed), &[]), |s| s.party.set_members(40));
    let corrected = act(&edited, correction(&edited, |s| s.conditions.pace = Pace::Fast), &[]);
    assert_eq!((headline(&edited), journal(&edited)), (headline(&campaign), journal(&campaign)));
    assert_eq!(headline(&corrected), headline(&campaign));
}

#[test]
fn a_pick_comes_back_when_a_correction_is_corrected() {
    let mut campaign = stocked(&met(), &[Entry { hidden: true, ..Entry::named("Bear", Kind::Beast) }]);
    campaign = act(&campaign, Action::Pick(Pick::Entry(campaign.bestiary.all()[1].id)), &[]);
    for weather in [Weather::Heavy, Weather::Clear] {
        campaign = act(&campaign, correction(&campaign, |s| s.conditions.weather = weather), &[]);
    }
    assert!(headline(&campaign).starts_with("Bear, 24 m off"));
}
