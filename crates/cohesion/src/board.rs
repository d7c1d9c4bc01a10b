//! The cells of a board and how they meet.

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::footprint::Catalogue;
use crate::{Face, Footprint, SetupError, Shape};

/// `k`: the number of parts that each edge of the solid is cut into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "i64")]
pub struct Size(u8);

impl Size {
    pub const MIN: Self = Self(1);
    pub const DEFAULT: Self = Self(4);
    pub const MAX: Self = Self(16);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn cells_per_face(self) -> usize {
        usize::from(self.0).pow(2)
    }

    pub fn cell_count(self) -> usize {
        Face::COUNT * self.cells_per_face()
    }
}

impl TryFrom<i64> for Size {
    type Error = SetupError;

    fn try_from(k: i64) -> Result<Self, SetupError> {
        Self::all().find(|size| i64::from(size.0) == k).ok_or(SetupError::Size(k))
    }
}

/// A cell's id: `face·k² + row² + position in the row`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Cell(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Edge `edge` of a cell runs from that corner to the next, anticlockwise.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Side {
    pub(crate) cell: Cell,
    pub(crate) edge: u8,
}

/// The fixed geometry of one size of board. Methods panic on a cell that is off it.
pub struct Board {
    size: Size,
    across: Vec<[Side; 3]>,
    catalogues: [OnceLock<Catalogue>; Shape::ALL.len()],
}

impl Board {
    /// The board of this size, built on first use and shared from then on.
    pub fn of(size: Size) -> &'static Self {
        static BOARDS: [OnceLock<Board>; Size::MAX.0 as usize] =
            [const { OnceLock::new() }; Size::MAX.0 as usize];
        BOARDS[usize::from(size.0 - 1)].get_or_init(|| Self::build(size))
    }

    fn build(size: Size) -> Self {
        let mut board = Self { size, across: Vec::new(), catalogues: Default::default() };
        let points: Vec<_> = board.cells().map(|cell| board.shared_points(cell)).collect();
        let ends = |cell: Cell, edge: u8| {
            let corners = points[cell.index()];
            (corners[usize::from(edge)], corners[usize::from((edge + 1) % 3)])
        };
        let sides: HashMap<_, _> = board
            .cells()
            .flat_map(|cell| [0, 1, 2].map(|edge| (ends(cell, edge), Side { cell, edge })))
            .collect();
        // Both cells are anticlockwise, so they run along their common edge in opposite directions.
        let opposite = |(from, to)| sides[&(to, from)];
        board.across =
            board.cells().map(|cell| [0, 1, 2].map(|edge| opposite(ends(cell, edge)))).collect();
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.size.cell_count() as u16).map(Cell)
    }

    pub fn cells_of(&self, face: Face) -> impl Iterator<Item = Cell> + use<> {
        let count = self.size.cells_per_face() as u16;
        let first = u16::from(face.0) * count;
        (first..first + count).map(Cell)
    }

    pub fn face_of(&self, cell: Cell) -> Face {
        Face((cell.0 / self.size.cells_per_face() as u16) as u8)
    }

    /// The cells across edges 0, 1 and 2.
    pub fn neighbours(&self, cell: Cell) -> [Cell; 3] {
        self.across[cell.index()].map(|side| side.cell)
    }

    /// Every footprint of a shape, in ascending order.
    pub fn footprints(&self, shape: Shape) -> &[Footprint] {
        self.catalogue(shape).all()
    }

    /// The footprints of a shape whose lowest cell is this one.
    pub(crate) fn footprints_from(&self, shape: Shape, lowest: Cell) -> &[Footprint] {
        self.catalogue(shape).starting_at(lowest)
    }

    /// Whether these cells are a footprint of the shape. They need not be on the board.
    pub fn is_footprint(&self, shape: Shape, cells: Footprint) -> bool {
        self.catalogue(shape).contains(cells)
    }

    /// Where a cell's corners lie on the flat-faced solid, anticlockwise seen from outside.
    pub fn corners(&self, cell: Cell) -> [[f32; 3]; 3] {
        let vertices = self.face_of(cell).corners();
        self.corner_weights(cell).map(|weights| {
            [0, 1, 2].map(|axis| {
                let sum: f32 = (0..3).map(|i| f32::from(weights[i]) * vertices[i][axis]).sum();
                sum / f32::from(self.size.0)
            })
        })
    }

    /// Each corner's weights on its face's A, B and C. They add up to k.
    pub(crate) fn corner_weights(&self, cell: Cell) -> [[u8; 3]; 3] {
        let (r, position) = self.row_and_position(cell);
        let c = position / 2;
        let corners = match position % 2 {
            0 => [(r, c), (r + 1, c), (r + 1, c + 1)],
            _ => [(r, c), (r + 1, c + 1), (r, c + 1)],
        };
        corners.map(|(r, c)| [self.size.0 - r, r - c, c])
    }

    /// Whether the cell points away from its face's A.
    pub(crate) fn is_inverted(&self, cell: Cell) -> bool {
        self.row_and_position(cell).1 % 2 == 1
    }

    pub(crate) fn cell_at(&self, face: Face, row: u8, position: u8) -> Cell {
        let first = face.index() * self.size.cells_per_face();
        Cell((first + usize::from(row).pow(2) + usize::from(position)) as u16)
    }

    pub(crate) fn across(&self, cell: Cell, edge: u8) -> Side {
        self.across[cell.index()][usize::from(edge)]
    }

    fn row_and_position(&self, cell: Cell) -> (u8, u8) {
        let in_face = cell.index() % self.size.cells_per_face();
        let row = in_face.isqrt();
        (row as u8, (in_face - row * row) as u8)
    }

    /// Corners as weights on all twelve vertices, which are equal on every face that has the point.
    fn shared_points(&self, cell: Cell) -> [[u8; 12]; 3] {
        let vertices = self.face_of(cell).vertices();
        self.corner_weights(cell).map(|weights| {
            let mut point = [0; 12];
            for (vertex, weight) in vertices.into_iter().zip(weights) {
                point[usize::from(vertex)] = weight;
            }
            point
        })
    }

    fn catalogue(&self, shape: Shape) -> &Catalogue {
        self.catalogues[shape as usize].get_or_init(|| Catalogue::new(self, shape))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("size", &self.size).finish_non_exhaustive()
    }
}
