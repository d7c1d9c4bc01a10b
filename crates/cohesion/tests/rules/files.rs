use cohesion::{CohesionFile, MAX_FILE_BYTES, Replay, ReplayError, Scenario, Setup};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{seeded, size};

fn with(field: &str, value: Value) -> String {
    let mut file =
        json!({"format": 1, "k": 4, "seed": 1234, "level": 1, "occupied": [], "moves": []});
    file[field] = value;
    file.to_string()
}

fn failure(file: &str) -> ReplayError {
    Replay::from_json(file.as_bytes()).and_then(|replay| replay.verify()).unwrap_err()
}

#[test]
fn what_is_not_a_replay_is_refused_with_its_cause() {
    let misses = vec![json!({"miss": true}); 100_001];
    for (file, cause) in [
        (String::new(), "bad JSON"),
        (with("k", json!(4)) + "}", "trailing characters"),
        ("[1, 4, 1234, 1, [], []]".into(), "expected an object"),
        (r#"{"format": 1}"#.into(), "missing field `k`"),
        (r#"{"format": 2, "k": "four"}"#.into(), "reads format 1, not 2"),
        (with("k", json!(17)), "k must be from 1 to 16, not 17"),
        (with("k", json!("4")), "k: invalid type: string"),
        (with("level", json!(0)), "level must be from 1 to 20, not 0"),
        (with("seed", json!(4_294_967_296_u64)), "seed must be from 0 to 4294967295"),
        (with("seed", json!(1.5)), "seed: invalid type"),
        (with("assisted", json!("yes")), "assisted: invalid type"),
        (with("occupied", json!([320])), "cell 320 is off the board"),
        (with("occupied", json!([3, 3])), "cell 3 is listed twice"),
        (with("occupied", json!((16..32).collect::<Vec<_>>())), "fill face 1"),
        (with("occupied", json!(vec![0; 6000])), "more cells than any board has"),
        (with("moves", json!([{}])), "moves[0]: a move needs exactly one of"),
        (with("moves", json!([{"miss": false}])), "exactly one of"),
        (with("moves", json!([{"miss": true, "use": "diamond", "ms": 0}])), "exactly one of"),
        (with("moves", json!([{"miss": true, "place": null}])), "moves[0].place: invalid type"),
        (with("moves", json!([{"place": [0]}])), "missing field `ms`"),
        (with("moves", json!([{"place": [0], "ms": -1}, 7])), "moves[1]: invalid type"),
        (with("moves", json!(misses)), "more than 100,000 moves"),
        (" ".repeat(MAX_FILE_BYTES + 1), "larger than 16 MiB"),
    ] {
        let error = failure(&file);
        assert!(matches!(error, ReplayError::Malformed(_)), "{error}");
        assert!(error.to_string().contains(cause), "{error} should say {cause}");
    }
}

#[test]
fn a_move_that_no_game_allows_is_illegal_not_malformed() {
    for step in [
        json!({"place": [0, 1, 2, 3], "ms": -1}),
        json!({"place": [0, 1, 2, 3], "ms": 1e30}),
        json!({"place": [], "ms": 0}),
        json!({"place": [0, 1, 2, 2], "ms": 0}),
        json!({"place": [0, 1, 2, 3, 4], "ms": 0}),
        json!({"place": [-1, 1, 2, 3], "ms": 0}),
        json!({"place": [65_536, 1, 2, 3], "ms": 0}),
        json!({"place": [9000, 9001, 9002, 9003], "ms": 0}),
        json!({"use": "ribbon", "ms": 0}),
    ] {
        let error = failure(&with("moves", json!([{"miss": true}, step])));
        assert!(matches!(error, ReplayError::Illegal { index: 1, .. }), "{error}");
    }
}

#[test]
fn an_earlier_illegal_move_is_reported_first() {
    let moves = json!([{"use": "diamond", "ms": 0}, {"place": [0], "ms": -1}]);
    assert!(matches!(failure(&with("moves", moves)), ReplayError::Illegal { index: 0, .. }));
}

#[test]
fn unknown_keys_and_a_byte_order_mark_are_ignored_and_assisted_is_kept() {
    let file =
        format!("\u{feff}{}\r\n", with("assisted", json!(true)).replacen('{', r#"{"x":[{}],"#, 1));
    assert_eq!(
        Replay::from_json(file.as_bytes()).unwrap().to_json(),
        r#"{"format":1,"k":4,"seed":1234,"level":1,"assisted":true,"occupied":[],"moves":[]}"#
    );
}

#[test]
fn a_scenario_survives_its_file_and_is_told_from_a_replay() {
    let setup = Setup::new(size(2), [7, 1]).unwrap();
    let scenario = Scenario { name: "\"Quoted\" <b>שלום</b>".into(), setup };
    let file = scenario.to_json();
    assert_eq!(Scenario::from_json(file.as_bytes()), Ok(scenario));
    assert_eq!(CohesionFile::kind_of(file.as_bytes()), Ok(CohesionFile::Scenario));
    assert_eq!(CohesionFile::kind_of(with("k", json!(4)).as_bytes()), Ok(CohesionFile::Replay));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_damaged_file_is_refused_or_reads_back_the_same(at in 0..120_usize, byte in 32..127_u8) {
        let moves = json!([{"miss": true}, {"place": [1, 2, 3, 6], "ms": 20}, {"use": "diamond", "ms": 4}]);
        let mut file = with("moves", moves).into_bytes();
        file[at] = byte;
        if let Ok(replay) = Replay::from_json(&file) {
            let again = Replay::from_json(replay.to_json().as_bytes()).unwrap();
            prop_assert_eq!(again.verify(), replay.verify());
        }
    }
}
