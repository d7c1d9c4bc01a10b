//! The sets of cells that pieces cover.

use serde::{Serialize, Serializer};

use crate::heading::Heading;
use crate::{Board, Cell, Shape};

/// One to four distinct cells, in ascending order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Footprint {
    cells: [Cell; 4],
    len: u8,
}

impl Footprint {
    /// `None` for no cells, over four, or one given twice. [`Board::is_footprint`] checks the shape.
    pub fn new(given: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut cells = [Cell(0); 4];
        let mut len = 0;
        for cell in given {
            *cells.get_mut(len)? = cell;
            len += 1;
        }
        cells[..len].sort_unstable();
        let distinct = cells[..len].is_sorted_by(|a, b| a < b);
        (len > 0 && distinct).then_some(Self { cells, len: len as u8 })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }
}

impl Serialize for Footprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells().serialize(serializer)
    }
}

/// Every footprint of one shape on one board, indexed by lowest cell.
pub(crate) struct Catalogue {
    sorted: Vec<Footprint>,
    /// Where each cell's footprints start in `sorted`, and one entry more for the end.
    starts: Vec<usize>,
}

impl Catalogue {
    pub(crate) fn new(board: &Board, shape: Shape) -> Self {
        let mut sorted = Vec::new();
        for cell in board.cells() {
            for heading in Heading::all() {
                let sides = [false, true].map(|side| shape.unfold(board, 0, cell, heading, side));
                sorted.extend(sides.into_iter().flatten().map(|laid| laid.footprint));
            }
        }
        sorted.sort_unstable();
        sorted.dedup();
        sorted.shrink_to_fit();
        let starts = (0..=board.size().cell_count())
            .map(|cell| sorted.partition_point(|footprint| footprint.cells[0].index() < cell))
            .collect();
        Self { sorted, starts }
    }

    pub(crate) fn all(&self) -> &[Footprint] {
        &self.sorted
    }

    pub(crate) fn starting_at(&self, lowest: Cell) -> &[Footprint] {
        &self.sorted[self.starts[lowest.index()]..self.starts[lowest.index() + 1]]
    }

    pub(crate) fn contains(&self, footprint: Footprint) -> bool {
        let lowest = footprint.cells[0].index();
        match self.starts.get(lowest..lowest + 2) {
            Some(&[from, to]) => self.sorted[from..to].contains(&footprint),
            _ => false,
        }
    }
}
