//! The whole library as one file, which is itself a library, and merging one back in.

use std::io::{self, Read};

use rusqlite::{Connection, MAIN_DB};
use serde::Serialize;
use tempfile::NamedTempFile;
use ts_rs::TS;

use crate::{Error, Kind, Library, Result, schema};

/// Drops what belongs to this device alone, and what the player has deleted.
const TRIM: &str = "
    PRAGMA journal_mode = DELETE;
    DELETE FROM states;
    DELETE FROM journal;
    DELETE FROM items WHERE deleted_ms IS NOT NULL;
    DELETE FROM practice_sets WHERE deleted_ms IS NOT NULL;
    DELETE FROM solves WHERE deleted_ms IS NOT NULL OR set_id NOT IN (SELECT id FROM practice_sets);
    VACUUM";

/// One statement for each table that a backup carries. What is here already stays as it is,
/// except that something deleted here comes back.
const MERGES: &[&str] = &[
    "INSERT INTO main.items SELECT * FROM backup.items WHERE deleted_ms IS NULL
     ON CONFLICT DO UPDATE SET deleted_ms = NULL WHERE deleted_ms IS NOT NULL",
    "INSERT INTO main.practice_sets (id, name, puzzle)
     SELECT id, name, puzzle FROM backup.practice_sets WHERE deleted_ms IS NULL ORDER BY position
     ON CONFLICT DO UPDATE SET deleted_ms = NULL WHERE deleted_ms IS NOT NULL",
    "INSERT INTO main.solves (id, set_id, raw_ms, penalty, started, splits, scramble, comment, extra)
     SELECT id, set_id, raw_ms, penalty, started, splits, scramble, comment, extra
     FROM backup.solves
     WHERE deleted_ms IS NULL
        AND set_id IN (SELECT id FROM backup.practice_sets WHERE deleted_ms IS NULL)
     ORDER BY position
     ON CONFLICT DO UPDATE SET deleted_ms = NULL WHERE deleted_ms IS NOT NULL",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Merged {
    pub added: usize,
}

impl Library {
    /// A backup's bytes, from a temporary file that goes when they are dropped.
    ///
    /// # Errors
    /// If the library cannot be read, or there is no room for the copy.
    pub fn backup(&self) -> Result<impl Read + Send + use<>> {
        let copy = self.scratch_file()?;
        schema::copy(&self.db, copy.path())?;
        Connection::open(copy.path())?.execute_batch(TRIM)?;
        Ok(copy)
    }

    /// Adds what a backup has and this library lacks: all of it, or on any error none.
    /// `check` is given each item's kind, summary and body, and says what is wrong with a bad one.
    ///
    /// # Errors
    /// If the backup is not a library, is damaged or newer, or has an item that `check` refuses.
    pub fn merge_backup(
        &self,
        from: &mut impl Read,
        check: impl Fn(Kind, &str, &str) -> Result<(), String>,
    ) -> Result<Merged> {
        // An older backup is migrated, so work on a copy.
        let mut copy = self.scratch_file()?;
        io::copy(from, &mut copy)?;
        let mut backup = Connection::open(copy.path())?;
        backup.pragma_update(None, "trusted_schema", false)?;
        if schema::format_of(&backup)? == 0 {
            return Err(Error::Foreign);
        }
        schema::check_pages(&backup)?;
        schema::migrate(&mut backup, None)?;
        check_items(&backup, check)?;
        drop(backup);

        self.db.execute("ATTACH ? AS backup", [copy.path().to_string_lossy()])?;
        let added = self.atomically(|_| {
            MERGES
                .iter()
                .map(|sql| self.db.execute(sql, []).map_err(Error::from))
                .sum::<Result<_>>()
        });
        self.db.execute_batch("DETACH backup")?;
        Ok(Merged { added: added? })
    }

    /// Beside the library, since phones have no shared temporary folder.
    fn scratch_file(&self) -> Result<NamedTempFile> {
        let folder = self.db.path().map(std::path::Path::new).and_then(|path| path.parent());
        match folder {
            Some(folder) if !self.db.is_readonly(MAIN_DB)? => Ok(NamedTempFile::new_in(folder)?),
            _ => Ok(NamedTempFile::new()?),
        }
    }
}

fn check_items(
    backup: &Connection,
    check: impl Fn(Kind, &str, &str) -> Result<(), String>,
) -> Result<()> {
    let mut statement = backup
        .prepare("SELECT name, summary, body FROM items WHERE kind = ? AND deleted_ms IS NULL")?;
    for kind in Kind::ALL {
        let mut rows = statement.query([kind.as_str()])?;
        while let Some(row) = rows.next()? {
            let (name, summary, body): (String, String, String) = row.try_into()?;
            check(kind, &summary, &body).map_err(|cause| Error::BadItem { name, cause })?;
        }
    }
    Ok(())
}
