//! Nothing that a player made is lost: in backups, or when the library is in trouble.
#![cfg(test)]

#[path = "../support/shell.rs"]
mod shell;

mod backups;
mod requests;
mod unreadable;
mod waiting;

use std::io::{Cursor, Read};
use std::path::Path;

use library::{Item, Kind};
use rooms::bookcase::{self, Bookcase};
use rooms::{AsideSummary, Preferences, Room, Store};
use rusqlite::Connection;

use crate::shell::{open_store, shell};

const LIST: &str = "Title,Pages,Binding\nEmma,474,Hardcover\nKim,366,Paperback\n";

struct Device {
    store: Store,
    bookcase: Bookcase,
}

impl Device {
    fn open(folder: &Path) -> Self {
        let store = open_store(folder);
        Self { bookcase: Bookcase::spawn(&shell(), store.clone()), store }
    }

    async fn with_books(folder: &Path, list: &str) -> Self {
        let device = Self::open(folder);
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

/// The library, as another program has it.
fn connect(folder: &Path) -> Connection {
    Connection::open(folder.join("library.sqlite")).unwrap()
}
