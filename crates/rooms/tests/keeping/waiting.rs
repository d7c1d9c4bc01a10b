use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use library::{Error, Library};
use rusqlite::Connection;
use tempfile::tempdir;

use crate::{Device, LIST, connect};

const ONE_BOOK: &str = "Title\nOwn\n";

/// Keeps others from writing until it is dropped.
fn lock(folder: &Path) -> Connection {
    let other = connect(folder);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

/// Keeps others from reading too, with something in the log so that no copy can be made.
fn shut_out(folder: &Path) -> Connection {
    let other = connect(folder);
    other
        .execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; INSERT INTO states VALUES ('publishing', 'null')",
        )
        .unwrap();
    other
}

async fn waiting_on_a_lock(folder: &Path) -> (Device, Connection) {
    let device = Device::with_books(folder, ONE_BOOK).await;
    let other = lock(folder);
    device.bookcase.import(LIST.into()).await.unwrap();
    assert!(device.store.flush().await.unwrap_err().message.contains("locked"));
    (device, other)
}

#[tokio::test]
async fn after_closing_the_one_file_has_everything() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let device = Device::with_books(here.path(), LIST).await;
    let _command_line = Library::open(here.path()).unwrap();
    device.store.close().await;
    fs::copy(here.path().join("library.sqlite"), there.path().join("library.sqlite")).unwrap();
    assert_eq!(Device::open(there.path()).books().await, 2);
}

#[tokio::test]
async fn closing_just_after_a_lock_is_freed_saves_what_was_waiting() {
    let folder = tempdir().unwrap();
    let (device, other) = waiting_on_a_lock(folder.path()).await;
    drop(other);
    device.store.close().await;
    let next = Device::open(folder.path());
    assert_eq!((next.books().await, next.notices()), (2, String::new()));
}

#[tokio::test]
async fn what_is_still_waiting_at_the_end_is_there_next_time() {
    let folder = tempdir().unwrap();
    let (device, other) = waiting_on_a_lock(folder.path()).await;
    device.store.close().await;
    drop(other);
    let next = Device::open(folder.path());
    assert_eq!(next.books().await, 2);
    assert!(next.notices().contains("in the library now"));
    assert_eq!(Device::open(folder.path()).aside().await.len(), 1);
}

#[tokio::test]
async fn backups_have_the_writes_that_are_waiting() {
    let folders = [(); 3].map(|()| tempdir().unwrap());
    let (device, _other) = waiting_on_a_lock(folders[0].path()).await;
    let [whole, unsaved] = [1, 2].map(|at| Device::open(folders[at].path()));
    whole.store.import(device.backup().await).await.unwrap();
    unsaved.store.import(device.store.back_up_unsaved().await.unwrap()).await.unwrap();
    assert_eq!((whole.books().await, unsaved.books().await), (2, 2));
}

#[tokio::test]
async fn a_library_locked_at_launch_is_tried_again_and_its_rooms_open_as_they_were_left() {
    let folder = tempdir().unwrap();
    Device::with_books(folder.path(), LIST).await.store.close().await;
    let other = shut_out(folder.path());
    let device = Device::open(folder.path());
    assert_eq!(device.books().await, 0);
    assert!(device.store.trouble().borrow().is_some());
    drop(other);
    device.store.trouble().wait_for(Option::is_none).await.unwrap();
    assert_eq!(device.books().await, 2);
}

#[tokio::test]
async fn work_done_before_the_library_opens_does_not_replace_what_it_held() {
    let folder = tempdir().unwrap();
    Device::with_books(folder.path(), LIST).await.store.close().await;
    let other = shut_out(folder.path());
    let device = Device::open(folder.path());
    device.bookcase.import(ONE_BOOK.into()).await.unwrap();
    drop(other);
    device.store.flush().await.unwrap();
    assert_eq!(Device::open(folder.path()).books().await, 1);
    assert!(device.notices().contains("under Set aside"));
    device.store.take_up(device.aside().await.remove(0).id).await.unwrap();
    assert_eq!(device.books().await, 2);
}

#[tokio::test]
async fn a_write_that_can_never_succeed_is_told_of_and_holds_up_nothing() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    device.store.write(|_| Err(Error::NotFound));
    device.store.write(|library| library.set_state("publishing", &7));
    device.store.flush().await.unwrap();
    assert_eq!(device.store.run(|library| library.state("publishing")).await, Ok(Some(7)));
    assert!(device.notices().starts_with("A change was not saved."));
}

#[tokio::test]
async fn a_write_too_large_for_the_disk_holds_up_no_other_room() {
    let folder = tempdir().unwrap();
    let (device, has_room) = (Device::open(folder.path()), Arc::new(AtomicBool::new(false)));
    let fits = Arc::clone(&has_room);
    device.store.write(move |_| if fits.load(Relaxed) { Ok(()) } else { Err(Error::Full) });
    device.store.write(|library| library.set_state("publishing", &7));
    device.bookcase.import(LIST.into()).await.unwrap();
    assert!(device.store.flush().await.unwrap_err().message.contains("is full"));
    assert_eq!(Device::open(folder.path()).books().await, 2);

    let behind_it = async || device.store.run(|library| library.state("publishing")).await.unwrap();
    assert_eq!(behind_it().await, None);
    has_room.store(true, Relaxed);
    device.store.flush().await.unwrap();
    assert_eq!(behind_it().await, Some(7));
}
