//! Solutions in face turns.

mod shortest;

use crate::pieces::Pieces;
use crate::{Alg, Cube};

/// At 20, the two-phase search can run for ten seconds.
const MOST_MOVES: u8 = 21;

/// At most 21 face turns that solve the cube as it is held, and the fewest possible if seven are
/// enough. The first call also builds the tables.
pub fn solve(cube: &Cube) -> Alg {
    let pieces = Pieces::of(cube);
    shortest::find(&pieces).unwrap_or_else(|| {
        min2phase::solve(&pieces.to_cube().to_string(), MOST_MOVES)
            .parse()
            .expect("the two-phase search solves every possible cube in 21 moves")
    })
}
