//! A player who looks only at the piece in hand. It grades puzzles, and advises beginners.

use std::cmp::Reverse;

use super::grid::Grid;
use super::{Sight, Suggestion};
use crate::{Cell, Footprint, Occupancy, Shape};

/// The largest clear, then the fullest faces, leaving no holes, and a saved piece only when stuck.
pub fn obvious(sight: &Sight) -> Option<Suggestion> {
    let place = best(&sight.occupancy, sight.hand).map(|cells| Suggestion::Place { cells });
    place.or_else(|| {
        let usable = |&shape: &Shape| sight.aside.is_none() && sight.saved.count(shape) > 0;
        let take = |shape| Some(Suggestion::Use { shape, cells: best(&sight.occupancy, shape)? });
        Shape::SAVED.into_iter().filter(usable).find_map(take)
    })
}

fn best(occupancy: &Occupancy, shape: Shape) -> Option<Footprint> {
    let (board, mut grid) = (occupancy.board(), Grid::new(occupancy));
    let rank = |cells: Footprint| {
        let filled =
            |&cell: &Cell| board.size().cells_per_face() - occupancy.gaps_in(board.face_of(cell));
        let fullness: usize = cells.cells().iter().map(filled).sum();
        let snugness: usize = cells.cells().iter().map(|&cell| grid.walls(cell)).sum();
        let spread = super::FaceSet::under(board, cells.cells()).len();
        (occupancy.would_clear(cells).count(), fullness, Reverse(spread), snugness)
    };
    let free = board.footprints(shape).iter().filter(|&&cells| occupancy.is_free(cells));
    let mut ranked: Vec<_> = free.map(|&cells| (Reverse(rank(cells)), cells)).collect();
    ranked.sort_unstable();

    let &(Reverse((cleared, ..)), first) = ranked.first()?;
    let leaves_no_hole = |cells: &Footprint| {
        grid.with(cells.cells(), |grid| grid.holes_at(grid.around(cells.cells()))).is_empty()
    };
    let quiet = ranked.into_iter().map(|(_, cells)| cells).filter(|_| cleared == 0);
    { quiet }.find(leaves_no_hole).or(Some(first))
}
