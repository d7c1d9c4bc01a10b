//! What a player can do, and why the rules may refuse it.

use crate::{Footprint, Shape};

/// `ms` is the clock time since the move before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Place {
        cells: Footprint,
        ms: u32,
    },
    /// The deadline passed with the aim blocked.
    Miss,
    Use {
        shape: Shape,
        ms: u32,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the run is already over")]
    Over,
    #[error("ms is negative")]
    NegativeTime,
    #[error("ms is too large: the piece had {left} ms left")]
    TooLate { left: u32 },
    #[error("the cells are not one to four different cells of the board")]
    NotCells,
    #[error("the cells are not a {0} on this board")]
    WrongShape(Shape),
    #[error("a cell is already occupied")]
    Blocked,
    #[error("no {0} has been saved")]
    NotSaved(Shape),
    #[error("only a triamond, a diamond or a moniamond can be used")]
    UnknownPiece,
    #[error("a saved piece is already in hand")]
    SavedInHand,
    #[error("the {0} fits nowhere")]
    FitsNowhere(Shape),
}
