//! The player's library: one SQLite file. It stores what the rooms give it and knows no rules.

mod backup;
mod copy;
mod deleted;
mod error;
mod folder;
mod items;
mod name;
mod practice;
mod practice_imports;
mod practice_merge;
mod recover;
mod replace;
mod salvage;
mod schema;
mod scratch;
mod states;
mod text;

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB};

pub use backup::{Backup, ItemCheck};
pub use deleted::{Deleted, DeletedPage};
pub use error::Error;
pub use folder::{Owner, chosen_data_dir, data_dir, dated_name};
pub use items::{Cursor, Item, ItemId, Kind, Page, Query};
pub use name::Name;
pub use practice::{FIRST_SET_NAME, SetRow, SolveRow};
pub use practice_merge::{Arrival, Arrived, Identifier, Identity, Origin};
pub use recover::recover;
pub use replace::replace_file;
pub use salvage::Salvaged;
pub use states::{Describe, Documents, Unreadable};

use crate::scratch::Scratch;

pub type Result<T, E = Error> = std::result::Result<T, E>;

const LOCK_WAIT: Duration = Duration::from_secs(2);
/// With a write-ahead log it survives a kill whole, and a power cut uncorrupted.
const SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000";

#[derive(Debug)]
pub struct Library {
    db: Connection,
    folder: PathBuf,
    describe: Describe,
    unreadable: RefCell<Vec<Unreadable>>,
}

impl Library {
    /// Opens the library in a folder, creating or migrating it as needed.
    ///
    /// # Errors
    /// If it is damaged, locked, read-only or from a newer version. The file is left as it was.
    pub fn open(folder: &Path) -> Result<Self> {
        if !Self::exists_in(folder) {
            create(folder)?;
        }
        let (length, has_log) = (folder::length(folder)?, folder::has_log(folder));
        let path = folder::library_in(folder);
        let mut db = Connection::open(&path)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(Error::ReadOnly);
        }
        db.busy_timeout(LOCK_WAIT)?;
        if schema::format_of(&db)? > 0 && !has_log {
            let page_bytes: u32 = db.query_row("PRAGMA page_size", [], |row| row.get(0))?;
            schema::check_whole(length, page_bytes.into())?;
        }
        schema::migrate(&mut db, Some(&path))?;
        db.execute_batch(SETTINGS)?;
        Ok(Self::of(db, folder))
    }

    /// A log that has lost its library counts, since it may hold the only copy of something.
    pub fn exists_in(folder: &Path) -> bool {
        folder::library_in(folder).exists() || folder::has_log(folder)
    }

    /// Reads every page, which takes time in proportion to the library's size.
    ///
    /// # Errors
    /// If the library is damaged.
    pub fn check(&self) -> Result<()> {
        schema::check_pages(&self.db)
    }

    /// Moves what it can from the log into the library's own file, without waiting for anyone.
    /// Dropping the last connection moves it all.
    ///
    /// # Errors
    /// If the file cannot be written. The log still has everything.
    pub fn checkpoint(&self) -> Result<()> {
        Ok(self.db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?)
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

    fn of(db: Connection, folder: &Path) -> Self {
        let describe = |_: &str| Some("document");
        Self { db, folder: folder.into(), describe, unreadable: RefCell::default() }
    }
}

/// A new library appears whole, so an empty file is always one that has lost its contents.
fn create(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = Scratch::new(folder)?;
    schema::migrate(&mut Connection::open(scratch.library())?, None)?;
    let new = tempfile::TempPath::try_from_path(scratch.library())?;
    match new.persist_noclobber(folder::library_in(folder)) {
        Err(failure) if !Library::exists_in(folder) => Err(failure.error.into()),
        _ => Ok(()),
    }
}

fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
