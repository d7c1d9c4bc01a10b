//! What each earlier format stored must open, whole.

use std::fs::{self, File};

use cohesion::Shape;
use library::{Kind, Library};
use rooms::cohesion::{Input, Launch, Phase, RunSummary, SavedSummary, ScenarioSummary};
use tempfile::tempdir;

use crate::{App, timed_status};

const FORMAT_1: &str = "../library/tests/store/fixtures/format-1.sqlite";

#[tokio::test]
async fn a_format_1_library_opens_with_its_game_and_items() {
    let folder = tempdir().unwrap();
    fs::copy(FORMAT_1, folder.path().join("library.sqlite")).unwrap();
    let app = App::open(folder.path());
    let view = app.send([]).await;
    let standing = &timed_status(&view).standing;
    assert_eq!((view.status.phase, standing.seed, standing.pieces), (Phase::Paused, 1234, 1));

    let runs = app.items::<RunSummary>(Kind::Run).await;
    assert_eq!((runs.len(), runs[0].summary.score), (1, 1700));
    app.rooms.watch(rooms::cohesion::Watch::Run { id: runs[0].id.clone() }).await.unwrap();

    let scenario = app.items::<ScenarioSummary>(Kind::Scenario).await.remove(0);
    assert_eq!((scenario.name.as_str(), scenario.summary.cells), ("One ribbon", 4));
    app.launch(Launch::Scenario { id: scenario.id, level: None }).await;

    let saves = app.items::<SavedSummary>(Kind::Saved).await;
    let save = |name| Launch::Saved {
        id: saves.iter().find(|save| save.name == name).unwrap().id.clone(),
    };
    app.launch(save("Saved piece in hand")).await;
    assert_eq!(app.send([]).await.status.hand, Shape::Moniamond);
    app.launch(save("Sketch")).await;
    assert_ne!(app.send([]).await.tiles, app.send([Input::Undo]).await.tiles);
}

#[test]
fn a_format_1_library_merges_as_a_backup() {
    let folder = tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    let merged = rooms::merge_backup(&library, &mut File::open(FORMAT_1).unwrap());
    assert_eq!(merged.unwrap().added, 4);
}
