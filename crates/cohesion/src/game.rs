//! The timed rules: a state, and the moves that lead to the next.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::deal::Deal;
use crate::{
    Cell, FACES_PER_LEVEL, Face, Footprint, IllegalMove, Level, Limit, Milestone, Move, Occupancy,
    Saved, Setup, Shape,
};

pub const MAX_MOVES: usize = 100_000;
pub const MAX_STRIKES: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Strikes,
    Jammed,
    Limit,
}

/// A piece in hand or set aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    pub allowance_ms: u32,
    /// As of the last move.
    pub left_ms: u32,
}

/// What one move did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    /// The piece that was in hand.
    pub shape: Shape,
    pub cleared: Vec<Face>,
    pub points: u64,
    pub reward: Option<Shape>,
}

/// Where a game stands. This is the line that `turnery-cli cohesion verify` prints.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: u64,
    pub level: u32,
    pub faces: u32,
    pub pieces: u32,
    pub strikes: u8,
    pub ms: u64,
    pub saved: Saved,
    pub end: Option<End>,
    pub occupied: Vec<Cell>,
}

#[derive(Debug, Clone)]
pub struct Game {
    occupancy: Occupancy,
    deal: Deal,
    starting_level: Level,
    limit: Option<Limit>,
    hand: Piece,
    aside: Option<Piece>,
    saved: Saved,
    hand_fits: bool,
    score: u64,
    faces: u32,
    pieces: u32,
    strikes: u8,
    ms: u64,
    moves: usize,
    end: Option<End>,
}

impl Game {
    pub fn new(setup: &Setup, level: Level, seed: u32) -> Self {
        let mut deal = Deal::new(seed);
        let mut game = Self {
            occupancy: Occupancy::new(setup),
            hand: fresh_piece(deal.take(), level.get().into()),
            deal,
            starting_level: level,
            limit: None,
            aside: None,
            saved: Saved::default(),
            hand_fits: true,
            score: 0,
            faces: 0,
            pieces: 0,
            strikes: 0,
            ms: 0,
            moves: 0,
            end: None,
        };
        game.check_for_jam();
        game
    }

    pub(crate) fn limited(mut self, limit: Option<Limit>) -> Self {
        self.limit = limit;
        self.hold_to_the_limit();
        self
    }

