use cohesion::{Board, Cell, Level, Shape, SurfacePoint};
use rooms::cohesion::{Input, Launch, Play, View};
use tempfile::tempdir;

use crate::{App, PLACE, size, timed_status};

fn place_at(cell: u16) -> [Input; 2] {
    [Input::Aim { point: SurfacePoint::centre_of(Board::of(size(2)), Cell(cell)) }, PLACE]
}

fn filled(view: &View) -> Vec<usize> {
    let tiles = view.tiles.iter().enumerate();
    tiles.filter(|(_, tile)| serde_json::json!(tile) != 0).map(|(cell, _)| cell).collect()
}

async fn with_moniamonds(folder: &std::path::Path) -> App {
    let app = App::open(folder);
    app.launch(Launch::Free { k: size(2) }).await;
    app.send([Input::Take { shape: Shape::Moniamond }]).await;
    app
}

#[tokio::test]
async fn faces_clear_and_everything_can_be_undone_even_after_a_restart() {
    let folder = tempdir().unwrap();
    let app = with_moniamonds(folder.path()).await;
    assert_eq!(filled(&app.send([9, 0, 1, 2, 2, 3].into_iter().flat_map(place_at)).await), [9]);
    let cleared = app.send([Input::ClearBoard]).await;
    assert_eq!((filled(&cleared), cleared.status.hand), (vec![], Shape::Moniamond));
    assert_eq!(filled(&app.send([Input::Undo, Input::Undo]).await), [0, 1, 2, 9]);

    let app = App::open(folder.path());
    assert_eq!(filled(&app.send([Input::Redo]).await), [9]);
    let branched = app.send(place_at(20)).await;
    assert_eq!(
        branched.status.play,
        Play::Free { can_undo: true, can_redo: false, is_empty: false }
    );
}

#[tokio::test]
async fn a_long_history_undoes_to_each_earlier_board() {
    let folder = tempdir().unwrap();
    let app = with_moniamonds(folder.path()).await;
    let mut boards = vec![app.send([]).await.tiles];
    for turn in 0..300 {
        boards.push(app.send(place_at(turn * 7 % 80)).await.tiles);
    }
    for expected in boards.iter().rev().skip(1) {
        assert_eq!(&app.send([Input::Undo]).await.tiles, expected);
    }
}

#[tokio::test]
async fn a_scenario_plays_timed_or_reopens_in_free_play() {
    let folder = tempdir().unwrap();
    let app = with_moniamonds(folder.path()).await;
    app.send([5, 60].into_iter().flat_map(place_at)).await;
    assert!(app.rooms.save_scenario("  ".into()).await.is_err());
    let id = app.rooms.save_scenario("Two specks".into()).await.unwrap();

    app.launch(Launch::Scenario { id: id.clone(), level: Level::try_from(7).ok() }).await;
    let view = app.send([]).await;
    assert_eq!((filled(&view), timed_status(&view).standing.level), (vec![5, 60], 7));
    app.launch(Launch::Scenario { id, level: None }).await;
    assert_eq!(filled(&app.send(place_at(6)).await).len(), 2, "the ribbon is blocked by cell 5");
}
