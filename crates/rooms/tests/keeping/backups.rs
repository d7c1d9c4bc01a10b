use ::bookcase::Edit;
use library::{ItemId, Kind, Name};
use rooms::bookcase::{Input, View};
use rooms::cohesion::{self, Cohesion, Launch};
use rooms::cube::{self, Cube};
use rooms::{Arrived, Preferences, Work};
use serde_json::{Value, json};

use crate::shell::{batch, shell};
use crate::{Device, LIST};

fn stored(device: &Device) -> Vec<(String, String)> {
    let sql = "SELECT * FROM (SELECT key, document FROM states ORDER BY key) UNION ALL
               SELECT * FROM (SELECT key, entry FROM journal ORDER BY key, position)";
    let db = device.connect();
    db.prepare(sql).unwrap().query_map([], |row| row.try_into()).unwrap().flatten().collect()
}

#[tokio::test]
async fn every_rooms_work_reaches_another_device_and_what_is_left_out_is_named() {
    let from = Device::with_books(LIST).await;
    from.bookcase.host.tell(Input::Edit { edit: Edit::AddUnit });
    from.bookcase.host.tell(Input::Step { step: 0, done: true });
    let made = |view: View| (view.style.code, view.build, view.listing);
    let view = made(from.view().await);
    let game = Cohesion::spawn(&shell(), from.store.clone());
    let launch: Launch = serde_json::from_value(json!({ "type": "free", "k": 2 })).unwrap();
    game.launch(launch, true).await.unwrap();
    game.host.tell(cohesion::Input::Place { deadlines: 0 });
    game.host.with(|_, _, _| ()).await.unwrap();
    let cube = Cube::spawn(&shell(), from.store.clone());
    cube.host.tell(cube::Input::Scramble);
    cube.host.with(|_, _, _| ()).await.unwrap();
    from.store.flush().await.unwrap();
    let carried = stored(&from);
    from.store.write(|library| library.set_state("published/did:plc:a", &json!([])));
    from.store.write(|library| library.set_state("publishing", &()));

    let to = Device::new();
    let shown = to.bookcase.host.send(batch(None, vec![])).await.unwrap();
    let merged = to.store.import(from.backup().await).await.unwrap();
    let restored =
        [Work::Cohesion, Work::Cube, Work::Bookcase].map(|work| Arrived { work, aside: None });
    assert_eq!(merged.work, restored);
    assert_eq!(stored(&to), carried);
    assert_eq!((made(to.view().await), to.aside().await), (view, vec![]));
    let batch = batch(Some(shown.revision), vec![]);
    assert!(to.bookcase.host.send(batch).await.unwrap().snapshot.is_some());
    assert_eq!(to.store.import(from.backup().await).await.unwrap().work, []);
}

#[cfg(debug_assertions)]
#[tokio::test]
async fn storing_a_document_that_backups_have_no_rule_for_fails() {
    let device = Device::new();
    assert!(device.store.run(|library| library.set_state("something.new", &1)).await.is_err());
}

#[tokio::test]
async fn where_both_have_work_neither_is_lost() {
    let from = Device::with_books(LIST).await;
    let to = Device::with_books("Title\nOwn\n").await;
    for _ in 0..2 {
        to.store.import(from.backup().await).await.unwrap();
    }
    for (before, after) in [(1, 2), (2, 1)] {
        let aside = to.aside().await;
        assert_eq!((to.books().await, aside.len()), (before, 1));
        assert_eq!(to.store.take_up(aside[0].id.clone()).await, Ok(Work::Bookcase));
        assert_eq!(to.books().await, after);
        assert!(to.store.take_up(aside[0].id.clone()).await.is_err());
    }
}

#[tokio::test]
async fn one_bad_item_does_not_make_a_backup_useless() {
    let (from, to) = (Device::new(), Device::new());
    let good = from.bookcase.save("Good".into()).await.unwrap();
    let (bad, name) = (ItemId::from("bad".to_owned()), Name::new("Bad").unwrap());
    from.store.write(move |library| library.add(Kind::Design, &bad, &name, &7, "garbled"));
    to.store.import(from.backup().await).await.unwrap();
    to.bookcase.load(good).await.unwrap();
    let kept = to.store.run(|library| library.get::<Value>(Kind::Aside, &"bad".to_owned().into()));
    assert_eq!(kept.await.unwrap().1, "garbled");
}

#[tokio::test]
async fn a_refusal_blames_the_file_and_not_the_library() {
    let device = Device::with_books(LIST).await;
    let backup = device.backup().await.into_inner();
    let mut newer = backup.clone();
    newer[60] = 1;
    for (file, cause) in [
        (LIST.repeat(9).into_bytes(), "not a Turnery backup"),
        (backup[..backup.len() - 4096].to_vec(), "That backup is damaged"),
        (newer, "That backup is from a newer Turnery"),
    ] {
        let problem = device.store.import(std::io::Cursor::new(file)).await.unwrap_err();
        assert!(problem.message.contains(cause), "{problem}");
    }
    assert!(device.view().await.style.can_undo);
}

#[test]
fn a_backups_settings_fill_in_only_what_was_never_chosen_here() {
    let ours = Preferences { music_volume: 0.9, ..Preferences::default() };
    let (page, guest_name) = ("cube".into(), "Ada".to_owned());
    let theirs = Preferences { music_volume: 0.1, page, guest_name, ..Preferences::default() };
    let completed = ours.completed_by(&theirs).unwrap();
    assert_eq!(completed, Preferences { guest_name: "Ada".into(), ..ours });
    assert_eq!(completed.completed_by(&theirs), None);
}

#[tokio::test]
async fn a_room_that_was_only_looked_at_takes_a_backups_work_unasked() {
    let (from, to) = (Device::new(), Device::new());
    let mut open = Vec::new();
    for (device, input) in [(&from, cube::Input::Scramble), (&to, cube::Input::Undo)] {
        let cube = Cube::spawn(&shell(), device.store.clone());
        cube.host.tell(input);
        cube.host.with(|_, _, _| ()).await.unwrap();
        open.push(cube);
    }
    assert_eq!(from.store.import(to.backup().await).await.unwrap().work, []);
    assert!(!stored(&to).is_empty());
    let merged = to.store.import(from.backup().await).await.unwrap();
    assert_eq!(merged.work, [Arrived { work: Work::Cube, aside: None }]);
}
