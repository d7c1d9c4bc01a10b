//! A game whose stored parts have gone bad.

use std::path::Path;

use cohesion::{Board, Cell, Shape, SurfacePoint};
use library::{Kind, Library};
use rooms::cohesion::{Input, Launch, Phase, View};
use serde_json::{Value, from_value, json};
use tempfile::tempdir;

use crate::{App, PLACE, filled, place_at, size, timed, timed_status};

const BAD_MOVES: [&str; 3] =
    [r#"{"move":{"pla"#, r#"{"move":{"use":"diamond","ms":4000000}}"#, r#"{"edit":"undo"}"#];

/// Edits the stored text of the documents and journals, and opens the room on the result.
async fn reopen(folder: &Path, spoil: impl FnOnce(&mut Value)) -> (App, View) {
    let library = Library::open(folder).unwrap();
    let mut stored = json!(library.documents(|_| true).unwrap());
    spoil(&mut stored);
    library.keys().unwrap().iter().for_each(|key| library.forget(key).unwrap());
    library.put_documents(&from_value(stored).unwrap()).unwrap();
    let app = App::open(folder);
    let view = app.send([]).await;
    (app, view)
}

async fn assert_kept_and_told(app: &App, bytes: &str) {
    let notices = app.store.notices().borrow().clone();
    assert!(matches!(&notices[..], [one] if one.contains("the rest was recovered")), "{notices:?}");
    let mut kept = String::new();
    for item in app.items::<Value>(Kind::Aside).await {
        let read = move |library: &Library| library.get::<Value>(Kind::Aside, &item.id);
        kept += &app.store.run(read).await.unwrap().1;
    }
    assert!(kept.contains(bytes), "{kept}");
}

async fn play_four_moves(folder: &Path) {
    let app = App::open(folder);
    app.launch(timed(1, 7)).await;
    let point = SurfacePoint::centre_of(Board::of(size(1)), Cell(3));
    app.send([Input::Play, Input::Aim { point }, PLACE, PLACE, PLACE, PLACE, Input::Pause]).await;
}

#[tokio::test]
async fn a_run_comes_back_as_far_as_its_bad_row_and_plays_on() {
    for bad in BAD_MOVES {
        let folder = tempdir().unwrap();
        play_four_moves(folder.path()).await;
        let (app, view) =
            reopen(folder.path(), |stored| stored["journals"]["cohesion"][2] = bad.into()).await;
        let standing = &timed_status(&view).standing;
        assert_eq!(
            (view.status.phase, standing.seed, standing.pieces, standing.assisted),
            (Phase::Paused, 7, 2, false)
        );
        assert_kept_and_told(&app, bad).await;

        app.send([Input::Play, PLACE, Input::Pause]).await;
        let app = App::open(folder.path());
        assert_eq!(timed_status(&app.send([]).await).standing.pieces, 3);
        assert!(app.store.notices().borrow().is_empty());
    }
}

#[tokio::test]
async fn a_bad_or_missing_mark_costs_no_move() {
    let marks = [
        (None, true),
        (Some("{]"), true),
        (Some(r#"{"timed":{"bookmark":7,"started":true,"assisted":false}}"#), false),
    ];
    for (mark, assisted) in marks {
        let folder = tempdir().unwrap();
        play_four_moves(folder.path()).await;
        let spoil = |stored: &mut Value| {
            let states = stored["states"].as_object_mut().unwrap();
            states.remove("cohesion.mark").unwrap();
            states.extend(mark.map(|mark| ("cohesion.mark".into(), mark.into())));
        };
        let (app, view) = reopen(folder.path(), spoil).await;
        let standing = &timed_status(&view).standing;
        assert_eq!(
            (view.status.phase, standing.pieces, standing.assisted),
            (Phase::Paused, 4, assisted)
        );
        assert_kept_and_told(&app, mark.unwrap_or(r#""seed":7"#)).await;
    }
}

#[tokio::test]
async fn a_free_board_loses_only_its_bad_piece_on_the_table_or_off_it() {
    let blocked = r#"{"edit":{"place":["moniamond",[5]]}}"#;
    for (key, bad) in [("cohesion", "\u{0}"), ("cohesion.free", blocked)] {
        let folder = tempdir().unwrap();
        let app = App::open(folder.path());
        app.launch(Launch::Free { k: size(2) }).await;
        app.send([Input::Take { shape: Shape::Moniamond }]).await;
        app.send([5, 30, 60].into_iter().flat_map(place_at)).await;
        if key != "cohesion" {
            app.launch(timed(4, 1)).await;
        }
        app.store.close().await;
        let (app, _) =
            reopen(folder.path(), |stored| stored["journals"][key][1] = bad.into()).await;
        app.launch(Launch::BackToFree { k: size(4) }).await;
        assert_eq!(filled(&app.send([]).await), [5, 60]);
        assert_kept_and_told(&app, bad).await;
    }
}
