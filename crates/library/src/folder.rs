//! The data folder: where it is, what the library's files in it are called, and who owns it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::{Error, Result, scratch};

/// The folder that `TURNERY_DATA_DIR` names, if it is set.
pub fn chosen_data_dir() -> Option<PathBuf> {
    let chosen = std::env::var_os("TURNERY_DATA_DIR")?;
    std::path::absolute(chosen).ok()
}

/// Where the desktop app and the command line keep their data.
pub fn data_dir() -> Option<PathBuf> {
    chosen_data_dir().or_else(|| Some(dirs::data_local_dir()?.join("app.turnery")))
}

/// A name with the date in it, which no file in the folder has yet.
pub fn dated_name(folder: &Path, stem: &str, extension: &str) -> String {
    let date = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date();
    let mut name = format!("{stem}-{date}.{extension}");
    let mut number = 1;
    while folder.join(&name).exists() {
        number += 1;
        name = format!("{stem}-{date}-{number}.{extension}");
    }
    name
}

/// The right to write the rooms' documents. The system takes it back if the program is killed.
#[derive(Debug)]
pub struct Owner {
    _lock: Option<File>,
}

impl Owner {
    /// `None` if another program has the folder. One that cannot be locked is anyone's.
    pub fn claim(folder: &Path) -> Option<Self> {
        let lock =
            fs::create_dir_all(folder).and_then(|()| File::create(folder.join("owner.lock")));
        if lock.as_ref().is_ok_and(is_taken) {
            return None;
        }
        scratch::sweep(folder);
        Some(Self { _lock: lock.ok() })
    }
}

/// Takes the lock, unless another has it.
pub(crate) fn is_taken(lock: &File) -> bool {
    matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
}

pub(crate) fn library_in(folder: &Path) -> PathBuf {
    folder.join("library.sqlite")
}

/// The name of one of the files that SQLite keeps beside a database.
pub(crate) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn has_log(folder: &Path) -> bool {
    beside(&library_in(folder), "-wal").metadata().is_ok_and(|log| log.len() > 0)
}

/// SQLite would take a missing or empty file for a new database. The file is not opened, since
/// closing it would release this program's locks on it.
pub(crate) fn length(folder: &Path) -> Result<u64> {
    let path = library_in(folder);
    match path.exists().then(|| path.metadata()).transpose()?.map(|file| file.len()) {
        None => Err(Error::Damaged("it is missing".into())),
        Some(0 | 1) => Err(Error::Damaged("it is empty".into())),
        Some(length) => Ok(length),
    }
}