    /// # Errors
    /// If the rules forbid the move, which then changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Played, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::Over);
        }
        let mut played =
            Played { shape: self.hand.shape, cleared: Vec::new(), points: 0, reward: None };
        match step {
            Move::Place { cells, ms } => self.place(cells, ms, &mut played)?,
            Move::Miss => self.miss(),
            Move::Use { shape, ms } => self.use_saved(shape, ms)?,
        }
        self.moves += 1;
        self.hold_to_the_limit();
        Ok(played)
    }

    fn place(&mut self, cells: Footprint, ms: u32, played: &mut Played) -> Result<(), IllegalMove> {
        if ms > self.hand.left_ms {
            return Err(IllegalMove::TooLate { left: self.hand.left_ms });
        }
        if !self.occupancy.board().is_footprint(self.hand.shape, cells) {
            return Err(IllegalMove::WrongShape(self.hand.shape));
        }
        played.cleared = self.occupancy.place(cells).ok_or(IllegalMove::Blocked)?;
        let cleared = played.cleared.len();
        played.points = self.points_for(cleared);
        played.reward = Saved::reward_for(cleared).inspect(|&shape| self.saved.add(shape, 1));
        self.score += played.points;
        self.faces += cleared as u32;
        self.pieces += 1;
        self.ms += u64::from(ms);
        if !self.end_at_the_limit() {
            self.take_next_piece();
        }
        Ok(())
    }

    fn miss(&mut self) {
        self.ms += u64::from(self.hand.left_ms);
        if self.end_at_the_limit() {
            return;
        }
        self.strikes += 1;
        if self.strikes == MAX_STRIKES {
            self.end = Some(End::Strikes);
        } else {
            self.take_next_piece();
        }
    }

    fn use_saved(&mut self, shape: Shape, ms: u32) -> Result<(), IllegalMove> {
        if ms >= self.hand.left_ms {
            return Err(IllegalMove::TooLate { left: self.hand.left_ms });
        }
        self.check_use(shape)?;
        self.saved.add(shape, -1);
        self.ms += u64::from(ms);
        self.aside = Some(Piece { left_ms: self.hand.left_ms - ms, ..self.hand });
        self.hand = fresh_piece(shape, self.level());
        self.hand_fits = true;
        Ok(())
    }

    /// # Errors
    /// If this saved piece cannot be taken in hand now.
    pub fn check_use(&self, shape: Shape) -> Result<(), IllegalMove> {
        if self.aside.is_some() {
            Err(IllegalMove::SavedInHand)
        } else if self.saved.count(shape) == 0 {
            Err(IllegalMove::NotSaved(shape))
        } else if !self.occupancy.fits(shape) {
            Err(IllegalMove::FitsNowhere(shape))
        } else {
            Ok(())
        }
    }

    fn end_at_the_limit(&mut self) -> bool {
        let is_reached = self.limit.is_some_and(|limit| match limit {
            Limit::Faces(faces) => self.faces >= faces,
            Limit::Pieces(pieces) => self.pieces >= pieces,
            Limit::Ms(ms) => self.ms >= ms.into(),
        });
        self.end = is_reached.then_some(End::Limit);
        is_reached
    }

    /// A piece never has more time left than the run has.
    fn hold_to_the_limit(&mut self) {
        if let Some(Limit::Ms(ms)) = self.limit {
            self.hand.left_ms = self.hand.left_ms.min(ms.saturating_sub(self.ms as u32));
        }
    }

    fn take_next_piece(&mut self) {
        let level = self.level();
        self.hand = self.aside.take().unwrap_or_else(|| fresh_piece(self.deal.take(), level));
        self.check_for_jam();
    }

    fn check_for_jam(&mut self) {
        self.hand_fits = self.occupancy.seek_fit(self.hand.shape);
        let mut rescues = |shape| self.saved.count(shape) > 0 && self.occupancy.seek_fit(shape);
        if !self.hand_fits && !Shape::SAVED.into_iter().any(&mut rescues) {
            self.end = Some(End::Jammed);
        }
    }

    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    pub fn hand(&self) -> Piece {
        self.hand
    }

    /// False when only a saved piece can keep the run going.
    pub fn hand_fits(&self) -> bool {
        self.hand_fits
    }

    /// The dealt piece that waits while a saved one is in hand.
    pub fn aside(&self) -> Option<Piece> {
        self.aside
    }

    pub fn upcoming(&self) -> [Shape; 2] {
        self.deal.upcoming()
    }

    /// The pieces that are still to be placed under a limit of pieces, after the one in hand.
    pub fn remaining(&self) -> impl Iterator<Item = Shape> + use<> {
        let left = match self.limit {
            Some(Limit::Pieces(pieces)) => pieces.saturating_sub(self.pieces + 1),
            _ => 0,
        };
        self.aside.map(|piece| piece.shape).into_iter().chain(self.deal.ahead()).take(left as usize)
    }

    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// What clearing this many faces at once would score now.
    pub fn points_for(&self, faces: usize) -> u64 {
        100 * faces.pow(2) as u64 * u64::from(self.level())
    }

    pub fn saved(&self) -> Saved {
        self.saved
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn level(&self) -> u32 {
        u32::from(self.starting_level.get()) + self.faces / FACES_PER_LEVEL
    }

    pub fn faces(&self) -> u32 {
        self.faces
    }

    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    pub fn strikes(&self) -> u8 {
        self.strikes
    }

    /// Play time up to the last move.
    pub fn ms(&self) -> u64 {
        self.ms
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// Whether the rules ended the run, or it has as many moves as a replay can hold.
    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.moves >= MAX_MOVES
    }

    pub fn milestone(&self) -> Milestone {
        Milestone { ms: self.ms, score: self.score, faces: self.faces }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            score: self.score,
            level: self.level(),
            faces: self.faces,
            pieces: self.pieces,
            strikes: self.strikes,
            ms: self.ms,
            saved: self.saved,
            end: self.end,
            occupied: self.occupancy.to_setup().occupied().to_vec(),
        }
    }
}

fn fresh_piece(shape: Shape, level: u32) -> Piece {
    let allowance_ms = 11_000_u32.saturating_sub(level.saturating_mul(1000)).max(4000);
    Piece { shape, allowance_ms, left_ms: allowance_ms }
}
