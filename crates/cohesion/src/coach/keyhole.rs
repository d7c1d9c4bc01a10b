//! Chooses which keyholes to keep. The choice is made afresh from the board at every move, so the
//! planner has no memory and can take over any player's game.

use std::cmp::Reverse;

use super::Sight;
use super::face_set::FaceSet;
use super::grid::Grid;
use crate::{Footprint, Shape};

/// The solid's twenty faces do not part into five fans of four.
const MOST_KEYHOLES: usize = 4;

/// A hook's footprint that lies on four faces, and so can clear them all.
#[derive(Debug, Clone, Copy)]
pub(super) struct Keyhole {
    pub(super) footprint: Footprint,
    pub(super) faces: FaceSet,
}

/// The keyholes, with no face in common, whose faces are furthest along.
pub(super) fn choose(sight: &Sight, grid: &mut Grid) -> Vec<Keyhole> {
    let board = grid.board();
    let mut options: Vec<(Keyhole, usize)> = (board.footprints(Shape::Hook).iter())
        .map(|&footprint| Keyhole { footprint, faces: FaceSet::under(board, footprint.cells()) })
        .filter(|keyhole| keyhole.faces.len() == 4 && can_be_finished(keyhole, sight, grid))
        .map(|keyhole| (keyhole, promise(&keyhole, sight)))
        .collect();
    options.sort_by_key(|&(_, promise)| Reverse(promise));

    let mut best = Choice::default();
    Choice::default().extend(&options, &mut best);
    best.keyholes
}

/// Whether it is empty, and there are moniamonds enough for what its faces would waste.
fn can_be_finished(keyhole: &Keyhole, sight: &Sight, grid: &mut Grid) -> bool {
    let board = grid.board();
    let cells = keyhole.faces.iter().flat_map(|face| board.cells_of(face));
    sight.occupancy.is_free(keyhole.footprint)
        && grid.with(keyhole.footprint.cells(), |grid| grid.waste_at(cells))
            <= sight.stock(Shape::Moniamond)
}

/// Squared, so that filled faces are put together; and an empty group is still worth a little.
fn promise(keyhole: &Keyhole, sight: &Sight) -> usize {
    let room = 4 * sight.occupancy.board().size().cells_per_face();
    let gaps: usize = keyhole.faces.iter().map(|face| sight.occupancy.gaps_in(face)).sum();
    (room - gaps).pow(2) + room.pow(2) / 10
}

#[derive(Clone, Default)]
struct Choice {
    keyholes: Vec<Keyhole>,
    promise: usize,
}

impl Choice {
    /// Branch and bound over `options`, which come best first.
    fn extend(&mut self, options: &[(Keyhole, usize)], best: &mut Self) {
        if self.promise > best.promise {
            best.clone_from(self);
        }
        let taken = self.keyholes.iter().fold(FaceSet::default(), |all, k| all.union(k.faces));
        let places = MOST_KEYHOLES - self.keyholes.len();
        for (index, &(keyhole, promise)) in options.iter().enumerate() {
            if self.promise + places * promise <= best.promise {
                return;
            }
            if keyhole.faces.intersection(taken).is_empty() {
                self.keyholes.push(keyhole);
                self.promise += promise;
                self.extend(&options[index + 1..], best);
                self.promise -= promise;
                self.keyholes.pop();
            }
        }
    }
}
