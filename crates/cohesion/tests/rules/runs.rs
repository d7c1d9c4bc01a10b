use cohesion::{
    Aim, End, IllegalMove, Level, MAX_MOVES, Move, Replay, Run, Setup, Shape, SurfacePoint,
};
use proptest::prelude::*;

use crate::aiming::any_point;
use crate::{seeded, size};

fn new_run(k: i64, seed: u32) -> Run {
    Run::new(Replay::new(Setup::empty(size(k)), Level::FIRST, seed), Aim::default())
}

#[test]
fn deadlines_that_passed_are_played_out_in_order() {
    let mut run = new_run(4, 1234);
    assert!(run.elapse(9_999).is_empty());
    let moves: Vec<_> = run.elapse(3_600_000).into_iter().map(|step| step.made).collect();
    assert!(matches!(
        moves[..],
        [Move::Place { ms: 10_000, .. }, Move::Miss, Move::Miss, Move::Miss]
    ));
    assert_eq!((run.game().end(), run.game().ms()), (Some(End::Strikes), 40_000));
}

#[test]
fn rests_are_not_play_time() {
    let mut run = new_run(4, 1234);
    run.elapse(500);
    run.place().unwrap();
    run.elapse(150);
    assert_eq!((run.left_ms(), run.game().ms()), (9_950, 500));
    assert_eq!(run.elapse(9_950)[0].made, Move::Miss);
    assert_eq!(run.rest_ms(), 300);
}

#[test]
fn a_refused_placement_costs_nothing() {
    let mut run = new_run(4, 1234);
    run.place().unwrap();
    run.elapse(1_100);
    assert_eq!(run.place(), Err(IllegalMove::Blocked));
    assert_eq!((run.left_ms(), run.game().strikes(), run.replay().moves.len()), (9_000, 0, 1));
}

#[test]
fn a_piece_set_aside_keeps_its_time_and_orientation() {
    let mut run = new_run(1, 7);
    run.place().unwrap();
    run.elapse(1_300);
    run.aim_mut().rotate(true);
    let (shape, orientation) = (run.game().hand().shape, run.aim().orientation());
    run.use_saved(Shape::Moniamond).unwrap();
    assert_eq!(run.left_ms(), 10_000);
    run.aim_mut().flip();
    run.place().unwrap();
    assert_eq!(run.game().hand().shape, shape);
    assert_eq!((run.left_ms(), run.aim().orientation()), (9_000, orientation));
}

#[test]
fn a_run_stops_at_the_most_moves_that_a_replay_holds() {
    let mut run = new_run(1, 7);
    assert_eq!(run.elapse(u64::MAX).len(), MAX_MOVES);
    assert_eq!(run.place(), Err(IllegalMove::Over));
    let outcome = Replay::from_json(run.replay().to_json().as_bytes()).unwrap().verify().unwrap();
    assert!(outcome.score > u64::from(u32::MAX));
    assert_eq!((outcome.score, outcome.end), (run.game().score(), None));
}

#[derive(Debug, Clone)]
enum Input {
    Aim(SurfacePoint),
    Rotate(bool),
    Flip,
    Place,
    Use(Shape),
    Wait(u64),
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = prop_oneof![
        5 => any_point().prop_map(Input::Aim),
        2 => any::<bool>().prop_map(Input::Rotate),
        1 => Just(Input::Flip),
        5 => Just(Input::Place),
        2 => prop::sample::select(Shape::SAVED.to_vec()).prop_map(Input::Use),
        2 => (0..4_000_u64).prop_map(Input::Wait),
    ];
    prop::collection::vec(input, 0..300)
}

fn apply(run: &mut Run, input: &Input) {
    match *input {
        Input::Aim(point) => run.aim_mut().move_to(point),
        Input::Rotate(clockwise) => run.aim_mut().rotate(clockwise),
        Input::Flip => run.aim_mut().flip(),
        Input::Place => drop(run.place()),
        Input::Use(shape) => drop(run.use_saved(shape)),
        Input::Wait(ms) => drop(run.elapse(ms)),
    }
}

fn any_k() -> impl Strategy<Value = i64> {
    // Small boards clear faces, and so earn saved pieces, by chance.
    prop_oneof![3 => 1..=2_i64, 1 => 3..=16_i64]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_games_own_replay_verifies_to_what_it_showed(k in any_k(), seed: u32, inputs in inputs()) {
        let mut run = new_run(k, seed);
        inputs.iter().for_each(|input| apply(&mut run, input));
        let reread = Replay::from_json(run.replay().to_json().as_bytes()).unwrap();
        prop_assert_eq!(&reread, run.replay());
        prop_assert_eq!(reread.verify().unwrap(), run.game().outcome());
        let occupancy = run.game().occupancy();
        for (cell, tile) in occupancy.board().cells().zip(run.mosaic().tiles()) {
            prop_assert_eq!(occupancy.is_filled(cell), serde_json::json!(tile) != 0);
        }
    }

    #[test]
    fn a_run_resumed_at_every_point_ends_as_the_unbroken_one(
        k in 1..=3_i64, seed: u32, inputs in inputs(),
    ) {
        let (mut unbroken, mut resumed) = (new_run(k, seed), new_run(k, seed));
        for input in &inputs {
            apply(&mut unbroken, input);
            apply(&mut resumed, input);
            let bookmark = serde_json::to_string(&resumed.bookmark()).unwrap();
            let bookmark = serde_json::from_str(&bookmark).unwrap();
            resumed = Run::resume(resumed.replay().clone(), bookmark).unwrap();
        }
        prop_assert_eq!(resumed.replay(), unbroken.replay());
        prop_assert_eq!(resumed.bookmark(), unbroken.bookmark());
        prop_assert_eq!(resumed.mosaic().tiles(), unbroken.mosaic().tiles());
    }
}
