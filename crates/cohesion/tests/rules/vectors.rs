//! Replays with results from a separate model of the rules.

use cohesion::{Replay, ReplayError};
use serde_json::{Value, json};

#[test]
fn every_vector_gives_its_result() {
    let cases: Vec<_> =
        include_str!("vectors.jsonl").lines().chain(include_str!("limits.jsonl").lines()).collect();
    assert_eq!(cases.len(), 89 + 39);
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

#[test]
fn anything_else_in_the_place_of_a_limit_is_not_a_replay() {
    let read = |limit: &str| {
        let start = r#"{"format":1,"k":4,"seed":1,"level":1"#;
        let file = format!(r#"{start},"limit":{limit},"occupied":[],"moves":[]}}"#);
        Replay::from_json(file.as_bytes()).map(|replay| replay.to_json() == file)
    };
    assert_eq!(read(r#"{"ms":2147483647}"#), Ok(true));
    let bad = r#"null 5 [] [5] {} {"ms":0} {"ms":-1} {"ms":1.5} {"ms":"1"} {"ms":2147483648}
        {"faces":1,"ms":1} {"faces":1,"ms":null} {"faces":1,"turns":1} {"faces":1,"faces":1}"#;
    for limit in bad.split_whitespace() {
        assert!(matches!(read(limit), Err(ReplayError::Malformed(_))), "{limit}");
    }
}
