use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The way a shelf points. Left and Right are those of someone facing the bookcase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "BookcaseDirection")]
pub enum Direction {
    Front,
    Left,
    Back,
    Right,
}

impl Direction {
    /// Clockwise, seen from above.
    pub const ALL: [Self; 4] = [Self::Front, Self::Left, Self::Back, Self::Right];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Front => "Front",
            Self::Left => "Left",
            Self::Back => "Back",
            Self::Right => "Right",
        }
    }

    /// A quarter turn on, or back.
    pub const fn turned(self, clockwise: bool) -> Self {
        Self::ALL[(self as usize + if clockwise { 1 } else { 3 }) % 4]
    }

    /// A unit step on the floor: to the right, and toward the front.
    pub const fn vector(self) -> [f64; 2] {
        match self {
            Self::Front => [0.0, 1.0],
            Self::Left => [-1.0, 0.0],
            Self::Back => [0.0, -1.0],
            Self::Right => [1.0, 0.0],
        }
    }
}
