//! The system's own files, which other programs may have open too.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::{TempDir, TempPath};

use crate::Result;
use crate::folder::library_in;

/// Whether a file can have two connections at once.
pub(crate) const IS_SHARED: bool = true;

const SCRATCH: &str = "library.scratch-";
const LOCK: &str = "lock";

pub(crate) fn connect(path: &Path) -> Result<Connection> {
    Ok(Connection::open(path)?)
}

/// `None` if it is missing. It is not opened, since closing it would release SQLite's locks on it.
pub(crate) fn length(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|file| file.len())
}

/// With its length.
pub(crate) fn read(path: &Path) -> io::Result<(impl Read + Send + use<>, u64)> {
    let file = File::open(path)?;
    file.metadata().map(|about| (file, about.len()))
}

/// Says how long it is.
pub(crate) fn write(path: &Path, mut content: impl Read) -> io::Result<u64> {
    io::copy(&mut content, &mut File::create(path)?)
}

/// The library appears whole, and never in place of one that another program has just made.
pub(crate) fn create_library(folder: &Path, content: &[u8]) -> Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = Scratch::new(folder)?;
    write(&scratch.library(), content)?;
    File::options().write(true).open(scratch.library())?.sync_all()?;
    match TempPath::try_from_path(scratch.library())?.persist_noclobber(library_in(folder)) {
        Err(failure) if !library_in(folder).exists() => Err(failure.error.into()),
        _ => Ok(()),
    }
}

pub(crate) use fs::{remove_file as remove, rename};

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
        sweep(folder);
        Some(Self { _lock: lock.ok() })
    }
}

/// Room for a working copy, in the data folder since phones have no other. It goes when this is
/// dropped, or after a kill when another program sweeps.
#[derive(Debug)]
pub(crate) struct Scratch {
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub(crate) fn new(data_folder: &Path) -> Result<Self> {
        sweep(data_folder);
        let folder = TempDir::with_prefix_in(SCRATCH, data_folder)?;
        let lock = File::create(folder.path().join(LOCK))?;
        // Where files cannot be locked, there is only the one app to use the folder.
        drop(lock.lock());
        Ok(Self { _lock: lock, folder })
    }

    pub(crate) fn library(&self) -> PathBuf {
        library_in(self.folder.path())
    }
}

/// Removes what killed programs left. Whatever cannot be removed is tried again next time.
fn sweep(data_folder: &Path) {
    for entry in fs::read_dir(data_folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(SCRATCH) && is_abandoned(&entry.path()) {
            drop(fs::remove_dir_all(entry.path()));
        }
    }
}

/// One with nothing in it but its lock may have been made a moment ago.
fn is_abandoned(scratch: &Path) -> bool {
    fs::read_dir(scratch).is_ok_and(|files| files.count() > 1)
        && File::open(scratch.join(LOCK)).is_ok_and(|lock| !is_taken(&lock))
}

/// Takes the lock, unless another has it.
fn is_taken(lock: &File) -> bool {
    matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
}
