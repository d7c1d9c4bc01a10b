use std::io::Read;

use library::{ItemId, Kind, Library, Name};
use rooms::cohesion::{RunSummary, ScenarioSummary, export, import};
use serde_json::Value;
use tempfile::tempdir;

const REPLAY: &str = r#"{"format":1,"k":4,"seed":1234,"level":2,"assisted":true,"occupied":[7],"moves":[{"miss":true}]}"#;
const SCENARIO: &str = r#"{"format":1,"name":"<i>\"مرحبا\"</i> 🧊","k":2,"occupied":[1,7]}"#;

#[test]
fn replays_and_scenarios_survive_import_and_export() {
    let folder = tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    for (file, kind) in [(REPLAY, Kind::Run), (SCENARIO, Kind::Scenario)] {
        assert_eq!(import(&library, file.as_bytes()), Ok(kind));
        let id = library.list_all::<Value>(kind).unwrap().remove(0).id;
        assert_eq!(export(&library, kind, &id).unwrap().json, file);
    }
    assert_eq!(library.list_all::<RunSummary>(Kind::Run).unwrap()[0].summary.ms, 9000);
    assert_eq!(library.list_all::<ScenarioSummary>(Kind::Scenario).unwrap()[0].summary.cells, 2);
}

#[test]
fn a_bad_file_says_why_and_adds_nothing() {
    let folder = tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    for (file, cause) in [
        (REPLAY[..60].into(), "bad JSON"),
        (
            REPLAY.replace(r#"{"miss":true}"#, r#"{"use":"diamond","ms":0}"#),
            "no diamond has been saved",
        ),
        (SCENARIO.replace("[1,7]", "[0,1,2,3]"), "fill face 0"),
        (SCENARIO.replace("name", "title"), "missing field `name`"),
        (r#"{"format":1,"name":" ","k":2,"occupied":[]}"#.into(), "name cannot be empty"),
    ] {
        let problem = import(&library, file.as_bytes()).unwrap_err();
        assert!(problem.message.contains(cause), "{problem}");
    }
    for kind in [Kind::Run, Kind::Scenario] {
        assert!(library.list_all::<Value>(kind).unwrap().is_empty());
    }
}

#[test]
fn a_backup_with_a_run_that_lies_is_refused_whole() {
    let (from, to) = (tempdir().unwrap(), tempdir().unwrap());
    let (source, library) =
        (Library::open(from.path()).unwrap(), Library::open(to.path()).unwrap());
    import(&source, REPLAY.as_bytes()).unwrap();
    let summary = source.list_all::<RunSummary>(Kind::Run).unwrap().remove(0).summary;
    let boast = RunSummary { score: 9999, ..summary };
    source.add(Kind::Run, &ItemId::random(), &Name::new("Boast").unwrap(), &boast, REPLAY).unwrap();
    let mut backup = Vec::new();
    source.start_backup().unwrap().finish().unwrap().read_to_end(&mut backup).unwrap();

    let problem = rooms::merge_backup(&library, &mut &backup[..]).unwrap_err();
    assert!(problem.message.contains("“Boast” cannot be read: its moves do not give its score"));
    assert!(library.list_all::<Value>(Kind::Run).unwrap().is_empty());
}
