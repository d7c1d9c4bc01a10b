use std::collections::HashMap;

use cube::{Cube, Depth, Move, solve};
use proptest::prelude::*;

use crate::{after, alg, held_otherwise, random_cubes, seeded};

#[test]
fn a_thousand_random_states_take_at_most_21_face_turns() {
    let cubes = random_cubes(1000, 2);
    for cube in cubes.iter().chain(&held_otherwise(&cubes[..230])) {
        let solution = solve(cube);
        assert!(solution.len() <= 21 && cube.after(&solution).is_solved(), "{cube}");
        assert!(solution.iter().all(|turn| turn.depth() == Depth::Outer));
    }
}

#[test]
fn a_solved_cube_needs_no_moves_however_it_is_held() {
    assert!(held_otherwise(&[Cube::SOLVED; 23]).iter().all(|cube| solve(cube).is_empty()));
}

#[test]
fn symmetric_and_corner_only_states_are_solved() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for text in [superflip, "M2 E2 S2", "[R U R', D]", "M E M' E'", "M"] {
        let solution = solve(&after(text));
        assert!(solution.len() <= 21 && after(text).after(&solution).is_solved(), "{text}");
    }
}

/// Every state within `reach` face turns of `start`, by plain breadth-first search.
fn ball(start: Cube, reach: usize) -> HashMap<Cube, usize> {
    let turns: Vec<Move> =
        "URFDLB".chars().flat_map(|f| alg(&format!("{f} {f}2 {f}'")).to_vec()).collect();
    let mut distances = HashMap::from([(start, 0)]);
    for distance in 1..=reach {
        let known: Vec<Cube> = distances.keys().copied().collect();
        for next in known.iter().flat_map(|cube| turns.iter().map(|&turn| cube.after(&[turn]))) {
            distances.entry(next).or_insert(distance);
        }
    }
    distances
}

#[test]
fn a_state_within_seven_turns_gets_a_shortest_solution() {
    let near = ball(Cube::SOLVED, 4);
    // The known counts of states at each distance.
    assert_eq!(near.len(), 1 + 18 + 243 + 3240 + 43239);
    proptest!(seeded(), |(text in "([URFDLB][2']? ){1,7}|(U2? R2? ){3}F|(R2 |U2 |L2 |D2 ){7}")| {
        let cube = after(&text);
        let meetings = ball(cube, 3).into_iter().filter_map(|(at, far)| Some(far + near.get(&at)?));
        let solution = solve(&cube);
        prop_assert_eq!(Some(solution.len()), meetings.min());
        prop_assert!(cube.after(&solution).is_solved());
        prop_assert_eq!(solve(&cube.after(&alg("x y"))).len(), solution.len());
    });
}
