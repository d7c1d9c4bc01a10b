//! A set of faces, as bits.

use std::iter;

use crate::{Board, Cell, Face};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct FaceSet(u32);

impl FaceSet {
    pub(crate) fn under(board: &Board, cells: &[Cell]) -> Self {
        cells.iter().map(|&cell| board.face_of(cell)).collect()
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        self.intersection(other) == other
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Face> {
        let mut bits = self.0;
        iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Face(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Face> for FaceSet {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        Self(faces.into_iter().fold(0, |bits, face| bits | 1 << face.index()))
    }
}
