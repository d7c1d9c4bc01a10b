//! Which cells are filled, and the one rule that every mode shares: full faces empty.

use crate::{Board, Cell, Face, Footprint, Setup, Shape};

#[derive(Debug, Clone)]
pub struct Occupancy {
    board: &'static Board,
    filled: Vec<bool>,
    filled_per_face: [u16; Face::COUNT],
    /// For each shape, where it last fitted or a face last cleared. Searching on from there keeps
    /// the jam check cheap at any size.
    likely_fit: [Cell; Shape::ALL.len()],
}

impl Occupancy {
    pub fn new(setup: &Setup) -> Self {
        let mut occupancy = Self {
            board: setup.board(),
            filled: vec![false; setup.size().cell_count()],
            filled_per_face: [0; Face::COUNT],
            likely_fit: [Cell(0); Shape::ALL.len()],
        };
        for &cell in setup.occupied() {
            occupancy.fill(cell);
        }
        occupancy
    }

    pub fn board(&self) -> &'static Board {
        self.board
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.filled[cell.index()]
    }

    pub fn is_free(&self, footprint: Footprint) -> bool {
        footprint.cells().iter().all(|&cell| !self.is_filled(cell))
    }

    /// How many cells of a face are still empty.
    pub fn gaps_in(&self, face: Face) -> usize {
        self.board.size().cells_per_face() - usize::from(self.filled_per_face[face.index()])
    }

    /// The faces that a free footprint would complete.
    pub fn would_clear(&self, footprint: Footprint) -> impl Iterator<Item = Face> + use<> {
        let mut cleared = [None; 4];
        // Cells are in ascending order, so those on one face are together.
        let on_one_face = |&a: &Cell, &b: &Cell| self.board.face_of(a) == self.board.face_of(b);
        for (slot, cells) in cleared.iter_mut().zip(footprint.cells().chunk_by(on_one_face)) {
            *slot =
                Some(self.board.face_of(cells[0])).filter(|&it| self.gaps_in(it) == cells.len());
        }
        cleared.into_iter().flatten()
    }

    /// Whether the shape has a free footprint anywhere.
    pub fn fits(&self, shape: Shape) -> bool {
        self.next_fit(shape).is_some()
    }

    /// This position as a starting board.
    pub fn to_setup(&self) -> Setup {
        let filled = self.board.cells().filter(|&cell| self.is_filled(cell));
        Setup::from_sorted(self.board.size(), filled.collect())
    }

    /// Fills a footprint and empties the faces that it completes, which it returns.
    /// `None`, and no change, if the footprint is blocked.
    pub fn place(&mut self, footprint: Footprint) -> Option<Vec<Face>> {
        if !self.is_free(footprint) {
            return None;
        }
        let mut cleared = Vec::new();
        // A face is full only once the last of the piece's cells on it is in.
        for &cell in footprint.cells() {
            let face = self.fill(cell);
            if self.gaps_in(face) == 0 {
                self.board.cells_of(face).for_each(|cell| self.filled[cell.index()] = false);
                self.filled_per_face[face.index()] = 0;
                self.likely_fit.fill(self.board.cell_at(face, 0, 0));
                cleared.push(face);
            }
        }
        Some(cleared)
    }

    /// [`Self::fits`], remembering where so that the next search starts there.
    pub(crate) fn seek_fit(&mut self, shape: Shape) -> bool {
        self.next_fit(shape).inspect(|&cell| self.likely_fit[shape as usize] = cell).is_some()
    }

    /// The lowest cell of a free footprint.
    fn next_fit(&self, shape: Shape) -> Option<Cell> {
        let Cell(from) = self.likely_fit[shape as usize];
        let cells = (from..self.filled.len() as u16).chain(0..from).map(Cell);
        cells.filter(|&cell| !self.is_filled(cell)).find(|&cell| {
            self.board.footprints_from(shape, cell).iter().any(|&footprint| self.is_free(footprint))
        })
    }

    fn fill(&mut self, cell: Cell) -> Face {
        let face = self.board.face_of(cell);
        self.filled[cell.index()] = true;
        self.filled_per_face[face.index()] += 1;
        face
    }
}
