//! The room that is left for packing, and how much of it must go to waste.

use crate::{Board, Cell, Occupancy, Shape};

/// Cells in a dealt piece. Any four connected cells are a ribbon, a hook or a crown.
pub(super) const PIECE: usize = 4;
/// An enclosed space of up to this many cells is a *pocket*, and is tiled exactly.
/// A larger one is taken to waste nothing.
const POCKET: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Open,
    Filled,
    /// Empty, but part of a keyhole.
    Kept,
    /// Open, and reached by the flood under way.
    Flooding,
    /// Open, and already measured.
    Flooded,
}

#[derive(Debug, Clone)]
pub(super) struct Grid {
    board: &'static Board,
    marks: Vec<Mark>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.marks == other.marks
    }
}

impl Grid {
    pub(super) fn new(occupancy: &Occupancy) -> Self {
        let board = occupancy.board();
        let mark = |cell| if occupancy.is_filled(cell) { Mark::Filled } else { Mark::Open };
        Self { board, marks: board.cells().map(mark).collect() }
    }

    pub(super) fn board(&self) -> &'static Board {
        self.board
    }

    pub(super) fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    pub(super) fn set(&mut self, cells: &[Cell], mark: Mark) {
        for cell in cells {
            self.marks[cell.index()] = mark;
        }
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.mark(cell) == Mark::Open
    }

    /// How many of a cell's three sides have no open cell beyond them.
    pub(super) fn walls(&self, cell: Cell) -> usize {
        self.board.neighbours(cell).into_iter().filter(|&beyond| !self.is_open(beyond)).count()
    }

    /// The length of the open space's boundary. The shorter it is, the more pieces fit snugly.
    pub(super) fn shoreline(&self) -> usize {
        self.board.cells().filter(|&cell| self.is_open(cell)).map(|cell| self.walls(cell)).sum()
    }

    /// How many cells the best tiling by dealt pieces leaves over, in the pockets at these cells.
    pub(super) fn waste_at(&mut self, cells: impl IntoIterator<Item = Cell>) -> usize {
        let mut waste = 0;
        self.for_each_pocket(cells, |grid, pocket| waste += grid.least_waste(pocket, pocket.len()));
        waste
    }

    /// The cells of the *holes* at these cells: pockets too small for any dealt piece.
    pub(super) fn holes_at(&mut self, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let mut holes = Vec::new();
        self.for_each_pocket(cells, |_, pocket| {
            if pocket.len() < PIECE {
                holes.extend_from_slice(pocket);
            }
        });
        holes
    }

    /// Visits each pocket once, with its cells in ascending order.
    fn for_each_pocket(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        mut visit: impl FnMut(&mut Self, &[Cell]),
    ) {
        let mut reached = Vec::with_capacity(4 * POCKET);
        for start in starts {
            if !self.is_open(start) {
                continue;
            }
            let first = reached.len();
            let enclosed = self.flood(start, &mut reached);
            let space = &mut reached[first..];
            if enclosed {
                space.sort_unstable();
                self.set(space, Mark::Open);
                visit(self, space);
            }
            self.set(space, Mark::Flooded);
        }
        self.set(&reached, Mark::Open);
    }

    /// Adds the open cells joined to `start`, and stops early with `false` if they are no pocket.
    fn flood(&mut self, start: Cell, reached: &mut Vec<Cell>) -> bool {
        let first = reached.len();
        self.marks[start.index()] = Mark::Flooding;
        reached.push(start);
        let mut next = first;
        while let Some(&cell) = reached.get(next) {
            for beyond in self.board.neighbours(cell) {
                match self.mark(beyond) {
                    Mark::Open => {
                        self.marks[beyond.index()] = Mark::Flooding;
                        reached.push(beyond);
                    }
                    // Only a flood that stopped early can be met by another.
                    Mark::Flooded => return false,
                    Mark::Filled | Mark::Kept | Mark::Flooding => {}
                }
            }
            if reached.len() - first > POCKET {
                return false;
            }
            next += 1;
        }
        true
    }

    /// The lowest of the pocket's `open` cells is either wasted or the lowest cell of a piece.
    fn least_waste(&mut self, pocket: &[Cell], open: usize) -> usize {
        let lowest = pocket.iter().position(|&cell| self.is_open(cell));
        let Some(lowest) = lowest.filter(|_| open >= PIECE) else { return open };
        let (cell, rest) = (pocket[lowest], &pocket[lowest + 1..]);

        let mut least = open;
        for shape in Shape::DEALT {
            for footprint in self.board.footprints_from(shape, cell) {
                let cells = footprint.cells();
                if cells.iter().all(|&cell| self.is_open(cell)) {
                    let waste = self.with(cells, |grid| grid.least_waste(rest, open - PIECE));
                    least = least.min(waste);
                    if least == open % PIECE {
                        return least;
                    }
                }
            }
        }
        least.min(1 + self.with(&[cell], |grid| grid.least_waste(rest, open - 1)))
    }

    /// Measures the grid with some open cells filled for the moment.
    pub(super) fn with<T>(&mut self, cells: &[Cell], measure: impl FnOnce(&mut Self) -> T) -> T {
        self.set(cells, Mark::Filled);
        let result = measure(self);
        self.set(cells, Mark::Open);
        result
    }

    /// The cells across every side of these.
    pub(super) fn around<'a>(&self, cells: &'a [Cell]) -> impl Iterator<Item = Cell> + use<'a> {
        let board = self.board;
        cells.iter().flat_map(move |&cell| board.neighbours(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Setup, Size};

    fn open_only(cells: &[u16]) -> Grid {
        let mut grid = Grid::new(&Occupancy::new(&Setup::empty(Size::DEFAULT)));
        grid.marks.fill(Mark::Filled);
        grid.set(&cells.iter().copied().map(Cell).collect::<Vec<_>>(), Mark::Open);
        grid
    }

    #[test]
    fn waste_is_what_the_best_tiling_leaves() {
        let cases: [(&[u16], usize); 5] = [
            (&[9, 10, 11], 3),
            (&[9, 10, 11, 12], 0),
            (&[0, 9, 10, 11, 12, 13], 2),
            (&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 0),
            // Eight cells, but as arms of two, two and three that meet in cell 5.
            (&[5, 1, 2, 4, 10, 6, 7, 8], 4),
        ];
        for (cells, waste) in cases {
            let mut grid = open_only(cells);
            assert_eq!(grid.waste_at(grid.board.cells()), waste, "{cells:?}");
            assert_eq!(grid, open_only(cells));
        }
    }
}
