//! Libraries in memory, for when the disk has no room for one or cannot be written.

use std::io::Read;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, MAIN_DB};

use crate::{Error, Library, Result, disk, folder, schema};

/// The two bytes of a header that say whether there is a write-ahead log.
const LOG_FLAGS: std::ops::Range<usize> = 18..20;

impl Library {
    /// A copy of the library in a folder, which can only be read. It may open when the library
    /// itself does not, since that needs room on the disk. This program must not have it open.
    ///
    /// # Errors
    /// If the library is missing, damaged, unreadable or from a newer version.
    pub fn read_only_copy(folder: &Path) -> Result<Self> {
        let length = folder::length(folder)?;
        let (path, mut db) = (folder::library_in(folder), Connection::open_in_memory()?);
        if folder::has_log(folder) {
            let source = disk::connect(&path)?;
            source.busy_timeout(std::time::Duration::ZERO)?;
            copy(&source, &mut db)?;
        } else {
            let (mut file, _) = disk::read(&path)?;
            let mut header = schema::read_header(&mut file).ok_or(Error::Foreign)?;
            header[LOG_FLAGS].fill(1);
            schema::check_whole(length, schema::page_bytes(&header))?;
            db.deserialize_read_exact(MAIN_DB, header.chain(file), length as usize, false)?;
        }
        schema::check_pages(&db)?;
        schema::migrate(&mut db, None)?;
        db.pragma_update(None, "query_only", true)?;
        Ok(Self::of(db, folder))
    }

    /// An empty library that is nowhere on the disk, and would go with the one in `folder`.
    pub fn in_memory(folder: &Path) -> Result<Self> {
        let mut db = Connection::open_in_memory()?;
        schema::migrate(&mut db, None)?;
        Ok(Self::of(db, folder))
    }
}

/// In one step, since a write by another program between two steps would start it again.
pub(crate) fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Locked),
    }
}
