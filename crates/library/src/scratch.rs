//! Room for a working copy of a library. It is in the data folder, since phones have no other.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::folder::{beside, is_taken};
use crate::{Result, schema};

const PREFIX: &str = "library.scratch-";
const LOCK: &str = "lock";

/// A folder that goes when this is dropped, or after a kill when another program sweeps.
#[derive(Debug)]
pub(crate) struct Scratch {
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub(crate) fn new(data_folder: &Path) -> Result<Self> {
        sweep(data_folder);
        let folder = TempDir::with_prefix_in(PREFIX, data_folder)?;
        let lock = File::create(folder.path().join(LOCK))?;
        // Where files cannot be locked, there is only the one app to use the folder.
        drop(lock.lock());
        Ok(Self { _lock: lock, folder })
    }

    pub(crate) fn library(&self) -> PathBuf {
        crate::folder::library_in(self.folder.path())
    }
}

/// Removes what killed programs left. Whatever cannot be removed is tried again next time.
pub(crate) fn sweep(data_folder: &Path) {
    for entry in fs::read_dir(data_folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let name = name.to_string_lossy();
        if name.starts_with(PREFIX) && is_abandoned(&path) {
            drop(fs::remove_dir_all(path));
        } else if name.starts_with(".tmp") && schema::is_library(&path) {
            // Where working copies were made with library format 2.
            for suffix in ["-journal", "-wal", "-shm", ""] {
                drop(fs::remove_file(beside(&path, suffix)));
            }
        }
    }
}

/// One with nothing in it but its lock may have been made a moment ago.
fn is_abandoned(scratch: &Path) -> bool {
    fs::read_dir(scratch).is_ok_and(|files| files.count() > 1)
        && File::open(scratch.join(LOCK)).is_ok_and(|lock| !is_taken(&lock))
}
