//! The player's library: one SQLite file. It stores what the rooms give it and knows no rules.

mod backup;
mod error;
mod items;
mod name;
mod practice;
mod schema;
mod states;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB};

pub use backup::Merged;
pub use error::Error;
pub use items::{Cursor, Item, ItemId, Kind, Page, Query};
pub use name::Name;
pub use practice::{SetRow, SolveRow};

pub type Result<T, E = Error> = std::result::Result<T, E>;

const FILE_NAME: &str = "library.sqlite";
const LOCK_WAIT: Duration = Duration::from_secs(2);

/// The folder that `TURNERY_DATA_DIR` names, if it is set.
pub fn chosen_data_dir() -> Option<PathBuf> {
    let chosen = std::env::var_os("TURNERY_DATA_DIR")?;
    std::path::absolute(chosen).ok()
}

/// Where the desktop app and the command line keep their data.
pub fn data_dir() -> Option<PathBuf> {
    chosen_data_dir().or_else(|| Some(dirs::data_local_dir()?.join("app.turnery")))
}

#[derive(Debug)]
pub struct Library {
    db: Connection,
}

impl Library {
    /// Opens the library in a folder, creating or migrating it as needed.
    ///
    /// # Errors
    /// If it is damaged, locked, unreadable or from a newer version. The file is left as it was.
    pub fn open(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let path = folder.join(FILE_NAME);
        let mut db = Connection::open(&path)?;
        db.busy_timeout(LOCK_WAIT)?;
        schema::migrate(&mut db, Some(&path))?;
        if !db.is_readonly(MAIN_DB)? {
            // With a write-ahead log this survives a kill whole, and a power cut uncorrupted.
            db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        }
        Ok(Self { db })
    }

    pub fn exists_in(folder: &Path) -> bool {
        folder.join(FILE_NAME).exists()
    }

    /// Reads every page, which takes time in proportion to the library's size.
    ///
    /// # Errors
    /// If the library is damaged or cannot be written.
    pub fn check(&self) -> Result<()> {
        schema::check_pages(&self.db)?;
        if self.db.is_readonly(MAIN_DB)? { Err(Error::ReadOnly) } else { Ok(()) }
    }

    /// Makes all of `work`'s changes or none. It can nest.
    ///
    /// # Errors
    /// Whatever `work` returns, or a failure to commit.
    pub fn atomically<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let run = |sql| self.db.execute_batch(sql).map_err(Error::from);
        let (begin, commit, undo) = if self.db.is_autocommit() {
            ("BEGIN IMMEDIATE", "COMMIT", "ROLLBACK")
        } else {
            ("SAVEPOINT work", "RELEASE work", "ROLLBACK TO work; RELEASE work")
        };
        run(begin)?;
        let outcome = work(self).and_then(|value| Ok(run(commit).map(|()| value)?));
        // After some failures, such as a full disk, SQLite has already rolled back.
        if outcome.is_err() && !self.db.is_autocommit() {
            run(undo)?;
        }
        outcome
    }
}

fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
