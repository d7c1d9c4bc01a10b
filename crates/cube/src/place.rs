//! The 54 places that a sticker can be in, and the slots that group them into pieces.

use serde::Serialize;

use crate::Face::{self, B, D, F, L, R, U};
use crate::face::Vector;

/// An index into a state's 54 letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Place(u8);

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..54).map(Self)
    }

    /// Sticker `number` of a face, counted from 1 row by row as in Kociemba's diagrams.
    const fn on(face: Face, number: u8) -> Self {
        Self(face as u8 * 9 + number - 1)
    }

    pub(crate) const fn centre(face: Face) -> Self {
        Self::on(face, 5)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 9]
    }

    /// The middle of the cubie that holds this place.
    pub(crate) const fn cubie(self) -> Vector {
        let (down, across) = ((self.0 % 9 / 3) as i8 - 1, (self.0 % 3) as i8 - 1);
        match self.face() {
            U => [across, 1, down],
            R => [1, -down, -across],
            F => [across, -down, 1],
            D => [across, -1, -down],
            L => [-1, -down, across],
            B => [-across, -down, -1],
        }
    }
}

/// A corner slot's places, clockwise from the one on U or D.
pub(crate) type CornerSlot = [Place; 3];
/// An edge slot's places, first the one on U or D, or else on F or B.
pub(crate) type EdgeSlot = [Place; 2];

macro_rules! slots {
    ($list:ident: $slot:ty = $($name:ident [$($face:ident $number:literal),+]),+) => {
        $(pub(crate) const $name: $slot = [$(Place::on($face, $number)),+];)+
        pub(crate) const $list: [$slot; [$($name),+].len()] = [$($name),+];
    };
}

slots!(CORNERS: CornerSlot =
    URF [U 9, R 1, F 3], UFL [U 7, F 1, L 3], ULB [U 1, L 1, B 3], UBR [U 3, B 1, R 3],
    DFR [D 3, F 9, R 7], DLF [D 1, L 9, F 7], DBL [D 7, B 9, L 7], DRB [D 9, R 9, B 7]
);

slots!(EDGES: EdgeSlot =
    UR [U 6, R 2], UF [U 8, F 2], UL [U 4, L 2], UB [U 2, B 2],
    DR [D 6, R 8], DF [D 2, F 8], DL [D 4, L 8], DB [D 8, B 8],
    FR [F 6, R 4], FL [F 4, L 6], BL [B 6, L 4], BR [B 4, R 6]
);
