//! A run as its start and its moves.

use crate::{FileError, Game, IllegalMove, Level, Move, Outcome, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub seed: u32,
    pub level: Level,
    /// The run had a hint, a planner, no clock, or a restart from a save or a replay.
    pub assisted: bool,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("not a replay: {0}")]
    Malformed(#[from] FileError),
    #[error("move {index} (counting from 0) breaks the rules: {reason}")]
    Illegal { index: usize, reason: IllegalMove },
}

impl Replay {
    pub fn new(setup: Setup, level: Level, seed: u32) -> Self {
        Self { setup, seed, level, assisted: false, moves: Vec::new() }
    }

    /// The game before its first move.
    pub fn start(&self) -> Game {
        Game::new(&self.setup, self.level, self.seed)
    }

    /// Plays every move.
    ///
    /// # Errors
    /// [`ReplayError::Illegal`] for the first move that breaks the rules.
    pub fn verify(&self) -> Result<Outcome, ReplayError> {
        let mut game = self.start();
        for (index, &step) in self.moves.iter().enumerate() {
            game.play(step).map_err(|reason| ReplayError::Illegal { index, reason })?;
        }
        Ok(game.outcome())
    }
}
