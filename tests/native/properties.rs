//! Seeded property tests.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use watchfire::campaign::leg::{Overrides, Start};
use watchfire::campaign::plan::Plan;
use watchfire::campaign::situation::Situation;
use watchfire::campaign::{Action, Campaign, History, Pick};
use watchfire::dice::{Distribution, Expr, Purpose, RandomDice};
use watchfire::formats::backup;
use watchfire::formats::exchange::{Job, Request, answer};
use watchfire::rules::conditions::Circumstance;
use watchfire::values::{Choice, Set};
use watchfire::world::place::Region;
use watchfire::world::table::{Assignment, Shape, Table};

use crate::corrections::correction;
use crate::support::*;
use crate::tables::roll;

fn any<T: Choice>(random: &mut SmallRng) -> T {
    T::ALL[random.random_range(0..T::ALL.len())]
}

fn vary(situation: &mut Situation, seed: u64) {
    let (random, conditions) = (&mut SmallRng::seed_from_u64(seed), &mut situation.conditions);
    (conditions.activity, conditions.weather, conditions.area) = (any(random), any(random), any(random));
    (conditions.hours, conditions.minutes) = (random.random_range(0..30).into(), random.random_range(0..60).into());
    (conditions.terrain, conditions.ticked) = (any(random), Set::of(&[any::<Circumstance>(random), any(random)]));
    (situation.method, situation.house.watch, situation.region) =
        (any(random), any(random), Region(random.random_range(0..14)));
}

pub fn any_action(campaign: &Campaign, random: &mut SmallRng) -> Action {
    let (play, seed) = (&campaign.play, random.random());
    let (now, spotter) = (*play.trail.clock, play.spotters.first().map_or(0, |spotter| spotter.id));
    let plan = campaign.plans.newest_first().next().map_or(0, |plan| plan.id);
    match random.random_range(0..30) {
        0..4 => Action::SetOut,
        4..6 => Action::Continue,
        6..9 => {
            let mut situation = play.situation.clone();
            vary(&mut situation, seed);
            Action::Situate(situation)
        }
        9..11 if play.leg.is_some() => correction(campaign, |situation| vary(situation, seed)),
        11 => Action::Now([Start::Check, Start::Noise, Start::Roll][random.random_range(0..3)]),
        12 => Action::Reroll(Purpose::Force, Purpose::Number),
        13 => Action::Reroll(any(random), Purpose::Reaction),
        14 => Action::Override(Overrides {
            intent: Some(any(random)),
            ambush: Some(any(random)),
            met: random.random(),
            ..Overrides::default()
        }),
        15 => Action::Pick(Pick::Entry(random.random_range(1..250))),
        16 => Action::PassTime(random.random_range(10..200)),
        17 => Action::SetClock(random.random_range(0..now + 2000)),
        18 => Action::BringIn(spotter),
        19 => Action::Drop(spotter),
        20 => Action::Note("A note".into()),
        21 => Action::PreRoll,
        22 => Action::PutPlan(Box::new(Plan {
            creatures: "[Wolf]".into(),
            at: Some((now + 300).into()),
            ..Plan::default()
        })),
        23 => [Action::RunPlan(plan), Action::RemovePlan(plan)][random.random_range(0..2)].clone(),
        24 => Action::PutEntry(wolves()),
        25 => {
            let assignment = Assignment { in_play: true, terrains: Set::of(&[any(random)]), ..Assignment::default() };
            Action::PutTable(Table {
                assignment,
                ..table("Mine", Shape::Dice, "d4", &[("1-2", "1d4 [Wolf]"), ("4", "Roll twice")])
            })
        }
        26 => Action::SavePreset("Road".into()),
        27 => Action::Archive(random.random_range(0..3)),
        28 => Action::HueAndCry,
        _ => Action::ChangePlan,
    }
}

/// A campaign after some random play.
pub fn played(seed: u64, actions: usize) -> Campaign {
    let (mut random, mut dice) = (SmallRng::seed_from_u64(seed), RandomDice::seeded(seed));
    (0..actions).fold(Campaign::default(), |campaign, _| {
        campaign.apply(any_action(&campaign, &mut random), &mut dice).unwrap_or(campaign)
    })
}

#[test]
fn any_actions_then_as_many_undos_restore_the_campaign_exactly() {
    for seed in 0..25 {
        let (mut random, mut dice) = (SmallRng::seed_from_u64(seed), RandomDice::seeded(seed));
        let mut history = History::new(played(seed + 100, 20));
        // As text, so that a piece shared by mistake cannot change on both sides of the comparison.
        let text = |history: &History| backup::write(vec![history.now.clone()]);
        let mut states = vec![text(&history)];
        while states.len() <= 110 {
            let Ok(next) = history.now.apply(any_action(&history.now, &mut random), &mut dice) else { continue };
            let leg = next.play.leg.as_deref();
            assert!(
                leg.is_none_or(|leg| leg.encounter.is_none() || leg.card().is_some()),
                "seed {seed}: the card lacks a roll"
            );
            history.record("step", next, false);
            states.push(text(&history));
        }
        for state in states.iter().rev().skip(1) {
            assert!(history.undo() && text(&history) == *state, "seed {seed}");
        }
        assert!(!history.undo());
        while history.redo() {}
        assert_eq!(Some(&text(&history)), states.last(), "seed {seed}");
    }
}

