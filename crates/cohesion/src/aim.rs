//! From a point on the surface to the footprint that a piece would take there.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::heading::Heading;
use crate::{Board, Cell, Face, Footprint, Shape};

/// A point on a face, by its weights on A, B and C.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct SurfacePoint {
    pub face: Face,
    pub weights: [f32; 3],
}

impl SurfacePoint {
    pub fn centre_of(board: &Board, cell: Cell) -> Self {
        let corners = board.corner_weights(cell);
        let total = 3.0 * f32::from(board.size().get());
        let weights =
            [0, 1, 2].map(|i| f32::from(corners.iter().map(|w| w[i]).sum::<u8>()) / total);
        Self { face: board.face_of(cell), weights }
    }

    /// The cell that holds the point. Weights outside the face count as on its border.
    pub fn cell(self, board: &Board) -> Cell {
        let k = board.size().get();
        let [along_b, along_c] = self.lattice(board);
        let depth = along_b + along_c;
        let row = (depth as u8).min(k - 1);
        let column = (along_c as u8).min(row);
        let inverted = column < row && along_c - f32::from(column) > depth - f32::from(row);
        board.cell_at(self.face, row, 2 * column + u8::from(inverted))
    }

    /// Cell edges from A, along AB and along AC.
    fn lattice(self, board: &Board) -> [f32; 2] {
        let [a, b, c] = self.weights.map(|weight| if weight > 0.0 { weight.min(1.0) } else { 0.0 });
        let scale = f32::from(board.size().get()) / (a + b + c).max(f32::EPSILON);
        [b * scale, c * scale]
    }

    /// From the cell's centre to this point, with x along the cell's edge 0.
    fn offset_in(self, board: &Board, cell: Cell) -> [f32; 2] {
        let ([b, c], [centre_b, centre_c]) =
            (self.lattice(board), Self::centre_of(board, cell).lattice(board));
        let (b, c) = (b - centre_b, c - centre_c);
        // An inverted cell's edge 0 runs along AC, a sixth of a turn on from AB.
        let (along, across) = if board.is_inverted(cell) { (b + c, -b) } else { (b, c) };
        [along + across / 2.0, across * 0.75_f32.sqrt()]
    }
}

/// How the player has turned a piece.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Orientation {
    /// Sixths of a turn, clockwise.
    pub rotation: u8,
    pub mirrored: bool,
}

/// Where a piece would land.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub footprint: Footprint,
    /// The cell under the aim.
    pub pointer: Cell,
    /// The cell under the shape's first triangle.
    pub root: Cell,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    point: SurfacePoint,
    /// The heading of an unrotated piece on the aimed face. Moving carries it; rotating does not.
    unrotated: Heading,
    orientation: Orientation,
}

impl Default for Aim {
    /// The middle of a face that stands upright on the equator, heading to the right.
    fn default() -> Self {
        Self {
            point: SurfacePoint { face: Face(10), weights: [1.0 / 3.0; 3] },
            unrotated: Heading::from(2),
            orientation: Orientation::default(),
        }
    }
}

impl Aim {
    pub fn point(&self) -> SurfacePoint {
        self.point
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    pub fn move_to(&mut self, point: SurfacePoint) {
        self.unrotated = self.unrotated.carried(self.point.face, point.face);
        self.point = point;
    }

    /// Turns the piece a sixth, as seen from outside, on either mirror side.
    pub fn rotate(&mut self, clockwise: bool) {
        let step = if clockwise { 1 } else { 5 };
        self.orientation.rotation = (self.orientation.rotation % 6 + step) % 6;
    }

    /// Mirrors the piece across its heading.
    pub fn flip(&mut self) {
        self.orientation.mirrored ^= true;
    }

    pub(crate) fn orient(&mut self, orientation: Orientation) {
        self.orientation = orientation;
    }

    /// Of the footprints that cover the aimed cell in this orientation, the one centred nearest.
    pub fn target(&self, board: &Board, shape: Shape) -> Target {
        let pointer = self.point.cell(board);
        let [x, y] = self.point.offset_in(board, pointer);
        let heading = (self.unrotated)
            .clockwise(self.orientation.rotation)
            .clockwise(board.is_inverted(pointer).into());
        let distance = |[centre_x, centre_y]: [f32; 2]| (centre_x - x).hypot(centre_y - y);
        let nearest = (0..shape.cell_count())
            .filter_map(|pinned| {
                shape.unfold(board, pinned, pointer, heading, self.orientation.mirrored)
            })
            // A tie goes to the earlier triangle, whatever the rounding.
            .reduce(|best, other| {
                if distance(other.centre) < distance(best.centre) - 1e-4 { other } else { best }
            })
            .expect("a shape has triangles that point both ways, or is one that fits any cell");
        Target { footprint: nearest.footprint, pointer, root: nearest.root }
    }

    /// The aim that lands a piece on this footprint with the least turning, if it is the shape's.
    pub fn onto(&self, board: &Board, shape: Shape, footprint: Footprint) -> Option<Self> {
        let turns = [false, true].into_iter().flat_map(|flip| (0..6).map(move |by| (flip, by)));
        let aims = turns.flat_map(|(flip, by)| {
            footprint.cells().iter().map(move |&cell| {
                let mut aim = *self;
                aim.move_to(SurfacePoint::centre_of(board, cell));
                (0..by).for_each(|_| aim.rotate(true));
                aim.orientation.mirrored ^= flip;
                aim
            })
        });
        { aims }.find(|aim| aim.target(board, shape).footprint == footprint)
    }
}
