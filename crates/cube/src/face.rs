//! The six faces, which stay put in space, and the six colours, which move.

use std::fmt;

/// A point or direction: x to the right, y up, z towards the player.
pub(crate) type Vector = [i8; 3];

/// A side of the cube as the player holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    /// In the order of a state's 54 letters.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// Its colour on the solved, unrotated cube.
    pub const fn colour(self) -> Colour {
        Colour::ALL[self as usize]
    }

    pub(crate) const fn normal(self) -> Vector {
        [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, -1, 0], [-1, 0, 0], [0, 0, -1]][self as usize]
    }

    pub(crate) fn shares_axis(self, other: Self) -> bool {
        self == other || self == other.opposite()
    }
}

/// A sticker's colour in the standard scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];

    /// Its face on the solved, unrotated cube.
    pub const fn home(self) -> Face {
        Face::ALL[self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["white", "red", "green", "yellow", "orange", "blue"][*self as usize])
    }
}
