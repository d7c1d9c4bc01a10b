//! Puzzles: a board, a few pieces, all shown, and a number of points to reach.
//!
//! ```
//! use cohesion::puzzle::{Puzzle, Tier};
//!
//! let puzzle = Puzzle::generate(Tier::LAST, 7);
//! assert_eq!(puzzle.solution().verify()?.score, puzzle.target());
//! assert!(!puzzle.yields_to_the_obvious());
//! # Ok::<(), cohesion::ReplayError>(())
//! ```

mod generate;
mod missed;
mod tier;

pub use tier::Tier;

use crate::coach::{Sight, obvious};
use crate::deal::Deal;
use crate::{Aim, Cell, End, Face, Game, Level, Limit, Move, Replay, Setup, Shape, SurfacePoint};

/// More than this cannot all be shown.
const MOST_PIECES: u32 = 8;

/// It is made from its solution, so every puzzle has one that the rules have checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    solution: Replay,
    tier: Option<Tier>,
    target: u64,
    /// The faces that the solution clears.
    faces: Vec<Face>,
}

impl Puzzle {
    /// `None` unless the run is legal, scores, and ends at a limit of a few pieces.
    pub(crate) fn solved_by(solution: Replay, tier: Option<Tier>) -> Option<Self> {
        let (mut game, mut faces) = (solution.start(), Vec::new());
        for &made in &solution.moves {
            faces.extend(game.play(made).ok()?.cleared);
        }
        let is_short = matches!(solution.limit, Some(Limit::Pieces(..=MOST_PIECES)));
        let is_solved = game.end() == Some(End::Limit) && game.strikes() == 0 && game.score() > 0;
        (is_short && is_solved).then_some(Self { solution, tier, target: game.score(), faces })
    }

    /// The puzzle that these moves solve, with the first seed from `seed` that deals `dealt`.
    fn dealing(
        setup: Setup,
        (dealt, seed): (&[Shape], u32),
        moves: Vec<Move>,
        tier: Option<Tier>,
    ) -> Option<Self> {
        let deals_them = |&seed: &u32| {
            let mut deal = Deal::new(seed);
            dealt.iter().all(|&shape| deal.take() == shape)
        };
        let seed = (seed..=u32::MAX).chain(0..seed).find(deals_them)?;
        let pieces = moves.iter().filter(|made| matches!(made, Move::Place { .. })).count();
        let limit = Some(Limit::Pieces(pieces as u32));
        Self::solved_by(Replay { limit, moves, ..Replay::new(setup, Level::FIRST, seed) }, tier)
    }

    /// `None` for one that came from a player's game.
    pub fn tier(&self) -> Option<Tier> {
        self.tier
    }

    pub fn target(&self) -> u64 {
        self.target
    }

    pub fn solution(&self) -> &Replay {
        &self.solution
    }

    /// How many placements it allows, saved pieces included.
    pub fn pieces(&self) -> u32 {
        self.solution.moves.iter().filter(|made| matches!(made, Move::Place { .. })).count() as u32
    }

    /// The aim that a player starts with: in the middle of the faces that matter.
    pub fn aim(&self) -> Aim {
        let board = self.solution.setup.board();
        let corners = || self.faces.iter().flat_map(|face| face.corners());
        let middle = [0, 1, 2].map(|axis| corners().map(|corner| corner[axis]).sum::<f32>());
        let nearness = |&cell: &Cell| {
            let [a, b, c] = board.corners(cell);
            let centre = [0, 1, 2].map(|axis| a[axis] + b[axis] + c[axis]);
            let dot = |other: [f32; 3]| (0..3).map(|axis| centre[axis] * other[axis]).sum::<f32>();
            // Whole numbers, so that a tie goes the same way on every machine.
            (1000.0 * dot(middle) / dot(centre).sqrt()).round() as i32
        };
        let cells = self.faces.iter().flat_map(|&face| board.cells_of(face));
        let mut aim = Aim::default();
        if let Some(cell) = cells.max_by_key(nearness) {
            aim.move_to(SurfacePoint::centre_of(board, cell));
        }
        aim
    }

    /// Whether a player who looks only at the piece in hand solves it.
    pub fn yields_to_the_obvious(&self) -> bool {
        self.yields_from(self.solution.start())
    }

    fn yields_from(&self, mut game: Game) -> bool {
        while let Some(next) = obvious(&Sight::of(&game)) {
            if game.play(next.to_move(0)).is_err() {
                break;
            }
        }
        game.score() >= self.target
    }
}
