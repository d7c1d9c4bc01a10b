//! All that needs no network. Sign-in is tested in the real app, against the reference PDS.
#![cfg(test)]

mod addresses;
mod browser;
mod identifiers;
mod packing;
mod records;

use cohesion::{Board, Replay, Size};

fn board(k: i64) -> &'static Board {
    Board::of(Size::try_from(k).unwrap())
}

/// The legal replays among the rules' own test vectors.
fn legal_replays() -> Vec<Replay> {
    let vectors = include_str!("../../../cohesion/tests/rules/vectors.jsonl");
    let replay = |line| {
        let vector: serde_json::Value = serde_json::from_str(line).unwrap();
        Replay::from_json(vector["replay"].to_string().as_bytes()).ok()
    };
    let legal: Vec<_> = vectors.lines().filter_map(replay).filter(|r| r.verify().is_ok()).collect();
    assert!(legal.len() > 20);
    legal
}
