use cohesion::{Cell, Footprint, Level, MAX_MOVES, Move, Replay, Setup, Shape, Size};
use community::packed::{PackError, pack, unpack};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{board, legal_replays};

fn place<const N: usize>(cells: [u16; N], ms: u32) -> Move {
    Move::Place { cells: Footprint::new(cells.map(Cell)).unwrap(), ms }
}

/// Records are permanent: if this fails, the layout has changed and needs a new format.
#[test]
fn the_documented_examples_hold() {
    let examples = [
        (place([0, 1, 2, 3], 1820), [0x07, 0x1c, 0x00, 0x00, 0x49]),
        (place([4, 5, 6, 7], 0), [0x00, 0x00, 0x00, 0x08, 0x52]),
        (place([319], 10_000), [0x27, 0x10, 0x02, 0x7e, 0x00]),
        (Move::Miss, [0x40, 0x00, 0x00, 0x00, 0x00]),
        (Move::Use { shape: Shape::Triamond, ms: 400 }, [0x81, 0x90, 0x00, 0x00, 0x03]),
    ];
    for (step, bytes) in examples {
        assert_eq!(pack(board(4), &[step]).unwrap(), bytes);
        assert_eq!(unpack(board(4), &bytes).unwrap(), [step]);
    }
}

#[test]
fn every_footprint_comes_back() {
    for board in [1, 2, 3, 16].map(board) {
        let footprints = Shape::ALL.into_iter().flat_map(|shape| board.footprints(shape));
        let moves: Vec<_> = footprints.map(|&cells| Move::Place { cells, ms: 9999 }).collect();
        assert_eq!(unpack(board, &pack(board, &moves).unwrap()).unwrap(), moves);
    }
}

#[test]
fn whole_games_come_back() {
    for Replay { setup, moves, .. } in legal_replays() {
        assert_eq!(unpack(setup.board(), &pack(setup.board(), &moves).unwrap()).unwrap(), moves);
    }
}

#[test]
fn what_is_not_a_move_is_refused_by_its_index() {
    for step in [place([0, 100], 0), place([320], 0), place([0], 16_384)] {
        assert_eq!(pack(board(4), &[Move::Miss, step]), Err(PackError::NotAMove(1)));
    }
    let words = [
        [0xc0, 0, 0, 0, 0],         // no such kind
        [0x40, 1, 0, 0, 0],         // a miss with a time
        [0x80, 0, 0, 0, 4],         // no saved piece has four cells
        [0, 0, 0x02, 0x80, 0],      // cell 320
        [0, 0, 0, 0x01, 0x00],      // a fourth neighbour
        [0, 0, 0, 0, 0b00_001_000], // a step after the end
    ];
    for word in words {
        assert_eq!(unpack(board(4), &word), Err(PackError::NotAMove(0)), "{word:?}");
    }
    assert_eq!(unpack(board(4), &[0x40, 0, 0, 0]), Err(PackError::Truncated));
    assert_eq!(unpack(board(4), &vec![0; 5 * (MAX_MOVES + 1)]), Err(PackError::TooMany));
}

/// Words that are mostly close to valid, since pure noise rarely gets past its first five bytes.
fn near_words() -> impl Strategy<Value = Vec<u8>> {
    let word = (0..3_u64, 0..1_u64 << 14, 0..400_u64, 0..5_u64, 0..6_u64, 0..7_u64).prop_map(
        |(kind, ms, cell, a, b, c)| (kind / 2) << 39 | ms << 24 | cell << 9 | a << 6 | b << 3 | c,
    );
    vec(word, 0..4)
        .prop_map(|words| words.iter().flat_map(|w| w.to_be_bytes()[3..].to_vec()).collect())
}

proptest! {
    #![proptest_config(Config {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_bytes_are_refused_or_are_moves_that_can_be_judged(
        k in 1..=16_i64,
        bytes in prop_oneof![vec(any::<u8>(), 0..24), near_words()],
    ) {
        if let Ok(moves) = unpack(board(k), &bytes) {
            prop_assert_eq!(moves.len() * 5, bytes.len());
            prop_assert_eq!(&unpack(board(k), &pack(board(k), &moves).unwrap()).unwrap(), &moves);
            let start = Replay::new(Setup::empty(Size::try_from(k).unwrap()), Level::FIRST, 1);
            _ = Replay { moves, ..start }.verify();
        }
    }
}
