//! What a run starts from: a board and a level.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Cell, Face, Size};

pub const FACES_PER_LEVEL: u32 = 5;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("k must be from 1 to 16, not {0}")]
    Size(i64),
    #[error("the starting level must be from 1 to 20, not {0}")]
    Level(i64),
    #[error("the seed must be from 0 to 4294967295, not {0}")]
    Seed(i64),
    #[error("faces are numbered from 0 to 19, so there is no face {0}")]
    Face(u8),
    #[error("occupied cell {cell} is off the board, whose cells are 0 to {last}")]
    OffBoard { cell: i64, last: usize },
    #[error("occupied cell {0} is listed twice")]
    Repeated(Cell),
    #[error("the occupied cells fill face {}, and no face may start full", .0.index())]
    FullFace(Face),
}

/// A starting level, 1 to 20. The level reached in play has no cap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "i64")]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);

    pub fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<i64> for Level {
    type Error = SetupError;

    fn try_from(level: i64) -> Result<Self, SetupError> {
        match level {
            1..=20 => Ok(Self(level as u8)),
            _ => Err(SetupError::Level(level)),
        }
    }
}

/// A starting board: its size, and distinct cells on it that fill no face.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    k: Size,
    occupied: Vec<Cell>,
}

#[derive(Deserialize)]
struct Unchecked {
    k: Size,
    occupied: Vec<i64>,
}

impl TryFrom<Unchecked> for Setup {
    type Error = SetupError;

    fn try_from(Unchecked { k, occupied }: Unchecked) -> Result<Self, SetupError> {
        Self::new(k, occupied)
    }
}

impl Setup {
    pub fn empty(k: Size) -> Self {
        Self { k, occupied: Vec::new() }
    }

    /// # Errors
    /// If a cell is off the board or repeated, or the cells fill a face.
    pub fn new(k: Size, cells: impl IntoIterator<Item = i64>) -> Result<Self, SetupError> {
        let board = Board::of(k);
        let mut taken = vec![false; k.cell_count()];
        for cell in cells {
            let slot = usize::try_from(cell).ok().and_then(|index| taken.get_mut(index));
            let slot = slot.ok_or(SetupError::OffBoard { cell, last: k.cell_count() - 1 })?;
            if std::mem::replace(slot, true) {
                return Err(SetupError::Repeated(Cell(cell as u16)));
            }
        }
        let is_taken = |cell: &Cell| taken[cell.index()];
        match Face::all().find(|&face| board.cells_of(face).all(|cell| is_taken(&cell))) {
            Some(face) => Err(SetupError::FullFace(face)),
            None => Ok(Self::from_sorted(k, board.cells().filter(is_taken).collect())),
        }
    }

    pub(crate) fn from_sorted(k: Size, occupied: Vec<Cell>) -> Self {
        Self { k, occupied }
    }

    pub fn size(&self) -> Size {
        self.k
    }

    pub fn board(&self) -> &'static Board {
        Board::of(self.k)
    }

    /// In ascending order.
    pub fn occupied(&self) -> &[Cell] {
        &self.occupied
    }
}

/// A starting board with a name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub name: String,
    pub setup: Setup,
}