fn scrambled(random: &mut SmallRng, pieces: &[&str], most: usize) -> String {
    (0..random.random_range(0..most)).map(|_| pieces[random.random_range(0..pieces.len())]).collect()
}

#[test]
fn dice_never_panic_and_stay_in_range() {
    let pieces =
        ["d", "D", "%", "1", "6", "66", "0", "999999999", "+", "-", "−", "×", "x", "(", ")", " ", "é", "2d6", "d20"];
    let (mut random, mut valid) = (SmallRng::seed_from_u64(5), 0);
    for _ in 0..30_000 {
        let Ok(dice) = Expr::parse(&scrambled(&mut random, &pieces, 8)) else { continue };
        let (low, high) = dice.range();
        assert!((low..=high).contains(&dice.total(&mut |sides| random.random_range(1..=sides))), "{dice:?}");
        assert!(
            high - low > 200
                || Distribution::of(&dice)
                    .is_none_or(|all| all.outcomes.iter().map(|outcome| outcome.1).sum::<u128>() == all.out_of)
        );
        assert!(
            dice.read_typed(&scrambled(&mut random, &pieces, 3)).ok().is_none_or(|total| (low..=high).contains(&total))
        );
        valid += 1;
    }
    assert!(valid > 1000, "only {valid} were dice");
}

#[test]
fn no_text_panics_the_importer_or_what_it_makes() {
    let pieces = [
        "\n",
        "\n",
        "\n",
        "\n1 ",
        "\n2 ",
        "\n3-4 ",
        "1",
        "00",
        "0",
        "-",
        "–",
        " - ",
        "+",
        ",",
        ";",
        "\t",
        "|",
        "|---|",
        "\"",
        " ",
        " ",
        "d6",
        "1d",
        "d%",
        "[",
        "]",
        "[[",
        "]]",
        "`dice: ",
        "`",
        "^id",
        "#",
        "**",
        "\\",
        "é",
        "😀",
        "Wolf",
        "with",
        "Result",
        "Weight",
        "Name",
        "XP",
        "Day",
        "Min",
        "Max",
        "Common",
        "up to ",
        "999999999",
        "1,000",
        "3-Jan",
        "Roll twice",
        "{\"results\":[{\"range\":[1,2],\"text\":\"",
        "\"}]}",
        "<",
        ">",
        "@UUID[",
        "(",
        ")",
        ".",
        "%",
    ];
    let (mut random, mut tables) = (SmallRng::seed_from_u64(9), 0);
    for _ in 0..20_000 {
        let job = if random.random_bool(0.9) { Job::Import } else { Job::ImportBestiary };
        let reply = answer(&Request { job, text: scrambled(&mut random, &pieces, 30), ..Request::default() });
        assert_eq!(reply.error.is_empty(), reply.tables.len() + reply.entries.len() > 0);
        if !reply.tables.is_empty() {
            audit(&reply.tables, 0);
            roll(&reply.tables, &mut RandomDice::seeded(1));
            answer(&Request { job: Job::ALL[random.random_range(2..5)], tables: reply.tables, ..Request::default() });
            tables += 1;
        }
    }
    assert!(tables > 10_000, "only {tables} were tables");
}

#[test]
fn no_pasted_row_is_dropped_silently() {
    let starts =
        ["1 ", "2 ", "3-4 ", "5. ", "", "- ", "1,", "2-3,", ",", "4\t", "d6 ", "| 1 | ", "6 with ", "Common: ", "7;"];
    let mut random = SmallRng::seed_from_u64(2);
    for _ in 0..5_000 {
        let few: Vec<&str> = (0..3).map(|_| starts[random.random_range(0..starts.len())]).collect();
        let words: Vec<String> =
            ('a'..='g').take(random.random_range(1..8)).map(|letter| format!("Word{letter}")).collect();
        let text: String = words.iter().map(|word| format!("{}{word}\n", few[random.random_range(0..3)])).collect();
        let reply = import(&text);
        let kept = format!("{reply:?}");
        assert!(!reply.error.is_empty() || words.iter().all(|word| kept.contains(word)), "{text}\n{kept}");
    }
}

#[test]
fn a_tampered_backup_is_refused_or_plays_without_panic() {
    let (mut random, mut opened) = (SmallRng::seed_from_u64(4), 0);
    for seed in 0..40 {
        let text = backup::write(vec![played(seed, 25)]);
        let play_ends = text.find("\"journal\":").unwrap();
        for _ in 0..40 {
            let from = (random.random_range(0..play_ends)..)
                .find(|at| text.as_bytes().get(*at).is_none_or(u8::is_ascii_digit))
                .unwrap();
            let Some(rest) = text.get(from..) else { continue };
            let value = ["0", "-1", "2147483647", "-2147483648", "143998559", "1e9", "null"][random.random_range(0..7)];
            let Ok(mut campaigns) =
                backup::read(&[&text[..from], value, rest.trim_start_matches(char::is_numeric)].concat())
            else {
                continue;
            };
            let (mut campaign, mut dice) = (campaigns.remove(0), RandomDice::seeded(seed));
            for _ in 0..6 {
                campaign.play.leg.as_ref().and_then(|leg| Some(leg.card()?.headline(true)));
                campaign = campaign.apply(any_action(&campaign, &mut random), &mut dice).unwrap_or(campaign);
            }
            opened += 1;
        }
    }
    assert!(opened > 100, "only {opened} opened");
}
