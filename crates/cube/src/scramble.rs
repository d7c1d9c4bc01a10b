//! Random states, and the scrambles that lead to them.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::pieces::{Occupant, Pieces, is_odd, total_twist};
use crate::{Alg, Cube, solve};

/// Any of the 43 quintillion states with its centres at home, each as likely as the next.
pub fn random_cube(rng: &mut impl Rng) -> Cube {
    let mut pieces = Pieces { corners: deal(8, 3, rng), edges: deal(12, 2, rng) };
    if is_odd(&pieces.corners) != is_odd(&pieces.edges) {
        pieces.edges.swap(0, 1);
    }
    pieces.to_cube()
}

/// Moves from the solved cube to a uniformly random state at least two moves away.
pub fn scramble(rng: &mut impl Rng) -> Alg {
    loop {
        let solution = solve(&random_cube(rng));
        if solution.len() >= 2 {
            return solution.inverse().simplified();
        }
    }
}

/// Shuffles `count` pieces and twists them freely, but for the first, which cancels the others.
fn deal(count: usize, sides: usize, rng: &mut impl Rng) -> Vec<Occupant> {
    let mut occupants: Vec<_> =
        (0..count).map(|home| Occupant { home, twist: rng.random_range(0..sides) }).collect();
    occupants.shuffle(rng);
    occupants[0].twist = (sides - total_twist(&occupants[1..]) % sides) % sides;
    occupants
}
