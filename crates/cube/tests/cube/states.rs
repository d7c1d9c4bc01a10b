use cube::{Cube, Fault};

use crate::{after, held_otherwise, random_cubes, vectors};

/// What is wrong with `cube` once the stickers at each pair of places are exchanged.
fn fault_of(cube: Cube, swaps: &[(usize, usize)]) -> Fault {
    let mut letters: Vec<char> = cube.to_string().chars().collect();
    swaps.iter().for_each(|&(a, b)| letters.swap(a, b));
    String::from_iter(letters).parse::<Cube>().expect_err("an impossible cube")
}

fn marked(fault: &Fault) -> Vec<usize> {
    let mut places: Vec<_> = fault.places().iter().map(|place| place.index()).collect();
    places.sort_unstable();
    places
}

#[test]
fn every_vector_is_solved_or_refused_for_its_reason() {
    let cases = vectors(include_str!("../data/cube-states.jsonl"));
    assert_eq!(cases.len(), 48);
    for case in cases {
        let read = case["facelets"].as_str().unwrap().parse::<Cube>();
        assert_eq!(read.is_ok(), case["valid"], "{case}");
        let (reason, places): (_, &[usize]) = match &read {
            Ok(cube) => {
                assert!(cube.after(&cube::solve(cube)).is_solved(), "{case}");
                continue;
            }
            Err(Fault::TwistedCorner { .. }) => ("twisted corner", &[8, 9, 20]),
            Err(Fault::FlippedEdge { .. }) => ("flipped edge", &[7, 19]),
            Err(Fault::Swap { .. }) => ("swapped pair", &[5, 7, 10, 19]),
            Err(Fault::Counts { .. }) => ("colour count", &[0]),
            Err(Fault::NoSuchPiece { .. }) => ("impossible piece", &[7, 19, 25, 28]),
            Err(Fault::Length(_)) => ("wrong length", &[]),
            Err(Fault::Letter { .. }) => ("unknown letter", &[]),
            Err(other) => panic!("{case}: {other}"),
        };
        assert!(case["reason"].as_str().unwrap().contains(reason), "{case}");
        assert_eq!(marked(&read.unwrap_err()), places, "{case}");
    }
}

#[test]
fn faults_are_found_on_mixed_cubes_held_any_way() {
    for cube in held_otherwise(&random_cubes(100, 1)) {
        assert_eq!(cube.to_string().parse(), Ok(cube));
        assert!(matches!(fault_of(cube, &[(8, 9), (9, 20)]), Fault::TwistedCorner { .. }));
        assert!(matches!(fault_of(cube, &[(7, 19)]), Fault::FlippedEdge { .. }));
        assert!(matches!(fault_of(cube, &[(5, 7), (10, 19)]), Fault::Swap { .. }));
        assert!(matches!(fault_of(cube, &[(13, 40)]), Fault::Centres { .. }));

        let mirrored = fault_of(cube, &[(9, 20)]);
        assert!(matches!(mirrored, Fault::NoSuchPiece { .. }));
        assert_eq!(marked(&mirrored), [8, 9, 20]);
    }
}

#[test]
fn a_piece_that_appears_twice_is_named() {
    let fault = fault_of(Cube::SOLVED, &[(10, 25)]);
    assert_eq!(fault.to_string(), "The white and green edge appears twice. Check both.");
    assert_eq!(marked(&fault), [5, 7, 10, 19]);
}

#[test]
fn a_miscount_gives_the_counts() {
    let text = Cube::SOLVED.to_string().replacen('U', "R", 1);
    assert_eq!(
        text.parse::<Cube>().unwrap_err().to_string(),
        "Each colour needs 9 stickers, and this cube has 8 white and 10 red."
    );
}

#[test]
fn a_state_may_be_spaced_and_in_lower_case() {
    let text = after("R").to_string().to_lowercase();
    assert_eq!(format!(" {} {}\r\n", &text[..9], &text[9..]).parse(), Ok(after("R")));
}

#[test]
fn solved_counts_in_any_orientation() {
    assert!(after("x y").is_solved() && after("r L'").is_solved());
    assert!(!after("M").is_solved());
}
