//! A run as its start and its moves.

use crate::{FileError, Game, IllegalMove, Level, Limit, Move, Outcome, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub seed: u32,
    pub level: Level,
    /// The run had a hint, a planner, no clock, or a restart from a save or a replay.
    pub assisted: bool,
    pub limit: Option<Limit>,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("not a replay: {0}")]
    Malformed(#[from] FileError),
    #[error("move {index} (counting from 0) breaks the rules: {reason}")]
    Illegal { index: usize, reason: IllegalMove },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
pub struct Milestone {
    pub ms: u64,
    pub score: u64,
    pub faces: u32,
}

impl Milestone {
    /// Greater for the better run: the faster to a limit of faces, or else the higher score.
    pub fn merit(self, limit: Option<Limit>) -> impl Ord {
        match limit {
            Some(Limit::Faces(goal)) if self.faces >= goal => u64::MAX - self.ms,
            Some(Limit::Faces(_)) => self.faces.into(),
            _ => self.score,
        }
    }
}

impl Replay {
    pub fn new(setup: Setup, level: Level, seed: u32) -> Self {
        Self { setup, seed, level, assisted: false, limit: None, moves: Vec::new() }
    }

    /// The game before its first move.
    pub fn start(&self) -> Game {
        Game::new(&self.setup, self.level, self.seed).limited(self.limit)
    }

    /// Where the run stood at its start, after each clear, and at its end.
    pub fn course(&self) -> Vec<Milestone> {
        let mut game = self.start();

        let mut course = vec![game.milestone()];
        for &made in &self.moves {
            if game.play(made).is_ok_and(|played| played.points > 0) {
                course.push(game.milestone());
            }
        }
        course.push(game.milestone());
        course.dedup();
        course
    }

    /// The play time at which each face was cleared.
    pub fn splits(&self) -> Vec<u64> {
        let mut splits = Vec::new();
        self.course().iter().for_each(|at| splits.resize(at.faces as usize, at.ms));
        splits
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
