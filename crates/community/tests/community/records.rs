use std::collections::BTreeSet;

use cohesion::{Level, MAX_MOVES, Move, Replay, Scenario, Setup, Shape, Size};
use community::record::{CheckedRun, RecordError, RunRecord, ScenarioRecord};
use community::{collection, packed};
use serde_json::{Value, json, to_value};

use crate::legal_replays;

fn scenario() -> Value {
    let setup = Setup::new(Size::DEFAULT, [5, 1]).unwrap();
    to_value(ScenarioRecord::write(&Scenario { name: "Moat".into(), setup }).unwrap()).unwrap()
}

fn run(replay: Replay) -> Value {
    to_value(RunRecord::write(&CheckedRun::new(replay).unwrap(), None)).unwrap()
}

fn with(mut record: Value, field: &str, value: Value) -> String {
    record[field] = value;
    record.to_string()
}

#[test]
fn records_have_just_the_fields_that_their_lexicons_require() {
    let lexicons = [
        include_str!("../../../../lexicons/app/turnery/cohesion/scenario.json"),
        include_str!("../../../../lexicons/app/turnery/cohesion/run.json"),
    ];
    let records = [scenario(), run(legal_replays().remove(0))];
    for ((name, lexicon), record) in collection::ALL.into_iter().zip(lexicons).zip(records) {
        let lexicon: Value = serde_json::from_str(lexicon).unwrap();
        assert_eq!([&lexicon["id"], &record["$type"]], [name, name]);
        let required = lexicon["defs"]["main"]["record"]["required"].as_array().unwrap();
        let required: BTreeSet<_> = required.iter().map(|field| field.as_str().unwrap()).collect();
        let written = record.as_object().unwrap().keys().map(String::as_str);
        assert_eq!(written.filter(|&field| field != "$type").collect::<BTreeSet<_>>(), required);
        for field in required {
            let without = with(record.clone(), field, Value::Null);
            assert!(RunRecord::read(&without).is_err() && ScenarioRecord::read(&without).is_err());
        }
    }
}

#[test]
fn a_run_is_read_as_it_was_written_whatever_it_claims() {
    for replay in legal_replays().into_iter().filter(|replay| !replay.assisted) {
        let boast = json!({ "score": 999_999_999, "faces": 0, "pieces": 0, "ms": 0 });
        let read = RunRecord::read(&with(run(replay.clone()), "result", boast)).unwrap().run;
        assert_eq!(read.outcome, replay.verify().unwrap());
        assert_eq!(read.replay, replay);
    }
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let valid = run(Replay::new(Setup::empty(Size::DEFAULT), Level::FIRST, 1));
    let cause = |field, value| RunRecord::read(&with(valid.clone(), field, value)).unwrap_err();
    assert!(matches!(cause("format", json!(2)), RecordError::Format(2)));
    assert!(matches!(cause("assisted", json!(true)), RecordError::Assisted));
    assert!(matches!(cause("moves", json!({ "$bytes": "AAAA" })), RecordError::Packed(_)));
    // A single cell, when the piece in hand has four.
    assert!(matches!(cause("moves", json!({ "$bytes": "AAAAAAA=" })), RecordError::Illegal(_)));
    for (field, value) in [("level", json!(21)), ("seed", json!(-1)), ("createdAt", json!("today"))]
    {
        assert!(matches!(cause(field, value), RecordError::Lexicon(_)), "{field}");
    }

    let cause = |field, value| ScenarioRecord::read(&with(scenario(), field, value)).unwrap_err();
    assert!(matches!(cause("name", json!(" ")), RecordError::Name));
    assert!(matches!(cause("name", json!("é".repeat(401))), RecordError::Name));
    assert!(cause("occupied", json!(Vec::from_iter(0..16))).to_string().contains("fill face 0"));
}

#[test]
fn the_largest_possible_run_is_well_inside_what_a_pds_takes() {
    let setup = Setup::new(Size::MAX, (0..5120).filter(|cell| cell % 256 != 0)).unwrap();
    let cells = *setup.board().footprints(Shape::Ribbon).last().unwrap();
    let moves = vec![Move::Place { cells, ms: 10_000 }; MAX_MOVES];
    let mut run = CheckedRun::new(Replay::new(setup, Level::FIRST, u32::MAX)).unwrap();
    run.packed = packed::pack(run.replay.setup.board(), &moves).unwrap();
    assert_eq!(run.packed.len(), 500_000);
    assert!(serde_json::to_vec(&RunRecord::write(&run, None)).unwrap().len() < 700_000);
}
