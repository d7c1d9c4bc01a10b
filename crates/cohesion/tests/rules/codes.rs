use cohesion::coach::autoplay;
use cohesion::puzzle::{Puzzle, Tier};
use cohesion::{CodeError, Level, Replay, Setup};

use crate::size;

#[test]
fn every_legal_vector_travels_in_a_link() {
    for line in include_str!("vectors.jsonl").lines().chain(include_str!("limits.jsonl").lines()) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let Ok(replay) = Replay::from_json(case["replay"].to_string().as_bytes()) else { continue };
        match replay.to_code() {
            Ok(code) => assert_eq!(Replay::from_code(&code), Ok(replay)),
            Err(error) => assert_eq!((error, replay.verify().is_ok()), (CodeError::Illegal, false)),
        }
    }
}

#[test]
fn a_link_of_250_moves_is_short_and_one_far_longer_is_refused() {
    let mut replay = autoplay(Setup::empty(size(16)), Level::FIRST, 1, 250);
    replay.moves.truncate(250);
    assert!(replay.to_code().unwrap().len() < 1200);
    let long = autoplay(Setup::empty(size(1)), Level::FIRST, 1, 3000);
    assert_eq!(long.to_code(), Err(CodeError::TooLong));
}

#[test]
fn a_link_that_is_cut_or_changed_says_so() {
    let code = autoplay(Setup::empty(size(4)), Level::FIRST, 5, 40).to_code().unwrap();
    for at in 0..code.len() {
        assert_eq!(Replay::from_code(&code[..at]), Err(CodeError::CutShort));
        let letter = if &code[at..=at] == "x" { "y" } else { "x" };
        assert!(Replay::from_code(&[&code[..at], letter, &code[at + 1..]].concat()).is_err());
    }
    let puzzle = Puzzle::generate(Tier::FIRST, 1).to_code();
    assert_eq!(Replay::from_code(&puzzle), Err(CodeError::Unknown));
}
