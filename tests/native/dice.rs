use watchfire::dice::{Chance, DiceError, Distribution, Expr, Need, Purpose, RandomDice};

use crate::support::*;

fn dice(text: &str) -> Expr {
    Expr::parse(text).unwrap()
}

#[test]
fn faces_give_their_total_however_the_dice_are_written() {
    let cases = [
        ("1d6−2", &[5][..], 3),
        ("2d6 × 3 m", &[2, 5], 21),
        ("2D6x3", &[2, 5], 21),
        ("2d6*3", &[2, 5], 21),
        ("1d12 + 1d8", &[12, 3], 15),
        ("3+d4", &[4], 7),
        ("d%", &[100], 100),
        ("(1d4+1)×10", &[2], 30),
        ("d66", &[3, 5], 35),
        ("2+3*1d4", &[2], 8),
        ("10-1d4-1", &[2], 7),
    ];
    for (text, faces, total) in cases {
        let mut faces = faces.iter();
        assert_eq!(dice(text).total(&mut |_| *faces.next().unwrap()), total, "{text}");
        assert_eq!(faces.next(), None, "{text}");
    }
}

#[test]
fn bad_dice_name_their_cause() {
    let cases = [
        ("1d0", DiceError::NoSides),
        ("99999999999d6", DiceError::TooManyDice),
        ("2d", DiceError::MissingSides),
        ("0d6", DiceError::NoDice),
        ("1001d6", DiceError::TooManyDice),
        ("600d6+401d6", DiceError::TooManyDice),
        ("1d10001", DiceError::TooManySides),
        ("1000d10000*1000", DiceError::TooLarge),
        ("2d6+", DiceError::Unreadable("+".into())),
        (" ", DiceError::Empty),
        (&"(".repeat(5000), DiceError::TooLong),
    ];
    for (text, error) in cases {
        assert_eq!(Expr::parse(text), Err(error), "{text}");
    }
}

#[test]
fn the_largest_roll_still_rolls_but_has_no_odds() {
    let need = Need { purpose: Purpose::Table, interval: 0, dice: dice("1000d10000") };
    let roll = RandomDice::seeded(1).throw(&need);
    assert_eq!((roll.faces.len(), roll.faces.iter().sum::<i32>()), (1000, roll.total));
    assert!(Distribution::of(&need.dice).is_none());
    assert!(Distribution::of(&dice("50d6")).is_none(), "6^50 is past 128 bits");
    assert_eq!(Distribution::of(&dice("49d6")).unwrap().out_of, 6u128.pow(49));
    assert_eq!(Distribution::of(&dice("1d5000+1d5001")).unwrap().outcomes.len(), 10_000);
}

#[test]
fn random_dice_show_every_face_about_evenly() {
    let (mut random, mut counts) = (RandomDice::seeded(7), [0; 6]);
    let need = Need { purpose: Purpose::Table, interval: 0, dice: dice("d6") };
    (0..60_000).for_each(|_| counts[random.throw(&need).total as usize - 1] += 1);
    assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
}

#[test]
fn distributions_equal_the_enumeration_of_all_faces() {
    for text in ["2d10", "1d12+1d8", "d66", "3d4-1d6", "(1d4+1)×10", "1d4*1d6", "1d6*10-2d3", "-1d4", "7"] {
        let need = Need { purpose: Purpose::Table, interval: 0, dice: dice(text) };
        let totals = enumerate(&[Purpose::Table], &|dice| dice.roll(&need).unwrap().total);
        let all = Distribution::of(&need.dice).unwrap();
        let (low, high) =
            (totals.iter().map(|total| total.0).min().unwrap(), totals.iter().map(|total| total.0).max().unwrap());
        assert_eq!(need.dice.range(), (low, high), "{text}");
        (low - 1..=high + 1)
            .for_each(|total| assert_near(ratio(all.chance(total)), share(&totals, |rolled| *rolled == total)));
    }
}

#[test]
fn typed_rolls_are_totals_or_faces() {
    let cases =
        [("d%", "00 2", 2), ("d%", "00 and 0", 100), ("d100", "00", 100), ("d100", "40, 0", 40), ("d66", "3 5", 35)];
    for (text, typed, total) in cases.into_iter().chain([("2d6x3", "2 5", 21), ("2d10", "20", 20), ("1d6-4", "−3", -3)])
    {
        assert_eq!(dice(text).read_typed(typed), Ok(total), "{typed} on {text}");
    }
}

#[test]
fn an_impossible_typed_roll_is_refused_with_the_range() {
    for (text, typed, range) in
        [("2d10", "21", "2–20"), ("2d10", "1", "2–20"), ("2d10", "", "2–20"), ("2d10", "11 1", "2–20")]
    {
        assert!(dice(text).read_typed(typed).unwrap_err().contains(range), "{typed}");
    }
    assert!(dice("d66").read_typed("17").unwrap_err().contains("11–66"));
}

#[test]
fn percentages_are_zero_or_whole_only_when_exact() {
    let cases = [
        ((0, 5), "0%"),
        ((5, 5), "100%"),
        ((1, 3), "33.3%"),
        ((1, 5000), "<0.1%"),
        ((4999, 5000), ">99.9%"),
        ((1, 2), "50%"),
    ];
    for ((ways, out_of), text) in cases {
        assert_eq!(Chance::new(ways, out_of).percent(), text);
    }
    assert_eq!(Chance::at_least_one(&[Chance::new(9, 10); 2000]).percent(), ">99.9%");
}
