//! Nothing that a player made is lost: in backups, or when the library is in trouble.
#![cfg(test)]

#[path = "../support/shell.rs"]
mod shell;

mod backups;
mod requests;
mod unreadable;
mod waiting;

use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::rc::Rc;

use library::{Item, Kind};
use rooms::bookcase::{self, Bookcase};
use rooms::{AsideSummary, Preferences, Room, Store};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::shell::{open_store, shell};

const LIST: &str = "Title,Pages,Binding\nEmma,474,Hardcover\nKim,366,Paperback\n";

struct Device {
    store: Store,
    bookcase: Bookcase,
    folder: Rc<TempDir>,
}

impl Device {
    fn new() -> Self {
        Self::open(TempDir::new().unwrap().into())
    }

    fn open(folder: Rc<TempDir>) -> Self {
        let store = open_store(folder.path());
        Self { bookcase: Bookcase::spawn(&shell(), store.clone()), store, folder }
    }

    /// The next launch.
    fn again(&self) -> Self {
        Self::open(self.folder.clone())
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("library.sqlite")
    }

    /// The library, as another program has it.
    fn connect(&self) -> Connection {
        Connection::open(self.file()).unwrap()
    }

    async fn with_books(list: &str) -> Self {
        let device = Self::new();
        device.bookcase.import(list.into()).await.unwrap();
        device.store.flush().await.unwrap();
        device
    }

    async fn view(&self) -> bookcase::View {
        self.bookcase.host.with(|room, _, _| room.snapshot()).await.unwrap()
    }

    async fn books(&self) -> usize {
        self.view().await.shelving.map_or(0, |shelving| shelving.tally.placed)
    }

    async fn aside(&self) -> Vec<Item<Option<AsideSummary>>> {
        self.store.run(|library| library.list_all(Kind::Aside)).await.unwrap()
    }

    async fn backup(&self) -> Cursor<Vec<u8>> {
        let mut bytes = Vec::new();
        self.store.back_up(Preferences::default()).await.unwrap().read_to_end(&mut bytes).unwrap();
        Cursor::new(bytes)
    }

    fn notices(&self) -> String {
        self.store.notices().borrow().join("\n")
    }
}
