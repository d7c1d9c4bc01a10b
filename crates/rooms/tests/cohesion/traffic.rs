//! What a move sends to the view must not grow with the board.

use cohesion::{Board, Cell, SurfacePoint};
use rooms::cohesion::{Event, Input};

use crate::{Bench, PLACE, size, timed};

fn bytes(events: &[Event]) -> usize {
    serde_json::to_vec(events).unwrap().len()
}

#[tokio::test]
async fn an_aim_or_a_turn_is_under_200_bytes_and_a_placement_under_1000_at_any_size() {
    for k in [1, 4, 16] {
        let folder = tempfile::tempdir().unwrap();
        let mut bench = Bench::launch(folder.path(), timed(k, 1)).await;
        bench.send([Input::Play]);
        for turn in 0..40 {
            let cell = Cell((turn * 7919 % size(k).cell_count()) as u16);
            let point = SurfacePoint::centre_of(Board::of(size(k)), cell);
            for input in [Input::Aim { point }, Input::Rotate { clockwise: true }] {
                assert!(bytes(&bench.send([input])) < 200, "k = {k}");
            }
            assert!(bytes(&bench.send([PLACE])) < 1000, "k = {k}");
        }
        assert!(bench.status().standing.pieces >= 20, "k = {k}");
    }
}
