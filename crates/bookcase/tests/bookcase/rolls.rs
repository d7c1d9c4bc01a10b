use std::collections::BTreeMap;

use bookcase::{Direction, Locks, RollError, Rules, Shelf, Unit};
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::{any_unit, directions, rng, seeded, unit};

fn locks(numbers: &[usize]) -> Locks {
    numbers.iter().map(|number| Shelf(number - 1)).collect()
}

fn rules(allowed: &str, no_repeat: bool) -> Rules {
    Rules::new(&directions(allowed), no_repeat).unwrap()
}

/// Every other pattern that obeys the rules, listed the slow way.
fn others(unit: &Unit, allowed: &[Direction], no_repeat: bool, locks: &Locks) -> Vec<String> {
    let mut patterns = vec![String::new()];
    for (shelf, current) in unit.shelves() {
        let choices = if locks.contains(&shelf) { &[current] } else { allowed };
        let longer = patterns.iter().flat_map(|below| {
            let fits =
                |letter: &char| !(no_repeat && allowed.len() > 1 && below.ends_with(*letter));
            choices.iter().map(|it| it.letter()).filter(fits).map(move |it| format!("{below}{it}"))
        });
        patterns = longer.collect();
    }
    patterns.retain(|letters| *letters != unit.letters());
    patterns
}

/// Pearson's statistic for 60 rolls a pattern, in standard deviations above its mean.
fn unevenness(unit: &Unit, rules: Rules, locks: &Locks, expected: &[String]) -> f64 {
    const EACH: usize = 60;
    let mut seen: BTreeMap<_, _> = expected.iter().map(|letters| (letters.clone(), 0.0)).collect();
    let mut rng = rng();
    for _ in 0..EACH * expected.len() {
        *seen.get_mut(&rules.roll(unit, locks, &mut rng).unwrap().letters()).unwrap() += 1.0;
    }
    let squares: f64 = seen.values().map(|count: &f64| (count - EACH as f64).powi(2)).sum();
    let freedom = (expected.len() - 1).max(1) as f64;
    (squares / EACH as f64 - freedom) / (2.0 * freedom).sqrt()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_roll_obeys_every_rule_and_fails_only_when_nothing_else_does(
        unit in any_unit(),
        allowed in subsequence(Direction::ALL.to_vec(), 1..=4),
        no_repeat in any::<bool>(),
        locked in subsequence((0..11).collect::<Vec<_>>(), 0..=11),
    ) {
        let shelves = unit.size().shelves();
        let locks: Locks = locked.into_iter().filter(|&at| at < shelves).map(Shelf).collect();
        let rules = Rules::new(&allowed, no_repeat)?;
        let rolled = rules.roll(&unit, &locks, &mut rng());

        if let Ok(rolled) = &rolled {
            prop_assert_ne!(rolled, &unit);
            for (shelf, direction) in rolled.shelves() {
                let kept = direction == unit.directions()[shelf.0];
                let obeys = if locks.contains(&shelf) { kept } else { allowed.contains(&direction) };
                prop_assert!(obeys);
            }
            let repeats = rolled.directions().windows(2).any(|pair| pair[0] == pair[1]);
            prop_assert!(!(repeats && no_repeat && allowed.len() > 1));
        }
        if rolled.is_err() || shelves - locks.len() <= 4 {
            let others = others(&unit, &allowed, no_repeat, &locks);
            prop_assert_eq!(rolled.is_err(), others.is_empty());
            if (2..=16).contains(&others.len()) {
                prop_assert!(unevenness(&unit, rules, &locks, &others) < 6.0);
            }
        }
    }
}

/// Choosing shelf by shelf would favour some patterns under locks like these.
#[test]
fn rolls_are_uniform_between_locks() {
    let (unit, locks) = (unit("FLRFLRFLR"), locks(&[1, 5, 9]));
    let expected = others(&unit, &directions("FLR"), true, &locks);
    assert_eq!(expected.len(), 24);
    assert!(unevenness(&unit, rules("FLR", true), &locks, &expected) < 3.0);
}

#[test]
fn two_directions_alternate_strictly() {
    let rolled = rules("FB", true).roll(&unit("FBFBFBFBF"), &locks(&[]), &mut rng());
    assert_eq!(rolled.unwrap().letters(), "BFBFBFBFB");
}

#[test]
fn one_direction_turns_the_neighbours_rule_off() {
    let rules = rules("L", true);
    assert_eq!((rules.no_repeat(), rules.active()), (false, 3));
    let rolled = rules.roll(&unit("FBFBFBFBF"), &locks(&[]), &mut rng());
    assert_eq!(rolled.unwrap().letters(), "LLLLLLLLL");
}

#[test]
fn an_impossible_roll_says_why() {
    let why = |letters, rules: Rules, locked: &[usize]| {
        rules.roll(&unit(letters), &locks(locked), &mut rng()).unwrap_err()
    };
    assert_eq!(Rules::new(&[], false), Err(RollError::NoDirection));
    assert_eq!(why("FFFFFFFFF", rules("F", false), &[]), RollError::OnlyPattern);
    assert_eq!(why("FBFBFBFBF", rules("FB", true), &[4]), RollError::OnlyPattern);
    assert_eq!(why("FFFFFFFFF", rules("FB", false), &[10]), RollError::NoSuchShelf(Shelf(9)));
    let all: Vec<_> = (1..=9).collect();
    assert_eq!(why("FFFFFFFFF", Rules::default(), &all), RollError::AllLocked);
    let alike = why("FFFFFFFFF", rules("FLBR", true), &[3, 4]);
    assert!(alike.to_string().starts_with("Shelves 3 and 4 are locked"));
    let parity = why("FFFFFFFFF", rules("FB", true), &[1, 4, 8]);
    assert_eq!(parity, RollError::CannotAlternate(Shelf(0), Shelf(3)));
}
