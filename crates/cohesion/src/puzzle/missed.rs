//! A clear that a player missed, as a puzzle.

use super::Puzzle;
use crate::coach::{FaceSet, Mistake, Sight};
use crate::{Footprint, Move, Replay, Shape};

impl Puzzle {
    /// The board before a mistake, with the same pieces, up to the one that makes the clear.
    /// `None` if the mistake was of another kind, or that piece was not yet in view.
    pub fn missed_in(replay: &Replay, mistake: &Mistake) -> Option<Self> {
        let wanted = mistake.fault.missed_shape()?;
        let mut game = replay.start();
        for &made in replay.moves.get(..mistake.index)? {
            game.play(made).ok()?;
        }
        let sight = Some(Sight::of(&game)).filter(|sight| sight.aside.is_none())?;
        let dealt: Vec<Shape> = sight.queue().collect();
        let gap = Footprint::new(mistake.cells.iter().copied())?;

        let mut occupancy = sight.occupancy.clone();
        let board = occupancy.board();
        let faces = FaceSet::under(board, gap.cells());
        let mut moves = Vec::new();
        for &shape in &dealt[..dealt.iter().position(|&shape| shape == wanted)?] {
            let is_harmless = |&&cells: &&Footprint| {
                occupancy.is_free(cells)
                    && occupancy.would_clear(cells).count() == 0
                    && FaceSet::under(board, cells.cells()).intersection(faces).is_empty()
            };
            let mut places = [&mistake.better].into_iter().filter(|_| moves.is_empty());
            let better = places.find(is_harmless);
            let cells = *better.or_else(|| board.footprints(shape).iter().find(is_harmless))?;
            occupancy.place(cells)?;
            moves.push(Move::Place { cells, ms: 0 });
        }
        moves.push(Move::Place { cells: gap, ms: 0 });
        Self::dealing(sight.occupancy.to_setup(), (&dealt, 0), moves, None)
    }
}
