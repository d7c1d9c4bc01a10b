//! Replays with results from a separate model of the rules.

use cohesion::{Replay, ReplayError};
use serde_json::{Value, json};

#[test]
fn every_vector_gives_its_result() {
    let cases: Vec<_> = include_str!("vectors.jsonl").lines().collect();
    assert_eq!(cases.len(), 89);
    for (line, case) in cases.into_iter().enumerate() {
        let case: Value = serde_json::from_str(case).unwrap();
        let file = case["replay"].to_string();
        let result = match Replay::from_json(file.as_bytes()).and_then(|replay| replay.verify()) {
            Ok(outcome) => json!(outcome),
            Err(ReplayError::Illegal { index, .. }) => json!({ "illegal_move": index }),
            Err(error) => panic!("line {}: {error}", line + 1),
        };
        assert_eq!(result, case["result"], "line {}", line + 1);
    }
}
