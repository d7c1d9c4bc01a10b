//! The data folder: where it is, and what the library's files in it are called.

use std::path::{Path, PathBuf};

use crate::{Error, Result, disk, local_offset};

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
    let now = jiff::Timestamp::now();
    let date = local_offset(now).to_datetime(now).date();
    let mut name = format!("{stem}-{date}.{extension}");
    let mut number = 1;
    while disk::length(&folder.join(&name)).is_some() {
        number += 1;
        name = format!("{stem}-{date}-{number}.{extension}");
    }
    name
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
    disk::length(&beside(&library_in(folder), "-wal")).is_some_and(|length| length > 0)
}

/// SQLite would take a missing or empty file for a new database.
pub(crate) fn length(folder: &Path) -> Result<u64> {
    match disk::length(&library_in(folder)) {
        None => Err(Error::Damaged("it is missing".into())),
        Some(0 | 1) => Err(Error::Damaged("it is empty".into())),
        Some(length) => Ok(length),
    }
}
