//! The parts as boxes. X is to the right, Y up and Z toward the front, from the foot of the axis.

use crate::books::Book;
use crate::measure::{
    BASE_THICKNESS, BASE_WIDTH, COLUMN_WIDTH, LOAD_ARM, SHELF_DEPTH, SHELF_THICKNESS, SHELF_WIDTH,
};
use crate::{Direction, Shelf};

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub centre: [f64; 3],
    pub size: [f64; 3],
}

impl Block {
    pub(super) fn base() -> Self {
        Self::flat(Direction::Front, 0.0, [BASE_WIDTH, BASE_THICKNESS, BASE_WIDTH], 0.0)
    }

    pub(super) fn column(bottom: f64, top: f64) -> Self {
        Self::flat(Direction::Front, 0.0, [COLUMN_WIDTH, top - bottom, COLUMN_WIDTH], bottom)
    }

    pub(super) fn shelf(shelf: Shelf, direction: Direction) -> Self {
        let size = [SHELF_WIDTH, SHELF_THICKNESS, SHELF_DEPTH];
        Self::flat(direction, LOAD_ARM, size, shelf.height() - SHELF_THICKNESS)
    }

    /// Lying flat in the middle of a shelf, spine outward.
    pub(super) fn book(book: &Book, direction: Direction, bottom: f64) -> Self {
        let [width, height] = book.binding().trim();
        Self::flat(direction, LOAD_ARM, [height, book.bulk().inches(), width], bottom)
    }

    fn flat(direction: Direction, out: f64, [across, thick, deep]: [f64; 3], bottom: f64) -> Self {
        let [right, front] = direction.vector();
        let size = match direction {
            Direction::Front | Direction::Back => [across, thick, deep],
            Direction::Left | Direction::Right => [deep, thick, across],
        };
        Self { centre: [right * out, bottom + thick / 2.0, front * out], size }
    }

    /// The corners of the face on one side (±1) of an axis, anticlockwise from outside.
    pub(super) fn face(self, axis: usize, side: f64) -> [[f64; 3]; 4] {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[u, v]| {
            let mut corner = [side, u * side, v];
            corner.rotate_right(axis);
            [0, 1, 2].map(|i| self.centre[i] + corner[i] * self.size[i] / 2.0)
        })
    }
}
