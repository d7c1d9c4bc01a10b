use std::sync::mpsc;

use cohesion::{Board, Cell, Shape, SurfacePoint};
use library::{Kind, Library};
use rooms::Room;
use rooms::cohesion::{Input, Launch, Launched, Loss, Phase, RunSummary, SavedSummary, View};
use tempfile::tempdir;

use crate::{App, Bench, PLACE, size, timed, timed_status};

/// A view without what is rightly different after reopening: the id and the deadline.
fn essence(view: &View) -> impl PartialEq + std::fmt::Debug + use<> {
    let status = timed_status(view);
    let left_ms = status.clock.map(|clock| clock.left_ms);
    let standing = rooms::cohesion::Standing { assisted: false, ..status.standing.clone() };
    (view.tiles.clone(), view.ghost.clone(), view.status.hand, standing, left_ms)
}

fn script() -> Vec<Input> {
    let aim = |cell| Input::Aim { point: SurfacePoint::centre_of(Board::of(size(1)), Cell(cell)) };
    let (rotate, take) =
        (Input::Rotate { clockwise: true }, Input::Take { shape: Shape::Moniamond });
    vec![aim(3), PLACE, rotate.clone(), take, Input::Flip, aim(17), rotate, PLACE, aim(8), PLACE]
}

#[tokio::test]
async fn a_run_reopened_after_every_input_ends_as_the_unbroken_one() {
    let (first, second) = (tempdir().unwrap(), tempdir().unwrap());
    let mut unbroken = Bench::launch(first.path(), timed(1, 7)).await;
    let mut broken = Bench::launch(second.path(), timed(1, 7)).await;
    for input in script() {
        for bench in [&mut unbroken, &mut broken] {
            bench.send([Input::Play, input.clone()]);
            bench.wait(600);
        }
        broken.store.flush().await.unwrap();
        broken = Bench::open(second.path()).await;
        assert_eq!(broken.room.snapshot().status.phase, Phase::Paused);
        assert_eq!(essence(&broken.room.snapshot()), essence(&unbroken.room.snapshot()));
    }
    assert_eq!((broken.status().standing.pieces, broken.status().standing.assisted), (3, false));
}

#[tokio::test]
async fn a_named_save_resumes_paused_whole_and_assisted() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    app.launch(timed(1, 7)).await;
    let saved_piece_in_hand = script().into_iter().take(5);
    app.send([Input::Play].into_iter().chain(saved_piece_in_hand)).await;
    let before = app.send([Input::Pause]).await;
    app.rooms.save_game("Mid-turn".into()).await.unwrap();
    assert!(!timed_status(&app.send([Input::Play, PLACE]).await).standing.assisted);

    let id = app.items::<SavedSummary>(Kind::Saved).await.remove(0).id;
    assert_eq!(
        app.rooms.launch(Launch::Saved { id: id.clone() }, false).await,
        Ok(Launched::AskFirst(Loss::Run))
    );
    app.launch(Launch::Saved { id }).await;
    let after = app.send([]).await;
    assert_eq!((after.status.phase, after.status.hand), (Phase::Paused, Shape::Moniamond));
    assert_eq!(essence(&after), essence(&before));
    assert!(timed_status(&App::open(folder.path()).send([]).await).standing.assisted);
}

#[tokio::test]
async fn a_launch_that_fails_leaves_the_old_game() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    app.launch(timed(4, 1234)).await;
    let before = app.send([Input::Play, PLACE, Input::Pause]).await;
    let missing = Launch::Saved { id: library::ItemId::random() };
    assert!(app.rooms.launch(missing, true).await.unwrap_err().message.contains("no longer"));
    assert_eq!(app.send([]).await, before);
}

#[tokio::test]
async fn a_finished_run_is_kept_once_and_is_not_recovered() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    app.launch(timed(1, 7)).await;
    let view = app.send([Input::Play, PLACE, Input::EndRun, Input::EndRun, Input::Play]).await;
    let runs = app.items::<RunSummary>(Kind::Run).await;
    assert_eq!((runs.len(), runs[0].summary.score), (1, 1600));
    assert_eq!(runs[0].id, timed_status(&view).id);
    assert_eq!(App::open(folder.path()).send([]).await.status.phase, Phase::Ready);
}

#[tokio::test]
async fn what_is_saved_or_finished_while_the_library_is_locked_is_kept_when_it_is_not() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    app.launch(timed(1, 7)).await;
    app.send([]).await;
    let other = Library::open(folder.path()).unwrap();
    let ((locked, is_locked), (release, released)) = (mpsc::channel(), mpsc::channel());
    let holder = std::thread::spawn(move || {
        other.atomically(|_| {
            locked.send(()).unwrap();
            released.recv().unwrap_or(());
            Ok::<_, library::Error>(())
        })
    });
    is_locked.recv().unwrap();

    let mut trouble = app.store.trouble();
    app.rooms.save_game("Early".into()).await.unwrap();
    app.rooms.save_scenario("Bare".into()).await.unwrap();
    [Input::Play, PLACE, Input::EndRun].into_iter().for_each(|input| app.rooms.host.tell(input));
    let problem = trouble.wait_for(Option::is_some).await.unwrap().clone().unwrap();
    assert!(problem.message.contains("locked"), "{problem}");
    release.send(()).unwrap();
    holder.join().unwrap().unwrap();
    trouble.wait_for(Option::is_none).await.unwrap();
    assert_eq!(app.items::<RunSummary>(Kind::Run).await[0].summary.score, 1600);
    assert_eq!(app.items::<SavedSummary>(Kind::Saved).await[0].name, "Early");
    assert_eq!(app.items::<serde_json::Value>(Kind::Scenario).await[0].name, "Bare");
}

#[tokio::test]
async fn what_is_saved_or_finished_with_no_library_is_kept_once_there_is_one() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "in the way").unwrap();
    let app = App::open(&folder);
    app.launch(timed(1, 7)).await;
    app.rooms.save_game("Early".into()).await.unwrap();
    [Input::Play, PLACE, Input::EndRun].into_iter().for_each(|input| app.rooms.host.tell(input));
    app.launch(timed(1, 8)).await;
    assert!(app.store.flush().await.is_err());

    std::fs::remove_file(&folder).unwrap();
    app.store.flush().await.unwrap();
    assert_eq!(app.items::<RunSummary>(Kind::Run).await[0].summary.score, 1600);
    assert_eq!(app.items::<SavedSummary>(Kind::Saved).await[0].name, "Early");
}
