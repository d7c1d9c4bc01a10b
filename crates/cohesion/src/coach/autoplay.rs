//! The planner plays a run by itself.

use super::{Sight, Suggestion, suggest};
use crate::{Level, Replay, Setup};

/// The pace written into the replay, which is easy to watch.
const PLACE_MS: u32 = 1000;

/// Plays until `pieces` have been placed, saved ones included, or the run is over.
/// The replay is marked as assisted.
pub fn autoplay(setup: Setup, level: Level, seed: u32, pieces: u32) -> Replay {
    let mut replay = Replay { assisted: true, ..Replay::new(setup, level, seed) };
    let mut game = replay.start();
    while game.pieces() < pieces && !game.is_over() {
        let suggestion = suggest(&Sight::of(&game)).expect("a piece fits until the run is jammed");
        let step = match suggestion {
            Suggestion::Place { .. } => suggestion.to_move(PLACE_MS),
            Suggestion::Use { .. } => suggestion.to_move(0),
        };
        game.play(step).expect("the planner suggests only legal moves");
        replay.moves.push(step);
    }
    replay
}
