use cohesion::{Board, Size};

/// A board for the view to draw and pick, as little-endian `f32`s. Each cell has twelve:
/// its three corners, then the ids of its three neighbours.
#[derive(Debug, serde::Serialize, ts_rs::TS)]
#[ts(type = "ArrayBuffer | number[]")]
pub struct Geometry(pub Vec<u8>);

pub(super) fn geometry(k: Size) -> Geometry {
    let board = Board::of(k);
    let numbers = board.cells().flat_map(|cell| {
        let neighbours = board.neighbours(cell).map(|neighbour| f32::from(neighbour.0));
        board.corners(cell).into_iter().flatten().chain(neighbours)
    });
    Geometry(numbers.flat_map(f32::to_le_bytes).collect())
}
