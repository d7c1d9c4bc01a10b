//! The rules, through the crate's public interface.
#![cfg(test)]

mod aiming;
mod board;
mod codes;
mod daily;
mod files;
mod planner;
mod puzzles;
mod review;
mod runs;
mod timeline;
mod vectors;

use cohesion::{Board, Size};
use proptest::test_runner::{Config, RngSeed};

fn size(k: i64) -> Size {
    Size::try_from(k).unwrap()
}

fn board(k: i64) -> &'static Board {
    Board::of(size(k))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
