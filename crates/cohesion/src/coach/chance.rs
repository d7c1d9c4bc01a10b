//! The clears of two or more faces that a board offers.

use std::cmp::Reverse;

use super::face_set::FaceSet;
use super::grid::PIECE;
use crate::{Face, Footprint, Occupancy, Shape};

/// One dealt piece that would clear several faces.
#[derive(Debug, Clone, Copy)]
pub(super) struct Chance {
    pub(super) shape: Shape,
    pub(super) cells: Footprint,
    pub(super) faces: FaceSet,
}

impl Chance {
    /// Every chance on the board, the biggest first.
    pub(super) fn all(occupancy: &Occupancy) -> Vec<Self> {
        // A piece that clears two faces has at most three cells on either.
        if Face::all().filter(|&face| occupancy.gaps_in(face) < PIECE).count() < 2 {
            return Vec::new();
        }
        let board = occupancy.board();
        let mut chances: Vec<Self> = (Shape::DEALT.into_iter())
            .flat_map(|shape| board.footprints(shape).iter().map(move |&cells| (shape, cells)))
            .filter(|&(_, cells)| occupancy.is_free(cells))
            .map(|(shape, cells)| Self { shape, cells, faces: cleared_by(occupancy, cells) })
            .filter(|chance| chance.faces.len() >= 2)
            .collect();
        chances.sort_by_key(|chance| Reverse(chance.faces.len()));
        chances
    }

    /// Whether one of these clears the same faces, or more.
    pub(super) fn is_among(&self, chances: &[Self]) -> bool {
        chances.iter().any(|other| other.faces.includes(self.faces))
    }
}

/// The faces that a free footprint would complete.
pub(super) fn cleared_by(occupancy: &Occupancy, footprint: Footprint) -> FaceSet {
    occupancy.would_clear(footprint).collect()
}
