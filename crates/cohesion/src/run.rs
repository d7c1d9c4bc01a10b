//! A game in a player's hands: an aim, a clock, and the replay that they write.

use serde::{Deserialize, Serialize};

use crate::{
    Aim, Game, IllegalMove, Mosaic, Move, Orientation, Replay, ReplayError, Shape, Step, Target,
};

const REST_AFTER_PLACEMENT_MS: u32 = 100;
const REST_AFTER_CLEAR_OR_STRIKE_MS: u32 = 300;

/// All of a run that its replay does not say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    aim: Aim,
    /// How the piece set aside was turned.
    aside: Option<Orientation>,
    /// Clock time since the last move.
    spent_ms: u32,
    rest_ms: u32,
}

#[derive(Debug, Clone)]
pub struct Run {
    replay: Replay,
    game: Game,
    mosaic: Mosaic,
    at: Bookmark,
}

impl Run {
    /// Takes up a run after the replay's last move. A new run has no moves and the default bookmark.
    ///
    /// # Errors
    /// If a move breaks the rules.
    pub fn resume(mut replay: Replay, at: Bookmark) -> Result<Self, ReplayError> {
        let moves = std::mem::take(&mut replay.moves);
        let mut run = Self::new(replay, Aim::default());
        for (index, step) in moves.into_iter().enumerate() {
            run.play(step).map_err(|reason| ReplayError::Illegal { index, reason })?;
        }
        run.go_to(at);
        Ok(run)
    }

    /// Sets the aim and the clock as they were some time after the last move.
    pub fn go_to(&mut self, at: Bookmark) {
        let spent_ms = at.spent_ms.min(self.game.hand().left_ms.saturating_sub(1));
        self.at = Bookmark { spent_ms, ..at };
    }

    /// A run from the replay's start, without its moves.
    pub fn new(mut replay: Replay, aim: Aim) -> Self {
        replay.moves.clear();
        let (game, mosaic) = (replay.start(), Mosaic::new(&replay.setup));
        Self { replay, game, mosaic, at: Bookmark { aim, ..Bookmark::default() } }
    }

    /// Takes back all but the first `kept` moves. The aim stays.
    pub fn rewind(&mut self, kept: usize) {
        let (moves, aim) = (std::mem::take(&mut self.replay.moves), self.at.aim);
        *self = Self::new(self.replay.clone(), aim);
        for made in moves.into_iter().take(kept) {
            self.play(made).expect("it has been played before");
        }
    }

    /// Runs the clock, playing out each deadline that passes, in order.
    pub fn elapse(&mut self, mut ms: u64) -> Vec<Step> {
        let mut steps = Vec::new();
        while !self.game.is_over() {
            let until_deadline = self.until_deadline_ms();
            if ms < until_deadline.into() {
                let rested = self.at.rest_ms.min(ms as u32);
                self.at.rest_ms -= rested;
                self.at.spent_ms += ms as u32 - rested;
                break;
            }
            ms -= u64::from(until_deadline);
            self.at.spent_ms = self.game.hand().left_ms;
            steps.extend(self.place().or_else(|_| self.play(Move::Miss)));
        }
        steps
    }

    /// Places the piece in hand where it is aimed.
    ///
    /// # Errors
    /// If that is blocked, or the run is over. It costs nothing.
    pub fn place(&mut self) -> Result<Step, IllegalMove> {
        self.play(Move::Place { cells: self.target().footprint, ms: self.at.spent_ms })
    }

    /// # Errors
    /// If that piece cannot be taken in hand now.
    pub fn use_saved(&mut self, shape: Shape) -> Result<Step, IllegalMove> {
        self.play(Move::Use { shape, ms: self.at.spent_ms })
    }

    /// Makes a move as given, whatever the aim and the clock say.
    ///
    /// # Errors
    /// If the rules forbid it.
    pub fn play(&mut self, made: Move) -> Result<Step, IllegalMove> {
        let step = Step::take(made, &mut self.game, &mut self.mosaic)?;
        self.replay.moves.push(made);
        self.at.spent_ms = 0;
        match made {
            Move::Use { .. } => self.at.aside = Some(self.at.aim.orientation()),
            Move::Place { .. } => self.end_turn(!step.played.cleared.is_empty()),
            Move::Miss => self.end_turn(true),
        }
        Ok(step)
    }

    fn end_turn(&mut self, eventful: bool) {
        self.at.rest_ms =
            if eventful { REST_AFTER_CLEAR_OR_STRIKE_MS } else { REST_AFTER_PLACEMENT_MS };
        if let Some(orientation) = self.at.aside.take() {
            self.at.aim.orient(orientation);
        }
    }

    pub fn mark_assisted(&mut self) {
        self.replay.assisted = true;
    }

    pub fn aim(&self) -> &Aim {
        &self.at.aim
    }

    pub fn aim_mut(&mut self) -> &mut Aim {
        &mut self.at.aim
    }

    pub fn target(&self) -> Target {
        self.at.aim.target(self.game.occupancy().board(), self.game.hand().shape)
    }

    /// Clock time that the piece in hand has left.
    pub fn left_ms(&self) -> u32 {
        self.game.hand().left_ms - self.at.spent_ms
    }

    /// Play time, with what has been spent on the piece in hand.
    pub fn played_ms(&self) -> u64 {
        self.game.ms() + u64::from(self.at.spent_ms)
    }

    /// How long the clock still rests.
    pub fn rest_ms(&self) -> u32 {
        self.at.rest_ms
    }

    pub fn until_deadline_ms(&self) -> u32 {
        self.at.rest_ms.saturating_add(self.left_ms())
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

    pub fn bookmark(&self) -> Bookmark {
        self.at
    }
}
