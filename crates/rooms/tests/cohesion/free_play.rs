use cohesion::{Level, Shape};
use library::Kind;
use rooms::Preferences;
use rooms::cohesion::{
    Daily, Input, Launch, Launched, Loss, Play, Progress, RunSummary, SavedSummary,
};
use tempfile::tempdir;

use crate::{App, PLACE, filled, place_at, size, timed, timed_status};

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

const BACK: Launch = Launch::BackToFree { k: cohesion::Size::DEFAULT };

#[tokio::test]
async fn the_board_and_its_history_wait_through_other_games_and_a_restart() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    app.launch(timed(4, 1)).await;
    app.rooms.save_game("Timed".into()).await.unwrap();
    let id = app.items::<SavedSummary>(Kind::Saved).await.remove(0).id;
    let app = with_moniamonds(folder.path()).await;
    let board = app.send([5, 60].into_iter().flat_map(place_at)).await;

    let others = [Launch::Daily { date: None }, Launch::Restart, Launch::Saved { id }, timed(1, 7)];
    for launch in [BACK].into_iter().chain(others) {
        assert_eq!(app.rooms.launch(launch, false).await, Ok(Launched::Opened));
    }
    app.send([Input::Play, PLACE, Input::EndRun]).await;
    let app = App::open(folder.path());
    assert_eq!(app.rooms.launch(BACK, false).await, Ok(Launched::Opened));
    assert_eq!(app.send([]).await, board);
    assert_eq!(filled(&app.send([Input::Undo]).await), [5]);
}

#[tokio::test]
async fn only_replacing_an_unsaved_board_is_asked_about() {
    let folder = tempdir().unwrap();
    let app = with_moniamonds(folder.path()).await;
    let asked = async |app: &App, launch| match app.rooms.launch(launch, false).await.unwrap() {
        Launched::AskFirst(loss) => Some(loss),
        Launched::Opened => None,
    };
    let new = || Launch::Free { k: size(2) };
    app.send(place_at(5)).await;
    let id = app.rooms.save_scenario("Speck".into()).await.unwrap();
    app.rooms.save_game("Speck".into()).await.unwrap();
    let save = Launch::Saved { id: app.items::<SavedSummary>(Kind::Saved).await.remove(0).id };
    app.send(place_at(60)).await;
    for launch in [new(), Launch::Restart, Launch::Scenario { id, level: None }, save.clone()] {
        assert_eq!(asked(&app, launch).await, Some(Loss::Board));
    }

    app.launch(timed(1, 7)).await;
    assert_eq!(asked(&app, new()).await, Some(Loss::Board));
    app.send([Input::Play, PLACE, Input::Pause]).await;
    assert_eq!(asked(&app, new()).await, Some(Loss::RunAndBoard));
    assert_eq!(asked(&app, BACK).await, Some(Loss::Run));

    app.launch(BACK).await;
    app.rooms.save_scenario("Specks".into()).await.unwrap();
    app.launch(timed(1, 7)).await;
    app.send([]).await;
    let app = App::open(folder.path());
    assert_eq!(asked(&app, save).await, None, "the board is saved");
    assert_eq!(asked(&app, new()).await, None, "the save has not been changed");
    assert!(filled(&app.send([]).await).is_empty());
}

#[tokio::test]
async fn a_backup_carries_the_board_the_run_in_progress_and_ones_own_bests() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let app = with_moniamonds(here.path()).await;
    app.send(place_at(5)).await;
    app.launch(timed(1, 7)).await;
    app.send([Input::Play, PLACE, Input::EndRun]).await;
    app.launch(timed(1, 8)).await;
    app.send([Input::Play, PLACE, Input::Pause]).await;
    let backup = app.store.back_up(Preferences::default()).await.unwrap();

    let app = App::open(there.path());
    app.send([]).await;
    app.store.import(backup).await.unwrap();
    let standing = timed_status(&app.send([]).await).standing.clone();
    assert_eq!((standing.seed, standing.pieces, standing.assisted), (8, 1, false));
    app.launch(BACK).await;
    assert_eq!(filled(&app.send([]).await), [5]);
    let runs = app.items::<RunSummary>(Kind::Run).await;
    assert_eq!(Progress::of(&runs, Daily::at(0)).bests[0].summary.score, 1600);
}
