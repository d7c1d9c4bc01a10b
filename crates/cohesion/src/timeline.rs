//! A replay that can be stepped through or jumped about in.

use crate::{Game, Mosaic, Move, Replay, ReplayError, Step};

/// The most moves that a jump has to play, however long the run.
const MOVES_PER_KEYFRAME: usize = 256;

#[derive(Debug, Clone)]
pub struct Timeline {
    replay: Replay,
    keyframes: Vec<(Game, Mosaic)>,
    game: Game,
    mosaic: Mosaic,
    position: usize,
}

impl Timeline {
    /// # Errors
    /// If a move breaks the rules.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let (mut game, mut mosaic) = (replay.start(), Mosaic::new(&replay.setup));
        let mut keyframes = vec![(game.clone(), mosaic.clone())];
        for (index, &made) in replay.moves.iter().enumerate() {
            Step::take(made, &mut game, &mut mosaic)
                .map_err(|reason| ReplayError::Illegal { index, reason })?;
            if (index + 1).is_multiple_of(MOVES_PER_KEYFRAME) {
                keyframes.push((game.clone(), mosaic.clone()));
            }
        }
        let (game, mosaic) = keyframes[0].clone();
        Ok(Self { replay, keyframes, game, mosaic, position: 0 })
    }

    /// Goes to just after this many moves, or to the end.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.replay.moves.len());
        let keyframe = position / MOVES_PER_KEYFRAME;
        (self.game, self.mosaic) = self.keyframes[keyframe].clone();
        self.position = keyframe * MOVES_PER_KEYFRAME;
        while self.position < position && self.forward().is_some() {}
    }

    /// Plays the next move, if there is one.
    pub fn forward(&mut self) -> Option<Step> {
        let step = Step::take(self.next_move()?, &mut self.game, &mut self.mosaic).ok()?;
        self.position += 1;
        Some(step)
    }

    pub fn next_move(&self) -> Option<Move> {
        self.replay.moves.get(self.position).copied()
    }

    /// The clock time that the next move takes.
    pub fn next_ms(&self) -> Option<u32> {
        self.next_move().map(|next| match next {
            Move::Place { ms, .. } | Move::Use { ms, .. } => ms,
            Move::Miss => self.game.hand().left_ms,
        })
    }

    /// How many moves have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mosaic(&self) -> &Mosaic {
        &self.mosaic
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}
