use cohesion::coach::{Sight, Suggestion, autoplay, suggest};
use cohesion::{End, Game, Level, Move, Replay, Setup, Shape, Size};
use proptest::prelude::*;

use crate::{seeded, size};

fn base_points_a_face(replay: &Replay) -> usize {
    let mut game = replay.start();
    let clears = replay.moves.iter().map(|&step| game.play(step).unwrap().cleared.len());
    let points: usize = clears.map(|faces| 100 * faces * faces).sum();
    points / game.faces() as usize
}

fn played_out(k: i64, seed: u32, pieces: u32) -> Replay {
    autoplay(Setup::empty(size(k)), Level::FIRST, seed, pieces)
}

/// The pieces that a seed deals, read from a board that never fills.
fn deal(seed: u32, count: usize) -> Vec<Shape> {
    let mut game = Game::new(&Setup::empty(Size::MIN), Level::FIRST, seed);
    let take = || {
        let shape = game.hand().shape;
        let cells = game.occupancy().board().footprints(shape)[0];
        game.play(Move::Place { cells, ms: 0 }).unwrap();
        shape
    };
    std::iter::repeat_with(take).take(count).collect()
}

#[test]
fn it_lasts_and_mostly_clears_four_faces_at_once() {
    for seed in [0, u32::MAX] {
        let replay = played_out(4, seed, 2000);
        let outcome = Replay::from_json(replay.to_json().as_bytes()).unwrap().verify().unwrap();
        assert_eq!((outcome.pieces, outcome.strikes, outcome.end), (2000, 0, None));
        assert!(base_points_a_face(&replay) >= 370, "{}", base_points_a_face(&replay));
        assert!(replay.assisted);
    }
}

#[test]
fn it_plays_legally_at_every_size() {
    for k in Size::all() {
        let pieces = if k.get() <= 6 { 150 } else { 12 };
        let outcome = autoplay(Setup::empty(k), Level::FIRST, 7, pieces).verify().unwrap();
        assert_eq!(outcome.pieces, pieces, "{k:?}");
        assert!(k.get() > 6 || outcome.faces >= 4, "{k:?}");
    }
}

#[test]
fn it_cannot_see_past_the_next_two_pieces() {
    const SHARED: usize = 8;
    let mut games_that_parted = 0;
    let mut first_with_opening = std::collections::HashMap::new();
    let twins = (0..).filter_map(|seed| {
        let first = *first_with_opening.entry(deal(seed, SHARED)).or_insert(seed);
        (deal(first, SHARED + 1) != deal(seed, SHARED + 1)).then_some([first, seed])
    });
    for seeds in twins.take(30) {
        // On a small board the order of the pieces matters from the start.
        let [a, b] = seeds.map(|seed| played_out(2, seed, SHARED as u32 + 4));
        let mut game = a.start();
        let mut dealt = 0;
        let in_view = |step: &&Move| {
            let same_view = dealt + 3 <= SHARED;
            let shape = game.play(**step).unwrap().shape;
            dealt +=
                usize::from(matches!(step, Move::Place { .. }) && Shape::DEALT.contains(&shape));
            same_view
        };
        let alike = a.moves.iter().take_while(in_view).count();
        assert_eq!(a.moves[..alike], b.moves[..alike], "seeds {seeds:?}");
        games_that_parted += usize::from(a.moves[alike] != b.moves[alike]);
    }
    // It does use the last piece in view, so one that peeked further would have been caught.
    assert!(games_that_parted > 0);
}

#[test]
fn a_saved_piece_goes_where_the_suggestion_to_use_it_said() {
    let replay = played_out(4, 3, 600);
    let mut game = replay.start();
    let mut uses = 0;
    for pair in replay.moves.windows(2) {
        if let Move::Use { shape, .. } = pair[0] {
            let Move::Place { cells, .. } = pair[1] else { panic!("{pair:?}") };
            assert_eq!(suggest(&Sight::of(&game)), Some(Suggestion::Use { shape, cells }));
            uses += 1;
        }
        game.play(pair[0]).unwrap();
    }
    assert!(uses > 5);
}

#[test]
fn it_uses_a_saved_piece_when_nothing_else_fits() {
    // Every face is full but for its middle cell.
    let setup = Setup::new(size(4), (0..320).filter(|cell| cell % 16 != 6)).unwrap();
    let game = Game::new(&setup, Level::FIRST, 1);
    assert_eq!(game.end(), Some(End::Jammed));

    let mut sight = Sight::of(&game);
    assert_eq!(suggest(&sight), None);
    sight.saved.triamond = 1;
    assert_eq!(suggest(&sight), None);
    sight.saved.moniamond = 1;
    assert!(matches!(suggest(&sight), Some(Suggestion::Use { shape: Shape::Moniamond, .. })));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_plays_legally_and_repeatably_from_any_board(
        k in 1..=5_i64,
        density in 0..=230_u8,
        noise in proptest::collection::vec(any::<u8>(), 500),
        seed: u32,
    ) {
        let face = k * k;
        let is_filled = |cell: &i64| noise[*cell as usize] < density && cell % face != cell / face % face;
        let setup = Setup::new(size(k), (0..20 * face).filter(is_filled)).unwrap();
        let replay = autoplay(setup.clone(), Level::FIRST, seed, 25);
        let outcome = replay.verify().unwrap();
        prop_assert!(outcome.pieces == 25 || outcome.end == Some(End::Jammed));
        prop_assert_eq!(replay, autoplay(setup, Level::FIRST, seed, 25));
    }
}
