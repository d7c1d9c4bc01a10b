use cohesion::{Board, Cell, Shape, Size};

use crate::board;

#[test]
fn footprint_counts_at_every_size() {
    for size in Size::all() {
        let n = 20 * usize::from(size.get()).pow(2);
        let counts = Shape::ALL.map(|shape| Board::of(size).footprints(shape).len());
        assert_eq!(counts, [3 * n, 3 * n, n, 3 * n, 3 * n / 2, n], "{size:?}");
    }
}

#[test]
fn neighbours_are_mutual_and_share_the_edge_between_them() {
    let close = |a: [f32; 3], b: [f32; 3]| (0..3).all(|i| (a[i] - b[i]).abs() < 1e-5);
    for board in Size::all().map(Board::of) {
        for cell in board.cells() {
            for (edge, other) in board.neighbours(cell).into_iter().enumerate() {
                assert!(board.neighbours(other).contains(&cell));
                for end in [edge, (edge + 1) % 3].map(|corner| board.corners(cell)[corner]) {
                    assert!(board.corners(other).into_iter().any(|corner| close(corner, end)));
                }
            }
        }
    }
}

#[test]
fn cells_are_anticlockwise_seen_from_outside() {
    let board = board(3);
    for [a, b, c] in board.cells().map(|cell| board.corners(cell)) {
        let volume: f32 = (0..3)
            .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
            .sum();
        assert!(volume > 0.0);
    }
}

#[test]
fn the_top_cell_meets_the_tops_of_the_faces_beside_it() {
    assert_eq!(board(4).neighbours(Cell(0)), [Cell(64), Cell(2), Cell(16)]);
}
