//! What a review says about a move.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Footprint, Shape};

/// A move that cost points, and what would have been better.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CohesionMistake")]
pub struct Mistake {
    /// The move's place in the replay, from 0. Play that many moves to see the board before it.
    pub index: usize,
    pub fault: Fault,
    /// The fault, as a sentence for the player.
    pub why: String,
    /// An estimate, in points at the level then held.
    pub cost: u64,
    /// Where the same piece should have gone.
    #[ts(as = "Vec<Cell>")]
    pub better: Footprint,
    /// The cells that the sentence is about: the hole, or where the bigger clear was.
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "CohesionFault")]
pub enum Fault {
    /// It closed off `cells` cells that no dealt piece can fill.
    Hole { cells: usize },
    /// The piece in hand could have cleared `possible` faces, and cleared `cleared`.
    MissedClear { shape: Shape, possible: usize, cleared: usize },
    /// Another dealt shape would have cleared `possible` faces, until this move.
    SpoiledClear { shape: Shape, possible: usize },
    /// Time ran out on a piece that fitted somewhere, and could have cleared `possible` faces.
    Strike { shape: Shape, possible: usize },
}

impl Fault {
    /// The piece that would have made a clear of several faces, if one was missed.
    pub fn missed_shape(self) -> Option<Shape> {
        match self {
            Self::MissedClear { shape, .. }
            | Self::SpoiledClear { shape, .. }
            | Self::Strike { shape, possible: 2.. } => Some(shape),
            Self::Hole { .. } | Self::Strike { .. } => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hole { cells: 1 } => {
                write!(f, "This closed off a cell that no dealt piece can fill.")
            }
            Self::Hole { cells } => {
                write!(f, "This closed off {} cells that no dealt piece can fill.", Count(cells))
            }
            Self::MissedClear { shape, possible, cleared } => write!(
                f,
                "This {shape} could have cleared {} faces at once, but cleared {}.",
                Count(possible),
                Count(cleared)
            ),
            Self::Strike { shape, possible } => {
                write!(f, "Time ran out, so this {shape} was lost: a strike. ")?;
                match possible {
                    0 => write!(f, "There was room for it."),
                    1 => write!(f, "It could have cleared a face."),
                    _ => write!(f, "It could have cleared {} faces at once.", Count(possible)),
                }
            }
            Self::SpoiledClear { shape, possible } => write!(
                f,
                "This spoiled the gap where a {shape} would have cleared {} faces at once.",
                Count(possible)
            ),
        }
    }
}

/// A small number, in words.
pub(super) struct Count(pub(super) usize);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words =
            ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        match words.get(self.0) {
            Some(word) => f.write_str(word),
            None => self.0.fmt(f),
        }
    }
}
